"""The hook points that a game opens to plug-ins."""

from importlib import import_module
from types import SimpleNamespace

from gunbai.entry_points import entries


def points(game: str) -> SimpleNamespace:
    """Those named in `FOR_PLUGINS`, in the module `hook_points` beside the game's own.

    The game itself is not loaded, since loading it is what imports its plug-ins.
    """
    if game not in entries():
        raise LookupError(f"no game {game!r} is installed")
    module = import_module(entries()[game].module.rpartition(".")[0] + ".hook_points")
    return SimpleNamespace(**module.FOR_PLUGINS)
