"""A room's sockets all wake at once, so their work shares one trip to a thread.

Rooms go in the order in which they woke. Threads share one interpreter, so two rooms that were drawn side by
side would both finish as late as the second.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from gunbai.web.request_threads import on_a_thread

_LONGEST_TURN, _LONGEST_WAIT = 0.1, 0.4
"""Seconds for which to wait for one batch, and for all that are ahead. A room may be busy for much longer."""
_T = TypeVar("_T")
_Outcome = tuple[asyncio.Future[Any], Any, Exception | None]

_batches = WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], "_Batch"]()


async def in_thread(key: str, work: Callable[[], _T]) -> _T:
    """For a socket, which lives on the server's loop, and uses a room only as a request would.

    Work with the same key must be for the same room, whose lock is kept until the batch is done.
    """
    loop = asyncio.get_running_loop()
    if not (batch := _batches.get((loop, key))) or batch.task.done():
        turns = (one.turn_over for (its_loop, _), one in _batches.items() if its_loop is loop)
        ahead = [turn for turn in turns if not turn.done()]
        batch = _batches[loop, key] = _Batch(key, ahead)
    reply: asyncio.Future[_T] = loop.create_future()
    batch.waiting.append((work, reply))
    return await reply


class _Batch:
    def __init__(self, key: str, ahead: list[asyncio.Future[None]]) -> None:
        self.waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self.turn_over: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.task = asyncio.create_task(self._run(key, ahead))

    def _end_turn(self) -> None:
        if not self.turn_over.done():
            self.turn_over.set_result(None)

    async def _run(self, key: str, ahead: list[asyncio.Future[None]]) -> None:
        if ahead:
            await asyncio.wait(ahead, timeout=_LONGEST_WAIT)
        timer = asyncio.get_running_loop().call_later(_LONGEST_TURN, self._end_turn)
        try:
            await self._reply_to_all(key)
        finally:
            timer.cancel()
            self._end_turn()

    async def _reply_to_all(self, key: str) -> None:
        while self.waiting:
            try:
                outcomes = await on_a_thread(key, self._do_all)
            except RuntimeError as no_thread:
                outcomes = [(self.waiting.popleft()[1], None, no_thread)]
            for reply, result, error in outcomes:
                if reply.cancelled():
                    continue
                if error:
                    reply.set_exception(error)
                else:
                    reply.set_result(result)

    async def _do_all(self) -> list[_Outcome]:
        """What is added meanwhile is done too. A socket adds no more until it has its reply, so this ends."""
        outcomes: list[_Outcome] = []
        while self.waiting:
            work, reply = self.waiting.popleft()
            try:
                outcomes.append((reply, work(), None))
            except Exception as error:
                outcomes.append((reply, None, error))
        return outcomes
