import pytest

from tests.support.story import Story, foe, person

KNIFE = "ファイティングナイフ"


def duel(ann=None, bob=None, **setup):
    knife = {"weapons": [KNIFE], "skills": {"ナイフ": 54}}
    return Story(person("Ann", **knife | (ann or {})), foe("Bob", **{"hp": 40} | (bob or {})), **setup)


def land(fight, key, roll, *dice):
    fight.choose(key, dice=[roll])
    fight.choose("pass", dice=dice)


def test_a_miss_asks_for_no_defence_and_does_no_harm():
    fight = duel()
    fight.choose(f"attack:{KNIFE}", dice=[55])
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 40)
    assert "coc.base.attack" in fight.fired


def test_a_blow_adds_the_damage_bonus():
    fight = duel({"STR": 13})
    land(fight, f"attack:{KNIFE}", 54, 3, 4)
    assert fight["Bob"].hp == 40 - (3 + 2 + 4)


def test_a_feeble_blow_heals_nobody():
    fight = duel({"STR": 4, "SIZ": 8}, {"hp": 10})
    land(fight, "attack:こぶし", 30, 1, 6)
    assert fight["Bob"].hp == 10


def test_a_thrown_weapon_adds_half_the_bonus_rounded_down():
    fight = duel({"STR": 18, "SIZ": 18, "weapons": ["石"]})
    land(fight, "attack:石", 20, 4, 5)
    assert fight["Bob"].hp == 40 - (4 + 2)


def test_throwing_knives_run_out():
    fight = duel({"weapons": [{"name": "投げナイフ", "ammo": 1}]})
    fight.choose("attack:投げナイフ", dice=[90])
    fight.skip_to("Ann", round=2)
    assert fight.refusal("attack:投げナイフ").id == "empty"


def test_two_weapons_still_make_one_attack():
    fight = duel({"weapons": [KNIFE, "手斧"]})
    fight.choose(f"attack:{KNIFE}", dice=[90])
    assert (len(fight["Ann"].in_hand), fight.asked) == (2, ("Bob", "turn"))


def test_a_second_claw_may_go_to_another_target():
    claws = {"name": "かぎ爪", "chance": 50, "attacks": 2}
    fight = Story(person("Ann", weapons=[claws]), foe("Bob"), foe("Dee", DEX=9))
    fight.skip_to("Ann")
    land(fight, "attack:かぎ爪", 30, 2)
    fight.choose("again:かぎ爪", target="Dee", dice=[30])
    fight.choose("pass", dice=[3])
    assert (fight["Bob"].hp, fight["Dee"].hp) == (10, 9)


def test_drawing_a_two_handed_weapon_is_free_and_puts_the_knife_away():
    fight = duel({"weapons": [KNIFE, "日本刀"]})
    fight.choose("draw:日本刀")
    assert [weapon.name for weapon in fight["Ann"].in_hand] == ["日本刀"]
    assert "attack:日本刀" in fight.offered()
    assert "coc.base.hands" in fight.fired


def test_picking_a_weapon_up_takes_the_turn():
    fight = duel({"weapons": [{"name": KNIFE, "place": "dropped"}]})
    assert fight.refusal(f"attack:{KNIFE}").id == "dropped"
    fight.choose(f"pick-up:{KNIFE}")
    assert (fight["Ann"].weapon(KNIFE).place, fight.asked) == ("hand", ("Bob", "turn"))


@pytest.mark.parametrize(("roll", "dice", "damage"), [(10, [3, 1], 8), (11, [3], 5)])
def test_a_point_within_a_fifth_of_the_chance_rolls_its_damage_twice(roll, dice, damage):
    fight = duel()
    land(fight, f"attack:{KNIFE}", roll, *dice)
    assert fight["Bob"].hp == 40 - damage


def test_an_impale_adds_the_bonus_once_and_meets_armour_once():
    fight = duel({"STR": 13}, {"armor": 3})
    land(fight, f"attack:{KNIFE}", 10, 4, 4, 4)
    assert fight["Bob"].hp == 40 - (6 + 6 + 4 - 3)


def test_a_sabre_never_impales():
    fight = duel({"weapons": ["サーベル"]})
    land(fight, "attack:サーベル", 1, 4)
    assert fight["Bob"].hp == 35


def test_some_monsters_cannot_be_impaled():
    fight = duel(bob={"immune_to_impale": True})
    land(fight, f"attack:{KNIFE}", 10, 3)
    assert (fight["Bob"].hp, fight["Ann"].weapon(KNIFE).place) == (35, "hand")


def test_a_table_may_do_without_impales():
    fight = duel(off=["coc.base.impale"])
    land(fight, f"attack:{KNIFE}", 10, 3)
    assert fight["Bob"].hp == 35


def test_an_impaling_blade_sticks():
    fight = duel()
    land(fight, f"attack:{KNIFE}", 10, 1, 1)
    fight.skip_to("Ann", round=2)
    assert fight.refusal(f"attack:{KNIFE}").id == "stuck"


@pytest.mark.parametrize(("roll", "place"), [(54, "hand"), (55, "stuck")])
def test_freeing_a_blade_takes_a_round_and_a_weapon_roll(roll, place):
    fight = duel()
    land(fight, f"attack:{KNIFE}", 10, 1, 1)
    fight.skip_to("Ann", round=2)
    fight.choose(f"pull-free:{KNIFE}", dice=[roll])
    assert (fight["Ann"].weapon(KNIFE).place, fight.asked) == (place, ("Bob", "turn"))


def test_a_dodged_impale_neither_hurts_nor_sticks():
    fight = duel()
    fight.choose(f"attack:{KNIFE}", dice=[10])
    fight.choose("dodge", dice=[15])
    assert (fight["Bob"].hp, fight["Ann"].weapon(KNIFE).place) == (40, "hand")


def test_a_blade_sticks_in_the_bare_arm_that_parried_it():
    fight = duel()
    fight.choose(f"attack:{KNIFE}", dice=[10])
    fight.choose("parry:こぶし", dice=[30, 1, 1])
    assert (fight["Bob"].hp, fight["Ann"].weapon(KNIFE).place) == (34, "stuck")


def test_only_bare_hands_and_blunt_weapons_knock_out():
    fight = duel({"weapons": [KNIFE, "小さい棍棒"]})
    assert {"knockout:こぶし", "knockout:小さい棍棒"} <= set(fight.offered())
    assert fight.refusal(f"knockout:{KNIFE}").rule == "coc.base.knockout"


def test_a_knockout_pits_damage_against_current_hit_points_and_does_a_third():
    fight = duel(bob={"hp": 11})
    land(fight, "knockout:キック", 20, 5, 20, 3)
    assert fight.checks()[-1].chance.total == 20
    assert (fight["Bob"].hp, fight["Bob"].standing) == (10, False)


def test_a_failed_knockout_does_full_damage():
    fight = duel(bob={"hp": 11})
    land(fight, "knockout:キック", 20, 5, 21)
    assert (fight["Bob"].hp, fight["Bob"].standing) == (6, True)


def test_the_knocked_out_wake_after_the_rounds_rolled():
    fight = Story(person("Ann"), foe("Bob"), foe("Dee", DEX=9))
    fight.skip_to("Ann")
    land(fight, "knockout:キック", 20, 6, 20, 2)
    fight.skip_to("Bob")
    assert fight.round == 3
