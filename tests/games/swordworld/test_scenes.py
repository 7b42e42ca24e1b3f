"""Between fights: what lasts, checks, spells, first aid, time, rest and growth."""

import pytest

from tests.support.refusals import error_text
from tests.support.scene_story import SwordWorldScene
from tests.support.swordworld_story import SwordWorldStory, hero, monster

SURE_HANDS, PROTECTION, BLESSING = "シュアー・ハンズ", "プロテクション", "反復の加護（仮称）"


def total(scene):
    return scene.checks()[-1].score.total


def with_bob_at(hp, *others, **settings):
    """Bob has a life resistance of 4, and has passed his first roll for life or death."""
    scene = SwordWorldScene(*(others or [hero("Ann")]), hero("Bob"), **settings)
    scene.type_change("Bob", "hp", hp - 12, dice=[5, 6])
    return scene


# What lasts


def test_wounds_and_lasting_spells_go_on_and_plans_and_posture_do_not():
    ann = hero("Ann", until_sleep=[SURE_HANDS], conditions=["prone", "blind"], experience=30)
    scene = SwordWorldScene(ann, hero("Bob", surprised=True), monster("Gob"), rules="house")
    scene.gm("damage", who="Ann", amount="5", harm="raw")
    scene.choose("pass")
    scene.choose("power-hit")
    scene.end_fight()
    scene.next_fight(monster("Orc"))
    assert (scene["Ann"].hp, scene["Ann"].experience, scene["Ann"].plan.options) == (7, 30, [])
    assert set(scene["Ann"].effects) == {"blind", f"spell:{SURE_HANDS}"}
    assert not scene["Bob"].surprised


def test_the_dead_stay_dead_and_the_unconscious_roll_nothing_as_the_next_fight_begins():
    scene = with_bob_at(-1, hero("Ann"), hero("Cy"))
    scene.type_change("Cy", "hp", -12, dice=[1, 1])
    scene.next_fight(monster("Orc"))
    scene.end_fight()
    assert (list(scene["Bob"].effects), list(scene["Cy"].effects)) == (["unconscious"], ["dead"])


def test_a_tables_counter_lasts_and_its_once_a_fight_begins_afresh():
    rules = """
        [[rule]]
        name = "奮起"
        when = "round-start"
        per_fight = 1
        gain = { "気合" = 1 }
    """
    scene = SwordWorldScene(hero("Ann"), monster("Gob"), rule_file=rules)
    scene.end_fight()
    scene.next_fight(monster("Orc"))
    assert scene["Ann"].effects["counter:気合"].amount == 2


def test_a_song_ends_with_the_fight():
    scene = SwordWorldScene(hero("Ann", skills={"bard": 1}), hero("Bob"), monster("Gob"))
    scene.choose("pass")
    scene.choose("sing:マーチ")
    scene.choose("pass", dice=[3, 4])
    assert scene["Bob"].effects
    scene.end_fight()
    assert not scene["Bob"].effects


def test_a_blessing_cast_beforehand_goes_into_the_fight_and_ends_with_what_was_repeated_there():
    scene = SwordWorldScene(hero("Ann", skills={"priest": 1}), rules="house")
    scene.act("Ann", f"cast:{BLESSING}", dice=[3, 4])
    scene.next_fight(monster("Gob"))
    scene.choose("pass")
    scene.choose("full-defence")
    assert scene["Ann"].habit
    assert scene["Ann"].effects
    scene.end_fight()
    assert (scene["Ann"].habit, scene["Ann"].effects) == (None, {})


# Checks


@pytest.mark.parametrize(
    ("check", "price", "result"),
    [("鍵開け", "2D6+4", 11), ("罠解除", "2D6+6", 13), ("水泳", "2D6+5", 12), ("知識", "平目", 7)],
)
def test_a_check_adds_the_best_skill_that_serves_and_gives_only_a_total(check, price, result):
    scene = SwordWorldScene(hero("Ann", skills={"thief": 1, "ranger": 3}, dexterity=18))
    assert scene.say(scene.menu("Ann")[f"skill:{check}"].price) == price
    scene.act("Ann", f"skill:{check}", dice=[3, 4])
    assert (total(scene), scene.checks()[-1].grade) == (result, "open")


def test_any_other_skill_and_ability_can_be_rolled_and_a_double_one_earns_experience():
    scene = SwordWorldScene(hero("Ann", strength=18))
    scene.act("Ann", "other-check", skill="fighter", ability="strength", dice=[1, 1])
    assert (total(scene), scene["Ann"].experience) == (7, 10)


def test_the_unconscious_can_do_nothing():
    assert all(option.refusal for key, option in with_bob_at(0).menu("Bob").items() if key != "pass")


def test_sure_hands_retries_a_lock_keeps_the_higher_and_is_spent_until_a_nights_rest():
    scene = SwordWorldScene(hero("Ann", skills={"thief": 2, "priest": 1}), rules="house")
    scene.act("Ann", f"cast:{SURE_HANDS}", dice=[3, 4])
    scene.act("Ann", "skill:捜索", dice=[1, 2])
    assert scene.asked is None
    scene.act("Ann", "skill:鍵開け", dice=[2, 3])
    scene.choose(f"retry:{SURE_HANDS}", dice=[1, 2])
    assert "高いほうの達成値 9" in scene.log()[-1]
    assert scene.menu("Ann")[f"cast:{SURE_HANDS}"].refusal.id == "spent"
    scene.gm("rest")
    assert not scene.menu("Ann")[f"cast:{SURE_HANDS}"].refusal


def test_a_requested_check_is_named_without_its_target_and_only_its_failure_can_be_retried():
    scene = SwordWorldScene(hero("Ann", skills={"thief": 2}, until_sleep=[SURE_HANDS]), rules="house")
    for _ in range(2):
        scene.gm("request:named-check", people=["Ann"], item="鍵開け", number=11)
    assert scene.say(scene.menu("Ann")["requested:0"].name) == "鍵開けの判定"
    scene.act("Ann", "requested:0", dice=[3, 4])
    assert (scene.checks()[-1].grade, scene.asked) == ("success", None)
    scene.act("Ann", "requested:0", dice=[3, 3])
    assert scene.asked == ("Ann", "retry")


def test_a_request_by_skill_and_ability_names_both():
    scene = SwordWorldScene(hero("Ann"))
    scene.gm("request:check", people=["Ann"], skill="sage", ability="intelligence")
    assert scene.say(scene.menu("Ann")["requested:0"].name) == "セージ＋知力ボーナスの判定"


def test_the_blessing_helps_a_check_and_ends_when_something_else_is_done():
    scene = SwordWorldScene(hero("Ann", skills={"thief": 1, "priest": 1}), rules="house")
    scene.act("Ann", f"cast:{BLESSING}", dice=[3, 4])
    scene.act("Ann", "skill:鍵開け", dice=[3, 4])
    assert total(scene) == 7 + 3 + 1
    scene.act("Ann", "skill:捜索")
    scene.choose("no", dice=[3, 4])
    assert (total(scene), scene["Ann"].effects) == (7 + 3, {})


# Spells and other actions


def test_only_spells_for_friends_are_offered_and_armour_still_forbids_them():
    scene = SwordWorldScene(hero("Ann", skills={"sorcerer": 1}, armor={"kind": "chain", "strength": 10}))
    spells = {key[5:]: one.refusal.id for key, one in scene.menu("Ann").items() if one.verb == "cast"}
    assert spells == dict.fromkeys(
        ("エンチャント・ウェポン", PROTECTION, "カウンター・マジック"), "sorcerers-armor"
    )


def test_a_cure_made_surer_costs_double_and_keeps_the_better_roll():
    scene = SwordWorldScene(hero("Ann", skills={"priest": 2}), hero("Bob", hp=1, max_hp=20))
    scene.act("Ann", "cast:キュアー・ウーンズ", targets=["Bob"], sure=2, dice=[3, 4, 1, 2, 3, 4])
    assert (scene["Ann"].mp, scene["Bob"].hp) == (12 - 3 * 2, 1 + 3 + 4)


def test_eighteen_rounds_are_three_minutes_and_what_is_left_goes_into_the_next_fight():
    scene = SwordWorldScene(hero("Ann", skills={"sorcerer": 1}))
    scene.act("Ann", f"cast:{PROTECTION}", duration=2, dice=[3, 4])
    scene.pass_time(5)
    scene.next_fight(monster("Gob"))
    assert (scene["Ann"].mp, scene["Ann"].effects[f"spell:{PROTECTION}"].duration.left) == (6, 6)
    scene.end_fight()
    scene.pass_time(1)
    assert not scene["Ann"].effects


def test_one_can_wake_a_sleeper_change_rows_and_take_another_weapon():
    scene = SwordWorldScene(hero("Ann"), hero("Bob", conditions=["asleep"]))
    for key in ("wake", "change-row", "wield:素手"):
        scene.act("Ann", key)
    assert (scene["Bob"].effects, scene["Ann"].row, scene["Ann"].wielding) == ({}, "back", ["素手"])
    assert "flee" not in scene.menu("Ann")


def test_a_typed_loss_of_all_mp_knocks_one_out():
    scene = SwordWorldScene(hero("Ann"))
    scene.type_change("Ann", "mp", -20)
    assert (scene["Ann"].mp, list(scene["Ann"].effects)) == (0, ["drained"])


# Life, death and time


def test_the_untreated_roll_for_life_or_death_each_hour_across_fights():
    scene = with_bob_at(-3)
    scene.pass_time(40)
    scene.next_fight(monster("Gob"))
    scene.end_fight()
    scene.pass_time(19)
    scene.pass_time(1, dice=[3, 3])
    assert "dead" not in scene["Bob"].effects
    scene.pass_time(5, "hours", dice=[3, 3, 2, 3])
    assert "dead" in scene["Bob"].effects


def test_a_double_six_on_the_hour_wakes_one():
    scene = with_bob_at(-3)
    scene.pass_time(3, "hours", dice=[6, 6])
    assert (scene["Bob"].hp, scene["Bob"].effects) == (1, {})


def test_first_aid_ends_the_danger_and_the_patient_wakes_an_hour_later():
    scene = with_bob_at(-3, hero("Ann", skills={"ranger": 1}))
    scene.pass_time(50)
    scene.act("Ann", "first-aid", dice=[3, 4])
    scene.pass_time(59)
    assert (scene["Bob"].hp, list(scene["Bob"].effects)) == (1, ["unconscious"])
    scene.pass_time(1)
    assert scene["Bob"].standing


def test_failed_first_aid_can_be_tried_again_after_an_hour():
    scene = with_bob_at(-3, hero("Ann", skills={"ranger": 1}))
    scene.act("Ann", "first-aid", dice=[3, 3])
    assert scene.menu("Ann")["first-aid"].refusal.id == "treated-lately"
    scene.pass_time(1, "hours", dice=[4, 4])
    assert not scene.menu("Ann")["first-aid"].refusal


def test_the_victim_of_a_pulled_blow_rolls_nothing_and_comes_round():
    thug = hero(
        "Thug", side="enemy", intelligence=6, weapons=[{"name": "Club", "kind": "club", "strength": 5}]
    )
    scene = SwordWorldScene(hero("Ann", hp=1, max_hp=12, conditions=["asleep"]), hero("Bob"), thug)
    scene.choose("pulled-blow")
    scene.choose("attack:Club", target="Ann")
    scene.choose("pass", dice=[3, 4, 1, 2])
    scene.end_fight()
    assert scene["Ann"].hp < 0
    scene.pass_time(1, "hours")
    assert (scene["Ann"].hp, scene["Ann"].standing) == (1, True)


def test_a_nights_rest_takes_six_hours_restores_and_ends_spells_that_last_until_sleep():
    scene = SwordWorldScene(hero("Ann", hp=5, max_hp=12, until_sleep=[SURE_HANDS]), rules="house")
    scene.type_change("Ann", "mp", -12)
    scene.pass_time(23, "hours")
    assert len(scene["Ann"].effects) == 2
    scene.gm("rest")
    assert (scene["Ann"].hp, scene["Ann"].mp, scene["Ann"].effects) == (6, 12, {})
    assert scene.fight.state.clock == 29 * 60


@pytest.mark.parametrize(("every_day", "hp", "mp"), [(True, 8, 12), (False, 5, 2)])
def test_each_day_has_a_night_in_it(every_day, hp, mp):
    ann = hero("Ann", hp=5, max_hp=12, mp=2, max_mp=12)
    scene = SwordWorldScene(ann, parameters={"sw.base.rest": {"every_day": every_day}})
    scene.pass_time(25)
    scene.pass_time(3, "days")
    assert (scene["Ann"].hp, scene["Ann"].mp) == (hp, mp)


# Growth


def test_awarded_experience_buys_a_level_at_once_and_derived_values_follow():
    scene = SwordWorldScene(hero("Ann", experience=1500), hero("Bob"))
    assert "1500" in error_text(scene.act, "Ann", "grow:ファイター").replace(",", "")
    scene.gm("award", points=600)
    scene.act("Ann", "grow:ファイター")
    sheet = scene.fight.game.summarise(scene["Ann"])
    assert (sheet["level"], sheet["evasion"], sheet["weapons"][0]["attack"]) == (3, 5, 5)
    assert (scene["Ann"].experience, scene["Bob"].experience) == (100, 600)


def test_stated_figures_rise_as_far_as_the_derived_ones():
    sword = {"name": "Sword", "kind": "sword", "strength": 10, "stated_attack": 9, "stated_power": 30}
    stated = {"level": 2, "evasion": 7, "reduction": 5, "mind_resistance": 1}
    scene = SwordWorldScene(hero("Ann", experience=2000, weapons=[sword], stated=stated))
    scene.act("Ann", "grow:ファイター")
    ann = scene.fight.game.to_character(scene["Ann"])
    assert ann["stated"] == {"level": 3, "evasion": 8, "reduction": 6, "mind_resistance": 2}
    assert (ann["weapons"][0]["stated_attack"], ann["weapons"][0]["stated_power"]) == (10, 30)


def test_a_new_skill_brings_its_spells_and_there_is_no_level_eleven():
    scene = SwordWorldScene(hero("Ann", skills={"fighter": 10}, experience=1000))
    scene.act("Ann", "grow:プリースト")
    assert "cast:キュアー・ウーンズ" in scene.menu("Ann")
    assert "grow:ファイター" not in scene.menu("Ann")


def test_growth_outside_a_room_buys_the_same_levels_until_none_is_affordable():
    growth = SwordWorldStory(hero("Ann"), growing=True)
    growth.choose("award", points=1600)
    growth.choose("no")
    growth.choose("grow:セージ")
    growth.choose("grow:セージ")
    assert (growth["Ann"].skills.sage, growth["Ann"].experience, growth.asked) == (2, 100, None)
