"""Requests run one at a time, each on a thread, so that a slow one can be left to finish by itself.

The server's event loop stands still for a request's first moments, which is all that most of them need.
Threads share one interpreter, so two that ran side by side would both finish as late as the second.
A route may block, and `rooms/locks.py` keeps order.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from threading import Event, Thread
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gunbai.rooms import locks
from gunbai.web.security import reads_own_body

_SECONDS_ALONE = 0.06
_PASSES_TO_SEND = 8
"""Of the event loop, from a change in a room until its sockets have been written to."""
_MOST_THREADS, _MOST_FOR_A_LINK, _KEPT_IDLE = 100, 8, 8
_T = TypeVar("_T")

_idle: list[asyncio.AbstractEventLoop] = []
_turns = WeakValueDictionary[str | None, asyncio.Semaphore]()
_queues = WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Lock]()
_batches = WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], "_Batch"]()


class ThreadMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        _, _, key, *_ = f"{scope['path']}//".split("/")
        # A slow sender must hold no thread and no room. Only uploads may be too large to wait for.
        relay = _Relay(receive, send, [] if reads_own_body(scope["path"]) else await _whole_body(receive))
        await _after_earlier_updates()
        await _run(key, lambda: self._app(scope, relay.receive, relay.send), relay.needs_server)
        return await relay.flush()


async def on_a_thread(room: str, work: Callable[[], _T]) -> _T:
    """For a socket, which lives on the server's loop. A room's sockets all wake at once, and share a trip."""
    key = asyncio.get_running_loop(), room
    if not (batch := _batches.get(key)) or batch.has_left:
        batch = _batches[key] = _Batch(room)
    return await batch.do(work)


def setter_of(event: asyncio.Event) -> Callable[[], None]:
    """What any thread may call to set an event of this loop."""
    loop = asyncio.get_running_loop()

    def set_it() -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(event.set)

    return set_it


class _Batch:
    def __init__(self, room: str) -> None:
        self.has_left = False
        self._work: list[tuple[Callable[[], Any], Future[Any]]] = []
        self._trip = asyncio.create_task(self._leave(room))

    async def do(self, work: Callable[[], _T]) -> _T:
        self._work.append((work, outcome := Future[_T]()))
        await asyncio.shield(self._trip)  # A socket that closes mustn't stop the others.
        return outcome.result()

    async def _leave(self, room: str) -> None:
        self.has_left = True
        await _run(room, self._do_all, Event())

    async def _do_all(self) -> None:
        for work, outcome in self._work:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)


class _Relay:
    """A request's messages, between its thread and the server's loop, in as few trips as may be."""

    def __init__(self, receive: Receive, send: Send, arrived: list[Message | HTTPException]) -> None:
        self._server = asyncio.get_running_loop()
        self._receive, self._send, self._arrived = receive, send, arrived
        self._unsent: list[Message] = []
        self.needs_server = Event()

    async def receive(self) -> Message:
        message = self._arrived.pop(0) if self._arrived else await self._on_server(self._receive)
        if isinstance(message, HTTPException):
            raise message
        return message

    async def send(self, message: Message) -> None:
        locks.release_all()  # The route has finished, and a slow reader must hold no room either.
        self._unsent.append(message)
        if message.get("more_body"):
            await self._on_server(self.flush)

    async def flush(self) -> None:
        while self._unsent:
            await self._send(self._unsent.pop(0))

    async def _on_server(self, work: Callable[[], Awaitable[_T]]) -> _T:
        async def call() -> _T:
            return await work()

        self.needs_server.set()
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(call(), self._server))


async def _whole_body(receive: Receive) -> list[Message | HTTPException]:
    messages: list[Message] = []
    try:
        while not messages or messages[-1].get("more_body"):
            messages.append(await receive())
    except HTTPException as too_large:
        return [*messages, too_large]
    return [*messages]


async def _after_earlier_updates() -> None:
    """In a rush, the first table to answer would otherwise see nothing until all the answers were played."""
    async with _queues.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        for _ in range(_PASSES_TO_SEND):
            await asyncio.sleep(0)


async def _run(key: str, work: Callable[[], Awaitable[_T]], go_on: Event) -> _T:
    """`go_on` lets the server's loop go on early. One link gets only a few threads, however busy its room."""

    async def scoped() -> _T:
        try:
            with locks.scope(before_waiting=go_on.set):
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
        result = asyncio.run_coroutine_threadsafe(scoped(), loop)
        result.add_done_callback(lambda _: go_on.set())
        go_on.wait(_SECONDS_ALONE)
        return result.result() if result.done() else await asyncio.wrap_future(result)


def _new_loop() -> asyncio.AbstractEventLoop:
    """Routes are coroutines, so each thread has a loop, which runs one at a time."""

    def run() -> None:
        with closing(loop):
            loop.run_forever()

    loop = asyncio.new_event_loop()
    Thread(target=run, daemon=True).start()
    return loop
