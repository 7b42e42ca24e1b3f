"""A fight on a board of squares, at the terminal."""

import re

import pytest

from tests.support.cli import gunbai
from tests.support.files import write

YARD = """
game = "kyojitsu"
board = { width = 12, height = 7, blocked = ["x4.y2"], pits = ["x4.y4"] }

[[combatant]]
name = "Ann"
side = "party"
position = "x3.y3"
weapons = ["長剣"]

[[combatant]]
name = "Bob"
side = "enemy"
position = "x4.y3"
weapons = ["弓"]
"""
LURKER = """
[[combatant]]
name = "Shade"
side = "enemy"
position = "x11.y6"
lurking = "hiding"
abilities = { reflexes = 0 }
"""
FROM_BOBS_SEAT = ["--seat", "Bob"]


@pytest.fixture(autouse=True)
def _wide_console(monkeypatch):
    monkeypatch.setenv("COLUMNS", "140")


@pytest.fixture
def play(tmp_path):
    """The first call begins the fight, and later ones resume it."""
    save = tmp_path / "save.json"

    def play(*typed, scenario=YARD, flags=(), **options):
        start = [write(tmp_path, "yard.toml", scenario), "--seed", 1, "--save", save]
        result = gunbai("play", *([save] if save.exists() else start), *flags, typed=typed, **options)
        assert result.code == 0, result.err
        return result.out

    return play


def rows(screen):
    """The last drawing of each row of the board."""
    return {name: cells.split() for name, cells in re.findall(r"^(y\d+) +((?:\S\S? {1,2})+)", screen, re.M)}


def test_the_board_shows_walls_pits_and_who_faces_where(play):
    assert rows(play()) == {
        "y2": [".", ".", ".", "##", ".", "."],
        "y3": [".", ".", "A>", "B<", ".", "."],
        "y4": [".", ".", ".", "~~", ".", "."],
    }


def test_each_letter_is_explained_below_the_board(play):
    assert re.search(r"^A Ann +HP 24/24 light +5/5 +real +3/3 +Longsword facing east", play(), re.M)


def test_status_shows_the_whole_board(play):
    assert {name: len(cells) for name, cells in rows(play("status")).items()} == {
        f"y{y}": 12 for y in range(1, 8)
    }


def test_two_at_close_quarters_share_a_square(play):
    assert rows(play("place Bob x3.y3"))["y3"] == [".", ".", "AB", ".", "."]


def test_the_timeline_shows_the_turns_of_the_coming_phases(play):
    screen = play()
    assert "3  4  5  6  7  8  9  10 11" in screen
    assert "A R  .  L  .  L  .  R  .  L" in screen


def test_the_timeline_shows_when_work_in_hand_will_be_done(play):
    screen = play("0", "load", "0", scenario=YARD.replace('"弓"', '{ like = "弓", phases = 5 }'))
    assert "B L  .  L  Bo R  .  L  .  L" in screen


def test_the_timeline_keeps_its_columns_in_japanese_on_a_cp932_console(play):
    assert "A 実 .  虚 .  虚 .  実 .  虚" in play(language="ja", console="cp932")


def test_options_are_grouped_and_show_their_cost_chance_and_damage(play):
    screen = play()
    assert re.search(r"^Melee[ >]+1 Attack: Downward cut 1L 1R +75% 6-12", screen, re.M)
    assert re.search(r"^[ >]+2 Attack: Level sweep 1L 1R +80% 5-11", screen, re.M)
    assert re.search(r"^Move[ >]+\d+ Walk 1R +Go to a foe or a square", screen, re.M)


def test_the_menu_warns_of_what_a_change_of_grip_will_cost(play):
    assert re.search(r"Pommel strike .*needs a shift \(\+1L, or \+1L 1R if botched\)", play())


def test_the_next_question_shows_the_plan_so_far_and_the_points_that_it_leaves(play):
    assert "(4 light, 2 real left). Declared: Attack: Downward cut (Bob)" in play("1")


def test_a_seat_sees_its_own_points_and_not_the_other_sides(play):
    screen = play(flags=["--seat", "Ann"])
    assert re.search(r"^A Ann .*light +5/5", screen, re.M)
    assert re.search(r"^B Bob +Bow facing west", screen, re.M)


def test_a_seat_does_not_see_what_the_other_side_has_declared(play):
    play("1", "0")
    assert "Downward cut" in play()
    assert "Downward cut" not in play("status", "sheet Ann", "log", flags=FROM_BOBS_SEAT)


def test_a_seat_does_not_see_the_other_sides_guess_even_afterwards(play):
    play("anticipate thrust", "0", "0")
    assert "thrust" in play("log")
    assert "thrust" not in play("status", "sheet Ann", "log", flags=FROM_BOBS_SEAT)


def test_a_lurker_is_on_neither_the_board_nor_the_timeline_of_a_seat(play):
    assert rows(play("status", scenario=YARD + LURKER))["y6"][10] == "C<"
    screen = play("status", "log", flags=["--seat", "Ann"])
    assert rows(screen)["y6"] == ["."] * 12
    assert not re.search(r"Shade|\bC\b", screen)


def test_a_lurker_does_not_widen_the_part_of_the_board_that_a_seat_is_shown(play):
    screen = play(scenario=YARD + LURKER, flags=["--seat", "Ann"])
    assert {name: len(cells) for name, cells in rows(screen).items()} == {"y2": 6, "y3": 6, "y4": 6}
