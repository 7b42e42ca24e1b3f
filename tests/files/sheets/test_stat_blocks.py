"""What becomes of a pasted stat block: its values, its notes, its review, and what is refused."""

import json
import tomllib
import unicodedata

import pytest

from gunbai.files.exporting import piece_of
from gunbai.files.import_review import TAKEN
from gunbai.files.scenarios import load_scenario
from gunbai.files.toml_rewriting import write_new
from tests.support.files import write
from tests.support.sheets import everyone_in, refusal, review, sample, summary, warnings_of
from tests.support.stat_blocks import STAT_BLOCKS, block, figures_of, summaries, with_every_offer

EXPECTED = json.loads(block("expected.json"))
LAYOUTS = tomllib.loads(block("layouts.toml"))
WIDE = str.maketrans({chr(code): chr(code + 0xFEE0) for code in range(0x21, 0x7F)} | {" ": "　"})
RESAVED = {
    "as it is": str.encode,
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Shift_JIS": lambda text: text.encode("cp932"),
    "full-width": lambda text: text.translate(WIDE).encode(),
    "half-width and lower case": lambda text: unicodedata.normalize("NFKC", text).lower().encode(),
    "blank lines": lambda text: text.replace("\n", " \n\n").encode(),
    "a title above": lambda text: f"霧の村 キーパー用\n2031年4月1日\n\n{text}".encode(),
}
SEVENTH = "夜の配達人\nSTR 80 CON 65 SIZ 70 POW 50 DEX 60 INT 3D6×5\nかぎ爪 40% 1D6+DB"


def holds(found, expected):
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


@pytest.mark.parametrize("how", RESAVED)
@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_values_however_it_was_saved(name, how):
    assert holds(summaries(RESAVED[how](block(name))), EXPECTED[name])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_blocks_are_read_whatever_their_layout(layout):
    for found, expected in zip(figures_of(LAYOUTS[layout]["text"]), LAYOUTS[layout]["expected"], strict=True):
        assert (found.name, found.weapons) == (expected["name"], expected.get("weapons", []))
        assert set(expected["values"].split()) <= found.values
        assert set(expected.get("skills", [])) <= found.skills


@pytest.mark.parametrize("name", EXPECTED)
def test_an_opponent_is_the_same_after_a_file_or_a_piece(name):
    for one in everyone_in(block(name)):
        built = one.game.build_combatant(one.character)[0]
        file = write_new({"game": one.game.id, **one.game.to_character(built)})
        for text in (file, json.dumps(piece_of(one.game, one.character))):
            (again,) = everyone_in(text)
            rebuilt = one.game.build_combatant(again.character)[0]
            assert (one.game.summarise(rebuilt), rebuilt.notes) == (one.game.summarise(built), built.notes)


def test_what_was_not_understood_is_kept_with_enough_to_make_sense():
    assert everyone_in(block("01.txt"))[0].character["notes"].splitlines() == [
        "灰吹き(耐久力が3以下になってから)90%",
        "灰吹きは部屋にいる全員が対象になる。",
    ]
    assert "notes" not in everyone_in(block("06.txt"))[0].character


def test_each_review_has_its_own_part_of_the_text():
    assert [one.text for one in everyone_in(block("11.txt"))] == [
        "\n".join(block("11.txt").splitlines()[start : start + 2]) for start in (0, 2)
    ]


def test_missing_abilities_are_marked_as_assumed():
    (row,) = [row for row in review(block("09.txt")).rows if "weren't found" in row.text]
    assert (row.kind, [field.label for field in row.fields]) == ("assumed", ["STR", "CON", "SIZ", "INT"])


def test_an_attack_without_damage_becomes_one_when_it_is_given_some():
    checked = review(block("01.txt"))
    (box,) = [field for field in checked.fields if field.blank.path == ("weapons", "灰吹き", "damage")]
    old_man, _ = checked.build_combatant({box.id: "1D3"})
    assert (old_man.weapons[2].name, old_man.skill_with(old_man.weapons[2])) == ("灰吹き", 90)


def test_what_has_no_body_is_neither_feeble_nor_quick_to_faint():
    text = "霊\nSTR - CON - SIZ - POW 15 DEX 12 HP 14\n冷たい指 50% 1D6ダメージ 装甲1\n気絶しない。"
    ghost = {"damage_bonus": "0", "armor": "1", "traits": ["never-faints"]}
    assert holds(with_every_offer(text)[0], ghost)


def test_an_ability_that_is_only_dice_stays_dice():
    (swarm,) = everyone_in("群れ\nSTR 3D6 CON 3d6 x 2 SIZ 2D6+6 13 DEX (1D6+1)×2\n噛みつき 30% 1D4")
    found = [swarm.character["abilities"][name] for name in ("STR", "CON", "SIZ", "DEX")]
    assert found == ["3D6", "3D6×2", 13, "(1D6+1)×2"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("影\nSTR 12 14 CON 10 DEX 9", "several numbers"),
        ("影\nSTR CON SIZ\n20 18\nHP 20\n殴打 40% 1D6", "weren't found, and are average for now: STR, CON"),
        ("影\nDEX 9 HP 20\n投げ 30% 壁にぶつけて1D6のダメージ", "damage is taken to be 1D6"),
        ("影\nDEX 9 HP 20\n装甲：火器は半分\n殴打 40% 1D6", "火器は半分"),
        ("影\nDEX 9 HP 20\n殴打 40% 1D6\n叫び 50% SANチェック 0/1D2", "wasn't read as the SAN loss"),
    ],
)
def test_a_doubt_is_remarked_on(text, doubt):
    assert doubt in warnings_of(text)


@pytest.mark.parametrize(
    ("armor", "is_noted"),
    [("2ポイントの皮膚", False), ("2点の厚い毛皮。", False), ("2点の皮膚で火を通さない", True)],
)
def test_armour_that_was_read_is_noted_only_if_more_is_said_of_it(armor, is_noted):
    (one,) = everyone_in(f"影\nDEX 9 HP 20\n装甲：{armor}\n殴打 40% 1D6")
    assert (one.character["armor"], "notes" in one.character) == ("2", is_noted)


def test_the_seventh_edition_is_divided_by_five_unless_the_review_says_not():
    checked = review(SEVENTH)
    (offer,) = checked.offers
    assert "7th edition" in warnings_of(SEVENTH)
    assert holds(checked.corrected({})["abilities"], {"STR": 16, "DEX": 12, "INT": "3D6"})
    assert holds(checked.corrected({offer.id: ""})["abilities"], {"STR": 80, "DEX": 60, "INT": "3D6×5"})


@pytest.mark.parametrize("others", ["CON 36 POW 32 DEX 24", "CON 50 SIZ 50 POW 60 DEX 30 HP 100"])
def test_abilities_that_are_only_high_are_divided_if_the_review_says_so(others):
    checked = review(f"古き影\nSTR 48 {others}\n触手 60% 2D6")
    (offer,) = checked.offers
    assert [checked.corrected(one)["abilities"]["STR"] for one in ({}, {offer.id: TAKEN})] == [48, 9]


def test_a_scenario_names_a_block_as_a_sheet_and_picks_one_of_several_by_name(tmp_path):
    sheets = [{"sheet": str(STAT_BLOCKS / "06.txt"), "side": "enemy"}]
    sheets += [{"sheet": str(STAT_BLOCKS / "11.txt"), "name": "丁稚の音吉", "side": "party"}]
    scenario = load_scenario(
        write(tmp_path, "pond.toml", write_new({"game": "cthulhu", "combatant": sheets}))
    )
    assert {one.name: one.hp for one in scenario.state.combatants.values()} == {
        "溜め池の主": 34,
        "丁稚の音吉": 9,
    }


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            "探索者がSTR12と対抗して勝てば扉が開く。HP1を失う。目星50%で鍵が見つかる。",
            "isn't a character sheet",
        ),
        ("Goblin\nAC 15 HP 7 STR 8 DEX 14 CON 10 INT 10 WIS 8 CHA 8", "isn't a character sheet"),
        ("名称:大トカゲ\nモンスターレベル:2\n命中力:3(10) 打撃点:2d+3 防護点:2 HP:14", "2.0"),
        (block("06.txt") + "あ" * 30_000, "limit is 30,000"),
        ("影 STR 9 CON 9 DEX 9\n" * 201, "limit is 200"),
    ],
    ids=["prose", "another game", "Sword World 2", "too long", "too many"],
)
def test_it_is_refused_with_the_reason(text, reason):
    assert reason in refusal(text)


def test_a_palette_with_a_line_of_abilities_is_still_a_palette():
    (one,) = everyone_in("STR:13 CON:11 POW:14\n" + sample("palette.txt").replace("//", ""))
    assert one.site == "palette"


# Traits


def test_nothing_is_given_until_it_is_chosen():
    assert "traits" not in json.dumps(review(block("serpent.txt")).corrected({}))
    assert 'suggests the trait "Regenerates' in warnings_of(block("serpent.txt"))


@pytest.mark.parametrize(
    ("sentence", "trait"),
    [
        ("毎ラウンド1D3ポイント回復する。", {"like": "regeneration", "amount": "1D3"}),
        ("【再生】\n1ラウンドにつき耐久力が4戻り、回復する。", {"like": "regeneration", "amount": "4"}),
        ("ショックロールは行わない。", {"like": "never-faints"}),
        ("魔力を付与した武器でしか傷つかない。", {"like": "immune", "unless_magical": True}),
        ("銀以外の武器は効かない。", {"like": "immune", "except": ["銀"]}),
        ("火と電気は無効。", {"like": "immune", "types": ["火", "電撃"]}),
        ("火器は半分のダメージ。", {"like": "resistant", "percent": 50, "types": ["銃弾"]}),
        ("物理的な武器は1点しかダメージを与えられない。", {"like": "minimum-damage", "unless_magical": True}),
        ("耐久力が10以下になると姿を変える。", {"like": "changes-form", "below": "10"}),
        ("抵抗に成功すれば半分。1ラウンドに1回だけ回避する。", None),
    ],
)
def test_a_sentence_suggests_a_trait_with_its_values(sentence, trait):
    _, traits = with_every_offer(f"泥\nSTR 9 DEX 5 HP 30\n{sentence}")
    assert traits == ({"": [trait]} if trait else {})


def test_an_attacks_sentences_suggest_traits_for_that_attack():
    serpent, traits = with_every_offer(block("serpent.txt"))
    assert {name: {one["like"] for one in some} for name, some in traits.items() if name} == {
        "噛みつき": {"poison"},
        "締め上げ": {"grab"},
        "霧の息": {"hits-everyone", "unavoidable", "ignores-armor", "every-nth-round"},
        "咆哮": {"sanity-roll", "once"},
    }
    assert (traits["噛みつき"][0]["pot"], traits["締め上げ"][0]["grip"]) == ("14", "30")
    assert serpent["immune_to_impale"]


def test_the_leech_regenerates_drains_and_rolls_its_attacks():
    leech, traits = with_every_offer(block("03.txt"))
    drain = {"like": "drain", "ability": "STR", "amount": "1"}
    assert traits == {"": [{"like": "regeneration", "amount": "2"}], "口吻": [drain]}
    assert [one.get("attacks") for one in leech["weapons"]] == ["1D3", None]


def test_hit_points_in_a_sentence_become_a_share_of_the_maximum():
    _, traits = with_every_offer(block("01.txt"))
    assert traits == {"灰吹き": [{"like": "hits-everyone"}, {"like": "only-when-hurt", "percent": 25}]}


# Sword World


def test_a_monster_has_its_fixed_values_and_each_attack():
    (ape,) = everyone_in(block("ape.txt"))
    monster = {"level": 3, "agility": 15, "wits": "low", "evasion": 12, "defence": 6}
    monster |= {"life_resistance": 12, "mind_resistance": 10}
    claws, fangs = (
        {"name": "爪", "attack": 11, "damage": 7, "times": 2},
        {"name": "牙", "attack": 10, "damage": 9},
    )
    expected = {
        "name": "洞窟の吠え猿",
        "max_hp": 15,
        "max_mp": 9,
        "monster": monster,
        "weapons": [claws, fangs],
    }
    assert holds(ape.character, expected)
    assert with_every_offer(block("ape.txt"))[1] == {"": [{"like": "regeneration", "amount": "2"}]}


def test_monsters_may_be_laid_out_in_other_ways():
    statue, witch = everyone_in(
        "【石の番兵】 ML:4 敏捷度:8 攻撃点:腕:5(12) 打撃点:13 回避点:10(3) 防御点:10 生命点/抵抗値:22/13(6) "
        "精神点/抵抗値:-/12(5)\n\n沼の呪い師\nモンスターレベル\n3\n"
        "杖 攻撃点 9 打撃点 6\n回避点 10 防御点 5 生命点 12 "
        "生命抵抗値 11 精神点 16 精神抵抗値 13\n特殊能力：精霊魔法2レベル（魔法強度／魔力＝11／4）"
    )
    arm, staff = {"name": "腕", "attack": 12, "damage": 13}, {"name": "杖", "attack": 9, "damage": 6}
    assert holds(
        statue.character, {"max_hp": 22, "monster": {"level": 4, "mind_resistance": 12}, "weapons": [arm]}
    )
    magic = {"skills": {"shaman": 2}, "monster": {"level": 3, "magic_power": 4, "mind_resistance": 13}}
    assert holds(witch.character, {"name": "沼の呪い師", "max_mp": 16, "weapons": [staff], **magic})


def test_a_monsters_values_may_each_have_a_line():
    (hound,) = everyone_in(
        "名前＝「双頭犬」\n攻撃点\n牙:12(5)\n爪:11(4)\n打撃点\n11\n9\n回避点\n13(6)\n生命点=24 抵抗値=14(7)"
    )
    weapons = [{"attack": 12, "damage": 11}, {"attack": 11, "damage": 9}]
    expected = {"name": "双頭犬", "max_hp": 24, "monster": {"life_resistance": 14}, "weapons": weapons}
    assert holds(hound.character, expected)


def test_an_opponent_may_be_written_as_an_adventurer_is():
    found = summary(
        "山賊の頭（人間、35歳）\n器用度14(+2) 敏捷度13(+2) 知力10(+1) 筋力18(+3) 生命力16(+2) 精神力12(+2)\n"
        "技能：ファイター3\n武器：ブロードソード 攻撃力6 打撃力16 追加ダメージ6\n"
        "回避力5\n鎧：ハードレザー 防御力13"
    )
    sword = {"name": "ブロードソード", "attack": 6, "power": 16, "damage": 6}
    assert holds(found | {"weapons": found["weapons"][:1]}, {"max_hp": 16, "defence": 13, "weapons": [sword]})
