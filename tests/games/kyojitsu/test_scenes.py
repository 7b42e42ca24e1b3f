"""Between fights, with no board: what lasts, checks, arts, gear, recovery and growth."""

from tests.support.kyojitsu_story import ann, bob, fighter
from tests.support.refusals import error_text
from tests.support.scene_story import KyojitsuScene

WOLF = "狼"


def cy(**details):
    return fighter("Cy", "party", (5, 6), **details)


def priest(**details):
    return ann(skills={"divine": 70}, arts=["癒しの祈り", "守りの祈り", "裁きの光"], **details)


# What lasts


def test_the_next_fight_begins_with_wounds_and_without_stances_plans_or_spent_points():
    scene = KyojitsuScene(ann(conditions=["unsteady"], lurking="hiding"), cy(), bob(at=(20, 15)))
    scene.gm("damage", who="Ann", amount="3", harm="raw")
    scene.gm("damage", who="Ann", amount="2", harm="shock")
    scene.wait_until(3, "Ann")
    scene.do("focus-attack")
    assert scene.points("Ann") == (4, 3)
    scene.end_fight()
    scene.next_fight(bob(at=(15, 5)))
    me = scene["Ann"]
    assert (me.hp, me.shock, me.effects, me.unseen_by, scene.points("Ann")) == (21, 2, {}, (), (5, 3))
    assert (scene.round, me.turn, me.turns) == (3, "real", {5: "light", 7: "light", 9: "real"})
    assert (me.squares_to(scene["Bob"]), me.facing, scene["Bob"].facing) == (8, "e", "w")


def test_a_foe_keeps_the_facing_that_the_encounter_gives():
    scene = KyojitsuScene(ann())
    scene.next_fight(bob(at=(15, 5), facing="n"))
    assert scene["Bob"].facing == "n"


def test_members_line_up_against_foes_who_have_no_places():
    scene = KyojitsuScene(ann(), cy())
    scene.next_fight({"name": "Bob", "side": "enemy"})
    assert scene["Ann"].squares_to(scene["Bob"]) == 8
    assert scene["Ann"].position != scene["Cy"].position


def test_what_was_thrown_stays_spent_and_a_weapon_is_back_in_hand():
    knives = {"like": "Throwing knife", "count": 2}
    scene = KyojitsuScene(ann(weapons=["長剣", knives], unready=True), bob(at=(8, 5)))
    scene.do(f"throw:{scene['Ann'].weapons[1].name}", dice=[100])
    scene.end_fight()
    assert (scene["Ann"].weapons[1].count, scene["Ann"].wielding) == (1, "長剣")


def test_a_half_beast_is_human_again():
    scene = KyojitsuScene(ann(beast=WOLF, beast_level=2))
    assert (scene["Ann"].effects, scene.points("Ann")) == ({}, (5, 3))


def test_one_who_is_out_stays_out():
    scene = KyojitsuScene(ann(), cy())
    scene.type_change("Cy", "hp", -30)
    scene.next_fight(bob())
    assert (scene["Cy"].hp, scene["Cy"].standing) == (-6, False)


# Actions


def test_a_score_is_rolled_in_one_tap_with_the_gms_modifier():
    scene = KyojitsuScene(ann(skills={"perception": 60}))
    scene.gm("modify", who="Ann", modifier=-20)
    assert scene.say(scene.menu("Ann")["skill:知覚"].price) == "40%"
    scene.act("Ann", "skill:知覚", dice=[41])
    assert (scene.last_check().chance.total, scene.last_check().grade) == (40, "failure")


def test_a_requested_check_is_named_without_its_modifier():
    scene = KyojitsuScene(ann())
    scene.gm("request:check", people=["Ann"], score="stealth", modifier=10)
    assert scene.say(scene.menu("Ann")["requested:0"].name) == "隠密の判定"
    scene.act("Ann", "requested:0", dice=[40])
    assert scene.last_check().grade == "success"


def test_a_healing_art_needs_no_chant_and_costs_only_mp():
    scene = KyojitsuScene(priest(), cy())
    scene.type_change("Cy", "hp", -26)
    scene.act("Ann", "cast-divine:癒しの祈り", target="Cy", dice=[70, 3])
    assert (scene["Cy"].hp, scene["Cy"].standing) == (-2 + 7, True)
    assert (scene["Ann"].mp, scene.points("Ann")) == (25, (5, 3))


def test_nothing_that_attacks_or_hides_is_offered_and_an_item_is_used_up():
    scene = KyojitsuScene(priest(hp=10, max_hp=24, items=["傷薬", "火炎壺", "煙玉"]))
    scene.act("Ann", "use-item:傷薬", dice=[2])
    others = [key for key in scene.menu("Ann") if not key.startswith("skill:")]
    assert (scene["Ann"].hp, others) == (14, ["cast-divine:癒しの祈り", "cast-divine:守りの祈り", "pass"])


def test_a_ward_goes_into_a_fight_that_begins_at_once_and_does_not_last_a_minute():
    scene = KyojitsuScene(priest())
    scene.act("Ann", "cast-divine:守りの祈り", dice=[1])
    scene.next_fight(bob())
    scene.end_fight()
    assert scene["Ann"].effects["fortified"].duration.left == 24 - 3
    scene.pass_time(1)
    assert not scene["Ann"].effects


def test_a_crossbow_loaded_beforehand_can_be_shot_in_the_first_phase():
    scene = KyojitsuScene(ann(weapons=["長剣", "Crossbow"]))
    scene.act("Ann", f"ready-gear:{scene['Ann'].weapons[1].name}")
    scene.act("Ann", "load-crossbow")
    scene.next_fight(bob(at=(15, 5)))
    assert (scene.round, "shoot-crossbow" in scene.offered()) == (1, True)


def test_the_animals_shape_can_be_taken_beforehand_and_outlasts_the_fight():
    scene = KyojitsuScene(ann(beast=WOLF))
    scene.act("Ann", "beast-form", dice=[3, 4])
    scene.next_fight(bob())
    scene.end_fight()
    assert (scene["Ann"].mp, list(scene["Ann"].effects), scene["Ann"].wielding) == (23, ["beast-form"], "")


def test_a_typed_heavy_blow_tests_balance_and_getting_up_is_one_tap():
    scene = KyojitsuScene(ann())
    scene.type_change("Ann", "hp", -8, dice=[51])
    assert (scene["Ann"].hp, list(scene["Ann"].effects)) == (16, ["unsteady"])
    scene.act("Ann", "get-up")
    assert not scene["Ann"].effects


def test_typed_action_points_stop_at_the_maximum_and_are_full_when_a_fight_begins():
    scene = KyojitsuScene(ann())
    scene.type_change("Ann", "light", 9)
    scene.type_change("Ann", "real", -3)
    assert scene.points("Ann") == (5, 0)
    scene.next_fight(bob())
    assert scene.points("Ann") == (5, 3)


def test_the_gm_has_no_calls_that_need_a_board():
    scene = KyojitsuScene(ann())
    assert "place" in error_text(lambda: scene.gm("place", who="Ann"))
    assert error_text(lambda: scene.gm("set", who="Ann", path="position", value="x2.y2"))


# Recovery


def test_shock_fades_by_the_minute_and_the_stunned_come_round():
    scene = KyojitsuScene(ann(hp=5, max_hp=24))
    scene.type_change("Ann", "shock", 7)
    scene.pass_time(2)
    assert not scene["Ann"].standing
    scene.pass_time(1)
    assert (scene["Ann"].shock, scene["Ann"].standing) == (4, True)


def test_each_hour_restores_a_tenth_of_mp_and_wakes_the_fainted():
    scene = KyojitsuScene(ann(mp=0, max_mp=25))
    scene.gm("condition", who="Ann", condition="fainted")
    scene.pass_time(59)
    assert (scene["Ann"].mp, scene["Ann"].standing) == (0, False)
    scene.pass_time(61)
    assert (scene["Ann"].mp, scene["Ann"].standing) == (6, True)


def test_a_night_restores_a_quarter_of_hp_and_each_day_has_one():
    scene = KyojitsuScene(ann(hp=2, max_hp=24, mp=0, max_mp=30))
    scene.gm("rest")
    assert (scene["Ann"].hp, scene["Ann"].mp, scene.fight.state.clock) == (8, 30, 8 * 60)
    scene.pass_time(2, "days")
    assert scene["Ann"].hp == 20


# Growth


def test_awarded_experience_raises_skills_up_to_a_limit():
    scene = KyojitsuScene(ann(skills={"accuracy": 118}))
    assert "grow:命中" not in scene.menu("Ann")
    scene.gm("award", points=25)
    scene.act("Ann", "grow:命中")
    scene.act("Ann", "grow:隠密")
    me, menu = scene["Ann"], scene.menu("Ann")
    assert (me.skills.accuracy, me.skills.stealth, me.experience) == (120, 35, 5)
    assert ("grow:命中" in menu, menu["grow:隠密"].refusal.id) == (False, "experience")
    assert scene.fight.game.to_character(me)["experience"] == 5
