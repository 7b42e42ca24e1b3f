import pytest

from tests.support.refusals import refused
from tests.support.story import Story, foe, person


def barred(ann, bob, **setup):
    fight = Story(ann, bob, **{"on": ["coc.flee"], **setup})
    fight.choose("flee")
    fight.choose("bar")
    return fight


def race(fight, roll, hers="STR", his="CON"):
    fight.choose("fit-the-scene")
    fight.choose("rely-on", ability=hers)
    fight.choose("rely-on", ability=his, dice=[roll])


def test_in_the_base_game_nobody_can_bar_the_way():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("flee")
    assert "fled" in fight["Ann"].effects


def test_unhindered_she_gets_away_without_a_roll():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.flee"])
    fight.choose("flee")
    assert fight.asked == ("Bob", "bar")
    fight.choose("pass")
    assert "fled" in fight["Ann"].effects


@pytest.mark.parametrize(("roll", "fled"), [(65, True), (66, False)])
def test_the_runner_contests_with_thrice_her_move_and_an_ability(roll, fled):
    fight = barred(person("Ann", STR=14), foe("Bob", CON=11))
    race(fight, roll)
    assert (fight.checks()[-1].chance.total, "fled" in fight["Ann"].effects) == (65, fled)


def test_each_point_of_move_counts_three_times():
    fight = barred(person("Ann"), foe("Bob", move=10))
    race(fight, 50)
    assert fight.checks()[-1].chance.total == 20


def test_barring_the_way_takes_his_action():
    fight = barred(person("Ann"), foe("Bob"))
    race(fight, 90)
    assert (fight.round, fight.asked) == (2, ("Ann", "turn"))


def test_a_foe_who_has_spent_his_action_cannot_bar():
    fight = Story(person("Ann"), foe("Bob", DEX=15), on=["coc.flee"])
    fight.choose("attack:こぶし", dice=[90])
    fight.choose("flee")
    assert "fled" in fight["Ann"].effects


def test_with_two_actions_he_can_attack_and_still_bar():
    fight = Story(person("Ann"), foe("Bob", DEX=15), rules="house")
    fight.choose("attack:こぶし", dice=[90])
    fight.skip_to("Ann")
    fight.choose("flee")
    assert fight.asked == ("Bob", "bar")


@pytest.mark.parametrize(
    ("rulings", "fitting"),
    [({}, {"STR", "CON", "DEX", "INT"}), ({"abilities": ["POW", "SIZ"]}, {"POW", "SIZ"})],
)
def test_a_table_sets_which_abilities_usually_fit(rulings, fitting):
    fight = barred(person("Ann"), foe("Bob"), parameters={"coc.flee": rulings})
    fight.choose("fit-the-scene")
    assert set(fight.decision.default.params[0].choices) == fitting


def test_an_ability_that_the_keeper_finds_unfitting_cannot_be_used():
    fight = barred(person("Ann"), foe("Bob"))
    assert fight.decision.referee
    fight.choose("fit-the-scene", abilities=["CON", "INT"])
    with refused("error-unknown", word="STR", known=["CON", "INT"]):
        fight.choose("rely-on", ability="STR")


@pytest.mark.parametrize(("on", "offered"), [(["coc.flee"], False), ([], True)])
def test_no_running_after_an_attack(on, offered):
    cast = person("Ann", position=(0, 0)), foe("Bob", position=(1, 0))
    fight = Story(*cast, on=["coc.action-economy", *on])
    fight.choose("attack:こぶし", dice=[90])
    assert ("flee" in fight.offered()) is offered


def test_no_attack_after_being_cut_off():
    fight = barred(person("Ann", position=(0, 0)), foe("Bob", position=(1, 0)), rules="house")
    race(fight, 90)
    assert fight.refusal("attack:こぶし").id == "fight-or-flight"


def test_a_preemptive_shot_rules_out_running_too():
    fight = Story(person("Ann", weapons=[{"name": "グロック17", "aimed": True}]), foe("Bob"), rules="house")
    fight.choose("first-shot:グロック17", dice=[90])
    assert fight.refusal("flee").id == "fight-or-flight"
