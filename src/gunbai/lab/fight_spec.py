"""A fight to be played many times over, as plain data that any process can take up."""

import time
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from gunbai.dice import seeded
from gunbai.engine.combatants.roster import party_first
from gunbai.engine.decisions.options import Answer
from gunbai.engine.fight import Fight
from gunbai.engine.game import Game
from gunbai.engine.play import save_format
from gunbai.engine.play.live_step import replay
from gunbai.engine.play.session import Session
from gunbai.engine.play.step_runner import play_out
from gunbai.engine.rules.faults import blaming
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import State
from gunbai.files.scenarios import Scenario
from gunbai.games import load_game
from gunbai.lab.results import Results
from gunbai.text.schema import LARGEST_NUMBER


@dataclass(frozen=True)
class FightSpec:
    game: str
    rules: bytes
    sides: tuple[str, ...]
    step: bytes
    under_way: bool
    """The step has been played as far as its journal goes, and only what follows is left to chance."""

    @classmethod
    def of(cls, source: Scenario | Session) -> "FightSpec":
        """A scenario is played from its start, and a session from where it stands."""
        if isinstance(source, Session):
            under_way, state, step = True, source.fight.state, source.save.steps[-1]
        else:
            under_way, state = False, source.state
            step = save_format.SavedStep(1, msgspec.Raw(save_format.snapshot(state)))
        rules, sides = msgspec.json.encode(source.rule_set.settings()), party_first(state, source.game.party)
        return cls(source.game.id, rules, tuple(sides), msgspec.json.encode(step), under_way)

    @blaming()
    def play(self, seed: int, numbers: range) -> Results:
        """Each fight's dice depend only on `seed` and its number, whoever plays it and in what order."""
        game, rule_set = _load_rules(self.game, self.rules)
        step = msgspec.json.decode(self.step, type=save_format.SavedStep)
        gauges = gauges_of(
            replay(game, rule_set, step).fight  # The GM may have brought someone in during this step.
            if self.under_way
            else Fight(game, rule_set, save_format.restore_state(step.snapshot, game.combatant))
        )
        results = Results(self.sides, began=time.time())
        for number in numbers:
            if self.under_way:
                fight = _left_to_the_bots(game, rule_set, step, _seed_of(seed, number))
            else:
                state = save_format.restore_state(step.snapshot, game.combatant)
                fight = Fight(game, rule_set, _unattended(state, seed, number))
            play_out(fight)
            results.record(number, fight, gauges)
        results.ended = time.time()
        return results

    def replayed(self, seed: int, number: int, title: str) -> Session:
        """One fight of a run from its start, played again with its log kept."""
        game, rule_set = _load_rules(self.game, self.rules)
        step = msgspec.json.decode(self.step, type=save_format.SavedStep)
        state = _unattended(save_format.restore_state(step.snapshot, game.combatant), seed, number)
        return Session.start(game.with_additions(rule_set.additions), rule_set, state, title)


def replayed(scenario: Scenario, seed: int, number: int, title: str) -> Session:
    return FightSpec.of(scenario).replayed(seed, number, title)


def gauges_of(fight: Fight[Any]) -> dict[str, list[str]]:
    """For everyone in a fight, the gauges that are worth reporting at its end."""
    return {
        one.id: [gauge.name for gauge in fight.game.gauges(fight, one) if not gauge.secret]
        for one in fight.state.combatants.values()
        if one.present or one.awaited
    }


def _left_to_the_bots(
    game: Game[Any], rule_set: RuleSet, step: save_format.SavedStep, seed: int
) -> Fight[Any]:
    run, auto = replay(game, rule_set, step), Answer("auto")
    if run.needs_replay:
        more = map(save_format.Overrode, (Answer("reshuffle", {"salt": seed % LARGEST_NUMBER}), auto))
        return replay(game, rule_set, replace(step, journal=[*step.journal, *more])).fight
    run.fight.state.seed = seed
    run.override(auto)
    return run.fight


def _unattended(state: State[Any], seed: int, number: int) -> State[Any]:
    state.seed, state.unattended = _seed_of(seed, number), True
    return state


def _seed_of(seed: int, number: int) -> int:
    return seeded.draw(seed, "fights", number) >> 1


@lru_cache(maxsize=4)
def _load_rules(game_id: str, rules: bytes) -> tuple[Game[Any], RuleSet]:
    game = load_game(game_id)
    return game, game.restore_rule_set(msgspec.json.decode(rules))
