"""What someone may do, and what they said they would."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from gunbai.engine.decisions.params import Param
from gunbai.engine.odds.attack_odds import AttackOdds, Knows
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Tally
from gunbai.engine.rules.vetoes import Veto
from gunbai.text.phrases import Phrase

PASS = "pass"
"""The verb for doing nothing."""
THEN_FINISH = "then_finish"
"""Among an answer's blanks: end the turn afterwards, unless there is something more to suggest."""
TAKE_BACK = "take-back"
"""The verb for withdrawing the last thing added to a declaration."""


class PreviewedRoll(Struct):
    """The first check on which a preview's odds depend, for a dry run to wait for."""

    check: Any
    """The real one is known by having the same `who` and `purpose`."""
    preview: Callable[[Any], "Preview"]
    """The odds, given the real one as it is about to be rolled."""
    make: Callable[[], Steps[Any]]
    """Rolls it at once."""


class Preview(Struct):
    """What an option would roll, before reactions."""

    chance: Tally | None = None
    percent: float | None = None
    """The real odds of success, which a chance over 100 or under 0 overstates."""
    damage: Tally | None = None
    formula: str = ""
    """The damage as players write it, where a sum of dice won't do."""
    relies_on: str | None = None
    """Someone else whose numbers went into `percent`."""
    expect: Callable[[Knows], AttackOdds] | None = None
    """Works out the exact odds, which is too slow for bots."""
    expected: AttackOdds | None = None
    """What that gave."""
    roll: PreviewedRoll | None = None
    on_hit: Callable[[], Steps[bool]] | None = None
    """Gives rules their say as if it had hit, and tells whether it still lands."""
    besides: Phrase | None = None
    """What else went into `percent`, where `chance` alone doesn't account for it."""
    damage_limit: Phrase | None = None
    """What keeps the damage from rising as much as its bonuses say."""

    # `odds_of` fills in the rest.
    may_change: bool = False
    """Something that can't be known yet comes before the roll, and is left out of the figures."""
    damage_may_change: bool = False
    later: bool = False
    """It isn't rolled at once, and others may act first."""
    only_if: Phrase | None = None

    @property
    def has_figures(self) -> bool:
        return self.percent is not None or bool(self.chance or self.damage or self.formula)


class Option(Struct):
    """A verb with blanks. Its label is the message `option-<verb>`."""

    verb: str
    perform: Callable[..., Steps[None] | None] | None = None
    """Called with the blanks' values as keywords."""
    item: str = ""
    """What tells apart options with one verb: a weapon, a spell, a skill."""
    params: tuple[Param, ...] = ()
    tags: frozenset[str] = frozenset()
    """What kinds of action this is. The verb is always among them."""
    cost: str = ""
    """Which of the game's budgets pays for it."""
    uses: tuple[str, ...] = ()
    """The skills that it will roll."""
    preview: Callable[..., Preview] | None = None
    minor: bool = False
    """Rarely wanted: kept off the first page of a menu, and no reason by itself to interrupt play."""
    notes: Callable[[], Iterable[Phrase]] | None = None
    """What its own rule has to say of it, beside what other rules add."""
    vetoes: list[Veto] = []
    """Any that its own rule knows of. The decision adds the others' to this same list."""
    price: Phrase | None = None
    """The cost as a menu shows it."""
    group: str = ""
    """Its heading on a menu is the message `group-<group>`."""
    amends: bool = False
    """It acts at once and leaves the question open, so it may neither roll nor ask."""
    follow_up: Callable[[], Steps[None]] | None = None
    """For a dry run, where `perform` stops short of the roll: what will follow from it."""
    declares: bool = False
    """It is only declared now, and others may act before it is done."""
    name: Phrase | None = None
    """Its label, where the verb's message won't do."""
    effect: Callable[[], Phrase] | None = None
    """What it does, where that goes by its item and not by its verb."""
    only_if: Callable[[dict[str, Any]], Phrase | None] | None = None
    """Given the blanks' values: what others must do for it to happen at all."""

    # The decision fills in the rest.
    actor: Any = None
    occasion: Any = None
    target: Any = None
    """Whoever it was aimed at, once it has been taken."""
    rule: str = ""
    vetted: bool = False
    """The other rules have had their say on its tags, its cost and whether it is allowed."""
    shaped_by: list[str] = []
    """The rules that have fired if this option is taken."""

    @property
    def key(self) -> str:
        return f"{self.verb}:{self.item}" if self.item else self.verb

    @property
    def refusal(self) -> Veto | None:
        for veto in self.vetoes:
            if not veto.waived_by:
                return veto
        return None


class Answer(Struct, omit_defaults=True):
    """An option's key and its blanks, as plain data. Blanks left out take their defaults."""

    option: str
    args: dict[str, Any] = {}
    overrule: bool = False
    """The GM allows it although the rules don't."""


class Choice(Struct):
    """An answer that has been checked."""

    option: Option
    args: dict[str, Any] = {}
    overruled: bool = False
    then_finish: bool = False

    @property
    def verb(self) -> str:
        return self.option.verb

    def only_if(self) -> Phrase | None:
        return self.option.only_if(self.args) if self.option.only_if else None


def tags(*names: str) -> frozenset[str]:
    return frozenset(names)
