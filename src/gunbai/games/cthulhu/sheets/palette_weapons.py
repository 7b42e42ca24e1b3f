"""The weapons in a chat palette. It also rolls for falls, healing and madness, and none of those is one."""

import re
from collections.abc import Iterator

from gunbai.engine.combatants.sheet_model import PaletteLine, Sheet, SheetReading, blanks
from gunbai.games.cthulhu import skills
from gunbai.games.cthulhu.notation import BONUS_WORDS, normalise_damage
from gunbai.games.cthulhu.sheets import weapon_names
from gunbai.games.cthulhu.sheets.skill_values import CHECK, TO_HIT, skill_called
from gunbai.text.normalise import find
from gunbai.text.phrases import phrase

CellsByWeapon = dict[str, dict[str, str]]
_ANY_DAMAGE = "ダメージ判定"
_ROLL = re.compile(r"S?(\(?(?:DB\+)?[0-9]*D[0-9][^<>=]*)")
_ROLL_IN_WORDS = re.compile(r"(?<![0-9A-Z])[0-9]+D[0-9][^\s】]*", re.IGNORECASE)
_DAMAGE_WORD = re.compile(
    r"[\s(:/・_-]*(?:の?ダメージ(?:判定|ロール)?|damage|dmg)[\s):/・_-]*", re.IGNORECASE
)
_PUNCH = re.compile(r"1D3([+-].+)")
_UNARMED_ROLL = re.compile(r"1D[346](?![0-9])")
_MALFUNCTION = re.compile(r"\(([0-9]+)\)<=")
_LISTS_WEAPONS = "charaeno"
"""The site whose palette has a line for each weapon, under its bare name."""
_NO_WEAPON = re.compile(
    "回復|治療|応急手当|医学|精神分析|狂気|正気|SAN|喪失|減少|成長|ボーナス|ダメボ|追加|軽減|装甲|耐久|故障|落下"
    "|貫通時|\\(貫通\\)|貫通ダメ|貫通$|クリティカル|クリ時|スペシャル|ファンブル|弾数|回数|被ダメ",
    re.IGNORECASE,
)


def bonus_in(sheet: Sheet) -> str:
    """On a line or a row of its own, or, as on いあきゃら's piece, as the end of an unnamed punch."""
    rows = (row.get("damage", "") for row in sheet.weapons if find(row.get("name", ""), BONUS_WORDS))
    own = (line.command for line in sheet.palette if find(line.label, BONUS_WORDS))
    punches = (_PUNCH.fullmatch(line.command.upper()) for line in sheet.palette if line.label == _ANY_DAMAGE)
    return next(rows, "") or next(own, "") or next((punch[1] for punch in punches if punch), "")


def weapon_rows(sheet: Sheet, lines: list[PaletteLine], reading: SheetReading) -> Iterator[dict[str, str]]:
    """The first line for each weapon. The other rolls among `lines` are owned up to."""
    checks = checks_by_weapon(sheet)
    unused, damages, wanted = list[PaletteLine](), dict[str, str](), set(lines)
    for before, line in zip([PaletteLine(""), *sheet.palette], sheet.palette, strict=False):
        if line not in wanted or not (damage := _damage_on(sheet, line)):
            continue
        name = _name_on(line) or _weapon_checked_on(before)
        if name and not _NO_WEAPON.search(line.words) and _is_a_weapon(sheet, name, damage, checks, reading):
            if name not in damages:
                yield {"name": name, "damage": damage, **checks.get(name, {})} | _note_on(line)
            if damages.setdefault(name, damage) != damage:
                unused.append(line)
        elif name and _DAMAGE_WORD.search(line.words) and not _NO_WEAPON.search(line.words):
            text = phrase("coc-review-maybe-weapon", item=name, value=damage)
            reading.miss(text, *blanks("damage", "chance", within=("weapons", name)), routine=True)
        else:
            unused.append(line)
    reading.pass_over(unused)


def checks_by_weapon(sheet: Sheet) -> CellsByWeapon:
    """The cells that each name's check gives. A skill's gives no chance, since the skill does."""
    checks: CellsByWeapon = {}
    for line in sheet.palette:
        if check := CHECK.fullmatch(line.command):
            cells = checks.setdefault(line.label.removeprefix(TO_HIT), {})
            if line.label.startswith(TO_HIT):
                cells.setdefault("chance", check[1])
            if jams := _MALFUNCTION.search(line.command):
                cells.setdefault("malfunction", jams[1])
    return checks


def _damage_on(sheet: Sheet, line: PaletteLine) -> str:
    """What it rolls, or what a check's words say that it does. Nothing for the rolls that every sheet has."""
    if CHECK.fullmatch(line.command):
        written = _ROLL_IN_WORDS.search(line.comment or line.label.partition("(")[2].removesuffix(")"))
        return written[0] if written else ""
    roll = _ROLL.fullmatch(normalise_damage(sheet.expand(line.command, but=BONUS_WORDS)).removeprefix("+"))
    if not roll or roll[1] == "1D100" or find(line.label, BONUS_WORDS):
        return ""
    return "" if line.label == _ANY_DAMAGE and not line.comment and _UNARMED_ROLL.match(roll[1]) else roll[1]


def _name_on(line: PaletteLine) -> str:
    """With whatever says that it is a martial blow, wherever that stands."""
    if CHECK.fullmatch(line.command):
        return skill_called(line.label.removeprefix(TO_HIT))
    label, comment = (_DAMAGE_WORD.sub(" ", text).strip(" 【】") for text in (line.label, line.comment))
    label += ")" * (label.count("(") - label.count(")"))
    if label.startswith("(") and label.endswith(")"):
        label = label[1:-1]
    return f"{label} {comment}".strip() if not label or weapon_names.is_martial(comment) else label


def _note_on(line: PaletteLine) -> dict[str, str]:
    note = "" if CHECK.fullmatch(line.command) or _name_on(line) not in line.label else line.comment
    return {"note": _DAMAGE_WORD.sub("", note)}


def _weapon_checked_on(line: PaletteLine) -> str:
    """For a nameless roll that follows a weapon's check."""
    name = skill_called(line.label) if CHECK.fullmatch(line.command) else ""
    return name if weapon_names.resembling(name) else ""


def _is_a_weapon(sheet: Sheet, name: str, damage: str, checks: CellsByWeapon, reading: SheetReading) -> bool:
    """Only if something says how it hits, or that strength is behind it."""
    skill = weapon_names.skill_named_by(name, reading.character["skills"])
    return bool(
        "DB" in normalise_damage(damage)
        or (skill and not skills.is_listed(skill))
        or weapon_names.listed_as(name)
        or weapon_names.resembling(name)
        or "chance" in checks.get(name, {})
        or _LISTS_WEAPONS in sheet.system
    )
