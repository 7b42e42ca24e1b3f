"""The rating table and its odds."""

import icepool
import pytest

from gunbai.dice.distributions import TAIL
from gunbai.games.swordworld.rating_table import LONGEST_CHAIN, distribution, mean, rating, roll_rating

ROLLS = range(2, 13)


def totals(*rolls):
    script = iter(rolls)

    def roller(count, sides):
        total = next(script)
        return [total // 2, total - total // 2]

    return roller


def test_rows_of_the_table():
    assert [rating(0, roll) for roll in ROLLS] == [0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 4]
    assert [rating(20, roll) for roll in ROLLS] == [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]


def test_a_higher_roll_is_never_worse():
    for key in range(101):
        row = [rating(key, roll) for roll in ROLLS]
        assert row == sorted(row)


def test_the_complete_edition_differs_in_three_places():
    changed = {
        (key, roll): rating(key, roll, complete_edition=True)
        for key in range(101)
        for roll in ROLLS
        if rating(key, roll, complete_edition=True) != rating(key, roll)
    }
    assert changed == {(31, 12): 10, (32, 12): 10, (33, 12): 10}


@pytest.mark.parametrize(("key", "roll"), [(-1, 7), (101, 7), (20, 1), (20, 13)])
def test_nothing_is_looked_up_outside_the_table(key, roll):
    with pytest.raises(ValueError, match="no key"):
        rating(key, roll)


def test_a_critical_rolls_again_and_only_a_first_double_one_fumbles():
    chain = roll_rating(totals(10, 12, 2), 20, 10)
    assert (chain.rolls, chain.values, chain.total, chain.fumble) == ([10, 12, 2], [8, 10, 0], 18, False)
    assert roll_rating(totals(2), 20, 2).fumble
    assert roll_rating(totals(12), 20, 13).rolls == [12]


def test_an_endless_chain_is_cut():
    assert roll_rating(lambda count, sides: [6, 6], 20, 10).total == 10 * LONGEST_CHAIN


@pytest.mark.parametrize(
    ("key", "critical", "complete"), [(20, 10, False), (0, 9, False), (32, 11, True), (100, 13, False)]
)
def test_the_distribution_agrees_with_icepool(key, critical, complete):
    def value(roll):
        return (
            rating(key, roll, complete) + icepool.Again if roll >= critical else rating(key, roll, complete)
        )

    expected = (2 @ icepool.d6).map(value, again_depth=22, again_end=0)
    ours = distribution(key, critical, complete)
    for total in {*expected.outcomes(), *ours}:
        assert ours.get(total, 0) == pytest.approx(float(expected.probability(total)), abs=1e-11)
    assert mean(key, critical, 0, complete) == pytest.approx(float(expected.mean()))


def test_even_the_longest_chains_lose_only_the_tail():
    assert sum(distribution(0, 3).values()) == pytest.approx(1, abs=2 * TAIL)


def test_the_mean_of_key_20_plus_5_at_10():
    # One roll averages 5, a sixth of rolls go on, and one first roll in 36 loses the bonus: 6 + 5 * 35/36.
    assert mean(20, 10, 5) == pytest.approx(10.861, abs=0.0005)
