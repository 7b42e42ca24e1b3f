"""A fight that people play: it takes their answers, remembers them, and can take them back."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from gunbai.dice.notation import faces_from
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.scene_calls import scene_menu
from gunbai.engine.events import Overruled
from gunbai.engine.game import Game
from gunbai.engine.play import inputs, save_format, undone_lines
from gunbai.engine.play.live_step import LiveStep
from gunbai.engine.play.question_ids import DICE, SCENE
from gunbai.engine.play.save_format import Acted, Answered, JournalEntry, Overrode, Save, SavedStep, Typed
from gunbai.engine.rules.faults import Fault, RuleError
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import State
from gunbai.text.phrases import InputError, phrase
from gunbai.text.schema import LARGEST_NUMBER, plain


class Session(LiveStep):
    """Only the last step is ever live. It is rebuilt from its snapshot and journal whenever need be."""

    @classmethod
    def start(
        cls,
        game: Game[Any],
        rule_set: RuleSet,
        state: State[Any],
        title: str = "",
        after: "Session | None" = None,
    ) -> "Session":
        save = Save(game=game.id, title=title, rules=rule_set.settings())
        if after:
            save.answers = after._ids.unused_counts(state.combatants)
        save.steps.append(SavedStep(1, Raw(save_format.snapshot(replace(state, attacks_end_turns=True)))))
        return cls.resume(game, save, rule_set)

    @classmethod
    def resume(cls, game: Game[Any], save: Save, rule_set: RuleSet | None = None) -> "Session":
        session = cls(game, rule_set or game.restore_rule_set(save.rules), save)
        for notice in () if rule_set else session.rule_set.notices:
            if not any(line.event.get("note") == plain(notice) for line in save.log):
                session.warn(notice)
        session._reopen()
        session._play_on()
        return session

    @property
    def decisions(self) -> dict[str, Decision]:
        """What people have yet to answer, by id."""
        return {id: self.run.open[index] for id, index in self._ids.places(self.run).items()}

    @property
    def scene_menus(self) -> dict[str, Decision]:
        """Each member's, by an id that is answered like a question's and changes when they have acted."""
        fight = self.fight
        if fight.state.is_scene and not self._scene_menus:
            self._scene_menus = {one.id: scene_menu(fight, one) for one in fight.present}
        return {self._ids.current(SCENE + id): menu for id, menu in self._scene_menus.items()}

    @property
    def dice_id(self) -> str | None:
        """Names the request for dice that is open, as a question's id does."""
        wanted = self.run.dice_wanted
        return self._ids.current(DICE + wanted.who) if wanted else None

    @property
    def moment(self) -> str:
        """Differs after anything that could be undone, and after any undo."""
        return f"{self.save.serial}.{self.entered}"

    @property
    def entered(self) -> int:
        """How many entries the journals hold."""
        return sum(len(step.journal) for step in self.save.steps)

    @property
    def undoable(self) -> int:
        return sum(not inputs.is_setting(entry) for step in self.save.steps for entry in step.journal)

    @property
    def fault(self) -> Fault | None:
        """What has stopped play, until the GM says how to go on."""
        return self.save.steps[-1].fault

    def answer(self, decision_id: str, answer: Answer) -> None:
        if (index := self._ids.places(self.run).get(decision_id)) is not None:
            self._enter(Answered(index, answer))
        elif menu := self.scene_menus.get(decision_id):
            self._enter(Acted(menu.who.id, answer))
            self._ids.retire(SCENE + menu.who.id)
        else:
            raise InputError("error-stale")

    def override(self, answer: Answer, own_setting: bool = False) -> None:
        self.run.overrides().resolve(answer)  # A slip is refused without the cost of a replay.
        requests = list(self.fight.state.requests)
        self._enter(Overrode(answer, own_setting))
        self._ids.retire_scene_menus(requests, self.fight.state.requests)

    def type_dice(self, numbers: Sequence[int] | None) -> None:
        """Give the dice that are wanted: each face or their sum, or None to have them rolled."""
        if not (wanted := self.run.dice_wanted):
            raise InputError("error-stale")
        self._enter(Typed(None if numbers is None else faces_from(numbers, wanted.count, wanted.sides)))

    def undo(self, count: int = 1, new_dice: bool = False) -> None:
        """Take back the last things that people put in, and all that bots and dice did since.

        Players' own settings don't count, and stand.
        """
        if not 1 <= count <= self.undoable:
            raise InputError("error-undo", most=self.undoable)
        self.take_back(inputs.count_to_undo(self.save, count), keep_settings=True)
        if new_dice:
            self.override(Answer("reshuffle", {"salt": secrets.randbelow(LARGEST_NUMBER)}))

    def take_back(self, count: int, keep_settings: bool = False) -> None:
        """So many entries of the journals, of whatever kind."""
        steps, log = self.save.steps, self.save.log
        awaited, requests = self._ids.awaited(self.run), list(self.fight.state.requests)
        taken, standing = inputs.last(self, count), [line for line in log if not line.undone]
        for _ in range(count):
            while not steps[-1].journal:
                steps.pop()
            steps[-1].journal.pop()
        for line in standing:
            line.undone = line.step is not None and line.step > steps[-1].number
        self._reopen(shortened=True)
        known = len(log)
        self._play_on()
        for setting in inputs.settings_among(one.entry for one in taken) if keep_settings else ():
            with suppress(InputError):  # It may be for someone who hasn't joined now.
                self._apply(Overrode(setting, own_setting=True))
        undone = undone_lines.restore_repeated(log, known, [line for line in standing if line.undone])
        moved = {
            asked.removeprefix(DICE) for asked, _ in awaited.items() ^ self._ids.awaited(self.run).items()
        }
        audience = undone_lines.who_can_tell(self.fight, undone, moved)
        self.add_to_log(Overruled(phrase("gm-undid"), audience=audience), known)
        log[known].taken_back = [
            it.names for it in taken if not (keep_settings and inputs.is_setting(it.entry))
        ]
        self._ids.retire_closed(awaited, self.run)
        self._ids.retire_scene_menus(requests, self.fight.state.requests)
        self.save.serial += 1

    def come_back_from(self, later: "Session") -> None:
        """Play goes on here again, because the session that followed was undone."""
        self.save.answers |= later._ids.unused_counts(self.save.names)
        self._ids.retire_all()
        self.save.serial += later.save.serial
        if not later.fight.state.is_scene:
            note = phrase("gm-undid-fight-start", title=later.save.title)
        else:
            note = phrase("gm-undid-rules" if self.fight.state.is_scene else "gm-undid-fight-end")
        self._note(Overruled(note))

    def _enter(self, entry: JournalEntry) -> None:
        awaited = self._ids.awaited(self.run)
        self._apply(entry)
        self._ids.retire_closed(awaited, self.run)

    def _apply(self, entry: JournalEntry) -> None:
        """Apply an entry whole, or, if anything goes wrong in its own step, leave the fight as it was."""
        steps, log = self.save.steps, self.save.log
        step, kept, logged = steps[-1], len(steps), len(log)
        step.journal.append(entry)
        try:
            if self.run.needs_replay:
                self._replay()
            else:
                self.run.enter(entry)
            self._play_on()
        except BaseException as error:
            del steps[kept:], log[logged:]
            step.journal.pop()
            self._reopen()
            if isinstance(error, InputError) or not isinstance(error, Exception):
                raise
            raise self._refusal(self._blame(error)) from error

    def _refusal(self, fault: Fault) -> RuleError:
        step = self.save.steps[-1]
        if self.run.dice_wanted and all(isinstance(entry, Typed) for entry in step.journal):
            # Here no undo leads back to a question, so the GM is given one.
            for line in self.save.log:
                line.undone |= line.step == step.number
            step.journal.clear()
            self._ids.retire_all()
            self._stop_for_fault(fault)
        else:
            self.warn(phrase("gm-rolled-back", fault=fault.description))
        self._play_on()
        return RuleError("error-rolled-back", fault=fault.description)
