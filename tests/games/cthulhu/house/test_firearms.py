import pytest

from tests.support.story import Story, foe, person

GUN = "38口径リボルバー"
PISTOL = "45口径オートマチック"
RIFLE = "ボルトアクションライフル"
READY = ["coc.preemptive-round", "coc.preemptive-shot"]


def shooter(gun, position=None, skills=None, **details):
    skills = {"拳銃": 65, "ライフル": 50, **(skills or {})}
    return person("Ann", position=position, skills=skills, weapons=[{"name": gun, **details}])


def chance_at(metres, on, **gun):
    fight = Story(shooter(GUN, (0, 0), **gun), foe("Bob", position=(metres, 0)), on=on)
    return fight.chance(f"attack:{GUN}")


# Point blank


@pytest.mark.parametrize(("metres", "chance"), [(6.5, 130), (6.6, 65)])
def test_point_blank_is_a_tenth_of_the_skill(metres, chance):
    assert chance_at(metres, on=["coc.point-blank"]) == chance


def test_in_the_base_game_that_is_ordinary_range():
    assert chance_at(6.5, on=[]) == 65


@pytest.mark.parametrize(("metres", "chance"), [(2, 130), (3, 65)])
def test_a_weapon_can_have_a_point_blank_range_of_its_own(metres, chance):
    assert chance_at(metres, on=["coc.point-blank"], point_blank=2) == chance


def test_without_positions_every_shot_is_at_ordinary_range():
    assert Story(shooter(GUN), foe("Bob"), on=["coc.point-blank"]).chance(f"attack:{GUN}") == 65


def test_point_blank_goes_by_the_skill_that_stands_in():
    ann = shooter("トンプソン", (0, 0), skills={"拳銃": 60})
    fight = Story(ann, foe("Bob", position=(4, 0)), on=["coc.point-blank", "coc.skill-substitution"])
    assert fight.chance("attack:トンプソン") == 80


def test_an_unaimed_shot_at_point_blank_is_doubled_and_then_cut():
    assert chance_at(5, on=["coc.point-blank", "coc.aim"]) == 26


# Aiming


@pytest.mark.parametrize(("on", "chance"), [(["coc.aim"], 13), ([], 65)])
def test_an_unaimed_shot_has_a_fifth_of_the_chance(on, chance):
    assert Story(shooter(GUN), foe("Bob"), on=on).chance(f"attack:{GUN}") == chance


def test_a_table_can_be_kinder_to_unaimed_shots():
    fight = Story(shooter(GUN), foe("Bob"), on=["coc.aim"], parameters={"coc.aim": {"unaimed_divisor": 2}})
    assert fight.chance(f"attack:{GUN}") == 32


def test_a_handgun_is_aimed_for_free():
    fight = Story(shooter(GUN), foe("Bob"), on=["coc.aim"])
    fight.choose(f"aim:{GUN}")
    assert (fight.asked, fight.chance(f"attack:{GUN}")) == (("Ann", "turn"), 65)


def test_aiming_a_rifle_takes_the_action():
    fight = Story(shooter(RIFLE), foe("Bob"), on=["coc.aim"])
    fight.choose(f"aim:{RIFLE}")
    assert fight.asked == ("Bob", "turn")
    fight.skip_to("Ann", round=2)
    assert fight.chance(f"attack:{RIFLE}") == 50


@pytest.mark.parametrize(("rulings", "chance"), [({}, 65), ({"firing_keeps_aim": False}, 13)])
def test_firing_keeps_the_aim_unless_the_table_says_otherwise(rulings, chance):
    fight = Story(shooter(GUN), foe("Bob"), on=["coc.aim"], parameters={"coc.aim": rulings})
    fight.choose(f"aim:{GUN}")
    fight.choose(f"attack:{GUN}", dice=[90])
    fight.skip_to("Ann", round=2)
    assert fight.chance(f"attack:{GUN}") == chance


def test_firing_from_the_hip_does_not_take_aim():
    fight = Story(shooter(GUN), foe("Bob"), on=["coc.aim"])
    fight.choose(f"attack:{GUN}", dice=[90])
    fight.skip_to("Ann", round=2)
    assert fight.chance(f"attack:{GUN}") == 13


@pytest.mark.parametrize(
    ("answer", "dice", "chance"),
    [("dodge", [10], 13), ("parry:こぶし", [10], 13), ("block-bare", [10, 1, 1], 13), ("pass", [1], 65)],
)
def test_any_defence_loses_the_aim(answer, dice, chance):
    fight = Story(shooter(GUN), foe("Bob"), on=["coc.aim", "coc.block"])
    fight.choose(f"aim:{GUN}")
    fight.choose("pass")
    fight.choose("attack:こぶし", dice=[30])
    fight.choose(answer, dice=dice)
    fight.skip_to("Ann", round=2)
    assert fight.chance(f"attack:{GUN}") == chance


@pytest.mark.parametrize("deed", ["approach", f"reload:{GUN}"])
def test_moving_or_reloading_loses_the_aim(deed):
    fight = Story(shooter(GUN, (0, 0), ammo=2), foe("Bob", position=(15, 0)), on=["coc.aim"])
    fight.choose(f"aim:{GUN}")
    fight.choose(deed)
    fight.skip_to("Ann", round=2)
    assert fight.chance(f"attack:{GUN}") == 13


def test_aiming_one_handgun_does_not_aim_the_other():
    ann = person("Ann", skills={"拳銃": 65}, weapons=[GUN, PISTOL])
    fight = Story(ann, foe("Bob"), on=["coc.aim"])
    fight.choose(f"aim:{GUN}")
    assert fight.chance(f"attack:{PISTOL}") == 13


# Reloading


@pytest.mark.parametrize("gun", [PISTOL, "クロスボウ"])
@pytest.mark.parametrize(("on", "next_up"), [(["coc.reload"], "Ann"), ([], "Bob")])
def test_a_reload_is_one_action_of_two_and_not_the_whole_round(gun, on, next_up):
    fight = Story(shooter(gun, ammo=0), foe("Bob"), on=["coc.action-economy", *on])
    fight.choose(f"reload:{gun}")
    assert fight.asked == (next_up, "turn")


def test_a_crossbow_shoots_and_reloads_in_one_round():
    fight = Story(shooter("クロスボウ"), foe("Bob"), rules="house")
    fight.choose("attack:クロスボウ", dice=[90])
    fight.choose("reload:クロスボウ")
    assert (fight.round, fight["Ann"].weapon("クロスボウ").ammo) == (1, 1)


def test_a_rifle_stays_spent_until_an_action_works_the_bolt():
    fight = Story(shooter(RIFLE), foe("Bob"), on=["coc.reload"])
    fight.choose(f"attack:{RIFLE}", dice=[90])
    fight.skip_to("Ann", round=3)
    assert fight.refusal(f"attack:{RIFLE}").id == "bolt"
    fight.choose(f"work-bolt:{RIFLE}")
    assert fight.asked == ("Bob", "turn")
    fight.skip_to("Ann", round=4)
    assert f"attack:{RIFLE}" in fight.offered()


def test_in_the_base_game_a_rifle_just_waits_a_round():
    fight = Story(shooter(RIFLE), foe("Bob"))
    fight.choose(f"attack:{RIFLE}", dice=[90])
    fight.skip_to("Ann", round=2)
    assert not {f"attack:{RIFLE}", f"work-bolt:{RIFLE}"} & set(fight.offered())
    fight.skip_to("Ann", round=3)
    assert f"attack:{RIFLE}" in fight.offered()


def test_working_the_bolt_readies_the_next_rounds_shot_but_loses_the_aim():
    fight = Story(shooter(RIFLE, aimed=True), foe("Bob"), rules="house")
    fight.skip_to("Ann")
    fight.choose(f"attack:{RIFLE}", dice=[90])
    fight.choose(f"work-bolt:{RIFLE}")
    fight.skip_to("Ann", round=2)
    assert fight.chance(f"attack:{RIFLE}") == 10
    fight.choose(f"aim:{RIFLE}")
    assert fight.chance(f"attack:{RIFLE}") == 50


# The pre-emptive shot


def test_a_readied_gun_fires_once_before_the_turns_and_the_attack_is_still_to_come():
    fight = Story(shooter(PISTOL, aimed=True), foe("Bob", DEX=18), on=READY)
    assert fight.asked == ("Ann", "preemptive")
    fight.choose(f"first-shot:{PISTOL}", dice=[65])
    fight.choose("pass", dice=[3])
    assert (fight["Bob"].hp, fight.asked) == (7, ("Bob", "turn"))
    fight.skip_to("Ann", round=1)
    assert {f"attack:{PISTOL}", "attack:こぶし"} <= set(fight.offered())


def test_in_the_base_game_the_first_shot_is_the_rounds_attack():
    fight = Story(shooter(PISTOL, aimed=True), foe("Bob"))
    fight.choose(f"first-shot:{PISTOL}", dice=[90])
    assert fight.refusal(f"attack:{PISTOL}").id == "attacked"


@pytest.mark.parametrize("gun", [{}, {"aimed": True, "ammo": 0}], ids=["unaimed", "empty"])
def test_no_early_shot_from_a_gun_that_is_not_ready(gun):
    assert Story(shooter(GUN, **gun), foe("Bob", DEX=18), on=READY).asked == ("Bob", "turn")


def test_a_gun_aimed_this_round_is_ready_for_the_next():
    fight = Story(shooter(GUN), foe("Bob"), rules="house")
    fight.choose(f"aim:{GUN}")
    fight.choose("pass")
    fight.choose("pass")
    assert (fight.asked, fight.chance(f"first-shot:{GUN}")) == (("Ann", "preemptive"), 65)


def test_aiming_in_the_step_itself_is_too_late():
    fight = Story(shooter(GUN, skills={"早撃ち": 40}), foe("Bob"), rules="house")
    fight.choose(f"aim:{GUN}")
    assert fight.refusal(f"first-shot:{GUN}").id == "not-readied"


@pytest.mark.parametrize(("verb", "dice"), [("first-shot", [90]), ("quick-draw", [40, 90])])
def test_the_step_has_one_shot_in_all(verb, dice):
    fight = Story(shooter(GUN, skills={"早撃ち": 40}, aimed=True), foe("Bob", DEX=18), rules="house")
    fight.choose(f"{verb}:{GUN}", dice=dice)
    assert fight.asked == ("Bob", "turn")


def test_after_the_early_shot_a_quick_draw_is_still_there_on_her_turn():
    fight = Story(shooter(GUN, skills={"早撃ち": 40}, aimed=True), foe("Bob"), rules="house")
    fight.choose(f"first-shot:{GUN}", dice=[90])
    assert fight.asked == ("Ann", "turn")
    assert f"quick-draw:{GUN}" in fight.offered()


@pytest.mark.parametrize(("rulings", "offered"), [({}, True), ({"bars_dodge": True}, False)])
def test_she_can_dodge_after_the_early_shot_unless_the_table_says_otherwise(rulings, offered):
    cast = shooter(GUN, aimed=True), foe("Bob", DEX=18)
    fight = Story(*cast, on=READY, parameters={"coc.preemptive-shot": rulings})
    fight.choose(f"first-shot:{GUN}", dice=[90])
    fight.choose("attack:こぶし", dice=[30])
    assert ("dodge" in fight.offered()) is offered


@pytest.mark.parametrize(("rulings", "again"), [({}, True), ({"counts_toward_rate": True}, False)])
def test_a_table_can_count_the_early_shot_among_a_revolvers_two(rulings, again):
    fight = Story(
        shooter(GUN, aimed=True), foe("Bob"), rules="house", parameters={"coc.preemptive-shot": rulings}
    )
    fight.choose(f"first-shot:{GUN}", dice=[90])
    fight.choose(f"attack:{GUN}", dice=[90])
    assert (fight.asked == ("Ann", "again")) is again


def test_counted_toward_the_rate_the_early_shot_is_a_slow_pistols_only_one():
    rulings = {"coc.preemptive-shot": {"counts_toward_rate": True}}
    fight = Story(shooter(PISTOL, aimed=True), foe("Bob"), rules="house", parameters=rulings)
    fight.choose(f"first-shot:{PISTOL}", dice=[90])
    assert f"attack:{PISTOL}" not in fight.offered()
