"""A seat's view put into words. The pages are drawn from these, and the API gives them as they are."""

from dataclasses import dataclass, field
from typing import Any, Literal

from gunbai.engine.event_meanings import Highlight, Shape
from gunbai.present.exchange_groups import Verdict


@dataclass
class Gauge:
    name: str
    label: str
    value: int
    maximum: int


@dataclass
class Card:
    id: str
    name: str
    side: str
    side_label: str = ""
    standing: bool = True
    put_out_by: list[str] = field(default_factory=list)
    """Those of the `effects` that keep them from acting."""
    gone: bool = False
    """Dead, fled or destroyed. Anyone else who isn't `standing` may yet get up."""
    yours: bool = False
    position: tuple[float, float] | None = None
    facing: str | None = None
    reach: float = 0
    gauges: list[Gauge] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    gear: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    """What only this combatant's own side and the GM know."""
    unseen: bool = False
    bot: bool = False
    object: bool = False
    """It never acts, and is `standing` until it is destroyed."""
    portrait: str = ""
    """The address of a square picture, if they have one."""
    colour: str = ""
    """Their own, as `#rrggbb`, if they have one."""


@dataclass
class Objective:
    name: str
    winner: str | None
    """Null if it ends the fight in a draw."""
    result: str
    progress: str
    secret: bool
    met: bool


@dataclass
class Due:
    """A step of this round, or something on the timeline."""

    who: str
    round: int
    label: str


@dataclass
class Choice:
    value: str
    label: str
    percent: float | None = None
    expected: str = ""
    may_change: bool = False
    caveat: str = ""


@dataclass
class Blank:
    """An argument of an option. Left out of an answer, it is `value`."""

    name: str
    label: str
    kind: Literal["one", "several", "number", "text", "square", "spot", "character"]
    value: Any
    choices: list[Choice] = field(default_factory=list)
    open_ended: bool = False
    """It takes more than the choices listed."""
    settled: bool = False
    """It has only the one possible value."""
    low: float | None = None
    high: float | None = None
    """For a square or a spot, how far it may be from `origin`."""
    origin: tuple[float, float] | None = None
    facing: bool = False
    """It is the way that the actor will face."""


@dataclass
class Odds:
    """Of the first attack or roll, before any reaction or reroll."""

    percent: float | None = None
    working: str = ""
    damage: str = ""
    mean: float | None = None
    """The expected damage, with a miss counted as 0. Null where the chance is hidden."""
    if_hit: float | None = None
    armoured: bool = False
    """These two are after the target's armour, which they are only if the seat knows the target's numbers."""
    expected: str = ""
    """The first of them that can be told, in words."""
    may_change: bool = False
    """The chance leaves out something that can't be known yet: a choice, a roll or a hidden number."""
    damage_may_change: bool = False
    caveat: str = ""
    """Those two in words; empty if neither holds."""
    later: bool = False
    """It isn't rolled at once, so whoever acts first may change these figures."""


@dataclass
class Option:
    key: str
    label: str
    blanks: list[Blank]
    group: str = ""
    price: str = ""
    odds: Odds = field(default_factory=Odds)
    notes: list[str] = field(default_factory=list)
    rare: bool = False
    refusal: str = ""
    """Why it isn't allowed."""
    effect: str = ""
    """What it does, where its label doesn't say."""


@dataclass
class Suggestion:
    option: str
    args: dict[str, Any]
    label: str
    only_if: str = ""


@dataclass
class Question:
    id: str
    who: str | None
    prompt: str
    referee: bool
    options: list[Option]
    """The legal ones."""
    default: str
    suggestion: Suggestion
    small_print: list[str]
    """What the options' figures leave out."""
    forbidden: int
    """How many more there are that the rules don't allow."""
    ends_after_attack: bool | None = None
    """Whether the standing order `after-attack-finish` is in force. Null if it would make no difference."""


@dataclass
class DiceRequest:
    id: str
    who: str
    prompt: str
    count: int
    sides: int


@dataclass
class RollRequest:
    """A roll that the GM has asked for. It is made by answering `question` with `option`."""

    who: str
    label: str
    secret: bool
    question: str
    option: str
    withdrawal: str
    """For the GM: the override that takes it back, from all who were asked or from some `people`."""


@dataclass
class Board:
    width: int
    height: int
    blocked: list[tuple[int, int]]
    pits: list[tuple[int, int]]


@dataclass
class Fight:
    title: str
    game: str
    round: int
    heading: str
    over: bool
    winner: str | None
    board: Board | None
    cards: list[Card]
    order: list[Due]
    timeline: list[Due]
    questions: list[Question]
    dice: DiceRequest | None
    waiting_for: list[str]
    moment: str | None
    """For the GM, if there is anything to undo: what an undo must name."""
    waiting: str = ""
    """Whom play waits for, in words, the GM included. Empty if that is nobody, or a secret."""
    scene: bool = False
    """The room is between fights. `over` is then true, and `winner` is the last fight's."""
    menus: list[Question] = field(default_factory=list)
    """In a scene, what each of the seat's members may do. Answered like questions, but nothing waits."""
    requests: list[RollRequest] = field(default_factory=list)
    whisper_to: list[Choice] = field(default_factory=list)
    objectives: list[Objective] = field(default_factory=list)
    arrivals: list[str] = field(default_factory=list)
    """For the GM: who is still to come, and when."""
    undo: str = ""
    """For the GM: what one undo would take back."""


@dataclass
class GoingBack:
    """What going back to before a line of the log would lose. It is done by sending `moment` and `line`."""

    moment: str
    line: tuple[int, int]
    text: str
    lost: list[str]


@dataclass
class Term:
    value: str
    label: str
    rule: str


@dataclass
class Line:
    kind: str
    text: str
    grade: str
    secret: bool
    tallies: list[list[Term]]


@dataclass
class Person:
    id: str
    name: str


@dataclass
class Part:
    """One thing that happened in an exchange."""

    shape: Shape
    who: Person | None
    text: str
    """Empty where it would repeat the exchange's title."""
    highlight: Highlight = ""
    value: int | None = None
    """What was rolled, or what an amount or a gauge came to. Null if the seat may not know."""
    needed: int | None = None
    """The number that a roll was against."""
    result: str = ""
    failed: bool = False
    """Of a gauge, that it moved for the worse."""
    gauge: str = ""
    before: int | None = None
    needs_name: bool = False
    """The exchange's heading leaves it in doubt whose this is."""


@dataclass
class Exchange:
    """One action with all that followed from it; or else a run of routine lines, or a line by itself."""

    kind: Literal["exchange", "routine", "line", "setting"]
    title: str
    lines: list[Line]
    who: Person | None = None
    targets: list[Person] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    highlight: Highlight = ""
    """The weightiest of its parts'."""
    verdict: Verdict = ""
    """What has become of an attack or a spell."""


@dataclass
class CatchUp:
    """What has happened to a seat's characters since its last choice."""

    exchanges: int
    parts: list[Part]
    highlight: Highlight
    is_hurt: bool
