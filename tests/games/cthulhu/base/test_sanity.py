import pytest

from tests.support.story import Story, foe, person

MYTHOS = "クトゥルフ神話"


def duel(setup=None, **ann):
    return Story(person("Ann", **ann), foe("Bob"), **(setup or {}))


def fail_san_roll(fight, loss, *dice, mythos="no"):
    """Ann fails a SAN roll that costs this much."""
    fight.gm("san", people=["Ann"], loss=f"0/{loss}", mythos=mythos, dice=[99, *dice])


def insane(symptom):
    fight = Story(person("Ann"), person("Cy", DEX=11), foe("Bob"))
    fight.skip_to("Ann")
    fail_san_roll(fight, 5, 50, symptom)
    fight.choose("short-bout", dice=[1])
    return fight


@pytest.mark.parametrize(("dice", "san"), [([40], 39), ([41, 4], 36)])
def test_a_roll_against_current_sanity_decides_which_loss_applies(dice, san):
    fight = duel(san=40)
    fight.gm("san", people=["Ann"], loss="1/1D6", dice=dice)
    assert fight["Ann"].san == san


def test_the_sight_of_a_monster_calls_for_a_roll_before_anyone_acts():
    fight = Story(person("Ann"), foe("Thing", sanity_loss="0/1D6"), dice=[51, 3])
    assert (fight["Ann"].san, fight.asked) == (47, ("Ann", "turn"))


def test_two_of_a_kind_call_for_one_roll():
    fight = Story(
        person("Ann"), foe("Thing", sanity_loss="1/1D6"), foe("Thing", DEX=9, sanity_loss="1/1D6"), dice=[50]
    )
    assert fight["Ann"].san == 49


def test_a_monster_that_arrives_later_is_rolled_for_then():
    fight = duel()
    fight.gm("add", character="井戸這い", side="enemy", dice=[51, 2])
    assert fight["Ann"].san == 48


def test_a_table_may_leave_first_sight_to_the_keeper():
    fight = Story(person("Ann"), foe("Thing", sanity_loss="1/1D6"), off=["coc.base.horrors"])
    assert fight["Ann"].san == 50


def test_small_losses_do_not_add_up_to_a_bout():
    fight = duel()
    fail_san_roll(fight, 4)
    fail_san_roll(fight, 4)
    assert (fight["Ann"].san, fight.asked) == (42, ("Ann", "turn"))


@pytest.mark.parametrize(("dice", "topic"), [([50, 3], "bout"), ([51], "turn")])
def test_five_lost_at_once_brings_a_bout_if_the_idea_roll_succeeds(dice, topic):
    fight = duel()
    fail_san_roll(fight, 5, *dice)
    assert fight.asked == ("Ann", topic)


def test_a_short_bout_lasts_1d10_plus_4_rounds():
    fight = duel()
    fail_san_roll(fight, 5, 50, 3)
    fight.choose("short-bout", dice=[2])
    fight.skip_to("Ann")
    assert fight.round == 7


def test_a_long_bout_lasts_tens_of_hours():
    fight = duel()
    fail_san_roll(fight, 5, 50, 3)
    fight.choose("long-bout", dice=[7])
    fight.skip_to("Bob", round=20)
    assert "insane" in fight["Ann"].effects
    assert any("70" in line for line in fight.log())


def test_the_keeper_may_pick_another_symptom():
    fight = duel()
    fail_san_roll(fight, 5, 50, 3)
    fight.choose("short-bout", symptom=2, dice=[2])
    assert "flee" in fight.offered()


def test_a_faint_takes_one_out_of_the_fight():
    assert not insane(1)["Ann"].standing


def test_panic_leaves_only_flight():
    fight = insane(2)
    assert fight.offered() == ["flee", "pass"]
    assert fight.refusal("attack:こぶし").rule == "coc.base.insanity"


@pytest.mark.parametrize("symptom", [3, 4, 7, 8, 9])
def test_the_raving_lose_their_turn_but_may_defend(symptom):
    fight = insane(symptom)
    assert fight.asked == ("Cy", "turn")
    fight.choose("pass")
    fight.choose("attack:こぶし", target="Ann", dice=[30])
    assert "dodge" in fight.offered()


@pytest.mark.parametrize("symptom", [5, 10])
def test_the_frozen_cannot_even_defend(symptom):
    fight = insane(symptom)
    fight.choose("pass")
    fight.choose("attack:こぶし", target="Ann", dice=[30, 3])
    assert fight["Ann"].hp == 9


def test_the_homicidal_may_turn_on_a_friend():
    fight = insane(6)
    fight.choose("attack:こぶし", target="Cy", dice=[30])
    assert fight.asked == ("Cy", "defence")


def test_a_fifth_of_the_sanity_one_began_with_brings_indefinite_insanity_without_an_idea_roll():
    fight = duel()
    for loss in (4, 4, 1):
        fail_san_roll(fight, loss)
    assert "indefinite" not in fight["Ann"].effects
    fail_san_roll(fight, 1, 4, 3)
    assert fight["Ann"].effects["indefinite"].amount == 4


def test_a_failed_idea_roll_is_no_shield_against_indefinite_insanity():
    fight = duel()
    fail_san_roll(fight, 10, 51, 4, 3)
    assert "indefinite" in fight["Ann"].effects


def test_no_sanity_left_is_the_end():
    fight = duel(san=3)
    fail_san_roll(fight, 6)
    assert (fight["Ann"].san, fight.outcome.winner) == (0, "enemy")


@pytest.mark.parametrize(
    ("mythos", "before", "gain"), [("yes", False, 5), ("yes", True, 1), ("no", False, 0)]
)
def test_madness_from_the_mythos_teaches_five_points_and_later_one(mythos, before, gain):
    fight = duel(mythos_madness=before)
    fail_san_roll(fight, 5, 50, 3, mythos=mythos)
    fight.choose("short-bout", dice=[1])
    assert (fight["Ann"].skill(MYTHOS), fight["Ann"].max_san) == (gain, 99 - gain)


def test_a_loss_without_madness_teaches_nothing():
    fight = duel()
    fail_san_roll(fight, 5, 51, mythos="yes")
    assert fight["Ann"].skill(MYTHOS) == 0


def test_two_bouts_in_one_fight_teach_six_points():
    fight = duel(san=90)
    for _ in range(2):
        fail_san_roll(fight, 5, 50, 3, mythos="yes")
        fight.choose("short-bout", dice=[1])
    assert fight["Ann"].skill(MYTHOS) == 6
