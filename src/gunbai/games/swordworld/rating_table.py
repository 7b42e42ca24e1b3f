"""The rating table: looking it up, rolling on it, and its exact odds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib import resources

from gunbai.dice.distributions import Distribution, WorkBudget, add_chances, exploding
from gunbai.dice.notation import Roller

HIGHEST_KEY = 100
DOUBLE_ONE = 2
DOUBLE_SIX = 12
LOWEST_CRITICAL = 3
NO_CRITICAL = 13
LONGEST_CHAIN = 1000
"""Rolls in one chain. Even at a critical value of 3, one chain in 10**12 would run longer."""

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
    while _criticals(critical, rolls[-1]) and len(rolls) < LONGEST_CHAIN:
        rolls.append(sum(roller(2, 6)))
    return RatingRoll(rolls, [rating(key, roll, complete_edition) for roll in rolls])


@lru_cache(maxsize=1024)
def distribution(key: int, critical: int, complete_edition: bool = False) -> Distribution:
    """The chance of each total, short of 1 by less than TAIL."""
    worth = partial(rating, key, complete_edition=complete_edition)
    return exploding(TWO_DICE, partial(_criticals, critical), worth, WorkBudget())


def chains(
    key: int, critical: int, complete_edition: bool = False, adjust_first: Callable[[int], int] | None = None
) -> Iterator[tuple[int | None, bool, float]]:
    """The ways that `roll_rating` can go: the total or None for a fumble, if it criticals, and the chance."""
    for rolled, chance in TWO_DICE.items():
        first = adjust_first(rolled) if adjust_first else rolled
        value = rating(key, first, complete_edition)
        if _criticals(critical, first):
            for rest, share in distribution(key, critical, complete_edition).items():
                yield value + rest, True, chance * share
        else:
            yield None if first == DOUBLE_ONE else value, False, chance


@lru_cache(maxsize=1024)
def rated(key: int, critical: int, complete_edition: bool = False) -> tuple[Distribution, float]:
    """The chance of each total that isn't a fumble, and the chance of a fumble."""
    ways = chains(key, critical, complete_edition)
    totals = add_chances((total, chance) for total, _, chance in ways if total is not None)
    return totals, TWO_DICE[DOUBLE_ONE]


def _criticals(critical: int, roll: int) -> bool:
    return roll >= critical and roll >= LOWEST_CRITICAL


@lru_cache(maxsize=4096)
def mean(key: int, critical: int, bonus: int = 0, complete_edition: bool = False) -> float:
    """The exact mean of the total plus `bonus`. A first double one cancels the bonus too."""
    one_roll = sum(chance * rating(key, roll, complete_edition) for roll, chance in TWO_DICE.items())
    again = sum(chance for roll, chance in TWO_DICE.items() if _criticals(critical, roll))
    return one_roll / (1 - again) + bonus * (1 - TWO_DICE[DOUBLE_ONE])
