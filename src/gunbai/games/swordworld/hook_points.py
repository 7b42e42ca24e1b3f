"""The things that happen in this game, and the points at which rules can take a hand in them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from gunbai.engine.combatants import harm
from gunbai.engine.decisions.params import Param
from gunbai.engine.rules.hook_points import HARM, HURT, ROUND_ENDED
from gunbai.engine.rules.hooks import Listing, Menu, Permission, Procedure, Steps, Sum, Trigger, Value
from gunbai.engine.rules.tally import Term
from gunbai.engine.state import Slot
from gunbai.games.swordworld.fighter import Fight, Fighter, Plan, Weapon
from gunbai.text.phrases import Phrase

if TYPE_CHECKING:
    from gunbai.games.swordworld.spell_base import Spell

SLEEP, REST = "sleep", "rest"
"""The moments that outlast a fight: any sleep at all, and a whole night's."""


class PlannedAction(Struct):
    """A plan, declared or only considered. Its hooks are keyed by its action and its options."""

    who: Fighter
    plan: Plan
    spell: Spell | None = None

    @property
    def keys(self) -> frozenset[str]:
        return frozenset((self.plan.action, *self.plan.options))

    @property
    def weapon(self) -> Weapon:
        return self.who.weapon(self.plan.item)

    @property
    def weapons(self) -> list[Weapon]:
        return [self.who.weapon(name) for name in (self.plan.item, self.plan.off_hand) if name]


class Attack(Struct):
    """One attack roll and what comes of it. Its hooks are keyed by the plan's options."""

    attacker: Fighter
    target: Fighter
    weapon: Weapon
    plan: Plan
    number: int = 0
    """Its place among the action's attacks."""
    skill: str = ""
    hits: bool | None = None
    """Whether it hits, when that is settled without a roll."""
    check: Check | None = None
    evasion: Check | None = None
    """These two, once they have been rolled."""
    gm_modifiers: dict[str, int] = {}
    """The GM's modifiers to `attack` and `damage`."""
    marks: frozenset[str] = frozenset()

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(self.plan.options)


class Check(Struct):
    """A success roll: 2D6 and its modifiers. Its hooks are keyed by `purpose`."""

    who: Fighter
    purpose: str
    terms: list[Term] = []
    ability: str = ""
    points: int | None = None
    """A monster's fixed value."""
    fixed: bool = False
    attack: Attack | None = None
    what: Phrase | None = None
    disclosed: bool = True
    """Whether the one who rolls learns at once if it succeeded."""
    judge: Callable[[], bool] | None = None
    """Whether it succeeds as things stand, once there is something to compare it with."""
    opponent: str | None = None
    rolled_against: str | None = None
    """Whose number it must beat, as an event has it, if that isn't the `opponent`'s."""
    dice: int = 0
    total: int = 0
    rolls: int = 0
    reroll_offered: bool = False
    marks: frozenset[str] = frozenset()


class Rating(Struct):
    """A roll on the rating table. Its hooks are keyed by `purpose`, and an attack's by its options too."""

    who: Fighter
    purpose: str
    attack: Attack | None = None
    power: list[Term] = []
    bonus: list[Term] = []
    can_critical: bool = True
    value: int = 0

    @property
    def keys(self) -> frozenset[str]:
        return frozenset((self.purpose, *(self.attack.plan.options if self.attack else ())))


class Harm(harm.Harm[Fighter, Attack], kw_only=True):
    """Its hooks are keyed by `kind`: `blow`, `spell` or `raw`."""

    kind: str
    armor_roll: int | None = 0
    """What the armour rolled. None is a double one."""

    purpose = "defence"

    @property
    def keys(self) -> str:
        return self.kind

    def suffer(self, fight: Fight) -> Steps[None]:
        yield from super().suffer(fight)
        yield from LIFE_LOST.fire(fight, self, self.kind)


class Casting(Struct):
    caster: Fighter
    spell: Spell
    plan: Plan
    targets: list[Fighter]
    achievement: int = 0


class SpellTarget(Struct):
    """One of those on whom a spell or song falls."""

    who: Fighter
    name: str
    source: Fighter


# Checks
SCORE = Sum[Check]()
ROLLS_DICE = Value[Check, bool]()
"""Whether a monster rolls, and doesn't use its fixed value."""
WINS_TIES = Value[Check, bool]()
ROLLED = Trigger[Check]()
CONTEST_DECIDED = Trigger[Check]()
"""A contest is over, and the roll that opened it now has the result that it lacked."""
MAY_REROLL = Trigger[Check]()
"""The roll has failed, or nobody has said whether it has."""
POWER = Sum[Rating]()
CRITICAL = Sum[Rating]()
BONUS = Sum[Rating]()
COMPLETE_EDITION = Value[Rating, bool]()

# The round
AGILITY = Sum[Fighter]()
INITIATIVE = Sum[Fighter]()
DECLARATION_ORDER = Sum[Fighter]()
ROUND_BEGAN = Trigger[None]()
DECLARE = Menu[Fighter]()
PLAN_VETO = Permission[PlannedAction]()
ATTACK_BLANKS = Value[PlannedAction, tuple[Param, ...]]()
"""What an attack's declaration must name."""
PLAN_CONSEQUENCES = Listing[PlannedAction, Phrase]()
ALL_DECLARED = Trigger[None]()
SIMULTANEOUS = Value[Slot, list[Slot]]()
"""The slots that are played out with this one, by all who stood when it came."""
TURN_BEGAN = Trigger[Fighter]()
ACT = Trigger[Fighter]()
"""Keyed by the plan's action."""
TURN_ENDED = Trigger[Fighter]()
ACTING_IN_SCENE = Trigger[Fighter]()
"""Their plan is about to be carried out, between fights, where there are no turns."""

# Attacks
ATTACK_SKILL = Value[PlannedAction, str]()
ATTACK_LIST = Value[PlannedAction, list[tuple[Weapon, str]]]()
"""Each attack's weapon, and its target's id."""
ROLLS_TO_HIT = Value[Attack, bool]()
"""False where a rule will settle the hit, so that no odds can be shown."""
BEFORE_ATTACK_ROLL = Trigger[Attack]()
LANDED = Trigger[Attack]()

# Harm
LIFE_LOST = Trigger[Harm]()
"""The points are off. Whether the victim dies is settled here, before they would merely pass out."""
SPARED = Value[Harm, bool]()
"""Whether someone brought to 0 is in no danger of dying."""

# Magic
MP_COST = Sum[Casting]()
CAST = Procedure[Casting]()
RESISTS = Value[SpellTarget, bool | None]()
"""Whether someone resists a spell. None asks them."""
SONG_VETO = Permission[SpellTarget]()
SPELL_BEGAN = Trigger[SpellTarget]()

FOR_PLUGINS = {
    "SCORE": SCORE,
    "ROLLED": ROLLED,
    "BONUS": BONUS,
    "HARM": HARM,
    "HURT": HURT,
    "ROUND_ENDED": ROUND_ENDED,
}
"""These names, and the fields of their subjects that docs/plugins.md lists, are public."""
