"""Everything that is true of a fight between two steps, as plain serialisable data."""

from typing import Any, Generic, Self

from msgspec import Struct, field

from gunbai.engine.combatants.combatant import C
from gunbai.engine.objectives.objective import Objective
from gunbai.engine.positions.board import Board

MOST_COMBATANTS = 200
ROUND_LIMIT = 100
LAST_ROUND = 1000
"""The latest that a scenario may name."""
SCENE = "scene"
"""The reason in the outcome of a state that is no fight, but the time between two."""


class Slot(Struct, omit_defaults=True):
    """A step to come. Lower stages go first; within a stage, higher counts and then higher ranks."""

    kind: str
    who: str | None = None
    stage: int = 0
    count: int = 0
    rank: int = 0
    secret: bool = False
    """Its place in the order would tell other sides what has been declared."""

    @property
    def order(self) -> tuple[int, int, int]:
        return self.stage, -self.count, -self.rank


class TimelineEntry(Struct):
    """Something due in this round or a later one. Its sign on a timeline is the message `due-<kind>`."""

    round: int
    who: str
    kind: str


class ForcedRoll(Struct):
    who: str
    count: int
    sides: int
    faces: list[int]


class RollRequest(Struct, omit_defaults=True):
    """One of the GM's calls, which is made when the player taps it."""

    who: str
    call: str
    args: dict[str, Any] = {}
    secret: bool = False


class HeldResult(Struct, omit_defaults=True):
    """What a secret roll did. A card would give it away, so it waits for the GM to apply it.

    It is either a loss from a gauge, whose consequences are still to come, or a change of some fields.
    """

    who: str
    gauge: str = ""
    amount: int = 0
    cause: str = ""
    """The game's own word, if the consequences depend on what caused it."""
    before: dict[str, Any] = {}
    after: dict[str, Any] = {}


class Outcome(Struct, omit_defaults=True):
    winner: str | None
    reason: str
    name: str = ""
    """Of the objective that was met, or the ending that a rule declared."""

    @classmethod
    def named(cls, name: str, winner: str | None) -> Self:
        return cls(winner, "named" if winner else "named-draw", name)


class State(Struct, Generic[C], omit_defaults=True):
    combatants: dict[str, C]
    board: Board | None = None
    seed: int = 0
    streams: dict[str, int] = field(default_factory=dict, name="lanes")
    forced: list[ForcedRoll] = []
    round: int = 0
    round_limit: int = ROUND_LIMIT
    objectives: list[Objective] = []
    """Of those that are met at the same moment, the first counts."""
    agenda: list[Slot] = []
    now: Slot | None = None
    asked: dict[str, int] = {}
    """How many decisions each combatant has been put, which keeps a bot's random choices repeatable."""
    rulings: dict[str, list[str]] = {}
    """Referee calls that hold for the rest of the fight."""
    suspended: tuple[str, ...] = ()
    """The rules that the GM has switched off for the rest of the fight."""
    lost_traits: tuple[str, ...] = ()
    """The ids of those that nobody has any more. The log names them, so they still have to be kept secret."""
    tactics: dict[str, str] = {}
    """The scenario's own priority lists by name, each as JSON."""
    unattended: bool = False
    """Nobody is asked anything: bots play everyone, and referee calls take their defaults."""
    attacks_end_turns: bool = False
    """When nothing useful is left. Off in fights stored before this was so, whose journals hold the pass."""
    called: Outcome | None = None
    """An ending declared by the GM, or by a rule."""
    outcome: Outcome | None = None
    members: dict[str, bool] = {}
    """In a fight, those who came from the scene and will go back to it; false for one who is away."""
    first_number: int = 1
    """For a new combatant's id. A room never gives one id to two."""
    clock: int = 0
    """The minutes that have passed in the room's scenes."""
    requests: list[RollRequest] = []
    held_results: list[HeldResult] = []

    @property
    def is_scene(self) -> bool:
        """It is played like a fight that is over, so it has no agenda and takes the GM's calls."""
        return self.called is not None and self.called.reason == SCENE

    def has_ended(self, round: int) -> bool:
        return self.round > round or (self.round == round and not self.agenda and not self.now)
