"""BCDice's own test data, where a copy of it lies beside the checkout."""

import tomllib
from pathlib import Path

import pytest

from gunbai.dice.commands import DiceError, run
from gunbai.games import dice_commands

FOLDER = Path(__file__).parents[4] / "shared" / "bcdice" / "cases"
FLAGS = ("secret", "success", "failure", "critical", "fumble")
SILENTLY_WRONG = {"1D6/0": "error-roll-zero"} | dict.fromkeys(
    ("201D", "500d6", "1D10001"), "error-dice-limits"
)

pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="BCDice's test data is not here")


def cases():
    files = sorted(FOLDER.glob("*.toml"))
    return [case for file in files for case in tomllib.loads(file.read_text(encoding="utf-8"))["test"]]


def play(case, text):
    script = iter(case["rands"])

    def roller(count, sides):
        dice = [next(script) for _ in range(count)]
        assert {die["sides"] for die in dice} == {sides}
        return [die["value"] for die in dice]

    system = case["game_system"]
    result = run(text, roller, () if system == "DiceBot" else dice_commands(system))
    return (result.text if result else "", [flag for flag in FLAGS if getattr(result, flag, False)])


def expected(case):
    return (case["output"], [flag for flag in FLAGS if case.get(flag)])


def test_657_cases_match_in_text_and_flags():
    kept = [case for case in cases() if case["input"] not in SILENTLY_WRONG]
    assert [case["input"] for case in kept if play(case, case["input"]) != expected(case)] == []
    assert len(kept) == 657


def test_they_match_when_typed_in_full_width_too():
    wide = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
    kept = [case for case in cases() if case["input"] not in SILENTLY_WRONG]
    assert [
        case["input"] for case in kept if play(case, case["input"].translate(wide)) != expected(case)
    ] == []


def test_the_other_4_are_refused():
    refused = [case for case in cases() if case["input"] in SILENTLY_WRONG]
    assert len(refused) == 4
    for case in refused:
        with pytest.raises(DiceError) as refusal:
            play(case, case["input"])
        assert refusal.value.cause.key == SILENTLY_WRONG[case["input"]]
