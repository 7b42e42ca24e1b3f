import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob

CUT, QUICK = "weapon-attack:縦斬り", "quick-attack:縦斬り"
HIT, MISS = 50, 100
POLE = {
    "name": "Pole",
    "kind": "spear",
    "reach": "2",
    "attack": "3/2",
    "forms": [
        {"name": "Jab", "way": "thrust", "power": "6"},
        {"name": "Butt", "way": "strike", "power": "5", "part": "ferrule", "reach": "1"},
    ],
}
CLEAVE = {"name": "Cleave", "form": {"name": "Chop", "way": "slash", "power": "10"}}
EDGE = {"name": "Edge"}
"""A technique that is added to an attack."""


def lost(fight):
    return fight["Bob"].max_hp - fight["Bob"].hp


def chance_rolled(fight):
    return fight.last_check().chance.total


# 武器攻撃


@pytest.mark.parametrize(("weapon", "form", "left"), [("長剣", "縦斬り", (4, 2)), (POLE, "Jab", (2, 1))])
def test_a_weapon_attack_costs_what_the_weapon_does(weapon, form, left):
    fight = KyojitsuStory(ann(weapons=[weapon]), bob())
    fight.do(f"weapon-attack:{form}", dice=[MISS])
    assert fight.points("Ann") == left


@pytest.mark.parametrize(
    ("form", "chance", "damage"), [("縦斬り", 75, 6 - 1), ("横薙ぎ", 80, 5 - 3), ("突き", 75, 7 - 4)]
)
def test_the_form_sets_the_chance_the_power_and_the_armour_that_meets_it(form, chance, damage):
    fight = KyojitsuStory(ann(), bob(armor={"slash": 1, "sweep": 3, "thrust": 4}))
    fight.do(f"weapon-attack:{form}", dice=[HIT])
    fight.choose("pass", dice=[1])
    assert (chance_rolled(fight), lost(fight)) == (chance, damage)


def test_another_part_of_the_weapon_has_its_own_reach_and_is_named():
    fight = KyojitsuStory(ann(weapons=[POLE]), bob())
    fight.do("weapon-attack:Butt", dice=[MISS])
    assert chance_rolled(fight) == 75
    assert any("ferrule" in line for line in fight.log())


def test_a_weapon_can_be_used_short_at_a_penalty_but_never_beyond_its_reach():
    def at(gap):
        return KyojitsuStory(ann(weapons=[POLE]), bob((5 + gap, 5)))

    assert (at(1).chance("weapon-attack:Jab"), at(2).chance("weapon-attack:Jab")) == (75 - 15, 75)
    assert at(3).refusal("weapon-attack:Jab").id == "beyond-reach"


@pytest.mark.parametrize("hands", [{"unready": True}, {"weapons": ["弓", "長剣"]}])
def test_only_the_weapon_in_hand_can_be_swung(hands):
    assert not [
        key for key in KyojitsuStory(ann(**hands), bob()).offered() if key.startswith("weapon-attack")
    ]


@pytest.mark.parametrize("action", [CUT, "unarmed-attack:拳"])
@pytest.mark.parametrize(("gait", "chance"), [("creep", 75), ("walk", 65), ("sprint", 55)])
def test_an_attack_during_a_move_suffers_by_the_gait(action, gait, chance):
    fight = KyojitsuStory(ann(), bob((7, 5)))
    fight.choose(gait, aim="Bob")
    fight.choose(action)
    fight.wait_until(7, dice=[MISS])
    assert (chance_rolled(fight), fight.points("Ann")) == (chance, (4, 1))


def test_an_attack_just_after_a_move_suffers_too():
    fight = KyojitsuStory(ann(), bob((10, 5)))
    fight.do("walk", aim="Bob")
    fight.wait_until(9)
    assert fight.chance(CUT) == 75 - 10


def test_an_attack_can_be_made_out_of_a_jump():
    fight = KyojitsuStory(ann(), bob((7, 5)), parameters={"kj.jump": {"attack": -25}})
    fight.choose("jump:standing", square=[6, 5])
    fight.choose(CUT)
    fight.wait_until(7, dice=[MISS])
    assert chance_rolled(fight) == 75 - 25


# 格闘攻撃


def test_a_punch_costs_one_of_each_and_is_resolved_like_a_weapon_attack():
    fight = KyojitsuStory(ann(), bob())
    fight.do("unarmed-attack:拳", dice=[HIT])
    assert fight.asked == ("Bob", "defence")
    fight.choose("pass", dice=[4])
    assert (lost(fight), fight.points("Ann")) == (5 - 2, (4, 2))


@pytest.mark.parametrize(("gap", "forms"), [(0, ["拳", "蹴り", "肘打ち"]), (1, ["拳", "蹴り"]), (2, [])])
def test_the_distance_limits_the_kinds_of_unarmed_attack(gap, forms):
    offered = KyojitsuStory(ann(), bob((5 + gap, 5))).offered()
    assert [key.partition(":")[2] for key in offered if key.startswith("unarmed-attack")] == forms


def test_a_kick_is_cramped_at_close_quarters():
    assert KyojitsuStory(ann(), bob((5, 5))).chance("unarmed-attack:蹴り") == 75 - 10 - 15


# 戦法攻撃


@pytest.mark.parametrize(("cost", "left"), [({}, (2, 1)), ({"cost": "1/3"}, (4, 0))])
def test_a_technique_costs_what_the_weapon_does_unless_it_has_a_cost(cost, left):
    fight = KyojitsuStory(ann(weapons=[POLE], techniques=[CLEAVE | cost]), bob())
    fight.do("technique-attack:Cleave", dice=[MISS])
    assert fight.points("Ann") == left


def test_a_technique_with_a_form_is_the_turns_real_action():
    fight = KyojitsuStory(ann(techniques=[CLEAVE]), bob())
    fight.choose("technique-attack:Cleave")
    assert fight.refusal(CUT).id == "one-real-action"


def test_a_technique_has_its_own_power_and_chance():
    fight = KyojitsuStory(ann(techniques=[CLEAVE | {"chance": -15, "lethality": 20}]), bob(hp=100))
    fight.do("technique-attack:Cleave", dice=[30])
    fight.choose("pass")
    assert (chance_rolled(fight), lost(fight)) == (60, 12 - 2)


@pytest.mark.parametrize(("kinds", "offered"), [(["sword"], True), (["axe"], False), (["unarmed"], True)])
def test_a_technique_needs_a_weapon_that_suits_it(kinds, offered):
    fight = KyojitsuStory(ann(techniques=[CLEAVE | {"weapons": kinds}]), bob())
    assert ("technique-attack:Cleave" in fight.offered()) == offered


@pytest.mark.parametrize(
    ("before", "offered"), [("glance", False), ("unarmed-attack:拳", False), (CUT, True)]
)
def test_a_technique_with_no_form_is_added_to_an_attack_with_the_weapon(before, offered):
    fight = KyojitsuStory(ann(techniques=[EDGE]), bob())
    fight.choose(before)
    assert ("technique-attack:Edge" in fight.offered()) == offered


def test_an_added_technique_changes_the_attack_and_adds_its_cost():
    fight = KyojitsuStory(ann(techniques=[EDGE | {"cost": "2/0", "chance": 10, "lethality": 50}]), bob())
    fight.choose(CUT)
    fight.do("technique-attack:Edge", dice=[HIT])
    assert fight.chance("evade") == 30
    fight.choose("pass", dice=[1])
    assert (chance_rolled(fight), lost(fight), fight.points("Ann")) == (85, 9 - 2, (2, 2))


@pytest.mark.parametrize(("armor", "damage"), [(5, 6 - 2), (1, 6)])
def test_piercing_undoes_armour_but_adds_nothing_beyond_it(armor, damage):
    fight = KyojitsuStory(ann(techniques=[EDGE | {"pierce": 3}]), bob(armor=armor))
    fight.choose(CUT)
    fight.do("technique-attack:Edge", dice=[HIT])
    fight.choose("pass", dice=[1])
    assert lost(fight) == damage


def test_an_added_technique_can_upset_its_target():
    fight = KyojitsuStory(ann(techniques=[EDGE | {"inflicts": "winded"}]), bob())
    fight.choose(CUT)
    fight.do("technique-attack:Edge", dice=[HIT])
    fight.choose("pass", dice=[1, 51])
    assert "winded" in fight["Bob"].effects


# 補助攻撃


def test_a_quick_attack_is_a_light_action_that_costs_one_of_each_whatever_the_weapon():
    fight = KyojitsuStory(ann(weapons=[POLE]), bob())
    fight.wait_until(5)
    fight.do("quick-attack:Jab", dice=[MISS])
    assert fight.points("Ann") == (4, 2)


def test_a_quick_attack_that_hits_does_half_damage_with_no_defence():
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(5)
    fight.do(QUICK, dice=[HIT, 9])
    assert (lost(fight), fight.asked) == (14 // 2 - 2, ("Ann", "light"))


def test_there_is_one_quick_attack_between_real_actions_even_if_it_misses():
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(5)
    fight.do(QUICK, dice=[MISS])
    assert fight.refusal(QUICK).id == "one-quick-attack"


def test_it_is_the_real_action_and_not_the_real_turn_that_allows_another():
    fight = KyojitsuStory(ann(), bob())
    fight.do(QUICK, dice=[MISS])
    fight.wait_until(9)
    assert fight.refusal(QUICK).id == "one-quick-attack"
    fight.choose("overwatch")
    fight.do(QUICK, dice=[MISS])
    assert len(fight.checks()) == 2


def test_a_quick_attack_before_the_real_action_leaves_one_for_after_it():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(QUICK)
    fight.do(CUT, dice=[MISS, MISS])
    assert fight.refusal(QUICK) is None


@pytest.mark.parametrize(
    ("guess", "dice", "topic"), [("quick-attack", [], "defence"), ("slash", [1], "light")]
)
def test_only_one_who_anticipated_a_quick_attack_may_answer_it(guess, dice, topic):
    fight = KyojitsuStory(ann(), bob())
    fight.choose(QUICK)
    fight.next()
    fight.do("anticipate", guess=guess, dice=[HIT, *dice])
    assert fight.asked[1] == topic


def test_with_no_melee_weapon_in_hand_a_quick_attack_is_unarmed():
    fight = KyojitsuStory(ann(weapons=["弓"]), bob(armor=0))
    fight.do("quick-attack:拳", dice=[HIT, 5])
    assert lost(fight) == 6 // 2
