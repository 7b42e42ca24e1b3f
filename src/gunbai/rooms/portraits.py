"""The pictures of characters. A character holds only an id, so its portrait goes wherever it is copied."""

import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from hashlib import blake2b

from gunbai.engine.combatants.combatant import PORTRAIT_ID
from gunbai.engine.combatants.sheet_model import Remark
from gunbai.files.importing import Imported
from gunbai.files.pictures import portrait_from
from gunbai.rooms.database import Database
from gunbai.rooms.library import DAYS_IN_BIN
from gunbai.text.phrases import InputError, phrase
from gunbai.text.schema import overlay

MOST_FROM_A_SEAT = 50
MOST_FROM_A_ZIP = 60
_HOLDERS = {"documents": "body", "steps": "step", "member_requests": "body"}
"""The columns in which characters are stored, by table."""
_AN_ID = re.compile(PORTRAIT_ID.pattern.encode())


class Portraits:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, id: str) -> bytes | None:
        rows = self._database.execute("SELECT picture FROM portraits WHERE id = ?", id)
        return bytes(rows[0][0]) if rows else None

    def add(self, data: bytes) -> str:
        """Its id, which is all that is needed to fetch it.

        That is random, and no digest, or whoever had the same file could ask whether the GM has used it.
        """
        picture = portrait_from(data)
        digest = blake2b(picture, digest_size=16).hexdigest()
        with self._database.transaction():
            same = self._database.execute("SELECT id FROM portraits WHERE digest = ?", digest)
            id = str(same[0][0]) if same else secrets.token_hex(16)
            self._database.execute(
                "REPLACE INTO portraits VALUES (?, ?, ?, ?)", id, digest, time.time(), picture
            )
        return id

    def add_from_seat(self, data: bytes, seat: str) -> str:
        """One that is already here counts too, so that the limit tells nothing of what is here."""
        with self._database.transaction():
            if self._count(seat, +1) > MOST_FROM_A_SEAT:
                raise InputError("error-too-many-pictures", limit=MOST_FROM_A_SEAT)
        try:
            return self.add(data)
        except InputError:
            self._count(seat, -1)
            raise

    def take_from(self, everyone: Iterable[Imported]) -> None:
        """Give these characters the pictures that came with them. One that can't be used is only a remark."""

        @cache  # Copies of a monster share one.
        def id_of(read: Callable[[], bytes]) -> str | InputError:
            if id_of.cache_info().currsize >= MOST_FROM_A_ZIP:
                return InputError("error-zip-pictures", limit=MOST_FROM_A_ZIP)
            try:
                return self.add(read())
            except InputError as refusal:
                return InputError(refusal.cause.key, **refusal.cause.args)  # Its traceback holds the pixels.

        for one in everyone:
            read, one.picture = one.picture, None  # It holds the whole zip, which a review mustn't keep.
            if read and isinstance(result := id_of(read), InputError):
                one.remarks.append(Remark("missing", phrase("review-picture-left-out", reason=result.cause)))
            elif read:
                one.character = overlay(one.character, {"piece": {"portrait": result}})

    def erase_unused(self) -> None:
        """Those that nothing has, not even the bin or a step that could be undone. It seldom has to look."""
        now, database = time.time(), self._database
        due = now - DAYS_IN_BIN * 24 * 3600
        if database.execute("SELECT 1 FROM portraits WHERE last_used < ? LIMIT 1", due):
            with database.transaction():
                for id in set(self._ids_in_use()):
                    database.execute("UPDATE portraits SET last_used = ? WHERE id = ?", now, id)
                database.execute("DELETE FROM portraits WHERE last_used < ?", due)

    def _ids_in_use(self) -> Iterator[str]:
        with self._database.transaction() as connection:  # Its cursor reads a row at a time.
            for table, column in _HOLDERS.items():
                for (stored,) in connection.execute(f"SELECT CAST({column} AS BLOB) FROM {table}"):
                    yield from map(bytes.decode, _AN_ID.findall(stored))

    def _count(self, seat: str, change: int) -> int:
        update = "UPDATE seats SET pictures_sent = pictures_sent + ? WHERE id = ?"
        self._database.execute(update, change, seat)
        if not (rows := self._database.execute("SELECT pictures_sent FROM seats WHERE id = ?", seat)):
            raise InputError("error-no-such-link")
        return int(rows[0][0])
