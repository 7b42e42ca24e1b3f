"""The number that a written step has a member roll against is as secret as whatever it comes from."""

import tomllib

import pytest

from gunbai.files.scenarios import scenario_from
from tests.support.two_worlds import two_worlds
from tests.support.web_scenarios import FIGHTS

RESISTANCES = {"cthulhu": "POW", "swordworld": "mind", "kyojitsu": "stamina"}
every_game = pytest.mark.parametrize("game", RESISTANCES)


def fight_with(game, number, hidden=True):
    """Every member makes five rolls at the start, and is offered a sixth."""
    document = tomllib.loads(FIGHTS[game])
    rolls = [{"check": 3, "against": number}, {"resist": RESISTANCES[game], "against": number}]
    rolls = [one | {"say": "耐える"} for one in rolls]
    test = {"if": "名前 != 院長"} if hidden else {}
    steps = [*({"when": "joined"} | one for one in rolls), {"when": "action"} | rolls[0]]
    document["rules"] = {"rule": [{"name": "瘴気", "then": [one | test for one in steps]}]}
    document["combatant"][-1]["name"] = "院長"
    if hidden:
        poison = {"name": "毒", "then": [{"when": "round_start"} | one for one in rolls]}
        breath = {"name": "吐息", "when": "joined", "to": "foes", "apply": "毒", "condition": [poison]}
        document["combatant"][-1]["traits"] = [breath]
    return scenario_from(document)


@every_game
def test_that_of_a_hidden_rule_or_a_foes_condition_is_secret(site, game):
    with two_worlds(site, fight_with(game, 500), fight_with(game, 600), 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        world = worlds.there
        assert "耐える" in "".join(world.log(world.players[0]))
        assert world.log() != worlds.here.log()


def test_the_line_that_gives_the_target_is_the_gms_until_the_rule_is_known(site):
    with two_worlds(site, fight_with("swordworld", 500), fight_with("swordworld", 600, False), 0) as worlds:
        hidden, public = worlds
        assert "目標値 600" in "".join(public.log(public.players[0]))
        assert "目標値 500" in "".join(hidden.log())
        assert "《" not in "".join(hidden.log(hidden.players[0])).replace("《毒》", "")
        assert "目標値" not in "".join(hidden.log(hidden.players[0]))
        hidden.override("reveal", people=[one.id for one in hidden.foes], shown="everything")
        assert "目標値 500" in "".join(hidden.log(hidden.players[0]))
