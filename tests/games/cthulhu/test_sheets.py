"""What a sheet's words mean, whichever layout they came in."""

import json

import pytest

from gunbai.games.cthulhu.game import GAME
from gunbai.games.cthulhu.hook_points import DAMAGE, Attack
from tests.support.sheets import exported, piece, refusal, review, sample, summary, warnings_of


def sheet(skills=(), db="+1D4", **weapon):
    summary = json.loads(sample("charaeno.json"))
    summary["attribute"]["db"] = db
    summary["skills"] = [{"name": name, "value": value} for name, value in dict(skills).items()]
    return json.dumps(summary | {"weapons": [weapon]})


def first_weapon(text, *keys):
    return tuple(summary(text)["weapons"][0][key] for key in keys)


@pytest.mark.parametrize(
    ("written", "skill"),
    [
        *(
            (fist, "こぶし")
            for fist in ("こぶし（パンチ）", "こぶし(パンチ)", "こぶし／パンチ", "こぶし/パンチ", "パンチ")
        ),
        *((grapple, "組み付き") for grapple in ("組みつき", "組付き")),
        *(
            (f"{word}(独語)", "ほかの言語（独語）")
            for word in ("その他の言語", "その他言語", "他の言語", "外国語", "言語")
        ),
        ("制作（ＰＣ）", "製作（PC）"),
        ("運転（（軽トラ））", "運転（軽トラ）"),
        ("運転（）", "運転"),
        ("芸術：眼鏡", "芸術（眼鏡）"),
        ("芸術（\u2f29説）", "芸術（小説）"),
        ("\u2e9f国語", "母国語"),
        ("ドイツ語", "ドイツ語"),
    ],
)
def test_each_spelling_is_the_one_skill(written, skill):
    assert summary(sheet({written: 63}))["skills"][skill] == 63


def test_a_language_named_alone_is_a_skill_and_no_slip():
    text = piece(POW=10, 英語=41, 年齢=22)
    assert summary(text)["skills"]["英語"] == 41
    assert "年齢" not in summary(text)["skills"]
    assert "英語" not in warnings_of(text)


def test_notes_written_as_skill_rows_are_no_skills():
    assert summary(sheet({"↑成長済み": 5, "↓予定": 0, "※メモ": 0, "*秘匿": 1})) == summary(sheet())


@pytest.mark.parametrize(
    ("written", "bonus"),
    [
        *((none, "0") for none in ("0", "+0", "-0", "±0", "なし")),
        *((less, "-1D4") for less in ("-1d4", "－１ｄ４", "−1D4", "ー1D4")),
        *((more, "+1D6") for more in ("1d6", "＋１Ｄ６")),
        ("", "+1D4"),
    ],
)
def test_a_stored_damage_bonus_beats_the_one_from_the_abilities(written, bonus):
    assert summary(sheet(db=written))["damage_bonus"] == bonus


def test_stored_values_beat_derived_ones():
    changes = (('"value": 13, "max": 13', '"value": 9, "max": 15'), ("1d3+1D4", "1d3-1D4"), ("<=70", "<=42"))
    found = summary(sample("piece.json", *changes))
    assert (found["hp"], found["max_hp"], found["damage_bonus"], found["skills"]["幸運"]) == (
        9,
        15,
        "-1D4",
        42,
    )


@pytest.mark.parametrize(("written", "chance"), [("88％", 88), ("８８", 88), ("00", 100), ("", 47)])
def test_a_weapons_chance_is_as_written_or_else_its_skills(written, chance):
    text = sheet({"スピアガン": 47}, name="スピアガン", value=written, damage="1d8")
    assert first_weapon(text, "name", "chance") == ("スピアガン", chance)


def test_a_gun_that_names_no_skill_goes_by_its_kind_and_says_so():
    text = sheet({"拳銃": 66}, name="38口径リボルバー", damage="１ｄ１０", range="２５", malfunction="00")
    assert first_weapon(
        text,
        "chance",
        "damage",
    ) == (66, "1D10")
    gun = review(text).build_combatant({})[0].weapons[0]
    assert (gun.range, gun.malfunction) == (25, 100)
    assert "Handgun" in warnings_of(text)


@pytest.mark.parametrize(
    ("name", "reach", "damage", "kind"),
    [
        ("ベレッタ", "遠距離", "1d10", "gun"),
        ("ベレッタ", "２０ｍ", "1d10", "gun"),
        ("鎖鎌", "5", "1d6+db", "melee"),
        ("鉄扇", "1", "1d4", "melee"),
    ],
)
def test_an_unlisted_weapon_with_a_long_range_and_no_bonus_is_a_gun(name, reach, damage, kind):
    me, _ = review(sheet(name=name, value="50", damage=damage, range=reach)).build_combatant({})
    assert me.weapons[0].kind == kind


def test_a_bow_keeps_its_range_and_a_wooden_sword_does_not_impale():
    bow, sword = (
        review(sheet(name=name, value="50", damage="1d8", range="30")).build_combatant({})[0].weapons[0]
        for name in ("和弓", "木刀")
    )
    assert (bow.range, sword.impales) == (30, False)


def test_a_slash_in_a_weapons_cell_is_no_division():
    text = sheet({"拳銃": 66}, name="拳銃", value="60/30", damage="1d10", ammo="12/4")
    assert first_weapon(text, "chance") == (66,)
    assert "12/4" in warnings_of(text)


def test_a_bonus_written_into_the_damage_is_added_once_and_the_user_is_told():
    text = sheet(name="日本刀", damage="1d6+1d4")
    assert first_weapon(text, "damage") == ("1D6+DB",)
    assert "1D6+1D4" in warnings_of(text)
    assert first_weapon(sheet(db="+1D6", name="日本刀", damage="1d6+1d4"), "damage") == ("1D6+1D4",)


def test_something_with_only_a_name_is_no_weapon_until_it_is_given_a_damage():
    findings = review(sheet(name="鉄扇"))
    assert "weapons" not in findings.corrected({})
    row = next(row for row in findings.rows if "鉄扇" in row.text)
    me, _ = findings.build_combatant(
        {box.id: text for box, text in zip(row.fields, ("1D4", "35"), strict=True)}
    )
    assert (me.weapons[0].name, me.skill_with(me.weapons[0])) == ("鉄扇", 35)


def test_weapons_are_suggested_for_the_skills_that_lack_one():
    (box,) = (box for box in review(sample("piece.json"), "ja").fields if box.likely)
    assert {"日本刀", "38口径リボルバー"} <= set(box.likely)
    assert "二連式ショットガン" not in box.likely


@pytest.mark.parametrize(
    "text",
    [
        sample("piece.json", ("iachara.com/view", "charaeno.com/7th")),
        sample("piece.json", ("こぶし（パンチ）", "近接戦闘（格闘）"), ("CCB", "CC")),
        sample("iachara.txt", ("6版", "7版")),
        sample("hokanjo.json", ('"coc"', '"coc7"')),
        sample("udonarium.xml", ('"Cthulhu"', '"Cthulhu7th"')),
        piece("CC<=50 目星", STR=65, CON=55, POW=70, DEX=60, APP=45, SIZ=70, INT=75, EDU=80),
        "CC<=50 目星\nCC<=65 【STR】\nCC<=40 射撃（拳銃）\nCC<=30 隠密",
        "CC<=50 目星\nCC<=65 【STR】\nCC<=55 【CON】",
    ],
    ids=["address", "skills", "heading", "game", "dice bot", "abilities", "palette", "ability rolls"],
)
def test_a_seventh_edition_sheet_is_refused_by_name(text):
    assert "7th-edition" in refusal(text)


def test_cc_alone_makes_no_sheet_a_seventh_edition_one():
    assert summary(sample("piece.json", ("CCB", "CC"))) == summary(sample("piece.json"))


def test_a_sixth_edition_piece_may_borrow_a_skill_from_the_seventh():
    assert summary(piece("CCB<=50 近接戦闘（ナイフ）", POW=12))["skills"]["近接戦闘（ナイフ）"] == 50


def strong(commands, **values):
    return piece(commands, STR=14, SIZ=13, **values)


def damages(text):
    return {weapon.name: str(weapon.damage) for weapon in review(text).build_combatant({})[0].weapons}


@pytest.mark.parametrize(
    "bonus",
    ["+(1d4)", "+(+1D4)", "+({DB})", "+(db)", "{DB}", "+ダメージボーナス", "+{ダメージボーナス}", "＋ＤＢ"],
)
def test_every_spelling_of_the_bonus_is_the_bonus(bonus):
    assert damages(strong(f"1d8{bonus} 《キック》ダメージ"))["キック"] == "1D8+DB"
    assert damages(sheet(name="キック", damage=f"1d8{bonus}"))["キック"] == "1D8+DB"


@pytest.mark.parametrize("damage", ["1d8 + ダメボ", "DB+1d8", "(1d8+db)", "1d8+DB(+1d4)", "1d8+1d4(db)"])
def test_a_table_has_more_spellings(damage):
    assert damages(sheet(name="キック", damage=damage))["キック"] == "1D8+DB"


@pytest.mark.parametrize(
    "half",
    [
        "½db",
        "1/2DB",
        "(1/2)db",
        "db÷2",
        "db×1/2",
        "0.5db",
        "db*0.5",
        "({DB}/2)",
        "({DB})/2",
        "DBの半分",
        "半DB",
        "ダメージボーナスの1/2",
        "(1d4)/2",
    ],
)
def test_every_spelling_of_half_the_bonus_is_half(half):
    assert damages(sheet(name="鞭", value="40", damage=f"1d4+{half}"))["鞭"] == "1D4+DB/2"
    assert damages(strong(f"CCB<=40 鞭\n1d4+{half} 鞭"))["鞭"] == "1D4+DB/2"


@pytest.mark.parametrize("rest", ["1/3db", "2db", "db/3", "db*2"])
def test_any_other_share_of_the_bonus_is_quoted_and_never_read_as_a_number(rest):
    text = sheet(name="鞭", value="40", damage=f"1d4+{rest}")
    assert (damages(text)["鞭"], rest in warnings_of(text)) == ("1D4", True)


@pytest.mark.parametrize(
    ("name", "shown", "command", "dealt"),
    [("和弓", "1D8+DB", "1D8+1D4", 5 + 4), ("手裏剣", "1D8+DB/2", "1D8+(1D4)/2", 5 + 2)],
)
def test_the_review_the_export_and_the_fight_agree_on_a_missiles_bonus(name, shown, command, dealt):
    text = sheet(name=name, value="60", damage="1D8+DB", range="50")
    assert shown in (box.value for box in review(text).fields)
    assert f"{command} 【ダメージ:{name}】" in exported(text)
    me, _ = review(text).build_combatant({})
    fight = GAME.alone(me, None)
    attack = Attack(me, me, me.weapon(name))
    faces = {"1D8": 5, "1D4": 4}
    assert DAMAGE.tally(fight, attack, attack.weapon.kind, lambda dice: faces[str(dice)]).total == dealt


@pytest.mark.parametrize(
    "line",
    [
        *("1d4 【ダメージボーナス】", "{DB} DB", "1d4 ダメボ"),
        *(
            "2d6+{DB} 【マーシャルアーツ】",
            "2d3+{DB} こぶし+MA",
            "2d6+1d4 【キック】(MA成功時)",
            "2d6+db 空手ダメージ",
        ),
        *("1d6 落下ダメージ", "1d6 炎ダメージ", "1d4 追加ダメージ", "2d10 拳銃(貫通)", "3d6 宝石"),
    ],
)
def test_a_roll_that_is_no_weapons_makes_none(line):
    text = strong(f"CCB<=60 マーシャルアーツ\n{line}")
    assert damages(text) == damages(strong(""))
    assert line.startswith(("1d4 【", "{DB}", "1d4 ダ")) or line[:3].upper() in warnings_of(text).upper()


def test_a_line_for_the_bonus_gives_the_bonus():
    assert summary(strong("1d6 【ダメージボーナス】"))["damage_bonus"] == "+1D6"


@pytest.mark.parametrize(
    "lines",
    [
        "CCB<=60 拳銃命中\n1d8 【拳銃】ダメージ",
        "CCB<=60 拳銃\n1d8 ダメージ(拳銃)",
        "CCB<=60 拳銃\n1d8 ダメージ",
        "CCB<=60 【拳銃】 ダメージ:1d8",
        "CCB<=60 拳銃(1d8)",
    ],
)
def test_a_palette_may_give_a_weapons_damage_in_many_places(lines):
    assert summary(strong(lines))["weapons"] == [{"name": "拳銃", "chance": 60, "damage": "1D8"}]


@pytest.mark.parametrize(
    ("skills", "name", "chance"),
    [
        ({"杖（魔法攻撃）": 80}, "杖", 80),
        ({"杖": 80}, "樫の杖", 80),
        ({"杖": 80}, "杖（樫）", 80),
        ({"白兵（ナイフ）": 80}, "ナイフ", 80),
        ({"拳銃（ベレッタ）": 80, "拳銃": 30}, "ベレッタ", 80),
        ({"拳銃（回転式）": 80, "拳銃": 20}, "38口径リボルバー", 80),
        ({"製作（ナイフ）": 80}, "ナイフ", 25),
    ],
)
def test_a_weapon_finds_its_skill_through_a_speciality(skills, name, chance):
    assert first_weapon(sheet(skills, name=name, damage="1d10"), "name", "chance") == (name, chance)


def test_a_missile_with_a_skill_of_its_own_is_no_revolver():
    text = sheet({"杖（魔法攻撃）": 80}, name="杖", damage="1d10", range="遠距離")
    staff = review(text).build_combatant({})[0].weapons[0]
    assert (staff.ranged, staff.like, staff.ammo, staff.attacks, staff.impales) == (True, "", None, 1, False)


@pytest.mark.parametrize(
    ("written", "points"), [("2点の皮膚", "2"), ("防弾ベスト(6)", "6"), ("古い防弾チョッキ", "8")]
)
def test_armour_is_found_among_words(written, points):
    assert summary(strong("", 装甲=written))["armor"] == points


def test_on_our_own_piece_an_edited_line_is_read_and_one_left_behind_is_not():
    ours = exported(sheet({"日本刀": 50}, name="日本刀", damage="1d10+db"))
    edited = (
        ours.replace("1D10+1D4 【", "1D10+2+1D4 【")
        .replace("50 【命中", "65 【命中")
        .replace("1D3+1D4", "1D4+1D4")
    )
    assert first_weapon(edited, "chance", "damage") == (65, "1D10+2+DB")
    assert damages(edited)["こぶし"] == "1D4+DB"
    stronger = ours.replace('"value": "+1D4"', '"value": "+1D6"').replace("50 【日本刀", "70 【日本刀")
    assert first_weapon(stronger, "chance", "damage") == (70, "1D10+DB")
