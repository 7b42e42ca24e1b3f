"""Everything that one server holds, and what a link's secret opens."""

import secrets

from msgspec import Struct

from gunbai.engine.play.session import Session
from gunbai.engine.views.view import GM, Seat
from gunbai.files.scenarios import Scenario
from gunbai.rooms import fight_store
from gunbai.rooms.database import Database
from gunbai.rooms.fight_store import StoredFight
from gunbai.rooms.import_reviews import ImportReviews
from gunbai.rooms.library import Library, new_id
from gunbai.rooms.live_fight import LiveFight
from gunbai.rooms.seats import MOST_SEATS, SeatLink, SeatLinks, new_secret
from gunbai.text.phrases import InputError

_GM_SECRET = "gm-secret"
_KEPT_OPEN = 100
"""Past this many, fights that nobody is watching are let go from memory."""


class SeatAccess(Struct):
    live_fight: LiveFight
    seat: Seat
    label: str = ""
    """Of a player's or a spectator's seat."""


class Registry:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.library = Library(self.database)
        self.import_reviews = ImportReviews(self.library)
        self.seat_links = SeatLinks(self.database)
        self._live_fights: dict[str, LiveFight] = {}
        self.gm_secret = self.database.setting(_GM_SECRET) or self.renew_gm_secret()

    def renew_gm_secret(self) -> str:
        secret = new_secret()
        self.database.set(_GM_SECRET, secret)
        self.gm_secret = secret
        for live_fight in self._live_fights.values():
            live_fight.notify_watchers()
        return secret

    def is_gm(self, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(errors="replace"), self.gm_secret.encode())

    def gm_key(self, fight: str) -> str:
        """What opens a fight to the GM, as a seat's secret does to a player."""
        return f"{self.gm_secret}.{fight}"

    def access_for(self, key: str) -> SeatAccess:
        secret, dot, fight = key.partition(".")
        if dot and self.is_gm(secret):
            return SeatAccess(self.live_fight(fight), GM)
        if key.isascii() and (link := self.seat_links.with_secret(key)):
            return SeatAccess(self.live_fight(link.fight), link.seat, link.label)
        raise InputError("error-no-such-link")

    def live_fight(self, id: str) -> LiveFight:
        return self._live_fights.get(id) or self._keep_open(LiveFight(StoredFight(self.database, id)))

    def begin(self, scenario: Scenario, title: str) -> LiveFight:
        state = scenario.begin(secrets.randbits(63))  # Too many to try, whatever dice a player has seen.
        return self.host(Session.start(scenario.game, scenario.rule_set, state, title))

    def host(self, session: Session) -> LiveFight:
        """With a seat for each of the party whom no bot plays, and one for spectators."""
        party = session.fight.party
        players = [one for one in session.fight.present if one.side == party and not one.bot]
        with self.database.transaction():
            live_fight = LiveFight(StoredFight(self.database, new_id()), session)
            for one in players[: MOST_SEATS - 1]:
                self.seat_links.put(SeatLink(fight=live_fight.id, label=one.name, plays=[one.id]))
            self.seat_links.put(SeatLink(fight=live_fight.id, label=""))
        return self._keep_open(live_fight)

    def delete(self, id: str) -> None:
        fight_store.delete(self.database, id)
        if live_fight := self._live_fights.pop(id, None):
            live_fight.notify_watchers()

    def _keep_open(self, live_fight: LiveFight) -> LiveFight:
        idle = [id for id, other in self._live_fights.items() if not other.watchers]
        for id in idle[: max(0, len(self._live_fights) + 1 - _KEPT_OPEN)]:
            del self._live_fights[id]
        self._live_fights[live_fight.id] = live_fight
        return live_fight
