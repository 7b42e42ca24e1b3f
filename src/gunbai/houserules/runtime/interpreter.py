"""Carrying out a written rule's statements."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Option, Preview
from gunbai.engine.effects import Effect
from gunbai.engine.odds.dry_run import UnknownError
from gunbai.engine.rules.hooks import Steps
from gunbai.houserules.language.ast import GM, Statement
from gunbai.houserules.language.effects import can_pay
from gunbai.houserules.language.game_adapter import CalledCheck
from gunbai.houserules.language.words import OWN, roll_for_the_rule
from gunbai.houserules.runtime.context import AbsentError, Context
from gunbai.houserules.runtime.counters import COUNTER, USES, count
from gunbai.houserules.runtime.dry_run_unknowns import (
    require_known,
    require_sure,
    skip_call,
    skip_query,
    skip_statement,
)
from gunbai.houserules.runtime.singling_out import resists, singled_out
from gunbai.houserules.runtime.target_numbers import require_known_number, whose_number
from gunbai.text.phrases import Phrase, phrase

DEEPEST_CHAIN = 8
LARGEST_CASCADE = 200


def applies(statement: Statement, context: Context) -> bool:
    for test in statement.tests:  # noqa: SIM110  A generator is slower, and this runs for every option and roll.
        if not test.value(context):
            return False
    return True


def marked(statement: Statement, context: Context) -> bool:
    key, check, attack = statement.key, context.check, context.attack
    return key in context.actor.done or any(one and key in one.marks for one in (check, attack))


def run_query(statement: Statement, context: Context) -> list[Any]:
    """What a query's statements give: terms, vetoes, or values of which the last stands."""
    found: list[Any] = []
    try:
        holds = not statement.tests or applies(statement, context)
    except UnknownError:
        skip_query(statement, context)
        return found
    for call in statement.calls if holds else ():
        try:
            found += call.effect.do(context, call.argument.value(context))
        except AbsentError:
            continue
        except UnknownError:
            skip_query(statement, context)
    for inner in statement.then if holds else statement.otherwise:
        found += run_query(inner, context)
    return found


def affordable(statement: Statement, context: Context) -> bool:
    who = context.actor
    if statement.per_round and who.done.get(USES + statement.key, 0) >= statement.per_round:
        return False
    if statement.per_fight and times_used(statement, who) >= statement.per_fight:
        return False
    if statement.rerolls and USES + statement.key in context.check.marks:
        return False
    if not statement.price:
        return True
    try:
        prices = statement.price.argument.value(context)
    except AbsentError:
        return False
    require_known(context, statement.price.effect, prices)
    return can_pay(who, prices)


def price_of(statement: Statement, context: Context) -> Phrase | None:
    """For a statement that is affordable."""
    prices = statement.price.argument.value(context) if statement.price else {}
    parts = [
        phrase("written-amount", gauge=it.removeprefix(COUNTER), amount=prices[it].flat) for it in prices
    ]
    return phrase("written-price", parts=parts) if parts else None


def times_used(statement: Statement, who: Any) -> int:
    return count(who, USES + statement.key)


def run_event(statement: Statement, context: Context, announced: bool = False) -> Steps[None]:
    try:
        yield from _run_event(statement, context, announced)
    except UnknownError:
        skip_statement(statement, context)


def _run_event(statement: Statement, context: Context, announced: bool) -> Steps[None]:
    if not applies(statement, context):
        yield from _run_each(statement.otherwise, statement, context, announced)
    elif not statement.acts:
        yield from _run_each(statement.then, statement, context, announced)
    elif statement.moment.sort != "action" and _nothing_to_do(statement, statement.within, context):
        if announced and statement.tests:  # Its row of a `roll_table` has come up, so say what became of it.
            context.fight.say("written-no-effect", context.actor, item=context.rule)
    elif affordable(statement, context) and (not context.ally or context.adapter.can_react(context.actor)):
        with _cascade(context, announced) as allowed:
            if allowed and (choice := (yield from _ask(statement, context))) is not None:
                yield from _act(statement, context, choice, announced)


def _called_check(statement: Statement, context: Context) -> CalledCheck | None:
    """None when nothing need be rolled."""
    if not statement.check or (statement.automatic and statement.automatic.value(context)):
        return None
    against = statement.against.value(context) if statement.against else None
    value = statement.check.value(context)
    adapter, fight, who = context.adapter, context.fight, context.actor
    if against is None and (check := adapter.skill_check(fight, who, statement.check_formula, value)):
        return check
    whose = whose_number(statement, who, context)
    require_known_number(context, whose)
    return adapter.called_check(fight, who, value, against, context.rule, whose)


def preview(statement: Statement, context: Context) -> Preview:
    with suppress(AbsentError):
        if check := _called_check(statement, context):
            return check.preview()
    return Preview()


def _ask(statement: Statement, context: Context) -> Steps[str | None]:
    """The choice made; empty where there was nothing to choose between, and None if it was declined."""
    if not statement.ask:
        return ""
    if not (who := context.actor if statement.ask == GM else getattr(context, statement.ask)):
        return None
    options = [Option(OWN, item=label) for label in statement.choices or [context.rule]]
    for option in options:
        option.preview, option.price = partial(preview, statement, context), price_of(statement, context)
        option.follow_up = partial(_act, statement, context, option.item if statement.choices else "", True)
    decline = Option(PASS)
    about = {"item": context.rule, "moment": statement.moment.label}
    if context.ally:
        about["moment"] = phrase("when-ally-attacked.of", who=context.other.id, target=context.ally.id)
    elif statement.moment.id in ("roll-seen", "rolled") and who is context.actor:
        about["moment"] = _roll_just_made(context)
    decision = Decision(
        context.fight,
        OWN,
        who,
        options=[*options, decline],
        default=_bot_choice(statement, context, options) or decline,
        occasion=context,
        about=about,
        referee=statement.ask == GM,
        by_right=True,
        secret=bool(context.check) and not context.adapter.roll_shown(context.check),
    )
    choice = yield from context.fight.ask(decision)
    return None if choice.verb == PASS else choice.option.item


def _roll_just_made(context: Context) -> Phrase:
    """With as much of it as the one who rolled may know."""
    adapter, vocabulary = context.adapter, context.vocabulary
    kinds = [word.label for word in vocabulary.kinds.all if not context.tags.isdisjoint(word.meaning)]
    what = adapter.name_of_check(context.check) or next(iter(kinds), phrase("some-roll"))
    if not (roll := adapter.roll_shown(context.check)):
        return phrase("roll-made", what=what)
    grades = (word for word in vocabulary.grades.all if context.grade in word.meaning)
    if grade := min(grades, key=lambda word: len(word.meaning), default=None):
        return phrase("roll-made.judged", what=what, roll=roll, grade=grade.label)
    return phrase("roll-made.shown", what=what, roll=roll)


def _act(statement: Statement, context: Context, choice: str, announced: bool) -> Steps[None]:
    if statement.moment.sort == "action" and not announced:
        key = "written-action.chosen" if statement.choices else "written-action"
        context.fight.say(key, context.actor, context.other, item=context.rule, name=choice)
    elif statement.choices:
        context.fight.say("written-chosen", context.actor, item=context.rule, name=choice)
    elif not announced:
        context.fight.say("written-acts", context.actor, item=context.rule)
    _note_use(statement, context)
    try:
        if statement.price:
            yield from statement.price.effect.do(context, statement.price.argument.value(context))
        check = _called_check(statement, context)
    except AbsentError:
        return
    if check and not (yield from _own_roll(context, check.roll())):
        yield from _run_each(statement.failure, statement, context, True)
        return
    if statement.roll_table:
        with suppress(AbsentError):
            dice = statement.roll_table.value(context)
            context = replace(context, row=roll_for_the_rule(context, dice))
    following = [*statement.then, *statement.choices.get(choice, ())]
    if _nothing_to_do(statement, [*following, *statement.resisted], context):
        context.fight.say("written-no-effect", context.actor, item=context.rule)
    elif statement.resist or statement.at_random:
        for who in singled_out(statement, context):
            theirs = replace(context, singled_out=who)
            if (yield from _own_roll(context, resists(statement, who, context))):
                yield from _run_each(statement.resisted, statement, theirs, True)
            else:
                yield from _take_effect(statement, following, theirs)
    else:
        yield from _take_effect(statement, following, context)


def _own_roll(context: Context, roll: Steps[bool]) -> Steps[bool]:
    """A roll that a step calls for doesn't set that step off again."""
    rolling = context.fight.cascade.rolling
    rolling.append(context.step)
    try:
        return (yield from roll)
    finally:
        rolling.remove(context.step)


def _take_effect(statement: Statement, following: Sequence[Statement], context: Context) -> Steps[None]:
    for call in statement.calls:
        for who in statement.affected(call, context):
            try:
                theirs, value = _done_to(who, context), call.argument.value(context)
                require_known(theirs, call.effect, value)
                yield from call.effect.do(theirs, value) or ()
            except AbsentError:
                continue
            except UnknownError:
                skip_call(statement, call, who, context)
    yield from _run_each(following, statement, context, True)


def _run_each(
    statements: Sequence[Statement], outer: Statement, context: Context, announced: bool
) -> Steps[None]:
    for statement in statements:
        if statement.deferred:
            _leave_mark(statement, outer, context)
        else:
            yield from run_event(statement, context, announced)


def _bot_choice(statement: Statement, context: Context, options: list[Option]) -> Option | None:
    """What a bot takes: the first choice whose own `bot` doesn't speak against it."""
    if statement.bot and not statement.bot.value(context):
        return None
    for option in options:
        bot_tests = [
            one.bot for one in statement.choices.get(option.item, ()) if one.bot and not one.deferred
        ]
        if all(test.value(context) for test in bot_tests):
            return option
    return None


def _nothing_to_do(statement: Statement, within: Sequence[Statement], context: Context) -> bool:
    """Whether its effects and these statements plainly have nothing to do. One that only pays has neither."""
    for call in statement.calls:
        affected = statement.affected(call, context)
        for who in context.not_hiding(affected) if statement.to == "friends" else affected:
            require_sure(context, who, call.named)
            if not (call.effect.is_no_op and call.effect.is_no_op(_done_to(who, context), call.named)):
                return False
    for inner in within:
        if inner.deferred and (context.attack or statement.scope_of(inner) != "attack"):
            return False
        if not (inner.deferred or _nothing_to_do(inner, inner.within, context)):
            return False
    return bool(statement.calls or within)


def _note_use(statement: Statement, context: Context) -> None:
    who, kind = context.actor, USES + statement.key
    who.mark(kind)
    # With no advice, a bot takes an action once in a fight, and so has to know whether it has.
    if statement.per_fight or (statement.moment.sort == "action" and not (context.trait and statement.bot)):
        who.effects[kind] = Effect(kind, item=context.rule, amount=count(who, kind) + 1, quiet=True)
    if statement.rerolls:
        context.check.marks |= {kind}


def _leave_mark(statement: Statement, outer: Statement, context: Context) -> None:
    match outer.scope_of(statement):
        case "check":
            context.check.marks |= {statement.key}
        case "attack" if context.attack:
            context.attack.marks |= {statement.key}
        case "round":
            for who in context.recipients(outer.to):
                who.mark(statement.key)


def _done_to(who: Any, context: Context) -> Context:
    return context if who is context.actor else replace(context, actor=who, other=context.actor)


@contextmanager
def _cascade(context: Context, within_one: bool) -> Iterator[bool]:
    """Whether a rule may act, given how many have set each other off. The GM is told, once, if not."""
    fight, cascade = context.fight, context.fight.cascade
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
