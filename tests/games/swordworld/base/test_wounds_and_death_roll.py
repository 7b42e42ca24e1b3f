"""Falling unconscious, the roll for life or death, and coming round."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster


def felled(death_roll, hp=3, ann=None, **setup):
    """Ann takes 6 from a claw."""
    fight = SwordWorldStory(hero("Ann", hp=hp, **ann or {}), hero("Bea"), monster("Gob"), **setup)
    fight.choose("attack:Claw", target="Ann")
    fight.choose("pass")
    fight.choose("pass", dice=[1, 2, 1, 2, *death_roll])
    return fight


def test_one_point_left_is_enough_to_fight_on():
    assert felled([], hp=7)["Ann"].standing


@pytest.mark.parametrize(("hp", "dice", "dead"), [(6, [1, 2], False), (3, [3, 3], False), (3, [2, 3], True)])
def test_life_resistance_must_reach_seven_plus_the_points_below_zero(hp, dice, dead):
    fight = felled(dice, hp)
    assert (fight["Ann"].hp, fight["Ann"].standing) == (hp - 6, False)
    assert ("dead" in fight["Ann"].effects) == dead
    assert "sw.base.life-and-death" in fight.fired


def test_a_double_one_kills_the_hardiest():
    assert "dead" in felled([1, 1], ann={"life": 60})["Ann"].effects


def test_a_double_six_puts_her_back_on_her_feet():
    ann = felled([6, 6])["Ann"]
    assert (ann.hp, ann.standing) == (1, True)


def test_a_table_may_drop_the_seven():
    fight = felled([1, 2], parameters={"sw.base.life-and-death": {"target": 0}})
    assert set(fight["Ann"].effects) == {"unconscious"}


def test_further_damage_means_another_and_harder_roll():
    fight = felled([3, 3])
    fight.gm("damage", who="Ann", amount="1", harm="raw", dice=[3, 3])
    assert "dead" in fight["Ann"].effects


def test_the_unconscious_are_not_asked_to_declare():
    fight = felled([3, 3])
    fight.choose("pass")
    assert fight.asked == ("Bea", "declare")


@pytest.mark.parametrize("wakes", [False, True])
def test_whether_healing_wakes_her_is_the_tables_choice(wakes):
    fight = felled([3, 3], parameters={"sw.base.wounds": {"healing_wakes": wakes}})
    fight.gm("heal", who="Ann", amount="5")
    assert (fight["Ann"].hp, fight["Ann"].standing) == (2, wakes)


def test_the_dead_are_past_healing():
    fight = felled([2, 3])
    fight.gm("heal", who="Ann", amount="10")
    assert fight["Ann"].hp == -3


def test_a_monster_dies_without_a_roll():
    fight = SwordWorldStory(hero("Ann"), monster("Gob", hp=8))
    fight.choose("pass")
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])
    assert "dead" in fight["Gob"].effects


def test_spending_the_last_mp_knocks_the_caster_out_with_no_roll_for_death():
    fight = SwordWorldStory(hero("Ann", skills={"sorcerer": 1}, mp=5), monster("Gob"))
    fight.choose("pass")
    fight.choose("cast:エネルギー・ボルト", dice=[3, 4, 4, 4])
    assert (fight["Gob"].hp, fight["Ann"].hp, fight["Ann"].standing) == (25, 12, False)
    assert "dead" not in fight["Ann"].effects
