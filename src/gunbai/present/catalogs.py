"""The catalogues that this package's functions are given. They hold its messages."""

from collections.abc import Mapping, Sequence
from typing import Any

from gunbai.engine.game import Game
from gunbai.engine.play.session import Session
from gunbai.engine.views.narration import Narrator
from gunbai.games import all_games
from gunbai.text.catalog import Catalog

PACKAGE = "gunbai.present"


def game_narrator(
    language: str, game: Game[Any], names: Mapping[str, str] | None = None, packages: Sequence[str] = ()
) -> Narrator:
    return Narrator(language, game, names, [*packages, PACKAGE])


def fight_narrator(language: str, session: Session, packages: Sequence[str] = ()) -> Narrator:
    return game_narrator(language, session.game, session.save.names, packages)


def all_games_catalog(language: str, packages: Sequence[str] = ()) -> Catalog:
    """For a phrase that may be any game's."""
    theirs = [package for game in all_games() for package in (game.package, *game.more_messages)]
    return Catalog(language, [*packages, *theirs])
