"""Set Gunbai up in .venv and run it. Needs only Python 3.11 or newer.

python run.py          open the table in a browser
python run.py test     run the tests
python run.py lint     run ruff, mypy and import-linter
python run.py ARGS...  run `gunbai ARGS...`
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def set_up(*extras: str) -> None:
    """Install the project with its pinned dependencies, unless that is already done."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    fingerprint = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{name}" for name in extras or ["gunbai"]]
    if PYTHON.exists() and all(one.exists() and one.read_text("ascii") == fingerprint for one in stamps):
        return
    print("準備しています（初回は1分ほど） / Setting up (about a minute, once)", file=sys.stderr)
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-compile"] if extras else []  # Most of what the developers' tools hold is never imported.
    if run(sys.executable, "-m", "venv", ENVIRONMENT) or run(*pip, "-c", "constraints.txt", project):
        sys.exit("準備に失敗しました。上の表示と通信環境を確認してください / Set-up failed: see above")
    for stamp in stamps:
        stamp.write_text(fingerprint, encoding="ascii")


def run(*command: "str | Path", folder: Path = ROOT) -> int:
    # This keeps the checkout live. An editable install would too, but breaks under a Japanese folder
    # name on Windows, where older Pythons read its UTF-8 path file as CP932.
    return subprocess.call(command, cwd=folder, env={**os.environ, "PYTHONPATH": str(ROOT / "src")})


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python 3.11 以降が必要です / Python 3.11 or newer is needed")
    if arguments[:1] == ["test"]:
        set_up("test")
        # Or each process that a test starts compiles the whole package again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        return run(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:])
    if arguments == ["lint"]:
        set_up("lint")
        return (
            run(SCRIPTS / "ruff", "check")
            or run(SCRIPTS / "ruff", "format", "--check")
            or run(SCRIPTS / "mypy")
            or run(SCRIPTS / "lint-imports")
        )
    set_up()
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the game to answer.
    return run(PYTHON, "-m", "gunbai", *(arguments or ["serve"]), folder=Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
