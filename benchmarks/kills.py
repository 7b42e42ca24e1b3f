"""Kill the real server and the real terminal game in mid-play, and see that nothing acknowledged is lost.

    python benchmarks/kills.py [--kills N] [--first N] [--seed N]

Each fight is first played in this process, as a script of answers and undos. After a kill the program is
started again, and what it has kept must be the script's whole save as of the last acknowledged move, or of
the one that was under way. The server acknowledges with its response, and the terminal with its next prompt.

A room's scenes and later fights have dice that can't be known beforehand, so it is played as it comes. After
a kill it must show exactly what it last showed, or else have made the one move that was sent since.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any, Protocol

import httpx
import msgspec

from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.views.view import View
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import load_game

KILLS_PER_FIGHT = 10
LONGEST_RUN = 0.6
"""Seconds of play before a kill."""
MOVES_PER_RUN = 40
WHILE_STARTING = 0.1
"""The share of kills that come while the program is opening what the last kill left."""
UNDOS = 0.05
TIMEOUT = 60

Child = subprocess.Popen[bytes]


class LostError(Exception):
    pass


@dataclass
class Move:
    route: str
    body: dict[str, Any]
    typed: str


class Script:
    """A fight's moves, and a digest of its save before the first and after each."""

    def __init__(self, example: str, seed: int) -> None:
        self.example, self.seed, self._chance = example, seed, Random(seed)
        scenario = load_scenario(examples()[example])
        self._session = Session.start(
            scenario.game, scenario.rule_set, scenario.begin(seed), scenario.title("en")
        )
        self.opening = save_format.encode(self._session.save)
        self.moves: list[Move] = []
        self.digests = [digest(self.opening)]

    def extend_to(self, length: int) -> None:
        while len(self.moves) < length:
            self.moves.append(self._move())
            self.digests.append(digest(save_format.encode(self._session.save)))

    def _move(self) -> Move:
        session = self._session
        questions = View(session).questions()
        if questions and not (session.undoable and self._chance.random() < UNDOS):
            id, answer = questions[0].id, questions[0].suggested
            session.answer(id, answer)
            return Move("answer", {"question": id, "option": answer.option, "args": answer.args}, "")
        # A fight that is over is taken a long way back, so that play never stops.
        count, moment = 1 if questions else self._chance.randint(1, session.undoable), session.moment
        session.undo(count)
        return Move("undo", {"moment": moment, "count": count}, f"undo {count}")


def digest(save: bytes) -> bytes:
    fields = msgspec.json.decode(save)
    for step in fields["steps"]:
        step["snapshot"] = _state_digest(fields["game"], msgspec.json.encode(step["snapshot"]))
    return blake2b(msgspec.json.encode(fields, order="sorted")).digest()


@lru_cache(maxsize=1000)
def _state_digest(game: str, snapshot: bytes) -> str:
    """A fight that has been reopened may spell out a default that it used to omit."""
    return blake2b(repr(save_format.restore_state(snapshot, load_game(game).combatant)).encode()).hexdigest()


class Program(Protocol):
    """Its methods raise one of `PROGRAM_DIED` once the program is dead."""

    def __init__(self, home: Path, script: Script) -> None: ...

    def arguments(self) -> list[str]: ...

    def open(self, child: Child) -> bytes:
        """Wait until the fight is open, and give the save that is kept."""

    def make(self, child: Child, move: Move) -> None:
        """Return once the move is acknowledged."""


PROGRAM_DIED = (EOFError, OSError, httpx.TransportError)
_SERVE = ["serve", "--no-browser", "--port", "0"]
_NO_CONNECTION_KEPT = httpx.Limits(max_keepalive_connections=0)  # None would outlive a kill.


def _gm_address(child: Child, http: httpx.Client) -> str:
    """The client is pointed at that server."""
    assert child.stdout
    if not (address := child.stdout.readline().decode().strip()):
        raise EOFError
    http.base_url = httpx.URL(address.partition("/gm/")[0])
    return address


class Server:
    def __init__(self, home: Path, script: Script) -> None:
        self._script, self._key = script, ""
        self._http = httpx.Client(trust_env=False, timeout=TIMEOUT, limits=_NO_CONNECTION_KEPT)

    def arguments(self) -> list[str]:
        return _SERVE

    def open(self, child: Child) -> bytes:
        gm_address = _gm_address(child, self._http)
        if not self._key:
            imported = self._http.post(
                f"{gm_address}/import", content=self._script.opening
            ).raise_for_status()
            self._key = imported.json()["go"].rpartition("/")[2]
        page = self._http.get(f"{gm_address}/rooms/{self._key.rpartition('.')[2]}").raise_for_status()
        ((file, self._chapter),) = re.findall(r'href="([^"]+/fights/(\w+)/file)"', page.text)
        return self._http.get(file).raise_for_status().content

    def make(self, child: Child, move: Move) -> None:
        body = move.body | (
            {"moment": f"{self._chapter}.{move.body['moment']}"} if move.route == "undo" else {}
        )
        self._http.post(f"/api/{self._key}/{move.route}", json=body).raise_for_status()


class TerminalGame:
    def __init__(self, home: Path, script: Script) -> None:
        self._script, self._file = script, home / "fight.json"

    def arguments(self) -> list[str]:
        if self._file.exists():
            return ["play", str(self._file)]
        return ["play", self._script.example, "--seed", str(self._script.seed), "--save", str(self._file)]

    def open(self, child: Child) -> bytes:
        self._await_prompt(child)
        return self._file.read_bytes()

    def make(self, child: Child, move: Move) -> None:
        assert child.stdin
        child.stdin.write(f"{move.typed}\n".encode())
        self._await_prompt(child)

    def _await_prompt(self, child: Child) -> None:
        assert child.stdout
        screen = b""
        while not screen.endswith(b"]> "):
            if not (more := child.stdout.read(65536)):
                raise EOFError
            screen += more


@contextmanager
def running(arguments: list[str], home: Path) -> Iterator[Child]:
    with (
        (home / "stderr.txt").open("wb") as errors,
        subprocess.Popen(
            [sys.executable, "-m", "gunbai", "--lang", "en", *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env={**os.environ, "GUNBAI_HOME": str(home)},
        ) as child,
    ):
        try:
            with killed_after(TIMEOUT, child, wait=False):
                yield child
        finally:
            child.kill()


@contextmanager
def killed_after(seconds: float, child: Child, wait: bool = True) -> Iterator[None]:
    timer = Timer(seconds, child.kill)
    timer.start()
    try:
        yield
        if wait:
            timer.join()
    finally:
        timer.cancel()


@contextmanager
def until_killed(seconds: float, child: Child) -> Iterator[None]:
    due = time.monotonic() + seconds
    with killed_after(seconds, child):
        try:
            yield
        except PROGRAM_DIED:
            if time.monotonic() < due:
                raise


def kill_repeatedly(kind: type[Program], example: str, kills: int, seed: int) -> Counter[str]:
    """One fight, killed this often, and started once more than that."""
    script, chance, counts = Script(example, seed), Random(f"{kind.__name__} {seed}"), Counter[str]()
    acknowledged = sent = 0
    start_up = 0.0
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        program = kind(home, script)
        try:
            for run in range(kills + 1):
                script.extend_to(sent + MOVES_PER_RUN * (run < kills))
                early, moment, began = chance.random() < WHILE_STARTING, chance.random(), time.monotonic()
                with running(program.arguments(), home) as child:
                    if early and 0 < run < kills:  # The first half of a start is only imports.
                        with until_killed(start_up * (1 + moment) / 2, child):
                            program.open(child)
                        counts.update(["kills", "kills while starting"])
                        continue
                    kept, start_up = digest(program.open(child)), time.monotonic() - began
                    if kept not in script.digests[acknowledged : sent + 1]:
                        found = script.digests.index(kept) if kept in script.digests else "no move"
                        raise LostError(f"{acknowledged} moves were acknowledged, but the save is of {found}")
                    if sent > acknowledged:
                        was_kept = kept == script.digests[sent]
                        counts[f"moves under way that were {'kept' if was_kept else 'not made'}"] += 1
                        acknowledged = sent = acknowledged + was_kept
                    if run == kills:
                        break
                    with until_killed(LONGEST_RUN * moment, child):
                        for move in script.moves[sent:]:
                            sent += 1
                            program.make(child, move)
                            acknowledged += 1
                            counts["acknowledged moves"] += 1
                    counts["kills"] += 1
        except (LostError, httpx.HTTPStatusError, *PROGRAM_DIED) as error:
            said = (home / "stderr.txt").read_text(errors="replace")
            raise LostError(f"{kind.__name__}, {example}, seed {seed}: {error!r}\n{said}") from error
        counts["temporary files left"] += len(list(home.glob(".gunbai-????????")))
    return counts


@dataclass
class Shown:
    """All that a room shows its GM."""

    view: dict[str, Any]
    log: list[Any]

    @property
    def place(self) -> tuple[str, int]:
        """Its chapter, and how many things have been put into that."""
        chapter, *_, count = (self.view["moment"] or ".0").split(".")
        return chapter, int(count)


class Evening:
    """One room, taken at random through scenes, the starts and ends of fights, and undos across them."""

    def __init__(self, example: str, chance: Random) -> None:
        self._example, self._chance, self._key = example, chance, ""
        self._http = httpx.Client(trust_env=False, timeout=TIMEOUT, limits=_NO_CONNECTION_KEPT)
        self._places: list[tuple[str, int]] = []
        """Where each undo would lead."""
        self._sent, self._acknowledged = "", False
        """The kind of the move that has been sent since the room was last seen."""
        self._said = 0
        self.counts = Counter[str]()

    def open(self, child: Child) -> None:
        self._home = _gm_address(child, self._http)
        if not self._key:
            self._key = (
                self._http.post(f"{self._home}/examples/{self._example}").headers["location"].split("/")[-1]
            )
            self._post(f"/api/{self._key}/override", json={"option": "end"})
            self._shown = self._fetch()
        self.look()

    def look(self) -> None:
        before, now, sent = self._shown, self._fetch(), self._sent
        made = now != before
        if made and not self._follows(sent, before, now):
            raise LostError(f"after {sent or 'no move'} at {before.place}, the room is at {now.place}")
        if sent and self._acknowledged and not made:
            raise LostError(f"{sent} was acknowledged, and not kept")
        if sent and not self._acknowledged:
            self.counts[f"moves under way that were {'kept' if made else 'not made'}"] += 1
        if made and sent == "undo":
            self._places.pop()
        elif made and sent != "chat":
            self._places.append(before.place)
        self._shown, self._sent = now, ""

    def move(self) -> None:
        view, api = self._shown.view, f"/api/{self._key}"
        in_scene, asked = view["scene"], view["questions"]
        kinds = ["chat", *["undo"] * bool(self._places)]
        if asked:
            kinds += ["answer"] * 3
        if not in_scene:
            kinds += ["end"] * 2
        elif not asked:
            kinds += ["time", "fight", "fight", *["roll"] * bool(self._rolls())]
        kind = self._chance.choice(kinds)
        request: dict[str, Any]
        match kind:
            case "chat":
                self._said += 1
                address, request = f"{api}/chat", {"json": {"text": f"Remark {self._said}."}}
            case "undo":
                address, request = f"{api}/undo", {"json": {"moment": view["moment"]}}
            case "answer":
                reply = {key: asked[0]["suggestion"][key] for key in ("option", "args")}
                address, request = f"{api}/answer", {"json": reply | {"question": asked[0]["id"]}}
            case "roll":
                address, request = f"{api}/answer", {"json": self._chance.choice(self._rolls())}
            case "fight":
                address = f"{self._home}/api/rooms/{self._key.rpartition('.')[2]}/fights"
                request = {"content": examples()[self._example].read_bytes()}
            case _:
                address, request = f"{api}/override", {"json": {"option": kind}}
        self._sent, self._acknowledged = kind, False
        self._post(address, **request)
        self._acknowledged = True
        self.counts.update(["acknowledged moves", f"acknowledged: {kind}"])

    def _rolls(self) -> list[dict[str, Any]]:
        return [
            {"question": menu["id"], "option": option["key"]}
            for menu in self._shown.view["menus"]
            for option in menu["options"]
            if option["key"].startswith("skill:")
        ]

    def _follows(self, kind: str, before: Shown, now: Shown) -> bool:
        chapter, count = before.place
        match kind:
            case "chat":
                return now.place == before.place and f"Remark {self._said}." in now.log[-1]["text"]
            case "undo":
                return now.place == self._places[-1]
            case "fight" | "end":
                is_new = now.place[0] not in {id for id, _ in (*self._places, before.place)}
                return is_new and not now.place[1] and now.view["scene"] == (kind == "end")
        return bool(kind) and now.place == (chapter, count + 1)

    def _fetch(self) -> Shown:
        return Shown(
            *(self._http.get(f"/api/{self._key}/{one}").raise_for_status().json() for one in ("view", "log"))
        )

    def _post(self, address: str, **request: Any) -> None:
        self._http.post(address, **request).raise_for_status()


def kill_a_room_repeatedly(example: str, kills: int, seed: int, moves_first: int = 0) -> Counter[str]:
    chance = Random(seed)
    evening = Evening(example, chance)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            for run in range(kills + 1):
                with running(_SERVE, Path(folder)) as child:
                    evening.open(child)
                    if run == kills:
                        break
                    for _ in range(moves_first):
                        evening.move()
                        evening.look()
                    with until_killed(LONGEST_RUN * chance.random(), child):
                        while True:
                            evening.move()
                            evening.look()
                    evening.counts["kills"] += 1
        except (LostError, httpx.HTTPStatusError, *PROGRAM_DIED) as error:
            said = Path(folder, "stderr.txt").read_text(errors="replace")
            raise LostError(f"A room, {example}, seed {seed}: {error!r}\n{said}") from error
    return evening.counts


KINDS: dict[str, Callable[[str, int, int], Counter[str]]] = {
    "Server": partial(kill_repeatedly, Server),
    "TerminalGame": partial(kill_repeatedly, TerminalGame),
    "Room": kill_a_room_repeatedly,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="how many fights to skip")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    totals: dict[str, Counter[str]] = {kind: Counter() for kind in KINDS}
    fights = cycle(
        product([name for name, path in examples().items() if not load_scenario(path).drill], totals)
    )
    chosen = islice(fights, options.first, None)
    failures, began = 0, time.time()
    for number, done in enumerate(range(0, options.kills, KILLS_PER_FIGHT), options.first):
        (example, kind), kills = next(chosen), min(KILLS_PER_FIGHT, options.kills - done)
        try:
            totals[kind].update(KINDS[kind](example, kills, options.seed + number))
        except LostError as error:
            failures += 1
            print(error, flush=True)
        print(f"{done + kills} kills: {kind}, {example}", file=sys.stderr, flush=True)
    for kind, counts in totals.items():
        print(kind, *(f"{count:>7,} {what}" for what, count in sorted(counts.items())), sep="\n")
    print(f"{failures} fights lost or harmed, in {time.time() - began:,.0f} s")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
