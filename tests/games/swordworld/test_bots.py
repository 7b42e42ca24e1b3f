"""What the bots choose."""

import pytest

from gunbai.engine.decisions.bots import suggestion
from tests.support.swordworld_story import SwordWorldStory, hero, monster

SWORD = {"name": "Sword", "kind": "sword", "strength": 10}
DAGGER = {"name": "Dagger", "kind": "dagger", "strength": 1}
CURE = "cast:キュアー・ウーンズ"


def anns_turn(*cast):
    fight = SwordWorldStory(*cast, rules="house")
    fight.skip_to("Ann", "declare")
    return fight


def suggested(fight):
    """Once everyone has been identified."""
    for one in fight.fight.present:
        one.revealed = True
    return suggestion(fight.decision).option


def test_a_power_attack_is_used_when_nobody_strikes_back():
    fight = anns_turn(hero("Ann"), monster("Gob", evasion=14))
    assert suggested(fight) == "power-hit"
    fight.choose("power-hit")
    assert suggested(fight) == "attack:Sword"


def test_no_option_is_used_under_a_heavy_attack():
    ogre = monster("Ogre", evasion=14, weapons=[{"name": "Club", "attack": 11, "damage": 20}])
    fight = SwordWorldStory(hero("Ann"), ogre, rules="house")
    fight.choose("attack:Club")
    assert suggested(fight) == "attack:Sword"


def test_a_crowd_of_easy_targets_is_swept():
    fight = anns_turn(
        hero("Ann", weapons=[SWORD | {"hands": 2}]), *(monster(name, evasion=6) for name in "ABC")
    )
    assert suggested(fight) == "sweep"


@pytest.mark.parametrize(
    ("agility", "bea", "decoys"),
    [(18, "attack:Sword", True), (6, "attack:Sword", False), (18, "full-defence", False)],
    ids=["before an ally's blow", "too late for it", "with no blow to help"],
)
def test_one_who_cannot_hurt_the_foe_plays_the_decoy(agility, bea, decoys):
    ann = hero("Ann", skills={"fighter": 1}, agility=agility, strength=6, weapons=[DAGGER])
    champion = hero("Bea", skills={"fighter": 6}, intelligence=8, strength=24)
    fight = SwordWorldStory(ann, champion, monster("Gob", evasion=15, defence=8), rules="house")
    fight.choose("pass")
    fight.choose(bea)
    assert (suggested(fight) == "decoy") == decoys


def test_the_stronger_of_two_does_not_play_the_decoy():
    ann = hero("Ann", skills={"fighter": 6}, agility=18)
    fight = SwordWorldStory(ann, hero("Bea", intelligence=8), monster("Gob"), rules="house")
    fight.choose("pass")
    fight.choose("attack:Sword")
    assert "decoy" in fight.offered()
    assert suggested(fight) != "decoy"


def test_a_known_miss_is_rolled_again():
    fight = anns_turn(hero("Ann", until_sleep=["Sure Hands"]), monster("Gob"))
    fight.choose("attack:Sword", dice=[1, 2])
    assert suggested(fight) == "retry:シュアー・ハンズ"


@pytest.mark.parametrize(("dice", "choice"), [([1, 2], "retry:シュアー・ハンズ"), ([5, 5], "pass")])
def test_with_the_result_undisclosed_only_a_low_roll_is_tried_again(dice, choice):
    fight = anns_turn(hero("Ann", until_sleep=["Sure Hands"]), monster("Gob"))
    fight.gm("check", people=["Ann"], skill="fighter", ability="dexterity", disclosed="no", dice=dice)
    assert (fight.asked, suggested(fight)) == (("Ann", "retry"), choice)


def test_a_priest_heals_the_friend_who_is_badly_hurt():
    priest = hero("Ann", skills={"fighter": 2, "priest": 2})
    fight = anns_turn(priest, hero("Bea", hp=11), hero("Cat", hp=3), monster("Gob"))
    answer = suggestion(fight.decision)
    assert (answer.option, answer.args) == (CURE, {"targets": [fight["Cat"].id]})


@pytest.mark.parametrize(("hp", "mp"), [(11, 12), (3, 3)], ids=["a scratch", "the last of her mp"])
def test_a_priest_does_not_heal_when_it_does_not_pay(hp, mp):
    priest = hero("Ann", skills={"fighter": 2, "priest": 2}, mp=mp)
    fight = anns_turn(priest, hero("Bea", hp=hp), monster("Gob"))
    assert CURE in fight.offered()
    assert suggested(fight) != CURE


def test_all_out_takes_the_first_weapon_to_the_first_enemy_standing():
    ann = hero("Ann", weapons=[DAGGER, SWORD], tactics="all-out")
    fight = anns_turn(ann, monster("Sleeper"), monster("Gob"), monster("Weakling", hp=1))
    fight.gm("condition", who="Sleeper", condition="asleep")
    answer = suggestion(fight.decision)
    assert answer.option == "attack:Dagger"
    fight.choose(answer.option, dice=[3, 4, 3, 4], **answer.args)
    assert [fight[name].hp for name in ("Sleeper", "Gob", "Weakling")] == [30, 30 - (2 + 4), 1]
