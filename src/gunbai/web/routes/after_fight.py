"""After a fight: keeping the characters as it left them, developing them, and setting up the next."""

import json

from fastapi import APIRouter, Response

from gunbai.engine.play.session import Session
from gunbai.engine.views.view import GM, question
from gunbai.files.rule_files import to_rule_file
from gunbai.games import load_game
from gunbai.present import log_lines, questions
from gunbai.present.cards import card, gauges_at_rest
from gunbai.present.character_sheet import sheet_rows
from gunbai.rooms import fight_store
from gunbai.rooms.encounters import SIDES, Encounter
from gunbai.rooms.growth import Growth, can_grow
from gunbai.rooms.library import Document
from gunbai.text.schema import plain
from gunbai.web.request_context import FromGm, GmContext
from gunbai.web.routes.api import Reply

router = APIRouter(prefix="/gm/{secret}")


@router.get("/fights/{id}/after")
async def after_fight_page(gm: FromGm, id: str) -> Response:
    live_fight = gm.registry.live_fight(id)
    session = live_fight.session
    say = gm.narrator(session.game)
    cards = [card(say, one) for one in live_fight.view(GM).cards()]
    kept = {
        one.id: stored
        for one in session.fight.present
        if (stored := _stored_since(gm, id, one.name, session))
    }
    grown = {
        who: gauges_at_rest(say, session.game, stored.body, session.rule_set) for who, stored in kept.items()
    }
    return gm.page(
        "after-fight.html",
        say,
        title=session.save.title,
        key=gm.registry.gm_key(id),
        cards=cards,
        kept=kept,
        grown=grown,
        party=session.fight.party,
        can_grow=can_grow(session),
    )


@router.post("/fights/{id}/after")
async def keep_characters(gm: FromGm, id: str) -> Response:
    form, session, library = await gm.form(), gm.registry.live_fight(id).session, gm.registry.library
    game, everyone = session.game, session.fight.state.combatants
    action, _, who = form.get("action", "").partition(":")
    if action == "grow" and who in everyone and can_grow(session):
        return gm.redirect(f"/growth/{_growth_of(gm, id, who).id}")
    chosen = [everyone[one] for one in form.getlist("who") if one in everyone]
    kept = [
        _stored_since(gm, id, one.name, session)
        or library.put_by_name("character", game.id, one.name, game.to_character(one))
        for one in chosen
    ]
    if action != "next":
        return gm.redirect(f"/fights/{id}/after")
    tactics = {name: json.loads(lines) for name, lines in session.fight.state.tactics.items()}
    carried = {"rules": to_rule_file(game, session.rule_set), "tactics": tactics}
    encounter = Encounter(game, {"title": gm.say()("new-encounter"), **carried})
    for document in kept:
        encounter.add(document.body, SIDES[0])
    document = library.put(
        Document(kind="encounter", game=game.id, name=encounter.title, body=encounter.body())
    )
    return gm.redirect(f"/encounters/{document.id}")


def _growth_of(gm: GmContext, fight: str, who: str) -> Document:
    """One that was begun is taken up again, and a further one starts from what the last one kept."""
    session, library = gm.registry.live_fight(fight).session, gm.registry.library
    game, one = session.game, session.fight[who]
    for begun in library.all("growth", game.id):
        if (begun.name, begun.body.get("fight")) == (one.name, fight):
            return begun
    kept = _stored_since(gm, fight, one.name, session)
    body = Growth.after(session, kept.body if kept else game.to_character(one)).body() | {"fight": fight}
    return library.put(Document(kind="growth", game=game.id, name=one.name, body=body))


def _stored_since(gm: GmContext, fight: str, name: str, session: Session) -> Document | None:
    """The library's character of this name, if it was stored after the fight's last move."""
    ended = next(one.updated for one in fight_store.summaries(gm.registry.database) if one.id == fight)
    kept = gm.registry.library.all("character", session.game.id)
    return next((one for one in kept if one.name == name and one.updated > ended), None)


@router.get("/growth/{id}")
async def growth_page(gm: FromGm, id: str) -> Response:
    document = gm.registry.library.get(id, "growth")
    game = load_game(document.game)
    growth = Growth(game, document.body)
    say = gm.narrator(game, {growth.me.id: growth.me.name})
    return gm.page(
        "growth.html",
        say,
        document=document,
        back=_way_back(gm, document),
        question=growth.decision and questions.question(say, question(growth.question_id, growth.decision)),
        log=[log_lines.line(say, event) for event in plain(growth.fight.events)],
        sheet=sheet_rows(say, game.summarise(growth.me)),
    )


@router.post("/growth/{id}/answer", status_code=204)
async def answer(gm: FromGm, id: str, reply: Reply) -> None:
    document = gm.registry.library.get(id, "growth")
    growth = Growth(load_game(document.game), document.body)
    growth.answer(reply.question, reply.answer())
    gm.registry.library.revise(document, document.body | growth.body(), document.name)


@router.post("/growth/{id}")
async def finish(gm: FromGm, id: str) -> Response:
    action, library = (await gm.form()).get("action"), gm.registry.library
    document = library.get(id, "growth")
    growth = Growth(load_game(document.game), document.body)
    if action == "undo":
        library.revise(document, document.body | growth.body(without_last=True), document.name)
        return gm.redirect(f"/growth/{id}")
    with gm.registry.database.transaction():
        library.put_by_name("character", document.game, document.name, growth.character())
        library.delete(id)
    return gm.redirect(_way_back(gm, document))


def _way_back(gm: GmContext, growth: Document) -> str:
    """The front page, once its fight has been deleted."""
    fights = {one.id for one in fight_store.summaries(gm.registry.database)}
    return f"/fights/{growth.body['fight']}/after" if growth.body.get("fight") in fights else ""
