"""Weapon classes, weapons that are too heavy, shields and armour."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster

CHAIN = {"kind": "chain", "strength": 10}


def armed(kind, strength=10, **details):
    return [{"name": "Weapon", "kind": kind, "strength": strength, **details}]


def anns_turn(ann, foe=None, **setup):
    fight = SwordWorldStory(ann, foe or monster("Gob", evasion=20), **setup)
    fight.choose("pass")
    return fight


def attack_of(fight, key="attack:Weapon"):
    fight.choose(key, dice=[3, 4])
    return fight.checks()[0].score.total - 7


def evasion_of(ann, **setup):
    fight = SwordWorldStory(ann, monster("Gob"), **setup)
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[5, 6])
    return fight.checks()[-1].score.total - 11


@pytest.mark.parametrize(
    ("kind", "hands", "attack", "formula"),
    [
        ("sword", 1, 4, "K10+4@10"),
        ("sword", 2, 4, "K15+4@10"),
        ("dagger", 1, 4, "K10+4@10"),
        ("dagger", 2, 4, "K15+4@10"),
        ("staff", 1, 5, "K10+4@12"),
        ("staff", 2, 5, "K15+4@12"),
        ("club", 1, 5, "K10+4@12"),
        ("club", 2, 5, "K15+4@12"),
        ("mace", 1, 5, "K15+4@12"),
        ("mace", 2, 5, "K20+4@12"),
        ("axe", 1, 4, "K15+4@11"),
        ("axe", 2, 4, "K20+4@11"),
        ("flail", 1, 3, "K15+4@10"),
        ("flail", 2, 3, "K20+4@10"),
        ("war-hammer", 1, 3, "K15+4@10"),
        ("war-hammer", 2, 3, "K20+4@10"),
        ("spear", 1, 4, "K10+4@10"),
        ("spear", 2, 4, "K15+4@10"),
        ("pole", 2, 3, "K20+4@10"),
        ("bow", 2, 4, "K15+4@10"),
    ],
)
def test_each_class_of_weapon(kind, hands, attack, formula):
    ann = hero("Ann", weapons=armed(kind, hands=hands), position=(0, 0))
    fight = anns_turn(ann, monster("Gob", evasion=20, position=(5, 0)))
    assert fight.preview("attack:Weapon").formula == formula
    assert attack_of(fight) == attack


def test_bare_hands_roll_on_key_zero_and_need_a_twelve_for_a_critical():
    fight = anns_turn(hero("Ann"), monster("Gob"))
    fight.choose("attack:素手", dice=[3, 3, 5, 6])
    assert fight["Gob"].hp == 30 - (4 + 4)


def test_a_table_corrects_one_number_of_a_class_and_keeps_the_rest():
    corrected = {"sw.base.weapon-classes": {"axe": {"critical": 10}}}
    fight = anns_turn(hero("Ann", weapons=armed("axe")), monster("Gob"), parameters=corrected)
    fight.choose("attack:Weapon", dice=[3, 3, 5, 5, 3, 4])
    assert fight["Gob"].hp == 30 - (6 + 4 + 4)


@pytest.mark.parametrize(("strength", "attack"), [(12, 4), (13, 3), (14, 3), (15, 2)])
def test_each_two_points_too_heavy_cost_one(strength, attack):
    fight = anns_turn(hero("Ann", weapons=armed("sword", strength)))
    assert attack_of(fight) == attack
    assert ("sw.base.heavy-weapons" in fight.fired) == (attack < 4)


@pytest.mark.parametrize(("skill", "kind"), [("thief", "sword"), ("ranger", "bow")])
@pytest.mark.parametrize(("strength", "attack"), [(7, 4), (8, 3)])
def test_thieves_and_rangers_have_half_their_strength_rounded_up(skill, kind, strength, attack):
    ann = hero("Ann", strength=13, skills={skill: 2}, weapons=armed(kind, strength), position=(0, 0))
    assert attack_of(anns_turn(ann, monster("Gob", evasion=20, position=(5, 0)))) == attack


def test_fine_work_is_lighter_and_no_weaker():
    fight = anns_turn(hero("Ann", weapons=armed("sword", 17, quality=5)))
    assert fight.preview("attack:Weapon").formula == "K17+4@10"
    assert attack_of(fight) == 4


@pytest.mark.parametrize(
    ("shield", "hands", "attack", "evasion"),
    [("small", 1, 4, 5), ("large", 1, 3, 6), ("small", 2, 4, 4), ("large", 2, 4, 4)],
)
def test_a_shield_counts_only_with_a_hand_free(shield, hands, attack, evasion):
    ann = hero("Ann", strength=13, shield=shield, weapons=armed("sword", hands=hands))
    assert (attack_of(anns_turn(ann)), evasion_of(ann)) == (attack, evasion)


def test_shields_can_be_switched_off():
    assert evasion_of(hero("Ann", shield="small"), off=["sw.base.shields"]) == 4


@pytest.mark.parametrize(
    ("armor", "dice", "lost"),
    [({}, [3, 4], 8 - 2 - 2), (CHAIN, [5, 5], 8 - 5 - 2), (CHAIN, [1, 1], 8)],
    ids=["none is key 0", "no critical", "a double one loses the level too"],
)
def test_the_roll_for_armour(armor, dice, lost):
    fight = SwordWorldStory(hero("Ann", armor=armor), monster("Gob"))
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[1, 2, *dice])
    assert fight["Ann"].hp == 12 - lost


def test_a_table_may_make_metal_slower_and_stronger():
    ann, rulings = hero("Ann", armor=CHAIN), {"sw.base.armor": {"metal_differs": True}}
    assert (evasion_of(ann), evasion_of(ann, parameters=rulings)) == (4, 3)
    fight = SwordWorldStory(ann, monster("Gob"), parameters=rulings)
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[3, 3, 3, 4])
    assert fight["Ann"].hp == 12 - (8 - 4 - 2)


@pytest.mark.parametrize(("differs", "formula"), [(False, "K10+4@10"), (True, "K10+4@11")])
def test_plate_then_makes_criticals_rarer(differs, formula):
    knight = hero("Bob", side="enemy", intelligence=6, strength=15, armor={"kind": "plate", "strength": 15})
    fight = anns_turn(hero("Ann"), knight, parameters={"sw.base.armor": {"metal_differs": differs}})
    assert fight.preview("attack:Sword").formula == formula
