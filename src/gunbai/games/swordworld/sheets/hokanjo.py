"""What little is known of キャラクター保管所's form for this game."""

from dataclasses import replace
from itertools import zip_longest

from gunbai.engine.combatants.sheet_model import Sheet
from gunbai.games.swordworld.sheets import labels

SYSTEM = "swordworld"
_CERTAIN_BONUSES = {"NB1": "dexterity", "NB2": "agility", "NB6": "mind"}
"""NB3 to NB5 are the other three, but in which order is unknown."""
_WEAPON_KEYS = {
    "name": "name",
    "hit": "attack",
    "iryoku": "power",
    "critical": "critical",
    "damage": "damage",
    "cate": "kind",
    "yoho": "hands",
}


def with_labels(sheet: Sheet) -> Sheet:
    values = {labels.of_bonus(ability)[0]: sheet.cell(key) for key, ability in _CERTAIN_BONUSES.items()}
    rows = zip_longest(*(sheet.form.get(f"arms_{key}", []) for key in _WEAPON_KEYS), fillvalue="")
    return replace(
        sheet,
        values=values | {gauge: sheet.cell(gauge) for gauge in ("HP", "MP")},
        weapons=[dict(zip(_WEAPON_KEYS.values(), row, strict=True)) for row in rows],
    )
