import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT = "weapon-attack:縦斬り"
HIT, MISS = 50, 100


def rollers(fight):
    return [fight.fight[check.who].name for check in fight.checks()]


def both_miss(fight):
    fight.choose(CUT)
    fight.next()
    fight.do(CUT, dice=[MISS, MISS])


def spend(fight, light, real):
    """Leave Ann with so many points."""
    fight.gm("set", who="Ann", path="light", value=str(light))
    fight.gm("set", who="Ann", path="real", value=str(real))


# Declaring and acting


def test_nothing_happens_until_everyone_has_declared():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.next()
    assert (fight.asked, fight.checks()) == (("Bob", "real"), [])


def test_a_plan_is_carried_out_in_the_order_declared():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.do("focus-attack", dice=[MISS])
    assert (fight.last_check().chance.total, "focus-attack" in fight["Ann"].effects) == (75, True)


def test_a_dead_heat_can_go_by_the_order_of_the_cast():
    fight = KyojitsuStory(ann(), bob())
    both_miss(fight)
    assert rollers(fight) == ["Ann", "Bob"]


def test_a_dead_heat_goes_by_a_fresh_lot_each_phase():
    fight = KyojitsuStory(ann(), bob(), parameters={"kj.base.turns": {"ties": "lots"}})
    for phase in range(3, 60, 6):
        fight.wait_until(phase)
        both_miss(fight)
    assert set(rollers(fight)[::2]) == {"Ann", "Bob"}


def test_no_lot_outweighs_a_point_of_agility():
    fight = KyojitsuStory(
        ann(), bob(abilities={"agility": 51}), parameters={"kj.base.turns": {"ties": "lots"}}
    )
    for phase in range(3, 60, 6):
        fight.wait_until(phase)
        both_miss(fight)
    assert set(rollers(fight)[::2]) == {"Bob"}


def test_a_turn_holds_several_light_actions_but_each_only_once():
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(5)
    fight.choose("glance")
    assert (fight.refusal("glance").id, fight.refusal("sense")) == ("once-a-turn", None)


def test_a_real_turn_holds_one_real_action():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    assert fight.refusal("listen").id == "one-real-action"


def test_a_light_turn_holds_no_real_action():
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(5)
    assert fight.refusal(CUT).id == "not-a-real-turn"


def test_a_move_carries_only_one_attack():
    fight = KyojitsuStory(ann(), bob((9, 5)))
    fight.choose("walk", aim="Bob")
    fight.choose(CUT)
    assert fight.refusal("unarmed-attack:拳").id == "one-carried"


def test_whoever_is_cut_down_first_loses_their_plan():
    fight = KyojitsuStory(ann(), bob(hp=1), fighter("Cat", "enemy", (12, 9)))
    fight.choose(CUT)
    fight.next()
    fight.do(CUT, dice=[HIT])
    fight.choose("pass", dice=[1])
    assert (rollers(fight), fight.round) == (["Ann"], 5)


def test_an_action_that_has_become_impossible_is_lost_with_its_points():
    fight = KyojitsuStory(ann(), bob((9, 5)))
    fight.choose("tactical-step", square=[4, 5])
    fight.next()
    fight.gm("condition", who="Ann", condition="bound")
    fight.done()
    assert (fight["Ann"].position, fight.points("Ann")) == ((5, 5), (4, 3))


# 行動力


def test_both_pools_start_full():
    fight = KyojitsuStory(ann(), bob(abilities={"light_points": 8, "real_points": 6}))
    assert (fight.points("Ann"), fight.points("Bob")) == ((5, 3), (8, 6))


@pytest.mark.parametrize(("left", "then"), [((0, 0), (3, 2)), ((1, 0), (4, 2)), ((4, 2), (5, 3))])
def test_a_real_turn_restores_three_and_two_up_to_the_maximum(left, then):
    fight = KyojitsuStory(ann(), bob())
    spend(fight, *left)
    fight.wait_until(9)
    assert fight.points("Ann") == then


def test_a_light_turn_restores_nothing():
    fight = KyojitsuStory(ann(), bob())
    fight.do(CUT, dice=[MISS])
    fight.wait_until(7)
    assert fight.points("Ann") == (4, 2)


@pytest.mark.parametrize("left", [(0, 3), (5, 0)])
def test_neither_pool_stands_in_for_the_other(left):
    fight = KyojitsuStory(ann(), bob())
    spend(fight, *left)
    assert fight.refusal(CUT).id == "points"


def test_what_is_already_in_the_plan_counts_against_the_points():
    fight = KyojitsuStory(ann(abilities={"light_points": 1}), bob())
    fight.choose("focus-attack")
    assert fight.refusal(CUT).id == "points"


def test_a_defence_comes_out_of_what_the_plan_has_left():
    fight = KyojitsuStory(ann(), bob(abilities={"real_points": 1}))
    fight.choose(CUT)
    fight.next()
    fight.do(CUT, dice=[HIT])
    assert (fight.refusal("weapon-guard").id, fight.refusal("deflect")) == ("points", None)


def test_a_plan_that_never_earns_what_it_spent_leaves_no_debt():
    fight = KyojitsuStory(ann(hp=1), bob(abilities={"agility": 60}), fighter("Cat", "party", (1, 1)))
    spend(fight, 5, 0)
    fight.choose("recover-points")
    fight.choose(CUT)
    fight.next()
    fight.do(CUT, dice=[HIT])
    fight.choose("pass", dice=[1])
    assert fight.points("Ann") == (5 - 2 - 1, 0)


# Taking back


def test_there_is_nothing_to_take_back_from_an_empty_plan():
    assert "take-back" not in KyojitsuStory(ann(), bob()).offered()


def test_the_last_action_can_be_taken_back_for_nothing():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-attack")
    fight.choose(CUT)
    fight.do("take-back")
    assert (fight.checks(), "focus-attack" in fight["Ann"].effects) == ([], True)
    assert fight.points("Ann") == (4, 3)


def test_an_addition_is_taken_back_before_the_action_that_it_was_added_to():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.choose("called-shot", part="head")
    fight.do("take-back", dice=[MISS])
    assert fight.last_check().chance.total == 75


def test_taking_back_the_real_action_makes_room_for_another():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.choose("take-back")
    assert fight.refusal("total-defence") is None


def test_a_plan_in_the_making_is_judged_afresh_after_the_gm_steps_in():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-attack")
    fight.gm("set", who="Ann", path="real", value="0")
    assert fight.refusal("weapon-attack:縦斬り").id == "points"
