"""Damage comes to its victim in the same order in every game."""

import pytest

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.options import Answer
from gunbai.engine.fight import Fight
from gunbai.engine.play.step_runner import StepRunner
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.rule_set import RuleSelection, RuleSet
from gunbai.engine.state import State
from gunbai.games import load_game
from gunbai.plugin import points

READY_MADE = {"cthulhu": "狂信者", "swordworld": "ゴブリン", "kyojitsu": "山賊"}
PAST_ARMOUR = {
    "cthulhu": {"damage": "100", "armor": "no"},
    "swordworld": {"amount": "100", "harm": "raw"},
    "kyojitsu": {"amount": "100", "harm": "raw"},
}


@pytest.mark.parametrize("game_id", READY_MADE)
def test_a_plug_in_hears_of_a_felling_blow_once_its_victim_is_down(game_id):
    heard = []

    class Listener(Rule):
        id = "mine.listener"

        @points(game_id).HURT
        def hurt(self, fight, harm):
            heard.append((harm.amount, harm.victim.max_hp - harm.victim.hp, harm.victim.standing))

    game, state = load_game(game_id), State({})
    for side in ("party", "enemy"):
        one, _ = game.build_combatant({"like": READY_MADE[game_id]})
        one.side = side
        add_combatants(state, one)
    game.deploy(state)
    fight = Fight(game, RuleSet([*game.rule_set(RuleSelection()).rules, Listener()]), state)
    while (step := StepRunner(fight, fight.step())).finished:
        pass

    step.override(Answer("damage", {"who": "c2", **PAST_ARMOUR[game_id]}))
    assert heard == [(100, 100, False)]
