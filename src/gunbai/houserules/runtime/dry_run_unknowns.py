"""What a written rule can't know while an option is rehearsed for its odds, and what that puts in doubt.

A statement that can't be told is left out. Whatever it could have changed becomes unknown in its turn, so a
figure is marked only if that reaches it.
"""

from collections.abc import Iterable
from typing import Any

from gunbai.engine.odds.dry_run import UnknownError, written_rules_at
from gunbai.houserules.language.ast import EffectCall, Statement
from gunbai.houserules.language.game_adapter import GameAdapter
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
    """That nothing left out could have changed these gauges, counters or conditions."""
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


class DryRunSkipper:
    """Leaves out some of what would happen in a context."""

    def __init__(self, adapter: GameAdapter, context: Context) -> None:
        assert context.fight.dry_run
        self._adapter, self._context, self._dry_run = adapter, context, context.fight.dry_run

    def of_statement(self, statement: Statement) -> None:
        context = self._context
        if statement.check and self._dry_run.stage != "hit" and self._rules_at("before-roll", "rolled"):
            self._dry_run.doubt()
        if statement.price:
            self.of_call(statement, statement.price, context.actor)
        for call in statement.calls:
            for who in context.recipients(statement.to) if call.effect.personal else [context.actor]:
                self.of_call(statement, call, who)
        for inner in statement.within:
            if not inner.deferred:
                self.of_statement(inner)
                continue
            # A mark on a roll or an attack can be seen by anyone.
            bearers = (
                context.recipients(statement.to)
                if statement.scope_of(inner) == "round"
                else context.fight.present
            )
            self._dry_run.unsure.update((one.id, inner.key) for one in bearers)

    def of_call(self, statement: Statement, call: EffectCall, who: Any) -> None:
        try:
            value = call.argument.value(self._context) if call.effect.takes != "amount" else None
        except AbsentError:
            return
        except UnknownError:
            self._dry_run.doubt()
            return
        changed = _changed_by(call.effect, value)
        self._dry_run.unsure.update((who.id, what) for what in changed)
        if self._matters_to_the_game(statement, call.effect, changed, who):
            self._dry_run.doubt()

    def _rules_at(self, *moments: str) -> bool:
        """Whether the table has any, which what is left out could set off."""
        sites = (site for one in self._adapter.moments if one.id in moments for site in one.sites)
        return written_rules_at(self._context.fight, *(site.point for site in sites))

    def _matters_to_the_game(
        self, statement: Statement, effect: EffectType, changed: list[str], who: Any
    ) -> bool:
        """Its own rules don't look at what is unsure, so whatever they might go by is in doubt at once."""
        stage, wounds = self._dry_run.stage, effect.id in _LOWERING and "hp" in changed
        if effect.id in ("say", "reroll") or (changed and all(map(_is_written, changed))):
            return False
        if effect.id in ("attack", "negate") or (wounds and self._rules_at("hurt")):
            return True
        if stage != "lead-up" and statement.moment.id in _AFTER_OWN_ROLL and who is self._context.actor:
            return False  # A stumble, say, comes too late.
        if stage == "hit":
            return wounds and who.side != self._dry_run.actor.side
        if effect.id in _RAISING + _LOWERING:
            return wounds and self._adapter.wounds_change_chances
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
            return [value.kind]
    return []


def _is_written(what: str) -> bool:
    """Only a table's own rules look at these."""
    return what.startswith((COUNTER, CONDITION))
