"""Noting what each step of one written rule does in a fight, and what would have been without it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec.structs import asdict, replace

from gunbai.engine.fight import Fight
from gunbai.engine.rules.hooks import Permission, Sum, Value
from gunbai.engine.rules.rule_set import Hooked, RuleSet
from gunbai.engine.rules.tally import Tally, Term, Waiver
from gunbai.houserules.language.ast import Statement, walk
from gunbai.houserules.language.formula_trace import Traced
from gunbai.houserules.language.game_adapter import Hooks
from gunbai.houserules.language.words import OWN
from gunbai.houserules.runtime.context import Context
from gunbai.houserules.traits.rules import TraitRule
from gunbai.lab.formula_watcher import FormulaWatcher, step_of

_Hooked = tuple[object, frozenset[str], Callable[..., Any]]


@dataclass
class Act:
    """One effect of the rule, carried out."""

    statement: Statement
    rule: str
    who: str
    tags: frozenset[str]
    place: int
    """How long the log was."""
    supposed: bool
    """It was for a menu or a bot's weighing up, and so may never have come to pass."""
    items: Sequence[Any] = ()
    """For a number, all its terms; for an option, all the vetoes."""
    values: tuple[Any, Any] | None = None
    """For a result or a cost, before and after."""
    words: Sequence[Traced] = ()
    """What its formulas read, and its tests and those around it."""
    displaced: list[Term] = field(default_factory=list)
    """The terms that the rule took out of its number, and then those that it put in their place."""
    substitutes: list[Term] = field(default_factory=list)

    @property
    def step(self) -> str:
        return step_of(self.statement)

    @property
    def tally(self) -> Tally | None:
        terms = [item for item in self.items if isinstance(item, Term)]
        return Tally(terms, sum(term.change for term in terms)) if terms else None

    def range_without(self) -> tuple[int, int]:
        """Of its number. Dice that the rule kept from being rolled could have shown anything."""
        terms = []
        for term in (*self.displaced, *(it for it in self.items if not _is_among(it, self.substitutes))):
            if term.rule != self.rule or (term.op == "base" and term.id != OWN):
                unrolled = term.waived_by == self.rule or _is_among(term, self.displaced)
                waived_by = "" if unrolled else term.waived_by
                terms.append(replace(term, waived_by=waived_by, dice=term.dice if unrolled else None))
        lowest = Tally.of(terms, attrgetter("lowest")).total
        return lowest, Tally.of(terms, attrgetter("highest")).total

    @property
    def forbids(self) -> bool:
        return any(not veto.waived_by for veto in self.items)

    @property
    def matters(self) -> bool:
        if tally := self.tally:
            return self.statement.moment.opt_in or self.range_without() != (tally.total, tally.total)
        if self.items:
            others = any(it.rule != self.rule and it.waived_by in ("", self.rule) for it in self.items)
            return self.forbids != others
        return bool(self.values) or not self.statement.moment.is_query


def _is_among(item: object, items: Sequence[object]) -> bool:
    return any(item is one for one in items)


class _ItemCollector(Waiver):
    """A waiver is shown every term or veto that was gathered. This one only hands them to some acts."""

    acts: list[Act]

    def apply(self, items: list[Any], rule: str) -> int:
        for act in self.acts:
            act.items = items
        return 0


class _WatchedWaiver(Waiver):
    """Notes the terms that one of the rule's own takes out of a sum, and those that it puts in."""

    inner: Waiver
    acts: list[Act]

    @property
    def stage(self) -> int:  # type: ignore[override]
        return self.inner.stage

    def apply(self, items: list[Any], rule: str) -> int:
        before, changes = list(items), self.inner.apply(items, rule)
        for act in self.acts:
            act.displaced += [it for it in before if not _is_among(it, [*items, *act.substitutes])]
            act.substitutes += [it for it in items if not _is_among(it, before)]
        return changes


class RuleWatcher:
    def __init__(self, id: str, *more: Hooked) -> None:
        """`more` are added to the rules of each fight that it watches."""
        self._id, self._more = id, more
        self.steps: dict[str, Statement] = {}
        """The rule's that have effects, by number."""
        self.formulas = FormulaWatcher(self._is_supposed)
        self._acts: list[Act] = []
        self._really_fired: list[str] = []
        self._rule_sets: dict[RuleSet, RuleSet] = {}

    def watch(self, fight: Fight[Any]) -> None:
        """From now until `acts`."""
        if (rules := fight.rule_set) not in self._rule_sets:
            own, traits = (list(map(self._watched, some)) for some in (rules.rules, rules.traits))
            watched = RuleSet(own, rules.notices, rules.additions, [*traits, *self._more])
            self._rule_sets |= {rules: watched, watched: watched}
        fight.rule_set, fight.fired = self._rule_sets[rules], []
        self._acts, self._really_fired, self.formulas.misses = [], fight.fired, []

    def acts(self) -> list[Act]:
        """One that was only supposed counts if it made a difference, and its step did nothing for real."""
        real, fired = {act.step for act in self._acts if not act.supposed}, self._id in self._really_fired
        return [
            act
            for act in self._acts
            if (act.tally and not act.supposed)
            or act.statement.moment.sort == "cost"
            or (fired and act.matters and not (act.supposed and act.step in real))
        ]

    def allowances(self) -> list[Act]:
        """Every time that it allowed an option, whether or not that was enough."""
        return [act for act in self._acts if any(call.effect.id == "allow" for call in act.statement.calls)]

    def _watched(self, rule: Any) -> Any:
        """A rule or a trait."""
        if rule.id != self._id:
            return rule
        statements = self.formulas.compile(rule.statements)
        around = self._around
        for statement in (one for one in walk(statements) if one.calls):
            self.steps[step_of(statement)] = statement
            for call in statement.calls:
                call.effect = replace(call.effect, do=partial(self._do, call.effect.do, statement))
        if isinstance(rule, TraitRule):
            return TraitRule(rule.id, lambda: statements, lambda some: map(around, rule.bind(some)))

        class Watched(type(rule)):  # type: ignore[misc]
            def statements(self) -> Sequence[Statement]:
                return statements

            def hooks(self) -> Hooks:
                return map(around, super().hooks())

        return Watched(**asdict(rule))

    def _do(self, do: Callable[..., Any], statement: Statement, context: Context, value: Any) -> Any:
        fight, is_query = context.fight, statement.moment.is_query
        words = self.formulas.words_behind(statement, context.actor.id)
        place, result = len(fight.events), do(context, value)
        result = list(result) if is_query else result
        if (result or not is_query) and not fight.dry_run:
            who, supposed = context.actor.id, self._is_supposed(context)
            self._acts.append(Act(statement, self._id, who, context.tags, place, supposed, words=words))
        return result

    def _is_supposed(self, context: Context) -> bool:
        return context.fight.fired is not self._really_fired

    def _around(self, hooked: _Hooked) -> _Hooked:
        point, keys, hook = hooked
        if isinstance(point, Sum | Permission):
            return point, keys, partial(self._gathering, hook)
        return point, keys, partial(self._changing, hook) if isinstance(point, Value) else hook

    def _gathering(self, hook: Callable[..., Any], fight: Fight[Any], subject: object) -> list[Any]:
        start, given = len(self._acts), list(hook(fight, subject))
        acts = self._acts[start:]
        watched = [_WatchedWaiver("", it, acts) if isinstance(it, Waiver) else it for it in given]
        return [*watched, _ItemCollector("", acts)] if given else given

    def _changing(self, hook: Callable[..., Any], fight: Fight[Any], subject: object, value: Any) -> Any:
        start, changed = len(self._acts), hook(fight, subject, value)
        for act in self._acts[start:] if changed != value else ():
            act.values = value, changed
        return changed
