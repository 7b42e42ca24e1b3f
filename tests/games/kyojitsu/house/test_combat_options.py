from itertools import permutations

import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT, BLOW = "weapon-attack:縦斬り", "weapon-attack:Blow"
HIT, MISS = 30, 100
OPTIONS = ("power-blow", "called-shot", "stun-blow", "joint-attack")
CLUB = {"name": "Club", "kind": "club", "forms": [{"name": "Blow", "way": "strike", "power": "10"}]}
BLAST = {"name": "Blast", "area": 1, "power": "4"}
SORCERER = {"skills": {"sorcery": 75}}


def clubbed(option, dice=(), victim=None, **blanks):
    """A blow of 10 that Bob doesn't answer."""
    fight = KyojitsuStory(ann(weapons=[CLUB]), bob(**{"hp": 100, **(victim or {})}))
    fight.choose(BLOW)
    fight.do(option, dice=[HIT], **blanks)
    fight.choose("pass", dice=dice)
    return fight


def with_cat(*others, teamwork=50, **cat):
    """Cat is Ann's ally, on Bob's other front corner."""
    her = ann(skills={"teamwork": teamwork})
    return KyojitsuStory(her, bob(facing="w"), fighter("Cat", "party", (5, 6), **cat), *others)


def waiting_for_cat(*others, **cat):
    fight = with_cat(*others, **cat)
    fight.choose(CUT, target="Bob")
    fight.choose("joint-attack", ally="Cat")
    return fight


def rollers(fight):
    return [fight.fight[check.who].name for check in fight.checks()]


@pytest.mark.parametrize("option", OPTIONS)
def test_an_option_is_added_to_an_attack_and_to_nothing_else(option):
    fight = with_cat()
    assert option not in fight.offered()
    fight.choose("glance")
    assert option not in fight.offered()
    fight.choose("unarmed-attack:拳")
    assert option in fight.offered()


@pytest.mark.parametrize(("first", "second"), list(permutations(OPTIONS, 2)))
def test_an_attack_takes_only_one_option(first, second):
    fight = with_cat()
    fight.choose("unarmed-attack:拳")
    fight.choose(first)
    assert fight.refusal(second).id == "one-combat-option"


@pytest.mark.parametrize("option", OPTIONS[:3])
def test_three_of_the_options_cost_nothing_more(option):
    assert clubbed(option).points("Ann") == (4, 2)


# 強打


def test_a_power_blow_does_thirty_percent_more():
    assert clubbed("power-blow")["Bob"].hp == 100 - (13 - 2)


def test_a_spell_can_be_a_power_blow():
    fight = KyojitsuStory(ann(**SORCERER), bob(hp=100))
    fight.choose("magic-bolt")
    fight.do("power-blow", dice=[HIT])
    fight.choose("pass", dice=[8])
    assert fight["Bob"].hp == 100 - 13


@pytest.mark.parametrize(("interval", "penalty"), [(5, 20), (6, 0)])
def test_even_a_power_blow_that_misses_lowers_evasion_for_six_phases(interval, penalty):
    fight = KyojitsuStory(ann(), bob(abilities={"interval": interval}))
    fight.choose(CUT)
    fight.do("power-blow", dice=[MISS])
    fight.wait_until(3 + interval, "Bob")
    fight.do(CUT, dice=[HIT])
    assert (fight.chance("evade"), fight.chance("weapon-guard")) == (30 - penalty, 55 - penalty)


def test_a_power_blow_leaves_one_open_to_magic_in_the_same_phase():
    fight = KyojitsuStory(ann(), bob(**SORCERER))
    fight.choose(CUT)
    fight.choose("power-blow")
    fight.next()
    fight.do("magic-bolt", dice=[MISS, HIT])
    assert fight.chance("evade-magic") == 25 - 20


def test_the_opening_comes_with_the_blow_and_not_with_its_declaration():
    fight = KyojitsuStory(ann(), bob(abilities={"agility": 60}))
    fight.choose(CUT)
    fight.choose("power-blow")
    fight.next()
    fight.do(CUT, dice=[HIT])
    assert fight.chance("evade") == 30


# 部位狙い


@pytest.mark.parametrize(("part", "chance"), [("head", 45), ("arm", 55), ("leg", 55)])
def test_the_harder_the_part_is_to_hit_the_greater_the_penalty(part, chance):
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.do("called-shot", part=part, dice=[HIT])
    assert (fight.last_check().chance.total, fight.chance("evade")) == (chance, 30)


def test_a_blow_to_the_head_does_half_as_much_again_with_no_cap():
    fight = KyojitsuStory(ann(), bob(hp=100))
    fight.choose(CUT)
    fight.do("called-shot", part="head", dice=[HIT])
    fight.choose("pass", dice=[9])
    assert fight["Bob"].hp == 100 - (21 - 2)


@pytest.mark.parametrize(("roll", "held"), [(60, "長剣"), (61, "")])
def test_a_wound_to_the_arm_calls_for_strength_to_keep_the_weapon(roll, held):
    fight = clubbed("called-shot", [roll], {"abilities": {"strength": 60}}, part="arm")
    assert (fight["Bob"].hp, fight["Bob"].wielding) == (100 - 8, held)


@pytest.mark.parametrize(("roll", "kneeling"), [(60, False), (61, True)])
def test_a_wound_to_the_leg_calls_for_stamina_to_stay_up(roll, kneeling):
    fight = clubbed("called-shot", [roll], {"abilities": {"stamina": 60}}, part="leg")
    assert ("kneeling" in fight["Bob"].effects) == kneeling


@pytest.mark.parametrize(("part", "victim"), [("leg", {"armor": 10}), ("arm", {"weapons": []})])
def test_there_is_no_check_without_a_wound_or_with_nothing_to_drop(part, victim):
    assert rollers(clubbed("called-shot", victim=victim, part=part)) == ["Ann"]


@pytest.mark.parametrize(
    ("action", "gear"), [("shoot-bow", {"weapons": ["弓"], "loaded": True}), ("magic-bolt", SORCERER)]
)
def test_an_arrow_or_a_bolt_can_be_aimed_at_a_part(action, gear):
    fight = KyojitsuStory(ann(**gear), bob((9, 5)))
    fight.wait_until(3)
    fight.choose(action)
    fight.do("called-shot", part="head", dice=[MISS])
    assert fight.last_check().chance.total == 75 - 30


def test_an_area_attack_cannot():
    fight = KyojitsuStory(ann(items=[BLAST]), bob((9, 5)))
    fight.choose("use-item:Blast", aim="Bob")
    assert fight.refusal("called-shot").id == "area"


# 気絶攻撃


@pytest.mark.parametrize(
    ("kind", "weight", "allowed"),
    [("club", 1, True), ("staff", 1, True), ("axe", 4, True), ("axe", 3, False), ("sword", 2, False)],
)
def test_a_stunning_blow_takes_a_blunt_weapon_or_a_heavy_one(kind, weight, allowed):
    fight = KyojitsuStory(ann(weapons=[CLUB | {"kind": kind, "weight": weight}]), bob())
    fight.choose(BLOW)
    assert ("stun-blow" in fight.offered()) == allowed


def test_a_stunning_blow_takes_no_hit_points_and_gives_a_fifth_more_in_shock():
    fight = clubbed("stun-blow")
    assert (fight["Bob"].hp, fight["Bob"].shock) == (100, 12 - 2)


def test_a_stunning_blow_can_win_a_fight_without_a_wound():
    fight = clubbed("stun-blow", victim={"hp": 10})
    assert (fight["Bob"].hp, fight.outcome.winner) == (10, "party")


# 連携攻撃


def test_a_joint_attack_needs_the_skill():
    fight = with_cat(teamwork=0)
    fight.choose(CUT)
    assert fight.refusal("joint-attack").id == "unskilled"


def test_a_joint_attack_needs_an_ally():
    fight = KyojitsuStory(ann(skills={"teamwork": 50}), bob())
    fight.choose(CUT)
    assert "joint-attack" not in fight.offered()


def test_only_a_real_attack_can_be_held_back():
    fight = with_cat()
    fight.choose("quick-attack:縦斬り")
    assert fight.refusal("joint-attack").id == "not-a-real-attack"


def test_an_attack_that_a_move_carries_cannot_be_held_back():
    fight = with_cat()
    fight.choose("walk", aim=[5, 1])
    fight.choose(CUT)
    assert fight.refusal("joint-attack").id == "not-a-real-attack"


def test_a_joint_attack_costs_one_light_point_and_follows_a_slower_allys_blow():
    fight = waiting_for_cat(abilities={"agility": 10})
    fight.wait_until(3, "Cat")
    fight.do(CUT, dice=[MISS, MISS])
    assert (rollers(fight), fight.points("Ann")) == (["Cat", "Ann"], (3, 2))


def test_a_joint_attack_also_joins_a_quicker_allys_blow_in_the_same_phase():
    fight = waiting_for_cat(abilities={"agility": 60})
    fight.wait_until(3, "Cat")
    fight.choose(CUT)
    fight.wait_until(5, dice=[MISS] * 2)
    assert rollers(fight) == ["Cat", "Ann"]


def test_a_joint_attack_waits_into_a_later_phase():
    fight = waiting_for_cat(abilities={"reflexes": 0})
    fight.done()
    assert (fight.round, fight.asked, fight.checks()) == (4, ("Cat", "real"), [])
    fight.do(CUT, dice=[MISS, MISS])
    assert rollers(fight) == ["Cat", "Ann"]


@pytest.mark.parametrize(("target", "chance"), [("Bob", 30 - 20), ("Dan", 30)])
def test_a_joint_attack_is_harder_to_answer_when_both_go_for_one_foe(target, chance):
    fight = waiting_for_cat(fighter("Dan", "enemy", (4, 7)))
    fight.wait_until(3, "Cat")
    fight.do(CUT, target=target, dice=[MISS, HIT])
    assert (fight.asked, fight.chance("evade")) == (("Bob", "defence"), chance)


def test_any_real_action_of_the_allys_sets_it_off():
    fight = waiting_for_cat(abilities={"reflexes": 0})
    fight.wait_until(4, "Cat")
    fight.do("overwatch", dice=[HIT])
    assert (rollers(fight), fight.chance("evade")) == (["Ann"], 30)


def test_a_joint_attack_is_lost_if_ones_own_real_turn_comes_first():
    fight = waiting_for_cat()
    fight.wait_until(9, "Cat")
    fight.do(CUT, dice=[MISS])
    assert rollers(fight) == ["Cat"]


def test_two_who_wait_for_each_other_strike_together():
    fight = waiting_for_cat(skills={"teamwork": 50})
    fight.wait_until(3, "Cat")
    fight.choose(CUT)
    fight.do("joint-attack", ally="Ann", dice=[MISS, MISS])
    assert sorted(rollers(fight)) == ["Ann", "Cat"]
