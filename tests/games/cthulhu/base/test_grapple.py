import pytest

from tests.support.story import Story, foe, person


def seized(ann=None, bob=None, **setup):
    """Ann has just taken hold of Bob, and is asked what she does with him."""
    fight = Story(person("Ann", **(ann or {})), foe("Bob", **(bob or {})), **setup)
    fight.choose("attack:組み付き", dice=[20])
    fight.choose("pass")
    return fight


def end_round(fight, *dice):
    fight.skip_to("Bob")
    fight.choose("pass", dice=dice)


def test_a_hold_does_no_harm_by_itself():
    fight = seized()
    assert (fight.asked, fight["Bob"].hp) == (("Ann", "hold"), 12)
    assert "held" in fight["Bob"].effects


@pytest.mark.parametrize("defence", ["dodge", "parry:こぶし", "parry:サーベル"])
def test_the_first_grab_can_be_dodged_or_parried(defence):
    fight = Story(person("Ann"), foe("Bob", weapons=["サーベル"]))
    fight.choose("attack:組み付き", dice=[20])
    fight.choose(defence, dice=[10])
    assert "held" not in fight["Bob"].effects


def test_injuring_takes_another_roll_and_adds_the_damage_bonus():
    fight = seized({"STR": 13})
    fight.choose("injure", dice=[25, 3, 2])
    assert fight["Bob"].hp == 7


def test_a_failed_injury_keeps_the_hold():
    fight = seized()
    fight.choose("injure", dice=[26])
    assert (fight["Bob"].hp, "held" in fight["Bob"].effects) == (12, True)


def test_in_later_rounds_there_is_no_parrying_a_hold():
    fight = seized()
    fight.skip_to("Ann", round=2)
    fight.choose("work-hold")
    fight.choose("injure", dice=[25, 4])
    assert fight["Bob"].hp == 8


def test_a_throw_needs_no_roll():
    fight = seized()
    fight.choose("throw-down")
    assert "prone" in fight["Bob"].effects


@pytest.mark.parametrize(("roll", "pinned"), [(65, True), (66, False)])
def test_a_pin_is_strength_against_strength(roll, pinned):
    fight = seized({"STR": 15})
    fight.choose("pin", dice=[roll])
    assert ("pinned" in fight["Bob"].effects) == pinned


def test_the_pinned_can_only_struggle():
    fight = seized()
    fight.choose("pin", dice=[30])
    fight.skip_to("Bob", round=3)
    assert fight.offered() == ["break-free", "pass"]
    assert (fight.refusal("attack:こぶし").id, fight.refusal("flee").rule) == ("pinned", "coc.base.grapple")


def test_a_pin_ends_when_the_holder_does_something_else():
    fight = seized()
    fight.choose("pin", dice=[30])
    fight.skip_to("Ann", round=2)
    fight.choose("work-hold")
    fight.choose("injure", dice=[90])
    assert {"held", "pinned"} & set(fight["Bob"].effects) == {"held"}


def two_on_one():
    fight = Story(person("Ann"), person("Cy", DEX=11, STR=10), foe("Bob", STR=18))
    fight.skip_to("Ann")
    fight.choose("attack:組み付き", dice=[20])
    fight.skip_to("Cy")
    fight.choose("attack:組み付き", dice=[20])
    return fight


def test_several_grapplers_add_their_strength_to_pin():
    fight = two_on_one()
    fight.choose("pin", dice=[70])
    assert (fight.checks()[-1].chance.total, "pinned" in fight["Bob"].effects) == (70, True)


def test_several_grapplers_add_their_strength_against_an_escape():
    fight = two_on_one()
    fight.skip_to("Bob")
    fight.choose("break-free", dice=[30])
    assert (fight.checks()[-1].chance.total, "held" in fight["Bob"].effects) == (30, False)


@pytest.mark.parametrize(("roll", "held"), [(40, False), (41, True)])
def test_the_victim_escapes_by_strength_on_their_own_turn(roll, held):
    fight = seized(bob={"STR": 10})
    fight.skip_to("Bob")
    fight.choose("break-free", dice=[roll])
    assert ("held" in fight["Bob"].effects) == held


def test_a_knockout_from_a_hold_works_like_any_other():
    fight = seized()
    fight.choose("hold-knockout", dice=[6, 20, 4])
    assert (fight["Bob"].hp, "knocked-out" in fight["Bob"].effects) == (10, True)


@pytest.mark.parametrize(("roll", "place"), [(25, "dropped"), (26, "hand")])
def test_disarming_takes_a_second_success_in_the_next_round(roll, place):
    fight = seized(bob={"weapons": ["手斧"]})
    assert fight.refusal("disarm").id == "next-round"
    fight.skip_to("Ann", round=2)
    fight.choose("work-hold")
    fight.choose("disarm", dice=[roll])
    assert fight["Bob"].weapon("手斧").place == place


def test_the_holder_must_let_go_to_punch():
    fight = seized()
    fight.skip_to("Ann", round=2)
    assert fight.refusal("attack:こぶし").id == "holding"
    fight.choose("release")
    assert "attack:こぶし" in fight.offered()
    assert "held" not in fight["Bob"].effects


def test_a_stunned_holder_loses_the_hold():
    fight = seized()
    fight.skip_to("Bob")
    fight.gm("condition", who="Ann", condition="stunned")
    assert "attack:こぶし" in fight.offered()


def test_the_keeper_may_free_the_victim():
    fight = seized()
    fight.skip_to("Bob")
    fight.gm("cure", who="Bob", condition="held")
    assert "holding" not in fight["Ann"].effects


def test_the_strangled_roll_a_falling_multiple_of_con_with_no_more_grapple_rolls():
    fight = seized(bob={"CON": 9})
    fight.choose("strangle")
    for _ in range(3):
        end_round(fight, 50)
    assert [check.chance.total for check in fight.checks()[1:]] == [90, 81, 72]
    assert "coc.base.strangle" in fight.fired


def test_after_one_failure_every_round_hurts_through_any_armour():
    fight = seized(bob={"CON": 9, "hp": 20, "armor": 8})
    fight.choose("strangle")
    end_round(fight, 91, 4)
    end_round(fight, 5)
    assert fight["Bob"].hp == 11


def test_breaking_free_ends_the_suffocation():
    fight = seized(bob={"CON": 9, "hp": 20})
    fight.choose("strangle")
    end_round(fight, 91, 4)
    fight.skip_to("Bob")
    fight.choose("break-free", dice=[30])
    fight.skip_to("Ann", round=4)
    assert fight["Bob"].hp == 16


def test_strangling_goes_on_after_the_victim_passes_out():
    fight = Story(person("Ann"), foe("Bob", CON=9, hp=8), foe("Dee", DEX=9))
    fight.skip_to("Ann")
    fight.choose("attack:組み付き", dice=[20])
    fight.choose("pass")
    fight.choose("strangle")
    fight.skip_to("Dee")
    fight.choose("pass", dice=[91, 4, 90])
    assert {"fainted", "choking"} <= set(fight["Bob"].effects)


@pytest.mark.parametrize("damage", ["10", "12"])
def test_a_holder_who_is_cut_down_lets_go(damage):
    fight = Story(person("Ann"), person("Cy", DEX=5), foe("Bob"))
    fight.skip_to("Ann")
    fight.choose("attack:組み付き", dice=[20])
    fight.skip_to("Bob")
    fight.gm("damage", who="Ann", damage=damage)
    assert "held" not in fight["Bob"].effects
