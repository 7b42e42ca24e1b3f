import pytest

from tests.support.story import Story, foe, person

GUN = "32口径リボルバー"


def brawler(attacks, **details):
    return foe("Bob", weapons=[{"name": "キック", "chance": 90, "attacks": attacks}], **details)


def look_around(fight):
    fight.choose("skill", skill="目星", dice=[90])


def five_dodges(**setup):
    fight = Story(person("Ann", skills={"回避": 60}), brawler(5, DEX=15), **setup)
    chances = []
    for verb in ("attack", "again", "again", "again", "again"):
        fight.choose(f"{verb}:キック", dice=[30])
        chances.append(fight.chance("dodge"))
        fight.choose("dodge", dice=[5])
    return chances


@pytest.mark.parametrize(
    "setup",
    [{"on": ["coc.repeat-penalty"], "parameters": {"coc.base.dodge": {"per_round": 5}}}, {"rules": "house"}],
    ids=["alone", "house"],
)
def test_each_dodge_is_harder_than_the_last(setup):
    assert five_dodges(**setup) == [60, 36, 18, 12, 9]


def test_without_the_penalty_every_dodge_is_as_good():
    assert five_dodges(on=["coc.action-economy"]) == [60] * 5


@pytest.mark.parametrize(("on", "chance"), [(["coc.repeat-penalty"], 30), ([], 80)])
def test_a_punch_after_a_parry_with_the_fist_is_a_repeat(on, chance):
    fight = Story(person("Ann", skills={"こぶし": 80}), foe("Bob", DEX=15), on=on)
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("parry:こぶし", dice=[30])
    assert fight.chance("attack:こぶし") == chance


def test_the_count_starts_afresh_each_round():
    fight = Story(person("Ann", skills={"目星": 70}), foe("Bob"), rules="house")
    look_around(fight)
    assert fight.chance("skill", skill="目星") == 45
    fight.skip_to("Ann", round=2)
    assert fight.chance("skill", skill="目星") == 70


def test_attacks_within_one_action_are_not_repeats():
    fight = Story(person("Ann"), brawler(2, DEX=15), on=["coc.repeat-penalty"])
    fight.choose("attack:キック", dice=[92])
    assert fight.chance("again:キック") == 90


def test_another_skill_in_between_restarts_the_count():
    rulings = {"coc.action-economy": {"standard_actions": 3}}
    fight = Story(person("Ann", skills={"目星": 70}), foe("Bob"), rules="house", parameters=rulings)
    look_around(fight)
    fight.choose("skill", skill="聞き耳", dice=[90])
    assert fight.chance("skill", skill="目星") == 70


@pytest.mark.parametrize(("rulings", "chance"), [({}, 60), ({"defences_last_the_round": True}, 36)])
def test_a_parry_in_between_refreshes_the_dodge_unless_the_table_says_otherwise(rulings, chance):
    cast = person("Ann", skills={"回避": 60}), brawler(3, DEX=15)
    fight = Story(*cast, rules="house", parameters={"coc.repeat-penalty": rulings})
    fight.choose("attack:キック", dice=[30])
    fight.choose("dodge", dice=[5])
    fight.choose("again:キック", dice=[30])
    fight.choose("parry:こぶし", dice=[5])
    fight.choose("again:キック", dice=[30])
    assert fight.chance("dodge") == chance


DODGE, READ, PARRY, BLOCK, BARE = "dodge", "read-attack:日本刀", "parry:日本刀", "block:日本刀", "block-bare"


def swordswoman_under_attack():
    """Dodge 60 starts at 24, the katana's 70 at 15, and the fist's 80 at 50."""
    ann = person("Ann", skills={"回避": 60, "日本刀": 70, "こぶし": 80}, weapons=["日本刀"])
    bob = foe("Bob", DEX=15, weapons=[{"name": "日本刀", "chance": 90, "attacks": 5}])
    rulings = {"coc.action-economy": {"standard_actions": 3}}
    fight = Story(ann, bob, rules="house", parameters=rulings)
    fight.choose("attack:日本刀", dice=[50])
    return fight


@pytest.mark.parametrize(
    ("defences", "chances"),
    [
        ([DODGE, BLOCK, DODGE], [60, 70, 60]),
        ([DODGE, READ, READ], [60, 70, 55]),
        ([DODGE, DODGE, BARE, DODGE, DODGE], [60, 36, 80, 60, 36]),
        ([READ, DODGE, READ], [70, 60, 70]),
        ([PARRY, READ, BLOCK, PARRY], [70, 55, 27, 18]),
        ([PARRY, BARE, BARE, PARRY], [70, 80, 30, 70]),
    ],
)
def test_only_consecutive_rolls_of_one_skill_are_repeats_whatever_the_defence(defences, chances):
    fight, shown = swordswoman_under_attack(), []
    for defence in defences:
        if shown:
            fight.choose("again:日本刀", dice=[50])
        shown.append(fight.chance(defence))
        fight.choose(
            defence, dice=[10, *{BLOCK: [1], BARE: [1, 1]}.get(defence, [])]
        )  # A block only lessens.
    assert shown == chances


def test_a_dodge_by_skill_comes_to_the_first_page_once_it_is_the_better_chance():
    cast = person("Ann", skills={"回避": 60, "キック": 50}), brawler(2, DEX=15)
    fight = Story(*cast, rules="house")
    fight.choose("attack:キック", dice=[30])
    assert fight.decision.legal("read-attack")[0].minor
    fight.choose("dodge", dice=[10])
    fight.choose("again:キック", dice=[30])
    assert not fight.decision.legal("read-attack")[0].minor


def test_a_preemptive_shot_costs_the_turns_shots_nothing():
    ann = person("Ann", skills={"拳銃": 60}, weapons=[{"name": GUN, "aimed": True}])
    fight = Story(ann, foe("Bob"), rules="house")
    fight.choose(f"first-shot:{GUN}", dice=[90])
    assert fight.chance(f"attack:{GUN}") == 60
