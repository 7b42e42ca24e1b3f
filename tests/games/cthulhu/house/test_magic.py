import pytest

from tests.support.story import Story, foe, person

EARLY = ["coc.casting-time", "coc.preemptive-round"]


def witch(dex=13, **spell):
    """Her spell takes 4 of a foe's 12 hit points, with no roll."""
    return person(
        "Ann", DEX=dex, spells=[{"name": "Spark", "mp": 2, "effect": "damage", "power": "4", **spell}]
    )


# Casting time


def test_in_the_base_game_an_instant_spell_goes_off_at_once():
    fight = Story(witch(level=6), foe("Bob"))
    fight.choose("cast:Spark")
    assert fight["Bob"].hp == 8


def test_a_spell_costing_up_to_six_sanity_begun_at_13_waits_for_count_8_to_pass():
    fight = Story(witch(san="1D6"), foe("Bob", DEX=8), on=["coc.casting-time"])
    fight.choose("cast:Spark")
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 12)
    fight.choose("pass", dice=[2])
    assert (fight["Bob"].hp, fight["Ann"].san) == (8, 48)


def test_the_same_spell_goes_off_at_7():
    fight = Story(witch(san="1D6"), foe("Bob", DEX=7), on=["coc.casting-time"])
    fight.choose("cast:Spark", dice=[2])
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 8)


def test_a_stated_level_counts_before_the_sanity_cost():
    fight = Story(witch(level=2, san="1D6"), foe("Bob"), on=["coc.casting-time"])
    fight.choose("cast:Spark", dice=[2])
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 8)


def test_a_table_can_slow_the_chant():
    rulings = {"coc.casting-time": {"counts_per_level": 2}}
    fight = Story(witch(level=2), foe("Bob"), on=["coc.casting-time"], parameters=rulings)
    fight.choose("cast:Spark")
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 12)


def test_a_one_action_spell_takes_no_time_whatever_its_level():
    fight = Story(witch(level=9, time="action"), foe("Bob"), on=["coc.casting-time"])
    fight.choose("cast:Spark")
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 8)


def test_a_one_action_spell_cannot_be_begun_early():
    assert Story(witch(time="action"), foe("Bob", DEX=16), on=EARLY).asked == ("Bob", "turn")


@pytest.mark.parametrize(("level", "hp"), [(5, 8), (7, 12)])
def test_begun_early_a_chant_counts_down_from_the_rounds_highest_initiative(level, hp):
    rulings = {"coc.casting-time": {"turn_waits": False}}
    fight = Story(witch(dex=10, level=level), foe("Bob", DEX=16), on=EARLY, parameters=rulings)
    assert fight.asked == ("Ann", "preemptive")
    fight.choose("cast:Spark")
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 12)
    fight.choose("pass")
    assert (fight.round, fight["Bob"].hp) == (1, hp)


@pytest.mark.parametrize(("dex", "hp"), [(10, 12), (9, 8)])
def test_what_is_left_at_minus_dexterity_runs_on_into_the_next_round(dex, hp):
    fight = Story(witch(level=30), foe("Bob", DEX=dex), on=["coc.casting-time"])
    fight.choose("cast:Spark")
    fight.skip_to("Bob", round=2)
    assert fight["Bob"].hp == hp


def test_a_rounds_chant_begun_early_ends_with_that_round():
    fight = Story(witch(time=1), foe("Bob", DEX=16), on=EARLY)
    fight.choose("cast:Spark")
    fight.skip_to("Ann", round=1)
    assert fight["Bob"].hp == 12
    fight.skip_to("Bob", round=2)
    assert fight["Bob"].hp == 8


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_chant_of_rounds_begun_on_her_turn_ends_on_a_later_turn_of_hers(rounds):
    fight = Story(witch(time=rounds), foe("Bob", DEX=16), on=["coc.casting-time"])
    fight.skip_to("Ann")
    fight.choose("cast:Spark")
    fight.skip_to("Bob", round=1 + rounds)
    assert fight["Bob"].hp == 12
    fight.choose("pass")
    assert (fight.asked, fight["Bob"].hp) == (("Ann", "turn"), 8)


@pytest.mark.parametrize(("rulings", "roll", "hp"), [({}, 50, 8), ({}, 51, 12), ({"times_pow": 3}, 31, 12)])
def test_hurt_while_chanting_she_needs_a_power_roll_to_go_on(rulings, roll, hp):
    fight = Story(
        witch(level=6), foe("Bob"), on=["coc.casting-time"], parameters={"coc.casting-time": rulings}
    )
    fight.choose("cast:Spark")
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("pass", dice=[2, roll])
    assert (fight.round, fight["Bob"].hp) == (2, hp)


# Rites


@pytest.mark.parametrize("time", ["instant", "action", 3])
def test_a_rite_takes_one_round(time):
    fight = Story(witch(rite=True, time=time), foe("Bob"), on=["coc.rites"])
    fight.choose("cast:Spark")
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 12)
    fight.choose("pass")
    assert (fight.round, fight["Bob"].hp) == (2, 8)


def test_in_the_base_game_a_rite_keeps_its_own_time():
    fight = Story(witch(rite=True), foe("Bob"))
    fight.choose("cast:Spark")
    assert fight["Bob"].hp == 8


@pytest.mark.parametrize(("on", "hp"), [(["coc.rites"], 8), ([], 12)])
def test_a_danced_rite_takes_one_action(on, hp):
    fight = Story(witch(rite=True, movement=True, time=2), foe("Bob"), on=on)
    fight.choose("cast:Spark")
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), hp)


def test_other_spells_are_not_slowed_like_rites():
    fight = Story(witch(), foe("Bob"), on=["coc.rites"])
    fight.choose("cast:Spark")
    assert fight["Bob"].hp == 8


def test_a_rite_begun_early_ends_with_the_round():
    fight = Story(witch(rite=True), foe("Bob"), rules="house")
    fight.choose("cast:Spark")
    fight.skip_to("Bob", round=1)
    assert fight["Bob"].hp == 12
    fight.choose("pass")
    assert (fight.asked, fight["Bob"].hp) == (("Ann", "preemptive"), 8)


def test_a_turn_that_comes_up_during_the_count_waits_for_the_spell():
    ward = {"name": "Ward", "level": 2, "effect": "ward", "power": "1"}
    fight = Story(person("Ann", DEX=13, spells=[ward]), foe("Bob"), rules="house")
    fight.choose("cast:Ward")
    assert (fight.asked, fight["Ann"].initiative, "warded" in fight["Ann"].effects) == (
        ("Ann", "turn"),
        11,
        True,
    )
