"""A room's own page for the GM: its members, its prepared encounters, its rules and its past fights."""

from fastapi import APIRouter, Response

from gunbai.engine.play import save_format
from gunbai.files.parsing import read_text
from gunbai.files.rule_files import load_rules
from gunbai.files.saves import safe_name
from gunbai.files.scenarios import examples
from gunbai.games import load_game
from gunbai.rooms import chapters, rules_in_force
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import Document
from gunbai.rooms.room import Room
from gunbai.rooms.room_encounters import copy_into, encounter_in_file
from gunbai.rooms.room_rules import preset_for
from gunbai.text.normalise import choose, printable
from gunbai.text.phrases import InputError, at
from gunbai.web.member_lists import member_section
from gunbai.web.request_context import Form, FromGm, GmContext, download
from gunbai.web.routes.home import playable_examples

router = APIRouter(prefix="/gm/{secret}/rooms")


@router.post("")
async def new_room(gm: FromGm) -> Response:
    form = await gm.form()
    game, title = load_game(form.get("game", "")), _title_in(form) or gm.say()("new-room")
    room = gm.registry.create(game, title, load_rules(game, preset_for(game, form.get("rules", ""))))
    return gm.redirect(f"/rooms/{room.id}")


@router.api_route("/{id}", methods=["GET", "POST"])
async def room_page(gm: FromGm, id: str, binned: str = "") -> Response:
    form, room, problem = await gm.form(), gm.registry.room(id), ""
    library, game = gm.registry.library, room.session.game
    say = gm.narrator(game, room.history.names)
    if form:
        try:
            return _act(gm, room, form)
        except InputError as error:
            problem = say.error_text(error)
    encounters = library.all("encounter", game.id)
    return gm.page(
        "room.html",
        say,
        400 if problem else 200,
        problem=problem,
        room=room.document,
        key=gm.registry.gm_key(id),
        in_fight=not room.session.fight.state.outcome,
        party=member_section(gm.registry, room, say),
        encounters=[one for one in encounters if one.room == id],
        loose=[one for one in encounters if not one.room],
        examples=[one for one in playable_examples().values() if one.game.id == game.id],
        binned=next((one for one in library.bin() if one.id == binned), None) if binned else None,
        rules=rules_in_force.rules_in_force(library, room),
        waiting=rules_in_force.waiting_rules(library, room),
        in_scene=room.session.fight.state.is_scene,
        presets=list(game.presets),
        rule_sets=[one for one in library.all("rules", game.id) if one.room in (id, "")],
        fights=[one for one in reversed(chapters.of_room(gm.registry.database, id)) if not one.is_scene],
    )


@router.get("/{id}/fights/{chapter}/file")
async def fight_file(gm: FromGm, id: str, chapter: str) -> Response:
    database = gm.registry.database
    for one in chapters.of_room(database, gm.registry.library.get(id, "room").id):
        if one.id == chapter:
            save = chapters.StoredChapter(database, one).read()
            return download(save_format.encode(save), f"{safe_name(save.title)}.json", "application/json")
    raise InputError("error-gone")


def _act(gm: GmContext, room: Room, form: Form) -> Response:
    library, game = gm.registry.library, load_game(room.session.game.id)
    action, _, which = form.get("action", "").partition(":")
    match action:
        case "rename":
            library.revise(room.document, room.document.body, _title_in(form) or room.document.name)
            room.notify_watchers()
        case "new-encounter":
            name = gm.say()("new-encounter")
            body = Encounter(game, {"title": name}).body()
            document = library.put(
                Document(kind="encounter", game=game.id, name=name, body=body, room=room.id)
            )
            return gm.redirect(f"/encounters/{document.id}")
        case "use-encounter":
            return gm.redirect(f"/encounters/{_use_encounter(gm, room, form.get('encounter', '')).id}")
        case "start":
            document = _prepared(gm, room, which)
            with at(document.name):
                Encounter.stored_as(gm.registry, document).start(document.name)
            return gm.redirect_to_table(room.id)
        case "copy-encounter":
            return gm.redirect(f"/encounters/{library.copy(_prepared(gm, room, which)).id}")
        case "delete-encounter":
            library.delete(_prepared(gm, room, which).id)
            return gm.redirect(f"/rooms/{room.id}?binned={which}#encounters")
        case "restore-encounter":
            library.restore(which)
        case "use-rules" | "edit-rules" | "keep-rules" | "keep-old-rules":
            return _act_on_rules(gm, room, action, which or form.get("rules", ""))
    return gm.redirect(f"/rooms/{room.id}")


def _prepared(gm: GmContext, room: Room, id: str) -> Document:
    if (document := gm.registry.library.get(id, "encounter")).room != room.id:
        raise InputError("error-gone")
    return document


def _use_encounter(gm: GmContext, room: Room, chosen: str) -> Document:
    library, (source, _, which) = gm.registry.library, chosen.partition(":")
    if source != "example":
        return copy_into(gm.registry, room, library.get(which, "encounter"))
    text = read_text(examples()[choose(which, playable_examples(), "example")])
    return library.put(encounter_in_file(room, text, gm.language, which)[0])


def _act_on_rules(gm: GmContext, room: Room, action: str, source: str) -> Response:
    library, name = gm.registry.library, gm.say()("ui-room-rules.own-name", title=room.document.name)
    match action:
        case "edit-rules":
            return gm.redirect(f"/rules/{rules_in_force.rules_to_edit(library, room, name).id}")
        case "use-rules" if source:
            rules_in_force.use_rules(library, room, source)
        case "keep-rules":
            rules_in_force.keep_in_library(library, room, name)
        case "keep-old-rules":
            rules_in_force.call_off_change(library, room)
    return gm.redirect(f"/rooms/{room.id}#rules")


def _title_in(form: Form) -> str:
    return printable(form.get("title", "")).strip()[:80]
