"""Installs a wheel and a git URL, each outside the checkout, uses them, and gives their size and start time.

    python benchmarks/installs.py [wheel] [git] [--python PATH]

The git URL has only what is committed. Time the start on an idle machine.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx

ROOT = Path(__file__).resolve().parents[1]
_STARTS = 15
_QUICK = (("--help",), ("roll", "2D6"), ("roll", "CCB<=60"))


def wheel(python: Path, folder: Path) -> str:
    subprocess.run([python, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return str(next(folder.glob("gunbai-*.whl")))


def git(python: Path, folder: Path) -> str:
    return f"git+{ROOT.as_uri()}"


SOURCES: dict[str, Callable[[Path, Path], str]] = {"wheel": wheel, "git": git}


class Installed:
    def __init__(self, python: str, source: str, folder: Path) -> None:
        subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
        scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        project = SOURCES[source](scripts / "python", folder)
        subprocess.run([scripts / "python", "-m", "pip", "install", "-q", project], check=True)
        self.folder, self._command = folder, scripts / "gunbai"
        self.package = next(folder.glob("venv/**/site-packages/gunbai"))
        ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        self._process_options: dict[str, Any] = {"cwd": folder, "env": ours | {"GUNBAI_HOME": str(folder)}}

    def run(self, *arguments: str) -> bytes:
        return bytes(subprocess.check_output([self._command, *arguments], **self._process_options))

    def start(self, *arguments: str) -> "subprocess.Popen[bytes]":
        return subprocess.Popen([self._command, *arguments], stdout=subprocess.PIPE, **self._process_options)


def lacks_no_file(gunbai: Installed) -> None:
    listed = subprocess.check_output(["git", "ls-files"], cwd=ROOT / "src" / "gunbai", text=True)
    missing = [name for name in listed.splitlines() if not (gunbai.package / name).exists()]
    assert not missing, missing


def plays_and_simulates(gunbai: Installed) -> None:
    examples = {one["game"]: one["name"] for one in reversed(json.loads(gunbai.run("examples", "--json")))}
    for name in examples.values():
        logs = {gunbai.run("play", name, "--auto", "--seed", "1", "--lang", one) for one in ("ja", "en")}
        assert len(logs) == 2
        report = gunbai.folder / f"{name}.html"
        figures = json.loads(gunbai.run("sim", name, "-n", "4", "--json", "--out", str(report)))
        assert figures["fights"] == 4
        assert "<svg" in report.read_text(encoding="utf-8")


def serves(gunbai: Installed) -> None:
    with gunbai.start("serve", "--port", "0", "--no-browser") as server:
        try:
            assert server.stdout
            address = next(found[0] for line in server.stdout if (found := re.search(rb"http://\S+", line)))
            with httpx.Client(follow_redirects=True, trust_env=False) as browser:
                page = browser.get(address.decode()).raise_for_status()
                assets = re.findall(r'"(/[^"]+\.(?:css|js)[^"]*)"', page.text)
                assert assets
                for asset in assets:
                    browser.get(page.url.join(asset)).raise_for_status()
        finally:
            server.terminate()


def seconds_for(gunbai: Installed, arguments: tuple[str, ...]) -> float:
    began = time.perf_counter()
    gunbai.run(*arguments)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="*", help=", ".join(SOURCES))
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    for source in options.source or SOURCES:
        with TemporaryDirectory() as folder:
            gunbai = Installed(options.python, source, Path(folder))
            files = (Path(folder) / "venv").rglob("*")
            size = sum(file.lstat().st_size for file in files if not file.is_dir())
            for check in (lacks_no_file, plays_and_simulates, serves):
                check(gunbai)
            print(f"{source}: has every file, plays, simulates and serves, in {size / 1e6:.0f} MB")
            for arguments in _QUICK:
                usual = median(seconds_for(gunbai, arguments) for _ in range(_STARTS))
                print(f"  gunbai {' '.join(arguments)}: {usual:.2f} s", flush=True)


if __name__ == "__main__":
    main()
