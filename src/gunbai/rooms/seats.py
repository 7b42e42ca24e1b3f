"""Who may sit in a room. A seat's secret is all there is to logging in."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from gunbai.engine.views.seat import Seat
from gunbai.rooms.database import Database
from gunbai.rooms.library import new_id
from gunbai.text.phrases import InputError

MOST_SEATS = 50
LONGEST_LABEL = 40
_COLUMNS = "id, room, secret, label, plays"


def new_secret() -> str:
    return secrets.token_urlsafe(18)


class SeatLink(Struct, kw_only=True):
    id: str = field(default_factory=new_id)
    room: str
    secret: str = field(default_factory=new_secret)
    label: str
    plays: list[str] = []
    """With nobody to play, it is a spectator's."""

    @property
    def seat(self) -> Seat:
        return Seat(frozenset(self.plays), id=self.id)

    def called_after(self, names: Mapping[str, str]) -> str | None:
        """The id of its one character, if its label is only their name and says nothing of who sits there."""
        return self.plays[0] if len(self.plays) == 1 and self.label == names.get(self.plays[0]) else None


class SeatLinks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def at(self, room: str) -> list[SeatLink]:
        rows = self._database.execute(f"SELECT {_COLUMNS} FROM seats WHERE room = ? ORDER BY rowid", room)
        return list(map(_link, rows))

    def with_secret(self, secret: str) -> SeatLink | None:
        rows = self._database.execute(f"SELECT {_COLUMNS} FROM seats WHERE secret = ?", secret)
        return next(map(_link, rows), None)

    def put(self, seat: SeatLink) -> None:
        others = [one for one in self.at(seat.room) if one.id != seat.id]
        if len(others) >= MOST_SEATS:
            raise InputError("error-too-many", limit=MOST_SEATS)
        row = (seat.id, seat.room, seat.secret, seat.label, msgspec.json.encode(seat.plays))
        update = "secret = excluded.secret, label = excluded.label, plays = excluded.plays"
        insert = (
            f"INSERT INTO seats ({_COLUMNS}) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET {update}"
        )
        self._database.execute(insert, *row)

    def forget(self, room: str, ids: Collection[str]) -> None:
        """These combatants are gone, and whoever is given their ids later must not be played by mistake."""
        for seat in self.at(room):
            if not set(seat.plays).isdisjoint(ids):
                self.put(replace(seat, plays=[id for id in seat.plays if id not in ids]))

    def follow_renaming(self, room: str, before: Mapping[str, str], after: Mapping[str, str]) -> None:
        """Or a character's old name would pass for a player's."""
        if renamed := {id: name for id, name in before.items() if after.get(id, name) != name}:
            for seat in self.at(room):
                if id := seat.called_after(renamed):
                    self.put(replace(seat, label=after[id]))

    def delete(self, seat: SeatLink) -> None:
        self._database.execute("DELETE FROM seats WHERE id = ?", seat.id)


def _link(row: tuple[Any, ...]) -> SeatLink:
    id, room, secret, label, plays = row
    return SeatLink(id=id, room=room, secret=secret, label=label, plays=msgspec.json.decode(plays))
