"""An adventurer or a monster from whatever labelled values a sheet has."""

import re

from gunbai.engine.combatants.sheet_model import EditablePlace, Sheet, SheetReading, blanks, excerpt
from gunbai.engine.game import Game
from gunbai.games.swordworld.fighter import Fighter
from gunbai.games.swordworld.sheets import gear, hokanjo, labels, monsters, stated_stats
from gunbai.games.swordworld.sheets.palette_rolls import PaletteStats, read_palette
from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError, phrase
from gunbai.text.schema import get_loosely

_AVERAGE, _PER_BONUS = 12, 6
_LATER_EDITION = re.compile(r"swordworld2|/sw2", re.IGNORECASE)
_LATER_LABELS = (
    "スカウト",
    "グラップラー",
    "フェンサー",
    "シューター",
    "コンジャラー",
    "マギテック",
    "先制力",
    "防護点",
)
_GAUGES = {"hp": ("life", "生命点"), "mp": ("mind", "精神点")}
_DEMO_ABILITY, _DEMO_HP = 24, "200"
"""What Udonarium gives every new piece, whatever the game."""
_OF_A_FIGHT = re.compile(
    r"攻撃|命中|打撃|回避|防御|抵抗|ダメージ|魔力|魔晶石|必要筋力|武器|鎧|盾|シールド|\+[0-9]"
)


def read_sheet(sheet: Sheet, game: Game[Fighter]) -> SheetReading | None:
    if sheet.form and fold(sheet.system).lower() == hokanjo.SYSTEM:
        sheet = hokanjo.with_labels(sheet)
    if _LATER_EDITION.search(sheet.system):
        raise InputError("sw-error-later-edition")
    if sheet.kept is None and not (monsters.is_monster(sheet) or _is_this_game(sheet)):
        return None
    reading = SheetReading()
    reading.character["skills"] = _skills(sheet)
    palette = read_palette(sheet, sheet.palette if sheet.kept is None else sheet.edited)
    if isinstance(kept := get_loosely(sheet.kept or {}, "weapons"), list):
        reading.character["weapons"] = [one for one in kept if isinstance(one, dict) and "name" in one]
    if monsters.is_monster(sheet):
        monsters.read_monster(sheet, palette, reading)
    else:
        _read_adventurer(sheet, palette, game, reading)
    reading.pass_over(palette.unused)
    reading.pass_over((line for line in sheet.notes if _OF_A_FIGHT.search(fold(line))), "review-unused-notes")
    return reading


def _read_adventurer(sheet: Sheet, palette: PaletteStats, game: Game[Fighter], reading: SheetReading) -> None:
    character = reading.character
    for gauge, (ability, label) in _GAUGES.items():
        reading.take_gauge(sheet, gauge, gauge, label, labels.word(ability))
    character["abilities"] = _abilities(sheet, reading)
    if (experience := sheet.number(sheet.value("経験点"), -1_000_000, 1_000_000)) is not None:
        character["experience"] = experience
    if deity := sheet.value("信仰", "信仰する神"):
        character["deity"] = excerpt(deity)
    if row := labels.named_in(sheet.value("隊列") or "", ("front", "back")):
        character["row"] = row
    scores, weapons = stated_stats.scores_on(sheet, palette.scores, reading), palette.weapons
    if sheet.kept is None:
        if not character["skills"]:
            reading.miss(phrase("sw-review-no-skills"), *blanks(*labels.SKILLS, within=("skills",)))
        weapons = gear.read_weapons(sheet, weapons, character["abilities"]["strength"], reading)
        gear.read_armor(sheet, scores.get("defence"), character["abilities"]["strength"], reading)
    stated_stats.keep_stated(scores, weapons, game, sheet, reading)


def _is_this_game(sheet: Sheet) -> bool:
    scores = [sheet.number(sheet.value(*labels.of_ability(key))) for key in labels.ABILITIES]
    bonuses = [sheet.value(*labels.of_bonus(key)) for key in labels.ABILITIES]
    hp = sheet.status("HP")
    if set(scores) == {_DEMO_ABILITY} and hp and hp.maximum == _DEMO_HP:
        raise InputError("sw-error-placeholder")
    # Many games have 筋力 and 知力.
    ours = (
        fold(sheet.system).lower() == hokanjo.SYSTEM
        or ((scores[0] or bonuses[0]) and (scores[1] or bonuses[1]))
        or _skills(sheet)
        or any(re.match(r"S?K[0-9]", sheet.expand(line.command)) for line in sheet.palette)
        or read_palette(sheet, sheet.palette).scores.keys() & {"life_resistance", "mind_resistance"}
    )
    rolled = " ".join(line.words for line in sheet.palette)
    if ours and any(sheet.value(label, f"{label}技能") or label in rolled for label in _LATER_LABELS):
        raise InputError("sw-error-later-edition")
    return bool(ours)


def _abilities(sheet: Sheet, reading: SheetReading) -> dict[str, int]:
    found, missing = {}, []
    points = {ability: reading.character.get(f"max_{gauge}") for gauge, (ability, _) in _GAUGES.items()}
    for key in labels.ABILITIES:
        # 生命力 may be kept as a gauge, of which the ability is the maximum.
        status = sheet.status(*labels.of_ability(key))
        stored = status and sheet.number(status.maximum or status.value)
        bonus = sheet.number(sheet.value(*labels.of_bonus(key)), high=100)
        if (value := points.get(key) if stored is None else stored) is not None:
            found[key] = value
        elif bonus is not None:
            found[key] = max(1, bonus * _PER_BONUS)
            text = phrase("sw-review-from-bonus", skill=labels.word(key), bonus=bonus, value=found[key])
            reading.assume(text, EditablePlace(("abilities", key)))
        else:
            missing.append(key)
    if missing:
        names = [phrase(f"ability-{key}") for key in missing]
        reading.miss(phrase("review-no-abilities", names=names), *blanks(*missing, within=("abilities",)))
    return {key: found.get(key, _AVERAGE) for key in labels.ABILITIES}


def _skills(sheet: Sheet) -> dict[str, int]:
    """Each under its own label, or all in one text such as `ファイター3、プリースト1`."""
    together = fold(sheet.value("技能", "冒険者技能") or "")
    levels = {}
    for key in labels.SKILLS:
        listed = re.search(labels.word(key) + r"(?:技能)?[\s:(]*(?:Lv\.?|レベル)?\s*([0-9]+)", together, re.I)
        written = sheet.value(*labels.of_skill(key)) or (listed[1] if listed else "")
        levels[key] = sheet.number(re.sub(r"(?i)Lv\.?|レベル", "", fold(written)), high=10)
    return {key: level for key, level in levels.items() if level}
