"""Random play over every shipped example."""

from itertools import product
from random import Random

import pytest

from benchmarks.playtest import Playtest, random_rules
from benchmarks.soak import failures
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import all_games

OUTSIDE_A_FIGHT = {
    "coc.base.growth",
    "coc.base.experience-checks",
    "coc.growth-points",
    "kj.base.game-master",
}
MOST_ROUNDS, MOST_PHASES = 30, 16
"""Random play on a board wanders, and three real turns each already make a hundred long menus."""


def is_lucky(seed, scenario, preset):
    """The rarest reactions come up in these, so trying them early saves a minute's search."""
    return scenario.name == "arms-drill" and seed in (7, 17, 23, 26)


@pytest.mark.parametrize("name", examples())
def test_random_play_under_random_rules_with_a_gm_who_meddles(name):
    scenario = load_scenario(examples()[name])
    rule_set = random_rules(scenario.game, Random(name))

    rounds = MOST_PHASES if scenario.game.on_squares else MOST_ROUNDS
    playtest = Playtest(scenario, rule_set, 1, meddling=0.15, rounds=rounds)
    playtest.play()

    assert playtest.session.fight.state.outcome


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_checked_play_of_the_examples_fires_every_rule_that_can_act_in_a_fight(game):
    silent = {rule.id for rule in game.rules} - OUTSIDE_A_FIGHT
    scenarios = [one for one in map(load_scenario, examples().values()) if one.game is game]

    scenarios = [one for one in scenarios if one.drill or not game.on_squares]
    fights = sorted(
        product(range(400), scenarios, game.presets), key=lambda one: (one[0] > 0, not is_lucky(*one))
    )
    rule_sets = {preset: game.rule_set(RuleSelection(preset)) for preset in game.presets}
    for seed, scenario, preset in fights:
        rule_set = rule_sets[preset]
        wanted = silent & rule_set.settings().keys()
        if not wanted:
            continue
        by_bot = game.on_squares and seed > 0  # Only people take a declaration back.
        scout = Playtest(scenario, rule_set, seed, by_bot=by_bot)
        if found := wanted & scout.play(checking=False).keys():
            checker = Playtest(scenario, rule_set, seed, by_bot=by_bot)
            # Only around each firing, since the test above checks whole fights, menu by menu.
            silent -= checker.spot_check([scout.first_fired[rule] for rule in found]).keys()

    assert silent == set()


@pytest.mark.parametrize("first", [0, 30])
def test_a_share_of_the_soak(first):
    assert failures(range(first, first + 30)) == []
