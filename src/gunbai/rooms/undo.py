"""Taking back a room's play, across its chapters: so many inputs, or all since a line of the log."""

from contextlib import suppress

from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.overrides import END
from gunbai.engine.play import inputs
from gunbai.engine.play.save_format import JournalEntry, Overrode
from gunbai.engine.play.session import Session
from gunbai.engine.views.view import View
from gunbai.rooms.history import History, Place
from gunbai.text.phrases import InputError, Phrase, phrase


def next_undo(history: History) -> Phrase | None:
    """For the GM: what one undo would take back."""
    name = View(history.session).next_undo()
    return name or (_start_of(history, history.chapter.place) if history.has_earlier else None)


def undo(history: History, count: int, new_dice: bool) -> None:
    """The start of a fight or a scene counts as one thing that was put in. Players' settings stand."""
    left, settings = count, list[Answer]()
    while left > history.session.undoable and history.has_earlier:
        left -= history.session.undoable + 1
        settings[:0] = inputs.settings_among(_journal(history.session))
        history.take_back_last()
        left += _was_called_off(history.session)
    session = history.session
    if left > session.undoable:
        raise InputError("error-undo", most=count - left + session.undoable)
    if left or count < 1:
        session.undo(left, new_dice)
    _set_again(session, settings)


def _set_again(session: Session, settings: list[Answer]) -> None:
    for setting in settings:
        with suppress(InputError):  # It may be for someone who was only in the later chapter.
            session.override(setting, own_setting=True)


def lost_by_going_back(history: History, line: Place) -> list[Phrase]:
    """In the order in which it happened."""
    chapter, count = _reach(history, line)
    lost = inputs.in_brief(history.session_at(chapter), count)
    for later in range(chapter + 1, history.chapter.place + 1):
        session = history.session_at(later)
        lost += [_start_of(history, later), *inputs.in_brief(session, session.entered)]
    return lost


def go_back(history: History, line: Place) -> None:
    """To how everything stood before this line, settings included. Chat, portraits and colours stay."""
    (chapter, count), taken = _reach(history, line), list[JournalEntry]()
    while history.chapter.place > chapter:
        taken[:0] = _journal(history.session)
        history.take_back_last()
    if count := min(count, history.session.entered):  # Its last step may have had to restart.
        taken[:0] = _journal(history.session)[-count:]
        history.session.take_back(count)
    _set_again(history.session, inputs.settings_among(filter(inputs.is_of_a_piece, taken)))


def _journal(session: Session) -> list[JournalEntry]:
    return [entry for step in session.save.steps for entry in step.journal]


def _reach(history: History, line: Place) -> tuple[int, int]:
    """The chapter that will be in play, and how many of its entries must go."""
    chapter, place = line
    if not 0 <= chapter <= history.chapter.place:
        raise InputError("error-no-such-line")
    session = history.session_at(chapter)
    if not 0 <= place < len(session.save.log) or session.save.log[place].undone:
        raise InputError("error-no-such-line")
    if chapter and session.save.log[place].event.get("kind") == "chapter":
        return chapter - 1, int(_was_called_off(history.session_at(chapter - 1)))
    if not (count := inputs.count_since(session, place)) and chapter == history.chapter.place:
        raise InputError("error-nothing-since")
    return chapter, count


def _start_of(history: History, place: int) -> Phrase:
    earlier, chapter = history.chapter_at(place - 1), history.chapter_at(place)
    if not chapter.is_scene:
        return phrase("input-fight-start", title=chapter.title)
    return phrase("input-rules" if earlier.is_scene else "input-fight-end")


def _was_called_off(session: Session) -> bool:
    """Ending a fight and going back to the scene are one thing to the GM, and are undone together."""
    entries = [entry for step in session.save.steps[-2:] for entry in step.journal]
    return any(isinstance(one, Overrode) and one.answer.option == END for one in entries[-1:])
