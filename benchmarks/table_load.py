"""How long a real server takes to show an answer to everyone at the table, and how much memory it needs.

    python benchmarks/table_load.py [seconds] [tables] [--forecast] [--slow-work] [--backups]

Each table has six viewers on WebSockets: the GM, the players, and spectators to make up the number.
Whoever is asked takes the suggestion on their page. An answer's latency runs from sending it until the last
viewer whose page changed has the update. With --forecast, each GM also asks for forecasts as their page does.

--slow-work measures only how long one table waits while each case of `slow_work.py` is done elsewhere.
--backups measures only the memory that it takes to open, back up and restore many fights and large ones.
"""

import asyncio
import gc
import html
import json
import os
import random
import re
import subprocess
import sys
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

import httpx
import psutil
import slow_work
from websockets.asyncio.client import ClientConnection, connect

from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.views.view import View
from gunbai.files.scenarios import examples, load_scenario, scenario_from

VIEWERS = 6
PAUSE = 3.0
"""Seconds between one table's answers."""
FORECAST_PAUSE = 0.8
"""As in the page's script."""
SHORT_LOG, LONG_LOG = 50, 5000
COMPARISONS = 100
STALEMATE = {
    "game": "cthulhu",
    "round_limit": 1000,
    "combatant": [
        {"like": "Cultist", "side": side, "count": 3, "armor": 99, "bot": side == "enemy"}
        for side in ("party", "enemy")
    ],
}
"""Nobody can be hurt, so late in this fight is like early in it but for the log."""
SUGGESTION = re.compile(
    r"""data-question="([^"]+)"[^>]* open>.*?data-option="([^"]+)" data-args='([^']*)'""", re.DOTALL
)


class Table:
    """The people at one fight."""

    def __init__(self, home: str) -> None:
        self._home, self._origin = home, home.partition("/gm/")[0]
        self._http = httpx.AsyncClient(base_url=self._origin, trust_env=False, verify=False, timeout=60)
        self._sockets: list[ClientConnection] = []
        self._listeners: list[asyncio.Task[None]] = []
        self._questions: dict[str, str] = {}
        """What each seat's page is asking, by the seat's key, the GM's first."""
        self._last_update, self._updates = 0.0, 0

    async def begin(self, example: str) -> None:
        await self._connect((await self._http.post(f"{self._home}/examples/{example}")).headers["location"])

    async def resume(self, save: bytes) -> None:
        await self._connect((await self._http.post(f"{self._home}/import", content=save)).json()["go"])

    def next_answer(self) -> tuple[str, dict[str, Any]] | None:
        """The key of someone who is asked, and the suggested reply; or nothing if nobody is."""
        for key, page in self._questions.items():
            if found := SUGGESTION.search(page):
                question, option = map(html.unescape, found.group(1, 2))
                return key, {"question": question, "option": option, "args": json.loads(found[3])}
        return None

    async def is_over(self) -> bool:
        return bool((await self._get(f"/api/{next(iter(self._questions))}/view")).json()["over"])

    async def time_answer(self, key: str, reply: dict[str, Any], quiet_seconds: float) -> float:
        """Nothing says whose page will change, so this waits until the question is gone and all is quiet."""
        sent = perf_counter()
        (await self._http.post(f"/api/{key}/answer", json=reply)).raise_for_status()
        async with asyncio.timeout(30):
            asked = f'data-question="{reply["question"]}"'
            while (
                any(asked in page for page in self._questions.values())
                or self._last_update < sent
                or perf_counter() - self._last_update < quiet_seconds / 2
            ):
                await asyncio.sleep(quiet_seconds)
        return self._last_update - sent

    async def time_chat(self) -> float:
        """Until every viewer has it. The GM's rate limit allows twenty a second."""
        sent, wanted = perf_counter(), self._updates + len(self._sockets)
        gm = next(iter(self._questions))
        (await self._http.post(f"/api/{gm}/chat", json={"text": "1D100"})).raise_for_status()
        async with asyncio.timeout(30):
            while self._updates < wanted:
                await asyncio.sleep(0.01)
        return self._last_update - sent

    async def forecast(self, seconds: float) -> None:
        """From a moment after an answer, until the forecast is complete or the time is up."""
        gm, end = next(iter(self._questions)), perf_counter() + seconds
        await asyncio.sleep(FORECAST_PAUSE)
        while perf_counter() < end and (await self._get(f"/table/{gm}/forecast")).json()["more"]:
            pass

    async def time_page(self) -> float:
        start = perf_counter()
        await self._get(f"/table/{list(self._questions)[1]}")
        return perf_counter() - start

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets), *self._listeners)
        self._sockets, self._listeners, self._questions = [], [], {}

    async def _connect(self, address: str) -> None:
        await self.leave()
        gm = address.rpartition("/")[2]
        seats = await self._get(f"{self._home}/rooms/{gm.rpartition('.')[2]}/seats")
        *players, spectator = dict.fromkeys(re.findall(r'/table/([\w-]+)"', seats.text))
        for key in [gm, *players, *[spectator] * VIEWERS][:VIEWERS]:
            page = self._questions[key] = (await self._get(f"/table/{key}")).text
            (has,) = re.findall(r'data-has="(\w+)"', page)
            socket = await connect(f"ws{self._origin[4:]}/table/{key}/socket?has={has}", proxy=None)
            self._sockets.append(socket)
            self._listeners.append(asyncio.create_task(self._listen(key, socket)))

    async def _listen(self, key: str, socket: ClientConnection) -> None:
        async for message in socket:
            self._last_update = perf_counter()
            self._updates += "log" in json.loads(message)
            self._questions[key] = json.loads(message)["parts"].get("questions", self._questions[key])

    async def _get(self, path: str) -> httpx.Response:
        return (await self._http.get(path)).raise_for_status()


@contextmanager
def server() -> Iterator[tuple[str, psutil.Process]]:
    """The GM's address, and the process behind it."""
    command = [sys.executable, "-m", "gunbai", "--lang", "ja", "serve", "--no-browser", "--port", "0"]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env={**os.environ, "GUNBAI_HOME": folder}
        ) as child,
    ):
        try:
            assert child.stdout
            home, process = child.stdout.readline().strip(), psutil.Process(child.pid)
            yield home, [process, *process.children()][-1]  # On Windows a venv's python is a launcher.
        finally:
            child.terminate()


async def many_tables(home: str, process: psutil.Process, seconds: float, count: int, forecast: bool) -> None:
    scenarios = [name for name, path in examples().items() if not load_scenario(path).drill]
    tables = [Table(home) for _ in range(count)]
    names = list(islice(cycle(scenarios), count))
    for table, name in zip(tables, names, strict=True):
        await table.begin(name)
    latencies: list[float] = []
    forecasts: list[asyncio.Task[None]] = []
    finished, peak, chance = 0, 0, random.Random(1)
    start, cpu = perf_counter(), sum(process.cpu_times()[:2])

    async def play(table: Table, name: str) -> None:
        nonlocal finished
        for turn in range(int(seconds / PAUSE)):
            while not (answer := table.next_answer()):
                if not await table.is_over():
                    raise RuntimeError(f"Nobody is being asked anything in {name}")
                finished += 1
                await table.begin(name)
            # Evenly spaced tables would never have to wait for each other, as real ones do.
            await asyncio.sleep(start + offsets[table] + turn * PAUSE - perf_counter())
            if forecast:
                forecasts.append(asyncio.create_task(table.forecast(PAUSE)))
            latencies.append(await table.time_answer(*answer, quiet_seconds=PAUSE / 2))

    offsets = {table: PAUSE / 2 + chance.uniform(0, PAUSE) for table in tables}
    playing = asyncio.gather(*map(play, tables, names))
    while not playing.done():
        peak = max(peak, process.memory_info().rss)
        await asyncio.sleep(0.1)
    await playing
    busy = (sum(process.cpu_times()[:2]) - cpu) / (perf_counter() - start)
    print(f"{count} tables of {VIEWERS} viewers: {len(latencies)} answers, {finished} fights finished")
    print(f"  answer to all viewers: {percentiles(latencies)}")
    print(f"  server: peak RSS {peak / 1e6:.0f} MB, {busy:.0%} of one core")
    if workers := process.children():
        print(f"  its other processes: RSS {sum(one.memory_info().rss for one in workers) / 1e6:.0f} MB")
    await asyncio.gather(*forecasts)
    await asyncio.gather(*(table.leave() for table in tables))


async def long_against_short(home: str) -> None:
    tables = {lines: Table(home) for lines in (SHORT_LOG, LONG_LOG)}
    for lines, table in tables.items():
        await table.resume(fight_with_a_log_of(lines))
    latencies: dict[int, list[float]] = {lines: [] for lines in tables}
    pages: dict[int, list[float]] = {lines: [] for lines in tables}
    for _ in range(COMPARISONS):
        for lines, table in tables.items():  # In turn, so that whatever else is running slows both alike.
            answer = table.next_answer()
            assert answer
            latencies[lines].append(await table.time_answer(*answer, quiet_seconds=0.15))
            pages[lines].append(await table.time_page())
    for lines, table in tables.items():
        print(f"One table, from a log of {lines} lines: {COMPARISONS} answers")
        print(f"  answer to all viewers: {percentiles(latencies[lines])}")
        print(f"  a player's page:       {percentiles(pages[lines])}")
        await table.leave()


async def beside_slow_work(home: str) -> None:
    """The table chats, which is stored and drawn as an answer is, and never runs out."""
    table = Table(home)
    await table.resume(fight_with_a_log_of(SHORT_LOG))
    await table.time_chat()
    print("| Elsewhere | Takes (s) | Messages | To all viewers: p50 (ms) | max (ms) |\n|---|---|---|---|---|")
    with _client(home) as http:
        for name, prepare in slow_work.CASES.items():
            work = await asyncio.to_thread(prepare, http, home)
            began, working, waits = perf_counter(), asyncio.create_task(asyncio.to_thread(work)), []
            while not working.done():
                waits.append(await table.time_chat() * 1000)
                await asyncio.sleep(0.05)
            await working
            took = perf_counter() - began
            print(f"| {name} | {took:.1f} | {len(waits)} | {median(waits):.0f} | {max(waits):.0f} |")
    await table.leave()


def memory_for_backups() -> None:
    print("| Fights | Saves (MB) | Backup (MB) | Peak RSS (MB): opening | backing up | restoring |")
    print("|---|---|---|---|---|---|")
    for count, (a_side, size) in ((200, slow_work.ORDINARY), (23, slow_work.LARGE)):
        save = slow_work.long_fight(a_side, size)
        with server() as (home, process), _client(home) as http:
            with _peak_memory(process) as opening:
                for _ in range(count):
                    http.get(f"/table/{slow_work.host(http, home, save)}").raise_for_status()
            with _peak_memory(process) as backing_up:
                file = slow_work.download(http, f"{home}/backup")
        with file, server() as (home, process), _client(home) as http, _peak_memory(process) as restoring:
            http.post(f"{home}/import", content=file).raise_for_status()
            rooms = set(re.findall(r'href="(/table/[^"]+)"', http.get(home).text))
            assert len(rooms) == count
            for room in rooms:
                http.get(room).raise_for_status()
            sizes = [count * len(save), file.tell()]
        figures = (f"{size / 1e6:.0f}" for size in (*sizes, *map(max, (opening, backing_up, restoring))))
        print(f"| {count} of {a_side} against {a_side} | {' | '.join(figures)} |")


@contextmanager
def _peak_memory(process: psutil.Process) -> Iterator[list[int]]:
    """Gives the samples, which go on being taken until the block ends."""
    samples, sampling = [process.memory_info().rss], True

    def sample() -> None:
        while sampling:
            samples.append(process.memory_info().rss)
            sleep(0.01)

    with ThreadPoolExecutor(1) as pool:
        pool.submit(sample)
        try:
            yield samples
        finally:
            sampling = False


def _client(home: str) -> httpx.Client:
    return httpx.Client(base_url=home.partition("/gm/")[0], trust_env=False, timeout=600)


def fight_with_a_log_of(lines: int) -> bytes:
    scenario = scenario_from(STALEMATE)
    session = Session.start(scenario.game, scenario.rule_set, scenario.begin(1), "Stalemate")
    while len(session.save.log) < lines:
        asked = View(session).questions()[0]
        session.answer(asked.id, asked.suggested)
    return save_format.encode(session.save)


def percentiles(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"p50 {median(seconds) * 1000:.1f} ms, p95 {p95 * 1000:.1f} ms, max {max(seconds) * 1000:.1f} ms"


def main(seconds: int = 180, tables: int = 50, *, forecast: bool = False, only: Collection[str] = ()) -> None:
    gc.disable()  # This process's pauses would be counted against the server.
    before = psutil.getloadavg()[0]
    if not only:
        with server() as (home, process):
            asyncio.run(many_tables(home, process, seconds, tables, forecast))
        with server() as (home, _):
            asyncio.run(long_against_short(home))
    if "--slow-work" in only or not only:
        with server() as (home, _):
            asyncio.run(beside_slow_work(home))
    if "--backups" in only:
        memory_for_backups()
    print(f"Load average: {before:.1f} before, {psutil.getloadavg()[0]:.1f} after, on {os.cpu_count()} cores")


if __name__ == "__main__":
    main(
        *map(int, filter(str.isdecimal, sys.argv[1:])),
        forecast="--forecast" in sys.argv,
        only={"--slow-work", "--backups"}.intersection(sys.argv),
    )
