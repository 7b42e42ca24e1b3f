"""The last step of a save, kept live: replayed when need be, played on from, and written in the log."""

import logging
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from msgspec import Raw

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Preview
from gunbai.engine.events import Event, Overruled
from gunbai.engine.fight import Fight
from gunbai.engine.game import Game
from gunbai.engine.play import save_format
from gunbai.engine.play.fault_prompt import ask_about_fault
from gunbai.engine.play.question_ids import QuestionIds
from gunbai.engine.play.replayed_events import Match, compare
from gunbai.engine.play.save_format import LogEntry, Save, SavedStep
from gunbai.engine.play.step_runner import StepRunner
from gunbai.engine.rules.faults import Fault
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import State
from gunbai.engine.views.secret_rules import Mask
from gunbai.engine.views.viewer import Viewer
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import plain

_logger = logging.getLogger(__name__)
_logger.addHandler(logging.NullHandler())  # Tracebacks are for a server's console, and not for a game's.


def replay(game: Game[Any], rule_set: RuleSet, step: SavedStep) -> StepRunner:
    """A step, played from its snapshot as far as its journal goes."""
    fight = Fight(game, rule_set, save_format.restore_state(step.snapshot, game.combatant))
    procedure = ask_about_fault(fight, step.fault) if step.fault else fight.step()
    return StepRunner(fight, procedure, watched=True, journal=step.journal)


class LiveStep:
    """The part of a `Session` that takes no input."""

    run: StepRunner

    def __init__(self, game: Game[Any], rule_set: RuleSet, save: Save) -> None:
        self.game = game.with_additions(rule_set.additions)
        self.rule_set = rule_set
        self.save = save
        self._ids = QuestionIds(save)
        self.fired: Counter[str] = Counter()
        """The rules that fired in the steps finished since this session was opened."""
        self.previews: dict[Hashable, Preview | None] = {}
        """What views have worked out since the fight last changed, for other viewers to share."""
        self.viewers: dict[Hashable, Viewer] = {}
        """Likewise, by seat."""
        self.masks: dict[Hashable, Mask] = {}
        """Likewise, by `View.viewer`."""
        self.worded: dict[Hashable, Any] = {}
        """Likewise, what has been put into words or drawn. Talk, which changes no fight, leaves it be."""
        self._scene_menus: dict[str, Decision] = {}
        self.faults: dict[Fault, Exception] = {}
        """All that has failed since this session was opened, in play or in a view."""
        self.on_warning: Callable[[], None] = lambda: None
        self._reported: set[str] = set()
        self._logged = 0
        """How many of the live fight's events are in the log."""

    @property
    def fight(self) -> Fight[Any]:
        return self.run.fight

    def add_to_log(self, event: Event, place: int | None = None) -> None:
        """Add to the log without touching the fight. No undo takes it back.

        With a `place`, it goes before the lines that have been added since the log was that long.
        """
        self._note(event)
        if place is not None:
            self.save.log.insert(place, self.save.log.pop())

    def warn(self, notice: Phrase) -> None:
        """Tell the GM alone, unless that was the last thing said."""
        event = Overruled(notice, audience=())
        if [line.event for line in self.save.log[-1:]] != [plain(event)]:
            self._note(event)
            self.on_warning()

    def report_view_fault(self, error: Exception) -> None:
        """Something failed while a view was drawn. The GM is told once a rule, however often it is."""
        if (rule := Fault.of(error).rule) not in self._reported:
            self._reported.add(rule)
            self.warn(phrase("gm-view-failed", fault=self._blame(error).description))

    def _blame(self, error: Exception) -> Fault:
        fault = Fault.of(error)
        self.faults[fault] = error
        _logger.error("%s failed in %r", fault.rule or "Something", self.save.title, exc_info=error)
        return fault

    def _stop_for_fault(self, fault: Fault) -> None:
        self.save.steps[-1].fault, self._logged = fault, 0
        self._replay()

    def _begin(self, state: State[Any]) -> None:
        """Play the last step, in whose journal is nothing. If it raises, all before it stands."""
        fight, self._logged = Fight(self.game, self.rule_set, state), 0
        try:
            self.run = StepRunner(fight, fight.step(), watched=True)
        except Exception as error:
            self._stop_for_fault(self._blame(error))

    def _replay(self) -> None:
        self.run = replay(self.game, self.rule_set, self.save.steps[-1])

    def _reopen(self, shortened: bool = False) -> None:
        """Make the last step live. If it no longer plays as logged, keep that as history and restart it."""
        step = self.save.steps[-1]
        self._forget_views()
        lines = [line for line in self.save.log if line.step == step.number and not line.undone]
        try:
            self._replay()
            match = compare(plain(self.fight.events), [line.event for line in lines], shortened)
        except InputError:
            match = Match.DIFFERENT
        except Exception as error:
            self._blame(error)
            match = Match.DIFFERENT
        if match is not Match.DIFFERENT:
            self._logged = min(len(lines), len(self.fight.events)) if match is Match.SAME else 0
            for line in lines[self._logged :]:
                line.undone = True
            return
        state = save_format.restore_state(step.snapshot, self.game.combatant)
        for line in lines:
            line.step = None
        if lines or step.journal:
            self._note(Overruled(phrase("step-restarted")))
        step.journal, step.fault = [], None
        self._ids.retire_all()
        self._begin(state)

    def _play_on(self) -> None:
        """Log what has happened, and play on until a person is needed or the fight is over."""
        steps = self.save.steps
        self._forget_views()
        self._log_events()
        while self.run.finished and (self.fight.state.outcome is None or steps[-1].journal):
            following = SavedStep(steps[-1].number + 1, Raw(save_format.snapshot(self.fight.state)))
            if not steps[-1].journal:
                steps.pop()  # Nobody put anything in, so undo will never stop there.
            steps.append(following)
            self.fired.update(self.fight.fired)
            self._begin(self.fight.state)
            self._log_events()

    def _forget_views(self) -> None:
        for remembered in (self.previews, self.viewers, self.masks, self.worded, self._scene_menus):
            remembered.clear()

    def _log_events(self) -> None:
        self.save.names.update((id, one.name) for id, one in self.fight.state.combatants.items())
        for index, event in enumerate(self.fight.events[self._logged :], self._logged):
            self._note(event, self.save.steps[-1].number, self.run.procedure_of(index))
        self._logged = len(self.fight.events)

    def _note(self, event: Event, step: int | None = None, procedure: int = 0) -> None:
        redacted = event.redacted()
        for_others = redacted is event or (redacted is not None and plain(redacted))
        self.save.log.append(LogEntry(plain(event), for_others, step, procedure=procedure))
