"""Attaching a written rule's steps at the engine's points, as a built-in rule's methods are."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from gunbai.engine.decisions.bots import choices_of
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer, Option
from gunbai.engine.decisions.params import Who
from gunbai.engine.fight import Fight
from gunbai.engine.rules.hook_points import BOT_ANSWER
from gunbai.engine.rules.hooks import Listing, Steps, Trigger, Value
from gunbai.engine.rules.tally import Tally, Term, Waiver, base
from gunbai.houserules.language.ast import Step
from gunbai.houserules.language.game_adapter import OWN, Action, Dialect, Hooks
from gunbai.houserules.runtime.context import Place, Scene
from gunbai.houserules.runtime.hidden_values import Omission, leave_out_query, may_apply
from gunbai.houserules.runtime.interpreter import (
    Runner,
    affordable,
    applies,
    marked,
    price_of,
    results,
    times_used,
)
from gunbai.text.schema import LARGEST_NUMBER


def hooks_of(dialect: Dialect, name: str, steps: Sequence[Step], condition: str = "") -> Hooks:
    """With a `condition`, the steps are only for those who have it."""
    for step in steps:
        yield from _Hooked(dialect, name, step, condition).hooks()
        for later in _deferred_in(step):
            yield from _Hooked(dialect, name, later, "").hooks()


def _deferred_in(step: Step) -> Iterator[Step]:
    for inner in step.within:
        if inner.deferred:
            yield inner
        yield from _deferred_in(inner)


def _strikes_the_unseen(scene: Scene) -> bool:
    """As a blast may. Whatever the attacker's rule then did would tell that someone was there."""
    attack = scene.attack
    return bool(attack) and attack.attacker is scene.actor and not scene.actor.sees(attack.target)


class _Hooked:
    def __init__(self, dialect: Dialect, name: str, step: Step, condition: str) -> None:
        self._dialect, self._name, self._step, self._condition = dialect, name, step, condition
        self._runner = Runner(dialect)

    def hooks(self) -> Hooks:
        if self._step.moment.sort == "action":
            yield from self._dialect.action_hooks(
                Action(self._name, self._step.cost, self._offer, self._perform)
            )
            yield BOT_ANSWER, frozenset(), self._wish
        for place in self._step.moment.places:
            hook: Callable[..., Any] = self._terms if self._step.moment.sort == "number" else self._results
            if isinstance(place.point, Trigger):
                hook = self._happen
            elif isinstance(place.point, Value):
                hook = self._value
            elif isinstance(place.point, Listing):
                hook = self._waivers
            yield (
                place.point,
                self._step.tags if place.by_tags else frozenset(place.keys),
                partial(hook, place),
            )

    def _concerns(self, scene: Scene) -> bool:
        scene.rule = self._name
        if self._step.sees_patient:
            scene.other = scene.other or scene.patient
        if scene.verdict and (scene.verdict == "in") != self._step.awaits_verdict and not scene.fight.dry_run:
            return False
        if self._step.deferred:
            return marked(self._step, scene)
        return not self._condition or self._condition in scene.actor.effects

    def _is_unsure(self, scene: Scene) -> bool:
        """Whether it concerns the scene depends on something that a dry run has left out."""
        dry_run, needs = scene.fight.dry_run, self._step.key if self._step.deferred else self._condition
        if self._step.deferred and marked(self._step, scene):
            return False
        return bool(dry_run and (scene.actor.id, needs) in dry_run.unsure)

    def _results(self, place: Place, fight: Fight[Any], subject: object, grade: str = "") -> list[Any]:
        found = []
        for scene in place.scenes(fight, subject):
            scene.grade = grade or scene.grade
            if fight.dry_run and self._is_unsure(scene):
                if may_apply(self._step, scene):
                    leave_out_query(self._step, scene)
            elif self._concerns(scene):
                found += results(self._step, scene)
        return found

    def _terms(self, place: Place, fight: Fight[Any], subject: object) -> list[Any]:
        terms, most = self._results(place, fight, subject), self._step.moment.most
        if terms and most < LARGEST_NUMBER:
            for term in terms:
                if isinstance(term, Term) and term.op == "floor":
                    term.amount = min(term.amount, most)
            terms += (Term("highest-allowed", "cap", most), Term("never-negative", "floor", 0))
        return terms

    def _waivers(self, place: Place, fight: Fight[Any], subject: object) -> list[Waiver]:
        """A rule that has been overridden has nothing to warn of."""
        return [item for item in self._results(place, fight, subject) if isinstance(item, Waiver)]

    def _value(self, place: Place, fight: Fight[Any], subject: object, value: Any) -> Any:
        sort = self._step.moment.sort
        if sort == "number":
            terms = [term for term in self._terms(place, fight, subject) if isinstance(term, Term)]
            return Tally.of([base(OWN, value), *terms]).total if terms else value
        return [value, *self._results(place, fight, subject, value if sort == "grade" else "")][-1]

    def _happen(self, place: Place, fight: Fight[Any], subject: object) -> Steps[None]:
        dry_run = fight.dry_run
        for scene in place.scenes(fight, subject):
            if not dry_run:
                if self._concerns(scene) and not _strikes_the_unseen(scene):
                    yield from self._runner.happen(self._step, scene)
                continue
            with dry_run.certain_only():
                if self._is_unsure(scene):
                    if may_apply(self._step, scene):
                        Omission(self._dialect, scene).of_step(self._step)
                elif self._concerns(scene):
                    yield from self._runner.happen(self._step, scene)

    # Actions

    def _scene(self, fight: Fight[Any], me: Any, target: Any = None) -> Scene:
        return Scene(fight, me, target, rule=self._name)

    def _possible(self, scene: Scene) -> bool:
        return self._concerns(scene) and applies(self._step, scene) and affordable(self._step, scene)

    def _offer(self, fight: Fight[Any], me: Any) -> Option | None:
        step = self._step
        option = Option(OWN, lambda target=None: self._perform(fight, me, target), self._name)
        option.preview = lambda target=None: self._runner.preview(step, self._scene(fight, me, target))
        if not step.target:
            if not self._possible(scene := self._scene(fight, me)):
                return None
            option.price = price_of(step, scene)
            return option
        crowd = fight.foes(me) if step.target == "foes" else fight.friends(me)
        able = [one.id for one in crowd if me.sees(one) and self._possible(self._scene(fight, me, one))]
        if not able:
            return None
        option.params, option.price = (
            (Who("target", able),),
            price_of(step, self._scene(fight, me, fight[able[0]])),
        )
        return option

    def _perform(self, fight: Fight[Any], me: Any, target: Any) -> Steps[None]:
        scene = self._scene(fight, me, target)
        if self._possible(scene):
            yield from self._runner.happen(self._step, scene)
        else:
            fight.say("written-lapses", me, item=self._name)

    def _wish(self, fight: Fight[Any], decision: Decision, answer: Answer | None) -> Answer | None:
        """A bot does it whenever `bot` holds. With no such advice it does it once in a fight."""
        step, me = self._step, decision.who
        if answer or decision.topic not in self._dialect.topics["turn"]:
            return answer
        if step.bot or not times_used(step, me):
            for option in (option for option in decision.legal(OWN) if option.item == self._name):
                for id in choices_of(option) or [""]:
                    if not step.bot or step.bot.value(self._scene(fight, me, fight[id] if id else None)):
                        return Answer(option.key, {"target": id} if id else {})
        return None
