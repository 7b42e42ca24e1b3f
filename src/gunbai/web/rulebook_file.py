"""The rulebook as one page of HTML that needs nothing else."""

from importlib import resources

from markupsafe import Markup

from gunbai.engine.views.narration import Narrator
from gunbai.present.rulebook import Rulebook
from gunbai.web.rendering import PACKAGE, render


def as_file(say: Narrator, book: Rulebook) -> str:
    style = (resources.files(PACKAGE) / "static" / "rulebook.css").read_text(encoding="utf-8")
    return render("rulebook-file.html", say, book=book, style=Markup(style))
