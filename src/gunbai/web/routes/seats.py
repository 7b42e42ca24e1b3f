"""Handing out a room's links, and taking them back."""

import segno
from fastapi import APIRouter, Response

from gunbai.engine.views.view import GM
from gunbai.rooms.seats import SeatLink, new_secret
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError
from gunbai.web.request_context import FromGm

router = APIRouter(prefix="/gm/{secret}/rooms/{id}/seats")


@router.get("")
async def seats_page(gm: FromGm, id: str, via: str = "") -> Response:
    room, addresses = gm.registry.room(id), gm.server.addresses
    origins = addresses.for_players
    origin = via if via in origins else next(iter(origins), addresses.local)
    seats = gm.registry.seat_links.at(id)
    links = {seat.id: f"{origin}/table/{seat.secret}" for seat in seats}
    return gm.page(
        "seats.html",
        gm.narrator(room.session.game),
        title=room.document.name,
        key=gm.registry.gm_key(id),
        seats=seats,
        links=links,
        codes={seat: segno.make(link).svg_data_uri(light="white") for seat, link in links.items() if origins},
        origins=origins,
        origin=origin,
        cards=room.view(GM).cards(),
        connected=list(room.watchers.values()),
    )


@router.post("")
async def change_seat(gm: FromGm, id: str) -> Response:
    form, seat_links, room = await gm.form(), gm.registry.seat_links, gm.registry.room(id)
    seats = {seat.id: seat for seat in seat_links.at(id)} | {"": SeatLink(room=id, label="")}
    if (seat := seats.get(form.get("seat", ""))) is None:
        raise InputError("error-gone")
    everyone = room.session.fight.state.combatants
    seat.plays = [one for one in form.getlist("plays") if one in everyone]
    seat.label = printable(form.get("label", "")).strip()[:40] or next(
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
