from tests.support.cthulhu_scene import Scene
from tests.support.story import person

AID = "treat:応急手当"


def ann_is_dying(*others, **rules):
    scene = Scene(person("Ann"), *map(person, others), **rules)
    scene.gm("damage", who="Ann", damage="12")
    return scene


def test_first_aid_saves_her():
    scene = ann_is_dying("Bea")
    scene.act("Bea", AID, target="Ann", dice=[30, 3])
    assert (scene["Ann"].hp, scene["Ann"].effects) == (3, {})


def test_she_dies_when_everyone_has_failed_in_both_rounds():
    scene = ann_is_dying("Bea", "Cy")
    for healer in ("Bea", "Cy", "Cy"):
        scene.act(healer, AID, target="Ann", dice=[90])
    assert "dying" in scene["Ann"].effects
    scene.act("Bea", AID, target="Ann", dice=[90])
    assert list(scene["Ann"].effects) == ["dead"]


def test_a_second_try_begins_the_last_round_and_there_is_no_third():
    scene = ann_is_dying("Bea", "Cy")
    scene.act("Bea", AID, target="Ann", dice=[90])
    assert scene.words(*scene.menu("Bea")[AID].consequences) == ["Annは瀕死です。これが最後の機会です"]
    scene.act("Bea", "treat:医学", target="Ann", dice=[90])
    assert scene.menu("Bea")[AID].refusal.id == "too-late"
    scene.act("Cy", AID, target="Ann", dice=[30, 1])
    assert set(scene["Ann"].effects) == {"unconscious"}


def test_the_keeper_is_warned_that_a_minute_kills_her():
    scene = ann_is_dying("Bea")
    assert scene.warnings_of("time") == ["Annは瀕死です。このまま時間を進めると死亡します"]
    scene.pass_time(1, "minutes")
    assert list(scene["Ann"].effects) == ["dead"]


def test_under_the_house_rule_she_bleeds_each_round_until_she_is_stabilised():
    scene = ann_is_dying("Bea", rules="house")
    scene.act("Bea", "stabilise", target="Ann", dice=[51])
    scene.act("Bea", "stabilise", target="Ann", dice=[50])
    assert scene.warnings_of("time") == []
    scene.pass_time(6, "days")
    assert (scene["Ann"].hp, set(scene["Ann"].effects)) == (-1, {"dying", "stable"})


def test_the_stabilised_heal_in_time():
    scene = ann_is_dying("Bea", rules="house")
    scene.act("Bea", "stabilise", target="Ann", dice=[50])
    scene.pass_time(7, "days", dice=[3])
    assert (scene["Ann"].hp, scene["Ann"].effects) == (3, {})
