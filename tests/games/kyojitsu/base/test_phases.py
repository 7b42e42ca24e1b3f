import pytest

from gunbai.engine.rules.hook_points import TIMELINE
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob


def turns(fight, name, before):
    """Everyone passes. The phase and the kind of each question put to this fighter."""
    asked = []
    while fight.round < before:
        if fight.asked[0] == name:
            asked.append((fight.round, fight.asked[1]))
        fight.next()
    return asked


def phases(asked, kind):
    return [phase for phase, topic in asked if topic == kind]


def timeline(fight, name):
    return sorted((due.round, due.kind) for due in TIMELINE.items(fight.fight, fight[name]))


@pytest.mark.parametrize(("reflexes", "phase"), [(0, 4), (2, 4), (3, 3), (5, 3), (6, 2), (9, 1), (30, 1)])
def test_the_first_turn_is_a_real_one_and_a_phase_sooner_for_every_three_reflexes(reflexes, phase):
    fight = KyojitsuStory(ann(abilities={"reflexes": reflexes}), bob())
    assert turns(fight, "Ann", 5)[0] == (phase, "real")


@pytest.mark.parametrize(
    ("interval", "real", "light"),
    [
        (6, [3, 9], [5, 7, 11]),
        (9, [3, 12], [6, 9]),
        (5, [3, 8], [4, 6, 9, 11]),
        (3, [3, 6, 9, 12], [4, 5, 7, 8, 10, 11]),
        (2, [3, 5, 7, 9, 11], [4, 6, 8, 10, 12]),
    ],
)
def test_real_turns_are_an_interval_apart_with_light_turns_at_the_thirds(interval, real, light):
    asked = turns(KyojitsuStory(ann(abilities={"interval": interval}), bob()), "Ann", 13)
    assert (phases(asked, "real"), phases(asked, "light")) == (real, light)


def test_each_fighter_keeps_their_own_time():
    fight = KyojitsuStory(ann(abilities={"interval": 4, "reflexes": 9}), bob())
    assert phases(turns(fight, "Bob", 16), "real") == [3, 9, 15]


def test_a_phase_with_no_turn_in_it_passes_by_itself():
    fight = KyojitsuStory(ann(), bob())
    fight.done()
    assert (fight.round, fight.asked) == (5, ("Ann", "light"))


@pytest.mark.parametrize(("count", "light"), [(0, []), (1, [6]), (5, [4, 5, 6, 7, 8])])
def test_a_table_can_change_the_number_of_light_turns(count, light):
    fight = KyojitsuStory(ann(), bob(), parameters={"kj.base.clock": {"light_turns": count}})
    assert phases(turns(fight, "Ann", 10), "light") == light


def test_no_interval_is_under_the_shortest():
    rules = {"kj.base.clock": {"shortest_interval": 4}}
    fight = KyojitsuStory(ann(abilities={"interval": 2}), bob(), parameters=rules)
    assert phases(turns(fight, "Ann", 12), "real") == [3, 7, 11]


def test_a_latecomer_waits_for_a_first_turn_as_long_as_the_others_did():
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(5)
    fight.gm("enter", character={"name": "Cat"}, side="enemy")
    assert turns(fight, "Cat", 11) == [(8, "real"), (10, "light")]


def test_the_fallen_have_no_turns_and_pick_up_their_old_count_when_healed():
    fight = KyojitsuStory(ann(hp=0), bob(), ann((4, 5)) | {"name": "Cat"})
    assert turns(fight, "Ann", 11) == []
    fight.gm("heal", who="Ann", amount="5")
    assert phases(turns(fight, "Ann", 22), "real") == [15, 21]


def test_the_timeline_shows_the_turns_of_the_next_twelve_phases():
    due = timeline(KyojitsuStory(ann(), bob()), "Ann")
    assert (phases(due, "real"), phases(due, "light")) == ([3, 9, 15], [5, 7, 11, 13])


def test_the_timeline_shows_when_a_timed_action_will_be_done():
    spell = {"name": "Spark", "school": "sorcery", "phases": 5, "power": "1-4"}
    fight = KyojitsuStory(ann(arts=[spell], skills={"sorcery": 75}), bob())
    fight.do("cast-sorcery:Spark")
    assert phases(timeline(fight, "Ann"), "chanting") == [3 + 5]
