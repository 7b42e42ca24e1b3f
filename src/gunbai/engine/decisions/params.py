"""The typed blanks of an option: a target, a number, a place.

Each kind checks an answer, reads one that was typed, and can make one up. Answers are plain
data; `resolve` gives the value that the rule's code receives.
"""

import math
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, cast

from msgspec import Struct

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.combatant import Combatant, Position
from gunbai.engine.positions.board import LONGEST_SIDE, Board, Square, distance, spell
from gunbai.engine.rules.vetoes import Veto
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError
from gunbai.text.schema import Notation, read

Roster = Mapping[str, Combatant]
RULES = "rule"
"""The label of a `Pick` among the ids of rules."""


class Param(Struct):
    name: str
    """Also the keyword under which the rule receives the value. Its label is the message `param-<name>`."""

    def initial(self) -> Any:
        """The answer if nobody gives one."""
        raise NotImplementedError

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        raise NotImplementedError

    def sample(self, random: Random) -> Any:
        return self.initial()

    def beside(self, earlier: Mapping[str, Any]) -> "Param":
        """This blank as the answers to those before it leave it."""
        return self

    def veto(self) -> Veto | None:
        """Why it can't be filled in at all."""
        return None

    @property
    def settled(self) -> bool:
        """There is only one possible answer, so nobody need be asked."""
        return False


class Pick(Param):
    """One of some words. With a `label`, each is shown as the message `<label>-<word>`."""

    choices: list[str]
    label: str = ""
    other: Callable[[str], str] | None = None
    """Accepts a word that isn't listed, by returning its proper spelling, or raises InputError."""
    default: str | None = None
    """The first choice, unless given."""

    def initial(self) -> Any:
        return self.default or next(iter(self.choices), None)

    def veto(self, fewest: int = 1) -> Veto | None:
        return Veto("no-target") if len(self.choices) < fewest else None

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        word = answer if answer in self.choices else read(answer, str)
        return self.other(word) if self.other and word else choose(word, self.choices)

    def sample(self, random: Random) -> Any:
        return random.choice(self.choices)

    @property
    def settled(self) -> bool:
        return len(self.choices) == 1 and not self.other


class Facing(Pick):
    """The way that the actor will face, which a board lets one choose at their token."""


class Who(Pick):
    """One of some combatants, by id. The GM may overrule that with anyone."""

    barred: dict[str, Veto] = {}

    def initial(self) -> Any:
        """With nobody to choose, someone barred, since the GM may be allowing it anyway."""
        return super().initial() or next(iter(self.barred), None)

    def veto(self, fewest: int = 1) -> Veto | None:
        return next(iter(self.barred.values()), Veto("no-target")) if len(self.choices) < fewest else None

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        id = answer if answer in self.choices else read(answer, str)
        if id not in roster:
            raise InputError("error-nobody", name=id)
        if id not in self.choices and not overruled:
            raise InputError("error-refused", reason=self.barred.get(id, Veto("not-a-target")).reason)
        return roster[id]


class Several(Param):
    """From `fewest` to `most` different answers to a Pick."""

    each: Pick
    fewest: int = 1
    most: int = 1000
    default: list[str] | None = None

    def initial(self) -> Any:
        return self.default or self.each.choices[: self.fewest]

    def veto(self) -> Veto | None:
        return self.each.veto(self.fewest)

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        words = dict.fromkeys(read(answer, list[str]))
        if not (1 if overruled else self.fewest) <= len(words) <= self.most:
            raise InputError("error-how-many", low=self.fewest, high=min(self.most, len(self.each.choices)))
        return [self.each.resolve(word, roster, overruled) for word in words]

    def sample(self, random: Random) -> Any:
        choices = self.each.choices
        return random.sample(choices, random.randint(self.fewest, min(self.most, len(choices))))


class Number(Param):
    low: int
    high: int
    default: int
    shares: tuple[str, int] | None = None
    """An earlier blank, and the most that the two may add up to."""

    def beside(self, earlier: Mapping[str, Any]) -> "Number":
        if not self.shares:
            return self
        high = min(self.high, self.shares[1] - int(earlier[self.shares[0]]))
        return Number(self.name, self.low, high, min(self.default, high))

    def initial(self) -> Any:
        return self.default

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        number = read(answer, int)
        if not self.low <= number <= self.high:
            raise InputError("error-out-of-range", value=str(number), low=self.low, high=self.high)
        return number

    def sample(self, random: Random) -> Any:
        return random.randint(self.low, self.high)

    @property
    def settled(self) -> bool:
        return self.low == self.high


class Text(Param):
    default: str = ""

    def initial(self) -> Any:
        return self.default

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        return read(answer, str)


class NotationText(Text):
    """Text in a notation, such as dice."""

    notation: type[Notation] = Dice

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        return read(answer, self.notation)


class PointOnPlane(Param):
    """A place within `radius` of `origin`."""

    origin: Position
    radius: float
    default: Position

    def initial(self) -> Any:
        return list(self.default)

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        place = read(answer, cast(type[Position], Position))
        if math.dist(self.origin, place) > self.radius + 1e-6 and not overruled:
            raise InputError("error-too-far", limit=self.radius)
        return place

    def sample(self, random: Random) -> Any:
        angle, length = random.uniform(0, math.tau), random.uniform(0, self.radius)
        return [self.origin[0] + length * math.cos(angle), self.origin[1] + length * math.sin(angle)]


class SquareOrPerson(Param):
    """A square of the board; or, where `people` are listed, wherever one of them is."""

    board: Board
    origin: Square
    people: list[str] = []
    squares: list[Square] = []
    listed_only: bool = False
    """Otherwise any floor within `radius` will do as well."""
    radius: int = LONGEST_SIDE

    @property
    def listed(self) -> list[str]:
        return [*self.people, *map(spell, self.squares)]

    def initial(self) -> Any:
        return next(iter(self.listed), spell(self.origin))

    def veto(self) -> Veto | None:
        return Veto("no-room") if self.listed_only and not (self.people or self.squares) else None

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        if isinstance(answer, str) and answer in roster:
            if not self.people:
                raise InputError("error-not-a-square", value=roster[answer].name)
            return Who(self.name, self.people).resolve(answer, roster, overruled)
        try:
            square = read(answer, cast(type[Square], Square))
        except InputError:
            raise InputError("error-not-a-square", value=str(answer)[:40]) from None
        self.board.require_floor(square)
        if square in self.squares or overruled:
            return square
        if self.listed_only or distance(self.origin, square) > self.radius:
            raise InputError("error-not-that-square", square=spell(square))
        return square

    def sample(self, random: Random) -> Any:
        nearby = [] if self.listed_only else self.board.around(self.origin, min(self.radius, 4))
        return random.choice(
            [*self.listed, *map(spell, random.sample(nearby, min(2, len(nearby))))] or [self.initial()]
        )

    @property
    def settled(self) -> bool:
        return self.listed_only and len(self.listed) == 1


class StructuredData(Param):
    """Structured data that a face supplies from a file or a form, and the rule checks."""

    def initial(self) -> Any:
        return None

    def resolve(self, answer: Any, roster: Roster, overruled: bool) -> Any:
        return answer
