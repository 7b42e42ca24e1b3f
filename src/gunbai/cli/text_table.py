"""Columns of text with no borders."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.table import Table


def text_table(*justify: str, rows: Iterable[Sequence[RenderableType]] = (), style: str = "") -> Table:
    """Each column is `left`, `right`, or `fixed`, which is never wrapped."""
    grid = Table.grid(padding=(0, 2))
    for side in justify:
        grid.add_column(
            justify="right" if side == "right" else "left", overflow="fold", no_wrap=side == "fixed"
        )
    for row in rows:
        grid.add_row(*row, style=style)
    return grid
