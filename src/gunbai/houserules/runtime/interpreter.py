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
from gunbai.houserules.language.ast import GM, EffectCall, Statement
from gunbai.houserules.language.effects import can_pay
from gunbai.houserules.language.facts import in_the_open, recipients
from gunbai.houserules.language.game_adapter import OWN, CalledCheck, GameAdapter
from gunbai.houserules.runtime.context import AbsentError, Context
from gunbai.houserules.runtime.counters import COUNTER, USES, count
from gunbai.houserules.runtime.dry_run_unknowns import Omission, leave_out_query, require_known, require_sure
from gunbai.text.phrases import Phrase, phrase

DEEPEST_CHAIN = 8
LARGEST_CASCADE = 200


def applies(step: Statement, context: Context) -> bool:
    for test in step.tests:  # noqa: SIM110  A generator is slower, and this runs for every option and roll.
        if not test.value(context):
            return False
    return True


def marked(step: Statement, context: Context) -> bool:
    key, check, attack = step.key, context.check, context.attack
    return key in context.actor.done or bool(
        (check and key in check.marks) or (attack and key in attack.marks)
    )


def results(step: Statement, context: Context) -> list[Any]:
    """What a query's steps give: terms, vetoes, or values of which the last stands."""
    found: list[Any] = []
    try:
        holds = not step.tests or applies(step, context)
    except UnknownError:
        leave_out_query(step, context)
        return found
    for deed in step.deeds if holds else ():
        try:
            found += deed.verb.do(context, deed.argument.value(context))
        except AbsentError:
            continue
        except UnknownError:
            leave_out_query(step, context)
    for inner in step.then if holds else step.otherwise:
        found += results(inner, context)
    return found


def affordable(step: Statement, context: Context) -> bool:
    who = context.actor
    if step.per_round and who.done.get(USES + step.key, 0) >= step.per_round:
        return False
    if step.per_fight and times_used(step, who) >= step.per_fight:
        return False
    if step.rerolls and USES + step.key in context.check.marks:
        return False
    if not step.price:
        return True
    try:
        prices = step.price.argument.value(context)
    except AbsentError:
        return False
    require_known(context, step.price.verb, prices)
    return can_pay(who, prices)


def price_of(step: Statement, context: Context) -> Phrase | None:
    """For a step that is affordable."""
    prices = step.price.argument.value(context) if step.price else {}
    parts = [
        phrase("written-amount", gauge=it.removeprefix(COUNTER), amount=prices[it].flat) for it in prices
    ]
    return phrase("written-price", parts=parts) if parts else None


def times_used(step: Statement, who: Any) -> int:
    return count(who, USES + step.key)


class Interpreter:
    def __init__(self, adapter: GameAdapter) -> None:
        self._adapter = adapter

    def happen(self, step: Statement, context: Context, announced: bool = False) -> Steps[None]:
        try:
            yield from self._happen(step, context, announced)
        except UnknownError:
            Omission(self._adapter, context).of_step(step)

    def _happen(self, step: Statement, context: Context, announced: bool) -> Steps[None]:
        if not applies(step, context):
            yield from self._each(step.otherwise, step, context, announced)
        elif not step.acts:
            yield from self._each(step.then, step, context, announced)
        elif step.moment.sort != "action" and _all_idle(step, step.within, context):
            if announced and step.tests:  # Its row of a table has come up, so say what became of it.
                context.fight.say("written-no-effect", context.actor, item=context.rule)
        elif affordable(step, context) and (not context.ally or self._adapter.can_react(context.actor)):
            with _cascade(context, announced) as allowed:
                if allowed and (choice := (yield from self._ask(step, context))) is not None:
                    yield from self._act(step, context, choice, announced)

    def trial(self, step: Statement, context: Context) -> CalledCheck | None:
        """None when nothing need be rolled."""
        if not step.check or (step.automatic and step.automatic.value(context)):
            return None
        against = step.against.value(context) if step.against else None
        return self._adapter.trial(
            context.fight, context.actor, step.check.value(context), against, context.rule
        )

    def preview(self, step: Statement, context: Context) -> Preview:
        with suppress(AbsentError):
            if trial := self.trial(step, context):
                return trial.preview()
        return Preview()

    def _ask(self, step: Statement, context: Context) -> Steps[str | None]:
        """The choice made; empty where there was nothing to choose between, and None if it was declined."""
        if not step.ask:
            return ""
        if not (who := context.actor if step.ask == GM else getattr(context, step.ask)):
            return None
        options = [Option(OWN, item=label) for label in step.choices or [context.rule]]
        for option in options:
            option.preview, option.price = partial(self.preview, step, context), price_of(step, context)
            option.sequel = partial(self._act, step, context, option.item if step.choices else "", True)
        decline = Option(PASS)
        about = {"item": context.rule, "moment": phrase(f"when-{step.moment.id}")}
        if context.ally:
            about["moment"] = phrase("when-ally-attacked.of", who=context.other.id, target=context.ally.id)
        decision = Decision(
            context.fight,
            OWN,
            who,
            options=[*options, decline],
            default=_preferred(step, context, options) or decline,
            occasion=context,
            about=about,
            referee=step.ask == GM,
            by_right=True,
        )
        choice = yield from context.fight.ask(decision)
        return None if choice.verb == PASS else choice.option.item

    def _act(self, step: Statement, context: Context, choice: str, announced: bool) -> Steps[None]:
        if step.choices:
            context.fight.say("written-chosen", context.actor, item=context.rule, name=choice)
        elif not announced:
            context.fight.say("written-acts", context.actor, item=context.rule)
        _note_use(step, context)
        try:
            if step.price:
                yield from step.price.verb.do(context, step.price.argument.value(context))
            trial = self.trial(step, context)
        except AbsentError:
            return
        if trial and not (yield from trial.roll()):
            yield from self._each(step.failure, step, context, True)
            return
        if step.roll_table:
            with suppress(AbsentError):
                context = replace(
                    context, row=context.fight.roll(context.actor, OWN, step.roll_table.value(context))
                )
        following = [*step.then, *step.choices.get(choice, ())]
        if _all_idle(step, following, context):
            context.fight.say("written-no-effect", context.actor, item=context.rule)
            return
        for deed in step.deeds:
            for who in _affected(step, deed, context):
                try:
                    theirs, value = _around(who, context), deed.argument.value(context)
                    require_known(theirs, deed.verb, value)
                    yield from deed.verb.do(theirs, value) or ()
                except AbsentError:
                    continue
                except UnknownError:
                    Omission(self._adapter, context).of_deed(step, deed, who)
        yield from self._each(following, step, context, True)

    def _each(
        self, steps: Sequence[Statement], outer: Statement, context: Context, announced: bool
    ) -> Steps[None]:
        for step in steps:
            if step.deferred:
                _leave_mark(step, outer, context)
            else:
                yield from self.happen(step, context, announced)


def _preferred(step: Statement, context: Context, options: list[Option]) -> Option | None:
    """What a bot takes: the first choice whose own `bot` doesn't speak against it."""
    if step.bot and not step.bot.value(context):
        return None
    for option in options:
        wishes = [one.bot for one in step.choices.get(option.item, ()) if one.bot and not one.deferred]
        if all(wish.value(context) for wish in wishes):
            return option
    return None


def _all_idle(step: Statement, within: Sequence[Statement], context: Context) -> bool:
    """Whether its effects and these steps plainly have nothing to do. One that only pays has neither."""
    for deed in step.deeds:
        affected = _affected(step, deed, context)
        for who in in_the_open(context, affected) if step.to == "friends" else affected:
            require_sure(context, who, deed.named)
            if not (deed.verb.idle and deed.verb.idle(_around(who, context), deed.named)):
                return False
    for inner in within:
        if inner.deferred and (context.attack or step.scope_of(inner) != "attack"):
            return False
        if not (inner.deferred or _all_idle(inner, inner.within, context)):
            return False
    return bool(step.deeds or within)


def _affected(step: Statement, deed: EffectCall, context: Context) -> list[Any]:
    return recipients(step.to, context) if deed.verb.personal else [context.actor]


def _note_use(step: Statement, context: Context) -> None:
    who, kind = context.actor, USES + step.key
    who.mark(kind)
    if step.per_fight or step.moment.sort == "action":
        who.effects[kind] = Effect(kind, item=context.rule, amount=count(who, kind) + 1, quiet=True)
    if step.rerolls:
        context.check.marks |= {kind}


def _leave_mark(step: Statement, outer: Statement, context: Context) -> None:
    match outer.scope_of(step):
        case "check":
            context.check.marks |= {step.key}
        case "attack" if context.attack:
            context.attack.marks |= {step.key}
        case "round":
            for who in recipients(outer.to, context):
                who.mark(step.key)


def _around(who: Any, context: Context) -> Context:
    return context if who is context.actor else replace(context, actor=who, other=context.actor)


@contextmanager
def _cascade(context: Context, within_one: bool) -> Iterator[bool]:
    """Whether a rule may act, given how many have set each other off. The GM is told, once, if not."""
    fight: Fight[Any] = context.fight
    cascade = fight.cascade
    if within_one:
        yield True
        return
    cascade.size = cascade.size + 1 if cascade.chain else 1
    if len(cascade.chain) >= DEEPEST_CHAIN or cascade.size > LARGEST_CASCADE:
        if not cascade.stopped:
            rules = list(dict.fromkeys([*cascade.chain, context.rule]))
            fight.say("cascade-stopped", rules=rules, deepest=DEEPEST_CHAIN, most=LARGEST_CASCADE)
        cascade.stopped = True
        yield False
        return
    cascade.stopped &= bool(cascade.chain)
    cascade.chain.append(context.rule)
    try:
        yield True
    finally:
        cascade.chain.pop()
