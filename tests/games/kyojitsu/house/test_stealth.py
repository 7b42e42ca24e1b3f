import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

UNNOTICED, NOTICED = [1, 100], [100, 1]
"""Ann's roll to go unnoticed, and then Bob's to notice her."""
NOT_SENSED = [100, 1]
"""Bob's constant sense, which he has when she lurks within three squares, and then her answer to it."""


def apart(*others, blocked=(), facing="w", **details):
    fight = KyojitsuStory(ann(**details), bob((10, 5), facing=facing), *others, blocked=blocked)
    fight.wait_until(3, "Ann")
    return fight


def close_by(at):
    fight = KyojitsuStory(ann(lurking="unseen"), bob(at, facing="w"), dice=NOT_SENSED)
    fight.wait_until(3, "Ann")
    return fight


def seen(fight, by="Bob"):
    return fight[by].sees(fight["Ann"])


def hiding(fight):
    return "hide" in fight["Ann"].effects


def chances(fight):
    return [check.chance.total for check in fight.checks()]


def bob_searches(fight, how):
    """Ann's chance against it."""
    fight.wait_until(fight.round, "Bob")
    fight.do(how, dice=[100, 1])
    return chances(fight)[-1]


# 隠密


def test_hiding_in_plain_view_costs_one_real_point_and_loses_the_watcher():
    fight = apart()
    fight.do("hide", dice=UNNOTICED)
    assert (seen(fight), hiding(fight), fight.points("Ann")) == (False, True, (5, 2))


def test_hiding_is_a_light_action_for_all_its_cost():
    fight = apart()
    fight.wait_until(5)
    fight.do("hide", dice=UNNOTICED)
    assert not seen(fight)


@pytest.mark.parametrize(
    ("scene", "chance"),
    [({}, 30 + 10 - 20), ({"facing": "e"}, 30 + 10), ({"blocked": ((7, 5),)}, 30 + 10)],
    ids=["in view", "behind the watcher", "behind a wall"],
)
def test_hiding_is_stealth_against_perception_and_harder_in_view(scene, chance):
    fight = apart(**scene)
    fight.do("hide", dice=UNNOTICED)
    assert chances(fight) == [chance, 50]


@pytest.mark.parametrize(("roll", "hidden"), [(50, True), (49, False)])
def test_a_tie_goes_to_the_one_who_hides(roll, hidden):
    fight = apart()
    fight.do("hide", dice=[20, roll])
    assert (not seen(fight), hiding(fight)) == (hidden, hidden)


def test_the_keenest_of_a_side_watches_for_all_of_it():
    fight = apart(fighter("Cat", "enemy", (12, 9), skills={"perception": 70}))
    fight.do("hide", dice=UNNOTICED)
    assert chances(fight) == [20, 70]


def test_one_can_be_hidden_from_one_side_and_not_from_another():
    fight = apart(fighter("Dan", "wolves", (12, 9)))
    fight.do("hide", dice=[20, 100, 1])
    assert (seen(fight), seen(fight, "Dan")) == (False, True)


def test_there_is_no_hiding_from_a_foe_at_arms_length():
    assert KyojitsuStory(ann(), bob()).refusal("hide").id == "foe-too-near"
    assert KyojitsuStory(ann(), bob((7, 5))).refusal("hide") is None


def test_someone_already_unseen_hides_with_no_roll():
    fight = apart(lurking="unseen")
    fight.do("hide")
    assert (hiding(fight), fight.checks()) == (True, [])


def test_hiding_lasts_for_as_long_as_nothing_is_done():
    fight = apart(lurking="hiding")
    fight.wait_until(21)
    assert (seen(fight), hiding(fight)) == (False, True)


def test_a_tactical_step_keeps_one_hidden():
    fight = apart(lurking="hiding")
    fight.do("tactical-step", square=[4, 5])
    assert (fight["Ann"].position, seen(fight), hiding(fight)) == ((4, 5), False, True)


def test_even_a_quiet_action_ends_hiding_but_leaves_one_unnoticed():
    fight = apart(lurking="hiding")
    fight.do("focus-attack")
    assert (seen(fight), hiding(fight)) == (False, False)


def test_a_guess_is_no_action_and_keeps_one_hidden():
    fight = apart(lurking="hiding")
    fight.do("anticipate")
    assert (seen(fight), hiding(fight)) == (False, True)


@pytest.mark.parametrize("gait", ["walk", "sprint"])
def test_nobody_walks_or_sprints_while_hiding(gait):
    fight = apart()
    fight.choose(gait, aim=[5, 15])
    if not fight.refusal("hide"):
        fight.do("hide", dice=UNNOTICED)
    fight.wait_until(7)
    assert not hiding(fight) or fight["Ann"].position == (5, 5)


# 気配隠蔽


def test_masking_ones_presence_costs_one_light_point_and_hides_nobody_from_sight():
    fight = apart()
    fight.do("mask-presence")
    assert (fight.points("Ann"), seen(fight)) == ((4, 3), True)


def test_a_presence_is_kept_down_even_without_masking_it():
    assert bob_searches(apart(lurking="unseen"), "sense") == 30


def test_a_masked_presence_has_the_edge_over_sensing():
    fight = apart(lurking="unseen")
    fight.do("mask-presence")
    bob_searches(fight, "sense")
    assert chances(fight) == [50, 30 + 30]


def test_a_masked_presence_is_as_good_against_the_constant_sense():
    fight = close_by((8, 5))
    fight.do("mask-presence")
    fight.wait_until(9, dice=NOT_SENSED)
    assert chances(fight)[-1] == 30 + 30


@pytest.mark.parametrize("search", ["glance", "watch", "listen"])
def test_a_masked_presence_is_no_help_against_eyes_and_ears(search):
    fight = apart(lurking="unseen")
    fight.do("mask-presence")
    fight.wait_until(9)
    assert bob_searches(fight, search) == 30


def test_a_presence_stays_masked_through_idle_turns():
    fight = apart(lurking="unseen")
    fight.do("mask-presence")
    fight.wait_until(15)
    assert bob_searches(fight, "sense") == 30 + 30


@pytest.mark.parametrize("action", ["focus-attack", "overwatch"])
def test_the_next_action_of_either_kind_unmasks_a_presence(action):
    fight = apart(lurking="unseen")
    fight.do("mask-presence")
    fight.wait_until(9, "Ann")
    fight.do(action)
    assert bob_searches(fight, "sense") == 30


# 隠密行動


def test_stealth_is_added_to_another_action_and_is_none_by_itself():
    fight = apart(lurking="unseen")
    assert "stealthy" not in fight.offered()
    fight.choose("walk", aim=[5, 15])
    assert "stealthy" in fight.offered()


def test_a_stealthy_move_costs_one_more_light_point_and_can_go_unnoticed():
    fight = apart(lurking="unseen")
    fight.choose("walk", aim=[5, 15])
    fight.do("stealthy", dice=UNNOTICED)
    assert (chances(fight), fight.points("Ann")) == ([30, 50], (4, 2))
    assert (fight["Ann"].position, seen(fight)) == ((5, 6), False)


def test_a_stealthy_move_that_is_noticed_gives_one_away():
    fight = apart(lurking="unseen")
    fight.choose("walk", aim=[5, 15])
    fight.do("stealthy", dice=NOTICED)
    assert seen(fight)


def test_an_item_can_be_used_stealthily():
    salve = {"name": "Salve", "aim": "self", "heals": "3"}
    fight = apart(lurking="unseen", hp=10, items=[salve])
    fight.choose("use-item:Salve")
    fight.do("stealthy", dice=UNNOTICED)
    assert (fight["Ann"].hp, fight.points("Ann"), seen(fight)) == (13, (3, 3), False)


def test_stealth_covers_only_the_action_that_it_is_added_to():
    fight = apart(lurking="unseen", weapons=["長剣", "弓"])
    fight.choose("ready-gear:弓")
    fight.choose("stealthy")
    fight.do("walk", aim=[5, 15], dice=UNNOTICED)
    assert seen(fight)


def test_a_stealthy_action_ends_hiding_like_any_other():
    fight = apart(lurking="hiding")
    fight.choose("walk", aim=[5, 15])
    fight.do("stealthy", dice=UNNOTICED)
    assert (seen(fight), hiding(fight)) == (False, False)


def test_stealth_needs_the_light_point():
    fight = apart(lurking="unseen", abilities={"light_points": 0})
    fight.choose("walk", aim=[5, 15])
    assert fight.refusal("stealthy").id == "points"


def test_stealth_is_no_use_to_someone_in_full_view():
    fight = apart()
    fight.choose("walk", aim=[5, 15])
    assert fight.refusal("stealthy").id == "already-seen"


def test_one_can_hide_and_steal_away_in_one_turn():
    fight = apart()
    fight.choose("hide")
    fight.choose("walk", aim=[5, 15])
    fight.do("stealthy", dice=UNNOTICED * 2)
    assert (fight["Ann"].position, seen(fight)) == ((5, 6), False)


@pytest.mark.parametrize(("dice", "hit", "defence"), [(UNNOTICED, 75 + 20, 30 - 20), (NOTICED, 75, 30)])
def test_a_stealthy_ambush_is_harder_to_answer_unless_it_is_noticed_and_spoilt(dice, hit, defence):
    fight = close_by((6, 5))
    fight.choose("weapon-attack:縦斬り")
    fight.do("stealthy", dice=[*dice, 50])
    assert (chances(fight)[-1], fight.chance("evade"), seen(fight)) == (hit, defence, True)
