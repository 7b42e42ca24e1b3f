"""What the GM calls for, improvised actions, and the time between fights."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster


@pytest.mark.parametrize(
    ("skill", "number", "total", "grade"),
    [("thief", 13, 13, "success"), ("thief", 14, 13, "failure"), ("ranger", 8, 7, "failure")],
)
def test_a_called_check_adds_level_and_bonus_only_for_the_skilled(skill, number, total, grade):
    fight = SwordWorldStory(hero("Ann", skills={"thief": 3}, dexterity=23), monster("Gob"))
    fight.gm("check", people=["Ann"], skill=skill, ability="dexterity", number=number, dice=[3, 4])
    assert (fight.checks()[-1].score.total, fight.checks()[-1].grade) == (total, grade)


def test_an_undisclosed_check_shows_no_verdict():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.gm("check", people=["Ann"], number=5, disclosed="no", dice=[3, 4])
    assert fight.checks()[-1].grade == "open"


@pytest.mark.parametrize(("harm", "dice", "lost"), [("blow", [3, 4], 4), ("spell", [], 6), ("raw", [], 8)])
def test_what_comes_off_the_gms_damage(harm, dice, lost):
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.gm("damage", who="Ann", amount="8", harm=harm, dice=dice)
    assert fight["Ann"].hp == 12 - lost


def test_lost_points_leave_the_resistances_as_they_were():
    fight = SwordWorldStory(hero("Ann", hp=1, mp=1), monster("Gob"))
    for ability in ("life", "mind"):
        fight.gm("check", people=["Ann"], skill="adventurer", ability=ability, dice=[3, 4])
    assert [check.score.total for check in fight.checks()] == [11, 11]


def test_the_gm_sets_the_roll_for_something_improvised():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.choose("pass")
    fight.choose("attempt", text="tip the table over")
    assert fight.decision.referee
    fight.choose("rule-on", skill="fighter", ability="strength", number=11, dice=[3, 4])
    assert fight.checks()[-1].grade == "success"
    assert "sw.base.game-master" in fight.fired


def test_between_fights_come_experience_and_rest():
    fight = SwordWorldStory(hero("Ann", mp=2, experience=10), growing=True)
    fight.choose("award", points=500)
    fight.choose("yes")
    assert (fight["Ann"].experience, fight["Ann"].mp) == (510, 12)
