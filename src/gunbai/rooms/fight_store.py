"""A fight's save as rows, so that an answer writes only what it changed, however long the log."""

import time
from typing import Any

import msgspec
from msgspec import Struct

from gunbai.engine.play.save_format import LogEntry, Save, SavedStep
from gunbai.engine.rules.rule_set import Settings
from gunbai.rooms.database import Database
from gunbai.text.phrases import InputError


class Summary(Struct):
    id: str
    game: str
    title: str
    finished: bool
    updated: float


class _Counters(Struct):
    serial: int
    answers: dict[str, int]
    names: dict[str, str]


def summaries(database: Database) -> list[Summary]:
    """The latest first."""
    query = "SELECT id, game, title, finished, updated FROM fights ORDER BY updated DESC"
    return [Summary(id, game, title, bool(over), at) for id, game, title, over, at in database.execute(query)]


def delete(database: Database, id: str) -> None:
    database.execute("DELETE FROM fights WHERE id = ?", id)


class StoredFight:
    """Remembers enough of what it last read or wrote to tell what is new."""

    def __init__(self, database: Database, id: str) -> None:
        self._database, self.id = database, id
        self._steps: list[tuple[object, ...]] = []
        self._lines: list[tuple[int | None, bool]] = []
        self.serial = -1

    def read(self) -> Save:
        rows = self._database.execute("SELECT game, title, rules, counters FROM fights WHERE id = ?", self.id)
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
        # Talk is no move: what was kept of the characters since the last one is still the newer.
        moved = (steps, save.serial) != (self._steps, self.serial)
        changing = (finished, updated or (time.time() if moved else None), counters)
        with self._database.transaction() as connection:
            if self.serial < 0:
                rules = msgspec.json.encode(save.rules)
                row = (self.id, save.game, save.title, *changing[:2], rules, counters)
                connection.execute("INSERT INTO fights VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            else:
                connection.execute(
                    "UPDATE fights SET finished = ?, updated = coalesce(?, updated), counters = ? "
                    "WHERE id = ?",
                    (*changing, self.id),
                )
            self._write_rows("steps", save.steps, _first_difference(self._steps, steps))
            self._write_rows("lines", save.log, len(untouched) or _first_difference(self._lines, lines))
        self._steps, self._lines, self.serial = steps, lines, save.serial

    def _read_rows(self, kind: str, schema: type) -> list[Any]:
        rows = self._database.execute(f"SELECT {kind} FROM {kind}s WHERE fight = ? ORDER BY place", self.id)
        return [msgspec.json.decode(data, type=schema) for (data,) in rows]

    def _write_rows(self, kind: str, rows: list[Any], first: int) -> None:
        """Those from `first` on take the place of what was stored."""
        fresh = ((self.id, place, msgspec.json.encode(rows[place])) for place in range(first, len(rows)))
        with self._database.transaction() as connection:
            connection.execute(f"DELETE FROM {kind} WHERE fight = ? AND place >= ?", (self.id, first))
            connection.executemany(f"INSERT INTO {kind} VALUES (?, ?, ?)", fresh)


def _step_marks(save: Save) -> list[tuple[object, ...]]:
    return [(step.number, step.fault, len(step.journal), *step.journal[-1:]) for step in save.steps]


def _line_marks(lines: list[LogEntry]) -> list[tuple[int | None, bool]]:
    return [(line.step, line.undone) for line in lines]


def _first_difference(before: list[Any], after: list[Any]) -> int:
    shared = min(len(before), len(after))
    return next((place for place in range(shared) if before[place] != after[place]), shared)
