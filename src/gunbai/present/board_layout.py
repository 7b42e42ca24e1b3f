"""Laying a board out for drawing: squares, or a plane in metres, with a token for each who is on it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from gunbai.engine.combatants.roster import split_number
from gunbai.engine.positions.board import DIRECTIONS
from gunbai.engine.positions.board_plan import BoardPlan
from gunbai.present import model

Box = tuple[float, float, float, float]
"""Left, top, width and height."""
Point = tuple[float, float]
_MARGIN, _SMALLEST = 3, (11, 7)
_COLOURS = 4
_ROOM_ON_A_PLANE = 60
"""Metres beyond everyone, which is as far as most can run."""
_PAIR = 2 - math.sqrt(2)
"""The width of two circles that just fit along the diagonal of a square."""


@dataclass
class Ghost:
    """A plan, as it is drawn."""

    path: list[Point]
    """From where they are, so it is never empty."""
    bearing: int | None
    targets: list[Point]
    crowded: bool
    """Someone is standing where it ends."""


@dataclass
class Token:
    """It has only what is drawn, so that a board which looks the same is found in the cache."""

    id: str
    name: str
    portrait: str
    colour: str
    side: int
    standing: bool
    gone: bool
    unseen: bool
    place: Point
    bearing: int | None
    reach: float
    health: model.Gauge | None
    size: float
    offset: Point = (0, 0)
    """From its place, to keep it clear of the others."""
    ghost: Ghost | None = None

    @property
    def centre(self) -> Point:
        return self.place[0] + self.offset[0], self.place[1] + self.offset[1]

    @property
    def number(self) -> str:
        """Copies share a portrait."""
        return split_number(self.name)[1][1:]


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
    plans: Mapping[str, BoardPlan] | None = None,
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
    near, side = _wider(near, unit - 1), colours(cards, sides)
    tokens = [_token(card, card.position, side[card.id], unit) for card in cards if card.position]
    (_share_squares if board else _push_apart)(tokens)
    for token in tokens:
        if plans and (plan := plans.get(token.id)):
            token.ghost = _ghost(token, plan, tokens)
    return BoardLayout(board, whole or _wider(near, max(_ROOM_ON_A_PLANE, *near[2:])), near, unit, tokens)


def _token(card: model.Card, place: Point, side: int, size: float) -> Token:
    return Token(
        card.id,
        card.name,
        card.portrait,
        card.colour,
        side,
        card.standing,
        card.gone,
        card.unseen,
        place,
        bearing=_bearing(card.facing) if card.standing and not card.object else None,
        reach=card.reach if card.standing else 0,
        health=next(iter(card.gauges), None),
        size=size,
    )


def _bearing(facing: str | None) -> int | None:
    return 45 * DIRECTIONS.index(facing) if facing in DIRECTIONS else None


def _ghost(token: Token, plan: BoardPlan, tokens: Sequence[Token]) -> Ghost | None:
    bearing = _bearing(plan.facing)
    targets = [one.centre for one in tokens if one.id in plan.targets and one is not token]
    if plan.path or targets or bearing != token.bearing:
        crowded = any(math.dist(end, one.place) < 0.95 for end in plan.path[-1:] for one in tokens)
        return Ghost([token.centre, *plan.path], bearing, targets, crowded)
    return None


def _share_squares(tokens: Sequence[Token]) -> None:
    """Those in one square shrink to fit it side by side."""
    crowds = defaultdict[Point, list[Token]](list)
    for token in tokens:
        crowds[token.place].append(token)
    for crowd in crowds.values():
        across = math.ceil(math.sqrt(len(crowd)))
        size = _PAIR if len(crowd) == 2 else 1 / across
        cells = [(0, 0), (1, 1)] if len(crowd) == 2 else [divmod(n, across) for n in range(len(crowd))]
        step, first = (1 - size) / max(1, across - 1), (size - 1) / 2
        for token, (row, column) in zip(crowd, cells, strict=True):
            token.size, token.offset = size, (first + step * column, first + step * row)


def _push_apart(tokens: Sequence[Token]) -> None:
    """On a plane, as many as can keep their places, and the rest go as near to theirs as there is room."""
    taken: list[Point] = []

    def settle(token: Token, offset: Point) -> bool:
        spot = token.place[0] + offset[0], token.place[1] + offset[1]
        if is_free := all(math.dist(spot, other) > 0.95 * token.size for other in reversed(taken)):
            token.offset = offset
            taken.append(spot)
        return is_free

    for token in [one for one in tokens if not settle(one, (0, 0))]:
        next(offset for offset in _outwards(token.size) if settle(token, offset))


def _outwards(size: float) -> Iterator[Point]:
    for ring in count(1):
        for hour in range(12):
            radius, turn = size * ring / 3, math.tau * hour / 12
            yield radius * math.cos(turn), radius * math.sin(turn)


def _box_around(places: Sequence[Point], within: Box | None) -> Box:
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


def _wider(box: Box, margin: float) -> Box:
    left, top, width, height = box
    return left - margin, top - margin, width + 2 * margin, height + 2 * margin
