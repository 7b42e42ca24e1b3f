import pytest

from gunbai.games.kyojitsu.harm import dice_for
from gunbai.games.kyojitsu.notation import IntRange
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob

CUT = "weapon-attack:縦斬り"
CRITICAL, EXCELLENT, HIT = 1, 10, 50
WAYS = {"slash": 1, "thrust": 2, "strike": 3, "sweep": 4}
DART = {"name": "Dart", "kind": "thrown", "reach": "1-5"} | {
    "forms": [{"name": "Throw", "way": "thrust", "power": "10"}]
}
WAND = {"name": "Wand", "power": "10"}
TRIP = {"name": "Trip", "form": {"name": "Hook", "way": "sweep", "power": "3"}, "inflicts": "sitting"}
NET = {"name": "Net", "inflicts": "bound", "lasts": 4}


def maul(way="slash", **details):
    return {"name": "Maul", "forms": [{"name": "Blow", "way": way, "power": "10"}], **details}


def lost(attacker, action, dice=(), roll=HIT, off=(), **victim):
    """What Bob loses to a hit that he doesn't answer."""
    fight = KyojitsuStory(attacker, bob(**{"hp": 100, "armor": 0, **victim}), off=off)
    fight.do(action, dice=[roll])
    fight.choose("pass", dice=dice)
    return 100 - fight["Bob"].hp


# 威力


@pytest.mark.parametrize(("face", "damage"), [(1, 6), (4, 9), (7, 12)])
def test_damage_is_a_roll_in_the_forms_range(face, damage):
    assert lost(ann(), CUT, [face]) == damage


@pytest.mark.parametrize(("roll", "damage"), [(HIT, 12), (EXCELLENT, 17), (CRITICAL, 28)])
def test_only_a_good_hit_passes_the_forms_cap(roll, damage):
    assert lost(ann(), CUT, [9], roll) == damage


def test_the_cap_comes_after_strength_and_before_armour():
    assert lost(ann(abilities={"strength": 90}), CUT, [9], armor=2) == 12 - 2


@pytest.mark.parametrize(
    ("abilities", "more"),
    [
        *(({"strength": 59}, 0), ({"strength": 60}, 1), ({"strength": 30}, -2)),
        *(({"build": 7}, 0), ({"build": 10}, 2), ({"build": 4}, -1), ({"strength": 80, "build": 8}, 4)),
    ],
)
def test_strength_and_build_add_to_a_melee_blow(abilities, more):
    assert lost(ann(weapons=[maul()], abilities=abilities), "weapon-attack:Blow") == 10 + more


def test_the_grade_multiplies_strength_too():
    strong = ann(weapons=[maul()], abilities={"strength": 70})
    assert lost(strong, "weapon-attack:Blow", roll=CRITICAL) == (10 + 2) * 2


def test_strength_and_build_add_nothing_to_a_missile():
    assert lost(ann(weapons=[DART], abilities={"strength": 90, "build": 12}), "throw:Dart") == 10


def test_the_feeblest_blow_heals_nobody():
    assert lost(ann(abilities={"strength": 0}), "unarmed-attack:拳", [1]) == 0


@pytest.mark.parametrize(("steadiness", "low"), [(0, 6), (25, 8), (50, 10), (100, 14), (150, 14)])
def test_steadiness_raises_the_low_end_of_the_range(steadiness, low):
    dice = dice_for(IntRange(6, 14), steadiness)
    assert (dice.lowest, dice.highest) == (low, 14)


# Afflictions


@pytest.mark.parametrize(("roll", "seated"), [(50, False), (51, True)])
def test_a_blows_affliction_is_resisted_with_stamina(roll, seated):
    fight = KyojitsuStory(ann(techniques=[TRIP]), bob())
    fight.do("technique-attack:Trip", dice=[HIT])
    fight.choose("pass", dice=[roll])
    assert ("sitting" in fight["Bob"].effects) == seated


@pytest.mark.parametrize(("roll", "bound"), [(40, False), (41, True)])
def test_an_arts_affliction_is_resisted_with_magic_resistance(roll, bound):
    fight = KyojitsuStory(ann(items=[NET]), bob())
    fight.do("use-item:Net", dice=[HIT])
    fight.choose("pass", dice=[roll])
    assert ("bound" in fight["Bob"].effects) == bound


@pytest.mark.parametrize(("phase", "bound"), [(5, True), (7, False)])
def test_a_binding_lasts_for_the_arts_phases(phase, bound):
    fight = KyojitsuStory(ann(items=[NET]), bob())
    fight.do("use-item:Net", dice=[HIT])
    fight.choose("pass", dice=[100])
    fight.wait_until(phase)
    assert ("bound" in fight["Bob"].effects) == bound


def test_a_defence_that_only_softens_the_blow_still_spares_one_its_affliction():
    fight = KyojitsuStory(ann(techniques=[TRIP]), bob(armor=0))
    fight.do("technique-attack:Trip", dice=[HIT])
    fight.choose("absorb", dice=[1])
    assert (fight["Bob"].hp, "sitting" in fight["Bob"].effects) == (23, False)


# 守備値


@pytest.mark.parametrize("way", WAYS)
def test_armour_takes_off_its_value_against_that_way_of_striking(way):
    assert lost(ann(weapons=[maul(way)]), "weapon-attack:Blow", armor=WAYS) == 10 - WAYS[way]


def test_armour_thicker_than_the_blow_leaves_one_as_one_was():
    assert lost(ann(), CUT, [1], armor=20) == 0


def test_armour_is_no_help_against_magic():
    assert lost(ann(items=[WAND]), "use-item:Wand", armor=5) == 10


def test_armour_does_help_against_an_art_that_strikes_like_a_weapon():
    assert lost(ann(items=[WAND | {"way": "sweep"}]), "use-item:Wand", armor=WAYS) == 10 - 4


def test_being_fortified_takes_off_two_more():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("condition", who="Bob", condition="fortified")
    fight.do(CUT, dice=[HIT])
    fight.choose("pass", dice=[1])
    assert fight["Bob"].hp == 24 - (6 - 2 - 2)


def test_without_the_rule_armour_is_for_show():
    assert lost(ann(), CUT, [1], off=["kj.base.armour"], armor=5) == 6


# The bodiless


def test_plain_steel_passes_through_the_bodiless():
    assert lost(ann(), CUT, [9], CRITICAL, bodiless=True) == 0


def test_an_enchanted_weapon_does_the_bodiless_half_its_harm():
    armed = ann(weapons=[maul(enchanted=True)])
    assert lost(armed, "weapon-attack:Blow", roll=CRITICAL, bodiless=True) == 23 // 2


@pytest.mark.parametrize(("action", "dice"), [("unarmed-attack:拳", [5]), ("throw:Dart", [])])
def test_an_enchanted_weapon_in_hand_does_nothing_for_a_fist_or_a_dart(action, dice):
    assert lost(ann(weapons=[maul(enchanted=True), DART]), action, dice, bodiless=True) == 0


def test_magic_hurts_the_bodiless_in_full():
    assert lost(ann(items=[WAND]), "use-item:Wand", bodiless=True) == 10


def test_without_the_rule_the_bodiless_bleed():
    assert lost(ann(), CUT, [1], off=["kj.base.bodiless"], bodiless=True) == 6
