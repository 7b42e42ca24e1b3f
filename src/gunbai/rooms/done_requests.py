"""The requests that have been carried out, so that one which is sent again acts only once."""

import time
from hashlib import sha256

from gunbai.rooms.database import Database

_SECONDS_KEPT = 7 * 24 * 3600


class DoneRequests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def result_of(self, token: str) -> str | None:
        """None if it hasn't been carried out."""
        rows = self._database.execute("SELECT result FROM done_requests WHERE token = ?", _digest(token))
        return str(rows[0][0]) if rows else None

    def add(self, token: str, result: str = "") -> None:
        with self._database.transaction():
            self._database.execute("DELETE FROM done_requests WHERE done < ?", time.time() - _SECONDS_KEPT)
            self._database.execute(
                "REPLACE INTO done_requests VALUES (?, ?, ?)", _digest(token), result, time.time()
            )

    def remove(self, token: str) -> None:
        self._database.execute("DELETE FROM done_requests WHERE token = ?", _digest(token))


def _digest(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()[:16]
