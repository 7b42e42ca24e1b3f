"""Drawing a board of squares, with the timeline beside it."""

from collections.abc import Mapping, Sequence
from itertools import chain
from string import ascii_lowercase, ascii_uppercase

from rich.cells import set_cell_size
from rich.text import Text

from gunbai.present.model import Board, Card, Fight

_ARROWS = {"n": "^", "ne": "/", "e": ">", "se": "\\", "s": "v", "sw": "/", "w": "<", "nw": "\\"}
"""Plain ASCII, since consoles disagree about the width of real arrows. The cards give facings in words."""
_ROUNDS = 9
_SIDE_STYLES = ("bold cyan", "bold red", "bold green", "bold magenta")


def tokens(cards: Sequence[Card]) -> dict[str, Text]:
    """A letter for each, in their side's colour."""
    sides = list(dict.fromkeys(card.side for card in cards))
    letters = chain(ascii_uppercase, ascii_lowercase, "?" * len(cards))
    return {
        card.id: Text(
            letter, _SIDE_STYLES[sides.index(card.side) % len(_SIDE_STYLES)] if card.standing else "dim"
        )
        for card, letter in zip(cards, letters, strict=False)
    }


def draw_board(board: Board, cards: Sequence[Card], whole: bool = False) -> Text:
    """Unless `whole`, only the part where people are."""
    letters = tokens(cards)
    places: dict[tuple[int, int], list[Card]] = {}
    for card in sorted(cards, key=lambda card: not card.standing):
        if card.position:
            places.setdefault((int(card.position[0]), int(card.position[1])), []).append(card)
    columns = _window([x for x, _ in places], board.width, board.width if whole else 2)
    rows = _window([y for _, y in places], board.height, board.height if whole else 1)
    lines = [Text("  x " + "".join(f"{x:<3}" for x in columns), "dim")]
    for y in rows:
        line = Text.assemble((f"y{y:<3}", "dim"))
        for x in columns:
            line.append_text(_square(board, (x, y), places.get((x, y), []), letters))
        lines.append(line)
    return Text("\n").join(lines)


def draw_timeline(fight: Fight) -> Text:
    """A row for each who is standing, and a column for each round from this one."""
    letters, rounds = tokens(fight.cards), range(fight.round, fight.round + _ROUNDS)
    lines = [Text("  " + "".join(f"{number % 100:<3}" for number in rounds), "dim")]
    for card in fight.cards:
        if card.standing:
            due = {one.round: one.label for one in fight.timeline if one.who == card.id}
            marks = (
                Text(set_cell_size(due[number], 3), "bold" if number == fight.round else "")
                if number in due
                else Text(".  ", "dim")
                for number in rounds
            )
            lines.append(Text.assemble(letters[card.id], " ", *marks))
    return Text("\n").join(lines)


def _window(taken: Sequence[int], size: int, margin: int) -> range:
    return range(max(1, min(taken, default=1) - margin), min(size, max(taken, default=size) + margin) + 1)


def _square(board: Board, square: tuple[int, int], here: Sequence[Card], letters: Mapping[str, Text]) -> Text:
    standing = [card for card in here if card.standing]
    if len(standing) > 1:
        return Text.assemble(*(letters[card.id] for card in standing[:2]), "+" if standing[2:] else " ")
    if here:
        arrow = _ARROWS.get(here[0].facing or "", " ") if standing else " "
        return Text.assemble(letters[here[0].id], arrow, " ")
    return Text("## ") if square in board.blocked else Text("~~ " if square in board.pits else ".  ", "dim")
