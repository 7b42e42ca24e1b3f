"""What a formula claims of a context, in a form that can be reasoned about without one."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from gunbai.dice.notation import Dice
from gunbai.houserules.dead_rules.situations import NumberRange
from gunbai.houserules.language import formula_names
from gunbai.houserules.language.formula_grammar import DICE, NUMBER, comparison_in, parsed, sum_in, word_in
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import Fact, Word
from gunbai.text.normalise import find

if TYPE_CHECKING:
    from lark import Tree

MOST_CASES = MOST_CLAIMS = 64
"""A test with more cases, or a case with more claims, is given the benefit of the doubt."""
ROLLS_DICE = "event"
"""What a test that rolls dice asks of its moment."""
_NOT_NEGATIVE = ("round", "amount", "distance", "friends", "foes", "friends-here", "foes-here")
_MIRRORED = {"le": "ge", "ge": "le", "lt": "gt", "gt": "lt"}
_EPSILON = 1e-6


class Claim(NamedTuple):
    """One thing that must be so."""

    spelling: str
    needs: frozenset[str] = frozenset()
    """What the situation mustn't lack."""
    sort: Literal["", "kind", "grade", "flag", "number", "text"] = ""
    id: str = ""
    role: str = ""
    holds: bool = True
    span: NumberRange = NumberRange()
    """Where a number must lie. Its low end is above its high one if the comparison can't be true."""
    text: str = ""
    of_defence: bool = False
    """It is about the defence against the attack in hand, and not about the attack."""
    asks: frozenset[str] = frozenset()
    """What a moment must have for it to be written there at all, true or not."""


Case = tuple[Claim, ...]
"""A test holds if all the claims of any one of its cases do."""


def all_of(first: Sequence[Case], second: Sequence[Case]) -> list[Case]:
    if len(first) * len(second) > MOST_CASES:
        return [()]
    return [(one + other)[-MOST_CLAIMS:] for one, other in product(first, second)]


class ClaimReader(NamedTuple):
    """A name that is unknown claims nothing: that mistake is the compiler's to report."""

    vocabulary: Vocabulary
    values: Collection[str] = ()
    """The rule's settings, which may be changed to anything."""
    defences: frozenset[str] = frozenset()
    """The kinds that turn a test to the defence's roll."""
    row: NumberRange = NumberRange()
    """Of the `roll_table` around the formula."""
    of_defence: bool = False

    def of_test(self, written: object, holds: bool = True) -> list[Case]:
        if isinstance(written, bool):
            return [()] if written == holds else [(Claim(str(written).lower(), span=NumberRange(1, 0)),)]
        return self._cases(parsed(written), holds)

    def of_number(self, written: object) -> Case:
        """That everything it names is there."""
        return tuple(claim for claim in self._named_in(parsed(written)) if claim.id)

    def span(self, written: object, factor: bool = False) -> NumberRange:
        return self._span(parsed(written), factor)

    def of_word(self, word: Word[Fact], role: str = "", spelling: str = "", holds: bool = True) -> Claim:
        """That a flag is true, or that a number or a text has a value."""
        fact, role = word.meaning, role or word.meaning.about
        sort: Any = fact.needs if fact.sort == "flag" and fact.needs in ("kind", "grade") else fact.sort
        named = holds and sort not in ("kind", "grade")
        needs = {role, fact.needs, f"{role}.{word.id}" if role else word.id} if named else set()
        if sort == "flag" and (self.puts_out(word.id) if holds else word.id == "standing"):
            needs.add(f"{role}.down")
        about_the_roll = (
            word.id in self.defences if sort == "kind" else fact.needs in ("grade", "roll", "kind")
        )
        claim = Claim(
            spelling, frozenset(needs), sort, word.id, role, holds, asks=frozenset((role, fact.needs))
        )
        return claim._replace(of_defence=self.of_defence and about_the_roll)

    def puts_out(self, id: str) -> bool:
        return id in self.vocabulary.game.combatant.put_out_by

    def _cases(self, tree: Tree[Any], holds: bool) -> list[Case]:
        if not self.of_defence and formula_names.requires_one_of(self.vocabulary, tree, self.defences):
            return self._replace(of_defence=True)._cases(tree, holds)
        match tree.data, tree.children:
            case "group", [inner]:
                return self._cases(inner, holds)
            case "denial", [inner]:
                return self._cases(inner, not holds)
            case "both" | "either" as joint, [left, right]:
                first, second = self._cases(left, holds), self._cases(right, holds)
                return all_of(first, second) if (joint == "both") == holds else [*first, *second]
        if name := formula_names.flag_in(self.vocabulary, tree):
            spelling = name if name.isascii() or tree.data == "word" else name.replace(".", "が", 1)
            return [tuple(claim._replace(spelling=spelling) for claim in self._flag(name, holds))]
        return [self._comparison(*compared, holds) if (compared := comparison_in(tree)) else ()]

    def _flag(self, name: str, holds: bool) -> Case:
        if found := formula_names.look_up(self.vocabulary, name, "flag"):
            return (self.of_word(found[1], found[0], holds=holds),)
        counter = formula_names.look_up(self.vocabulary, name, "number")
        return (self.of_word(counter[1], counter[0]),) if counter and holds else ()

    def _comparison(self, left: Tree[Any], how: str, right: Tree[Any], holds: bool) -> Case:
        """One that fails claims nothing, since it also does so when a side has no value."""
        if not holds:
            return tuple(
                Claim("", asks=it.asks, of_defence=it.of_defence)
                for it in self._comparison(left, how, right, True)
            )
        if (
            how in ("eq", "ne")
            and word_in(right)
            and (found := formula_names.look_up(self.vocabulary, word_in(left), "text"))
        ):
            claim, text = (
                self.of_word(found[1], found[0], word_in(left)),
                formula_names.unquoted(word_in(right)),
            )
            equal = claim._replace(
                spelling=f"{claim.spelling} = {text}", text=text, needs=claim.needs | {f"{claim.id}="}
            )
            return (equal if how == "eq" else claim,)
        case = (*self._named_in(left), *self._named_in(right))
        if not self._number_in(left) and self._number_in(right):
            left, how, right = right, _MIRRORED.get(how, how), left
        own, bounds = self._span(left), self._span(right)
        wanted = {
            "le": NumberRange(high=bounds.high),
            "lt": NumberRange(high=bounds.high - _EPSILON),
            "ge": NumberRange(bounds.low),
            "gt": NumberRange(bounds.low + _EPSILON),
            "eq": bounds,
        }.get(how, NumberRange())
        span = NumberRange(max(own.low, wanted.low), min(own.high, wanted.high))
        claim = Claim(sum_in(left), span=span, text=_shown(own))
        if found := self._number_in(left):
            role, word = found
            claim = self.of_word(word, role, claim.spelling)._replace(span=span, text=claim.text)
            claim = claim._replace(needs=claim.needs | self._needs_to_be(word, claim))
        return (claim, *case)

    def _needs_to_be(self, word: Word[Fact], claim: Claim) -> set[str]:
        if formula_names.counted_in(self.vocabulary, word.id) and claim.span.low > 0:
            return {"counts"}
        return {f"{claim.role}.down"} if word.id == "hp" and claim.span.high < 1 else set()

    def _named_in(self, tree: Tree[Any]) -> Iterator[Claim]:
        for part in tree.iter_subtrees():
            if found := self._number_in(part):
                yield self.of_word(found[1], found[0], word_in(part))
            elif DICE.fullmatch(word_in(part)):
                yield Claim("", asks=frozenset([ROLLS_DICE]))

    def _number_in(self, tree: Tree[Any]) -> tuple[str, Word[Fact]] | None:
        name = word_in(tree)
        if (
            not name
            or NUMBER.fullmatch(name)
            or DICE.fullmatch(name)
            or find(formula_names.unquoted(name), self.values)
        ):
            return None
        return formula_names.look_up(self.vocabulary, name, "number")

    def _span(self, tree: Tree[Any], factor: bool = False) -> NumberRange:
        match tree.data, tree.children:
            case "group", [inner]:
                return self._span(inner, factor)
            case "signed", [str(sign), inner]:
                return _worked(NumberRange(0, 0), sign, self._span(inner, factor))
            case "arithmetic", [left, str(sign), right]:
                factor |= sign not in "+-"
                return _worked(self._span(left, factor), sign, self._span(right, factor))
            case "word", [str(name)] if digits := NUMBER.fullmatch(name):
                return NumberRange(*[float(digits[1]) / (100 if factor and digits[2] == "%" else 1)] * 2)
            case "word", [str(name)] if DICE.fullmatch(name):
                return NumberRange((dice := Dice.parse(name)).lowest, dice.highest)
        return self._span_of(found[1]) if (found := self._number_in(tree)) else NumberRange()

    def _span_of(self, word: Word[Fact]) -> NumberRange:
        vocabulary, possible = self.vocabulary, self.vocabulary.adapter.situations
        if kind := formula_names.counted_in(vocabulary, word.id):
            return NumberRange(0, 0 if kind.id in possible.uncounted else math.inf)
        if vocabulary.counters.find(word.id) or word.id in _NOT_NEGATIVE:
            return NumberRange(0)
        return self.row if word.id == "table-roll" else NumberRange(*possible.ranges.get(word.id, ()))


def _worked(left: NumberRange, sign: str, right: NumberRange) -> NumberRange:
    if sign in "+-":
        low, high = right if sign == "+" else (-right.high, -right.low)
        return NumberRange(left.low + low, left.high + high)
    if not all(map(math.isfinite, (*left, *right))) or (sign != "*" and right.low <= 0 <= right.high):
        return NumberRange()
    ends = [one * other if sign == "*" else one / other for one, other in product(left, right)]
    return NumberRange(round(min(ends), 9), round(max(ends), 9))


def _shown(span: NumberRange) -> str:
    """For a message: `1〜100`, `0〜` or `3`."""
    low, high = (f"{end:g}" if math.isfinite(end) else "" for end in span)
    return low if low == high else f"{low}〜{high}"
