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

_PATIENCE = 0.1
"""Seconds after a batch began for which later ones wait for it. Its room may be busy for much longer."""
_T = TypeVar("_T")
_Outcome = tuple[asyncio.Future[Any], Any, Exception | None]

_batches = WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], "_Batch"]()


async def in_thread(key: str, work: Callable[[], _T]) -> _T:
    """For a socket, which lives on the server's loop, and uses a room only as a request would.

    Work with the same key must be for the same room, whose lock is kept until the batch is done.
    """
    loop = asyncio.get_running_loop()
    if not (batch := _batches.get((loop, key))) or batch.task.done():
        ahead = [one for (its_loop, _), one in _batches.items() if its_loop is loop and one.is_awaited]
        batch = _batches[loop, key] = _Batch(key, ahead)
    reply: asyncio.Future[_T] = loop.create_future()
    batch.waiting.append((work, reply))
    return await reply


class _Batch:
    def __init__(self, key: str, ahead: list["_Batch"]) -> None:
        self.waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._deadline = asyncio.get_running_loop().time() + _PATIENCE
        self.task = asyncio.create_task(self._run(key, ahead))

    @property
    def is_awaited(self) -> bool:
        return not self.task.done() and self._time_left > 0

    @property
    def _time_left(self) -> float:
        return self._deadline - asyncio.get_running_loop().time()

    async def _run(self, key: str, ahead: list["_Batch"]) -> None:
        for other in ahead:
            if other.is_awaited:
                await asyncio.wait([other.task], timeout=other._time_left)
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
