"""What a browser must be sent to keep up with the log, and which exchanges it is to play."""

from dataclasses import dataclass, field
from itertools import islice, takewhile
from operator import itemgetter
from typing import Any

from gunbai.web import log_entries
from gunbai.web.log_entries import LOG_PAGE, NOWHERE, Entry, Lines
from gunbai.web.request_context import SeatContext

_MOST_AT_ONCE = 400
"""If bots add more lines than this, a browser starts again from the last page."""
_MOST_REGROUPED = 20
"""An exchange that this many other entries have followed grows no further."""


def latest_lines(context: SeatContext) -> Lines:
    return list(islice(context.room.history.latest(context.seat), LOG_PAGE))[::-1]


@dataclass
class LogUpdates:
    """One browser's. Only the entries that new lines can change are grouped again."""

    catch_up: str = ""
    """The summary of what has happened to the seat's characters, as HTML."""
    _lines: Lines | None = None
    _plays: frozenset[str] = frozenset()
    _open: list[Entry] = field(default_factory=list)
    """Those of the last step, which may yet grow, and whatever has followed them."""
    _news: list[Entry] = field(default_factory=list)

    def changes(self, context: SeatContext, lines: Lines) -> dict[str, Any] | None:
        """Given the latest lines. `drop` counts the entries at the end that `html` takes the place of, and
        `play` gives the places within it of the exchanges that are new or have grown."""
        sent, is_same_seat = self._lines, self._plays == context.seat.plays
        self._lines, self._plays = lines, context.seat.plays
        if lines == sent and is_same_seat:
            self._keep_news(context, log_entries.news_among(context, self._news))
            return None
        if fresh := sent and is_same_seat and _fresh_lines(context, sent, lines):
            earlier, entries = self._open, self._regrouped(context, fresh)
            closed = [entry for entry in self._news if entry.places[0] < entries[0].places[0]]
            self._keep_news(context, log_entries.news_among(context, closed + entries))
        else:
            earlier, entries = [], log_entries.page(context)
            self._keep_news(context, log_entries.since_last_choice(context))
        self._open = _still_open(entries)
        while earlier and entries and earlier[0].places == entries[0].places:
            earlier, entries = earlier[1:], entries[1:]
        last_sent = sent[-1][0] if sent else NOWHERE
        grown = [index for index, entry in enumerate(entries) if entry.last_shown > last_sent]
        grown.sort(key=lambda index: entries[index].last_shown)
        return {
            "replace": not fresh,
            "drop": len(earlier),
            "html": log_entries.log_html(context, entries),
            "play": [] if sent is None else grown,
            "own": sorted(self._plays),
        }

    def _regrouped(self, context: SeatContext, fresh: Lines) -> list[Entry]:
        """The same lines read the same to seats with the same viewer."""
        lines = sorted((line for entry in self._open for line in entry.lines), key=itemgetter(0)) + fresh
        key = ("entries", context.view.viewer, tuple(place for place, _ in lines))
        return context.room.until_changed(key, lambda: log_entries.entries_of(context, lines))

    def _keep_news(self, context: SeatContext, news: list[Entry]) -> None:
        if [entry.group.events for entry in news] != [entry.group.events for entry in self._news]:
            self.catch_up = log_entries.catch_up_html(context, news)
        self._news = news


def _still_open(entries: list[Entry]) -> list[Entry]:
    recent = entries[-_MOST_REGROUPED:]
    steps = [(entry.origin.chapter, entry.origin.step) for entry in recent]
    last = max((step for step in steps if step[1] is not None), default=None)
    return recent[steps.index(last) if last else -1 :]


def _fresh_lines(context: SeatContext, sent: Lines, page: Lines) -> Lines:
    """Those that simply follow on from the lines sent, even past the last page. None do after an undo."""
    last = sent[-1][0]
    if page and page[0][0] > last:
        from_the_end = islice(context.room.history.latest(context.seat), _MOST_AT_ONCE)
        page = list(takewhile(lambda line: line[0] >= sent[0][0], from_the_end))[::-1]
    shared = [line for line in page if line[0] <= last]
    overlap = min(len(shared), len(sent))
    return page[len(shared) :] if shared and shared[-overlap:] == sent[-overlap:] else []
