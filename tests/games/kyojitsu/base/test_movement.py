import pytest

from gunbai.engine.positions.board import distance
from gunbai.text.phrases import InputError
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

BRISK = {"move": "2/1/0.5"}
"""A square a phase at a walk."""
MISS = [100]
OUTWITS = [1, 100]
"""Ann's roll in a contest, and then Bob's."""


def afar(*others, at=(15, 5), **board):
    return KyojitsuStory(ann(**BRISK), bob(at), *others, **board)


def trail(fight, phases, name="Ann"):
    """Where they stand after each of some phases, on the way to a question. Light turns are passed."""
    squares = []
    for phase in phases:
        fight.wait_until(phase + 1)
        squares.append(fight[name].position)
    return squares


def outflanked(*others, **details):
    """Bob faces west, and Ann has got round to the east of him."""
    fight = KyojitsuStory(ann(**details), bob(), *others)
    fight.do("circle-behind", target="Bob", dice=OUTWITS)
    return fight


# The board


def test_a_latecomer_takes_a_free_square_by_a_comrade_and_faces_the_foe():
    fight = afar()
    fight.gm("add", character="剣士", side="enemy")
    newcomer = fight["剣士"]
    assert (distance(newcomer.position, (15, 5)), newcomer.facing) == (1, "w")


def test_a_latecomer_is_put_on_no_wall_and_in_no_pit():
    fight = KyojitsuStory(ann((1, 1)), bob((5, 1)), width=5, height=1, blocked=((4, 1),), pits=((3, 1),))
    fight.gm("add", character="剣士", side="enemy")
    assert fight["剣士"].position == (2, 1)


def test_someone_whose_position_is_edited_stops_moving():
    fight = afar()
    fight.do("walk", aim=[5, 15])
    fight.gm("set", who="Ann", path="position", value="2 2")
    assert trail(fight, [8]) == [(2, 2)]


@pytest.mark.parametrize(("square", "error"), [("21 5", "error-off-board"), ("2 2", "error-no-floor")])
def test_nobody_is_edited_off_the_floor(square, error):
    with pytest.raises(InputError, match=error):
        afar(pits=((2, 2),)).gm("set", who="Ann", path="position", value=square)


@pytest.mark.parametrize("way", ["walk", "sprint", "creep", "tactical-step", "jump:standing"])
def test_nobody_simply_leaves_close_quarters(way):
    assert KyojitsuStory(ann(), bob((5, 5))).refusal(way).id == "engaged"


def test_sharing_a_square_with_a_friend_holds_nobody():
    assert afar(fighter("Cat", "party", (5, 5))).refusal("walk") is None


@pytest.mark.parametrize("footwork", ["tactical-step", "halting"])
def test_there_is_no_footwork_in_mid_air(footwork):
    fight = KyojitsuStory(ann(), bob((15, 5)))
    fight.choose("walk", aim=[12, 5])
    fight.do("jump:running", length=3, run_up=0)
    assert (fight.round, fight.refusal(footwork).id) == (5, "airborne")


# Movement


def test_a_move_advances_at_the_end_of_every_phase_turn_or_no_turn():
    fight = afar()
    fight.do("walk", aim=[5, 15])
    assert trail(fight, [4, 6, 8]) == [(5, 7), (5, 9), (5, 11)]


def test_a_blow_in_the_phase_that_a_move_begins_finds_the_mover_still_there():
    fight = KyojitsuStory(ann(**BRISK), bob())
    fight.choose("sprint", aim=[1, 5])
    fight.next()
    fight.do("weapon-attack:縦斬り", dice=[50])
    assert (fight.asked, fight["Ann"].position) == (("Ann", "defence"), (5, 5))


def test_a_move_ends_at_its_goal():
    fight = afar()
    fight.do("walk", aim=[7, 7])
    assert (trail(fight, [8]), fight["Ann"].gait) == ([(7, 7)], "")


def test_a_move_that_is_not_renewed_ends_with_the_next_real_turn():
    fight = afar()
    fight.do("walk", aim=[5, 15])
    assert trail(fight, [14]) == [(5, 5 + 6)]


def test_a_mover_faces_the_way_that_they_go():
    fight = afar()
    fight.do("walk", aim=[1, 1])
    assert fight["Ann"].facing == "nw"


def test_a_move_towards_someone_follows_them_and_stops_beside_them():
    fight = KyojitsuStory(ann(**BRISK), bob((11, 5), **BRISK))
    fight.choose("walk", aim="Bob")
    fight.next()
    fight.do("walk", aim=[11, 9])
    fight.wait_until(9)
    assert (fight["Bob"].position, fight["Ann"].squares_to(fight["Bob"])) == ((11, 9), 1)


@pytest.mark.parametrize("obstacle", ["blocked", "pits"])
def test_a_mover_finds_the_way_round(obstacle):
    fight = afar(**{obstacle: tuple((6, y) for y in range(1, 8))})
    fight.do("walk", aim=[7, 5])
    assert trail(fight, [4, 6, 8]) == [(5, 7), (7, 7), (7, 5)]


def test_with_no_way_round_a_mover_stops_at_the_obstacle():
    fight = KyojitsuStory(ann((1, 1), **BRISK), bob((9, 1)), height=1, pits=((4, 1),))
    fight.do("walk", aim="Bob")
    assert (trail(fight, [8]), fight["Ann"].gait) == ([(3, 1)], "")


def test_a_mover_goes_round_a_foe_in_the_way():
    fight = afar(at=(7, 5))
    fight.do("walk", aim=[9, 5])
    assert fight["Ann"].position in [(7, 4), (7, 6)]
    assert trail(fight, [6]) == [(9, 5)]


@pytest.mark.parametrize(("side", "end"), [("enemy", (2, 1)), ("party", (5, 1))])
def test_a_foe_stops_a_corridor_and_a_friend_does_not(side, end):
    fight = KyojitsuStory(ann((1, 1), **BRISK), bob((15, 1)), fighter("Cat", side, (3, 1)), height=1)
    fight.do("walk", aim=[5, 1])
    assert trail(fight, [8]) == [end]


def test_the_more_agile_of_two_movers_goes_first():
    fight = KyojitsuStory(ann(**BRISK), bob((7, 5), abilities={"agility": 60}, **BRISK))
    fight.choose("walk", aim="Bob")
    fight.next()
    fight.do("walk", aim="Ann")
    assert (fight["Ann"].position, fight["Bob"].position) == ((5, 5), (6, 5))


def test_a_light_action_does_not_break_ones_stride():
    fight = afar()
    fight.do("walk", aim=[5, 15])
    fight.do("focus-attack")
    assert trail(fight, [8]) == [(5, 11)]


@pytest.mark.parametrize(("walk", "chance"), [(1, 75), (0.17, 75 - 10)], ids=["long ago", "last phase"])
def test_a_blow_counts_as_on_the_move_in_the_phase_after_arriving(walk, chance):
    fight = KyojitsuStory(ann(move=[2, walk, 0.1]), bob((7, 5)))
    fight.do("walk", aim="Bob")
    fight.wait_until(9)
    assert fight.chance("weapon-attack:縦斬り") == chance


def test_someone_cut_down_goes_no_further():
    fight = afar(fighter("Cat", "party", (1, 1)))
    fight.do("walk", aim=[5, 15])
    fight.gm("set", who="Ann", path="hp", value="0")
    assert (trail(fight, [8]), fight["Ann"].gait) == ([(5, 7)], "")


# Turning


def test_turning_is_free_and_holds_even_with_a_foe_behind():
    fight = KyojitsuStory(ann(), bob())
    fight.do("turning", direction="w")
    assert (fight["Ann"].facing, fight.points("Ann")) == ("w", (5, 3))


def test_turning_is_no_action_and_ends_no_stance():
    fight = KyojitsuStory(ann(), bob())
    fight.do("focus-defence")
    fight.do("turning", direction="ne")
    assert "focus-defence" in fight["Ann"].effects


@pytest.mark.parametrize(("before", "after"), [("w", "e"), ("n", "e"), ("ne", "ne")])
def test_whoever_ends_a_turn_with_no_foe_in_front_turns_to_one(before, after):
    fight = KyojitsuStory(ann(facing=before), bob())
    fight.done()
    assert fight["Ann"].facing == after


def test_it_is_the_nearest_foe_that_one_turns_to():
    fight = KyojitsuStory(ann(facing="w"), bob((12, 5)), fighter("Cat", "enemy", (5, 8)))
    fight.done()
    assert fight["Ann"].facing == "s"


def test_a_table_may_leave_all_turning_to_the_players():
    fight = KyojitsuStory(
        ann(facing="w"), bob(), parameters={"kj.base.turning": {"faces_the_nearest": False}}
    )
    fight.done()
    assert fight["Ann"].facing == "w"


# Outflanking


def test_the_outflanked_cannot_turn_until_the_winners_next_real_turn_is_over():
    fight = outflanked()
    fight.wait_until(9, "Bob")
    assert (fight["Bob"].facing, fight.refusal("turning").id) == ("w", "outflanked")
    fight.wait_until(11, "Bob")
    assert fight.refusal("turning") is None


def test_the_outflanked_strike_over_the_shoulder_and_stay_that_way_round():
    fight = outflanked()
    fight.wait_until(9, "Bob")
    fight.do("weapon-attack:縦斬り", dice=MISS)
    assert (fight.last_check().chance.total, fight["Bob"].facing) == (75 - 30, "w")


def test_the_outflanked_strike_as_well_as_ever_at_a_foe_in_front():
    fight = outflanked(fighter("Cat", "party", (5, 4)))
    fight.wait_until(9, "Bob")
    assert fight.chance("weapon-attack:縦斬り", target="Cat") == 75


def test_the_winners_fall_frees_the_outflanked():
    fight = outflanked(fighter("Cat", "party", (1, 1)))
    fight.gm("set", who="Ann", path="hp", value="0")
    fight.wait_until(5, "Bob")
    assert fight.refusal("turning") is None


def test_with_outflanking_off_the_loser_turns_straight_round():
    fight = KyojitsuStory(ann(), bob(), off=["kj.base.outflanking"])
    fight.do("circle-behind", dice=OUTWITS)
    assert fight["Bob"].facing == "e"


# Halting


def test_a_mover_can_stop_for_nothing_on_any_turn():
    fight = afar()
    fight.do("walk", aim=[5, 15])
    fight.do("halting")
    assert (fight.points("Ann"), trail(fight, [8])) == ((5, 2), [(5, 7)])


def test_only_a_move_under_way_can_be_stopped():
    fight = afar()
    assert "halting" not in fight.offered()
    fight.choose("walk", aim=[5, 15])
    assert "halting" not in fight.offered()
