"""What the engine knows of anyone in a fight, as plain serialisable data."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gunbai.engine.effects import (
    Effect,
    TimedChange,
    Trait,
)
from gunbai.engine.positions.board import Direction
from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import in_lines, normalised_by, within

Name = Annotated[str, within(1, 80)]
LONGEST_NOTES = 5000
Notes = Annotated[str, in_lines(LONGEST_NOTES)]
Coordinate = Annotated[float, within(-100_000, 100_000)]
Position = tuple[Coordinate, Coordinate]
Fate = Literal["standing", "fled", "down", "dead"]
NEVER_ARRIVES = -1
"""The round of an arrival that was called off, who stays as unknown as one who is awaited."""
ARMS_LENGTH = 1.5
PORTRAIT_ID = re.compile("[0-9a-f]{32}")


class LastFall(Struct):
    """What rules decided when wounds last were about to put someone out, and at how many hit points."""

    cause: str
    hp: int
    fate: str


def _portrait_id(text: str) -> str:
    if (id := fold(text).lower()) and not PORTRAIT_ID.fullmatch(id):
        raise InputError("error-not-a-portrait")
    return id


class Piece(Struct, omit_defaults=True):
    """How someone is drawn, and where their sheet is. No rule reads it."""

    color: Annotated[str, within(0, 9)] = ""
    sheet_url: Annotated[str, within(0, 500)] = ""
    portrait: Annotated[str, normalised_by(_portrait_id)] = ""
    """The id of a picture that the server keeps."""


class Combatant(Struct, kw_only=True, omit_defaults=True):
    """What the engine knows of someone. Each game adds its own numbers."""

    read_only: ClassVar[tuple[str, ...]] = (
        "id",
        "facing",
        "effects",
        "timed_changes",
        "last_fall",
        "done",
        "present",
        "arrives",
        "is_object",
        "unseen_by",
        "harm_seen",
        "last_used",
        "tactics",
        "orders",
        "piece",
        "rolled_from",
        "rolled",
        "notes",
    )
    """The fields that the GM can't simply set, because the rest of the state must keep in step with them."""
    put_out_by: ClassVar[frozenset[str]] = frozenset()
    """The effects that take someone out of the fight."""
    at_zero: ClassVar[Mapping[tuple[str, ...], str]] = {}
    """By its path, the effect that comes of an ability being brought to 0."""

    id: str = ""
    name: Name
    side: str = ""
    hp: int
    max_hp: int
    position: Position | None = None
    facing: Direction | None = None
    effects: dict[str, Effect] = {}
    timed_changes: list[TimedChange] = []
    last_fall: LastFall | None = None
    done: dict[str, int] = {}
    """How many options of each tag and cost were taken since the game last cleared this."""
    present: bool = True
    """Those who leave stay in the state, so that nothing that points at them dangles."""
    arrives: int = 0
    """The round in which one who is not yet present will join."""
    is_object: bool = False
    """A thing that can only be attacked. It is never `standing`, so it neither acts nor defends."""
    revealed: bool = False
    """Whether other sides may see this combatant's numbers."""
    gauges_shown: bool = False
    """Whether they may see just the gauges."""
    unseen_by: tuple[str, ...] = ()
    """The sides that don't know that this combatant is there."""
    harm_seen: int = 0
    """The hit points that other sides have seen this combatant lose, and not get back."""
    last_used: dict[str, int] = {}
    """By a weapon's name, the round of this fight in which an attack with it was last finished."""
    tactics: str = "sensible"
    bot: bool = False
    orders: dict[str, str] = {}
    """Standing orders: for a topic of decision, the verb or tag to answer with."""
    types_dice: bool = False
    piece: Piece | None = None
    notes: Notes = ""
    """For the GM alone, even if the rest is revealed. No rule reads them."""
    rolled_from: str = ""
    """If any of their abilities are dice, their character as JSON."""
    rolled: tuple[int, ...] = ()
    """What those dice came to, once they are rolled."""
    traits: list[Trait] = []

    @property
    def armaments(self) -> Sequence[Any]:
        """All that they can attack with, each with a `name` and `traits`."""
        return ()

    @property
    def spell_lists(self) -> dict[str, Sequence[Any]]:
        """By a character's key. Each spell has a `name`, and `traits` that act only when it is cast."""
        return {}

    def trait_lists(self) -> dict[str, list[Trait]]:
        """Those that aren't empty: each weapon's under its name, and the character's own under a blank."""
        lists = {"": self.traits} if self.traits else {}
        return lists | {one.name: one.traits for one in self.armaments if one.traits}

    @property
    def standing(self) -> bool:
        """Whether this combatant still keeps their side in the fight."""
        return self.present and self.put_out_by.isdisjoint(self.effects) and not self.is_object

    @property
    def intact(self) -> bool:
        """An object that is still there to be destroyed."""
        return self.is_object and self.present and self.hp > 0

    @property
    def allegiance(self) -> str:
        """The side that they fight for. Seats, secrets, reports and a room's members still go by `side`."""
        if self.effects:
            for effect in self.effects.values():
                if effect.fights_for:
                    return effect.fights_for
        return self.side

    @property
    def out_of_reach(self) -> bool:
        return any(effect.out_of_reach for effect in self.effects.values()) if self.effects else False

    @property
    def in_play(self) -> bool:
        """Standing, intact, or out of the fight only until something rouses them."""
        return self.standing or self.intact

    @property
    def alive_here(self) -> bool:
        """Within anyone's power to hurt or help, conscious or not."""
        if self.is_object:
            return self.intact
        return self.present and "dead" not in self.effects and "fled" not in self.effects

    @property
    def fate(self) -> Fate:
        """What a report says became of this combatant, if the fight ends now."""
        if self.standing or self.intact or self.awaited:
            return "standing"
        return "dead" if "dead" in self.effects else "fled" if "fled" in self.effects else "down"

    @property
    def reach(self) -> float:
        """How far off this combatant threatens, for drawing on a board."""
        return ARMS_LENGTH

    def sees(self, other: "Combatant") -> bool:
        return self.side not in other.unseen_by and not other.arrives

    @property
    def awaited(self) -> bool:
        return self.arrives > 0

    @property
    def never_seen(self) -> bool:
        """Other sides have had no sign of them yet, so no name or id may leave a gap for them."""
        return bool(self.arrives)

    def as_seen(self, by: Self) -> Self:
        """What a bot of another side has to go on: a copy with a guess in place of whatever is hidden.

        Unless a game knows better, the guess is that they are like the one who looks.
        """
        seen = replace(self if self.revealed else by, **self.in_plain_sight())
        seen.present &= by.sees(self)
        return seen

    def in_plain_sight(self) -> dict[str, Any]:
        """The fields that other sides needn't guess."""
        return {
            "id": self.id,
            "name": self.name,
            "side": self.side,
            "position": self.position,
            "facing": self.facing,
            "present": self.present,
            "is_object": self.is_object,
            "effects": self.effects_seen(),
            "done": self.done,
        }

    def effects_seen(self) -> dict[str, Effect]:
        """By other sides."""
        if not self.effects:
            return self.effects
        return {
            kind: effect
            for kind, effect in self.effects.items()
            if not effect.secret and (self.revealed or not effect.quiet)
        }

    def hp_seen(self, usual: int) -> tuple[int, int]:
        """With its maximum. Unless the gauges are shown, it is a `usual` maximum less the harm seen."""
        if self.revealed or self.gauges_shown:
            return self.hp, self.max_hp
        return max(1, usual - self.harm_seen) if self.standing or self.intact else 0, usual

    def mark(self, *names: str) -> None:
        """Count something else in `done`."""
        for name in names:
            self.done[name] = self.done.get(name, 0) + 1

    def distance_to(self, other: "Combatant") -> float | None:
        """None where the fight has no positions."""
        if self.position is None or other.position is None:
            return None
        return round(math.dist(self.position, other.position), 6)

    def reaches(self, other: "Combatant", reach: float = ARMS_LENGTH) -> bool:
        return (self.distance_to(other) or 0) <= reach


C = TypeVar("C", bound=Combatant)
