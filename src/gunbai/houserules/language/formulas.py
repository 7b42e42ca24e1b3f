"""Checking a formula against the moment of its use, and compiling it to a function of the context."""

import math
import operator
from collections.abc import Callable, Collection, Iterator, Mapping
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from gunbai.dice.notation import Dice
from gunbai.engine.odds.dry_run import UnknownError
from gunbai.houserules.damage_types import usual_type
from gunbai.houserules.language.facts import dry_run_safe
from gunbai.houserules.language.formula_grammar import (
    DICE,
    Syntax,
    comparison_in,
    dice_in,
    literal,
    parse,
    word_in,
)
from gunbai.houserules.language.formula_names import (
    NamedFact,
    flag_in,
    look_up,
    requires_one_of,
    text_compared,
    unknown_name,
    unquoted,
)
from gunbai.houserules.language.formula_trace import traced
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import Fact, Word, roll_for_the_rule, verbatim
from gunbai.houserules.runtime.context import AbsentError, Context, Moment
from gunbai.text.mistakes import Mistakes
from gunbai.text.normalise import choose, find, loose
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import LARGEST_NUMBER

T = TypeVar("T")
Real = int | float | Fraction

_FUNCTIONS: dict[str, Callable[[list[Real]], Real]] = {
    "min": min,
    "max": max,
    "up": lambda numbers: math.ceil(numbers[0]),
    "down": lambda numbers: math.floor(numbers[0]),
    "power": lambda numbers: _power(*numbers),
}
_FUNCTION_NAMES = {
    "最小": "min",
    "最大": "max",
    "切り上げ": "up",
    "切り捨て": "down",
    "累乗": "power",
    "ceil": "up",
    "floor": "down",
}


_ARGUMENTS = {"up": 1, "down": 1, "power": 2}
_HIGHEST_POWER = 30
_OF_THE_TARGET = ("attacked", "ally-attacked", "being-hit", "being-missed", "damage-taken", "hurt", "felled")
_OF_ANY_ROLL = ("chance", "grade", "before-roll", "roll-seen", "rolled")


def _power(number: Real, times: Real) -> Real:
    """Within limits, so that powers of powers stay small."""
    small = Fraction(max(-LARGEST_NUMBER, min(number, LARGEST_NUMBER))).limit_denominator(1000)
    result: Fraction = small ** max(0, min(whole(times), _HIGHEST_POWER))
    return min(result, Fraction(LARGEST_NUMBER))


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
    """A compiled formula or argument, and how it reads back to its author."""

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
    in_a_trait: bool = False
    defending: bool = False
    """The test holds only of a roll made in defence."""

    def test(self, written: object) -> Expression[bool]:
        if isinstance(written, bool):
            return constant(written, phrase("reads-always" if written else "reads-never"))
        return self._test(parse(written))

    def number(self, written: object) -> Expression[int]:
        exact, reading = self._number(parse(written))
        if isinstance(written, int):
            return constant(whole(written), reading)
        return Expression(lambda context: whole(exact(context)), reading)

    def tags_needed(self, written: object) -> frozenset[str]:
        """If a test is only a choice of actions, their tags. Otherwise none."""
        kinds = [self.vocabulary.kinds.find(unquoted(name)) for name in _alternatives(written)]
        return frozenset(tag for kind in kinds if kind for tag in kind.meaning) if all(kinds) else frozenset()

    def names_only_weapons(self, written: object) -> bool:
        """Whether a test is only a choice of kinds of weapon."""
        found = [look_up(self.vocabulary, name, "flag") for name in _alternatives(written)]
        return bool(found) and all(one and one[1].meaning.needs == "weapon" for one in found)

    def factor(self, written: object) -> Expression[Fraction]:
        exact, reading = self._number(parse(written), factor=True)
        return Expression(lambda it: Fraction(max(0, min(exact(it), 1000))).limit_denominator(1000), reading)

    def amount(self, written: object, leaving_out: Collection[str] = ()) -> Expression[Dice]:
        """Dice that are simply added stay unrolled, so that odds can be worked out from them."""
        tree, groups, named, rest = parse(written), list[tuple[int, int]](), [], []
        for sign, part in addends(tree, 1):
            if word_in(part) in leaving_out:
                continue
            if dice := dice_in(part):
                self._require_dice(dice, "dice" in self.moment.has)
                groups += (dice if sign > 0 else -dice).groups
            elif self.names_dice(word_in(part)):
                self._require_dice(word_in(part), "dice" in self.moment.has)
                named.append((sign, self._fact(word_in(part), "dice").value))
            else:
                rest.append((sign, self._number(part).value))
        rolled = Dice.parse(str(Dice(tuple(groups)))).groups
        reading = self._replace(may_roll=True)._number(tree).reading

        def value(context: Context) -> Dice:
            more = [dice(context) if sign > 0 else -dice(context) for sign, dice in named]
            flat = sum(sign * add(context) for sign, add in rest) + sum(one.flat for one in more)
            return Dice((*rolled, *(group for one in more for group in one.groups)), whole(flat))

        return Expression(value, reading)

    def require(self, need: str, word: str) -> None:
        if need not in ("", "actor", *self.moment.has):
            if need == "row":
                raise InputError("error-needs-beside", word=word, other="roll_table")
            raise InputError("error-not-at-this-moment", word=word)

    def _test(self, tree: Syntax) -> Expression[bool]:
        value, reading = self._untraced_test(tree)
        return Expression(traced(value, reading), reading)

    def _untraced_test(self, tree: Syntax) -> Expression[bool]:
        defences = self.vocabulary.adapter.situations.defences_at(self.moment.id)
        if not self.of_defence and requires_one_of(self.vocabulary, tree, defences):
            return self._test_of_the_defence(tree)
        if not self.defending and self._is_of_a_defence_roll(tree):
            return self._replace(defending=True)._untraced_test(tree)
        match tree.data, tree.children:
            case "group", [inner]:
                value, reading = self._test(inner)
                return Expression(value, phrase("reads-group", inner=reading))
            case "negation", [inner]:
                value, reading = self._test(inner)
                return Expression(lambda context: not value(context), phrase("reads-not", inner=reading))
            case "both" | "either" as joint, [left, right]:
                (first, one), (second, other) = _each(self._test, left, right)
                reading = phrase(f"reads-{joint}", left=one, right=other)
                if joint == "both":
                    return Expression(lambda context: first(context) and second(context), reading)
                return Expression(lambda context: first(context) or second(context), reading)
        if name := flag_in(self.vocabulary, tree):
            return self._flag(name)
        if compared := comparison_in(tree):
            return self._comparison(*compared)
        raise InputError("error-formula-sort", word=_text_of(tree), sort="flag")

    def _is_of_a_defence_roll(self, tree: Syntax) -> bool:
        defences = self.vocabulary.adapter.situations.defences_at("missed")
        return self.moment.id in _OF_ANY_ROLL and requires_one_of(self.vocabulary, tree, defences)

    def _test_of_the_defence(self, tree: Syntax) -> Expression[bool]:
        """Once an attack is decided, a test that names a defence is about that roll and not the attack's."""
        moment = self.moment.having("grade", "roll")
        value, reading = self._replace(moment=moment, of_defence=True)._untraced_test(tree)
        defence = self.vocabulary.adapter.defence

        def holds(context: Context) -> bool:
            if context.fight.dry_run and context.attack:
                raise UnknownError
            return (answered := defence(context)) is not None and value(answered)

        return Expression(holds, reading)

    def _flag(self, name: str) -> Expression[bool]:
        """A counter is true while any is left."""
        counter = self.vocabulary.counters.find(unquoted(name).rpartition(".")[2].rpartition("の")[2])
        role, word = self._word(name, "flag", *(["number"] if counter else []))
        look, whom, reading = (
            word.meaning.read,
            operator.attrgetter(role or "actor"),
            self._reading(word, role),
        )
        if word.meaning.sort == "number":
            reading = phrase("reads-any", what=reading)
        elif word.meaning.needs == "grade" and self.moment.precedes_the_roll:
            reading = of_the_attack(reading)

        def holds(context: Context) -> bool:
            return (who := whom(context)) is not None and bool(look(context, who))

        return Expression(traced(holds, reading, is_word=True), reading)

    def _comparison(self, left: Syntax, how: str, right: Syntax) -> Expression[bool]:
        """It is false if either side has no value."""
        first: Callable[[Context], object]
        second: Callable[[Context], object]
        if found := text_compared(self.vocabulary, self.values, left, how, right):
            (names, one), wanted = self._fact(word_in(left), "text"), unquoted(word_in(right))
            spellings = self._spellings_meant(found[1], wanted)
            other = phrase("reads-quoted", item=wanted)
            first, second = lambda context: spellings.isdisjoint(map(loose, names(context))), lambda _: False
        else:
            (first, one), (second, other) = _each(self._number, left, right)
            first, second = traced(first, one), traced(second, other)
        compare = getattr(operator, how)

        def holds(context: Context) -> bool:
            try:
                return bool(compare(first(context), second(context)))
            except AbsentError:
                return False

        if one.key == "reads-nth" and other.key == "reads-word" and how in ("ge", "le", "eq"):
            return Expression(holds, phrase("reads-nth-compared", how=how, value=other, **one.args))
        return Expression(holds, phrase(f"reads-{how}", left=one, right=other))

    def _spellings_meant(self, fact: Word[Fact], text: str) -> set[str]:
        """A bar separates types of damage, or a trait's words. Elsewhere it may be part of a name."""
        of_damage = fact.meaning.needs == "types"
        parts = [text, *text.split("|")] if of_damage or self.in_a_trait else [text]
        parts += map(usual_type, tuple(parts) if of_damage else ())
        return {spelling for part in parts for spelling in self.vocabulary.spellings_of(part)}

    def _number(self, tree: Syntax, factor: bool = False) -> Expression[Real]:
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
                factor |= shown in "×÷"
                (first, one), (second, other) = self._number(left, factor), self._number(right, factor)
                reading = phrase("reads-sum", left=one, sign=shown, right=other)
                return Expression(lambda context: work(first(context), second(context)), reading)
            case "call", [str(name), *arguments]:
                return self._call(name, arguments)
            case "word", [name]:
                return self._operand(str(name), factor)
        raise InputError("error-formula-sort", word=_text_of(tree), sort="number")

    def _call(self, name: str, arguments: list[Syntax]) -> Expression[Real]:
        spelling = choose(name, [*_FUNCTIONS, *_FUNCTION_NAMES], "name")
        id, parts = _FUNCTION_NAMES.get(spelling, spelling), [self._number(one) for one in arguments]
        if len(parts) != (wanted := _ARGUMENTS.get(id, len(parts))):
            raise InputError("error-how-many", low=wanted, high=wanted)
        reading = phrase(f"reads-{id}", parts=[part.reading for part in parts])
        if id == "power":
            reading = phrase("reads-power", left=parts[0].reading, right=parts[1].reading)
        return Expression(lambda context: _FUNCTIONS[id]([part.value(context) for part in parts]), reading)

    def _operand(self, name: str, factor: bool) -> Expression[Real]:
        if (number := literal(name, factor)) is not None:
            shown = verbatim(name.removesuffix("倍"))
            return constant(int(number) if number.denominator == 1 else number, shown)
        if DICE.fullmatch(name):
            self._require_dice(dice := Dice.parse(name))
            return Expression(lambda it: roll_for_the_rule(it, dice), verbatim(str(dice)))
        if own := find(unquoted(name), self.values):
            return constant(self.values[own], phrase("reads-value", item=own, value=self.values[own]))
        if self.names_dice(name):
            named, reading = self._fact(name, "dice")
            self._require_dice(name)
            return Expression(lambda it: roll_for_the_rule(it, named(it)), reading)
        return self._fact(name, "number")

    def names_dice(self, name: str) -> bool:
        """Unless the rule file has a value or a counter of that name."""
        taken = find(unquoted(name), self.values) or self.vocabulary.counters.find(unquoted(name))
        return bool(name and not taken and look_up(self.vocabulary, name, "dice"))

    def _require_dice(self, dice: Dice | str, tallied: bool = False) -> None:
        if not (self.may_roll or tallied):
            raise InputError("error-no-dice-here", dice=str(dice))

    def _fact(self, name: str, sort: str) -> Expression[Any]:
        role, word = self._word(name, sort)
        look, whom = word.meaning.read, operator.attrgetter(role or "actor")

        def value(context: Context) -> Any:
            if (who := whom(context)) is None or (found := look(context, who)) is None:
                raise AbsentError
            return found

        reading = self._reading(word, role)
        return Expression(traced(value, reading, is_word=True), reading)

    def _word(self, name: str, *sorts: str) -> NamedFact:
        if not (found := look_up(self.vocabulary, name, *sorts)):
            raise unknown_name(self.vocabulary, name, *sorts)
        named, word = found
        role = named or word.meaning.about
        for need in (role, word.meaning.needs):
            self.require(need, name)
        safe = dry_run_safe(word.meaning, role, self.moment, self.vocabulary.adapter)
        return role, Word(word.id, word.label, safe)

    def _reading(self, word: Word[Fact], role: str) -> Phrase:
        """Dice always say whose they are, and so does the weapon wherever it isn't the actor's."""
        fact = word.meaning
        if fact.needs == "weapon" and (self.defending or self.moment.id in _OF_THE_TARGET):
            return phrase(f"reads-attackers-{fact.sort}", what=word.label)
        if role in ("", "actor") and fact.sort != "dice":
            return word.label
        link = "with" if fact.about == "other" else "of"
        return phrase(f"reads-{link}-{fact.sort}", role=phrase(f"role-{role}"), what=word.label)


def of_the_attack(result: Phrase) -> Phrase:
    return phrase("reads-attack-answered", result=result)


def _alternatives(test: object) -> list[str]:
    """Its words, if it is nothing but words joined by `or`."""
    tree = None if isinstance(test, bool) else parse(test)
    if tree is None or any(part.data not in ("either", "group", "word") for part in tree.iter_subtrees()):
        return []
    return list(tree.scan_values(lambda _: True))


def _each(compile: Callable[[Syntax], T], *parts: Syntax) -> list[T]:
    """A mistake in one doesn't hide another's."""
    compiled = []
    with Mistakes() as mistakes:
        for part in parts:
            with mistakes.at():
                compiled.append(compile(part))
    return compiled


def addends(tree: Syntax, sign: int) -> Iterator[tuple[int, Syntax]]:
    match tree.data, tree.children:
        case "arithmetic", [left, "+" | "-" as joint, right]:
            yield from addends(left, sign)
            yield from addends(right, sign * int(f"{joint}1"))
        case "signed", [joint, inner]:
            yield from addends(inner, sign * int(f"{joint}1"))
        case _:
            yield sign, tree


def _text_of(tree: Syntax) -> str:
    return " ".join(tree.scan_values(lambda _: True))
