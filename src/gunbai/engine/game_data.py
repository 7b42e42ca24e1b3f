"""A game's data files. Each entry is under its Japanese name with a translation and aliases."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib import resources
from typing import Any

from gunbai.engine.combatants.characters import from_template
from gunbai.text.mistakes import UNKNOWN, Mistakes
from gunbai.text.normalise import choose, loose
from gunbai.text.phrases import at
from gunbai.text.schema import get_loosely, with_unknown_model, without_misspelt_model

Entries = dict[str, dict[str, Any]]
_NAMING = ("en", "aliases")


class DataFile:
    """The file `data/<name>.toml` of a package, read when first wanted."""

    def __init__(self, package: str, name: str) -> None:
        self._file = resources.files(package) / "data" / f"{name}.toml"

    @cached_property
    def _written(self) -> Entries:
        return tomllib.loads(self._file.read_text(encoding="utf-8"))

    @cached_property
    def entries(self) -> Entries:
        return {
            name: {key: value for key, value in entry.items() if key not in _NAMING}
            for name, entry in self._written.items()
        }

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each name, alias and translation, and the entry that it means."""
        return {
            spelling: name
            for name, entry in self._written.items()
            for spelling in (*entry.get("aliases", ()), entry["en"], name)
        }

    @cached_property
    def english(self) -> dict[str, str]:
        return {name: entry["en"] for name, entry in self._written.items()}

    @cached_property
    def _index(self) -> dict[str, str]:
        return {loose(spelling): name for spelling, name in self.spellings.items()}

    @cached_property
    def synonyms(self) -> dict[str, str]:
        """For a data file of words: each Japanese spelling, and the English `key` that its entry gives."""
        return {
            spelling: self.entries[name]["key"]
            for name, entry in self._written.items()
            for spelling in (*entry.get("aliases", ()), name)
            if not spelling.isascii() and "key" in entry
        }

    def words_for(self, key: str) -> list[str]:
        """For a data file of words: the Japanese for an English key, the usual spelling first."""
        return [
            spelling
            for name, entry in self._written.items()
            if entry.get("key") == key
            for spelling in (name, *entry.get("aliases", ()))
        ]

    def look_up(self, spelling: str) -> str | None:
        return self._index.get(loose(spelling))

    def model_for(self, written: Mapping[str, Any]) -> str | None:
        """The entry that a mapping's `like` key names."""
        if not (like := get_loosely(written, "like")):
            return None
        with at("like"):
            return self.spellings[choose(str(like), self.spellings, "name")]

    def complete(self, written: Mapping[str, Any]) -> dict[str, Any]:
        """A mapping with whatever it leaves out taken from the entry that it is `like`."""
        like = self.model_for(written)
        return from_template({"name": like, **self.entries[like]}, written) if like else dict(written)


def completed(complete: Callable[[Any], Any], written: Any, mistakes: Mistakes, *places: str) -> Any:
    """What `complete` makes of it. If it names no entry, what it does say can still be checked."""
    with mistakes.at(*places):
        if isinstance(written, Mapping):
            written = without_misspelt_model(written, mistakes)
        return complete(written)
    return with_unknown_model(written) if isinstance(written, Mapping) else UNKNOWN
