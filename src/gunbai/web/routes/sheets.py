"""The review of sheets that were pasted or dropped, and characters given back as pieces."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse

from gunbai.files.exporting import piece_of
from gunbai.files.import_review import Review, ReviewField
from gunbai.games import load_game
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.import_reviews import OpenReview
from gunbai.rooms.library import Library
from gunbai.text.phrases import InputError
from gunbai.web.request_context import AtDesk, Form

router = APIRouter(prefix="/gm/{secret}")


class Section:
    """One character's part of the page."""

    def __init__(self, newcomer: OpenReview, form: Form, language: str) -> None:
        self.newcomer, self.review = newcomer, Review(newcomer.imported, language)
        # Suggestions are ticked, and others typed, under one name.
        typed = {field.id: form.getlist(self.name_of(field)) for field in self.review.fields}
        self.answers = {id: ", ".join(filter(None, texts)) for id, texts in typed.items() if texts}
        self.problem, self.doubts = "", list[str]()
        try:
            self.combatant, self.doubts = self.review.build_combatant(self.answers)
        except InputError as error:
            self.problem = self.review.say.error_text(error)

    def name_of(self, field: ReviewField) -> str:
        return f"{self.newcomer.document.id}.{field.id}"


@router.api_route("/review", methods=["GET", "POST"])
async def review_sheets(
    desk: AtDesk, ids: Annotated[list[str], Query(alias="id")], into: str = "", side: str = ""
) -> Response:
    """With `into`, corrections also reach that encounter. What is refused comes back as it was typed."""
    form, import_reviews = await desk.form(), desk.registry.import_reviews
    arrivals = [import_reviews.get(id) for id in dict.fromkeys(ids)]
    back = f"/encounters/{into}?{urlencode({'side': side})}" if into else "#characters"
    if form.get("action") == "cancel":
        with desk.registry.database.transaction():
            for newcomer in arrivals:
                _turn_away(desk.registry.library, newcomer, into)
        return desk.go(back)
    sections = [Section(newcomer, form, desk.language) for newcomer in arrivals]
    refused = any(section.problem for section in sections)
    if desk.request.method == "GET" or refused:
        return desk.page("review.html", desk.say(), 400 if refused else 200, sections=sections)
    with desk.registry.database.transaction():
        for one in sections:
            if (character := one.review.corrected(one.answers)) != one.newcomer.imported.character:
                import_reviews.correct(one.newcomer, character, one.combatant.name, into)
    return desk.go(back)


def _turn_away(library: Library, newcomer: OpenReview, into: str) -> None:
    """A sheet is stored on arrival, so whoever it replaced has to be put back."""
    if newcomer.replaced:
        library.put(newcomer.replaced)
    else:
        library.delete(newcomer.document.id)
    if into:
        document = library.get(into, "encounter")
        encounter = Encounter(newcomer.imported.game, document.body)
        if added := [one for one in encounter.entries if one.character == newcomer.document.body]:
            encounter.entries.remove(added[-1])
            library.revise(document, encounter.body(), document.name)


@router.get("/characters/{id}/piece")
async def library_piece(desk: AtDesk, id: str) -> Response:
    document = desk.registry.library.get(id, "character")
    return JSONResponse(piece_of(load_game(document.game), document.body))


@router.get("/fights/{id}/piece/{who}")
async def fight_piece(desk: AtDesk, id: str, who: str) -> Response:
    session = desk.registry.live_fight(id).session
    if who not in session.fight.state.combatants:
        raise InputError("error-nobody", name=who)
    return JSONResponse(
        piece_of(session.game, session.game.to_character(session.fight[who]), session.rule_set)
    )
