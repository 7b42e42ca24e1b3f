import pytest
from msgspec.structs import asdict

from gunbai.engine.views.narration import Narrator
from gunbai.games import load_game
from gunbai.games.kyojitsu import game_data
from gunbai.games.kyojitsu.notation import Cost, IntRange
from gunbai.text.phrases import InputError

GAME = load_game("kyojitsu")
FORM = {"name": "Hit", "way": "strike", "power": "2-5"}
ROD = {"name": "Rod", "forms": [FORM]}
STAR = {"name": "Star", "kind": "thrown", "forms": [FORM]}
FOX = {"name": "Fox", "weapon": ROD | {"kind": "unarmed"}}
SPELL = {"name": "Dart", "school": "sorcery", "power": "4"}


def build_combatant(written=None, **details):
    return GAME.build_combatant({"name": "Ann", **details} if written is None else written)[0]


def error_text(action, language="en"):
    with pytest.raises(InputError) as caught:
        action()
    return Narrator(language, GAME, {}).error_text(caught.value)


# The ordinary fighter


def test_a_name_alone_makes_an_ordinary_fighter():
    me = build_combatant()
    assert (me.hp, me.max_hp, me.mp, me.max_mp, me.light, me.real) == (24, 24, 30, 30, 5, 3)
    assert (me.move, me.jump) == ((1.5, 0.7, 0.3), (7, 3, 1))
    assert (me.skills.accuracy, me.skills.acrobatics) == (75, 30)
    assert asdict(me.abilities) == {
        **dict.fromkeys(("agility", "strength", "stamina", "intellect"), 50),
        "build": 6,
        "reflexes": 5,
        "interval": 6,
        "light_points": 5,
        "real_points": 3,
        "evasion": 30,
        "magic_evasion": 25,
        "resistance": 40,
        "control": 90,
        "magic_power": 100,
        "magic_armor": 0,
    }


def test_an_ordinary_fighter_has_bare_hands_armour_of_two_and_no_magic():
    me = build_combatant()
    assert (me.weapon, me.shield, me.beast, me.body.name) == (None, None, None, "素手")
    assert [me.armor.against(way) for way in ("slash", "thrust", "strike", "sweep")] == [2] * 4
    assert not any(map(me.score, ("sorcery", "divine", "forest", "ancient", "ninjutsu", "blade")))


def test_the_ordinary_sword():
    sword = build_combatant(weapons=["長剣"]).weapon
    assert (sword.form("縦斬り").power, sword.form("縦斬り").cap, sword.reach) == (
        IntRange(6, 14),
        12,
        IntRange(1),
    )
    assert (sword.attack, sword.defend, sword.guard, sword.weight) == (Cost(1, 1), Cost(2, 1), 25, 2)


def test_the_ordinary_bow():
    bow = build_combatant(weapons=["弓"]).weapon
    assert (bow.forms[0].power, bow.reach, bow.phases, bow.attack) == (
        IntRange(5, 12),
        IntRange(2, 15),
        6,
        Cost(1, 0),
    )


def test_what_is_written_changes_only_itself():
    me = build_combatant(abilities={"agility": 70, "light_points": 8}, skills={"stealth": 5})
    assert (me.abilities.agility, me.abilities.strength, me.skills.accuracy, me.light) == (70, 50, 75, 8)


@pytest.mark.parametrize("gauge", ["hp", "mp"])
def test_a_gauge_starts_full_unless_it_is_given(gauge):
    def read(**details):
        me = build_combatant(**details)
        return getattr(me, gauge), getattr(me, f"max_{gauge}")

    assert read(**{f"max_{gauge}": 40}) == read(**{gauge: 40}) == (40, 40)
    assert read(**{gauge: 10}) == (10, 24 if gauge == "hp" else 30)
    assert read(**{gauge: 0, f"max_{gauge}": 12}) == (0, 12)


# As the fight begins


def test_the_first_weapon_that_is_not_for_throwing_is_in_hand():
    assert build_combatant(weapons=[STAR, "長剣", "弓"]).wielding == "長剣"
    assert build_combatant(weapons=[STAR]).weapon is None


@pytest.mark.parametrize(("weapon", "ready"), [("長剣", True), ("弓", False)])
def test_the_shield_is_ready_unless_the_weapon_takes_both_hands(weapon, ready):
    assert build_combatant(weapons=[weapon], shield="小盾").shield_ready == ready


def test_someone_unready_holds_nothing():
    me = build_combatant(weapons=["長剣"], shield="小盾", unready=True)
    assert (me.weapon, me.ready_shield) == (None, None)


@pytest.mark.parametrize(("weapon", "loaded"), [("弓", True), ("長剣", False)])
def test_only_a_bow_in_hand_can_begin_loaded(weapon, loaded):
    assert ("loaded" in build_combatant(weapons=[weapon], loaded=True).effects) == loaded


def test_one_may_begin_off_ones_feet_or_as_a_half_beast():
    me = build_combatant(conditions=["prone"], beast=FOX, beast_level=2)
    assert ("prone" in me.effects, me.effects["half-beast"].amount) == (True, 2)


# Data files and `like`


@pytest.mark.parametrize("name", ["長剣", "剣", "Longsword", "SWORD", "ｓｗｏｒｄ"])
def test_a_weapon_goes_by_its_name_its_translation_or_an_alias(name):
    assert build_combatant(weapons=[name]).weapon == build_combatant(weapons=["長剣"]).weapon


def test_one_weapon_needs_no_list():
    assert build_combatant(weapons="長剣").wielding == "長剣"


@pytest.mark.parametrize("key", ["armor", "shield", "techniques", "arts", "formulas", "chants", "beast"])
def test_everything_on_a_data_file_can_be_had_by_name_in_either_language(key):
    assert GAME.pickers[key].english
    for name, english in GAME.pickers[key].english.items():
        assert build_combatant(**{key: name}) == build_combatant(**{key: english}) != build_combatant(armor=9)


def test_every_weapon_on_the_data_file_can_be_had_in_hand_or_as_the_body():
    assert game_data.WEAPONS.entries
    for name, entry in game_data.WEAPONS.entries.items():
        me = build_combatant(**{"body" if entry.get("kind") == "unarmed" else "weapons": name})
        assert name in [weapon.name for weapon in (me.body, *me.weapons)]


def test_a_weapon_like_another_keeps_whatever_it_does_not_change():
    sword = build_combatant(weapons=[{"like": "長剣", "name": "Heirloom", "guard": 40}]).weapon
    assert (sword.name, sword.guard, sword.form("縦斬り").power) == ("Heirloom", 40, IntRange(6, 14))
    assert build_combatant(weapons=["長剣"]).weapon.guard == 25


@pytest.mark.parametrize("points", [3, "3", "３"])
def test_armour_may_be_one_number_for_all_four_ways(points):
    armour = build_combatant(armor=points).armor
    assert (armour.slash, armour.thrust, armour.strike, armour.sweep) == (3, 3, 3, 3)


@pytest.mark.parametrize("name", game_data.FIGHTERS.entries)
def test_a_fighter_like_a_ready_made_one_differs_only_in_what_is_written(name):
    model, copy = (
        build_combatant({"like": name}),
        build_combatant({"like": name, "名前": "Ann", "能力値": {"体力": 99}}),
    )
    assert (model.name, copy.name, copy.abilities.stamina) == (name, "Ann", 99)
    copy.name, copy.abilities.stamina = name, model.abilities.stamina
    assert copy == model


def test_two_fighters_do_not_share_their_items():
    pot = {"name": "Pot", "power": "3", "count": 2}
    one, other = build_combatant(items=[pot]), build_combatant(items=[pot])
    one.art("Pot").count -= 1
    assert other.art("Pot").count == 2


# Japanese and full-width text


def test_kinds_of_weapon_may_be_written_in_japanese():
    me = build_combatant(
        weapons=[{"like": "長剣", "種類": "槍"}], techniques=[{"name": "払い", "武器": ["槍", "小剣"]}]
    )
    assert (me.weapons[0].kind, me.techniques[0].weapons) == ("spear", ("spear", "short-sword"))


def test_a_sheet_in_japanese_is_the_same_as_in_english():
    japanese = {
        "名前": "Ann",
        "最大ＨＰ": "３０",
        "ＭＰ": "１２",
        "能力値": {"敏捷力": "６０", "反応値": 5, "回避率": "４０％", "魔法守備": "－１０"},
        "技能": {"命中": "80%", "魔術": 70},
        "移動": "２／１／０．５",
        "武器": [
            {
                "名前": "Rod",
                "射程": "１～２",
                "攻撃": "虚：２　実：１",
                "型": [{"名前": "Hit", "攻撃方法": "打つ", "威力": "２〜５", "最大致傷": 4}],
            }
        ],
        "鎧": {"斬る": 3, "突く": 1},
        "楯": "小盾",
        "術": [{"名前": "Dart", "school": "魔術", "威力": 4, "inflicts": "転倒"}],
        "向き": "北東",
        "潜伏": "隠密中",
        "状態": ["膝立ち"],
        "実体なし": "はい",
    }
    assert build_combatant(japanese) == build_combatant(
        max_hp=30,
        mp=12,
        abilities={"agility": 60, "interval": 5, "evasion": 40, "magic_armor": -10},
        skills={"accuracy": 80, "sorcery": 70},
        move=[2, 1, 0.5],
        weapons=[{"name": "Rod", "reach": "1-2", "attack": "2/1", "forms": [FORM | {"cap": 4}]}],
        armor={"slash": 3, "thrust": 1},
        shield="小盾",
        arts=[SPELL | {"inflicts": "prone"}],
        facing="ne",
        lurking="hiding",
        conditions=["kneeling"],
        bodiless=True,
    )


@pytest.mark.parametrize(
    ("text", "light", "real"),
    [
        ("1/2", 1, 2),
        (" 1 / 2 ", 1, 2),
        ("１／２", 1, 2),
        ("虚1 実2", 1, 2),
        ("虚:1 実:2", 1, 2),
        ("虚：１　実：２", 1, 2),
        ("虚:2", 2, 0),
        ("実:1", 0, 1),
        ("0/0", 0, 0),
    ],
)
def test_a_cost_is_read_as_the_table_writes_it(text, light, real):
    cost = Cost.parse(text)
    assert (cost.light, cost.real, str(cost)) == (light, real, f"{light}/{real}")


@pytest.mark.parametrize("text", ["", "1", "1/", "1/1/1", "-1/1", "100/1", "虚", "one", "/"])
def test_anything_else_is_no_cost(text):
    assert "is no cost" in error_text(lambda: Cost.parse(text))


def test_costs_add_up_and_only_the_free_one_is_false():
    assert (Cost(1, 1) + Cost(2, 0), bool(Cost(0, 1)), bool(Cost())) == (Cost(3, 1), True, False)


@pytest.mark.parametrize(
    "text", ["6-14", "6 - 14", "6~14", "6〜14", "６～１４", "６－１４", "6ー14", "6–14", "6−14"]
)
def test_a_range_takes_any_dash(text):
    span = IntRange.parse(text)
    assert (span.low, span.high, str(span)) == (6, 14, "6-14")


def test_one_number_is_a_range_too():
    assert (IntRange.parse("3"), str(IntRange.parse("3-3"))) == (IntRange(3, 3), "3")


@pytest.mark.parametrize("text", ["", "14-6", "-1", "1-", "1-2-3", "2D6", "1.5", "1000"])
def test_anything_else_is_no_range(text):
    assert "is no range" in error_text(lambda: IntRange.parse(text))


# Writing up


@pytest.mark.parametrize("name", game_data.FIGHTERS.entries)
def test_a_ready_made_fighter_raises_no_doubts_and_comes_back_the_same(name):
    me, warnings_for = GAME.build_combatant({"like": name})
    assert (warnings_for, build_combatant(GAME.to_character(me))) == ([], me)


def test_the_write_up_leaves_out_what_is_ordinary_and_names_what_is_off_the_data_file():
    assert GAME.to_character(build_combatant()) == {"name": "Ann"}
    me = build_combatant(weapons=["sword"], shield="小盾", skills={"feint": 40, "accuracy": 75})
    assert GAME.to_character(me) == {
        "name": "Ann",
        "skills": {"feint": 40},
        "weapons": ["長剣"],
        "shield": "小盾",
    }


@pytest.mark.parametrize(
    "details",
    [
        {"hp": 10, "mp": 0},
        {"hp": 30, "max_hp": 24},
        {"hp": 5, "max_hp": 40, "max_mp": 0},
        {"armor": 0},
        {"armor": 4, "move": [1, 1, 0], "jump": [0, 0, 0]},
        {"weapons": [{"like": "長剣", "guard": 40}, ROD, STAR], "shield": {"like": "小盾", "cover": 0}},
        {"arts": [SPELL], "items": [{"name": "Pot", "power": "3", "count": 0}]},
        {"beast": FOX, "bodiless": True, "resists": {"光": -50}},
        {"techniques": [{"name": "Art", "form": FORM, "cost": "0/0"}], "chants": [{"name": "Low"}]},
    ],
)
def test_a_home_made_fighter_comes_back_the_same(details):
    me = build_combatant(**details)
    assert build_combatant(GAME.to_character(me)) == me


# Bad input


@pytest.mark.parametrize(
    ("details", "words"),
    [
        ({"name": " "}, ["name", "blank"]),
        ({"wepons": []}, ["wepons", 'Did you mean "weapons"']),
        ({"like": "Nobody at all"}, ["like", "Nobody at all"]),
        ({"weapons": ["Longswrod"]}, ["weapons", 'Did you mean "Longsword"']),
        ({"weapons": [3]}, ["weapons", "#1", "table"]),
        ({"weapons": ["長剣", "sword"]}, ["weapons", "長剣", "twice"]),
        ({"weapons": ["素手"]}, ["素手", 'kind = "unarmed"']),
        ({"body": "長剣"}, ["長剣", 'kind = "unarmed"']),
        ({"beast": FOX | {"weapon": ROD}}, ["Rod", 'kind = "unarmed"']),
        ({"weapons": [{"name": "Rod"}]}, ["Rod", '"forms" is required']),
        ({"weapons": [ROD | {"forms": []}]}, ["Rod", '"forms" is required']),
        ({"weapons": [ROD | {"forms": [FORM, FORM]}]}, ["Rod", "same name"]),
        ({"weapons": [ROD | {"attack": "two"}]}, ["Rod", "attack", '"two" is no cost']),
        ({"weapons": [ROD | {"forms": [FORM | {"power": "2D6"}]}]}, ["Hit", "power", '"2D6" is no range']),
        ({"weapons": [ROD | {"forms": [FORM | {"way": "slahs"}]}]}, ["way", 'Did you mean "slash"']),
        ({"weapons": [ROD | {"hands": 3}]}, ["hands", "(1 to 2)"]),
        ({"abilities": {"agility": "quick"}}, ["agility", "quick"]),
        ({"abilities": {"agility": -1}}, ["agility", "out of range"]),
        ({"abilities": {"interval": 1}}, ["interval", "(2 to"]),
        ({"abilities": {"agility": 50, "敏捷": 60}}, ["敏捷", "twice"]),
        ({"skills": {"cooking": 50}}, ["skills", "cooking"]),
        ({"armor": -1}, ["armor", "out of range"]),
        ({"move": [1, 2]}, ["move", "3 values"]),
        ({"move": [1, 1, -1]}, ["move", "out of range"]),
        ({"arts": [SPELL], "items": [{"name": "Dart"}]}, ["Dart", "twice"]),
        ({"beast_level": 1}, ['"beast" is required']),
        ({"beast": FOX, "beast_level": 4}, ["beast_level", "(0 to 3)"]),
        ({"facing": "up"}, ["facing", "up"]),
        ({"conditions": ["sleepy"]}, ["conditions", "sleepy"]),
    ],
)
def test_a_slip_is_refused_with_its_place_and_cause(details, words):
    english = error_text(lambda: build_combatant(**details))
    assert [word for word in words if word not in english] == [], english
    japanese = error_text(lambda: build_combatant(**details), "ja")
    assert japanese != english
    assert "error-" not in japanese


def test_a_fighter_needs_a_name():
    assert '"name" is required' in error_text(lambda: build_combatant({}))


def warnings_for(**details):
    return [Narrator("en", GAME, {}).say(one) for one in GAME.build_combatant({"name": "Ann", **details})[1]]


def test_arts_without_their_skill_draw_one_warning_and_items_none():
    (warning,) = warnings_for(arts=[SPELL, SPELL | {"name": "Other"}], items=[{"name": "Pot"}])
    assert "Ann" in warning
    assert "sorcery" in warning.lower()
    assert warnings_for(arts=[SPELL], skills={"sorcery": 1}) == []


def test_a_spell_with_no_school_does_not_silently_become_an_item():
    spell = {"name": "Dart", "mp": 4, "phases": 3, "power": "4"}
    (warning,) = warnings_for(arts=[spell], skills={"sorcery": 75})
    assert '"Dart" has no school' in warning
