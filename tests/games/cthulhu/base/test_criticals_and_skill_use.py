import pytest

from gunbai.engine.rules.descriptions import RuleDescriber
from gunbai.games.cthulhu.base.criticals_and_skill_use import Criticals
from gunbai.games.cthulhu.game import GAME
from tests.support.story import Story, foe, person


def spot(chance, roll, **setup):
    fight = Story(person("Ann", skills={"目星": chance}), foe("Bob"), **setup)
    fight.choose("skill", skill="目星", dice=[roll])
    return fight.checks()[-1].grade


def kick(chance, roll):
    fight = Story(person("Ann", skills={"キック": chance}), foe("Bob"))
    fight.choose("attack:キック", dice=[roll])
    return fight.checks()[-1].grade


@pytest.mark.parametrize(
    ("roll", "grade"),
    [
        (1, "critical"),
        (2, "special"),
        (12, "special"),
        (13, "success"),
        (64, "success"),
        (65, "failure"),
        (99, "failure"),
        (100, "fumble"),
    ],
)
def test_an_ordinary_skill_has_one_percent_bands(roll, grade):
    assert spot(64, roll) == grade


@pytest.mark.parametrize(
    ("roll", "grade"), [(5, "critical"), (6, "special"), (95, "failure"), (96, "fumble")]
)
def test_an_attack_has_five_percent_bands(roll, grade):
    assert kick(60, roll) == grade


def test_a_hundred_fails_however_high_the_skill():
    assert (spot(150, 99), spot(150, 100)) == ("success", "fumble")


def test_a_low_roll_that_misses_is_no_critical():
    assert kick(3, 4) == "failure"


def test_a_high_roll_that_hits_is_no_fumble():
    assert kick(98, 97) == "success"


def test_a_skill_of_nothing_fails_even_on_01():
    assert spot(0, 1) == "failure"


def test_01_is_special_however_low_the_skill():
    assert spot(3, 1, off=["coc.base.criticals"]) == "special"


def test_a_table_may_do_without_specials():
    assert spot(60, 2, off=["coc.base.specials"]) == "success"


def test_a_table_may_widen_the_ordinary_bands():
    wide = {"coc.base.criticals": {"band": 5}}
    assert (spot(60, 5, parameters=wide), spot(60, 96, parameters=wide)) == ("critical", "fumble")


@pytest.mark.parametrize(
    ("active", "passive", "chance"), [(10, 10, 50), (13, 10, 65), (19, 10, 95), (1, 10, 5)]
)
def test_each_point_of_difference_is_five_percent_on_the_resistance_table(active, passive, chance):
    fight = Story(person("Ann"), foe("Bob"))
    fight.gm("contest", who="Ann", active=active, passive=passive, dice=[chance])
    fight.gm("contest", who="Ann", active=active, passive=passive, dice=[chance + 1])
    assert [(one.chance.total, one.grade) for one in fight.checks()] == [
        (chance, "success"),
        (chance, "failure"),
    ]
    assert {term.rule for term in fight.checks()[0].chance.terms} == {"coc.base.checks"}


@pytest.mark.parametrize(("active", "grade"), [(22, "success"), (2, "failure")])
def test_ten_points_of_difference_need_no_roll(active, grade):
    fight = Story(person("Ann"), foe("Bob"))
    fight.gm("contest", who="Ann", active=active, passive=12)
    assert fight.checks()[-1].grade == grade


@pytest.mark.parametrize(("off", "audience"), [([], ()), (["coc.base.secret-psychology"], None)])
def test_only_the_keeper_sees_a_psychology_roll(off, audience):
    fight = Story(person("Ann"), foe("Bob"), off=off)
    fight.choose("skill", skill="心理学", dice=[50])
    assert fight.checks()[-1].audience == audience


def test_using_a_skill_takes_the_turn():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("skill", skill="聞き耳", dice=[50])
    assert fight.asked == ("Bob", "turn")
    assert "coc.base.use-skill" in fight.fired


def test_the_mythos_is_offered_only_to_those_who_know_some():
    fight = Story(person("Ann", skills={"クトゥルフ神話": 8}), foe("Bob"))
    assert fight.chance("mythos") == 8
    fight.skip_to("Bob")
    assert "mythos" not in fight.offered()


def test_the_rule_names_the_rolls_that_fumble():
    reference = RuleDescriber(GAME, "ja")
    assert "出目100（攻撃では96以上）での失敗" in reference.summary(Criticals())
    assert "出目98以上（攻撃では100）での失敗" in reference.summary(Criticals(band=3, attack_band=1))
