"""Playing a scenario many times over with bots."""

import multiprocessing
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field

from gunbai.dice import lanes
from gunbai.engine import saves
from gunbai.engine.fight import Fight
from gunbai.engine.rulebook import Settings
from gunbai.engine.run import play_out
from gunbai.files.scenarios import Scenario
from gunbai.games import load_game

_BATCH = 100


@dataclass
class Results:
    fights: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    draws: int = 0
    rounds: int = 0
    attacks: int = 0
    rules_fired: Counter[str] = field(default_factory=Counter)
    seconds: float = 0
    """From the first fight's start to the last one's end, so without start-up."""

    def add(self, other: "Results") -> None:
        self.fights += other.fights
        self.wins.update(other.wins)
        self.draws += other.draws
        self.rounds += other.rounds
        self.attacks += other.attacks
        self.rules_fired.update(other.rules_fired)


@dataclass(frozen=True)
class _Batch:
    """Plain data only, since a worker may be a fresh process."""

    game: str
    rules: Settings
    snapshot: bytes
    seed: int
    fights: range


def simulate(
    scenario: Scenario,
    fights: int,
    seed: int,
    *,
    tactics: str | None = None,
    jobs: int = 1,
    on_progress: Callable[[int], None] = lambda done: None,
) -> Results:
    """Each fight's dice depend only on `seed` and its number, so `jobs` never changes the results."""
    state = scenario.begin(seed)
    state.unattended = True
    for one in state.combatants.values():
        one.tactics = tactics or one.tactics
    setup = (scenario.game.id, scenario.rulebook.settings(), saves.snapshot(state), seed)
    batches = [
        _Batch(*setup, range(first, min(first + _BATCH, fights))) for first in range(0, fights, _BATCH)
    ]

    total = Results(wins=Counter({one.side: 0 for one in state.combatants.values()}))
    first_start, last_end = float("inf"), 0.0
    for results, start, end in _run_all(batches, min(jobs, len(batches))):
        total.add(results)
        first_start, last_end = min(first_start, start), max(last_end, end)
        on_progress(total.fights)
    total.seconds = max(0, last_end - first_start)
    return total


def _run_all(batches: list[_Batch], jobs: int) -> Iterator[tuple[Results, float, float]]:
    if jobs <= 1:
        yield from map(_run, batches)
        return
    with ExitStack() as stack:
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_ignore_interrupts)
        stack.callback(pool.shutdown, cancel_futures=True)
        yield from pool.map(_run, batches)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(batch: _Batch) -> tuple[Results, float, float]:
    game = load_game(batch.game)
    rulebook = game.restore_rulebook(batch.rules)
    results, start = Results(), time.time()
    for number in batch.fights:
        state = saves.restore(batch.snapshot, game.combatant)
        state.seed = lanes.draw(batch.seed, "fights", number) >> 1
        fight = Fight(game, rulebook, state)
        winner = play_out(fight).winner
        results.fights += 1
        results.draws += winner is None
        results.wins.update([winner] if winner else [])
        results.rounds += state.round
        results.attacks += fight.attacks
        results.rules_fired.update(fight.fired)
    return results, start, time.time()
