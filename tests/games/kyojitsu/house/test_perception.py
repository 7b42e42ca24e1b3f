import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

FOUND, NOT_FOUND = [1, 100], [100, 1]
"""Ann's roll to find Bob, and then his to stay unseen."""
NOBODY_THERE = [1]
"""Her roll alone, when he is out of the search's reach."""
SEARCHES = ["sense", "glance", "watch", "listen"]


def lurker_at(x=5, y=0, lurking="unseen", **scene):
    """Bob is so many squares east and south of Ann."""
    return KyojitsuStory(ann((2, 8)), bob((2 + x, 8 + y), lurking=lurking), width=30, **scene)


def found(fight, name="Bob"):
    return fight["Ann"].sees(fight[name])


def chances(fight):
    return [check.chance.total for check in fight.checks()]


@pytest.mark.parametrize(
    ("search", "left"), [("sense", (4, 3)), ("glance", (4, 3)), ("watch", (5, 2)), ("listen", (5, 2))]
)
def test_a_search_costs_one_point_and_is_perception_against_stealth(search, left):
    fight = lurker_at()
    fight.do(search, dice=FOUND)
    assert (fight.points("Ann"), chances(fight), found(fight)) == (left, [50, 30], True)


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_that_loses_the_contest_finds_nobody(search):
    fight = lurker_at()
    fight.do(search, dice=NOT_FOUND)
    assert not found(fight)


def test_sensing_and_glancing_fit_a_light_turn_and_watching_and_listening_do_not():
    fight = lurker_at()
    fight.wait_until(5)
    assert [search for search in SEARCHES if search in fight.offered()] == ["sense", "glance"]


@pytest.mark.parametrize("search", ["watch", "listen"])
def test_watching_or_listening_is_the_turns_real_action(search):
    fight = lurker_at()
    fight.choose(search)
    assert fight.refusal("walk").id == "one-real-action"


@pytest.mark.parametrize(
    ("search", "blanks", "reach"),
    [
        ("sense", {}, 6),
        ("sense", {"direction": "e"}, 10),
        ("glance", {}, 8),
        ("glance", {"direction": "e"}, 12),
        ("watch", {}, 12),
        ("watch", {"direction": "e"}, 20),
        ("listen", {}, 10),
    ],
)
def test_a_search_reaches_so_far_and_farther_in_one_direction(search, blanks, reach):
    near, far = lurker_at(reach), lurker_at(reach + 1)
    near.do(search, dice=FOUND, **blanks)
    far.do(search, dice=NOBODY_THERE, **blanks)
    assert (found(near), found(far)) == (True, False)


@pytest.mark.parametrize(("search", "chance"), [("sense", 50 + 20), ("glance", 50 + 10), ("watch", 50 + 20)])
def test_a_search_in_one_direction_is_surer(search, chance):
    fight = lurker_at()
    fight.do(search, direction="e", dice=FOUND)
    assert chances(fight) == [chance, 30]


@pytest.mark.parametrize("search", ["sense", "glance", "watch"])
def test_a_search_in_one_direction_takes_in_the_two_beside_it_and_no_more(search):
    beside, across = lurker_at(), lurker_at()
    beside.do(search, direction="ne", dice=FOUND)
    across.do(search, direction="n", dice=NOBODY_THERE)
    assert (found(beside), found(across)) == (True, False)


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_all_round_takes_in_ones_back(search):
    fight = KyojitsuStory(ann(facing="w"), bob((10, 5), lurking="unseen"))
    fight.do(search, dice=FOUND)
    assert found(fight)


@pytest.mark.parametrize(
    ("search", "dice"),
    [("sense", FOUND), ("listen", FOUND), ("glance", NOBODY_THERE), ("watch", NOBODY_THERE)],
)
def test_a_wall_stops_the_eyes_but_not_sensing_or_hearing(search, dice):
    fight = lurker_at(blocked=((4, 8),))
    fight.do(search, dice=dice)
    assert found(fight) == (dice == FOUND)


@pytest.mark.parametrize("direction", ["all", "e"])
def test_a_glance_never_finds_someone_who_is_hiding(direction):
    fight = lurker_at(lurking="hiding")
    fight.do("glance", direction=direction, dice=NOBODY_THERE)
    assert not found(fight)


@pytest.mark.parametrize("search", ["sense", "watch", "listen"])
def test_the_other_searches_can_and_that_ends_the_hiding(search):
    fight = lurker_at(lurking="hiding")
    fight.do(search, dice=FOUND)
    assert (found(fight), "hide" in fight["Bob"].effects) == (True, False)


def test_one_roll_to_search_meets_each_lurkers_own():
    fight = KyojitsuStory(
        ann(), bob((10, 5), lurking="unseen"), fighter("Cat", "enemy", (5, 10), lurking="unseen")
    )
    fight.do("sense", dice=[50, 1, 100])
    assert (found(fight), found(fight, "Cat")) == (False, True)


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_is_rolled_even_with_nobody_to_find(search):
    fight = KyojitsuStory(ann(), bob())
    fight.do(search, dice=NOBODY_THERE)
    assert chances(fight) == [50]


@pytest.mark.parametrize("search", SEARCHES)
def test_a_lurker_can_search_without_being_given_away(search):
    fight = KyojitsuStory(ann(lurking="unseen"), bob((10, 5)))
    fight.wait_until(3, "Ann")
    fight.do(search, dice=NOBODY_THERE)
    assert not fight["Bob"].sees(fight["Ann"])


# The constant sense


def test_a_lurker_within_three_squares_may_be_sensed_for_nothing_at_twenty_less():
    fight = lurker_at(3, dice=FOUND)
    assert (chances(fight), found(fight), fight.points("Ann")) == ([50 - 20, 30], True, (5, 3))


def test_the_constant_sense_reaches_no_farther():
    assert lurker_at(4).checks() == []


def test_the_constant_sense_tries_again_on_each_real_turn_and_on_no_light_one():
    fight = lurker_at(3, dice=NOT_FOUND)
    fight.wait_until(7)
    assert len(fight.checks()) == 2
    fight.wait_until(9, dice=FOUND)
    assert found(fight)


# 聴覚集中


def test_listening_means_standing_still():
    fight = KyojitsuStory(ann(), bob((15, 15)))
    fight.do("walk", aim=[15, 5])
    fight.wait_until(9)
    stood = fight["Ann"].position
    fight.do("listen", dice=NOBODY_THERE)
    fight.wait_until(15)
    assert fight["Ann"].position == stood


def test_a_step_just_taken_is_thirty_easier_to_hear():
    fight = lurker_at()
    fight.choose("listen")
    fight.next()
    fight.do("tactical-step", dice=FOUND)
    assert chances(fight) == [50, 30 - 30]


def test_a_stealthy_walk_is_thirty_easier_to_hear():
    fight = KyojitsuStory(ann(), bob((10, 5), lurking="unseen", abilities={"agility": 60}))
    fight.choose("listen")
    fight.next()
    fight.choose("walk", aim=[10, 15])
    fight.do("stealthy", dice=[1, 100, *FOUND])
    assert chances(fight)[-2:] == [50, 30 - 30]


def test_footsteps_are_no_help_to_the_eyes():
    fight = lurker_at()
    fight.choose("watch")
    fight.next()
    fight.do("tactical-step", dice=FOUND)
    assert chances(fight) == [50, 30]
