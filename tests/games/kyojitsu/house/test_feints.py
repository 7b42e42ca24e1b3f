import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT, SHAM = "weapon-attack:縦斬り", "false-attack:縦斬り"
HIT, MISS, CRITICAL = 50, 100, 1
TAKEN_IN = [1, 100]
"""Ann's roll to pass a false attack off, and Bob's to see through it."""
WARY = 1
"""Bob's roll, after a false attack, to leave no opening."""


def chances(fight):
    return [check.chance.total for check in fight.checks()]


def feint_by(lead):
    """Dice with which Ann's 75 beats Bob's 80 by so much."""
    return [5, 10 + lead]


def evasion_against_a_cut(fight, phase):
    fight.wait_until(phase, "Ann")
    fight.do(CUT, dice=[HIT])
    return fight.chance("evade")


def bob_guesses(fight, *guesses, target="Ann"):
    """Ann's declaration is ended, and his is left open."""
    fight.wait_until(fight.round, "Bob")
    for guess in guesses:
        fight.choose("anticipate", target=target, guess=guess)


def facing(action, *guesses, dice, cast=None):
    fight = KyojitsuStory(*(cast or (ann(), bob())))
    fight.choose(action)
    bob_guesses(fight, *guesses)
    fight.done(dice)
    return fight


# フェイント1


def test_a_feint_costs_one_light_point_and_sets_accuracy_against_intellect_and_evasion():
    fight = KyojitsuStory(ann(), bob(abilities={"intellect": 40, "evasion": 25}))
    fight.wait_until(5)
    fight.do("feint", dice=[100, 1])
    assert (chances(fight), fight.points("Ann")) == ([75, 40 + 25], (4, 3))


@pytest.mark.parametrize(
    ("lead", "penalty"), [(-5, 0), (0, 0), (1, 10), (19, 10), (20, 20), (39, 20), (40, 30), (90, 30)]
)
def test_the_wider_a_feint_wins_the_worse_the_next_defence(lead, penalty):
    fight = KyojitsuStory(ann(), bob())
    fight.choose("feint")
    fight.do(CUT, dice=[*feint_by(lead), HIT])
    assert (fight.chance("evade"), fight.chance("weapon-guard")) == (30 - penalty, 55 - penalty)


@pytest.mark.parametrize(("lead", "left"), [(39, (5, 3)), (40, (4, 3))])
def test_a_feint_won_by_forty_also_drains_a_light_point(lead, left):
    fight = KyojitsuStory(ann(), bob())
    fight.do("feint", dice=feint_by(lead))
    assert fight.points("Bob") == left


@pytest.mark.parametrize(("phase", "evasion"), [(3, 30), (5, 30 - 10)])
def test_a_feint_is_felt_for_six_phases(phase, evasion):
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(phase)
    fight.do("feint", dice=feint_by(1))
    assert evasion_against_a_cut(fight, 9) == evasion


def test_a_feint_opens_its_victim_to_the_feinters_friends_too():
    fight = KyojitsuStory(ann(), fighter("Cat", "party", (5, 6)), bob())
    fight.choose("feint")
    fight.next()
    fight.do(CUT, dice=[*feint_by(1), HIT])
    assert fight.chance("evade") == 30 - 10


def test_falling_for_a_second_feint_leaves_nobody_better_off():
    fight = KyojitsuStory(ann(), fighter("Cat", "party", (5, 6)), bob())
    fight.choose("feint")
    fight.next()
    fight.choose("feint")
    fight.do(CUT, dice=[*feint_by(40), *feint_by(1), HIT])
    assert fight.chance("evade") <= 30 - 30


def test_a_feint_needs_its_victim_within_the_weapons_reach():
    assert KyojitsuStory(ann(), bob((7, 5))).refusal("feint").id == "beyond-reach"


# フェイント2


def test_a_false_attack_is_the_turns_real_action_but_costs_only_one_light_point():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(SHAM)
    assert fight.refusal(CUT).id == "one-real-action"
    fight.done(dice=[*TAKEN_IN, MISS])
    assert (fight.points("Ann"), fight.refusal(SHAM).id) == ((4, 3), "not-a-real-turn")


def test_a_false_attack_needs_a_weapon_and_a_foe_in_its_reach():
    assert not [
        key for key in KyojitsuStory(ann(weapons=[]), bob()).offered() if key.startswith("false-attack")
    ]
    assert KyojitsuStory(ann(), bob((7, 5))).refusal(SHAM).id == "beyond-reach"


@pytest.mark.parametrize(("feint", "chance"), [(40, 75), (90, 90)])
def test_it_is_passed_off_with_the_better_of_feinting_and_weapon_skill(feint, chance):
    fight = facing(SHAM, dice=[100, 1], cast=(ann(skills={"feint": feint}), bob()))
    assert chances(fight)[0] == chance


@pytest.mark.parametrize(
    ("details", "chance"), [({}, 75), ({"skills": {"feint": 85}}, 85), ({"abilities": {"intellect": 95}}, 95)]
)
def test_it_is_seen_through_with_the_best_of_feinting_weapon_skill_and_intellect(details, chance):
    fight = facing(SHAM, dice=[100, 1], cast=(ann(), bob(**details)))
    assert chances(fight)[1] == chance


def test_a_tie_sees_through_it_and_then_there_is_no_roll_to_hit_and_no_defence():
    fight = facing(SHAM, dice=[40, 40])
    assert (fight.round, fight.points("Bob"), fight["Bob"].hp) == (5, (5, 3), 24)


def test_one_who_is_taken_in_is_asked_to_defend_as_against_a_weapon_attack():
    sham, real = facing(SHAM, dice=[40, 41, HIT]), facing(CUT, dice=[HIT])
    assert sham.asked == ("Bob", "defence")
    assert (sham.decision.prompt, sham.offered()) == (real.decision.prompt, real.offered())


def test_it_is_written_up_as_a_weapon_attack():
    assert facing(CUT, dice=[HIT]).log()[-2] in facing(SHAM, dice=[*TAKEN_IN, HIT]).log()


def test_the_defence_that_it_draws_is_paid_for():
    fight = facing(SHAM, dice=[*TAKEN_IN, HIT])
    fight.choose("weapon-guard", dice=[10, WARY])
    assert fight.points("Bob") == (5 - 2, 3 - 1)


@pytest.mark.parametrize(("defence", "dice"), [("pass", []), ("evade", [100]), ("absorb", [1])])
def test_it_never_does_damage(defence, dice):
    fight = facing(SHAM, dice=[*TAKEN_IN, HIT])
    fight.choose(defence, dice=[*dice, WARY])
    assert fight["Bob"].hp == 24


@pytest.mark.parametrize(("lead", "penalty"), [(0, 0), (1, 10), (19, 10), (20, 20), (40, 30)])
def test_its_hit_against_intellect_and_evasion_opens_the_way_for_the_next_attack(lead, penalty):
    fight = facing(SHAM, dice=[*TAKEN_IN, HIT])
    fight.choose("pass", dice=[80 - (75 - HIT) + lead])
    assert chances(fight)[-2:] == [75, 50 + 30]
    assert evasion_against_a_cut(fight, 9) == 30 - penalty


def test_a_false_attack_that_misses_opens_nothing():
    assert evasion_against_a_cut(facing(SHAM, dice=[*TAKEN_IN, MISS]), 9) == 30


def test_an_opening_is_gone_by_the_second_real_turn_after():
    fight = facing(SHAM, dice=[*TAKEN_IN, HIT])
    fight.choose("pass", dice=[100])
    assert evasion_against_a_cut(fight, 15) == 30


def test_an_opening_is_the_feinters_alone_and_serves_once():
    fight = KyojitsuStory(ann(), fighter("Cat", "party", (5, 6)), bob())
    fight.choose(SHAM)
    fight.next()
    fight.do(CUT, dice=[*TAKEN_IN, HIT])
    fight.choose("pass", dice=[100, HIT])
    assert fight.chance("evade") == 30
    fight.choose("evade", dice=[1])
    assert evasion_against_a_cut(fight, 9) == 30 - 30
    assert "opening" not in fight["Ann"].effects


# 先読み


def test_guessing_costs_nothing_and_has_no_limit():
    guesses = ["slash", "thrust", "strike", "sweep", "feint", "magic", "missile"]
    fight = facing(CUT, *guesses, dice=[MISS])
    assert (len(fight["Bob"].guesses), fight.points("Bob")) == (7, (5, 3))


@pytest.mark.parametrize(
    ("guesses", "change"),
    [
        ([], 0),
        (["slash"], 20),
        (["slash", "thrust"], 10),
        (["sweep", "thrust", "slash"], 5),
        (["slash", "thrust", "sweep", "strike"], 2),
        (["thrust"], -10),
        (["thrust", "sweep"], -15),
        (["thrust", "sweep", "strike"], -20),
        (["thrust", "sweep", "strike", "magic"], -25),
    ],
)
def test_more_guesses_are_worth_less_when_right_and_cost_more_when_wrong(guesses, change):
    fight = facing(CUT, *guesses, dice=[HIT])
    assert (fight.chance("evade"), fight.chance("weapon-guard")) == (30 + change, 55 + change)


def test_the_same_guess_twice_is_one_guess():
    assert facing(CUT, "slash", "slash", dice=[HIT]).chance("evade") == 30 + 20


def test_the_right_blow_from_the_wrong_foe_is_a_wrong_guess():
    fight = KyojitsuStory(ann(), bob(), fighter("Cat", "party", (15, 5)))
    fight.choose(CUT)
    bob_guesses(fight, "slash", target="Cat")
    fight.done(dice=[HIT])
    assert fight.chance("evade") == 30 - 10


def test_a_guess_holds_at_once_even_against_a_quicker_foe():
    fight = facing(CUT, "slash", dice=[HIT], cast=(ann(abilities={"agility": 90}), bob()))
    assert fight.chance("evade") == 30 + 20


@pytest.mark.parametrize(("reflexes", "phase", "evasion"), [(6, 8, 30 + 20), (5, 9, 30)])
def test_a_guess_made_on_a_light_turn_holds_until_the_guessers_next_real_turn(reflexes, phase, evasion):
    fight = KyojitsuStory(ann(abilities={"reflexes": reflexes}), bob())
    fight.wait_until(5, "Bob")
    fight.do("anticipate", guess="slash")
    assert evasion_against_a_cut(fight, phase) == evasion


def test_guesses_from_separate_turns_count_together():
    fight = KyojitsuStory(ann(abilities={"reflexes": 6}), bob())
    for phase, guess in ((5, "slash"), (7, "thrust")):
        fight.wait_until(phase, "Bob")
        fight.do("anticipate", guess=guess)
    assert evasion_against_a_cut(fight, 8) == 30 + 10


def test_a_wrong_guess_does_nothing_to_ones_own_attacks():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("anticipate", guess="magic")
    fight.do(CUT, dice=[MISS])
    assert chances(fight) == [75]


def test_a_guess_is_no_action_and_so_ends_no_stance():
    fight = KyojitsuStory(ann(), bob())
    fight.do("focus-defence")
    fight.do("anticipate")
    assert "focus-defence" in fight["Ann"].effects


def test_a_critical_hit_that_was_foreseen_is_only_excellent():
    fight = facing(CUT, "critical", dice=[CRITICAL])
    assert fight.chance("evade") == 30 - 15 + 20
    fight.choose("pass", dice=[2])
    assert fight["Bob"].hp == 24 - (7 * 125 // 100 - 2)


def test_foreseeing_the_blow_is_not_foreseeing_that_it_is_critical():
    assert facing(CUT, "slash", dice=[CRITICAL]).chance("evade") == 30 - 30 + 20


def test_foreseeing_a_critical_hit_is_wrong_about_an_ordinary_one():
    assert facing(CUT, "critical", dice=[HIT]).chance("evade") == 30 - 10


def test_a_feint_that_was_foreseen_all_but_always_fails():
    fight = facing("feint", "feint", dice=[5, 90])
    assert (chances(fight), "off-guard" in fight["Bob"].effects) == ([75, 80 + 4 * 20], False)


def test_a_false_attack_that_was_foreseen_is_all_but_always_seen_through():
    fight = facing(SHAM, "feint", dice=[5, 85])
    assert (chances(fight), fight.round) == ([75, 75 + 4 * 20], 5)


def test_a_wrong_guess_makes_a_feint_harder_to_resist():
    assert chances(facing("feint", "slash", dice=[100, 1])) == [75, 80 - 10]


def test_a_quick_attack_that_was_foreseen_can_be_defended():
    fight = facing("quick-attack:縦斬り", "quick-attack", dice=[HIT])
    assert (fight.asked, fight.chance("evade")) == (("Bob", "defence"), 30 + 20)


@pytest.mark.parametrize(
    ("action", "guess", "dice"), [("circle-behind", "outflank", [100, 1]), ("grab-pull", "grab", [1, 100, 1])]
)
def test_a_guess_helps_in_a_contest_as_it_does_in_a_defence(action, guess, dice):
    assert chances(facing(action, guess, dice=dice))[-1] == 50 + 20


def test_a_missile_can_be_foreseen():
    stone = {"name": "Stone", "kind": "thrown", "forms": [{"name": "Lob", "way": "strike", "power": "1-4"}]}
    fight = facing("throw:Stone", "missile", dice=[HIT], cast=(ann(weapons=[stone]), bob()))
    assert fight.chance("evade") == 30 + 20


def test_magic_can_be_foreseen():
    fight = facing("magic-bolt", "magic", dice=[HIT], cast=(ann(skills={"sorcery": 75}), bob()))
    assert fight.chance("evade-magic") == 25 + 20
