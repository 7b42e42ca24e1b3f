"""Checking a formula against the moment of its use, and compiling it to a function of the context."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.odds.dry_run import UnknownError
from gunbai.houserules.language import formula_names
from gunbai.houserules.language.facts import dry_run_safe
from gunbai.houserules.language.formula_grammar import DICE, NUMBER, comparison_in, parsed, word_in
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import OWN, Fact, Word, verbatim
from gunbai.houserules.runtime.context import AbsentError, Context, Moment
from gunbai.text.mistakes import Mistakes
from gunbai.text.normalise import choose, find, loose
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import LARGEST_NUMBER

if TYPE_CHECKING:
    from lark import Tree

T = TypeVar("T")
Real = int | float | Fraction

_FUNCTIONS: dict[str, Callable[[list[Real]], Real]] = {
    "min": min,
    "max": max,
    "up": lambda numbers: math.ceil(numbers[0]),
    "down": lambda numbers: math.floor(numbers[0]),
}
_FUNCTION_NAMES = {
    "最小": "min",
    "最大": "max",
    "切り上げ": "up",
    "切り捨て": "down",
    "ceil": "up",
    "floor": "down",
}


def _divide(dividend: Real, divisor: Real) -> Real:
    if not divisor:
        raise AbsentError
    return Fraction(dividend) / Fraction(divisor)


_ARITHMETIC: dict[str, tuple[str, Callable[[Any, Any], Real]]] = {
    "+": ("+", operator.add),
    "-": ("-", operator.sub),
    "*": ("×", operator.mul),
    "/": ("÷", _divide),
    "÷": ("÷", _divide),
}


class Expression(NamedTuple, Generic[T]):
    value: Callable[[Context], T]
    reading: Phrase


def constant(value: T, reading: Phrase) -> Expression[T]:
    return Expression(lambda context: value, reading)


def whole(number: Real) -> int:
    """Fractions are dropped once, at the end."""
    return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, math.trunc(number)))


class FormulaCompiler(NamedTuple):
    """Where a name could be either, a test takes it for something done and a sum for a number: 回避."""

    vocabulary: Vocabulary
    moment: Moment
    values: Mapping[str, int]
    may_roll: bool = False
    of_defence: bool = False

    def test(self, written: object) -> Expression[bool]:
        if isinstance(written, bool):
            return constant(written, phrase("reads-always" if written else "reads-never"))
        return self._test(parsed(written))

    def number(self, written: object) -> Expression[int]:
        exact, reading = self._number(parsed(written))
        if isinstance(written, int):
            return constant(whole(written), reading)
        return Expression(lambda context: whole(exact(context)), reading)

    def tags_needed(self, written: object) -> frozenset[str]:
        """If a test is only a choice of actions, their tags. Otherwise none."""
        kinds = [self.vocabulary.kinds.find(formula_names.unquoted(name)) for name in _alternatives(written)]
        return frozenset(tag for kind in kinds if kind for tag in kind.meaning) if all(kinds) else frozenset()

    def names_only_weapons(self, written: object) -> bool:
        """Whether a test is only a choice of kinds of weapon."""
        found = [formula_names.look_up(self.vocabulary, name, "flag") for name in _alternatives(written)]
        return bool(found) and all(one and one[1].meaning.needs == "weapon" for one in found)

    def factor(self, written: object) -> Expression[Fraction]:
        exact, reading = self._number(parsed(written), factor=True)
        return Expression(
            lambda context: Fraction(max(0, min(exact(context), 1000))).limit_denominator(1000), reading
        )

    def amount(self, written: object) -> Expression[Dice]:
        """Dice that are simply added stay unrolled, so that odds can be worked out from them."""
        tree, groups, rest = parsed(written), list[tuple[int, int]](), []
        for sign, part in _addends(tree, 1):
            if dice := _dice_in(part):
                self._require_dice(dice, "dice" in self.moment.has)
                groups += (dice if sign > 0 else -dice).groups
            else:
                rest.append((sign, self._number(part).value))
        rolled = Dice.parse(str(Dice(tuple(groups)))).groups
        reading = self._replace(may_roll=True)._number(tree).reading
        return Expression(
            lambda it: Dice(rolled, whole(sum(sign * part(it) for sign, part in rest))), reading
        )

    def require(self, need: str, word: str) -> None:
        if need not in ("", "actor", *self.moment.has):
            if need == "row":
                raise InputError("error-needs-beside", word=word, other="roll_table")
            raise InputError("error-not-at-this-moment", word=word)

    def _test(self, tree: Tree[Any]) -> Expression[bool]:
        defences = self.vocabulary.adapter.situations.defences_at(self.moment.id)
        if not self.of_defence and formula_names.requires_one_of(self.vocabulary, tree, defences):
            return self._test_of_the_defence(tree)
        match tree.data, tree.children:
            case "group", [inner]:
                value, reading = self._test(inner)
                return Expression(value, phrase("reads-group", inner=reading))
            case "denial", [inner]:
                value, reading = self._test(inner)
                return Expression(lambda context: not value(context), phrase("reads-not", inner=reading))
            case "both" | "either" as joint, [left, right]:
                (first, one), (second, other) = _each(self._test, left, right)
                reading = phrase(f"reads-{joint}", left=one, right=other)
                if joint == "both":
                    return Expression(lambda context: first(context) and second(context), reading)
                return Expression(lambda context: first(context) or second(context), reading)
        if name := formula_names.flag_in(self.vocabulary, tree):
            return self._flag(name)
        if compared := comparison_in(tree):
            return self._comparison(*compared)
        raise InputError("error-formula-sort", word=_text_of(tree), sort="flag")

    def _test_of_the_defence(self, tree: Tree[Any]) -> Expression[bool]:
        """Once an attack is decided, a test that names a defence is about that roll and not the attack's."""
        moment = self.moment.having("grade", "roll")
        value, reading = self._replace(moment=moment, of_defence=True)._test(tree)
        defence = self.vocabulary.adapter.defence

        def holds(context: Context) -> bool:
            if context.fight.dry_run and context.attack:
                raise UnknownError
            return (answered := defence(context)) is not None and value(answered)

        return Expression(holds, reading)

    def _flag(self, name: str) -> Expression[bool]:
        """A counter is true while any is left."""
        counter = self.vocabulary.counters.find(
            formula_names.unquoted(name).rpartition(".")[2].rpartition("の")[2]
        )
        role, word = self._word(name, "flag", *(["number"] if counter else []))
        look, whom, reading = word.meaning.read, operator.attrgetter(role or "actor"), _reading(word, role)
        return Expression(
            lambda context: (who := whom(context)) is not None and bool(look(context, who)),
            phrase("reads-any", what=reading) if word.meaning.sort == "number" else reading,
        )

    def _comparison(self, left: Tree[Any], how: str, right: Tree[Any]) -> Expression[bool]:
        compare = getattr(operator, how)
        if (
            how in ("eq", "ne")
            and word_in(right)
            and formula_names.look_up(self.vocabulary, word_in(left), "text")
        ):
            (text, one), wanted = self._fact(word_in(left), "text"), formula_names.unquoted(word_in(right))
            spellings, other = self.vocabulary.spellings_of(wanted), phrase("reads-quoted", item=wanted)
            test = _or_false(lambda context: compare(spellings.isdisjoint(map(loose, text(context))), False))
        else:
            (first, one), (second, other) = _each(self._number, left, right)
            test = _or_false(lambda context: compare(first(context), second(context)))
        return Expression(test, phrase(f"reads-{how}", left=one, right=other))

    def _number(self, tree: Tree[Any], factor: bool = False) -> Expression[Real]:
        """`50%` is a half where it is a `factor`, and otherwise 50 points of a chance."""
        match tree.data, tree.children:
            case "group", [inner]:
                value, reading = self._number(inner, factor)
                return Expression(value, phrase("reads-group", inner=reading))
            case "signed", [sign, inner]:
                (value, reading), direction = self._number(inner, factor), int(f"{sign}1")
                reading = phrase("reads-sum", left="", sign=str(sign), right=reading)
                return Expression(lambda context: direction * value(context), reading)
            case "arithmetic", [left, str(sign), right]:
                shown, work = _ARITHMETIC[sign]
                (first, one), (second, other) = (
                    self._number(it, factor or shown in "×÷") for it in (left, right)
                )
                reading = phrase("reads-sum", left=one, sign=shown, right=other)
                return Expression(lambda context: work(first(context), second(context)), reading)
            case "call", [str(name), *arguments]:
                return self._call(name, arguments)
            case "word", [name]:
                return self._operand(str(name), factor)
        raise InputError("error-formula-sort", word=_text_of(tree), sort="number")

    def _call(self, name: str, arguments: list[Tree[Any]]) -> Expression[Real]:
        spelling = choose(name, [*_FUNCTIONS, *_FUNCTION_NAMES], "name")
        id, parts = _FUNCTION_NAMES.get(spelling, spelling), [self._number(one) for one in arguments]
        if id in ("up", "down") and len(parts) > 1:
            raise InputError("error-how-many", low=1, high=1)
        reading = phrase(f"reads-{id}", parts=[part.reading for part in parts])
        return Expression(lambda context: _FUNCTIONS[id]([part.value(context) for part in parts]), reading)

    def _operand(self, name: str, factor: bool) -> Expression[Real]:
        if digits := NUMBER.fullmatch(name):
            number = Fraction(digits[1]) / (100 if factor and digits[2] == "%" else 1)
            shown = verbatim(name.removesuffix("倍"))
            return constant(int(number) if number.denominator == 1 else number, shown)
        if DICE.fullmatch(name):
            self._require_dice(dice := Dice.parse(name))
            return Expression(
                lambda context: context.fight.roll(context.actor, OWN, dice), verbatim(str(dice))
            )
        if own := find(formula_names.unquoted(name), self.values):
            return constant(self.values[own], phrase("reads-value", item=own, value=self.values[own]))
        return self._fact(name, "number")

    def _require_dice(self, dice: Dice, tallied: bool = False) -> None:
        if not (self.may_roll or tallied):
            raise InputError("error-no-dice-here", dice=str(dice))

    def _fact(self, name: str, sort: str) -> Expression[Any]:
        role, word = self._word(name, sort)
        return Expression(_reader(word.meaning, role), _reading(word, role))

    def _word(self, name: str, *sorts: str) -> tuple[str, Word[Fact]]:
        """And whom it is asked of."""
        if not (found := formula_names.look_up(self.vocabulary, name, *sorts)):
            raise formula_names.unknown(self.vocabulary, name, *sorts)
        named, word = found
        role = named or word.meaning.about
        for need in (role, word.meaning.needs):
            self.require(need, name)
        return role, replace(
            word, meaning=dry_run_safe(word.meaning, role, self.moment, self.vocabulary.adapter)
        )


def _alternatives(test: object) -> list[str]:
    """Its words, if it is nothing but words joined by `or`."""
    tree = None if isinstance(test, bool) else parsed(test)
    if tree is None or any(part.data not in ("either", "group", "word") for part in tree.iter_subtrees()):
        return []
    return list(tree.scan_values(lambda _: True))


def _each(compile: Callable[[Tree[Any]], T], *parts: Tree[Any]) -> list[T]:
    """A mistake in one doesn't hide another's."""
    compiled = []
    with Mistakes() as mistakes:
        for part in parts:
            with mistakes.at():
                compiled.append(compile(part))
    return compiled


def _reader(fact: Fact, role: str) -> Callable[[Context], Any]:
    look, whom = fact.read, operator.attrgetter(role or "actor")

    def value(context: Context) -> Any:
        if (who := whom(context)) is None or (found := look(context, who)) is None:
            raise AbsentError
        return found

    return value


def _reading(word: Word[Fact], role: str) -> Phrase:
    if role in ("", "actor"):
        return word.label
    link = "with" if word.meaning.about == "other" else "of"
    return phrase(f"reads-{link}-{word.meaning.sort}", role=phrase(f"role-{role}"), what=word.label)


def _or_false(test: Callable[[Context], Any]) -> Callable[[Context], bool]:
    def value(context: Context) -> bool:
        try:
            return bool(test(context))
        except AbsentError:
            return False

    return value


def _dice_in(tree: Tree[Any]) -> Dice | None:
    return Dice.parse(word_in(tree)) if DICE.fullmatch(word_in(tree)) else None


def _addends(tree: Tree[Any], sign: int) -> Iterator[tuple[int, Tree[Any]]]:
    match tree.data, tree.children:
        case "arithmetic", [left, "+" | "-" as joint, right]:
            yield from _addends(left, sign)
            yield from _addends(right, sign * int(f"{joint}1"))
        case "signed", [joint, inner]:
            yield from _addends(inner, sign * int(f"{joint}1"))
        case _:
            yield sign, tree


def _text_of(tree: Tree[Any]) -> str:
    return " ".join(tree.scan_values(lambda _: True))
