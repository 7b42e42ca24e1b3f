"""gunbai roll."""

import subprocess
import sys

import pytest

from tests.support.cli import gunbai
from tests.support.files import write

# STR and SIZ of 26 together give a damage bonus of +1D4.
AOI = """game = "cthulhu"
name = "葵"
abilities = { STR = 13, CON = 9, POW = 12, DEX = 9, SIZ = 13 }
skills = { "目星" = 60 }
"""


def test_the_result_is_printed_on_any_console():
    assert gunbai("roll", "2D1+3", "攻撃", console="cp932").out.strip() == "(2D1+3) ＞ 2[1,1]+3 ＞ 5"


def test_json_has_the_total_and_the_flags():
    assert gunbai("roll", "S1D1>=1", "--json").json == {
        "text": "(1D1>=1) ＞ 1 ＞ 成功",
        "total": 1,
        "secret": True,
        "success": True,
        "failure": False,
        "critical": False,
        "fumble": False,
    }


def test_a_command_may_be_several_words_or_begin_with_a_minus():
    assert gunbai("roll", "x2", "1D1").out.split() == ["#1", "(1D1)", "＞", "1", "#2", "(1D1)", "＞", "1"]
    assert gunbai("roll", "-2D1", "--json").json["total"] == -2


def test_the_same_seed_rolls_the_same_dice():
    first, again, other = (gunbai("roll", "20D100", "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other


def test_without_a_game_every_games_commands_are_tried():
    assert gunbai("roll", "CCB<=60").out.startswith("(1D100<=60)")
    assert "KeyNo.20" in gunbai("roll", "x2", "K20").out


def test_doubles_decide_a_check_only_in_their_own_game():
    checks = ("roll", "x100", "2D6>=13", "--seed", 1)
    assert "自動的" not in gunbai(*checks).out
    assert "自動的" in gunbai(*checks, "--game", "swordworld").out


def test_a_character_supplies_the_variables(tmp_path):
    file = write(tmp_path, "aoi.toml", AOI)
    assert gunbai("roll", "CCB<={目星}", "--character", file).out.startswith("(1D100<=60)")
    assert gunbai("roll", "1D3{db}", "--character", file).out.startswith("(1D3+1D4)")


def test_control_characters_are_not_sent_to_the_terminal():
    assert "\x1b" not in gunbai("roll", "choice[a\x1b,b\x1b]").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hello"], "isn't a dice command"),
        (["K20", "--game", "cthulhu"], "isn't a dice command"),
        (["1D6/0"], "divides by zero"),
        (["1D6+{DB}"], '"DB"'),
        (["1D6", "--game", "cthulu"], "--game: "),
        (["1D6", "--sed", "1"], "--sed"),
        (["1D6", "--character", "missing.toml"], "missing.toml"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(arguments, cause):
    result = gunbai("roll", *arguments)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


def test_the_cause_is_in_the_users_language():
    assert "0 で割る" in gunbai("roll", "1D6/0", language="ja").err


def test_undecodable_bytes_and_huge_totals_still_make_json():
    assert gunbai("roll", "choice[\udcff,\udcfe]", "--json").json["text"].endswith("?")
    assert gunbai("roll", f"1D1*{10**30}", "--json").json["total"] == 10**30


def test_a_roll_loads_nothing_that_is_slow_to_load_and_not_needed():
    command = [sys.executable, "-X", "importtime", "-m", "gunbai", "roll", "CCB<=60"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    loaded = {line.rpartition("|")[2].strip() for line in imports}
    assert "gunbai.dice.commands" in loaded
    assert loaded.isdisjoint({"gunbai.engine", "fastapi", "fluent.runtime", "rich.console"})
    assert loaded.isdisjoint({"charset_normalizer", "filelock"})


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize("words", [["2D6", "+", "3"], ["1D100 <= 50"], ["2D6", ">=7"]])
def test_a_space_beside_a_sign_does_not_end_the_command(command, words):
    flags = ["--json", *(["--seed", 1] if command == "roll" else [])]
    tight = "".join(words).replace(" ", "")
    assert gunbai(command, *words, *flags).json == gunbai(command, tight, *flags).json
