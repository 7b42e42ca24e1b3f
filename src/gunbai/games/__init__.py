"""The games. Each is found by its entry point, and loaded when first wanted."""

from functools import cache
from typing import TYPE_CHECKING, Any

from gunbai.entry_points import entries, excused, game_from
from gunbai.text.normalise import choose, find
from gunbai.text.phrases import InputError

if TYPE_CHECKING:
    from gunbai.dice.commands import Command
    from gunbai.engine.game import Game

_DICE_GROUP = "gunbai.dice"
"""Apart from the games themselves, so that rolling dice never loads the engine."""


def game_ids() -> list[str]:
    return list(entries())


@cache
def load_game(id: str) -> "Game[Any]":
    if game := _loaded(_id_for(id)):
        return game
    raise InputError("error-game-broken", game=id)


@cache
def _loaded(id: str) -> "Game[Any] | None":
    return game_from(entries()[id])


def _id_for(name: str) -> str:
    """Only a name that is no id makes every game load, for the sake of their aliases."""
    if id := find(name, game_ids()):
        return id
    aliases = {alias: game.id for game in all_games() for alias in game.aliases}
    return aliases.get(find(name, aliases) or "") or choose(name, game_ids(), "game")


def all_games() -> "list[Game[Any]]":
    """Those that can be loaded."""
    return [game for id in game_ids() if (game := _loaded(id))]


@cache
def dice_commands(id: str) -> "tuple[Command, ...]":
    """A game's own dice commands. It need not have any."""
    points = entries(_DICE_GROUP)
    if point := points.get(choose(id, sorted({*points, *game_ids()}), "game")):
        with excused(point):
            return tuple(point.load())
    return ()


def all_dice_commands() -> "tuple[Command, ...]":
    return tuple(command for id in entries(_DICE_GROUP) for command in dice_commands(id))
