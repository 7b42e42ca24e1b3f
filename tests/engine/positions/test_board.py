import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gunbai.engine.positions.board import (
    DIRECTIONS,
    Board,
    angle,
    bearing,
    beside,
    distance,
    line,
    spell,
    turned,
)
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

SQUARES = st.tuples(st.integers(1, 9), st.integers(1, 9))
YARD = Board(5, 4, blocked=((2, 2),), pits=((4, 2),))


def test_a_square_is_written_column_first():
    assert spell((20, 15)) == "x20.y15"


@pytest.mark.parametrize(("other", "squares"), [((5, 5), 0), ((6, 6), 1), ((2, 5), 3), ((7, 1), 4)])
def test_a_diagonal_counts_as_one(other, squares):
    assert distance((5, 5), other) == distance(other, (5, 5)) == squares


def test_north_is_up_and_the_directions_go_clockwise():
    ring = [(5, 4), (6, 4), (6, 5), (6, 6), (5, 6), (4, 6), (4, 5), (4, 4)]
    assert [beside((5, 5), direction) for direction in DIRECTIONS] == ring


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_three_steps_one_way_lead_three_squares_off_on_that_bearing(direction):
    there = beside((5, 5), direction, 3)
    assert (distance((5, 5), there), bearing((5, 5), there)) == (3, direction)


@pytest.mark.parametrize(("goal", "way"), [((8, 4), "e"), ((7, 4), "ne"), ((4, 1), "n"), ((5, 5), None)])
def test_a_bearing_is_the_nearest_of_the_eight(goal, way):
    assert bearing((5, 5), goal) == way


def test_turning_goes_round_past_north_either_way():
    assert (turned("nw", 2), turned("ne", -2), turned("e", 4)) == ("ne", "nw", "w")


@pytest.mark.parametrize(("other", "eighths"), [("n", 0), ("nw", 1), ("e", 2), ("sw", 3), ("s", 4)])
def test_an_angle_is_taken_the_short_way_round(other, eighths):
    assert angle("n", other) == angle(other, "n") == eighths


def test_a_line_leaves_out_its_start_and_keeps_close_to_the_straight():
    assert line((1, 1), (4, 2)) == [(2, 1), (3, 2), (4, 2)]


@given(SQUARES, SQUARES)
def test_a_line_reaches_its_goal_by_as_few_single_steps_as_can_be(start, goal):
    way = [start, *line(start, goal)]
    assert way[-1] == goal
    assert [distance(*step) for step in pairwise(way)] == [1] * distance(start, goal)


@pytest.mark.parametrize(
    ("square", "on_the_board", "clear", "floor"),
    [
        ((1, 1), True, True, True),
        ((5, 4), True, True, True),
        ((4, 2), True, True, False),
        ((2, 2), True, False, False),
        *((square, False, False, False) for square in [(0, 1), (1, 0), (6, 4), (5, 5)]),
    ],
)
def test_a_pit_is_open_but_no_floor_and_a_wall_is_neither(square, on_the_board, clear, floor):
    assert (YARD.contains(square), YARD.is_clear(square), YARD.is_floor(square)) == (
        on_the_board,
        clear,
        floor,
    )


@pytest.mark.parametrize(
    ("square", "error"), [((6, 1), "error-off-board"), ((2, 2), "error-no-floor"), ((4, 2), "error-no-floor")]
)
def test_a_square_that_nobody_can_stand_on_is_refused_with_the_reason(square, error):
    with pytest.raises(InputError, match=error):
        YARD.require_floor(square)


def test_the_floor_around_a_square_leaves_out_walls_pits_and_what_is_off_the_edge():
    assert YARD.around((3, 1)) == [(2, 1), (4, 1), (3, 2)]


def test_a_wider_radius_takes_in_a_bigger_square():
    assert len(Board().around((5, 5), 2)) == 5 * 5 - 1


def test_a_wall_blocks_sight_and_a_pit_does_not():
    assert not YARD.in_sight((1, 2), (3, 2))
    assert YARD.in_sight((3, 2), (5, 2))
    assert YARD.in_sight((1, 1), (3, 1))


@given(SQUARES, SQUARES, st.lists(SQUARES, max_size=12))
def test_whoever_can_see_can_be_seen(one, other, walls):
    board = Board(9, 9, blocked=tuple(walls))
    assert board.in_sight(one, other) == board.in_sight(other, one)


def test_the_walk_across_open_ground_is_the_distance():
    assert Board().walking_distance((1, 1), (8, 4)) == 7


@pytest.mark.parametrize("obstacle", ["blocked", "pits"])
def test_a_walk_goes_round_by_the_gap(obstacle):
    board = Board(3, 4, **{obstacle: ((2, 1), (2, 2), (2, 3))})
    assert board.walking_distance((1, 1), (3, 1)) == 3 + 3


@pytest.mark.parametrize("obstacle", ["blocked", "pits"])
def test_there_is_no_way_round_off_the_edge(obstacle):
    board = Board(3, 2, **{obstacle: ((2, 1), (2, 2))})
    assert board.walking_distance((1, 1), (3, 1)) == math.inf


def test_a_board_is_read_with_its_squares_as_people_write_them():
    assert read({"width": 5, "height": 4, "blocked": ["x2.y2"], "pits": ["x4.y2"]}, Board) == YARD


@pytest.mark.parametrize("size", [{"width": 1}, {"width": 61}, {"height": 0}, {"height": 61}])
def test_a_board_can_be_neither_too_small_for_two_nor_vast(size):
    with pytest.raises(InputError, match="error-out-of-range"):
        read(size, Board)
