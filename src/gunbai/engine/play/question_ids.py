"""The ids of questions, by which a late or repeated answer is known.

An id counts only the closed questions of the person who is asked, so it betrays nothing that others did.
"""

from collections.abc import Hashable, Iterable

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.play.save_format import Save
from gunbai.engine.play.step_runner import StepRunner
from gunbai.engine.state import RollRequest

RULING, DICE, SCENE = "gm-", "dice-", "scene-"
"""Before a combatant's id: for the GM's ruling about them, for their dice, and for their menu in a scene."""
Awaited = dict[str, Hashable]
"""For each person who is asked something, which question it is, in terms that outlast a replay."""


class QuestionIds:
    def __init__(self, save: Save) -> None:
        self._save = save

    def current(self, asked: str) -> str:
        return f"{asked}.{self._save.answers.get(asked, 0)}"

    def places(self, run: StepRunner) -> dict[str, int]:
        """Each open question's id, and its place among those put together."""
        return {self.current(asked): index for asked, index in _first_of_each(run.open).items()}

    def awaited(self, run: StepRunner) -> Awaited:
        """Those that an override has interrupted are among them, so they come back with the ids they had."""
        step, awaited = self._save.steps[-1].number, Awaited()
        for frame in run.frames:
            if frame.dice_wanted:
                awaited[DICE + frame.dice_wanted.who] = (step, frame.number)
            for asked, index in _first_of_each(frame.open).items():
                awaited[asked] = (step, frame.number, index, frame.decisions[index].amendments)
        return awaited

    def unused_counts(self, people: Iterable[str]) -> dict[str, int]:
        """For a session that goes on from this one."""
        kinds = (kind + id for id in people for kind in ("", RULING, DICE, SCENE))
        return {asked: self._save.answers.get(asked, 0) + 1 for asked in kinds}

    def retire(self, asked: str) -> None:
        self._save.answers[asked] = self._save.answers.get(asked, 0) + 1

    def retire_closed(self, before: Awaited, run: StepRunner) -> None:
        for asked, _ in before.items() - self.awaited(run).items():
            self.retire(asked)

    def retire_scene_menus(self, before: list[RollRequest], after: list[RollRequest]) -> None:
        """Requests are known by their places, so a tap on one that has gone must not roll the next."""
        for who in {one.who for one in before}:
            old, new = ([one for one in requests if one.who == who] for requests in (before, after))
            if old != new[: len(old)]:
                self.retire(SCENE + who)

    def retire_all(self) -> None:
        self._save.serial += 1
        for id in self._save.names:
            for kind in ("", RULING, DICE):
                self.retire(kind + id)


def _first_of_each(decisions: dict[int, Decision]) -> dict[str, int]:
    """A person gets one at a time."""
    places: dict[str, int] = {}
    # The unseen come first, since play won't wait for them once the rest have answered.
    for index, one in sorted(decisions.items(), key=lambda item: not item[1].fight.hides(item[1].who)):
        places.setdefault(f"{RULING if one.referee else ''}{one.who.id}", index)
    return places
