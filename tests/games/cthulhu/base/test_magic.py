import pytest

from tests.support.story import Story, foe, person


def caster(*spells, **details):
    return Story(person("Ann", spells=list(spells), **details), foe("Bob", hp=40, armor=2))


def test_a_spell_costs_magic_points_and_sanity_and_cannot_be_dodged():
    fight = caster("凍える灯")
    fight.choose("cast:凍える灯", dice=[7])
    assert (fight["Bob"].hp, fight["Ann"].mp, fight["Ann"].san) == (35, 7, 49)


def test_a_spell_needs_enough_magic_points():
    assert caster("凍える灯", mp=2).refusal("cast:凍える灯").rule == "coc.base.spells"


@pytest.mark.parametrize(("dice", "hp"), [([70, 3, 4, 2], 33), ([71, 2], 40)])
def test_a_resisted_spell_is_pow_against_pow_and_is_paid_for_either_way(dice, hp):
    fight = caster("骨鳴らし", POW=14)
    fight.choose("cast:骨鳴らし", dice=dice)
    assert (fight["Bob"].hp, fight["Ann"].mp, fight["Ann"].san) == (hp, 10, 68)


def test_a_harmful_spell_is_the_rounds_attack():
    fight = caster("凍える灯")
    fight.choose("cast:凍える灯", dice=[7])
    fight.choose("attack:こぶし", dice=[30])
    assert fight.refusal("dodge").id == "committed"


def test_a_two_round_chant_goes_off_as_the_casters_third_turn_begins():
    fight = caster("深淵の息")
    fight.choose("cast:深淵の息")
    fight.skip_to("Bob", round=2)
    assert (fight["Bob"].hp, fight["Ann"].mp) == (40, 10)
    fight.choose("pass", dice=[3, 3, 3, 3, 1])
    assert (fight["Bob"].hp, fight["Ann"].mp) == (30, 2)


def test_a_chanter_cannot_attack_without_giving_the_chant_up():
    fight = caster("深淵の息")
    fight.choose("cast:深淵の息")
    fight.skip_to("Ann", round=2)
    assert fight.refusal("attack:こぶし").id == "chanting"
    fight.choose("stop-chant")
    assert "attack:こぶし" in fight.offered()


def test_a_stun_breaks_a_chant_at_no_cost():
    fight = caster("深淵の息")
    fight.choose("cast:深淵の息")
    fight.gm("condition", who="Ann", condition="stunned", rounds=1)
    fight.skip_to("Bob", round=4)
    assert (fight["Bob"].hp, fight["Ann"].mp) == (40, 10)


def test_a_stunning_spell_costs_its_target_turns():
    fight = caster("影縫い")
    fight.choose("cast:影縫い", dice=[50, 2, 1])
    fight.skip_to("Bob")
    assert fight.round == 3


def test_a_ward_works_as_armour():
    fight = caster("塩の帳")
    fight.choose("cast:塩の帳")
    fight.choose("pass", dice=[2, 1])
    fight.gm("damage", who="Ann", damage="5")
    assert fight["Ann"].hp == 10


def test_a_healing_spell_stops_at_full_health():
    fight = caster("癒やしの祝詞", hp=10)
    fight.choose("cast:癒やしの祝詞", dice=[4])
    assert fight["Ann"].hp == 12


def test_the_sanity_that_a_spell_costs_can_madden_its_caster():
    fight = caster({"name": "Word", "san": "5", "effect": "damage", "power": "3"})
    fight.choose("cast:Word", dice=[50, 3])
    assert fight.asked == ("Ann", "bout")


def test_a_spell_has_a_range():
    fight = Story(person("Ann", spells=["影縫い"], position=(0, 0)), foe("Bob", position=(11, 0)))
    assert fight.refusal("cast:影縫い").id == "too-far"
