"""What a command is, what it rolls with, and what it gives."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from gunbai.dice.notation import MOST_DICE, MOST_SIDES, Roller
from gunbai.text.phrases import InputError

MOST_DICE_IN_ALL = 10_000
D66 = 66
_ARROW = " ＞ "


class DiceError(InputError):
    """A command that can't be rolled."""

    def __str__(self) -> str:
        from gunbai.text.catalog import Catalog  # Fluent is slow to load, and most rolls never need it.

        return Catalog("en").error_text(self)


class Result(Struct, frozen=True):
    text: str
    total: int | None = None
    """The number that the command comes to, if it comes to one."""
    secret: bool = False
    success: bool = False
    failure: bool = False
    critical: bool = False
    fumble: bool = False


class RollVerdict(NamedTuple):
    word: str | None = None
    success: bool = False
    failure: bool = False
    critical: bool = False
    fumble: bool = False

    def result(self, *parts: object, total: int | None) -> Result:
        """The result whose text is `parts` and then this verdict's word."""
        text = steps(*parts, self.word)
        return Result(text, total, False, self.success, self.failure, self.critical, self.fumble)


NO_VERDICT = RollVerdict()


class LimitedRoller:
    """Every die of one line goes through here, to be held to the limits."""

    def __init__(self, roller: Roller) -> None:
        self._roller = roller
        self.rolled: list[tuple[int, int]] = []
        """Each die's sides and face."""

    def roll(self, count: int, sides: int) -> Sequence[int]:
        check_limits(count, sides)
        if len(self.rolled) + count > MOST_DICE_IN_ALL:
            raise DiceError("error-roll-too-many", limit=MOST_DICE_IN_ALL)
        faces = self._roller(count, sides)
        self.rolled += [(sides, face) for face in faces]
        return faces

    def die(self, sides: int) -> int:
        return self.roll(1, sides)[0]

    def d66(self) -> int:
        """Two dice read as tens and ones. They count as one die, and so never as a 2D6."""
        tens, ones = self.roll(2, 6)
        self.rolled[-2:] = [(D66, 10 * tens + ones)]
        return 10 * tens + ones


Roll = Callable[[LimitedRoller], Result]
"""A command that has been read, and can be rolled any number of times."""

Command = Callable[[str], Roll | None]
"""Reads a line's first word, in half-width capitals, or gives None. Its results are cached, so it is pure."""


def check_limits(count: int, sides: int) -> None:
    if not (1 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
        raise DiceError("error-dice-limits", text=f"{count}D{sides}"[:40], dice=MOST_DICE, sides=MOST_SIDES)


def fixed(result: Result) -> Roll:
    """A command whose answer needs no dice."""
    return lambda roller: result


def steps(*parts: object) -> str:
    """A result's text. A part that is None is left out."""
    return _ARROW.join([str(part) for part in parts if part is not None])


def last_step(text: str) -> str:
    return text.rpartition(_ARROW)[2]


def listed(faces: Sequence[int]) -> str:
    return ",".join(map(str, faces))


def signed(modifier: int) -> str:
    return f"{modifier:+}" if modifier else ""
