"""Where a scenario puts everyone on the board."""

import pytest

from gunbai.files.scenarios import load_scenario
from tests.support.refusals import error_text


@pytest.fixture
def load(tmp_path):
    def scenario(*combatants, board=""):
        """Each combatant is the inside of an inline table."""
        lines = ['game = "kyojitsu"', f"board = {{ {board} }}" if board else ""]
        lines += ["combatant = [", *(f"{{ {one} }}," for one in combatants), "]"]
        path = tmp_path / "fight.toml"
        path.write_text("\n".join(lines), encoding="utf-8")
        return load_scenario(path).state

    return scenario


def one(name, side, position=None, **more):
    keys = {"name": name, "side": side, **({"position": position} if position else {}), **more}
    return ", ".join(f"{key} = {value!r}" for key, value in keys.items())


ANN, BOB = one("Ann", "party"), one("Bob", "enemy")


def each(state, what):
    return {who.name: getattr(who, what) for who in state.combatants.values()}


def test_with_nothing_said_two_sides_face_each_other_eight_squares_apart(load):
    state = load(ANN, BOB)
    assert (state.board.width, state.board.height) == (20, 15)
    assert (each(state, "position"), each(state, "facing")) == (
        {"Ann": (6, 8), "Bob": (14, 8)},
        {"Ann": "e", "Bob": "w"},
    )


def test_comrades_line_up_abreast(load):
    places = each(load(one("Ann", "party", count=3), BOB), "position")
    assert {places[f"Ann#{number}"] for number in (1, 2, 3)} == {(6, 7), (6, 8), (6, 9)}


def test_a_third_and_a_fourth_side_come_from_north_and_south(load):
    places = each(load(ANN, BOB, one("Cat", "wolves"), one("Dan", "ghosts")), "position")
    assert (places["Cat"], places["Dan"]) == ((10, 4), (10, 12))


def test_the_line_up_keeps_to_the_floor_of_a_small_board(load):
    state = load(ANN, BOB, board='width = 4, height = 1, blocked = ["x1.y1"], pits = ["x4.y1"]')
    assert each(state, "position") == {"Ann": (2, 1), "Bob": (3, 1)}


@pytest.mark.parametrize("square", ["x3.y4", "X3 Y4", "ｘ３．ｙ４", "3,4", [3, 4]])
def test_a_position_may_be_written_in_several_ways(load, square):
    state = load(one("Ann", "party", square), one("Bob", "enemy", "x9.y9"))
    assert each(state, "position") == {"Ann": (3, 4), "Bob": (9, 9)}


def test_a_combatant_may_be_placed_in_japanese(load):
    state = load(
        '"名前" = "Ann", "陣営" = "味方", "位置" = "x2.y3", "向き" = "南"', one("Bob", "敵", "x9.y3")
    )
    assert (each(state, "position")["Ann"], each(state, "facing")["Ann"]) == ((2, 3), "s")


def test_copies_stand_in_a_column_from_the_square_given(load):
    state = load(one("Ann", "party", "x2.y2"), one("Bob", "enemy", "x9.y4", count=2))
    assert each(state, "position") == {"Ann": (2, 2), "Bob#1": (9, 4), "Bob#2": (9, 5)}


def test_foes_may_begin_on_one_square(load):
    state = load(one("Ann", "party", "x2.y2"), one("Bob", "enemy", "x2.y2"))
    assert set(each(state, "position").values()) == {(2, 2)}


def test_a_board_that_is_not_given_grows_to_hold_everyone(load):
    board = load(one("Ann", "party", "x1.y1"), one("Bob", "enemy", "x30.y25")).board
    assert board.contains((30, 25))


def test_each_faces_the_nearest_foe_unless_told_otherwise(load):
    state = load(
        one("Ann", "party", "x5.y5"), one("Bob", "enemy", "x12.y5", facing="e"), one("Dan", "enemy", "x3.y3")
    )
    assert each(state, "facing") == {"Ann": "nw", "Bob": "e", "Dan": "se"}


def test_nobody_begins_by_facing_a_lurker(load):
    lurker = one("Dan", "enemy", "x5.y3", lurking="hiding")
    state = load(one("Ann", "party", "x5.y5"), one("Bob", "enemy", "x1.y5"), lurker)
    assert each(state, "facing") == {"Ann": "w", "Bob": "e", "Dan": "s"}
    assert each(state, "lurking") == {"Ann": "", "Bob": "", "Dan": "hiding"}


def test_lurkers_leave_no_gap_in_the_others_ids_and_numbers(load):
    state = load(one("Bob", "enemy", lurking="unseen"), ANN, BOB)
    listed = [(id, who.id, who.name, who.lurking) for id, who in state.combatants.items()]
    assert listed[:2] == [("c1", "c1", "Ann", ""), ("c2", "c2", "Bob", "")]
    assert listed[2][2:] == ("Bob#2", "unseen")


@pytest.mark.parametrize(
    ("square", "board", "words"),
    [
        ("x9.y1", "width = 8, height = 8", ["Bob", "x9.y1 is off the board", "x8.y8"]),
        ("x0.y3", "", ["Bob", "off the board"]),
        ("x0.y0", "", ["Bob", "off the board"]),
        ("x61.y1", "", ["Bob", "off the board"]),
        ("x4.y4", 'blocked = ["x4.y4"]', ["Bob", "Nobody can stand on x4.y4"]),
        ("x4.y4", 'pits = ["x4.y4"]', ["Bob", "Nobody can stand on x4.y4"]),
        ([2.5, 3], "", ["Bob", "Expected a square"]),
        ("north", "", ["Bob", "position", "north"]),
        (None, "", ["Bob has no position"]),
        ("x4.y4", 'blocked = ["x21.y1"]', ["board", "x21.y1 is off the board"]),
        ("x4.y4", "width = 61", ["width", "out of range"]),
    ],
)
def test_a_place_that_cannot_be_is_refused(load, square, board, words):
    text = error_text(lambda: load(one("Ann", "party", "x1.y1"), one("Bob", "enemy", square), board=board))
    assert [word for word in ("fight.toml", *words) if word not in text] == [], text


def test_a_board_with_too_little_floor_is_refused(load):
    crowd = one("Bob", "enemy", count=2)
    assert "no room" in error_text(lambda: load(ANN, crowd, board="width = 2, height = 1"))
