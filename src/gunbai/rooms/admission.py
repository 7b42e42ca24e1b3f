"""Asking for a seat or for a newer sheet to be taken, and the GM's answer."""

from collections.abc import Collection

from msgspec.structs import replace

from gunbai.rooms import members, sheet_updates
from gunbai.rooms.member_requests import MemberRequest, PastedSheet
from gunbai.rooms.registry import Registry
from gunbai.rooms.room import Room
from gunbai.rooms.seats import SeatLink
from gunbai.text.normalise import loose
from gunbai.text.phrases import InputError


def ask_for_seat(registry: Registry, request: MemberRequest) -> None:
    """Of requests with one ticket, only the first counts."""
    room = registry.room(request.room)
    if not registry.member_requests.with_ticket(request.ticket):
        registry.member_requests.add(request)
        room.notify_watchers()


def withdraw(registry: Registry, request: MemberRequest) -> bool:
    """False if the GM has answered it first."""
    room = registry.room(request.room)
    if (now := registry.member_requests.find(room.id, request.id)) and now.status != "waiting":
        return False
    registry.member_requests.delete(request)
    room.notify_watchers()
    return True


def admit(registry: Registry, room: Room, request: MemberRequest, member: str | None = None) -> SeatLink:
    """The GM may give them another `member` than they asked for, or "" to have them watch."""
    if request.sheet and member is None:
        with room.changing_members():
            _, seat = members.add(room, request.sheet.character, request.player)
            return _give(registry, request, replace(seat, label=request.player))
    id = request.member if member is None else member
    plays = [members.member_of(room, id).id] if id else []
    seat = earlier_seat(registry, request, plays) or SeatLink(room=room.id, label=request.player, plays=plays)
    with registry.database.transaction():
        _give(registry, request, seat)
        if request.sheet and id:  # They have brought a newer sheet for someone who is here already.
            offer_sheet(registry, room, seat, id, request.sheet)
    room.notify_watchers()
    return seat


def refuse(registry: Registry, room: Room, request: MemberRequest) -> None:
    registry.member_requests.settle(request, "refused")
    room.notify_watchers()


def earlier_seat(registry: Registry, request: MemberRequest, plays: list[str]) -> SeatLink | None:
    """The one that was given under the same name and for the same character, as to a phone since lost."""
    given = {one.seat_secret for one in registry.member_requests.at(request.room, "accepted")}
    for seat in registry.seat_links.at(request.room):
        same_cast = set(plays) <= set(seat.plays) if plays else not seat.plays
        if seat.secret in given and loose(seat.label) == loose(request.player) and same_cast:
            return seat
    return None


def seat_for(registry: Registry, request: MemberRequest) -> SeatLink | None:
    """None unless it was given, and its link still works."""
    return registry.seat_links.with_secret(request.seat_secret) if request.status == "accepted" else None


def offer_sheet(registry: Registry, room: Room, seat: SeatLink, member: str, sheet: PastedSheet) -> None:
    """It takes the place of any that the seat offered for them before."""
    if member not in seat.plays:
        raise InputError("error-gm-only")
    request = MemberRequest(
        room=room.id, kind="sheet", player=seat.label, member=member, sheet=sheet, seat_secret=seat.secret
    )
    with registry.database.transaction():
        if earlier := latest_offer(registry, seat, member):
            registry.member_requests.delete(earlier)
        registry.member_requests.add(request)
    room.notify_watchers()


def take_sheet(
    registry: Registry,
    room: Room,
    request: MemberRequest,
    chosen: Collection[str],
    ends: Collection[str] = (),
) -> None:
    assert request.sheet
    with room.changing_members():
        sheet_updates.update(room, request.member, request.sheet.character, chosen, ends)
        registry.member_requests.settle(request, "accepted")


def latest_offer(registry: Registry, seat: SeatLink, member: str) -> MemberRequest | None:
    requests = registry.member_requests
    everything = (
        one for status in ("waiting", "accepted", "refused") for one in requests.at(seat.room, status)
    )
    wanted = ("sheet", seat.secret, member)
    return next((one for one in everything if (one.kind, one.seat_secret, one.member) == wanted), None)


def _give(registry: Registry, request: MemberRequest, seat: SeatLink) -> SeatLink:
    registry.seat_links.put(seat)
    registry.member_requests.settle(replace(request, seat_secret=seat.secret), "accepted")
    return seat
