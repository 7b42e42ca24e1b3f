"""The combat options that go with an attack."""

import pytest

from tests.support.refusals import refused
from tests.support.swordworld_story import SwordWorldStory, hero, monster

SWORD = {"name": "Sword", "kind": "sword", "strength": 10}
GREATSWORD = SWORD | {"hands": 2}
DAGGER = {"name": "Dagger", "kind": "dagger", "strength": 5}
CLUB = {"name": "Club", "kind": "club", "strength": 10}
BOW = {"name": "Bow", "kind": "bow", "strength": 5}


def anns_turn(*cast, **setup):
    fight = SwordWorldStory(*cast, **setup)
    fight.skip_to("Ann", "declare")
    return fight


def anns_totals(fight):
    return [check.score.total for check in fight.checks() if check.who == fight["Ann"].id]


@pytest.mark.parametrize(
    ("option", "dice", "damage"),
    [
        ("power-hit", [2, 2, 4, 4], 4 + 4),
        ("power-damage", [3, 3, 4, 4], 4 + 4 + 2),
        ("power-critical", [3, 3, 4, 5, 3, 4], 5 + 3 + 4),
    ],
)
def test_the_three_power_attacks(option, dice, damage):
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose(option)
    fight.choose("attack:Sword", dice=dice)
    assert fight["Gob"].hp == 30 - damage
    assert "sw.base.power-attack" in fight.fired


def test_the_preview_counts_a_power_attack():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("power-hit")
    assert fight.preview("attack:Sword").percent == pytest.approx(100 * 33 / 36)


@pytest.mark.parametrize("option", ["power-damage", "sweep"])
def test_the_opening_lasts_the_whole_round_and_no_longer(option):
    fight = SwordWorldStory(hero("Ann", weapons=[GREATSWORD]), monster("Gob", agility=18))
    fight.choose("attack:Claw")
    fight.choose(option)
    fight.choose("attack:Sword", dice=[5, 6, 1, 2])
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[5, 6])
    assert anns_totals(fight) == [11, 7, 15]


@pytest.mark.parametrize(
    ("option", "rule"), [("power-hit", "sw.base.power-attack"), ("sweep", "sw.base.sweep")]
)
@pytest.mark.parametrize(
    "details",
    [{"skills": {"thief": 2}, "weapons": [GREATSWORD]}, {"weapons": [BOW]}],
    ids=["a thief", "a bow"],
)
def test_some_options_are_for_fighters_at_close_quarters(option, rule, details):
    fight = anns_turn(hero("Ann", position=(0, 0), **details), monster("Gob", position=(5, 0)))
    assert fight.refusal(option).rule == rule


@pytest.mark.parametrize("key", ["power-damage", "full-defence", "cast:エネルギー・ボルト"])
def test_a_power_attack_goes_with_no_second_one_and_with_nothing_but_an_attack(key):
    fight = anns_turn(hero("Ann", skills={"fighter": 2, "sorcerer": 1}), monster("Gob"))
    fight.choose("power-hit")
    assert fight.refusal(key).rule == "sw.base.power-attack"


@pytest.mark.parametrize(
    ("option", "rule"),
    [
        ("sweep", "sw.base.sweep"),
        ("two-weapons", "sw.base.two-weapons"),
        ("pulled-blow", "sw.base.pulled-blow"),
    ],
)
def test_what_a_lone_one_handed_sword_cannot_do(option, rule):
    assert anns_turn(hero("Ann"), monster("Gob")).refusal(option).rule == rule


@pytest.mark.parametrize(("targets", "attack"), [("A", 4), ("AB", 2), ("ABC", 1)])
def test_a_sweep_rolls_for_each_target_and_worse_the_more_there_are(targets, attack):
    fight = anns_turn(hero("Ann", weapons=[GREATSWORD]), *map(monster, "ABC"))
    fight.choose("sweep")
    fight.choose("attack:Sword", targets=list(targets), dice=[4, 5, 4, 4] * len(targets))
    assert anns_totals(fight) == [9 + attack] * len(targets)
    assert {fight[name].hp for name in targets} == {30 - (5 + 4)}


def test_a_sweep_cannot_reach_a_fourth():
    fight = anns_turn(hero("Ann", weapons=[GREATSWORD]), *map(monster, "ABCD"))
    fight.choose("sweep")
    with refused("error-how-many", high=3):
        fight.choose("attack:Sword", targets=list("ABCD"))


def test_a_called_shot_is_four_harder_and_the_gm_says_what_it_does():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("called-shot")
    fight.choose("attack:Sword", part="eyes", dice=[5, 5, 4, 4])
    assert (anns_totals(fight), fight.decision.referee) == ([10], True)
    fight.choose("rule-on", condition="blind", extra_damage=3)
    assert (fight["Gob"].hp, set(fight["Gob"].effects)) == (30 - 8 - 3, {"blind"})
    assert "sw.base.called-shot" in fight.fired


def test_two_weapons_strike_at_minus_two_and_minus_four():
    fight = anns_turn(hero("Ann", weapons=[SWORD, DAGGER]), monster("Gob"), monster("Hob"))
    fight.choose("two-weapons")
    fight.choose("attack:Sword", target="Gob", second_target="Hob", dice=[5, 5, 4, 4] * 2)
    assert anns_totals(fight) == [12, 10]
    assert (fight["Gob"].hp, fight["Hob"].hp) == (30 - (4 + 4), 30 - (3 + 4))


def test_a_two_handed_weapon_leaves_no_hand_for_a_second():
    fight = anns_turn(hero("Ann", weapons=[GREATSWORD, DAGGER]), monster("Gob"))
    assert fight.refusal("two-weapons").rule == "sw.base.two-weapons"


def test_a_second_weapon_takes_the_shields_hand():
    fight = SwordWorldStory(hero("Ann", weapons=[SWORD, DAGGER], shield="small"), monster("Gob"))
    fight.choose("attack:Claw")
    fight.choose("two-weapons")
    fight.choose("attack:Sword", dice=[1, 2, 1, 2, 3, 3])
    assert anns_totals(fight)[-1] == 10


def test_a_pulled_blow_fells_without_a_roll_for_death():
    fight = anns_turn(hero("Ann", weapons=[CLUB]), hero("Bob", side="enemy", intelligence=6, hp=1))
    fight.choose("pulled-blow")
    fight.choose("attack:Club", dice=[4, 4, 1, 2, 4, 4, 1, 2])
    assert set(fight["Bob"].effects) == {"unconscious"}


def test_a_blow_once_pulled_cannot_be_struck_with_the_sword():
    fight = anns_turn(hero("Ann", weapons=[CLUB, SWORD]), monster("Gob"))
    fight.choose("pulled-blow")
    assert fight.refusal("attack:Sword").rule == "sw.base.pulled-blow"


def test_a_pulled_called_shot_still_spares_its_victim():
    fight = anns_turn(hero("Ann", weapons=[CLUB]), monster("Gob", hp=10))
    fight.choose("pulled-blow")
    fight.choose("called-shot")
    fight.choose("attack:Club", part="head", dice=[5, 5, 4, 4])
    fight.choose("rule-on", extra_damage=3)
    assert set(fight["Gob"].effects) == {"unconscious"}


def test_the_gm_puts_numbers_on_a_charge():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("stunt")
    fight.choose("attack:Sword", stunt="charge")
    assert fight.decision.referee
    fight.choose("rule-on", attack=1, damage=3, dice=[2, 3, 4, 4])
    assert fight["Gob"].hp == 30 - (4 + 4 + 3)
    assert "sw.base.stunts" in fight.fired
