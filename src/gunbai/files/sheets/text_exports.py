"""What the sites' text exports share: headed sections, and grids drawn with spaces."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from gunbai.engine.combatants.sheet_model import LONGEST_LINE, WEAPON_COLUMNS
from gunbai.files.sheets.json_values import bounded, lines_of
from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError

Sections = dict[str, list[str]]
_DICE = re.compile(r"[0-9]*D[0-9]", re.IGNORECASE)
_CHANCE = re.compile(r"[0-9]{1,3}%?|-")


def split(text: str, heading_of: Callable[[str], str | None], memo: str) -> Sections:
    """The lines under each heading; those before the first are under "". A memo may say anything, so
    no heading counts after its own."""
    lines: list[str] = []
    sections = {"": lines}
    rest = iter(text.split("\n"))
    for line in rest:
        if heading := heading_of(fold(line[:LONGEST_LINE])):
            lines = sections.setdefault(heading, [])
            if heading == memo:
                lines += lines_of(*rest)
        elif line.strip():
            bounded(lines).append(unicodedata.normalize("NFC", line[:LONGEST_LINE]))
    return sections


def ends_early(text: str, sections: Sections, before_weapons: Sequence[str], weapons: str) -> bool:
    """Whether it stops among its weapons. Stopping sooner would leave skills at their bases unnoticed."""
    last = list(sections)[-1]
    if last in ("", *before_weapons) or (last == weapons and not text.rstrip(" \u3000").endswith("\n")):
        raise InputError("error-cut-short", text=text.strip()[-30:].rpartition("\n")[2].strip())
    return last == weapons


def is_palette(sections: Sections, *grids: str) -> bool:
    """A palette may be divided by the same headings, with rolls where the grids would be."""
    return any("<=" in fold(line) for grid in grids for line in sections.get(grid, []))


def labelled(lines: Sequence[str], label: str) -> str:
    """What follows `label:` on the first line that starts so, as it was typed."""
    for line in lines:
        name, *value = re.split("[:：]", line, maxsplit=1)
        if value and fold(name) == label:
            return value[0].strip()
    return ""


def is_dice(cell: str) -> bool:
    return bool(_DICE.match(fold(cell)))


def weapon_by_content(line: str, columns: int) -> dict[str, str]:
    """A row whose blank cells can't be seen. The damage is known by its dice, and the chance stands
    before it. The cells after it have a sure place only if none of them is blank."""
    cells = re.sub(r"(?<=\S)\s*([+＋])\s*", r"\1", line).split()
    damage = next((index for index, cell in enumerate(cells) if index and is_dice(cell)), None)
    if damage is None:
        return _weapon_without_dice(cells)
    before, after = cells[:damage], cells[damage:]
    chance = before.pop() if len(before) > 1 and _CHANCE.fullmatch(fold(before[-1])) else ""
    row = [" ".join(before), chance, *after]
    if len(row) >= columns:
        return dict(zip(WEAPON_COLUMNS[:columns], row, strict=False), unplaced=" ".join(row[columns:]))
    return dict(zip(WEAPON_COLUMNS, row[:3], strict=False), unplaced=" ".join(row[3:]))


def _weapon_without_dice(cells: list[str]) -> dict[str, str]:
    """Its name runs as far as its chance, which is the first number."""
    numbers = (index for index, cell in enumerate(cells) if index and _CHANCE.fullmatch(fold(cell)))
    end = next(numbers, len(cells))
    chance, *rest = cells[end:] or [""]
    return {"name": " ".join(cells[:end]), "chance": chance, "unplaced": " ".join(rest)}
