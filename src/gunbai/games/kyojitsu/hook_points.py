"""The things that happen in this game, and the points at which rules can take a hand in them."""

from typing import Literal

from msgspec import Struct

from gunbai.engine.combatants import harm
from gunbai.engine.decisions.options import Preview
from gunbai.engine.positions.board import Square
from gunbai.engine.rules.hook_points import HARM, HURT, ROUND_ENDED
from gunbai.engine.rules.hooks import Listing, Menu, Procedure, Steps, Sum, Trigger, Value, Vetoes
from gunbai.engine.rules.tally import Tally, Term
from gunbai.games.kyojitsu.fighter import Deed, Fight, Fighter
from gunbai.games.kyojitsu.gear import Art, Form, Way, Weapon
from gunbai.games.kyojitsu.notation import Cost, Span
from gunbai.text.phrases import Phrase, phrase

# The moments that durations wait for. `WORK` comes with `PHASE`, and is shown on the timeline.
PHASE, WORK, TURN = "phase", "work", "real-turn"
ACTION, REAL_ACTION, ATTACK, SPELL = "action", "real-action", "attack", "spell"

AttackKind = Literal["melee", "charge", "thrown", "arrow", "spell", "area"]
Grade = Literal["critical", "excellent", "ordinary", "poor", "miss"]
MISS: Grade = "miss"
PHYSICAL: tuple[AttackKind, ...] = ("melee", "charge", "thrown", "arrow")
MAGICAL: tuple[AttackKind, ...] = ("spell", "area")


class Attack(Struct, kw_only=True):
    """One attack on one target. Its hooks are keyed by its kind and its deed's keys."""

    attacker: Fighter
    target: Fighter
    """For the roll that aims an area attack, the attacker."""
    deed: Deed
    kind: AttackKind
    name: str
    skill: str = "accuracy"
    reach: Span
    power: Span | None
    way: Way | None = None
    element: str = ""
    weapon: Weapon | None = None
    form: Form | None = None
    art: Art | None = None
    inflicts: str | None = None
    terms: list[Term] = []
    """For the chance to hit."""
    defence_terms: list[Term] = []

    # What comes of it.
    marks: frozenset[str] = frozenset()
    """Further keys, which rules give it along the way."""
    keenness: int = 0
    """Added to the highest roll that is critical."""
    called_off: bool = False
    roll: "Check | None" = None
    grade: Grade = "ordinary"
    lead: int = 0
    """By how much the attacker won a contest that followed the hit."""
    defence: Deed | None = None
    held: bool = False
    """The defence succeeded, which need not stop it."""
    stopped: bool = False

    @property
    def keys(self) -> frozenset[str]:
        return self.deed.keys | self.marks | {self.kind}

    @property
    def margin(self) -> int:
        return self.roll.margin if self.roll else 0


class Check(Struct):
    """1D100 against a percentage. Its hooks are keyed by its purpose, its scores and its tags."""

    who: Fighter
    purpose: str
    scores: tuple[str, ...]
    """The abilities and skills that are added up."""
    terms: list[Term] = []
    tags: frozenset[str] = frozenset()
    opponent: Fighter | None = None
    attack: Attack | None = None
    threats: tuple[str, ...] = ()
    """What it resists, in the words that could have been guessed."""
    chance: int = 0
    roll: int = 0
    again: bool = False
    """A rule has asked for it to be rolled afresh."""
    marks: frozenset[str] = frozenset()

    @property
    def keys(self) -> frozenset[str]:
        return self.tags | {self.purpose, *self.scores, *(("resisting",) if self.threats else ())}

    @property
    def margin(self) -> int:
        return self.chance - self.roll


class Act(Struct):
    """A deed and its doer. Its hooks are keyed by the deed's keys."""

    me: Fighter
    deed: Deed
    provocation: Attack | None = None
    host: Deed | None = None
    """The deed that this one would be added to."""
    postponed: bool = False

    @property
    def attack(self) -> Attack:
        """The one that a defence or a riposte answers."""
        assert self.provocation
        return self.provocation


class Figure(Struct):
    """One of someone's numbers that is not rolled against. Its hooks are keyed by `name`."""

    who: Fighter
    name: str


class Harm(harm.Harm[Fighter, Attack], kw_only=True):
    """Its hooks are keyed by `kind`, and by the keys of its attack and of any defence."""

    purpose = "damage"

    kind: Literal["physical", "magic", "raw"]
    way: Way | None = None
    gauge: Literal["hp", "shock"] = "hp"
    tests_balance: bool = True
    """If heavy. False where the rule that deals it has its own check for that."""

    @property
    def keys(self) -> frozenset[str]:
        attack = self.attack
        defence = attack.defence.keys if attack and attack.defence else ()
        return frozenset((self.kind, *(attack.keys if attack else ()), *defence))

    def heading(self, tally: Tally) -> Phrase:
        return phrase(f"purpose-harm-{self.gauge}")

    def suffer(self, fight: Fight) -> Steps[None]:
        if self.gauge == "shock":
            fight.adjust(self.victim, "shock", self.victim.shock + self.amount)
        else:
            yield from super().suffer(fight)


class Step(Struct):
    """Someone's change of square, made or about to be."""

    mover: Fighter
    origin: Square
    square: Square
    met: Fighter | None = None
    """The foe whose square is being entered."""


class Preparation(Struct):
    """Work whose length goes by an ability and a skill."""

    who: Fighter
    phases: int
    ability: str
    skill: str
    terms: list[Term] = []


# Numbers
CHANCE = Sum[Check]()
RECONSIDER = Trigger[Check]()
"""The result is known, and has yet to take effect."""
ROLLED = Trigger[Check]()
FIGURE = Sum[Figure]()
PHASES = Sum[Preparation]()

# The clock
PHASE_BEGAN = Trigger[Fighter]()
TURN_BEGAN = Trigger[Fighter]()
TURN_ENDED = Trigger[Fighter]()
"""These two are keyed by the kind of turn."""
MOVING = Trigger[None]()
RESTARTED = Trigger[Fighter]()
"""Someone's turns are to be counted afresh."""

# Declaring. The menus are given the fighter as they will be after what is declared so far.
MAY_DECLARE = Vetoes[Fighter]()
DECLARE = Menu[Fighter]()
AT_ANY_PHASE = Menu[Fighter]()
FORESEE = Trigger[Act]()
"""Changes that copy of the fighter, and nothing else."""
PRICE = Value[Act, Cost]()
FITS = Vetoes[Act]()
"""Whether there is room for it in the turn, and points to pay."""
FORBIDS = Vetoes[Act]()
"""Asked again when its time comes."""
REMARKS = Listing[Act, Phrase]()
PREVIEW = Value[Act, Preview | None]()
SPEED = Value[Deed, int]()
"""The higher goes first."""
TIE_BREAK = Value[Fighter, int]()

# Acting
SPOILS = Listing[Act, str]()
"""The effects that doing it would end, whether or not the doer has them."""
ACTING = Trigger[Act]()
PERFORM = Procedure[Act]()
NOISY = Value[Act, bool]()
"""Whether it gives away someone unseen, with no roll."""
ACTED = Trigger[Act]()
IN_RANGE = Value[Act, bool]()
"""Whether the time has come for a carried deed."""
UNHANDED = Trigger[Fighter]()
"""The weapon in hand is about to be let go."""

# The board
MAY_TURN = Vetoes[Fighter]()
CLOSING = Menu[Step]()
ANTICIPATES = Value[Check, bool]()
MOVED = Trigger[Step]()
HALTED = Trigger[Fighter]()
ENTERED_REACH = Menu[Step]()

# Attacks
REACH = Value[Act, Span]()
WITHIN_REACH = Value[Attack, bool]()
KEENNESS = Value[Attack, int]()
GRADE = Value[Attack, Grade]()
THREATENED = Trigger[Attack]()
"""It has hit, and its target has yet to answer."""
INTERPOSE = Menu[Act]()
DEFENDABLE = Vetoes[Attack]()
DEFEND = Menu[Attack]()
LANDS = Procedure[Attack]()
ATTACKED = Trigger[Attack]()
RIPOSTE = Menu[Attack]()
MAGIC_EDGE = Listing[Fighter, str]()
"""Whatever makes the weapon in hand magical."""

# Harm
STEADINESS = Sum[Attack]()
DAMAGE = Sum[Attack]()
FELL = Trigger[Fighter]()

FOR_PLUGINS = {
    "CHANCE": CHANCE,
    "ROLLED": ROLLED,
    "DAMAGE": DAMAGE,
    "HARM": HARM,
    "HURT": HURT,
    "PHASE_ENDED": ROUND_ENDED,
}
"""These names, and the fields of their subjects that docs/plugins.md lists, are public."""
