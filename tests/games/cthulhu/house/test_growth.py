import pytest

from tests.support.refusals import refused
from tests.support.story import Story, foe, person


def awarded(points, **details):
    ann = person("Ann", **{"skills": {"目星": 60}, **details})
    story = Story(ann, on=["coc.growth-points"], growing=True)
    story.choose("award", points=points)
    return story


@pytest.mark.parametrize(("on", "checked"), [(["coc.growth-points"], ()), ([], ("目星",))])
def test_a_success_earns_a_check_only_in_the_base_game(on, checked):
    fight = Story(person("Ann"), foe("Bob"), on=on)
    fight.choose("skill", skill="目星", dice=[10])
    assert fight["Ann"].experience == checked


def test_old_checks_are_not_rolled_and_the_keeper_awards_points():
    story = Story(person("Ann", experience=["目星"]), on=["coc.growth-points"], growing=True)
    assert (story.asked, story.decision.referee) == (("Ann", "award"), True)


def test_one_point_buys_one_sanity():
    story = awarded(3)
    story.choose("sanity:SAN")
    assert (story["Ann"].san, story["Ann"].growth_points) == (51, 2)


def test_sanity_stops_at_99_less_the_mythos():
    story = awarded(5, san=88, skills={"クトゥルフ神話": 10})
    story.choose("sanity:SAN")
    assert (story["Ann"].san, story.refusal("sanity:SAN").id) == (89, "sanity-full")


@pytest.mark.parametrize(("dice", "value"), [([61, 7], 67), ([60], 60)])
def test_two_points_buy_a_growth_roll_in_a_trained_skill(dice, value):
    story = awarded(2)
    story.choose("train:目星", dice=dice)
    assert (story["Ann"].skill("目星"), story["Ann"].growth_points) == (value, 0)


@pytest.mark.parametrize(
    ("points", "offered"),
    [(1, {"sanity:SAN"}), (2, {"sanity:SAN", "train:目星"}), (3, {"sanity:SAN", "train:目星", "learn"})],
)
def test_only_what_she_can_afford_is_offered(points, offered):
    assert set(awarded(points).offered()) == {*offered, "pass"}


def test_where_the_sheet_is_silent_skills_above_their_start_count_as_trained():
    story = awarded(2, skills={"目星": 60, "聞き耳": 25, "クトゥルフ神話": 10})
    assert [key for key in story.offered() if key.startswith("train")] == ["train:目星"]


def test_a_raised_skill_that_never_had_points_costs_three_and_is_rolled():
    story = awarded(3, trained=[])
    assert "train:目星" not in story.offered()
    story.choose("learn", skill="目星")
    story.choose("yes")
    story.choose("yes", dice=[61, 4])
    assert (story["Ann"].skill("目星"), story["Ann"].growth_points) == (64, 0)


def test_a_skill_at_its_starting_value_grows_without_the_roll():
    story = awarded(3)
    story.choose("learn", skill="水泳")
    story.choose("yes")
    story.choose("yes", dice=[6])
    assert (story["Ann"].skill("水泳"), story["Ann"].growth_points) == (31, 0)


def test_a_skill_learnt_with_growth_points_does_not_become_a_trained_one():
    story = awarded(6)
    story.choose("learn", skill="水泳")
    story.choose("yes")
    story.choose("yes", dice=[6])
    assert "train:水泳" not in story.offered()


@pytest.mark.parametrize("verdicts", [["no"], ["yes", "no"]], ids=["no-chance", "no-teacher"])
def test_when_the_keeper_refuses_a_new_skill_the_points_are_kept(verdicts):
    story = awarded(3)
    story.choose("learn", skill="水泳")
    for verdict in verdicts:
        assert story.decision.referee
        story.choose(verdict)
    assert (story["Ann"].skill("水泳"), story["Ann"].growth_points) == (25, 3)


def test_the_mythos_cannot_be_bought():
    story = awarded(3, skills={"クトゥルフ神話": 10}, trained=["クトゥルフ神話"])
    assert "train:クトゥルフ神話" not in story.offered()
    with refused("coc-error-cannot-grow", skill="クトゥルフ神話"):
        story.choose("learn", skill="クトゥルフ神話")


def test_the_character_is_written_up_with_her_gains_and_her_unspent_points():
    story = awarded(3, growth_points=2)
    story.choose("train:目星", dice=[61, 7])
    story.choose("sanity:SAN")
    story.choose("pass")
    written = story.fight.game.to_character(story["Ann"])
    assert (written["skills"]["目星"], written["san"], written["growth_points"]) == (67, 51, 2)
