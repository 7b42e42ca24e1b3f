"""The exact odds of a line."""

from collections.abc import Mapping, Sequence
from math import fsum, sqrt

from msgspec import Struct

from gunbai.dice.commands.outcomes import Outcomes, outcomes_of
from gunbai.dice.commands.results import Command, DiceError
from gunbai.dice.commands.whole_line import is_repeat, read_typed
from gunbai.dice.distributions import TooMuchWorkError, WorkBudget, add_chances

MOST_STEPS = 3_000_000
"""About half a second's work."""
LARGEST_TOTAL = 10**15
"""A float holds every whole number up to here."""


class Total(Struct):
    value: int
    chance: float
    at_least: float


class CommandOdds(Struct):
    """Chances are fractions of 1."""

    totals: list[Total]
    """Rising. A result with no total, such as a fumble on a table, isn't here."""
    mean: float | None
    deviation: float | None
    """In these two, a result with no total counts as 0."""
    verdicts: dict[str, float]
    """By the words that end a result's text: a grade, or what was chosen."""
    success: float
    failure: float
    critical: float
    fumble: float
    cut: bool
    """Exploding dice could come to more than the last total."""
    repeated: bool
    """The line repeats a command, and these are the odds of each of its rolls."""


def odds(
    text: str, commands: Sequence[Command] = (), variables: Mapping[str, str] | None = None
) -> CommandOdds | None:
    """Of the line that `run` would roll, or of one of its repeats. None if it is no command."""
    if not (roll := read_typed(text, commands, variables)):
        return None
    budget = WorkBudget(MOST_STEPS)
    try:
        outcomes = outcomes_of(roll, budget)
    except TooMuchWorkError:
        raise DiceError("error-odds-too-many", limit=MOST_STEPS) from None
    return _summary(outcomes, budget.truncated, is_repeat(text.strip()))


def _summary(outcomes: Outcomes, cut: bool, repeated: bool) -> CommandOdds:
    by_total = add_chances((total, chance) for (total, _), chance in outcomes.items() if total is not None)
    verdicts = add_chances((one.word, chance) for (_, one), chance in outcomes.items() if one.word)
    if any(abs(total) > LARGEST_TOTAL for total in by_total):
        raise DiceError("error-odds-too-large", limit=LARGEST_TOTAL)

    totals, at_least = [], 0.0
    for total in sorted(by_total, reverse=True):  # From the top, so that a thin tail keeps its digits.
        at_least += by_total[total]
        totals.append(Total(total, _rounded(by_total[total]), _rounded(at_least)))

    mean = fsum(total * chance for total, chance in by_total.items())
    variance = fsum(((total or 0) - mean) ** 2 * chance for (total, _), chance in outcomes.items())

    def flagged(flag: str) -> float:
        return _rounded(fsum(chance for (_, verdict), chance in outcomes.items() if getattr(verdict, flag)))

    return CommandOdds(
        totals[::-1],
        _rounded(mean) if totals else None,
        _rounded(sqrt(variance)) if totals else None,
        {word: _rounded(chance) for word, chance in verdicts.items()},
        flagged("success"),
        flagged("failure"),
        flagged("critical"),
        flagged("fumble"),
        cut,
        repeated,
    )


def _rounded(number: float) -> float:
    """Without the noise of adding floats, so that 60 hundredths are 0.6."""
    return float(f"{number:.13g}")
