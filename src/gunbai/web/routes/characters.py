"""The form for a character, whether in the library or in an encounter."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Response
from msgspec import Struct, inspect

from gunbai.engine.combatants.changes import spelt_out
from gunbai.engine.combatants.characters import revised, without
from gunbai.engine.game import Game
from gunbai.games import load_game
from gunbai.present.character_sheet import sheet_rows
from gunbai.rooms.custom_content import own_gear
from gunbai.rooms.library import Document
from gunbai.text.phrases import InputError, Phrase
from gunbai.text.schema import describe, get_loosely, overlay, plain
from gunbai.web import forms
from gunbai.web.request_context import AtDesk, Desk

router = APIRouter(prefix="/gm/{secret}")


@dataclass
class Subject:
    """What an editor works on, and what becomes of it."""

    game: Game[Any]
    body: dict[str, Any]
    keep: Callable[[dict[str, Any], str], str]
    """Stores a body under a name, and gives the editor's own address from then on."""
    back: str = ""
    document: Document | None = None


def _in_library(desk: Desk, document: Document, stored: bool = True) -> Subject:
    def keep(body: dict[str, Any], name: str) -> str:
        library = desk.registry.library
        if not stored:
            document.body = body
        library.revise(document, body, name or document.name)
        return f"/characters/{document.id}"

    return Subject(load_game(document.game), document.body, keep, document=document if stored else None)


@router.api_route("/characters/new/{game}", methods=["GET", "POST"])
async def new_character(desk: AtDesk, game: str, like: str = "") -> Response:
    document = Document(
        kind="character", game=load_game(game).id, name="", body={"like": like} if like else {}
    )
    return await edit_character(desk, _in_library(desk, document, stored=False))


@router.api_route("/characters/{id}", methods=["GET", "POST"])
async def library_character(desk: AtDesk, id: str) -> Response:
    return await edit_character(desk, _in_library(desk, desk.registry.library.get(id, "character")))


async def edit_character(desk: Desk, subject: Subject) -> Response:
    """What is refused comes back in the form as it was typed."""
    game, say, problem, sheet = subject.game, desk.narrator(subject.game), "", []
    doubts: list[Phrase] = []
    builder = forms.Builder(say, game.pickers, own_gear(game))
    schema = describe(game.character)
    assert isinstance(schema, inspect.StructType)
    posted = await desk.form() if desk.request.method == "POST" else None
    body = spelt_out(game, subject.body)
    if posted is not None:
        body = revised(body, forms.parse(schema, "", posted) or {})
    if body or posted is not None:
        try:
            fighter, doubts = game.build_combatant(body)
            sheet = sheet_rows(say, game.summarise(fighter))
        except InputError as error:
            builder.relabel(error)
            problem = say.error_text(error)
    if posted is not None and not problem:
        here = subject.keep(body, fighter.name)
        return desk.go(here if posted.get("action") == "stay" else subject.back)
    fields = {one.name: one for one in builder.members(schema, "", *_with_gear_used(game, body))}
    essentials = [fields.pop(key) for key in game.essentials or list(fields)]
    return desk.page(
        "character.html",
        say,
        400 if problem else 200,
        subject=subject,
        essentials=essentials,
        others=list(fields.values()),
        ready_made=[] if body or subject.back else list(game.ready_made()),
        problem=problem,
        doubts=list(map(say.say, doubts)),
        sheet=sheet,
    )


def _with_gear_used(game: Game[Any], body: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The body with any gear named that it gets without asking, and what its gear's empty boxes come to."""
    try:
        one, _ = game.build_combatant(overlay(body, {"name": get_loosely(body, "name") or "-"}))
    except InputError:
        return body, {}
    hints, worn = {}, [key for key in game.pickers if isinstance(getattr(one, key, None), Struct)]
    for key, gear in plain(one).items():
        written = get_loosely(body, key)
        if isinstance(gear, list) and isinstance(written, list):
            pairs = zip(gear, written, strict=False)
            hints[key] = [_unwritten(*pair) for pair in pairs if isinstance(pair[0], dict)] or None
        elif key in worn and gear and not (written and isinstance(written, Mapping)):
            body = overlay(body, {key: gear.get("name") or gear})
    return body, hints


def _unwritten(used: dict[str, Any], written: Any) -> dict[str, Any]:
    return without(used, *written) if isinstance(written, Mapping) else used
