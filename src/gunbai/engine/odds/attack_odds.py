"""What an attack can be expected to do, from the tallies that will resolve it.

This is for people to read, and too slow for bots.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import neg
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from gunbai.dice.distributions import Distribution, WorkBudget, add_chances, best_of, mapped, of_dice, summed
from gunbai.dice.notation import Dice
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.rules.tally import Operation, Tally, Term

K = TypeVar("K")

Knows = Callable[[Any], bool]
"""Whether the one who is looking knows a combatant's numbers."""

_MOST_STEPS = 50_000
"""For one tally. Past this there is no figure, so that a weapon of 200D10000 can't stall a table."""
_STEPS_A_TOTAL = 25


class AttackOdds(Struct):
    """Of one attack roll against one target, before reactions and rerolls."""

    percent: float | None = None
    """The chance to hit."""
    if_hit: float | None = None
    """The mean damage of a hit."""
    mean: float | None = None
    """The same with misses counted in."""
    armoured: bool = False
    """The damage is what gets through the target's armour and resistances."""


class _Step(NamedTuple):
    """A term without its labels."""

    op: Operation
    amount: int
    per: int
    dice: tuple[tuple[tuple[int, int], ...], int] | None
    keep: str = ""


Arithmetic = tuple[_Step, ...]
"""A tally's arithmetic, which can be compared and remembered."""


def arithmetic_of(tally: Tally, given: int = 0) -> Arithmetic:
    """The base comes first, less `given`: tallies that differ only in starting from that look alike."""
    start, steps = _Step("base", -given, 1, None), []
    for term in tally.terms:
        if not term.waived_by:
            dice = term.dice and (term.dice.groups, term.dice.flat)
            amount = 0 if dice else term.amount
            if term.op == "base":
                start = _Step("base", amount - given, term.per, dice or None, term.keep)
            else:
                steps.append(_Step(term.op, amount, term.per, dice or None, term.keep))
    return (start, *steps)


@lru_cache(maxsize=1024)
def totals(arithmetic: Arithmetic) -> Distribution:
    """The chance of each total that a tally can roll."""
    return _carried(arithmetic, {0: 1.0})


def through(amounts: Distribution, tally_for: Callable[[int], Tally]) -> Distribution:
    """The totals of a tally that is given an amount, as armour is given the damage."""
    values = sorted(amounts)
    return add_chances(
        pair
        for arithmetic, band in bands(values, lambda amount: arithmetic_of(tally_for(amount), amount))
        for pair in _carried(arithmetic, {amount: amounts[amount] for amount in band}).items()
    )


def bands(values: Sequence[int], judge: Callable[[int], K]) -> Iterator[tuple[K, Sequence[int]]]:
    """Rising values, in runs that are judged alike.

    Rules go by thresholds, such as a fifth of a skill. So whatever lies between two values that are judged
    alike is taken to be the same, and the edges are found by halving.
    """
    judged = lru_cache(maxsize=None)(lambda place: judge(values[place]))
    first = 0
    while first < len(values):
        last, beyond = first, len(values)
        probe = beyond - 1
        while probe > last:
            last, beyond = (probe, beyond) if judged(probe) == judged(first) else (last, probe)
            probe = (last + beyond) // 2
        yield judged(first), values[first : last + 1]
        first = last + 1


def runs_of(
    rolls: Sequence[int], grade: Callable[[int], K], rules: RuleSet, graded_at: object
) -> list[tuple[K, Sequence[int]]]:
    """The same, though a written rule may grade any one roll apart from its neighbours, as it may doubles."""
    if not rules.has_written_rules_at(graded_at):
        return list(bands(rolls, grade))
    return [(result, list(run)) for result, run in groupby(rolls, grade)]


def _carried(arithmetic: Arithmetic, given: Distribution) -> Distribution:
    """Only the adding of dice is done here. `Tally` does the rest, a stage at a time."""
    budget = WorkBudget(_MOST_STEPS + len(given) * 2 * _STEPS_A_TOTAL)
    start, *steps = arithmetic
    raises = tuple(step for step in steps if step.op == "raise")
    later = tuple(step for step in steps if step.op not in ("raise", "add"))
    distribution = summed([given, _amounts(start)], budget)
    if raises:
        distribution = mapped(distribution, partial(_total, raises))
    distribution = summed([distribution, *(_amounts(step) for step in steps if step.op == "add")], budget)
    budget.spend(len(distribution) * _STEPS_A_TOTAL)
    return mapped(distribution, partial(_total, later)) if later else distribution


@lru_cache(maxsize=1024)
def _amounts(step: _Step) -> Distribution:
    if not step.dice:
        return {step.amount: 1.0}
    dice, budget = Dice(*step.dice), WorkBudget(_MOST_STEPS)
    budget.spend((dice.highest - dice.lowest) * _STEPS_A_TOTAL)

    def amount(rolled: int) -> int:
        return Tally.of([Term("", step.op, 0, step.per, dice)], lambda _: rolled).total + step.amount

    rolls = of_dice(dice, budget)
    if step.keep == "higher":
        rolls = best_of(rolls, 2)
    elif step.keep:
        rolls = mapped(best_of(mapped(rolls, neg), 2), neg)
    return mapped(rolls, amount)


@lru_cache(maxsize=16_384)
def _total(steps: Arithmetic, start: int) -> int:
    terms = [Term("", step.op, step.amount, step.per) for step in steps]
    return Tally.of([Term("", "base", start), *terms]).total
