"""Finding an investigator in the labels and dice commands of a sheet made elsewhere."""

import math
import re
from collections.abc import Iterator
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.game import Sheet
from gunbai.games.cthulhu import library, skills
from gunbai.games.cthulhu.fighter import Abilities
from gunbai.text.folding import fold, whole_number
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import peek, read

_ABILITIES = Abilities.__struct_fields__
_GAUGES = {"HP": ("HP", "耐久力"), "MP": ("MP", "マジックポイント"), "SAN": ("SAN", "SAN値", "正気度")}
_CHECK = re.compile(r"S?(?:CCB?|1D100)(?:\([0-9]+\))?<=(.*)")
_BONUS = re.compile(r"1D3([+-].+)")
_SANITY_LABEL = re.compile("正気度|SAN", re.IGNORECASE)
_SEVENTH_EDITION_SKILLS = ("近接戦闘", "射撃")
_NO_BONUS = ("", "なし")


def read_sheet(sheet: Sheet) -> tuple[dict[str, Any], list[Phrase]] | None:
    warnings: list[Phrase] = []
    rolls = list(_rolls(sheet, warnings))
    abilities = _abilities(sheet, rolls)
    if not abilities and not rolls:
        return None
    if _is_seventh_edition(sheet, abilities, rolls):
        raise InputError("coc-error-seventh-edition")
    if missing := [name for name in _ABILITIES if name not in abilities]:
        if set(missing) - {"APP", "EDU"}:
            raise InputError("coc-error-no-abilities", names=missing)
        warnings.append(phrase("coc-warning-no-abilities", name=sheet.name, names=missing))

    character = {"name": sheet.name, "abilities": abilities, **_gauges(sheet, warnings)}
    usual = read(abilities, Abilities)
    if (bonus := _damage_bonus(sheet)) is not None and bonus != usual.damage_bonus:
        character["damage_bonus"] = str(bonus)
    character["skills"] = _skills(sheet, rolls, usual, warnings)
    return character, warnings


def _rolls(sheet: Sheet, warnings: list[Phrase]) -> Iterator[tuple[str, int]]:
    """The skill and target of each percentile roll in the palette."""
    for command, label in sheet.commands:
        match = _CHECK.fullmatch(fold(command).upper())
        if not match or not label or _SANITY_LABEL.search(fold(label)) or label[0] in "↑↓※*":
            continue
        if (target := _evaluate(match[1], sheet)) is None:
            warnings.append(phrase("coc-warning-unread-line", name=sheet.name, line=f"{command} {label}"))
        else:
            yield skills.canonical(f"{label}×5" if fold(label).upper() in _ABILITIES else label), target


def _evaluate(target: str, sheet: Sheet) -> int | None:
    """Sums, products and quotients of numbers and {variables}, as the dice bot reckons them."""
    values = {gauge.name: str(gauge.value) for gauge in sheet.gauges} | sheet.values
    text = re.sub(r"\{([^{}]*)\}", lambda name: fold(peek(values, name[1]) or "?"), target).removesuffix("%")
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1]
    if not re.fullmatch(r"[0-9]{1,4}([-+*/][0-9]{1,4}){0,8}", text):
        return None
    total = 0
    for sign, product in re.findall(r"([+-]?)([^+-]+)", text):
        value = 1
        for operator, number in re.findall(r"([*/]?)([0-9]+)", product):
            value = value // max(1, int(number)) if operator == "/" else value * int(number)
        total += -value if sign == "-" else value
    return total if 0 <= total <= 1000 else None


def _abilities(sheet: Sheet, rolls: list[tuple[str, int]]) -> dict[str, int]:
    found = {}
    for label, target in reversed(rolls):
        ability, times = skills.starting_formula(label)
        if ability and times and label != skills.DODGE and target % times == 0 and "×" in label:
            found[ability] = target // times
    for label, ability in ((skills.IDEA, "INT"), (skills.KNOW, "EDU")):
        if label in dict(rolls):
            found.setdefault(ability, math.ceil(dict(rolls)[label] / 5))
    for name in _ABILITIES:
        if (value := whole_number(peek(sheet.values, name) or "")) is not None:
            found[name] = value
    return {name: found[name] for name in _ABILITIES if name in found}


def _is_seventh_edition(sheet: Sheet, abilities: dict[str, int], rolls: list[tuple[str, int]]) -> bool:
    if "/6th/" in sheet.address or "/coc6" in sheet.address:
        return False
    return (
        "/7th/" in sheet.address
        or "/coc7" in sheet.address
        or peek(sheet.values, "ビルド") is not None
        or any(label.startswith(_SEVENTH_EDITION_SKILLS) for label, _ in rolls if label != "射撃")
        or (
            len(abilities) == len(_ABILITIES)
            and min(abilities.values()) >= 15
            and sum(abilities.values()) > 300
        )
    )


def _gauges(sheet: Sheet, warnings: list[Phrase]) -> dict[str, int]:
    by_label = {gauge.name: gauge for gauge in sheet.gauges}
    found = {}
    for name, labels in _GAUGES.items():
        if gauge := next(filter(None, (peek(by_label, label) for label in labels)), None):
            found[name.lower()] = gauge.value
            if name != "SAN" and gauge.maximum > 0:  # SAN's stored maximum is only its starting value.
                found[f"max_{name.lower()}"] = gauge.maximum
        else:
            warnings.append(phrase("coc-warning-derived", name=sheet.name, gauge=name.lower()))
    return found


def _damage_bonus(sheet: Sheet) -> Dice | None:
    written = peek(sheet.values, "DB")
    if written is None:
        punches = (command for command, label in sheet.commands if label == "ダメージ判定")
        matches = (_BONUS.fullmatch(fold(command).upper()) for command in punches)
        written = next((match[1] for match in matches if match and "{" not in match[1]), None)
    if written is None:
        return None
    return Dice() if fold(written) in _NO_BONUS else Dice.parse(written)


def _skills(
    sheet: Sheet, rolls: list[tuple[str, int]], usual: Abilities, warnings: list[Phrase]
) -> dict[str, int]:
    values: dict[str, int] = {}
    for skill, value in rolls:
        if "×" not in skill and values.setdefault(skill, value) != value:
            warnings.append(
                phrase("coc-warning-two-values", name=sheet.name, skill=skill, value=values[skill])
            )

    def at_base(skill: str) -> bool:
        ability, number = skills.starting_formula(skill)
        return skill in library.SKILLS.entries and values[skill] == (
            usual[ability] * number if ability else number
        )

    return {skill: value for skill, value in values.items() if not at_base(skill)}
