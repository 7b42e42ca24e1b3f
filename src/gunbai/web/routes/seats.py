"""Handing out a fight's links, and taking them back."""

import segno
from fastapi import APIRouter, Response

from gunbai.engine.views.view import GM
from gunbai.rooms.seat_handover import handover_to
from gunbai.rooms.seats import SeatLink, new_secret
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError
from gunbai.web.request_context import AtDesk

router = APIRouter(prefix="/gm/{secret}/fights/{id}/seats")


@router.get("")
async def seats_page(desk: AtDesk, id: str, via: str = "") -> Response:
    table, addresses = desk.registry.live_fight(id), desk.site.addresses
    origins = addresses.for_players
    origin = via if via in origins else next(iter(origins), addresses.local)
    seats = desk.registry.seat_links.at(id)
    links = {seat.id: f"{origin}/table/{seat.secret}" for seat in seats}
    return desk.page(
        "seats.html",
        desk.narrator(table.session.game),
        title=table.session.save.title,
        key=desk.registry.gm_key(id),
        seats=seats,
        links=links,
        codes={seat: segno.make(link).svg_data_uri(light="white") for seat, link in links.items() if origins},
        origins=origins,
        origin=origin,
        cards=table.view(GM).cards(),
        handover=handover_to(desk.registry, table),
        connected=list(table.watchers.values()),
    )


@router.post("")
async def change_seat(desk: AtDesk, id: str) -> Response:
    form, seat_links, table = await desk.form(), desk.registry.seat_links, desk.registry.live_fight(id)
    if form.get("action") == "hand-over":
        if not (handover := handover_to(desk.registry, table)) or handover.earlier.id != form.get("earlier"):
            raise InputError("error-gone")
        handover.apply()
        return desk.go(f"/fights/{id}/seats")
    seats = {seat.id: seat for seat in seat_links.at(id)} | {"": SeatLink(fight=id, label="")}
    if (seat := seats.get(form.get("seat", ""))) is None:
        raise InputError("error-gone")
    everyone = table.session.fight.state.combatants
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
    table.notify_watchers()
    return desk.go(f"/fights/{id}/seats")
