"""Putting a neutral label in place of the names of the written rules and traits that a seat may not know."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from gunbai.engine.combatants.traits import traits_of
from gunbai.engine.decisions.options import Preview
from gunbai.engine.fight import Fight
from gunbai.engine.rules.rule import TRAIT_CONDITION_PREFIX, TRAIT_PREFIX, WRITTEN_PREFIXES, message_key
from gunbai.engine.rules.tally import Tally, Term
from gunbai.engine.rules.vetoes import Veto
from gunbai.engine.views.viewer import Viewer
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import plain

_T = TypeVar("_T")

_SECRET = "secret"
"""Stands for the id of any such rule."""
_LABEL = phrase(message_key(_SECRET))
_HOLD_IDS = ("rule", "by", "waived_by")
_HOLD_NAMES = ("item", "detail", "rules")
_NAME_A_RULE = ("written", "effect-uses", "cascade-stopped")
"""In a message's key or a term's id. Elsewhere the same name is a weapon's or a counter's, and no secret."""
_UNNAMED = {
    **{
        key: f"{key}.unnamed"
        for key in ("written-acts", "written-chosen", "written-lapses", "written-no-effect")
    },
    "written-action": "written-action.unnamed",
    "written-action.chosen": "written-action.chosen-unnamed",
    "purpose-written.named": "purpose-written",
    "purpose-written.check": "purpose-written.unnamed-check",
    "check-written": "check-written.unnamed",
}
"""Messages in which the label would look like a rule's name, and what is said instead."""


def readers(fight: Fight[Any], viewer: Viewer) -> tuple[list[str], list[Any]]:
    """The sides whose rules a seat may read, and everyone whose numbers it has."""
    sides = [viewer.watched] if viewer.watched else sorted(viewer.sides or ())
    return sides, list(filter(viewer.knows, fight.state.combatants.values()))


def secret_traits(fight: Fight[Any], known: Iterable[Any]) -> set[str]:
    """By id: those that none of the `known` has. A condition is seen on its bearer."""
    theirs = {
        TRAIT_PREFIX + fight.game.trait_text(trait).name for one in known for _, trait in traits_of(one)
    }
    ids = {*fight.state.lost_traits, *(one.id for one in fight.rule_set.traits)}
    return {id for id in ids - theirs if not id.startswith(TRAIT_CONDITION_PREFIX)}


class Mask(Struct, frozen=True):
    """Copies a stored event, a phrase, a veto or a preview without the names of these rules."""

    ids: frozenset[str] = frozenset()
    known: frozenset[str] = frozenset()
    """The ids of those whose traits the seat may know."""
    their_traits: frozenset[str] = frozenset()

    def for_event_of(self, owner: str | None) -> "Mask":
        """Anyone else's trait is secret even if it has the name of one that is known."""
        is_stranger = owner and self.their_traits and owner not in self.known
        return Mask(self.ids | self.their_traits) if is_stranger else self

    def __call__(self, value: _T) -> _T:
        if not (self.ids or self.their_traits):
            return value
        if isinstance(value, dict) and not _mentions(self.ids).search(msgspec.msgpack.encode(value)):
            return value  # As most lines of a log don't, and copying is slow.
        return cast(_T, self._copy(value))

    def _copy(self, value: Any, label: object = None) -> Any:
        """With a `label`, the value is the arguments of a message that names a rule."""
        if isinstance(value, list):
            return list(map(self._copy, value))
        if isinstance(value, dict):
            return self._fields(value, label, plain(_LABEL))
        if isinstance(value, Phrase | Term | Tally | Veto | Preview):
            return replace(value, **self._fields(asdict(value), label, _LABEL))
        return value

    def _fields(self, fields: dict[str, Any], label: object, own_label: object) -> dict[str, Any]:
        if owner := fields.get("trait_owner"):  # Who that is may be a secret too.
            return self.for_event_of(owner)._fields(fields | {"trait_owner": ""}, label, own_label)
        about = str(fields.get("key") or fields.get("id"))
        label = own_label if any(word in about for word in _NAME_A_RULE) else label
        masked = {key: self._field(key, value, label) for key, value in fields.items()}
        is_unnamed = about in _UNNAMED and masked["args"].get("item") is label
        return masked | {"key": _UNNAMED[about]} if is_unnamed else masked

    def _field(self, key: str, value: Any, label: object) -> Any:
        if not isinstance(value, str):
            if key == "rules" and isinstance(value, list):
                return [self._field(key, one, label) for one in value]
            return self._copy(value, label if key == "args" else None)
        if key in _HOLD_IDS and value in self.ids:
            return _SECRET
        names_one = label and key in _HOLD_NAMES and any(it + value in self.ids for it in WRITTEN_PREFIXES)
        return label if names_one else value


@lru_cache(maxsize=256)
def _mentions(ids: frozenset[str]) -> re.Pattern[bytes]:
    """Finds in an encoded event whatever a `Mask` of these ids might change."""
    names = ("trait_owner", *(id.partition(".")[2] for id in ids))
    return re.compile(b"|".join(re.escape(name.encode()) for name in names))
