"""From a line as someone typed it to the word that the grammars read."""

import re
from collections.abc import Mapping

from gunbai.dice.commands.results import DiceError
from gunbai.text.normalise import fold, loose

LONGEST_LINE = 4000
"""In characters. It also keeps every number under the 4,300 digits that Python will print."""

VARIABLE = re.compile(r"[{｛]([^{}｛｝]+)[}｝]")

# Narrower than text.normalise.fold, which would read 2D6① as 2D61.
_HALF_WIDTH = {0xFF01 + offset: 0x21 + offset for offset in range(94)} | {0x3000: 0x20, 0x2212: 0x2D}
_SIGNS = str.maketrans(
    {"×": "*", "÷": "/", "≦": "<=", "≧": ">=", "≤": "<=", "≥": ">=", "±": "+"} | dict.fromkeys("ー‐–—", "-")
)
_COMMENT = re.compile(r"[\s【〈《「『〔]|[(\[<][^\x00-\x7f][^()\[\]<>]*[)\]>]")
"""A blank, or a bracketed label. One in ASCII brackets is told from arithmetic by its first letter."""
_ENDS_A_TERM = re.compile(r"[0-9０-９)）\]］}｝]")
_UNSIGNED = re.compile(r"[Dd]?[0-9]")


def check_length(text: str) -> None:
    if len(text) > LONGEST_LINE:
        raise DiceError("error-too-long", limit=LONGEST_LINE)


def half_width(text: str) -> str:
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def plain_signs(text: str) -> str:
    return text.translate(_SIGNS)


def first_word(line: str) -> str | None:
    """The command without its comment, in half-width. None if it has letters that no command has."""
    word = plain_signs(_COMMENT.split(half_width(line), maxsplit=1)[0])
    return word if word and word.isascii() else None


def fill_in(line: str, variables: Mapping[str, str]) -> str:
    """Put each known {variable}'s value in its place. The others stay, as they may be in a comment."""
    if not VARIABLE.search(line):
        return line
    by_key = {loose(name): value for name, value in variables.items()}

    def value_of(match: re.Match[str]) -> str:
        found = variables.get(match[1], by_key.get(loose(match[1])))
        if found is None:
            return match[0]
        value = str(found).strip()
        check_length(value)
        # A bonus of 0 has no sign, and 1D6{DB} must not become 1D60.
        follows_term = match.start() > 0 and _ENDS_A_TERM.match(line, match.start() - 1)
        return f"+{value}" if follows_term and _UNSIGNED.match(fold(value)) else value

    filled = VARIABLE.sub(value_of, line)
    check_length(filled)
    return filled
