"""The GM's part of the JSON API: making a room, adding its members and starting its fights."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from gunbai.files.characters import characters_in
from gunbai.files.error_lines import with_line_numbers
from gunbai.files.parsing import parse_toml, text_in
from gunbai.files.rule_files import load_rules
from gunbai.games import load_game
from gunbai.rooms import members
from gunbai.rooms.room_rules import preset_for, read_encounter, with_games_in_words
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError
from gunbai.web.request_context import FromGm
from gunbai.web.routes.api import Problem

router = APIRouter(
    prefix="/gm/{secret}/api/rooms",
    generate_unique_id_function=lambda route: route.name,
    responses={"4XX": {"model": Problem, "description": "Refused, and nothing was changed."}},
)
_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


@dataclass
class NewRoom:
    game: str
    title: str = ""
    rules: Literal["base", "house"] = "house"


@dataclass
class RoomKey:
    id: str
    key: str
    """Of the GM's seat."""


@dataclass
class Member:
    id: str
    name: str
    key: str


@dataclass
class Members:
    members: list[Member]


@router.post("")
async def create_room(gm: FromGm, wanted: NewRoom) -> RoomKey:
    """A room with no members, in a scene."""
    game, title = load_game(wanted.game), printable(wanted.title).strip()[:80] or gm.say()("new-room")
    room = gm.registry.create(game, title, load_rules(game, preset_for(game, wanted.rules)))
    return RoomKey(room.id, gm.registry.gm_key(room.id))


@router.post("/{id}/members", openapi_extra=_A_FILE)
async def add_members(gm: FromGm, id: str) -> Members:
    """The body is a sheet or a character file. Everyone in it joins, each with a seat of their own."""
    data, room = await gm.request.body(), gm.registry.room(id)
    try:
        everyone = characters_in(data, gm.say()("unnamed-import"), room.session.game)
    except InputError as error:
        raise with_games_in_words(with_line_numbers(data, error)) from None
    gm.registry.portraits.take_from(everyone)
    added = members.add_all(room, [one.character for one in everyone])
    return Members([Member(member.id, member.name, seat.secret) for member, seat in added])


@router.post("/{id}/fights", status_code=204, openapi_extra=_A_FILE)
async def begin_fight(gm: FromGm, id: str) -> None:
    """The body is a scenario file, which may hold only the opposition. A fight under way gives 409."""
    data, room = await gm.request.body(), gm.registry.room(id)
    try:
        encounter = read_encounter(room.session.game, room.rule_set, parse_toml(text_in(data)))
    except InputError as error:
        raise with_games_in_words(with_line_numbers(data, error)) from None
    room.begin_fight(encounter, encounter.title(gm.language) or gm.say()("new-encounter"))
