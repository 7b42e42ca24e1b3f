"""Where fights are played: in this process, on every core, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import TypeVar

from gunbai.text.phrases import InputError

A = TypeVar("A")
T = TypeVar("T")

MOST_JOBS = 61
"""As many as Windows allows."""


@dataclass(frozen=True)
class Workers:
    executor: Executor | None = None
    count: int = 1

    def map(self, work: Callable[[A], T], pieces: Iterable[A]) -> Generator[T, None, None]:
        """In order, and only a little ahead of the reader, so that memory is flat and stopping is quick."""
        if self.executor is None:
            yield from map(work, pieces)
            return
        ahead: deque[Future[T]] = deque()
        try:
            for piece in pieces:
                ahead.append(self.executor.submit(work, piece))
                if len(ahead) > 3 * self.count:
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()
        except BrokenExecutor:
            raise InputError("error-worker-lost") from None
        finally:
            for future in ahead:
                future.cancel()


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def processes(count: int, low_priority: bool = False) -> ProcessPoolExecutor:
    """At `low_priority`, they give way to everything else on the computer, where the system lets them."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _init_worker, (low_priority,))


@contextmanager
def local(jobs: int) -> Iterator[Workers]:
    if jobs <= 1:
        yield Workers()
        return
    pool = processes(jobs)
    try:
        yield Workers(pool, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """Its workers need the same version of Gunbai installed."""
    try:
        from distributed import Client
    except ImportError:
        raise InputError("error-no-dask") from None
    try:
        client = Client(address, timeout=5, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError("error-scheduler", value=address, reason=str(error)) from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise InputError("error-no-workers")
        yield Workers(client.get_executor(pure=False), threads)


def _init_worker(low_priority: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    if low_priority and hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A pool's workers would otherwise wait for ever on a parent that was killed."""
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
