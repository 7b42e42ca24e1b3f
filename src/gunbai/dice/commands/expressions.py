"""Whole-number arithmetic with dice in it, and comparisons with a target."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from gunbai.dice.commands.outcomes import enumerate_rolls
from gunbai.dice.commands.results import D66, DiceError, LimitedRoller, check_limits, listed
from gunbai.dice.distributions import (
    Distribution,
    WorkBudget,
    combined,
    mapped,
    sum_of_dice,
    sum_of_kept,
    summed,
    uniform,
)

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_OTHER_SPELLINGS = {"=<": "<=", "=>": ">=", "==": "=", "!=": "<>", "=!": "<>"}
_OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}


class NotACommandError(Exception):
    """The word fits the grammar, but is no command after all."""


class DiceNode(ABC):
    has_dice = False

    @abstractmethod
    def __str__(self) -> str:
        """As the result repeats it."""

    @abstractmethod
    def roll(self, roller: LimitedRoller) -> tuple[int, str]:
        """The value, and the working that shows each die."""

    @abstractmethod
    def distribution(self, budget: WorkBudget) -> Distribution:
        """The chance of each value that `roll` can give."""

    def constant(self) -> int:
        if self.has_dice:
            raise NotACommandError
        return self.roll(LimitedRoller(lambda count, sides: ()))[0]


class Constant(DiceNode):
    def __init__(self, value: int) -> None:
        self.value = value

    def __str__(self) -> str:
        return str(self.value)

    def roll(self, roller: LimitedRoller) -> tuple[int, str]:
        return self.value, str(self.value)

    def distribution(self, budget: WorkBudget) -> Distribution:
        return {self.value: 1.0}

    def constant(self) -> int:
        return self.value


class Group(DiceNode):
    def __init__(self, inner: DiceNode) -> None:
        self.inner, self.has_dice = inner, inner.has_dice

    def __str__(self) -> str:
        return f"({self.inner})"

    def roll(self, roller: LimitedRoller) -> tuple[int, str]:
        value, working = self.inner.roll(roller)
        return value, f"({working})"

    def distribution(self, budget: WorkBudget) -> Distribution:
        return self.inner.distribution(budget)


class Negative(DiceNode):
    def __init__(self, inner: DiceNode) -> None:
        self.inner, self.has_dice = inner, inner.has_dice

    def __str__(self) -> str:
        return f"-{self.inner}"

    def roll(self, roller: LimitedRoller) -> tuple[int, str]:
        value, working = self.inner.roll(roller)
        return -value, f"-{working}"

    def distribution(self, budget: WorkBudget) -> Distribution:
        return mapped(self.inner.distribution(budget), operator.neg)


class ChainLink(NamedTuple):
    sign: str
    operand: DiceNode
    rounding: str = ""

    def apply(self, left: int, right: int) -> int:
        return divide(left, right, self.rounding) if self.sign == "/" else _OPERATIONS[self.sign](left, right)


class Chain(DiceNode):
    """Operations applied from left to right. Flat, so that a long sum needs no deep recursion."""

    def __init__(self, left: DiceNode, operation: ChainLink) -> None:
        self.first: DiceNode = left.first if isinstance(left, Chain) else left
        earlier = left.operations if isinstance(left, Chain) else ()
        self.operations: tuple[ChainLink, ...] = (*earlier, operation)
        self.has_dice = left.has_dice or operation.operand.has_dice

    def __str__(self) -> str:
        rest = "".join(f"{sign}{operand}{rounding}" for sign, operand, rounding in self.operations)
        return f"{self.first}{rest}"

    def roll(self, roller: LimitedRoller) -> tuple[int, str]:
        total, working = self.first.roll(roller)
        for operation in self.operations:
            value, shown = operation.operand.roll(roller)
            total = operation.apply(total, value)
            working += f"{operation.sign}{shown}{operation.rounding}"
        return total, working

    def distribution(self, budget: WorkBudget) -> Distribution:
        totals = self.first.distribution(budget)
        for operation in self.operations:
            totals = combined(totals, operation.operand.distribution(budget), operation.apply, budget)
        return totals


class Selection(NamedTuple):
    """Keep (K) or drop (D) the highest (H) or lowest (L) dice."""

    kind: str
    amount: DiceNode

    def of(self, rising: list[int]) -> list[int]:
        amount = self.amount.constant()
        if amount < 0:
            raise DiceError("error-roll-negative-selection")
        ordered = rising[::-1] if self.kind[1] == "H" else rising
        return ordered[:amount] if self.kind[0] == "K" else ordered[amount:]


class DiceTerm(DiceNode):
    has_dice = True

    def __init__(self, count: DiceNode, sides: DiceNode, selection: Selection | None = None) -> None:
        if count.has_dice or sides.has_dice or (selection and selection.amount.has_dice):
            raise NotACommandError
        self.count, self.sides, self.selection = count, sides, selection

    def __str__(self) -> str:
        selection = f"{self.selection.kind}{self.selection.amount.constant()}" if self.selection else ""
        return f"{self.count.constant()}D{self.sides.constant()}{selection}"

    def roll(self, roller: LimitedRoller) -> tuple[int, str]:
        count, sides = self.count.constant(), self.sides.constant()
        if sides == D66:
            check_limits(count, sides)
            faces = [roller.d66() for _ in range(count)]
        else:
            faces = list(roller.roll(count, sides))
        if self.selection:
            faces.sort()
        total = sum(self.selection.of(faces) if self.selection else faces)
        return total, f"{total}[{listed(faces)}]"

    def distribution(self, budget: WorkBudget) -> Distribution:
        count, sides = self.count.constant(), self.sides.constant()
        check_limits(count, sides)
        faces = (
            [face for face, _ in enumerate_rolls(LimitedRoller.d66, budget)]
            if sides == D66
            else range(1, sides + 1)
        )
        # Given the dice's ranks in place of their faces, the selection says which of them count.
        ranks = self.selection.of(list(range(count))) if self.selection else range(count)
        if len(ranks) < count:
            return sum_of_kept(count, faces if 0 in ranks else faces[::-1], len(ranks), budget)
        return summed([uniform(faces)] * count, budget) if sides == D66 else sum_of_dice(count, sides, budget)


class TargetComparison:
    def __init__(self, sign: str, target: int) -> None:
        self.sign, self.target = usual_spelling(sign), target

    def __str__(self) -> str:
        return f"{self.sign}{self.target}"

    def holds(self, value: int) -> bool:
        return _COMPARISONS[self.sign](value, self.target)


class Condition(NamedTuple):
    """A comparison as it was written, perhaps with no sign."""

    sign: str
    target: DiceNode

    def evaluate(self, default_sign: str = ">=") -> TargetComparison:
        return TargetComparison(self.sign or default_sign, self.target.constant())


def usual_spelling(sign: str) -> str:
    return _OTHER_SPELLINGS.get(sign, sign)


def divide(dividend: int, divisor: int, rounding: str) -> int:
    """Rounded up (U), to the nearest with halves away from zero (R), or else down."""
    if divisor == 0:
        raise DiceError("error-roll-zero")
    if rounding == "U":
        return -(-dividend // divisor)
    if rounding == "R":
        size = (2 * abs(dividend) + abs(divisor)) // (2 * abs(divisor))
        return size if (dividend < 0) == (divisor < 0) else -size
    return dividend // divisor
