import pytest

from tests.support.story import Story, foe, person

RIFLE = "ボルトアクションライフル"
TWO_FISTS = {"name": "こぶし", "attacks": 2}


def beam(damage):
    return {"name": "Beam", "chance": 50, "damage": str(damage)}


@pytest.mark.parametrize(("dice", "hp"), [([20], 12), ([21, 3], 9)])
def test_a_dodge_within_twice_dex_cancels_the_hit(dice, hp):
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("dodge", dice=dice)
    assert fight["Bob"].hp == hp


@pytest.mark.parametrize(
    ("parameters", "allowed"), [({}, False), ({"coc.base.dodge": {"per_round": 2}}, True)]
)
def test_one_dodge_a_round_unless_the_table_allows_more(parameters, allowed):
    fight = Story(person("Ann", weapons=[TWO_FISTS]), foe("Bob"), parameters=parameters)
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("dodge", dice=[10])
    fight.choose("again:こぶし", dice=[30])
    assert ("dodge" in fight.offered()) == allowed


def test_the_first_bullet_can_be_dodged_but_not_parried():
    fight = Story(person("Ann", weapons=["拳銃"]), foe("Bob", weapons=["サーベル"]))
    fight.choose("attack:拳銃", dice=[15])
    assert fight.offered() == ["dodge", "pass"]
    assert fight.refusal("parry:サーベル").rule == "coc.base.parry"


def test_the_second_bullet_cannot_be_dodged_even_if_the_first_missed():
    fight = Story(person("Ann", weapons=[{"name": "拳銃", "aimed": True}]), foe("Bob"))
    fight.choose("first-shot:拳銃", dice=[90])
    fight.choose("attack:拳銃", dice=[15, 4])
    assert fight["Bob"].hp == 8


def test_a_parry_rolls_the_skill_of_the_weapon_used():
    fight = Story(person("Ann"), foe("Bob", weapons=["サーベル"], skills={"サーベル": 65}))
    fight.choose("attack:こぶし", dice=[30])
    assert (fight.chance("parry:サーベル"), fight.chance("parry:こぶし")) == (65, 50)


def test_a_failed_parry_stops_nothing():
    fight = Story(person("Ann", weapons=[beam(4)]), foe("Bob", weapons=["サーベル"]))
    fight.choose("attack:Beam", dice=[30])
    fight.choose("parry:サーベル", dice=[16])
    assert fight["Bob"].hp == 8


def test_one_parry_a_round():
    fight = Story(person("Ann", weapons=[TWO_FISTS]), foe("Bob", weapons=["サーベル", "小さい棍棒"]))
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("parry:サーベル", dice=[90, 1])
    fight.choose("again:こぶし", dice=[30])
    assert fight.refusal("parry:小さい棍棒").id == "no-more-parries"


@pytest.mark.parametrize(("damage", "broken", "hp"), [(15, False, 12), (16, True, 11), (19, True, 8)])
def test_a_blow_beyond_the_weapons_hit_points_breaks_it_and_the_rest_gets_through(damage, broken, hp):
    fight = Story(person("Ann", weapons=[beam(damage)]), foe("Bob", weapons=["小さい棍棒"]))
    fight.choose("attack:Beam", dice=[30])
    fight.choose("parry:小さい棍棒", dice=[20])
    assert (fight["Bob"].weapon("小さい棍棒").broken, fight["Bob"].hp) == (broken, hp)


@pytest.mark.parametrize(("accumulates", "broken", "hp"), [(False, False, 12), (True, True, 9)])
def test_a_table_may_let_parried_damage_add_up(accumulates, broken, hp):
    wear = {"coc.base.parry": {"wear_accumulates": accumulates}}
    fight = Story(person("Ann", weapons=[beam(9)]), foe("Bob", weapons=["小さい棍棒"]), parameters=wear)
    for round in (1, 2):
        fight.skip_to("Ann", round=round)
        fight.choose("attack:Beam", dice=[30])
        fight.choose("parry:小さい棍棒", dice=[20])
    assert (fight["Bob"].weapon("小さい棍棒").broken, fight["Bob"].hp) == (broken, hp)


def test_armour_counts_against_what_gets_past_a_parry():
    fight = Story(person("Ann", weapons=[beam(19)]), foe("Bob", weapons=["小さい棍棒"], armor=3))
    fight.choose("attack:Beam", dice=[30])
    fight.choose("parry:小さい棍棒", dice=[20])
    assert fight["Bob"].hp == 11


@pytest.mark.parametrize(
    "limb",
    [
        "こぶし",
        "キック",
        "組み付き",
        "頭突き",
    ],
)
def test_unarmed_attacks_parry_each_other(limb):
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:キック", dice=[20])
    fight.choose(f"parry:{limb}", dice=[10])
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 12)


def test_bare_hands_that_parry_a_weapon_are_hurt_all_the_same():
    fight = Story(person("Ann", weapons=[beam(4)]), foe("Bob"))
    fight.choose("attack:Beam", dice=[30])
    fight.choose("parry:こぶし", dice=[20])
    assert fight["Bob"].hp == 8


@pytest.mark.parametrize("weapon", ["小型ナイフ", "ブラックジャック"])
def test_a_guardless_knife_or_a_blackjack_cannot_parry(weapon):
    fight = Story(person("Ann"), foe("Bob", weapons=[weapon]))
    fight.choose("attack:こぶし", dice=[30])
    assert fight.refusal(f"parry:{weapon}").id == "cannot-parry"


def test_a_sword_attacks_and_parries_in_one_round():
    fight = Story(person("Ann", weapons=["サーベル"]), foe("Bob"))
    fight.choose("attack:サーベル", dice=[90])
    fight.choose("attack:こぶし", dice=[30])
    assert "parry:サーベル" in fight.offered()


def test_a_long_gun_that_parried_cannot_fire():
    fight = Story(person("Ann", weapons=[beam(4)]), foe("Bob", weapons=[RIFLE]))
    fight.choose("attack:Beam", dice=[30])
    fight.choose(f"parry:{RIFLE}", dice=[20])
    assert fight.refusal(f"attack:{RIFLE}").id == "parried-with-it"


def test_a_long_gun_that_fired_cannot_parry():
    fight = Story(person("Ann", weapons=[RIFLE]), foe("Bob"))
    fight.choose(f"attack:{RIFLE}", dice=[90])
    fight.choose("attack:こぶし", dice=[30])
    assert fight.refusal(f"parry:{RIFLE}").id == "fired-it"


def test_a_long_gun_hit_beyond_its_hit_points_stops_working():
    fight = Story(person("Ann", weapons=[beam(13)]), foe("Bob", weapons=[RIFLE]))
    fight.choose("attack:Beam", dice=[30])
    fight.choose(f"parry:{RIFLE}", dice=[20])
    fight.skip_to("Bob", round=2)
    assert fight.refusal(f"attack:{RIFLE}").id == "broken"


def test_only_the_attacker_named_at_the_start_of_the_round_can_be_parried():
    fight = Story(person("Ann"), person("Cy", DEX=11), foe("Bob"))
    fight.choose("name-parry", target="Cy")
    fight.choose("attack:こぶし", dice=[30])
    assert fight.refusal("parry:こぶし").rule == "coc.base.named-parry"
    fight.choose("pass", dice=[1])
    fight.choose("attack:こぶし", dice=[30])
    assert "parry:こぶし" in fight.offered()


def test_the_attacker_is_named_afresh_each_round():
    fight = Story(person("Ann"), person("Cy", DEX=11), foe("Bob"))
    fight.choose("name-parry", target="Cy")
    fight.skip_to("Bob", "name-parry", round=2)
    fight.choose("name-parry", target="Ann")
    fight.choose("attack:こぶし", dice=[30])
    assert "parry:こぶし" in fight.offered()


def test_a_named_parry_is_lost_to_a_stun():
    fight = Story(person("Ann"), foe("Bob"))
    fight.gm("condition", who="Bob", condition="stunned", rounds=3)
    fight.choose("attack:こぶし", dice=[30])
    assert fight.offered() == ["dodge", "pass"]


def test_a_table_may_do_without_naming():
    fight = Story(person("Ann"), person("Cy", DEX=11), foe("Bob"), off=["coc.base.named-parry"])
    fight.choose("attack:こぶし", dice=[30])
    assert "parry:こぶし" in fight.offered()
