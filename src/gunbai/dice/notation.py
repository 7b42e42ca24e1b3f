"""Sums of dice, such as 2D6+1D4-1."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Final, Self

from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import Notation

MOST_DICE = 200
MOST_SIDES = 10_000

Roller = Callable[[int, int], Sequence[int]]
"""Given how many dice and of how many sides, returns their faces."""

_TERM = re.compile(r"([+-]+|^)(?:([0-9]{0,6})D([0-9]{1,6})|([0-9]{1,6}))")


class Dice(Notation):
    def __init__(self, groups: tuple[tuple[int, int], ...] = (), flat: int = 0) -> None:
        self.groups: Final = groups
        """Each group's count and sides. A negative count is subtracted."""
        self.flat: Final = flat

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, text: str) -> Self:
        written = re.sub(r"\s*([+-])\s*", r"\1", fold(text).upper().replace("ー", "-").replace("±", "+"))
        terms = list(_TERM.finditer(written))
        if not terms or "".join(term[0] for term in terms) != written:
            raise InputError("error-dice", text=text)
        groups, flat = [], 0
        for signs, count, sides, number in (term.groups() for term in terms):
            sign = -1 if signs.count("-") % 2 else 1
            if number:
                flat += sign * int(number)
            else:
                groups.append((sign * int(count or 1), int(sides)))
        if sum(abs(count) for count, _ in groups) > MOST_DICE or not all(
            count and 1 <= sides <= MOST_SIDES for count, sides in groups
        ):
            raise InputError("error-dice-limits", text=text, dice=MOST_DICE, sides=MOST_SIDES)
        return cls(tuple(groups), flat)

    @classmethod
    def of(cls, count: int, sides: int) -> Self:
        return cls(((count, sides),))

    def __str__(self) -> str:
        terms = [f"{count:+}D{sides}" for count, sides in self.groups]
        if self.flat or not terms:
            terms.append(f"{self.flat:+}")
        return "".join(terms).removeprefix("+")

    def __bool__(self) -> bool:
        return bool(self.groups or self.flat)

    def __neg__(self) -> "Dice":
        return Dice(tuple((-count, sides) for count, sides in self.groups), -self.flat)

    def signed(self) -> str:
        """As a bonus is written: +1D4, -1D4 or 0."""
        text = str(self)
        return text if text.startswith("-") or not self else f"+{text}"

    @cached_property
    def count(self) -> int:
        return sum(abs(count) for count, _ in self.groups)

    @cached_property
    def lowest(self) -> int:
        return self.flat + sum(min(count, count * sides) for count, sides in self.groups)

    @cached_property
    def highest(self) -> int:
        return self.flat + sum(max(count, count * sides) for count, sides in self.groups)

    @cached_property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2

    def roll(self, roller: Roller) -> int:
        total = self.flat
        for count, sides in self.groups:
            rolled = sum(roller(abs(count), sides))
            total += rolled if count > 0 else -rolled
        return total


def faces_from(numbers: Sequence[int], count: int, sides: int) -> list[int]:
    """The faces of dice rolled elsewhere, given either each face or just their sum."""
    if (count, sides, *numbers) == (1, 100, 0):  # Percentile dice show 100 as 00.
        return [100]
    if len(numbers) == count and all(1 <= number <= sides for number in numbers):
        return list(numbers)
    if len(numbers) == 1 and count <= numbers[0] <= count * sides:
        share, rest = divmod(numbers[0], count)
        return [share + (index < rest) for index in range(count)]
    raise bad_faces(count, sides)


def bad_faces(count: int, sides: int) -> InputError:
    return InputError("error-faces", dice=Dice.of(count, sides), low=count, high=count * sides)
