"""Someone in a fight, what they have declared, and where they are going."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from gunbai.engine import fight
from gunbai.engine.combatants.combatant import Combatant, Fate
from gunbai.engine.effects import INCAPACITATED
from gunbai.engine.positions.board import Direction, Square, angle, bearing, distance
from gunbai.engine.rules.rule import Count, Modifier
from gunbai.games.kyojitsu.gear import (
    MISSILES,
    Armor,
    Art,
    Beast,
    BoltFormula,
    Chant,
    Paces,
    Shield,
    Technique,
    Weapon,
)
from gunbai.games.kyojitsu.notation import FREE, Cost
from gunbai.text.schema import within

Timing = Literal["light", "real", "free", "reaction"]

UNPLACED = (0, 0)
DOWN = frozenset(("out", "stunned", "fainted", INCAPACITATED))
BEAST_SHAPES = HALF_BEAST, BEAST_FORM = "half-beast", "beast-form"
LOADED = "loaded"
SQUARE = 100
"""Progress is counted in hundredths of a square, so that paces such as 0.7 add up exactly."""


class Abilities(Struct, kw_only=True, omit_defaults=True):
    """The defaults are an ordinary fighter's."""

    agility: Count = 50
    strength: Count = 50
    stamina: Count = 50
    intellect: Count = 50
    build: Annotated[int, within(1, 100)] = 6
    reflexes: Count = 5
    interval: Annotated[int, within(2, 100)] = 6
    light_points: Annotated[int, within(0, 50)] = 5
    real_points: Annotated[int, within(0, 50)] = 3
    evasion: Count = 30
    magic_evasion: Count = 25
    resistance: Count = 40
    control: Count = 90
    magic_power: Count = 100
    magic_armor: Modifier = 0


class Skills(Struct, kw_only=True, omit_defaults=True):
    accuracy: Count = 75
    acrobatics: Count = 30
    stealth: Count = 30
    perception: Count = 50
    feint: Count = 0
    teamwork: Count = 0
    sorcery: Count = 0
    divine: Count = 0
    forest: Count = 0
    ancient: Count = 0
    ninjutsu: Count = 0
    blade: Count = 0


_ORDINARY, _UNTRAINED, _USUAL_HP = Abilities(), Skills(), 24
"""What bots take a foe for."""


class Action(Struct, kw_only=True, omit_defaults=True):
    """One declared action, or one reaction."""

    verb: str
    item: str = ""
    timing: Timing = "free"
    traits: tuple[str, ...] = ()
    cost: Cost = FREE
    target: str | None = None
    square: Square | None = None
    args: dict[str, Any] = field(default_factory=dict, name="blanks")
    add_ons: list["Action"] = field(default_factory=list, name="riders")
    """Options added to it."""
    carried: bool = False
    """Done in the course of a move, and paid for then."""
    overruled: bool = False
    speed: int | None = None
    """Its place in the phase, fixed when the plan is complete. Saves of format 1 have none."""

    @property
    def keys(self) -> frozenset[str]:
        keys = _keys(self.verb, self.timing, self.traits)
        return keys.union([add_on.verb for add_on in self.add_ons]) if self.add_ons else keys

    @property
    def full_cost(self) -> Cost:
        return sum((add_on.cost for add_on in self.add_ons), self.cost)

    def add_on(self, verb: str) -> "Action | None":
        return next((add_on for add_on in self.add_ons if add_on.verb == verb), None)


@lru_cache(maxsize=4096)
def _keys(verb: str, timing: str, traits: tuple[str, ...]) -> frozenset[str]:
    """The same set each time, whose hash is then already known."""
    return frozenset((verb, timing, *traits))


class Move(Struct, kw_only=True, omit_defaults=True):
    """A move under way. It advances at the end of each phase."""

    gait: str
    goal: Square
    chasing: str | None = None
    pace: int
    phases: int
    progress: int = 0
    covered: int = 0
    jumps: list[tuple[int, int]] = field(default_factory=list, name="leaps")
    """For each jump to come, how many squares will have been covered at take-off, and its length."""
    jump_left: int = field(default=0, name="aloft")
    """The squares left of the jump in hand."""
    jumped_from: Square = field(default=UNPLACED, name="foothold")
    carried: Action | None = None
    overshooting: bool = field(default=False, name="headlong")
    """It can't be steered before the next turn."""

    @property
    def squares_left(self) -> int:
        return (self.progress + self.pace * self.phases) // SQUARE


class Fighter(Combatant, kw_only=True, omit_defaults=True):
    read_only = (
        *Combatant.read_only,
        *("wielding", "grip", "slid_to", "turns", "turn", "plan", "pending", "active_moves", "guesses"),
        *("leftover_progress", "run", "stepped_from", "last_seen", "last_real", "lurking", "set_facing"),
        *("known_bodiless", "postponed"),
    )
    put_out_by = DOWN | {"fled"}
    at_zero = {("abilities", name): INCAPACITATED for name in ("agility", "strength", "stamina", "intellect")}

    position: Square = UNPLACED
    facing: Direction = "e"
    abilities: Abilities
    skills: Skills
    mp: int
    max_mp: int
    shock: int = 0
    experience: int = 0
    light: int
    real: int
    move: Paces
    """Squares a phase."""
    jump: Paces
    bodiless: bool = False
    known_bodiless: bool = False
    """A blow has been seen to pass through."""
    resists: dict[str, Modifier] = {}
    """Magic armour against each element."""

    weapons: list[Weapon] = []
    body: Weapon
    armor: Armor
    shield: Shield | None = None
    techniques: list[Technique] = []
    arts: list[Art] = []
    formulas: list[BoltFormula] = []
    chants: list[Chant] = []
    beast: Beast | None = None
    wielding: str = ""
    grip: str = ""
    slid_to: int | None = None
    shield_ready: bool = False

    turns: dict[int, str] = {}
    """The phases of those to come, as far as the next real one."""
    turn: str = ""
    """In this phase: `light`, `real` or none."""
    postponed: bool = False
    """That turn and its plan so far are kept for the next phase, as play can't stop for the unseen alone."""
    last_real: tuple[str, ...] = ()
    """The traits of what was done with the last real turn."""
    plan: list[Action] = []
    pending: dict[str, Action] = {}
    """For the effect of each timed action, the action that it will come to."""
    guesses: list[Action] = []
    active_moves: list[Move] = field(default_factory=list, name="journeys")
    leftover_progress: int = field(default=0, name="stride")
    """The fraction of a square left over from the last move."""
    run: int = 0
    """How far the last move went, if it was still going when its time ran out."""
    stepped_from: Square | None = None
    last_seen: Square | None = None
    lurking: str = ""
    """How the fight is entered: `unseen` or `hiding`."""
    set_facing: bool = False
    """Otherwise they begin by facing the nearest foe."""

    @property
    def fate(self) -> Fate:
        """The rules don't say when anyone dies, so reports count those with no hit points left."""
        return "dead" if self.hp <= 0 and not self.is_object else super().fate

    @property
    def never_seen(self) -> bool:
        return bool(self.arrives or self.lurking or (self.unseen_by and not self.last_seen))

    @property
    def armaments(self) -> list[Weapon]:
        return [*self.weapons, self.body, *([self.beast.weapon] if self.beast else ())]

    @property
    def spell_lists(self) -> dict[str, Sequence[Any]]:
        return {
            "arts": [art for art in self.arts if art.school != "item"],
            "items": [art for art in self.arts if art.school == "item"],
        }

    def as_seen(self, by: Self) -> Self:
        seen = replace(
            self if self.revealed else self._guessed(),
            effects=self.effects_seen(),
            done={},
            light=_ORDINARY.light_points,
            real=_ORDINARY.real_points,
            plan=[],
            pending={},
            guesses=[],
            active_moves=[Move(gait=self.gait, goal=self.position, pace=0, phases=0)] if self.gait else [],
        )
        if not by.sees(self):  # Still wherever they were last seen, for all that anyone knows.
            seen.present, seen.position = bool(self.last_seen), self.last_seen or UNPLACED
            seen.effects, seen.active_moves, seen.turns, seen.turn = {}, [], {}, ""
        return seen

    def _guessed(self) -> Self:
        """An ordinary fighter, who holds what this one is seen to hold."""
        hp, max_hp = self.hp_seen(_USUAL_HP)
        mp, max_mp, shock = (self.mp, self.max_mp, self.shock) if self.gauges_shown else (0, 0, 0)
        return replace(
            self,
            abilities=_ORDINARY,
            skills=_UNTRAINED,
            hp=hp,
            max_hp=max_hp,
            mp=mp,
            max_mp=max_mp,
            shock=shock,
            bodiless=self.bodiless and self.known_bodiless,
            resists={},
            traits=[],
            weapons=[held.as_seen()] if (held := self.weapon) else [],
            body=self.natural_weapon.as_seen(),
            beast=None,
            armor=Armor(),
            shield=Shield(name=shield.name) if (shield := self.ready_shield) else None,
            techniques=[],
            arts=[],
            formulas=[],
            chants=[],
        )

    @property
    def weapon(self) -> Weapon | None:
        """The one in hand."""
        for weapon in self.weapons:
            if weapon.name == self.wielding:
                return weapon
        return None

    @property
    def first_weapon(self) -> Weapon | None:
        """The one that is usually in hand."""
        return next((weapon for weapon in self.weapons if weapon.kind != "thrown"), None)

    @property
    def melee_weapon(self) -> Weapon | None:
        """The one in hand, if it is one to strike with."""
        weapon = self.weapon
        return weapon if weapon and weapon.kind not in MISSILES else None

    @property
    def best_weapon(self) -> Weapon:
        return self.melee_weapon or self.natural_weapon

    @property
    def shoots(self) -> bool:
        return bool(self.weapon) and not self.melee_weapon

    @property
    def reach(self) -> int:
        """The longest of the weapon in hand, or of the body if that is no weapon to strike with."""
        weapon = self.best_weapon
        if self.slid_to is not None and weapon.name == self.wielding:
            return self.slid_to
        return max((form.reach or weapon.reach).high for form in weapon.forms)

    @property
    def natural_weapon(self) -> Weapon:
        return self.beast.weapon if self.beast and self.bestial else self.body

    @property
    def paces(self) -> Paces:
        return self.beast.move if self.beast and BEAST_FORM in self.effects else self.move

    @property
    def bestial(self) -> bool:
        return HALF_BEAST in self.effects or BEAST_FORM in self.effects

    @property
    def ready_shield(self) -> Shield | None:
        return self.shield if self.shield_ready else None

    @property
    def burden(self) -> int:
        return sum(gear.weight for gear in (*self.weapons, self.armor, self.shield) if gear)

    @property
    def gait(self) -> str:
        """Of the move under way."""
        return self.active_moves[0].gait if self.active_moves else ""

    @property
    def airborne(self) -> bool:
        return bool(self.active_moves and self.active_moves[0].jump_left)

    def fill_action_points(self) -> None:
        self.light, self.real = self.abilities.light_points, self.abilities.real_points

    def score(self, name: str) -> int:
        """An ability or a skill, as the sheet has it."""
        return int(getattr(self.skills if name in Skills.__struct_fields__ else self.abilities, name))

    def art(self, name: str) -> Art:
        return next(art for art in self.arts if art.name == name)

    def technique(self, name: str) -> Technique:
        return next(technique for technique in self.techniques if technique.name == name)

    def squares_to(self, other: "Fighter") -> int:
        return distance(self.position, other.position)

    def angle_to(self, square: Square) -> int:
        """How far from straight ahead it lies, in eighths of a turn. One's own square is ahead."""
        direction = bearing(self.position, square)
        return angle(self.facing, direction) if direction else 0

    def has_at_back(self, other: "Fighter") -> bool:
        return self.angle_to(other.position) >= 3


Fight = fight.Fight[Fighter]
