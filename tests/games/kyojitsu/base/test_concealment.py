import pytest

from gunbai.text.phrases import InputError
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

NOT_SENSED = [100, 1]
"""The constant sense of someone within three squares of a lurker, and the lurker's answer to it."""


def at_a_distance(lurking="unseen", asking="Ann", **details):
    fight = KyojitsuStory(ann(lurking=lurking, **details), bob((10, 5), facing="w"))
    fight.wait_until(3, asking)
    return fight


def side_by_side(*others, asking="Ann"):
    fight = KyojitsuStory(ann(lurking="unseen"), bob(facing="w"), *others, dice=NOT_SENSED)
    fight.wait_until(3, asking)
    return fight


def seen(fight, by="Bob"):
    return fight[by].sees(fight["Ann"])


@pytest.mark.parametrize("lurking", ["unseen", "hiding"])
def test_a_lurker_is_known_to_friends_and_to_no_other_side(lurking):
    others = fighter("Cat", "party", (1, 1)), fighter("Dan", "wolves", (15, 15))
    fight = KyojitsuStory(ann(lurking=lurking), bob((10, 5)), *others)
    assert [seen(fight, by) for by in ("Cat", "Bob", "Dan")] == [True, False, False]


def test_nobody_starts_out_facing_a_lurker():
    fight = KyojitsuStory(ann(lurking="unseen"), bob((10, 5)), fighter("Cat", "party", (10, 12)))
    assert fight["Bob"].facing == "s"


def test_a_lurker_within_reach_is_no_target():
    fight = side_by_side(asking="Bob")
    assert fight.refusal("weapon-attack:縦斬り").id == "no-target"


def test_naming_a_lurker_is_naming_nobody():
    fight = side_by_side(fighter("Cat", "party", (7, 5)), asking="Bob")
    with pytest.raises(InputError, match="error-nobody"):
        fight.choose("weapon-attack:縦斬り", target="Ann")


@pytest.mark.parametrize(("lurking", "chance"), [("unseen", 30), ("hiding", 30 + 10)])
def test_one_who_is_hiding_is_ten_harder_to_find_than_one_merely_unnoticed(lurking, chance):
    fight = at_a_distance(lurking, asking="Bob")
    fight.do("watch", dice=[100, 1])
    assert fight.last_check().chance.total == chance


@pytest.mark.parametrize(("roll", "found"), [(30, False), (31, True)])
def test_a_searcher_must_beat_the_lurkers_margin_and_not_just_match_it(roll, found):
    fight = at_a_distance(asking="Bob")
    fight.do("watch", dice=[50, roll])
    assert seen(fight) == found


def test_one_searcher_finds_a_lurker_for_their_whole_side_and_for_no_other():
    others = fighter("Cat", "enemy", (20, 1)), fighter("Dan", "wolves", (15, 15))
    fight = KyojitsuStory(ann(lurking="hiding"), bob((10, 5)), *others)
    fight.wait_until(3, "Bob")
    fight.do("watch", dice=[1, 100])
    assert [seen(fight, by) for by in ("Bob", "Cat", "Dan")] == [True, True, False]


@pytest.mark.parametrize(
    "action",
    ["tactical-step", "gather-strength", "focus-attack", "focus-defence", "mask-presence", "turning"],
)
def test_quiet_actions_give_nobody_away(action):
    fight = at_a_distance()
    fight.do(action)
    assert not seen(fight)


@pytest.mark.parametrize("action", ["walk", "sprint", "creep", "ready-gear:弓"])
def test_any_other_action_gives_a_lurker_away_with_no_roll(action):
    fight = at_a_distance("hiding", weapons=["長剣", "弓"])
    fight.do(action)
    assert (seen(fight), "hide" in fight["Ann"].effects, fight.checks()) == (True, False, [])


def test_an_ambush_has_twenty_more_to_hit_and_gives_its_maker_away():
    fight = side_by_side()
    assert fight.chance("weapon-attack:縦斬り") == 75 + 20
    fight.do("weapon-attack:縦斬り", dice=[96])
    assert (fight.last_check().chance.total, seen(fight)) == (75 + 20, True)


def test_the_victim_of_an_ambush_may_still_defend():
    fight = side_by_side()
    fight.do("weapon-attack:縦斬り", dice=[50])
    assert (fight.asked, fight.chance("evade")) == (("Bob", "defence"), 30)


def test_only_the_first_blow_of_a_turn_is_an_ambush():
    fight = side_by_side()
    fight.choose("quick-attack:縦斬り")
    fight.do("weapon-attack:縦斬り", dice=[100, 100])
    assert [check.chance.total for check in fight.checks()[-2:]] == [75 + 20, 75]


def test_an_attack_that_is_never_made_gives_nobody_away():
    fight = side_by_side()
    fight.choose("weapon-attack:縦斬り")
    fight.gm("place", who="Bob", square=[12, 5])
    fight.wait_until(5)
    assert not seen(fight)


def test_stepping_towards_a_lurkers_square_finds_them_and_goes_no_further():
    fight = side_by_side(asking="Bob")
    fight.do("tactical-step", square=[5, 5])
    assert (seen(fight), fight["Bob"].position) == (True, (6, 5))


def test_walking_into_a_lurkers_square_finds_them():
    fight = side_by_side(asking="Bob")
    fight.do("walk", aim=[1, 5])
    fight.wait_until(5)
    assert (seen(fight), fight["Bob"].position) == (True, (5, 5))


def test_the_gm_can_conceal_and_expose_anyone():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("conceal", who="Ann")
    assert not seen(fight)
    fight.gm("expose", who="Ann")
    assert seen(fight)


def test_an_attack_is_lost_if_its_target_has_dropped_out_of_sight():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("weapon-attack:縦斬り")
    fight.gm("conceal", who="Bob")
    fight.done()
    assert (fight.checks(), fight["Bob"].hp) == ([], 24)


def test_a_chase_goes_to_where_its_quarry_was_last_seen():
    fight = KyojitsuStory(ann(), bob((13, 5)))
    fight.choose("walk", aim="Bob")
    fight.gm("conceal", who="Bob")
    fight.gm("place", who="Bob", square=[5, 14])
    fight.wait_until(7)
    assert fight["Ann"].position == (7, 5)


def test_a_lurker_keeps_their_side_in_the_fight():
    fight = KyojitsuStory(ann(lurking="hiding"), bob((10, 5)), fighter("Cat", "party", (11, 5)))
    fight.gm("damage", who="Cat", amount="24", harm="raw")
    fight.wait_until(5)
    assert (fight["Cat"].standing, fight.outcome) == (False, None)
