"""One Udonarium character: a tree of groups and values, all named by their user, and a palette."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gunbai.engine.combatants.sheet_model import WEAPON_COLUMNS, Sheet, Status
from gunbai.files.sheets import palette, text_exports
from gunbai.files.sheets.json_values import bounded, lines_of
from gunbai.text.normalise import fold, loose

_HEADINGS = {
    "name": "名前 名称 武器 武器名",
    "chance": "成功率 命中率 技能 技能値 技能名 使用技能",
    "damage": "ダメージ 追加ダメージ 打撃点",
    "range": "射程 基本射程 射程距離",
    "attacks": "攻撃回数 回数",
    "capacity": "装弾数 装填数 弾数",
    "ammo": "残弾 残弾数",
    "hp": "耐久力 耐久値 耐久",
    "malfunction": "故障 故障ナンバー 故障値 故障no",
    "attack": "命中 攻撃力 命中力 攻撃点",
    "power": "打撃力 威力",
    "critical": "クリティカル値 クリティカル c値",
    "strength": "必要筋力 必筋",
    "kind": "種類 分類 カテゴリ",
    "hands": "用法",
    "note": "備考 その他 メモ",
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_OF_AN_ATTACK = {"chance", "damage", "attack", "power"}
_TOTALS = ("合計", "現在値", "技能値", "成功率")
_ARMS = re.compile("武器|武装|攻撃|weapon", re.IGNORECASE)
_SKILLS = re.compile("技能|skill", re.IGNORECASE)
_DICE = re.compile(r"[0-9]D[0-9]", re.IGNORECASE)


def read(piece: Element) -> Sheet:
    sheet = Sheet(piece.findtext("data/data[@name='common']/data[@name='name']", "").strip())
    details = piece.findall("data/data[@name='detail']")
    leaves = bounded([one for detail in details for one in detail.iter("data") if not len(one)])
    sheet.variables = {loose(_name(leaf)): _current(leaf) for leaf in reversed(leaves)}
    labelled = [row for detail in details for row in _read_group(sheet, detail, "")]
    first = sheet.note_repeats(labelled)
    sheet.values = {label: first.get(loose(label), "") for label in sheet.values}
    if (chat := piece.find("chat-palette")) is not None:
        sheet.system = chat.get("dicebot", "")
        palette.read_into(sheet, chat.text or "")
    return sheet


def _read_group(sheet: Sheet, group: Element, within: str) -> Iterator[tuple[str, str]]:
    """Yields its labelled values in order. `within` has the names of the groups around it."""
    path, cells = f"{within} {_name(group)}", _weapon_cells(group, within)
    if cells:
        sheet.weapons.append(_weapon(group, cells))
    totals = (_current(leaf) for leaf in group if not len(leaf) and loose(_name(leaf)) in _TOTALS)
    if _SKILLS.search(within) and (total := next(totals, "")):  # One skill, with its working.
        sheet.skills.append((_name(group), total))
        yield _name(group), total
        return
    for child in group:
        label, value = _name(child), _current(child)
        if len(child):
            yield from _read_group(sheet, child, path)
        elif child in cells.values():
            continue
        elif child.get("type") == "note":
            sheet.notes += lines_of(*(f"{label} {line}" for line in lines_of(value)))
        elif _ARMS.search(path) and not cells and _DICE.search(fold(value)) and loose(label) != "db":
            sheet.weapons.append(_weapon_on_a_line(label, value))
        else:
            _read_leaf(sheet, child, path)
            yield label, value


def _read_leaf(sheet: Sheet, leaf: Element, path: str) -> None:
    if _is_resource(leaf):
        sheet.statuses.append(Status(_name(leaf), _current(leaf), _text(leaf)))
    if _SKILLS.search(path):
        sheet.skills.append((_name(leaf), _current(leaf)))
    elif not _is_resource(leaf):
        sheet.values[_name(leaf)] = _current(leaf)


def _weapon_cells(group: Element, within: str) -> dict[str, Element]:
    """By column. None, unless it is among weapons or has both a chance and a damage."""
    cells: dict[str, Element] = {}
    for leaf in group:
        if not len(leaf) and (column := _COLUMNS.get(loose(_name(leaf)))):
            cells.setdefault(column, leaf)
    figures = cells.keys() & _OF_AN_ATTACK
    among_weapons = _ARMS.search(within) or (_ARMS.search(_name(group)) and figures - {"chance", "attack"})
    is_whole = figures >= {"chance", "damage"} or ("装備" in within and figures & {"damage", "power"})
    return cells if figures and (among_weapons or is_whole) else {}


def _weapon(group: Element, cells: dict[str, Element]) -> dict[str, str]:
    row = {column: _text(leaf) for column, leaf in cells.items()}
    if "capacity" in cells and _is_resource(cells["capacity"]):
        row["ammo"] = _current(cells["capacity"])
    row |= {column: _current(cells[column]) for column in cells.keys() - {"capacity"}}
    if not any(row.values()):  # A template's spare row.
        return {"name": ""}
    return row | {"name": row.get("name") or _name(group)}


def _weapon_on_a_line(label: str, value: str) -> dict[str, str]:
    """A label such as 武器1 leaves the name to the value."""
    is_a_heading = re.fullmatch(r"(?:武器|武装|攻撃)\s*[0-9]*", fold(label)) and fold(value)[0].isalpha()
    return text_exports.weapon_by_content(value if is_a_heading else f"{label} {value}", len(WEAPON_COLUMNS))


def _name(element: Element) -> str:
    return element.get("name", "")


def _is_resource(leaf: Element) -> bool:
    return leaf.get("type") == "numberResource"


def _text(leaf: Element) -> str:
    """For a resource, its maximum."""
    return (leaf.text or "").strip()


def _current(leaf: Element) -> str:
    return (leaf.get("currentValue") if _is_resource(leaf) else "") or _text(leaf)
