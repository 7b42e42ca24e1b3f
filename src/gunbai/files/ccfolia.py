"""CCFOLIA's clipboard pieces, which is how いあきゃら, キャラッシュ and others export a character."""

import re
from collections.abc import Iterator
from typing import Any

from gunbai.engine.game import Gauge, Sheet
from gunbai.text.folding import fold, loose, printable, whole_number
from gunbai.text.phrases import InputError, at
from gunbai.text.schema import peek, read

_LINE = re.compile(r"(?:(?:x|rep|repeat)[0-9]+\s+)?([^\s【〈\[]+)\s*(.*)", re.IGNORECASE)
_WRAPPED = re.compile(r"【(.*?)】.*|〈(.*?)〉.*|\[(.*?)\].*|:\s*(.*)|(.*)")


def is_piece(document: object) -> bool:
    return isinstance(document, dict) and loose(str(peek(document, "kind"))) == "character"


def read_piece(piece: dict[str, Any]) -> Sheet:
    data = peek(piece, "data")
    if not isinstance(data, dict):
        raise InputError("error-missing-key", word="data")
    with at("name"):
        name = read(peek(data, "name") or "", str)
    return Sheet(
        name=name,
        address=str(peek(data, "externalUrl") or ""),
        values={fold(label): str(value) for label, value, _ in _rows(data, "params")},
        gauges=list(_gauges(data)),
        commands=list(_commands(str(peek(data, "commands") or ""))),
    )


def _rows(data: dict[str, Any], key: str) -> Iterator[tuple[str, Any, Any]]:
    rows = peek(data, key) or []
    for row in rows if isinstance(rows, list) else [rows]:
        if isinstance(row, dict) and peek(row, "label") and peek(row, "value") is not None:
            yield str(peek(row, "label")), peek(row, "value"), peek(row, "max")


def _gauges(data: dict[str, Any]) -> Iterator[Gauge]:
    for label, value, maximum in _rows(data, "status"):
        if (number := _integer(value)) is not None:
            yield Gauge(fold(label), number, _integer(maximum) or 0)


def _integer(value: object) -> int | None:
    return whole_number(str(value).removesuffix(".0"))


def _commands(palette: str) -> Iterator[tuple[str, str]]:
    """A command ends at the first space or bracket. What follows is its label."""
    for line in palette.splitlines():
        if parts := _LINE.fullmatch(printable(fold(line[:400]))):
            label = _WRAPPED.fullmatch(parts[2])
            yield parts[1], next(filter(None, label.groups() if label else ()), "").strip()
