"""What a GM can do that takes the server seconds, for `table_load.py` to do beside a room in play.

Each case is given a client and the GM's address. It prepares what it needs, and returns the slow part.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from tempfile import TemporaryFile
from typing import IO

import httpx
import tomlkit
from simulation import RIVALS, line_up

from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.files.scenarios import scenario_from

Work = Callable[[], object]
SHEETS = 200


def session_of(game: str, a_side: int) -> Session:
    scenario = scenario_from(line_up(game, a_side))
    return Session.start(scenario.game, scenario.rule_set, scenario.begin(1), f"{a_side} against {a_side}")


@cache
def finished_fight(game: str, a_side: int) -> bytes:
    session = session_of(game, a_side)
    session.override(Answer("auto"))
    return save_format.encode(session.save)


def host(http: httpx.Client, home: str, save: bytes) -> str:
    """The GM's key."""
    return str(http.post(f"{home}/import", content=save).raise_for_status().json()["go"].rpartition("/")[2])


def download(http: httpx.Client, address: str) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115
    with http.stream("GET", address) as response:
        file.writelines(response.raise_for_status().iter_bytes())
    file.seek(0)
    return file


def bots_finishing(http: httpx.Client, home: str) -> Work:
    key = host(http, home, save_format.encode(session_of("kyojitsu", 40).save))
    return lambda: http.post(f"/api/{key}/override", json={"option": "auto"}).raise_for_status()


def refused_upload(http: httpx.Client, home: str) -> Work:
    """The mistake is at the end, so it is all read, and then read again to find the line."""
    entry = tomlkit.dumps({"combatant": [RIVALS["cthulhu"][0] | {"side": "party"}]}) + "\n"
    text = f'game = "cthulhu"\n{entry * (2_000_000 // len(entry.encode()))}[[combatant]]\nnmae = "x"\n'

    def upload() -> None:
        assert http.post(f"{home}/import", content=text).status_code == 400

    return upload


def many_sheets(http: httpx.Client, home: str) -> Work:
    abilities = [{"label": name, "value": str(it)} for name, it in RIVALS["cthulhu"][0]["abilities"].items()]
    piece = {"params": abilities, "commands": "CCB<=60 目星\nCCB<=50 回避"}
    pieces = [{"kind": "character", "data": piece | {"name": f"探索者{n}"}} for n in range(SHEETS)]

    def import_and_confirm() -> None:
        imported = http.post(f"{home}/import", content="\n".join(map(json.dumps, pieces))).raise_for_status()
        ids = imported.json()["review"]
        page = http.get(f"{home}/review", params={"id": ids}).raise_for_status().text
        names = dict(re.findall(r'name="([^"]+)"[^>]* value="(探索者\d+)"', page))
        assert len(names) == SHEETS
        corrected = {field: f"{name}改" for field, name in names.items()}
        assert http.post(f"{home}/review", params={"id": ids}, data=corrected).status_code == 303

    return import_and_confirm


def large_save(http: httpx.Client, home: str) -> Work:
    save = finished_fight("kyojitsu", 40)
    return lambda: http.get(f"/table/{host(http, home, save)}").raise_for_status()


def long_log(http: httpx.Client, home: str) -> Work:
    key = host(http, home, finished_fight("kyojitsu", 40))
    return lambda: http.get(f"/table/{key}/log.html").raise_for_status()


def backup(http: httpx.Client, home: str) -> Work:
    host(http, home, finished_fight("kyojitsu", 40))
    return lambda: download(http, f"{home}/backup").close()


def restore(http: httpx.Client, home: str) -> Work:
    keys = [host(http, home, finished_fight("kyojitsu", 40)) for _ in range(3)]
    file = download(http, f"{home}/backup")
    for key in keys:  # Or there would be nothing to restore.
        http.post(f"/api/{key}/chat", json={"text": "Later"}).raise_for_status()
    return lambda: http.post(f"{home}/import", content=file).raise_for_status()


CASES: dict[str, Callable[[httpx.Client, str], Work]] = {
    "Bots finish 40 against 40": bots_finishing,
    "A 2 MB upload is refused": refused_upload,
    f"{SHEETS} sheets are read, reviewed and corrected": many_sheets,
    "A save of 40 against 40 is uploaded and opened": large_save,
    "Its log is exported": long_log,
    "A backup": backup,
    "A restore": restore,
}
