"""The rulebook as one page of HTML that needs nothing else."""

from importlib import resources
from typing import Any

from markupsafe import Markup

from gunbai.engine.game import Game
from gunbai.present.catalogs import game_narrator
from gunbai.present.rulebook import Rulebook
from gunbai.web.rendering import PACKAGE, render


def as_file(book: Rulebook, game: Game[Any], language: str) -> str:
    style = (resources.files(PACKAGE) / "static" / "rulebook.css").read_text(encoding="utf-8")
    return render("rulebook-file.html", game_narrator(language, game), book=book, style=Markup(style))
