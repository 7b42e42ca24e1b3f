"""The games. Each is found by its entry point, and loaded when first wanted."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any, cast

from gunbai.engine.game import Game
from gunbai.text.folding import choose

_GROUP = "gunbai.games"


def game_ids() -> list[str]:
    return sorted(entry_points(group=_GROUP).names)


@cache
def load_game(id: str) -> Game[Any]:
    return cast(Game[Any], entry_points(group=_GROUP)[choose(id, game_ids(), "game")].load())


def all_games() -> list[Game[Any]]:
    return [load_game(id) for id in game_ids()]
