"""What scenarios call an opponent's values, and how they write each."""

from gunbai.engine.combatants.stat_block import DICE, NOT_IN_A_SENTENCE, NOTHING, BlockLabel, BlockVocabulary
from gunbai.games.cthulhu import game_data

SUM = rf"{DICE}(?>(?: ?[-+] ?(?:{DICE}|[0-9]{{1,3}}(?![0-9~]))){{0,5}})"
ROLL = rf"(?:\({SUM}\)|{SUM})(?>(?: ?[×X*] ?[0-9]{{1,2}}(?: ?\+ ?[0-9]{{1,2}})?)?)"
NUMBER = r"[0-9]{1,4}+(?>(?:\.[0-9]|(?:-| ?~ ?)[0-9]{1,4}+)?)"
"""An average may be a range."""

_END = NOT_IN_A_SENTENCE + r"(?!(?:点|ポイント)?の|口径)"
_AVERAGE = r"(?:平均値?|固定値?)?[: ]?"
_FIGURE = (
    rf"(?:{NOTHING}[\s|,;]{{1,3}})?"
    rf"(?:{ROLL}(?:[\s|,;/=→(\[]{{1,3}}{_AVERAGE}{NUMBER}{_END}|{_END})"
    rf"|{NUMBER}{_END}(?: ?\({ROLL}\)|[ |]{{1,3}}{ROLL}(?=[ |]*(?:\n|\Z)))?)"
    rf"|{NOTHING}"
)
_POOL = rf"[0-9]{{1,4}} ?/ ?[0-9]{{1,4}}{_END}|{_FIGURE}"
_BONUS = rf"(?:{NOTHING}[\s|,;]{{1,3}})?(?:[-+±] ?)?(?:{SUM}|0|[1-9](?![0-9])){_END}|{NOTHING}"
_ARMOR = (
    rf"(?:{NOTHING}[\s|,;]{{1,3}})?\+?(?:{SUM}|[0-9]{{1,3}}){NOT_IN_A_SENTENCE}"
    rf"(?!(?:点|ポイント)?(?:しか|のダメージ))|{NOTHING}"
)
_PERCENT = rf"[0-9]{{1,3}}(?: ?%|{_END})|{NOTHING}"
_A_SPELL = "呪文|コスト|魔術|》"
_ABILITIES = {
    "STR": ("筋力",),
    "CON": ("体力",),
    "POW": ("精神力",),
    "DEX": ("敏捷性", "敏捷"),
    "APP": ("外見",),
    "SIZ": ("体格", "SIZE"),
    "INT": ("知性",),
    "EDU": ("教育",),
}

LABELS = {
    **{key: BlockLabel((key, *words), _FIGURE, is_core=True) for key, words in _ABILITIES.items()},
    "hp": BlockLabel(
        (
            "HP",
            "耐久力",
            "耐久値",
            "耐久度",
            "耐久",
            "平均耐久力",
            "最大HP",
            "ヒット・ポイント",
            "HIT POINTS",
        ),
        _POOL,
        is_core=True,
    ),
    "mp": BlockLabel(
        ("MP", "最大MP", "平均MP", "マジック・ポイント", "平均マジック・ポイント", "MAGIC POINTS"),
        _POOL,
        unless_after=_A_SPELL,
    ),
    # The 0/1D3 or 1/2 that may follow the same word is a loss.
    "san": BlockLabel(
        ("SAN", "SAN 値", "現在SAN値", "正気度", "正気度ポイント"),
        rf"[0-9]{{1,2}}(?: ?/ ?[0-9]{{2}})?{_END}(?! ?/ ?(?:[0-9]|D[0-9]))|{NOTHING}",
        unless_after=_A_SPELL,
    ),
    "move": BlockLabel(("MOV", "MOVE", "移動", "移動力", "移動率"), rf"[0-9]{{1,3}}{_END}|{NOTHING}"),
    "damage_bonus": BlockLabel(
        ("DB", "平均DB", "ダメボ", "ダメージ・ボーナス", "平均ダメージ・ボーナス", "DAMAGE BONUS"),
        _BONUS,
        unless_after="ダメージ[: ]$",
    ),
    "armor": BlockLabel(("装甲", "装甲値", "装甲点", "アーマー", "ARMOR", "ARMOUR"), _ARMOR),
    "アイデア": BlockLabel(("アイデア", "アイディア", "IDE"), _PERCENT),
    "幸運": BlockLabel(("幸運",), _PERCENT),
    "知識": BlockLabel(("知識",), _PERCENT),
    "build": BlockLabel(("ビルド", "平均ビルド", "BUILD"), r"[-+±]?[0-9]{1,2}", is_used=False),
    "age": BlockLabel(("年齢",), "[0-9]{1,4}歳?", is_used=False),
    # With the weapon's own hit points, which aren't its wielder's.
    "of a weapon": BlockLabel(
        ("射程", "装弾数", "故障ナンバー", "故障"),
        r"(?:[0-9]{1,3}[M発]?|タッチ|接触)(?:[\s、,/]{0,2}耐久[力値]?[: ]?[0-9]{1,3})?",
        is_used=False,
    ),
}
VOCABULARY = BlockVocabulary(
    LABELS,
    [
        *(
            word
            for names in (game_data.SKILLS, game_data.WEAPONS)
            for word in names.spellings
            if not word.isascii()
        ),
        *("正気度喪失", "SANチェック", "SAN値チェック", "ポイント", "ラウンド", "呪文", "体当たり"),
    ],
)
