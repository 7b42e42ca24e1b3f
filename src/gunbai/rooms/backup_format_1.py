"""Reading the first release's backup, which is one JSON document, as if it were a present one."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import IO, Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from gunbai.files.saves import LARGEST_SAVE
from gunbai.rooms import chapters
from gunbai.rooms.backup_format import BackedUpChapter, BackedUpRoom, Row, refuse_newer, skipping_damage
from gunbai.rooms.growth import finished_growth
from gunbai.rooms.library import Document, new_id
from gunbai.text.file_io import MEGABYTE, in_utf8, is_utf8
from gunbai.text.phrases import InputError

_START_OF_A_FIGHT = b'{"summary":{"id":"'
"""As the first release wrote it. No text can hold this, since its quotation marks would be escaped."""
_READ_AT_ONCE = MEGABYTE
_TITLE = re.compile(rb'"title"\s*:\s*"([^"]*)"')


class _Summary(Struct):
    id: str
    finished: bool
    updated: float


class _Save(Struct):
    game: str
    title: str
    rules: Raw
    serial: int = 0
    answers: dict[str, int] = {}
    names: dict[str, str] = {}
    steps: list[Raw] = []
    log: list[Raw] = []


class _Seat(Struct):
    id: str
    label: str
    plays: list[str] = []


class _Fight(Struct):
    summary: _Summary
    save: _Save
    seats: list[_Seat]


class _Whole(Struct):
    documents: list[Raw] = []
    fights: list[Raw] = []


class JsonBackup:
    def __init__(self, file: IO[bytes]) -> None:
        self.skipped: list[str] = []
        pieces = _split(file, _START_OF_A_FIGHT)
        head, *first = islice(pieces, 2)
        self._fights: Iterator[bytes]
        if streamed := head.endswith(b'"fights":[') and is_utf8(b"".join([head, *first])):
            head += b"]}"
            self._fights = (
                piece.rstrip().removesuffix(b"]}").removesuffix(b",") for piece in chain(first, pieces)
            )
        else:  # It has no fights, or an editor has saved it in its own way.
            file.seek(0)
            if len(head := file.read(LARGEST_SAVE + 1)) > LARGEST_SAVE:
                raise InputError("error-too-large", megabytes=LARGEST_SAVE // MEGABYTE)
            head = in_utf8(head)
        with chapters.reading():
            refuse_newer(head)
            whole = msgspec.json.decode(head, type=_Whole)
        self._documents = whole.documents
        if not streamed:
            self._fights = map(bytes, whole.fights)

    def tables(self) -> list[str]:
        return ["documents"]

    def rows(self, table: str) -> Iterator[Row]:
        for number, data in enumerate(self._documents, 1):
            with skipping_damage(self.skipped, f"documents #{number}"):
                document = finished_growth(msgspec.json.decode(data, type=Document))
                yield (row := _row(document))
                if document.previous is not None:
                    version = {"id": new_id(), "version_of": document.id, "binned": document.updated}
                    yield row | version | {"body": msgspec.json.encode(document.previous)}

    def rooms(self) -> Iterator[BackedUpRoom]:
        for number, data in enumerate(self._fights, 1):
            title = _TITLE.search(data, 0, 2000)
            with skipping_damage(self.skipped, title[1].decode(errors="replace") if title else f"#{number}"):
                yield _room(msgspec.json.decode(data, type=_Fight))


def _room(fight: _Fight) -> BackedUpRoom:
    save, id, encode = fight.save, fight.summary.id, msgspec.json.encode
    room = Document(
        id=id, kind="room", game=save.game, name=save.title, body={}, updated=fight.summary.updated
    )
    counters = encode({"serial": save.serial, "answers": save.answers, "names": save.names})
    row = asdict(fight.summary) | {"room": id, "place": 0, "is_scene": False, "counters": counters}
    row |= {"game": save.game, "title": save.title, "rules": bytes(save.rules)}
    chapter = BackedUpChapter(row, lambda: (list(map(bytes, save.steps)), list(map(bytes, save.log))))
    seats = [asdict(seat) | {"plays": encode(seat.plays)} for seat in fight.seats]
    return BackedUpRoom(_row(room), [chapter], {"seats": seats})


def _row(document: Document) -> Row:
    fields: dict[str, Any] = asdict(document) | {"previous": None, "revision": 1}
    return {name: msgspec.json.encode(it) if isinstance(it, dict) else it for name, it in fields.items()}


def _split(file: IO[bytes], mark: bytes) -> Iterator[bytes]:
    """What comes before the first mark, and then each mark with what follows it."""
    rest = bytearray()
    for more in iter(partial(file.read, _READ_AT_ONCE), b""):
        searched = max(1, len(rest) - len(mark))
        rest += more
        while (end := rest.find(mark, searched)) > 0:
            yield bytes(rest[:end])
            del rest[:end]
            searched = 1
        if len(rest) > LARGEST_SAVE:
            raise InputError("error-too-large", megabytes=LARGEST_SAVE // MEGABYTE)
    yield bytes(rest)
