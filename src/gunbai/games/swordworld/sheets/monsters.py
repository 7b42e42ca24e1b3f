"""A monster from a sheet's fixed values, or from the rolls that stand for them."""

from typing import Any, get_args

from gunbai.engine.combatants.sheet_model import EditablePlace, Sheet, SheetReading, blanks
from gunbai.games.swordworld import game_data
from gunbai.games.swordworld.checks import AVERAGE
from gunbai.games.swordworld.fighter import Wits
from gunbai.games.swordworld.sheets import labels
from gunbai.games.swordworld.sheets.palette_rolls import PaletteStats
from gunbai.text.phrases import phrase

_USUAL_HP = 12
_ROLLED = ("evasion", "life_resistance", "mind_resistance")
_UNNAMED = "攻撃"


def is_monster(sheet: Sheet) -> bool:
    return bool(sheet.value(labels.MONSTER["level"]) or (sheet.value("回避点") and sheet.value("防御点")))


def read_monster(sheet: Sheet, palette: PaletteStats, reading: SheetReading) -> None:
    numbers = {
        key: sheet.number(sheet.value(label, *game_data.WORDS.words_for(key), *labels.STATED.get(key, ())))
        for key, label in labels.MONSTER.items()
    }
    for key in palette.scores.keys() & _ROLLED:
        if numbers[key] is None or sheet.kept is not None:  # On our own piece, only edited lines are read.
            numbers[key] = max(0, palette.scores[key] + AVERAGE)
    monster: dict[str, Any] = {key: value or 0 for key, value in numbers.items()}
    if wits := labels.named_in(sheet.value("知能") or "", get_args(Wits)):
        monster["wits"] = wits
    reading.character["monster"] = monster
    missing = [
        EditablePlace(("monster", key))
        for key, value in numbers.items()
        if value is None and key != "magic_power"
    ]
    reading.take_gauge(sheet, "mp", "mp", "精神点")
    if not reading.take_gauge(sheet, "hp", "hp", "生命点"):
        reading.character["hp"] = _USUAL_HP
        missing += blanks("hp")
    missing += _read_attacks(sheet, palette, reading)
    if missing:
        reading.miss(phrase("sw-review-monster"), *missing)


def _read_attacks(sheet: Sheet, palette: PaletteStats, reading: SheetReading) -> list[EditablePlace]:
    """Returns what is missing."""
    attacks = {one["name"]: one for one in reading.character.get("weapons", [])}
    labelled = {key: sheet.value(labels.word(key)) or "" for key in ("attack", "damage")}
    for row in sheet.weapons or ([] if attacks else [labelled]):
        # 攻撃点 may name the attack: 牙:10(3).
        named, _, attack = row.get("attack", "").replace("：", ":").rpartition(":")
        stats = {"attack": sheet.number(attack, low=1), "damage": sheet.number(row.get("damage"))}
        if any(stats.values()):
            name = (row.get("name") or named or _UNNAMED)[:72]
            attacks[name] = {"name": name} | {key: value for key, value in stats.items() if value}
    for written, rolled in palette.weapons.items():
        name = written[:72] or next(iter(attacks), _UNNAMED)
        fixed = {"attack": max(1, rolled["attack"] + AVERAGE)} if "attack" in rolled else {}
        fixed |= (
            {"damage": max(0, rolled["damage"])} if rolled.keys() & {"damage", "power"} == {"damage"} else {}
        )
        own = attacks.get(name, {"name": name})
        attacks[name] = own | fixed if sheet.kept is not None else fixed | own
    if whole := [one for one in attacks.values() if "attack" in one]:
        reading.character["weapons"] = whole
    if sheet.kept is not None:
        return []
    lacking = [name for name, one in attacks.items() if not one.keys() >= {"attack", "damage"}]
    return [
        one
        for name in (lacking if attacks else [_UNNAMED])
        for one in blanks(*labelled, within=("weapons", name))
    ]
