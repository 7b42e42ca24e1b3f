"""Laying a board out for drawing: squares, or a plane in metres, with a token for each who is on it."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gunbai.engine.combatants.roster import split_number
from gunbai.engine.positions.board import DIRECTIONS
from gunbai.present import model

Box = tuple[float, float, float, float]
"""Left, top, width and height."""
_MARGIN, _SMALLEST = 3, (11, 7)
_COLOURS = 4


@dataclass
class Token:
    card: model.Card
    x: float
    y: float
    size: float
    label: str
    colour: int
    bearing: int | None


@dataclass
class BoardLayout:
    board: model.Board | None
    whole: Box
    near: Box
    """The part where people are."""
    unit: float
    """A token's usual width, which on a wide plane is more than a metre."""
    tokens: list[Token]

    @property
    def grid(self) -> int:
        return 1 if self.unit < 2 else 5 if self.unit < 10 else 10 ** math.ceil(math.log10(self.unit))


def colours(cards: Sequence[model.Card], first: Sequence[str] = ()) -> dict[str, int]:
    """The sides in `first` keep their colours even with nobody on them."""
    sides = list(dict.fromkeys([*first, *(card.side for card in cards)]))
    return {card.id: sides.index(card.side) % _COLOURS for card in cards}


def token_label(name: str) -> str:
    """What fits on a token: a first letter, and a copy's number."""
    stem, number = split_number(name)
    return stem[:1] + number[1:]


def lay_out(
    board: model.Board | None,
    cards: Sequence[model.Card],
    sides: Sequence[str] = (),
    at_least: Box | None = None,
) -> BoardLayout | None:
    places = [card.position for card in cards if card.position]
    if not places and not board:
        return None
    whole = (0.5, 0.5, board.width, board.height) if board else None
    corners = (
        [
            (at_least[0] + _MARGIN, at_least[1] + _MARGIN),
            (sum(at_least[::2]) - _MARGIN, sum(at_least[1::2]) - _MARGIN),
        ]
        if at_least
        else []
    )
    near = _box_around([*places, *corners], whole) if places else whole
    assert near
    unit = 1 if board else max(1, near[2] / 18, near[3] / 12)
    if not board:
        near = (near[0] - unit + 1, near[1] - unit + 1, near[2] + 2 * unit - 2, near[3] + 2 * unit - 2)
    crowds, seen, colour = Counter(places), Counter[tuple[float, float]](), colours(cards, sides)
    tokens = []
    for card in sorted(cards, key=lambda card: card.standing):
        if place := card.position:
            turn, offset = math.tau * seen[place] / crowds[place], 0.22 * unit * (crowds[place] > 1)
            seen[place] += 1
            x, y = place[0] - offset * math.cos(turn), place[1] - offset * math.sin(turn)
            bearing = (
                45 * DIRECTIONS.index(card.facing) if card.facing in DIRECTIONS and card.standing else None
            )
            tokens.append(
                Token(
                    card,
                    x,
                    y,
                    unit * (0.62 if offset else 1),
                    token_label(card.name),
                    colour[card.id],
                    bearing,
                )
            )
    return BoardLayout(board, whole or _wider(near), near, unit, tokens)


def _box_around(places: Sequence[tuple[float, float]], within: Box | None) -> Box:
    spans = []
    for axis in (0, 1):
        low, high = (math.floor(limit(place[axis] for place in places)) for limit in (min, max))
        size = max(_SMALLEST[axis], high - low + 1 + 2 * (_MARGIN - axis))
        start = low - (size - (high - low + 1)) // 2 - 0.5
        if within:
            # Cropping a square or two would hide the edge and gain nothing.
            size = int(within[axis + 2]) if size + 2 >= within[axis + 2] else size
            start = max(within[axis], min(start, within[axis] + within[axis + 2] - size))
        spans.append((start, size))
    return spans[0][0], spans[1][0], spans[0][1], spans[1][1]


def _wider(box: Box) -> Box:
    left, top, width, height = box
    return left - width, top - height, 3 * width, 3 * height
