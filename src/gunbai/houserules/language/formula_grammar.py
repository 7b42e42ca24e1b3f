"""The syntax of a formula: comparisons and arithmetic, in Japanese or English. It has no loops."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

from gunbai.dice.notation import Dice
from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

if TYPE_CHECKING:
    from lark import Lark, Tree

Syntax: TypeAlias = "Tree[Any]"
"""A parsed formula. Lark is slow to import, and most fights have no formula."""

# Japanese has no spaces, so a word runs up to the next sign or keyword. A が within one, as in
# 立ち上がる, is told from the particle by the kana that follows it.
_GRAMMAR = r"""
?start: either
?either: both | either _OR both -> either
?both: negation | both _AND negation -> both
?negation: test | _NOT negation -> negation | test _NAY -> negation
?test: sum
    | sum COMPARE sum -> comparison
    | sum _IS sum BOUND -> bound
    | sum _IS sum -> being
?sum: product | sum PLUS product -> arithmetic
?product: unit | product TIMES unit -> arithmetic
?unit: WORD -> word
    | PLUS unit -> signed
    | "(" either ")" -> group
    | WORD "(" sum (_COMMA sum)* ")" -> call

_OR.2: /or\b|または|又は|もしくは/i
_AND.2: /and\b|かつ|且つ/i
_NOT.2: /not\b/i
_NAY.2: /でない|ではない/
_IS.2: /is\b|が(?![ぁ-ん])|が(?=こぶし)/i
BOUND.2: /以上|以下|未満|より大きい|より小さい/
COMPARE: /<=|>=|<>|!=|==|[<>=≦≧≤≥≠]/
PLUS: /[+-]/
TIMES: /[*\/÷]/
_COMMA: /[,、]/
WORD: /(?:「[^」]*」|'[^']*'|"[^"]*"|(?!または|又は|もしくは|かつ|且つ|でない|ではない|以上|以下|未満|より大きい|より小さい|が(?![ぁ-ん])|がこぶし)[^\s<>=!≦≧≤≥≠+*\/÷(),、「」'"-])+/
%ignore /\s+/
"""  # noqa: E501
_HALF = re.compile(r"""(「[^」]*」|'[^']*'|"[^"]*")|の半分""")

NUMBER = re.compile(r"([0-9]{1,7}(?:\.[0-9]{1,6})?)(%|m|点|回|人|倍)?")
DICE = re.compile(r"[0-9]*D[0-9]+", re.IGNORECASE)
COMPARISONS = {
    "le": ("<=", "≦", "≤", "以下"),
    "ge": (">=", "≧", "≥", "以上"),
    "lt": ("<", "未満", "より小さい"),
    "gt": (">", "より大きい"),
    "eq": ("=", "=="),
    "ne": ("!=", "<>", "≠"),
}


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def parse(written: object) -> Syntax:
    """A formula as a file holds it, which may be a bare number."""
    return _parse(written if isinstance(written, str) else as_text(written))


def as_text(written: object) -> str:
    return f"{written:g}" if isinstance(written, float) else read(written, str)


@lru_cache(maxsize=1024)
def _parse(written: str) -> Syntax:
    from lark import UnexpectedInput

    text = _HALF.sub(lambda found: found[1] or "/2", fold(as_text(written)))
    try:
        return _parser().parse(text)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        stop = len(text) if token is not None and token.type == "$END" else error.pos_in_stream or 0
        raise InputError("error-formula", text=f"{text[:stop]}→{text[stop:]}") from None


def literal(word: str, factor: bool) -> Fraction | None:
    """`50%` is a half where it is a `factor`, and otherwise 50 points of a chance."""
    digits = NUMBER.fullmatch(word)
    return Fraction(digits[1]) / (100 if factor and digits[2] == "%" else 1) if digits else None


def dice_in(tree: Syntax) -> Dice | None:
    return Dice.parse(word_in(tree)) if DICE.fullmatch(word_in(tree)) else None


def name_in(tree: Syntax) -> str:
    """Its word, if that is neither a number nor dice."""
    word = word_in(tree)
    return "" if NUMBER.fullmatch(word) or DICE.fullmatch(word) else word


def word_in(tree: Syntax) -> str:
    return str(tree.children[0]) if tree.data == "word" else ""


def comparison_in(tree: Syntax) -> tuple[Syntax, str, Syntax] | None:
    """Its two sides, with the key of `COMPARISONS` between them."""
    match tree.data, tree.children:
        case ("comparison", [left, sign, right]) | ("bound", [left, right, sign]):
            return left, next(id for id in COMPARISONS if sign in COMPARISONS[id]), right
        case "being", [left, right]:
            return left, "eq", right
    return None


def sum_in(tree: Syntax) -> str:
    """Written out again. Empty if it is no sum."""
    match tree.data, tree.children:
        case "word", [word]:
            return str(word)
        case "group", [inner] if text := sum_in(inner):
            return f"({text})"
        case "signed", [sign, inner]:
            return f"{sign}{sum_in(inner)}"
        case "arithmetic", [left, sign, right]:
            return f"{sum_in(left)}{sign}{sum_in(right)}"
        case "call", [name, *arguments]:
            return f"{name}({', '.join(map(sum_in, arguments))})"
    return ""
