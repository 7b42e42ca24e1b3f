import pytest

from tests.support.story import Story, foe, person

# Head butts


def seize(roll, on):
    fight = Story(person("Ann", skills={"組み付き": 60, "頭突き": 30}), foe("Bob"), on=on)
    fight.choose("attack:組み付き", dice=[roll])
    fight.choose("pass")
    fight.choose("throw-down")
    return fight


def test_a_grapple_roll_within_head_butt_adds_one_without_another_roll():
    fight = seize(30, on=["coc.grapple-headbutt"])
    fight.choose("follow-up", dice=[4])
    assert (fight["Bob"].hp, len(fight.checks())) == (8, 1)


def test_the_follow_up_may_be_declined():
    fight = seize(30, on=["coc.grapple-headbutt"])
    assert fight.asked == ("Ann", "follow-up")
    fight.choose("pass")
    assert fight["Bob"].hp == 12


@pytest.mark.parametrize(("roll", "on"), [(31, ["coc.grapple-headbutt"]), (30, [])])
def test_no_follow_up_above_head_butt_or_in_the_base_game(roll, on):
    assert seize(roll, on).decision.topic == "turn"


def test_no_follow_up_when_the_grapple_itself_fails():
    fight = Story(person("Ann", skills={"頭突き": 60}), foe("Bob"), on=["coc.grapple-headbutt"])
    fight.choose("attack:組み付き", dice=[26])
    assert fight.asked == ("Bob", "turn")


def seized(on):
    fight = Story(person("Ann", skills={"頭突き": 50}), foe("Bob", DEX=15), on=on)
    fight.choose("attack:組み付き", dice=[20])
    fight.choose("pass")
    return fight


def test_held_by_the_limbs_she_can_still_butt():
    fight = seized(on=["coc.held-headbutt"])
    fight.skip_to("Ann")
    assert [key for key in fight.offered() if key.startswith("attack:")] == ["attack:頭突き"]
    fight.choose("attack:頭突き", dice=[40])
    fight.choose("pass", dice=[3])
    assert fight["Bob"].hp == 9


def test_in_the_base_game_a_hold_stops_the_head_too():
    fight = seized(on=[])
    fight.skip_to("Ann")
    assert fight.refusal("attack:頭突き").id == "held"


def test_pinned_she_cannot_butt():
    fight = seized(on=["coc.held-headbutt"])
    fight.choose("pin", dice=[30])
    fight.skip_to("Ann")
    assert fight.refusal("attack:頭突き").id == "pinned"


def test_held_at_a_tentacles_length_she_cannot_butt():
    thing = foe("Thing", DEX=15, position=(3, 0), weapons=[{"name": "巻きつき", "chance": 50}])
    fight = Story(person("Ann", position=(0, 0)), thing, on=["coc.held-headbutt"])
    fight.choose("attack:巻きつき", dice=[20])
    fight.skip_to("Ann")
    assert fight.refusal("attack:頭突き").id == "too-far"


# The martial die


def damage_of(ann, weapon, roll, dice, **setup):
    fight = Story(ann, foe("Bob", hp=60), **setup)
    fight.choose(f"attack:{weapon}", dice=[roll])
    fight.choose("pass", dice=dice)
    return 60 - fight["Bob"].hp


@pytest.mark.parametrize(("roll", "dice"), [(40, [5, 2, 6]), (41, [5, 2])])
def test_a_roll_within_the_art_adds_a_weapon_die_and_no_bonus_die(roll, dice):
    ann = person("Ann", STR=14, skills={"キック": 60, "マーシャルアーツ": 40})
    assert damage_of(ann, "キック", roll, dice, on=["coc.martial-die"]) == sum(dice)


@pytest.mark.parametrize(("on", "dice"), [(["coc.martial-die"], [6, 6, 6]), ([], [6, 6, 6, 6])])
def test_two_dice_become_three_where_the_base_game_makes_four(on, dice):
    boots = {"name": "キック", "damage": "2D6+DB"}
    ann = person("Ann", skills={"キック": 60, "マーシャルアーツ": 40}, weapons=[boots])
    assert damage_of(ann, "キック", 30, dice, on=on) == sum(dice)


def test_a_master_of_budo_has_no_special_attacks():
    master = person("Ann", skills={"武道（立ち技）": 90, "武道（組み技）": 90})
    as_master = Story(master, foe("Bob"), on=["coc.martial-die"])
    as_novice = Story(person("Ann"), foe("Bob"), on=["coc.martial-die"])
    assert as_master.offered() == as_novice.offered()


# One art


@pytest.mark.parametrize(("on", "dice"), [(["coc.martial-merge"], [3, 4]), ([], [3])])
def test_the_grappling_school_strengthens_a_kick(on, dice):
    ann = person("Ann", skills={"キック": 70, "武道（組み技）": 60})
    assert damage_of(ann, "キック", 50, dice, on=on) == sum(dice)


@pytest.mark.parametrize("best", ["マーシャルアーツ", "武道（立ち技）", "武道（組み技）"])
@pytest.mark.parametrize(("roll", "dice"), [(60, [3, 4]), (61, [3])])
def test_the_highest_of_the_three_arts_counts(best, roll, dice):
    skills = {"キック": 70, "マーシャルアーツ": 20, "武道（立ち技）": 20, "武道（組み技）": 20} | {best: 60}
    assert damage_of(person("Ann", skills=skills), "キック", roll, dice, on=["coc.martial-merge"]) == sum(
        dice
    )


# Grapple contests


def chance_to_pin(ann, bob, **setup):
    fight = Story(ann, bob, **setup)
    fight.choose("attack:組み付き", dice=[20])
    fight.choose("pass")
    fight.choose("pin", dice=[50])
    return fight.checks()[-1].chance.total


@pytest.mark.parametrize(("on", "chance"), [(["coc.martial-grapple"], 75), ([], 20)])
def test_a_fifth_of_the_art_is_added_to_strength_in_a_hold(on, chance):
    ann = person("Ann", skills={"マーシャルアーツ": 55})
    assert chance_to_pin(ann, foe("Bob", STR=18), on=on) == chance


def test_the_one_held_adds_it_too():
    bob = foe("Bob", skills={"マーシャルアーツ": 59})
    assert chance_to_pin(person("Ann", STR=18), bob, on=["coc.martial-grapple"]) == 25


def test_it_helps_in_breaking_free():
    ann = person("Ann", skills={"マーシャルアーツ": 55})
    fight = Story(ann, foe("Bob", STR=18, DEX=15), on=["coc.martial-grapple"])
    fight.choose("attack:組み付き", dice=[20])
    fight.skip_to("Ann")
    fight.choose("break-free", dice=[75])
    assert "held" not in fight["Ann"].effects


def test_budo_counts_in_a_hold_once_the_arts_are_one():
    ann = person("Ann", skills={"武道（立ち技）": 55})
    assert chance_to_pin(ann, foe("Bob", STR=18), rules="house") == 75


# The martial parry


def struck_with(weapon, skills, **setup):
    bob = foe("Bob", DEX=15, weapons=[{"name": weapon, "chance": 60}])
    fight = Story(person("Ann", skills=skills), bob, **setup)
    fight.choose(f"attack:{weapon}", dice=[30])
    return fight


@pytest.mark.parametrize("weapon", ["キック", "組み付き", "ファイティングナイフ"])
def test_the_art_alone_turns_aside_limbs_and_short_blades(weapon):
    fight = struck_with(weapon, {"マーシャルアーツ": 55}, on=["coc.martial-parry"])
    fight.choose("martial-parry", dice=[55])
    assert (fight["Ann"].hp, fight.asked) == (12, ("Ann", "turn"))
    assert "held" not in fight["Ann"].effects


@pytest.mark.parametrize(("on", "offered"), [(["coc.martial-parry"], False), ([], True)])
def test_only_in_the_base_game_does_the_art_turn_a_sword(on, offered):
    fight = struck_with("サーベル", {"マーシャルアーツ": 55}, on=on)
    assert ("martial-parry" in fight.offered()) is offered


def test_budo_parries_once_the_arts_are_one():
    fight = struck_with("ファイティングナイフ", {"武道（組み技）": 45}, rules="house")
    assert fight.chance("martial-parry") == 45


@pytest.mark.parametrize("needs_naming", [False, True])
def test_a_table_can_have_the_martial_parry_named_in_advance(needs_naming):
    cast = person("Ann", skills={"マーシャルアーツ": 55}), foe("Bob"), foe("Cy", DEX=15)
    ruling = {"coc.martial-parry": {"needs_naming": needs_naming}}
    fight = Story(*cast, on=["coc.martial-parry"], parameters=ruling)
    fight.choose("name-parry", target="Bob")
    fight.choose("attack:こぶし", dice=[30])
    assert ("martial-parry" in fight.offered()) is not needs_naming


# Weapon arts


@pytest.mark.parametrize(
    ("weapon", "roll", "on", "dice"),
    [
        ("日本刀", 50, ["coc.martial-die", "coc.weapon-arts"], [7, 10]),
        ("日本刀", 51, ["coc.martial-die", "coc.weapon-arts"], [7]),
        ("小さい棍棒", 50, ["coc.martial-die", "coc.weapon-arts"], [5]),
        ("キック", 50, ["coc.martial-die", "coc.weapon-arts"], [5]),
        ("日本刀", 50, ["coc.martial-die"], [7]),
    ],
)
def test_a_weapon_art_adds_a_die_with_its_own_weapon_only(weapon, roll, on, dice):
    skills = {"日本刀": 70, "棍棒": 70, "キック": 70, "武器術（日本刀）": 50}
    ann = person("Ann", skills=skills, weapons=["日本刀", "小さい棍棒"])
    assert damage_of(ann, weapon, roll, dice, on=on) == sum(dice)


def test_unarmed_arts_add_nothing_to_a_sword():
    ann = person("Ann", skills={"日本刀": 70, "マーシャルアーツ": 70}, weapons=["日本刀"])
    assert damage_of(ann, "日本刀", 50, [7], rules="house") == 7


# Two weapons

KNIFE = "ファイティングナイフ"


def two_handed(skill, other="手斧", on=("coc.dual-wield",), **setup):
    ann = person("Ann", skills={"ナイフ": 70, "斧": 60, "二刀流": skill}, weapons=[KNIFE, other])
    return Story(ann, foe("Bob", hp=60), on=on, **setup)


def test_each_hand_attacks_less_its_starting_value_and_a_point_a_die():
    fight = two_handed(20)
    assert fight.chance(f"dual-wield:{KNIFE}") == 45
    fight.choose(f"dual-wield:{KNIFE}", dice=[45])
    fight.choose("pass", dice=[3])
    assert fight["Bob"].hp == 56
    assert fight.chance("again:手斧") == 40
    fight.choose("again:手斧", dice=[40])
    fight.choose("pass", dice=[5])
    assert (fight["Bob"].hp, fight.asked) == (51, ("Bob", "turn"))


def test_three_dice_lose_three_points():
    fight = two_handed(20, other={"name": "手斧", "damage": "3D6"})
    fight.choose(f"dual-wield:{KNIFE}", dice=[90])
    fight.choose("again:手斧", dice=[40])
    fight.choose("pass", dice=[4, 4, 4])
    assert fight["Bob"].hp == 51


def test_an_expert_is_spared_only_the_main_hands_skill_penalty():
    fight = two_handed(60)
    assert fight.chance(f"dual-wield:{KNIFE}") == 70
    fight.choose(f"dual-wield:{KNIFE}", dice=[70])
    fight.choose("pass", dice=[3])
    assert (fight["Bob"].hp, fight.chance("again:手斧")) == (56, 40)


@pytest.mark.parametrize(("rulings", "chance"), [({}, 45), ({"expert": 59}, 70)])
def test_a_table_can_move_the_mark_of_an_expert(rulings, chance):
    assert two_handed(59, parameters={"coc.dual-wield": rulings}).chance(f"dual-wield:{KNIFE}") == chance


@pytest.mark.parametrize(
    ("skill", "other", "on"),
    [(19, "手斧", ["coc.dual-wield"]), (60, "木斧", ["coc.dual-wield"]), (60, "手斧", [])],
    ids=["unskilled", "two-handed-axe", "base-game"],
)
def test_no_second_weapon(skill, other, on):
    assert f"dual-wield:{KNIFE}" not in two_handed(skill, other, on).offered()


def test_one_of_the_two_weapons_alone_has_no_penalty():
    assert two_handed(20).chance(f"attack:{KNIFE}") == 70


def test_a_second_knife_in_the_same_action_is_not_a_repeat():
    fight = two_handed(20, other="小型ナイフ", rules="house")
    fight.choose(f"dual-wield:{KNIFE}", dice=[90])
    assert fight.chance("again:小型ナイフ") == 45
