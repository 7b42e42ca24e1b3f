"""A room's own page for the GM: its members, its prepared encounters, its rules and its past fights."""

from fastapi import APIRouter, Response

from gunbai.engine.play import save_format
from gunbai.engine.views.view import GM
from gunbai.files.rule_files import load_rules, rules_from, to_rule_file
from gunbai.files.saves import safe_name
from gunbai.games import load_game
from gunbai.present.cards import card
from gunbai.rooms import chapters
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import Document
from gunbai.rooms.room import Room
from gunbai.rooms.room_rules import preset_for, read_encounter, rules_in_force
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError, phrase
from gunbai.web.request_context import Form, FromGm, GmContext, download

router = APIRouter(prefix="/gm/{secret}/rooms")


@router.post("")
async def new_room(gm: FromGm) -> Response:
    form = await gm.form()
    game, title = load_game(form.get("game", "")), _title_in(form) or gm.say()("new-room")
    room = gm.registry.create(game, title, load_rules(game, preset_for(game, form.get("rules", ""))))
    return gm.redirect(f"/rooms/{room.id}")


@router.api_route("/{id}", methods=["GET", "POST"])
async def room_page(gm: FromGm, id: str) -> Response:
    form, room, problem = await gm.form(), gm.registry.room(id), ""
    library, game = gm.registry.library, room.session.game
    say = gm.narrator(game)
    if form:
        try:
            return _act(gm, room, form)
        except InputError as error:
            problem = say.error_text(error)
    members = {one.id for one in room.members}
    return gm.page(
        "room.html",
        say,
        400 if problem else 200,
        problem=problem,
        room=room.document,
        key=gm.registry.gm_key(id),
        in_fight=not room.session.fight.state.outcome,
        members=[card(say, one) for one in room.view(GM).cards() if one.id in members],
        characters=library.all("character", game.id),
        encounters=[one for one in library.all("encounter", game.id) if one.room in (id, "")],
        rules=rules_in_force(library, room.document, game, room.history.rule_set),
        presets=list(game.presets),
        rule_sets=library.all("rules", game.id),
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
        case "add-member":
            room.add_members([library.get(form.get("character", ""), "character").body])
        case "new-encounter":
            name = gm.say()("new-encounter")
            body = Encounter(game, {"title": name}).body()
            document = library.put(
                Document(kind="encounter", game=game.id, name=name, body=body, room=room.id)
            )
            return gm.redirect(f"/encounters/{document.id}")
        case "start":
            document = library.get(which, "encounter")
            room.begin_fight(read_encounter(game, room.history.rule_set, document.body), document.name)
            return gm.redirect_to_table(room.id)
        case "use-rules":
            _use_rules(gm, room, which or form.get("rules", ""))
        case "edit-rules":
            body = to_rule_file(game, room.history.rule_set)
            document = library.put(Document(kind="rules", game=game.id, name=room.document.name, body=body))
            _remember_source(gm, room, document)
            return gm.redirect(f"/rules/{document.id}")
    return gm.redirect(f"/rooms/{room.id}")


def _use_rules(gm: GmContext, room: Room, which: str) -> None:
    game = load_game(room.session.game.id)
    if which in game.presets:
        room.change_rules(load_rules(game, which), phrase(f"rules-preset-{which}"))
    else:
        document = gm.registry.library.get(which, "rules")
        room.change_rules(rules_from(game, document.body), document.name)
        _remember_source(gm, room, document)


def _remember_source(gm: GmContext, room: Room, rules: Document) -> None:
    source = {"rules": rules.id, "settings": room.history.rule_set.settings()}
    gm.registry.library.revise(room.document, room.document.body | source, room.document.name)


def _title_in(form: Form) -> str:
    return printable(form.get("title", "")).strip()[:80]
