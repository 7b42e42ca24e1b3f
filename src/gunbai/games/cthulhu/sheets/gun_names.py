"""The listed gun that is nearest to one named by its kind, calibre or make. Names come as `loose` keys."""

import re

from gunbai.games.cthulhu import game_data

HANDGUN: str = game_data.SKILLS.entries["拳銃"]["typical_weapon"]
SHOTGUN = "二連式ショットガン"
_RIFLE = "ボルトアクションライフル"
_LONG_GUNS = {
    "トンプソン": re.compile("短機関銃|機関短銃|マシンピストル|トミーガン|smg|submachine|mp5|ウージー"),
    SHOTGUN: re.compile("散弾|ゲージ|gauge|(?<![0-9])(?:12|16|20)(?:番(?!目)|ga?(?![a-z]))|ソードオフ"),
    _RIFLE: re.compile("猟銃|小銃|狙撃銃|突撃銃|カービン|carbine|ボルトアクション|レバーアクション"),
}
_RIFLE_ROUND = re.compile(r"5\.56|7\.62|\.(?:223|30)")

# By calibre, in thousandths of an inch.
_REVOLVERS = {320: "32口径リボルバー", 380: HANDGUN}
_AUTOMATICS = {220: "22口径オートマチック", 354: "グロック17", 450: "45口径オートマチック"}
_NINE_MILLIMETRES = 354
_INCHES = "(22|25|32|357|380?|4[0145]|50)(?![0-9])"
_CALIBRE = re.compile(f"(?<![0-9mp]){_INCHES}")
_METRIC = re.compile(r"(?<![0-9.])(9|10)(?:mm|ミリ|[x\u00d7]19)")
_COLT_45 = re.compile("ガバメント|m1911")
_REVOLVER = re.compile("リ[ボヴ]ォ?ル[バヴ]|回転式|revolver|マグナム|magnum|357|ニューナンブ")
_AUTOMATIC = re.compile(
    r"オート(?:マ[チテ]|マグ|(?![ァ-ヶ]))|自動式?(?:拳銃|けん銃|ピストル)|auto(?:matic|(?![a-z]))|acp"
    "|ベレッタ|グロック|glock|トカレフ|マカロフ|ワルサー|デザートイーグル"
)
_HANDGUN = re.compile(rf"口径|ピストル|pistol|ハンドガン|コルト|デリンジャー|(?<![1-9])\.{_INCHES}")


def nearest(key: str, named: str | None) -> str | None:
    """`named` is the listed weapon that the name has in it. `拳銃` names the usual handgun, and so says
    less than a calibre does."""
    if named and game_data.WEAPONS.entries[named].get("kind") != "gun":
        return named
    if long_gun := next((model for model, words in _LONG_GUNS.items() if words.search(key)), None):
        return named if named == SHOTGUN else long_gun
    if named and game_data.WEAPONS.entries[named]["skill"] != "拳銃":
        return named
    if named or any(words.search(key) for words in (_HANDGUN, _REVOLVER, _AUTOMATIC, _METRIC, _COLT_45)):
        return _handgun(key) or named or HANDGUN
    if _RIFLE_ROUND.search(key):
        return _RIFLE
    return HANDGUN if key.partition("(")[0].endswith("銃") else None


def _handgun(key: str) -> str | None:
    """Its action counts for more than its calibre, since it decides how the gun loads and jams."""
    calibre = _calibre(key)
    if _AUTOMATIC.search(key):
        models, calibre = _AUTOMATICS, calibre or _NINE_MILLIMETRES
    else:
        models = _REVOLVERS if _REVOLVER.search(key) else _REVOLVERS | _AUTOMATICS
    return models[min(models, key=lambda listed: abs(listed - calibre))] if calibre else None


def _calibre(key: str) -> int:
    if metric := _METRIC.search(key):
        return round(int(metric[1]) / 0.0254)
    if inches := _CALIBRE.search(key):
        return int(inches[1].ljust(3, "0"))
    return 450 if _COLT_45.search(key) else 0
