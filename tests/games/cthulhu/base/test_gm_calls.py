import pytest

from tests.support.refusals import refused
from tests.support.story import Story, foe, person


def duel(**bob):
    return Story(person("Ann", STR=11, INT=14, EDU=16, skills={"目星": 70}), foe("Bob", **bob))


def results(fight):
    return [(check.chance.total, check.grade) for check in fight.checks()]


def test_a_called_check_is_rolled_by_each_person_and_costs_no_turn():
    fight = duel()
    fight.gm("check", people=["Ann", "Bob"], skill="目星", dice=[50, 50])
    assert results(fight) == [(70, "success"), (25, "failure")]
    assert "attack:こぶし" in fight.offered()


@pytest.mark.parametrize(
    ("skill", "modifier", "chance"),
    [
        ("Spot Hidden", -20, 50),
        ("目星", -200, 0),
        ("アイデア", 0, 70),
        ("知識", 0, 80),
        ("幸運", 10, 60),
        ("str", 0, 55),
        ("DEX*3", 0, 36),
    ],
)
def test_a_check_may_name_a_skill_or_an_ability_and_carry_a_modifier(skill, modifier, chance):
    fight = duel()
    fight.gm("check", people=["Ann"], skill=skill, modifier=modifier, dice=[50])
    assert fight.checks()[-1].chance.total == chance


def test_a_check_of_a_natural_weapon_uses_its_own_chance():
    fight = duel(weapons=[{"name": "かぎ爪", "chance": 45}])
    fight.gm("check", people=["Bob"], skill="かぎ爪", dice=[45])
    assert results(fight) == [(45, "success")]


def test_a_skill_that_nobody_has_heard_of_is_refused():
    with refused("error-unheard-of", word="zzzz"):
        duel().gm("check", people=["Ann"], skill="zzzz")


def test_a_combined_roll_compares_one_die_with_both_skills():
    fight = duel()
    fight.gm("combined", who="Ann", skill="目星", second_skill="聞き耳", dice=[40])
    assert results(fight) == [(70, "success"), (25, "failure")]


def test_a_sanity_roll_passes_over_those_with_none_to_lose():
    fight = Story(person("Ann"), foe("Thing", sanity_loss="0/1"), dice=[10])
    fight.gm("san", people=["Ann", "Thing"], loss="1/1D4", dice=[80, 3])
    assert (fight["Ann"].san, fight["Thing"].san) == (47, None)


def test_a_sanity_roll_for_a_monster_alone_is_refused():
    fight = Story(person("Ann"), foe("Thing", sanity_loss="0/1"), dice=[10])
    with refused("coc-error-no-sanity"):
        fight.gm("san", people=["Thing"])


@pytest.mark.parametrize(("armor", "hp"), [("yes", 9), ("no", 7)])
def test_the_keeper_says_whether_armour_counts(armor, hp):
    fight = duel(armor=2)
    fight.gm("damage", who="Bob", damage="2D6", armor=armor, dice=[2, 3])
    assert fight["Bob"].hp == hp


@pytest.mark.parametrize(("before", "after"), [(5, 8), (11, 12)])
def test_the_keeper_heals_up_to_the_maximum(before, after):
    fight = duel(hp=before)
    fight.gm("heal", who="Bob", amount="1D3", dice=[3])
    assert fight["Bob"].hp == after


@pytest.mark.parametrize(("dice", "hp"), [([35, 4], 8), ([36], 12)])
def test_an_improvised_deed_does_its_damage_only_on_a_success(dice, hp):
    fight = duel()
    terms = {"skill_to_roll": "投擲", "modifier": 10, "damage": "1D6", "target": "Bob"}
    fight.gm("improvise", who="Ann", text="hurls a lamp", dice=dice, **terms)
    assert fight["Bob"].hp == hp


def test_a_players_own_idea_goes_to_the_keeper_and_takes_the_turn():
    fight = duel()
    fight.choose("attempt", text="topples the bookcase")
    assert fight.decision.referee
    fight.choose("rule-on", skill_to_roll="STR", damage="1D6", target="Bob", dice=[55, 3])
    assert (fight["Bob"].hp, fight.asked) == (9, ("Bob", "turn"))
    assert any("topples the bookcase" in line for line in fight.log())
    assert "coc.base.keeper" in fight.fired


def test_a_ruling_that_names_no_target_does_not_hurt_the_one_who_tried():
    fight = duel()
    fight.choose("attempt", text="topples the bookcase")
    fight.choose("rule-on", damage="3")
    assert fight["Ann"].hp == 12


def test_a_call_in_the_middle_of_an_attack_leaves_it_to_go_on():
    fight = duel()
    fight.choose("attack:こぶし", dice=[30])
    fight.gm("check", people=["Bob"], skill="幸運", dice=[50])
    fight.choose("pass", dice=[3])
    assert fight["Bob"].hp == 9


def test_the_keeper_may_allow_what_the_rules_forbid():
    fight = duel()
    fight.choose("attack:こぶし", dice=[90])
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("dodge", overrule=True, dice=[10])
    assert (fight.round, fight["Ann"].hp) == (2, 12)
