"""How fast the lab fights, and how that scales. The results are printed as Markdown.

    python benchmarks/simulation.py [speed] [cores] [memory] [size] [written]
                                    [--seconds N] [--lengths SHORT LONG]

Run it on an idle machine. With no part named, it runs them all.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import psutil
import tomlkit

from gunbai.files.scenarios import Scenario, scenario_from
from gunbai.lab import workers
from gunbai.lab.fight_spec import FightSpec
from gunbai.lab.runner import Runner

_BUILD = {"STR": 12, "CON": 12, "POW": 12, "DEX": 12, "APP": 10, "SIZ": 13, "INT": 12, "EDU": 12}
_SOLDIER = {
    "name": "Soldier",
    "abilities": {"dexterity": 15, "agility": 13, "intelligence": 10, "strength": 16, "life": 16, "mind": 12},
    "skills": {"fighter": 2},
    "weapons": [{"name": "Sword", "kind": "sword", "strength": 14}],
    "armor": {"kind": "hard-leather", "strength": 7},
}
RIVALS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "cthulhu": (
        {"name": "Boxer", "abilities": _BUILD, "skills": {"回避": 50, "キック": 60, "マーシャルアーツ": 30}},
        {
            "name": "Thug",
            "abilities": _BUILD | {"DEX": 11},
            "weapons": [{"name": "Club", "chance": 55, "damage": "1D6+DB"}],
        },
    ),
    "swordworld": (_SOLDIER, {"like": "霧の大狼"}),
    "kyojitsu": ({"like": "剣士"}, {"like": "槍使い"}),
}
THREE_RULES = [
    {"name": "Caps", "when": "chance", "then": [{"at_most": 95}, {"if": "dodge", "at_most": "DEX*5"}]},
    {"name": "Trip", "when": "rolled", "if": "fumble and (attack or defence)", "apply": "prone"},
    {"name": "One dodge", "forbid": "dodge", "if": "dodge.count >= 1"},
]


def line_up(game: str, count: int) -> dict[str, Any]:
    """So many a side, with every house rule on and the default tactics."""
    ours, theirs = RIVALS[game]
    cast = [ours | {"side": "party", "count": count}, theirs | {"side": "enemy", "count": count}]
    return {"game": game, "rules": "house", "combatant": cast}


def bare_loop(seconds: float) -> float:
    """Attacks a second when four fight four with no rules: a roll to hit, one for damage, and no log."""
    die, attacks, began = Random(1).randrange, 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        for _ in range(200):
            ours, theirs = [12] * 4, [12] * 4
            while ours:
                for _ in ours:
                    attacks += 1
                    if die(100) < 55:
                        theirs[-1] -= die(6) + 1
                        if theirs[-1] <= 0:
                            theirs.pop()
                            if not theirs:
                                break
                ours, theirs = theirs, ours
    return attacks / spent


def pace(scenario: Scenario, seconds: float) -> tuple[float, float]:
    """Attacks and fights a second of one core's time, once a first fight has filled the caches."""
    spec, attacks, fights = FightSpec.of(scenario), 0, 0
    spec.play(1, range(1))
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        batch = range(fights + 1, fights + 2 + fights // 10)
        attacks += spec.play(1, batch).attacks
        fights += len(batch)
    return attacks / spent, fights / spent


def speed(options: argparse.Namespace) -> None:
    baseline = bare_loop(options.seconds)
    _heading("4 against 4, one core", "Attacks a second", "Fights a second", "Share of the bare loop")
    print(f"| bare loop | {baseline:,.0f} | | 1 |")
    for game in RIVALS:
        attacks, fights = pace(scenario_from(line_up(game, 4)), options.seconds)
        print(f"| {game} | {attacks:,.0f} | {fights:,.1f} | 1/{baseline / attacks:,.0f} |")


def cores(options: argparse.Namespace) -> None:
    scenario = scenario_from(line_up("cthulhu", 4))
    fights = max(200, round(2 * options.seconds * pace(scenario, 1)[1]))
    _heading("Processes", "Fights a second", "Against one")
    rates = []
    for jobs in (1, 2):
        with workers.local(jobs) as pool:
            Runner(0, pool).run(scenario, 200)  # So that every process has started.
            rates.append(fights / Runner(1, pool).run(scenario, fights).seconds)
        print(f"| {jobs} | {rates[-1]:,.1f} | {rates[-1] / rates[0]:.2f} |")


def memory(options: argparse.Namespace) -> None:
    _heading("Duels, one process", "Peak memory (MB)")
    with tempfile.TemporaryDirectory() as folder:
        duel = Path(folder, "duel.toml")
        duel.write_text(tomlkit.dumps(line_up("cthulhu", 1)), encoding="utf-8")
        for fights in options.lengths:
            peak = _peak_of("sim", str(duel), "-n", str(fights), "--seed", "1", "--jobs", "1", "--json")
            print(f"| {fights:,} | {peak / 2**20:.1f} |")


def size(options: argparse.Namespace) -> None:
    _heading("Microseconds an attack", "4 against 4", "40 against 40", "Growth")
    for game in RIVALS:
        few, many = (1e6 / pace(scenario_from(line_up(game, count)), options.seconds)[0] for count in (4, 40))
        print(f"| {game} | {few:,.0f} | {many:,.0f} | {many / few:.2f} |")


def written(options: argparse.Namespace) -> None:
    """Timed in turns, so that a machine that changes pace favours neither."""
    plain = line_up("cthulhu", 4)
    scenarios = [scenario_from(one) for one in (plain, plain | {"rules": {"rule": THREE_RULES}})]
    turns = [[pace(one, options.seconds / 5)[0] for one in scenarios] for _ in range(5)]
    without, with_three = (median(rates) for rates in zip(*turns, strict=True))
    _heading("A table's own rules", "Attacks a second", "Time an attack")
    print(f"| none | {without:,.0f} | 1 |\n| three | {with_three:,.0f} | {without / with_three:.2f} |")


def _peak_of(*arguments: str) -> int:
    """The command's greatest resident size, sampled, since no exact count works on every system."""
    peak = 0
    with subprocess.Popen([sys.executable, "-m", "gunbai", *arguments], stdout=subprocess.DEVNULL) as command:
        watched = psutil.Process(command.pid)
        while command.poll() is None:
            try:
                # On Windows a virtual environment's python.exe only launches the real one.
                peak = max(peak, *(one.memory_info().rss for one in (watched, *watched.children())))
            except psutil.NoSuchProcess:
                break
            time.sleep(0.05)
    if command.returncode:
        raise SystemExit(command.returncode)
    return peak


def _heading(*columns: str) -> None:
    print("\n|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")


PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    part.__name__: part for part in (speed, cores, memory, size, written)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--seconds", type=float, default=10, help="how long each timing lasts")
    parser.add_argument("--lengths", type=int, nargs=2, default=(10_000, 100_000), metavar=("SHORT", "LONG"))
    options = parser.parse_args()
    if unknown := set(options.part) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    print(f"Python {sys.version.split()[0]} on {sys.platform}, {os.cpu_count()} cores")
    for name in options.part or PARTS:
        PARTS[name](options)


if __name__ == "__main__":
    main()
