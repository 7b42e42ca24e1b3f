"""What kind of weapon a sheet's row is, and that the review shows what a fight will roll."""

import json

import pytest

from gunbai.games.cthulhu.attacks import attack_with, preview_attack
from gunbai.games.cthulhu.game import GAME
from gunbai.games.cthulhu.sheets.weapon_names import resembling
from tests.support.refusals import error_text
from tests.support.sheets import exported, piece, review, sample, summary, warnings_of

SKILLS = {"投擲": 65, "拳銃": 40, "ライフル": 55, "ナイフ": 30, "弓道": 70}


def with_weapon_row(name, damage, **cells):
    skills = [{"name": skill, "value": value} for skill, value in SKILLS.items()]
    weapons = [{"name": name, "damage": damage, **cells}]
    return json.dumps(json.loads(sample("charaeno.json")) | {"skills": skills, "weapons": weapons})


def palette(line):
    return piece(
        "\n".join([*(f"CCB<={value} {skill}" for skill, value in SKILLS.items()), line]), STR=9, SIZ=9
    )


def armed(text, **answers):
    findings = review(text)
    boxes = {box.blank.path[-1]: box.id for box in findings.fields if box.blank.path[0] == "weapons"}
    me, _ = findings.build_combatant({boxes[key]: answer for key, answer in answers.items()})
    return me, me.weapons[0]


def test_a_grenade_is_thrown_at_the_whole_of_its_chance():
    text = with_weapon_row("手榴弾", "4D6", value="65", range="投擲", ammo="2")
    me, grenade = armed(text)
    assert (grenade.kind, grenade.skill, grenade.ammo, str(grenade.damage)) == ("thrown", "投擲", 2, "4D6")
    assert preview_attack(GAME.alone(me, None), attack_with(me, grenade)(me)).chance.total == 65
    assert "couldn't be read" not in warnings_of(text)


@pytest.mark.parametrize(
    ("text", "kind", "chance"),
    [
        (with_weapon_row("火炎瓶", "2D6", ammo="2"), "thrown", 65),
        (with_weapon_row("薬瓶", "1D6", range="投擲", ammo="2"), "thrown", 65),
        (with_weapon_row("薬瓶", "1D6", value="65", range="10m", ammo="2"), "thrown", 65),
        (with_weapon_row("鉄球", "1D6+DB/2", range="10m"), "thrown", 65),
        (with_weapon_row("ナイフ", "1D4", range="投擲"), "thrown", 65),
        (palette("5D6 ダイナマイト"), "thrown", 65),
        (with_weapon_row("和弓", "1D8", ammo="12"), "gun", 70),
        (with_weapon_row("チェーンソー", "2D8", value="65", ammo="1"), "melee", 65),
        (with_weapon_row("焼きごて", "1D6", value="35", range="タッチ", ammo="1"), "melee", 35),
        (with_weapon_row("メリケン", "1D4+DB", value="35", ammo="2"), "melee", 35),
    ],
    ids=range(10),
)
def test_ammunition_alone_makes_no_gun(text, kind, chance):
    me, weapon = armed(text)
    assert (weapon.kind, me.skill_with(weapon)) == (kind, chance)


def test_a_grenade_with_no_damage_does_not_borrow_a_stones():
    assert summary(with_weapon_row("手榴弾", ""))["weapons"] == []


@pytest.mark.parametrize(
    ("model", "names"),
    {
        "45口径オートマチック": ".45オートマチック .45 45口径 ４５オート 45口径自動拳銃 拳銃(.45ACP)",
        "グロック17": "9mm ９ｍｍオート 9ミリ拳銃 自動拳銃 オートマチック ベレッタM92 ワルサーP38 .38オート",
        "22口径オートマチック": ".22 22口径ピストル .25オート",
        "32口径リボルバー": ".32リボルバー 32口径 22口径回転式拳銃",
        "38口径リボルバー": ".38 古い拳銃 .45リボルバー .357マグナム 44マグナム 光線銃",
        "二連式ショットガン": "12ゲージ 20ga 散弾銃 猟銃(散弾) セミオートショットガン",
        "ボルトアクションライフル": ".22ライフル 22口径ライフル銃 .30-06 自動小銃 オートマチックライフル",
        "トンプソン": ".45サブマシンガン 9mm短機関銃",
        "石": "手りゅう弾 火炎ビン 小石 ブーメラン",
        "投げナイフ": "ダーツ クナイ",
        None: "オートバイ 8mmビデオ グレネードランチャー 1.45kg",
    }.items(),
)
def test_a_name_points_to_the_nearest_listed_weapon(model, names):
    assert {name: resembling(name) for name in names.split()} == dict.fromkeys(names.split(), model)


def test_a_gun_is_told_by_its_name_or_its_skill_in_a_palette_or_a_table():
    assert armed(palette("1D10+2 .45オートマチック"))[1].like == "45口径オートマチック"
    assert armed(with_weapon_row(".45オート", "1D10+2", value="拳銃"))[1].like == "45口径オートマチック"
    assert armed(with_weapon_row("ガーランド", "2D6+4", value="55", ammo="8"))[1].skill == "ライフル"


def bands(weapon):
    return [(far, str(damage)) for far, damage in weapon.bands]


@pytest.mark.parametrize(
    ("text", "damage", "reach"),
    [
        (with_weapon_row("ショットガン", "2d6/1d6/1d3", range="5m/15m/30m"), "2D6/1D6/1D3", "5/15/30"),
        (palette("2D6/1D6/1D3 20ゲージ"), "2D6/1D6/1D3", "10/20/50"),
        (with_weapon_row("ショットガン", "4D6"), "4D6/2D6/1D6", "10/20/50"),
        (with_weapon_row("ソードオフ", "4D6/1D6"), "4D6/1D6", "10/20"),
    ],
    ids=range(4),
)
def test_the_review_shows_every_band_of_shot(text, damage, reach):
    assert {damage, reach} <= {box.value for box in review(text).fields}
    assert bands(armed(text)[1]) == list(zip(map(int, reach.split("/")), damage.split("/"), strict=True))
    assert summary(exported(text))["weapons"][0]["damage"] == damage


def test_shot_that_is_corrected_in_the_review_is_rolled_as_corrected():
    text = with_weapon_row("ショットガン", "2D6/1D6/1D3")
    assert bands(armed(text, damage="3D6/1D6", range="5/10")[1]) == [(5, "3D6"), (10, "1D6")]
    _, slug = armed(text, damage="1D10+6")
    assert (bands(slug), str(slug.damage), slug.range) == ([], "1D10+6", 50)
    assert "needs 2 ranges" in error_text(lambda: armed(text, damage="3D6/1D6"))
