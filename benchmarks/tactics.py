"""Is `sensible` any good? Each example's party fights its own double. The results are printed as Markdown.

    python benchmarks/tactics.py [-n FIGHTS] [--seed N] [--jobs N] [EXAMPLE...]

Positions and terrain are left out, and the sides change seats half-way, so that only the tactics differ.
It exits with 1 if `sensible` wins under 75% against `random`, or is clearly worse than `all-out`.
"""

import argparse
import sys
import tomllib
from dataclasses import dataclass
from typing import Any

from gunbai.files.scenarios import Scenario, examples, load_scenario, scenario_from
from gunbai.lab import statistics, workers
from gunbai.lab.runner import Runner

OVER_RANDOM = 0.75


@dataclass
class WinRecord:
    """From the side of `sensible`."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def share(self) -> statistics.Estimate:
        return statistics.rate(self.won, self.won + self.lost + self.drawn)

    @property
    def clearly_worse(self) -> bool:
        return self.lost > 0 and statistics.rate(self.won, self.won + self.lost).high < 0.5

    def __str__(self) -> str:
        mean, low, high = self.share
        return f"{mean:.1%} ({low:.0%} to {high:.0%}) | {self.won}-{self.lost}-{self.drawn}"


def mirrored(example: str, first: str, second: str) -> Scenario:
    document = tomllib.loads(examples()[example].read_text(encoding="utf-8"))
    party: list[dict[str, Any]] = [
        {key: value for key, value in one.items() if key != "position"}
        for one in document["combatant"]
        if one["side"] == "party"
    ]
    seats = (("party", first), ("enemy", second))
    cast = [one | {"side": side, "tactics": tactics} for side, tactics in seats for one in party]
    return scenario_from({"game": document["game"], "combatant": cast})


def score(runner: Runner, example: str, rival: str, fights: int) -> WinRecord:
    half = fights // 2
    home = runner.run(mirrored(example, "sensible", rival), half)
    away = runner.run(mirrored(example, rival, "sensible"), half, first=half + 1)
    return WinRecord(
        won=home.wins["party"] + away.wins["enemy"],
        lost=home.wins["enemy"] + away.wins["party"],
        drawn=home.draws + away.draws,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("example", nargs="*")
    parser.add_argument("-n", type=int, default=200, dest="fights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=workers.cores())
    options = parser.parse_args()
    names = options.example or [name for name, path in examples().items() if not load_scenario(path).drill]
    print("| Game | Party of | Wins against `random` | W-L-D | Wins against `all-out` | W-L-D |")
    print("|---" * 6 + "|")
    good = True
    with workers.local(options.jobs) as pool:
        runner = Runner(options.seed, pool)
        for name in names:
            random, all_out = (score(runner, name, rival, options.fights) for rival in ("random", "all-out"))
            print(
                f"| {load_scenario(examples()[name]).game.id} | `{name}` | {random} | {all_out} |", flush=True
            )
            good &= random.share.mean >= OVER_RANDOM and not all_out.clearly_worse
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
