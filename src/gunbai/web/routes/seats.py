"""Handing out a room's links, and taking them back."""

import segno
from fastapi import APIRouter, Response
from markupsafe import Markup

from gunbai.rooms.seats import LONGEST_LABEL, SeatLink, new_secret
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError
from gunbai.web.member_lists import requests_html
from gunbai.web.request_context import FromGm

router = APIRouter(prefix="/gm/{secret}/rooms/{id}/seats")
_EVERYONE = "everyone"


@router.get("")
async def seats_page(gm: FromGm, id: str, via: str = "") -> Response:
    room, addresses = gm.registry.room(id), gm.server.addresses
    origins = addresses.for_players
    origin = via if via in origins else next(iter(origins), addresses.local)
    seats = gm.registry.seat_links.at(id)
    links = {seat.id: f"{origin}/table/{seat.secret}" for seat in seats}
    invitation, say = gm.registry.invitations.of(id), gm.narrator(room.session.game)
    links[_EVERYONE] = f"{origin}/join/{invitation.secret}"
    everyone = room.session.fight.state.combatants.values()
    return gm.page(
        "seats.html",
        say,
        here=f"{gm.home}/rooms/{id}",
        invitation=invitation,
        requests=Markup(requests_html(gm.registry, room, say)),
        title=room.document.name,
        key=gm.registry.gm_key(id),
        seats=seats,
        links=links,
        codes={seat: segno.make(link).svg_data_uri(light="white") for seat, link in links.items() if origins},
        origins=origins,
        origin=origin,
        cards=[one for one in everyone if one.present or one in room.members],
        others={seat.id: _players_of(seat, seats, room.session.save.names) for seat in seats},
        connected={seat.id for seat in room.watchers.values()},
    )


@router.post("")
async def change_seat(gm: FromGm, id: str) -> Response:
    form, seat_links, room = await gm.form(), gm.registry.seat_links, gm.registry.room(id)
    seats = {seat.id: seat for seat in seat_links.at(id)} | {"": SeatLink(room=id, label="")}
    if (seat := seats.get(form.get("seat", ""))) is None:
        raise InputError("error-gone")
    everyone = room.session.fight.state.combatants
    seat.plays = [one for one in form.getlist("plays") if one in everyone]
    seat.label = printable(form.get("label", "")).strip()[:LONGEST_LABEL] or next(
        (everyone[one].name for one in seat.plays), ""
    )
    if form.get("action") == "revoke":
        seat.secret = new_secret()
    if form.get("action") == "delete":
        seat_links.delete(seat)
    else:
        seat_links.put(seat)
    room.notify_watchers()
    return gm.redirect(f"/rooms/{id}/seats")


def _players_of(seat: SeatLink, seats: list[SeatLink], names: dict[str, str]) -> list[str]:
    """For a character's own link: those who play that character from a seat in their own name."""
    character = seat.called_after(names)
    return [one.label for one in seats if character in one.plays and not one.called_after(names)]
