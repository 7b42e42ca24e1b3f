"""The skills on a sheet, whether in its skill grid, among its labelled values or in its palette."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gunbai.engine.combatants.sheet_model import EditablePlace, PaletteLine, Sheet, SheetReading, blanks
from gunbai.games.cthulhu import skills
from gunbai.games.cthulhu.fighter import Abilities
from gunbai.text.normalise import fold, printable
from gunbai.text.phrases import phrase

SANITY = "正気度ロール"
TO_HIT = "命中:"
"""Begins the label of a roll that is a weapon's own, and no skill's."""
DAMAGE = "ダメージ:"
CHECK = re.compile(r"S?(?:CCB?|1?D100)(?:\([0-9]+\))?<=(.*)", re.IGNORECASE)

_SANITY_LABEL = re.compile(r"(?:現在)?(?:正気度|SANC?(?![A-Z]))", re.IGNORECASE)
_NOTE_MARKS = tuple("↑↓※*")
_ONLY_A_VARIABLE = re.compile(r"\{([^{}]+)\}")
_ROLL_SUFFIX = re.compile(r"[\s(]*の?(?:命中|攻撃|技能)?(?:ロール|判定)?\)?$")
_WORKING = re.compile(r"\s*\([^()]*(?:[0-9]D[0-9]|初期値|DEX|[0-9]%)[^()]*\)$|\s*\([0-9+]+\)$", re.IGNORECASE)
"""In brackets, yet no speciality: 回避(DEX*2)."""
_HAVE_SPECIALITIES = ("運転", "製作", "操縦", "母国語", "芸術", skills.MARTIAL_ARTS)
_SHORT_NAMES = {"IDE": skills.IDEA}
_LONGEST_NAME = 80


class SkillValue(NamedTuple):
    skill: str
    value: int | None
    """None if it can't be read."""
    written: str


def percent(sheet: Sheet, text: str) -> int | None:
    """As on the dice, 00 is 100."""
    return 100 if fold(text).rstrip("% ") == "00" else sheet.number(text)


def skill_values_on(sheet: Sheet) -> list[SkillValue]:
    """The most trustworthy first. Multiples of abilities and the sanity roll are among them."""
    labelled = [(_SHORT_NAMES.get(label, label), value) for label, value in sheet.values.items()]
    rows = [*sheet.skills, *(row for row in labelled if _is_a_skill(sheet, *row))]
    # A line such as CCB<=60/2 is for some special case, if the skill also has a plain one.
    rows += sorted(_checks(sheet.palette), key=lambda row: bool(re.search("[-+/]", row[1])))
    found = []
    for label, text in rows:
        name = printable(fold(label))[:_LONGEST_NAME]
        if not name.startswith((*_NOTE_MARKS, TO_HIT)):
            skill = skill_called(name)
            value = sheet.number(text) if skill == skills.MYTHOS else percent(sheet, text)
            found.append(SkillValue(skill, value, text))
    return found


def _is_a_skill(sheet: Sheet, label: str, value: str) -> bool:
    """Among labelled values, which may as well be an age or a height."""
    skill = skills.canonical(label)
    return skills.is_listed(skill) or (skills.is_language(skill) and sheet.number(value) is not None)


def _checks(palette: list[PaletteLine]) -> Iterator[tuple[str, str]]:
    for command, label, comment in palette:
        if check := CHECK.fullmatch(command):
            variable = _ONLY_A_VARIABLE.fullmatch(check[1])
            speciality = comment if re.fullmatch(r"\([^()]*\)", comment) else ""
            yield label + speciality or (variable[1] if variable else ""), check[1]


def skill_called(label: str) -> str:
    if _SANITY_LABEL.match(label):
        return SANITY
    bare = _ROLL_SUFFIX.sub("", _WORKING.sub("", label))
    bare += ")" * (bare.count("(") - bare.count(")"))
    if bare.upper() in Abilities.__struct_fields__:
        return skills.canonical(f"{bare}×5")
    return skills.canonical(bare if skills.is_listed(skills.canonical(bare)) else label)


def read_skills(entries: list[SkillValue], abilities: Abilities, reading: SheetReading) -> dict[str, int]:
    """Without the standard ones that are at their starting values."""
    if nameless := [one.written[:20] for one in entries if one.written and one.value != 0 and not one.skill]:
        reading.miss(phrase("coc-review-nameless-skills", names=nameless[:10]), routine=True)
    entries = [one for one in entries if one.skill not in ("", SANITY) and not skills.is_multiple(one.skill)]
    values: dict[str, int] = {}
    for skill, value, _ in entries:
        if value is not None:
            values.setdefault(skill, value)
    for skill in dict.fromkeys(
        one.skill for one in entries if one.value not in (None, values.get(one.skill))
    ):
        text = phrase("coc-review-two-values", skill=skill, value=values[skill])
        reading.assume(text, EditablePlace(("skills", skill)))
    for skill, value in list(values.items()):
        plain = skills.family(skill)
        if plain in skills.standard() and plain not in (*values, *_HAVE_SPECIALITIES):
            values[plain] = value  # A fight asks for 回避, and never for 回避（ローブ）.
            text = phrase("coc-review-speciality", skill=plain, word=skill, value=value)
            reading.assume(text, EditablePlace(("skills", plain)))
    unread = {one.skill: one.written for one in entries if one.skill not in values}
    for skill, written in unread.items():
        if written:
            text = phrase("coc-review-unread-skill", skill=skill, text=written[:40])
            reading.miss(text, EditablePlace(("skills", skill)))
    if empty := [skill for skill, written in unread.items() if not written]:
        reading.miss(phrase("coc-review-blank-skills", skill=empty), *blanks(*empty, within=("skills",)))
    learnt = {skill: value for skill, value in values.items() if not _is_untouched(skill, value, abilities)}
    others = [skill for skill in (*skills.standard(), *skills.ABILITY_ROLLS) if skill not in learnt]
    reading.invite(phrase("coc-review-other-skills"), *blanks(*others, within=("skills",)))
    return learnt


def _is_untouched(skill: str, value: int, abilities: Abilities) -> bool:
    return skill in (*skills.standard(), "ほかの言語") and value == abilities.starting_value(skill)


def is_plain_label(skill: str) -> bool:
    """Whether a palette line with this label is read back as this skill."""
    is_marked = skill.startswith((*_NOTE_MARKS, TO_HIT)) or "】" in skill or len(skill) > _LONGEST_NAME
    return not is_marked and not skills.is_multiple(skill) and skill_called(fold(skill)) == skill != SANITY
