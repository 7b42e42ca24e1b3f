"""Weapons, armour and shield. A sheet has their powers, from which kinds and weights are worked back."""

import re
from typing import Any

from gunbai.engine.combatants.sheet_model import (
    EditablePlace,
    Sheet,
    SheetReading,
    blanks,
    excerpt,
    unique_name,
)
from gunbai.games.swordworld.base.gear import WeaponClasses
from gunbai.games.swordworld.character import ARMOR_STRENGTH, FISTS
from gunbai.games.swordworld.fighter import SHIELD_STRENGTH
from gunbai.games.swordworld.sheets import labels
from gunbai.text.normalise import find, fold, printable
from gunbai.text.phrases import phrase

Stats = dict[str, int]
_BOUNDS = {"attack": (-100, 100), "power": (0, 100), "critical": (3, 13), "damage": (-100, 100)}
_NOT_FILLED_IN = ("", "-", "NaN")
_UNNAMED = "武器"


def read_weapons(
    sheet: Sheet, rolled: dict[str, Stats], strength: int, reading: SheetReading
) -> dict[str, Stats]:
    """Returns the stats that the sheet gives each. A row's or a label's beat the palette's."""
    rows: dict[str, dict[str, str]] = {}
    labelled = {key: sheet.value(*words) or "" for key, words in labels.OF_A_WEAPON.items()}
    for row in sheet.weapons or [labelled]:
        if (written := " ".join(printable(row["name"]).split())[:72]) or row.get("power") or row is labelled:
            rows[unique_name(written, rows)] = row
    stats = {name: _stats_in(sheet, name, row, reading) for name, row in rows.items()}
    for written, stated in rolled.items():
        name = find(written, stats) or written[:72]
        stats[name] = _joined(name, stats.get(name, {}), stated, reading)
    if nameless := stats.pop("", None):  # They are the first weapon's, unless that has another power.
        first = next(iter(stats), _UNNAMED)
        powers = {one["power"] for one in (nameless, stats.get(first, {})) if "power" in one}
        name = first if len(powers) < 2 else _UNNAMED
        stats[name] = _joined(name, nameless, stats.get(name, {}), reading)
    weapons = [
        _weapon(sheet, name, rows.get(name, {}), stats[name].get("power"), strength, reading)
        for name in stats
    ]
    if weapons:
        reading.character["weapons"] = weapons
    else:
        boxes = [*blanks("name", within=("weapons", _UNNAMED)), *_weapon_blanks(_UNNAMED)]
        reading.miss(phrase("review-no-weapons"), *boxes, routine=True)
    return stats


def _stats_in(sheet: Sheet, name: str, row: dict[str, str], reading: SheetReading) -> Stats:
    cells = row | {"attack": row.get("attack") or row.get("chance", "")}
    numbers = {key: sheet.number(cells.get(key), *bounds) for key, bounds in _BOUNDS.items()}
    unread = [cells.get(key, "") for key, number in numbers.items() if number is None]
    if shown := [
        excerpt(text) for text in (*unread, row.get("note", "")) if text not in (*_NOT_FILLED_IN, "0")
    ]:
        reading.miss(phrase("review-weapon-note", item=name or _UNNAMED, text=shown), routine=True)
    return {key: number for key, number in numbers.items() if number is not None}


def _joined(name: str, trusted: Stats, other: Stats, reading: SheetReading) -> Stats:
    for key in [key for key in trusted if other.get(key, trusted[key]) != trusted[key]]:
        word = f"{name} {labels.OF_A_WEAPON[key][0]}".strip()
        reading.assume(phrase("review-two-values", word=word, text=str(trusted[key])))
    return other | trusted


def _weapon(
    sheet: Sheet, name: str, row: dict[str, str], power: int | None, strength: int, reading: SheetReading
) -> dict[str, Any]:
    kind = labels.kind_of_weapon(row.get("kind", "")) or labels.kind_of_weapon(name) or "sword"
    if name == FISTS:
        return {"name": name, "kind": kind}
    grip = fold(row.get("hands", "") + name).upper()
    hands = 2 if re.search("両手|2H|グレート", grip) or kind in ("pole", "bow") else 1
    numbers = getattr(WeaponClasses(), kind.replace("-", "_"))
    if required := sheet.number(row.get("strength"), low=1):
        text = phrase("sw-review-kind", item=name)
    elif power is None:
        required, text = max(1, strength), phrase("sw-review-no-power", item=name)
    else:
        required = max(1, min(strength, power - (numbers.two_hands if hands == 2 else numbers.one_hand)))
        text = phrase("sw-review-weapon", item=name, power=power)
    reading.assume(text, *_weapon_blanks(name))
    reach = sheet.number(fold(row.get("range", "")).lower().removesuffix("m"), low=3)
    return {"name": name, "kind": kind, "strength": required, "hands": hands} | (
        {"range": reach} if reach else {}
    )


def _weapon_blanks(name: str) -> list[EditablePlace]:
    kind = EditablePlace(("weapons", name, "kind"), labels.WEAPON_KINDS)
    return [kind, *blanks("strength", "hands", within=("weapons", name))]


def read_armor(sheet: Sheet, power: int | None, strength: int, reading: SheetReading) -> None:
    written = fold(sheet.value("鎧", "防具") or "")
    if power is None and (in_name := re.search("(?<![-+0-9])[0-9]{1,3}", written)):
        power = int(in_name[0])
    boxes = [EditablePlace(("armor", "kind"), tuple(ARMOR_STRENGTH)), *blanks("strength", within=("armor",))]
    if power is None:
        text = phrase("review-unread", text=written[:40]) if written else phrase("review-no-armor")
        reading.miss(text, *boxes, routine=not written)
    else:
        required = min(power, strength)
        fitting = (kind for kind, (_, heaviest) in ARMOR_STRENGTH.items() if required <= heaviest)
        kind = labels.named_in(written, tuple(ARMOR_STRENGTH)) or next(fitting)
        reading.character["armor"] = {"kind": kind, "strength": required}
        reading.assume(phrase("sw-review-armor", power=power), *boxes)
    _read_shield(sheet, strength, reading)


def _read_shield(sheet: Sheet, strength: int, reading: SheetReading) -> None:
    written, blank = sheet.value("盾") or "", EditablePlace(("shield",), tuple(SHIELD_STRENGTH))
    shield = labels.named_in(written, tuple(SHIELD_STRENGTH))
    if shield and SHIELD_STRENGTH[shield] <= strength:
        reading.character["shield"] = shield
    else:
        text = phrase("review-unread", text=written[:40]) if written else phrase("sw-review-no-shield")
        reading.miss(text, blank, routine=not written)
