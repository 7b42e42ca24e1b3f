"""The values in a site's JSON, whose types vary from one export to the next."""

from collections.abc import Mapping
from typing import Any

from gunbai.engine.combatants.sheet_model import LONGEST_LINE
from gunbai.text.normalise import loose
from gunbai.text.phrases import InputError

MOST_ROWS = 2000


def text_of(value: object) -> str:
    """Blank for anything that is neither text nor a number."""
    return str(value).strip() if type(value) in (str, int, float) else ""


def lines_of(*values: object) -> list[str]:
    """Of free text, such as a memo. However long that is, it is no reason to refuse a sheet."""
    lines = (line.strip() for value in values for line in text_of(value).splitlines())
    return [line[:LONGEST_LINE] for line in lines if line][:MOST_ROWS]


def mapping_of(value: object) -> dict[str, Any]:
    """Under lower-case, half-width keys. Empty for anything but a mapping."""
    if not isinstance(value, Mapping):
        return {}
    return {loose(key): value[key] for key in bounded(list(value))}


def rows_of(value: object) -> list[dict[str, Any]]:
    """A list of mappings, of which a lone one may come bare."""
    return [mapping_of(row) for row in bounded(value if isinstance(value, list) else [value]) if row]


def bounded(rows: list[Any]) -> list[Any]:
    if len(rows) > MOST_ROWS:
        raise InputError("error-too-many-rows", limit=MOST_ROWS)
    return rows
