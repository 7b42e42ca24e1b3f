"""A few of the fights that `benchmarks/tactics.py` plays by the hundred."""

import pytest

from benchmarks.tactics import score
from gunbai.lab.runner import Runner


@pytest.mark.parametrize("example", ["old-well", "black-knight", "crossroads"])
def test_sensible_beats_random_three_times_in_four(example):
    assert score(Runner(1), example, "random", 8).won >= 6
