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
    RollVerdict,
    last_step,
)
from gunbai.dice.distributions import Distribution, WorkBudget

T = TypeVar("T")

STEPS_PER_ROLL = 100
STEPS_PER_TOTAL = 20
"""What one real roll with its text costs, and listing one total, beside one step of a distribution."""


class RollOutcome(NamedTuple):
    total: int | None
    verdict: RollVerdict = NO_VERDICT


Outcomes = Mapping[RollOutcome, float]


@runtime_checkable
class HasOutcomes(Protocol):
    """A command that may have too many ways to try them all, and works from its parts' distributions."""

    def outcomes(self, budget: WorkBudget) -> Outcomes: ...


class RollWithOutcomes:
    """Makes a plain function a `HasOutcomes` command."""

    def __init__(self, roll: Roll, outcomes: Callable[[WorkBudget], Outcomes]) -> None:
        self._roll, self.outcomes = roll, outcomes

    def __call__(self, roller: LimitedRoller) -> Result:
        return self._roll(roller)


def outcomes_of(roll: Roll, budget: WorkBudget) -> Outcomes:
    if isinstance(roll, HasOutcomes):
        return roll.outcomes(budget)
    found: dict[RollOutcome, float] = defaultdict(float)
    for (result, rolled), chance in enumerate_rolls(lambda roller: (roll(roller), roller.rolled), budget):
        flags = (result.success, result.failure, result.critical, result.fumble)
        if result.total is None and not (rolled or any(flags)):
            raise DiceError("error-odds-none", answer=result.text[:200])
        word = last_step(result.text) if result.total is None or any(flags) else None
        found[RollOutcome(result.total, RollVerdict(word, *flags))] += chance
    return found


def without_verdicts(totals: Distribution) -> Outcomes:
    return {RollOutcome(total): chance for total, chance in totals.items()}


def enumerate_rolls(roll: Callable[[LimitedRoller], T], budget: WorkBudget) -> Iterator[tuple[T, float]]:
    """Roll once for each way that the dice can fall, counting through their faces like an odometer."""
    dice: list[list[int]] = []  # Each die's face and sides, in the order rolled.
    used, ways = 0, 1

    def roller(count: int, sides: int) -> list[int]:
        nonlocal used, ways
        used, ways = used + count, ways * sides**count
        dice.extend([1, sides] for _ in range(used - len(dice)))
        return [face for face, _ in dice[used - count : used]]

    paid = made = 0
    while True:
        used, ways, made = 0, 1, made + 1
        result = roll(LimitedRoller(roller))
        # A way this unlikely has about as many others beside it, so they are counted now.
        owed = max(paid, ways, made)
        budget.spend((owed - paid) * STEPS_PER_ROLL)
        paid = owed
        yield result, 1 / ways
        while dice and dice[-1][0] == dice[-1][1]:
            dice.pop()
        if not dice:
            return
        dice[-1][0] += 1
