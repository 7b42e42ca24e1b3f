"""Random play over every shipped example."""

from collections import Counter
from random import Random

import pytest

from gunbai.engine.rulebook import TableRules
from gunbai.files.scenarios import examples, load_scenario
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


def test_the_examples_fire_every_rule_that_can_act_in_a_fight():
    fired = Counter()
    for path in examples().values():
        scenario = load_scenario(path)
        for preset in scenario.game.presets:
            scenario.rulebook = scenario.game.rulebook(TableRules(preset))
            fired += simulate(scenario, 60, seed=1, tactics="random").rules_fired

    assert {rule.id for rule in scenario.game.rules} - fired.keys() == OUTSIDE_A_FIGHT
