import pytest

from tests.support.story import Story, foe, person


@pytest.mark.parametrize(("skills", "chance"), [({}, 40), ({"棍棒": 25}, 40), ({"棍棒": 70}, 70)])
def test_a_blackjack_starts_at_40_and_rises_with_the_club_skill(skills, chance):
    fight = Story(person("Ann", skills=skills, weapons=["ブラックジャック"]), foe("Bob"))
    assert fight.chance("attack:ブラックジャック") == chance
