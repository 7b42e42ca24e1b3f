"""Everything that one server holds, and what a link's secret opens."""

import hmac
import secrets
import time
from threading import Lock
from typing import Any

from msgspec import Struct

from gunbai.engine.game import Game
from gunbai.engine.play.scenes import empty_scene, members_of
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.views.seat import GM, Seat
from gunbai.files.scenarios import Scenario
from gunbai.rooms import chapters, locks
from gunbai.rooms.daily_backups import DailyBackups
from gunbai.rooms.database import Database
from gunbai.rooms.growth import finish_stored_growth
from gunbai.rooms.import_reviews import ImportReviews
from gunbai.rooms.invitations import Invitations
from gunbai.rooms.library import Document, Library
from gunbai.rooms.member_requests import MemberRequests
from gunbai.rooms.portraits import Portraits
from gunbai.rooms.room import Room, new_seed
from gunbai.rooms.seats import SeatLink, SeatLinks, new_secret
from gunbai.text.file_io import MEGABYTE
from gunbai.text.phrases import InputError

SCREEN = Seat(id="screen")
"""A spectator who can only watch, since its address is there for all to read on a shared screen."""
_GM_SECRET = "gm-secret"
_KEPT_OPEN, _KEPT_UNWATCHED = 16 * MEGABYTE, 6 * MEGABYTE
"""Past this much play, as it is stored, the rooms least lately used are let go from memory. There it takes
about nine times as much."""
_GROWTH_ALLOWED = 50_000
"""Before the rooms are weighed again, which would otherwise be at every move."""
_IN_PLAY_SECONDS = 60
"""A watched room that was used this lately stays, or busy rooms would push each other out at every move."""


class SeatAccess(Struct):
    room: Room
    seat: Seat
    label: str = ""
    """Of a player's or a spectator's seat."""


class Registry:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.library = Library(self.database)
        self.library.erase_expired()
        chapters.discard_unattached(self.database)
        finish_stored_growth(self.library)
        self.portraits = Portraits(self.database)
        self.portraits.erase_unused()
        self.import_reviews = ImportReviews(self.library)
        self.seat_links = SeatLinks(self.database)
        self.daily_backups = DailyBackups(self.database)
        self.library_lock = Lock()
        """For requests that change what belongs to no one room. It is taken before any room's."""
        self.invitations, self.member_requests = Invitations(database), MemberRequests(database)
        self._rooms: dict[str, Room] = {}
        self._last_used: dict[str, float] = {}
        self._size_allowed: dict[str, int] = {}
        self.gm_secret = self.database.setting(_GM_SECRET) or self.renew_gm_secret()

    def renew_gm_secret(self) -> str:
        secret = new_secret()
        self.database.set(_GM_SECRET, secret)
        self.gm_secret = secret
        for room in list(self._rooms.values()):
            with locks.scope():
                locks.hold(room.lock)
                room.notify_watchers()
        return secret

    def is_gm(self, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(errors="replace"), self.gm_secret.encode())

    def gm_key(self, room: str) -> str:
        """What opens a room to the GM, as a seat's secret does to a player."""
        return f"{self.gm_secret}.{room}"

    def screen_key(self, room: str) -> str:
        """It tells nothing of the GM's secret, and is replaced along with it."""
        signature = hmac.new(self.gm_secret.encode(), room.encode(), "sha256").hexdigest()
        return f"screen-{signature[:32]}.{room}"

    def access_for(self, key: str) -> SeatAccess:
        secret, dot, id = key.partition(".")
        if dot and self.is_gm(secret):
            return SeatAccess(self.room(id), GM)
        if dot and key.isascii() and secrets.compare_digest(key, self.screen_key(id)):
            room = self.room(id)
            return SeatAccess(room, room.with_other_seats(SCREEN))
        link = self.seat_links.with_secret(key) if key.isascii() else None
        if link and (link.room in self._rooms or self.library.find(link.room)):  # It may be in the bin.
            room = self.room(link.room)
            if link := self.seat_links.with_secret(key):  # It may have changed while the room was busy.
                return SeatAccess(room, room.with_other_seats(link.seat), link.label)
        raise InputError("error-no-such-link")

    def room(self, id: str) -> Room:
        """The request that asks has it to itself from now on."""
        if not (room := self._rooms.get(id)):
            self.library.get(id, "room")
            room = self._rooms.setdefault(id, Room(self.database, id))
        self._hold(room)
        if self._rooms.get(id) is not room:  # It was deleted meanwhile.
            return self.room(id)
        return self._keep_open(room)

    def create(self, game: Game[Any], title: str, rule_set: RuleSet) -> Room:
        """With no members yet."""
        return self.host(Session.start(game, rule_set, empty_scene(new_seed())), title)

    def begin(self, scenario: Scenario, title: str) -> Room:
        """A room of its own for a scenario that has both sides."""
        state = scenario.begin(new_seed())
        state.members = members_of(scenario.game, state)
        return self.host(Session.start(scenario.game, scenario.rule_set, state, title))

    def host(self, session: Session, title: str = "", sample: bool = False) -> Room:
        """With a seat for each member whom no bot plays, and one for spectators. A `sample` is the lab's."""
        body = {"sample": True} if sample else {}
        document = Document(kind="room", game=session.game.id, name=title or session.save.title, body=body)
        room = Room(self.database, document.id, session)
        with self.database.transaction():
            self.library.put(document)
            chapters.attach(self.database, [room.history.chapter.id], room.id)
            self._hold(room)
            room.give_seats()
            self.seat_links.put(SeatLink(room=room.id, label=""))
        if (known := self._rooms.setdefault(room.id, room)) is not room:  # Another request was quicker.
            return self.room(known.id)
        return self._keep_open(room)

    def delete(self, id: str) -> None:
        if room := self._rooms.get(id):
            self._hold(room)
        self.library.delete(id)
        if room := self._rooms.pop(id, None):
            room.notify_watchers()

    def _hold(self, room: Room) -> None:
        has_more = self.database.in_transaction or locks.count_held(but=self.library_lock) > 0
        locks.hold(room.lock, impatient=has_more)

    def _keep_open(self, room: Room) -> Room:
        self._last_used[room.id] = time.monotonic()
        size = room.size_in_memory
        if not size or size > self._size_allowed.get(room.id, 0):
            size = (size or chapters.size_of_last(self.database, room.id)) + _GROWTH_ALLOWED
            self.free_memory(size, room)
            self._size_allowed[room.id] = size
        room.load()
        return room

    def free_memory(self, size: int, room: Room | None = None) -> None:
        """For this much play, before it is read in."""
        others = [one for one in list(self._rooms.values()) if one is not room and one.size_in_memory]
        for other in sorted(others, key=lambda one: (not one.watchers, -self._last_used.get(one.id, 0))):
            in_play = (
                other.watchers and time.monotonic() - self._last_used.get(other.id, 0) < _IN_PLAY_SECONDS
            )
            if in_play or size + other.size_in_memory <= (_KEPT_OPEN if other.watchers else _KEPT_UNWATCHED):
                size += other.size_in_memory
            elif other.lock.acquire(blocking=False):
                other.unload()
                other.lock.release()
