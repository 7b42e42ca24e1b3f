"""A room's chapters as sessions: the last, which is in play, and the log of all that came before."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from gunbai.engine.events import Overruled
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.view import View
from gunbai.games import load_game
from gunbai.rooms import chapters, kept_pieces
from gunbai.rooms.chapters import Chapter, StoredChapter
from gunbai.rooms.database import Database
from gunbai.rooms.library import Library, new_id
from gunbai.rooms.seats import SeatLinks
from gunbai.text.phrases import InputError, phrase
from gunbai.text.schema import plain

Place = tuple[int, int]
"""An event's chapter's place, and its own. Those are for no player's eyes."""
Line = tuple[Place, dict[str, Any]]
_CHAPTERS_TO_CATCH_UP = 4
_ON_EVERY_PAGE = 50
"""Earlier chapters stay in memory while they hold any of a seat's last this many lines."""
_MANY_ANSWERS = 10_000
_SIZE_OF_A_SESSION = 50_000
"""For its rules and its live step, however short its log."""


class Origin(NamedTuple):
    """The procedure that gave a line, as its `LogEntry` has it."""

    chapter: int
    step: int | None = None
    procedure: int = 0


class History:
    session: Session

    def __init__(self, database: Database, room: str, first: Session | None = None) -> None:
        self._database, self._room = database, room
        self._chapters = chapters.of_room(database, room)
        self._earlier: dict[str, tuple[Session, int]] = {}
        self._unwritten: list[Callable[[], None]] = []
        """What `write` has to do to other chapters first. Until then, play keeps no other room waiting."""
        self._last_choices: dict[str, Mapping[str, int]] = {}
        """Of earlier chapters, as they are asked for."""
        self._names = chapters.names_in(database, room)
        if first:
            self._append(first)
            self._stored.write(first.save, first.fight.state.outcome is not None, attached=False)
        elif self._chapters:
            self._open_or_salvage()
        else:
            raise InputError("error-gone")

    @property
    def chapter(self) -> Chapter:
        return self._chapters[-1]

    @property
    def size(self) -> int:
        """What it has in memory, by the bytes that the same takes in the store."""
        return _SIZE_OF_A_SESSION + self._stored.size + sum(size for _, size in list(self._earlier.values()))

    @property
    def has_earlier(self) -> bool:
        return len(self._chapters) > 1

    @property
    def names(self) -> dict[str, str]:
        return self._names | self.session.save.names

    @property
    def last_scene(self) -> Chapter:
        """Or the fight with which the room began, if it has had no scene."""
        return next((one for one in reversed(self._chapters) if one.is_scene), self._chapters[0])

    @property
    def rule_set(self) -> RuleSet:
        """The last scene's, since a fight may have its encounter's own rules besides."""
        if (scene := self.last_scene) is self.chapter:
            return self.session.rule_set
        if scene.id in self._earlier:
            return self._earlier[scene.id][0].rule_set
        try:
            return self.session.game.restore_rule_set(StoredChapter(self._database, scene).rules())
        except InputError as error:
            if error.cause.key != chapters.DAMAGED:
                raise
            return self.session.rule_set

    def write(self) -> None:
        with self._database.transaction_when_needed():
            while self._unwritten:
                self._unwritten.pop(0)()
            _write(self._stored, self.session)
        if len(self.session.save.log) > 10 * _ON_EVERY_PAGE:
            self._earlier.clear()

    def add(self, session: Session) -> None:
        self._unwritten.append(partial(_write, self._stored, self.session))
        self._names |= self.session.save.names
        self._last_choices[self.chapter.id] = self.session.save.last_choices
        self._earlier = {self.chapter.id: (self.session, self._stored.size)}
        self._append(session)

    def _append(self, session: Session) -> None:
        is_scene, title = session.fight.state.is_scene, session.save.title
        self._chapters.append(Chapter(new_id(), self._room, len(self._chapters), is_scene, title, False, 0))
        self._stored, self.session = StoredChapter(self._database, self.chapter), session

    def take_back_last(self) -> None:
        """The chapter before it is in play again, and is given whatever was said in it."""
        later = self.session
        self._unwritten.append(self._stored.delete)
        self._unwritten.append(partial(kept_pieces.keep, Library(self._database), self._room, later))
        self._chapters.pop()
        self._earlier.clear()
        self._open_last()
        self.session.save.log += [line for line in later.save.log if line.event.get("kind") == "chat"]
        self.session.come_back_from(later)

    def latest(self, seat: Seat) -> Iterator[Line]:
        """The log from its end, as each chapter showed it to this seat."""
        given = 0
        for chapter in reversed(self._chapters):
            try:
                session = self._session_of(chapter, keep=given < _ON_EVERY_PAGE)
            except InputError:
                note = phrase("chapter-damaged", title=chapter.title)
                yield (chapter.place, 0), {"kind": "note", "note": plain(note)}
                continue
            for place, event in View(session, seat).latest():
                given += 1
                yield (chapter.place, place), event

    def origins(self, places: Iterable[Place]) -> Iterator[Origin]:
        """What gave each of these lines. Like places, they count secrets too, and so are never sent."""
        for chapter, within in groupby(places, key=itemgetter(0)):
            log = []
            with suppress(InputError):  # A damaged chapter has one line, which says so.
                log = self.session_at(chapter).save.log
            for _, index in within:
                yield Origin(chapter, log[index].step, log[index].procedure) if log else Origin(chapter)

    def chapter_at(self, place: int) -> Chapter:
        return self._chapters[place]

    def session_at(self, place: int) -> Session:
        """Only the last is in play. An earlier one is for reading."""
        return self._session_of(self._chapters[place], keep=False)

    @contextmanager
    def noting_a_choice(self, seat: Seat) -> Iterator[None]:
        """What the GM or a bot chooses for a player who is away doesn't count as theirs."""
        save = self.session.save
        place = len(save.log)
        yield
        save.last_choices.update(dict.fromkeys(seat.plays, place))

    def last_choice(self, seat: Seat) -> Place:
        """Where in the log a player last answered, looking back through a few chapters at most."""
        for chapter in reversed(recent := self._chapters[-_CHAPTERS_TO_CATCH_UP:]):
            in_play = chapter is self.chapter
            places = self.session.save.last_choices if in_play else self._last_choices_in(chapter)
            if theirs := [places[id] for id in seat.plays if id in places]:
                return chapter.place, max(theirs)
        return recent[0].place, 0

    def _last_choices_in(self, chapter: Chapter) -> Mapping[str, int]:
        if chapter.id not in self._last_choices:
            self._last_choices[chapter.id] = StoredChapter(self._database, chapter).last_choices()
        return self._last_choices[chapter.id]

    def _session_of(self, chapter: Chapter, keep: bool) -> Session:
        if chapter is self.chapter:
            return self.session
        if chapter.id in self._earlier:
            return self._earlier[chapter.id][0]
        session = _resume(stored := StoredChapter(self._database, chapter))
        if keep:
            self._earlier[chapter.id] = session, stored.size
        return session

    def _open_or_salvage(self) -> None:
        """A damaged chapter is left as it is. A new one goes on from the latest step that can be read."""
        try:
            return self._open_last()
        except InputError as error:
            if error.cause.key != chapters.DAMAGED or not (session := self._salvaged()):
                raise
        session.add_to_log(Overruled(phrase("chapter-salvaged")))
        with self._database.transaction():
            SeatLinks(self._database).forget(self._room, self._names.keys() - session.fight.state.combatants)
            self._append(session)
            self.write()
        return None

    def _salvaged(self) -> Session | None:
        for chapter in reversed(self._chapters):
            for save in StoredChapter(self._database, chapter).readable_steps():
                with suppress(InputError):
                    session = Session.resume(load_game(save.game), save)
                    # An answer to a question from before the damage must not be taken for a new one's.
                    save.answers = {asked: count + _MANY_ANSWERS for asked, count in save.answers.items()}
                    return session
        return None

    def _open_last(self) -> None:
        self._stored = StoredChapter(self._database, self.chapter)
        self.session = _resume(self._stored)
        if self.session.save.serial != self._stored.serial:  # Its last step had to restart.
            self.write()


def _write(stored: StoredChapter, session: Session) -> None:
    stored.write(session.save, session.fight.state.outcome is not None)


def _resume(stored: StoredChapter) -> Session:
    save = stored.read()
    return Session.resume(load_game(save.game), save)
