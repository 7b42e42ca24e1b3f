"""Attaching a written rule's statements at the engine's points, as a built-in rule's methods are."""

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
from gunbai.houserules.language.ast import Statement
from gunbai.houserules.language.game_adapter import CustomAction, GameAdapter, Hooks
from gunbai.houserules.language.words import OWN
from gunbai.houserules.runtime.context import Context, HookSite
from gunbai.houserules.runtime.dry_run_unknowns import DryRunSkipper, may_apply, skip_query
from gunbai.houserules.runtime.interpreter import (
    Interpreter,
    affordable,
    applies,
    marked,
    price_of,
    results,
    times_used,
)
from gunbai.text.schema import LARGEST_NUMBER


def hooks_of(adapter: GameAdapter, name: str, statements: Sequence[Statement], condition: str = "") -> Hooks:
    """With a `condition`, the statements are only for those who have it."""
    for statement in statements:
        yield from _StatementHooks(adapter, name, statement, condition).hooks()
        for later in _deferred_in(statement):
            yield from _StatementHooks(adapter, name, later, "").hooks()


def _deferred_in(statement: Statement) -> Iterator[Statement]:
    for inner in statement.within:
        if inner.deferred:
            yield inner
        yield from _deferred_in(inner)


def _strikes_the_unseen(context: Context) -> bool:
    """As a blast may. Whatever the attacker's rule then did would tell that someone was there."""
    attack = context.attack
    return bool(attack) and attack.attacker is context.actor and not context.actor.sees(attack.target)


class _StatementHooks:
    def __init__(self, adapter: GameAdapter, name: str, statement: Statement, condition: str) -> None:
        self._adapter, self._name, self._statement, self._condition = adapter, name, statement, condition
        self._interpreter = Interpreter(adapter)

    def hooks(self) -> Hooks:
        if self._statement.moment.sort == "action":
            yield from self._adapter.action_hooks(
                CustomAction(self._name, self._statement.cost, self._offer, self._perform)
            )
            yield BOT_ANSWER, frozenset(), self._bot_answer
        for site in self._statement.moment.sites:
            hook: Callable[..., Any] = (
                self._terms if self._statement.moment.sort == "number" else self._results
            )
            if isinstance(site.point, Trigger):
                hook = self._happen
            elif isinstance(site.point, Value):
                hook = self._value
            elif isinstance(site.point, Listing):
                hook = self._waivers
            yield (
                site.point,
                self._statement.tags if site.by_tags else frozenset(site.keys),
                partial(hook, site),
            )

    def _concerns(self, context: Context) -> bool:
        context.rule = self._name
        if self._statement.sees_patient:
            context.other = context.other or context.patient
        if (
            context.verdict
            and (context.verdict == "in") != self._statement.awaits_verdict
            and not context.fight.dry_run
        ):
            return False
        if self._statement.deferred:
            return marked(self._statement, context)
        return not self._condition or self._condition in context.actor.effects

    def _is_unsure(self, context: Context) -> bool:
        """Whether it concerns the context depends on something that a dry run has left out."""
        dry_run, needs = (
            context.fight.dry_run,
            self._statement.key if self._statement.deferred else self._condition,
        )
        if self._statement.deferred and marked(self._statement, context):
            return False
        return bool(dry_run and (context.actor.id, needs) in dry_run.unsure)

    def _results(self, site: HookSite, fight: Fight[Any], subject: object, grade: str = "") -> list[Any]:
        found = []
        for context in site.contexts(fight, subject):
            context.grade = grade or context.grade
            if fight.dry_run and self._is_unsure(context):
                if may_apply(self._statement, context):
                    skip_query(self._statement, context)
            elif self._concerns(context):
                found += results(self._statement, context)
        return found

    def _terms(self, site: HookSite, fight: Fight[Any], subject: object) -> list[Any]:
        terms, most = self._results(site, fight, subject), self._statement.moment.most
        if terms and most < LARGEST_NUMBER:
            for term in terms:
                if isinstance(term, Term) and term.op == "floor":
                    term.amount = min(term.amount, most)
            terms += (Term("highest-allowed", "cap", most), Term("never-negative", "floor", 0))
        return terms

    def _waivers(self, site: HookSite, fight: Fight[Any], subject: object) -> list[Waiver]:
        """A rule that has been overridden has nothing to warn of."""
        return [item for item in self._results(site, fight, subject) if isinstance(item, Waiver)]

    def _value(self, site: HookSite, fight: Fight[Any], subject: object, value: Any) -> Any:
        sort = self._statement.moment.sort
        if sort == "number":
            terms = [term for term in self._terms(site, fight, subject) if isinstance(term, Term)]
            return Tally.of([base(OWN, value), *terms]).total if terms else value
        return [value, *self._results(site, fight, subject, value if sort == "grade" else "")][-1]

    def _happen(self, site: HookSite, fight: Fight[Any], subject: object) -> Steps[None]:
        dry_run = fight.dry_run
        for context in site.contexts(fight, subject):
            if not dry_run:
                if self._concerns(context) and not _strikes_the_unseen(context):
                    yield from self._interpreter.happen(self._statement, context)
                continue
            with dry_run.certain_only():
                if self._is_unsure(context):
                    if may_apply(self._statement, context):
                        DryRunSkipper(self._adapter, context).of_statement(self._statement)
                elif self._concerns(context):
                    yield from self._interpreter.happen(self._statement, context)

    # Actions

    def _context(self, fight: Fight[Any], me: Any, target: Any = None) -> Context:
        return Context(fight, me, target, rule=self._name)

    def _possible(self, context: Context) -> bool:
        return (
            self._concerns(context)
            and applies(self._statement, context)
            and affordable(self._statement, context)
        )

    def _offer(self, fight: Fight[Any], me: Any) -> Option | None:
        statement = self._statement
        option = Option(OWN, lambda target=None: self._perform(fight, me, target), self._name)
        option.preview = lambda target=None: self._interpreter.preview(
            statement, self._context(fight, me, target)
        )
        if not statement.target:
            if not self._possible(context := self._context(fight, me)):
                return None
            option.price = price_of(statement, context)
            return option
        crowd = fight.foes(me) if statement.target == "foes" else fight.friends(me)
        able = [one.id for one in crowd if me.sees(one) and self._possible(self._context(fight, me, one))]
        if not able:
            return None
        option.params, option.price = (
            (Who("target", able),),
            price_of(statement, self._context(fight, me, fight[able[0]])),
        )
        return option

    def _perform(self, fight: Fight[Any], me: Any, target: Any) -> Steps[None]:
        context = self._context(fight, me, target)
        if self._possible(context):
            yield from self._interpreter.happen(self._statement, context)
        else:
            fight.say("written-lapses", me, item=self._name)

    def _bot_answer(self, fight: Fight[Any], decision: Decision, answer: Answer | None) -> Answer | None:
        """A bot does it whenever `bot` holds. With no such advice it does it once in a fight."""
        statement, me = self._statement, decision.who
        if answer or decision.topic not in self._adapter.topics["turn"]:
            return answer
        if statement.bot or not times_used(statement, me):
            for option in (option for option in decision.legal(OWN) if option.item == self._name):
                for id in choices_of(option) or [""]:
                    if not statement.bot or statement.bot.value(
                        self._context(fight, me, fight[id] if id else None)
                    ):
                        return Answer(option.key, {"target": id} if id else {})
        return None
