"""A rule file's own weapons, spells and monsters, which characters name as they do the game's."""

from collections.abc import Mapping
from typing import Any

from gunbai.engine.combatants.characters import from_template, without
from gunbai.text.mistakes import UNKNOWN
from gunbai.text.normalise import find
from gunbai.text.schema import get_loosely, with_unknown_model

_ByName = dict[str, dict[str, Any]]


class CustomGear:
    def __init__(self, incomplete: bool = False) -> None:
        self.monsters: _ByName = {}
        self.gear: dict[str, _ByName] = {}
        """By the key of a character under which it is carried."""
        self.incomplete = incomplete
        """Part of the rule file couldn't be read, so any name may be one of its own."""

    def complete(self, written: Mapping[str, Any]) -> dict[str, Any]:
        """The character with all its custom gear written out, so that the game needn't know it."""
        character = self._with_model(written, self.monsters, "like")
        for key, entries in self.gear.items():
            if (spelt := find(key, character)) and (carried := character[spelt]):
                items = carried if isinstance(carried, list) else [carried]
                character[spelt] = [self._item(item, entries) for item in items]
        return character

    def _item(self, item: object, entries: _ByName) -> object:
        if isinstance(item, Mapping):
            return self._with_model(item, entries, "like" if get_loosely(item, "like") else "name")
        return self._entry(entries, item) or item if isinstance(item, str) else item

    def _with_model(self, written: Mapping[str, Any], entries: _ByName, key: str) -> dict[str, Any]:
        name = get_loosely(written, key)
        model = None if name is None or name is UNKNOWN else self._entry(entries, str(name))
        return from_template(model, without(written, "like")) if model else dict(written)

    def _entry(self, entries: _ByName, name: str) -> dict[str, Any] | None:
        return get_loosely(entries, name) or (unknown_entry(name) if self.incomplete else None)


def unknown_entry(name: str) -> dict[str, Any]:
    """In place of one with a mistake in it, so that whoever uses it isn't blamed too."""
    return with_unknown_model({"name": name})
