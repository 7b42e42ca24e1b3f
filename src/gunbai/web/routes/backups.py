"""Downloading a backup, and restoring one that is uploaded or was made by itself."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from tempfile import SpooledTemporaryFile
from typing import IO

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, JSONResponse, StreamingResponse

from gunbai.files.saves import LARGEST_SAVE
from gunbai.rooms import backups, restoring
from gunbai.text.file_io import MEGABYTE
from gunbai.text.phrases import InputError
from gunbai.web.request_context import FromGm, GmContext

router = APIRouter(prefix="/gm/{secret}")


@router.get("/backup")
async def back_up(gm: FromGm) -> Response:
    async def pieces() -> AsyncIterator[bytes]:
        for piece in filter(None, backups.back_up(gm.registry.database)):
            yield piece

    disposition = f'attachment; filename="gunbai-{datetime.now():%Y%m%d-%H%M}.zip"'
    return StreamingResponse(pieces(), 200, {"Content-Disposition": disposition}, "application/zip")


@router.get("/backups/{day}")
async def daily_backup(gm: FromGm, day: str) -> Response:
    path = gm.registry.daily_backups.of_day(day).path
    return FileResponse(path, media_type="application/zip", filename=path.name)


@router.post("/backups/{day}")
async def restore_daily_backup(gm: FromGm, day: str) -> Response:
    try:
        file = gm.registry.daily_backups.of_day(day).path.open("rb")
    except OSError as error:
        raise InputError("error-unreadable", reason=error.strerror) from None
    with file:
        return gm.page("restored.html", gm.say(), notes=_restore(gm, file))


async def upload_unless_backup(gm: GmContext) -> bytes | Response:
    """The bytes of what was uploaded. A backup, which may be of any size, is restored and answered for."""
    async with _upload(gm) as file:
        if restoring.is_backup(file):
            return JSONResponse({"notes": _restore(gm, file), "go": None, "review": []})
        if file.seek(0, 2) > LARGEST_SAVE:
            raise InputError("error-too-large", megabytes=LARGEST_SAVE // MEGABYTE)
        file.seek(0)
        return file.read()


@asynccontextmanager
async def _upload(gm: GmContext) -> AsyncIterator[IO[bytes]]:
    with SpooledTemporaryFile(4 * MEGABYTE, dir=str(gm.registry.database.path.parent)) as file:
        try:
            async for piece in gm.request.stream():
                file.write(piece)
        except OSError as error:
            raise InputError("error-store", reason=error.strerror) from None
        yield file


def _restore(gm: GmContext, file: IO[bytes]) -> list[str]:
    return list(map(gm.say().say, restoring.restore(gm.registry.database, file).notes()))
