"""Variables, limits, and what a caller can rely on whatever is typed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gunbai
from gunbai.dice.commands import is_command, run
from gunbai.games import all_dice_commands
from gunbai.text.catalog import LANGUAGES
from gunbai.text.phrases import InputError


@pytest.mark.parametrize("line", ["1D6+{DB}", "1D6{DB}", "１Ｄ６｛ｄｂ｝"])
@pytest.mark.parametrize(
    ("bonus", "heading", "total"),
    [("+1D4", "(1D6+1D4)", 8), ("-1D4", "(1D6-1D4)", 2), ("1D4", "(1D6+1D4)", 8), ("0", "(1D6+0)", 5)],
)
def test_a_bonus_is_added_with_or_without_a_plus(line, bonus, heading, total):
    result = gunbai.roll(line, dice=[5, 3], variables={"DB": bonus})
    assert (result.text.split()[0], result.total) == (heading, total)


def test_names_compare_loosely_and_values_are_never_remembered():
    assert gunbai.roll("1D100<={spot hidden}", dice=[50], variables={"Spot_Hidden": "50"}).success
    assert gunbai.roll("1D100<={spot hidden}", dice=[50], variables={"Spot_Hidden": "49"}).failure


@pytest.mark.parametrize(
    "line", ["1D100<={目星}", "{目星}D6", "x2 1D6{目星}", "C(1){目星}", "1D6{DB}+{目星}"]
)
def test_an_unknown_variable_is_named(line):
    with pytest.raises(gunbai.DiceError, match="目星"):
        gunbai.roll(line, variables={"DB": "0"})


def test_braces_in_a_comment_or_in_chat_are_left_alone():
    assert gunbai.roll("1D6 {note}", dice=[2]).total == 2
    assert gunbai.roll("see {note}") is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1D6/0", "divides by zero"),
        ("2B6>1/0", "divides by zero"),
        ("201D", "201D6.*200 dice"),
        ("500d6", "500D6.*200 dice"),
        ("201U6[6]", "200 dice"),
        ("201D66", "200 dice"),
        ("0D6", "from 1 to"),
        ("1D10001", "10,000 sides"),
        ("x100 101D6", "10,000 in all"),
        ("1R1=1", "10,000 in all"),
        ("3D6KH(-1)", "negative"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_the_cause(line, cause):
    with pytest.raises(gunbai.DiceError, match=cause):
        gunbai.roll(line)
    assert is_command(line)


def test_the_limits_themselves_can_be_rolled():
    assert gunbai.roll("200D10000", dice=[10_000] * 200).total == 2_000_000
    assert gunbai.roll("x100 100D1").text.count("＞ 100[") == 100
    assert gunbai.roll("+".join(["1D1"] * 1000)).total == 1000
    assert gunbai.roll("-" * 3001 + "1D1").total == -1
    assert gunbai.roll("(" * 32 + "1D1" + ")" * 32).total == 1


@pytest.mark.parametrize(
    "line",
    [
        "1D6+" * 10**6,
        "9" * 3000 + "D6",
        "(" * 1500 + "1D6" + ")" * 1500,
        "CC<=" + "(" * 3000,
        "C" + "{big}" * 700,
    ],
    ids=["long", "many", "deep", "unclosed", "swollen"],
)
def test_huge_input_is_refused_before_any_die_is_rolled(line):
    with pytest.raises(gunbai.DiceError) as refusal:
        run(line, pytest.fail, all_dice_commands(), {"big": "9" * 3000})
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize(("dice", "cause"), [([1], "ran out"), ([1, 7], "can't show 7"), ([0, 1], "show 0")])
def test_scripted_dice_must_fit(dice, cause):
    with pytest.raises(gunbai.DiceError, match=cause):
        gunbai.roll("2D6", dice=dice)


def test_an_unknown_game_is_refused_with_a_guess():
    with pytest.raises(gunbai.DiceError, match="cthulhu"):
        gunbai.roll("2D6", game="cthulu")


def test_random_dice_show_every_face_and_no_other():
    assert {gunbai.roll("1D4").total for _ in range(400)} == {1, 2, 3, 4}


@pytest.mark.parametrize("line", ["2D6/2", "2D6>=7", "D66", "2R6>=5", "2U6[6]", "x2 choice a b", "CC", "K20"])
@pytest.mark.parametrize("error", [ZeroDivisionError(), StopIteration(), InputError("error-blank")])
def test_what_the_roller_raises_passes_through(line, error):
    def roller(count, sides):
        raise error

    with pytest.raises(type(error)) as raised:
        run(line, roller, all_dice_commands())
    assert raised.value is error


PIECES = [
    *"0123456789()[]{}+-*/@$<>=?, \n【２　DBRUKHSCF",
    *("2D6", "66", "KH", "TY", "MAX", "OH", "CCB", "RES", "CBR", "K20", "choice", "x3 ", "{DB}", "{no}"),
]


@settings(max_examples=1000)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=10).map("".join), st.sampled_from(PIECES))
def test_any_text_gives_a_result_or_none_or_a_dice_error(ending, beginning):
    line, commands, variables = beginning + ending, all_dice_commands(), {"DB": "-1D4"}
    try:
        answered = run(line, lambda count, sides: [1] * count, commands, variables) is not None
    except gunbai.DiceError:
        answered = True
    assert is_command(line, commands, variables) == answered


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_a_message(language):
    package = Path(gunbai.__file__).parent
    source = "".join(file.read_text(encoding="utf-8") for file in package.rglob("*.py"))
    folder = package / "text" / "messages" / language
    messages = "".join(file.read_text(encoding="utf-8") for file in folder.iterdir())
    assert [
        key for key in re.findall(r'DiceError\(\s*"([\w-]+)"', source) if f"{key} =" not in messages
    ] == []


def test_importing_loads_nothing_and_rolling_loads_no_engine():
    program = """
import sys, gunbai
assert "gunbai.dice" not in sys.modules
assert gunbai.roll("2D6+1>=7") and gunbai.roll("CCB<=60", "cthulhu")
assert "lark" not in sys.modules
from gunbai.cli.app import main
try:
    main(["roll", "K20"])
finally:
    assert "gunbai.engine" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
