"""A player's page for their own character: its piece to copy, and a newer sheet to offer to the GM."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from gunbai.present.catalogs import all_games_catalog
from gunbai.present.pieces import piece_in_play
from gunbai.present.portraits import likeness
from gunbai.present.sheet_changes import change_row
from gunbai.rooms import admission, members, sheet_updates
from gunbai.text.phrases import InputError
from gunbai.web.pasted_sheets import players_sheet
from gunbai.web.rendering import PACKAGE, page
from gunbai.web.request_context import FromSeat, SeatContext, form_of

router = APIRouter(prefix="/table/{key}")
_PASTE_COST = 15
"""What reading a sheet counts as, against the rate limit."""


@router.get("/piece/{who}")
async def own_piece(context: FromSeat, who: str) -> Response:
    context.require_own(who)
    return JSONResponse(piece_in_play(context.say, context.session, who, context.seat.is_gm))


@router.api_route("/sheet/{who}", methods=["GET", "POST"])
async def own_sheet(request: Request, context: FromSeat, who: str) -> Response:
    """A pasted sheet is first shown as what it would change, and is sent to the GM by a second button."""
    form, registry = await form_of(request), context.server.registry
    context.require_own(who)
    if context.seat.is_gm:
        return RedirectResponse(f"/gm/{registry.gm_secret}/rooms/{context.room.id}/members/{who}", 303)
    name, text = members.member_of(context.room, who).name, form.get("sheet", "")
    sheet, problem = None, ""
    if form:
        context.spend(_PASTE_COST)
        try:
            sheet = players_sheet(text, name, context.session.game.id)
        except InputError as error:
            problem = all_games_catalog(context.language, [PACKAGE]).error_text(error)
        context = SeatContext.by(context.server, context.key, context.language)  # Others have had a turn.
        context.require_own(who)
    seat, say = registry.seat_links.with_secret(context.key), context.say
    assert seat
    if sheet and form.get("action") == "offer":
        admission.offer_sheet(registry, context.room, seat, who, sheet)
        return RedirectResponse(request.url.path, 303)
    changes = sheet_updates.changes_from(context.room, who, sheet.character) if sheet else []
    changes = [one for one in changes if one.key != "notes"]  # They are the GM's.
    return page(
        "own-sheet.html",
        say,
        400 if problem else 200,
        key=context.key,
        who=who,
        name=name,
        likeness=likeness(name, context.session.fight[who].piece),
        text=text,
        problem=problem,
        previewing=bool(sheet),
        # What play has changed is left out, since a secret roll may have done it.
        changes=[
            change_row(say, context.room.session.game, one.difference) for one in changes if one.kind == "new"
        ],
        lower=[
            change_row(say, context.room.session.game, one.difference)
            for one in changes
            if one.kind == "lower"
        ],
        doubts=[say.say(one.text) for one in sheet.remarks if one.kind != "read"] if sheet else [],
        offer=admission.latest_offer(registry, seat, who),
    )
