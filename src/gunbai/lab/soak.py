"""Random fights without end, each made from its number alone, so that any failure can be played again."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from benchmarks.playtest import Playtest, random_rules
from gunbai.engine.rules.rule_set import Rulebook
from gunbai.files.scenarios import Scenario, examples, load_scenario, scenario_from
from gunbai.games import all_games

_EXAMPLES = 0.03
"""The share that are whole examples, and not a few ready-made combatants, who are much quicker."""
_CHECKED = 0.02
"""The share of decisions at which every option is previewed, and the fight is saved and reloaded."""
_MEDDLING = (0, 0.1, 0.3)
_USUAL_ROUNDS = 100


def soak(number: int, tables: Mapping[str, Sequence[Mapping[str, Any]]]) -> None:
    """`tables` has, for each game, rules of a table's own that may be thrown in. Raises if anything fails."""
    random = Random(number)
    game = all_games()[number % len(all_games())]
    if random.random() < _EXAMPLES:
        scenario = random.choice([one for one in _examples() if one.game.id == game.id])
    else:
        names, sides = (
            list(game.bestiary()),
            ("party", "enemy", *random.choice(((), (), ("party",), ("third",)))),
        )
        cast = [game.bestiary()[random.choice(names)] | {"side": side} for side in sides]
        scenario = scenario_from({"game": game.id, "combatant": cast}, rulebook=Rulebook([]))
    own = tables.get(game.id, ()) if random.random() < 0.3 else ()
    # Few enough combinations that each is compiled once.
    start = random.randrange(len(own) or 1)
    additions = json.dumps({"rule": own[start : start + 5]}) if own else ""
    rounds = random.choice((1, 2, 2, 3, 6)) * game.round_limit // _USUAL_ROUNDS
    playtest = Playtest(
        scenario, random_rules(game, random, additions), number, random.choice(_MEDDLING), rounds
    )
    playtest.sample(_CHECKED)


@cache
def _examples() -> list[Scenario]:
    return [load_scenario(path) for path in examples().values()]
