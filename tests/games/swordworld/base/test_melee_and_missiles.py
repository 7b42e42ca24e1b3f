"""Attacks at hand and at a distance, and what hinders them."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster

BOW = {"name": "Bow", "kind": "bow", "strength": 5}
DAGGER = {"name": "Dagger", "kind": "dagger", "strength": 5}


def anns_turn(*cast, **setup):
    fight = SwordWorldStory(*cast, **setup)
    fight.skip_to("Ann", "declare")
    return fight


def archer(**details):
    return hero("Ann", **{"skills": {"ranger": 2}, "weapons": [BOW], **details})


@pytest.mark.parametrize(("defence", "hp"), [(5, 27), (20, 30)])
def test_a_monsters_defence_is_all_that_comes_off_and_never_heals_it(defence, hp):
    fight = anns_turn(hero("Ann"), monster("Gob", defence=defence))
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])
    assert fight["Gob"].hp == hp
    assert "sw.base.attack" in fight.fired


def test_a_character_takes_the_rating_and_bonus_less_armour_and_level():
    bob = hero("Bob", side="enemy", intelligence=6, armor={"kind": "soft-leather", "strength": 7})
    fight = anns_turn(hero("Ann"), bob)
    fight.choose("attack:Sword", dice=[4, 4, 3, 4, 4, 5, 3, 4])
    assert fight["Bob"].hp == 12 - (5 + 4 - 3 - 2)


def test_every_attack_of_a_round_is_evaded_at_full_strength():
    claws = [{"name": "Claw", "attack": 10, "damage": 8, "times": 3}]
    fight = SwordWorldStory(hero("Ann"), monster("Gob", weapons=claws))
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[3, 3] * 3)
    assert fight["Ann"].hp == 12


def test_a_magic_weapon_adds_to_the_attack_and_the_damage():
    sword = {"name": "Sword", "kind": "sword", "strength": 10, "magic": 2}
    fight = anns_turn(hero("Ann", weapons=[sword]), monster("Gob"))
    fight.choose("attack:Sword", dice=[2, 2, 4, 4])
    assert fight["Gob"].hp == 30 - (4 + 4 + 2)


def test_a_thief_scores_a_critical_on_nine():
    fight = anns_turn(hero("Ann", skills={"thief": 2}, weapons=[DAGGER]), monster("Gob"))
    fight.choose("attack:Dagger", dice=[3, 3, 4, 5, 3, 4])
    assert fight["Gob"].hp == 30 - (4 + 2 + 4)


@pytest.mark.parametrize(("needs_an_edge", "formula"), [(False, "K5+4@11"), (True, "K5+4@12")])
def test_a_table_may_deny_the_thiefs_critical_to_a_club(needs_an_edge, formula):
    ann = hero("Ann", skills={"thief": 2}, weapons=[{"name": "Club", "kind": "club", "strength": 5}])
    rulings = {"sw.base.attack": {"thief_needs_an_edge": needs_an_edge}}
    assert anns_turn(ann, monster("Gob"), parameters=rulings).preview("attack:Club").formula == formula


def test_a_thief_in_mail_fights_as_one_without_the_skill():
    ann = hero(
        "Ann", skills={"thief": 2}, strength=24, weapons=[DAGGER], armor={"kind": "chain", "strength": 10}
    )
    assert anns_turn(ann, monster("Gob")).preview("attack:Dagger").formula == "K5@10"


def test_a_ranger_is_skilled_with_a_bow_and_not_with_a_dagger():
    fight = anns_turn(archer(weapons=[BOW, DAGGER], position=(0, 0)), monster("Gob", position=(10, 0)))
    assert fight.preview("attack:Dagger").percent == pytest.approx(100 * 6 / 36)
    fight.choose("attack:Bow", dice=[3, 3, 4, 4])
    assert (fight["Gob"].hp, fight.round) == (30 - (4 + 4), 2)


@pytest.mark.parametrize(("here", "there"), [(None, None), ((0, 0), (1, 0))], ids=["rows", "positions"])
def test_nobody_shoots_while_engaged(here, there):
    fight = anns_turn(archer(position=here), monster("Gob", position=there))
    assert fight.refusal("attack:Bow").rule == "sw.base.missiles"
    assert fight.refusal("aim:Bow").rule == "sw.base.missiles"


def test_shooting_past_a_friend_costs_four():
    fight = anns_turn(hero("Bea"), archer(), monster("Gob"))
    fight.choose("attack:Bow", dice=[4, 5])
    assert (fight.checks()[0].score.total, fight["Gob"].hp) == (9, 30)


def test_a_table_may_take_the_bonus_damage_from_the_bow():
    ann = archer(strength=24, weapons=[BOW | {"strength": 10}], position=(0, 0))
    rulings = {"sw.base.missiles": {"bow_sets_the_bonus": True}}
    fight = anns_turn(ann, monster("Gob", position=(10, 0)), parameters=rulings)
    assert fight.preview("attack:Bow").formula == "K15+3@10"


@pytest.mark.parametrize(("condition", "penalty"), [("prone", 2), ("blind", 4)])
def test_a_hindrance_spoils_both_attack_and_evasion(condition, penalty):
    fight = SwordWorldStory(hero("Ann"), monster("Gob", evasion=20))
    fight.gm("condition", who="Ann", condition=condition)
    fight.choose("attack:Claw")
    fight.choose("attack:Sword", dice=[3, 4, 5, 6])
    assert [check.score.total for check in fight.checks() if check.who == fight["Ann"].id] == [
        11 - penalty,
        15 - penalty,
    ]
    assert "sw.base.hindrances" in fight.fired


def test_getting_up_takes_the_round():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.gm("condition", who="Ann", condition="prone")
    fight.choose("stand")
    assert ("prone" in fight["Ann"].effects, fight.round) == (False, 2)


def test_a_sleeper_is_hit_without_a_roll_and_wakes():
    fight = anns_turn(hero("Ann"), monster("Gob"), monster("Hob"))
    fight.gm("condition", who="Gob", condition="asleep")
    fight.choose("attack:Sword", target="Gob", dice=[4, 4])
    assert (fight["Gob"].hp, fight["Gob"].standing) == (22, True)


def test_someone_unconscious_is_hit_without_a_roll():
    fight = anns_turn(hero("Ann"), monster("Gob"), monster("Hob"))
    fight.gm("condition", who="Gob", condition="unconscious")
    fight.choose("attack:Sword", target="Gob", overrule=True, dice=[4, 4])
    assert fight["Gob"].hp == 22


def test_a_missile_flies_once_a_round():
    sling = {"name": "Sling", "attack": 10, "damage": 8, "range": 30, "times": 2}
    fight = SwordWorldStory(hero("Ann", position=(0, 0)), monster("Gob", weapons=[sling], position=(10, 0)))
    fight.choose("attack:Sling")
    fight.choose("pass", dice=[3, 3])
    assert [check.who for check in fight.checks()].count(fight["Ann"].id) == 1
    _, warnings = fight.fight.game.build_combatant({"like": "ゴブリン", "weapons": [sling]})
    assert [warning.key for warning in warnings] == ["sw-warning-missile-once"]
