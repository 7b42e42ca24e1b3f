"""A fight in play: what each seat may do to it, stored before anyone hears of it."""

import secrets
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, cast

from gunbai.dice.commands import chat
from gunbai.engine.decisions.options import Answer
from gunbai.engine.events import Chatted
from gunbai.engine.play.session import Session
from gunbai.engine.rules.faults import RuleError
from gunbai.engine.views.view import Seat, View
from gunbai.games import all_dice_commands, load_game
from gunbai.rooms.fight_store import StoredFight
from gunbai.rooms.permissions import restrict_to_player
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError

LONGEST_MESSAGE = 500
_T = TypeVar("_T")


class LiveFight:
    def __init__(self, stored: StoredFight, session: Session | None = None) -> None:
        self._stored = stored
        self.id = stored.id
        self.watchers: dict[Callable[[], None], Seat] = {}
        """Each is called after every change."""
        self._remembered: dict[Hashable, Any] = {}
        self._recent: deque[str] = deque(maxlen=256)
        self._use_session(session or self._read())
        if session or self.session.save.serial != stored.serial:  # New, or its last step had to restart.
            self._write()

    def view(self, seat: Seat) -> View:
        return View(self.session, seat)

    def answer(self, seat: Seat, question: str, answer: Answer) -> None:
        if not self.view(seat).may_answer(question):
            raise InputError("error-stale")
        if answer.overrule:
            _require_gm(seat)
        with self._change(seat):
            self.session.answer(question, answer)

    def type_dice(self, seat: Seat, request: str, numbers: Sequence[int] | None) -> None:
        if not self.view(seat).dice_wanted() or request != self.session.dice_id:
            raise InputError("error-stale")
        with self._change(seat):
            self.session.type_dice(numbers)

    def override(self, seat: Seat, answer: Answer, once: str = "") -> None:
        """Of requests with the same `once`, only the first acts."""
        if not self._is_a_repeat(once):
            if not seat.is_gm:
                answer = restrict_to_player(self.session.run.overrides(), seat.plays, answer)
            with self._change(seat, once):
                self.session.override(answer)

    def undo(self, seat: Seat, moment: str, count: int = 1, new_dice: bool = False) -> None:
        _require_gm(seat)
        if moment != self.session.moment:
            raise InputError("error-stale")
        with self._change(seat):
            self.session.undo(count, new_dice)

    def chat(self, seat: Seat, speaker: str, text: str, sheet_of: str | None = None, once: str = "") -> None:
        """A dice command is rolled with the values on that sheet, and with no dice of the fight's."""
        session, text = self.session, printable(text).strip()
        if not text:
            raise InputError("error-blank")
        if len(text) > LONGEST_MESSAGE:
            raise InputError("error-too-long", limit=LONGEST_MESSAGE)
        may_use = seat.is_gm or sheet_of in seat.plays
        owner = session.fight.state.combatants.get(sheet_of or "") if may_use else None
        variables = session.game.variables(owner, session.rule_set) if owner else None
        result = chat.run(text, _roll, session.game.commands, variables, all_dice_commands())
        said = Chatted(speaker, text, result.text.splitlines() if result else [])
        if result and result.secret:
            said.audience = () if seat.is_gm else (seat.id,)
        if not self._is_a_repeat(once):
            with self._change(seat, once):
                session.add_to_log(said)

    def until_changed(self, key: Hashable, make: Callable[[], _T]) -> _T:
        """What `make` gives, worked out once for all the watchers who ask with this key."""
        if key not in self._remembered:
            self._remembered[key] = make()
        return cast(_T, self._remembered[key])

    def notify_watchers(self, only_gm: bool = False) -> None:
        self._remembered.clear()
        for watcher, seat in self.watchers.items():
            if seat.is_gm or not only_gm:
                watcher()

    @contextmanager
    def _change(self, seat: Seat, once: str = "") -> Iterator[None]:
        try:
            with self.view(seat).masking_errors():
                yield
        except RuleError:  # The session has rolled back, and has a word for the GM in its log.
            self._commit()
            if seat.is_gm:
                raise
            raise InputError("error-gm-was-told") from None
        self._commit()
        self._recent.append(once)

    def _commit(self) -> None:
        try:
            self._write()
        except InputError:
            self._use_session(self._read())
            raise
        self.notify_watchers()

    def _use_session(self, session: Session) -> None:
        self.session = session
        session.on_warning = partial(self.notify_watchers, only_gm=True)

    def _is_a_repeat(self, once: str) -> bool:
        return bool(once) and once in self._recent

    def _read(self) -> Session:
        save = self._stored.read()
        return Session.resume(load_game(save.game), save)

    def _write(self) -> None:
        self._stored.write(self.session.save, self.session.fight.state.outcome is not None)


def _require_gm(seat: Seat) -> None:
    if not seat.is_gm:
        raise InputError("error-gm-only")


def _roll(count: int, sides: int) -> list[int]:
    return [secrets.randbelow(sides) + 1 for _ in range(count)]
