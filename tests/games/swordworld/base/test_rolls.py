"""Success rolls, monsters' fixed values, and rating rolls in a fight."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster


def anns_turn(*cast, **setup):
    fight = SwordWorldStory(*cast, **setup)
    fight.skip_to("Ann", "declare")
    return fight


def rival(**details):
    return hero("Bob", side="enemy", intelligence=6, life=30, **details)


def test_reaching_a_monsters_evasion_hits_and_one_short_misses():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("attack:Sword", dice=[2, 3])
    assert fight["Gob"].hp == 30
    fight.choose("pass")
    fight.choose("attack:Sword", dice=[3, 3, 4, 4])
    assert fight["Gob"].hp == 30 - (4 + 4)


def test_a_double_one_fails_the_easiest_roll_and_teaches_something():
    fight = anns_turn(hero("Ann"), monster("Gob", evasion=1))
    fight.choose("attack:Sword", dice=[1, 1])
    assert (fight["Gob"].hp, fight["Ann"].experience) == (30, 10)
    assert "sw.base.checks" in fight.fired


def test_a_double_six_passes_the_hardest_roll():
    fight = anns_turn(hero("Ann"), monster("Gob", evasion=40))
    fight.choose("attack:Sword", dice=[6, 6, 4, 4])
    assert fight["Gob"].hp == 22


def test_without_the_skill_neither_level_nor_bonus_is_added():
    fight = anns_turn(hero("Ann", skills={"sage": 3}, dexterity=24, strength=24), monster("Gob"))
    fight.choose("attack:Sword", dice=[5, 5, 4, 4])
    assert (fight.checks()[0].score.total, fight["Gob"].hp) == (10, 26)


@pytest.mark.parametrize(("evasion", "ways"), [(10, 26), (14, 6), (1, 35), (40, 1)])
def test_the_odds_against_a_monster(evasion, ways):
    fight = anns_turn(hero("Ann"), monster("Gob", evasion=evasion))
    assert fight.preview("attack:Sword").percent == pytest.approx(100 * ways / 36)


def test_the_odds_between_equals():
    # Of 1296 pairs of rolls 146 are ties, and the attacker has half of the rest.
    fight = anns_turn(hero("Ann"), rival())
    assert fight.preview("attack:Sword").percent == pytest.approx(100 * 575 / 1296)


@pytest.mark.parametrize("dice", [[3, 4, 3, 4], [6, 6, 6, 6]], ids=["a tie", "two double sixes"])
def test_when_both_roll_the_evader_has_the_edge(dice):
    fight = anns_turn(hero("Ann"), rival())
    fight.choose("attack:Sword", dice=dice)
    assert fight["Bob"].hp == 30


def test_an_evaders_double_one_lets_a_feeble_attack_through():
    fight = anns_turn(hero("Ann"), rival(skills={"fighter": 5}, agility=24))
    fight.choose("attack:Sword", dice=[1, 2, 1, 1, 4, 4, 1, 2])
    assert fight["Bob"].hp == 30 - (4 + 4 - 0 - 5)


def test_only_the_player_rolls_against_a_claw_and_a_tie_evades_it():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[3, 3])
    assert fight["Ann"].hp == 12


def test_a_claw_does_its_fixed_damage_less_armour_and_level():
    fight = SwordWorldStory(hero("Ann", armor={"kind": "hard-leather", "strength": 10}), monster("Gob"))
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[2, 3, 3, 4])
    assert fight["Ann"].hp == 12 - (8 - 3 - 2)


def test_a_table_may_have_monsters_roll_with_seven_less():
    fight = anns_turn(hero("Ann"), monster("Gob"), parameters={"sw.base.monsters": {"roll_dice": True}})
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])
    assert [check.score.total for check in fight.checks()] == [11, 11]
    assert fight["Gob"].hp == 30


def test_criticals_chain_and_the_bonus_counts_once():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("attack:Sword", dice=[3, 4, 5, 5, 6, 6, 4, 5])
    assert fight["Gob"].hp == 30 - (5 + 7 + 5 + 4)


def test_a_double_one_after_a_critical_only_ends_the_chain():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("attack:Sword", dice=[3, 4, 5, 5, 1, 1])
    assert fight["Gob"].hp == 30 - (5 + 4)


def test_a_first_double_one_loses_the_bonus_too():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("attack:Sword", dice=[3, 4, 1, 1])
    assert fight["Gob"].hp == 30


@pytest.mark.parametrize(
    ("power", "rulings", "value"),
    [(60, {}, 15), (60, {"stops_at_50": False}, 18), (31, {}, 11), (31, {"complete_edition": True}, 10)],
)
def test_which_table_a_twelve_is_read_on(power, rulings, value):
    ann = hero("Ann", skills={}, strength=60, weapons=[{"name": "Sword", "kind": "sword", "strength": power}])
    fight = anns_turn(ann, monster("Gob"), parameters={"sw.base.rating": rulings})
    fight.choose("attack:Sword", dice=[5, 5, 6, 6, 1, 1])
    assert fight["Gob"].hp == 30 - value
