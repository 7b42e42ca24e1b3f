"""A report as a file: a page that stands alone, a spreadsheet, JSON, or just its chart."""

import csv
import io
from collections.abc import Callable, Iterator
from functools import cache

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gunbai.lab.reports.build import PACKAGE
from gunbai.lab.reports.charts import as_svg
from gunbai.lab.reports.model import Cell, Grid, Report, Statistic
from gunbai.text.catalog import Catalog
from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader(PACKAGE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )


def as_fragment(report: Report) -> Markup:
    chart = Markup(as_svg(report.chart)) if report.chart else ""
    return Markup(_templates().get_template("report.html").render(report=report, chart=chart))


def as_html(report: Report) -> bytes:
    return _templates().get_template("page.html").render(report=report, body=as_fragment(report)).encode()


def as_csv(report: Report) -> bytes:
    """With the byte-order mark that Excel needs before it will read Japanese as UTF-8."""
    say, text = Catalog(report.language, [PACKAGE]), io.StringIO()
    rows: list[list[str | float]] = [[line] for line in (report.title, *report.findings)]
    for grid in report.grids:
        rows += [[], [grid.title], *_csv_rows(grid, say)]
    rows += [[note] for note in ("", *report.notes)]
    csv.writer(text).writerows([_escape_formula(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_json(report: Report) -> bytes:
    return msgspec.json.encode(report.data) + b"\n"


def is_report(data: bytes) -> bool:
    """Whether `as_json` wrote it."""
    try:
        return {"fights", "seed", "tactics"} <= msgspec.json.decode(data, type=dict[str, msgspec.Raw]).keys()
    except (msgspec.MsgspecError, UnicodeDecodeError):
        return False


def as_svg_file(report: Report) -> bytes:
    if report.chart is None:
        raise InputError("error-no-chart")
    return as_svg(report.chart, background="white").encode()


FORMATS: dict[str, Callable[[Report], bytes]] = {
    "html": as_html,
    "csv": as_csv,
    "json": as_json,
    "svg": as_svg_file,
}


def _csv_rows(grid: Grid, say: Catalog) -> Iterator[list[str | float]]:
    """A column of statistics becomes three of numbers."""
    wide = [any(isinstance(row[place], Statistic) for row in grid.rows) for place in range(len(grid.columns))]

    def cells(cell: Cell, is_wide: bool) -> tuple[str | float, ...]:
        return cell.numbers if isinstance(cell, Statistic) else (cell, "", "") if is_wide else (cell,)

    yield [
        heading
        for name, is_wide in zip(grid.columns, wide, strict=True)
        for heading in (name, say("column-low"), say("column-high"))[: 3 if is_wide else 1]
    ]
    for row in grid.rows:
        yield [part for cell, is_wide in zip(row, wide, strict=True) for part in cells(cell, is_wide)]


def _escape_formula(cell: str | float) -> str | float:
    """A spreadsheet would run a name that begins as a formula does."""
    return f"'{cell}" if isinstance(cell, str) and fold(cell).startswith(("=", "+", "-", "@")) else cell
