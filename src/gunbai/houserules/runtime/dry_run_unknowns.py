"""What a written rule can't know in the dry run that gives an option's odds, and what that puts in doubt.

A statement that can't be judged is skipped. Whatever it could have changed becomes unknown in its turn, so a
figure is marked only if that reaches it.
"""

from collections.abc import Iterable
from typing import Any

from gunbai.engine.odds.dry_run import UnknownError
from gunbai.houserules.language.ast import EffectCall, Statement
from gunbai.houserules.language.words import EffectType
from gunbai.houserules.runtime.context import AbsentError, Context
from gunbai.houserules.runtime.counters import CONDITION, COUNTER

_RAISING, _LOWERING = ("heal", "gain"), ("harm", "lose", "spend")
_AFTER_OWN_ROLL = ("rolled", "hit")


def require_known(context: Context, effect: EffectType, value: object) -> None:
    """What comes of an attack, or of changing a gauge, depends on the numbers of the context's actor."""
    if not (dry_run := context.fight.dry_run):
        return
    who, amounts = context.actor, _changed_by(effect, value) if effect.id in _RAISING + _LOWERING else []
    if (effect.id == "attack" or not all(map(_is_written, amounts))) and not dry_run.viewer.knows(who):
        raise UnknownError
    if effect.id == "spend":
        require_sure(context, who, amounts)


def require_sure(context: Context, who: Any, names: Iterable[str]) -> None:
    """That nothing skipped could have changed these gauges, counters or conditions."""
    if (dry_run := context.fight.dry_run) and any((who.id, name) in dry_run.unsure for name in names):
        raise UnknownError


def may_apply(statement: Statement, context: Context) -> bool:
    try:
        return bool(statement.otherwise) or all(test.value(context) for test in statement.tests)
    except UnknownError:
        return True


def skip_query(statement: Statement, context: Context) -> None:
    dry_run, moment = context.fight.dry_run, statement.moment
    assert dry_run
    if moment.id == "chance" or moment.sort == "grade":
        dry_run.doubt()
    elif moment.sort == "number" and moment.id != "initiative":
        dry_run.doubt(damage_only=True)


def skip_statement(statement: Statement, context: Context) -> None:
    dry_run = context.fight.dry_run
    assert dry_run
    rolls = statement.check or statement.resist
    if rolls and dry_run.stage != "hit" and _has_rules_at(context, "before-roll", "rolled"):
        dry_run.doubt()
    if statement.price:
        skip_call(statement, statement.price, context.actor, context)
    for call in statement.calls:
        for who in statement.affected(call, context):
            skip_call(statement, call, who, context)
    for inner in statement.within:
        if not inner.deferred:
            skip_statement(inner, context)
        elif statement.scope_of(inner) == "round":
            dry_run.unsure.update((one.id, inner.key) for one in context.recipients(statement.to))
        else:  # A mark on a roll or an attack can be seen by anyone.
            dry_run.unsure.update((one.id, inner.key) for one in context.fight.present)


def skip_call(statement: Statement, call: EffectCall, who: Any, context: Context) -> None:
    dry_run = context.fight.dry_run
    assert dry_run
    try:
        value = call.argument.value(context) if call.effect.takes != "amount" else None
    except AbsentError:
        return
    except UnknownError:
        dry_run.doubt()
        return
    changed = _changed_by(call.effect, value)
    dry_run.unsure.update((who.id, what) for what in changed)
    if _matters_to_the_game(statement, call.effect.id, changed, who, context):
        dry_run.doubt()


def _has_rules_at(context: Context, *moments: str) -> bool:
    """Whether there are written rules there, which what is skipped could set off."""
    sites = (site for one in context.adapter.moments if one.id in moments for site in one.sites)
    return context.fight.rule_set.has_written_rules_at(*(site.point for site in sites))


def _matters_to_the_game(
    statement: Statement, effect: str, changed: list[str], who: Any, context: Context
) -> bool:
    """Its own rules don't look at what is unsure, so whatever they might go by is in doubt at once."""
    dry_run, wounds = context.fight.dry_run, effect in _LOWERING and "hp" in changed
    assert dry_run
    if effect in ("say", "reroll") or (changed and all(map(_is_written, changed))):
        return False
    if effect in ("attack", "negate") or (wounds and _has_rules_at(context, "hurt")):
        return True
    if dry_run.stage != "lead-up" and statement.moment.id in _AFTER_OWN_ROLL and who is context.actor:
        return False  # A stumble, say, comes too late.
    if dry_run.stage == "hit":
        return wounds and who.allegiance != dry_run.actor.allegiance
    if effect in _RAISING + _LOWERING:
        return wounds and context.adapter.wounds_change_chances
    return True


def _changed_by(effect: EffectType, value: Any) -> list[str]:
    """Gauges, counters and conditions."""
    match effect.takes:
        case "amount":
            return ["hp"]
        case "amounts" | "prices":
            return list(value)
        case "counter":
            return [value]
        case "condition":
            return [(value.value if effect.details else value).kind]
    return []


def _is_written(what: str) -> bool:
    """Only written rules look at these."""
    return what.startswith((COUNTER, CONDITION))
