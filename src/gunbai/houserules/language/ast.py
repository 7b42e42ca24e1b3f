"""A written rule once it has been read: when, if, then."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from msgspec import Struct

from gunbai.dice.notation import Dice
from gunbai.houserules.language.formulas import Expression
from gunbai.houserules.language.words import EffectType, Word
from gunbai.houserules.runtime.context import Context, Moment
from gunbai.houserules.runtime.sustained_conditions import SUSTAINED
from gunbai.text.phrases import Phrase

GM = "gm"
OF_A_ROLL = ("before-roll", "roll-seen", "rolled")


class WrittenKeys(dict[str, Any]):
    """A statement's values under their keys' ids."""

    spelt: Mapping[str, str] = {}
    """How the file spelt each key."""
    incomplete = False
    """It had a key that isn't known, which may be a typo for any that seems to be missing."""

    def place(self, key: str) -> str:
        return self.spelt.get(key, key)

    def only(self, *keys: str) -> WrittenKeys:
        some = WrittenKeys((key, value) for key, value in self.items() if key in keys)
        some.spelt, some.incomplete = self.spelt, self.incomplete
        return some


class EffectCall(Struct):
    effect: EffectType
    argument: Expression[Any]
    named: tuple[str, ...] = ()
    """The conditions, gauges or counters that it is about, which are known without rolling anything."""
    details: list[Phrase] = []
    """How the keys beside it read."""


class Statement(Struct, kw_only=True):
    """What the manual calls a step. The fields from `to` on are for events and actions."""

    key: str
    """Tells it from every other statement, in marks and counts of uses."""
    moment: Moment
    tests: list[Expression[bool]] = []
    calls: list[EffectCall] = []
    then: list[Statement] = []
    otherwise: list[Statement] = []
    deferred: bool = False
    """Its moment comes later than its parent's, which leaves a mark for it on the roll, attack or actor."""

    written: WrittenKeys = WrittenKeys()
    """As much of it as could be read."""
    place: tuple[str, ...] = ()
    """Within its rule."""
    guards: list[tuple[tuple[str, ...], Any]] = []
    """The tests of the statements that only group it, as written, each with its place."""
    sees_patient: bool = False
    """Its rule asks about treatment, so whoever is treated is the other party."""
    awaits_verdict: bool = False
    """Its rule asks whether a check succeeded."""

    tags: frozenset[str] = frozenset()
    """If any, it has nothing to say of an option that has none of them, and so needn't be asked."""

    to: str = "actor"
    ask: str = ""
    """The role whose choice it is, or the GM."""
    choices: dict[str, list[Statement]] = {}
    bot: Expression[bool] | None = None
    price: EffectCall | None = None
    check: Expression[int] | None = None
    check_formula: str = ""
    """Without quotes or spaces, for a game to know a skill's name by."""
    against: Expression[int] | None = None
    automatic: Expression[bool] | None = None
    failure: list[Statement] = []
    resist: Word[str] | None = None
    """What those whom it is done `to` roll against it with. Its effects are for those who fail."""
    resisted: list[Statement] = []
    at_random: int = 0
    """How many of the crowd that it is done `to` are picked. Never the actor."""
    on_each: bool = False
    """It is done to whoever has just been picked, or rolled to resist."""
    roll_table: Expression[Dice] | None = None
    per_round: int = 0
    per_fight: int = 0
    target: str = ""
    """The crowd among whom an action's target is chosen."""
    cost: str = ""

    @property
    def within(self) -> list[Statement]:
        return [*self.then, *self.otherwise, *self.failure, *self.resisted, *chain(*self.choices.values())]

    def affected(self, call: EffectCall, context: Context) -> list[Any]:
        return context.recipients(self.to) if call.effect.personal else [context.actor]

    @property
    def rule_id(self) -> str:
        return self.key.rpartition("#")[0]

    def place_of(self, key: str) -> tuple[str, ...]:
        return (*self.place, self.written.place(key)) if key else self.place

    @property
    def sustains(self) -> bool:
        return SUSTAINED in self.written

    @property
    def rerolls(self) -> bool:
        return any(call.effect.needs == "reroll" for call in self.calls)

    @property
    def acts(self) -> bool:
        """It does more than group other statements."""
        leaves_a_mark = any(statement.deferred for statement in self.then)
        counted = self.per_round or self.per_fight or self.moment.sort == "action"
        rolls = self.check or self.resist or self.at_random or self.roll_table
        return bool(self.calls or self.ask or self.price or rolls or leaves_a_mark or counted)

    def scope_of(self, later: Statement) -> str:
        """What the mark for a deferred statement is left on."""
        if "check" in self.moment.has and later.moment.id in ("chance", "grade", *OF_A_ROLL):
            return "check"
        if "attack" in later.moment.has:
            return "attack" if "attack" in self.moment.has else "round"
        # Such as healing, which sees the check that brought it about.
        return "check" if self.moment.id in OF_A_ROLL and "roll" in later.moment.has else "round"


def walk(statements: Iterable[Statement]) -> Iterator[Statement]:
    """These, and every statement within them, however deep."""
    for statement in statements:
        yield statement
        yield from walk(statement.within)
