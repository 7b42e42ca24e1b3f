"""Random play over every shipped example."""

from itertools import product
from random import Random

import pytest

from gunbai.engine.rulebook import TableRules
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import all_games
from gunbai.lab.playtest import Playtest, random_rules
from gunbai.lab.simulation import simulate

OUTSIDE_A_FIGHT = {"coc.base.growth", "coc.base.experience-checks", "coc.growth-points"}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", examples())
def test_random_play_under_random_rules(name, seed):
    scenario = load_scenario(examples()[name])
    rulebook = random_rules(scenario.game, Random(f"{name}{seed}"))

    playtest = Playtest(scenario, rulebook, seed, meddling=0.15 if seed % 2 else 0)
    playtest.play()

    assert playtest.session.fight.state.outcome


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_examples_fire_every_rule_that_can_act_in_a_fight(game):
    silent = {rule.id for rule in game.rules} - OUTSIDE_A_FIGHT
    scenarios = [one for one in map(load_scenario, examples().values()) if one.game is game]

    for seed, scenario, preset in product(range(10), scenarios, game.presets):
        if silent:
            scenario.rulebook = game.rulebook(TableRules(preset))
            silent -= simulate(scenario, 10, seed, tactics="random").rules_fired.keys()

    assert silent == set()
