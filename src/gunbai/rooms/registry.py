"""Everything that one server holds, and what a link's secret opens."""

import secrets

from msgspec import Struct

from gunbai.engine.play.session import Session
from gunbai.engine.views.view import GM, Seat
from gunbai.files.scenarios import Scenario
from gunbai.rooms import fight_store
from gunbai.rooms.database import Database
from gunbai.rooms.import_reviews import ImportReviews
from gunbai.rooms.library import Library, new_id
from gunbai.rooms.live_fight import LiveFight
from gunbai.rooms.seats import MOST_SEATS, Invitation, Seating, new_secret
from gunbai.text.phrases import InputError

_GM_SECRET = "gm-secret"
_KEPT_OPEN = 100
"""Past this many, fights that nobody is watching are let go from memory."""


class Admission(Struct):
    table: LiveFight
    seat: Seat
    label: str = ""
    """Of a player's or a spectator's seat."""


class Registry:
    def __init__(self, store: Database) -> None:
        self.store = store
        self.library = Library(self.store)
        self.newcomers = ImportReviews(self.library)
        self.seating = Seating(self.store)
        self._tables: dict[str, LiveFight] = {}
        self.gm_secret = self.store.setting(_GM_SECRET) or self.renew_gm_secret()

    def renew_gm_secret(self) -> str:
        secret = new_secret()
        self.store.set(_GM_SECRET, secret)
        self.gm_secret = secret
        for table in self._tables.values():
            table.announce()
        return secret

    def is_gm(self, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(errors="replace"), self.gm_secret.encode())

    def gm_key(self, fight: str) -> str:
        """What opens a fight to the GM, as a seat's secret does to a player."""
        return f"{self.gm_secret}.{fight}"

    def admit(self, key: str) -> Admission:
        secret, dot, fight = key.partition(".")
        if dot and self.is_gm(secret):
            return Admission(self.table(fight), GM)
        if key.isascii() and (invitation := self.seating.with_secret(key)):
            return Admission(self.table(invitation.fight), invitation.seat, invitation.label)
        raise InputError("error-no-such-link")

    def table(self, id: str) -> LiveFight:
        return self._tables.get(id) or self._keep_open(LiveFight(fight_store.StoredFight(self.store, id)))

    def begin(self, scenario: Scenario, title: str) -> LiveFight:
        state = scenario.begin(secrets.randbits(63))  # Too many to try, whatever dice a player has seen.
        return self.host(Session.start(scenario.game, scenario.rule_set, state, title))

    def host(self, session: Session) -> LiveFight:
        """With a seat for each of the party whom no bot plays, and one for spectators."""
        party = session.fight.party
        players = [one for one in session.fight.present if one.side == party and not one.bot][
            : MOST_SEATS - 1
        ]
        with self.store.transaction():
            table = LiveFight(fight_store.StoredFight(self.store, new_id()), session)
            for one in players:
                self.seating.put(Invitation(fight=table.id, label=one.name, plays=[one.id]))
            self.seating.put(Invitation(fight=table.id, label=""))
        return self._keep_open(table)

    def delete(self, id: str) -> None:
        fight_store.delete(self.store, id)
        if table := self._tables.pop(id, None):
            table.announce()

    def _keep_open(self, table: LiveFight) -> LiveFight:
        idle = [id for id, other in self._tables.items() if not other.watchers]
        for id in idle[: max(0, len(self._tables) + 1 - _KEPT_OPEN)]:
            del self._tables[id]
        self._tables[table.id] = table
        return table
