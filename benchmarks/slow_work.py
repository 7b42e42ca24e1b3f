"""What a GM can do that takes the server seconds, for `table_load.py` to do beside a room in play.

Each case is given a client and the GM's address. It prepares what it needs, and returns the slow part.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from io import BytesIO
from itertools import cycle, islice
from tempfile import TemporaryFile
from typing import IO

import httpx
import msgspec
import tomlkit
from msgspec.structs import replace
from PIL import Image
from simulation import RIVALS, line_up

from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.files.scenarios import scenario_from

Work = Callable[[], object]
SHEETS, MEMBERS = 200, 49
ORDINARY, LARGE = (4, 400_000), (40, 9_000_000)
"""How many a side, and the bytes of the save."""


def session_of(game: str, a_side: int) -> Session:
    scenario = scenario_from(line_up(game, a_side))
    return Session.start(scenario.game, scenario.rule_set, scenario.begin(1), f"{a_side} against {a_side}")


@cache
def finished_fight(game: str, a_side: int) -> bytes:
    session = session_of(game, a_side)
    session.override(Answer("auto"))
    return save_format.encode(session.save)


@cache
def long_fight(a_side: int, size: int) -> bytes:
    """A finished one of 虚実, with its log repeated as history until its save has this many bytes."""
    save = save_format.decode(data := finished_fight("kyojitsu", a_side))
    history = [replace(line, step=None) for line in save.log]
    lacking = max(0, size - len(data)) * len(history) // len(msgspec.json.encode(history))
    save.log[:0] = islice(cycle(history), lacking)
    return save_format.encode(save)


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
    """The mistake is at the end, so it is all read."""
    entry = tomlkit.dumps({"combatant": [RIVALS["cthulhu"][0] | {"side": "party"}]}) + "\n"
    text = f'game = "cthulhu"\n{entry * (2_000_000 // len(entry.encode()))}[[combatant]]\nnmae = "x"\n'

    def upload() -> None:
        assert http.post(f"{home}/import", content=text).status_code == 400

    return upload


def pieces(count: int) -> str:
    abilities = [{"label": name, "value": str(it)} for name, it in RIVALS["cthulhu"][0]["abilities"].items()]
    piece = {"params": abilities, "commands": "CCB<=60 目星\nCCB<=50 回避"}
    return "\n".join(
        json.dumps({"kind": "character", "data": piece | {"name": f"探索者{n}"}}) for n in range(count)
    )


def many_sheets(http: httpx.Client, home: str) -> Work:
    def import_and_confirm() -> None:
        imported = http.post(f"{home}/import", content=pieces(SHEETS)).raise_for_status()
        ids = imported.json()["review"]
        page = http.get(f"{home}/review", params={"id": ids}).raise_for_status().text
        names = dict(re.findall(r'name="([^"]+)"[^>]* value="(探索者\d+)"', page))
        assert len(names) == SHEETS
        corrected = {field: f"{name}改" for field, name in names.items()}
        assert http.post(f"{home}/review", params={"id": ids}, data=corrected).status_code == 303

    return import_and_confirm


def many_members(http: httpx.Client, home: str) -> Work:
    room = http.post(f"{home}/api/rooms", json={"game": "cthulhu"}).raise_for_status().json()["id"]
    return lambda: http.post(f"{home}/api/rooms/{room}/members", content=pieces(MEMBERS)).raise_for_status()


def large_save(http: httpx.Client, home: str) -> Work:
    save = long_fight(*LARGE)
    return lambda: http.get(f"/table/{host(http, home, save)}").raise_for_status()


def long_log(http: httpx.Client, home: str) -> Work:
    key = host(http, home, long_fight(*LARGE))
    return lambda: http.get(f"/table/{key}/log.html").raise_for_status()


def large_picture(http: httpx.Client, home: str) -> Work:
    Image.radial_gradient("L").resize((4000, 4000)).convert("RGB").save(file := BytesIO(), "PNG")
    return lambda: http.post(f"{home}/portraits", content=file.getvalue()).raise_for_status()


def backup(http: httpx.Client, home: str) -> Work:
    host(http, home, long_fight(*LARGE))
    return lambda: download(http, f"{home}/backup").close()


def restore(http: httpx.Client, home: str) -> Work:
    keys = [host(http, home, long_fight(*LARGE)) for _ in range(3)]
    file = download(http, f"{home}/backup")
    for key in keys:  # Or there would be nothing to restore.
        http.post(f"/api/{key}/chat", json={"text": "Later"}).raise_for_status()
    return lambda: http.post(f"{home}/import", content=file).raise_for_status()


CASES: dict[str, Callable[[httpx.Client, str], Work]] = {
    "Bots finish 40 against 40": bots_finishing,
    "A 2 MB upload is refused": refused_upload,
    f"{SHEETS} sheets are read, reviewed and corrected": many_sheets,
    f"{MEMBERS} join a room at once": many_members,
    "A save of 40 against 40 is uploaded and opened": large_save,
    "Its log is exported": long_log,
    "A 16-megapixel PNG is made a portrait": large_picture,
    "A backup": backup,
    "A restore": restore,
}
