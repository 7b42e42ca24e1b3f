"""Bringing the last fight's links on to the next, so that the GM sends them once an evening."""

from dataclasses import dataclass

from msgspec.structs import replace

from gunbai.rooms import fight_store
from gunbai.rooms.live_fight import LiveFight
from gunbai.rooms.registry import Registry
from gunbai.rooms.seats import SeatLink, new_secret
from gunbai.text.phrases import InputError


@dataclass(frozen=True)
class Handover:
    registry: Registry
    earlier: LiveFight
    later: LiveFight
    seats: list[tuple[SeatLink, list[str]]]
    """Of the earlier fight, each with whom it will play in the later."""

    def apply(self) -> None:
        """A link takes the place of any that played the same people. Its old seat stays, under a new one."""
        seat_links, players = self.registry.seat_links, [set(plays) for _, plays in self.seats]
        with self.registry.database.transaction():
            for seat in seat_links.at(self.later.id):
                if set(seat.plays) in players:
                    seat_links.delete(seat)
            for seat, plays in self.seats:
                seat_links.put(replace(seat, secret=new_secret()))
                seat_links.put(
                    SeatLink(fight=self.later.id, secret=seat.secret, label=seat.label, plays=plays)
                )
            self.registry.database.set(_done(self.earlier.id), self.later.id)
        for live_fight in (self.earlier, self.later):
            live_fight.notify_watchers()


def handover_to(registry: Registry, live_fight: LiveFight) -> Handover | None:
    """From this game's last finished fight, if any of its players' characters are in the party again."""
    session = live_fight.session
    ended = (
        one.id
        for one in fight_store.summaries(registry.database)
        if one.finished and one.game == session.game.id
    )
    last = next(ended, None)
    if last is None or session.fight.state.outcome or registry.database.setting(_done(last)):
        return None
    try:
        earlier, party = registry.live_fight(last), session.fight.party
    except InputError:  # A damaged fight must not close this one's page.
        return None
    here = {one.name: one.id for one in session.fight.present if one.side == party}
    again = {id: here[name] for id, name in earlier.session.save.names.items() if name in here}
    seats = [(seat, [again[id] for id in seat.plays if id in again]) for seat in registry.seat_links.at(last)]
    seats = [(seat, plays) for seat, plays in seats if plays or not seat.plays]
    return Handover(registry, earlier, live_fight, seats) if any(plays for _, plays in seats) else None


def _done(fight: str) -> str:
    return f"links-moved-from-{fight}"
