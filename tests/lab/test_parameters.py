"""Naming one value of a scenario, and changing it."""

import pytest

from gunbai.files.scenarios import examples, load_scenario
from gunbai.lab.parameters import parameter_called, parameters_of
from gunbai.lab.reports.build import ReportBuilder
from tests.support.lab_scenarios import BRAWL, scenario_of
from tests.support.refusals import error_text


def example(name):
    return load_scenario(examples()[name])


def present(scenario, side):
    return [one for one in scenario.state.combatants.values() if one.present and one.side == side]


@pytest.mark.parametrize("name", ["enemy.count", "敵.人数", "井戸這い.数", "ｅｎｅｍｙ．ｃｏｕｎｔ"])
@pytest.mark.parametrize("count", [1, 5])
def test_a_headcount_grows_and_shrinks(name, count):
    scenario = example("old-well")
    foes = present(parameter_called(scenario, name).set_to(count), "enemy")
    assert len({one.name for one in foes}) == count
    assert len(present(scenario, "enemy")) == 3


@pytest.mark.parametrize("name", ["warehouse", "misty-pass", "mountain-pass"])
def test_newcomers_get_places_of_their_own(name):
    parameter = parameter_called(example(name), "enemy.count")
    before, after = (
        {one.position for one in present(parameter.set_to(count), "enemy")}
        for count in (parameter.value, parameter.value + 3)
    )
    assert len(after - before) == 3


@pytest.mark.parametrize("name", ["old-well", "goblin-cave", "mountain-pass"])
def test_those_left_out_take_no_part(name):
    parameter = parameter_called(example(name), "enemy.count")
    assert parameter.value > 1
    assert (
        len(parameter.set_to(1).state.combatants)
        == len(parameter.scenario.state.combatants) - parameter.value + 1
    )


@pytest.mark.parametrize("name", ["old-well", "goblin-cave", "crossroads"])
@pytest.mark.parametrize("hp", [3, 90])
def test_hit_points_move_with_their_maximum_for_a_whole_side(name, hp):
    scenario = example(name)
    changed = parameter_called(scenario, "enemy.hp").set_to(hp)
    assert {(one.hp, one.max_hp) for one in present(changed, "enemy")} == {(hp, hp)}
    assert present(changed, "party") == present(scenario, "party")


@pytest.mark.parametrize("name", ["Ann.回避", "Ann.Dodge", "ann.dodge"])
def test_a_skill_goes_by_either_language(name):
    parameter = parameter_called(scenario_of(BRAWL), name)
    assert (parameter.value, parameter.set_to(25).state.combatants["c1"].skills["回避"]) == (70, 25)


def test_a_rules_parameter_changes_and_the_other_rules_stay():
    scenario = scenario_of(BRAWL)
    before = scenario.rule_set.settings()
    after = parameter_called(scenario, "coc.dual-wield.expert").set_to(75).rule_set.settings()
    assert after == before | {"coc.dual-wield": before["coc.dual-wield"] | {"expert": 75}}


@pytest.mark.parametrize("name", ["old-well", "goblin-cave", "crossroads"])
def test_every_parameter_on_offer_is_found_by_its_name_and_has_words(name):
    scenario = example(name)
    say, parameters = ReportBuilder(scenario, 1, "ja").say, list(parameters_of(scenario))
    assert len({parameter.name for parameter in parameters}) == len(parameters) > 20
    for parameter in parameters:
        assert parameter_called(scenario, parameter.name).value == parameter.value
        assert "parameter-" not in say.say(parameter.meaning)
    for parameter in parameters[::10]:
        assert parameter_called(parameter.set_to(parameter.value), parameter.name).value == parameter.value


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("count", 1, "whose and what"),
        ("Thog.hp", 1, "Thug"),
        ("Ann.nonsense", 1, "nonsense"),
        ("coc.dual-wield", 1, "coc.dual-wield.SETTING"),
        ("coc.dual-wield.expart", 1, "expert"),
        ("enemy.count", 0, "enemy.count"),
        ("enemy.count", 1.5, "1.5"),
        ("enemy.hp", "lots", "lots"),
    ],
)
def test_a_wrong_name_or_value_is_explained(name, value, cause):
    assert cause in error_text(lambda: parameter_called(scenario_of(BRAWL), name).set_to(value))
