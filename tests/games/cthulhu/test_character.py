import pytest

from gunbai.dice.notation import Dice
from gunbai.games import load_game
from tests.support.refusals import refused
from tests.support.story import person

GAME = load_game("cthulhu")

SKILL_BASES = {
    50: "こぶし",
    40: "登攀",
    30: "応急手当 ショットガン",
    25: "キック 組み付き 投擲 ライフル 聞き耳 図書館 目星 水泳 跳躍",
    20: "拳銃 運転 機械修理 歴史",
    15: "サブマシンガン マシンガン 隠す 信用 説得",
    10: "頭突き 隠れる 忍び歩き 写真術 追跡 電気修理 ナビゲート 経理 博物学",
    5: "医学 心理学 乗馬 製作 言いくるめ 値切り オカルト 芸術 法律",
    1: "マーシャルアーツ 精神分析 鍵開け 重機械操作 操縦 変装 化学 考古学 コンピューター 人類学 生物学"
    " 地質学 電子工学 天文学 物理学 薬学 ほかの言語 武道（立ち技） 武道（組み技）",
    0: "クトゥルフ神話",
}


def sheet(**details):
    return {key: value for key, value in person("Ann", **details).items() if key != "side"}


def ann(**details):
    return GAME.build_combatant(sheet(**details))[0]


def warnings(**details):
    return GAME.build_combatant(sheet(**details))[1]


@pytest.mark.parametrize(("con", "size", "hp"), [(12, 12, 12), (12, 13, 13), (3, 8, 6)])
def test_hit_points_are_the_mean_of_con_and_siz_rounded_up(con, size, hp):
    one = ann(CON=con, SIZ=size)
    assert (one.hp, one.max_hp) == (hp, hp)


def test_the_other_derived_values():
    one = ann(POW=13, INT=14, EDU=17, DEX=9)
    assert (one.mp, one.san, one.move) == (13, 65, 8)
    assert [one.skill(name) for name in ("幸運", "アイデア", "知識", "母国語", "回避")] == [
        65,
        70,
        85,
        85,
        18,
    ]


def test_the_mythos_caps_starting_sanity():
    one = ann(POW=18, skills={"クトゥルフ神話": 20})
    assert (one.san, one.max_san) == (79, 79)


def test_sanity_written_above_the_maximum_does_not_pass_unnoticed():
    details = {"san": 90, "skills": {"クトゥルフ神話": 20}}
    assert warnings(**details) or ann(**details).san == 79


def test_a_skill_spelt_twice_takes_the_later_value_and_says_so():
    twice = {"skills": {"回避": 60, "Dodge": 70}}
    assert (ann(**twice).skill("回避"), len(warnings(**twice))) == (70, 1)


def test_written_values_take_the_place_of_derived_ones():
    one = ann(hp=7, mp=3, san=31, damage_bonus="+2D6")
    assert (one.hp, one.max_hp, one.mp, one.max_mp, one.san) == (7, 12, 3, 10, 31)
    assert one.bonus == Dice.parse("2D6")


@pytest.mark.parametrize(
    ("least", "most", "bonus"),
    [
        (2, 12, "-1D6"),
        (13, 16, "-1D4"),
        (17, 24, "0"),
        (25, 32, "1D4"),
        (33, 40, "1D6"),
        (41, 56, "2D6"),
        (57, 72, "3D6"),
        (73, 88, "4D6"),
        (89, 104, "5D6"),
        (105, 120, "6D6"),
    ],
)
def test_the_damage_bonus_at_both_ends_of_each_band(least, most, bonus):
    assert ann(STR=least - 1, SIZ=1).bonus == ann(STR=1, SIZ=most - 1).bonus == Dice.parse(bonus)


@pytest.mark.parametrize("base", SKILL_BASES)
def test_skill_bases(base):
    names = SKILL_BASES[base].split()
    assert {name: ann().skill(name) for name in names} == dict.fromkeys(names, base)


@pytest.mark.parametrize(
    ("written", "skill"),
    [
        ("こぶし（パンチ）", "こぶし"),
        ("こぶし/パンチ", "こぶし"),
        ("組みつき", "組み付き"),
        ("ｷｯｸ", "キック"),
        ("dodge", "回避"),
        ("First Aid", "応急手当"),
        ("武道:立ち技系", "武道（立ち技）"),
        ("芸術(盆栽)", "芸術（盆栽）"),
    ],
)
def test_a_skill_is_known_by_any_usual_spelling(written, skill):
    assert ann(skills={written: 77}).skills == {skill: 77}


def test_a_speciality_starts_from_its_familys_base():
    assert ann().skill("運転（自動車）") == 20


@pytest.mark.parametrize(
    ("name", "base", "damage"),
    [("Fist", 50, "1D3"), ("Kick", 25, "1D6"), ("Head Butt", 10, "1D4"), ("Grapple", 25, "1D6")],
)
def test_unarmed_attacks(name, base, damage):
    one = ann(weapons=[name])
    assert (one.skill_with(one.weapons[0]), str(one.weapons[0].damage)) == (base, f"{damage}+DB")
    assert len(one.weapons) == 4


@pytest.mark.parametrize(
    ("name", "base", "damage", "hp", "impales"),
    [
        ("Small Knife", 25, "1D4", 9, True),
        ("Fighting Knife", 25, "1D4+2", 15, True),
        ("Butcher Knife", 25, "1D6", 12, True),
        ("Small Club", 25, "1D6", 15, False),
        ("Large Club", 25, "1D8", 20, False),
        ("Hatchet", 20, "1D6+1", 12, False),
        ("Wood Axe", 20, "1D8+2", 15, False),
        ("Rapier", 10, "1D6+1", 15, True),
        ("Sabre", 15, "1D8+1", 20, False),
        ("日本刀", 15, "1D10", 20, True),
    ],
)
def test_melee_weapons(name, base, damage, hp, impales):
    one = ann(weapons=[name])
    weapon = one.weapon(name)
    assert (one.skill_with(weapon), str(weapon.damage)) == (base, f"{damage}+DB")
    assert (weapon.hp, weapon.impales, weapon.attacks) == (hp, impales, 1)


@pytest.mark.parametrize(
    ("name", "row"),
    [
        (".22 Automatic", (20, "1D6", 10, 3, 6, 6, 100)),
        (".32 Revolver", (20, "1D8", 15, 3, 6, 10, 100)),
        (".38 Revolver", (20, "1D10", 15, 2, 6, 10, 100)),
        ("Glock 17", (20, "1D10", 20, 3, 17, 8, 98)),
        (".45 Automatic", (20, "1D10+2", 15, 1, 7, 8, 100)),
        (".30-06 Bolt Rifle", (25, "2D6+4", 110, 1, 5, 12, 100)),
        ("12-gauge Double", (30, "4D6", 50, 2, 2, 12, 100)),
        ("Thompson", (15, "1D10+2", 20, 1, 20, 8, 96)),
    ],
)
def test_guns(name, row):
    one = ann(weapons=[name])
    gun = one.weapon(name)
    assert (
        one.skill_with(gun),
        str(gun.damage),
        gun.range,
        gun.attacks,
        gun.ammo,
        gun.hp,
        gun.malfunction,
    ) == row
    assert (gun.impales, gun.burst) == (name != "12-gauge Double", name == "Thompson")


@pytest.mark.parametrize(
    ("name", "points"),
    [("Leather Jacket", 1), ("ヘルメット", 5), ("Kevlar Vest", 8), ("Military Armour", 12)],
)
def test_armour_by_name(name, points):
    assert ann(armor=name).armor == Dice.parse(str(points))


def test_a_choice_may_be_written_in_japanese():
    gun = {"name": "火縄銃", "damage": "2D6", "kind": "火器", "feed": "バラ弾", "size": "大"}
    spell = {"name": "手当て", "time": "１アクション", "effect": "回復"}

    one = ann(weapons=[gun], spells=[spell], surprised="背後から")

    assert (one.weapons[0].kind, one.weapons[0].feed, one.weapons[0].size) == ("gun", "loose", "large")
    assert (one.spells[0].time, one.spells[0].effect, one.surprised) == ("action", "heal", "behind")


def test_a_weapon_like_another_takes_only_what_it_leaves_out():
    sword = ann(weapons=[{"name": "Heirloom", "like": "Katana", "hp": 30}]).weapon("Heirloom")
    assert (sword.hp, str(sword.damage), sword.skill) == (30, "1D10+DB", "日本刀")


def test_a_weapon_known_only_by_its_skill_is_typical_of_it():
    gun = ann(weapons=[{"name": "Derringer", "skill": "Handgun", "damage": "1D6"}]).weapon("Derringer")
    assert (gun.kind, gun.impales, str(gun.damage)) == ("gun", True, "1D6")


def test_a_skill_named_after_the_weapon_is_used_for_it():
    one = ann(weapons=["手斧"], skills={"手斧": 65})
    assert one.skill_with(one.weapon("手斧")) == 65


def test_a_malfunction_number_of_00_is_a_hundred():
    assert ann(weapons=[{"name": "Glock 17", "malfunction": 0}]).weapons[0].malfunction == 100


def test_a_character_like_a_monster_changes_only_what_is_written():
    usual, _ = GAME.build_combatant({"like": "井戸這い"})
    big, _ = GAME.build_combatant({"name": "Big One", "like": "Well Crawler", "abilities": {"SIZ": 20}})
    assert (big.name, big.abilities.SIZ, big.hp) == ("Big One", 20, 16)
    assert (big.abilities.STR, big.weapons, big.armor) == (usual.abilities.STR, usual.weapons, usual.armor)


def test_a_monster_has_no_sanity_and_no_fists():
    thing = ann(sanity_loss="0/1D6", weapons=["かぎ爪"])
    assert (thing.san, [weapon.name for weapon in thing.weapons]) == (None, ["かぎ爪"])


@pytest.mark.parametrize(
    "written",
    [
        sheet(),
        sheet(hp=-1, mp=0, san=0, mythos_madness=True),
        sheet(hp=9, max_hp=30, max_mp=20, damage_bonus="0", armor="1D4", move=10),
        sheet(skills={"dodge": 60, "芸術:盆栽": 40}, experience=["Spot Hidden"], trained=["回避"]),
        sheet(weapons=[{"name": "Glock 17", "ammo": 0, "spare": 9}, {"name": "Sabre", "broken": True}]),
        sheet(weapons=["12-gauge Double", {"name": "Slug", "like": "Shotgun", "damage": "1D10+6"}]),
        sheet(weapons=[{"name": "Chair", "chance": 30, "damage": "1D6+DB"}], skills={"手斧": 50}),
        sheet(weapons=["手斧"], skills={"手斧": 65}),
        sheet(spells=["骨鳴らし", {"name": "Hex", "like": "影縫い", "mp": 1}, {"name": "Hum", "mp": 2}]),
        sheet(weapons=["キック"]),
        *GAME.ready_made().values(),
    ],
)
def test_a_character_written_up_builds_as_the_same(written):
    first, _ = GAME.build_combatant(written)
    again, _ = GAME.build_combatant(GAME.to_character(first))
    assert again == first


def test_a_write_up_leaves_out_what_is_derived():
    assert not {"hp", "max_hp", "mp", "max_mp", "damage_bonus", "weapons"} & set(GAME.to_character(ann()))


def test_a_write_up_forgets_the_state_of_the_fight():
    one = ann(surprised="completely", weapons=[{"name": "Glock 17", "aimed": True, "place": "dropped"}])
    again, _ = GAME.build_combatant(GAME.to_character(one))
    assert (again.surprised, again.weapons[0].aimed, again.weapons[0].place) == ("no", False, None)


def test_a_likely_misspelt_skill_earns_a_warning_with_a_guess():
    (warning,) = warnings(skills={"Dodeg": 60})
    assert warning.args["guess"] == "Dodge"


def test_a_weapon_with_no_chance_to_hit_earns_a_warning():
    (warning,) = warnings(weapons=[{"name": "Chair", "damage": "1D6"}])
    assert warning.args["item"] == "Chair"


def test_a_skill_of_the_tables_own_earns_no_warning():
    assert warnings(skills={"Beekeeping": 60, "芸術（盆栽）": 40}) == []


@pytest.mark.parametrize("name", GAME.ready_made())
def test_no_ready_made_opponent_earns_a_warning(name):
    assert GAME.build_combatant({"like": name})[1] == []


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"skills": {"回避": -5}}, "error-out-of-range"),
        ({"weapons": ["Sabre", "Sabre"]}, "coc-error-same-name"),
        ({"weapons": ["Death Ray"]}, "error-unheard-of"),
        ({"weapons": [{"name": "Chair", "damage": "lots"}]}, "error-dice"),
        ({"like": "Nobody"}, "error-unknown"),
        ({"sanity_loss": "1D6"}, "coc-error-sanity-loss"),
    ],
)
def test_a_sheet_that_makes_no_sense_is_refused(slip, cause):
    with refused(cause):
        ann(**slip)
