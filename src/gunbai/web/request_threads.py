"""Each request runs on a thread of its own, so that a slow one keeps only its own room waiting.

The server's event loop does nothing but move bytes. A route may block, and `rooms/locks.py` keeps order.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from threading import Thread
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gunbai.rooms import locks

_MOST_THREADS, _MOST_FOR_A_LINK, _KEPT_IDLE = 100, 8, 8
_T = TypeVar("_T")

_idle: list[asyncio.AbstractEventLoop] = []
_turns = WeakValueDictionary[str | None, asyncio.Semaphore]()


class ThreadMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        server, (_, kind, key, *_) = asyncio.get_running_loop(), f"{scope['path']}//".split("/")
        # A slow sender must hold no thread and no room. Only the GM's bodies may be too large to wait for.
        arrived = [] if kind == "gm" else await _whole_body(receive)

        async def receive_from_server() -> Message:
            message = arrived.pop(0) if arrived else await _on(server, receive)
            if isinstance(message, HTTPException):
                raise message
            return message

        async def send_by_server(message: Message) -> None:
            locks.release_all()  # The route has finished, and a slow reader must hold no room either.
            await _on(server, lambda: send(message))

        return await on_a_thread(key, lambda: self._app(scope, receive_from_server, send_by_server))


def setter_of(event: asyncio.Event) -> Callable[[], None]:
    """What any thread may call to set an event of this loop."""
    loop = asyncio.get_running_loop()

    def set_it() -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(event.set)

    return set_it


async def _whole_body(receive: Receive) -> list[Message | HTTPException]:
    messages: list[Message] = []
    try:
        while not messages or messages[-1].get("more_body"):
            messages.append(await receive())
    except HTTPException as too_large:
        return [*messages, too_large]
    return [*messages]


async def on_a_thread(key: str, work: Callable[[], Awaitable[_T]]) -> _T:
    """One link can have only a few, so that a busy room leaves threads for the others."""

    async def scoped() -> _T:
        try:
            with locks.scope():
                return await work()
        finally:
            if len(_idle) < _KEPT_IDLE:
                _idle.append(loop)
            else:
                loop.call_later(1, loop.stop)

    async with (
        _turns.setdefault(key, asyncio.Semaphore(_MOST_FOR_A_LINK)),
        _turns.setdefault(None, asyncio.Semaphore(_MOST_THREADS)),
    ):
        loop = _idle.pop() if _idle else _new_loop()
        return await _on(loop, scoped)


def _new_loop() -> asyncio.AbstractEventLoop:
    """Routes are coroutines, so each thread has a loop, which runs one at a time."""

    def run() -> None:
        with closing(loop):
            loop.run_forever()

    loop = asyncio.new_event_loop()
    Thread(target=run, daemon=True).start()
    return loop


async def _on(loop: asyncio.AbstractEventLoop, work: Callable[[], Awaitable[_T]]) -> _T:
    async def call() -> _T:
        return await work()

    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(call(), loop))
