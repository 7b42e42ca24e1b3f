"""Writing everything to one file, a chapter at a time, while play goes on."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from gunbai.rooms.backup_format import (
    FORMAT,
    HEADER,
    SKIPPED,
    VERSION,
    Row,
    WrittenRoom,
    chapter_name,
    checked_chapter,
    checked_document,
    skipping_damage,
    written,
)
from gunbai.rooms.chapters import ROW_SEPARATOR, stored_rows
from gunbai.rooms.database import Database
from gunbai.text.phrases import InputError

LEFT_OUT = {"settings", "done_requests", "member_requests"}
"""They hold secrets, or matter only to links that a restored room won't have. Any other table is carried."""
_PLAY = {"chapters", "steps", "lines"}
_LAST_SKIPPED = "skipped-by-last-backup"


class _Output(io.RawIOBase):
    """Holds what has been written until it is taken."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, data: Any) -> int:
        self._pieces.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)


def back_up(database: Database) -> Iterator[bytes]:
    """The file, in pieces. It needs no room on the disk, which may be why it is wanted."""
    output, skipped = _Output(), list[str]()
    of_rooms, others = tables_carried(database)
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        _add(archive, HEADER, msgspec.json.encode({"format": FORMAT, "version": VERSION}))
        for table in others:
            with archive.open(f"tables/{table}", "w", force_zip64=True) as entry:
                for line in _lines_of(database, table, skipped):
                    entry.write(line)
                    yield output.take()
        rooms = database.execute("SELECT id FROM documents WHERE kind = 'room' ORDER BY rowid")
        for number, (id,) in enumerate(rooms):
            for name, data in _entries_of_room(database, id, of_rooms, skipped):
                _add(archive, f"rooms/{number}{name}", data)
                yield output.take()
        _add(archive, SKIPPED, msgspec.json.encode(skipped))
    if skipped != last_skipped(database):
        with suppress(InputError):
            database.set(_LAST_SKIPPED, msgspec.json.encode(skipped).decode())
    yield output.take()


def last_skipped(database: Database) -> list[str]:
    """What the latest backup had to leave out."""
    return msgspec.json.decode(database.setting(_LAST_SKIPPED) or "[]", type=list[str])


def tables_carried(database: Database) -> tuple[list[str], list[str]]:
    """Besides those of play: the ones whose rows go with a room, and the others."""
    tables = [name for name in database.tables() if name not in LEFT_OUT | _PLAY]
    of_rooms = [name for name in tables if name != "documents" and "room" in database.columns(name)]
    return of_rooms, [name for name in tables if name not in of_rooms]


def _add(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    """Undated, so that the same store gives the same file."""
    archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def _lines_of(database: Database, table: str, skipped: list[str]) -> Iterator[bytes]:
    condition = "kind != 'room'" if table == "documents" else "1"
    for (rowid,) in database.execute(f"SELECT rowid FROM {table} WHERE {condition} ORDER BY rowid"):
        for row in database.rows(table, "rowid = ?", rowid):
            with skipping_damage(skipped, row.get("name", table)):
                if table == "documents":
                    checked_document(row)
                yield msgspec.json.encode(written(row)) + b"\n"


def _entries_of_room(
    database: Database, id: str, tables: list[str], skipped: list[str]
) -> Iterator[tuple[str, bytes]]:
    """Only a room's last chapter changes, so that is read in one transaction with all that goes with it."""
    room, place = WrittenRoom({}, [], {}), -1
    while True:
        with database.transaction():
            documents = database.rows("documents", "id = ?", id)
            coming = database.rows("chapters", "room = ? AND place > ? ORDER BY place LIMIT 2", id, place)
            if not (documents and coming):  # It was erased, or its last chapter undone, meanwhile.
                coming = []
            rows = [
                stored_rows(database, kind, one["id"]) for one in coming[:1] for kind in ("steps", "lines")
            ]
            belonging = _rows_of_room(database, id, tables) if len(coming) < 2 else None
        for chapter in coming[:1]:
            place = chapter["place"]
            with skipping_damage(skipped, chapter_name(documents[0], chapter)):
                checked_chapter(chapter, *rows)
                stem = f"/{len(room.chapters)}"
                room.chapters.append(written(chapter))
                yield f"{stem}.steps", ROW_SEPARATOR.join(rows[0])
                yield f"{stem}.lines", ROW_SEPARATOR.join(rows[1])
        if belonging is not None:
            break
    if documents and room.chapters:
        with skipping_damage(skipped, documents[0]["name"]):
            room.document = written(documents[0])
            room.tables = {table: list(map(written, some)) for table, some in belonging.items()}
            yield ".json", msgspec.json.encode(room)


def _rows_of_room(database: Database, id: str, tables: list[str]) -> dict[str, list[Row]]:
    return {table: database.rows(table, "room = ? ORDER BY rowid", id) for table in tables}
