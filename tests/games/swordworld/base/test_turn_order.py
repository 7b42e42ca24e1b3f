"""The order of declaring and acting, delays and surprise."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster

MISS = [1, 2]


def rollers(fight):
    names = [fight.fight[check.who].name for check in fight.checks()]
    return [name for name in names if name not in ("Gob", "Hob")]


@pytest.mark.parametrize(
    ("dullest_first", "order"), [(True, ["Gob", "Bea", "Ann"]), (False, ["Ann", "Bea", "Gob"])]
)
def test_declarations_go_by_intelligence(dullest_first, order):
    cast = hero("Ann", intelligence=18), hero("Bea"), monster("Gob")
    fight = SwordWorldStory(*cast, parameters={"sw.base.round": {"dullest_first": dullest_first}})
    for name in order:
        assert fight.asked == (name, "declare")
        fight.choose("pass")
    assert fight.round == 2


def test_the_most_agile_acts_first_and_everyone_once():
    fight = SwordWorldStory(hero("Ann"), hero("Bea", agility=17), monster("Gob"))
    fight.choose("pass")
    fight.choose("attack:Sword")
    fight.choose("attack:Sword", dice=MISS * 2)
    assert (rollers(fight), fight.round) == (["Bea", "Ann"], 2)


def test_one_who_falls_first_loses_the_declared_attack():
    fight = SwordWorldStory(hero("Ann"), monster("Gob", hp=5))
    fight.choose("attack:Claw")
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])
    assert (fight["Ann"].hp, fight.outcome.winner) == (12, "party")


def test_a_blow_at_a_foe_who_has_already_fallen_is_wasted():
    fight = SwordWorldStory(hero("Ann"), hero("Bea", agility=17), monster("Gob", hp=5), monster("Hob"))
    fight.skip_to("Ann", "declare")
    fight.choose("attack:Sword", target="Gob")
    fight.choose("attack:Sword", target="Gob", dice=[3, 4, 4, 4])
    assert (rollers(fight), fight["Hob"].hp) == (["Bea"], 30)


@pytest.mark.parametrize(
    ("off", "claw", "hp"), [([], [1, 2, 1, 2], 6), (["sw.base.simultaneous"], [], 12)], ids=["on", "off"]
)
def test_an_equally_agile_foe_strikes_as_it_falls(off, claw, hp):
    fight = SwordWorldStory(hero("Ann"), monster("Gob", hp=5, agility=12), off=off)
    fight.choose("attack:Claw")
    fight.choose("attack:Sword", dice=[3, 4, 4, 4, *claw])
    assert (fight["Ann"].hp, fight.outcome.winner) == (hp, "party")


def test_blows_struck_at_once_are_each_put_down_to_whoever_struck():
    fight = SwordWorldStory(hero("Ann"), monster("Gob", hp=5, agility=12))
    fight.choose("attack:Claw")
    fight.choose("attack:Sword", dice=[3, 4, 4, 4, 1, 2, 1, 2])
    ann, gob = fight["Ann"].id, fight["Gob"].id
    assert set(fight.fight.damage) == {(ann, gob), (gob, ann)}


def test_those_who_delay_come_last_and_the_more_agile_of_them_first():
    cast = hero("Ann", agility=18), hero("Bea", agility=20), hero("Cat", agility=1), monster("Gob")
    fight = SwordWorldStory(*cast)
    fight.choose("pass")
    for _ in ("Ann", "Bea"):
        fight.choose("delay")
        fight.choose("attack:Sword")
    fight.choose("attack:Sword", dice=MISS * 3)
    assert rollers(fight) == ["Cat", "Bea", "Ann"]
    assert "sw.base.delay" in fight.fired


def test_starting_over_drops_what_was_added_to_a_declaration():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.choose("pass")
    fight.choose("power-damage")
    fight.choose("start-over")
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])
    assert fight["Gob"].hp == 22


def test_the_surprised_lose_the_first_round_and_evade_badly_in_it():
    fight = SwordWorldStory(hero("Ann", surprised=True), monster("Gob"))
    fight.choose("attack:Claw", dice=[4, 5, 1, 2])
    assert (fight.round, fight["Ann"].hp) == (2, 6)
    assert "sw.base.surprise" in fight.fired

    fight.choose("attack:Claw")
    assert "attack:Sword" in fight.offered()
    fight.choose("pass", dice=[3, 3])
    assert fight["Ann"].hp == 6


def test_the_refusal_of_a_surprised_attacker_names_surprise():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.choose("pass")
    fight["Ann"].surprised = True
    fight.decision.reconsider()
    assert fight.refusal("attack:Sword").rule == "sw.base.surprise"
