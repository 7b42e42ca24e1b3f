"""The spells that last."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster

ENCHANT, FIRE = "cast:エンチャント・ウェポン", "cast:ファイア・ウェポン"
HASTE, SLOW = "cast:ヘイスト", "cast:スロウ"


def enchanter(level=5, foe=None):
    fight = SwordWorldStory(hero("Ann", skills={"fighter": 2, "sorcerer": level}), foe or monster("Gob"))
    fight.skip_to("Ann", "declare")
    return fight


def cast(fight, key, dice=(3, 4)):
    fight.skip_to("Ann", "declare")
    fight.choose(key, dice=dice)


def sword(fight, round=None):
    fight.skip_to("Ann", "declare", round)
    return fight.preview("attack:Sword").formula


@pytest.mark.parametrize(
    ("rule", "key", "level", "cost"),
    [
        ("sw.base.enchant-weapon", ENCHANT, 1, 3),
        ("sw.base.protection", "cast:プロテクション", 1, 3),
        ("sw.base.counter-magic", "cast:カウンター・マジック", 1, 3),
        ("sw.base.fire-weapon", FIRE, 2, 3),
        ("sw.base.quickness", "cast:クイックネス", 3, 3),
        ("sw.base.slow", SLOW, 5, 3),
        ("sw.base.haste", HASTE, 5, 4),
    ],
)
def test_each_ones_level_and_cost(rule, key, level, cost):
    assert key not in enchanter(level - 1).offered()
    fight = enchanter(level)
    cast(fight, key)
    assert fight["Ann"].mp == 12 - cost
    assert rule in fight.fired


@pytest.mark.parametrize(("key", "value"), [(ENCHANT, 5), (FIRE, 6)])
def test_an_enchanted_sword_rolls_on_a_higher_key(key, value):
    fight = enchanter()
    cast(fight, key)
    cast(fight, "attack:Sword", dice=[3, 4, 4, 4])
    assert fight["Gob"].hp == 30 - (value + 4)


def test_an_enchantment_is_on_the_weapon_in_hand_and_a_second_casting_on_the_next():
    weapons = [{"name": name, "kind": "sword", "strength": 10} for name in ("Sword", "Spare")]
    fight = SwordWorldStory(
        hero("Ann", skills={"fighter": 2, "sorcerer": 5}, weapons=weapons), monster("Gob")
    )
    cast(fight, FIRE)
    assert (sword(fight), fight.preview("attack:Spare").formula) == ("K20+4@10", "K10+4@10")
    cast(fight, "attack:Spare", dice=[1, 2])
    cast(fight, FIRE)
    assert (sword(fight), fight.preview("attack:Spare").formula) == ("K20+4@10", "K20+4@10")


def test_an_enchantment_lasts_eighteen_rounds():
    fight = enchanter()
    cast(fight, ENCHANT)
    assert (sword(fight, 18), sword(fight, 19)) == ("K15+4@10", "K10+4@10")


def test_twice_as_long_costs_double():
    fight = enchanter(1)
    fight.choose("expand-duration", times=2)
    cast(fight, ENCHANT)
    assert (fight["Ann"].mp, sword(fight, 36), sword(fight, 37)) == (6, "K15+4@10", "K10+4@10")


def test_the_same_spell_twice_is_no_stronger():
    fight = enchanter()
    cast(fight, ENCHANT)
    cast(fight, ENCHANT)
    assert sword(fight) == "K15+4@10"


@pytest.mark.parametrize(("dice", "formula"), [([4, 4], "K20+4@10"), ([3, 3], "K15+4@10")])
def test_of_two_spells_on_one_sword_the_better_cast_stays(dice, formula):
    fight = enchanter()
    cast(fight, ENCHANT)
    cast(fight, FIRE, dice)
    assert sword(fight) == formula


def test_protection_takes_one_off_a_blow():
    fight = enchanter(1)
    cast(fight, "cast:プロテクション")
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[1, 2, 1, 2])
    assert fight["Ann"].hp == 12 - (8 - 0 - 2 - 1)


def test_counter_magic_adds_two_to_mental_resistance():
    fight = enchanter(1, monster("Gob", skills={"sorcerer": 1}, magic_power=3, mp=10))
    cast(fight, "cast:カウンター・マジック")
    fight.choose("cast:スリープ・クラウド")
    fight.choose("pass", dice=[2, 2])
    assert (fight.checks()[-1].score.total, fight["Ann"].standing) == (10, True)


@pytest.mark.parametrize(("key", "foes_agility", "evasion"), [("cast:クイックネス", 17, 5), (HASTE, 23, 6)])
def test_more_agility_means_acting_sooner_and_evading_better(key, foes_agility, evasion):
    fight = enchanter(foe=monster("Gob", agility=foes_agility))
    cast(fight, key)
    fight.choose("attack:Claw")
    fight.choose("attack:Sword", dice=[1, 2, 5, 6])
    assert (fight["Ann"].hp, fight.checks()[-1].score.total) == (12, 11 + evasion)


def test_a_slowed_foe_acts_later():
    fight = enchanter(foe=monster("Gob", agility=22, hp=5))
    cast(fight, SLOW)
    fight.choose("attack:Claw")
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])
    assert (fight["Ann"].hp, fight.outcome.winner) == (12, "party")


def test_a_slowed_character_evades_worse():
    fight = enchanter(foe=hero("Bob", side="enemy", intelligence=6, agility=24))
    cast(fight, SLOW, dice=[3, 4, 1, 2])
    cast(fight, "attack:Sword", dice=[1, 2, 3, 4])
    assert fight.checks()[-1].score.total == 7 + 2 + 2


def test_a_resisted_slow_does_nothing():
    fight = enchanter(foe=monster("Gob", mind_resistance=15))
    cast(fight, SLOW)
    assert not fight["Gob"].effects


def test_slow_and_haste_undo_each_other():
    fight = enchanter(foe=monster("Gob", skills={"sorcerer": 5}, magic_power=7, mp=20))
    cast(fight, HASTE)
    fight.choose(SLOW)
    fight.choose("pass", dice=[1, 2])
    assert not fight["Ann"].effects


def test_a_poor_second_casting_does_not_weaken_the_first():
    fight = enchanter()
    cast(fight, ENCHANT, [5, 6])
    cast(fight, ENCHANT, [1, 2])
    cast(fight, FIRE, [3, 4])
    assert sword(fight) == "K15+4@10"
