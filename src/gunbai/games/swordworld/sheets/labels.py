"""What sheets call this game's values. No layout is standard, so each has several spellings."""

from collections.abc import Sequence
from functools import cache
from typing import get_args

from gunbai.games.swordworld import game_data
from gunbai.games.swordworld.fighter import Abilities, Skills, WeaponKind
from gunbai.text.normalise import loose

ABILITIES = Abilities.__struct_fields__
SKILLS = Skills.__struct_fields__
MONSTER = {
    "level": "モンスターレベル",
    "agility": "敏捷度",
    "evasion": "回避点",
    "defence": "防御点",
    "life_resistance": "生命抵抗値",
    "mind_resistance": "精神抵抗値",
    "magic_power": "魔力",
}
WEAPON_KINDS = tuple(kind for kind in get_args(WeaponKind) if kind != "natural")
STATED = {
    "level": ("冒険者レベル", "冒険者Lv", "レベル"),
    "evasion": ("回避力", "回避", "回避点"),
    "defence": ("防御力", "防御"),
    "reduction": ("ダメージ減少",),
    "life_resistance": ("生命抵抗力", "生命抵抗", "生命力抵抗力", "生命力抵抗", "生命抵抗値"),
    "mind_resistance": ("精神抵抗力", "精神抵抗", "精神力抵抗力", "精神力抵抗", "精神抵抗値"),
    "sorcerer_power": (
        "古代語魔法の魔力",
        "古代語魔法",
        "古代語魔力",
        "ソーサラー魔力",
        "魔力(ソーサラー)",
        "魔力(古代語魔法)",
    ),
    "shaman_power": (
        "精霊魔法の魔力",
        "精霊魔法",
        "精霊魔力",
        "シャーマン魔力",
        "魔力(シャーマン)",
        "魔力(精霊魔法)",
    ),
    "priest_power": (
        "神聖魔法の魔力",
        "神聖魔法",
        "神聖魔力",
        "プリースト魔力",
        "魔力(プリースト)",
        "魔力(神聖魔法)",
    ),
    "magic_power": ("魔力",),
}
OF_A_WEAPON = {
    "name": ("武器", "武器名"),
    "attack": ("攻撃力", "命中力", "命中"),
    "power": ("打撃力",),
    "critical": ("クリティカル値", "C値"),
    "damage": ("追加ダメージ",),
}
_OTHER_WORDS = {
    "sword": ("剣", "刀", "レイピア", "シャムシール", "ファルシオン"),
    "dagger": ("短剣", "ナイフ"),
    "staff": ("杖",),
    "club": ("棍棒",),
    "axe": ("斧",),
    "flail": ("モーニングスター",),
    "spear": ("槍", "ランス"),
    "pole": ("ハルバード",),
    "bow": ("スリング",),
    "chain": ("チェーンメイル", "チェイン"),
    "plate": ("プレート",),
    "small": ("スモール", "バックラー"),
    "large": ("ラージ",),
}
_SHORT = {"dexterity": "器用", "agility": "敏捷", "life": "生命", "mind": "精神"}


def word(key: str) -> str:
    return game_data.WORDS.words_for(key)[0]


def of_ability(key: str) -> list[str]:
    return [word(key), _SHORT.get(key, word(key)), key]


def of_bonus(key: str) -> list[str]:
    return [name + ending for name in of_ability(key) for ending in ("ボーナス", "B")]


def of_skill(key: str) -> list[str]:
    endings = ("", "技能", "レベル", "技能レベル", "Lv", "技能Lv")
    return [word(key) + ending for ending in endings] + [key]


def named_in(text: str, keys: Sequence[str]) -> str | None:
    """The kind with the longest word in the text, so that 短剣 is no 剣."""
    text = loose(text)
    found = [(len(word), key) for key in keys for word in _words_for(key) if word in text]
    return max(found)[1] if found else None


@cache
def _words_for(kind: str) -> list[str]:
    return list(map(loose, (kind, *game_data.WORDS.words_for(kind), *_OTHER_WORDS.get(kind, ()))))


def kind_of_weapon(name: str) -> str | None:
    return named_in(name, WEAPON_KINDS)
