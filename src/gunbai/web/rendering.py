"""Filling templates in. Everything is escaped, so that users' text stays text."""

from datetime import datetime
from functools import cache
from typing import Any, cast

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.runtime import Macro

from gunbai.engine.positions.board import spell
from gunbai.files.picture_kinds import LARGEST_PICTURE
from gunbai.present import board_layout, cards, portraits, questions
from gunbai.text.catalog import Catalog

PACKAGE = "gunbai.web"


class _Unindent(Extension):
    """Indentation is only for whoever reads a template's source."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return "\n".join(line.lstrip(" ") for line in source.split("\n"))


_templates = Environment(
    loader=PackageLoader(PACKAGE),
    extensions=[_Unindent],
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters["when"] = lambda stamp: f"{datetime.fromtimestamp(stamp):%Y-%m-%d %H:%M}"
_templates.filters["short"] = lambda number: f"{round(number, 2):g}"
_templates.filters["point"] = lambda numbers: " ".join(f"{round(number, 2):g}" for number in numbers)
_templates.filters["square"] = lambda place: spell((int(place[0]), int(place[1])))
_templates.filters["rule_name"] = lambda id, say: say.rule(id)
_templates.filters["initial"] = board_layout.token_label
_templates.filters["ink"] = portraits.ink_on
_templates.globals.update(likeness=portraits.likeness, largest_picture=LARGEST_PICTURE)
_templates.globals.update(facing=cards.facing, question_title=questions.title)


def part(template: str, macro: str, *arguments: Any) -> str:
    """One macro of a template."""
    return str(_macro(template, macro)(*arguments)).strip()


@cache
def _macro(template: str, name: str) -> Macro:
    return cast(Macro, getattr(_templates.get_template(template).module, name))


def render(template: str, say: Catalog, **values: Any) -> str:
    return _templates.get_template(template).render(say=say, **values)


def page(template: str, say: Catalog, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(render(template, say, **values), status)
