"""The fight page, the pieces that it fetches, and the log as a file."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from markupsafe import Markup

from gunbai.engine.views.seat import Seat
from gunbai.files.saves import safe_name
from gunbai.present import cards, gm_tools, log_lines, model, questions
from gunbai.present.character_sheet import sheet_rows
from gunbai.present.waiting import waiting_for
from gunbai.rooms.keeping import keep_in_library
from gunbai.rooms.undo import next_undo
from gunbai.text.phrases import InputError
from gunbai.web import live_updates, log_entries, menus, scene_parts
from gunbai.web.rendering import page, part, render
from gunbai.web.request_context import FromSeat, FromSeatOrScreen, SeatContext, download
from gunbai.web.routes.api import Skip, forbidden_options, override_options, what_going_back_loses

router = APIRouter(prefix="/table/{key}")

_A_YEAR = 365 * 24 * 3600
_EXPORT_COST = 10
"""What writing out a whole log counts as, against the rate limit."""


@router.get("")
async def fight_page(context: FromSeatOrScreen, request: Request) -> Response:
    (parts, lines), seat = live_updates.parts_and_lines(context), context.seat
    session, registry = context.session, context.server.registry
    return page(
        "screen.html" if context.is_screen else "fight.html",
        context.say,
        context=context,
        title=context.room.title_for(context.seat),
        notice=context.say.lookup(f"game-{session.game.id}.notice"),
        is_newcomer=not seat.is_gm and _how_to_play_cookie(context) not in request.cookies,
        home=f"/gm/{registry.gm_secret}" if seat.is_gm else "",
        screen=f"/table/{registry.screen_key(context.room.id)}" if seat.is_gm else "",
        parts={name: Markup(html) for name, html in parts.items()},
        log=Markup(log_entries.log_html(context, log_entries.page(context))),
        log_page=log_entries.LOG_PAGE,
        catch_up=Markup(log_entries.catch_up_html(context, log_entries.since_last_choice(context))),
        fingerprint=live_updates.fingerprint(parts, lines),
    )


@router.get("/how-to-play")
async def how_to_play(context: FromSeat) -> Response:
    response = HTMLResponse(part("how-to-play.html", "panel", context.say))
    response.set_cookie(_how_to_play_cookie(context), "read", max_age=_A_YEAR)
    return response


def _how_to_play_cookie(context: SeatContext) -> str:
    return f"gunbai-how-to-play-{context.session.game.id}"


@router.get("/older")
async def older_lines(context: FromSeat, skip: Skip) -> Response:
    entries = log_entries.page(context, skip)
    return HTMLResponse(log_entries.log_html(context, entries))


@router.get("/catch-up")
async def catch_up(context: FromSeat) -> Response:
    log = log_entries.log_html(context, log_entries.since_last_choice(context))
    return HTMLResponse(part("log.html", "catch_up_panel", context.say, Markup(log)))


@router.get("/waiting")
async def waiting(context: FromSeat) -> Response:
    return PlainTextResponse(waiting_for(context.say, context.view, context.room.seated))


@router.get("/go-back")
async def go_back_panel(context: FromSeat, skip: Skip, text: str = "") -> Response:
    return HTMLResponse(
        part("go-back.html", "confirm", context.say, what_going_back_loses(context, skip, text))
    )


@router.get("/choices")
async def choices(context: FromSeat, question: str) -> Response:
    say = context.say
    menu = menus.menu(say, context.view, question)
    return HTMLResponse(part("fight-parts.html", "choices", say, menu, context.fragments))


@router.get("/forbidden")
async def forbidden(context: FromSeat, question: str) -> Response:
    options = forbidden_options(context, question)
    return HTMLResponse(part("panels.html", "forbidden", context.say, question, options, context.seat.is_gm))


@router.get("/barred")
async def barred(context: FromSeat, question: str, target: str) -> Response:
    found = questions.barred_from(context.say, context.view, question, target)
    return HTMLResponse(part("board.html", "barred", *found) if found else "")


@router.get("/tools")
async def tools(context: FromSeat) -> Response:
    if not context.seat.is_gm:
        raise InputError("error-gm-only")
    say = context.say
    offered = [gm_tools.tool(say, option) for option in override_options(context)]
    groups = gm_tools.by_heading(say, offered, context.session.game.tool_groups)
    room = context.room
    return HTMLResponse(part("panels.html", "tools", say, groups, room.moment, next_undo(room.history)))


@router.get("/card/{id}")
async def card(context: FromSeat, id: str) -> Response:
    view, say, game = context.view, context.say, context.session.game
    if (card := next((one for one in view.cards() if one.id == id), None)) is None:
        raise InputError("error-nobody", name=id)
    controlled = context.seat.is_gm or id in context.seat.plays
    conditions = view.conditions(context.session.fight[id])
    tools = gm_tools.for_card(say, override_options(context), id, conditions)
    common = [one for one in tools if one.is_common and context.seat.is_gm]
    others = gm_tools.by_heading(say, [one for one in tools if one not in common], game.tool_groups)
    values = view.sheet(id) or {}
    notes, sheet = values.pop("notes", ""), sheet_rows(say, values)
    orders = [[f"{topic}-{verb}" for verb in verbs] for topic, verbs in game.orders.items()]
    gauges = cards.card(say, card).gauges
    contents = (card, gauges, sheet, controlled, orders, context.seat.is_gm, common, others)
    has_menu = context.seat.is_gm and context.session.fight.state.is_scene
    own_pages = f"/table/{context.key}", any(one.id == id for one in context.room.members)
    return HTMLResponse(part("panels.html", "card", say, *contents, has_menu, *own_pages, notes))


@router.post("/keep/{id}")
async def keep_card(context: FromSeat, id: str) -> Response:
    if not context.seat.is_gm:
        raise InputError("error-gm-only")
    kept = keep_in_library(context.server.registry.library, context.room, id)
    return PlainTextResponse(context.say("ui-keep.done", name=kept.name))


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
    return download(
        text.encode("utf-8-sig"), f"{safe_name(context.room.title_for(context.seat))}.txt", "text/plain"
    )


@router.get("/log.html")
async def log_as_page(context: FromSeat, seat: str = "") -> Response:
    title = context.room.title_for(context.seat)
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
        seat = context.room.with_other_seats(seats[seat_id])
    say = context.say
    return [log_lines.line(say, event) for _, event in context.room.history.latest(seat)][::-1]
