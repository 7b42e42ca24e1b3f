import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

HIT, FAILS = 50, 100
MAUL = {"name": "Maul", "forms": [{"name": "Blow", "way": "slash", "power": "12"}]}
DART = {"name": "Dart", "kind": "thrown", "forms": [{"name": "Throw", "way": "slash", "power": "12"}]}
PIKE = {"name": "Pike", "reach": "2", "forms": [{"name": "Jab", "way": "thrust", "power": "6"}]}
ATTACKS = {
    "blow": ("weapon-attack:Blow", {"weapons": [MAUL]}),
    "quick": ("quick-attack:Blow", {"weapons": [MAUL]}),
    "dart": ("throw:Dart", {"weapons": [DART]}),
    "arrow": ("shoot-bow", {"weapons": [DART | {"kind": "bow"}], "loaded": True}),
    "spell": ("use-item:Wand", {"items": [{"name": "Wand", "power": "12"}]}),
    "blast": ("use-item:Blast", {"items": [{"name": "Blast", "power": "12", "area": 1}]}),
}
"""Each does 12, with no roll for damage."""
ENCHANTED = {"like": "長剣", "enchanted": True}
SORCERER = {"skills": {"sorcery": 75}}


def hit_by(attack, *others, **details):
    action, gear = ATTACKS[attack]
    at, aim = ((2, 5), {"aim": "Bob"}) if attack == "blast" else ((5, 5), {"target": "Bob"})
    fight = KyojitsuStory(ann(at, **gear), bob(hp=100, **details), *others)
    fight.wait_until(3, "Ann")
    fight.do(action, dice=[HIT], **aim)
    return fight


def beside_bob(attack="blow", at=(7, 5), **details):
    """Cat stands behind him, looking past him at Ann."""
    return hit_by(attack, fighter("Cat", "enemy", at, hp=100, **details))


def knowing(use, attack="blow", shield="中盾", **technique):
    return hit_by(attack, shield=shield, techniques=[{"name": "Knack", "use": use, **technique}])


def lost(fight, name="Bob"):
    return 100 - fight[name].hp


@pytest.mark.parametrize(
    ("guard", "left"),
    [
        *(("weapon-guard", (3, 2)), ("shield-guard", (4, 3)), ("deflect", (4, 3))),
        *(("absorb", (4, 2)), ("magic-ward", (4, 2))),
    ],
)
def test_a_guard_is_paid_for_even_if_it_fails_and_then_takes_nothing_off(guard, left):
    fight = hit_by("blow", shield="中盾", **SORCERER)
    fight.choose(guard, dice=[FAILS])
    assert (fight.points("Bob"), lost(fight)) == (left, 12 - 2)


# 武器防御


@pytest.mark.parametrize(("roll", "damage"), [(55, 0), (56, 10)])
def test_a_weapon_guard_is_evasion_plus_the_weapons_guard_and_stops_the_blow(roll, damage):
    fight = hit_by("blow")
    fight.choose("weapon-guard", dice=[roll])
    assert lost(fight) == damage


def test_the_weapon_sets_the_cost_and_the_chance():
    fight = hit_by("blow", weapons=[MAUL | {"defend": "1/2", "guard": 5}])
    fight.choose("weapon-guard", dice=[1])
    assert (fight.last_check().chance.total, fight.points("Bob")) == (30 + 5, (4, 1))


@pytest.mark.parametrize("hands", [{"unready": True}, {"weapons": ["弓"]}])
def test_a_weapon_guard_needs_a_melee_weapon_in_hand(hands):
    assert "weapon-guard" not in hit_by("blow", **hands).offered()


@pytest.mark.parametrize("guard", ["weapon-guard", "deflect", "absorb"])
@pytest.mark.parametrize("attack", ["dart", "arrow", "spell"])
def test_plain_steel_and_bare_limbs_meet_neither_missiles_nor_magic(guard, attack):
    assert guard not in hit_by(attack).offered()


def test_an_enchanted_weapon_guards_against_magic_on_magic_evasion():
    fight = hit_by("spell", weapons=[ENCHANTED])
    fight.choose("weapon-guard", dice=[50])
    assert (fight.last_check().chance.total, lost(fight)) == (25 + 25, 0)


def test_an_enchantment_cast_on_the_weapon_does_as_well():
    fight = hit_by("spell")
    fight.gm("condition", who="Bob", condition="enchanted")
    assert fight.refusal("weapon-guard") is None


# 楯防御


@pytest.mark.parametrize(("shield", "guard", "slash"), [("小盾", 10, 2), ("中盾", 20, 3), ("大盾", 25, 4)])
def test_a_shield_takes_off_twice_its_protection_and_the_rest_gets_through(shield, guard, slash):
    fight = hit_by("blow", shield=shield)
    fight.choose("shield-guard", dice=[1])
    assert (fight.last_check().chance.total, lost(fight)) == (30 + guard, 12 - 2 * slash - 2)


@pytest.mark.parametrize(("attack", "evasion"), [("dart", 30), ("arrow", 30), ("spell", 25), ("blast", 25)])
def test_a_shield_meets_missiles_on_evasion_and_magic_on_magic_evasion(attack, evasion):
    fight = hit_by(attack, shield="大盾", armor=0)
    fight.choose("shield-guard", dice=[1])
    assert (fight.last_check().chance.total, lost(fight)) == (evasion + 25, 12 - 2 * 4)


@pytest.mark.parametrize("hands", [{}, {"shield": "中盾", "weapons": ["弓"]}])
def test_a_shield_guard_needs_a_shield_on_the_arm(hands):
    assert "shield-guard" not in hit_by("blow", **hands).offered()


# 戦法防御


@pytest.mark.parametrize(
    ("use", "chance", "damage", "left"),
    [("guard", 40, 0, (3, 2)), ("weapon-guard", 65, 0, (3, 2)), ("shield-guard", 60, 12 - 6 - 2, (4, 3))],
)
def test_a_technique_stands_alone_or_builds_on_a_guard_at_the_gears_cost(use, chance, damage, left):
    fight = knowing(use, chance=10)
    fight.choose("technique-guard:Knack", dice=[1])
    assert (fight.last_check().chance.total, lost(fight), fight.points("Bob")) == (chance, damage, left)


@pytest.mark.parametrize("use", ["guard", "weapon-guard", "shield-guard"])
def test_a_technique_may_have_a_cost_of_its_own(use):
    fight = knowing(use, cost="4/0")
    fight.choose("technique-guard:Knack", dice=[1])
    assert fight.points("Bob") == (1, 3)


def test_a_technique_can_cushion_a_blow_that_it_fails_to_stop():
    fight = knowing("weapon-guard", cushion=3)
    fight.choose("technique-guard:Knack", dice=[FAILS])
    assert lost(fight) == 12 - 2 - 3


@pytest.mark.parametrize(
    ("use", "lack"),
    [
        ("guard", {"weapons": ["axe"]}),
        ("weapon-guard", {"weapons": ["axe"]}),
        ("shield-guard", {"shield": None}),
    ],
)
def test_a_technique_needs_the_gear_that_it_is_for(use, lack):
    assert "technique-guard:Knack" not in knowing(use, **lack).offered()


@pytest.mark.parametrize("attack", ["arrow", "spell"])
@pytest.mark.parametrize(
    ("use", "offered"), [("guard", False), ("weapon-guard", False), ("shield-guard", True)]
)
def test_only_a_shields_technique_meets_what_comes_from_afar(attack, use, offered):
    assert ("technique-guard:Knack" in knowing(use, attack).offered()) == offered


# 捌き, 受け


def test_deflecting_is_less_sure_than_a_weapon_guard_and_absorbing_is_surer():
    fight = hit_by("blow")
    assert [fight.chance(guard) for guard in ("deflect", "weapon-guard", "absorb")] == [45, 55, 65]


@pytest.mark.parametrize(("guard", "damage"), [("deflect", 0), ("absorb", (12 - 2) // 2)])
def test_a_deflected_blow_is_avoided_and_an_absorbed_one_halved(guard, damage):
    fight = hit_by("blow", weapons=[])
    fight.choose(guard, dice=[1])
    assert lost(fight) == damage


# 魔術防御


@pytest.mark.parametrize(("attack", "damage"), [("blow", 0), ("arrow", 0), ("spell", 0), ("blast", 6)])
def test_a_ward_rolls_sorcery_and_stops_anything_but_an_area_attack(attack, damage):
    fight = hit_by(attack, **SORCERER)
    fight.choose("magic-ward", dice=[1])
    assert (fight.last_check().chance.total, lost(fight)) == (75 - 20, damage)


@pytest.mark.parametrize("roll", [1, FAILS])
def test_a_ward_takes_its_mp_whether_or_not_it_holds(roll):
    fight = hit_by("spell", **SORCERER)
    fight.choose("magic-ward", dice=[roll])
    assert fight["Bob"].mp == 30 - 2


def test_a_ward_needs_sorcery_and_the_mp():
    assert "magic-ward" not in hit_by("spell").offered()
    assert hit_by("spell", mp=1, **SORCERER).refusal("magic-ward").id == "mp"


# 援護防御


@pytest.mark.parametrize(
    ("at", "details", "asked"),
    [
        ((7, 5), {}, "Cat"),
        ((7, 6), {}, "Cat"),
        ((8, 5), {}, "Bob"),
        ((8, 5), {"weapons": [PIKE]}, "Cat"),
        ((9, 5), {"weapons": [PIKE]}, "Bob"),
    ],
    ids=["adjacent", "diagonal", "beyond a sword", "within a pike", "beyond a pike"],
)
def test_a_friend_can_be_covered_when_adjacent_or_within_the_weapons_reach(at, details, asked):
    assert beside_bob(at=at, **details).asked[0] == asked


@pytest.mark.parametrize(("facing", "asked"), [("w", "Cat"), ("nw", "Cat"), ("n", "Bob"), ("e", "Bob")])
def test_a_friend_can_be_covered_only_within_ones_forward_arc(facing, asked):
    assert beside_bob(facing=facing).asked[0] == asked


@pytest.mark.parametrize(
    ("means", "dice", "bob_loses", "cat_loses"),
    [
        ("body", [], 0, 12 - 5),
        ("weapon", [55], 0, 0),
        ("weapon", [56], 12 - 2, 0),
        ("shield", [40], 0, 12 - 5 - 4),
        ("shield", [41], 12 - 2, 0),
    ],
)
def test_covering_costs_one_of_each_and_takes_the_place_of_the_friends_defence(
    means, dice, bob_loses, cat_loses
):
    fight = beside_bob(shield="小盾", armor=5)
    fight.choose(f"cover-ally:{means}", dice=dice)
    assert (lost(fight), lost(fight, "Cat")) == (bob_loses, cat_loses)
    assert (fight.points("Cat"), fight.points("Bob"), fight.round) == ((4, 2), (5, 3), 5)


def test_a_friend_who_is_not_covered_defends_as_usual():
    fight = beside_bob()
    fight.choose("pass")
    assert fight.asked == ("Bob", "defence")


def test_with_empty_hands_there_is_only_the_body():
    assert beside_bob(weapons=[]).offered() == ["cover-ally:body", "pass"]


@pytest.mark.parametrize("attack", ["arrow", "spell"])
def test_a_weapon_covers_a_friend_only_against_what_it_could_guard_against(attack):
    assert beside_bob(attack, shield="小盾").offered() == ["cover-ally:shield", "cover-ally:body", "pass"]


def test_once_one_friend_has_stepped_in_no_other_is_asked():
    fight = hit_by("blow", fighter("Cat", "enemy", (7, 5), hp=100), fighter("Dan", "enemy", (7, 6)))
    fight.choose("cover-ally:body")
    assert fight.round == 5


def test_nobody_is_covered_against_an_area():
    assert beside_bob("blast", at=(8, 5), weapons=[PIKE]).asked == ("Bob", "defence")


def test_nobody_is_covered_against_a_quick_attack_that_they_could_not_answer():
    fight = beside_bob("quick")
    assert (lost(fight), fight.round) == (12 // 2 - 2, 5)
