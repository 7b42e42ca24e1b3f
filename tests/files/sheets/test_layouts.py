"""What each site's layout allows, beyond what its sample shows."""

import json
from html import escape

import pytest

from tests.support.sheets import everyone_in, piece, refusal, review, sample, summary, warnings_of, zipped

PIECE, XML = sample("piece.json"), sample("udonarium.xml").partition("?>")[2]


def weapon(sheet, name, *keys):
    me, _ = review(sheet).build_combatant({})
    found = next(one for one in me.weapons if one.name == name)
    return tuple(me.skill_with(found) if key == "chance" else getattr(found, key) for key in keys)


def record(**changes):
    return json.dumps(json.loads(sample("hokanjo.json")) | changes)


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("ＣＣＢ＜＝７４\u3000【目星】", 74),
        ("CCB<=74【目星】", 74),
        ("cc<=74 目星", 74),
        ("CCB<=74 〈目星〉", 74),
        ("sCCB<=64+10 【目星】", 74),
        ("CCB<=94−20 【目星】", 74),
        ("x5 CCB<=74 目星", 74),
        ("1d100<=149/2  :目星", 74),
        ("CCB<=({DEX}*4) [目星]", 48),
        ("CCB<=00 目星", 100),
        *(
            (f"CCB<=74 {label}", 74)
            for label in ("『目星』", "≪目星≫", "●目星", "◆【目星】", "【目星】ロール")
        ),
        *((f"CCB<=74 目星{rest}", 74) for rest in ("(74)", "74%", " 74", " // 眼鏡あり", " 1d4+db")),
        ("CCB<=74％ 目星", 74),
        ("CCB<=77/2 目星\\nCCB<=74 目星", 74),
        ("//目星=74\\nCCB<={目星}", 74),
        ("CCB<=\\nCCB<= SAN値\\n:SAN-\\n◆技能\\n//-----戦闘技能\\nCCB<=74 目星", 74),
    ],
)
def test_palette_lines_are_read_in_every_adapter(line, value):
    found = summary(sample("piece.json", ("CCB<=77 【目星】", line)))
    assert (found["skills"]["目星"], found["san"]) == (value, 61)


@pytest.mark.parametrize("line", ["CCB<=NaN", "CCB<=", "CCB<={無い値}", "CCB<=1/0"])
def test_an_unreadable_line_leaves_the_skill_at_base_and_says_so(line):
    sheet = sample("piece.json", ("CCB<=77", line))
    assert summary(sheet)["skills"]["目星"] == 25
    assert "Spot Hidden" in warnings_of(sheet)


@pytest.mark.parametrize("line", ["CCB<= 77 目星", "CCB <=77 目星", "CCB<=57 +20 目星", "1D10 +5 日本刀"])
def test_a_command_with_a_space_in_it_is_not_guessed_at(line):
    assert summary(piece(line, POW=10)) == summary(piece(POW=10))
    assert line in warnings_of(piece(line, POW=10))


@pytest.mark.parametrize("name", ["芸術（【歌】）", "日本刀 1d10", "零式74"])
def test_a_label_in_brackets_is_kept_as_typed(name):
    assert summary(piece(f"CCB<=74 【{name}】", POW=10))["skills"][name] == 74


@pytest.mark.parametrize("headings", [("■能力値■", "■技能■"), ("【能力値】", "【技能値】")])
def test_a_palette_may_have_the_headings_of_a_text_export(headings):
    found = summary("{}\nCCB<=60 STR×5\n{}\nCCB<=74 目星".format(*headings))
    assert (found["abilities"]["STR"], found["skills"]["目星"]) == (12, 74)


def test_an_old_piece_may_end_its_damage_lines_with_the_word_for_none():
    found = summary(sample("piece.json", ("+1D4 【", "なし 【")))
    assert (found["damage_bonus"], found["weapons"]) == ("0", [])


def test_a_damage_line_that_names_no_weapon_is_owned_up_to():
    assert "2d6+1" in warnings_of(piece("2d6+1 ダメージ", POW=10))


def test_every_named_roll_on_a_charaeno_piece_is_a_weapon_unless_it_heals_or_maddens():
    sheet = json.loads(piece("1d10 ベレッタ\n1d3 回復\n1d10 一時的狂気", POW=10))
    sheet["data"]["externalUrl"] = "https://charaeno.com/6th/0"
    assert [one["name"] for one in summary(json.dumps(sheet))["weapons"]] == ["ベレッタ"]


def test_an_empty_piece_does_not_spoil_its_list():
    (only,) = everyone_in(f'[{PIECE}, {{"kind": "character", "data": {{}}}}]')
    assert only.remarks[-1].text.key == "review-left-out"


@pytest.mark.parametrize("label", ["SAN", "SAN値", "正気度"])
def test_sanity_is_found_under_each_converters_label(label):
    assert summary(piece(f"1d100<={{{label}}}", [(label, 33, 99)], POW=14))["san"] == 33


def test_a_charaeno_piece_has_multiplied_abilities_and_weapon_lines():
    sheet = piece(
        "CCB<=45 STR×5\nCCB<=65 アイデア\n1D6+{DB} キック\n1d10+db レイピア\n１ｄ１０ 拳銃", DB="-1D4"
    )
    assert [summary(sheet)["abilities"][name] for name in ("STR", "INT")] == [9, 13]
    assert [str(*weapon(sheet, name, "damage")) for name in ("レイピア", "拳銃")] == ["1D10+DB", "1D10"]


def test_a_piece_may_give_a_list_as_its_one_entry():
    data = {"status": {"label": "HP", "value": "７"}, "params": {"label": "POW", "value": 9}}
    found = summary(json.dumps({"kind": "character", "data": data}))
    assert (found["hp"], found["abilities"]["POW"]) == (7, 9)


@pytest.mark.parametrize("text", [f"[{PIECE}, {PIECE}]", PIECE * 2])
def test_several_pieces_give_a_character_each(text):
    assert [one.character["name"] for one in everyone_in(text)] == ["霧島 ツグミ", "霧島 ツグミ（2）"]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("紅 (くれない)", "紅"),
        ("紅（大正） (くれない)", "紅（大正）"),
        ("紅 ()", "紅"),
        ("紅 緒 (くれない、お)", "紅 緒"),
        ("紅（大正）", "紅（大正）"),
    ],
)
def test_a_reading_is_no_part_of_the_name(written, name):
    assert summary(piece(name=written, POW=10))["name"] == name


@pytest.mark.parametrize("names", ["日本刀", ["日本刀"], {"0": "日本刀"}])
def test_hokanjo_gives_a_one_entry_list_in_three_ways(names):
    assert summary(record(TBAName=names))["skills"]["日本刀"] == 58


def test_hokanjo_may_come_as_jsonp():
    assert summary(f"callback({record()});") == summary(record())


def test_hokanjo_falls_back_on_the_starting_sanity_and_says_so():
    assert summary(record(SAN_Left="", NP11="68"))["san"] == 68
    assert "68" in warnings_of(record(SAN_Left="", NP11="68"))


def test_hokanjo_says_when_an_added_skill_has_no_name():
    sheet = record(TBAName=[""])
    assert "日本刀" not in summary(sheet)["skills"]
    assert "58" in warnings_of(sheet)


def test_hokanjo_text_does_not_guess_which_cell_is_blank():
    assert weapon(sample("hokanjo.txt"), "形見の拳銃", "range", "attacks", "capacity") == (15, 2, 6)
    assert "タッチ 1 20" in warnings_of(sample("hokanjo.txt"))


def test_a_weapon_without_dice_keeps_its_name_and_chance_in_hokanjo_text():
    sheet = sample(
        "hokanjo.txt", ("/ 備考\n", "/ 備考\nスタンガン\u300050\u3000スタン\u3000タッチ\u30001\u3000/\n")
    )
    assert weapon(sheet, "スタンガン", "chance") == (50,)


@pytest.mark.parametrize(
    ("name", "padding"),
    [("形見の拳銃", 10), ("ｶﾀﾐの拳銃", 8), ("祖父が遺した形見の拳銃", 0), ("Old 拳銃 2", 10)],
)
def test_iachara_weapon_cells_go_by_their_columns(name, padding):
    cells = "".join(cell.rjust(14) for cell in ("", "1D8", "", "2", "7", "", "97"))
    row = next(line for line in sample("iachara.txt").split("\n") if line.startswith("形見"))
    sheet = sample("iachara.txt", (row, name + " " * padding + cells + "予備あり"))
    assert weapon(sheet, name, "chance", "attacks", "capacity", "malfunction") == (52, 2, 7, 97)


def test_an_iachara_skill_may_have_spaces_and_digits_in_its_name():
    assert (
        summary(sample("iachara.txt", ("芸術（版画）", "芸術（80 年代 2）")))["skills"]["芸術（80 年代 2）"]
        == 35
    )


@pytest.mark.parametrize(
    ("line", "sanity"), [("正気度 44 / 88", 44), ("現在SAN値 0 / 99", 70), ("現在SAN値  / 99", 70)]
)
def test_iachara_sanity_is_the_current_one_if_that_was_filled_in(line, sanity):
    assert summary(sample("iachara.txt", ("現在SAN値 61 / 96", line)))["san"] == sanity


def test_charaenos_detailed_shape_is_refused_with_the_way_out():
    assert "/summary" in refusal('{"name": "x", "skills": [], "wapons": []}')


def test_an_udonarium_resource_has_its_maximum_in_its_text():
    found = summary(XML.replace('currentValue="13">13', 'currentValue="4">15').replace("霧島", "\x08霧島"))
    assert (found["name"], found["hp"], found["max_hp"]) == ("霧島 ツグミ", 4, 15)


def test_an_udonarium_palettes_definition_wins_over_the_sheet():
    assert summary(XML.replace("</chat-palette>", "\n／／回避＝５５</chat-palette>"))["skills"]["回避"] == 55


def test_a_room_gives_its_characters_and_names_what_it_left_out():
    buried, prop = XML.replace('"table"', '"graveyard"'), piece_named("扉")
    room = zipped(
        {"fly_chat.xml": "<chat-tab-list/>", "fly_data.xml": f"<room>{XML}{buried}{prop}{XML}</room>"}
    )
    first, second = everyone_in(room)
    assert (first.character["name"], second.character["name"]) == ("霧島 ツグミ", "霧島 ツグミ（2）")
    assert first.remarks[-1].text.args["names"] == ["扉"]


def piece_named(name):
    return f'<character><data><data name="common"><data name="name">{name}</data></data></data></character>'


@pytest.mark.parametrize(
    "separator", ["、", "／", " ／ ", "，", "；", "｜", "→", " - ", " ― ", "…", " #", "%、"]
)
def test_a_separator_is_no_part_of_a_label(separator):
    assert summary(piece(f"CCB<=45{separator}回避", POW=10))["skills"]["回避"] == 45


@pytest.mark.parametrize("line", ["CCB<=45,Dodge", "CCB<=45 “回避”", "CCB<=45 回避！", "CCB<=45 回避(DEX×2)"])
def test_nor_is_what_closes_it(line):
    assert everyone_in(piece(line, POW=10))[0].character["skills"] == {"回避": 45}


@pytest.mark.parametrize("line", ["回避 CCB<=45", "【日本刀】1d10+db"])
def test_a_roll_that_does_not_begin_its_line_is_owned_up_to(line):
    assert line in warnings_of(piece(line, POW=10))


@pytest.mark.parametrize(
    ("other", "name"),
    [
        ('{"kind": "npc", "data": {"name": "番犬"}}', "番犬"),
        ('{"name": "番犬", "skills": [], "wapons": []}', "番犬"),
        ('{"kind": "character"}', "#1"),
        ("null", "#1"),
    ],
)
def test_an_entry_that_is_no_sheet_is_named_and_left_out(other, name):
    text = f"[{other}, {PIECE}]"
    assert summary(text) == summary(PIECE)
    assert f"Left out of the same file: {name}." in warnings_of(text)


def test_a_piece_may_have_a_word_from_its_sender_above_it():
    assert summary(f"PL1 — 21:04\n駒です\n{PIECE}") == summary(PIECE)


def tree(**children):
    return "".join(
        f'<data name="{name}">{tree(**child) if isinstance(child, dict) else child}</data>'
        for name, child in children.items()
    )


def udonarium(chat="", **groups):
    detail = tree(detail={"能力": {"CON": 12, "SIZ": 12}, **groups})
    return f"<character><data>{detail}</data><chat-palette>{escape(chat)}</chat-palette></character>"


@pytest.mark.parametrize(
    "sheet",
    [
        udonarium("//目星=70\nCCB<={目星} 目星\n／／目星＝25"),
        udonarium("CCB<={目星} 目星", 技能={"探索": {"目星": 70}}, 控え={"目星": 25}),
        udonarium("//目星=70", 技能={"目星": 25}),
    ],
    ids=["definitions", "groups", "both"],
)
def test_udonarium_takes_the_first_definition_and_the_review_says_that_there_were_two(sheet):
    assert summary(sheet)["skills"]["目星"] == 70
    assert "two values" in warnings_of(sheet)


def test_an_udonarium_skill_may_be_a_group_with_its_working():
    (imported,) = everyone_in(udonarium(技能={"目星": {"初期値": 25, "合計": 70}}))
    assert imported.character["skills"] == {"目星": 70}


GUN = {"成功率": 65, "ダメージ": "1d8", "装弾数": 7, "耐久力": 8}


@pytest.mark.parametrize(
    "sheet",
    [
        udonarium(武器={"拳銃": GUN, "予備": dict.fromkeys(GUN, "")}),
        udonarium(武器={"武器1": {"名前": "拳銃", **GUN}}),
        udonarium(武器={"名称": "拳銃", **GUN}),
        udonarium("1d8 拳銃", 拳銃=GUN),
        udonarium(武器={"拳銃": "65% 1d8 15m 2 7 8 00"}),
    ],
    ids=["group", "numbered", "flat", "outside", "one line"],
)
def test_an_udonarium_weapon_is_read_however_it_is_grouped(sheet):
    assert summary(sheet)["weapons"] == [{"name": "拳銃", "chance": 65, "damage": "1D8"}]
    assert (weapon(sheet, "拳銃", "capacity", "hp"), summary(sheet)["hp"]) == ((7, 8), 12)


@pytest.mark.parametrize(
    ("sheet", "quoted"),
    [
        (
            sample("piece.json", ('"commands"', '"memo": "趣味は釣り\\n装甲3の加護", "commands"')),
            "(1): 装甲3の加護",
        ),
        (record(item_name=["財布", "防弾チョッキ"]), "(1): 防弾チョッキ"),
        (record(arms_sonota=["銀製"]), "銀製"),
        (sample("hokanjo.txt"), "祖父のもの"),
        (udonarium(持ち物={"その1": "古い猟銃"}), "古い猟銃"),
    ],
    ids=["memo", "belongings", "weapon's note", "note in a text", "value"],
)
def test_free_text_that_bears_on_a_fight_is_quoted(sheet, quoted):
    assert quoted in warnings_of(sheet)
