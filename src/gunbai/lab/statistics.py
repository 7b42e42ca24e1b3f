"""Estimates, and how far they can be trusted."""

import math
from collections import Counter
from collections.abc import Iterable
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def greatest_error(self) -> float:
        """The distance to the further end. At 0% or 100% that is twice `margin`."""
        return max(self.high - self.mean, self.mean - self.low)

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def rate(successes: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    z, share = _z_score(), successes / trials
    centre = (successes + z * z / 2) / (trials + z * z)
    margin = z * math.sqrt(trials * share * (1 - share) + z * z / 4) / (trials + z * z)
    return Estimate(share, min(share, max(0, centre - margin)), max(share, min(1, centre + margin)))


def average(total: float, squares: float, count: int) -> Estimate:
    """With Student's t, by the first terms of its expansion about the normal."""
    mean, z, freedom = total / count, _z_score(), max(1, count - 1)
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    margin = t * math.sqrt(max(0, squares - total * mean) / freedom / count)
    return Estimate(mean, mean - margin, mean + margin)


def paired_difference(pairs: Iterable[tuple[bool, bool]], comparisons: int = 1) -> Estimate:
    """How much more often the first succeeded, by Bonett and Price's interval.

    Among several `comparisons` each is widened by Bonferroni's method, so that all hold together.
    """
    counts = Counter(pairs)
    gained, lost, count = counts[True, False], counts[False, True], counts.total()
    up, down = (gained + 1) / (count + 2), (lost + 1) / (count + 2)
    margin = _z_score(comparisons) * math.sqrt((up + down - (up - down) ** 2) / (count + 2))
    return Estimate((gained - lost) / count, max(-1, up - down - margin), min(1, up - down + margin))


def _z_score(comparisons: int = 1) -> float:
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / comparisons)
