import pytest

from gunbai.text.phrases import InputError
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.refusals import refused

EAST = [20, 5]
HIT, MISS = 30, 100
CUT = "weapon-attack:縦斬り"
MAUL = {"like": "長剣", "weight": 4}
EVEN = {"move": "1/1/1"}
"""A square a phase, whatever the gait."""


def afar(pits=(), **details):
    """Ann has the usual paces, 1.5/0.7/0.3, and jumps 7/3/1, with open ground to the east."""
    return KyojitsuStory(ann(**details), bob((1, 15)), pits=pits)


def gone(fight):
    return fight["Ann"].position[0] - 5


def phase_by_phase(*plan, phases=6, **details):
    """How far east Ann is after each phase, and whether in the air. Bob has a turn on every phase."""
    fight = KyojitsuStory(ann(**details), bob((1, 15), abilities={"interval": 2}))
    for key, blanks in plan:
        fight.choose(key, **blanks)
    states = []
    for phase in range(4, 4 + phases):
        fight.wait_until(phase)
        states.append((gone(fight), fight["Ann"].airborne))
    return states


def shot_at(gait, *, at=(15, 5), quarter=None, jump=None, **details):
    """Ann sets off east in phase 3, and Bob hits her with an arrow in phase 4."""
    fight = KyojitsuStory(ann(**details), bob(at, weapons=["弓"], loaded=True, abilities={"reflexes": 0}))
    fight.wait_until(3, "Ann")
    fight.choose(gait, aim=EAST)
    if quarter:
        fight.choose("moving-shield", quarter=quarter)
    if jump:
        fight.choose("jump:running", length=jump, run_up=0)
    fight.wait_until(4, "Bob")
    fight.do("shoot-bow", dice=[HIT])
    return fight


def running_attack(gait, blow=CUT, dice=(MISS,), **details):
    """Bob is one step out of reach."""
    fight = KyojitsuStory(ann(**EVEN, **details), bob((7, 5)))
    fight.choose(gait, aim="Bob")
    fight.do(blow, dice=dice)
    return fight


# 通常移動, 全力移動, 遅速移動


@pytest.mark.parametrize(
    ("gait", "squares"),
    [("sprint", [1, 3, 4, 6, 7, 9]), ("walk", [0, 1, 2, 2, 3, 4]), ("creep", [0, 0, 0, 1, 1, 1])],
)
def test_each_gait_goes_at_its_own_pace_and_fractions_add_up(gait, squares):
    assert [far for far, _ in phase_by_phase((gait, {"aim": EAST}))] == squares


@pytest.mark.parametrize("gait", ["walk", "sprint", "creep"])
def test_setting_off_is_the_real_action_and_costs_one_real_point(gait):
    fight = afar()
    fight.choose(gait, aim=EAST)
    assert fight.refusal("watch").id == "one-real-action"
    fight.done()
    assert (fight.points("Ann"), fight.refusal(gait).id) == ((5, 2), "not-a-real-turn")


@pytest.mark.parametrize(
    ("first", "then"), [("walk", "walk"), ("sprint", "sprint"), ("creep", "creep"), ("walk", "sprint")]
)
def test_a_move_kept_up_over_real_turns_is_paid_in_light_points(first, then):
    fight = afar()
    fight.do(first, aim=EAST)
    for phase in (9, 15):
        fight.wait_until(phase)
        fight.do(then, aim=[20, 15])
        assert fight.points("Ann") == (4, 3)


@pytest.mark.parametrize("between", ["pass", "total-defence"])
def test_after_a_real_turn_without_moving_it_costs_a_real_point_again(between):
    fight = afar()
    fight.do("walk", aim=EAST)
    fight.wait_until(9)
    fight.choose(between)
    fight.wait_until(15)
    fight.do("walk", aim=EAST)
    assert fight.points("Ann") == (5, 2)


def test_a_move_kept_up_loses_no_fraction_of_a_square():
    fight = afar()
    fight.do("creep", aim=EAST)
    fight.wait_until(9)
    fight.do("creep", aim=EAST)
    fight.wait_until(15)
    assert gone(fight) == 3  # 12 phases at 0.3, where two separate moves would make 1 each.


@pytest.mark.parametrize("gait", ["walk", "sprint", "creep"])
def test_any_gait_can_end_at_close_quarters(gait):
    fight = KyojitsuStory(ann(**EVEN), bob())
    fight.do(gait, aim=[6, 5])
    assert fight.asked == ("Bob", "closing")
    fight.choose("pass")
    assert fight["Ann"].squares_to(fight["Bob"]) == 0


@pytest.mark.parametrize(("gait", "penalty"), [("creep", 0), ("walk", 10), ("sprint", 20)])
def test_the_faster_the_gait_the_harder_it_is_to_defend(gait, penalty):
    assert shot_at(gait).chance("evade") == 30 - penalty


@pytest.mark.parametrize(("gait", "penalty"), [("creep", 0), ("walk", 10), ("sprint", 20)])
def test_the_faster_the_gait_the_harder_it_is_to_hit(gait, penalty):
    assert running_attack(gait).last_check().chance.total == 75 - penalty


@pytest.mark.parametrize(("gait", "penalty"), [("creep", 0), ("walk", 10 + 10), ("sprint", 20 + 10)])
def test_a_heavy_weapon_is_harder_still_to_use_on_the_move(gait, penalty):
    assert running_attack(gait, weapons=[MAUL]).last_check().chance.total == 75 - penalty


@pytest.mark.parametrize(
    ("gait", "form", "damage"),
    [("creep", "突き", 10), ("walk", "突き", 11), ("sprint", "突き", 13), ("sprint", "斬り", 10)],
)
def test_speed_adds_to_a_thrust_and_not_to_a_cut(gait, form, damage):
    forms = [
        {"name": "突き", "way": "thrust", "power": "10"},
        {"name": "斬り", "way": "slash", "power": "10"},
    ]
    fight = running_attack(gait, f"weapon-attack:{form}", [HIT], weapons=[{"name": "Estoc", "forms": forms}])
    fight.choose("pass", dice=[1])  # Bob keeps his balance.
    assert fight["Bob"].hp == 24 - (damage - 2)


def test_an_attack_on_the_move_is_made_and_paid_for_when_the_target_comes_into_reach():
    fight = KyojitsuStory(ann(), bob((9, 5)))
    fight.choose("walk", aim="Bob")
    fight.do(CUT)
    assert fight.points("Ann") == (5, 2)
    fight.wait_until(7, "Bob")
    fight.done(dice=[HIT])  # Five phases at 0.7 make the third square.
    assert (fight.asked, gone(fight), fight.points("Ann")) == (("Bob", "defence"), 3, (4, 1))


def test_one_can_strike_in_passing_and_go_on():
    fight = KyojitsuStory(ann(**EVEN), bob((7, 6)))
    fight.choose("walk", aim=EAST)
    fight.do(CUT, dice=[MISS])
    fight.wait_until(9)
    assert (len(fight.checks()), gone(fight)) == (1, 6)


def test_a_move_carries_only_one_attack():
    fight = afar()
    fight.choose("walk", aim="Bob")
    fight.choose(CUT)
    assert fight.refusal("unarmed-attack:拳").id == "one-carried"


@pytest.mark.parametrize(("gait", "phase", "chance"), [("sprint", 7, 10), ("sprint", 9, 30), ("walk", 7, 30)])
def test_a_sprint_leaves_one_open_until_the_next_real_turn(gait, phase, chance):
    fight = KyojitsuStory(ann(), bob((15, 5), weapons=["弓"], loaded=True))
    fight.wait_until(3, "Ann")
    fight.choose(gait, aim=[6, 5])
    fight.wait_until(phase, "Bob")
    fight.do("shoot-bow", dice=[HIT])
    assert fight.chance("evade") == chance


def test_a_sprint_that_lasts_the_whole_turn_leaves_no_penalty_on_the_next():
    fight = KyojitsuStory(ann(**EVEN), bob((19, 5), weapons=["弓"], loaded=True))
    fight.wait_until(3, "Ann")
    fight.choose("sprint", aim=[18, 5])
    fight.wait_until(9, "Bob")
    fight.do("shoot-bow", dice=[HIT])
    assert fight.chance("evade") == 30


# 跳躍


@pytest.mark.parametrize(("gait", "phases"), [("walk", 3), ("sprint", 2)])
def test_the_worked_example_two_squares_take_three_phases_walking_and_two_sprinting(gait, phases):
    plan = (gait, {"aim": EAST}), ("jump:running", {"length": 2, "run_up": 0})
    states = phase_by_phase(*plan, phases=phases, move="1.5/0.7/0.3", jump="7/3/1")
    assert [aloft for _, aloft in states] == [True] * (phases - 1) + [False]


@pytest.mark.parametrize(("gait", "longest"), [("walk", 3), ("sprint", 7)])
def test_the_gait_sets_how_far_a_running_jump_can_go(gait, longest):
    fight = afar()
    fight.choose(gait, aim=EAST)
    with pytest.raises(InputError, match="error-out-of-range"):
        fight.choose("jump:running", length=longest + 1, run_up=0)
    fight.do("jump:running", length=longest, run_up=0)
    assert fight["Ann"].airborne


def test_a_standing_jump_goes_no_further_than_the_third_figure():
    with pytest.raises(InputError, match="error-not-that-square"):
        afar().choose("jump:standing", square=[7, 5])


def test_a_standing_jump_goes_at_walking_pace():
    states = phase_by_phase(("jump:standing", {"square": [7, 5]}), phases=4, jump="7/3/2")
    assert states == [(0, True), (1, True), (2, False), (2, False)]


def test_a_jump_from_a_creep_is_a_standing_jump():
    fight = afar()
    fight.do("creep", aim=EAST)
    assert [key for key in fight.offered() if key.startswith("jump")] == ["jump:standing"]
    fight.do("jump:standing", square=[6, 5])
    assert (fight.round, gone(fight), fight["Ann"].gait) == (7, 1, "creep")


def test_a_jump_costs_one_light_point_and_needs_no_real_turn():
    fight = afar()
    fight.wait_until(5)
    fight.do("jump:standing", square=[6, 5])
    assert (gone(fight), fight.points("Ann")) == (1, (4, 3))


def test_a_running_jump_counts_towards_the_distance_moved():
    states = phase_by_phase(("walk", {"aim": EAST}), ("jump:running", {"length": 3, "run_up": 0}))
    assert states[-1] == (4, False)


def test_a_standing_jump_before_a_move_is_extra_distance():
    fight = afar()
    fight.choose("jump:standing", square=[6, 5])
    fight.do("walk", aim=EAST)
    fight.wait_until(13)
    assert gone(fight) == 1 + 4


def test_a_jump_cannot_be_longer_than_what_is_left_of_the_move():
    fight = afar()
    fight.do("walk", aim=EAST)
    fight.wait_until(7)
    with pytest.raises(InputError, match="error-out-of-range"):
        fight.choose("jump:running", length=3, run_up=0)  # Two of the walk's four squares are gone.


def test_a_run_up_and_its_jump_together_cannot_be_longer_than_the_move():
    fight = afar()
    fight.choose("walk", aim=EAST)
    with refused("error-out-of-range", value="2", high=1):
        fight.choose("jump:running", length=3, run_up=2)


def test_one_move_holds_as_many_jumps_as_there_are_points_for():
    fight = afar(pits=((6, 5), (8, 5)), abilities={"light_points": 2})
    fight.choose("sprint", aim=EAST)
    fight.choose("jump:running", length=2, run_up=0)
    fight.choose("jump:running", length=2, run_up=0)
    assert fight.refusal("jump:running").id == "points"
    fight.wait_until(9)
    assert gone(fight) == 9


def test_a_jump_is_taken_from_the_brink_of_a_pit_unless_one_says_otherwise():
    fight = afar(pits=((8, 5), (9, 5)))
    fight.choose("sprint", aim=EAST)
    fight.do("jump:running", length=3)
    fight.wait_until(9)
    assert (gone(fight), "prone" in fight["Ann"].effects) == (9, False)


def test_a_second_jump_is_taken_from_the_brink_of_the_second_pit():
    fight = afar(pits=((7, 5), (11, 5)))
    fight.choose("sprint", aim=EAST)
    fight.choose("jump:running", length=2)
    fight.do("jump:running", length=2)
    fight.wait_until(9)
    assert gone(fight) == 9


def test_a_jump_can_be_declared_in_the_middle_of_a_move():
    fight = afar()
    fight.do("sprint", aim=EAST)
    fight.do("jump:running", length=4, run_up=0)
    assert (fight.round, gone(fight), fight["Ann"].airborne) == (7, 6, True)


def test_whoever_falls_short_ends_up_prone_where_they_took_off():
    fight = afar(pits=((6, 5), (7, 5)))
    fight.choose("sprint", aim=EAST)
    fight.do("jump:running", length=2, run_up=0)
    assert (gone(fight), "prone" in fight["Ann"].effects) == (0, True)


def test_nobody_jumps_through_a_wall():
    fight = KyojitsuStory(ann(), bob((1, 15)), blocked=((7, 5),))
    fight.choose("sprint", aim=EAST)
    fight.do("jump:running", length=4, run_up=0)
    assert (gone(fight), fight["Ann"].gait) == (1, "")


def leaping_attack(blow, dice, **details):
    """A jump of two squares, the first of which brings Bob into reach."""
    fight = KyojitsuStory(ann(**EVEN, jump="7/3/2", **details), bob((7, 6)))
    fight.choose("jump:standing", square=[7, 5])
    fight.do(blow, dice=dice)
    return fight


def test_an_attack_in_mid_air_is_harder_to_land():
    fight = leaping_attack(CUT, [HIT])
    assert (fight["Ann"].airborne, fight.last_check().chance.total) == (True, 75 - 10)


def test_an_attack_on_landing_is_as_hard():
    fight = KyojitsuStory(ann(**EVEN), bob((7, 5)))
    fight.choose("jump:standing", square=[6, 5])
    fight.do(CUT, dice=[HIT])
    assert (fight["Ann"].airborne, fight.last_check().chance.total) == (False, 75 - 10)


def test_an_attack_from_a_running_jump_has_the_gaits_penalty_too():
    fight = KyojitsuStory(ann(**EVEN), bob((7, 6)))
    fight.choose("sprint", aim=EAST)
    fight.choose("jump:running", length=3, run_up=0)
    fight.do(CUT, dice=[HIT])
    assert fight.last_check().chance.total == 75 - 20 - 10


@pytest.mark.parametrize(("form", "die", "damage"), [("縦斬り", 2, 7 * 120 // 100), ("突き", 1, 7)])
def test_a_jump_adds_to_a_downward_blow_and_not_to_a_thrust(form, die, damage):
    fight = leaping_attack(f"weapon-attack:{form}", [HIT])
    fight.choose("pass", dice=[die])
    assert fight["Bob"].hp == 24 - (damage - 2)


@pytest.mark.parametrize(("weapon", "squares"), [("長剣", 2), (MAUL, 1)], ids=["light", "heavy"])
def test_swinging_a_heavy_weapon_cuts_a_jump_short(weapon, squares):
    assert gone(leaping_attack(CUT, [MISS], weapons=[weapon])) == squares


@pytest.mark.parametrize(
    ("roll", "aloft", "prone"), [(42, True, False), (43, False, False), (61, False, False), (62, False, True)]
)
def test_a_hit_in_mid_air_may_end_the_jump_or_even_bring_one_down(roll, aloft, prone):
    fight = shot_at("walk", jump=3)
    fight.choose("pass", dice=[2, roll])  # 6 less armour is 4, so agility 50 is checked at 42.
    assert (fight["Ann"].airborne, "prone" in fight["Ann"].effects) == (aloft, prone)


@pytest.mark.parametrize(("way", "chance"), [("slash", 50 - 8), ("strike", 50 - 8 - 10)])
def test_a_blunt_blow_is_likelier_to_end_a_jump(way, chance):
    fight = afar()
    fight.choose("walk", aim=EAST)
    fight.do("jump:running", length=3, run_up=0)
    fight.gm("damage", who="Ann", amount="6", harm=way, dice=[1])
    assert fight.last_check().chance.total == chance


# 盾を構える2


@pytest.mark.parametrize("gait", ["walk", "sprint"])
def test_a_shield_carried_towards_an_attack_guards_as_if_standing_still(gait):
    assert shot_at(gait, shield="中盾", quarter="front").chance("shield-guard") == 30 + 20


@pytest.mark.parametrize("quarter", [None, "front-left", "right"])
def test_a_shield_carried_any_other_way_has_the_moves_penalty(quarter):
    assert shot_at("sprint", shield="中盾", quarter=quarter).chance("shield-guard") == 30 + 20 - 20


@pytest.mark.parametrize(
    ("quarter", "archer"),
    [("left", (6, 1)), ("front-left", (9, 2)), ("front-right", (9, 8)), ("right", (6, 9))],
)
def test_a_shield_can_be_carried_on_either_side(quarter, archer):
    assert shot_at("sprint", at=archer, shield="中盾", quarter=quarter).chance("shield-guard") == 30 + 20


def test_a_carried_shield_meets_a_blow_from_the_square_that_it_covers():
    fight = KyojitsuStory(ann(shield="中盾"), bob((5, 6)))
    fight.choose("turning", direction="e")
    fight.choose("walk", aim=EAST)
    fight.choose("moving-shield", quarter="right")
    fight.next()
    fight.do(CUT, dice=[HIT])
    assert fight.chance("shield-guard") == 30 + 20


def test_a_carried_shield_is_no_help_in_evading():
    assert shot_at("sprint", shield="中盾", quarter="front").chance("evade") == 30 - 20


@pytest.mark.parametrize("quarter", ["rear", "rear-left", "rear-right"])
def test_a_shield_cannot_be_carried_behind(quarter):
    fight = afar(shield="中盾")
    fight.choose("walk", aim=EAST)
    with refused("error-unknown" if quarter == "rear" else "error-misspelt", word=quarter):
        fight.choose("moving-shield", quarter=quarter)


@pytest.mark.parametrize("gait", ["walk", "sprint", "creep"])
def test_carrying_a_shield_is_a_free_addition_to_any_gait(gait):
    fight = afar(shield="中盾")
    assert "moving-shield" not in fight.offered()
    fight.choose(gait, aim=EAST)
    fight.do("moving-shield", quarter="front")
    assert fight.points("Ann") == (5, 2)


@pytest.mark.parametrize("details", [{}, {"shield": "中盾", "unready": True}], ids=["none", "not ready"])
def test_carrying_a_shield_needs_one_on_the_arm(details):
    fight = afar(**details)
    fight.choose("walk", aim=EAST)
    assert "moving-shield" not in fight.offered()


def test_a_carried_shield_is_lowered_when_the_move_ends():
    fight = KyojitsuStory(ann(shield="中盾"), bob((19, 5), weapons=["弓"], loaded=True))
    fight.wait_until(3, "Ann")
    fight.choose("walk", aim=EAST)
    fight.choose("moving-shield", quarter="front")
    fight.wait_until(9, "Ann")
    fight.do("walk", aim=EAST)
    fight.choose("shoot-bow", dice=[HIT])
    assert fight.chance("shield-guard") == 30 + 20 - 10
