"""Putting the routes together, answering their failures, and running the server."""

import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from itertools import product
from threading import Thread

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from gunbai.present.catalogs import all_games_catalog
from gunbai.rooms.registry import Registry
from gunbai.text.phrases import InputError
from gunbai.web.addresses import Addresses
from gunbai.web.interpreter_settings import tune_for_serving
from gunbai.web.invalid_requests import explained
from gunbai.web.rendering import PACKAGE, page
from gunbai.web.repeated_forms import RepeatedFormsMiddleware
from gunbai.web.request_context import ServerState, language_of
from gunbai.web.request_threads import ThreadMiddleware
from gunbai.web.routes import (
    api,
    backups,
    builder,
    characters,
    encounters,
    fight,
    fight_socket,
    forecast,
    home,
    invitations,
    joining,
    lab,
    member_sheets,
    members,
    own_gear,
    own_sheet,
    portraits,
    rooms,
    rooms_api,
    rulebook,
    rules,
    seats,
    sheets,
)
from gunbai.web.rules_editor import PREFIXES
from gunbai.web.security import SecurityMiddleware

_STATUSES = {
    "error-no-such-link": 404,
    "error-gone": 404,
    "error-gm-only": 403,
    "error-stale": 409,
    "error-request-settled": 409,
    "error-changed-elsewhere": 409,
    "error-fight-under-way": 409,
    "error-room-busy": 503,
    "error-store": 503,
    "error-store-damaged": 503,
}
_CAUSES = {404: "error-no-such-link", 405: "error-no-such-link", 413: "error-too-much", 429: "error-too-fast"}


def create_app(
    registry: Registry, addresses: Addresses, language: str, on_start: Callable[[], object] = bool
) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        Thread(target=on_start, daemon=True).start()  # Opening a browser can block until it closes.
        with app.state.server.registry.daily_backups.running():
            yield
        app.state.server.lab.close()

    # The usual /docs and /redoc pages would load from a CDN.
    app = FastAPI(title="Gunbai", version=version("gunbai"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.router.redirect_slashes = False
    app.state.server = ServerState(registry, addresses, language)
    app.include_router(api.router)
    app.include_router(rooms_api.router)
    for module in (fight, home, characters, sheets, encounters, seats, rooms, lab, forecast, rulebook):
        app.include_router(module.router, include_in_schema=False)
    for module in (fight_socket, backups, invitations, joining, members, member_sheets, own_sheet, portraits):
        app.include_router(module.router, include_in_schema=False)
    for prefix, module in product(PREFIXES, (rules, own_gear, builder)):
        app.include_router(module.router, prefix=prefix, include_in_schema=False)
    app.mount("/static", GZipMiddleware(StaticFiles(packages=[(PACKAGE, "static")])))
    for kind in (InputError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _error_response)
    app.add_middleware(ThreadMiddleware)
    app.add_middleware(RepeatedFormsMiddleware)  # Outside that, so that its locks are all on one loop.
    return SecurityMiddleware(app, addresses)


def run(
    registry: Registry,
    addresses: Addresses,
    language: str,
    listener: socket.socket,
    on_start: Callable[[], object],
) -> None:
    logging.basicConfig(level=logging.WARNING)
    tune_for_serving()
    config = uvicorn.Config(
        create_app(registry, addresses, language, on_start),
        log_config=None,
        access_log=False,  # It would fill the console with secrets.
        server_header=False,
        proxy_headers=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,  # Its buffers would be most of the server's memory.
        timeout_graceful_shutdown=1,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


async def _error_response(request: Request, error: Exception) -> Response:
    status, headers, say = 400, None, all_games_catalog(language_of(request), [PACKAGE])
    if isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
        error = InputError(_CAUSES.get(status, "error-bad-request"), reason="")
    elif isinstance(error, RequestValidationError):
        error = explained(error, say)
    elif isinstance(error, InputError):
        status = _STATUSES.get(error.cause.key, status)
    else:
        status, error = 500, InputError("error-rule-failed")
    if "text/html" in request.headers.get("accept", ""):
        secret = request.path_params.get("secret", "")
        home = f"/gm/{secret}" if secret and request.app.state.server.registry.is_gm(secret) else ""
        return page(
            "problem.html",
            say,
            status,
            problem=say.error_text(error),
            home=home,
            gone=error.cause.key == "error-gone",
        )
    return JSONResponse(
        {"error": error.cause.key.removeprefix("error-"), "message": say.error_text(error)}, status, headers
    )
