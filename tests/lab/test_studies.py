"""Comparing, ranking, sweeping and tuning, on fights whose answers are known."""

import pytest

from gunbai.files.rule_files import load_rules
from gunbai.files.scenarios import examples, load_scenario
from gunbai.lab import comparisons, studies
from gunbai.lab.parameters import parameter_called
from gunbai.lab.reports.build import ReportBuilder
from gunbai.lab.runner import Runner
from gunbai.lab.variants import switched, with_tactics
from tests.support.lab_scenarios import BRAWL, SUDDEN_DEATH, ann_wins, scenario_of
from tests.support.refusals import error_text

HER_CHANCE = "Ann.Axe.chance"


def parameter(name=HER_CHANCE):
    return parameter_called(scenario_of(SUDDEN_DEATH), name)


def findings(tell, study, scenario=None):
    return " ".join(tell(ReportBuilder(scenario or scenario_of(SUDDEN_DEATH), 1, "en"), study).findings)


# Compare


@pytest.mark.parametrize(
    ("example", "rule"),
    [("old-well", "coc.growth-points"), ("goblin-cave", "sw.ensemble"), ("crossroads", "kj.shoot-bow")],
)
def test_a_rule_that_cannot_matter_gives_exactly_zero(example, rule):
    scenario = load_scenario(examples()[example])
    on, off = comparisons.on_and_off(scenario, rule)
    assert rule in on.scenario.rule_set.settings().keys() - off.scenario.rule_set.settings().keys()
    comparison = studies.compare(Runner(1), on, off, 6)
    assert comparison.difference("party") == comparison.difference("enemy") == (0, 0, 0)
    assert "no difference" in findings(ReportBuilder.comparison, comparison, scenario)


def test_a_known_difference_is_found_and_pairing_sharpens_it():
    pair = comparisons.two_values(scenario_of(SUDDEN_DEATH), HER_CHANCE, "60", "50")
    comparison = studies.compare(Runner(1), *pair, 400)
    difference = comparison.difference("party")
    assert 0 < difference.low < ann_wins(60) - ann_wins(50) < difference.high
    assert comparison.difference("enemy").mean == -difference.mean
    # Unpaired, a difference would be less sure than either rate.
    assert difference.margin < min(one.rate("win", "party").margin for one in comparison.results)
    assert "The difference is real" in findings(ReportBuilder.comparison, comparison)
    assert "higher" in findings(ReportBuilder.comparison, comparison)


def test_a_difference_too_small_for_the_fights_is_not_called_real():
    pair = comparisons.two_values(scenario_of(SUDDEN_DEATH), HER_CHANCE, "50", "53")
    comparison = studies.compare(Runner(1), *pair, 40)
    assert comparison.difference("party").margin > 0
    assert "is real" not in findings(ReportBuilder.comparison, comparison)


def test_two_tactics_are_the_partys_unless_someone_is_named():
    def tactics(who):
        pair = comparisons.two_tactics(scenario_of(SUDDEN_DEATH), who, "sensible", "random")
        return [[one.tactics for one in each.scenario.state.combatants.values()] for each in pair]

    assert tactics(None) == [["sensible", "all-out"], ["random", "all-out"]]
    assert tactics("Thug") == [["all-out", "sensible"], ["all-out", "random"]]


def test_a_rule_takes_along_what_it_needs_and_what_needs_it():
    scenario = load_scenario(examples()["goblin-cave"])
    rule, need = "sw.steady-defence", "sw.steady-action"
    without = switched(scenario, need, False)
    assert scenario.rule_set.settings().keys() - without.rule_set.settings().keys() == {rule, need}
    assert switched(without, rule, True).rule_set.settings() == scenario.rule_set.settings()


@pytest.mark.parametrize("example", ["old-well", "goblin-cave"])
@pytest.mark.parametrize("preset", ["base", "house"])
def test_every_house_rule_can_be_flipped(example, preset):
    scenario = load_scenario(examples()[example], preset)
    in_force = load_rules(scenario.game, preset).settings()
    for rule in scenario.game.house_rules:
        if not rule.essential:
            on = rule.id not in in_force
            assert (rule.id in switched(scenario, rule.id, on).rule_set.settings()) is on


# Impact


def test_impact_ranks_the_rules_that_came_up_and_names_the_rest():
    scenario = scenario_of(BRAWL)
    impact = studies.measure_impact(Runner(1), scenario, 25)
    optional = [rule.id for rule in scenario.game.house_rules if not rule.essential]
    assert sorted([*impact.effects, *impact.unused]) == sorted(optional)
    assert {"coc.growth-points", "coc.dual-wield"} <= set(impact.unused)
    assert not any(impact.baseline.rules_fired[id] for id in impact.unused)
    sizes = [abs(effect.mean) for effect in impact.effects.values()]
    assert sizes == sorted(sizes, reverse=True)

    greatest, effect = next(iter(impact.effects.items()))
    alone = studies.compare(Runner(1), *comparisons.on_and_off(scenario, greatest), 25).difference("party")
    assert effect.mean == alone.mean != 0
    assert effect.margin > alone.margin

    report = ReportBuilder(scenario, 1, "en").impact(impact)
    assert [point.statistic.estimate for point in report.chart.points] == list(impact.effects.values())
    assert any("never came up" in note for note in report.notes)


def test_impact_is_on_less_off_for_a_rule_that_is_off_too():
    scenario = with_tactics(load_scenario(examples()["black-knight"], "base"), "sensible")
    impact = studies.measure_impact(Runner(1), scenario, 3)
    rule = "sw.double-attack"
    alone = studies.compare(Runner(1), *comparisons.on_and_off(scenario, rule), 3)
    assert impact.effects[rule].mean == alone.difference("party").mean


# Sweep and tune


def test_a_sweep_follows_the_exact_curve():
    sweep = studies.sweep(Runner(1), parameter(), [20, 50, 80], 200)
    rates = {value: results.rate("win", "party").mean for value, results in sweep.results.items()}
    assert rates == pytest.approx({value: ann_wins(value) for value in (20, 50, 80)}, abs=0.1)


@pytest.mark.parametrize(
    ("span", "values"),
    [
        ({}, [1, 2, 3, 4, 5, 6]),
        ({"low": 3, "high": 1}, [1, 2, 3]),
        ({"low": 2, "high": 2}, [2]),
        ({"low": 1, "high": 6, "step": 2}, [1, 3, 5]),
        ({"low": 1, "high": 12}, [1, 3, 5, 7, 9, 11, 12]),
    ],
)
def test_the_values_of_a_sweep(span, values):
    assert studies.values_to_sweep(parameter("enemy.count"), **span) == values


def test_a_sweep_that_cannot_be_done_is_refused_before_any_fight():
    assert "too many" in error_text(studies.values_to_sweep, parameter(), 0, 100, 0.5)
    assert "enemy.count" in error_text(studies.values_to_sweep, parameter("enemy.count"), 1, 2, 0.5)


def test_a_number_that_the_fight_never_uses_is_pointed_out():
    sweep = studies.sweep(Runner(1), parameter("Ann.APP"), [5, 15], 10)
    assert "changed nothing" in findings(ReportBuilder.sweep, sweep)


@pytest.mark.parametrize(
    ("name", "odds"), [(HER_CHANCE, ann_wins), ("Thug.Club.chance", lambda his: ann_wins(50, his))]
)
def test_tuning_finds_the_value_whichever_way_the_odds_run(name, odds):
    tuning = studies.tune(Runner(1), parameter(name), (10, 90), 0.75, 120)
    assert tuning.within_reach
    assert odds(tuning.best) == pytest.approx(0.75, abs=0.1)
    assert not tuning.confirmation.rate("win", "party").excludes(odds(tuning.best))
    assert tuning.confirmation.winners != tuning.results[tuning.best].winners


def test_tuning_says_when_the_wanted_chance_is_out_of_reach():
    tuning = studies.tune(Runner(1), parameter("enemy.count"), (1, 3), 0.95, 40)
    assert (tuning.within_reach, tuning.best) == (False, 1)
    assert "Nothing in this range" in findings(ReportBuilder.tuning, tuning)


@pytest.mark.parametrize(
    ("searched", "confirmed", "advice"), [(50, 100, "with more fights"), (100, 100, "some other number")]
)
def test_tuning_tells_a_lucky_search_from_a_step_too_coarse(searched, confirmed, advice):
    first, again = (Runner(1).run(parameter().set_to(chance), 60) for chance in (searched, confirmed))
    assert advice in findings(
        ReportBuilder.tuning, studies.Tuning(parameter(), {50: first}, ann_wins(), 50, True, again)
    )
