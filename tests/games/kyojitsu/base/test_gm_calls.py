import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.refusals import refused

CUT = "weapon-attack:縦斬り"
MISS = 100


def chances(fight):
    return [check.chance.total for check in fight.checks()]


@pytest.mark.parametrize(("score", "chance"), [("agility", 50), ("resistance", 40), ("acrobatics", 30)])
def test_the_gm_calls_for_a_check_on_an_ability_or_a_skill(score, chance):
    fight = KyojitsuStory(ann(), bob())
    fight.gm("check", people=["Ann"], score=score, dice=[1])
    assert chances(fight) == [chance]


def test_one_call_can_test_several_people_with_a_modifier():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("check", people=["Ann", "Bob"], score="strength", modifier=-20, dice=[30, 31])
    assert [check.grade for check in fight.checks()] == ["success", "failure"]


def test_a_call_leaves_the_declaration_in_hand_as_it_was():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-attack")
    fight.gm("check", people=["Ann"], score="agility", dice=[1])
    assert (fight.asked, fight.chance(CUT)) == (("Ann", "real"), 85)


def test_a_modifier_holds_for_the_next_check_only():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("modify", who="Ann", modifier=-25)
    fight.do(CUT, dice=[MISS])
    fight.gm("check", people=["Ann"], score="agility", dice=[1])
    assert chances(fight) == [75 - 25, 50]


def test_a_modifier_is_not_used_up_by_a_preview_or_by_anothers_check():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("modify", who="Ann", modifier=10)
    assert fight.chance(CUT) == 85
    fight.gm("check", people=["Bob"], score="agility", dice=[1])
    fight.gm("check", people=["Ann"], score="agility", dice=[1])
    assert chances(fight) == [50, 60]


def test_a_second_modifier_takes_the_place_of_the_first():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("modify", who="Ann", modifier=10)
    fight.gm("modify", who="Ann", modifier=-5)
    assert fight.chance(CUT) == 70


@pytest.mark.parametrize(
    ("harm", "lost", "shock"),
    [
        *(("slash", 9, 0), ("thrust", 8, 0), ("strike", 7, 0), ("sweep", 6, 0)),
        *(("magic", 5, 0), ("raw", 10, 0), ("shock", 0, 10)),
    ],
)
def test_what_comes_off_the_gms_damage(harm, lost, shock):
    armor = {"slash": 1, "thrust": 2, "strike": 3, "sweep": 4}
    fight = KyojitsuStory(ann(hp=100, armor=armor, abilities={"magic_armor": 50}), bob())
    fight.gm("damage", who="Ann", amount="2D6", harm=harm, dice=[4, 6])
    assert (fight["Ann"].hp, fight["Ann"].shock) == (100 - lost, shock)


@pytest.mark.parametrize(("face", "hp"), [(2, 22), (6, 24)])
def test_the_gm_heals_up_to_the_maximum(face, hp):
    fight = KyojitsuStory(ann(hp=20), bob())
    fight.gm("heal", who="Ann", amount="1D6", dice=[face])
    assert fight["Ann"].hp == hp


def test_placing_someone_changes_what_is_in_reach():
    fight = KyojitsuStory(ann(), bob((12, 9)))
    fight.gm("place", who="Bob", square=[5, 6])
    assert (fight["Bob"].position, fight.refusal(CUT)) == ((5, 6), None)


def test_placing_someone_ends_their_move():
    fight = KyojitsuStory(ann(), bob((15, 5)))
    fight.do("walk", aim="Bob")
    fight.gm("place", who="Ann", square=[2, 2])
    fight.wait_until(9)
    assert fight["Ann"].position == (2, 2)


@pytest.mark.parametrize(("square", "cause"), [([9, 9], "error-no-floor"), ([99, 1], "error-off-board")])
def test_nobody_is_placed_where_there_is_no_floor(square, cause):
    fight = KyojitsuStory(ann(), bob(), blocked=((9, 9),))
    with refused(cause):
        fight.gm("place", who="Ann", square=square)
    assert fight["Ann"].position == (5, 5)


def test_the_gm_can_turn_someones_back():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("face", who="Bob", direction="e")
    assert fight.chance(CUT) == 75 + 20


def test_the_gm_conceals_and_exposes():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("conceal", who="Bob")
    assert CUT not in fight.offered()
    fight.gm("expose", who="Bob")
    assert CUT in fight.offered()
