"""The GM's handling of a room's members: adding, editing, copying out, and sending away."""

import json
from typing import Any

from fastapi import APIRouter, Response

from gunbai.engine.views.seat import GM
from gunbai.files.parsing import parse_json_values
from gunbai.present.character_sheet import sheet_rows
from gunbai.rooms import members
from gunbai.rooms.library import Document
from gunbai.rooms.room import Room
from gunbai.text.phrases import InputError
from gunbai.text.schema import read
from gunbai.web.member_lists import member_rows
from gunbai.web.request_context import FromGm, GmContext
from gunbai.web.routes.characters import EditedCharacter, edit_character

router = APIRouter(prefix="/gm/{secret}/rooms/{id}/members")


@router.post("")
async def add_member(gm: FromGm, id: str) -> Response:
    form, room = await gm.form(), gm.registry.room(id)
    source, _, which = form.get("character", "").partition(":")
    if source == "library":
        members.add(room, gm.registry.library.get(which, "character").body)
    elif character := room.session.game.ready_made().get(which):
        members.add(room, character)
    else:
        raise InputError("error-gone")
    return gm.redirect(f"/rooms/{id}#members")


@router.api_route("/new", methods=["GET", "POST"])
async def new_member(gm: FromGm, id: str) -> Response:
    def save(body: dict[str, Any], name: str) -> str:
        if members.namesake_of(room := gm.registry.room(id), name):
            raise InputError("error-name-taken", name=name)
        return f"/rooms/{id}/members/{members.add(room, body)[0].id}/edit"

    await gm.form()
    game = gm.registry.room(id).session.game
    return await edit_character(gm, EditedCharacter(game, {}, save, f"/rooms/{id}#members"))


@router.get("/{who}")
async def member_page(gm: FromGm, id: str, who: str, copied: str = "") -> Response:
    room, library = gm.registry.room(id), gm.registry.library
    game, member = room.session.game, members.member_of(room, who)
    say = gm.narrator(game, room.history.names)
    return gm.page(
        "member.html",
        say,
        room=room.document,
        key=gm.registry.gm_key(id),
        member=next(row for row in member_rows(gm.registry, room, say) if row.id == member.id),
        sheet=sheet_rows(say, room.view(GM).sheet(who) or {}),
        in_fight=not room.session.fight.state.outcome,
        other_rooms=[
            one for one in library.all("room", game.id) if one.id != id and not one.body.get("sample")
        ],
        copied=library.find(copied),
    )


@router.post("/{who}")
async def change_member(gm: FromGm, id: str, who: str) -> Response:
    form, room = await gm.form(), gm.registry.room(id)
    match action := form.get("action"):
        case "send-away" | "bring-back":
            members.set_away(room, who, action == "send-away")
        case "take-from-bot":
            members.take_from_the_bot(room, who)
        case "to-library" | "to-room":
            copy = _copy_out(gm, room, who, form.get("room", "") if action == "to-room" else None)
            return gm.redirect(f"/rooms/{id}/members/{who}?copied={copy.id}")
    return gm.redirect(f"/rooms/{id}#members")


@router.api_route("/{who}/edit", methods=["GET", "POST"])
async def edit_member(gm: FromGm, id: str, who: str) -> Response:
    """The form carries the character from which it was drawn, so that only what was typed over is saved."""
    form, room = await gm.form(), gm.registry.room(id)
    was = members.character_of(room, who)
    if "was" in form:
        was = read(parse_json_values(form["was"], most=1)[0], dict[str, Any])

    def save(body: dict[str, Any], _: str) -> str:
        members.replace(room, who, body, was)
        return f"/rooms/{id}/members/{who}/edit"

    hidden = {"was": json.dumps(was, ensure_ascii=False)}
    return await edit_character(
        gm, EditedCharacter(room.session.game, was, save, f"/rooms/{id}#members", hidden=hidden)
    )


def _copy_out(gm: GmContext, room: Room, who: str, other_room: str | None) -> Document:
    """The character that it made in the library, or the room that it joined."""
    game, character = room.session.game, members.character_of(room, who)
    if other_room is None:
        name = members.member_of(room, who).name
        return gm.registry.library.put_unless_present(
            Document(kind="character", game=game.id, name=name, body=character)
        )
    target = gm.registry.room(other_room)
    if target.session.game.id != game.id:
        raise InputError("error-gone")
    members.add(target, character)
    return target.document
