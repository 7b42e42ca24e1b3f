"""Everything that one server holds, and what a link's secret opens."""

import secrets
from typing import Any

from msgspec import Struct

from gunbai.engine.game import Game
from gunbai.engine.play.scenes import empty_scene, members_of
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.views.view import GM, Seat
from gunbai.files.scenarios import Scenario
from gunbai.rooms.database import Database
from gunbai.rooms.growth import finish_stored_growth
from gunbai.rooms.import_reviews import ImportReviews
from gunbai.rooms.library import Document, Library
from gunbai.rooms.room import Room
from gunbai.rooms.seats import SeatLink, SeatLinks, new_secret
from gunbai.text.phrases import InputError

_GM_SECRET = "gm-secret"
_KEPT_OPEN = 100
"""Past this many, rooms that nobody is watching are let go from memory."""


class SeatAccess(Struct):
    room: Room
    seat: Seat
    label: str = ""
    """Of a player's or a spectator's seat."""


class Registry:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.library = Library(self.database)
        finish_stored_growth(self.library)
        self.import_reviews = ImportReviews(self.library)
        self.seat_links = SeatLinks(self.database)
        self._rooms: dict[str, Room] = {}
        self.gm_secret = self.database.setting(_GM_SECRET) or self.renew_gm_secret()

    def renew_gm_secret(self) -> str:
        secret = new_secret()
        self.database.set(_GM_SECRET, secret)
        self.gm_secret = secret
        for room in self._rooms.values():
            room.notify_watchers()
        return secret

    def is_gm(self, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(errors="replace"), self.gm_secret.encode())

    def gm_key(self, room: str) -> str:
        """What opens a room to the GM, as a seat's secret does to a player."""
        return f"{self.gm_secret}.{room}"

    def access_for(self, key: str) -> SeatAccess:
        secret, dot, room = key.partition(".")
        if dot and self.is_gm(secret):
            return SeatAccess(self.room(room), GM)
        if key.isascii() and (link := self.seat_links.with_secret(key)):
            return SeatAccess(self.room(link.room), link.seat, link.label)
        raise InputError("error-no-such-link")

    def room(self, id: str) -> Room:
        if id not in self._rooms:
            self.library.get(id, "room")
        return self._rooms.get(id) or self._keep_open(Room(self.database, id))

    def create(self, game: Game[Any], title: str, rule_set: RuleSet) -> Room:
        """With no members yet."""
        return self.host(Session.start(game, rule_set, empty_scene(secrets.randbits(63))), title)

    def begin(self, scenario: Scenario, title: str) -> Room:
        """A room of its own for a scenario that has both sides."""
        state = scenario.begin(secrets.randbits(63))  # Too many to try, whatever dice a player has seen.
        state.members = members_of(scenario.game, state)
        return self.host(Session.start(scenario.game, scenario.rule_set, state, title))

    def host(self, session: Session, title: str = "", sample: bool = False) -> Room:
        """With a seat for each member whom no bot plays, and one for spectators. A `sample` is the lab's."""
        body = {"sample": True} if sample else {}
        document = Document(kind="room", game=session.game.id, name=title or session.save.title, body=body)
        with self.database.transaction():
            room = Room(self.database, self.library.put(document).id, session)
            room.give_seats()
            self.seat_links.put(SeatLink(room=room.id, label=""))
        return self._keep_open(room)

    def delete(self, id: str) -> None:
        self.library.delete(id)
        if room := self._rooms.pop(id, None):
            room.notify_watchers()

    def _keep_open(self, room: Room) -> Room:
        idle = [id for id, other in self._rooms.items() if not other.watchers]
        for id in idle[: max(0, len(self._rooms) + 1 - _KEPT_OPEN)]:
            del self._rooms[id]
        self._rooms[room.id] = room
        return room
