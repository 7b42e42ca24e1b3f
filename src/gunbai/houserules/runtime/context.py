"""The moments at which a written rule can act, and what it can see there."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.effects import Duration, Trait
from gunbai.engine.fight import Fight
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import LARGEST_NUMBER

if TYPE_CHECKING:
    from gunbai.houserules.language.game_adapter import GameAdapter
    from gunbai.houserules.language.vocabulary import Vocabulary
    from gunbai.houserules.runtime.spell_hits import SpellHit

Sort = Literal["number", "grade", "option", "cost", "event", "action"]
"""The first four are queries, at which nothing may be rolled, changed or asked."""


class Context(Struct):
    """A moment as one combatant sees it. The game's own objects are read only by the game's own words."""

    fight: Fight[Any]
    actor: Any
    other: Any = None
    tags: frozenset[str] = frozenset()
    """What the actor is doing."""
    attack: Any = None
    check: Any = None
    grade: str = ""
    """The latest result: the check's, or until that is rolled the attack's."""
    weapon: Any = None
    ally: Any = None
    amount: int = 0
    dice: Dice | None = None
    """Those about to be rolled for an amount, before any rule has changed them."""
    row: int = 0
    """What was rolled for a statement's `roll_table`."""
    subject: Any = None
    patient: Any = None
    """Whoever is being treated."""
    harm: Any = None
    fall: Any = None
    singled_out: Any = None
    """Whoever was just picked at random, or rolled to resist. They stand for their whole crowd."""
    source: Any = None
    """Whoever sustains the condition whose rule is looking."""
    verdict: Literal["", "to come", "in"] = ""
    """Of a roll that opens a contest. Rules that ask if it succeeded see it only once that is `in`."""
    rule: str = ""
    """The name of the rule that is looking."""
    step: str = ""
    """The key of its step that the moment set off."""
    spell: SpellHit | None = None
    """If the rule is among the traits of one that is taking effect."""
    trait: Trait = None
    """If that rule is a trait, or a condition that one brought."""
    trait_owner: Any = None
    """Whoever has that trait, or sustains that condition."""

    @property
    def vocabulary(self) -> Vocabulary:
        return cast("Vocabulary", cast(Any, self.fight.game).vocabulary)

    @property
    def adapter(self) -> GameAdapter:
        return self.vocabulary.adapter

    def lasting(self, written: Duration | None) -> Duration | None:
        """A spell gives a duration to an effect that has none, and may be cast to last longer."""
        return self.spell.lasting(written) if self.spell else written

    @property
    def wielder(self) -> Any:
        """Whose weapon it is: the attacker's, unless the actor would strike back with one of their own."""
        strikes_back = self.attack and any(one is self.weapon for one in self.actor.armaments)
        return self.attack.attacker if self.attack and not strikes_back else self.actor

    def not_hiding(self, crowd: Iterable[Any]) -> list[Any]:
        """Of those who are hiding, only the actor. Counting even a friend would give them away."""
        return [one for one in crowd if not one.unseen_by or one is self.actor]

    def recipients(self, to: str) -> list[Any]:
        """Whom a statement's `to` names."""
        if (one := self.singled_out) and to == (
            "friends" if one.allegiance == self.actor.allegiance else "foes"
        ):
            return [one]
        if to == "foes":
            return [one for one in self.fight.foes(self.actor) if self.actor.sees(one)]
        if to == "friends":
            return [one for one in self.fight.friends(self.actor) if one.standing]
        return [who] if (who := getattr(self, to)) and who.present else []


Contexts = Callable[[Fight[Any], Any], Iterable[Context]]


class HookSite(NamedTuple):
    """A hook point, and the contexts that its subject makes."""

    point: Any
    contexts: Contexts
    keys: tuple[str, ...] = ()
    by_tags: bool = False
    """The point's hooks are keyed by the same tags that its contexts have."""


class Moment(Struct):
    """What a statement's `when` names."""

    id: str
    sort: Sort
    sites: tuple[HookSite, ...]
    has: frozenset[str]
    """What its contexts may hold or allow, so that a rule which needs more is refused when it is read."""
    most: int = LARGEST_NUMBER
    """The highest that a rule can make its number. One that has a highest can't be made negative either."""
    opt_in: bool = False
    """It comes only at a table that has a rule for it, so even one that leaves its number alone matters."""

    @property
    def label(self) -> Phrase:
        return phrase(f"when-{self.id}")

    @property
    def precedes_the_roll(self) -> bool:
        """So any result that it has is that of the attack being answered."""
        return self.id in ("chance", "before-roll", "option", "cost")

    @property
    def is_query(self) -> bool:
        return self.sort not in ("event", "action")

    def having(self, *more: str) -> Moment:
        return replace(self, has=self.has.union(more))


def moment(
    id: str, sort: Sort, has: str, *sites: HookSite, most: int = LARGEST_NUMBER, opt_in: bool = False
) -> Moment:
    return Moment(id, sort, sites, frozenset(has.split()), most, opt_in)


class AbsentError(Exception):
    """A formula has no value here: it speaks of someone who isn't in the context, or divides by zero."""
