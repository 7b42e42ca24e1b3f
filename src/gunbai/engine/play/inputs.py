"""What people have put into a fight, counted from the end and named for each seat, for undo."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any, NamedTuple

from gunbai.engine.decisions.member_calls import PIECE
from gunbai.engine.decisions.options import PASS, Answer
from gunbai.engine.fight import Fight
from gunbai.engine.play.live_step import LiveStep, replay
from gunbai.engine.play.save_format import (
    Answered,
    JournalEntry,
    LogEntry,
    Overrode,
    Save,
    SavedStep,
    Typed,
    Wording,
)
from gunbai.engine.play.undone_lines import who_has_read
from gunbai.engine.views.seat import Seat
from gunbai.text.phrases import Phrase, phrase

_GM_ONLY: tuple[str, ...] = ()
_MOST_LISTED = 20


class Input(NamedTuple):
    entry: JournalEntry
    names: list[Wording]
    """The fullest first, which is the GM's."""


def is_setting(entry: JournalEntry) -> bool:
    return isinstance(entry, Overrode) and entry.own_setting


def is_of_a_piece(entry: JournalEntry) -> bool:
    """A portrait or a colour, which stands even when play goes back to a line."""
    return isinstance(entry, Overrode) and entry.answer.option == PIECE


def settings_among(entries: Iterable[JournalEntry]) -> list[Answer]:
    return [entry.answer for entry in entries if isinstance(entry, Overrode) and entry.own_setting]


def count_to_undo(save: Save, count: int) -> int:
    """How many entries the last `count` that aren't settings reach back over. 0 if there are fewer."""
    reaches = (
        n for n, (step, index) in enumerate(_from_the_end(save), 1) if not is_setting(step.journal[index])
    )
    return next(islice(reaches, count - 1, None), 0)


def count_since(session: LiveStep, place: int) -> int:
    """How many entries must go for play to stand before the line at this place in the log.

    That is back to the one that led to it. Talk goes by the first line of play after it.
    """
    log = session.save.log
    place = next((at for at in range(place, len(log)) if log[at].step and not log[at].undone), -1)
    if place < 0 or not (number := log[place].step):
        return 0
    event, count = sum(line.step == number and not line.undone for line in log[:place]), 0
    for step, index in _from_the_end(session.save):
        count += 1
        if step.number < number or (step.number == number and _starts(session, step)[index] <= event):
            break
    return count


def last(session: LiveStep, count: int) -> list[Input]:
    """In the order in which they were put in."""
    places = list(islice(_from_the_end(session.save), count))[::-1]
    lines = _lines_by_step(session.save, places[0][0].number) if places else {}
    found = []
    for step, index in places:
        start, end = [*_starts(session, step), None][index : index + 2]
        entry, own_lines = step.journal[index], lines[step.number][start:end]
        found.append(Input(entry, _names(session.fight, entry, own_lines)))
    return found


def in_brief(session: LiveStep, count: int) -> list[Phrase]:
    """For the GM: the names of the last `count`, of which a long list has only the first few."""
    names = [one.names[0].name for one in last(session, count) if not is_of_a_piece(one.entry)]
    more = len(names) - _MOST_LISTED
    return [*names[:_MOST_LISTED], phrase("input-more", count=more)] if more > 1 else names


def next_to_undo(session: LiveStep) -> Input | None:
    return next(iter(last(session, count_to_undo(session.save, 1))), None)


def name_for(seat: Seat, names: Sequence[Wording]) -> Phrase | None:
    return next((one.name for one in names if seat.is_told({"audience": one.audience})), None)


def undo_note(seat: Seat, taken_back: Sequence[Sequence[Wording]]) -> Phrase:
    """It counts only what the seat may know of."""
    known = [name for names in taken_back if (name := name_for(seat, names))]
    return phrase("gm-undid-inputs", first=known[0], more=len(known) - 1) if known else phrase("gm-undid")


def _from_the_end(save: Save) -> Iterator[tuple[SavedStep, int]]:
    return ((step, index) for step in reversed(save.steps) for index in reversed(range(len(step.journal))))


def _starts(session: LiveStep, step: SavedStep) -> list[int]:
    """For each entry, how many of the step's events came before it."""
    if not all(entry.summary for entry in step.journal):
        with suppress(Exception):  # An old step that no longer plays is undone all the same, with no name.
            replay(session.game, session.rule_set, step)
    return [entry.summary.at if entry.summary else 0 for entry in step.journal]


def _lines_by_step(save: Save, first: int) -> dict[int, list[LogEntry]]:
    lines = defaultdict[int, list[LogEntry]](list)
    for line in reversed(save.log):
        if line.step and not line.undone:
            if line.step < first:
                break
            lines[line.step].insert(0, line)
    return lines


def _names(fight: Fight[Any], entry: JournalEntry, lines: list[LogEntry]) -> list[Wording]:
    """A seat is told only of what it saw happen, or what its own side chose."""
    if not (summary := entry.summary):
        return [Wording(phrase("input-unknown"), _GM_ONLY)]
    aimed = (
        phrase("input-aimed", what=summary.label, target=summary.people) if summary.people else summary.label
    )
    seen_by = who_has_read(fight, lines[0]) if lines else _GM_ONLY
    if isinstance(entry, Overrode):
        own_words = _as_logged(fight, lines, len(summary.people))
        return own_words or [Wording(aimed, _GM_ONLY), Wording(summary.label, seen_by)]
    if not (who := fight.state.combatants.get(summary.who or "")):
        return [Wording(phrase("input-ruling", what=summary.label, target=summary.people), _GM_ONLY)]
    in_secret = seen_by is not None and not isinstance(entry, Answered | Typed)
    side = _GM_ONLY if in_secret else fight.side_of(who)
    names = [Wording(phrase("input-choice", who=who.id, what=aimed), side)]
    acted = not isinstance(entry, Typed) and entry.answer.option != PASS
    if acted and seen_by is None and lines[0].event.get("who") == who.id:
        names.append(Wording(phrase("input-action", who=who.id)))
    return names


def _as_logged(fight: Fight[Any], lines: list[LogEntry], people: int) -> list[Wording]:
    """An override goes by the first of its own lines that a seat has read."""
    told = takewhile(lambda line: line.event["kind"] == "override", lines)
    names = [Wording(_note_of(line), who_has_read(fight, line)) for line in told]
    if names and people > 1:
        names.insert(0, Wording(phrase("input-and-others", what=names[0].name, count=people - 1), _GM_ONLY))
    return names


def _note_of(line: LogEntry) -> Phrase:
    note = line.event["note"]
    return Phrase(note["key"], {"who": line.event.get("who"), **note.get("args", {})})
