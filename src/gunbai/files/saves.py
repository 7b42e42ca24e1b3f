"""Fights on disk."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from hashlib import blake2b
from itertools import count
from pathlib import Path

import platformdirs

from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.games import load_game
from gunbai.text.file_io import MEGABYTE, in_utf8, locked, migration_backup_path, read_bytes, write_atomically
from gunbai.text.phrases import InputError, at

LARGEST_SAVE = 200 * MEGABYTE
_LONGEST_WRITE = 60
"""Seconds after which a temporary file is taken to be a dead process's."""


def home() -> Path:
    return Path(os.environ.get("GUNBAI_HOME") or platformdirs.user_data_dir("gunbai", appauthor=False))


def is_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return save_format.is_save(in_utf8(file.read(LARGEST_SAVE)))
    except (OSError, ValueError):
        return False


def load(path: Path) -> Session:
    with at(path):
        save = save_format.decode(in_utf8(read_bytes(path, LARGEST_SAVE)))
        return Session.resume(load_game(save.game), save)


def write(path: Path, session: Session) -> None:
    save = session.save
    if save.version < save_format.VERSION and is_save(path):
        write_atomically(migration_backup_path(path, save.version), read_bytes(path, LARGEST_SAVE))
    save.version = save_format.VERSION
    write_atomically(path, save_format.encode(save))


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Keep other terminals off this save, since each would write over the other's answers."""
    with locked(path):
        _remove_temporary_files(path.parent)
        yield


def _remove_temporary_files(folder: Path) -> None:
    """Remove the temporary files of saves that a crash cut short."""
    for file in folder.glob(".gunbai-????????"):
        with suppress(OSError):
            status = file.stat()
            if time.time() - status.st_mtime > _LONGEST_WRITE and (not status.st_size or is_save(file)):
                file.unlink()


def is_unfinished(path: Path) -> bool:
    try:
        return is_save(path) and not load(path).run.finished
    except InputError:
        return False


def prepare_to_overwrite(path: Path) -> None:
    """Before a new fight is saved here: keep a copy of an old one that opens, and replace nothing else."""
    if not os.path.lexists(path):
        return
    with at(path):
        old = read_bytes(path, LARGEST_SAVE)
        if old and not save_format.is_save(in_utf8(old)):
            raise InputError("error-would-overwrite")
    if old:
        load(path)  # A damaged save may yet be mended, and a newer version's may be in mid-fight.
        write_atomically(path.with_name(path.name + ".bak"), old)


def new_file_for(scenario: Path) -> Path:
    stem = f"{_prefix(scenario)}{datetime.now():%Y%m%d-%H%M%S}"
    return next(
        path for serial in count() if not (path := home() / "saves" / f"{stem}{'_' * serial}.json").exists()
    )


def latest_of(scenario: Path) -> Path | None:
    """The fight last begun from this scenario file."""
    return max((home() / "saves").glob(f"{_prefix(scenario)}*.json"), default=None)


def _prefix(scenario: Path) -> str:
    folder = blake2b(os.fsencode(scenario.resolve()), digest_size=2).hexdigest()
    return f"{safe_name(scenario.stem)}-{folder}-"


def safe_name(name: str) -> str:
    """A name that every file system accepts, and no shell or glob reads anything into."""
    return re.sub(r"[^\w-]+", "_", name).strip("_")[:40] or "gunbai"
