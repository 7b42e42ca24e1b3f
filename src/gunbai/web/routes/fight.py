"""The fight page, the pieces that it fetches, the socket that keeps it current, and the log as a file."""

import asyncio
from contextlib import suppress
from threading import Thread
from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import HTMLResponse, PlainTextResponse
from markupsafe import Markup
from starlette.exceptions import HTTPException

from gunbai.engine.decisions.scene_calls import WITHDRAW
from gunbai.engine.views.view import Seat
from gunbai.files.saves import safe_name
from gunbai.present import cards, log_lines, model, questions
from gunbai.present.character_sheet import sheet_rows
from gunbai.rooms.room import Room
from gunbai.text.phrases import InputError
from gunbai.web import live_updates, scene_parts
from gunbai.web.rendering import page, part, render
from gunbai.web.request_context import FromSeat, SeatContext, ServerState, download, language_of
from gunbai.web.request_threads import setter_of
from gunbai.web.routes.api import forbidden_options, override_options
from gunbai.web.socket_batches import in_thread

router = APIRouter(prefix="/table/{key}")

_REVOKED, _TRY_LATER = 4404, 1013
_MOST_SOCKETS = 60
"""For one seat, which spectators may well share."""
_EXPORT_COST = 10
"""What writing out a whole log counts as, against the rate limit."""


@router.get("")
async def fight_page(context: FromSeat) -> Response:
    parts, lines, seat = live_updates.parts(context), live_updates.latest_lines(context), context.seat
    session, registry = context.session, context.server.registry
    return page(
        "fight.html",
        context.say,
        context=context,
        title=context.room.document.name,
        notice=context.say.lookup(f"game-{session.game.id}.notice"),
        home=f"/gm/{registry.gm_secret}" if seat.is_gm else "",
        parts={name: Markup(html) for name, html in parts.items()},
        log=Markup(live_updates.log_html(context, lines)),
        log_page=live_updates.LOG_PAGE,
        fingerprint=live_updates.fingerprint(parts, lines),
    )


@router.get("/older")
async def older_lines(context: FromSeat, skip: Annotated[int, Query(ge=0, le=10**7)]) -> Response:
    return HTMLResponse(live_updates.log_html(context, live_updates.latest_lines(context, skip)))


@router.get("/choices")
async def choices(context: FromSeat, question: str) -> Response:
    say = context.say
    asked = questions.open_question(say, context.view, question)
    return HTMLResponse(part("fight-parts.html", "choices", say, asked, context.fragments))


@router.get("/forbidden")
async def forbidden(context: FromSeat, question: str) -> Response:
    options = forbidden_options(context, question)
    return HTMLResponse(part("panels.html", "forbidden", context.say, question, options, context.seat.is_gm))


@router.get("/tools")
async def tools(context: FromSeat) -> Response:
    if not context.seat.is_gm:
        raise InputError("error-gm-only")
    return HTMLResponse(
        part("panels.html", "tools", context.say, override_options(context), context.room.moment)
    )


@router.get("/card/{id}")
async def card(context: FromSeat, id: str) -> Response:
    view, say, game = context.view, context.say, context.session.game
    if (card := next((one for one in view.cards() if one.id == id), None)) is None:
        raise InputError("error-nobody", name=id)
    controlled = context.seat.is_gm or id in context.seat.plays
    tools = [
        _for_one(option, id)
        for option in override_options(context)
        if option.key not in ("order", "dice", "reveal") and not option.key.startswith(WITHDRAW)
    ]
    sheet = sheet_rows(say, view.sheet(id) or {})
    orders = [f"{topic}-{verb}" for topic, verbs in game.orders.items() for verb in verbs]
    gauges = cards.card(say, card).gauges
    contents = (card, gauges, sheet, controlled, orders, context.seat.is_gm, list(filter(None, tools)))
    has_menu = context.seat.is_gm and context.session.fight.state.is_scene
    own_pages = f"/table/{context.key}", any(one.id == id for one in context.room.members)
    return HTMLResponse(part("panels.html", "card", say, *contents, has_menu, *own_pages))


@router.get("/menu/{id}")
async def member_menu(context: FromSeat, id: str) -> Response:
    if (prompt := next((one for one in context.view.scene_prompts() if one.who == id), None)) is None:
        raise InputError("error-stale")
    sheet = Markup(scene_parts.sheet(context, prompt))
    return HTMLResponse(part("scene.html", "member_panel", context.say, prompt, sheet))


@router.get("/encounters")
async def prepared_encounters(context: FromSeat) -> Response:
    if not context.seat.is_gm:
        raise InputError("error-gm-only")
    registry, room = context.server.registry, context.room
    stored = registry.library.all("encounter", context.session.game.id)
    prepared = [one for one in stored if one.room == room.id]
    address = f"/gm/{registry.gm_secret}/rooms/{room.id}"
    return HTMLResponse(part("scene.html", "encounters", context.say, address, prepared))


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
async def export_panel(context: FromSeat) -> Response:
    seats = context.server.registry.seat_links.at(context.room.id) if context.seat.is_gm else []
    return HTMLResponse(part("panels.html", "export", context.say, context.key, seats))


@router.get("/log.txt")
async def log_as_text(context: FromSeat, seat: str = "", inline: bool = False) -> Response:
    say = context.say
    text = "".join(f"{log_lines.exported(say, line)}\n" for line in _whole_log(context, seat))
    if inline:
        return PlainTextResponse(text)
    return download(text.encode("utf-8-sig"), f"{safe_name(context.room.document.name)}.txt", "text/plain")


@router.get("/log.html")
async def log_as_page(context: FromSeat, seat: str = "") -> Response:
    title = context.room.document.name
    html = render("log-file.html", context.say, title=title, log=_whole_log(context, seat))
    return download(html.encode(), f"{safe_name(title)}.html", "text/html")


def _whole_log(context: SeatContext, seat_id: str) -> list[model.Line]:
    """The GM may have it as any seat sees it."""
    context.spend(_EXPORT_COST)
    seat: Seat = context.seat
    if seat.is_gm and seat_id:
        seats = {one.id: one.seat for one in context.server.registry.seat_links.at(context.room.id)}
        if seat_id not in seats:
            raise InputError("error-gone")
        seat = seats[seat_id]
    say = context.say
    return [log_lines.line(say, event) for _, event in context.room.history.latest(seat)][::-1]


@router.websocket("/socket")
async def socket(websocket: WebSocket, key: str, has: str = "") -> None:
    """It only ever sends. The link is checked before each message, so revoking one takes effect at once."""
    server: ServerState = websocket.app.state.server
    language, changed = language_of(websocket), asyncio.Event()
    wake, mine = setter_of(changed), live_updates.LiveUpdates(has)

    def sit_down() -> Room:
        context = SeatContext.by(server, key, language)
        context.spend()
        if sum(seat == context.seat for seat in context.room.watchers.values()) >= _MOST_SOCKETS:
            raise HTTPException(429)
        context.room.watchers[wake] = context.seat
        context.room.notify_watchers(only_gm=True)
        return context.room

    def next_message() -> str:
        context = SeatContext.by(server, key, language)
        if wake not in room.watchers:  # It left while this was waiting for the room.
            return ""
        room.watchers[wake] = context.seat
        changes = mine.changes(context)
        return msgspec.json.encode(changes).decode() if changes else ""

    def leave() -> None:
        with room.lock:
            del room.watchers[wake]
            room.notify_watchers(only_gm=True)

    async def keep_current() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await changed.wait():
                changed.clear()
                try:
                    message = await in_thread(room.id, next_message)
                except InputError:
                    await websocket.close(_REVOKED)
                    return
                if message:
                    await websocket.send_text(message)

    await websocket.accept()
    try:
        room = await in_thread(key, sit_down)
    except (InputError, HTTPException) as error:
        await websocket.close(_REVOKED if isinstance(error, InputError) else _TRY_LATER)
        return
    changed.set()
    tasks = [asyncio.create_task(keep_current()), asyncio.create_task(websocket.receive())]
    try:
        for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        Thread(target=leave, daemon=True).start()  # The room may be busy, and this task may be cancelled.
