"""Carrying out a written rule's steps."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Option, Preview
from gunbai.engine.fight import Fight
from gunbai.engine.odds.dry_run import UnknownError
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.state import Effect
from gunbai.houserules.language.ast import GM, Deed, Step
from gunbai.houserules.language.effects import can_pay
from gunbai.houserules.language.facts import in_the_open, recipients
from gunbai.houserules.language.game_adapter import OWN, Dialect, Trial
from gunbai.houserules.runtime.context import AbsentError, Scene
from gunbai.houserules.runtime.counters import COUNTER, USES, count
from gunbai.houserules.runtime.hidden_values import Omission, leave_out_query, require_known, require_sure
from gunbai.text.phrases import Phrase, phrase

DEEPEST_CHAIN = 8
LARGEST_CASCADE = 200


def applies(step: Step, scene: Scene) -> bool:
    for test in step.tests:  # noqa: SIM110  A generator is slower, and this runs for every option and roll.
        if not test.value(scene):
            return False
    return True


def marked(step: Step, scene: Scene) -> bool:
    key, check, attack = step.key, scene.check, scene.attack
    return key in scene.actor.done or bool((check and key in check.marks) or (attack and key in attack.marks))


def results(step: Step, scene: Scene) -> list[Any]:
    """What a query's steps give: terms, vetoes, or values of which the last stands."""
    found: list[Any] = []
    try:
        holds = not step.tests or applies(step, scene)
    except UnknownError:
        leave_out_query(step, scene)
        return found
    for deed in step.deeds if holds else ():
        try:
            found += deed.verb.do(scene, deed.argument.value(scene))
        except AbsentError:
            continue
        except UnknownError:
            leave_out_query(step, scene)
    for inner in step.then if holds else step.otherwise:
        found += results(inner, scene)
    return found


def affordable(step: Step, scene: Scene) -> bool:
    who = scene.actor
    if step.per_round and who.done.get(USES + step.key, 0) >= step.per_round:
        return False
    if step.per_fight and times_used(step, who) >= step.per_fight:
        return False
    if step.rerolls and USES + step.key in scene.check.marks:
        return False
    if not step.price:
        return True
    try:
        prices = step.price.argument.value(scene)
    except AbsentError:
        return False
    require_known(scene, step.price.verb, prices)
    return can_pay(who, prices)


def price_of(step: Step, scene: Scene) -> Phrase | None:
    """For a step that is affordable."""
    prices = step.price.argument.value(scene) if step.price else {}
    parts = [
        phrase("written-amount", gauge=it.removeprefix(COUNTER), amount=prices[it].flat) for it in prices
    ]
    return phrase("written-price", parts=parts) if parts else None


def times_used(step: Step, who: Any) -> int:
    return count(who, USES + step.key)


class Runner:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect

    def happen(self, step: Step, scene: Scene, announced: bool = False) -> Steps[None]:
        try:
            yield from self._happen(step, scene, announced)
        except UnknownError:
            Omission(self._dialect, scene).of_step(step)

    def _happen(self, step: Step, scene: Scene, announced: bool) -> Steps[None]:
        if not applies(step, scene):
            yield from self._each(step.otherwise, step, scene, announced)
        elif not step.acts:
            yield from self._each(step.then, step, scene, announced)
        elif step.moment.sort != "action" and _all_idle(step, step.within, scene):
            if announced and step.tests:  # Its row of a table has come up, so say what became of it.
                scene.fight.say("written-no-effect", scene.actor, item=scene.rule)
        elif affordable(step, scene) and (not scene.ally or self._dialect.can_react(scene.actor)):
            with _cascade(scene, announced) as allowed:
                if allowed and (choice := (yield from self._ask(step, scene))) is not None:
                    yield from self._act(step, scene, choice, announced)

    def trial(self, step: Step, scene: Scene) -> Trial | None:
        """None when nothing need be rolled."""
        if not step.check or (step.automatic and step.automatic.value(scene)):
            return None
        against = step.against.value(scene) if step.against else None
        return self._dialect.trial(scene.fight, scene.actor, step.check.value(scene), against, scene.rule)

    def preview(self, step: Step, scene: Scene) -> Preview:
        with suppress(AbsentError):
            if trial := self.trial(step, scene):
                return trial.preview()
        return Preview()

    def _ask(self, step: Step, scene: Scene) -> Steps[str | None]:
        """The choice made; empty where there was nothing to choose between, and None if it was declined."""
        if not step.ask:
            return ""
        if not (who := scene.actor if step.ask == GM else getattr(scene, step.ask)):
            return None
        options = [Option(OWN, item=label) for label in step.choices or [scene.rule]]
        for option in options:
            option.preview, option.price = partial(self.preview, step, scene), price_of(step, scene)
            option.sequel = partial(self._act, step, scene, option.item if step.choices else "", True)
        decline = Option(PASS)
        about = {"item": scene.rule, "moment": phrase(f"when-{step.moment.id}")}
        if scene.ally:
            about["moment"] = phrase("when-ally-attacked.of", who=scene.other.id, target=scene.ally.id)
        decision = Decision(
            scene.fight,
            OWN,
            who,
            options=[*options, decline],
            default=_preferred(step, scene, options) or decline,
            occasion=scene,
            about=about,
            referee=step.ask == GM,
            by_right=True,
        )
        choice = yield from scene.fight.ask(decision)
        return None if choice.verb == PASS else choice.option.item

    def _act(self, step: Step, scene: Scene, choice: str, announced: bool) -> Steps[None]:
        if step.choices:
            scene.fight.say("written-chosen", scene.actor, item=scene.rule, name=choice)
        elif not announced:
            scene.fight.say("written-acts", scene.actor, item=scene.rule)
        _note_use(step, scene)
        try:
            if step.price:
                yield from step.price.verb.do(scene, step.price.argument.value(scene))
            trial = self.trial(step, scene)
        except AbsentError:
            return
        if trial and not (yield from trial.roll()):
            yield from self._each(step.failure, step, scene, True)
            return
        if step.roll_table:
            with suppress(AbsentError):
                scene = replace(scene, row=scene.fight.roll(scene.actor, OWN, step.roll_table.value(scene)))
        following = [*step.then, *step.choices.get(choice, ())]
        if _all_idle(step, following, scene):
            scene.fight.say("written-no-effect", scene.actor, item=scene.rule)
            return
        for deed in step.deeds:
            for who in _affected(step, deed, scene):
                try:
                    theirs, value = _around(who, scene), deed.argument.value(scene)
                    require_known(theirs, deed.verb, value)
                    yield from deed.verb.do(theirs, value) or ()
                except AbsentError:
                    continue
                except UnknownError:
                    Omission(self._dialect, scene).of_deed(step, deed, who)
        yield from self._each(following, step, scene, True)

    def _each(self, steps: Sequence[Step], outer: Step, scene: Scene, announced: bool) -> Steps[None]:
        for step in steps:
            if step.deferred:
                _leave_mark(step, outer, scene)
            else:
                yield from self.happen(step, scene, announced)


def _preferred(step: Step, scene: Scene, options: list[Option]) -> Option | None:
    """What a bot takes: the first choice whose own `bot` doesn't speak against it."""
    if step.bot and not step.bot.value(scene):
        return None
    for option in options:
        wishes = [one.bot for one in step.choices.get(option.item, ()) if one.bot and not one.deferred]
        if all(wish.value(scene) for wish in wishes):
            return option
    return None


def _all_idle(step: Step, within: Sequence[Step], scene: Scene) -> bool:
    """Whether its effects and these steps plainly have nothing to do. One that only pays has neither."""
    for deed in step.deeds:
        affected = _affected(step, deed, scene)
        for who in in_the_open(scene, affected) if step.to == "friends" else affected:
            require_sure(scene, who, deed.named)
            if not (deed.verb.idle and deed.verb.idle(_around(who, scene), deed.named)):
                return False
    for inner in within:
        if inner.deferred and (scene.attack or step.scope_of(inner) != "attack"):
            return False
        if not (inner.deferred or _all_idle(inner, inner.within, scene)):
            return False
    return bool(step.deeds or within)


def _affected(step: Step, deed: Deed, scene: Scene) -> list[Any]:
    return recipients(step.to, scene) if deed.verb.personal else [scene.actor]


def _note_use(step: Step, scene: Scene) -> None:
    who, kind = scene.actor, USES + step.key
    who.mark(kind)
    if step.per_fight or step.moment.sort == "action":
        who.effects[kind] = Effect(kind, item=scene.rule, amount=count(who, kind) + 1, quiet=True)
    if step.rerolls:
        scene.check.marks |= {kind}


def _leave_mark(step: Step, outer: Step, scene: Scene) -> None:
    match outer.scope_of(step):
        case "check":
            scene.check.marks |= {step.key}
        case "attack" if scene.attack:
            scene.attack.marks |= {step.key}
        case "round":
            for who in recipients(outer.to, scene):
                who.mark(step.key)


def _around(who: Any, scene: Scene) -> Scene:
    return scene if who is scene.actor else replace(scene, actor=who, other=scene.actor)


@contextmanager
def _cascade(scene: Scene, within_one: bool) -> Iterator[bool]:
    """Whether a rule may act, given how many have set each other off. The GM is told, once, if not."""
    fight: Fight[Any] = scene.fight
    cascade = fight.cascade
    if within_one:
        yield True
        return
    cascade.size = cascade.size + 1 if cascade.chain else 1
    if len(cascade.chain) >= DEEPEST_CHAIN or cascade.size > LARGEST_CASCADE:
        if not cascade.stopped:
            rules = list(dict.fromkeys([*cascade.chain, scene.rule]))
            fight.say("cascade-stopped", rules=rules, deepest=DEEPEST_CHAIN, most=LARGEST_CASCADE)
        cascade.stopped = True
        yield False
        return
    cascade.stopped &= bool(cascade.chain)
    cascade.chain.append(scene.rule)
    try:
        yield True
    finally:
        cascade.chain.pop()
