"""What a backup holds, and reading one of either format a piece at a time.

It is a zip of the store's own rows, by column name, so a new column needs no code here:

    gunbai-backup.json      the format, which comes first so that the file can be told by its beginning
    tables/NAME             the rows that belong to no room's play, such as the library's
    rooms/N/M.steps, .lines a chapter's rows, as they are stored
    rooms/N.json            the room's document, its chapters' own rows, and its seats
    skipped.json            the names of what was damaged, and so was left out
"""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import IO, Any, Protocol

import msgspec
from msgspec import Struct

from gunbai.engine.play import save_format
from gunbai.engine.play.save_format import LogEntry, Save, SavedStep
from gunbai.games import all_games
from gunbai.rooms import chapters
from gunbai.rooms.chapters import DAMAGED, ROW_SEPARATOR, Chapter
from gunbai.rooms.library import Document
from gunbai.text.file_io import MEGABYTE
from gunbai.text.phrases import InputError

FORMAT = "gunbai-backup"
VERSION = 2
HEADER, SKIPPED = f"{FORMAT}.json", "skipped.json"
_LARGEST_ENTRY = 1024 * MEGABYTE

Row = dict[str, Any]
"""By column, as SQLite gives it."""


class Blob(Struct, omit_defaults=True):
    """Most are JSON, and are kept as text. Any other is kept in Base64."""

    text: str = ""
    binary: bytes = b""

    @classmethod
    def of(cls, data: bytes) -> "Blob":
        try:
            return cls(text=data.decode())
        except UnicodeDecodeError:
            return cls(binary=data)

    @property
    def data(self) -> bytes:
        return self.binary or self.text.encode()


WrittenRow = dict[str, str | int | float | Blob | None]


class WrittenRoom(Struct):
    document: WrittenRow
    chapters: list[WrittenRow]
    tables: dict[str, list[WrittenRow]]


@dataclass
class BackedUpChapter:
    row: Row
    read: Callable[[], tuple[list[bytes], list[bytes]]]
    """Its steps and its lines."""


@dataclass
class BackedUpRoom:
    document: Row
    chapters: list[BackedUpChapter]
    tables: dict[str, list[Row]]
    """Its rows of each table that has a column `room`, without their secrets."""


class Backup(Protocol):
    skipped: list[str]
    """What was left out when it was made, and what has been found damaged so far in reading it."""

    def tables(self) -> list[str]: ...

    def rows(self, table: str) -> Iterator[Row]: ...

    def rooms(self) -> Iterator[BackedUpRoom]: ...


@contextmanager
def skipping_damage(skipped: list[str], name: object) -> Iterator[None]:
    try:
        with chapters.reading():
            yield
    except InputError as error:
        if error.cause.key != DAMAGED:
            raise
        if str(name) not in skipped:
            skipped.append(str(name))


def chapter_name(room: Row, chapter: Row) -> str:
    """For the GM. A scene has no title, and a fight that began a room has the room's."""
    return " / ".join(dict.fromkeys(str(one) for one in (room.get("name"), chapter.get("title")) if one))


def checked_document(row: Row) -> Document:
    decoded = {name: msgspec.json.decode(it) if isinstance(it, bytes) else it for name, it in row.items()}
    if isinstance(decoded.get("entry_texts"), str):  # The column's default is text.
        decoded["entry_texts"] = msgspec.json.decode(decoded["entry_texts"])
    return msgspec.convert({name: it for name, it in decoded.items() if it is not None}, Document)


def checked_chapter(row: Row, steps: list[bytes], lines: list[bytes]) -> Save:
    """It has its last step and no log, since a long one would take ten times the memory of its rows."""
    msgspec.convert(row, Chapter, strict=False)
    head = msgspec.convert([row.get(name) for name in ("game", "title", "rules", "counters")], _Head)
    save, read_line = chapters.save_without_rows(*head), msgspec.json.Decoder(LogEntry).decode
    for line in lines:
        read_line(line)
    for step in steps:
        save.steps = [msgspec.json.decode(step, type=SavedStep)]
    if not steps:
        raise InputError(DAMAGED, reason="steps")
    for game in all_games():  # One whose plug-in is missing for now is kept all the same.
        if game.id == save.game:
            save_format.restore_state(save.steps[-1].snapshot, game.combatant)
    return save


_Head = tuple[str, str, bytes, bytes]


def written(row: Row) -> WrittenRow:
    """It has no link's secret, so that restoring it can't bring a revoked one back."""
    return {
        name: Blob.of(value) if isinstance(value, bytes) else value
        for name, value in row.items()
        if name != "secret"
    }


def _stored(row: WrittenRow) -> Row:
    return {name: value.data if isinstance(value, Blob) else value for name, value in row.items()}


def refuse_newer(header: bytes) -> None:
    if (version := msgspec.json.decode(header, type=save_format.Header).version) > VERSION:
        raise InputError("error-newer-version", version=version, known=VERSION)


class ZipBackup:
    def __init__(self, file: IO[bytes]) -> None:
        with _unzipping():
            self._zip = zipfile.ZipFile(file)
        self.skipped: list[str] = []
        with chapters.reading():
            refuse_newer(self._read(HEADER))
        with suppress(InputError), chapters.reading():
            self.skipped += msgspec.json.decode(self._read(SKIPPED), type=list[str])

    def tables(self) -> list[str]:
        return [name.removeprefix("tables/") for name in self._zip.namelist() if name.startswith("tables/")]

    def rows(self, table: str) -> Iterator[Row]:
        entry = f"tables/{table}"
        with skipping_damage(self.skipped, entry), _unzipping(), self._zip.open(entry) as file:
            for line in iter(partial(file.readline, 64 * MEGABYTE), b""):
                with skipping_damage(self.skipped, entry):
                    yield _stored(msgspec.json.decode(line, type=WrittenRow))

    def rooms(self) -> Iterator[BackedUpRoom]:
        for entry in self._zip.namelist():
            if entry.startswith("rooms/") and entry.endswith(".json"):
                with skipping_damage(self.skipped, entry):
                    yield self._room(entry.removesuffix(".json"))

    def _room(self, folder: str) -> BackedUpRoom:
        room = msgspec.json.decode(self._read(f"{folder}.json"), type=WrittenRoom)
        return BackedUpRoom(
            _stored(room.document),
            [
                BackedUpChapter(_stored(row), partial(self._chapter, f"{folder}/{number}"))
                for number, row in enumerate(room.chapters)
            ],
            {table: list(map(_stored, rows)) for table, rows in room.tables.items()},
        )

    def _chapter(self, stem: str) -> tuple[list[bytes], list[bytes]]:
        steps, lines = (
            data.split(ROW_SEPARATOR) if (data := self._read(f"{stem}.{kind}")) else []
            for kind in ("steps", "lines")
        )
        return steps, lines

    def _read(self, entry: str) -> bytes:
        with _unzipping(), self._zip.open(entry) as file:
            if self._zip.getinfo(entry).file_size > _LARGEST_ENTRY:
                raise InputError(DAMAGED, reason=entry)
            return file.read(_LARGEST_ENTRY)


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError) as error:
        raise InputError(DAMAGED, reason=str(error)) from None
