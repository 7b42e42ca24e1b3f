"""CC, RES and CBR."""

import pytest

import gunbai


def roll(line, *dice):
    result = gunbai.roll(line, "cthulhu", dice)
    flags = [flag for flag in ("success", "failure", "critical", "fumble") if getattr(result, flag)]
    return result.text.replace(" ＞ ", " > "), " ".join(flags)


@pytest.mark.parametrize(
    ("line", "die", "word", "flags"),
    [
        ("CCB<=45", 5, "決定的成功/スペシャル", "success critical"),
        ("CCB<=15", 4, "決定的成功", "success critical"),
        ("CCB<=45", 9, "スペシャル", "success"),
        ("CCB<=45", 10, "成功", "success"),
        ("CCB<=45", 45, "成功", "success"),
        ("CCB<=45", 46, "失敗", "failure"),
        ("CCB<=45", 96, "致命的失敗", "failure fumble"),
        ("CCB<=3", 4, "失敗", "failure"),
        ("CCB<=99", 97, "成功", "success"),
        ("CCB<=120", 100, "致命的失敗", "failure fumble"),
        ("CC<=2", 1, "決定的成功/スペシャル", "success critical"),
        ("CC<=45", 2, "スペシャル", "success"),
        ("CC<=45", 99, "失敗", "failure"),
    ],
)
def test_a_check_is_graded_by_its_target_and_bands(line, die, word, flags):
    assert roll(line, die) == (f"(1D100<={line.partition('=')[2]}) > {die} > {word}", flags)


@pytest.mark.parametrize(
    ("line", "dice", "text", "flags"),
    [
        ("ccb<=(11+2)*5/2", [33], "(1D100<=32) > 33 > 失敗", "failure"),
        ("CCB<=65【アイデア】", [65], "(1D100<=65) > 65 > 成功", "success"),
        ("ＣＣＢ＜＝６５　目星", [65], "(1D100<=65) > 65 > 成功", "success"),
        ("CCB", [3], "(1D100) > 3", ""),
        ("CCB<=0", [3], "(1D100) > 3", ""),
        ("CC(90)<=95", [90], "(1D100<=95) 故障ナンバー[90] > 90 > 故障", "failure"),
        ("CCB(90)<=50", [96], "(1D100<=50) 故障ナンバー[90] > 96 > 致命的失敗/故障", "failure fumble"),
        ("RES(9-13)", [31], "(1d100<=30) > 31 > 失敗", "failure"),
        ("RESB(19-10)", [96], "(1d100<=95) > 96 > 致命的失敗", "failure fumble"),
        ("RES(20-10)", [], "(1d100<=100) > 自動成功", "success"),
        ("RES(3-13)", [], "(1d100<=0) > 自動失敗", "failure"),
        ("CBR(55,35)", [35], "(1d100<=55,35) > 35[成功,成功] > 成功", "success"),
        ("CBR(55,35)", [56], "(1d100<=55,35) > 56[失敗,失敗] > 失敗", "failure"),
        ("CBRB(35,99)", [97], "(1d100<=35,99) > 97[致命的失敗,成功] > 部分的成功", "success fumble"),
        ("1D100<=45", [1], "(1D100<=45) > 1 > 成功", "success"),
    ],
)
def test_each_form(line, dice, text, flags):
    assert roll(line, *dice) == (text, flags)


def test_the_total_is_the_die():
    assert gunbai.roll("SCCB<={目星}", "cthulhu", [42], {"目星": "60"}).total == 42


@pytest.mark.parametrize("line", ["CC>=50", "RES14-9", "CBR(50)", "CCB目星"])
def test_other_forms_are_no_command(line):
    assert gunbai.roll(line, "cthulhu") is None
