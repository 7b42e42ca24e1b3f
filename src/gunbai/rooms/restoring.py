"""Restoring a backup. It adds, and never replaces or deletes."""

import re
from collections.abc import Iterator
from functools import partial
from hashlib import blake2b
from typing import IO

import msgspec
from msgspec import Struct

from gunbai.rooms import chapters
from gunbai.rooms.backup_format import (
    HEADER,
    BackedUpRoom,
    Backup,
    Row,
    ZipBackup,
    chapter_name,
    checked_chapter,
    checked_document,
    skipping_damage,
)
from gunbai.rooms.backup_format_1 import JsonBackup
from gunbai.rooms.backups import tables_carried
from gunbai.rooms.database import Database
from gunbai.rooms.library import Library, new_id, unnumbered
from gunbai.rooms.seats import SeatLink, SeatLinks, new_secret
from gunbai.text.phrases import InputError, Phrase, phrase

_AN_ID = re.compile(r"\b[0-9a-f]{12}\b", re.ASCII)
_AN_ID_IN_JSON = re.compile(rb'"([0-9a-f]{12})"')
_JSON_FORMAT = re.compile(rb'"format"\s*:\s*"gunbai-backup')
_START_OF_FIRST_NAME = 30
"""In a zip."""
_TELLING = 4096
_BYTES_A_TRANSACTION = 1_000_000


class Restored(Struct):
    added: int
    skipped: list[str]

    def notes(self) -> list[Phrase]:
        skipped = [phrase("backup-skipped", name=name) for name in self.skipped]
        return skipped if skipped and not self.added else [phrase("restored", count=self.added), *skipped]


def is_backup(file: IO[bytes]) -> bool:
    """By its two ends, since an editor may have sorted the keys of a first-release one."""
    end = file.seek(0, 2)
    file.seek(max(0, end - _TELLING))
    tail = file.read()
    file.seek(0)
    head = file.read(_TELLING)
    file.seek(0)
    return _is_zipped(head) or bool(_JSON_FORMAT.search((head + tail).replace(b"\0", b"")))


def open_backup(file: IO[bytes]) -> Backup:
    if not is_backup(file):
        raise InputError("error-not-a-backup")
    zipped = _is_zipped(file.read(_TELLING))
    file.seek(0)
    try:
        return ZipBackup(file) if zipped else JsonBackup(file)
    except InputError as error:
        if error.cause.key == chapters.DAMAGED:
            raise InputError("error-damaged-backup") from None
        raise


def restore(database: Database, file: IO[bytes]) -> Restored:
    """What has changed since the backup comes back beside its newer self. One may run at a time."""
    backup = open_backup(file)
    return Restored(_Restorer(database, backup).run(), backup.skipped)


def _is_zipped(head: bytes) -> bool:
    return head.startswith(b"PK") and head[_START_OF_FIRST_NAME:].startswith(HEADER.encode())


class _Restorer:
    """Everything gets a new id. Whatever holds an old one, in any column and at any depth, follows."""

    def __init__(self, database: Database, backup: Backup) -> None:
        self._database, self._backup = database, backup
        self._columns = {table: database.columns(table) for table in database.tables()}
        self._ids: dict[str, str] = {}
        self._added = 0

    def run(self) -> int:
        database, backup = self._database, self._backup
        present = {_identity(row): row["id"] for row in _documents_in(database)}
        rooms = self._rooms_by_play()
        for stage in range(4):
            if stage == 1:
                for room in backup.rooms():
                    with skipping_damage(backup.skipped, room.document.get("name")):
                        self._restore_room(room, rooms)
            for row in backup.rows("documents"):
                if _stage_of(row) == stage:
                    with skipping_damage(backup.skipped, row.get("name")):
                        self._restore_document(row, present)
        for table in set(backup.tables()).intersection(tables_carried(database)[1]) - {"documents"}:
            for row in backup.rows(table):
                self._insert(table, self._following(row), "OR IGNORE")
        return self._added

    def _restore_document(self, row: Row, present: dict[bytes, str]) -> None:
        old = checked_document(row)
        if row.get("version_of") and row["version_of"] not in self._ids:
            return
        row = self._following(row | {"room": old.room if old.room in self._ids else ""})
        self._ids[old.id] = present.get(_identity(row)) or self._add_document(row | {"id": new_id()})

    def _add_document(self, row: Row) -> str:
        with self._database.transaction():
            if row.get("binned") is None:
                name = Library(self._database).free_name(checked_document(row))
                row = row | ({"name": name, "origin": "restored"} if name != row["name"] else {})
                self._added += 1
            self._insert("documents", row)
        return str(row["id"])

    def _restore_room(self, room: BackedUpRoom, present: dict[tuple[object, ...], str]) -> None:
        """Its chapters are written a little at a time, in no room. A short transaction then gives it them."""
        database, old = self._database, checked_document(room.document).id
        same = present.get(_play_identity(room.document, [one.row for one in room.chapters]))
        if same and _is_sound(database, same):
            self._ids[old] = same
            return
        for seat in room.tables.get("seats", ()):
            plays = msgspec.json.decode(msgspec.convert(seat.get("plays"), bytes))
            msgspec.convert(seat | {"room": old, "plays": plays}, SeatLink)
        belonging = [
            (table, row) for table in tables_carried(database)[0] for row in room.tables.get(table, ())
        ]
        self._ids |= {row["id"]: new_id() for _, row in belonging if "id" in row}
        written, known = list[str](), set[str]()
        for chapter in room.chapters:
            with skipping_damage(self._backup.skipped, chapter_name(room.document, chapter.row)):
                steps, lines = chapter.read()
                known.update(checked_chapter(chapter.row, steps, lines).names)
                written.append(self._add_chapter(chapter.row | {"place": len(written)}, steps, lines))
        if not written:
            return
        id = self._ids[old] = new_id()
        with database.transaction():
            self._add_document(self._following(room.document))
            chapters.attach(database, written, id)
            for table, row in belonging:
                self._insert(table, self._following(row) | {"room": id, "secret": new_secret()}, "OR IGNORE")
            seats = SeatLinks(database)
            seats.forget(id, {who for seat in seats.at(id) for who in seat.plays} - known)

    def _add_chapter(self, row: Row, steps: list[bytes], lines: list[bytes]) -> str:
        id = new_id()
        self._insert("chapters", row | {"id": id, "room": None})
        for kind, rows in (("steps", steps), ("lines", lines)):
            for first, some in _batches(rows):
                followed = list(map(self._following_in_json, some))  # A whisper names its seat.
                with self._database.transaction():
                    chapters.insert_rows(self._database, kind, id, first, followed)
        return id

    def _rooms_by_play(self) -> dict[tuple[object, ...], str]:
        rooms = self._database.rows("documents", "kind = 'room'")
        play = "room = ? ORDER BY place"
        return {
            _play_identity(one, self._database.rows("chapters", play, one["id"])): one["id"] for one in rooms
        }

    def _following(self, row: Row) -> Row:
        def followed(value: object) -> object:
            if isinstance(value, bytes):  # Ids are all of one length, so any encoding stays valid.
                return in_text(value.decode("latin-1")).encode("latin-1")
            return in_text(value) if isinstance(value, str) else value

        in_text = partial(_AN_ID.sub, lambda old: self._ids.get(old[0], old[0]))
        return {name: followed(value) for name, value in row.items()}

    def _following_in_json(self, data: bytes) -> bytes:
        """Quicker, for the rows of play."""

        def new(old: re.Match[bytes]) -> bytes:
            id = self._ids.get(old[1].decode())
            return f'"{id}"'.encode() if id else old[0]

        return _AN_ID_IN_JSON.sub(new, data)

    def _insert(self, table: str, row: Row, on_conflict: str = "") -> None:
        """A column that the backup lacks gets its default."""
        known = {name: row[name] for name in self._columns[table] if row.get(name) is not None}
        if known:
            statement = f"INSERT {on_conflict} INTO {table} ({', '.join(known)})"
            self._database.execute(f"{statement} VALUES ({', '.join('?' * len(known))})", *known.values())


def _stage_of(document: Row) -> int:
    """Each comes after what it may name: rule sets, rooms, their encounters, and earlier versions."""
    if document.get("version_of"):
        return 3
    return 2 if document.get("room") or document.get("kind") == "encounter" else 0


def _documents_in(database: Database) -> Iterator[Row]:
    for (id,) in database.execute("SELECT id FROM documents WHERE kind != 'room'"):
        yield from database.rows("documents", "id = ?", id)


def _identity(document: Row) -> bytes:
    """The same for two of which a GM would want only one."""
    place = (document.get("room"), document.get("version_of"), document.get("binned") is None)
    what = (document["kind"], document["game"], unnumbered(document["name"]), document["body"])
    return blake2b(repr((place, what)).encode()).digest()


def _play_identity(room: Row, its_chapters: list[Row]) -> tuple[object, ...]:
    """Every change stamps its chapter with the time, and a restored chapter keeps its stamp."""
    name = unnumbered(str(room["name"]))
    return room["game"], name, room.get("binned") is None, *(one.get("updated") for one in its_chapters)


def _is_sound(database: Database, room: str) -> bool:
    damaged: list[str] = []
    for row in database.rows("chapters", "room = ?", room):
        with skipping_damage(damaged, room):
            checked_chapter(
                row, *(chapters.stored_rows(database, kind, row["id"]) for kind in ("steps", "lines"))
            )
    return not damaged


def _batches(rows: list[bytes]) -> Iterator[tuple[int, list[bytes]]]:
    """Each small enough that other rooms hardly wait for it, with the place of its first."""
    first = size = 0
    for end, row in enumerate(rows, 1):
        size += len(row)
        if size > _BYTES_A_TRANSACTION or end == len(rows):
            yield first, rows[first:end]
            first, size = end, 0
