"""How the fight is likely to end, for the GM. The page asks again and again until there are enough fights."""

import asyncio
from concurrent.futures import BrokenExecutor

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from gunbai.rooms.study_queue import FORECAST_FIGHTS
from gunbai.text.phrases import InputError
from gunbai.web.request_context import Seated

router = APIRouter(prefix="/table/{key}")


@router.get("/forecast")
async def forecast(visit: Seated) -> Response:
    if not visit.seat.is_gm:
        raise InputError("error-gm-only")
    lab, table = visit.site.lab, visit.table
    if not table.session.decisions:
        return JSONResponse({"text": "", "more": False})
    results = lab.forecast(table)
    if results.fights < FORECAST_FIGHTS:
        try:
            results.extend(await asyncio.wrap_future(lab.extend_forecast(table)))
        except BrokenExecutor:  # A worker was killed. The next request starts new ones.
            raise InputError("error-study-failed") from None
    party = results.sides[0]
    chance, death = results.rate("win", party), results.rate("death", party)
    percents = {"rate": chance.mean, "margin": chance.margin, "death": death.mean}
    figures = {name: round(100 * share) for name, share in percents.items()}
    return JSONResponse(
        {
            "text": visit.say("ui-forecast", side=party, fights=results.fights, **figures),
            "more": results.fights < FORECAST_FIGHTS,
        }
    )
