"""Attaching a written rule's statements at the engine's points, as a built-in rule's methods are."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from gunbai.engine.decisions.bots import choices_of
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer, Option
from gunbai.engine.decisions.params import Who
from gunbai.engine.effects import Trait
from gunbai.engine.fight import Fight
from gunbai.engine.rules.hook_points import BOT_ANSWER, ROUND_ENDED
from gunbai.engine.rules.hooks import Listing, Steps, Trigger, Value
from gunbai.engine.rules.tally import Tally, Term, Waiver, base
from gunbai.engine.rules.vetoes import Veto
from gunbai.houserules.language.ast import OF_A_ROLL, Statement, walk
from gunbai.houserules.language.game_adapter import CustomAction, GameAdapter, Hooks
from gunbai.houserules.language.words import OWN
from gunbai.houserules.runtime.context import Context, HookSite, Moment
from gunbai.houserules.runtime.counters import CONDITION
from gunbai.houserules.runtime.dry_run_unknowns import may_apply, skip_query, skip_statement
from gunbai.houserules.runtime.interpreter import (
    affordable,
    applies,
    marked,
    preview,
    price_of,
    run_event,
    run_query,
    times_used,
)
from gunbai.houserules.runtime.next_roll import NEXT_ROLL, next_roll_hooks
from gunbai.houserules.runtime.sustained_conditions import source_of, upkeep_hooks
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import LARGEST_NUMBER


class Scope(NamedTuple):
    """What narrows a written rule to a trait's owner, or to those whom the trait gave a condition."""

    holds: Callable[[Context, Moment], bool]
    trait: Trait
    action_name: str = ""
    owner: Callable[[Context, Moment], Any] | None = None
    summary: Callable[[], Phrase] | None = None


_FOR_EVERYONE = ("joined", "round-start", "round-end", "turn-start", "turn-end", "fight-end")
"""At these moments a table's rule is about people. An object has only its own traits and conditions."""


def hooks_of(
    adapter: GameAdapter,
    name: str,
    statements: Sequence[Statement],
    condition: str = "",
    scope: Scope | None = None,
) -> Hooks:
    """With a `condition`, the statements are only for those who have it."""
    if any(call.effect is NEXT_ROLL for statement in walk(statements) for call in statement.calls):
        yield from next_roll_hooks(adapter, name, scope.trait if scope else None)
    for top in statements:
        for statement in (top, *(inner for inner in walk(top.within) if inner.deferred)):
            yield from _StatementHooks(adapter, name, statement, condition, scope).hooks()
    if not scope and any(one.sustains for one in walk(statements)):  # A trait has a rule for this.
        yield from upkeep_hooks(adapter)


def _strikes_the_unseen(context: Context) -> bool:
    """As a blast may. Whatever the attacker's rule then did would tell that someone was there."""
    attack = context.attack
    return bool(attack) and attack.attacker is context.actor and not context.actor.sees(attack.target)


def _puts_out(action: Statement, me: Any) -> bool:
    """Whether it takes whoever succeeds at it out of the fight, as fleeing does."""
    own = (call for call in action.calls if action.to == "actor" and call.effect.id == "apply")
    is_out = any(kind in me.put_out_by for call in own for kind in call.named)
    return is_out or any(_puts_out(one, me) for one in action.then if not (one.tests or one.deferred))


class _StatementHooks:
    def __init__(
        self, adapter: GameAdapter, name: str, statement: Statement, condition: str, scope: Scope | None
    ) -> None:
        self._adapter, self._name, self._statement, self._condition = adapter, name, statement, condition
        self._scope = scope
        if scope and scope.action_name and statement.moment.sort == "action":
            self._name = scope.action_name

    def hooks(self) -> Hooks:
        statement = self._statement
        if statement.moment.sort == "action":
            action = CustomAction(self._name, statement.cost, self._offer, self._perform)
            yield from self._adapter.action_hooks(action)
            yield BOT_ANSWER, frozenset(), self._bot_answer
        for site in statement.moment.sites:
            hook: Callable[..., Any] = self._terms if statement.moment.sort == "number" else self._results
            if isinstance(site.point, Trigger):
                hook = self._event
            elif isinstance(site.point, Value):
                hook = self._value
            elif isinstance(site.point, Listing):
                hook = self._waivers
            yield site.point, statement.tags if site.by_tags else frozenset(site.keys), partial(hook, site)

    def _concerns(self, context: Context) -> bool:
        statement, context.rule, context.step = self._statement, self._name, self._statement.key
        if (
            context.check
            and statement.moment.id in OF_A_ROLL
            and context.step in context.fight.cascade.rolling
        ):
            return False
        if self._scope:
            context.trait = self._scope.trait
            if not (statement.deferred or self._in_scope(context)):
                return False
        elif context.actor.is_object and statement.moment.id in _FOR_EVERYONE and not self._condition:
            return False
        if self._condition:
            context.source = source_of(context.fight, context.actor.effects.get(self._condition))
        if self._scope:
            find_owner = self._scope.owner
            context.trait_owner = find_owner(context, statement.moment) if find_owner else context.source
        if statement.sees_patient:
            context.other = context.other or context.patient
        mistimed = context.verdict and (context.verdict == "in") != statement.awaits_verdict
        if mistimed and not context.fight.dry_run:
            return False
        if statement.deferred:
            return marked(statement, context)
        return not self._condition or self._condition in context.actor.effects

    def _in_scope(self, context: Context) -> bool:
        return not self._scope or self._scope.holds(context, self._statement.moment)

    def _is_unsure(self, context: Context) -> bool:
        """Whether it concerns the context depends on something that a dry run has skipped."""
        statement, dry_run = self._statement, context.fight.dry_run
        if statement.deferred and marked(statement, context):
            return False
        needs = statement.key if statement.deferred else self._condition
        return bool(dry_run and (context.actor.id, needs) in dry_run.unsure)

    def _results(self, site: HookSite, fight: Fight[Any], subject: object, grade: str = "") -> list[Any]:
        found = []
        for context in site.contexts(fight, subject):
            context.grade = grade or context.grade
            if fight.dry_run and self._is_unsure(context):
                if may_apply(self._statement, context):
                    skip_query(self._statement, context)
            elif self._concerns(context):
                found += self._with_owner(run_query(self._statement, context), context)
        return found

    def _with_owner(self, results: list[Any], context: Context) -> list[Any]:
        """A weapon's trait acts on its target's numbers and menus, who may have one of the same name."""
        if self._scope and self._scope.owner and (owner := context.trait_owner) is not context.actor:
            for one in results:
                if isinstance(one, Term | Veto | Waiver):
                    one.trait_owner = owner.id
        return results

    def _terms(self, site: HookSite, fight: Fight[Any], subject: object) -> list[Any]:
        terms, most = self._results(site, fight, subject), self._statement.moment.most
        if terms and most < LARGEST_NUMBER:
            for term in terms:
                if isinstance(term, Term) and term.op == "floor":
                    term.amount = min(term.amount, most)
            terms += (Term("highest-allowed", "cap", most), Term("never-negative", "floor", 0))
        return terms

    def _waivers(self, site: HookSite, fight: Fight[Any], option: Option) -> list[Waiver]:
        """A rule that has been overridden has nothing to warn of. The GM's own options are nobody's."""
        found = self._results(site, fight, option) if option.actor else []
        return [item for item in found if isinstance(item, Waiver)]

    def _value(self, site: HookSite, fight: Fight[Any], subject: object, value: Any) -> Any:
        sort = self._statement.moment.sort
        if sort == "number":
            terms = [term for term in self._terms(site, fight, subject) if isinstance(term, Term)]
            return Tally.of([base(OWN, value), *terms]).total if terms else value
        return [value, *self._results(site, fight, subject, value if sort == "grade" else "")][-1]

    def _of_the_fallen(self, site: HookSite, fight: Fight[Any], who: Any) -> list[Context]:
        """Whatever someone else sustains goes on working at the end of each round, awake or not."""
        goes_on = site.point is ROUND_ENDED and source_of(fight, who.effects.get(self._condition))
        return [Context(fight, who)] if goes_on else []

    def _event(self, site: HookSite, fight: Fight[Any], subject: object) -> Steps[None]:
        dry_run = fight.dry_run
        for context in self._of_the_fallen(site, fight, subject) or site.contexts(fight, subject):
            if not dry_run:
                if self._concerns(context) and not _strikes_the_unseen(context):
                    yield from self._run_for_its_owner(context)
                continue
            with dry_run.certain_only():
                if self._is_unsure(context):
                    if may_apply(self._statement, context):
                        skip_statement(self._statement, context)
                elif self._concerns(context):
                    yield from run_event(self._statement, context)

    def _run_for_its_owner(self, context: Context) -> Steps[None]:
        fight, outer = context.fight, context.fight.trait_owner
        fight.trait_owner = context.trait_owner.id if self._scope and self._scope.owner else None
        yield from run_event(self._statement, context)
        fight.trait_owner = outer

    # Actions

    def _context(self, fight: Fight[Any], me: Any, target: Any = None) -> Context:
        source = source_of(fight, me.effects.get(self._condition))
        context = Context(fight, me, target, source=source, rule=self._name)
        if self._scope:
            context.trait, context.trait_owner = self._scope.trait, source if self._condition else me
        return context

    def _possible(self, context: Context) -> bool:
        statement = self._statement
        return self._concerns(context) and applies(statement, context) and affordable(statement, context)

    def _offer(self, fight: Fight[Any], me: Any) -> Option | None:
        statement, aimed_at = self._statement, partial(self._context, fight, me)
        targets: list[Any] = [None]
        if statement.target:
            crowd = fight.foes(me) if statement.target == "foes" else fight.friends(me)
            targets = [one for one in crowd if me.sees(one)]
        if not (able := [target for target in targets if self._possible(aimed_at(target))]):
            return None
        option = Option(OWN, lambda target=None: self._perform(fight, me, target), self._name)
        option.preview = lambda target=None: preview(statement, aimed_at(target))
        option.price = price_of(statement, aimed_at(able[0]))
        if self._scope:
            option.effect = self._scope.summary or self._effect_under_condition
        if statement.target:
            option.params = (Who("target", [one.id for one in able]),)
        return option

    def _effect_under_condition(self) -> Phrase:
        """With none of its numbers, which may be the secret of whoever gave the condition."""
        cures = (call for one in walk([self._statement]) for call in one.calls if call.effect.id == "cure")
        frees = any(self._condition in call.named for call in cures)
        return phrase(
            f"condition-action.{'frees' if frees else 'other'}", item=self._condition.removeprefix(CONDITION)
        )

    def _perform(self, fight: Fight[Any], me: Any, target: Any) -> Steps[None]:
        context = self._context(fight, me, target)
        possible, tried = self._possible(context), f"tried:{self._name}"
        if not possible and (tried in me.done or not self._in_scope(context)):
            return
        if self._scope:  # Each trait with an action of this name hears of it, and only one should answer.
            me.mark(tried)
        if possible:
            yield from run_event(self._statement, context)
        else:
            fight.say("written-lapses", me, item=self._name)

    def _bot_answer(self, fight: Fight[Any], decision: Decision, answer: Answer | None) -> Answer | None:
        """A bot does it whenever `bot` holds. With no advice, once in a fight, unless it means leaving."""
        bot, me = self._statement.bot, decision.who
        if (
            answer
            or decision.topic not in self._adapter.topics["turn"]
            or not self._in_scope(self._context(fight, me))
        ):
            return answer
        if bot or not (times_used(self._statement, me) or _puts_out(self._statement, me)):
            for option in (option for option in decision.legal(OWN) if option.item == self._name):
                for id in choices_of(option) or [""]:
                    if not bot or bot.value(self._context(fight, me, fight[id] if id else None)):
                        return Answer(option.key, {"target": id} if id else {})
        return None
