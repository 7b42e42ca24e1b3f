"""Every way that a command can come out, found by rolling it every way unless it knows a shorter one."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from gunbai.dice.commands.results import (
    NO_VERDICT,
    DiceError,
    LimitedRoller,
    Result,
    Roll,
    Verdict,
    last_step,
)
from gunbai.dice.distributions import Budget, Distribution

T = TypeVar("T")

STEPS_A_ROLL = 100
STEPS_A_TOTAL = 20
"""What one real roll with its text costs, and listing one total, beside one step of folding."""


class RollOutcome(NamedTuple):
    total: int | None
    verdict: Verdict = NO_VERDICT


Outcomes = Mapping[RollOutcome, float]


@runtime_checkable
class Foldable(Protocol):
    """A command that may have too many ways to try them all, and works from its parts' distributions."""

    def outcomes(self, budget: Budget) -> Outcomes: ...


class Folded:
    """Makes a plain function a `Foldable` command."""

    def __init__(self, roll: Roll, outcomes: Callable[[Budget], Outcomes]) -> None:
        self._roll, self.outcomes = roll, outcomes

    def __call__(self, roller: LimitedRoller) -> Result:
        return self._roll(roller)


def outcomes_of(roll: Roll, budget: Budget) -> Outcomes:
    if isinstance(roll, Foldable):
        return roll.outcomes(budget)
    found: dict[RollOutcome, float] = defaultdict(float)
    for (result, rolled), chance in every_way(lambda roller: (roll(roller), roller.rolled), budget):
        flags = (result.success, result.failure, result.critical, result.fumble)
        if result.total is None and not (rolled or any(flags)):
            raise DiceError("error-odds-none", answer=result.text[:200])
        word = last_step(result.text) if result.total is None or any(flags) else None
        found[RollOutcome(result.total, Verdict(word, *flags))] += chance
    return found


def unjudged(totals: Distribution) -> Outcomes:
    return {RollOutcome(total): chance for total, chance in totals.items()}


def every_way(roll: Callable[[LimitedRoller], T], budget: Budget) -> Iterator[tuple[T, float]]:
    """Roll once for each way that the dice can fall, counting through their faces like an odometer."""
    dials: list[list[int]] = []  # Each die's face and sides, in the order rolled.
    used, ways = 0, 1

    def roller(count: int, sides: int) -> list[int]:
        nonlocal used, ways
        used, ways = used + count, ways * sides**count
        dials.extend([1, sides] for _ in range(used - len(dials)))
        return [face for face, _ in dials[used - count : used]]

    paid = made = 0
    while True:
        used, ways, made = 0, 1, made + 1
        result = roll(LimitedRoller(roller))
        # A way this unlikely has about as many others beside it, so they are paid for now.
        owed = max(paid, ways, made)
        budget.spend((owed - paid) * STEPS_A_ROLL)
        paid = owed
        yield result, 1 / ways
        while dials and dials[-1][0] == dials[-1][1]:
            dials.pop()
        if not dials:
            return
        dials[-1][0] += 1
