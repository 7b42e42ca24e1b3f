from contextlib import nullcontext

import pytest

from gunbai.text.phrases import InputError
from tests.support.swordworld_story import SwordWorldStory, hero, monster

DOUBLE = ["sw.double-attack"]
AT_PARTS = ["sw.double-attack", "sw.double-attack-called-shot"]
SWORD = {"name": "Sword", "kind": "sword", "strength": 10}
DAGGER = {"name": "Dagger", "kind": "dagger", "strength": 4}
STAFF = {"name": "Staff", "kind": "staff", "strength": 10, "hands": 2}
BOW = {"name": "Bow", "kind": "bow", "strength": 10}
BOTH_FORMS = ["double", "double-split"]
OTHER_OPTIONS = ["power-hit", "power-damage", "power-critical", "sweep", "pulled-blow", "stunt"]
UNBALANCED = ["axe", "mace", "flail", "war-hammer", "pole"]


def anns_turn(*others, on=DOUBLE, parameters=None, **ann):
    cast = others or [monster("Gob"), monster("Orc")]
    fight = SwordWorldStory(hero("Ann", **ann), *cast, on=on, parameters=parameters)
    fight.skip_to("Ann", "declare")
    return fight


def totals(fight, name):
    return [check.score.total for check in fight.checks() if check.who == fight[name].id]


def in_both_orders(pairs):
    return [order for pair in pairs for order in (pair, pair[::-1])]


def test_the_base_game_has_no_double_attack():
    fight = anns_turn(on=[])
    assert not set(BOTH_FORMS) & set(fight.offered())


def test_attack_6_and_bonus_damage_5_become_4_and_3_twice():
    fight = anns_turn(on=["sw.double-attack"], skills={"fighter": 3}, dexterity=18)
    fight.choose("double")
    fight.choose("attack:Sword", target="Gob", dice=[3, 3, 3, 4, 3, 3, 3, 4])
    assert totals(fight, "Ann") == [6 + 4, 6 + 4]
    assert fight["Gob"].hp == 30 - 2 * (3 + 3)
    assert "sw.double-attack" in fight.fired


def test_a_single_attack_keeps_its_full_values():
    fight = anns_turn(skills={"fighter": 3}, dexterity=18)
    fight.choose("attack:Sword", target="Gob", dice=[3, 3, 3, 4])
    assert (totals(fight, "Ann"), fight["Gob"].hp) == ([6 + 6], 30 - (3 + 5))


def test_the_second_attack_follows_a_miss():
    fight = anns_turn()
    fight.choose("double")
    fight.choose("attack:Sword", target="Gob", dice=[3, 4, 4, 4, 3, 4])
    assert (totals(fight, "Ann"), fight["Gob"].hp) == ([9, 10], 30 - (3 + 2))


def test_two_targets_named_at_declaration_take_one_attack_each():
    fight = anns_turn()
    fight.choose("double-split")
    fight.choose("attack:Sword", target="Gob", second_target="Orc", dice=[4, 4, 3, 4, 4, 4, 4, 5])
    assert totals(fight, "Ann") == [10, 10]
    assert (fight["Gob"].hp, fight["Orc"].hp) == (30 - (3 + 2), 30 - (5 + 2))


def test_the_second_attack_is_lost_when_the_first_fells_its_target():
    fight = anns_turn(monster("Gob", hp=5), monster("Orc"))
    fight.choose("double")
    fight.choose("attack:Sword", target="Gob", dice=[4, 4, 3, 4])
    assert (totals(fight, "Ann"), fight["Orc"].hp, fight.round) == ([10], 30, 2)


def test_an_attack_on_a_target_felled_by_an_ally_is_lost_but_the_other_is_made():
    fight = anns_turn(hero("Bea", agility=18, intelligence=18), monster("Gob", hp=5), monster("Orc"))
    fight.choose("double-split")
    fight.choose("attack:Sword", target="Gob", second_target="Orc")
    fight.choose("attack:Sword", target="Gob", dice=[4, 4, 3, 4, 4, 4, 3, 4])
    assert (totals(fight, "Ann"), fight["Orc"].hp) == ([10], 25)


def test_both_attacks_come_before_a_slower_foe_and_evasion_is_unchanged():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"), on=DOUBLE)
    fight.choose("attack:Claw")
    fight.choose("double")
    fight.choose("attack:Sword", dice=[1, 2, 1, 3, 3, 3])
    assert (totals(fight, "Ann"), fight["Ann"].hp) == ([3 + 2, 4 + 2, 6 + 4], 12)


def test_the_penalties_are_gone_the_next_round():
    fight = anns_turn()
    fight.choose("double")
    fight.choose("attack:Sword", dice=[1, 2, 1, 2])
    fight.skip_to("Ann", "declare")
    fight.choose("attack:Sword", target="Gob", dice=[3, 3, 3, 4])
    assert fight["Gob"].hp == 30 - (3 + 4)


@pytest.mark.parametrize("form", BOTH_FORMS)
def test_a_thief_cannot_attack_twice(form):
    fight = anns_turn(skills={"thief": 5}, weapons=[DAGGER])
    assert fight.refusal(form).rule == "sw.double-attack"


def test_a_better_thief_attacks_twice_with_her_fighter_skill():
    fight = anns_turn(skills={"thief": 5, "fighter": 1}, weapons=[DAGGER])
    fight.choose("double")
    fight.choose("attack:Dagger", dice=[3, 4, 3, 4])
    assert totals(fight, "Ann") == [7 + 1, 7 + 1]


@pytest.mark.parametrize("form", BOTH_FORMS)
def test_an_archer_cannot_shoot_twice(form):
    fight = anns_turn(hero("Bea"), monster("Gob"), weapons=[BOW])
    assert fight.refusal("attack:Bow") is None
    assert fight.refusal(form).rule == "sw.double-attack"


def test_a_thrown_dagger_cannot_be_used_twice_by_one_who_also_has_a_sword():
    fight = anns_turn(hero("Bea"), monster("Gob"), weapons=[{**DAGGER, "range": 10}, SWORD])
    fight.choose("double", overrule=True)  # From the back row, her sword reaches nobody.
    assert fight.refusal("attack:Dagger").rule == "sw.double-attack"


@pytest.mark.parametrize("form", BOTH_FORMS)
@pytest.mark.parametrize("kind", UNBALANCED)
def test_an_unbalanced_weapon_cannot_strike_twice(kind, form):
    fight = anns_turn(weapons=[{"name": "Heavy", "kind": kind, "strength": 10}])
    assert fight.refusal(form).rule == "sw.double-attack"


@pytest.mark.parametrize("kind", UNBALANCED)
def test_with_a_choice_of_weapons_only_the_unbalanced_one_is_refused(kind):
    fight = anns_turn(weapons=[{"name": "Heavy", "kind": kind, "strength": 10}, SWORD])
    fight.choose("double")
    assert fight.refusal("attack:Heavy").rule == "sw.double-attack"
    assert fight.refusal("attack:Sword") is None


@pytest.mark.parametrize("kind", ["sword", "dagger", "staff", "club", "spear"])
def test_a_balanced_weapon_strikes_twice(kind):
    fight = anns_turn(weapons=[{"name": "Arm", "kind": kind, "strength": 5}])
    fight.choose("double")
    fight.choose("attack:Arm", dice=[1, 2, 1, 2])
    assert len(totals(fight, "Ann")) == 2


@pytest.mark.parametrize("on", [DOUBLE, AT_PARTS])
@pytest.mark.parametrize(
    ("first", "second"), in_both_orders((form, other) for form in BOTH_FORMS for other in OTHER_OPTIONS)
)
def test_it_goes_with_no_other_option(first, second, on):
    fight = anns_turn(on=on, weapons=[STAFF])
    fight.choose(first)
    assert fight.refusal(second).rule == "sw.double-attack"


@pytest.mark.parametrize(("first", "second"), in_both_orders([tuple(BOTH_FORMS)]))
def test_it_cannot_be_taken_twice_over(first, second):
    fight = anns_turn()
    fight.choose(first)
    assert fight.refusal(second).rule == "sw.double-attack"


@pytest.mark.parametrize("form", BOTH_FORMS)
@pytest.mark.parametrize("stance", ["full-defence", "full-resistance", "aim:Bow"])
def test_it_goes_with_no_stance(stance, form):
    fight = anns_turn(hero("Bea"), monster("Gob"), monster("Orc"), weapons=[BOW, SWORD])
    fight.choose(form, overrule=True)  # From the back row, her sword reaches nobody.
    assert fight.refusal(stance).rule == "sw.double-attack"


@pytest.mark.parametrize(("first", "second"), in_both_orders((form, "two-weapons") for form in BOTH_FORMS))
def test_it_is_barred_with_two_weapons(first, second):
    fight = anns_turn(weapons=[SWORD, DAGGER])
    fight.choose(first)
    assert fight.refusal(second).rule == "sw.double-attack"


@pytest.mark.parametrize(("first", "second"), in_both_orders([("double", "two-weapons")]))
def test_a_table_may_allow_it_with_two_weapons(first, second):
    fight = anns_turn(weapons=[SWORD, DAGGER], parameters={"sw.double-attack": {"with_two_weapons": True}})
    fight.choose(first)
    assert fight.refusal(second) is None


def test_it_can_be_delayed():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"), on=DOUBLE)
    fight.choose("attack:Claw")
    fight.choose("double")
    fight.choose("delay")
    fight.choose("attack:Sword", dice=[3, 3, 1, 2, 1, 3])
    assert totals(fight, "Ann") == [6 + 4, 3 + 2, 4 + 2]


# With a called shot


@pytest.mark.parametrize(("first", "second"), in_both_orders((form, "called-shot") for form in BOTH_FORMS))
def test_a_called_shot_is_refused_without_the_rule_that_allows_it(first, second):
    fight = anns_turn(on=["sw.double-attack"])
    fight.choose(first)
    assert fight.refusal(second).rule == "sw.double-attack"


@pytest.mark.parametrize(("first", "second"), in_both_orders([("double", "called-shot")]))
def test_the_penalties_of_a_double_called_shot_add_up(first, second):
    fight = anns_turn(on=["sw.double-attack", "sw.double-attack-called-shot"])
    fight.choose(first)
    fight.choose(second)
    fight.choose("attack:Sword", target="Gob", part="head", second_part="head", dice=[5, 6, 3, 4])
    assert totals(fight, "Ann") == [11 + 4 - 2 - 4, 7 + 4 - 2 - 4]


def test_the_two_attacks_may_strike_different_parts():
    fight = anns_turn(on=AT_PARTS, skills={"fighter": 6})
    fight.choose("double")
    fight.choose("called-shot")
    fight.choose("attack:Sword", target="Gob", part="head", second_part="tail", dice=[4, 4, 3, 4])
    assert fight.decision.prompt.args["part"] == "head"
    fight.choose("rule-on", dice=[4, 4, 3, 4])
    assert fight.decision.prompt.args["part"] == "tail"
    assert fight["Gob"].hp == 30 - 2 * (3 + 8 - 2)


@pytest.mark.parametrize(("first", "second"), in_both_orders([("double-split", "called-shot")]))
def test_a_called_shot_cannot_be_split_between_two_targets(first, second):
    fight = anns_turn(on=AT_PARTS)
    fight.choose(first)
    assert fight.refusal(second).rule == "sw.double-attack-called-shot"


@pytest.mark.parametrize("third", OTHER_OPTIONS)
def test_a_double_called_shot_takes_no_third_option(third):
    fight = anns_turn(on=AT_PARTS, weapons=[STAFF])
    fight.choose("double")
    fight.choose("called-shot")
    assert fight.refusal(third).rule == "sw.double-attack"


def test_the_double_called_shot_needs_the_double_attack():
    with pytest.raises(InputError, match="error-rule-requires"):
        anns_turn(on=["sw.double-attack-called-shot"])


def test_splitting_the_attacks_takes_two_foes():
    assert anns_turn(monster("Gob")).refusal("double-split").rule == "sw.double-attack"


@pytest.mark.parametrize(("metres", "allowed"), [(5, True), (40, False)])
def test_it_is_offered_only_if_a_weapon_that_it_goes_with_can_reach_someone(metres, allowed):
    foes = [monster(name, position=[metres, 0]) for name in ("Gob", "Orc")]
    fight = anns_turn(*foes, weapons=[BOW, SWORD], position=[0, 0])
    with nullcontext() if allowed else pytest.raises(InputError):
        fight.choose("double-split")
