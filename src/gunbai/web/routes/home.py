"""The GM's front page: rooms, examples and the library, and files in and out."""

import re
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlencode

import msgspec
import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from gunbai.engine.views.narration import Narrator
from gunbai.files.parsing import read_text
from gunbai.files.rule_files import selection_in
from gunbai.files.saves import safe_name
from gunbai.files.scenarios import Scenario, examples, load_scenario
from gunbai.games import all_games, load_game
from gunbai.present.character_sheet import in_brief
from gunbai.present.portraits import Likeness, likeness, piece_in
from gunbai.rooms import backups, chapters, downloads, imports
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import DAYS_IN_BIN, VERSIONS_IN_BIN, Document, unnumbered
from gunbai.rooms.line_up import ENEMY, PARTY
from gunbai.rooms.room_encounters import empty_encounter
from gunbai.rooms.room_rules import with_games_in_words
from gunbai.text.catalog import Catalog
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.web.rendering import PACKAGE, page
from gunbai.web.request_context import FromGm, GmContext, download, language_of
from gunbai.web.routes.backups import upload_unless_backup

router = APIRouter()
PAGES = {"character": "characters", "rules": "rules", "encounter": "encounters", "room": "rooms"}
_ADDRESS = re.compile(rb"https?://\S+")


@cache
def playable_examples() -> dict[str, Scenario]:
    return {
        name: scenario for name, path in examples().items() if not (scenario := load_scenario(path)).drill
    }


@lru_cache(maxsize=2048)
def _in_brief(language: str, game_id: str, name: str, body: bytes) -> tuple[Likeness, str]:
    game, character = load_game(game_id), msgspec.json.decode(body)
    brief = " / ".join(in_brief(Narrator(language, game), game, character))
    return likeness(name, piece_in(game, character)), brief


@router.get("/")
async def root_page(request: Request) -> Response:
    """Coming from this computer proves nothing, since a tunnel does too."""
    say = Catalog(language_of(request), [PACKAGE])
    return page("problem.html", say, problem=say("need-a-link"))


@router.get("/gm/{secret}")
async def front_page(gm: FromGm, binned: str = "") -> Response:
    games = {game.id: gm.say(game)(f"game-{game.id}") for game in all_games()}
    documents = {one.id: one for one in gm.registry.library.all()}
    origins = gm.server.addresses.for_players
    return gm.page(
        "home.html",
        gm.say(),
        secret=gm.registry.gm_secret,
        games=games,
        with_one_preset=[game.id for game in all_games() if len(game.presets) == 1],
        rooms=[
            (documents[one.room], one)
            for one in chapters.latest(gm.registry.database)
            if one.room in documents
        ],
        examples=playable_examples().values(),
        documents=documents.values(),
        briefs={
            one.id: _in_brief(gm.language, one.game, one.name, msgspec.json.encode(one.body))
            for one in documents.values()
            if one.kind == "character" and one.game in games and not one.room
        },
        pages=PAGES,
        namesakes={
            one.id: namesake
            for one in documents.values()
            if one.name != unnumbered(one.name) and (namesake := gm.registry.library.namesake_of(one))
        },
        bin=gm.registry.library.bin(),
        bin_limits={"days": DAYS_IN_BIN, "versions": VERSIONS_IN_BIN},
        binned=binned,
        daily_backups=gm.registry.daily_backups,
        skipped_by_backup=backups.last_skipped(gm.registry.database),
        studies=gm.server.lab.stored.with_reports(),
        codes={one: segno.make(one + gm.home).svg_data_uri(light="white") for one in origins},
    )


@router.post("/gm/{secret}/examples/{name}")
async def use_example(gm: FromGm, name: str) -> Response:
    scenario = playable_examples()[choose(name, playable_examples(), "example")]
    if (await gm.form()).get("action") != "edit":
        return gm.redirect_to_table(gm.registry.begin(scenario, scenario.title(gm.language)).id)
    document = imports.encounter_from(scenario, read_text(examples()[scenario.name]), gm.language)
    return gm.redirect(f"/encounters/{gm.registry.library.put(document).id}")


@router.post("/gm/{secret}/new")
async def new_document(gm: FromGm) -> Response:
    form = await gm.form()
    game, kind = load_game(form.get("game", "")), form.get("kind")
    if kind == "character":
        return gm.redirect(f"/characters/new/{game.id}")
    name = gm.say()("new-rules" if kind == "rules" else "new-encounter")
    body: dict[str, Any] = {} if kind == "rules" else Encounter(game, {"title": name}).body()
    document = Document(kind="rules" if kind == "rules" else "encounter", game=game.id, name=name, body=body)
    return gm.redirect(f"/{PAGES[document.kind]}/{gm.registry.library.put(document).id}")


@router.post("/gm/{secret}/documents/{id}")
async def change_document(gm: FromGm, id: str) -> Response:
    library, action = gm.registry.library, (await gm.form()).get("action")
    document = library.get(id)
    if action == "delete":
        gm.registry.delete(id)
        return gm.redirect(f"?binned={id}")
    if action == "replace" and (namesake := library.namesake_of(document)):
        library.replace_with(namesake, document)
        return gm.redirect(f"#{PAGES[document.kind]}")
    if action == "revert" and (versions := library.bin(version_of=id)):
        library.restore(versions[0].id)
    elif action == "copy" and document.kind != "room":
        document = library.copy(document)
    return gm.redirect(f"/{PAGES[document.kind]}/{document.id}")


@router.get("/gm/{secret}/bin/{id}")
async def versions_page(gm: FromGm, id: str) -> Response:
    return gm.page("versions.html", gm.say(), versions=gm.registry.library.bin(version_of=id))


@router.post("/gm/{secret}/bin")
async def restore_or_erase(gm: FromGm) -> Response:
    library, form = gm.registry.library, await gm.form()
    if "erase" in form:
        library.erase(form["erase"])
        return gm.redirect("#bin")
    document = library.restore(form.get("restore", ""))
    return gm.redirect(f"/{PAGES.get(document.kind, 'characters')}/{document.id}")


@router.get("/gm/{secret}/documents/{id}")
async def document_file(gm: FromGm, id: str) -> Response:
    document = gm.registry.library.get(id)
    return download(downloads.as_file(document), f"{safe_name(document.name)}.toml", "application/toml")


@router.post("/gm/{secret}/import")
async def import_file(
    gm: FromGm, name: str = "", into: str = "", side: str = "party", room: str = ""
) -> Response:
    """With `into`, characters and rules also go into that encounter. The `room` gets a new encounter."""
    data, registry = await upload_unless_backup(gm), gm.registry
    if isinstance(data, Response):
        return data
    target = registry.library.get(into, "encounter") if into else None
    encounter = Encounter.stored_as(registry, target) if target else None
    home = encounter.room if encounter else registry.room(room) if room else None
    game = encounter.game if encounter else home.session.game if home else None
    stem = name.rpartition(".")[0][:80] or gm.say()("unnamed-import")
    if _ADDRESS.fullmatch(data.strip()):
        raise InputError("error-sheet-address")
    try:
        result = imports.import_data(registry, data, stem, gm.language, game, home)
    except InputError as error:
        raise with_games_in_words(error) from None
    if result.opponents and home and not target:
        target = registry.library.put(empty_encounter(home, result.documents[0].name))
        encounter, side = Encounter.stored_as(registry, target), ENEMY
    elif result.opponents and side == PARTY and not home:  # It is only the side that comes first.
        side = ENEMY
    if target and encounter:
        for document in result.documents:
            if document.kind == "character":
                copies, arrives = result.opponents.get(document.id, (1, None))
                encounter.add(document.body, side, copies).setup.arrives = arrives
            elif document.kind == "rules":
                result.notes += _swap_rules(gm, target, encounter, document.body)
        registry.library.revise(target, encounter.body(), target.name)
    say = gm.say(load_game(result.documents[0].game) if result.documents else None)
    whole = [one for one in result.documents if one.id not in result.to_review]
    notes = [_imported(gm, one) for one in whole] + list(map(say.say, result.notes))
    places = [f"{gm.home}/encounters/{one.id}" for one in result.documents if one.kind == "encounter"]
    places += [f"/table/{registry.gm_key(result.room)}"] if result.room else []
    if target and not into:
        review = urlencode({"into": target.id, "side": side, "id": result.to_review}, doseq=True)
        return JSONResponse({"notes": notes, "go": f"{gm.home}/review?{review}"})
    return JSONResponse({"notes": notes, "go": next(iter(places), None), "review": result.to_review})


def _imported(gm: GmContext, document: Document) -> str:
    if namesake := gm.registry.library.namesake_of(document):
        return gm.say()("imported-beside", name=document.name, title=namesake.name)
    return gm.say()("imported", name=document.name)


def _swap_rules(gm: GmContext, holder: Document, encounter: Encounter, new: dict[str, Any]) -> list[Phrase]:
    """The old ones go into the library, since rules that were written in an encounter may be nowhere else."""
    library, rules = gm.registry.library, encounter.rules
    if encounter.room:
        return [phrase("rules-not-for-one-fight")]
    try:
        encounter.change_rules(new)
    except InputError as refusal:
        return [refusal.cause]
    if not selection_in(encounter.game, rules).additions or any(
        one.body == rules for one in library.all("rules")
    ):
        return []
    library.put(Document(kind="rules", game=holder.game, name=holder.name, body=rules))
    return [phrase("rules-set-aside", name=holder.name)]


@router.post("/gm/{secret}/renew")
async def renew_address(gm: FromGm) -> Response:
    gm.registry.renew_gm_secret()
    return gm.redirect()
