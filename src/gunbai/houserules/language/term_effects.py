"""Effects that weigh a number's terms against each other: a new base, rolling twice, only the largest."""

from typing import Any, ClassVar, Literal

from gunbai.dice.notation import Dice
from gunbai.engine.rules.tally import Term, Terms, Waiver, base
from gunbai.houserules.language.words import OWN, EffectType
from gunbai.houserules.runtime.context import Context


class _RolledTwice(Waiver):
    """All the dice are rolled as one, except that any which are halved have two rolls of their own."""

    keep: Literal["higher", "lower"]
    stage: ClassVar[int] = 2

    def apply(self, items: list[Any], rule: str) -> int:
        live = [term for term in items if not term.waived_by]
        counted = [*[term for term in live if term.op == "base"][-1:], *(it for it in live if it.op == "add")]
        rolled = [term for term in counted if term.dice]
        whole = [term for term in rolled if term.per == 1]
        twice = [
            Term(self.id, it.op, 0, it.per, it.dice, rule=rule, keep=self.keep) for it in rolled if it.per > 1
        ]
        if whole:
            groups = tuple(group for term in whole for group in term.dice.groups)
            dice = Dice(groups, sum(term.dice.flat for term in whole))
            twice.append(Term(self.id, whole[0].op, dice=dice, rule=rule, keep=self.keep))
        for term in twice:
            term.trait_owner = self.trait_owner
        items[:] = [*(term for term in items if not any(term is it for it in rolled)), *twice]
        return len(twice)


class _OnlyLargest(Waiver):
    sign: int
    starting: frozenset[tuple[str, int]]
    """The id and amount of each term that the check starts from."""
    other_ids: frozenset[str]
    stage: ClassVar[int] = 2

    def apply(self, items: list[Any], rule: str) -> int:
        alike = [
            term
            for term in items
            if term.op == "add" and term.amount * self.sign > 0 and not term.waived_by
            if term.id not in self.other_ids and (term.id, term.amount) not in self.starting
        ]
        lesser = sorted(alike, key=lambda term: -abs(term.amount))[1:]
        for term in lesser:
            self.waive(term, rule)
        return len(lesser)


class _ReplacedDice(Waiver):
    """Dice that a later base takes the place of aren't rolled."""

    stage: ClassVar[int] = 2

    def apply(self, items: list[Any], rule: str) -> int:
        bases = [term for term in items if term.op == "base" and not term.waived_by]
        replaced = [term for term in bases[:-1] if term.dice]
        items[:] = [term for term in items if not any(term is it for it in replaced)]
        return len(replaced)


def replace_base(context: Context, dice: Dice) -> Terms:
    return [base(OWN, dice, context.rule), _ReplacedDice("")]


def _roll_twice(context: Context, keep: Literal["higher", "lower"]) -> list[Waiver]:
    return [_RolledTwice(f"{keep}-of-two", keep)]


def _only_largest(context: Context, sign: int) -> list[Waiver]:
    starting = frozenset((term.id, term.amount) for term in context.check.terms)
    return [_OnlyLargest("", sign, starting, context.adapter.not_modifiers)]


TERM_EFFECTS = (
    EffectType("roll_twice", "number", "keep", _roll_twice, "dice"),
    EffectType("only_largest", "number", "sign", _only_largest, "check"),
)
