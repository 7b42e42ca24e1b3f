"""The backup that is made by itself on each day of use. The last seven are kept, beside the store."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from gunbai.rooms.backups import back_up
from gunbai.rooms.database import Database
from gunbai.text.phrases import InputError

KEPT = 7
_SECONDS_BETWEEN_LOOKS, _SECONDS_AFTER_FAILING = 5, 600
_logger = logging.getLogger(__name__)


class DailyBackup(NamedTuple):
    path: Path
    made: float
    size: int

    @property
    def day(self) -> str:
        return self.path.stem.removeprefix("gunbai-")


class DailyBackups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.folder = database.path.parent / "backups"
        self.problem: InputError | None = None
        """Why the last attempt failed."""

    def all(self) -> list[DailyBackup]:
        """The latest first. Files that the GM has put in the folder under other names are left alone."""
        found = []
        for path in sorted(self.folder.glob("gunbai-????-??-??.zip"), reverse=True):
            with suppress(OSError):
                found.append(DailyBackup(path, path.stat().st_mtime, path.stat().st_size))
        return found

    def of_day(self, day: str) -> DailyBackup:
        for one in self.all():
            if one.day == day:
                return one
        raise InputError("error-gone")

    def make_if_due(self, today: date) -> None:
        """A day on which nothing has changed gets none, so that idle days don't push the others out."""
        path, kept = self.folder / f"gunbai-{today}.zip", self.all()
        stamps = "SELECT updated FROM documents UNION ALL SELECT updated FROM chapters"
        ((changed,),) = self._database.execute(f"SELECT max(updated) FROM ({stamps})")
        if changed is None or path.exists() or (kept and changed <= kept[0].made):
            return
        self._write(path)
        for old in [one for one in self.all() if one.path != path][KEPT - 1 :]:
            with suppress(OSError):  # It may be being downloaded, and will go another day.
                old.path.unlink()

    @contextmanager
    def running(self) -> Iterator[None]:
        stopped = Event()

        def keep_looking() -> None:
            while not stopped.is_set():
                try:
                    self.make_if_due(date.today())
                    self.problem = None
                except InputError as error:
                    self.problem = error
                    if not stopped.is_set():
                        _logger.warning("Today's backup failed: %s", error)
                stopped.wait(_SECONDS_AFTER_FAILING if self.problem else _SECONDS_BETWEEN_LOOKS)

        Thread(target=keep_looking, daemon=True).start()
        try:
            yield
        finally:
            stopped.set()

    def _write(self, path: Path) -> None:
        """It is dated from when it began, so that whatever changed meanwhile counts as still to be saved."""
        unfinished, began = self.folder / "unfinished.tmp", datetime.now().timestamp()
        try:
            try:
                self.folder.mkdir(mode=0o700, exist_ok=True)
                unfinished.touch(mode=0o600)
                with unfinished.open("wb") as file:
                    file.writelines(back_up(self._database))
                    file.flush()
                    os.fsync(file.fileno())
                os.utime(unfinished, (began, began))
                unfinished.replace(path)
            finally:
                unfinished.unlink(missing_ok=True)
        except OSError as error:
            raise InputError("error-unwritable", path=str(path), reason=error.strerror) from None
