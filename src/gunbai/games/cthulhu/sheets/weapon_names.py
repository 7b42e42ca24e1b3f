"""What a weapon's name tells: the listed weapon that it is like, and the skill that it is used with."""

import re
from collections.abc import Mapping
from functools import lru_cache

from gunbai.games.cthulhu import game_data, skills
from gunbai.games.cthulhu.sheets import gun_names
from gunbai.text.normalise import fold, loose

_LISTED = {loose(spelling): model for spelling, model in game_data.WEAPONS.spellings.items()}
_BLUNT = re.compile("木刀|竹刀|模造刀")
_LOOKALIKE = re.compile("[宝磁化鉱魔晶]石$|矛盾$|付け爪$|象牙$")
_THROWN = re.compile(
    "^投げ[^技]|投擲|投てき|投石|手裏剣|ダーツ|ダート$|苦無|クナイ|ジャベリン|チャクラム|ブーメラン|石ころ|つぶて|礫$"
)
_EXPLOSIVE = re.compile(
    "(?:榴弾|りゅう弾|グレネード|grenade|ダイナマイト|dynamite|爆弾|火[炎焔](?:瓶|びん|ビン)|モロトフ|molotov)"
    "(?!.*(?:ランチャー|launcher|発射|砲|銃))"
)
_POINTED = re.compile("ナイフ|包丁|剣|刀|槍|斧|ダー[ツト]|苦無|クナイ|ジャベリン|チャクラム|knife")
_SWUNG = re.compile(r"(?:棒|杖|鞭|扇|剣|槍|鎌|鉈|ロッド|バトン|ハンマー|ソー|ソード|ドリル|カッター)(?:\(|$)")
_BOW = re.compile("弓|ボウ(?!リング)|ボーガン|アーチェリー")
_LIKE_A_BOW = re.compile(f"{_BOW.pattern}|弩|吹き?矢|スリング|パチンコ")
_BLOWS = {
    "素手": skills.FIST,
    "殴り": skills.FIST,
    "殴る": skills.FIST,
    "蹴り": skills.KICK,
    "蹴る": skills.KICK,
}
_MARTIAL = re.compile(
    "|".join(
        (
            r"マーシャル|MARTIAL|(?<![A-Z])M\.?A(?![A-Z])|武道|立ち技|組み?技|武器術|居合(?!い?刀)",
            *(style for entry in game_data.SKILLS.entries.values() for style in entry.get("styles", ())),
        )
    ),
    re.IGNORECASE,
)


def listed_as(name: str) -> str | None:
    skill = _BLOWS.get(name) or skills.canonical(name)
    return game_data.WEAPONS.look_up(name) or (skill if skill in skills.UNARMED else None)


@lru_cache(maxsize=4096)
def resembling(name: str) -> str | None:
    """The listed weapon whose name ends last within this one, or of its kind: `古い拳銃` is a handgun."""
    key = loose(name)
    bare = key.partition("(")[0]
    if _LOOKALIKE.search(bare):
        return None
    if _BLUNT.search(key):
        return "小さい棍棒"
    if _THROWN.search(key) or explodes(name):
        return thrown_like(name)
    found = [
        (key.rfind(word) + len(word), len(word), model)
        for word, model in _LISTED.items()
        if word in key and (len(word) > 1 or bare.endswith(word))
    ]
    if not found and _LIKE_A_BOW.search(key):
        return "クロスボウ"
    return gun_names.nearest(key, max(found)[2] if found else None)


def thrown_like(name: str) -> str:
    return "投げナイフ" if _POINTED.search(loose(name)) else "石"


def explodes(name: str) -> bool:
    return bool(_EXPLOSIVE.search(loose(name)))


def is_swung(name: str) -> bool:
    return bool(_SWUNG.search(loose(name)))


def is_martial(name: str) -> bool:
    """Whether it names a blow that a martial skill has strengthened, which is the rules' work."""
    return bool(_MARTIAL.search(fold(name)))


def skill_named_by(weapon: str, learnt: Mapping[str, int]) -> str | None:
    """`杖` is used with `杖（魔法攻撃）`, `樫の杖` with `杖`, and `和弓` with `弓道`."""
    name = skills.canonical(weapon)
    if name in learnt:
        return name
    bare = loose(skills.family(name))
    alike = [skill for skill in learnt if bare in _weapons_named_in(skill)]
    endings = [
        one for one in learnt if bare.endswith(_weapons_named_in(one)[:1]) and one == skills.family(one)
    ]
    endings = [skill for skill in endings if not skills.is_listed(skill)]
    archery = [skill for skill in learnt if _BOW.search(bare) and _BOW.search(skill)]
    return max(alike or endings or archery, key=learnt.__getitem__, default=None)


def speciality_of(skill: str, learnt: Mapping[str, int]) -> str:
    """The skill; or if only specialities of it were learnt, the best of those."""
    specialities = [one for one in learnt if skills.family(one) == skill]
    return skill if skill in learnt else max(specialities, key=learnt.__getitem__, default=skill)


@lru_cache(maxsize=4096)
def _weapons_named_in(skill: str) -> tuple[str, ...]:
    """Its name and its speciality; neither for `製作（ナイフ）`, which is no way to use a knife."""
    entry = game_data.SKILLS.entries.get(skills.family(skill))
    is_for_fighting = "typical_weapon" in entry if entry else not skills.is_language(skill)
    return tuple(loose(word) for word in re.split("[（）]", skill) if word) if is_for_fighting else ()
