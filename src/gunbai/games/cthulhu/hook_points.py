"""The things that happen in this game, and the points at which rules can take a hand in them."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from gunbai.dice.notation import Dice
from gunbai.engine.combatants import harm
from gunbai.engine.rules.hook_points import HARM, HURT, ROUND_ENDED
from gunbai.engine.rules.hooks import Menu, Procedure, Steps, Sum, Trigger, Value, Vetoes
from gunbai.engine.rules.tally import Tally, Term
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Place, Spell, Timing, Weapon
from gunbai.text.phrases import Phrase, phrase

Grade = Literal["critical", "special", "success", "failure", "fumble"]
Visibility = Literal["secret", "usual", "open"]
Intent = Literal["wound", "knockout", "hold", "disarm"]


class Check(Struct):
    """One roll of 1D100 against a chance. Its hooks are keyed by `purpose`."""

    who: Fighter
    purpose: str
    terms: list[Term]
    """What the chance starts from."""
    skill: str = ""
    starting_value: int = 0
    weapon: Weapon | None = None
    """The weapon whose own skill this is."""
    attack: "Attack | None" = None
    """The attack that this check makes or answers."""
    patient: Fighter | None = None
    chance: int = 0
    roll: int = 0
    grade: Grade = "failure"
    again: bool = False
    """A rule has asked for it to be rolled afresh."""
    marks: frozenset[str] = frozenset()

    @property
    def passed(self) -> bool:
        return self.grade in ("critical", "special", "success")


class Guard(Struct):
    """What a defender put in a blow's way. No weapon means the bare arms."""

    kind: str
    weapon: Weapon | None


class Attack(Struct):
    """One attack roll and what comes of it. Its hooks are keyed by the weapon's kind."""

    attacker: Fighter
    target: Fighter
    weapon: Weapon
    manner: frozenset[str] = frozenset()
    """How it is made: `wild`, `burst`, `careful`, `in-hold` and so on."""
    intent: Intent = "wound"
    skill: str = ""
    """In place of the weapon's."""
    bullets: int = 1
    check: Check | None = None
    defence: Check | None = None
    """The roll that answered it."""
    hits: int = 0
    impaled: bool = False
    guard: Guard | None = None
    marks: frozenset[str] = frozenset()

    @property
    def distance(self) -> float | None:
        return self.attacker.distance_to(self.target)

    @property
    def met_an_item(self) -> bool:
        """Something other than the target's own body was put in the way."""
        return bool(self.guard and self.guard.weapon and not self.guard.weapon.of_the_body)


class Wielding(Struct):
    who: Fighter
    weapon: Weapon
    manner: frozenset[str] = frozenset()


class Harm(harm.Harm[Fighter, Attack], kw_only=True):
    """Its hooks are keyed by `gauge`."""

    types: tuple[str, ...] = ()
    ignores_armor: bool = False
    absorbed: list[Term] = []
    gauge: Literal["hp", "nonlethal"] = "hp"

    @property
    def keys(self) -> str:
        return self.gauge

    def heading(self, tally: Tally) -> Phrase | None:
        mattered = any(term.waived_by or term.dice or term.change for term in tally.terms[1:])
        return phrase("purpose-harm") if mattered else None

    def suffer(self, fight: Fight) -> Steps[None]:
        return SUFFER.run(fight, self, self.attack.intent if self.attack else "wound")


class Contender(Struct):
    """One side's part in a contest on the resistance table."""

    who: Fighter
    terms: list[Term]


class Grip(Struct):
    holder: Fighter
    victim: Fighter
    weapon: Weapon
    seizure: Attack | None = None
    """The attack that has only just taken hold."""


class Treatment(Struct):
    healer: Fighter
    patient: Fighter
    skill: str


class Casting(Struct):
    caster: Fighter
    spell: Spell
    target: Fighter


class Fright(Struct):
    """Sanity that was lost at one time."""

    who: Fighter
    lost: int
    mythos: bool


class Lesson(Struct):
    who: Fighter
    skill: str


# Checks
CHANCE = Sum[Check]()
GRADE = Value[Check, Grade]()
VISIBILITY = Value[Check, Visibility]()
RECONSIDER = Trigger[Check]()
"""The result is known, and has yet to take effect."""
GRADED = Trigger[Check]()
STRENGTH = Sum[Contender]()
"""Keyed by what the contest is about."""

# The round
INITIATIVE = Sum[Fighter]()
ROUND_BEGAN = Trigger[None]()
TURN_DUE = Trigger[Fighter]()
"""Each time that a turn comes up, a postponed one included."""
TURN_BEGAN = Trigger[Fighter]()
TURN_ENDED = Trigger[Fighter]()
ACTIONS = Value[Fighter, int]()
"""How many standard actions one has in a round."""
TURN = Menu[Fighter]()
FREE = Menu[Fighter]()
"""Offered on one's turn, and wherever else a rule allows free actions."""
OPENING = Menu[Fighter]()
"""Offered only in a step before the turns."""
STRIDE = Value[Fighter, float]()
FLEE = Procedure[Fighter]()

# Attacks
STARTING_PLACE = Value[Wielding, Place]()
TARGETS = Value[Fighter, list[Fighter]]()
PROFICIENCY = Sum[Wielding]()
"""One's skill with a weapon, before the moment's modifiers."""
REACH = Value[Wielding, float]()
ATTACKS = Sum[Wielding]()
"""How many attacks one action makes."""
THREAT = Menu[Attack]()
"""What the target may do once an attack is declared."""
ATTACK_ROLLED = Trigger[Attack]()
IMPALES = Value[Attack, bool]()
HITS = Value[Attack, Dice | None]()
"""These two tell the odds what rules will make of a hit when it is rolled."""
DEFENCE = Menu[Attack]()
BEFORE_DEFENCE = Trigger[Attack]()
NAMES_PARRY_EARLY = Value[Fighter, bool]()
DODGED = Trigger[Attack]()
PARRIED = Procedure[Attack]()
LAND = Procedure[Attack]()
"""Keyed by the attack's intent."""
LANDED = Trigger[Attack]()
HOLD = Menu[Grip]()
MARTIAL_SKILL = Sum[Wielding]()
SCHOOL = Value[Fighter, str]()
"""The skill that serves as someone's Martial Arts."""
POINT_BLANK = Value[Wielding, float]()
AIMS_BY_FIRING = Value[Wielding, bool]()
LATE_SHOT = Vetoes[Wielding]()

# Harm
DAMAGE = Sum[Attack]()
HEAVY = Value[Attack, bool]()
SHARE_TAKEN = Value[Harm, Fraction]()
SUFFER = Procedure[Harm]()
"""Keyed by the attack's intent."""
SHOCK = Procedure[Fighter]()
TREAT = Procedure[Treatment]()
TREATED = Procedure[Treatment]()
"""Makes the roll, once any waiting is over."""
TENDED = Trigger[Treatment]()
"""After a success with first aid or medicine."""
SANITY_LOST = Trigger[Fright]()

# Magic
CASTING_TIME = Value[Spell, Timing]()
CHANT = Procedure[Casting]()
RELEASE = Procedure[Casting]()

# Growth
GROWTH_ROLL = Procedure[Lesson]()
NEEDS_GROWTH_ROLL = Value[Lesson, bool]()

FOR_PLUGINS = {
    "CHANCE": CHANCE,
    "GRADED": GRADED,
    "DAMAGE": DAMAGE,
    "HARM": HARM,
    "HURT": HURT,
    "ROUND_ENDED": ROUND_ENDED,
}
"""These names, and the fields of their subjects that docs/plugins.md lists, are public."""
