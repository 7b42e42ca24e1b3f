import pytest

from gunbai.text.phrases import InputError
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

WINS, LOSES = [1, 100], [100, 1]
"""Ann's roll in a contest, and then Bob's."""
CUT = "weapon-attack:縦斬り"
BEHIND_BOB = ((7, 4), (7, 5), (7, 6))


def places(fight):
    return fight["Ann"].position, fight["Bob"].position


def chances(fight):
    return [check.chance.total for check in fight.checks()]


def locked(*others, **board):
    """Both are on one square, Ann facing east."""
    return KyojitsuStory(ann(facing="e"), bob((5, 5), facing="w"), *others, **board)


def stepped_into(**details):
    fight = KyojitsuStory(ann(), bob(**details))
    fight.do("step-in")
    return fight


def run_at(*guess):
    """Ann walks a square a phase for Bob's square, and he stands aside to the north."""
    fight = KyojitsuStory(ann(move="2/1/1"), bob())
    if guess:
        fight.choose("anticipate", guess=guess[0])
    fight.do("walk", aim=[6, 5])
    fight.choose("fall-back", square=[6, 4])
    return fight


def down(state, **details):
    """Bob is far off, and his turn on every phase stops the clock there."""
    return KyojitsuStory(ann(conditions=[state], **details), bob((15, 5), abilities={"interval": 2}))


# 戦術移動


def test_a_tactical_step_goes_one_square_for_one_light_point():
    fight = KyojitsuStory(ann(), bob())
    fight.do("tactical-step", square=[4, 4])
    assert (fight["Ann"].position, fight.points("Ann")) == ((4, 4), (4, 3))


@pytest.mark.parametrize("square", [[3, 5], [6, 5]], ids=["two squares", "a foe's square"])
def test_a_tactical_step_goes_neither_further_nor_to_close_quarters(square):
    with pytest.raises(InputError, match="error-not-that-square"):
        KyojitsuStory(ann(), bob()).choose("tactical-step", square=square)


def test_there_is_one_tactical_step_to_a_phase():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("tactical-step", square=[4, 5])
    assert fight.refusal("tactical-step").id == "once-a-turn"
    fight.done()
    fight.do("tactical-step", square=[3, 5])
    assert fight["Ann"].position == (3, 5)


def test_of_two_foes_who_step_for_one_square_only_the_first_gets_there():
    fight = KyojitsuStory(ann(), bob((7, 5)))
    fight.choose("tactical-step", square=[6, 5])
    fight.next()
    fight.do("tactical-step", square=[6, 5])
    assert places(fight) == ((6, 5), (7, 5))


def test_a_step_towards_a_lurkers_square_finds_them_and_goes_no_further():
    fight = KyojitsuStory(ann(), bob(lurking="hiding"), fighter("Cat", "enemy", (15, 5)), dice=LOSES)
    fight.wait_until(3, "Ann")
    fight.do("tactical-step", square=[6, 5])
    assert (fight["Ann"].position, fight["Ann"].sees(fight["Bob"])) == ((5, 5), True)


def test_a_step_brings_a_foe_within_reach_of_the_same_turns_blow():
    fight = KyojitsuStory(ann(), bob((7, 5)))
    fight.choose("tactical-step", square=[6, 5])
    fight.do(CUT, dice=[50])
    assert (chances(fight), fight.asked) == ([75], ("Bob", "defence"))


def test_a_step_back_makes_a_blow_declared_that_phase_harder_to_land():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("tactical-step", square=[4, 5])
    fight.next()
    fight.do(CUT, dice=[100])
    assert chances(fight) == [75 - 20]


# 踏み込み


def test_stepping_in_reaches_close_quarters_for_one_light_point():
    fight = stepped_into()
    fight.choose("pass")
    assert (places(fight), fight.points("Ann")) == (((6, 5), (6, 5)), (4, 3))


@pytest.mark.parametrize("action", ["step-in", "grab-pull", "circle-behind", "vault-behind"])
def test_the_foe_must_be_in_the_next_square(action):
    assert KyojitsuStory(ann(), bob((7, 5))).refusal(action).id == "beyond-reach"


@pytest.mark.parametrize("action", ["step-in", "grab-pull", "circle-behind", "vault-behind"])
def test_it_comes_to_nothing_if_the_foe_has_stepped_off_first(action):
    fight = KyojitsuStory(ann(), bob())
    fight.choose(action)
    fight.next()
    fight.do("tactical-step", square=[7, 5])
    assert (places(fight), fight.checks()) == (((5, 5), (7, 5)), [])


def test_stepping_in_opens_the_way_for_an_elbow_in_the_same_turn():
    fight = KyojitsuStory(ann(), bob())
    assert fight.refusal("unarmed-attack:肘打ち").id == "beyond-reach"
    fight.choose("step-in")
    assert fight.refusal("unarmed-attack:肘打ち") is None


# 掴み・引き寄せ


def test_a_grab_is_a_roll_to_hit_and_then_a_contest_of_strength():
    fight = KyojitsuStory(ann(abilities={"strength": 60}), bob(abilities={"strength": 40}))
    fight.do("grab-pull", dice=[75, *WINS])
    assert (chances(fight), places(fight), fight.points("Ann")) == ([75, 60, 40], ((5, 5), (5, 5)), (4, 3))


@pytest.mark.parametrize("dice", [[76], [1, *LOSES], [1, 40, 40]], ids=["missed", "outpulled", "tied"])
def test_a_grab_that_misses_or_does_not_win_moves_nobody(dice):
    fight = KyojitsuStory(ann(), bob())
    fight.do("grab-pull", dice=dice)
    assert places(fight) == ((5, 5), (6, 5))


def test_a_pull_ends_the_victims_move():
    fight = KyojitsuStory(ann(), bob(abilities={"agility": 60}))
    fight.choose("grab-pull")
    fight.next()
    fight.do("sprint", aim=[15, 5], dice=[1, *WINS])
    assert (fight["Bob"].position, fight["Bob"].gait) == ((5, 5), "")


# 接近離脱


def test_disengaging_is_free_and_a_contest_of_agility_at_minus_thirty():
    fight = locked()
    fight.do("disengage", square=[4, 5], dice=WINS)
    assert (chances(fight), places(fight), fight.points("Ann")) == ([20, 50], ((4, 5), (5, 5)), (5, 3))


@pytest.mark.parametrize(("roll", "free"), [(10, False), (9, True)])
def test_disengaging_needs_a_win_and_not_a_tie(roll, free):
    fight = locked()
    fight.do("disengage", dice=[roll, 40])
    assert fight["Ann"].squares_to(fight["Bob"]) == int(free)


@pytest.mark.parametrize("square", [[6, 5], [5, 4], [3, 5]], ids=["ahead", "aside", "two back"])
def test_one_disengages_a_single_square_backwards(square):
    with pytest.raises(InputError, match="error-not-that-square"):
        locked().choose("disengage", square=square)


def test_with_a_wall_behind_one_disengages_wherever_there_is_room():
    fight = locked(blocked=((4, 4), (4, 5), (4, 6)))
    fight.do("disengage", square=[5, 4], dice=WINS)
    assert (fight["Ann"].position, fight["Ann"].facing) == ((5, 4), "s")


def test_the_quickest_foe_in_the_square_is_the_one_to_beat():
    fight = locked(fighter("Cat", "enemy", (5, 5), abilities={"agility": 70}))
    fight.do("disengage", dice=WINS)
    assert chances(fight) == [20, 70]


def test_disengaging_is_only_for_close_quarters_and_once_a_turn():
    assert "disengage" not in KyojitsuStory(ann(), bob()).offered()
    fight = locked()
    fight.choose("disengage")
    assert "disengage" not in fight.offered()


def test_someone_dragged_elsewhere_first_cannot_disengage_to_a_square_now_two_away():
    fight = locked(fighter("Cat", "enemy", (6, 5), abilities={"agility": 60}))
    fight.choose("disengage", square=[4, 5])
    fight.wait_until(3, "Cat")
    fight.choose("grab-pull")
    fight.wait_until(5, dice=[1, *WINS])
    assert fight["Ann"].position == fight["Cat"].position


# 背面取り


def test_circling_behind_is_a_contest_of_agility_at_minus_twenty():
    fight = KyojitsuStory(ann(), bob())
    fight.do("circle-behind", dice=WINS)
    assert (chances(fight), fight.points("Ann")) == ([30, 50], (4, 3))
    assert (places(fight), fight["Ann"].facing, fight["Bob"].facing) == (((7, 5), (6, 5)), "w", "w")


def test_circling_behind_is_easier_from_the_side():
    fight = KyojitsuStory(ann(), bob(facing="n"))
    fight.do("circle-behind", dice=WINS)
    assert (chances(fight), fight["Ann"].position) == ([50 - 20 + 10, 50], (6, 6))


@pytest.mark.parametrize(
    ("action", "dice"),
    [("circle-behind", [10, 30]), ("vault-behind", [31]), ("vault-behind", [30, 30, 30])],
    ids=["circling, tied", "no vault", "vaulting, tied"],
)
def test_whoever_fails_to_get_behind_stays_in_front(action, dice):
    fight = KyojitsuStory(ann(), bob())
    fight.do(action, dice=dice)
    assert fight["Ann"].position == (5, 5)


def test_vaulting_is_acrobatics_and_then_the_contest_with_no_penalty():
    fight = KyojitsuStory(ann(), bob())
    fight.do("vault-behind", dice=[30, *WINS])
    assert (chances(fight), fight["Ann"].position, fight.points("Ann")) == ([30, 50, 50], (7, 5), (4, 3))


def test_a_vault_starts_from_in_front():
    assert KyojitsuStory(ann(), bob(facing="n")).refusal("vault-behind").id == "not-in-front"


def test_a_blow_after_getting_behind_falls_on_the_back():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("circle-behind")
    fight.do(CUT, dice=[*WINS, 50])
    assert (chances(fight)[-1], fight.refusal("weapon-guard").id) == (75 + 20, "from-behind")


def test_any_of_the_three_rear_squares_will_do():
    fight = KyojitsuStory(ann(), bob(), fighter("Cat", "enemy", (7, 5)), pits=((7, 4),))
    fight.do("circle-behind", target="Bob", dice=WINS)
    assert fight["Ann"].position == (7, 6)


@pytest.mark.parametrize("action", ["circle-behind", "vault-behind"])
def test_there_is_no_getting_behind_a_back_to_the_wall(action):
    assert KyojitsuStory(ann(), bob(), blocked=BEHIND_BOB).refusal(action).id == "no-room"


# 戦術後退


@pytest.mark.parametrize("square", [(7, 5), (7, 4), (6, 4), (6, 6)])
def test_falling_back_or_aside_avoids_close_quarters_for_one_light_point(square):
    fight = stepped_into()
    fight.choose("fall-back", square=list(square))
    assert (places(fight), fight.points("Bob")) == (((6, 5), square), (4, 3))


@pytest.mark.parametrize("square", [[5, 4], [8, 5]], ids=["forwards", "two back"])
def test_one_falls_back_neither_forwards_nor_far(square):
    with pytest.raises(InputError, match="error-not-that-square"):
        stepped_into().choose("fall-back", square=square)


def test_falling_back_answers_nothing_but_an_approach():
    fight = KyojitsuStory(ann(), bob())
    assert "fall-back" not in fight.offered()
    fight.do(CUT, dice=[50])
    assert "fall-back" not in fight.offered()


@pytest.mark.parametrize("plight", [{"abilities": {"light_points": 0}}, {"conditions": ["prone"]}])
def test_the_spent_and_the_fallen_cannot_fall_back(plight):
    assert places(stepped_into(**plight)) == ((6, 5), (6, 5))


def test_the_cornered_cannot_fall_back():
    fight = KyojitsuStory(ann((1, 1)), bob((2, 1)), width=2, height=1)
    fight.do("step-in")
    assert places(fight) == ((2, 1), (2, 1))


@pytest.mark.parametrize("guess", [(), ("slash",)], ids=["no guess", "the wrong guess"])
def test_a_mover_who_is_sidestepped_goes_straight_on_until_the_next_light_turn(guess):
    fight = run_at(*guess)
    assert (fight.round, fight["Ann"].position) == (5, (7, 5))
    fight.wait_until(9)
    assert fight["Ann"].position == (7, 5)


def test_a_mover_who_saw_it_coming_stays_with_the_one_who_fell_back():
    assert places(run_at("withdraw")) == ((6, 5), (6, 4))


def test_a_mover_who_saw_it_coming_can_follow_into_close_quarters():
    fight = KyojitsuStory(ann(move="2/1/1"), bob(abilities={"light_points": 1}))
    fight.choose("anticipate", guess="withdraw")
    fight.choose("walk", aim="Bob")
    fight.do("unarmed-attack:肘打ち")
    fight.choose("fall-back", square=[6, 4], dice=[100])
    assert (places(fight), len(fight.checks())) == (((6, 4), (6, 4)), 1)


# 復帰


@pytest.mark.parametrize(
    ("state", "phases"),
    [
        *(("unsteady", 1), ("kneeling", 1)),
        *(("staggering", 2), ("sitting", 2)),
        *(("reeling", 3), ("winded", 3), ("prone", 3)),
    ],
)
def test_each_state_takes_its_own_time_to_recover_from(state, phases):
    fight = down(state)
    fight.choose("regain-footing")
    fight.wait_until(3 + phases, dice=[80])
    assert (fight.round, state in fight["Ann"].effects, fight.points("Ann")) == (3 + phases, False, (4, 3))


@pytest.mark.parametrize("state", ["staggering", "sitting", "reeling", "winded", "prone"])
def test_nobody_is_up_before_their_time(state):
    fight = down(state)
    fight.choose("regain-footing")
    fight.wait_until(4 if state in ("staggering", "sitting") else 5)
    assert state in fight["Ann"].effects


def test_a_failed_check_leaves_one_down_to_try_again():
    fight = down("kneeling")
    fight.choose("regain-footing")
    fight.wait_until(5, "Ann", dice=[81])
    assert ("kneeling" in fight["Ann"].effects, fight.refusal("regain-footing")) == (True, None)


@pytest.mark.parametrize(("state", "score"), [("prone", 40), ("reeling", 40), ("winded", 60)])
def test_breath_is_regained_by_stamina_and_footing_by_agility(state, score):
    assert down(state, abilities={"agility": 40, "stamina": 60}).chance("regain-footing") == score + 30


@pytest.mark.parametrize(("phases", "chance"), [(1, 50), (3, 80), (4, 95), (5, 110)])
def test_the_longer_one_takes_the_surer_it_is(phases, chance):
    fight = down("prone")
    fight.choose("regain-footing", phases=phases)
    fight.wait_until(3 + phases, dice=[1])
    assert chances(fight) == [chance]


def test_doing_something_else_abandons_the_recovery():
    fight = down("prone")
    fight.choose("regain-footing")
    fight.wait_until(5, "Ann")
    fight.choose("focus-defence")
    fight.wait_until(9)
    assert ("prone" in fight["Ann"].effects, fight.checks()) == (True, [])


def test_recovering_takes_the_penalty_away():
    fight = KyojitsuStory(ann(conditions=["kneeling"]), bob())
    assert fight.chance(CUT) == 75 - 10
    fight.do("regain-footing", dice=[1])
    fight.wait_until(9)
    assert fight.chance(CUT) == 75


def test_someone_on_their_feet_has_nothing_to_recover_from():
    assert "regain-footing" not in KyojitsuStory(ann(), bob()).offered()
