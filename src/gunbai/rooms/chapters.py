"""A room's play is a series of chapters, each one scene or fight with a save of its own.

A save is kept as rows, so that an answer writes only what it changed, however long the log.
"""

import time
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from gunbai.engine.play.save_format import LogEntry, Save, SavedStep
from gunbai.engine.rules.rule_set import Settings
from gunbai.rooms.database import Database
from gunbai.text.phrases import InputError


class Chapter(Struct):
    id: str
    room: str
    place: int
    is_scene: bool
    title: str
    finished: bool
    updated: float


_SELECT = "SELECT id, room, place, is_scene, title, finished, updated FROM chapters"


class _Counters(Struct):
    serial: int
    answers: dict[str, int]
    names: dict[str, str]


def of_room(database: Database, room: str) -> list[Chapter]:
    return _chapters(database.execute(f"{_SELECT} WHERE room = ? ORDER BY place", room))


def latest(database: Database) -> list[Chapter]:
    """Each room's last, with the most lately played first."""
    last = "place = (SELECT max(place) FROM chapters AS other WHERE other.room = chapters.room)"
    return _chapters(database.execute(f"{_SELECT} WHERE {last} ORDER BY updated DESC"))


def names_in(database: Database, room: str) -> dict[str, str]:
    """Of everyone who has been in the room, by id. A damaged chapter's are left out."""
    names: dict[str, str] = {}
    for (counters,) in database.execute("SELECT counters FROM chapters WHERE room = ? ORDER BY place", room):
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            names |= msgspec.json.decode(counters, type=_Counters).names
    return names


def _chapters(rows: list[tuple[Any, ...]]) -> list[Chapter]:
    return msgspec.convert(
        [dict(zip(Chapter.__struct_fields__, row, strict=True)) for row in rows], list[Chapter], strict=False
    )


class StoredChapter:
    """Remembers enough of what it last read or wrote to tell what is new."""

    def __init__(self, database: Database, chapter: Chapter) -> None:
        self._database, self.chapter, self.id = database, chapter, chapter.id
        self._steps: list[tuple[object, ...]] = []
        self._lines: list[tuple[int | None, bool]] = []
        self.serial = -1

    def read(self) -> Save:
        rows = self._database.execute(
            "SELECT game, title, rules, counters FROM chapters WHERE id = ?", self.id
        )
        if not rows:
            raise InputError("error-gone")
        game, title, rules, counters = rows[0]
        try:
            counts = msgspec.structs.asdict(msgspec.json.decode(counters, type=_Counters))
            save = Save(game=game, title=title, rules=msgspec.json.decode(rules, type=Settings), **counts)
            save.steps, save.log = self._read_rows("step", SavedStep), self._read_rows("line", LogEntry)
        except msgspec.DecodeError as error:
            raise InputError("error-damaged-save", reason=str(error)) from None
        self._steps, self._lines, self.serial = _step_marks(save), _line_marks(save.log), save.serial
        return save

    def write(self, save: Save, finished: bool, updated: float | None = None) -> None:
        # Only what the GM does can touch a line once it is written, and that changes the serial.
        untouched = self._lines if save.serial == self.serial else []
        steps, lines = _step_marks(save), untouched + _line_marks(save.log[len(untouched) :])
        counters = msgspec.json.encode(_Counters(save.serial, save.answers, save.names))
        changing = (finished, updated or time.time(), counters)
        with self._database.transaction() as connection:
            if self.serial < 0:
                rules = msgspec.json.encode(save.rules)
                row = (self.id, save.game, save.title, *changing[:2], rules, counters)
                place = (self.chapter.room, self.chapter.place, self.chapter.is_scene)
                connection.execute(
                    "INSERT INTO chapters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, *place)
                )
            else:
                update = "UPDATE chapters SET finished = ?, updated = ?, counters = ? WHERE id = ?"
                connection.execute(update, (*changing, self.id))
            self._write_rows("steps", save.steps, _first_difference(self._steps, steps))
            self._write_rows("lines", save.log, len(untouched) or _first_difference(self._lines, lines))
        self._steps, self._lines, self.serial = steps, lines, save.serial

    def rules(self) -> Settings:
        ((rules,),) = self._database.execute("SELECT rules FROM chapters WHERE id = ?", self.id)
        return msgspec.json.decode(rules, type=Settings)

    def delete(self) -> None:
        self._database.execute("DELETE FROM chapters WHERE id = ?", self.id)

    def _read_rows(self, kind: str, schema: type) -> list[Any]:
        rows = self._database.execute(f"SELECT {kind} FROM {kind}s WHERE chapter = ? ORDER BY place", self.id)
        return [msgspec.json.decode(data, type=schema) for (data,) in rows]

    def _write_rows(self, kind: str, rows: list[Any], first: int) -> None:
        """Those from `first` on take the place of what was stored."""
        fresh = ((self.id, place, msgspec.json.encode(rows[place])) for place in range(first, len(rows)))
        with self._database.transaction() as connection:
            connection.execute(f"DELETE FROM {kind} WHERE chapter = ? AND place >= ?", (self.id, first))
            connection.executemany(f"INSERT INTO {kind} VALUES (?, ?, ?)", fresh)


def _step_marks(save: Save) -> list[tuple[object, ...]]:
    return [(step.number, step.fault, len(step.journal), *step.journal[-1:]) for step in save.steps]


def _line_marks(lines: list[LogEntry]) -> list[tuple[int | None, bool]]:
    return [(line.step, line.undone) for line in lines]


def _first_difference(before: list[Any], after: list[Any]) -> int:
    shared = min(len(before), len(after))
    return next((place for place in range(shared) if before[place] != after[place]), shared)
