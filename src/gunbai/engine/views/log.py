"""The log as one seat may read it: no line that was undone, and no gap where a secret was."""

from collections.abc import Iterator
from typing import Any

from gunbai.engine.play import inputs
from gunbai.engine.play.session import Session
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.secret_rules import Mask
from gunbai.engine.views.viewer import Viewer
from gunbai.text.schema import plain


def latest(session: Session, seat: Seat, viewer: Viewer, mask: Mask) -> Iterator[tuple[int, dict[str, Any]]]:
    followed = False
    for place, event in _events(session, seat, viewer):
        if followed or not event.get("fleeting"):
            whole = session.save.log[place].event
            yield place, mask.for_event_of(whole.get("trait_owner") or whole.get("who"))(event)
        followed = not event.get("fleeting")


def people_met(session: Session, seat: Seat, viewer: Viewer) -> set[str | None]:
    met = {event.get(role) for _, event in _events(session, seat, viewer) for role in ("who", "target")}
    return met | {id for id, one in session.fight.state.combatants.items() if viewer.sees(one)}


def _events(session: Session, seat: Seat, viewer: Viewer) -> Iterator[tuple[int, dict[str, Any]]]:
    combatants = session.fight.state.combatants
    trusted = {None, *(id for id, one in combatants.items() if viewer.is_with(one))}
    known = trusted | {id for id, one in combatants.items() if one.revealed or one.side == viewer.watched}
    log = session.save.log
    for place in reversed(range(len(log))):
        line = log[place]
        audience = line.event.get("audience")
        if line.undone or not seat.is_told(line.event):
            continue
        privy = trusted if line.event.get("confidential") else known
        may_know = line.event.get("who") in privy
        if may_know and (whose := line.event.get("rolled_against")) not in known:
            may_know = viewer.knows_number_of(whose, combatants)
        whole = seat.is_gm or line.redacted is True or may_know
        if isinstance(event := line.event if whole else line.redacted, dict):
            # A trait's owner, or who else may know, could be someone whom this seat has never seen.
            if "trait_owner" in event and not seat.is_gm:
                event = {key: value for key, value in event.items() if key != "trait_owner"}
            if line.taken_back:
                event = {**event, "note": plain(inputs.undo_note(seat, line.taken_back))}
            as_it_is = seat.is_gm or audience is None
            yield place, event if as_it_is else {**event, "audience": sorted(seat.plays)}
