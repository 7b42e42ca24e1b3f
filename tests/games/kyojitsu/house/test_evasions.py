import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.refusals import refused

HIT, FAILS = 55, 100
"""The hit has a margin of 20."""
FORMS = [{"name": "Blow", "way": "slash", "power": "12"}]
ATTACKS = {
    "blow": ("weapon-attack:Blow", {"weapons": [{"name": "Maul", "forms": FORMS}]}),
    "dart": ("throw:Dart", {"weapons": [{"name": "Dart", "kind": "thrown", "forms": FORMS}]}),
    "arrow": ("shoot-bow", {"weapons": [{"name": "Sling", "kind": "bow", "forms": FORMS}], "loaded": True}),
    "spell": ("use-item:Wand", {"items": [{"name": "Wand", "power": "12"}]}),
    "blast": ("use-item:Blast", {"items": [{"name": "Blast", "power": "12", "area": 1}]}),
}
"""Each does 12, with no roll for damage."""
NEXT_TO_THE_BLAST, CLEAR_OF_THE_BLAST = [7, 5], [8, 5]


def hit_by(attack, roll=HIT, blocked=(), **details):
    action, gear = ATTACKS[attack]
    at, aim = ((2, 5), {"aim": "Bob"}) if attack == "blast" else ((5, 5), {})
    fight = KyojitsuStory(ann(at, **gear), bob(hp=100, **details), blocked=blocked)
    fight.wait_until(3, "Ann")
    fight.do(action, dice=[roll], **aim)
    return fight


def lost(fight):
    return 100 - fight["Bob"].hp


def his_chances(fight):
    return [check.chance.total for check in fight.checks()[1:]]


# 攻撃回避, 魔法回避


@pytest.mark.parametrize("attack", ["blow", "dart", "arrow"])
@pytest.mark.parametrize(("roll", "damage"), [(30, 0), (31, 10)])
def test_evading_is_free_and_avoids_a_physical_attack_altogether(attack, roll, damage):
    fight = hit_by(attack)
    fight.choose("evade", dice=[roll])
    assert (lost(fight), fight.points("Bob")) == (damage, (5, 3))


@pytest.mark.parametrize(("roll", "damage"), [(25, 0), (26, 12)])
def test_evading_magic_is_free_and_avoids_a_spell_altogether(roll, damage):
    fight = hit_by("spell")
    fight.choose("evade-magic", dice=[roll])
    assert (lost(fight), fight.points("Bob")) == (damage, (5, 3))


@pytest.mark.parametrize(
    ("attack", "evasion"), [("blow", "evade"), ("spell", "evade-magic"), ("blast", "evade-magic")]
)
def test_with_no_points_left_there_is_still_the_evasion_that_suits_the_attack(attack, evasion):
    assert hit_by(attack, abilities={"light_points": 0, "real_points": 0}).offered() == [evasion, "pass"]


# 移動回避


def test_leaping_clear_costs_one_real_point_and_a_square_of_ground():
    fight = hit_by("blow")
    fight.choose("leap-clear", square=[7, 5], dice=[20, 60])
    assert (lost(fight), fight["Bob"].position, fight.points("Bob")) == (0, (7, 5), (5, 2))


@pytest.mark.parametrize(
    ("attack", "agility", "evasion"),
    [("blow", 20, 60), ("dart", 20, 60), ("arrow", 10, 60), ("spell", 10, 55), ("blast", 20, 55)],
)
def test_a_leap_is_agility_less_thirty_or_more_and_then_a_better_evasion(attack, agility, evasion):
    fight = hit_by(attack)
    fight.choose("leap-clear", dice=[1, 1])
    assert his_chances(fight) == [agility, evasion]


@pytest.mark.parametrize("square", [[6, 4], [6, 6], [7, 4]])
def test_a_leap_goes_to_the_side_or_the_rear(square):
    fight = hit_by("blow")
    fight.choose("leap-clear", square=square, dice=[1, 1])
    assert fight["Bob"].position == tuple(square)


@pytest.mark.parametrize("square", [[5, 4], [8, 5]], ids=["forwards", "too far"])
def test_a_leap_goes_nowhere_else(square):
    with refused("error-not-that-square"):
        hit_by("blow").choose("leap-clear", square=square)


def test_there_is_no_leaping_with_ones_back_and_sides_to_the_wall():
    walls = ((6, 4), (6, 6), (7, 4), (7, 5), (7, 6))
    assert hit_by("blow", blocked=walls).refusal("leap-clear").id == "no-room"


def test_a_leap_whose_evasion_fails_is_hit_on_the_way():
    fight = hit_by("blow")
    fight.choose("leap-clear", square=[7, 5], dice=[1, 61])
    assert (lost(fight), fight["Bob"].position) == (10, (7, 5))


@pytest.mark.parametrize(("roll", "state"), [(49, []), (50, ["sitting"]), (69, ["sitting"])])
def test_a_clumsy_leap_may_end_on_the_ground_but_still_evades(roll, state):
    fight = hit_by("blow")
    fight.choose("leap-clear", dice=[roll, 60])
    assert (lost(fight), list(fight["Bob"].effects)) == (0, state)


def test_a_very_clumsy_leap_is_a_fall_on_the_spot_with_no_evasion():
    fight = hit_by("blow")
    fight.choose("leap-clear", dice=[70])
    assert (lost(fight), list(fight["Bob"].effects), fight["Bob"].position) == (10, ["prone"], (6, 5))


@pytest.mark.parametrize(
    ("square", "roll", "damage"),
    [
        *((CLEAR_OF_THE_BLAST, 1, 0), (CLEAR_OF_THE_BLAST, FAILS, 6)),
        *((NEXT_TO_THE_BLAST, 1, 6), (NEXT_TO_THE_BLAST, FAILS, 12)),
    ],
)
def test_leaving_an_area_halves_its_damage_and_with_the_evasion_escapes_it(square, roll, damage):
    fight = hit_by("blast")
    fight.choose("leap-clear", square=square, dice=[1, roll])
    assert lost(fight) == damage


@pytest.mark.parametrize("defence", ["evade-magic", "weapon-guard", "magic-ward"])
def test_no_other_defence_escapes_an_area_entirely(defence):
    fight = hit_by("blast", weapons=[{"like": "長剣", "enchanted": True}], skills={"sorcery": 75})
    fight.choose(defence, dice=[1])
    assert lost(fight) == 6


def test_a_leap_ends_the_move_under_way():
    fight = KyojitsuStory(ann(), bob(hp=100))
    fight.choose("weapon-attack:縦斬り")
    fight.next()
    fight.do("walk", aim=[15, 5], dice=[HIT])
    fight.choose("leap-clear", square=[6, 6], dice=[1, 1])
    fight.wait_until(9)
    assert fight["Bob"].position == (6, 6)


# 投擲防御


@pytest.mark.parametrize("defence", ["swat-throw", "cut-down"])
@pytest.mark.parametrize(("roll", "chance"), [(75, 60), (55, 60 - 10), (25, 60 - 25)])
def test_knocking_a_missile_aside_is_agility_less_half_the_hits_margin(defence, roll, chance):
    assert hit_by("dart", roll, abilities={"agility": 60}).chance(defence) == chance


def test_swatting_a_throw_aside_is_free_and_needs_nothing_in_hand():
    fight = hit_by("dart", weapons=[])
    fight.choose("swat-throw", dice=[40])
    assert (lost(fight), fight.points("Bob")) == (0, (5, 3))


@pytest.mark.parametrize(("roll", "left"), [(41, (4, 3)), (69, (4, 3)), (70, (4, 2))])
def test_a_failed_swat_hurts_more_and_loses_a_light_point_or_if_bad_a_real_one_too(roll, left):
    fight = hit_by("dart")
    fight.choose("swat-throw", dice=[roll])
    assert (lost(fight), fight.points("Bob")) == (13, left)


def test_a_failed_swat_takes_no_points_that_are_not_there():
    fight = hit_by("dart", abilities={"light_points": 0, "real_points": 0})
    fight.choose("swat-throw", dice=[FAILS])
    assert fight.points("Bob") == (0, 0)


@pytest.mark.parametrize("attack", ["arrow", "blow", "spell"])
def test_only_a_thrown_weapon_can_be_swatted(attack):
    assert "swat-throw" not in hit_by(attack).offered()


# 切り払い


@pytest.mark.parametrize("attack", ["arrow", "dart"])
@pytest.mark.parametrize(("dice", "damage"), [([40, 75], 0), ([40, 76], 10), ([41], 10)])
def test_cutting_a_missile_down_takes_a_light_point_agility_and_then_accuracy(attack, dice, damage):
    fight = hit_by(attack)
    fight.choose("cut-down", dice=dice)
    assert (lost(fight), fight.points("Bob")) == (damage, (4, 3))


@pytest.mark.parametrize("weapons", [[], ["弓"]])
def test_cutting_down_needs_a_melee_weapon(weapons):
    assert "cut-down" not in hit_by("arrow", weapons=weapons).offered()


@pytest.mark.parametrize("attack", ["blow", "spell"])
def test_only_a_missile_can_be_cut_down(attack):
    assert "cut-down" not in hit_by(attack).offered()
