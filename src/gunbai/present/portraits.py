"""What is drawn for a character: their portrait, or their initial, on their colour."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from gunbai.engine.combatants.combatant import PORTRAIT_ID, Piece
from gunbai.engine.game import Game
from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import get_loosely, read

_COLOUR = re.compile("#?(?:([0-9a-f]{6})(?:[0-9a-f]{2})?|([0-9a-f]{3})[0-9a-f]?)")
_EVEN_LUMINANCE = 0.179
"""Where black and white contrast equally with a colour, each by 4.58 to 1."""


class Likeness(NamedTuple):
    """As a card has them, for a list that has no cards."""

    name: str
    portrait: str = ""
    colour: str = ""


def likeness(name: str, piece: Piece | None) -> Likeness:
    return Likeness(name, address_of(piece.portrait), plain_colour(piece.color)) if piece else Likeness(name)


def piece_in(game: Game[Any], character: Mapping[str, Any]) -> Piece | None:
    """Of a character as written, which may have mistakes."""
    try:
        written = get_loosely(game.in_english(character), "piece")
        return read(written, Piece) if written else None
    except InputError:
        return None


def address_of(id: str) -> str:
    return f"/portraits/{id}" if PORTRAIT_ID.fullmatch(id) else ""


@lru_cache(maxsize=256)
def plain_colour(written: str) -> str:
    """As `#rrggbb`, or empty if it is no colour."""
    if not (match := _COLOUR.fullmatch(fold(written).lower())):
        return ""
    return "#" + (match[1] or "".join(2 * digit for digit in match[2]))


@lru_cache(maxsize=256)
def ink_on(colour: str) -> str:
    """Black or white, whichever is easier to read on `#rrggbb`, by WCAG's measure."""
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _EVEN_LUMINANCE else "#fff"
