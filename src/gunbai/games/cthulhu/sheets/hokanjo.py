"""What the keys of キャラクター保管所's form mean in this game."""

from dataclasses import replace
from itertools import zip_longest

from gunbai.engine.combatants.sheet_model import WEAPON_COLUMNS, Sheet, Status
from gunbai.games.cthulhu import skills
from gunbai.games.cthulhu.fighter import Abilities

SYSTEM = "coc"
_TOTALS = (*Abilities.__struct_fields__, "HP", "MP", "初期SAN", *skills.ABILITY_ROLLS)
_GROUPS = {"TBA": 12, "TFA": 12, "TAA": 11, "TCA": 5, "TKA": 19}
"""How many of the standard skills each has. The form doesn't name them; our list is in its order."""
_SPECIALITIES = {
    "運転": "unten_bunya",
    "製作": "seisaku_bunya",
    "操縦": "main_souju_norimono",
    "母国語": "mylang_name",
    "芸術": "geijutu_bunya",
}
_WEAPON_KEYS = ("name", "hit", "damage", "range", "attack_count", "last_shot", "vitality", "sonota")
_COLUMNS = (*WEAPON_COLUMNS[:-1], "note")


def with_labels(sheet: Sheet) -> Sheet:
    values = {label: sheet.cell(f"NP{number}") for number, label in enumerate(_TOTALS, 1)}
    rows = zip_longest(*(sheet.form.get(f"arms_{key}", []) for key in _WEAPON_KEYS), fillvalue="")
    return replace(
        sheet,
        values=values | {"DB": sheet.cell("dmg_bonus")},
        statuses=[Status("SAN", sheet.cell("SAN_Left"))],
        skills=_skills(sheet),
        weapons=[dict(zip(_COLUMNS, row, strict=True)) for row in rows],
    )


def _skills(sheet: Sheet) -> list[tuple[str, str]]:
    standard, rows = iter(skills.standard()), list[tuple[str, str]]()
    for group, count in _GROUPS.items():
        names = [_with_speciality(sheet, next(standard)) for _ in range(count)]
        names += sheet.form.get(f"{group}Name", [])
        rows += zip_longest(names, sheet.form.get(f"{group}P", []), fillvalue="")
    return rows


def _with_speciality(sheet: Sheet, skill: str) -> str:
    speciality = sheet.cell(_SPECIALITIES.get(skill, ""))
    return f"{skill}（{speciality}）" if speciality else skill
