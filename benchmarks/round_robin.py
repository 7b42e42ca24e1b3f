"""Every pair of the phase system's eight ready-made fighters duels, and the results are printed as Markdown.

    python benchmarks/round_robin.py [duels for each pair] [seed]

Both play `sensible`, from the usual places on an empty board. They change ends after each duel.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

from gunbai.dice import seeded
from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.fight import Fight
from gunbai.engine.play.step_runner import StepRunner
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.engine.state import State
from gunbai.games import load_game

FIGHTERS = ("剣士", "槍使い", "格闘家", "弓使い", "魔術師", "魔法剣士", "忍者", "ライカンスロープ")


@dataclass
class Pairing:
    wins: Counter[str | None]
    real_turns: float
    """For each of the two, in an average duel."""


def duel(pair: tuple[str, str], duels: int, seed: int) -> Pairing:
    game = load_game("kyojitsu")
    rule_set, wins, real_turns = game.rule_set(RuleSelection()), Counter[str | None](), 0
    for number in range(duels):
        state: State[Any] = State({}, round_limit=game.round_limit, unattended=True)
        state.seed = seeded.draw(seed, "/".join(pair), number) >> 1
        for name in pair[:: -1 if number % 2 else 1]:
            fighter, _ = game.build_combatant({"like": name})
            fighter.side = name
            add_combatants(state, fighter)
        game.deploy(state)
        fight = Fight(game, rule_set, state)
        while state.outcome is None:
            phase = state.round
            StepRunner(fight, fight.step())
            real_turns += sum(one.turn == "real" for one in fight.present if state.round > phase)
        wins[state.outcome.winner] += 1
    return Pairing(wins, real_turns / duels / 2)


def main(duels: int = 400, seed: int = 1) -> None:
    pairs = list(combinations(FIGHTERS, 2))
    with ProcessPoolExecutor() as pool:
        results = dict(zip(pairs, pool.map(partial(duel, duels=duels, seed=seed), pairs), strict=True))
    print("| Wins against |", " | ".join(FIGHTERS), "| All | Real turns |")
    print("|---" * (len(FIGHTERS) + 3) + "|")
    for name in FIGHTERS:
        met = {
            other: result
            for pair, result in results.items()
            if name in pair
            for other in pair
            if other != name
        }
        rates = [f"{met[other].wins[name] / duels:.0%}" if other in met else "" for other in FIGHTERS]
        overall = sum(result.wins[name] for result in met.values()) / duels / len(met)
        turns = sum(result.real_turns for result in met.values()) / len(met)
        print(f"| {name} |", " | ".join(rates), f"| {overall:.0%} | {turns:.1f} |")
    lengths = [result.real_turns for result in results.values()]
    draws = [result.wins[None] / duels for result in results.values()]
    print(f"\nReal turns each, by pairing: {min(lengths):.1f} to {max(lengths):.1f}.")
    print(f"Draws: {sum(draws) / len(draws):.1%} in all, and at most {max(draws):.1%} in one pairing.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
