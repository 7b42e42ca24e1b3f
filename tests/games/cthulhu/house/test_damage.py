import pytest

from tests.support.story import Story, foe, person

CLUB = "小さい棍棒"

# Knockouts


def knock(fight, dice):
    fight.skip_to("Ann")
    fight.choose("knockout:キック", dice=[20])
    fight.choose("pass", dice=dice)


def test_a_knockout_blow_is_tallied_apart_from_hit_points():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.knockout"])
    knock(fight, [5])
    assert (fight["Bob"].hp, fight["Bob"].nonlethal, fight["Bob"].standing) == (12, 5, True)


def test_in_the_base_game_a_failed_knockout_wounds_in_full():
    fight = Story(person("Ann"), foe("Bob"))
    knock(fight, [5, 90])
    assert (fight["Bob"].hp, fight["Bob"].nonlethal) == (7, 0)


@pytest.mark.parametrize(("roll", "standing"), [(60, True), (61, False)])
def test_half_his_hit_points_at_a_blow_calls_for_the_shock_roll(roll, standing):
    fight = Story(person("Ann"), foe("Bob"), on=["coc.knockout"])
    knock(fight, [6, roll])
    assert (fight["Bob"].hp, fight["Bob"].standing) == (12, standing)


def test_it_is_half_of_what_he_has_left():
    fight = Story(person("Ann"), foe("Bob", hp=8), on=["coc.knockout"])
    knock(fight, [4, 61])
    assert "fainted" in fight["Bob"].effects


def test_light_blows_bring_no_shock_but_add_up_to_a_knockout():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.knockout"])
    knock(fight, [5])
    knock(fight, [5])
    assert fight["Bob"].standing
    knock(fight, [2, 3])
    assert (fight["Bob"].hp, "knocked-out" in fight["Bob"].effects) == (12, True)


def test_a_wound_that_brings_him_down_to_the_tally_knocks_him_out():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.knockout"])
    knock(fight, [5])
    knock(fight, [5])
    fight.gm("damage", who="Bob", damage="2", dice=[3])
    assert "knocked-out" in fight["Bob"].effects


def test_armour_softens_a_knockout_blow():
    fight = Story(person("Ann"), foe("Bob", armor="2"), on=["coc.knockout"])
    knock(fight, [6])
    assert fight["Bob"].nonlethal == 4


@pytest.mark.parametrize(("rulings", "offered"), [({}, False), ({"any_weapon": True}, True)])
def test_a_table_can_allow_knockouts_with_a_blade(rulings, offered):
    ann = person("Ann", weapons=["日本刀"])
    fight = Story(ann, foe("Bob"), on=["coc.knockout"], parameters={"coc.knockout": rulings})
    assert ("knockout:日本刀" in fight.offered()) is offered


# Types of damage


def damage_of(weapon, bob, **setup):
    fight = Story(
        person("Ann", weapons=[{"name": "Relic", "chance": 60, **weapon}]), foe("Bob", hp=60, **bob), **setup
    )
    fight.choose("attack:Relic", dice=[50])
    fight.choose("pass")
    return 60 - fight["Bob"].hp


@pytest.mark.parametrize(("on", "damage"), [(["coc.damage-types"], 7), ([], 10)])
def test_armour_comes_off_first_and_the_rest_is_split_between_the_types(on, damage):
    blade = {"damage": "13", "types": ["斬撃", "火"]}
    assert damage_of(blade, {"armor": "3", "resistances": {"火": 0.5}}, on=on) == damage


@pytest.mark.parametrize(
    ("amount", "types", "resistances", "damage"),
    [
        ("10", ["斬撃", "火"], {"斬撃": 0.5, "火": 0.5}, 5),
        ("7", ["斬撃", "火"], {"冷気": 0}, 7),
        ("9", ["斬撃", "火", "魔術"], {"火": 0}, 6),
        ("10", ["斬撃", "火"], {"火": 2}, 15),
    ],
    ids=["rounded-once", "nothing-resisted", "three-types", "a-weakness"],
)
def test_each_type_has_an_equal_share(amount, types, resistances, damage):
    weapon = {"damage": amount, "types": types}
    assert damage_of(weapon, {"resistances": resistances}, on=["coc.damage-types"]) == damage


# The Keeper's gear


@pytest.mark.parametrize(
    ("material", "on", "damage"),
    [("silver", ["coc.keeper-gear"], 10), ("iron", ["coc.keeper-gear"], 5), ("silver", [], 5)],
)
def test_the_right_material_gets_past_a_resistance(material, on, damage):
    blade = {"damage": "10", "types": ["斬撃"], "material": material}
    assert damage_of(blade, {"resistances": {"斬撃": 0.5}, "vulnerable_to": ["銀"]}, on=on) == damage


def test_the_right_material_does_not_undo_a_weakness():
    brand = {"damage": "10", "types": ["火"], "material": "silver"}
    assert damage_of(brand, {"resistances": {"火": 2}, "vulnerable_to": ["銀"]}, on=["coc.keeper-gear"]) == 20


def test_the_keeper_rewrites_a_weapon_in_the_middle_of_a_fight():
    fight = Story(person("Ann", weapons=[CLUB]), foe("Bob"), on=["coc.keeper-gear"])
    fight.gm("set", who="Ann", path=f"{CLUB}.damage", value="2D4")
    fight.choose(f"attack:{CLUB}", dice=[20])
    fight.choose("pass", dice=[1, 4])
    assert fight["Bob"].hp == 7


def test_an_item_that_the_keeper_makes_large_can_block_a_shot():
    cast = person("Ann", weapons=[CLUB]), foe("Bob", DEX=15, weapons=["グロック17"])
    fight = Story(*cast, on=["coc.keeper-gear", "coc.block"])
    fight.choose("attack:グロック17", dice=[20])
    assert f"block:{CLUB}" not in fight.offered()
    fight.gm("set", who="Ann", path=f"{CLUB}.size", value="large")
    assert f"block:{CLUB}" in fight.offered()


@pytest.mark.parametrize(
    ("on", "rulings", "hp"),
    [(["coc.keeper-gear"], {}, 8), (["coc.keeper-gear"], {"heavy_from": 7}, 12), ([], {}, 12)],
)
def test_a_six_kilo_hammer_is_heavy_enough_to_hurt_through_a_shield(on, rulings, hp):
    cast = person("Ann", weapons=["大盾"]), foe("Bob", DEX=15, weapons=["大槌"])
    fight = Story(*cast, on=["coc.block", *on], parameters={"coc.keeper-gear": rulings})
    fight.choose("attack:大槌", dice=[20])
    fight.choose("block:大盾", dice=[10, 6])
    assert fight["Ann"].hp == hp
