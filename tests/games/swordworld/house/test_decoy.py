import pytest

from gunbai.text.phrases import InputError
from tests.support.swordworld_story import SwordWorldStory, hero, monster

DECOY = ["sw.decoy-attack"]
JUDGED = ["sw.decoy-attack", "sw.decoy-judgement"]
SWORD = {"name": "Sword", "kind": "sword", "strength": 10}
DAGGER = {"name": "Dagger", "kind": "dagger", "strength": 4}
STAFF = {"name": "Staff", "kind": "staff", "strength": 10, "hands": 2}
BOW = {"name": "Bow", "kind": "bow", "strength": 10}
GREAT = {"name": "Great", "kind": "sword", "strength": 13}
OTHER_OPTIONS = [
    "power-hit",
    "power-damage",
    "power-critical",
    "sweep",
    "called-shot",
    "pulled-blow",
    "stunt",
]


def ann(**details):
    return hero("Ann", **{"agility": 17, **details})


def anns_turn(*cast, on=DECOY):
    fight = SwordWorldStory(*(cast or [ann(), hero("Bea"), monster("Gob")]), on=on)
    fight.skip_to("Ann", "declare")
    return fight


def decoy(fight, target="Gob", dice=()):
    fight.choose("decoy")
    fight.choose("attack:Sword", target=target, dice=dice)


def totals(fight, name):
    return [check.score.total for check in fight.checks() if check.who == fight[name].id]


def test_the_base_game_has_no_decoy():
    assert "decoy" not in anns_turn(on=[]).offered()


def test_an_evaded_decoy_misses_and_gives_a_later_ally_one_to_hit():
    fight = anns_turn(on=["sw.decoy-attack"])
    decoy(fight)
    fight.choose("attack:Sword")
    assert (fight.asked, set(fight.offered())) == (("Gob", "decoy"), {"evade-decoy", "ignore-decoy"})
    fight.choose("evade-decoy", dice=[2, 3, 3, 4])
    assert (totals(fight, "Ann"), totals(fight, "Bea")) == ([], [5 + 4 + 1])
    assert fight["Gob"].hp == 30 - (3 + 4)


def test_an_ignored_decoy_goes_straight_to_damage_and_helps_nobody():
    fight = anns_turn()
    decoy(fight)
    fight.choose("attack:Sword")
    fight.choose("ignore-decoy", dice=[4, 5, 2, 3])
    assert (totals(fight, "Ann"), totals(fight, "Bea")) == ([], [5 + 4])
    assert fight["Gob"].hp == 30 - (5 + 4)


def test_every_later_attack_gets_the_bonus():
    fight = anns_turn(ann(), hero("Bea"), hero("Cat", agility=8, weapons=[SWORD, DAGGER]), monster("Gob"))
    decoy(fight)
    fight.choose("attack:Sword")
    fight.choose("two-weapons")
    fight.choose("attack:Sword")
    fight.choose("evade-decoy", dice=[1, 2] * 3)
    assert (totals(fight, "Bea"), totals(fight, "Cat")) == ([3 + 4 + 1], [3 + 4 - 2 + 1, 3 + 4 - 4 + 1])


def test_a_quicker_ally_has_struck_before_the_target_chooses():
    fight = anns_turn(ann(), hero("Bea", agility=20), monster("Gob"))
    decoy(fight)
    fight.choose("attack:Sword", dice=[2, 3])
    assert (totals(fight, "Bea"), fight.asked) == ([9], ("Gob", "decoy"))


def test_an_ally_acting_at_the_same_moment_gains_nothing():
    fight = anns_turn(ann(), hero("Bea", agility=17), monster("Gob"))
    decoy(fight)
    fight.choose("attack:Sword")
    fight.choose("evade-decoy", dice=[2, 3])
    assert totals(fight, "Bea") == [9]


def test_a_quicker_ally_who_delays_gets_the_bonus():
    fight = anns_turn(ann(), hero("Bea", agility=20), monster("Gob"))
    decoy(fight)
    fight.choose("delay")
    fight.choose("attack:Sword")
    fight.choose("evade-decoy", dice=[1, 2])
    assert totals(fight, "Bea") == [3 + 4 + 1]


def test_an_attack_on_another_foe_gains_nothing():
    fight = anns_turn(ann(), hero("Bea"), hero("Cat", agility=8), monster("Gob"), monster("Orc"))
    decoy(fight)
    fight.choose("attack:Sword", target="Gob")
    fight.choose("attack:Sword", target="Orc")
    fight.choose("evade-decoy", dice=[1, 2, 1, 2])
    assert (totals(fight, "Bea"), totals(fight, "Cat")) == ([8], [7])


def test_the_bonus_ends_with_the_round():
    fight = anns_turn()
    decoy(fight)
    fight.choose("attack:Sword")
    fight.choose("evade-decoy", dice=[1, 2])
    fight.skip_to("Bea", "declare")
    fight.choose("attack:Sword", dice=[1, 2])
    assert totals(fight, "Bea") == [8, 7]


def test_the_target_chooses_afresh_each_round():
    fight = anns_turn()
    for answer, dice in (("evade-decoy", [1, 2]), ("ignore-decoy", [3, 4, 1, 2])):
        fight.skip_to("Ann", "declare")
        decoy(fight)
        fight.choose("attack:Sword")
        fight.choose(answer, dice=dice)
    assert (totals(fight, "Bea"), fight["Gob"].hp) == ([8, 7], 23)


def test_a_monsters_decoy_adds_one_to_its_allys_fixed_attack():
    fight = SwordWorldStory(hero("Ann"), monster("Gob", agility=8), monster("Orc"), on=DECOY)
    fight.choose("decoy")
    fight.choose("attack:Claw")
    fight.choose("attack:Claw")
    fight.choose("pass")
    fight.choose("evade-decoy", dice=[3, 3, 3, 4])
    assert (totals(fight, "Orc"), fight["Ann"].hp) == ([11], 12 - (8 - 2 - 2))


def two_decoys(on=DECOY, levels=(2, 2), **gob):
    cast = ann(skills={"fighter": levels[0]}), hero("Bea", skills={"fighter": levels[1]})
    fight = anns_turn(*cast, hero("Cat", agility=8), monster("Gob", **gob), on=on)
    decoy(fight)
    decoy(fight)
    fight.choose("attack:Sword")
    fight.skip_to("Gob", "decoy")
    return fight


def test_two_decoys_are_evaded_together_and_do_not_stack():
    fight = two_decoys()
    fight.choose("evade-decoy", dice=[1, 2])
    assert (totals(fight, "Cat"), fight["Gob"].hp, fight.round) == ([3 + 4 + 1], 30, 2)


def test_two_decoys_are_ignored_together_and_both_hit():
    fight = two_decoys()
    fight.choose("ignore-decoy", dice=[3, 4, 3, 4, 1, 2])
    assert (totals(fight, "Cat"), fight["Gob"].hp, fight.round) == ([3 + 4], 30 - 2 * 7, 2)


def test_nobody_decoys_alone():
    assert anns_turn(ann(), monster("Gob")).refusal("decoy").rule == "sw.decoy-attack"


def test_a_decoy_is_refused_once_every_ally_has_declared_something_else():
    fight = anns_turn(hero("Bea"), ann(), monster("Gob"))
    assert fight.refusal("decoy").rule == "sw.decoy-attack"


def test_a_decoy_must_be_at_the_foe_whom_an_ally_attacks():
    fight = SwordWorldStory(hero("Bea"), ann(), monster("Gob"), monster("Orc"), on=DECOY)
    fight.skip_to("Bea", "declare")
    fight.choose("attack:Sword", target="Orc")
    with pytest.raises(InputError, match="error-refused"):
        decoy(fight, "Gob")
    fight.choose("attack:Sword", target="Orc")
    assert fight.asked == ("Orc", "decoy")


def test_a_decoy_whom_no_ally_joins_declares_again():
    fight = anns_turn(ann(), hero("Bea"), monster("Gob"), monster("Orc"))
    decoy(fight)
    fight.choose("attack:Sword", target="Orc")
    assert (fight.asked, fight.round) == (("Ann", "declare"), 1)
    fight.choose("attack:Sword", target="Gob", dice=[3, 3, 3, 4, 1, 2])
    assert fight["Gob"].hp == 23


def test_another_decoy_is_not_an_attack_to_help():
    fight = anns_turn()
    decoy(fight)
    assert fight.refusal("decoy").rule == "sw.decoy-attack"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("other", OTHER_OPTIONS)
def test_a_decoy_goes_with_no_other_option(other, order):
    first, second = ("decoy", other)[::order]
    fight = anns_turn(ann(weapons=[STAFF]), hero("Bea"), monster("Gob"))
    fight.choose(first)
    assert fight.refusal(second).rule == "sw.decoy-attack"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("form", ["double", "double-split"])
def test_a_decoy_and_a_double_attack_forbid_each_other(form, order):
    first, second = ("decoy", form)[::order]
    fight = anns_turn(ann(), hero("Bea"), monster("Gob"), monster("Orc"), on=[*DECOY, "sw.double-attack"])
    fight.choose(first)
    assert fight.refusal(second).rule in ("sw.decoy-attack", "sw.double-attack")


@pytest.mark.parametrize("stance", ["full-defence", "full-resistance", "aim:Bow"])
def test_a_decoy_goes_with_no_stance(stance):
    fight = anns_turn(ann(weapons=[BOW]), hero("Bea"), monster("Gob"))
    fight.choose("decoy")
    assert fight.refusal(stance).rule == "sw.decoy-attack"


def test_a_decoy_shot_gains_nothing_from_an_earlier_aim():
    fight = anns_turn(ann(weapons=[BOW]), hero("Bea"), monster("Gob"))
    fight.choose("aim:Bow")
    fight.skip_to("Ann", "declare", round=2)
    fight.choose("decoy")
    assert fight.preview("attack:Bow").formula == "K15+4@10"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("answer", "dice", "hp"), [("evade-decoy", [], 30), ("ignore-decoy", [3, 4, 3, 4], 30 - 7 - 6)]
)
def test_with_two_weapons_both_attacks_are_decoys(answer, dice, hp, order):
    fight = anns_turn(ann(weapons=[SWORD, DAGGER]), hero("Bea"), monster("Gob"))
    for option in ("decoy", "two-weapons")[::order]:
        fight.choose(option)
    fight.choose("attack:Sword", off_hand="Dagger")
    fight.choose("attack:Sword")
    fight.choose(answer, dice=[*dice, 1, 2])
    assert (totals(fight, "Ann"), fight["Gob"].hp) == ([], hp)


@pytest.mark.parametrize("details", [{"weapons": [GREAT]}, {"skills": {"thief": 2}}])
def test_a_weapon_too_heavy_for_its_bearer_makes_no_decoy(details):
    fight = anns_turn(ann(**details), hero("Bea"), monster("Gob"))
    assert fight.refusal("decoy").rule == "sw.decoy-attack"


def test_a_weapon_just_within_her_strength_makes_a_decoy():
    fight = anns_turn(ann(weapons=[GREAT], strength=13), hero("Bea"), monster("Gob"))
    assert fight.refusal("decoy") is None


def test_with_a_choice_of_weapons_only_the_too_heavy_one_is_refused():
    fight = anns_turn(ann(weapons=[GREAT, SWORD]), hero("Bea"), monster("Gob"))
    fight.choose("decoy")
    assert (fight.refusal("attack:Great").rule, fight.refusal("attack:Sword")) == ("sw.decoy-attack", None)


@pytest.mark.parametrize("order", [1, -1])
def test_a_too_heavy_weapon_in_the_off_hand_makes_no_decoy(order):
    fight = anns_turn(ann(weapons=[SWORD, GREAT]), hero("Bea"), monster("Gob"))
    first, second = ("decoy", "two-weapons")[::order]
    fight.choose(first)
    assert (fight.refusal(second).id, fight.refusal(second).rule) == ("too-heavy", "sw.decoy-attack")


# How an NPC answers


def decoyed(target, level=2, on=JUDGED):
    fight = anns_turn(ann(skills={"fighter": level}), hero("Bea"), target, on=on)
    decoy(fight)
    fight.choose("attack:Sword")
    fight.skip_to("Gob", "decoy")
    return fight


@pytest.mark.parametrize("wits", ["human", "high"])
@pytest.mark.parametrize(("level", "answer"), [(2, "ignore-decoy"), (3, "evade-decoy")])
def test_a_clever_level_5_ignores_level_2_and_evades_level_3(level, answer, wits):
    fight = decoyed(monster("Gob", level=5, wits=wits), level, on=["sw.decoy-attack", "sw.decoy-judgement"])
    assert (fight.decision.default.key, fight.decision.referee) == (answer, True)


@pytest.mark.parametrize("wits", ["none", "animal", "low"])
def test_a_dull_monster_evades_even_a_harmless_decoy(wits):
    assert decoyed(monster("Gob", level=10, wits=wits)).decision.default.key == "evade-decoy"


def test_an_npc_with_abilities_is_judged_by_adventurer_level():
    fight = decoyed(hero("Gob", side="enemy", npc=True, skills={"fighter": 1, "sorcerer": 5}))
    assert (fight.decision.default.key, fight.decision.referee) == ("ignore-decoy", True)


def test_a_player_character_answers_for_herself():
    assert not decoyed(hero("Gob", side="enemy")).decision.referee


def test_without_the_guide_evading_is_preselected():
    assert decoyed(monster("Gob", level=5, wits="human"), on=DECOY).decision.default.key == "evade-decoy"


def test_the_gm_may_answer_against_the_guide():
    fight = decoyed(monster("Gob", level=5, wits="human"))
    fight.choose("evade-decoy", dice=[1, 2])
    assert (totals(fight, "Bea"), fight["Gob"].hp) == ([8], 30)


@pytest.mark.parametrize(
    ("levels", "answer"), [((2, 3), "evade-decoy"), ((3, 2), "evade-decoy"), ((1, 2), "ignore-decoy")]
)
def test_several_decoys_are_judged_by_the_highest(levels, answer):
    assert two_decoys(JUDGED, levels, level=5, wits="human").decision.default.key == answer


@pytest.mark.parametrize(("level", "answer"), [(2, "ignore-decoy"), (3, "evade-decoy")])
@pytest.mark.parametrize("tactics", ["sensible", "all-out"])
def test_a_bot_follows_the_guide(level, answer, tactics):
    fight = decoyed(monster("Gob", level=5, wits="human"), level)
    own_idea = fight.fight.game.tactics[tactics](fight.decision)
    assert (own_idea.option if own_idea else fight.decision.default.key) == answer
