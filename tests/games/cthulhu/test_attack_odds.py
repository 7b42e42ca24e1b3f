"""The odds shown on an attack, against the rules' arithmetic and against play."""

import pytest

from tests.support.odds_checks import assert_play_agrees, expected_attack, first_check
from tests.support.story import Story, foe, person

SPEAR = {"name": "Spear", "chance": 60, "damage": "1D8+1", "impales": True}
CLUB = {"name": "Club", "chance": 50, "damage": "1D6+DB"}
GUN = {"like": "トンプソン", "name": "Gun", "chance": 40, "damage": "1D10", "malfunction": 96}


def duel(her=None, him=None):
    return Story(person("Ann", **her or {}), foe("Bob", hp=900, **him or {}))


def percent_and_mean(story, key, **blanks):
    exact = expected_attack(story, key, **blanks)
    return pytest.approx((exact.percent, exact.mean))


def test_a_fifth_of_a_spears_hits_roll_their_dice_twice():
    assert percent_and_mean(duel({"weapons": [SPEAR]}), "attack:Spear") == (60, 0.48 * 5.5 + 0.12 * 11)


def test_what_cant_be_impaled_isnt_but_only_those_who_know_it_are_told():
    fight = duel({"weapons": [SPEAR]}, {"immune_to_impale": True})
    assert percent_and_mean(fight, "attack:Spear") == (60, 0.6 * 5.5)
    assert percent_and_mean(fight, "attack:Spear", known=False) == (60, 0.48 * 5.5 + 0.12 * 11)


def test_a_kick_within_martial_arts_rolls_twice():
    fight = duel({"skills": {"キック": 70, "マーシャルアーツ": 33}})
    assert percent_and_mean(fight, "attack:キック") == (70, 0.33 * 7 + 0.37 * 3.5)


def test_armour_comes_off_each_roll_and_never_heals():
    fight = duel({"weapons": [CLUB]}, {"armor": 4})
    assert percent_and_mean(fight, "attack:Club") == (50, 0.5 * (1 + 2) / 6)
    assert percent_and_mean(fight, "attack:Club", known=False) == (50, 0.5 * 3.5)


def test_a_negative_bonus_never_takes_damage_below_nothing():
    # 1D6-1D4 is 1 to 5 in 4, 4, 3, 2 and 1 ways out of 24.
    fight = duel({"weapons": [CLUB], "STR": 7, "SIZ": 7})
    assert percent_and_mean(fight, "attack:Club") == (50, 0.5 * (4 + 8 + 9 + 8 + 5) / 24)


def test_a_malfunction_spoils_a_shot_that_skill_would_make():
    assert expected_attack(duel({"weapons": [GUN | {"chance": 120}]}), "attack:Gun").percent == 95


def test_a_burst_hits_with_some_of_its_bullets_and_impales_with_one():
    # 40 + 5 for each of six bullets; 1D6 of them hit.
    exact = (70, 0.7 * 3.5 * 5.5 + 0.14 * 5.5)
    assert percent_and_mean(duel({"weapons": [GUN]}), "burst:Gun", bullets=6) == exact


def test_a_hold_has_a_chance_and_no_damage():
    exact = expected_attack(duel({"skills": {"組み付き": 45}}), "attack:組み付き")
    assert (exact.percent, exact.mean) == (45, None)


def test_a_resisted_spell_goes_by_the_resistance_table():
    fight = duel({"spells": ["骨鳴らし", "凍える灯"], "POW": 14}, {"armor": 2})
    assert percent_and_mean(fight, "cast:骨鳴らし") == (70, 0.7 * 7)
    assert expected_attack(fight, "cast:凍える灯").mean == pytest.approx((1 + 2 + 3 + 4 + 5 + 6) / 8)


@pytest.mark.parametrize(
    ("her", "key", "blanks"),
    [
        ({"weapons": [SPEAR]}, "attack:Spear", {}),
        ({"skills": {"キック": 70, "マーシャルアーツ": 33}, "STR": 18}, "attack:キック", {}),
        ({"weapons": [GUN]}, "burst:Gun", {"bullets": 6}),
        ({"spells": ["骨鳴らし"], "POW": 14}, "cast:骨鳴らし", {}),
    ],
)
def test_play_bears_the_odds_out(her, key, blanks):
    def hit(events):
        return first_check(events).grade not in ("failure", "fumble")

    assert_play_agrees(duel(her, {"armor": 2}), key, hit, **blanks)
