import pytest

from gunbai.games.kyojitsu.gear import BALANCE_STATES
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT = "weapon-attack:縦斬り"
HIT = 50
SEVERITY = {
    "unsteady": 1,
    "kneeling": 1,
    "staggering": 2,
    "sitting": 2,
    "reeling": 3,
    "winded": 3,
    "prone": 3,
}


def with_a_friend(at=(6, 5), **details):
    """So that the fight goes on without Ann."""
    return KyojitsuStory(ann(**details), bob(at), fighter("Cat", "party", (1, 1)))


def hurt(fight, amount, harm="raw", dice=()):
    fight.gm("damage", who="Ann", amount=str(amount), harm=harm, dice=dice)


def balance_states(fight):
    return [kind for kind in fight["Ann"].effects if kind in BALANCE_STATES]


# Going down


@pytest.mark.parametrize(("amount", "standing"), [(4, True), (5, False), (6, False)])
def test_one_is_out_at_no_hit_points(amount, standing):
    fight = with_a_friend(hp=5)
    hurt(fight, amount)
    assert (fight["Ann"].standing, "out" in fight["Ann"].effects) == (standing, not standing)


def test_the_fight_is_won_when_the_last_foe_is_out():
    fight = KyojitsuStory(ann(), bob(hp=4))
    fight.do(CUT, dice=[HIT])
    fight.choose("pass", dice=[1])
    assert (fight.asked, fight.outcome.winner) == (None, "party")


@pytest.mark.parametrize(("shock", "stunned"), [(4, False), (5, True)])
def test_shock_takes_no_hit_points_and_knocks_out_when_it_reaches_them(shock, stunned):
    fight = with_a_friend(hp=5)
    hurt(fight, shock, "shock")
    assert (fight["Ann"].hp, "stunned" in fight["Ann"].effects) == (5, stunned)


def test_a_wound_can_bring_hit_points_down_to_the_shock_already_taken():
    fight = with_a_friend(hp=10)
    hurt(fight, 3, "shock")
    hurt(fight, 3, "shock")
    hurt(fight, 4)
    assert "stunned" in fight["Ann"].effects


@pytest.mark.parametrize("harm", ["raw", "shock"])
def test_healing_brings_the_fallen_back(harm):
    fight = with_a_friend(hp=5)
    hurt(fight, 5, harm)
    fight.gm("heal", who="Ann", amount="1")
    assert fight["Ann"].standing


def test_going_down_loses_stances_and_guesses():
    fight = with_a_friend(hp=5)
    fight.choose("anticipate")
    fight.do("focus-attack")
    hurt(fight, 5)
    assert (list(fight["Ann"].effects), fight["Ann"].guesses) == (["out"], [])


def test_going_down_gives_a_lurker_away():
    fight = with_a_friend((15, 5), hp=5, lurking="hiding")
    hurt(fight, 5)
    assert fight["Bob"].sees(fight["Ann"])


def test_one_who_comes_with_no_hit_points_is_out_from_the_start():
    fight = with_a_friend(hp=0)
    assert (fight["Ann"].standing, fight.asked) == (False, ("Bob", "real"))


@pytest.mark.parametrize(("before", "after"), [(5, 0), (0, 5)])
def test_the_gms_correction_of_hit_points_takes_effect_at_once(before, after):
    fight = with_a_friend(hp=before)
    fight.gm("set", who="Ann", path="hp", value=str(after))
    assert fight["Ann"].standing == bool(after)


def test_being_put_on_the_ground_by_the_gm_ends_a_move():
    fight = with_a_friend((15, 5))
    fight.do("walk", aim="Bob")
    fight.gm("condition", who="Ann", condition="prone")
    fight.wait_until(9)
    assert fight["Ann"].position == (6, 5)


# Balance


@pytest.mark.parametrize(("amount", "dice", "chances"), [(7, [], []), (8, [1], [65])])
def test_a_blow_of_a_third_of_full_hit_points_calls_for_a_stamina_check(amount, dice, chances):
    fight = with_a_friend(hp=12, abilities={"stamina": 65})
    hurt(fight, amount, dice=dice)
    assert [check.chance.total for check in fight.checks()] == chances


def test_it_is_what_gets_past_the_armour_that_makes_a_blow_heavy():
    fight = with_a_friend()
    hurt(fight, 9, "slash")
    assert (fight["Ann"].hp, fight.checks()) == (17, [])


@pytest.mark.parametrize(
    ("roll", "state"),
    [(50, []), (51, ["unsteady"]), (69, ["unsteady"]), (70, ["staggering"]), (90, ["reeling"])],
)
def test_the_worse_the_failure_the_worse_the_loss_of_balance(roll, state):
    fight = with_a_friend()
    hurt(fight, 8, dice=[roll])
    assert balance_states(fight) == state


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [("unsteady", 70, "staggering"), ("reeling", 51, "reeling"), ("sitting", 100, "sitting")],
)
def test_a_second_loss_of_balance_never_improves_matters(before, roll, after):
    fight = with_a_friend(conditions=[before])
    hurt(fight, 8, dice=[roll])
    assert balance_states(fight) == [after]


@pytest.mark.parametrize(("worst", "dice", "state"), [(0, [], []), (1, [100], ["unsteady"])])
def test_a_table_can_limit_what_a_heavy_blow_does(worst, dice, state):
    fight = KyojitsuStory(ann(), bob(), parameters={"kj.base.balance": {"worst": worst}})
    hurt(fight, 8, dice=dice)
    assert balance_states(fight) == state


@pytest.mark.parametrize(("state", "steps"), SEVERITY.items())
def test_each_step_of_severity_takes_ten_off_attacks_and_defences(state, steps):
    fight = KyojitsuStory(ann(conditions=[state]), bob(conditions=[state]))
    fight.do(CUT, dice=[30])
    assert (fight.last_check().chance.total, fight.chance("weapon-guard")) == (
        75 - 10 * steps,
        55 - 10 * steps,
    )


def test_lost_balance_hampers_footwork_too():
    fight = KyojitsuStory(ann(conditions=["staggering"]), bob())
    assert fight.chance("circle-behind") == 50 - 20 - 20


@pytest.mark.parametrize("state", ["kneeling", "sitting", "prone", "bound"])
def test_nobody_moves_from_the_ground_or_in_bonds(state):
    fight = KyojitsuStory(ann(), bob((9, 5)))
    fight.gm("condition", who="Ann", condition=state)
    assert {fight.refusal(key).id for key in ("walk", "tactical-step", "jump:standing")} == {"pinned"}


@pytest.mark.parametrize("state", ["reeling", "winded"])
def test_one_who_is_still_upright_can_move(state):
    assert "walk" in KyojitsuStory(ann(conditions=[state]), bob((9, 5))).offered()
