"""What a chat palette's rolls state: `2D6+8 回避` an evasion, and `K14[10]+5 剣` a weapon's stats."""

import re
from dataclasses import dataclass, field

from gunbai.engine.combatants.sheet_model import PaletteLine, Sheet
from gunbai.games.swordworld import game_data
from gunbai.games.swordworld.sheets import labels
from gunbai.text.normalise import loose

_CHECK = re.compile(r"S?2D6?((?:[-+][-+*/()0-9]+)?)(?:[<>=].*)?")
_RATING = re.compile(r"S?K([0-9]+|\([-+*/0-9]+\))([-+*/()0-9]*)")
_CRITICAL = re.compile(r"\[([^\]]*)\]|@([0-9]+|\([^()]*\))")
_FORCED_DICE = re.compile(r"\$[-+]?[0-9]+")
_ANY_ROLL = re.compile(r"S?(?:2D|K[0-9({]|C\()")
_FIXED = re.compile(r"C\((.*)\)")
_SCORES = {
    "evasion": re.compile("回避"),
    "life_resistance": re.compile("生命力?・?抵抗|生死判定"),
    "mind_resistance": re.compile("精神力?・?抵抗"),
    "sorcerer_power": re.compile("ソーサラー|古代語"),
    "shaman_power": re.compile("シャーマン|精霊魔法"),
    "priest_power": re.compile("プリースト|神聖"),
    "magic_power": re.compile("魔力|魔法(?!の)|行使"),
}
_FILLER = re.compile(
    "|".join(word.pattern for word in _SCORES.values())
    + r"|\([^()]*\)|判定|ロール|技能|基準|ファイター|シーフ|[力点値の\W]"
)
_AROUND = r"[\s(:/・【】]*の?(?:{})(?:判定|ロール)?[\s):/・【】]*"
_ATTACK_WORD = re.compile(_AROUND.format("(?:攻撃|命中)[力点]?"))
_DAMAGE_WORD = re.compile(_AROUND.format("ダメージ|打撃[力点]?"))
_DEFENCE = re.compile("防御|鎧|ダメージ減少")
_SPELL = re.compile("回復|魔法(?!の)|魔力|呪文")
_SPECIAL_CASE = re.compile("専念|強打|なぎ払い|部位|狙撃|両手同時|転倒|罠|なし|無し|時")


@dataclass
class PaletteStats:
    scores: dict[str, int] = field(default_factory=dict)
    """The character's own, by the keys of `Stated`. `magic_power` is for a school that isn't named."""
    weapons: dict[str, dict[str, int]] = field(default_factory=dict)
    """By name, which may be empty: any of `attack`, `power`, `critical` and `damage`."""
    unused: list[PaletteLine] = field(default_factory=list)


def read_palette(sheet: Sheet, lines: list[PaletteLine]) -> PaletteStats:
    """Of two lines for one stat, the first is taken. One for a special case, such as 防御専念, never is."""
    palette = PaletteStats()
    armed = {
        loose(_ATTACK_WORD.sub(" ", line.words)) for line in sheet.palette if _ATTACK_WORD.search(line.words)
    }
    for line in lines:
        command = sheet.expand(line.command)
        if _ANY_ROLL.match(command) and line.words:
            weapon, stats = (
                (None, {}) if _SPECIAL_CASE.search(line.words) else _stats(sheet, command, line.words, armed)
            )
            known = palette.scores if weapon is None else palette.weapons.setdefault(weapon, {})
            if not stats or any(known.get(key, value) != value for key, value in stats.items()):
                palette.unused.append(line)
            else:
                known |= stats
        elif _ANY_ROLL.match(command) and command != "2D6":
            palette.unused.append(line)
    return palette


def _stats(sheet: Sheet, command: str, words: str, armed: set[str]) -> tuple[str | None, dict[str, int]]:
    """The weapon that a line is about, if any, and what it states. `armed` names have an attack roll."""
    if check := _CHECK.fullmatch(command):
        if (score := sheet.number(f"0{check[1]}", -100, 100)) is None or not check[1]:
            return None, {}
        if key := next((key for key, word in _SCORES.items() if word.search(words)), None):
            return None, {} if _FILLER.sub("", words) else {key: score}  # 罠回避 is no evasion.
        name = _ATTACK_WORD.sub(" ", words).strip()
        return (name, {"attack": score}) if name != words or labels.kind_of_weapon(name) else (None, {})
    name = _DAMAGE_WORD.sub(" ", words).strip()
    if fixed := _FIXED.fullmatch(command):
        damage = sheet.number(fixed[1], high=100)
        return (name, {"damage": damage}) if damage is not None and name != words else (None, {})
    stats = _rating(sheet, command)
    if _DEFENCE.search(words):
        meanings = {"power": "defence", "damage": "reduction"}
        return None, {meanings[key]: value for key, value in stats.items() if key in meanings and value >= 0}
    is_a_spell = _SPELL.search(words) or game_data.SPELLS.look_up(name)
    is_a_weapon = name != words or labels.kind_of_weapon(name) or loose(name) in armed
    return (name, stats) if stats and is_a_weapon and not is_a_spell else (None, {})


def _rating(sheet: Sheet, command: str) -> dict[str, int]:
    critical = _CRITICAL.search(command)
    if not (rating := _RATING.fullmatch(_FORCED_DICE.sub("", _CRITICAL.sub("", command)))):
        return {}
    stats = {
        "power": sheet.number(rating[1], high=100),
        "critical": sheet.number(critical and (critical[1] or critical[2]), 3, 13),
        "damage": sheet.number(rating[2] and f"0{rating[2]}", -100, 100),
    }
    return {key: value for key, value in stats.items() if value is not None}
