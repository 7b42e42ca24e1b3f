"""The SQLite file that holds everything. Each change is one transaction, made before anyone is told of it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from pathlib import Path
from threading import RLock, local
from typing import Any

from gunbai.text.file_io import locked, migration_backup_path, write_atomically
from gunbai.text.phrases import InputError, at

_CAUSES = {
    sqlite3.SQLITE_BUSY: "error-store-busy",
    sqlite3.SQLITE_CORRUPT: "error-store-damaged",
    sqlite3.SQLITE_NOTADB: "error-store-damaged",
}
"""By primary result code, which is the low byte of an extended one."""
_SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE documents (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, game TEXT NOT NULL, name TEXT NOT NULL,
    body BLOB NOT NULL, previous BLOB, updated REAL NOT NULL
);
CREATE TABLE fights (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, finished INTEGER NOT NULL,
    updated REAL NOT NULL, rules BLOB NOT NULL, counters BLOB NOT NULL
);
CREATE TABLE steps (
    fight TEXT NOT NULL REFERENCES fights ON DELETE CASCADE, place INTEGER NOT NULL, step BLOB NOT NULL,
    PRIMARY KEY (fight, place)
);
CREATE TABLE lines (
    fight TEXT NOT NULL REFERENCES fights ON DELETE CASCADE, place INTEGER NOT NULL, line BLOB NOT NULL,
    PRIMARY KEY (fight, place)
);
CREATE TABLE seats (
    id TEXT PRIMARY KEY, fight TEXT NOT NULL REFERENCES fights ON DELETE CASCADE,
    secret TEXT NOT NULL UNIQUE, label TEXT NOT NULL, plays BLOB NOT NULL
);
CREATE INDEX seats_of_a_fight ON seats (fight);
"""
_TEXT_AS_WRITTEN = """
ALTER TABLE documents ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE documents ADD COLUMN entry_texts BLOB NOT NULL DEFAULT '{}';
"""
# Each fight becomes a room of the same id, so that its links go on working.
_ROOMS = """
ALTER TABLE documents ADD COLUMN room TEXT NOT NULL DEFAULT '';
INSERT INTO documents (id, kind, game, name, body, previous, updated)
    SELECT id, 'room', game, title, '{}', 'null', updated FROM fights;
ALTER TABLE fights RENAME TO chapters;
ALTER TABLE chapters ADD COLUMN room TEXT REFERENCES documents ON DELETE CASCADE;
ALTER TABLE chapters ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE chapters ADD COLUMN is_scene INTEGER NOT NULL DEFAULT 0;
UPDATE chapters SET room = id;
CREATE UNIQUE INDEX chapters_of_a_room ON chapters (room, place);
ALTER TABLE steps RENAME COLUMN fight TO chapter;
ALTER TABLE lines RENAME COLUMN fight TO chapter;
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    id TEXT PRIMARY KEY, room TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
    secret TEXT NOT NULL UNIQUE, label TEXT NOT NULL, plays BLOB NOT NULL
);
INSERT INTO seats SELECT * FROM old_seats ORDER BY rowid;
DROP TABLE old_seats;
CREATE INDEX seats_of_a_room ON seats (room);
"""
# An earlier version is a row in the bin, which takes over from the column `previous`.
_REVISIONS = """
ALTER TABLE documents ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE documents ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE documents ADD COLUMN binned REAL;
ALTER TABLE documents ADD COLUMN version_of TEXT REFERENCES documents ON DELETE CASCADE;
INSERT INTO documents (id, kind, game, name, body, updated, binned, version_of)
    SELECT lower(hex(randomblob(6))), kind, game, name, previous, updated, strftime('%s', 'now'), id
    FROM documents WHERE CAST(previous AS TEXT) != 'null' AND kind != 'growth';
UPDATE documents SET previous = NULL;
CREATE INDEX documents_by_name ON documents (kind, game, name);
CREATE INDEX documents_in_the_bin ON documents (binned, id) WHERE binned IS NOT NULL;
CREATE INDEX versions_of_a_document ON documents (version_of);
CREATE TABLE done_requests (token BLOB PRIMARY KEY, result TEXT NOT NULL, done REAL NOT NULL);
CREATE INDEX done_requests_by_age ON done_requests (done);
CREATE TABLE studies (
    id TEXT PRIMARY KEY, origin TEXT NOT NULL, begun REAL NOT NULL, title TEXT NOT NULL,
    finding TEXT NOT NULL, study BLOB NOT NULL
);
"""
_INVITATIONS = """
CREATE TABLE invitations (
    room TEXT PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    secret TEXT NOT NULL UNIQUE, lists_names INTEGER NOT NULL
);
CREATE TABLE member_requests (
    id TEXT PRIMARY KEY, room TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
    kind TEXT NOT NULL, status TEXT NOT NULL, ticket TEXT NOT NULL UNIQUE, body BLOB NOT NULL
);
CREATE INDEX requests_of_a_room ON member_requests (room, status);
"""
_PORTRAITS = """
CREATE TABLE portraits (
    id TEXT PRIMARY KEY, digest TEXT NOT NULL, last_used REAL NOT NULL, picture BLOB NOT NULL
);
CREATE INDEX portraits_by_digest ON portraits (digest);
ALTER TABLE seats ADD COLUMN pictures_sent INTEGER NOT NULL DEFAULT 0;
"""
MIGRATIONS = [_SCHEMA, _TEXT_AS_WRITTEN + _ROOMS + _REVISIONS + _INVITATIONS + _PORTRAITS]
"""The SQL that leads to each version from the one before. A released one is never edited."""


_before_commit = ContextVar[Callable[[], None] | None]("before_commit", default=None)
"""It follows a request from the server's loop to its thread."""


class _ThisThread(local):
    in_transaction = False
    postponed: ExitStack | None = None
    """Where to begin the transaction that `transaction_when_needed` has promised."""


class Database:
    """Threads take turns, a transaction at a time. Every room waits, so nothing slow belongs in one."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock, self._thread = path, RLock(), _ThisThread()
        with ExitStack() as stack, self._explained(str(path)):
            path.parent.mkdir(parents=True, exist_ok=True)
            # Fights are also held in memory, so a second server on this file would undo the first's work.
            stack.enter_context(locked(path, timeout=1))
            path.touch(mode=0o600)  # It holds the secrets of every link.
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=1)
            stack.enter_context(closing(self._connection))
            with at(str(path)):
                self._prepare()
            self._opened = stack.pop_all()

    def close(self) -> None:
        with self._lock:
            self._opened.close()

    @property
    def in_transaction(self) -> bool:
        return self._thread.in_transaction

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """One inside another is part of it."""
        with ExitStack() as own:
            if not self.in_transaction:
                (self._thread.postponed or own).enter_context(self._begun())
            yield self._connection

    @contextmanager
    def transaction_when_needed(self) -> Iterator[None]:
        """It begins with the first write, so that whatever is worked out before that keeps nobody waiting."""
        outer = self._thread.postponed
        with ExitStack() as stack:
            self._thread.postponed = outer or stack
            try:
                yield
            finally:
                self._thread.postponed = outer

    @contextmanager
    def with_each_transaction(self, write: Callable[[], None]) -> Iterator[None]:
        """Within this, nothing is stored unless what `write` stores is too."""
        token = _before_commit.set(write)
        try:
            yield
        finally:
            _before_commit.reset(token)

    def execute(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        if statement.startswith("SELECT"):
            with self._lock, self._explained(self.path.name):
                return self._connection.execute(statement, values).fetchall()
        with self.transaction() as connection:
            return connection.execute(statement, values).fetchall()

    def tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return [name for (name,) in self.execute(query)]

    def columns(self, table: str) -> list[str]:
        return [name for (name,) in self.execute("SELECT name FROM pragma_table_info(?)", table)]

    def rows(self, table: str, condition: str, *values: object) -> list[dict[str, Any]]:
        """Whole, by column name."""
        with self._lock, self._explained(self.path.name):
            found = self._connection.execute(f"SELECT * FROM {table} WHERE {condition}", values)
            names = [column[0] for column in found.description]
            return [dict(zip(names, row, strict=True)) for row in found]

    def setting(self, name: str) -> str | None:
        rows = self.execute("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    def set(self, name: str, value: str) -> None:
        self.execute("REPLACE INTO settings VALUES (?, ?)", name, value)

    @contextmanager
    def _begun(self) -> Iterator[None]:
        # Players may read an error, and the folder is not their business.
        with self._lock, self._explained(self.path.name):
            self._connection.execute("BEGIN")
            self._thread.in_transaction = True
            try:
                with self._connection:
                    yield
                    if write := _before_commit.get():
                        write()
            finally:
                self._thread.in_transaction = False

    def _prepare(self) -> None:
        connection = self._connection
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # So the WAL needs no shared-memory file.
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > (latest := len(MIGRATIONS)):
            raise InputError("error-newer-version", version=version, known=latest)
        if not self._is_sound():  # Before the first write, which could only make a damaged file worse.
            raise InputError("error-store-damaged")
        if 0 < version < latest:
            write_atomically(migration_backup_path(self.path, version), connection.serialize())
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        steps = "".join(MIGRATIONS[version:])
        connection.executescript(f"BEGIN EXCLUSIVE; {steps} PRAGMA user_version = {latest}; COMMIT;")

    def _is_sound(self) -> bool:
        try:
            return bool(self._connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
        except UnicodeDecodeError:  # SQLite's error message quotes the damaged schema.
            return False

    @contextmanager
    def _explained(self, name: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            with at(name):
                if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                    raise InputError(cause) from None
                reason = getattr(error, "strerror", None) or str(error)
                raise InputError("error-store", reason=reason) from None
