"""The fight page's log as a list of exchanges: a page of it, or what a player has to catch up on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import msgspec

from gunbai.engine.event_meanings import Role
from gunbai.present import board_layout, exchanges, fight_view, model
from gunbai.present.exchange_groups import Group, groups_of
from gunbai.rooms.history import Line, Origin, Place
from gunbai.web.rendering import part
from gunbai.web.request_context import SeatContext

LOG_PAGE = 40
"""In lines. A page may have more, so as to begin where an exchange does."""
MOST_TO_CATCH_UP = 2000
"""In lines."""
_LONGEST_EXCHANGE = 80
"""In lines. A page may begin in the middle of a longer one."""
NOWHERE = (-1, 0)
"""Before any line."""
Lines = list[Line]


class _Portrayal(NamedTuple):
    """All that an exchange takes from someone's card."""

    name: str
    portrait: str
    colour: str
    side: int
    maximums: tuple[tuple[str, int], ...]


@dataclass
class Entry:
    """One item of the list."""

    group: Group
    places: list[Place]
    origin: Origin
    """Of its last line."""

    @property
    def lines(self) -> Iterator[Line]:
        return zip(self.places, map(dict, self.group.events), strict=True)

    @property
    def last_shown(self) -> Place:
        """Of an exchange: the last of its lines that isn't folded away."""
        return self.places[self.group.last_shown] if self.group.kind == "exchange" else NOWHERE


def entries_of(context: SeatContext, lines: Lines) -> list[Entry]:
    origins = list(context.room.history.origins(place for place, _ in lines))
    groups = groups_of(context.session.game.event_meanings, (event for _, event in lines), origins)
    return [Entry(it, [lines[number][0] for number in it.numbers], origins[it.numbers[-1]]) for it in groups]


def page(context: SeatContext, skip: int = 0, count: int = LOG_PAGE) -> list[Entry]:
    """With the last `count` lines but `skip`."""
    from_the_end = islice(context.room.history.latest(context.seat), skip, None)
    return _whole_entries(context, list(islice(from_the_end, count)), from_the_end)


def since_last_choice(context: SeatContext) -> list[Entry]:
    """The exchanges that happened to a player's characters, including one that their choice was part of."""
    history, seat = context.room.history, context.seat
    if not seat.plays:
        return []
    chosen, lines, from_the_end = _caught_up_to(context), [], history.latest(seat)
    for line in islice(from_the_end, MOST_TO_CATCH_UP):
        lines.append(line)
        if line[0] <= chosen:
            break
    return news_among(context, _whole_entries(context, lines, from_the_end))


def news_among(context: SeatContext, entries: Iterable[Entry]) -> list[Entry]:
    if not (theirs := [entry for entry in entries if entry.group.happened_to(context.seat.plays)]):
        return []
    chosen = _caught_up_to(context)
    return [entry for entry in theirs if entry.last_shown >= chosen]


def log_html(context: SeatContext, entries: Iterable[Entry]) -> str:
    drawing = _Drawing(context)
    return "\n".join(drawing.html_of(entry.group) for entry in entries)


def catch_up_html(context: SeatContext, news: list[Entry]) -> str:
    if not news:
        return ""
    say, plays = context.say, context.seat.plays
    as_they_ended = sorted(news, key=lambda entry: entry.last_shown)
    summary = exchanges.catch_up(say, [entry.group for entry in as_they_ended], plays)
    return part("log.html", "catch_up", say, summary, len(plays) > 1)


def _caught_up_to(context: SeatContext) -> Place:
    """What happened in a fight is still news in the scene that follows, but a fight starts afresh."""
    history = context.room.history
    chosen = history.last_choice(context.seat)
    return chosen if context.session.fight.state.is_scene else max(chosen, (history.chapter.place, 0))


def _whole_entries(context: SeatContext, last_first: Lines, earlier: Iterator[Line]) -> list[Entry]:
    """Those that hold any of these lines, the first of which may have begun earlier."""
    if not last_first:
        return []
    meanings, first = context.session.game.event_meanings, last_first[-1][0]
    for _ in range(_LONGEST_EXCHANGE):
        if meanings.of(last_first[-1][1]).role is Role.HEADING or not (line := next(earlier, None)):
            break
        last_first.append(line)
    entries = entries_of(context, last_first[::-1])
    return entries[next(index for index, entry in enumerate(entries) if entry.places[-1] >= first) :]


class _Drawing:
    """Each entry is worded and drawn once for all the seats that see it alike."""

    def __init__(self, context: SeatContext) -> None:
        self._context = context

    def html_of(self, group: Group) -> str:
        context = self._context
        # Each seat is told of an audience only that it is in it.
        events = [{**event, "audience": True} if "audience" in event else event for event in group.events]
        people = self._people_in(group) if group.kind == "exchange" else {}
        key = (context.language, group.overlap, msgspec.json.encode((events, people)))
        return context.room.until_changed(key, lambda: self._draw(group, people))

    def _draw(self, group: Group, people: dict[str, _Portrayal]) -> str:
        say = self._context.say
        return part("log.html", "entry", say, exchanges.exchange(say, group), people, group.overlap)

    def _people_in(self, group: Group) -> dict[str, _Portrayal]:
        cards, sides = self._cards
        moved = {(one.who, one.gauge) for one in group.meanings if one.gauge}
        people = {}
        for id in (group.actor, *group.targets, *(who for who, _ in sorted(moved))):
            if card := cards.get(id or ""):
                maximums = tuple((it.name, it.maximum) for it in card.gauges if (id, it.name) in moved)
                people[card.id] = _Portrayal(card.name, card.portrait, card.colour, sides[card.id], maximums)
        return people

    @cached_property
    def _cards(self) -> tuple[dict[str, model.Card], dict[str, int]]:
        context = self._context

        def find() -> tuple[dict[str, model.Card], dict[str, int]]:
            cards = fight_view.for_seat(context.say, context.room, context.seat).cards
            return {card.id: card for card in cards}, board_layout.colours(cards)

        return context.room.until_changed(("portrayed", context.language, context.view.viewer), find)
