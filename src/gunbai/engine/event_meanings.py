"""What stored events mean in an exchange, which is one action with all that followed from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Literal

from gunbai.engine.effects import DESTROYED, INCAPACITATED

Fields = Mapping[str, Any]
"""A stored event, or a phrase within one."""
Shape = Literal["roll", "amount", "gauge", "effect", "effect-end", "note"]
Highlight = Literal["", "critical", "fumble", "madness", "fall", "death"]


class Role(Enum):
    """How an event stands to the exchange that is under way. One that can't join it begins another."""

    ACTION = auto()
    """It begins one."""
    PREPARATION = auto()
    """It begins one, which the same person's action then continues."""
    TRIGGER = auto()
    """It joins if it is the actor's, or a target's while the action against them is undecided."""
    RELATED = auto()
    """It joins if it is about anyone who is involved."""
    RESULT = auto()
    """It joins."""
    REVISION = auto()
    """It joins, and its amount is shown in place of the one before, as damage is after armour."""
    REROLL = auto()
    """It joins, and so does the roll that follows."""
    DETAIL = auto()
    """It is folded away: within the exchange if that goes on, or else with other routine lines."""
    ROUTINE = auto()
    """It is folded away with other routine lines, and the exchange is over."""
    HEADING = auto()
    """It stands alone, and the exchange is over."""
    REMARK = auto()
    """It stands alone, and the exchange goes on around it."""
    SETTING = auto()
    """A remark that is no part of the story, such as who rolls someone's dice."""


@dataclass(slots=True)
class Meaning:
    role: Role
    shape: Shape
    who: str | None
    targets: list[str]
    about: Fields
    """The phrase that says what was done or rolled, or which effect it is."""
    highlight: Highlight = ""
    grade: str = ""
    failed: bool = False
    """Of a gauge, that it moved for the worse."""
    value: int | None = None
    """What was rolled, or what an amount or a gauge came to."""
    needed: int | None = None
    """The number that a roll was against."""
    skill: Fields | str = ""
    """What a roll was made with."""
    gauge: str = ""
    before: int = 0
    is_cost: bool = False
    """What someone pays for their own action, which is no news to them."""
    is_change: bool = False
    """It leaves them different, as a wound or an effect does."""
    by_gm: bool = False
    attempt: Literal["", "attack", "spell"] = ""
    """Of an action that may not get through to its targets, and of the rolls that decide whether it does."""
    is_contest_won: bool = False
    """It says that `who` has outrolled their target."""


def roles(**names: str) -> dict[str, Role]:
    """`roles(action="cast runs")`: each role's names, with spaces between."""
    return {name: Role[role.upper()] for role, listed in names.items() for name in listed.split()}


_ROLES = roles(
    action="check gm-damage gm-heal gm-condition gm-set gm-time gm-applied-result gm-said turn-lost"
    " arrived written-action written-lapses objective-lapses",
    trigger="written-acts written-chosen written-no-effect",
    related="note",
    result="roll change number effect-began check-written check-written-against check-resisting counted"
    " written-words redirected negated sure-hit fate-replaced",
    revision="purpose-harm",
    reroll="rerolls",
    detail="effect-ended",
    routine="moved rolled-abilities",
    heading="round chapter end",
    remark="chat command override",
    setting="gm-dice-typed gm-dice-seeded gm-bot gm-order gm-forced gm-reshuffled gm-revealed"
    " gm-added gm-left",
)
_HIGHLIGHTS: dict[str, Highlight] = {
    "critical": "critical",
    "fumble": "fumble",
    "effect-dead": "death",
    "effect-unconscious": "fall",
    f"effect-{INCAPACITATED}": "fall",
    f"effect-{DESTROYED}": "fall",
}
_SHAPES: dict[str, Shape] = {
    "check": "roll",
    "roll": "amount",
    "change": "gauge",
    "effect-began": "effect",
    "effect-ended": "effect-end",
}
_REDACTED_KINDS = {"checked-unseen": "check", "rolled-unseen": "roll"}


class EventMeanings:
    """The engine's own events. A game's subclass adds its own, and may say otherwise of these.

    An event goes by the first of its names that is listed: the key of its phrase (for a gauge, such as
    `gauge-hp`), and then its kind. So a rule that nobody lists, or that is gone, still finds a place.
    """

    roles: ClassVar[Mapping[str, Role]] = {}
    highlights: ClassVar[Mapping[str, Highlight]] = {}
    """By an event's name or its grade."""
    failures: ClassVar[frozenset[str]] = frozenset(("failure", "fumble"))
    """The grades of a roll that failed."""
    attempts: ClassVar[Mapping[str, Literal["attack", "spell"]]] = {}
    """By an event's name."""
    costs: ClassVar[frozenset[str]] = frozenset(("mp",))
    """The gauges with which actions are paid for."""
    burdens: ClassVar[frozenset[str]] = frozenset()
    """The gauges that rise with harm."""

    def __init__(self) -> None:
        self._roles, self._highlights = _ROLES | dict(self.roles), _HIGHLIGHTS | dict(self.highlights)

    def of(self, event: Fields) -> Meaning:
        kind, fields = event.get("kind", ""), event
        if (note := event.get("note")) and note.get("key") in _REDACTED_KINDS:
            kind, fields = _REDACTED_KINDS[note["key"]], note["args"]
        shape = _SHAPES.get(kind, "note")
        about = fields.get("what") or _untimed(fields.get("effect")) or note or {}
        about = about if isinstance(about, Mapping) else {}
        name = f"gauge-{event['gauge']}" if shape == "gauge" else about.get("key", "").partition(".")[0]
        role = self._roles.get(name) or self._roles.get(kind, Role.RELATED)
        grade = fields.get("grade", "")
        highlight = self._highlights.get(grade or name, "")
        if shape == "effect-end":  # Coming round is worth telling, unlike the end of a stance.
            role, highlight = Role.RELATED if highlight else Role.DETAIL, ""
        elif event.get("worn_off"):
            role = Role.DETAIL
        targets = [] if shape.startswith("effect") else _targets(event, about)
        meaning = Meaning(role, shape, event.get("who"), targets, about, highlight, grade)
        meaning.failed, meaning.by_gm = grade in self.failures, kind == "override"
        meaning.attempt = self.attempts.get(name, "")
        change = about["args"] if name == "gm-set" else event
        meaning.is_change = "after" in change or (shape.startswith("effect") and role is not Role.ACTION)
        if type(change.get("before")) is type(change.get("after")) is int:
            meaning.shape, meaning.gauge = "gauge", change.get("gauge") or change["path"]
            meaning.before, meaning.value = change["before"], change["after"]
            meaning.failed = (change["after"] < change["before"]) != (meaning.gauge in self.burdens)
            meaning.is_cost = meaning.failed and meaning.gauge in self.costs
        elif shape == "amount":
            meaning.value = fields["working"]["total"] if "working" in fields else fields.get("total")
        self.refine(event, meaning)
        return meaning

    def refine(self, event: Fields, meaning: Meaning) -> None:
        """Fill in whatever only the game can read, such as the numbers of its rolls."""


def _untimed(effect: Fields | None) -> Fields | None:
    return effect["args"]["effect"] if effect and effect.get("key", "").startswith("until-") else effect


def _targets(event: Fields, about: Fields) -> list[str]:
    named = event.get("target") or about.get("args", {}).get("target") or []
    return [named] if isinstance(named, str) else named
