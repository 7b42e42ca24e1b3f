"""The questions that the lab answers. Each gives figures, which `reports` puts into words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from gunbai.files.scenarios import Scenario
from gunbai.lab.parameters import Knob
from gunbai.lab.results import Results
from gunbai.lab.runner import Bench
from gunbai.lab.statistics import Estimate, paired_difference
from gunbai.lab.variants import switched
from gunbai.text.phrases import InputError, Phrase

USUAL_FIGHTS = {"sim": 1000, "compare": 1000, "impact": 400, "tune": 400, "sweep": 400}
MOST_VALUES = 100
_GLIMPSE = 20
_FEWEST = 100
"""Below this many fights, a narrow interval may be luck."""


def simulate(bench: Bench, scenario: Scenario, fights: int, precision: float | None = None) -> Results:
    """With a `precision`, it stops once every side's win rate is known to within that much."""
    bench.expect(fights)

    def precise_enough(results: Results) -> bool:
        if precision is None:
            return False
        margin = max(results.rate("win", side).margin for side in results.sides)
        bench.expected = min(fights, max(_FEWEST, math.ceil(results.fights * (margin / precision) ** 2)))
        return margin <= precision and results.fights >= _FEWEST

    return bench.run(scenario, fights, precise_enough)


@dataclass
class Variant:
    label: Phrase
    scenario: Scenario


@dataclass
class Comparison:
    variants: tuple[Variant, Variant]
    results: tuple[Results, Results]

    def difference(self, side: str) -> Estimate:
        """The first's win rate less the second's."""
        return _difference(*self.results, side)


def compare(bench: Bench, first: Variant, second: Variant, fights: int) -> Comparison:
    bench.expect(2 * fights)
    return Comparison(
        (first, second), (bench.run(first.scenario, fights), bench.run(second.scenario, fights))
    )


@dataclass
class Impact:
    baseline: Results
    effects: dict[str, Estimate] = field(default_factory=dict)
    """For each rule that came up, the party's win rate with it less without it. The greatest first."""
    unused: list[str] = field(default_factory=list)


def measure_impact(bench: Bench, scenario: Scenario, fights: int) -> Impact:
    in_force = scenario.rule_set.settings()
    flipped = {
        rule.id: switched(scenario, rule.id, rule.id not in in_force)
        for rule in scenario.game.added_rules
        if not rule.essential and (rule.id in in_force or rule not in scenario.game.plugin_rules)
    }
    bench.expect(fights * (1 + len(flipped)))
    impact, glimpse = Impact(bench.run(scenario, fights)), bench.run(scenario, min(_GLIMPSE, fights))
    tested = {}
    for place, (id, variant) in enumerate(flipped.items()):
        bench.expect(fights * (len(flipped) - place))
        differing = in_force.keys() ^ variant.rule_set.settings().keys()
        fired = any(impact.baseline.rules_fired[other] for other in differing)
        # A rule can also act without firing, by putting bots off something, so a few fights are tried anyway.
        if id in in_force and not fired and bench.run(variant, glimpse.fights) == glimpse:
            impact.unused.append(id)
            continue
        results = bench.run(variant, fights)
        if results == impact.baseline and not (fired or results.rules_fired[id]):
            impact.unused.append(id)
        else:
            tested[id] = (impact.baseline, results) if id in in_force else (results, impact.baseline)
    party = impact.baseline.sides[0]
    effects = {id: _difference(on, off, party, len(tested)) for id, (on, off) in tested.items()}
    impact.effects = dict(sorted(effects.items(), key=lambda effect: -abs(effect[1].mean)))
    return impact


@dataclass
class Sweep:
    knob: Knob
    results: dict[float, Results]


def sweep(bench: Bench, knob: Knob, values: Sequence[float], fights: int) -> Sweep:
    bench.expect(fights * len(values))
    return Sweep(knob, {value: bench.run(knob.at(value), fights) for value in values})


def values_to_sweep(
    knob: Knob, low: float | None = None, high: float | None = None, step: float | None = None
) -> list[float]:
    """Each is tried on the knob, so that a wrong one is refused before any fight."""
    values = _steps(*_span(knob, low, high), step)
    for value in values:
        knob.at(value)
    return values


def ends_to_tune(knob: Knob, least: float | None = None, most: float | None = None) -> tuple[int, int]:
    low, high = map(round, _span(knob, least, most))
    for end in (low, high):
        knob.at(end)
    return low, high


def _span(knob: Knob, low: float | None, high: float | None) -> tuple[float, float]:
    """What is left out is taken from the present value."""
    if type(knob.value) not in (int, float) and (low is None or high is None):
        raise InputError("error-needs-range", name=knob.name)
    low = min(knob.least, knob.value) if low is None else low
    high = knob.nearest_to(max(3 * knob.value, low + 5)) if high is None else high
    return min(low, high), max(low, high)


def _steps(low: float, high: float, step: float | None) -> list[float]:
    """By default about ten."""
    whole = low == int(low) and high == int(high)
    given, step = step, step or (math.ceil((high - low) / 10) if whole else (high - low) / 10) or 1
    if (count := math.floor((high - low) / step + 1e-9) + 1) > MOST_VALUES:
        raise InputError("error-too-many-values", limit=MOST_VALUES)
    values = [round(low + index * step, 6) for index in range(count)]
    return values if given or values[-1] == high else [*values, high]


@dataclass
class Tuning(Sweep):
    wanted: float
    best: int
    within_reach: bool
    confirmation: Results
    """On fresh dice, since the search favours a value that was lucky."""


def tune(bench: Bench, knob: Knob, ends: tuple[int, int], wanted: float, fights: int) -> Tuning:
    """A binary search, which takes it that the party's chance only rises, or only falls, with the value."""
    low, high = ends
    bench.expect(fights * (3 + math.ceil(math.log2(max(1, high - low)))))
    tried: dict[float, Results] = {}

    @cache
    def excess(value: int) -> float:
        results = tried[value] = bench.run(knob.at(value), fights)
        return results.rate("win", results.sides[0]).mean - wanted

    within_reach = excess(low) * excess(high) <= 0
    low, high = _narrow(excess, low, high) if within_reach else (low, high)
    best = min(low, high, key=lambda value: abs(excess(value)))
    bench.expect(fights)
    confirmation = bench.run(knob.at(best), fights, first=fights + 1)
    return Tuning(knob, dict(sorted(tried.items())), wanted, best, within_reach, confirmation)


def _narrow(excess: Callable[[int], float], low: int, high: int) -> tuple[int, int]:
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if excess(middle) * excess(low) > 0 else (low, middle)
    return low, high


def _difference(first: Results, second: Results, side: str, comparisons: int = 1) -> Estimate:
    if first == second:
        return Estimate(0.0, 0.0, 0.0)  # Not an estimate: what was varied never touched a fight.
    return paired_difference(zip(first.won_by(side), second.won_by(side), strict=True), comparisons)
