"""Numbers that explain themselves: a total, and the labelled terms that made it."""

from collections.abc import Callable, Iterable
from copy import copy
from math import pi, sqrt
from operator import attrgetter
from typing import Any, ClassVar, Literal

from msgspec import Struct

from gunbai.dice.notation import Dice
from gunbai.text.phrases import Phrase

Operation = Literal["base", "raise", "add", "times", "cap", "floor"]
Detail = str | int | Phrase | list[Phrase]
"""What a term's label says besides its id: which skill, the how-manyth time."""
_STAGES = {"base": 0, "raise": 1, "add": 2, "times": 3, "cap": 4, "floor": 5}


class Term(Struct, omit_defaults=True):
    id: str
    op: Operation
    amount: int = 0
    per: int = 1
    """The divisor of a factor, or of what `dice` show."""
    dice: Dice | None = None
    detail: Detail = ""
    rule: str = ""
    waived_by: str = ""
    change: int = 0
    """What this term did to the total."""
    trait_owner: str = ""
    """If it was given or waived by the trait of someone other than whoever it is for."""
    keep: Literal["", "higher", "lower"] = ""
    """If either, the dice are rolled twice."""


class _Owned(Struct, kw_only=True):
    trait_owner: str = ""


class Waiver(_Owned):
    """Suppresses the terms or vetoes with this id, or of this rule. They stay listed, as waived."""

    id: str
    stage: ClassVar[int] = 0
    """One of a later stage goes by what those before it have left."""

    def apply(self, items: list[Any], rule: str) -> int:
        """Changes them in place, and says how many."""
        changes = 0
        for index, item in enumerate(items):
            if changed := self.applied_to(item, rule):
                items[index] = changed
                changes += 1
        return changes

    def applied_to(self, item: Any, rule: str) -> Any:
        """What becomes of a term or veto; None if this waiver has no bearing on it."""
        return self.waive(item, rule) if self.id in (item.id, item.rule) else None

    def waive(self, item: Any, rule: str) -> Any:
        item.waived_by, item.trait_owner = rule, self.trait_owner or item.trait_owner
        return item


class LoadedDice(Waiver):
    """Has every die of a sum show its highest or lowest, in terms that take this id."""

    highest: bool
    stage: ClassVar[int] = 1

    def applied_to(self, item: Any, rule: str) -> Any:
        if (dice := item.dice) is None or item.waived_by:
            return None
        shown = dice.highest if self.highest else dice.lowest
        term = Term(self.id, item.op, int(shown / item.per), detail=str(dice), rule=rule)
        term.trait_owner = self.trait_owner
        return term


Terms = Iterable[Term | Waiver]


def base(id: str, amount: int | Dice, detail: Detail = "") -> Term:
    """The number to start from. A later base takes an earlier one's place."""
    return _term(id, "base", amount, detail, 1)


def raised_to(id: str, amount: int, detail: Detail = "") -> Term:
    """Another number to start from, if it is better."""
    return Term(id, "raise", amount, detail=detail)


def add(id: str, amount: int | Dice, detail: Detail = "", per: int = 1) -> Term:
    return _term(id, "add", amount, detail, per)


def times(id: str, amount: int, per: int = 1, detail: Detail = "") -> Term:
    return Term(id, "times", amount, per, detail=detail)


def at_most(id: str, amount: int) -> Term:
    return Term(id, "cap", amount)


def at_least(id: str, amount: int) -> Term:
    return Term(id, "floor", amount)


def _term(id: str, op: Operation, amount: int | Dice, detail: Detail, per: int) -> Term:
    if not isinstance(amount, int):
        if amount.groups:
            return Term(id, op, 0, per, amount, detail)
        amount = amount.flat
    return Term(id, op, amount if per == 1 else int(amount / per), 1, None, detail)


class Tally(Struct):
    """Bases first, then additions, factors and limits. Fractions are dropped once, at the end."""

    terms: list[Term]
    total: int

    @classmethod
    def of(cls, terms: list[Term], roll: Callable[[Dice], int] | None = None) -> "Tally":
        return cls(terms, add_up(terms, roll, []))

    @property
    def least(self) -> int:
        """The total with every die at its lowest."""
        return add_up([copy(term) for term in self.terms], attrgetter("lowest"), [])


def add_up(terms: list[Term], roll: Callable[[Dice], int] | None, fired: list[str]) -> int:
    """Without `roll`, dice stay unrolled and count as their average. Rules that matter go into `fired`."""
    if len(terms) > 1:
        terms.sort(key=_stage)
    numerator, denominator, total = 0, 1, 0
    for term in terms:
        if term.waived_by:
            continue
        if term.dice is not None:
            shown = _kept(term, term.dice, roll) if term.keep else roll(term.dice) if roll else term.dice.mean
            term.amount = int(shown / term.per)
        match term.op:
            case "base":
                numerator = term.amount
            case "add":
                numerator += term.amount
            case "floor":
                numerator = max(numerator, term.amount * denominator)
            case "times":
                numerator *= term.amount
                denominator *= term.per
            case "cap":
                numerator = min(numerator, term.amount * denominator)
            case "raise":
                numerator = max(numerator, term.amount)
        term.change = change = numerator // denominator - total
        if change:
            total += change
            fired.append(term.rule)
    return total


def _kept(term: Term, dice: Dice, roll: Callable[[Dice], int] | None) -> float:
    """Both rolls go into the term's label. Unrolled, it is the mean as if the dice were normal."""
    if not roll:
        variance = sum(abs(count) * (sides**2 - 1) / 12 for count, sides in dice.groups)
        return dice.mean + sqrt(variance / pi) * (1 if term.keep == "higher" else -1)
    rolls = roll(dice), roll(dice)
    term.detail = "[{}, {}]".format(*rolls)
    return max(rolls) if term.keep == "higher" else min(rolls)


def _stage(term: Term) -> int:
    return _STAGES[term.op]
