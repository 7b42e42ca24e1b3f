"""One group playing one game: what each seat may do there, stored before anyone hears of it."""

import secrets
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from gunbai.engine.decisions.held_results import require_no_held_result
from gunbai.engine.decisions.member_calls import PIECE
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.overrides import END
from gunbai.engine.decisions.scene_calls import JOIN
from gunbai.engine.events import ChapterBegan
from gunbai.engine.play.save_format import LogEntry
from gunbai.engine.play.scenes import members_of, scene_after
from gunbai.engine.play.session import Session
from gunbai.engine.rules.faults import RuleError
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import State
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.files.scenarios import Scenario
from gunbai.rooms import chat, kept_pieces
from gunbai.rooms.database import Database
from gunbai.rooms.done_requests import DoneRequests
from gunbai.rooms.history import History, Place
from gunbai.rooms.library import Document, Library, unnumbered
from gunbai.rooms.permissions import SETTINGS, restrict_to_player
from gunbai.rooms.room_fights import with_members
from gunbai.rooms.room_rules import conditions_added, rules_for_fight
from gunbai.rooms.rules_in_force import waiting_rules
from gunbai.rooms.seats import MOST_SEATS, SeatLink, SeatLinks
from gunbai.rooms.undo import go_back, undo
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import plain

_T = TypeVar("_T")


class Room:
    """Its members are the combatants who go on from each scene and fight to the next."""

    def __init__(self, database: Database, id: str, first: Session | None = None) -> None:
        self._database, self._library, self._seats = database, Library(database), SeatLinks(database)
        self.id = id
        self.watchers: dict[Callable[[], None], Seat] = {}
        """Each is called after every change."""
        self._remembered: dict[Hashable, Any] = {}
        self._remembered_for_gm: dict[Hashable, Any] = {}
        self._done = DoneRequests(database)
        self.lock = Lock()
        self._history: History | None = None
        if first:
            self._history = History(database, id, first)
            self._listen_for_warnings()

    @property
    def history(self) -> History:
        return self._history or self.load()

    def load(self) -> History:
        if not self._history:
            self._history = History(self._database, self.id)
            self._listen_for_warnings()
        return self._history

    @property
    def size_in_memory(self) -> int:
        return history.size if (history := self._history) else 0

    def unload(self) -> None:
        """Its play is read from the store again when it is next wanted."""
        self._history = None
        self._forget()

    @property
    def document(self) -> Document:
        return self._library.get(self.id, "room")

    @property
    def session(self) -> Session:
        return self.history.session

    @property
    def members(self) -> list[Any]:
        """Those who are away included."""
        fight = self.session.fight
        return [fight[id] for id in members_of(fight.game, fight.state)]

    @property
    def seated(self) -> frozenset[str]:
        """The combatants whom some player's seat plays."""
        return self.until_changed(
            "seated", lambda: frozenset(id for one in self._seats.at(self.id) for id in one.plays)
        )

    @property
    def rule_set(self) -> RuleSet:
        """What its next scene or fight is played under."""
        waiting = waiting_rules(self._library, self)
        return waiting.rule_set if waiting else self.history.rule_set

    @property
    def moment(self) -> str | None:
        """What an undo must name. None if there is nothing to undo."""
        if self.session.entered or self.history.has_earlier:
            return f"{self.history.chapter.id}.{self.session.moment}"
        return None

    def title_for(self, seat: Seat) -> str:
        """Only the GM has other rooms to tell it from by its number."""
        name = self.until_changed("title", lambda: self.document.name)
        return name if seat.is_gm else unnumbered(name)

    def with_other_seats(self, seat: Seat) -> Seat:
        """What a spectator may know depends on whom the others play."""
        if not self.session.fight.state.combatants.keys().isdisjoint(seat.plays):
            return seat
        return replace(seat, others=frozenset(one.seat.plays for one in self._seats.at(self.id)))

    def view(self, seat: Seat) -> View:
        return View(self.session, seat)

    def answer(self, seat: Seat, question: str, answer: Answer) -> None:
        if not self.view(seat).may_answer(question):
            raise InputError("error-stale")
        if answer.overrule:
            _require_gm(seat)
        with self._change(seat), self.history.noting_a_choice(seat):
            self.session.answer(question, answer)

    def type_dice(self, seat: Seat, request: str, numbers: Sequence[int] | None) -> None:
        if not self.view(seat).dice_wanted() or request != self.session.dice_id:
            raise InputError("error-stale")
        with self._change(seat):
            self.session.type_dice(numbers)

    def override(self, seat: Seat, answer: Answer, once: str = "") -> None:
        """Of requests with the same `once`, only the first acts."""
        if self._is_a_repeat(once):
            return
        if not seat.is_gm:
            answer = restrict_to_player(self.session.run.overrides(), seat.plays, answer)
        with self._change(seat, once):
            state = self.session.fight.state
            if answer.option != END or answer.args or state.is_scene or not state.outcome:
                is_setting = answer.option == PIECE or (not seat.is_gm and answer.option in SETTINGS)
                self.session.override(answer, own_setting=is_setting)
            if answer.option == END:
                self._return_to_scene()

    def undo(self, seat: Seat, moment: str, count: int = 1, new_dice: bool = False) -> None:
        with self._taking_back(seat, moment):
            undo(self.history, count, new_dice)

    def go_back(self, seat: Seat, moment: str, line: Place) -> None:
        with self._taking_back(seat, moment):
            go_back(self.history, line)

    @contextmanager
    def _taking_back(self, seat: Seat, moment: str) -> Iterator[None]:
        _require_gm(seat)
        if moment != self.moment:
            raise InputError("error-stale")
        before = set(self.session.fight.state.combatants)
        with self._change(seat):
            yield
            self._seats.forget(self.id, before.difference(self.session.fight.state.combatants))

    @contextmanager
    def changing_members(self) -> Iterator[None]:
        """All that is done within is one transaction. A decided fight gives way to the scene first."""
        with self._change(GM):
            if self.session.fight.state.outcome and not self.session.fight.state.is_scene:
                self._return_to_scene()
            yield

    def add_members(self, characters: Iterable[Mapping[str, Any]]) -> list[tuple[Any, SeatLink]]:
        """Each with a seat of their own. Either all are added or none."""
        added = []
        with self.changing_members():
            for character in characters:
                known = set(self.session.fight.state.combatants)
                self.session.override(Answer(JOIN, {"character": plain(character)}))
                member = next(one for one in self.members if one.id not in known)
                added.append((member, SeatLink(room=self.id, label=member.name, plays=[member.id])))
            for _, seat in added:  # Last, since the first write keeps every other room waiting.
                self._seats.put(seat)
        return added

    def prepare(self, encounter: Scenario, rules: RuleSet | None = None) -> Scenario:
        """The fight that the members would now have against an encounter, under the room's rules or these."""
        rule_set = rules_for_fight(encounter.game, rules or self.rule_set, encounter.rule_set)
        return with_members(encounter.under(rule_set), self._scene())

    def begin_fight(self, encounter: Scenario, title: str) -> None:
        self._require_no_fight()
        require_no_held_result(self.session.fight.state)
        fight, members = self.prepare(encounter), {one.id for one in self.members}
        with self._change(GM):
            others = self.history.names.keys() - members
            if waiting_rules(self._library, self):
                self._return_to_scene()
            self._begin(fight.begin(new_seed()), fight.rule_set, title, phrase("fight-began", title=title))
            kept_pieces.put_back(self._library, self.id, self.session)
            self._seats.forget(self.id, others)
            if not members:
                self.give_seats()

    def change_rules(self, rule_set: RuleSet, name: Phrase | str) -> None:
        self._require_no_fight()
        with self._change(GM):
            self._begin(self._scene(), rule_set, "", phrase("rules-changed", title=name))

    def give_seats(self) -> None:
        """One for each member whom no bot plays."""
        for one in [one for one in self.members if one.present and not one.bot][: MOST_SEATS - 1]:
            self._seats.put(SeatLink(room=self.id, label=one.name, plays=[one.id]))

    def chat(
        self, seat: Seat, speaker: str, text: str, sheet_of: str | None = None, once: str = "", to: str = ""
    ) -> None:
        """Talk, a dice command or a change of gauge, for the character `sheet_of`. `to` whispers it."""
        if not self._is_a_repeat(once):
            whisper = chat.whisper(seat, to, self._seats.at(self.id), self.history.names) if to else None
            with self._change(seat, once):
                chat.post(self.session, seat, speaker, text, sheet_of, whisper)

    def until_changed(self, key: Hashable, make: Callable[[], _T], for_gm: bool = False) -> _T:
        """What `make` gives, worked out once for all who ask with this key, until they are next notified."""
        remembered = self._remembered_for_gm if for_gm else self._remembered
        if key not in remembered:
            remembered[key] = make()
        return cast(_T, remembered[key])

    def notify_watchers(self) -> None:
        self._forget()
        for watcher in self.watchers:
            watcher()

    def notify_gm(self) -> None:
        """Of a warning, or that someone has opened or left a page."""
        self._remembered_for_gm.clear()
        for watcher, seat in self.watchers.items():
            if seat.is_gm:
                watcher()

    def _forget(self) -> None:
        self._remembered.clear()
        self._remembered_for_gm.clear()

    def _scene(self) -> State[Any]:
        session = self.session
        ending = conditions_added(session.game, self.history.rule_set, session.rule_set)
        return scene_after(session.game, session.fight.state, new_seed(), ending)

    def _return_to_scene(self) -> None:
        if waiting := waiting_rules(self._library, self):
            heading = "rules-changed" if self.session.fight.state.is_scene else "scene-with-rules"
            self._begin(self._scene(), waiting.rule_set, "", phrase(heading, title=waiting.name))
        else:
            self._begin(self._scene(), self.history.rule_set, "", phrase("scene-began"))

    @contextmanager
    def _taking_up_waiting_rules(self) -> Iterator[None]:
        """In a scene they wait only until its last question is answered."""
        session = self.session
        was_asking = session.fight.state.is_scene and not session.run.finished
        yield
        if (
            was_asking
            and self.session is session
            and session.run.finished
            and waiting_rules(self._library, self)
        ):
            self._return_to_scene()

    def _require_no_fight(self) -> None:
        if not self.session.fight.state.outcome:
            raise InputError("error-fight-under-way")

    def _begin(self, state: State[Any], rule_set: RuleSet, title: str, heading: Phrase) -> None:
        self.session.run.require_finished()
        session = Session.start(self.session.game, rule_set, state, title, after=self.session)
        session.save.log.insert(0, LogEntry(plain(ChapterBegan(heading))))
        self.history.add(session)

    @contextmanager
    def _change(self, seat: Seat, once: str = "") -> Iterator[None]:
        """One transaction. If it fails, what is in memory is read again from what is stored."""
        before, failure, names = self.moment, None, dict(self.session.save.names)
        try:
            with self._database.transaction_when_needed():
                try:
                    with self.view(seat).masking_errors(), self._taking_up_waiting_rules():
                        yield
                except RuleError as error:
                    # The session has rolled back, and has a word for the GM in its log.
                    failure = error if seat.is_gm else InputError("error-gm-was-told")
                before = ""
                self.history.write()
                self._seats.follow_renaming(self.id, names, self.session.save.names)
                if once and not failure:
                    self._done.add(f"{self.id} {once}")
        except BaseException:
            if self.moment != before:
                self.unload()
            raise
        finally:
            self._listen_for_warnings()
        self.notify_watchers()
        if failure:
            raise failure

    def _listen_for_warnings(self) -> None:
        if self._history:
            self._history.session.on_warning = self.notify_gm

    def _is_a_repeat(self, once: str) -> bool:
        return bool(once) and self._done.result_of(f"{self.id} {once}") is not None


def new_seed() -> int:
    return secrets.randbits(63)  # Too many to try, whatever dice a player has seen.


def _require_gm(seat: Seat) -> None:
    if not seat.is_gm:
        raise InputError("error-gm-only")
