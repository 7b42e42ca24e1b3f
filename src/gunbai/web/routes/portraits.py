"""Taking portraits and colours in, and serving portraits."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from gunbai.files.picture_kinds import LARGEST_PICTURE
from gunbai.files.pictures import too_large
from gunbai.present.portraits import address_of, plain_colour
from gunbai.rooms import locks, members
from gunbai.text.phrases import InputError
from gunbai.web.request_context import FromGm, FromSeat, SeatContext

router = APIRouter()
_PICTURE_COST = 10
"""What shrinking a picture counts as, against the rate limit."""


@router.get("/portraits/{id}")
async def portrait(request: Request, id: str) -> Response:
    """Its address is a secret, as a seat's is. A file from another server may name one that isn't here."""
    if picture := request.app.state.server.registry.portraits.find(id):
        return Response(picture, 200, {"Cache-Control": "private, max-age=31536000, immutable"}, "image/webp")
    return RedirectResponse("/static/no-portrait.svg")


@router.post("/gm/{secret}/portraits")
async def add_portrait(gm: FromGm) -> Response:
    """For a character's form, which is saved with the id."""
    return _added(gm.registry.portraits.add(await _picture_in(gm.request)))


@router.put("/table/{key}/portrait/{who}")
async def set_portrait(request: Request, context: FromSeat, who: str) -> Response:
    context.require_own(who)
    context.spend(_PICTURE_COST)
    portraits, seat, data = context.server.registry.portraits, context.seat, await _picture_in(request)
    id = portraits.add(data) if seat.is_gm else portraits.add_from_seat(data, seat.id)
    _change(SeatContext.by(context.server, context.key, context.language), who, portrait=id)
    return _added(id)


@router.delete("/table/{key}/portrait/{who}", status_code=204)
async def remove_portrait(context: FromSeat, who: str) -> None:
    _change(context, who, portrait="")


@router.put("/table/{key}/colour/{who}", status_code=204)
async def set_colour(request: Request, context: FromSeat, who: str) -> None:
    """An empty body removes it."""
    text = (await request.body()).decode(errors="replace").strip()[:20]
    if text and not plain_colour(text):
        raise InputError("error-not-a-colour", text=text)
    _change(context, who, color=plain_colour(text))


def _change(context: SeatContext, who: str, **changes: str) -> None:
    context.require_own(who)
    members.change_piece(context.room, who, changes)


async def _picture_in(request: Request) -> bytes:
    """Play goes on while it arrives and is shrunk, so fetch the room again afterwards."""
    locks.release_for_slow_work()
    if int(request.headers.get("content-length", "0")) > LARGEST_PICTURE:
        raise too_large()
    data = bytearray()
    async for piece in request.stream():
        data += piece
        if len(data) > LARGEST_PICTURE:
            raise too_large()
    return bytes(data)


def _added(id: str) -> Response:
    return JSONResponse({"id": id, "address": address_of(id)})
