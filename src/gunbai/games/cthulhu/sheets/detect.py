"""Telling this game's sheets from other games', and the 6th edition's from the 7th's."""

import re

from gunbai.engine.combatants.sheet_model import Sheet
from gunbai.games.cthulhu import skills
from gunbai.games.cthulhu.fighter import Abilities
from gunbai.games.cthulhu.sheets.skill_values import SkillValue
from gunbai.text.normalise import fold

_SIXTH = re.compile(r"/6th/|/coc6|6版|^coc$", re.IGNORECASE)
_SEVENTH = re.compile(r"/7th/|/coc7|7版|^coc7|^cthulhu7", re.IGNORECASE)
_PLAIN_TARGET = re.compile(r"CC<=(?:[0-9]+|\{\w+\})", re.IGNORECASE)
_SIXTH_EDITION_SKILLS = {skills.FIST, "忍び歩き"}
_SEVENTH_EDITION_SKILLS = {"射撃", "威圧", "魅惑", "隠密", "手さばき", "鑑定", "自然", "サバイバル", "科学"}
_LOWEST_PERCENTILE, _HIGHEST_SUM = 15, 300


def is_seventh(sheet: Sheet, entries: list[SkillValue]) -> bool:
    """By what the sheet says of itself, then by its numbers, and last by skills, which anyone may add."""
    if _SEVENTH.search(fold(sheet.system)):
        return True
    if _SIXTH.search(fold(sheet.system)):
        return False
    abilities = [sheet.number(sheet.value(name)) or 0 for name in Abilities.__struct_fields__]
    if sheet.value("ビルド", "build") or (
        min(abilities) >= _LOWEST_PERCENTILE and sum(abilities) > _HIGHEST_SUM
    ):
        return True
    names = {skills.family(one.skill) for one in entries}
    if names & _SIXTH_EDITION_SKILLS or (_uses(sheet, "CCB") and any(abilities)):
        return False
    # The 7th edition rolls against an ability as it stands.
    unmultiplied = sum(
        line.label.upper() in Abilities.__struct_fields__ and bool(_PLAIN_TARGET.fullmatch(line.command))
        for line in sheet.palette
    )
    signs = len(names & _SEVENTH_EDITION_SKILLS) + (0 if any(abilities) else unmultiplied)
    return "近接戦闘" in names or (not _uses(sheet, "CCB") and signs > 1)


def is_this_game(sheet: Sheet, entries: list[SkillValue]) -> bool:
    """Other games have STR, 回避 and percentile rolls too."""
    names = {skills.family(one.skill) for one in entries if one.skill and one.value is not None}
    return bool(
        sheet.number(sheet.value("POW", "SIZ"))
        or (names and _uses(sheet, "CC"))
        or names & set(skills.standard()) - {skills.DODGE, skills.LUCK, skills.KNOW}
    )


def _uses(sheet: Sheet, command: str) -> bool:
    return any(line.command.upper().removeprefix("S").startswith(command) for line in sheet.palette)
