"""The socket that keeps a fight page current. A browser tells it only which groups it has unfolded."""

import asyncio
from contextlib import suppress
from threading import Thread

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.exceptions import HTTPException

from gunbai.rooms.room import Room
from gunbai.text.phrases import InputError
from gunbai.web.live_updates import LiveUpdates
from gunbai.web.request_context import SeatContext, ServerState, language_of
from gunbai.web.request_threads import on_a_thread, setter_of
from gunbai.web.static_files import static_version

router = APIRouter(prefix="/table/{key}")

_RELOAD, _TRY_LATER = 4404, 1013
_MOST_SOCKETS = 60
"""For one seat, which spectators may well share."""


@router.websocket("/socket")
async def socket(websocket: WebSocket, key: str, has: str | None = None) -> None:
    """A page always says what it `has`. It is made to reload if its link is revoked, or after an upgrade."""
    await websocket.accept()
    try:
        if has is not None and not has.startswith(static_version()):
            raise InputError("error-stale")
        await _Watcher(websocket, key, has or "").watch()
    except (InputError, HTTPException) as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await websocket.close(_RELOAD if isinstance(error, InputError) else _TRY_LATER)


class _Watcher:
    """The link is checked before each message, so revoking one takes effect at once."""

    _room: Room

    def __init__(self, websocket: WebSocket, key: str, has: str) -> None:
        self._websocket, self._key, self._updates = websocket, key, LiveUpdates(has)
        self._server: ServerState = websocket.app.state.server
        self._language, self._changed = language_of(websocket), asyncio.Event()
        self._wake = setter_of(self._changed)

    async def watch(self) -> None:
        await on_a_thread(self._key, self._sit_down)
        self._changed.set()
        tasks = [asyncio.create_task(self._send_changes()), asyncio.create_task(self._listen())]
        try:
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            Thread(target=self._leave, daemon=True).start()  # The room may be busy, and this task cancelled.

    async def _send_changes(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._changed.wait():
                self._changed.clear()
                if message := await on_a_thread(self._room.id, self._next_message):
                    await self._websocket.send_text(message)

    async def _listen(self) -> None:
        while (text := (await self._websocket.receive()).get("text")) is not None:
            await on_a_thread(self._room.id, lambda: self._context().spend())
            self._updates.unfolded = frozenset(text.split())
            self._changed.set()

    def _context(self) -> SeatContext:
        return SeatContext.by(self._server, self._key, self._language)

    def _sit_down(self) -> None:
        context = self._context()
        context.spend()
        self._room = room = context.room
        if sum(seat == context.seat for seat in room.watchers.values()) >= _MOST_SOCKETS:
            raise HTTPException(429)
        room.watchers[self._wake] = context.seat
        room.notify_gm()

    def _next_message(self) -> str:
        context = self._context()
        if self._wake not in self._room.watchers:  # It left while this was waiting for the room.
            return ""
        self._room.watchers[self._wake] = context.seat
        changes = self._updates.changes(context)
        return msgspec.json.encode(changes).decode() if changes else ""

    def _leave(self) -> None:
        with self._room.lock:
            del self._room.watchers[self._wake]
            self._room.notify_gm()
