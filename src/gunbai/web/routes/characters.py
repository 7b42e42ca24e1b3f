"""The form for a character, whether in the library or in an encounter."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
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
from gunbai.web.request_context import Form, FromGm, GmContext
from gunbai.web.revisions import FormRevision

router = APIRouter(prefix="/gm/{secret}")


@dataclass
class EditedCharacter:
    """What an editor works on, and what becomes of it."""

    game: Game[Any]
    body: dict[str, Any]
    save: Callable[[dict[str, Any], str], str]
    """Stores a body under a name, and gives the editor's own address from then on."""
    back: str = ""
    document: Document | None = None
    """In the library."""
    stored_in: Document | None = None
    """What else holds it, if anything. A form from before that last changed is refused."""
    begun: dict[str, Any] = field(default_factory=dict)
    """What a new one's form starts with. It is not judged until it is sent."""
    hidden: Mapping[str, str] = field(default_factory=dict)
    """Values that the form sends back unchanged."""


def _in_library(gm: GmContext, document: Document, stored: bool = True) -> EditedCharacter:
    def save(body: dict[str, Any], name: str) -> str:
        library = gm.registry.library
        library.revise(document, body, name or document.name)
        return f"/characters/{document.id}"

    return EditedCharacter(
        load_game(document.game), document.body, save, document=document if stored else None
    )


@router.api_route("/characters/new/{game}", methods=["GET", "POST"])
async def new_character(gm: FromGm, game: str, like: str = "") -> Response:
    document = Document(
        kind="character", game=load_game(game).id, name="", body={"like": like} if like else {}
    )
    return await edit_character(gm, _in_library(gm, document, stored=False))


@router.api_route("/characters/{id}", methods=["GET", "POST"])
async def library_character(gm: FromGm, id: str) -> Response:
    return await edit_character(gm, _in_library(gm, gm.registry.library.get(id, "character")))


async def edit_character(gm: GmContext, edited: EditedCharacter) -> Response:
    """What is refused comes back in the form as it was typed."""
    game, say, problem, sheet = edited.game, gm.narrator(edited.game), "", []
    warnings: list[Phrase] = []
    builder = forms.FieldBuilder(say, game.pickers, own_gear(game))
    schema = describe(game.character)
    assert isinstance(schema, inspect.StructType)
    posted = await gm.form() if gm.request.method == "POST" else None
    action, _, chosen = (posted or Form()).get("action", "").partition(":")
    revision = FormRevision.of(edited.stored_in or edited.document, posted)
    saving = posted is not None and action not in ("redraw", "like")
    like = chosen if action == "like" else (posted or Form()).get("based-on", "")
    body = spelt_out(game, {"like": like} if like and not edited.body else edited.body)
    if posted is not None:
        typed = forms.parse(schema, "", posted, game) or {}
        body = overlay(body, typed) if action == "like" else revised(body, typed)
    if body or saving:
        try:
            fighter, warnings = game.build_combatant(body)
            sheet = sheet_rows(say, game.summarise(fighter))
        except InputError as error:
            builder.relabel(error)
            problem = say.error_text(error)
    if posted is None:
        body = edited.begun | body
    if saving and not problem and not revision.stale:
        try:
            here = edited.save(body, fighter.name)
            return gm.redirect(here if action == "stay" or "overwrite" in (posted or ()) else edited.back)
        except InputError as error:
            problem = say.error_text(error)
    fields = {one.name: one for one in builder.members(schema, "", *_with_gear_used(game, body))}
    for one in fields.values():
        forms.keep_half_pairs(one, posted or Form())
    essentials = [fields.pop(key) for key in game.essentials or list(fields)]
    return gm.page(
        "character.html",
        say,
        200 if not saving else 409 if revision.stale else 400,
        revision=revision,
        unsaved=posted is not None,
        based_on=like,
        can_revert=bool(edited.document and gm.registry.library.bin(version_of=edited.document.id)),
        edited=edited,
        essentials=essentials,
        others=list(fields.values()),
        ready_made=[] if like or edited.body or edited.back else list(game.ready_made()),
        problem=problem,
        warnings=list(map(say.say, warnings)),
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
