"""The fight page's log, drawn as exchanges, and what a browser must be sent to keep up with it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, takewhile
from typing import Any, NamedTuple

import msgspec

from gunbai.present import board_layout, exchanges, fight_view, model
from gunbai.present.exchange_groups import Group, can_begin_a_page, groups_of
from gunbai.rooms.history import Line, Place
from gunbai.web.rendering import part
from gunbai.web.request_context import SeatContext

LOG_PAGE = 40
"""In lines. A page has a few more, so as to begin where an exchange does."""
MOST_TO_CATCH_UP = 2000
"""In lines."""
_LONGEST_EXCHANGE = 80
"""In lines. A page may begin in the middle of a longer one."""
_MOST_AT_ONCE = 400
"""If bots add more lines than this, a browser starts again from the last page."""
_MOST_REGROUPED = 20
"""An exchange that this many other entries have followed grows no further."""
_NOWHERE = (-1, 0)
Lines = list[Line]


class Portrayal(NamedTuple):
    """All that an exchange takes from someone's card."""

    name: str
    portrait: str = ""
    colour: str = ""
    side: int | None = None
    maximums: tuple[tuple[str, int], ...] = ()


@dataclass
class Entry:
    """One item of the log's list."""

    group: Group
    places: list[Place]

    @property
    def last_shown(self) -> Place:
        """Of an exchange: the last of its lines that isn't folded away."""
        return self.places[self.group.last_shown] if self.group.kind == "exchange" else _NOWHERE


def latest_lines(context: SeatContext, skip: int = 0, count: int = LOG_PAGE) -> Lines:
    from_the_end = islice(context.room.history.latest(context.seat), skip, None)
    return _from_an_exchange(context, list(islice(from_the_end, count)), from_the_end)


def entries_of(context: SeatContext, lines: Lines) -> list[Entry]:
    groups = groups_of(context.session.game.event_meanings, (event for _, event in lines))
    return [Entry(group, [lines[number][0] for number in group.numbers]) for group in groups]


def log_html(context: SeatContext, entries: Iterable[Entry]) -> str:
    drawing = _Drawing(context)
    return "\n".join(drawing.html_of(entry.group) for entry in entries)


def since_last_choice(context: SeatContext) -> list[Entry]:
    """The exchanges that happened to a player's characters, including one that their choice was part of."""
    history, seat = context.room.history, context.seat
    if not seat.plays:
        return []
    chosen, lines, from_the_end = history.last_choice(seat), [], history.latest(seat)
    for line in islice(from_the_end, MOST_TO_CATCH_UP):
        lines.append(line)
        if line[0] <= chosen:
            break
    return _news_among(context, entries_of(context, _from_an_exchange(context, lines, from_the_end)))


def catch_up_html(context: SeatContext, news: list[Entry]) -> str:
    if not news:
        return ""
    say, plays = context.say, context.seat.plays
    summary = exchanges.catch_up(say, [entry.group for entry in news], plays)
    return part("log.html", "catch_up", say, summary, len(plays) > 1)


def _news_among(context: SeatContext, entries: Iterable[Entry]) -> list[Entry]:
    if not (theirs := [entry for entry in entries if entry.group.happened_to(context.seat.plays)]):
        return []
    chosen = context.room.history.last_choice(context.seat)
    return [entry for entry in theirs if entry.last_shown >= chosen]


def _from_an_exchange(context: SeatContext, last_first: Lines, earlier: Iterator[Line]) -> Lines:
    """In order, with as many earlier lines as it takes to begin with a whole exchange."""
    meanings = context.session.game.event_meanings
    for _ in range(_LONGEST_EXCHANGE):
        is_whole = can_begin_a_page(meanings, (event for _, event in reversed(last_first)))
        if is_whole or not (line := next(earlier, None)):
            break
        last_first.append(line)
    return last_first[::-1]


class _Drawing:
    """Each entry is worded and drawn once for all the seats that see it alike."""

    def __init__(self, context: SeatContext) -> None:
        self._context = context

    def html_of(self, group: Group) -> str:
        context = self._context
        # Each seat is told of an audience only that it is in it.
        events = [{**event, "audience": True} if "audience" in event else event for event in group.events]
        people = self._people_in(group) if group.kind == "exchange" else {}
        key = (context.language, msgspec.json.encode((events, people)))
        return context.room.until_changed(key, lambda: self._draw(group, people))

    def _draw(self, group: Group, people: dict[str, Portrayal]) -> str:
        say = self._context.say
        return part("log.html", "entry", say, exchanges.exchange(say, group), people)

    def _people_in(self, group: Group) -> dict[str, Portrayal]:
        cards, sides = self._cards
        moved = {(one.who, one.gauge) for one in group.meanings if one.gauge}
        people = {}
        for id in (group.actor, *group.targets, *(who for who, _ in sorted(moved))):
            if card := cards.get(id or ""):
                maximums = tuple((it.name, it.maximum) for it in card.gauges if (id, it.name) in moved)
                people[card.id] = Portrayal(card.name, card.portrait, card.colour, sides[card.id], maximums)
        return people

    @cached_property
    def _cards(self) -> tuple[dict[str, model.Card], dict[str, int]]:
        context = self._context

        def find() -> tuple[dict[str, model.Card], dict[str, int]]:
            cards = fight_view.for_seat(context.say, context.room, context.seat).cards
            return {card.id: card for card in cards}, board_layout.colours(cards)

        return context.room.until_changed(("portrayed", context.language, context.view.sides), find)


@dataclass
class LogUpdates:
    """One browser's. Only the entries that new lines can change are grouped again."""

    catch_up: str = ""
    """The summary of what has happened to the seat's characters, as HTML."""
    _lines: Lines | None = None
    _plays: frozenset[str] = frozenset()
    _open_lines: Lines = field(default_factory=list)
    _open_entries: list[Entry] = field(default_factory=list)
    _news: list[Entry] = field(default_factory=list)

    def changes(self, context: SeatContext, lines: Lines) -> dict[str, Any] | None:
        """Given the last page. `drop` counts the entries at the end that `html` takes the place of, and
        `play` gives the places within it of the exchanges that are new or have grown."""
        sent, self._lines = self._lines, lines
        plays, self._plays = self._plays, context.seat.plays
        if lines == sent and plays == self._plays:
            self._keep_news(context, _news_among(context, self._news))
            return None
        fresh = _fresh_lines(context, sent, lines) if sent and plays == self._plays else []
        earlier = self._open_entries if fresh else []
        lines = self._open_lines + fresh if fresh else lines
        entries = self._shared_entries(context, lines)
        closed = [entry for entry in self._news if fresh and entry.places[0] < lines[0][0]]
        self._keep_news(
            context, _news_among(context, closed + entries) if fresh else since_last_choice(context)
        )
        self._keep_open(lines, entries)
        while earlier and entries and earlier[0].places == entries[0].places:
            earlier, entries = earlier[1:], entries[1:]
        last_sent = sent[-1][0] if sent else _NOWHERE
        return {
            "replace": not fresh,
            "drop": len(earlier),
            "html": log_html(context, entries),
            "play": [
                n for n, entry in enumerate(entries) if sent is not None and entry.last_shown > last_sent
            ],
            "own": sorted(self._plays),
        }

    def _shared_entries(self, context: SeatContext, lines: Lines) -> list[Entry]:
        """The same lines read the same to seats of the same sides."""
        key = ("entries", context.view.sides, tuple(place for place, _ in lines))
        return context.room.until_changed(key, lambda: entries_of(context, lines))

    def _keep_open(self, lines: Lines, entries: list[Entry]) -> None:
        recent = entries[-_MOST_REGROUPED:]
        last_exchange = [index for index, entry in enumerate(recent) if entry.group.kind == "exchange"][-1:]
        self._open_entries = recent[last_exchange[0] if last_exchange else -1 :]
        places = {place for entry in self._open_entries for place in entry.places}
        self._open_lines = [line for line in lines if line[0] in places]

    def _keep_news(self, context: SeatContext, news: list[Entry]) -> None:
        if [entry.group.events for entry in news] != [entry.group.events for entry in self._news]:
            self.catch_up = catch_up_html(context, news)
        self._news = news


def _fresh_lines(context: SeatContext, sent: Lines, page: Lines) -> Lines:
    """Those that simply follow on from the lines sent, even past the last page. None do after an undo."""
    last = sent[-1][0]
    if page and page[0][0] > last:
        from_the_end = islice(context.room.history.latest(context.seat), _MOST_AT_ONCE)
        page = list(takewhile(lambda line: line[0] >= sent[0][0], from_the_end))[::-1]
    shared = [line for line in page if line[0] <= last]
    overlap = min(len(shared), len(sent))
    return page[len(shared) :] if shared and shared[-overlap:] == sent[-overlap:] else []
