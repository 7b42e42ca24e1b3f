"""The fight page, the pieces that it fetches, the socket that keeps it current, and the log as a file."""

import asyncio
from contextlib import suppress
from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import HTMLResponse, PlainTextResponse
from markupsafe import Markup
from starlette.exceptions import HTTPException

from gunbai.engine.views.view import Seat
from gunbai.files.saves import safe_name
from gunbai.present import cards, log_lines, model, questions
from gunbai.present.character_sheet import sheet_rows
from gunbai.text.phrases import InputError
from gunbai.web import live_updates
from gunbai.web.rendering import page, part, render
from gunbai.web.request_context import Seated, Site, Visit, download, language_of
from gunbai.web.routes.api import forbidden_options, override_options

router = APIRouter(prefix="/table/{key}")

_REVOKED, _TRY_LATER = 4404, 1013
_MOST_SOCKETS = 60
"""For one seat, which spectators may well share."""
_AN_EXPORT = 10
"""What writing out a whole log counts as, against the rate limit."""


@router.get("")
async def fight_page(visit: Seated) -> Response:
    parts, lines, seat = live_updates.parts(visit), live_updates.latest_lines(visit), visit.seat
    session, registry = visit.table.session, visit.site.registry
    return page(
        "fight.html",
        visit.say,
        visit=visit,
        title=session.save.title,
        notice=visit.say.lookup(f"game-{session.game.id}.notice"),
        home=f"/gm/{registry.gm_secret}" if seat.is_gm else "",
        parts={name: Markup(html) for name, html in parts.items()},
        log=Markup(live_updates.log_html(visit, lines)),
        log_page=live_updates.LOG_PAGE,
        fingerprint=live_updates.fingerprint(parts, lines),
    )


@router.get("/older")
async def older_lines(visit: Seated, skip: Annotated[int, Query(ge=0, le=10**7)]) -> Response:
    return HTMLResponse(live_updates.log_html(visit, live_updates.latest_lines(visit, skip)))


@router.get("/choices")
async def choices(visit: Seated, question: str) -> Response:
    say = visit.say
    asked = questions.open_question(say, visit.view, question)
    return HTMLResponse(part("fight-parts.html", "choices", say, asked, visit.drawings))


@router.get("/forbidden")
async def forbidden(visit: Seated, question: str) -> Response:
    options = forbidden_options(visit, question)
    return HTMLResponse(part("panels.html", "forbidden", visit.say, question, options, visit.seat.is_gm))


@router.get("/tools")
async def tools(visit: Seated) -> Response:
    if not visit.seat.is_gm:
        raise InputError("error-gm-only")
    session = visit.table.session
    moment = session.undoable and session.moment
    return HTMLResponse(part("panels.html", "tools", visit.say, override_options(visit), moment))


@router.get("/card/{id}")
async def card(visit: Seated, id: str) -> Response:
    view, say, game = visit.view, visit.say, visit.table.session.game
    if (card := next((one for one in view.cards() if one.id == id), None)) is None:
        raise InputError("error-nobody", name=id)
    controlled = visit.seat.is_gm or id in visit.seat.plays
    tools = [
        _for_one(option, id)
        for option in override_options(visit)
        if option.key not in ("order", "dice", "reveal")
    ]
    sheet = sheet_rows(say, view.sheet(id) or {})
    orders = [f"{topic}-{verb}" for topic, verbs in game.orders.items() for verb in verbs]
    gauges = cards.card(say, card).gauges
    contents = (card, gauges, sheet, controlled, orders, visit.seat.is_gm, list(filter(None, tools)))
    return HTMLResponse(part("panels.html", "card", say, *contents))


def _for_one(option: model.Option, id: str) -> model.Option | None:
    """An override that begins by asking who, with that answered."""
    first = next(iter(option.blanks), None)
    if first is None or first.name not in ("who", "people"):
        return None
    if id not in (choice.value for choice in first.choices):
        return None
    first.value, first.settled = [id] if first.kind == "several" else id, True
    return option


@router.get("/export")
async def export_panel(visit: Seated) -> Response:
    seats = visit.site.registry.seat_links.at(visit.table.id) if visit.seat.is_gm else []
    return HTMLResponse(part("panels.html", "export", visit.say, visit.key, seats))


@router.get("/log.txt")
async def log_as_text(visit: Seated, seat: str = "", inline: bool = False) -> Response:
    say = visit.say
    text = "".join(f"{log_lines.exported(say, line)}\n" for line in _whole_log(visit, seat))
    if inline:
        return PlainTextResponse(text)
    return download(
        text.encode("utf-8-sig"), f"{safe_name(visit.table.session.save.title)}.txt", "text/plain"
    )


@router.get("/log.html")
async def log_as_page(visit: Seated, seat: str = "") -> Response:
    title = visit.table.session.save.title
    html = render("log-file.html", visit.say, title=title, log=_whole_log(visit, seat))
    return download(html.encode(), f"{safe_name(title)}.html", "text/html")


def _whole_log(visit: Visit, seat_id: str) -> list[model.Line]:
    """The GM may have it as any seat sees it."""
    visit.spend(_AN_EXPORT)
    seat: Seat = visit.seat
    if seat.is_gm and seat_id:
        seats = {one.id: one.seat for one in visit.site.registry.seat_links.at(visit.table.id)}
        if seat_id not in seats:
            raise InputError("error-gone")
        seat = seats[seat_id]
    say = visit.say
    return [log_lines.line(say, event) for event in visit.table.view(seat).log()]


@router.websocket("/socket")
async def socket(websocket: WebSocket, key: str, has: str = "", fight: str = "") -> None:
    """It only ever sends. The link is checked before each message, so revoking one takes effect at once.

    A page is reloaded in the same way when its link has moved on from the `fight` that it shows.
    """
    site: Site = websocket.app.state.site
    language, changed = language_of(websocket), asyncio.Event()
    await websocket.accept()
    try:
        visit = Visit.by(site, key, language)
        visit.spend()
    except (InputError, HTTPException) as error:
        await websocket.close(_REVOKED if isinstance(error, InputError) else _TRY_LATER)
        return
    table = visit.table
    if sum(seat == visit.seat for seat in table.watchers.values()) >= _MOST_SOCKETS:
        await websocket.close(_TRY_LATER)
        return

    async def keep_current() -> None:
        mine = live_updates.LiveUpdates(has)
        visit: Visit | None
        with suppress(WebSocketDisconnect, RuntimeError):
            while await changed.wait():
                changed.clear()
                try:
                    visit = Visit.by(site, key, language)
                except InputError:
                    visit = None
                if not visit or visit.table.id != (fight or table.id):
                    await websocket.close(_REVOKED)
                    return
                table.watchers[changed.set] = visit.seat
                if news := mine.news(visit):
                    await websocket.send_text(msgspec.json.encode(news).decode())

    table.watchers[changed.set] = visit.seat
    table.notify_watchers(only_gm=True)
    changed.set()
    tasks = [asyncio.create_task(keep_current()), asyncio.create_task(websocket.receive())]
    try:
        for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        del table.watchers[changed.set]
        table.notify_watchers(only_gm=True)
