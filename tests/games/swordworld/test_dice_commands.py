"""K, and checks on 2D6. Key 20 gives 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10 for totals of 3 to 12."""

import pytest

import gunbai


def roll(line, *dice):
    return gunbai.roll(line, "swordworld", dice)


@pytest.mark.parametrize(
    ("line", "dice", "text", "total"),
    [
        ("k20", [2, 3], "c[10] > 2D:[2,3]=5 > 3", 3),
        ("K(15+5)-4", [2, 3], "c[10]-4 > 2D:[2,3]=5 > 3-4 > -1", -1),
        ("K20+2@8", [4, 4, 6, 6, 1, 2], "c[8]+2 > 2D:[4,4 6,6 1,2]=8,12,3 > 6,10,1+2 > 2回転 > 19", 19),
        ("K20[11]+2", [5, 6, 1, 1], "c[11]+2 > 2D:[5,6 1,1]=11,2 > 9,**+2 > 1回転 > 11", 11),
        ("K20@13", [6, 6], " > 2D:[6,6]=12 > 10", 10),
        ("K20+2", [1, 1], "c[10]+2 > 2D:[1,1]=2 > ** > 自動的失敗", None),
        ("K20$8", [1, 1], "c[10]m[8] > 2D:[1,1]=8 > 6", 6),
        ("K20$+3", [1, 1], "c[10]m[+3] > 2D:[1,1]=2 > ** > 自動的失敗", None),
        ("K20$+3", [5, 6, 2, 2], "c[10]m[+3] > 2D:[5,6 2,2]=12,4 > 10,2 > 1回転 > 12", 12),
        ("HK20+1", [6, 6], "+1 > 2D:[6,6]=12 > (10+1)/2 > 6", 6),
        ("K20H+1", [2, 3], " > 2D:[2,3]=5 > 3/2+1 > 3", 3),
        ("K20OH", [2, 3], " > 2D:[2,3]=5 > 3*1.5 > 5", 5),
        ("K20+1DB", [2, 3], "c[10]+1 > 2D:[2,3]=5 > (3+1)*2 > 8", 8),
        ("K20+7/2", [2, 3], "c[10]+4 > 2D:[2,3]=5 > 3+4 > 7", 7),
        ("K20+(7/2)", [2, 3], "c[10]+3 > 2D:[2,3]=5 > 3+3 > 6", 6),
    ],
)
def test_the_rating_command(line, dice, text, total):
    result = roll(line, *dice)
    assert (result.text.replace(" ＞ ", " > "), result.total) == (f"KeyNo.20{text}", total)
    assert (result.critical, result.fumble) == (len(dice) > 2, total is None)
    assert (result.success, result.failure) == (False, False)


@pytest.mark.parametrize(
    "line", ["K", "K20+1@9+1", "K20@9@8", "K20[10-1]", "K20$1$2", "K20>=5", "K20r5", "HK20OH"]
)
def test_other_forms_are_no_command(line):
    assert roll(line) is None


def test_a_key_or_critical_value_out_of_range_gets_advice():
    assert roll("K101").text == "キーナンバーは100までです"
    assert roll("K20@2").text == "C値を3以上にしてください"


@pytest.mark.parametrize(
    ("line", "dice", "ending", "flags"),
    [
        ("2D6+1>=20", [6, 6], "自動的成功", "success critical"),
        ("2D6+9>=5", [1, 1], "自動的失敗", "failure fumble"),
        ("2D>=?", [1, 1], "自動的失敗", "failure fumble"),
        ("x2 2D6>=5", [1, 2, 6, 6], "自動的成功", ""),
        ("2D6+1>=9", [4, 4], "成功", "success"),
        ("2D6", [6, 6], "12", ""),
        ("3D6>=20", [6, 6, 6], "失敗", "failure"),
        ("1D66>=70", [6, 6], "失敗", "failure"),
    ],
)
def test_doubles_decide_a_check_of_exactly_two_dice(line, dice, ending, flags):
    result = roll(line, *dice)
    assert result.text.endswith(f" ＞ {ending}")
    assert [
        flag for flag in ("success", "failure", "critical", "fumble") if getattr(result, flag)
    ] == flags.split()
