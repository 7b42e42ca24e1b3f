import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob

HIT, KEEPS_FEET = 50, 1
BY_ONE, TIED = [49, 50], [50, 50]
"""Ann's roll in the contest, and then Bob's, where they are as strong and as laden as each other."""
SHIELD = {"name": "Targe", "slash": 1, "thrust": 2, "strike": 3, "sweep": 6, "weight": 0}
"""It averages 3, and weighs nothing, so that it changes no burden."""
BURDEN = 2 + 2
"""A longsword and leather armour."""


def charge(her=None, him=None, quarter=None, roll=HIT, **board):
    """Ann sprints three squares east in one phase, and rolls to hit Bob at x9.y5."""
    fight = KyojitsuStory(ann(move="3/1/1", **her or {}), bob((9, 5), **him or {}), **board)
    fight.choose("sprint", aim="Bob")
    if quarter:
        fight.choose("moving-shield", quarter=quarter)
    fight.do("body-charge", dice=[roll])
    return fight


def collision(dice, **scene):
    """Bob makes no defence."""
    fight = charge(**scene)
    fight.choose("pass", dice=dice)
    return fight


def chances(fight):
    return [check.chance.total for check in fight.checks()]


def hps(fight):
    return fight["Ann"].hp, fight["Bob"].hp


def places(fight):
    return fight["Ann"].position, fight["Bob"].position


# Getting there


@pytest.mark.parametrize("gait", [None, "walk", "creep"])
def test_only_a_sprinter_can_charge(gait):
    fight = KyojitsuStory(ann(), bob((9, 5)))
    if gait:
        fight.choose(gait, aim="Bob")
    assert fight.refusal("body-charge").id == "not-sprinting"


def test_a_charge_costs_a_point_of_each_kind_besides_the_sprint():
    assert charge().points("Ann") == (5 - 1, 3 - 1 - 1)


def test_the_run_up_adds_to_the_chance_to_hit_and_the_sprint_takes_nothing_off():
    assert chances(charge()) == [75 + 3]


def test_a_charge_can_be_declared_in_the_middle_of_a_sprint():
    fight = KyojitsuStory(ann(), bob((12, 5)))
    fight.do("sprint", aim="Bob")
    fight.do("body-charge", dice=[HIT])
    assert chances(fight) == [75 + 6]


def test_the_run_up_counts_from_the_start_of_a_sprint_that_was_kept_up():
    fight = KyojitsuStory(ann(), bob((18, 5)))
    fight.do("sprint", aim="Bob")
    fight.wait_until(9)
    fight.choose("sprint", aim="Bob")
    fight.do("body-charge", dice=[HIT])
    assert chances(fight) == [75 + 12]


def test_a_walk_before_the_sprint_is_no_run_up():
    fight = KyojitsuStory(ann(), bob((13, 5)))
    fight.do("walk", aim="Bob")
    fight.wait_until(9)
    fight.choose("sprint", aim="Bob")
    fight.do("body-charge", dice=[HIT])
    assert chances(fight) == [75 + 3]


def test_a_charge_that_misses_ends_the_sprint_with_no_contest():
    fight = charge(roll=79)
    assert (len(fight.checks()), hps(fight), fight["Ann"].gait) == (1, (24, 24), "")


@pytest.mark.parametrize("defence", ["evade", "weapon-guard", "shield-guard"])
def test_a_defence_that_holds_spares_the_contest(defence):
    fight = charge(him={"shield": SHIELD})
    fight.choose(defence, dice=[1])
    assert (len(fight.checks()), hps(fight)) == (2, (24, 24))


# The contest


def test_after_a_failed_defence_each_has_strength_and_three_times_their_burden():
    fight = charge(her={"abilities": {"strength": 60}}, him={"weapons": ["長剣", "弓"], "shield": "大盾"})
    fight.choose("evade", dice=[100, 100, 1])
    assert chances(fight)[-2:] == [60 + 3 * BURDEN, 50 + 3 * (BURDEN + 1 + 4)]


@pytest.mark.parametrize(("quarter", "bonus"), [("front", 10), ("left", 0), (None, 0)])
def test_a_shield_held_towards_the_target_helps_in_the_contest(quarter, bonus):
    fight = collision([100, 1], her={"shield": SHIELD}, quarter=quarter)
    assert chances(fight)[-2] == 50 + 3 * BURDEN + bonus


def test_a_tie_goes_to_the_target_who_has_three_answers():
    fight = collision(TIED)
    assert (fight.asked, fight.offered()) == (("Bob", "charged"), ["sidestep", "push-back", "brace"])


# The charger wins


@pytest.mark.parametrize(("build", "die"), [(6, 1), (6, 6), (9, 9)])
def test_the_damage_is_from_one_to_the_chargers_build_plus_their_burden_and_armour_is_no_help(build, die):
    fight = collision([*BY_ONE, die, KEEPS_FEET], her={"abilities": {"build": build}}, him={"hp": 50})
    assert fight["Bob"].hp == 50 - (die + BURDEN)


@pytest.mark.parametrize(("lead", "least"), [(19, 1), (20, 2), (60, 4)])
def test_the_lead_in_the_contest_steadies_the_damage(lead, least):
    fight = collision([1, 1 + lead, 1, KEEPS_FEET], him={"hp": 50})
    assert fight["Bob"].hp == 50 - (least + BURDEN)


@pytest.mark.parametrize("roll", [1, 78], ids=["critical", "poor"])
def test_the_grade_of_the_hit_does_not_change_the_damage(roll):
    assert collision([*BY_ONE, 2, KEEPS_FEET], roll=roll)["Bob"].hp == 24 - (2 + BURDEN)


def test_the_targets_shield_does_help():
    assert collision([*BY_ONE, 2, KEEPS_FEET], him={"shield": SHIELD})["Bob"].hp == 24 - (2 + BURDEN - 3)


@pytest.mark.parametrize(("quarter", "rolls", "extra"), [("front", [59, 50], 3), ("left", BY_ONE, 0)])
def test_charging_behind_a_shield_adds_its_average_to_the_damage(quarter, rolls, extra):
    shield = SHIELD | {"strike": 0, "sweep": 9}
    fight = collision([*rolls, 1, KEEPS_FEET], her={"shield": shield}, him={"hp": 50}, quarter=quarter)
    assert fight["Bob"].hp == 50 - (1 + BURDEN + extra)


@pytest.mark.parametrize("better", ["agility", "stamina"])
def test_the_target_keeps_their_feet_by_agility_or_stamina_less_the_damage(better):
    fight = charge(him={"abilities": {better: 70}})
    fight.choose("pass", dice=[*BY_ONE, 1, 65])
    assert (chances(fight)[-1], "prone" in fight["Bob"].effects) == (70 - 5, False)


@pytest.mark.parametrize(("roll", "squares"), [(46, 0), (64, 0), (65, 1), (85, 2)])
def test_failing_that_they_fall_and_fly_a_square_for_every_twenty_short(roll, squares):
    fight = collision([*BY_ONE, 1, roll])
    assert ("prone" in fight["Bob"].effects, fight["Bob"].position) == (True, (9 + squares, 5))


def test_nobody_flies_more_than_three_squares():
    fight = collision([*BY_ONE, 1, 100], him={"abilities": {"agility": 10, "stamina": 10}})
    assert fight["Bob"].position == (9 + 3, 5)


def test_nobody_flies_through_a_wall():
    assert collision([*BY_ONE, 1, 100], blocked=((11, 5),))["Bob"].position == (10, 5)


# 受け流す


def test_a_sidestep_lets_the_charger_through_and_hurts_nobody():
    fight = collision(TIED)
    fight.choose("sidestep")
    assert (fight["Ann"].position, hps(fight)) == ((10, 5), (24, 24))
    assert fight["Bob"].position in [(9, 4), (9, 6)]


def test_a_sidestep_goes_to_the_side_where_there_is_room():
    fight = collision(TIED, pits=((9, 6),))
    fight.choose("sidestep")
    assert places(fight) == ((10, 5), (9, 4))


def test_a_sidestep_sends_nobody_into_a_wall():
    fight = collision(TIED, blocked=((10, 5),))
    fight.choose("sidestep")
    assert fight["Ann"].position == (8, 5)


# 押し返す


@pytest.mark.parametrize(("dice", "left"), [([5, 2], (21, 24)), ([2, 6], (24, 20)), ([3, 3], (24, 24))])
def test_pushing_back_sets_damage_against_damage_and_no_armour_or_shield_stops_the_rest(dice, left):
    fight = collision(TIED, her={"shield": SHIELD}, him={"shield": SHIELD})
    fight.choose("push-back", dice=dice)  # Bob's, and then Ann's.
    assert hps(fight) == left


def test_each_pushes_with_their_own_build_and_burden():
    fight = collision([50, 53], him={"abilities": {"build": 8}, "weapons": ["長剣", "弓"]})
    fight.choose("push-back", dice=[8, 6])
    assert fight["Ann"].hp == 24 - ((8 + BURDEN + 1) - (6 + BURDEN))


def test_the_targets_lead_steadies_their_push():
    fight = collision([90, 50])
    fight.choose("push-back", dice=[1, 1])  # 40% of the way from 1 to 6 is 3.
    assert hps(fight) == (24 - (3 - 1), 24)


# 踏ん張る


def test_bracing_is_a_contest_of_bare_strength_with_the_targets_lead_as_a_bonus():
    fight = collision([75, 50])
    fight.choose("brace", dice=[100, 1])
    assert chances(fight)[-2:] == [50, 50 + 25]


def test_a_brace_that_holds_if_only_by_a_tie_cancels_the_charge():
    fight = collision(TIED)
    fight.choose("brace", dice=TIED)
    assert (hps(fight), places(fight)) == ((24, 24), ((8, 5), (9, 5)))


def test_a_brace_that_gives_costs_only_one_to_the_chargers_build_and_no_fall():
    fight = collision(TIED, her={"abilities": {"build": 7}})
    fight.choose("brace", dice=[*BY_ONE, 7])
    assert (hps(fight), fight["Bob"].position, "prone" in fight["Bob"].effects) == ((24, 17), (9, 5), False)


def test_a_shield_still_helps_when_a_brace_gives():
    fight = collision(TIED, him={"shield": SHIELD})
    fight.choose("brace", dice=[*BY_ONE, 5])
    assert fight["Bob"].hp == 24 - (5 - 3)
