from itertools import combinations, permutations

import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob

CUT = "weapon-attack:縦斬り"
HIT, MISS = 50, 100
STANCES = ("gather-strength", "focus-attack", "focus-defence")
WAND = {"name": "Wand", "power": "5", "reach": "0-2"}
DART = {"name": "Dart", "kind": "thrown", "forms": [{"name": "Throw", "way": "thrust", "power": "5"}]}
QUICK = {"abilities": {"agility": 90}}
KINDS = {
    "item": ("use-item:Wand", {"items": [WAND]}),
    "throw": ("throw:Dart", {"weapons": [DART]}),
    "melee": (CUT, {}),
    "bow": ("shoot-bow", {"weapons": ["弓"], "loaded": True}),
    "magic": ("magic-bolt", {"skills": {"sorcery": 75}}),
}
"""Fastest first: an attack of each kind, and what it takes."""


def first_to_roll(fight, hers, his):
    fight.wait_until(3, "Ann")
    for action in hers:
        fight.choose(action)
    fight.next()
    fight.do(his, dice=[MISS, MISS])
    return fight.fight[fight.checks()[0].who].name


def evasion_on_the_next_real_turn(fight):
    """Ann's, against Bob's cut."""
    fight.wait_until(9, "Bob")
    fight.do(CUT, dice=[HIT])
    return fight.chance("evade")


def improvising():
    fight = KyojitsuStory(ann(hp=20), bob())
    fight.do("improvise", text="kick the brazier over")
    return fight


# Speed


@pytest.mark.parametrize(("faster", "slower"), list(combinations(KINDS, 2)))
def test_the_faster_kind_of_action_goes_first_whoever_is_more_agile(faster, slower):
    (hers, her_gear), (his, his_gear) = KINDS[slower], KINDS[faster]
    fight = KyojitsuStory(ann(**her_gear, **QUICK), bob(**his_gear))
    assert first_to_roll(fight, [hers], his) == "Bob"


def test_a_tactical_step_is_faster_even_than_an_item():
    fight = KyojitsuStory(ann(items=[WAND], **QUICK), bob((7, 5)))
    fight.choose("use-item:Wand")
    fight.next()
    fight.do("tactical-step", square=[8, 5])
    assert (fight["Bob"].position, fight.checks()) == ((8, 5), [])


@pytest.mark.parametrize(("agility", "first"), [(49, "Ann"), (51, "Bob")])
def test_within_a_kind_the_more_agile_goes_first(agility, first):
    assert first_to_roll(KyojitsuStory(ann(), bob(abilities={"agility": agility})), [CUT], CUT) == first


def test_a_stance_ranks_with_items_and_so_is_taken_before_a_quicker_foes_blow():
    fight = KyojitsuStory(ann(), bob(**QUICK))
    fight.choose("focus-defence")
    fight.next()
    fight.do(CUT, dice=[HIT])
    assert fight.chance("evade") == 30 + 10


def test_without_the_order_only_agility_counts():
    fight = KyojitsuStory(ann(items=[WAND]), bob(**QUICK), off=["kj.speed-order"])
    assert first_to_roll(fight, ["use-item:Wand"], CUT) == "Bob"


# 虚 actions on a 実 turn


def test_a_real_turn_has_room_for_light_actions_besides_the_real_one():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-attack")
    fight.do(CUT, dice=[MISS])
    assert (fight.last_check().chance.total, fight.points("Ann")) == (85, (3, 2))


def test_without_the_rule_light_actions_wait_for_a_light_turn():
    fight = KyojitsuStory(ann(), bob(), off=["kj.feint-in-real-turn"])
    assert fight.refusal("focus-attack").id == "not-a-light-turn"
    fight.wait_until(5)
    assert fight.refusal("focus-attack") is None


# Until the next action


@pytest.mark.parametrize(("off", "chance"), [([], 30), (["kj.until-next-action"], 40)])
def test_a_light_action_counts_as_the_next_action(off, chance):
    fight = KyojitsuStory(ann(), bob(), off=off)
    fight.do("focus-defence")
    fight.do("mask-presence")
    assert evasion_on_the_next_real_turn(fight) == chance


@pytest.mark.parametrize("off", [[], ["kj.until-next-action"]])
def test_a_real_action_always_counts(off):
    fight = KyojitsuStory(ann(), bob(), off=off)
    fight.do("focus-defence")
    fight.wait_until(9)
    fight.choose("overwatch")
    assert evasion_on_the_next_real_turn(fight) == 30


def test_turning_is_not_an_action():
    fight = KyojitsuStory(ann(), bob())
    fight.do("focus-defence")
    fight.do("turning", direction="ne")
    assert evasion_on_the_next_real_turn(fight) == 40


# Letters, and 重複不可


@pytest.mark.parametrize(("held", "other"), list(permutations(STANCES, 2)))
def test_one_action_lettered_a_bars_the_others_while_it_lasts(held, other):
    fight = KyojitsuStory(ann(), bob())
    fight.choose(held)
    assert fight.refusal(other).id == "same-letter"
    fight.done()
    assert fight.refusal(other).id == "same-letter"


@pytest.mark.parametrize("stance", [*STANCES, "focus-magic", "empower-magic"])
def test_what_does_not_stack_cannot_be_taken_again_while_it_lasts(stance):
    fight = KyojitsuStory(ann(skills={"sorcery": 75}), bob())
    fight.do(stance)
    assert fight.refusal(stance).rule == "kj.exclusive-groups"


def test_a_stance_that_the_plan_uses_up_frees_its_letter():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-attack")
    fight.choose(CUT)
    fight.do("focus-defence", dice=[MISS])
    assert list(fight["Ann"].effects) == ["focus-defence"]


def test_a_stance_with_no_letter_goes_with_a_lettered_one():
    fight = KyojitsuStory(ann(skills={"sorcery": 75}), bob())
    fight.do("focus-attack")
    assert fight.refusal("focus-magic") is None


@pytest.mark.parametrize("across", [False, True])
def test_letters_bind_evasions_only_at_a_table_that_reads_them_so(across):
    fight = KyojitsuStory(ann(), bob(), parameters={"kj.exclusive-groups": {"across_tables": across}})
    fight.do("focus-defence")
    fight.wait_until(9, "Bob")
    fight.do(CUT, dice=[HIT])
    barred = [key for key in ("evade", "leap-clear", "weapon-guard") if fight.refusal(key)]
    assert barred == (["evade", "leap-clear"] if across else [])


def test_without_the_rule_stances_add_up():
    fight = KyojitsuStory(ann(), bob(), off=["kj.exclusive-groups"])
    fight.choose("gather-strength")
    fight.do("focus-attack")
    assert set(fight["Ann"].effects) == {"gather-strength", "focus-attack"}


# Something else


def test_an_action_outside_the_table_is_put_to_the_gm_when_its_time_comes():
    fight = improvising()
    assert (fight.asked, fight.decision.referee) == (("Ann", "improvised"), True)
    assert any("kick the brazier over" in line for line in fight.log())


def test_the_gm_sets_its_cost_and_its_check_and_a_failure_ends_it():
    fight = improvising()
    fight.choose("rule-on", light=2, real=1, score="strength", modifier=-10, dice=[41])
    assert (fight.last_check().chance.total, fight.points("Ann"), fight.round) == (40, (3, 2), 5)


def test_a_cost_beyond_ones_means_only_empties_the_pools():
    fight = improvising()
    fight.choose("rule-on", light=9, real=9)
    fight.choose("pass")
    assert fight.points("Ann") == (0, 0)


@pytest.mark.parametrize(
    ("outcome", "blanks", "hp"),
    [("damage", {"who": "Bob", "harm": "strike"}, (20, 24 - 1)), ("heal", {"who": "Ann"}, (23, 24))],
)
def test_on_a_success_the_gm_can_harm_or_heal(outcome, blanks, hp):
    fight = improvising()
    fight.choose("rule-on", score="strength", dice=[50])
    fight.choose(outcome, amount="1D6", dice=[3], **blanks)
    assert (fight["Ann"].hp, fight["Bob"].hp) == hp


def test_the_gm_can_let_it_work_with_no_check():
    fight = improvising()
    fight.choose("rule-on")
    fight.choose("condition", who="Bob", condition="prone")
    assert (list(fight["Bob"].effects), fight.checks()) == (["prone"], [])
