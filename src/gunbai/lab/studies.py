"""The questions that the lab answers. Each gives figures, which `reports` puts into words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from gunbai.files.scenarios import Scenario
from gunbai.lab.parameters import Parameter
from gunbai.lab.results import Results
from gunbai.lab.runner import Runner
from gunbai.lab.statistics import Estimate, paired_difference
from gunbai.lab.variants import switched
from gunbai.text.phrases import InputError, Phrase

USUAL_FIGHTS = {"sim": 1000, "compare": 1000, "impact": 400, "tune": 400, "sweep": 400}
MOST_VALUES = 100
_SAMPLE_FIGHTS = 20
_FEWEST_FIGHTS = 100
"""Below this many fights, a narrow interval may be luck."""


def simulate(runner: Runner, scenario: Scenario, fights: int, precision: float | None = None) -> Results:
    """With a `precision`, it stops once every side's win rate is known to within that much."""
    runner.expect(fights)

    def precise_enough(results: Results) -> bool:
        if precision is None:
            return False
        margin = max(results.rate("win", side).margin for side in results.sides)
        needed = math.ceil(results.fights * (margin / precision) ** 2)
        runner.expected = min(fights, max(_FEWEST_FIGHTS, needed))
        return margin <= precision and results.fights >= _FEWEST_FIGHTS

    return runner.run(scenario, fights, precise_enough)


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


def compare(runner: Runner, first: Variant, second: Variant, fights: int) -> Comparison:
    runner.expect(2 * fights)
    return Comparison(
        (first, second), (runner.run(first.scenario, fights), runner.run(second.scenario, fights))
    )


@dataclass
class RuleImpact:
    baseline: Results
    effects: dict[str, Estimate] = field(default_factory=dict)
    """For each rule that came up, the party's win rate with it less without it. The greatest first."""
    unused: list[str] = field(default_factory=list)


def measure_impact(runner: Runner, scenario: Scenario, fights: int) -> RuleImpact:
    in_force = scenario.rule_set.settings()
    flipped = {
        rule.id: switched(scenario, rule.id, rule.id not in in_force)
        for rule in scenario.game.added_rules
        if not rule.essential and (rule.id in in_force or rule not in scenario.game.plugin_rules)
    }
    runner.expect(fights * (1 + len(flipped)))
    impact = RuleImpact(runner.run(scenario, fights))
    sample = runner.run(scenario, min(_SAMPLE_FIGHTS, fights))
    tested = {}
    for place, (id, variant) in enumerate(flipped.items()):
        runner.expect(fights * (len(flipped) - place))
        differing = in_force.keys() ^ variant.rule_set.settings().keys()
        fired = any(impact.baseline.rules_fired[other] for other in differing)
        # A rule can also act without firing, by putting bots off something, so a few fights are tried anyway.
        if id in in_force and not fired and runner.run(variant, sample.fights) == sample:
            impact.unused.append(id)
            continue
        results = runner.run(variant, fights)
        if results == impact.baseline and not (fired or results.rules_fired[id]):
            impact.unused.append(id)
        else:
            tested[id] = (impact.baseline, results) if id in in_force else (results, impact.baseline)
    effects = {id: _difference(on, off, on.party, len(tested)) for id, (on, off) in tested.items()}
    impact.effects = dict(sorted(effects.items(), key=lambda effect: -abs(effect[1].mean)))
    return impact


@dataclass
class ParameterSweep:
    parameter: Parameter
    results: dict[float, Results]


def sweep(runner: Runner, parameter: Parameter, values: Sequence[float], fights: int) -> ParameterSweep:
    runner.expect(fights * len(values))
    return ParameterSweep(parameter, {value: runner.run(parameter.set_to(value), fights) for value in values})


def values_to_sweep(
    parameter: Parameter, low: float | None = None, high: float | None = None, step: float | None = None
) -> list[float]:
    """Each is tried on the parameter, so that a wrong one is refused before any fight."""
    values = _steps(*_span(parameter, low, high), step)
    for value in values:
        parameter.set_to(value)
    return values


def ends_to_tune(
    parameter: Parameter, least: float | None = None, most: float | None = None
) -> tuple[int, int]:
    low, high = map(round, _span(parameter, least, most))
    for end in (low, high):
        parameter.set_to(end)
    return low, high


def _span(parameter: Parameter, low: float | None, high: float | None) -> tuple[float, float]:
    """What is left out is taken from the present value."""
    if type(parameter.value) not in (int, float) and (low is None or high is None):
        raise InputError("error-needs-range", name=parameter.name)
    low = min(parameter.least, parameter.value) if low is None else low
    high = parameter.nearest_to(max(3 * parameter.value, low + 5)) if high is None else high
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
class Tuning(ParameterSweep):
    wanted: float
    best: int
    within_reach: bool
    confirmation: Results
    """On fresh dice, since the search favours a value that was lucky."""


def tune(runner: Runner, parameter: Parameter, ends: tuple[int, int], wanted: float, fights: int) -> Tuning:
    """A binary search, which takes it that the party's chance only rises, or only falls, with the value."""
    low, high = ends
    runner.expect(fights * (3 + math.ceil(math.log2(max(1, high - low)))))
    tried: dict[float, Results] = {}

    def excess(value: int) -> float:
        if value not in tried:
            tried[value] = runner.run(parameter.set_to(value), fights)
        return tried[value].party_wins.mean - wanted

    within_reach = excess(low) * excess(high) <= 0
    while within_reach and high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if excess(middle) * excess(low) > 0 else (low, middle)
    best = min(low, high, key=lambda value: abs(excess(value)))
    runner.expect(fights)
    confirmation = runner.run(parameter.set_to(best), fights, first=fights + 1)
    return Tuning(parameter, dict(sorted(tried.items())), wanted, best, within_reach, confirmation)


def _difference(first: Results, second: Results, side: str, comparisons: int = 1) -> Estimate:
    if first == second:
        return Estimate(0.0, 0.0, 0.0)  # Not an estimate: what was varied never touched a fight.
    return paired_difference(zip(first.won_by(side), second.won_by(side), strict=True), comparisons)
