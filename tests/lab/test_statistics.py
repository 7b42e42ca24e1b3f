"""The intervals must hold the true value as often as they say. With 2,000 tries, chance alone is ±1 point."""

from random import Random

import pytest

from gunbai.lab import statistics
from gunbai.lab.runner import Runner
from tests.support.lab_scenarios import SUDDEN_DEATH, ann_wins, scenario_of

TRIES = 2000


def coverage(estimates, truth):
    held = [not estimate.excludes(truth) for estimate in estimates]
    return sum(held) / len(held)


def pairs(random, count, gain, loss):
    """The first alone succeeds with the chance `gain`, and the second alone with `loss`."""
    outcomes = [(True, False), (False, True), (True, True)]
    return random.choices(outcomes, [gain, loss, 1 - gain - loss], k=count)


@pytest.mark.parametrize(("truth", "fights"), [(0.5, 100), (0.7, 40), (0.97, 200), (0.02, 400)])
def test_a_rate_is_covered(truth, fights):
    random = Random(1)
    counts = (sum(random.random() < truth for _ in range(fights)) for _ in range(TRIES))
    assert 0.93 <= coverage((statistics.rate(count, fights) for count in counts), truth) <= 0.97


@pytest.mark.parametrize("fights", [10, 100])
def test_an_average_is_covered(fights):
    random = Random(1)
    samples = (random.choices(range(1, 21), k=fights) for _ in range(TRIES))
    estimates = (statistics.average(sum(one), sum(x * x for x in one), fights) for one in samples)
    assert 0.93 <= coverage(estimates, 10.5) <= 0.97


@pytest.mark.parametrize(("gain", "loss"), [(0.1, 0.1), (0.2, 0.05), (0.06, 0.0)])
def test_a_paired_difference_is_covered(gain, loss):
    random = Random(1)
    estimates = (statistics.paired_difference(pairs(random, 200, gain, loss)) for _ in range(TRIES))
    assert 0.93 <= coverage(estimates, gain - loss) <= 0.975


def test_among_twenty_rules_that_do_nothing_one_stands_out_in_only_one_study_in_twenty():
    random = Random(1)
    studies = [[pairs(random, 100, 0.2, 0.2) for _ in range(20)] for _ in range(300)]

    def misled(comparisons):
        estimates = ([statistics.paired_difference(one, comparisons) for one in study] for study in studies)
        return sum(any(one.excludes(0) for one in study) for study in estimates) / len(studies)

    assert misled(comparisons=20) < 0.08
    assert misled(comparisons=1) > 0.5


def test_the_intervals_of_simulated_runs_are_covered():
    """This fails if the fights of a run, or those of neighbouring seeds, aren't independent."""
    scenario = scenario_of(SUDDEN_DEATH)
    runs = [Runner(seed).run(scenario, 8) for seed in range(250)]
    assert 0.91 <= coverage((run.rate("win", "party") for run in runs), ann_wins()) <= 0.99


def test_winning_every_fight_is_no_certainty():
    assert statistics.rate(100, 100) == pytest.approx((1, 100 / (100 + 1.96**2), 1), abs=1e-4)
    assert statistics.rate(0, 100) == pytest.approx((0, 0, 1.96**2 / (100 + 1.96**2)), abs=1e-4)
