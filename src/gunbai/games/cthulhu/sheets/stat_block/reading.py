"""An opponent from a block: its gauges, bonus and armour here, and the rest from the other modules."""

import re
from contextlib import suppress

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.sheet_model import EditablePlace, SheetReading, blanks, excerpt
from gunbai.engine.combatants.stat_block import NOTHING, StatBlock
from gunbai.games.cthulhu import game_data, skills
from gunbai.games.cthulhu.fighter import Abilities
from gunbai.games.cthulhu.sheets.stat_block.abilities import figure_in, read_abilities
from gunbai.games.cthulhu.sheets.stat_block.entries import entries_in
from gunbai.games.cthulhu.sheets.stat_block.labels import LABELS, SUM
from gunbai.games.cthulhu.sheets.stat_block.sanity_loss import read_sanity_loss
from gunbai.games.cthulhu.sheets.stat_block.weapons import read_entries
from gunbai.text.phrases import InputError, phrase

_OF_OTHER_GAMES = r"(?<![A-Z])(?:WIS|CHA|AGI|VIT|LUK|ATK|DEF)[ :\t]*[0-9]|器用度|判断力"
_ENOUGH_VALUES, _USUAL_HP = 3, 10
_NOTHING_FIRST = re.compile(rf"^{NOTHING}[\s|,;]*", re.IGNORECASE)
_POINTS = rf"(?<![0-9D])({SUM}|[0-9]{{1,2}})"
_ARMOR_IN_WORDS = re.compile(
    rf"装甲[\s:は】\]]{{1,3}}(?:(?!ダメージ|再生|回復)[^0-9\n。\0]){{1,24}}{_POINTS}"
    r"(?:点|ポイント)?(?=\)|。|の装甲| *(?:\n|\0|\Z))"
    rf"|{_POINTS}(?:点|ポイント)の装甲(?!を(?:無視|得|与え|付与))",
    re.IGNORECASE,
)
_WHAT_ARMOR_IS = re.compile(
    r"(?:点|ポイント)?の(?:分?厚い|[硬堅固]い|丈夫な|頑丈な)?"
    r"(?:皮膚|[外毛表樹]?皮|鱗|うろこ|[甲外]?殻|甲羅|筋肉|脂肪|鎧|装甲)(?=[。 ]*(?:[\n\0]|\Z))"
)
_SPELLS = re.compile(r"(?m)^\W*(?:呪文|魔術)(?:[:】\]>]|$)(?!\s*(?:なし|無し|.{0,8}ない))")
_ARMOR_MENTIONED = re.compile(r"装甲(?!を?無視)[^。\n\0]*")


def read_stat_block(block: StatBlock) -> SheetReading | None:
    entries = entries_in(block)
    core = {one.key for one in block.values if LABELS[one.key].is_core}
    has_an_attack = any(one.chance and one.damage for one in entries)
    others = {one.key for one in block.values} & {"armor", "damage_bonus"} or any(
        one.is_known for one in entries
    )
    if block.mentions(_OF_OTHER_GAMES) or not (has_an_attack or len(core) + bool(others) >= _ENOUGH_VALUES):
        return None
    reading = SheetReading({})
    abilities = read_abilities(block, reading)
    _read_gauges(block, abilities, reading)
    _read_bonus(block, abilities, reading)
    _read_armor(block, reading)
    rolls = {name: figure_in(block.value(name)) for name in skills.ABILITY_ROLLS}
    reading.character["skills"] = {name: one.value for name, one in rolls.items() if one}
    read_sanity_loss(block, tuple(one.name for one in entries if one.may_do_damage), reading)
    read_entries(entries, block, abilities, reading)
    if _SPELLS.search(block.unread):
        reading.miss(phrase("coc-review-block-spells"), routine=True)
    return reading


def _read_gauges(block: StatBlock, abilities: Abilities, reading: SheetReading) -> None:
    for pool in ("hp", "mp"):
        written = block.value(pool)
        if left_of := re.fullmatch("([0-9]+) ?/ ?([0-9]+)", written):
            left, most = map(int, left_of.groups())
            reading.character |= {f"max_{pool}": most} | ({pool: left} if left != most else {})
        elif figure := figure_in(written):
            reading.character[f"max_{pool}"] = figure.value
            if figure.roll:
                text = phrase("coc-review-block-average", names=[f"{pool.upper()} {figure.roll}"])
                reading.assume(text, *blanks(f"max_{pool}"))
    if not reading.character.get("max_hp"):
        reading.character.pop("max_hp", None)
        if abilities.hit_points:
            reading.assume(phrase("review-derived", what="HP", value=abilities.hit_points), *blanks("max_hp"))
        else:
            reading.character["max_hp"] = _USUAL_HP
            reading.miss(phrase("coc-review-block-no-hp", value=_USUAL_HP), *blanks("max_hp"))
    for key in ("san", "move"):
        if number := re.match("[0-9]+", block.value(key)):
            reading.character[key] = int(number[0])


def _dice_under(key: str, block: StatBlock, reading: SheetReading) -> Dice | None:
    if written := block.value(key):
        with suppress(InputError):
            return Dice.parse(_NOTHING_FIRST.sub("", written) or "0")
        reading.miss(phrase("review-unread", text=excerpt(written)), *blanks(key))
    return None


def _read_bonus(block: StatBlock, abilities: Abilities, reading: SheetReading) -> None:
    bonus = _dice_under("damage_bonus", block, reading)
    if bonus and block.value("damage_bonus").startswith("- ") and abilities.damage_bonus.mean < 0:
        bonus = -bonus  # Elsewhere, that dash is an empty cell.
    if bonus is None and not (abilities.STR and abilities.SIZ):  # What has no body isn't feeble.
        bonus = Dice()
    if bonus is not None:
        reading.character["damage_bonus"] = bonus.signed()
    elif block.mentions(r"\+ ?DB|ボーナス"):
        text = phrase("review-derived", what="DB", value=abilities.damage_bonus.signed())
        reading.assume(text, *blanks("damage_bonus"))


def _its_own(block: StatBlock, pattern: re.Pattern[str]) -> re.Match[str] | None:
    found = pattern.finditer(block.unread)
    return next(
        (it for it in found if not (block.is_aside(it.start()) or block.is_conditional(it.start()))), None
    )


def _read_armor(block: StatBlock, reading: SheetReading) -> None:
    blank = EditablePlace(("armor",), tuple(game_data.ARMOR.entries), numeric=True)
    if (armor := _dice_under("armor", block, reading)) is not None:
        reading.character["armor"] = str(armor)
        end = next(one.end for one in block.values if one.key == "armor")
        if description := _WHAT_ARMOR_IS.match(block.unread, end):
            block.mark_read(*description.span(), continues=True)
    elif in_words := _its_own(block, _ARMOR_IN_WORDS):
        reading.character["armor"] = points = (in_words[1] or in_words[2]).upper()
        reading.assume(phrase("coc-review-block-armor", text=excerpt(in_words[0]), value=points), blank)
    elif line := _its_own(block, _ARMOR_MENTIONED):
        reading.miss(phrase("coc-review-unused-armor", text=excerpt(line[0])), blank)
    else:
        reading.invite(phrase("review-no-armor"), blank)
