"""How the fight is likely to end, for the GM. The page asks again and again until there are enough fights."""

import asyncio
from concurrent.futures import BrokenExecutor

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from gunbai.lab.results import Results
from gunbai.rooms import locks
from gunbai.rooms.study_queue import FORECAST_FIGHTS
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError
from gunbai.web.request_context import FromSeat

router = APIRouter(prefix="/table/{key}")

_WIDEST_MARGIN = 0.1
"""A rougher forecast would mislead, so none is given."""


@router.get("/forecast")
async def forecast(context: FromSeat) -> Response:
    if not context.seat.is_gm:
        raise InputError("error-gm-only")
    lab, room = context.server.lab, context.room
    if room.session.fight.state.outcome or not room.session.decisions:
        return JSONResponse({"text": "", "more": False})
    results = lab.forecast(room)
    if results.fights < FORECAST_FIGHTS:
        try:
            playing = lab.extend_forecast(room)
            locks.release_for_slow_work()
            more = await asyncio.wrap_future(playing)
            context.server.registry.room(room.id)
            results.extend(more)
        except BrokenExecutor:  # A worker was killed. The next request starts new ones.
            raise InputError("error-study-failed") from None
    return JSONResponse({**in_words(context.say, results), "more": results.fights < FORECAST_FIGHTS})


def in_words(say: Catalog, results: Results) -> dict[str, str]:
    party = results.sides[0]
    win, death = results.rate("win", party), results.rate("death", party)
    if max(win.greatest_error, death.greatest_error) > _WIDEST_MARGIN:
        return {"text": ""}
    percents = {"rate": win.mean, "margin": win.greatest_error, "death": death.mean}
    figures = {name: round(100 * share) for name, share in percents.items()}
    return {
        "text": say("ui-forecast", side=party, **figures),
        "basis": say("ui-forecast.basis", fights=results.fights),
    }
