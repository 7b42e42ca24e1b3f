"""Dice commands a second, for Gunbai and for BCDice's npm package: python benchmarks/dice.py"""

import json
import platform
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable

import gunbai
from gunbai.dice.commands import arithmetic, whole_line

BCDICE = "bcdice@4.9.0"
COMMANDS = [
    ("CCB<=60", "cthulhu", "Cthulhu"),
    ("2D6+5", None, "DiceBot"),
    ("K20+5@9", "swordworld", "SwordWorld"),
]
SECONDS = 1.0
ROUNDS = 3
"""Each figure is the best round, which also lets Node's compiler warm up."""
BATCH = 50

_MEASURE_BCDICE = """
const { DynamicLoader } = require("bcdice");
const [commands, seconds, rounds, batch] = JSON.parse(process.argv[2]);
(async () => {
  const rates = [];
  for (const [text, , id] of commands) {
    const system = await new DynamicLoader().dynamicLoad(id);
    if (!system.eval(text)) throw new Error(`${text} is no command`);
    let best = 0;
    for (let round = 0; round < rounds; round++) {
      const start = performance.now();
      let done = 0;
      for (; performance.now() - start < seconds * 1000; done += batch) {
        for (let i = 0; i < batch; i++) system.eval(text);
      }
      best = Math.max(best, done * 1000 / (performance.now() - start));
    }
    rates.push(best);
  }
  console.log(JSON.stringify(rates));
})();
"""


def rate(work: Callable[[], object]) -> float:
    best = 0.0
    for _ in range(ROUNDS):
        start, done = time.perf_counter(), 0
        while time.perf_counter() - start < SECONDS:
            for _ in range(BATCH):
                work()
            done += BATCH
        best = max(best, done / (time.perf_counter() - start))
    return best


def our_rates(text: str, game: str | None) -> tuple[float, float]:
    """For a line seen before, and for one that has to be parsed."""

    def unseen() -> None:
        whole_line._read_line.cache_clear()
        arithmetic.calculate.cache_clear()
        gunbai.roll(text, game)

    if not gunbai.roll(text, game):
        raise SystemExit(f"{text} is no command")
    return rate(lambda: gunbai.roll(text, game)), rate(unseen)


def bcdice_rates() -> list[float] | None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        print("BCDice is not measured: it needs node and npm.")
        return None
    install = [npm, "install", "--silent", "--ignore-scripts", "--no-audit", "--prefix", ".", BCDICE]
    measure = [node, "-", json.dumps([COMMANDS, SECONDS, ROUNDS, BATCH])]
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run(install, cwd=folder, check=False).returncode:
            print(f"BCDice is not measured: npm could not install {BCDICE}.")
            return None
        output = subprocess.check_output(measure, cwd=folder, input=_MEASURE_BCDICE, encoding="utf-8")
    print(f"{BCDICE} on Node {subprocess.check_output([node, '--version'], encoding='utf-8').strip()}")
    return [float(figure) for figure in json.loads(output)]


def main() -> None:
    print(f"Gunbai on {platform.python_implementation()} {platform.python_version()}")
    theirs = bcdice_rates()
    print(f"{'commands a second':<18}{'Gunbai':>10}{'uncached':>10}{'BCDice':>10}")
    for index, (text, game, _) in enumerate(COMMANDS):
        cached, uncached = our_rates(text, game)
        rival = f"{theirs[index]:,.0f}" if theirs else "-"
        print(f"{text:<18}{cached:>10,.0f}{uncached:>10,.0f}{rival:>10}")


if __name__ == "__main__":
    main()
