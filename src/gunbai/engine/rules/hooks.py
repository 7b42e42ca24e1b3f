"""The places where rules attach. A game declares its points; a rule decorates methods with them.

Queries (`Sum`, `Value`, `Permission`, `Menu`, `Listing`) are pure: no dice, no changes, no questions.
A `Trigger` or `Procedure` may do all three. Each kind of point notes, in `fight.fired`, the
rules that made a difference, so that no rule has to report itself.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gunbai.dice.notation import Dice
from gunbai.engine.rules.faults import blame
from gunbai.engine.rules.rule import OWN_KEY
from gunbai.engine.rules.rule_set import Hook, Keys
from gunbai.engine.rules.tally import Tally, Term, Terms, Waiver, add_up
from gunbai.engine.rules.vetoes import Veto, Vetoes

if TYPE_CHECKING:
    from gunbai.engine.decisions.decision import Decision
    from gunbai.engine.decisions.options import Choice, Option
    from gunbai.engine.fight import Fight

S = TypeVar("S")
T = TypeVar("T")
M = TypeVar("M")

Steps = Generator[tuple["Decision", ...], "list[Choice]", T]
"""A procedure: yields the decisions that it needs, is sent the choices, and returns a T."""


def _no_steps() -> Steps[None]:
    yield from ()


_NO_STEPS = _no_steps()
"""Shared, since most moments pass with no rule hooked, and a generator is slow to make."""
_NO_STEPS.close()


class _Point(Generic[M]):
    """`M` is the type of the methods that may be hooked here."""

    def __call__(self, method: M) -> M:
        return self.only()(method)

    def only(self, *keys: str) -> Callable[[M], M]:
        """Hook a method that is consulted only for these keys: tags, verbs or kinds."""

        def mark(method: M) -> M:
            vars(method).setdefault("hooked_at", []).append((self, frozenset(keys)))
            return method

        return mark

    def own(self, method: M) -> M:
        """Hook a method for its rule's own keys, so that each rule that inherits it answers for itself."""
        return self.only(OWN_KEY)(method)

    def _gather(self, fight: Fight[Any], subject: object, keys: Keys, start: Term | None = None) -> list[Any]:
        """The terms or vetoes that the hooks give, each signed by its rule, with waivers applied."""
        items: list[Any] = [start] if start else []
        waivers = []
        for rule, hook in fight.rule_set.hooks[self][keys]:
            try:
                for item in hook(fight, subject):
                    if isinstance(item, Waiver):
                        waivers.append((rule, item))
                    else:
                        item.rule = item.rule or rule
                        items.append(item)
            except Exception as error:
                blame(error, rule)
                raise
        if waivers:
            for rule, waiver in sorted(waivers, key=lambda pair: pair[1].stage):
                fight.fired += [rule] * waiver.apply(items, rule)
        return items


class Sum(_Point[Callable[[Any, "Fight[Any]", S], Terms]]):
    """A number to which each rule may contribute terms."""

    def tally(
        self,
        fight: Fight[Any],
        subject: S,
        keys: Keys = None,
        roll: Callable[[Dice], int] | None = None,
        start: Term | None = None,
    ) -> Tally:
        terms: list[Term] = self._gather(fight, subject, keys, start)
        return Tally(terms, add_up(terms, roll, fight.fired))

    def total(self, fight: Fight[Any], subject: S, keys: Keys = None) -> int:
        return add_up(self._gather(fight, subject, keys), None, fight.fired)


class Value(_Point[Callable[[Any, "Fight[Any]", S, T], T]]):
    """A value that each rule in turn may change."""

    def of(self, fight: Fight[Any], subject: S, value: T, keys: Keys = None) -> T:
        for rule, hook in fight.rule_set.hooks[self][keys]:
            try:
                changed = hook(fight, subject, value)
            except Exception as error:
                blame(error, rule)
                raise
            if changed is not value and changed != value:
                value = changed
                fight.fired.append(rule)
        return value


class Permission(_Point[Callable[[Any, "Fight[Any]", S], Vetoes]]):
    """Something that any rule may forbid, and another may allow again."""

    def against(self, fight: Fight[Any], subject: S, keys: Keys = None) -> list[Veto]:
        return self._gather(fight, subject, keys)

    def allow(self, fight: Fight[Any], subject: S, keys: Keys = None) -> bool:
        vetoing_rules = [veto.rule for veto in self.against(fight, subject, keys) if not veto.waived_by]
        fight.fired += vetoing_rules
        return not vetoing_rules


class Listing(_Point[Callable[[Any, "Fight[Any]", S], Iterable[T]]]):
    """A list to which each rule may add, for people to read. A waiver strikes out a rule's items."""

    def items(self, fight: Fight[Any], subject: S, keys: Keys = None) -> list[T]:
        found: list[tuple[str, Any]] = []
        for rule, hook in fight.rule_set.hooks[self][keys]:
            try:
                found += [(rule, item) for item in hook(fight, subject)]
            except Exception as error:
                blame(error, rule)
                raise
        waived = {item.id for _, item in found if isinstance(item, Waiver)}
        return [item for rule, item in found if rule not in waived and not isinstance(item, Waiver)]


class Menu(_Point[Callable[[Any, "Fight[Any]", S], Iterable["Option"]]]):
    """Options that rules supply. Hooks name their verbs with `only`, so bots build just those they want."""


class Trigger(_Point[Callable[[Any, "Fight[Any]", S], "Steps[None] | None"]]):
    """A moment at which every hooked rule may act."""

    def fire(self, fight: Fight[Any], subject: S, keys: Keys = None) -> Steps[None]:
        hooks = fight.rule_set.hooks[self][keys]
        return self._run(fight, subject, hooks) if hooks else _NO_STEPS

    def _run(self, fight: Fight[Any], subject: S, hooks: Iterable[Hook]) -> Steps[None]:
        outer = fight.acting
        for rule, hook in hooks:
            fight.acting, changes = rule, fight.changes
            try:
                if steps := hook(fight, subject):
                    yield from steps
            except Exception as error:
                blame(error, rule)
                raise
            if fight.changes != changes:
                fight.fired.append(rule)
        fight.acting = outer


class Procedure(_Point[Callable[[Any, "Fight[Any]", S], "Steps[None] | None"]]):
    """Something that exactly one rule carries out: the last one hooked."""

    def run(self, fight: Fight[Any], subject: S, keys: Keys = None) -> Steps[None]:
        outer = fight.acting
        for rule, hook in fight.rule_set.hooks[self][keys][-1:]:
            fight.acting = rule
            fight.fired.append(rule)
            try:
                if steps := hook(fight, subject):
                    yield from steps
            except Exception as error:
                blame(error, rule)
                raise
        fight.acting = outer
