"""What a written rule can do in any game."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.health import heal
from gunbai.engine.rules.hook_points import SETTLE
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import LoadedDice, Operation, Term, Waiver, add, base, times
from gunbai.engine.rules.vetoes import Veto
from gunbai.engine.state import Effect
from gunbai.houserules.language.facts import not_hiding
from gunbai.houserules.language.game_adapter import OWN, EffectType, GameAdapter
from gunbai.houserules.runtime.context import Context
from gunbai.houserules.runtime.counters import COUNTER, count, set_counter

Amounts = dict[str, Dice]
"""For each gauge, or kind of counter."""


def common_effects(adapter: GameAdapter) -> list[EffectType]:
    def event(id: str, takes: Any, do: Callable[..., Any], needs: str = "", idle: Any = None) -> EffectType:
        return EffectType(id, "event", takes, partial(do, adapter), needs, not needs, idle)

    return [
        EffectType("add", "number", "amount", lambda context, dice: [add(OWN, dice, context.rule)]),
        EffectType("subtract", "number", "amount", lambda context, dice: [add(OWN, -dice, context.rule)]),
        EffectType("times", "number", "factor", _times),
        EffectType("at_most", "number", "number", partial(_limits, ("cap",))),
        EffectType("at_least", "number", "number", partial(_limits, ("floor",))),
        EffectType("set", "number", "number", partial(_limits, ("cap", "floor"))),
        EffectType("base", "number", "amount", lambda context, dice: [base(OWN, dice, context.rule)]),
        EffectType("dice", "number", "extreme", _load_dice, "dice"),
        EffectType("waive", "number", "rules", lambda context, ids: map(Waiver, ids)),
        EffectType("grade", "grade", "grade", lambda context, grade: [grade]),
        EffectType("forbid", "option", "kinds", _forbid),
        EffectType("allow", "option", "kinds", lambda context, despite: map(Waiver, despite or ())),
        EffectType("cost", "cost", "cost", lambda context, cost: [cost]),
        event("apply", "condition", _apply, idle=_has_all),
        event("cure", "condition", _cure, idle=_has_none),
        event(
            "heal",
            "amount",
            lambda adapter, context, dice: _gain(adapter, context, {"hp": dice}),
            idle=_is_dead,
        ),
        event("harm", "amount", _harm),
        event("gain", "amounts", _gain, idle=_has_no_such_gauge),
        event("lose", "amounts", _lose, idle=_has_nothing_to_lose),
        event("spend", "prices", _lose),
        event(
            "clear",
            "counter",
            lambda _, context, kind: set_counter(context.fight, context.actor, kind, 0),
            idle=_has_none,
        ),
        event(
            "reroll",
            "flag",
            lambda adapter, context, _: adapter.reroll(context.fight, context.check),
            "reroll",
        ),
        event("redirect", "flag", _redirect, "aim", lambda context, _: not _stand_in(adapter, context)),
        event("negate", "flag", _negate, "stop"),
        event(
            "say",
            "text",
            lambda _, context, text: context.fight.say("written-words", context.actor, text=text),
        ),
    ]


def can_pay(who: Any, prices: Amounts) -> bool:
    return all(price.flat <= (_held(who, what) or 0) for what, price in prices.items())


def _held(who: Any, what: str) -> int | None:
    return count(who, what) if what.startswith(COUNTER) else getattr(who, what)


def _has_all(context: Context, kinds: Sequence[str]) -> bool:
    return bool(kinds) and all(kind in context.actor.effects for kind in kinds)


def _has_none(context: Context, kinds: Sequence[str]) -> bool:
    return not any(kind in context.actor.effects for kind in kinds)


def _is_dead(context: Context, _: Sequence[str]) -> bool:
    return "dead" in context.actor.effects


def _has_no_such_gauge(context: Context, names: Sequence[str]) -> bool:
    """How full a gauge is may be a secret, so that doesn't count."""
    return all(_held(context.actor, what) is None for what in names)


def _has_nothing_to_lose(context: Context, names: Sequence[str]) -> bool:
    counters = [what for what in names if what.startswith(COUNTER)]
    return _has_none(context, counters) and _has_no_such_gauge(
        context, [it for it in names if it not in counters]
    )


def _times(context: Context, factor: Fraction) -> list[Term]:
    return [times(OWN, factor.numerator, factor.denominator, context.rule)]


def _limits(operations: tuple[Operation, ...], context: Context, number: int) -> list[Term]:
    return [Term(OWN, operation, number, detail=context.rule) for operation in operations]


def _load_dice(context: Context, highest: bool) -> list[Waiver]:
    return [LoadedDice("highest-roll" if highest else "lowest-roll", highest)]


def _forbid(context: Context, despite: list[str] | None) -> Iterator[Veto]:
    if despite is not None:
        yield Veto(OWN)


def _apply(adapter: GameAdapter, context: Context, condition: Effect) -> Steps[None]:
    if condition.duration or condition.kind not in context.actor.effects:
        yield from adapter.afflict(context.fight, context.actor, condition)


def _cure(adapter: GameAdapter, context: Context, condition: Effect) -> Steps[None]:
    context.fight.end(context.actor, condition.kind)
    return SETTLE.fire(context.fight, context.actor)


def _harm(adapter: GameAdapter, context: Context, dice: Dice) -> Steps[None]:
    return adapter.harm(context.fight, context.actor, _rolled(context, dice, "damage"), armoured=True)


def _gain(adapter: GameAdapter, context: Context, amounts: Amounts) -> Steps[None]:
    fight, who = context.fight, context.actor
    for what, dice in amounts.items():
        if what.startswith(COUNTER):
            set_counter(fight, who, what, count(who, what) + _rolled(context, dice))
        elif _held(who, what) is not None:
            yield from heal(fight, who, _rolled(context, dice, "healing" if what == "hp" else OWN), what)


def _lose(adapter: GameAdapter, context: Context, amounts: Amounts) -> Steps[None]:
    fight, who = context.fight, context.actor
    for what, dice in amounts.items():
        if what.startswith(COUNTER):
            set_counter(fight, who, what, count(who, what) - _rolled(context, dice))
        elif _held(who, what) is not None:
            yield from adapter.lose(fight, who, what, _rolled(context, dice))


def _rolled(context: Context, dice: Dice, purpose: str = OWN) -> int:
    return max(0, context.fight.roll(context.actor, purpose, dice))


def _redirect(adapter: GameAdapter, context: Context, _: bool) -> None:
    if taker := _stand_in(adapter, context):
        context.fight.say("redirected", taker, context.attack.target)
        context.attack.target = taker


def _stand_in(adapter: GameAdapter, context: Context) -> Any:
    """An onlooker takes the attack. Its own target passes it to the first friend who is next to them."""
    fight, attack = context.fight, context.attack
    beside = (
        friend
        for friend in not_hiding(context, fight.friends(context.actor))
        if friend.standing and friend.id not in (attack.target.id, attack.attacker.id)
        if adapter.adjacent(fight, context.actor, friend)
    )
    if context.ally:  # An attack that turned aside to nobody would tell of one who is hiding.
        return None if context.actor.unseen_by else context.actor
    return next(beside, None)


def _negate(adapter: GameAdapter, context: Context, _: bool) -> None:
    adapter.stop(context.attack)
    context.fight.say("negated", context.attack.attacker, context.attack.target)
