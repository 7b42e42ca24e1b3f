"""A hook that raises while a view is worked out costs the page one part, and the GM is told."""

from collections.abc import Callable
from typing import TypeVar

from gunbai.engine.play.session import Session

_T = TypeVar("_T")


def or_else(session: Session, fallback: _T, work_out: Callable[[], _T], *refusals: type[Exception]) -> _T:
    try:
        return work_out()
    except refusals:
        raise
    except Exception as error:
        session.report_view_fault(error)
        return fallback


def or_nothing(session: Session, work_out: Callable[[], list[_T]]) -> list[_T]:
    return or_else(session, None, work_out) or []
