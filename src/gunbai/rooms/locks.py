"""A room is used by one request at a time. Its lock is taken when it is fetched, and kept to the end."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock

from gunbai.text.phrases import InputError

_PATIENCE = 2
"""Seconds for which to wait while keeping others waiting, since they may be the ones waited for."""
_held: ContextVar[list[Lock] | None] = ContextVar("held", default=None)


@contextmanager
def scope() -> Iterator[None]:
    """One request. Outside any, as in the terminal, there is one thread and `hold` does nothing."""
    token = _held.set([])
    try:
        yield
    finally:
        release_all()
        _held.reset(token)


def hold(lock: Lock, impatient: bool = False) -> None:
    """Until the scope ends. Whoever has what another request might want first must be `impatient`."""
    held = _held.get()
    if held is None or lock in held:
        return
    if not lock.acquire(timeout=_PATIENCE if impatient else -1):
        raise InputError("error-room-busy")
    held.append(lock)


def count_held(but: Lock) -> int:
    return sum(lock is not but for lock in _held.get() or ())


def release_all() -> None:
    """Before waiting for something slow. Whatever is used afterwards must be fetched again."""
    held = _held.get()
    while held:
        held.pop().release()
