"""A room's play is a series of chapters, each one scene or fight with a save of its own.

A save is kept as rows, so that an answer writes only what it changed, however long the log.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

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


DAMAGED = "error-damaged-save"
ROW_SEPARATOR = b"\x1e"
_ROWS_A_STATEMENT = 300
_SELECT = "SELECT id, room, place, is_scene, title, finished, updated FROM chapters"


class _Counters(Struct):
    serial: int
    answers: dict[str, int]
    names: dict[str, str]
    last_choices: dict[str, int] = {}


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(DAMAGED, reason=str(error)) from None


def save_without_rows(game: str, title: str, rules: bytes, counters: bytes) -> Save:
    counts = asdict(msgspec.json.decode(counters, type=_Counters))
    return Save(game=game, title=title, rules=msgspec.json.decode(rules, type=Settings), **counts)


def of_room(database: Database, room: str) -> list[Chapter]:
    return _chapters(database.execute(f"{_SELECT} WHERE room = ? ORDER BY place", room))


def latest(database: Database) -> list[Chapter]:
    """Each room's last, with the most lately played first. Those in the bin are left out."""
    last = "place = (SELECT max(place) FROM chapters AS other WHERE other.room = chapters.room)"
    in_use = "room IN (SELECT id FROM documents WHERE binned IS NULL)"
    return _chapters(database.execute(f"{_SELECT} WHERE {last} AND {in_use} ORDER BY updated DESC"))


def attach(database: Database, ids: list[str], room: str) -> None:
    for id in ids:
        database.execute("UPDATE chapters SET room = ? WHERE id = ?", room, id)


def discard_unattached(database: Database) -> None:
    """What is left of an upload or a restore that was cut short."""
    if database.execute("SELECT 1 FROM chapters WHERE room IS NULL LIMIT 1"):
        database.execute("DELETE FROM chapters WHERE room IS NULL")


def size_of_last(database: Database, room: str) -> int:
    """The bytes of the rows of a room's last chapter."""
    last = "chapter = (SELECT id FROM chapters WHERE room = ?1 ORDER BY place DESC LIMIT 1)"
    steps, lines = (f"(SELECT total(length({kind})) FROM {kind}s WHERE {last})" for kind in ("step", "line"))
    return int(database.execute(f"SELECT {steps} + {lines}", room)[0][0])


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
        self.size = 0
        """Of its rows, in bytes."""
        self._sizes: dict[str, list[int]] = {"steps": [], "lines": []}

    def read(self) -> Save:
        with reading():
            save = self._without_rows()
            save.steps, save.log = self._read_rows("steps", SavedStep), self._read_rows("lines", LogEntry)
        if not save.steps:
            raise InputError(DAMAGED, reason="steps")
        self._steps, self._lines, self.serial = _step_marks(save), _line_marks(save.log), save.serial
        return save

    def write(self, save: Save, finished: bool, attached: bool = True) -> None:
        """Until it is attached to its room nobody can see it, so it needn't be written all at once."""
        # Only what the GM does can touch a line once it is written, and that changes the serial.
        untouched = self._lines if save.serial == self.serial else []
        steps, lines = _step_marks(save), untouched + _line_marks(save.log[len(untouched) :])
        counters = msgspec.json.encode(_Counters(save.serial, save.answers, save.names, save.last_choices))
        changing = (finished, time.time(), counters)
        first_step = _first_difference(self._steps, steps)
        first_line = len(untouched) or _first_difference(self._lines, lines)
        # With `map`, no other thread would run until the last row.
        new_steps = [msgspec.json.encode(step) for step in save.steps[first_step:]]
        new_lines = [msgspec.json.encode(line) for line in save.log[first_line:]]
        with self._database.transaction() if attached else nullcontext():
            if self.serial < 0:
                rules = msgspec.json.encode(save.rules)
                row = (self.id, save.game, save.title, *changing[:2], rules, counters)
                place = (self.chapter.room if attached else None, self.chapter.place, self.chapter.is_scene)
                columns = "id, game, title, finished, updated, rules, counters, room, place, is_scene"
                self._database.execute(
                    f"INSERT INTO chapters ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *row, *place
                )
            else:
                update = "UPDATE chapters SET finished = ?, updated = ?, counters = ? WHERE id = ?"
                self._database.execute(update, *changing, self.id)
            self._write_rows("steps", first_step, new_steps)
            self._write_rows("lines", first_line, new_lines)
        self._steps, self._lines, self.serial = steps, lines, save.serial

    def readable_steps(self) -> Iterator[Save]:
        """Of a damaged chapter, the last first: each as a save of its own, with no log."""
        for row in reversed(stored_rows(self._database, "steps", self.id)):
            with suppress(InputError), reading():
                yield replace(self._without_rows(), steps=[msgspec.json.decode(row, type=SavedStep)])

    def rules(self) -> Settings:
        with reading():
            return self._without_rows().rules

    def last_choices(self) -> dict[str, int]:
        with suppress(InputError), reading():
            return self._without_rows().last_choices
        return {}

    def _without_rows(self) -> Save:
        columns = "game, title, CAST(rules AS BLOB), CAST(counters AS BLOB)"
        if not (rows := self._database.execute(f"SELECT {columns} FROM chapters WHERE id = ?", self.id)):
            raise InputError("error-gone")
        return save_without_rows(*rows[0])

    def delete(self) -> None:
        self._database.execute("DELETE FROM chapters WHERE id = ?", self.id)

    def _read_rows(self, kind: str, schema: type) -> list[Any]:
        rows = stored_rows(self._database, kind, self.id)
        self._count(kind, 0, rows)
        decoder: msgspec.json.Decoder[Any] = msgspec.json.Decoder(schema)
        return [decoder.decode(row) for row in rows]

    def _count(self, kind: str, first: int, rows: list[bytes]) -> None:
        sizes = self._sizes[kind]
        self.size += sum(map(len, rows)) - sum(sizes[first:])
        sizes[first:] = map(len, rows)

    def _write_rows(self, kind: str, first: int, rows: list[bytes]) -> None:
        """They take the place of what was stored from `first` on."""
        if first < len(self._sizes[kind]):
            self._database.execute(f"DELETE FROM {kind} WHERE chapter = ? AND place >= ?", self.id, first)
        insert_rows(self._database, kind, self.id, first, rows)
        self._count(kind, first, rows)


def insert_rows(database: Database, kind: str, chapter: str, first: int, rows: list[bytes]) -> None:
    """Many to a statement, since each statement gives the interpreter up to whichever thread is busy."""
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = list(enumerate(rows[start : start + _ROWS_A_STATEMENT], first + start))
        values = [value for place, row in some for value in (chapter, place, row)]
        database.execute(f"INSERT INTO {kind} VALUES {', '.join(['(?, ?, ?)'] * len(some))}", *values)


def stored_rows(database: Database, kind: str, chapter: str) -> list[bytes]:
    """Of `steps` or `lines`. They come as one value for the same reason, with a mark that JSON can't hold."""
    rows = f"SELECT {kind[:-1]} AS row FROM {kind} WHERE chapter = ? ORDER BY place"
    ((joined,),) = database.execute(
        f"SELECT CAST(group_concat(row, char(30)) AS BLOB) FROM ({rows})", chapter
    )
    return [] if joined is None else joined.split(ROW_SEPARATOR)


def _step_marks(save: Save) -> list[tuple[object, ...]]:
    return [(step.number, step.fault, len(step.journal), *step.journal[-1:]) for step in save.steps]


def _line_marks(lines: list[LogEntry]) -> list[tuple[int | None, bool]]:
    return [(line.step, line.undone) for line in lines]


def _first_difference(before: list[Any], after: list[Any]) -> int:
    shared = min(len(before), len(after))
    return next((place for place in range(shared) if before[place] != after[place]), shared)
