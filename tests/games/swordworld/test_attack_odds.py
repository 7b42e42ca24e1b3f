"""The odds shown on an attack, against the rules' arithmetic and against play."""

from itertools import product

import pytest

from tests.support.odds_checks import assert_play_agrees, expected_attack
from tests.support.swordworld_story import SwordWorldStory, hero, monster

BOLT = "cast:エネルギー・ボルト"
WAYS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
"""Of rolling 2 to 12."""
KEY_0, KEY_10 = (0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 4), (0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7)
ARMORED = {"armor": {"kind": "soft-leather", "strength": 10}}


def one_roll(row):
    return sum(ways * value for ways, value in zip(WAYS, row, strict=True)) / 36


CHAIN_10 = one_roll(KEY_10) / (1 - 6 / 36)
"""The mean at key 10, rolling again on 10 or more."""


def duel(name="Ann", her=None, him=None):
    fight = SwordWorldStory(
        hero("Ann", **{"hp": 900} | (her or {})), monster("Bob", **{"hp": 900} | (him or {}))
    )
    fight.skip_to(name, "declare")
    return fight


def test_a_sword_counts_its_criticals_and_the_double_one_that_cancels_its_bonus():
    exact = expected_attack(duel(), "attack:Sword")
    # 2D6+4 must reach 10, and a hit adds 4.
    assert exact.percent == pytest.approx(100 * 26 / 36)
    assert exact.if_hit == pytest.approx(CHAIN_10 + 4 * 35 / 36)
    assert exact.mean == pytest.approx(26 / 36 * exact.if_hit)


def test_a_monsters_defence_takes_no_more_than_there_is():
    # Defence 6 is 2 more than the bonus, and only the 5 ways to a value of 1 have less than 2 to lose.
    exact = expected_attack(duel(him={"defence": 6}), "attack:Sword")
    assert exact.if_hit == pytest.approx(CHAIN_10 - 2 * 35 / 36 + 5 / 36)


def test_a_claw_meets_the_armours_roll_whose_double_one_stops_nothing():
    exact = expected_attack(duel("Bob", ARMORED), "attack:Claw")
    through = [8, *(max(0, 8 - armor_roll - 2) for armor_roll in KEY_10[1:])]
    assert exact.percent == pytest.approx(100 * 10 / 36)  # 2D6+4 fails to reach 10.
    assert exact.if_hit == pytest.approx(one_roll(through))


def test_a_resisted_spell_still_does_something():
    # Magic power 3 must reach 10, and level 2 comes off. Resisted, it is key 0 with no critical.
    exact = expected_attack(duel(her={"skills": {"sorcerer": 1}}), BOLT)
    full, lessened = CHAIN_10 + 35 / 36, one_roll(KEY_0) + 35 / 36
    assert (exact.percent, exact.if_hit) == pytest.approx((100 * 21 / 36, full))
    assert exact.mean == pytest.approx(21 / 36 * full + 14 / 36 * lessened)


def test_a_surer_spell_takes_the_better_of_two_rolls():
    fight = duel(her={"skills": {"sorcerer": 1}}, him={"mind_resistance": 99})
    fight.choose("expand-sure", times=2)
    results = [(1, 0), *((ways, value + 3 - 2) for ways, value in zip(WAYS[1:], KEY_0[1:], strict=True))]
    better = sum(a * b * max(x, y) for (a, x), (b, y) in product(results, results)) / 36**2
    exact = expected_attack(fight, BOLT)
    assert exact.mean == pytest.approx(exact.if_hit / 36 + 34 / 36 * better)  # Only a double six gets past.


def criticals_were_possible(events):
    return any(getattr(event, "critical", "none") != "none" for event in events)


def armour_was_rolled(events):
    return any(type(event).__name__ == "Rated" for event in events)


@pytest.mark.parametrize(
    ("name", "her", "key", "hit"),
    [
        ("Ann", {"skills": {"thief": 3}, "strength": 20}, "attack:Sword", criticals_were_possible),
        ("Ann", {"skills": {"sorcerer": 1}}, BOLT, criticals_were_possible),
        ("Bob", ARMORED | {"agility": 7}, "attack:Claw", armour_was_rolled),
    ],
)
def test_play_bears_the_odds_out(name, her, key, hit):
    victim = "Bob" if name == "Ann" else "Ann"
    assert_play_agrees(duel(name, her, {"defence": 7}), key, hit, victim)
