"""Handing out a fight's links, and taking them back."""

import segno
from fastapi import APIRouter, Response

from gunbai.engine.views.view import GM
from gunbai.rooms.seat_handover import handover_to
from gunbai.rooms.seats import SeatLink, new_secret
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError
from gunbai.web.request_context import FromGm

router = APIRouter(prefix="/gm/{secret}/fights/{id}/seats")


@router.get("")
async def seats_page(gm: FromGm, id: str, via: str = "") -> Response:
    live_fight, addresses = gm.registry.live_fight(id), gm.server.addresses
    origins = addresses.for_players
    origin = via if via in origins else next(iter(origins), addresses.local)
    seats = gm.registry.seat_links.at(id)
    links = {seat.id: f"{origin}/table/{seat.secret}" for seat in seats}
    return gm.page(
        "seats.html",
        gm.narrator(live_fight.session.game),
        title=live_fight.session.save.title,
        key=gm.registry.gm_key(id),
        seats=seats,
        links=links,
        codes={seat: segno.make(link).svg_data_uri(light="white") for seat, link in links.items() if origins},
        origins=origins,
        origin=origin,
        cards=live_fight.view(GM).cards(),
        handover=handover_to(gm.registry, live_fight),
        connected=list(live_fight.watchers.values()),
    )


@router.post("")
async def change_seat(gm: FromGm, id: str) -> Response:
    form, seat_links, live_fight = await gm.form(), gm.registry.seat_links, gm.registry.live_fight(id)
    if form.get("action") == "hand-over":
        handover = handover_to(gm.registry, live_fight)
        if not handover or handover.earlier.id != form.get("earlier"):
            raise InputError("error-gone")
        handover.apply()
        return gm.redirect(f"/fights/{id}/seats")
    seats = {seat.id: seat for seat in seat_links.at(id)} | {"": SeatLink(fight=id, label="")}
    if (seat := seats.get(form.get("seat", ""))) is None:
        raise InputError("error-gone")
    everyone = live_fight.session.fight.state.combatants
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
    live_fight.notify_watchers()
    return gm.redirect(f"/fights/{id}/seats")
