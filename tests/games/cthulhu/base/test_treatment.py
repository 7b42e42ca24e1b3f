import pytest

from tests.support.story import Story, foe, person


def ward(*wounds, ann=None, cy=None, **setup):
    """It is Ann's turn, and Cy has taken these wounds."""
    fight = Story(person("Ann", **(ann or {})), person("Cy", DEX=5, **(cy or {})), foe("Bob"), **setup)
    fight.skip_to("Ann")
    for wound in wounds:
        fight.gm("damage", who="Cy", damage=str(wound))
    return fight


@pytest.mark.parametrize(("skill", "chance"), [("応急手当", 30), ("医学", 5)])
def test_first_aid_or_medicine_heals_1d3_and_takes_the_turn(skill, chance):
    fight = ward(5)
    fight.choose(f"treat:{skill}", target="Cy", dice=[chance, 3])
    assert (fight["Cy"].hp, fight.asked) == (10, ("Bob", "turn"))
    assert "coc.base.treatment" in fight.fired


def test_a_failure_heals_nothing_and_may_be_tried_again():
    fight = ward(5)
    fight.choose("treat:応急手当", dice=[31])
    fight.skip_to("Ann")
    fight.choose("treat:応急手当", dice=[30, 2])
    assert fight["Cy"].hp == 9


def test_a_wound_is_treated_only_once():
    fight = ward(5)
    fight.choose("treat:応急手当", dice=[30, 1])
    fight.skip_to("Ann")
    assert not [key for key in fight.offered() if key.startswith("treat")]


def test_each_wound_gives_back_no_more_than_it_cost():
    fight = ward(1, 5)
    fight.choose("treat:応急手当", dice=[30, 3])
    fight.skip_to("Ann")
    fight.choose("treat:応急手当", dice=[30, 3])
    assert fight["Cy"].hp == 6 + 3 + 1


def test_one_may_treat_oneself():
    fight = ward(4)
    fight.skip_to("Cy")
    fight.choose("treat:応急手当", target="Cy", dice=[30, 2])
    assert fight["Cy"].hp == 10


def test_first_aid_in_the_following_round_saves_the_dying():
    fight = ward(13)
    fight.skip_to("Ann", round=2)
    fight.choose("treat:応急手当", dice=[30, 2])
    fight.skip_to("Ann", round=4)
    assert (fight["Cy"].hp, set(fight["Cy"].effects)) == (1, {"unconscious"})


def test_someone_who_is_already_dying_when_the_fight_begins_can_be_treated():
    assert "treat:応急手当" in ward(cy={"hp": 0}).offered()


@pytest.mark.parametrize("condition", ["knocked-out", "fainted"])
def test_first_aid_wakes_the_senseless(condition):
    fight = ward()
    fight.gm("condition", who="Cy", condition=condition)
    fight.choose("treat:応急手当", dice=[30])
    assert fight["Cy"].standing


def test_the_patient_must_be_within_reach():
    fight = ward(4, ann={"position": (0, 0)}, cy={"position": (5, 0)})
    assert fight.refusal("treat:応急手当").id == "too-far"


def test_psychoanalysis_ends_a_bout_of_madness():
    fight = ward(ann={"skills": {"精神分析": 60}})
    fight.gm("condition", who="Cy", condition="insane")
    fight.choose("treat:精神分析", dice=[60])
    assert "insane" not in fight["Cy"].effects
