"""A chat palette: a dice command and its label on each line."""

import re
import unicodedata

from gunbai.engine.combatants.sheet_model import LONGEST_LINE, PaletteLine, Sheet
from gunbai.files.sheets.json_values import bounded
from gunbai.text.normalise import fold, loose, printable

_LONGEST_LABEL = 90
_DEFINITION = re.compile(r"//\s*([^=/]+?)\s*=\s*(.*)")
# A command ends at a space, or where a label begins without one.
_LINE = re.compile(
    r"""(?:S?(?:X|REP|REPEAT)[0-9]+\s+)?
    ((?: \{[^{}]*\}
       | \[(?=[0-9{(]) | \((?=[-+0-9{(])           # K20[10] and (12*5)
       | (?<=\+)(?:\([^\s()]+\)|[^\s!-~【〈《≪「『〔、。]+)  # A word that is added, in place of a variable
       | (?<=[A-Z}])の?(?:半分|2分の1|1/2)
       | (?<=[0-9])ー(?=[0-9]) | [≦≧≤≥±÷⁄]
       | (?![\[(:{]|[,;|/]+[A-Z]{3})[!-~]
    )+)\s*(.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_SEPARATOR = re.compile(r"(?<=[0-9%)}\]B])(?:[-,.;|/#_~]|=>?)+$", re.IGNORECASE)
_BROKEN = re.compile(
    r"\S*[0-9}] [-+*/]\s*(?:[0-9{]|\([-+0-9{]|DB\b).*|\S+ <=.*|\S+<= [0-9{(].*", re.IGNORECASE
)
_ROLLS = re.compile(r"(?:<=|≦)\s*[0-9{(]|(?<![A-Z])(?:[0-9]D[0-9]|K[0-9])", re.IGNORECASE)
_BRACKETS = dict(zip("【〈《≪「『〔[<({“‘", "】〉》≫」』〕]>)}”’", strict=True))
_NOTE_MARKS = "↑↓※*"
_TRAILING_COMMENT = re.compile(r"\s+(?=//|#|[0-9]*D[0-9])|\s+(?=ダメージ[\s:]*[0-9]*D[0-9])", re.IGNORECASE)
_NO_BONUS = re.compile(r"(?<=D[0-9])(?:なし|無し)", re.IGNORECASE)
_ADDRESS_OR_FACE = re.compile(r"\s*https?://\S*|\s@\S*$")
_LONG_DASH = re.compile(r"(?<=[0-9])ー")
_SIGNS = str.maketrans({"≦": "<=", "≧": ">=", "≤": "<=", "≥": ">=", "±": "+", "÷": "/", "⁄": "/"})


def read_into(sheet: Sheet, text: str) -> Sheet:
    """As in Udonarium, the first `//name=value` line for a name wins, over the sheet's own value too."""
    definitions = []
    for written in bounded([line for line in text.splitlines() if line.strip()]):
        line = _ADDRESS_OR_FACE.sub("", printable(fold(written[:LONGEST_LINE])))
        line = _NO_BONUS.sub("+0", line)
        if definition := _DEFINITION.fullmatch(line):
            definitions.append((definition[1], definition[2]))
        elif not line.startswith(("//", "#", ":")):
            _read_roll(sheet, line)
    _define(sheet, definitions)
    return sheet


def _read_roll(sheet: Sheet, line: str) -> None:
    parts = _LINE.fullmatch(line)
    command, rest = parts.groups() if parts else ("", line)
    is_command = any(letter.isdecimal() or letter in "{=≦≤" for letter in command)
    if _BROKEN.fullmatch(f"{command} {rest}") or (not is_command and _ROLLS.search(line)):
        sheet.broken.append(line)
    elif command:
        command = _SEPARATOR.sub("", _LONG_DASH.sub("-", command).translate(_SIGNS))
        label, comment = _label(rest, command)
        sheet.palette.append(PaletteLine(command, label.strip()[:_LONGEST_LABEL], comment.strip()))


def _define(sheet: Sheet, definitions: list[tuple[str, str]]) -> None:
    defined = sheet.note_repeats(definitions)
    own = [row for row in (*sheet.skills, *sheet.values.items()) if loose(row[0]) in defined]
    sheet.note_repeats([*defined.items(), *own])
    sheet.variables |= defined
    sheet.skills = [(name, defined.get(loose(name), value)) for name, value in sheet.skills]
    labelled = (*sheet.values.items(), *definitions)
    sheet.values = {name: defined.get(loose(name), value) for name, value in labelled}


def _label(text: str, command: str) -> tuple[str, str]:
    """What its brackets hold, and the rest. Without any, the rest is a comment or a damage roll."""
    text = _without_bullets(text)
    if closing := _BRACKETS.get(text[:1]):
        depth = 0
        for place, letter in enumerate(text):
            depth += (letter == text[0]) - (letter == closing)
            if not depth and (closing != ")" or text[place + 1 : place + 2] in ("", " ")):
                return text[1:place], text[place + 1 :]
    text, *comment = _TRAILING_COMMENT.split(text, maxsplit=1)
    if (target := command.partition("<=")[2]).isdecimal():
        for ending in (f"({target})", f"({target}%)", f"{target}%", f" {target}", f":{target}"):
            text = text.removesuffix(ending)
    return text.rstrip(" :;,/|、。・!?\"'"), "".join(comment)


def _without_bullets(text: str) -> str:
    """Without the bullets and separators before it. The dot of .38 is neither."""
    for place, letter in enumerate(text):
        is_sign = unicodedata.category(letter)[0] in "PSZ" or letter in "ー\ufe0f"
        if not is_sign or letter in _BRACKETS or letter in _NOTE_MARKS or re.match(r"\.[0-9]", text[place:]):
            return text[place:]
    return ""
