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
from gunbai.houserules.language.facts import in_the_open
from gunbai.houserules.language.game_adapter import OWN, Dialect, Verb
from gunbai.houserules.runtime.context import Scene
from gunbai.houserules.runtime.counters import COUNTER, count, set_counter

Amounts = dict[str, Dice]
"""For each gauge, or kind of counter."""


def common_verbs(dialect: Dialect) -> list[Verb]:
    def event(id: str, takes: Any, do: Callable[..., Any], needs: str = "", idle: Any = None) -> Verb:
        return Verb(id, "event", takes, partial(do, dialect), needs, not needs, idle)

    return [
        Verb("add", "number", "amount", lambda scene, dice: [add(OWN, dice, scene.rule)]),
        Verb("subtract", "number", "amount", lambda scene, dice: [add(OWN, -dice, scene.rule)]),
        Verb("times", "number", "factor", _times),
        Verb("at_most", "number", "number", partial(_limits, ("cap",))),
        Verb("at_least", "number", "number", partial(_limits, ("floor",))),
        Verb("set", "number", "number", partial(_limits, ("cap", "floor"))),
        Verb("base", "number", "amount", lambda scene, dice: [base(OWN, dice, scene.rule)]),
        Verb("dice", "number", "extreme", _load_dice, "dice"),
        Verb("waive", "number", "rules", lambda scene, ids: map(Waiver, ids)),
        Verb("grade", "grade", "grade", lambda scene, grade: [grade]),
        Verb("forbid", "option", "kinds", _forbid),
        Verb("allow", "option", "kinds", lambda scene, despite: map(Waiver, despite or ())),
        Verb("cost", "cost", "cost", lambda scene, cost: [cost]),
        event("apply", "condition", _apply, idle=_has_all),
        event("cure", "condition", _cure, idle=_has_none),
        event(
            "heal", "amount", lambda dialect, scene, dice: _gain(dialect, scene, {"hp": dice}), idle=_is_dead
        ),
        event("harm", "amount", _harm),
        event("gain", "amounts", _gain, idle=_has_no_such_gauge),
        event("lose", "amounts", _lose, idle=_has_nothing_to_lose),
        event("spend", "prices", _lose),
        event(
            "clear",
            "counter",
            lambda _, scene, kind: set_counter(scene.fight, scene.actor, kind, 0),
            idle=_has_none,
        ),
        event("reroll", "flag", lambda dialect, scene, _: dialect.reroll(scene.fight, scene.check), "reroll"),
        event("redirect", "flag", _redirect, "aim", lambda scene, _: not _stand_in(dialect, scene)),
        event("negate", "flag", _negate, "stop"),
        event("say", "text", lambda _, scene, text: scene.fight.say("written-words", scene.actor, text=text)),
    ]


def can_pay(who: Any, prices: Amounts) -> bool:
    return all(price.flat <= (_held(who, what) or 0) for what, price in prices.items())


def _held(who: Any, what: str) -> int | None:
    return count(who, what) if what.startswith(COUNTER) else getattr(who, what)


def _has_all(scene: Scene, kinds: Sequence[str]) -> bool:
    return bool(kinds) and all(kind in scene.actor.effects for kind in kinds)


def _has_none(scene: Scene, kinds: Sequence[str]) -> bool:
    return not any(kind in scene.actor.effects for kind in kinds)


def _is_dead(scene: Scene, _: Sequence[str]) -> bool:
    return "dead" in scene.actor.effects


def _has_no_such_gauge(scene: Scene, names: Sequence[str]) -> bool:
    """How full a gauge is may be a secret, so that doesn't count."""
    return all(_held(scene.actor, what) is None for what in names)


def _has_nothing_to_lose(scene: Scene, names: Sequence[str]) -> bool:
    counters = [what for what in names if what.startswith(COUNTER)]
    return _has_none(scene, counters) and _has_no_such_gauge(
        scene, [it for it in names if it not in counters]
    )


def _times(scene: Scene, factor: Fraction) -> list[Term]:
    return [times(OWN, factor.numerator, factor.denominator, scene.rule)]


def _limits(operations: tuple[Operation, ...], scene: Scene, number: int) -> list[Term]:
    return [Term(OWN, operation, number, detail=scene.rule) for operation in operations]


def _load_dice(scene: Scene, highest: bool) -> list[Waiver]:
    return [LoadedDice("highest-roll" if highest else "lowest-roll", highest)]


def _forbid(scene: Scene, despite: list[str] | None) -> Iterator[Veto]:
    if despite is not None:
        yield Veto(OWN)


def _apply(dialect: Dialect, scene: Scene, effect: Effect) -> Steps[None]:
    if effect.duration or effect.kind not in scene.actor.effects:
        yield from dialect.afflict(scene.fight, scene.actor, effect)


def _cure(dialect: Dialect, scene: Scene, effect: Effect) -> Steps[None]:
    scene.fight.end(scene.actor, effect.kind)
    return SETTLE.fire(scene.fight, scene.actor)


def _harm(dialect: Dialect, scene: Scene, dice: Dice) -> Steps[None]:
    return dialect.harm(scene.fight, scene.actor, _rolled(scene, dice, "damage"), armoured=True)


def _gain(dialect: Dialect, scene: Scene, amounts: Amounts) -> Steps[None]:
    fight, who = scene.fight, scene.actor
    for what, dice in amounts.items():
        if what.startswith(COUNTER):
            set_counter(fight, who, what, count(who, what) + _rolled(scene, dice))
        elif _held(who, what) is not None:
            yield from heal(fight, who, _rolled(scene, dice, "healing" if what == "hp" else OWN), what)


def _lose(dialect: Dialect, scene: Scene, amounts: Amounts) -> Steps[None]:
    fight, who = scene.fight, scene.actor
    for what, dice in amounts.items():
        if what.startswith(COUNTER):
            set_counter(fight, who, what, count(who, what) - _rolled(scene, dice))
        elif _held(who, what) is not None:
            yield from dialect.lose(fight, who, what, _rolled(scene, dice))


def _rolled(scene: Scene, dice: Dice, purpose: str = OWN) -> int:
    return max(0, scene.fight.roll(scene.actor, purpose, dice))


def _redirect(dialect: Dialect, scene: Scene, _: bool) -> None:
    if taker := _stand_in(dialect, scene):
        scene.fight.say("redirected", taker, scene.attack.target)
        scene.attack.target = taker


def _stand_in(dialect: Dialect, scene: Scene) -> Any:
    """An onlooker takes the attack. Its own target passes it to the first friend who is next to them."""
    fight, attack = scene.fight, scene.attack
    beside = (
        friend
        for friend in in_the_open(scene, fight.friends(scene.actor))
        if friend.standing and friend.id not in (attack.target.id, attack.attacker.id)
        if dialect.adjacent(fight, scene.actor, friend)
    )
    if scene.ally:  # An attack that turned aside to nobody would tell of one who is hiding.
        return None if scene.actor.unseen_by else scene.actor
    return next(beside, None)


def _negate(dialect: Dialect, scene: Scene, _: bool) -> None:
    dialect.stop(scene.attack)
    scene.fight.say("negated", scene.attack.attacker, scene.attack.target)
