"""A reader for each sheet site's layout. Each gives a `Sheet`, and leaves its meaning to the games."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from gunbai.engine.combatants.sheet_model import Sheet
from gunbai.files.parsing import parse_json_values
from gunbai.files.sheets import ccfolia, charaeno, hokanjo, iachara, udonarium
from gunbai.files.sheets.json_values import text_of
from gunbai.text.phrases import InputError

MOST_SHEETS = 200

_JSON = re.compile(r"[{｛]\s*(?:[\"“＂'}]|\Z)|\[\s*(?:\[\s*)*(?:[{\]\"]|null\b|\Z)")
_PIECE = re.compile(r'\[?\{\s*"kind"\s*:\s*"character"')
_JSONP = re.compile(r"\A[\w$.]{1,80}\(\s*(?=\{)")
_NAME_KEYS = ("name", "pc_name", "characterName")
_RECORDS: dict[str, Callable[[dict[str, Any]], Sheet | None]] = {
    "ccfolia": ccfolia.read,
    "hokanjo": hokanjo.read_record,
    "charaeno": charaeno.read,
}
_TEXTS: dict[str, Callable[[str], Sheet | None]] = {"iachara": iachara.read, "hokanjo": hokanjo.read_text}


class FoundSheet(NamedTuple):
    site: str
    sheet: Sheet
    refusal: InputError | None = None
    """For an entry of a list that is no sheet. Then `sheet` has only its name."""


def in_archive(data: bytes) -> list[FoundSheet]:
    if not (sheets := udonarium.read_zip(data)):
        raise InputError("error-nobody-in-zip")
    return _counted([FoundSheet("udonarium", sheet) for sheet in sheets])


def in_text(text: str) -> list[FoundSheet]:
    """Nothing, if the text has no site's layout."""
    start = text.lstrip()
    if _JSON.match(start):
        return _in_json(text)
    if call := _JSONP.match(start):
        return _in_json(start[call.end() :].rstrip("); \n"))
    if udonarium.is_xml(start):
        return _counted([FoundSheet("udonarium", sheet) for sheet in udonarium.read_xml(start)])
    for site, read in _TEXTS.items():
        if sheet := read(text):
            return [FoundSheet(site, sheet)]
    if piece := _PIECE.search(text):  # As copied from a chat, under its sender's name and a word or two.
        return _in_json("\n" * text.count("\n", 0, piece.start()) + text[piece.start() :].rstrip("`\n "))
    return []


def _in_json(text: str) -> list[FoundSheet]:
    values = parse_json_values(text, MOST_SHEETS + 1)
    records = [one for value in values for one in (value if isinstance(value, list) else [value])]
    if len(records) == 1:
        return [_in_record(records[0])]
    found = []
    for number, record in enumerate(records[: MOST_SHEETS + 1], 1):
        try:
            found.append(_in_record(record))
        except InputError as refusal:
            found.append(FoundSheet("", Sheet(_name_in(record) or f"#{number}"), refusal))
    return _counted(found)


def _name_in(record: object) -> str:
    mappings = (record.get("data"), record) if isinstance(record, dict) else ()
    names = (text_of(one.get(key)) for one in mappings if isinstance(one, dict) for key in _NAME_KEYS)
    return next(filter(None, names), "")


def _in_record(record: object) -> FoundSheet:
    for site, read in _RECORDS.items():
        if isinstance(record, dict) and (sheet := read(record)):
            return FoundSheet(site, sheet)
    raise InputError("error-not-a-sheet")


def _counted(found: list[FoundSheet]) -> list[FoundSheet]:
    if not found:
        raise InputError("error-nobody-in-file")
    if len(found) > MOST_SHEETS:
        raise InputError("error-too-many-characters", limit=MOST_SHEETS)
    return found
