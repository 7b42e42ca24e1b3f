"""Which weapons and armour a sheet has, and which its skills suggest that it lacks."""

import re
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.sheet_model import EditablePlace, Sheet, SheetReading, excerpt, unique_name
from gunbai.games.cthulhu import game_data, skills
from gunbai.games.cthulhu.fighter import Abilities
from gunbai.games.cthulhu.notation import BONUS_WORDS, normalise_damage
from gunbai.games.cthulhu.sheets import palette_weapons, weapon_names
from gunbai.games.cthulhu.sheets.exported_weapons import kept_weapons
from gunbai.games.cthulhu.sheets.weapon_rows import WeaponRow
from gunbai.text.normalise import find, fold, loose, printable
from gunbai.text.phrases import InputError, phrase
from gunbai.text.schema import LONGEST_LIST

_LONGEST_NAME = 72
_ARMOR_LABELS = ("装甲", "装甲値", "防具", "装甲点", "アーマー", "armor")
_ARMOR = {loose(spelling): name for spelling, name in game_data.ARMOR.spellings.items()}
WORDS_FOR_NONE = ("なし", "無し", "-", "ー")
_OF_A_FIGHT = re.compile(r"(?<![A-Z])[0-9]D[0-9]|装甲|防弾|防刃|残弾|弾数|ダメージ|呪文|武器", re.IGNORECASE)


def read_gear(sheet: Sheet, abilities: Abilities, bonus: Dice, reading: SheetReading) -> None:
    weapons, lines = kept_weapons(sheet, abilities, bonus, reading)
    armor = []
    for cells in _without_duplicates(
        sheet.weapons, [*palette_weapons.weapon_rows(sheet, lines, reading)], reading
    ):
        name = cells["name"]
        if _armor_in(name) and not cells.get("damage", "").strip(" -"):
            armor.append(" ".join(filter(None, cells.values())))
        elif (name or cells.get("damage")) and not find(name, BONUS_WORDS):
            taken = (str(one.get("name")) for one in weapons if isinstance(one, dict))
            row = WeaponRow(sheet, reading, name, unique_name(name or "武器", taken), cells)
            weapons += filter(None, [row.read(abilities, bonus)])
    if weapons:
        reading.character["weapons"] = weapons
    _read_armor([*filter(None, [sheet.value(*_ARMOR_LABELS)]), *armor], sheet, reading)
    if sheet.kept is None:
        _suggest_weapons(weapons, reading)
    free_text = (*_other_values(sheet), *sheet.notes)
    reading.pass_over((line for line in free_text if _bears_on_a_fight(line)), "review-unused-notes")


def _without_duplicates(
    grid: list[dict[str, str]], palette: list[dict[str, str]], reading: SheetReading
) -> list[dict[str, str]]:
    """A palette repeats the grid, and either may repeat an attack with a martial skill's dice added."""
    rows = [row | {"name": " ".join(printable(row.get("name", "")).split())[:_LONGEST_NAME]} for row in grid]
    for row in palette:
        same = next((one for one in rows[: len(grid)] if loose(one["name"]) == loose(row["name"])), None)
        if same is None:
            rows.append(row | {"name": row["name"][:_LONGEST_NAME]})
        elif not same.get("damage"):
            same["damage"] = row["damage"]
        elif loose(normalise_damage(same["damage"])) != loose(normalise_damage(row["damage"])):
            reading.pass_over([f"{row['damage']} {row['name']}"])
    if len(rows) > LONGEST_LIST:
        raise InputError("error-too-many-rows", limit=LONGEST_LIST)
    ordinary = [row for row in rows if not weapon_names.is_martial(row["name"])]
    repeated = {None, *skills.UNARMED, *(weapon_names.resembling(row["name"]) for row in ordinary)}
    martial = [
        row for row in rows if row not in ordinary and weapon_names.resembling(row["name"]) in repeated
    ]
    reading.pass_over((f"{row['name']} {row.get('damage', '')}" for row in martial), "coc-review-martial")
    return [row for row in rows if row not in martial]


def _armor_in(text: str) -> str | None:
    key = loose(text)
    return next((name for word, name in _ARMOR.items() if word in key), None)


def _read_armor(worn: list[str], sheet: Sheet, reading: SheetReading) -> None:
    """The first that is written. The game has no rule for wearing two."""
    blank = EditablePlace(("armor",), tuple(game_data.ARMOR.entries), numeric=True)
    if not worn:
        reading.miss(phrase("review-no-armor"), blank, routine=True)
        return
    if points := _points_of(worn[0], sheet):
        reading.character["armor"] = points
    if listed := game_data.ARMOR.entries.get(points or ""):
        text = phrase("coc-review-listed-armor", text=excerpt(worn[0]), item=points, value=listed["points"])
        reading.assume(text, blank)
    for written in worn[bool(points) :]:
        reading.miss(phrase("coc-review-unused-armor", text=excerpt(written)), blank)


def _points_of(armor: str, sheet: Sheet) -> str | None:
    """A number, dice, or the name of a listed armour."""
    written = "0" if fold(armor) in WORDS_FOR_NONE else sheet.expand(armor)
    stated = re.search(r"(?:装甲値?[\s:]*|\()([0-9]+)(?![0-9D])|(?<![0-9D])([0-9]+)(?:点|ポイント)", written)
    try:
        return str(Dice.parse(stated[1] or stated[2] if stated else written))
    except InputError:
        return _armor_in(armor)


def _other_values(sheet: Sheet) -> list[str]:
    """The labelled values that are no skill, bonus or armour, and that no palette line rolls."""
    rolled = loose(" ".join(line.command for line in sheet.palette))
    return [
        f"{label} {value}"
        for label, value in (*sheet.values.items(), *(one[:2] for one in sheet.statuses))
        if value and f"{{{loose(label)}}}" not in rolled
        if not (find(label, (*BONUS_WORDS, *_ARMOR_LABELS)) or skills.is_listed(skills.canonical(label)))
    ]


def _bears_on_a_fight(line: str) -> bool:
    if "<=" in (text := fold(line)):
        return False
    named = (weapon_names.resembling(word) for word in re.split(r"[\s、,。:/・]+", text, maxsplit=8)[:8])
    return bool(_OF_A_FIGHT.search(text) or _armor_in(text) or any(named))


def _suggest_weapons(weapons: list[dict[str, Any]], reading: SheetReading) -> None:
    listed = {
        name: entry.get("skill")
        for name, entry in game_data.WEAPONS.entries.items()
        if name not in skills.UNARMED and "base" not in entry
    }
    models = (game_data.WEAPONS.look_up(one.get("like", one["name"])) for one in weapons)
    armed = {listed.get(model or "") for model in models} | {one.get("skill") for one in weapons}
    wanting = {
        skill: names
        for skill in reading.character["skills"]
        if skill not in armed and skill not in skills.UNARMED
        if (names := [name for name in listed if listed[name] == skill or name == skill])
    }
    likely = tuple(name for names in wanting.values() for name in names)
    blank = EditablePlace(("weapons",), tuple(listed), likely, adds=True)
    if wanting:
        reading.miss(phrase("coc-review-unarmed-skill", skill=list(wanting)), blank, routine=True)
    elif not weapons:
        reading.miss(phrase("review-no-weapons"), blank, routine=True)
    else:
        reading.invite(phrase("coc-review-more-weapons"), blank)
