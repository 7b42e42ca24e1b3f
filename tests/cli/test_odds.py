"""gunbai odds."""

import pytest

from tests.support.cli import gunbai


def rows(*arguments):
    return [line.split() for line in gunbai("odds", *arguments).out.splitlines()]


def test_a_short_range_has_a_row_for_each_total():
    shown = rows("2D6>=7")
    assert shown[1][:2] == ["Mean", "7,"]
    assert ["Success", "58.33%", "Failure", "41.67%"] in shown
    assert ["7", "16.67%", "58.33%", "#" * 30] in shown
    assert ["12", "2.78%", "2.78%", "#" * 5] in shown


@pytest.mark.parametrize("command", ["100D6", "K50+10@8", "1D100*1D100", "-1D10000", "K100@3"])
def test_a_long_range_is_summarised_and_loses_nothing(command):
    table = [[word for word in row if word.endswith("%")] for row in rows(command)[2:]]
    chances = [float(row[0].strip("<>%")) for row in table if len(row) == 2][command[0] == "K" :]
    assert 10 <= len(chances) <= 28
    assert sum(chances) == pytest.approx(97.22 if command[0] == "K" else 100, abs=0.15)


def test_a_repeat_says_that_its_odds_are_those_of_each_roll():
    _, remark, *figures = rows("x3 2D6>=7")
    assert (figures, "each" in remark) == (rows("2D6>=7")[1:], True)


def test_grades_are_listed_in_the_words_that_roll_uses():
    assert ["スペシャル", "7.00%", "####"] in rows("CCB<=60")


def test_exploding_dice_say_where_they_were_cut():
    assert "one chance in a trillion" in " ".join(word for row in rows("1U6[6]") for word in row)


def test_it_can_all_be_shown_on_a_japanese_console():
    assert "?" not in gunbai("odds", "K20+5@9", language="ja", console="cp932").out


def test_json():
    assert gunbai("odds", "1D2>=2", "--json").json == {
        "totals": [{"value": 1, "chance": 0.5, "at_least": 1}, {"value": 2, "chance": 0.5, "at_least": 0.5}],
        "mean": 1.5,
        "deviation": 0.5,
        "verdicts": {"失敗": 0.5, "成功": 0.5},
        "success": 0.5,
        "failure": 0.5,
        "critical": 0,
        "fumble": 0,
        "cut": False,
        "repeated": False,
    }


def test_a_game_judges_its_own_way_only_when_named():
    assert gunbai("odds", "2D6>=13", "--json").json["success"] == 0
    assert gunbai("odds", "2D6>=13", "--game", "swordworld", "--json").json["success"] == pytest.approx(
        1 / 36
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hello"], "isn't a dice command"),
        (["200D10000"], "too many cases"),
        (["K101"], "has no odds"),
        (["2D6", "--seed", "1"], "gunbai odds --help"),
        (["2D6", "--game", "chess"], "--game"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(arguments, cause):
    ran = gunbai("odds", *arguments)
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err
