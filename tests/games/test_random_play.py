"""Random play over every shipped example."""

from random import Random

import pytest

from benchmarks.playtest import Playtest, random_rules
from benchmarks.soak import failures
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import all_games
from tests.support import rule_seeds

OUTSIDE_A_FIGHT = {
    "coc.base.growth",
    "coc.base.rest",
    "coc.base.experience-checks",
    "coc.growth-points",
    "kj.base.game-master",
    "kj.base.growth",
    "kj.base.recovery",
    "kj.base.scene-checks",
    "sw.base.first-aid",
    "sw.base.growth",
    "sw.base.rest",
    "sw.base.skill-checks",
}
MOST_ROUNDS, MOST_PHASES = 6, 7
"""Random play on a board wanders, and a real turn or two each already make scores of long menus."""
REFRESH = "Search again with: python run.py test tests/games/test_random_play.py --refresh-seeds"


@pytest.mark.parametrize("name", examples())
def test_random_play_under_random_rules_with_a_gm_who_meddles(name):
    scenario = load_scenario(examples()[name])
    rule_set = random_rules(scenario.game, Random(name))

    rounds = MOST_PHASES if scenario.game.on_squares else MOST_ROUNDS
    playtest = Playtest(scenario, rule_set, 1, meddling=0.15, rounds=rounds)
    playtest.play()

    assert playtest.session.fight.state.outcome


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_checked_play_of_the_examples_fires_every_rule_that_can_act_in_a_fight(game, pytestconfig):
    rules = {rule.id for rule in game.rules} - OUTSIDE_A_FIGHT
    if pytestconfig.getoption("refresh_seeds"):
        rule_seeds.refresh(game, rules)
    fights = rule_seeds.stored_fights(game)

    assert {rule for fight in fights for rule in fight.fires} == rules, (
        f"The stored seeds aren't for just these rules. {REFRESH}\n"
        "If a rule is still missing then, give a drill what the rule needs."
    )
    for fight in fights:
        assert fight.example in examples(), REFRESH
        playtest = fight.playtest()
        # Only around each firing, since the test above checks whole fights, menu by menu.
        playtest.spot_check(fight.fires.values())
        assert {rule: playtest.first_fired.get(rule) for rule in fight.fires} == fight.fires, (
            f"{fight.example} goes another way with seed {fight.seed}. {REFRESH}"
        )


def test_a_share_of_the_soak():
    assert failures(range(24)) == []
