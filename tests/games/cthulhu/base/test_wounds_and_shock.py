import pytest

from tests.support.story import Story, foe, person


def anns_turn(**bob):
    """Dee keeps the fight going whatever becomes of Bob."""
    fight = Story(person("Ann"), foe("Bob", **bob), foe("Dee", DEX=9))
    fight.skip_to("Ann")
    return fight


def hurt(fight, amount, *dice, who="Bob"):
    fight.gm("damage", who=who, damage=str(amount), dice=dice)


def kick(fight, *dice):
    fight.choose("attack:キック", dice=[20])
    fight.choose("pass", dice=dice)


@pytest.mark.parametrize(("armor", "dice", "hp"), [(2, [5], 9), (8, [5], 12), ("1D4", [5, 3], 10)])
def test_armour_is_a_number_or_dice_taken_off_the_hit(armor, dice, hp):
    fight = anns_turn(armor=armor)
    kick(fight, *dice)
    assert fight["Bob"].hp == hp


def test_a_table_may_ignore_armour():
    fight = Story(person("Ann"), foe("Bob", armor=8), off=["coc.base.armor"])
    kick(fight, 5)
    assert fight["Bob"].hp == 7


@pytest.mark.parametrize(("resistances", "hp"), [({"blunt": 0.5}, 10), ({"打撃": 0}, 12), ({"火": 0}, 7)])
def test_a_resistance_scales_damage_of_its_own_type(resistances, hp):
    fight = anns_turn(resistances=resistances)
    kick(fight, 5)
    assert fight["Bob"].hp == hp


def test_a_table_may_ignore_resistances():
    fight = Story(person("Ann"), foe("Bob", resistances={"打撃": 0}), off=["coc.base.resistances"])
    kick(fight, 5)
    assert fight["Bob"].hp == 7


@pytest.mark.parametrize(("roll", "standing"), [(60, True), (61, False)])
def test_losing_half_at_a_blow_calls_for_five_times_con(roll, standing):
    fight = anns_turn()
    kick(fight, 6, roll)
    assert fight["Bob"].standing == standing


def test_shock_goes_by_current_hit_points():
    fight = anns_turn()
    hurt(fight, 5)
    hurt(fight, 4, 61)
    assert (fight["Bob"].hp, fight["Bob"].standing) == (3, False)


@pytest.mark.parametrize("bob", [{"hp": 11}, {"hp": 10, "armor": 1}])
def test_just_under_half_is_no_shock(bob):
    fight = anns_turn(**bob)
    hurt(fight, 5)
    assert (fight["Bob"].hp, fight.checks()) == (6, [])


def test_a_table_may_do_without_shock():
    fight = Story(person("Ann"), foe("Bob"), off=["coc.base.shock"])
    hurt(fight, 9)
    assert fight["Bob"].standing


@pytest.mark.parametrize(
    ("hp", "state"), [(3, set()), (2, {"unconscious"}), (1, {"unconscious"}), (0, {"dying"})]
)
def test_the_last_hit_points(hp, state):
    fight = anns_turn(hp=4)
    for _ in range(4 - hp):
        hurt(fight, 1)
    assert {"unconscious", "dying", "dead"} & set(fight["Bob"].effects) == state


def test_a_table_may_keep_people_awake_to_the_last_point():
    fight = Story(person("Ann"), foe("Bob", hp=1), parameters={"coc.base.wounds": {"unconscious_at": 0}})
    assert fight["Bob"].standing


def test_the_unconscious_wake_at_three_hit_points():
    fight = anns_turn(hp=1)
    fight.gm("heal", who="Bob", amount="1")
    assert not fight["Bob"].standing
    fight.gm("heal", who="Bob", amount="1")
    assert fight["Bob"].standing


def test_the_keeper_may_wake_the_unconscious_until_they_are_hurt_again():
    fight = anns_turn(hp=2)
    fight.gm("cure", who="Bob", condition="unconscious")
    assert fight["Bob"].standing
    hurt(fight, 1)
    assert not fight["Bob"].standing


def test_death_comes_at_the_end_of_the_following_round():
    fight = anns_turn()
    hurt(fight, 12)
    fight.skip_to("Dee", round=2)
    assert "dead" not in fight["Bob"].effects
    fight.choose("pass")
    assert "dead" in fight["Bob"].effects


def test_the_dying_do_not_bleed_and_more_wounds_do_not_reset_the_clock():
    fight = anns_turn()
    hurt(fight, 13)
    fight.skip_to("Dee", round=2)
    hurt(fight, 1)
    fight.choose("pass")
    assert (fight["Bob"].hp, "dead" in fight["Bob"].effects) == (-2, True)


@pytest.mark.parametrize(("healing", "dead"), [("2", True), ("3", False)])
def test_the_dying_must_climb_from_below_zero_to_one(healing, dead):
    fight = anns_turn()
    hurt(fight, 14)
    fight.gm("heal", who="Bob", amount=healing)
    fight.skip_to("Ann", round=3)
    assert ("dead" in fight["Bob"].effects) == dead


def test_healing_does_not_raise_the_dead():
    fight = anns_turn()
    hurt(fight, 12)
    fight.skip_to("Ann", round=3)
    fight.gm("heal", who="Bob", amount="10")
    assert (fight["Bob"].hp, fight["Bob"].standing) == (0, False)


@pytest.mark.parametrize(("off", "over"), [([], False), (["coc.base.aftermath"], True)])
def test_rounds_go_on_while_one_of_the_winners_is_dying(off, over):
    fight = Story(person("Ann"), person("Cy", DEX=5), foe("Bob"), off=off)
    fight.skip_to("Ann")
    hurt(fight, 12, who="Cy")
    hurt(fight, 12)
    assert bool(fight.outcome) == over


def test_a_stun_costs_as_many_turns_as_were_rolled():
    fight = Story(person("Ann", weapons=["スタンガン"]), foe("Bob"))
    fight.choose("attack:スタンガン", dice=[30])
    fight.choose("pass", dice=[2])
    fight.skip_to("Bob")
    assert fight.round == 3
    assert "coc.base.stun" in fight.fired


def test_the_stunned_may_dodge_or_parry():
    fight = Story(person("Ann"), foe("Bob"))
    fight.gm("condition", who="Bob", condition="stunned", rounds=3)
    fight.skip_to("Ann", round=2)
    fight.choose("attack:こぶし", dice=[30])
    assert {"dodge", "parry:こぶし"} <= set(fight.offered())
