import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

HIT, MISS = 50, 100
CROSSBOW = {"like": "弓", "name": "Arbalest", "kind": "crossbow", "attack": "1/1"}
"""Like the bow, it loads in 6 phases."""
DART = {
    "name": "Dart",
    "kind": "thrown",
    "reach": "1-5",
    "count": 2,
    "forms": [{"name": "Cast", "way": "thrust", "power": "3-7"}],
}
BOTH_KINDS = pytest.mark.parametrize(("weapon", "kind"), [("弓", "bow"), (CROSSBOW, "crossbow")])


def butts(*weapons, at=(12, 5), him=None, board=None, **details):
    fight = KyojitsuStory(
        ann(weapons=list(weapons or ["弓"]), **details), bob(at, **him or {}), **board or {}
    )
    fight.wait_until(3, "Ann")
    return fight


def ready_in(fight):
    """The phase in which Ann is first asked with her weapon loaded."""
    while "loaded" not in fight["Ann"].effects:
        assert fight.round < 30
        fight.next()
    return fight.round


def under_fire(weapon, kind):
    """Ann begins to load in phase 3, and in phase 5 is hit by a dart."""
    fight = butts(weapon, at=(9, 5), him={"weapons": [DART]})
    fight.do(f"load-{kind}")
    fight.next()
    fight.do("throw:Dart", dice=[HIT])
    return fight


def aiming(aim="Bob", phases=2, *others, weapon="弓", **him):
    """From phase 3."""
    fight = KyojitsuStory(ann(weapons=[weapon], loaded=True), bob((12, 5), **him), *others)
    fight.wait_until(3, "Ann")
    fight.do("snipe", aim=aim, phases=phases)
    return fight


def shot_in(fight, phase, **target):
    fight.wait_until(phase, "Ann")
    assert fight.round == phase
    return fight.chance("shoot-bow", **target)


# 弓準備, 弩準備


@pytest.mark.parametrize(
    ("weapon", "kind", "points"), [("弓", "bow", (4, 3)), (CROSSBOW, "crossbow", (4, 2))]
)
def test_loading_costs_what_the_weapon_says_and_takes_its_time(weapon, kind, points):
    fight = butts(weapon)
    fight.do(f"load-{kind}")
    assert (fight.points("Ann"), ready_in(fight)) == (points, 3 + 6)


@BOTH_KINDS
def test_loading_begins_only_on_a_real_turn(weapon, kind):
    fight = butts(weapon)
    fight.wait_until(5)
    assert fight.refusal(f"load-{kind}").id == "not-a-real-turn"


@pytest.mark.parametrize(
    ("weapon", "kind", "details", "phases"),
    [
        ("弓", "bow", {"abilities": {"agility": 65}}, 5),
        ("弓", "bow", {"abilities": {"strength": 65}}, 6),
        ("弓", "bow", {"skills": {"accuracy": 45}}, 8),
        (CROSSBOW, "crossbow", {"abilities": {"strength": 80}}, 4),
        (CROSSBOW, "crossbow", {"abilities": {"agility": 80}}, 6),
        (CROSSBOW, "crossbow", {"skills": {"accuracy": 90}}, 5),
    ],
)
def test_fifteen_points_of_ability_or_skill_are_worth_a_phase_of_loading(weapon, kind, details, phases):
    fight = butts(weapon, **details)
    fight.do(f"load-{kind}")
    assert ready_in(fight) == 3 + phases


@BOTH_KINDS
def test_there_is_no_shooting_or_aiming_before_the_loading_is_done(weapon, kind):
    fight = butts(weapon)
    fight.do(f"load-{kind}")
    assert {f"shoot-{kind}", "snipe"}.isdisjoint(fight.offered())


def test_a_bow_is_loaded_neither_twice_at_once_nor_when_it_already_is():
    assert "load-bow" not in butts(loaded=True).offered()
    fight = butts({"like": "弓", "phases": 10})
    fight.do("load-bow")
    fight.wait_until(9)
    assert fight.refusal("load-bow").id == "already"


@pytest.mark.parametrize(("roll", "phase"), [(75, 3 + 6), (76, 5 + 6)])
def test_a_step_while_loading_a_bow_takes_a_check_on_pain_of_starting_again(roll, phase):
    fight = butts()
    fight.do("load-bow")
    fight.do("tactical-step", square=[4, 5], dice=[roll])
    assert (fight["Ann"].position, ready_in(fight)) == ((4, 5), phase)


@pytest.mark.parametrize(("roll", "phase"), [(75, 3 + 10), (76, 9 + 10)])
def test_so_does_a_walk(roll, phase):
    fight = butts({"like": "弓", "phases": 10})
    fight.do("load-bow")
    fight.wait_until(9)
    fight.do("walk", aim=[5, 15], dice=[roll])
    assert ready_in(fight) == phase


@pytest.mark.parametrize(("roll", "phase"), [(75, 3 + 6), (76, 5 + 6)])
def test_so_does_evading(roll, phase):
    fight = under_fire("弓", "bow")
    fight.choose("evade", dice=[roll, 1])
    assert (fight["Ann"].hp, ready_in(fight)) == (24, phase)


def test_a_stance_does_not_disturb_the_loading_of_a_bow():
    fight = butts()
    fight.do("load-bow")
    fight.do("focus-attack")
    assert ready_in(fight) == 3 + 6


def test_using_the_hands_for_something_else_abandons_the_loading_of_a_bow():
    fight = butts("弓", DART, at=(9, 5))
    fight.do("load-bow")
    fight.do("throw:Dart", dice=[MISS])
    fight.wait_until(15)
    assert "load-bow" in fight.offered()


@pytest.mark.parametrize(("action", "blanks"), [("focus-attack", {}), ("tactical-step", {"square": [4, 5]})])
def test_a_crossbow_loses_each_phase_in_which_one_acts_and_needs_no_check(action, blanks):
    fight = butts(CROSSBOW)
    fight.do("load-crossbow")
    fight.do(action, **blanks)
    assert ready_in(fight) == 3 + 6 + 1


def test_a_crossbow_loses_the_phase_in_which_one_evades():
    fight = under_fire(CROSSBOW, "crossbow")
    fight.choose("evade", dice=[1])
    assert ready_in(fight) == 3 + 6 + 1


def test_a_crossbow_loses_every_phase_of_a_move():
    fight = butts(CROSSBOW | {"phases": 8})
    fight.do("load-crossbow")
    fight.wait_until(9)
    fight.do("walk", aim=[5, 15])
    assert ready_in(fight) == 3 + 8 + 6


def test_a_guess_costs_a_crossbow_no_time():
    fight = butts(CROSSBOW)
    fight.do("load-crossbow")
    fight.do("anticipate")
    assert ready_in(fight) == 3 + 6


@pytest.mark.parametrize("loaded", [True, False])
def test_putting_a_bow_away_undoes_its_loading(loaded):
    fight = butts("弓", "長剣", loaded=loaded)
    if not loaded:
        fight.do("load-bow")
    fight.wait_until(5, "Ann")
    fight.do("ready-gear:長剣")
    fight.do("ready-gear:弓")
    assert (fight.round, "load-bow" in fight.offered()) == (9, True)


# 弓矢準備, 弩準備


@BOTH_KINDS
def test_hastening_saves_two_phases_for_one_light_point(weapon, kind):
    fight = butts(weapon)
    fight.do(f"load-{kind}")
    light, real = fight.points("Ann")
    fight.do(f"hasten-{kind}")
    assert (fight.points("Ann"), ready_in(fight)) == ((light - 1, real), 3 + 6 - 2)


@BOTH_KINDS
def test_only_a_loading_that_has_begun_can_be_hastened(weapon, kind):
    fight = butts(weapon)
    assert f"hasten-{kind}" not in fight.offered()
    fight.choose(f"load-{kind}")
    fight.do(f"hasten-{kind}")
    assert ready_in(fight) == 3 + 6 - 2


def test_hastening_the_last_of_it_lets_one_shoot_in_the_same_turn():
    fight = butts()
    fight.do("load-bow")
    fight.wait_until(7)
    fight.choose("hasten-bow")
    fight.do("shoot-bow", dice=[HIT])
    assert (fight.round, fight.asked) == (7, ("Bob", "defence"))


# 弓射撃, 弩射撃


@BOTH_KINDS
def test_a_loaded_weapon_can_be_shot_between_turns_for_one_real_point(weapon, kind):
    fight = butts(weapon, loaded=True)
    fight.wait_until(4)
    fight.choose(f"shoot-{kind}", dice=[HIT])
    assert (fight.round, fight.asked, fight.points("Ann")) == (4, ("Bob", "defence"), (5, 2))


def test_an_arrow_does_the_bows_damage_whatever_the_archers_strength():
    fight = butts(loaded=True, abilities={"strength": 90})
    fight.do("shoot-bow", dice=[HIT])
    fight.choose("pass", dice=[3])
    assert fight["Bob"].hp == 24 - (7 - 2)


@BOTH_KINDS
def test_hit_or_miss_a_shot_leaves_the_weapon_empty(weapon, kind):
    fight = butts(weapon, loaded=True)
    fight.do(f"shoot-{kind}", dice=[MISS])
    assert f"shoot-{kind}" not in fight.offered()


def test_one_can_shoot_and_begin_to_reload_in_one_real_turn():
    fight = butts(loaded=True)
    fight.choose("shoot-bow")
    fight.do("load-bow", dice=[MISS])
    assert ready_in(fight) == 3 + 6


def test_a_shot_needs_the_real_point():
    assert butts(loaded=True, abilities={"real_points": 0}).refusal("shoot-bow").id == "points"


@pytest.mark.parametrize(("gap", "chance"), [(1, 75 - 15), (2, 75), (15, 75)])
def test_a_bow_is_cramped_inside_its_shortest_range(gap, chance):
    assert butts(at=(5 + gap, 5), loaded=True).chance("shoot-bow") == chance


def test_a_bow_shoots_neither_beyond_its_range_nor_through_a_wall_but_does_over_a_pit():
    assert butts(at=(21, 5), loaded=True, board={"width": 21}).refusal("shoot-bow").id == "beyond-reach"
    assert butts(loaded=True, board={"blocked": ((8, 5),)}).refusal("shoot-bow").id == "behind-cover"
    assert butts(loaded=True, board={"pits": ((8, 5),)}).refusal("shoot-bow") is None


# 狙撃


def test_taking_aim_is_free_but_begins_only_on_a_real_turn():
    assert aiming().points("Ann") == (5, 3)
    fight = butts(loaded=True)
    fight.wait_until(5)
    assert fight.refusal("snipe").id == "not-a-real-turn"


@pytest.mark.parametrize(("phases", "bonus"), [(2, 6), (5, 15), (10, 30), (11, 30), (20, 30)])
def test_aim_counts_from_two_phases_and_grows_until_ten(phases, bonus):
    assert shot_in(aiming(), 3 + phases) == 75 + bonus


def test_an_aim_cut_short_by_a_turn_gives_nothing():
    archer = ann(weapons=["弓"], loaded=True, abilities={"interval": 3})
    fight = KyojitsuStory(archer, bob((12, 5)))
    fight.wait_until(3, "Ann")
    fight.do("snipe")
    assert shot_in(fight, 4) == 75


def test_a_crossbow_is_aimed_in_the_same_way():
    assert aiming(weapon=CROSSBOW).chance("shoot-crossbow") == 75 + 6


@pytest.mark.parametrize(("roll", "grade"), [(15, "critical"), (16, "excellent")])
def test_aim_makes_a_critical_likelier(roll, grade):
    fight = aiming()
    fight.wait_until(13, "Ann")
    fight.do("shoot-bow", dice=[roll])  # A twentieth of 105, and 1 for each of ten phases.
    assert fight.last_check().grade == grade


def test_an_archer_is_not_asked_between_turns_until_the_time_that_they_named():
    fight, asked = aiming(phases=5), []
    while fight.round < 9:
        asked += [fight.round] if fight.asked[0] == "Ann" else []
        fight.next()
    assert asked == [5, 7, 8]


def test_aim_at_one_foe_is_no_help_against_another():
    assert shot_in(aiming("Bob", 2, fighter("Cat", "enemy", (12, 6))), 5, target="Cat") == 75


@pytest.mark.parametrize(("roll", "phases"), [(75, 9 - 3), (76, 9 - 5)])
def test_a_target_who_moves_calls_for_a_check_or_the_aim_so_far_is_lost(roll, phases):
    fight = aiming()
    fight.next()
    fight.do("tactical-step", square=[12, 6], dice=[roll])
    assert shot_in(fight, 9) == 75 + 3 * phases


def test_there_is_one_such_check_a_phase_however_far_the_target_goes():
    fight = KyojitsuStory(ann(weapons=["弓"], loaded=True), bob((12, 5), move="3/1/1"))
    fight.wait_until(3, "Ann")
    fight.choose("snipe", aim="Bob")
    fight.next()
    fight.do("sprint", aim=[12, 11], dice=[1, 1])
    assert (fight["Bob"].position, len(fight.checks())) == ((12, 11), 2)


def test_aim_at_a_square_needs_no_check_and_serves_against_whoever_comes_there():
    fight = aiming([11, 5])
    assert shot_in(fight, 5) == 75
    fight.next()
    fight.do("tactical-step", square=[11, 5])
    assert shot_in(fight, 6) == 75 + 3 * 3


@pytest.mark.parametrize(("action", "blanks"), [("focus-defence", {}), ("tactical-step", {"square": [4, 5]})])
def test_any_other_action_loses_the_aim_but_not_the_arrow(action, blanks):
    fight = aiming()
    fight.do(action, **blanks)
    assert shot_in(fight, 9) == 75


def test_the_menu_shows_that_an_action_declared_first_will_lose_the_aim():
    fight = aiming()
    fight.choose("focus-defence")
    assert fight.chance("shoot-bow") == 75


@pytest.mark.parametrize(("answer", "bonus"), [("evade", 0), ("pass", 3 * 6)])
def test_even_evading_loses_the_aim_and_taking_the_hit_does_not(answer, bonus):
    fight = aiming(weapons=[DART | {"reach": "1-9"}])
    fight.next()
    fight.do("throw:Dart", dice=[HIT])
    fight.choose(answer, dice=[1])
    assert shot_in(fight, 9) == 75 + bonus


def test_an_aim_serves_for_one_shot():
    fight = aiming()
    fight.wait_until(9, "Ann")
    fight.choose("shoot-bow")
    fight.do("load-bow", dice=[MISS])
    assert (fight.last_check().chance.total, shot_in(fight, 15)) == (75 + 3 * 6, 75)


# 投具使用


def test_a_throw_is_a_light_action_that_needs_no_readying():
    fight = butts("長剣", DART, at=(9, 5))
    fight.wait_until(5)
    fight.do("throw:Dart", dice=[HIT])
    fight.choose("pass", dice=[4])
    assert (fight["Bob"].hp, fight.points("Ann"), fight["Ann"].wielding) == (24 - (6 - 2), (4, 3), "長剣")


def test_what_is_thrown_is_gone_hit_or_miss():
    fight = butts(DART, at=(9, 5))
    fight.do("throw:Dart", dice=[MISS])
    fight.do("throw:Dart", dice=[MISS])
    assert "throw:Dart" not in fight.offered()


def test_there_is_one_throw_to_a_turn():
    fight = butts(DART, at=(9, 5))
    fight.choose("throw:Dart")
    assert fight.refusal("throw:Dart").id == "once-a-turn"


def test_a_throw_goes_no_further_than_its_range():
    assert butts(DART, at=(11, 5)).refusal("throw:Dart").id == "beyond-reach"


def test_nothing_is_thrown_at_a_target_who_has_stepped_out_of_range():
    fight = butts(DART, at=(10, 5))
    fight.choose("throw:Dart")
    fight.next()
    fight.do("tactical-step", square=[11, 5])
    assert (fight.checks(), fight["Ann"].weapons[0].count) == ([], 2)
