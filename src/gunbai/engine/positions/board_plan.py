"""What someone has declared, as far as it can be drawn on a board."""

from msgspec import Struct

from gunbai.engine.combatants.combatant import Position
from gunbai.engine.positions.board import Direction


class BoardPlan(Struct):
    path: list[Position] = []
    """The places that they will go through if nobody else moves, without the one where they are."""
    facing: Direction | None = None
    """At the end of it."""
    targets: list[str] = []
