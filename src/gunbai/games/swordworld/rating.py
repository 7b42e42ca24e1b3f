"""The rating table: looking it up, rolling on it, and its exact odds."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources

from gunbai.dice.notation import Roller

HIGHEST_KEY = 100
DOUBLE_ONE = 2
DOUBLE_SIX = 12
LOWEST_CRITICAL = 3
NO_CRITICAL = 13
LONGEST_CHAIN = 1000
"""Rolls in one chain. Even at a critical value of 3, one chain in 10**12 would run longer."""
TAIL = 1e-12
"""A distribution stops following chains once those still running are together less likely than this."""

TWO_DICE = {roll: (6 - abs(roll - 7)) / 36 for roll in range(DOUBLE_ONE, DOUBLE_SIX + 1)}
_LOWERED_IN_COMPLETE_EDITION = (31, 32, 33)


@cache
def _table() -> list[dict[int, int]]:
    text = (resources.files("gunbai.games.swordworld") / "data" / "rating.csv").read_text(encoding="utf-8")
    rolls, *rows = (line.split(",")[1:] for line in text.splitlines())
    return [{DOUBLE_ONE: 0, **dict(zip(map(int, rolls), map(int, row), strict=True))} for row in rows]


def rating(key: int, roll: int, complete_edition: bool = False) -> int:
    """The table's value for a key number and a 2D6 total. A double one is worth nothing."""
    if not (0 <= key <= HIGHEST_KEY and DOUBLE_ONE <= roll <= DOUBLE_SIX):
        raise ValueError(f"the rating table has no key {key} with a roll of {roll}")
    if complete_edition and roll == DOUBLE_SIX and key in _LOWERED_IN_COMPLETE_EDITION:
        return 10
    return _table()[key][roll]


@dataclass(frozen=True, slots=True)
class RatingRoll:
    rolls: list[int]
    """The 2D6 totals. All but the last were criticals."""
    values: list[int]

    @property
    def total(self) -> int:
        return sum(self.values)

    @property
    def fumble(self) -> bool:
        """Only a first double one fails. A later one just ends the chain."""
        return self.rolls[0] == DOUBLE_ONE


def roll_rating(
    roller: Roller,
    key: int,
    critical: int,
    complete_edition: bool = False,
    *,
    adjust_first: Callable[[int], int] | None = None,
) -> RatingRoll:
    """Roll on the table, and again after each total of `critical` or more. A double one never criticals."""
    first = sum(roller(2, 6))
    rolls = [adjust_first(first) if adjust_first else first]
    critical = max(critical, LOWEST_CRITICAL)
    while rolls[-1] >= critical and len(rolls) < LONGEST_CHAIN:
        rolls.append(sum(roller(2, 6)))
    return RatingRoll(rolls, [rating(key, roll, complete_edition) for roll in rolls])


@lru_cache(maxsize=1024)
def distribution(key: int, critical: int, complete_edition: bool = False) -> dict[int, float]:
    """The chance of each total, short of 1 by less than TAIL. The result is shared: don't change it."""
    ending: dict[int, float] = defaultdict(float)
    continuing: dict[int, float] = defaultdict(float)
    for roll, chance in TWO_DICE.items():
        steps = continuing if roll >= max(critical, LOWEST_CRITICAL) else ending
        steps[rating(key, roll, complete_edition)] += chance

    # How often a roll is made with each total in hand, over chains of every length.
    in_hand: dict[int, float] = defaultdict(float)
    running = {0: 1.0}
    while sum(running.values()) >= TAIL:
        for total, chance in running.items():
            in_hand[total] += chance
        running = _add(running, continuing)
    return dict(sorted(_add(in_hand, ending).items()))


def _add(first: dict[int, float], second: dict[int, float]) -> dict[int, float]:
    totals: dict[int, float] = defaultdict(float)
    for total, chance in first.items():
        for value, other_chance in second.items():
            totals[total + value] += chance * other_chance
    return totals


@lru_cache(maxsize=4096)
def mean(key: int, critical: int, bonus: int = 0, complete_edition: bool = False) -> float:
    """The exact mean of the total plus `bonus`. A first double one cancels the bonus too."""
    one_roll = sum(chance * rating(key, roll, complete_edition) for roll, chance in TWO_DICE.items())
    again = sum(chance for roll, chance in TWO_DICE.items() if roll >= max(critical, LOWEST_CRITICAL))
    return one_roll / (1 - again) + bonus * (1 - TWO_DICE[DOUBLE_ONE])
