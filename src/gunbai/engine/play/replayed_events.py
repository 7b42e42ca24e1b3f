"""Whether a step still plays as it was logged, perhaps by an earlier release."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

Events = list[dict[str, Any]]

_WHO_IS_TOLD = ("audience", "rolled_against")
_ANNOUNCEMENTS = ("rerolls", "written-acts", "written-chosen", "written-action")
"""They only introduce the lines that follow, and releases differ in which they give."""


class Match(Enum):
    SAME = auto()
    """But for who is told, so that a release which keeps secrets better can go on with an older step."""
    REWORDED = auto()
    """The same things happen, in other lines. Those take the place of the ones logged."""
    DIFFERENT = auto()


def compare(replayed: Events, logged: Events, shortened: bool) -> Match:
    """A `shortened` replay stops early, because of an undo."""

    def agree(on: Callable[[Events], Events]) -> bool:
        ours, theirs = on(replayed), on(logged)
        return ours == (theirs[: len(ours)] if shortened else theirs)

    if not logged or agree(_without_audiences):
        return Match.SAME
    return Match.REWORDED if agree(_without_wording) else Match.DIFFERENT


def _without_audiences(events: Events) -> Events:
    return [{**event, "audience": None} for event in events]


def _without_wording(events: Events) -> Events:
    """The line of an override only repeats the journal, and a tally's terms only explain its total."""
    return [
        {key: _total_or_itself(value) for key, value in event.items() if key not in _WHO_IS_TOLD}
        for event in events
        if event["kind"] != "override"
        and event.get("note", {}).get("key", "").partition(".")[0] not in _ANNOUNCEMENTS
    ]


def _total_or_itself(value: Any) -> Any:
    return value.get("total") if isinstance(value, dict) and "terms" in value else value
