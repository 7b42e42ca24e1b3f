"""The grammar of arithmetic, which the commands' grammars extend."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from gunbai.dice.commands.expressions import (
    Chain,
    ChainLink,
    Constant,
    DiceNode,
    Group,
    Negative,
    NotACommandError,
)
from gunbai.dice.commands.results import DiceError

if TYPE_CHECKING:
    from lark import Lark

DEEPEST_NESTING = 32

# An extension supplies `start` and `operand`.
_ARITHMETIC = r"""
?sum: product
    | sum "+" product              -> add
    | sum "-" product              -> subtract
?modifier: "+" product
    | "-" product                  -> negate
    | modifier "+" product         -> add
    | modifier "-" product         -> subtract
?product: unary
    | product "*" unary            -> multiply
    | product "/" unary [rounding] -> divide
!rounding: "F" | "C" | "U" | "R"
?unary: operand
    | "+" unary
    | "-" unary                    -> negate
?atom: NUMBER                      -> number
    | "(" sum ")"                  -> group
NUMBER: /[0-9]+/
"""

_INNERMOST = re.compile(r"\(([0-9+\-*/FCUR]+)\)")
_SHORT_NUMBER = re.compile(r"[0-9]{1,18}")


class ArithmeticBuilder:
    """Builds nodes as the parser goes, a method for each rule. It works nothing out, so nothing fails yet."""

    def number(self, digits: str) -> DiceNode:
        return Constant(int(digits))

    def group(self, inner: DiceNode) -> DiceNode:
        return Group(inner)

    def negate(self, inner: DiceNode) -> DiceNode:
        return inner.inner if isinstance(inner, Negative) else Negative(inner)

    def add(self, left: DiceNode, right: DiceNode) -> DiceNode:
        if isinstance(right, Negative):
            return Chain(left, ChainLink("-", right.inner))
        return Chain(left, ChainLink("+", right))

    def subtract(self, left: DiceNode, right: DiceNode) -> DiceNode:
        return self.add(left, self.negate(right))

    def multiply(self, left: DiceNode, right: DiceNode) -> DiceNode:
        return Chain(left, ChainLink("*", right))

    def divide(self, left: DiceNode, right: DiceNode, rounding: str | None) -> DiceNode:
        return Chain(left, ChainLink("/", right, rounding or ""))

    def rounding(self, letter: str) -> str:
        return letter.replace("C", "U")


class _Callbacks:
    """Lark hands a callback its children as one list; a builder's methods name them."""

    def __init__(self, builder: ArithmeticBuilder) -> None:
        self._builder = builder

    def __getattr__(self, rule: str) -> Any:
        method = getattr(self._builder, rule)
        return lambda children: method(*children)


class Grammar:
    """Arithmetic and more rules. Lark is loaded, and the parser built, only when first needed."""

    def __init__(self, rules: str, builder: ArithmeticBuilder) -> None:
        self._rules, self._builder = rules, builder

    @cached_property
    def _parser(self) -> "Lark":
        from lark import Lark

        return Lark(_ARITHMETIC + self._rules, parser="lalr", transformer=_Callbacks(self._builder))

    def parse(self, word: str) -> Any:
        """What the builder makes of the word, or None if it doesn't fit."""
        from lark import UnexpectedInput

        _check_nesting(word)
        try:
            return self._parser.parse(word)
        except (UnexpectedInput, NotACommandError):
            return None


def depths(word: str) -> Iterator[int]:
    """How many parentheses are open after each letter."""
    return accumulate((letter == "(") - (letter == ")") for letter in word)


def _check_nesting(word: str) -> None:
    if word.count("(") > DEEPEST_NESTING and max(depths(word)) > DEEPEST_NESTING:
        raise DiceError("error-roll-too-deep", limit=DEEPEST_NESTING)


_PLAIN = Grammar("?start: sum\n?operand: atom", ArithmeticBuilder())


@lru_cache(maxsize=1024)
def calculate(text: str) -> int | None:
    """The value of arithmetic without dice, or None if the text is something else."""
    if _SHORT_NUMBER.fullmatch(text):
        return int(text)
    node: DiceNode | None = _PLAIN.parse(text)
    return node.constant() if node else None


def without_parentheses(word: str) -> str:
    """Each piece of arithmetic in parentheses replaced by its value, so that RES(12-10) reads RES2."""

    def value(match: re.Match[str]) -> str:
        number = calculate(match[1])
        return match[0] if number is None else str(number)

    _check_nesting(word)
    while (shorter := _INNERMOST.sub(value, word)) != word:
        word = shorter
    return word
