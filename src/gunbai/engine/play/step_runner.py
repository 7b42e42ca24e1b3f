"""Driving one step: on to the next question for a person, through any overrides, to its end."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from gunbai.engine.decisions.bots import automatic_answer, bot_answer
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.held_results import require_no_held_result
from gunbai.engine.decisions.options import Answer, Choice
from gunbai.engine.decisions.overrides import SKIP, Overrides, take_as_own
from gunbai.engine.decisions.scene_calls import REST, TIME, scene_menu
from gunbai.engine.fight import Fight
from gunbai.engine.play.dice_source import DiceWanted, forced_roll
from gunbai.engine.play.save_format import Acted, Answered, JournalEntry, Overrode, Typed
from gunbai.engine.play.summaries import summarise, summarise_dice
from gunbai.engine.rules.hook_points import OVERRIDES
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.state import Outcome
from gunbai.text.phrases import InputError


class _Interrupted(BaseException):
    """Leaves the procedures that stand at a typed die. As no `Exception`, it gets no rule blamed."""


@dataclass(slots=True, eq=False)
class Frame:
    """A procedure, and the decisions or the typed dice at which it has stopped."""

    procedure: Steps[None]
    outcome_before: Outcome | None = None
    """For an override: how the fight would have ended without it."""
    serial: int = 0
    """0 for the step's own procedure. Those that are put on top of it count from 1."""
    decisions: tuple[Decision, ...] = ()
    dice_wanted: DiceWanted | None = None
    number: int = 0
    """Tells this stop from the step's others, and is the same in a replay."""
    answers: dict[int, Answer] = field(default_factory=dict)
    choices: dict[int, Choice] = field(default_factory=dict)

    @property
    def open(self) -> dict[int, Decision]:
        """The decisions that wait for a person, by their place in the set that was put."""
        return {index: one for index, one in enumerate(self.decisions) if index not in self.choices}

    def reconsider(self) -> None:
        """After an override. An answer stands if it is still legal, so nobody is asked twice for nothing."""
        self.choices.clear()
        for index, decision in enumerate(self.decisions):
            decision.reconsider()
            with suppress(InputError):
                if answer := self.answers.pop(index, None):
                    self.choices[index] = decision.resolve(answer)
                    self.answers[index] = answer


class StepRunner:
    """An override is a procedure too: it runs on top of the one that it interrupted.

    Rules roll in plain functions, which can't be paused. So a typed die goes on with the journal from within
    the roll. If the journal ends there, the procedure is lost, and the next entry needs a replay.
    """

    def __init__(
        self,
        fight: Fight[Any],
        procedure: Steps[None],
        watched: bool = False,
        journal: Sequence[JournalEntry] = (),
    ) -> None:
        """It is `watched` if there may be players who can tell when play stops."""
        self.fight = fight
        self.frames = [Frame(procedure)]
        self._watched = watched
        self._journal = deque(journal)
        self._stops = self._pushed = 0
        self._on_top = {0: 0}
        """By an event's index, the serial of the frame that was on top from then on."""
        self._advance()
        while self._journal:
            self.enter(self._journal.popleft())

    @property
    def finished(self) -> bool:
        return not self.frames

    @property
    def needs_replay(self) -> bool:
        return any(frame.dice_wanted for frame in self.frames)

    @property
    def open(self) -> dict[int, Decision]:
        return self.frames[-1].open if self.frames else {}

    @property
    def dice_wanted(self) -> DiceWanted | None:
        return self.frames[-1].dice_wanted if self.frames else None

    def procedure_of(self, event: int) -> int:
        """The serial of the frame that gave the fight's event with this index."""
        return next(serial for since, serial in reversed(self._on_top.items()) if since <= event)

    def enter(self, entry: JournalEntry) -> None:
        """Play an entry, and give it its summary. Dice that are wanted never come this way."""
        if isinstance(entry, Answered) and (decision := self.open.get(entry.index)):
            summarise(entry, decision)
            self.answer(entry.index, entry.answer)
        elif isinstance(entry, Overrode):
            summarise(entry, self.overrides())
            self.override(entry.answer, entry.own_setting)
        elif isinstance(entry, Acted):
            self.fight[entry.who].done = {}  # A scene has no turns to use up.
            summarise(entry, menu := scene_menu(self.fight, self.fight[entry.who]))
            self._act(menu, entry.answer)
        else:
            raise InputError("error-stale")

    def answer(self, index: int, answer: Answer) -> None:
        if index not in self.open:
            raise InputError("error-stale")
        self._give(self.frames[-1], index, answer)
        self._advance()

    def overrides(self) -> Decision:
        return Decision(self.fight, Overrides.id, None, menus=[OVERRIDES], referee=True)

    def override(self, answer: Answer, own_setting: bool = False) -> None:
        choice = self.overrides().resolve(answer)
        if choice.verb in (TIME, REST) and self.fight.state.is_scene:  # Or its consequences would come late.
            self.require_finished()
            require_no_held_result(self.fight.state)
        if choice.verb == SKIP:
            self.frames.clear()
        procedure = take_as_own(self.fight, choice) if own_setting else self.fight.take(choice)
        self._push(procedure, self._outcome() if self.frames else None)

    def _act(self, menu: Decision, answer: Answer) -> None:
        """A member's action in a scene runs on top of a question that is waiting, as an override does."""
        self._require_no_dice()
        self._push(self.fight.take(menu.resolve(answer)))

    def _push(self, procedure: Steps[None], outcome_before: Outcome | None = None) -> None:
        self._pushed += 1
        self.frames.append(Frame(procedure, outcome_before, self._pushed))
        self._on_top[len(self.fight.events)] = self._pushed
        self._advance()

    def require_finished(self) -> None:
        self._require_no_dice()
        if not self.finished:
            raise InputError("error-questions-first")

    def _require_no_dice(self) -> None:
        if wanted := self.dice_wanted:
            raise InputError("error-dice-first", name=self.fight[wanted.who].name)

    def _advance(self) -> None:
        frames, source = self.frames, self.fight.dice_source
        outer, source.ask = source.ask, self._wait_for_dice
        try:
            while frames and not frames[-1].dice_wanted and self._fill(frames[-1]):
                self._resume(frames[-1])
        except _Interrupted as interruption:
            if interruption.__cause__:
                raise interruption.__cause__ from None
        finally:
            source.ask = outer

    def _wait_for_dice(self, wanted: DiceWanted) -> Sequence[int] | None:
        """Play the journal as far as these dice, or until an override has made typing them needless."""
        frame = self.frames[-1]
        self._stop(frame, ())
        frame.dice_wanted = wanted
        while frame in self.frames:
            on_top = frame is self.frames[-1]
            if on_top and not self._must_be_typed(wanted):
                frame.dice_wanted = None
                return None
            if not self._journal:
                break
            entry = self._journal.popleft()
            if on_top and isinstance(entry, Typed):
                summarise_dice(entry, self.fight, wanted)
                frame.dice_wanted = None
                return entry.faces
            try:
                self.enter(entry)
            except Exception as error:  # The rule that is rolling must not take it for its own.
                raise _Interrupted from error
        raise _Interrupted

    def _must_be_typed(self, wanted: DiceWanted) -> bool:
        forced = forced_roll(self.fight.state, wanted.who, wanted.count, wanted.sides)
        return self.fight.types_dice(self.fight[wanted.who]) and not forced

    def _fill(self, frame: Frame) -> bool:
        """Give the answers that need no person, and say whether that leaves none open."""
        for index, decision in enumerate(frame.decisions):
            while index not in frame.choices and (answer := automatic_answer(decision)):
                self._give(frame, index, answer)
        if self._watched and len(frame.choices) < len(frame.decisions):
            self._never_wait_for_the_unseen(frame)
        return len(frame.choices) == len(frame.decisions)

    def _never_wait_for_the_unseen(self, frame: Frame) -> None:
        """Players who wait for nobody that they can see know that someone is there."""
        fight, left = self.fight, frame.open
        played = [one for one in fight.present if not (one.bot or fight.hides(one))]
        if all(fight.hides(one.who) for one in left.values()) and fight.party in {one.side for one in played}:
            will_stop_again = any(one.standing for one in played)
            for index, decision in left.items():
                while index not in frame.choices:
                    answer = decision.postpone() if will_stop_again else None
                    self._give(frame, index, answer or bot_answer(decision))

    def _give(self, frame: Frame, index: int, answer: Answer) -> None:
        decision = frame.decisions[index]
        choice = decision.resolve(answer)
        if not choice.option.amends:
            frame.answers[index], frame.choices[index] = answer, choice
            return
        self.fight.fired += decision.vetoing_rules()
        asked = next(self.fight.take(choice), None)
        assert asked is None, f"{choice.verb} amends a question, and so can't ask one"
        decision.amendments += 1
        decision.reconsider()
        if decision.is_needless_after(choice):
            self._give(frame, index, Answer(decision.default.key))

    def _outcome(self) -> Outcome | None:
        """How the fight would end now, unless it already has."""
        with self.fight.what_if():
            return None if self.fight.state.outcome else self.fight.outcome()

    def _stop_if_decided_by(self, override: Frame) -> None:
        """The step that it interrupted then goes no further."""
        if (outcome := self._outcome()) and (outcome != override.outcome_before or self.fight.state.called):
            self.frames.clear()

    def _resume(self, frame: Frame) -> None:
        choices = []
        for index, decision in enumerate(frame.decisions):
            self.fight.fired += decision.vetoing_rules()
            choices.append(frame.choices[index])
        try:
            decisions = frame.procedure.send(choices) if choices else next(frame.procedure)
        except StopIteration:
            self.frames.pop()
            for interrupted in self.frames:
                self._on_top[len(self.fight.events)] = interrupted.serial
                interrupted.reconsider()
            if len(self.frames) == 1:
                self._stop_if_decided_by(frame)
        else:
            self._stop(frame, decisions)
            asked = self.fight.state.asked
            for decision in decisions:
                asked[decision.who.id] = asked.get(decision.who.id, 0) + 1

    def _stop(self, frame: Frame, decisions: tuple[Decision, ...]) -> None:
        self._stops += 1
        frame.decisions, frame.number, frame.answers, frame.choices = decisions, self._stops, {}, {}


def play_out(fight: Fight[Any]) -> Outcome:
    """Play an unattended fight to its end, keeping no snapshots."""

    def every_step() -> Steps[None]:
        while fight.state.outcome is None:
            yield from fight.step()

    StepRunner(fight, every_step())
    assert fight.state.outcome
    return fight.state.outcome
