"""What the GM's pages list: a room's members with their players, and whatever waits for the GM's word."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from gunbai.engine.game import Game
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.seat import GM
from gunbai.files.import_review import Review
from gunbai.present import cards, model
from gunbai.present.portraits import Likeness, likeness
from gunbai.rooms import admission, members
from gunbai.rooms.library import Document
from gunbai.rooms.member_requests import MemberRequest
from gunbai.rooms.registry import Registry
from gunbai.rooms.room import Room
from gunbai.rooms.seats import SeatLink
from gunbai.text.phrases import InputError
from gunbai.web.rendering import part


@dataclass
class MemberRow:
    id: str
    name: str
    away: bool
    bot: bool
    players: list[str]
    card: model.Card | None
    likeness: Likeness


@dataclass
class RequestRow:
    request: MemberRequest
    member: str
    """The id of whom it is about, if they are a member."""
    name: str
    """Of that member, or on the sheet."""
    notes: list[str]
    doubts: list[str]
    """What was assumed or is missing on the sheet."""


@dataclass
class MemberSection:
    rows: list[MemberRow]
    requests: str
    characters: list[Document]
    ready_made: list[str]


def member_section(registry: Registry, room: Room, say: Narrator) -> MemberSection:
    game = room.session.game
    characters, requests = (
        registry.library.all("character", game.id),
        Markup(requests_html(registry, room, say)),
    )
    return MemberSection(member_rows(registry, room, say), requests, characters, list(game.ready_made()))


def member_rows(registry: Registry, room: Room, say: Narrator) -> list[MemberRow]:
    shown = {one.id: cards.card(say, one) for one in room.view(GM).cards()}
    seats, here = registry.seat_links.at(room.id), {one.id for one in members.with_the_party(room)}
    return [
        MemberRow(
            one.id,
            say.name(one.name),
            one.id not in here,
            one.bot,
            _players(seats, one),
            shown.get(one.id),
            likeness(say.name(one.name), one.piece),
        )
        for one in room.members
    ]


def requests_html(registry: Registry, room: Room, say: Narrator, at_the_table: bool = False) -> str:
    """For the GM alone. At the table it leaves out their own imports, and bots whose players aren't there."""
    waiting = [one for one in registry.member_requests.at(room.id) if one.player or not at_the_table]
    seats = list(
        room.watchers.values() if at_the_table else (one.seat for one in registry.seat_links.at(room.id))
    )
    everyone = room.session.fight.present
    bots = [one for one in everyone if one.bot and any(one.id in seat.plays for seat in seats)]
    if not (waiting or bots):
        return ""
    rows = [_request_row(registry, room, say, one) for one in waiting]
    address = f"/gm/{registry.gm_secret}/rooms/{room.id}"
    party = members.with_the_party(room)
    return part("member-requests.html", "requests", say, address, rows, party, bots)


def _players(seats: list[SeatLink], member: Any) -> list[str]:
    """A seat that is called after its character says nothing of who sits there."""
    return [seat.label for seat in seats if member.id in seat.plays and seat.label not in ("", member.name)]


def _request_row(registry: Registry, room: Room, say: Narrator, request: MemberRequest) -> RequestRow:
    member = next((one for one in room.members if one.id == request.member), None)
    member = member or (members.namesake_of(room, request.wish) if request.wish else None)
    on_sheet = str(request.sheet.character.get("name", "")) if request.sheet else ""
    row = RequestRow(request, member.id if member else "", member.name if member else on_sheet, [], [])
    if request.kind != "seat":
        return row
    if request.sheet:
        row.doubts = _doubts(room.session.game, request, say.language)
        if members.namesake_of(room, on_sheet):
            name = members.free_name(room, on_sheet, request.player)
            row.notes.append(say("ui-request.namesake", name=on_sheet, other=name))
    elif admission.earlier_seat(registry, request, [member.id] if member else []):
        row.notes.append(say("ui-request.returning", player=request.player))
    elif member and (players := _players(registry.seat_links.at(room.id), member)):
        row.notes.append(say("ui-request.taken", name=member.name, players=players))
    if member and member.bot:
        row.notes.append(say("ui-request.bot", name=member.name))
    return row


def _doubts(game: Game[Any], request: MemberRequest, language: str) -> list[str]:
    assert request.sheet
    review = Review(request.sheet.imported(game), language)
    try:
        return review.warnings()
    except InputError as error:  # The room's rules have changed since.
        return [review.say.error_text(error)]
