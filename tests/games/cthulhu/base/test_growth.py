import pytest

from tests.support.story import Story, foe, person


def grown(skills, *dice, **details):
    ann = person("Ann", skills=skills, experience=list(skills), **details)
    return Story(ann, growing=True, dice=dice)["Ann"]


def test_successes_earn_one_check_for_each_skill():
    fight = Story(person("Ann"), foe("Bob"))
    for skill, roll in (("目星", 20), ("目星", 20), ("聞き耳", 90), ("登攀", 20)):
        fight.gm("check", people=["Ann"], skill=skill, dice=[roll])
    assert fight["Ann"].experience == ("目星", "登攀")


def test_a_hit_and_a_dodge_each_earn_a_check():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:キック", dice=[20])
    fight.choose("dodge", dice=[20])
    assert (fight["Ann"].experience, fight["Bob"].experience) == (("キック",), ("回避",))


def test_a_doubled_blow_earns_a_check_in_martial_arts():
    fight = Story(person("Ann", skills={"マーシャルアーツ": 40}), foe("Bob"))
    fight.choose("attack:キック", dice=[20])
    fight.choose("pass", dice=[1, 1])
    assert "マーシャルアーツ" in fight["Ann"].experience


@pytest.mark.parametrize("skill", ["クトゥルフ神話", "アイデア", "幸運", "知識", "POW×5"])
def test_the_mythos_and_ability_rolls_earn_no_check(skill):
    fight = Story(person("Ann", skills={"クトゥルフ神話": 20}), foe("Bob"))
    fight.gm("check", people=["Ann"], skill=skill, dice=[15])
    assert (fight.checks()[-1].grade, fight["Ann"].experience) == ("success", ())


def test_a_table_may_keep_no_checks():
    fight = Story(person("Ann"), foe("Bob"), off=["coc.base.experience-checks"])
    fight.gm("check", people=["Ann"], skill="目星", dice=[20])
    assert fight["Ann"].experience == ()


def test_only_a_roll_above_the_skill_adds_1d10_and_the_checks_are_used_up():
    ann = grown({"目星": 60, "図書館": 60}, 60, 61, 7)
    assert (ann.skills, ann.experience) == ({"目星": 60, "図書館": 67}, ())


def test_an_untrained_skill_grows_from_its_starting_value():
    story = Story(person("Ann", experience=["回避"]), growing=True, dice=[25, 3])
    assert story["Ann"].skill("回避") == 27


def test_a_chance_written_on_the_weapon_is_what_grows():
    ann = person("Ann", weapons=[{"name": "拳銃", "chance": 60}], experience=["拳銃"])
    ann = Story(ann, growing=True, dice=[61, 7])["Ann"]
    assert ann.skill_with(ann.weapon("拳銃")) == 67


@pytest.mark.parametrize(("before", "dice", "san"), [(85, [4], 50), (85, [5, 3, 4], 57), (90, [5], 50)])
def test_reaching_ninety_restores_2d6_sanity(before, dice, san):
    assert grown({"目星": before}, 99, *dice).san == san


def test_mastery_restores_no_sanity_beyond_the_maximum():
    assert grown({"目星": 89}, 99, 1, 6, 6, san=95).san == 99


def test_a_table_may_change_the_gain():
    ann = person("Ann", experience=["目星"])
    story = Story(ann, growing=True, parameters={"coc.base.growth": {"gain": "1D6+1"}}, dice=[99, 6])
    assert story["Ann"].skill("目星") == 32
