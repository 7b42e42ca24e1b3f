"""Adventurers from whatever labelled values a sheet has."""

import json

import pytest

from tests.support.refusals import error_text
from tests.support.sheets import everyone_in, exported, piece, refusal, review, summary, warnings_of

ABILITIES = {"器用度": 18, "敏捷度": 14, "知力": 11, "筋力": 16, "生命力": 19, "精神力": 12}
SCORES = {"dexterity": 18, "agility": 14, "intelligence": 11, "strength": 16, "life": 19, "mind": 12}


def character(sheet):
    (imported,) = everyone_in(sheet)
    assert imported.game.id == "swordworld"
    return imported.character


def udonarium(values, resources):
    leaves = [f'<data name="{label}">{value}</data>' for label, value in values.items()]
    leaves += [
        f'<data type="numberResource" name="{label}" currentValue="{now}">{most}</data>'
        for label, now, most in resources
    ]
    return f'<character><data><data name="detail"><data>{"".join(leaves)}</data></data></data></character>'


@pytest.mark.parametrize(
    "skills",
    [{"ファイター": 3}, {"ファイター技能": "３"}, {"ファイターLv": "Lv3"}, {"技能": "ファイター3、吟遊"}],
)
def test_labelled_values_give_the_same_adventurer_in_either_layout(skills):
    status = [("生命点", 7, 19)]
    for sheet in (piece(status=status, **ABILITIES, **skills), udonarium(ABILITIES | skills, status)):
        found = character(sheet)
        assert (found["abilities"], found["skills"], found["hp"]) == (SCORES, {"fighter": 3}, 7)


def fighter(commands="", **values):
    """Left to be derived, evasion is 3+2, the resistances 3+3 and 3+2, attack 3+3, and bonus damage 3+2."""
    return piece(commands, ファイター=3, **ABILITIES, **values)


def test_gear_is_worked_back_from_the_palette_and_figures_that_agree_stay_derived():
    found = character(fighter("2D6+6 攻撃\nK14[10]+5 ブロードソード\nK7+3 防御\n2D6+5 回避"))
    assert found["weapons"] == [{"name": "ブロードソード", "kind": "sword", "strength": 14, "hands": 1}]
    assert (found["armor"]["strength"], "stated" in found) == (7, False)


@pytest.mark.parametrize(
    ("command", "critical"),
    [
        *((one, 10) for one in ("K14+5", "K14+5$+1", "K(12+2)+3+({筋力}/6)", "K{打撃力}+5")),
        *((one, 9) for one in ("k14+5@9", "K14@9+5", "K14[9]+3+2")),
    ],
)
def test_a_ratings_key_is_told_from_its_bonus(command, critical):
    sword, _ = summary(fighter(f"{command} ブロードソード", 打撃力=14))["weapons"]
    assert sword == {"name": "ブロードソード", "attack": 6, "power": 14, "critical": critical, "damage": 5}


@pytest.mark.parametrize(
    ("sheet", "key", "value"),
    [
        (fighter("2D6+8 【回避】"), "evasion", 8),
        (fighter("2d+5+3>=12 回避力判定"), "evasion", 8),
        (fighter("2D6+12 回避(防御専念)\n2D6+8 回避"), "evasion", 8),
        (fighter("2D6-1 回避"), "evasion", -1),
        (fighter(回避力=8), "evasion", 8),
        (fighter("2D6+9 【生命抵抗】"), "life_resistance", 9),
        (fighter("2D6+{抵抗} 精神力抵抗ロール", 抵抗=7), "mind_resistance", 7),
        (fighter("K22+3 防御"), "defence", 22),
        (fighter("2D6+6 魔力", ソーサラー=2), "magic_power", {"sorcerer": 6}),
        (fighter("2D6+7 神聖魔法", シャーマン=2, プリースト=1), "magic_power", {"shaman": 3, "priest": 7}),
        (fighter(冒険者レベル=5), "life_resistance", 5 + 3),
        (fighter(敏捷度B=4), "evasion", 3 + 4),
    ],
    ids=lambda one: "" if str(one).startswith('{"') else None,
)
def test_a_stored_figure_beats_the_derived_one_and_the_review_says_so(sheet, key, value):
    assert summary(sheet)[key] == summary(exported(sheet))[key] == value
    assert "The sheet's" in warnings_of(sheet)


@pytest.mark.parametrize(
    "sheet",
    [
        fighter("2D6+8 メイス 攻撃\nK3[9]+7 【メイス】ダメージ"),
        fighter("2D6+8 命中\nK3+7@9 メイス"),
        fighter(武器="メイス", 攻撃力=8, 打撃力=3, C値=9, 追加ダメージ=7),
        json.dumps(
            {"game": "swordworld", "pc_name": "ロク", "arms_name": "メイス", "arms_hit": "8"}
            | {"arms_iryoku": "3", "arms_critical": "9", "arms_damage": "7"}
        ),
    ],
    ids=["named", "nameless", "labels", "hokanjo"],
)
def test_so_does_each_figure_of_a_weapon(sheet):
    mace = {"name": "メイス", "attack": 8, "power": 3, "critical": 9, "damage": 7}
    assert summary(sheet)["weapons"][0] == summary(exported(sheet))["weapons"][0] == mace


def test_a_bare_palettes_figures_stand_when_the_review_fills_in_the_rest():
    findings = review("2D6+8 【回避】\n2D6+2 【生命抵抗】")  # An average life of 12 gives 2 as well.
    boxes = {box.blank.path[-1]: box.id for box in findings.fields}
    me, _ = findings.build_combatant({boxes["fighter"]: "4", boxes["life"]: "20"})
    assert (me.stated.evasion, me.stated.life_resistance) == (8, 2)


def test_a_roll_that_states_nothing_is_owned_up_to():
    lines = ("2D6+{無い値} 【回避】", "K10+3 【エネルギー・ボルト】", "2D6+9 【攻撃(強打)】")
    lines += ("2D6+2 【罠回避】", "2D6+3 【ソーサラー 怪物判定】")
    assert all(line in warnings_of(fighter("\n".join(lines))) for line in lines)


def test_on_our_own_piece_an_edited_line_is_read_and_one_left_behind_is_not():
    ours = exported(fighter("K14+5 剣"))
    edited = summary(ours.replace("2D6+5 【回避】", "2D6+7 【回避】").replace("K14[10]+5", "K14[10]+6"))
    assert (edited["evasion"], edited["weapons"][0]["damage"]) == (7, 6)
    assert summary(ours.replace('"敏捷度", "value": "14"', '"敏捷度", "value": "18"'))["evasion"] == 3 + 3


def test_a_monster_has_no_stated_figures():
    assert "for adventurers" in error_text(everyone_in, 'game = "sw"\nlike = "ゴブリン"\nstated.evasion = 3')


def test_hokanjo_gives_what_is_certain_and_asks_for_the_rest():
    bonuses = {f"NB{place}": "2" for place in range(1, 7)}
    sheet = json.dumps(
        {"game": "swordworld", "pc_name": "ロク", "HP": "17", "MP": "13", **bonuses, "NB1": "3"}
    )
    assert [character(sheet)["abilities"][key] for key in ("dexterity", "life", "mind")] == [18, 17, 13]
    asked = {box.blank.path[-1] for row in review(sheet).rows if row.kind == "missing" for box in row.fields}
    assert {"intelligence", "strength", "fighter", "shield"} <= asked


def test_a_monster_is_read_from_its_fixed_values():
    sheet = piece(status=[("生命点", 12, 12)], モンスターレベル=2, 回避点=10, 防御点=5, 攻撃点=9, 打撃点=7)
    found = character(sheet)
    assert (found["monster"]["evasion"], found["weapons"][0]["damage"]) == (10, 7)


def test_a_monsters_rolls_stand_for_fixed_values_seven_higher():
    found = character(piece("2D6+3 回避\n2D6+2 攻撃:牙\nC(6) ダメージ:牙", モンスターレベル=2, 知能="低い"))
    assert (found["monster"]["evasion"], found["monster"]["wits"]) == (10, "low")
    assert found["weapons"] == [{"name": "牙", "attack": 9, "damage": 6}]


@pytest.mark.parametrize(
    "sheet",
    [
        '{"game": "swordworld2", "pc_name": "x"}',
        piece(スカウト=2, **ABILITIES),
        "2d+4 先制力\nk20+5 ダメージ",
    ],
)
def test_the_second_edition_is_refused_by_name(sheet):
    assert "2.0" in refusal(sheet)


def test_udonariums_demonstration_pieces_are_nobody():
    assert "Udonarium" in refusal(udonarium(dict.fromkeys(ABILITIES, 24), [("HP", 200, 200)]))
