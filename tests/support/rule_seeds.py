"""Seeds under which random play of the examples fires each rule. They are stored, since searching is slow."""

from itertools import chain, product
from pathlib import Path

import msgspec

from benchmarks.playtest import Playtest
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.files.scenarios import examples, load_scenario

_MOST_SEEDS = 400


class SeededFight(msgspec.Struct):
    example: str
    preset: str
    seed: int
    fires: dict[str, int] = {}
    """The rules that it is kept for, each with the number of the decision that first fires it."""

    def playtest(self, scenario=None):
        scenario = scenario or load_scenario(examples()[self.example])
        by_bot = scenario.game.on_squares and self.seed > 0  # Only people take a declaration back.
        return Playtest(
            scenario, scenario.game.rule_set(RuleSelection(self.preset)), self.seed, by_bot=by_bot
        )


def stored_fights(game):
    return msgspec.json.decode(_path(game).read_bytes(), type=list[SeededFight])


def refresh(game, rules):
    """Store a few fights that between them fire these rules, or as many of them as any fight does."""
    kept = _fewest(_search(game, set(rules)))
    _path(game).write_bytes(msgspec.json.format(msgspec.json.encode(kept)) + b"\n")


def _path(game):
    return Path(__file__).parents[1] / "games" / game.id / "rule_seeds.json"


def _search(game, rules):
    """The stored fights go first, since most of them still fire their rules."""
    scenarios = {name: load_scenario(path) for name, path in examples().items()}
    scenarios = {
        name: one
        for name, one in scenarios.items()
        if one.game is game and (one.drill or not game.on_squares)
    }
    in_force = {preset: game.rule_set(RuleSelection(preset)).settings().keys() for preset in game.presets}
    stored = [(one.seed, one.example, one.preset) for one in stored_fights(game) if one.example in scenarios]
    fights, unfired = [], set(rules)
    for seed, example, preset in chain(stored, product(range(_MOST_SEEDS), scenarios, game.presets)):
        if unfired & in_force.get(preset, set()):
            fight = SeededFight(example, preset, seed)
            playtest = fight.playtest(scenarios[example])
            fired = rules & playtest.play(checking=False).keys()
            fight.fires = {rule: playtest.first_fired[rule] for rule in sorted(fired)}
            fights.append(fight)
            unfired -= fired
    return fights


def _fewest(fights):
    """Again and again, the fight that fires the most rules which those before it don't."""
    kept = []
    while fights := [one for one in fights if one.fires]:
        kept.append(best := max(fights, key=lambda one: len(one.fires)))
        fights = [
            msgspec.structs.replace(one, fires={k: v for k, v in one.fires.items() if k not in best.fires})
            for one in fights
        ]
    return kept
