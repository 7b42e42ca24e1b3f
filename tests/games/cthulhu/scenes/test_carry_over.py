"""What goes from one fight to the next. Each change of scene in these stories goes through a save."""

import pytest

from tests.support.cthulhu_scene import Scene
from tests.support.story import foe, person

TABLE = """
[[rule]]
name = "汚染"
when = "round-start"
per_fight = 1
gain = { "汚染度" = 1 }
"""


def on_to_the_next_fight(scene, *foes, dice=()):
    scene.end_fight()
    scene.next_fight(*foes or [foe("Bob")], dice=dice)


def fighting(*members, **rules):
    scene = Scene(*members, off=["coc.base.named-parry"], **rules)
    scene.next_fight(foe("Bob"))
    return scene


def test_indefinite_insanity_and_what_is_left_of_a_bout_last():
    scene = fighting(person("Ann"), person("Bea", DEX=15))
    scene.gm("san", people=["Ann"], loss="10/10", dice=[99, 50, 5, 7])
    scene.choose("short-bout", dice=[4])
    scene.skip_to("Bea", round=2)
    on_to_the_next_fight(scene)
    effects = scene["Ann"].effects
    assert (scene["Ann"].san, effects["indefinite"].amount, effects["insane"].duration.left) == (40, 5, 7)


def test_a_table_s_counter_lasts_and_its_once_a_fight_begins_anew():
    scene = fighting(person("Ann"), rule_file=TABLE)
    scene.skip_to("Ann", round=2)
    on_to_the_next_fight(scene)
    assert scene["Ann"].effects["counter:汚染度"].amount == 2


def test_the_stabilised_stay_stable():
    scene = fighting(person("Ann"), person("Bea", DEX=15), on=["coc.know-first-aid"])
    scene.gm("damage", who="Ann", damage="13")
    scene.choose("stabilise", target="Ann", dice=[50])
    on_to_the_next_fight(scene)
    scene.skip_to("Bea", round=4)
    assert (scene["Ann"].hp, set(scene["Ann"].effects)) == (-1, {"dying", "stable"})


def test_the_dying_have_only_the_time_that_was_left():
    scene = fighting(person("Ann"), person("Bea", DEX=15))
    scene.gm("damage", who="Ann", damage="13")
    scene.skip_to("Bea", round=2)
    on_to_the_next_fight(scene)
    scene.skip_to("Bea", round=2)
    assert list(scene["Ann"].effects) == ["dead"]


@pytest.mark.parametrize("hp", [12, 0])
def test_the_dead_stay_dead(hp):
    scene = fighting(person("Ann", hp=hp), person("Bea", DEX=11))
    scene.gm("condition", who="Ann", condition="dead")
    on_to_the_next_fight(scene)
    assert (list(scene["Ann"].effects), scene.asked) == (["dead"], ("Bea", "turn"))


@pytest.mark.parametrize(("minutes", "insane"), [(59, True), (60, False)])
def test_twelve_of_sixty_sanity_lost_over_two_fights_in_one_hour(minutes, insane):
    scene, horror = Scene(person("Ann", POW=12)), foe("It", sanity_loss="6/6")
    scene.next_fight(horror, dice=[99, 99])
    scene.end_fight()
    scene.pass_time(minutes, "minutes")
    scene.next_fight(horror, dice=[99, 99, 3, 1] if insane else [99, 99])
    assert (scene["Ann"].san, "indefinite" in scene["Ann"].effects) == (48, insane)


def test_a_wound_that_was_treated_is_not_treated_again_and_one_that_was_not_still_can_be():
    scene = fighting(person("Ann"))
    scene.gm("damage", who="Ann", damage="4")
    scene.gm("damage", who="Ann", damage="2")
    scene.choose("treat:応急手当", target="Ann", dice=[30, 1])
    on_to_the_next_fight(scene)
    assert (scene["Ann"].hp, scene["Ann"].wounds) == (7, [2])


def test_ammunition_a_jam_and_experience_last_but_aim_does_not():
    scene = fighting(person("Ann", weapons=[{"name": "38口径リボルバー", "aimed": True}, "トンプソン"]))
    scene.choose("first-shot:38口径リボルバー", dice=[90])
    scene.gm("set", who="Ann", path="トンプソン.jammed", value="3")
    scene.gm("check", people=["Ann"], skill="目星", dice=[20])
    on_to_the_next_fight(scene)
    ann = scene["Ann"]
    assert (ann.weapons[0].ammo, ann.weapons[1].problem, ann.experience) == (5, "jammed", ("目星",))
    assert (ann.effects, scene.asked) == ({}, ("Ann", "turn"))


def test_holds_falls_chants_and_surprise_end_and_weapons_are_picked_up():
    ann = person("Ann", weapons=["日本刀"], surprised="behind")
    scene = Scene(ann, person("Bea", DEX=15, spells=["深淵の息"]), person("Cy", DEX=8))
    scene.next_fight(foe("Bob", skills={"回避": 0}))
    scene.skip_to("Bea")
    scene.choose("cast:深淵の息")
    scene.gm("set", who="Ann", path="日本刀.place", value="dropped")
    scene.gm("condition", who="Cy", condition="prone")
    scene.skip_to("Bob")
    scene.choose("attack:組み付き", target="Ann", dice=[20])
    assert all(one.effects for one in scene.fight.present)
    scene.end_fight()
    assert not any(one.effects or one.initiative for one in scene.fight.present)
    scene.next_fight(foe("Bob"))
    assert (scene["Ann"].initiative, scene["Ann"].weapons[0].place, scene["Bea"].mp) == (12, "hand", 10)


def test_a_treatment_under_way_is_given_up():
    scene = fighting(person("Ann", hp=6), on=["coc.special-action"])
    scene.choose("treat:応急手当", target="Ann")
    scene.end_fight()
    assert (scene["Ann"].effects, scene["Ann"].wounds) == ({}, [6])
