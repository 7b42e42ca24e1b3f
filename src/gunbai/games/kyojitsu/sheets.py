"""A fighter as a piece, and back. No sheet site knows this game, so the labels are our own."""

import re
from collections.abc import Iterator

from msgspec.structs import asdict

from gunbai.engine.combatants.sheet_model import (
    EditablePlace,
    PaletteLine,
    Sheet,
    SheetReading,
    Status,
    blanks,
)
from gunbai.games.kyojitsu import game_data
from gunbai.games.kyojitsu.base.gm_calls import SCORES
from gunbai.games.kyojitsu.character import to_character
from gunbai.games.kyojitsu.fighter import Abilities, Fighter, Skills
from gunbai.games.kyojitsu.harm import dice_for
from gunbai.text.normalise import fold
from gunbai.text.phrases import phrase

_GROUPS = {"abilities": Abilities.__struct_fields__, "skills": Skills.__struct_fields__}
_SHOWN = ("name", "hp", "max_hp", "mp", "max_mp", *_GROUPS)
_IDENTIFYING_ABILITIES = ("interval", "light_points", "real_points")
"""Abilities that no other game has."""


def read_sheet(sheet: Sheet) -> SheetReading | None:
    def written(key: str) -> str | None:
        return sheet.value(*game_data.WORDS.words_for(key))

    if sheet.kept is None and sum(written(key) is not None for key in _IDENTIFYING_ABILITIES) < 2:
        return None
    reading = SheetReading()
    for group, keys in _GROUPS.items():
        numbers = {key: sheet.number(written(key), low=-1000) for key in keys}
        reading.character[group] = {key: number for key, number in numbers.items() if number is not None}
        if missing := [key for key in keys if numbers[key] is None]:
            text = phrase("kj-review-ordinary", skill=[game_data.WORDS.words_for(key)[0] for key in missing])
            reading.miss(text, *blanks(*missing, within=(group,)))
    for gauge in ("hp", "mp"):
        if not reading.take_gauge(sheet, gauge, gauge):
            reading.miss(phrase("kj-review-ordinary", skill=gauge.upper()), *blanks(gauge))
    if sheet.kept is None:
        _read_gear(sheet, reading)
    return reading


def _read_gear(sheet: Sheet, reading: SheetReading) -> None:
    """Only what the game lists, by its name."""
    names = [*re.split("[、,/]", fold(sheet.value("武器") or "")), *(row["name"] for row in sheet.weapons)]
    listed = {name: game_data.WEAPONS.look_up(name) for name in names if name}
    choices = tuple(
        name for name, entry in game_data.WEAPONS.entries.items() if entry.get("kind") != "unarmed"
    )
    if weapons := [name for name in dict.fromkeys(listed.values()) if name in choices]:
        reading.character["weapons"] = weapons
    else:
        reading.miss(
            phrase("review-no-weapons"), EditablePlace(("weapons",), choices, adds=True), routine=True
        )
    unread = [name for name, weapon in listed.items() if not weapon]
    written = sheet.value("防具") or ""
    if (armor := game_data.ARMOR.look_up(written) or sheet.number(written)) is not None:
        reading.character["armor"] = armor
    else:
        blank = EditablePlace(("armor",), tuple(game_data.ARMOR.entries), numeric=True)
        reading.miss(phrase("kj-review-no-armor"), blank, routine=True)
        unread += filter(None, [written])
    rows = (" ".join(row.values()) for row in sheet.weapons if len(row) > 1)
    reading.pass_over([*unread, *rows], "review-unused-notes")
    reading.pass_over(line for line in sheet.palette if line.label and "<=" not in line.command)


def write_sheet(me: Fighter) -> Sheet:
    scores: dict[str, int] = asdict(me.abilities) | asdict(me.skills)
    labels = {key: game_data.WORDS.words_for(key)[0] for key in scores}
    checks = [PaletteLine(f"1D100<={{{labels[key]}}}", labels[key]) for key in SCORES if scores[key]]
    return Sheet(
        me.name,
        statuses=[Status("HP", str(me.hp), str(me.max_hp)), Status("MP", str(me.mp), str(me.max_mp))],
        values={labels[key]: str(value) for key, value in scores.items()},
        palette=[*checks, *_dice_lines(me)],
        kept={key: value for key, value in to_character(me).items() if key not in _SHOWN},
        initiative=me.abilities.agility,
    )


def _dice_lines(me: Fighter) -> Iterator[PaletteLine]:
    ranges = [
        (f"威力:{one.name} {form.name}", form.power) for one in (*me.weapons, me.body) for form in one.forms
    ]
    ranges += [(f"威力:{one.name}", one.form.power) for one in me.techniques if one.form]
    ranges += [(f"威力:{art.name}", art.power) for art in me.arts if art.power]
    ranges += [(f"回復:{art.name}", art.heals) for art in me.arts if art.heals]
    return (PaletteLine(str(dice), label) for label, power in ranges if (dice := dice_for(power)).groups)
