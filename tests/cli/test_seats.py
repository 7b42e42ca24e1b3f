"""What the GM may do at the terminal that a player may not."""

import re

import pytest

from tests.support.cli import gunbai
from tests.support.files import write

SEATED = ("--seat", "party")
ARMED = """
    game = "cthulhu"
    combatant = [
        { name = "Ann", side = "party", abilities = { STR = 9, CON = 9, SIZ = 9, DEX = 15 } },
        { name = "Bob", side = "party", like = "狂信者", weapons = ["小型ナイフ"] },
        { name = "Cat", side = "enemy", abilities = { STR = 9, CON = 9, SIZ = 9, DEX = 3 } },
    ]
"""


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "140")

    def play(*typed, flags=()):
        result = gunbai("play", "crossroads", "--seed", 1, "--save", tmp_path / "s.json", *flags, typed=typed)
        assert result.code == 0, result.err
        return result.out

    return play


def test_the_gm_may_allow_an_attack_on_the_only_foe_who_is_out_of_reach(play):
    assert "Declared: Attack: Downward cut (Spear fighter)" in play("w", "1")


@pytest.mark.parametrize("menu", ["w", "g"])
def test_going_back_shows_the_question_again_with_no_error_text(play, menu):
    out = play(menu, "0")
    assert (out.count("Swordsman's real turn"), "Choose again" in out) == (2, False)


def test_a_player_sees_what_is_forbidden_but_is_not_invited_to_allow_it(play):
    out = play("w", flags=SEATED)
    assert ("beyond a reach of 1" in out, "allow one anyway" in out) == (True, False)


@pytest.mark.parametrize("typed", [["w 1"], ["", "reroll"]])
def test_a_player_can_neither_overrule_nor_reroll(play, typed):
    assert "A player has no GM's tools" in play(*typed, flags=SEATED)


def test_a_player_is_told_that_a_foes_sheet_is_hidden(play):
    assert "Spear fighter's sheet hasn't been revealed" in play("sheet Spear", flags=SEATED)


def test_of_a_false_attacks_rolls_only_the_open_one_is_asked_for(play):
    out = play(
        "force Spear 100",
        "place Spear x5.y4",
        "dice party typed",
        "m",
        '"False attack: Downward cut"',
        "0",
        "50",
    )
    assert [label for label in ("feint", "seeing through", "to hit") if f", {label} (" in out] == ["to hit"]


def test_a_player_alone_sees_their_own_secret_roll(play):
    assert "(1D1) ＞ 1" in play("S1d1", flags=SEATED)


@pytest.mark.parametrize("flags", [(), SEATED], ids=["gm", "player"])
def test_an_act_that_needs_no_turn_is_listed_done_and_undone(tmp_path, flags):
    scenario = write(tmp_path, "fight.toml", ARMED)
    typed = ["now", "0", "now 1", "now", "0", "u", "now", "0"]
    out = gunbai("play", scenario, "--seed", 1, "--save", tmp_path / "s.json", *flags, typed=typed).out
    listed = re.findall(r"\d +Drop Small Knife +(\w+)", out)
    assert (listed, out.count("Bob: Small Knife falls to the ground")) == (["Bob", "Bob"], 1)


def test_a_game_with_nothing_to_do_out_of_turn_says_so(play):
    assert "Nothing can be done without a turn" in play("now", flags=SEATED)
