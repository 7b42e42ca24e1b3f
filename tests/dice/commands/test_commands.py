"""The common dice commands, as the rules of each describe them."""

import pytest

import gunbai


def text(line, *dice):
    return gunbai.roll(line, dice=dice).text.replace(" ＞ ", " > ")


@pytest.mark.parametrize(
    ("line", "dice", "shown", "total"),
    [
        ("d8", [7], "(1D8) > 7", 7),
        ("3D", [1, 2, 4], "(3D6) > 7[1,2,4] > 7", 7),
        ("2d4+10 damage", [1, 4], "(2D4+10) > 5[1,4]+10 > 15", 15),
        ("2D4 + 10", [1, 4], "(2D4) > 5[1,4] > 5", 5),
        ("1+1D8*3", [5], "(1+1D8*3) > 1+5[5]*3 > 16", 16),
        ("(1+1D8)*3", [5], "((1+1D8)*3) > (1+5[5])*3 > 18", 18),
        ("(4-2)D(2*4)", [8, 1], "(2D8) > 9[8,1] > 9", 9),
        ("1D8+-1D4", [5, 2], "(1D8-1D4) > 5[5]-2[2] > 3", 3),
        ("4D8KH2", [3, 8, 1, 5], "(4D8KH2) > 13[1,3,5,8] > 13", 13),
        ("4D8KL2", [3, 8, 1, 5], "(4D8KL2) > 4[1,3,5,8] > 4", 4),
        ("4D8DH", [3, 8, 1, 5], "(4D8DH1) > 9[1,3,5,8] > 9", 9),
        ("4D8DL", [3, 8, 1, 5], "(4D8DL1) > 16[1,3,5,8] > 16", 16),
        ("2D8MIN", [7, 2], "(2D8KL1) > 2[2,7] > 2", 2),
        ("1D66+1", [4, 2], "(1D66+1) > 42[42]+1 > 43", 43),
        ("1D8=>?", [4], "(1D8>=?) > 4", 4),
        ("D66", [4, 2], "(D66) > 42", 42),
        ("D66A", [4, 2], "(D66A) > 24", 24),
        ("D66D", [2, 4], "(D66D) > 42", 42),
        ("2B8+1B4", [7, 2, 3], "(2B8+1B4) > 7,2,3", None),
        ("3B8>=7", [7, 2, 8], "(3B8>=7) > 7,2,8 > 成功数2", 2),
        ("2R8>=7", [7, 8, 1, 8, 2], "(2R8[7]>=7) > 7,8 + 1,8 + 2 > 成功数3", 3),
        ("1R8+1R4>=3@=4", [4, 4, 1, 3], "(1R8+1R4[=4]>=3) > 4 + 4 + 1 + 3 > 成功数3", 3),
        ("2U8[8]-1", [8, 8, 1, 5], "(2U8[8]-1) > 17[8,8,1],5-1 > 16/21(最大/合計)", 21),
        ("2U8+2>=7@8", [4, 5], "(2U8[8]+2>=7) > 4,5+2 > 成功数1", 1),
        ("3TY4", [4, 1, 4], "(3TY4) > 4,1,4 > [1]×1, [4]×2", None),
        ("2TZ3", [3, 3], "(2TZ3) > 3,3 > [1]×0, [2]×0, [3]×2", None),
        ("C(2+3)*4", [], "c((2+3)*4) > 20", 20),
        ("c(7/2U)", [], "c(7/2C) > 4", 4),
        ("choice[右（奥）, Left]", [1], "(choice[右（奥）,Left]) > 右（奥）", None),
        ("choice2(x,y,z)", [1, 2], "(choice2(x,y,z)) > x, z", None),
        ("choice 8-10", [3], "(choice 8 9 10) > 10", None),
        ("x2 1D8 twice", [3, 6], "#1\n(1D8) > 3\n\n#2\n(1D8) > 6", None),
        ("BCDiceVersion", [], "BCDice 3.16.1", None),
    ],
)
def test_a_command_shows_its_working_and_has_a_total(line, dice, shown, total):
    assert (text(line, *dice), gunbai.roll(line, dice=dice).total) == (shown, total)


@pytest.mark.parametrize(
    ("division", "value"),
    [
        ("7/2", 3),
        ("-7/2", -4),
        ("7/2F", 3),
        ("7/3C", 3),
        ("-7/2U", -3),
        ("5/2R", 3),
        ("-5/2R", -3),
        ("7/3R", 2),
    ],
)
def test_each_division_is_rounded_as_its_letter_says(division, value):
    assert gunbai.roll(f"C{division}").total == value


@pytest.mark.parametrize(
    ("signs", "passing"),
    [("<", [3]), ("<= =<", [3, 4]), (">", [5]), (">= =>", [4, 5]), ("= ==", [4]), ("<> != =!", [3, 5])],
)
def test_a_comparison_sets_success_or_failure(signs, passing):
    for sign in signs.split():
        results = {face: gunbai.roll(f"1D8{sign}4", dice=[face]) for face in (3, 4, 5)}
        assert [face for face, result in results.items() if result.success] == passing
        assert all(result.success != result.failure for result in results.values())


@pytest.mark.parametrize("line", ["1D8", "D66", "2B8", "C1+1", "choice[a,b]", "x2 1D8"])
def test_a_leading_s_changes_only_the_secret_flag(line):
    plain, secret = (gunbai.roll(prefix + line, dice=[1, 2]) for prefix in ("", "s"))
    assert (plain.secret, secret.secret, secret.text) == (False, True, plain.text)


def test_a_repeat_is_secret_if_its_command_is_and_has_no_verdict():
    result = gunbai.roll("rep2 S1D8>=1", dice=[1, 2])
    assert (result.secret, result.success) == (True, False)


@pytest.mark.parametrize(
    "line",
    [
        *("", " ", "hello", "1+2", "1/0", "2D6攻撃", "2D6①", "2D6+", "500D6x", "SS2D6", "D66+1", "0TY6"),
        *("(1D4)D6", "2D6>=1D6", "2B6>=1D6", "choice[a]", "choice3[a,b]", "CCB<=60", "K20"),
    ],
)
def test_other_text_is_no_command(line):
    assert gunbai.roll(line) is None


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("3r8>=1", "3r8>=1 > 条件が間違っています。"),
        ("3U8", "(3U8[0]) > 無限ロールの条件がまちがっています"),
        ("3TY30", "(3TY30) > 面数は1以上、20以下としてください"),
        ("C4/0U", "c(4/0C) > ゼロ除算が発生したため計算できませんでした"),
        ("choice[1-99999999999999999999999]", "項目数は100以下としてください"),
        ("x500 1D8", "繰り返し回数は1以上、100以下としてください"),
        ("x2 X2 1D8", "Repeatコマンドの重複はできません"),
        ("x2 hello", "繰り返し対象のコマンドが実行できませんでした (hello)"),
    ],
)
def test_some_typos_are_answered_with_advice(line, advice):
    assert text(line).startswith(advice)


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        ("２Ｄ６＋１", "2D6+1"),
        ("2D6−1　攻撃", "2D6-1"),
        ("２ｄ６ー１≧７", "2D6-1>=7"),
        ("ｓｘ２　１Ｄ６×２", "sx2 1D6*2"),
        ("ｃｈｏｉｃｅ［ａ，ｂ］", "choice[a,b]"),
        ("choice[剣，盾]", "choice[剣,盾]"),
    ],
)
def test_full_width_is_the_same_as_half_width(wide, narrow):
    assert gunbai.roll(wide, dice=[2, 5]).text == gunbai.roll(narrow, dice=[2, 5]).text


@pytest.mark.parametrize(
    "label", ["【回避】", "〈回避〉", "《回避》", "「回避」", "（回避）", "[回避]", "【STR×5】"]
)
def test_a_bracketed_label_needs_no_gap(label):
    assert text(f"1D100<=40{label}", 41) == "(1D100<=40) > 41 > 失敗"
