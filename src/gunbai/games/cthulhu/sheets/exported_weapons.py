"""The weapons on a piece that we exported, with whatever has been changed in their palette lines since."""

import re
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.sheet_model import PaletteLine, Sheet, SheetReading, excerpt
from gunbai.games.cthulhu import character, skills
from gunbai.games.cthulhu.fighter import Abilities
from gunbai.games.cthulhu.sheets.palette_weapons import checks_by_weapon
from gunbai.games.cthulhu.sheets.skill_values import DAMAGE, TO_HIT, percent
from gunbai.games.cthulhu.sheets.weapon_rows import WeaponRow
from gunbai.text.normalise import find
from gunbai.text.phrases import phrase
from gunbai.text.schema import get_loosely

_BAND = re.compile(r" ([0-9.]+)m$")


def kept_weapons(
    sheet: Sheet, abilities: Abilities, bonus: Dice, reading: SheetReading
) -> tuple[list[Any], list[PaletteLine]]:
    """Also the palette lines that are about none of them."""
    if sheet.kept is None:
        return [], sheet.palette
    kept = get_loosely(sheet.kept, "weapons")
    weapons: list[Any] = list(kept) if isinstance(kept, list) else []
    by_name = {name: {"name": name} for name in skills.UNARMED}
    by_name |= {str(one.get("name")): one for one in weapons if isinstance(one, dict)}
    others = []
    for line in sheet.palette:
        name = find(_BAND.sub("", line.label.removeprefix(DAMAGE).removeprefix(TO_HIT)), by_name)
        if not name:
            others.append(line)
        elif line in sheet.edited and (
            changes := _changes(sheet, line, by_name[name], abilities, bonus, reading)
        ):
            weapon = by_name[name]
            weapon |= changes
            weapons += [] if weapon in weapons else [weapon]
            reading.assume(phrase("review-edited", text=excerpt(str(line))), routine=True)
    return weapons, others


def _changes(
    sheet: Sheet,
    line: PaletteLine,
    weapon: dict[str, Any],
    abilities: Abilities,
    bonus: Dice,
    reading: SheetReading,
) -> dict[str, Any]:
    if line.label.startswith(TO_HIT):
        numbers = {
            key: percent(sheet, text)
            for key, text in checks_by_weapon(sheet).get(line.label.removeprefix(TO_HIT), {}).items()
        }
        return {key: value for key, value in numbers.items() if value is not None}
    if not line.label.startswith(DAMAGE):
        return {}
    model = str(weapon.get("like", weapon["name"]))
    row = WeaponRow(sheet, reading, model, weapon["name"], {"damage": line.command})
    if (damage := row.damage(bonus)) is None:
        return {}
    if row.range:
        return {"damage": damage, "range": row.range}
    me, _ = character.build_combatant({"name": "-", "abilities": abilities, "weapons": [weapon]})
    bands = me.weapons[0].bands
    if not (band := _BAND.search(line.label)):
        return {"damage": damage}
    edited = [[far, damage if f"{far:g}" == band[1] else str(old)] for far, old in bands]
    return {"damage": edited[0][1], "bands": edited} if edited else {}
