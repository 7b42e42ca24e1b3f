"""At a table, a slip in a command is mended or handed back, and talk stays talk."""

import pytest

from gunbai.dice.commands import DiceError, chat
from gunbai.games import all_dice_commands, dice_commands


def typed(text, game="cthulhu"):
    """Every die shows 3, if it can."""

    def roller(count, sides):
        return [min(3, sides)] * count

    return chat.run(text, roller, dice_commands(game), {"目星": "70"}, all_dice_commands())


def refusal(text):
    with pytest.raises(DiceError) as caught:
        typed(text)
    return caught.value.cause.key


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("SCCB<=60％ 心理学 犯人の嘘", "(1D100<=60)"),
        ("SCCB<= 60 心理学", "(1D100<=60)"),
        ("sccb <= 60%心理学", "(1D100<=60)"),
        ("SCCB≦60心理学", "(1D100<=60)"),
        ("SCCB <= {目星} 罠", "(1D100<=70)"),
        ("S choice[A,B]", "(choice[A,B])"),
        ("S choice[ルート１,ルート２]", "(choice[ルート１,ルート２])"),
        ("S 1d100 秘密", "(1D100)"),
        ("Ｓ　１ｄ１００　秘密", "(1D100)"),
        ("\u200bS1d100 秘密", "(1D100)"),
        ("S1d6のダメージ", "(1D6)"),
        ("S1 d100 犯人", "(1D100)"),
        ("S 1 d 100 犯人", "(1D100)"),
        ("S1d 100", "(1D100)"),
        ("x2SCCB<=60 犯人", "#1\n(1D100<=60)"),
        ("x2 S 1d6", "#1\n(1D6)"),
        ("S x2 1d6", "#1\n(1D6)"),
    ],
)
def test_a_secret_roll_with_a_typo_is_rolled_in_secret(text, rolled):
    result = typed(text)
    assert result.secret
    assert result.text.startswith(rolled)


@pytest.mark.parametrize(
    "text",
    [
        "SCCB<=心理学 犯人の嘘",
        "SCBB<=60 犯人の嘘",
        "ｓっｃｂ＜＝６０ 犯人は執事",
        "CCBS<=60 犯人",
        "Schoise[執事,医者]",
        "SRES(10-5 毒",
        "SCBR(50,",
        "Schoice[執事,医者",
        "S2d6+ボーナス",
        "SK20+5 罠",
        "心理学 SCCB<=60",
        "【心理学】SCCB<=60",
        "x200 S1d100 犯人",
        "1d100 SCCB<=60 犯人",
        "シークレット 1d100 犯人",
        "/s 1d100 犯人",
    ],
)
def test_any_other_line_that_looks_like_one_is_never_open(text):
    try:
        assert typed(text).secret
    except DiceError as error:
        assert error.cause.key == "error-roll-looks-secret"  # noqa: PT017


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("1d6ふって", "(1D6) ＞ 3"),
        ("1d100 <= 50", "(1D100<=50) ＞ 3 ＞ 成功"),
        ("2D6 + 3 ダメージ", "(2D6+3) ＞ 6[3,3]+3 ＞ 9"),
        ("1d3 +1d4(こぶし)", "(1D3+1D4) ＞ 3[3]+3[3] ＞ 6"),
        ("1d6 - ダメージ", "(1D6) ＞ 3"),
        ("1d6 <ダメージ>", "(1D6) ＞ 3"),
        ("choice[a + b,c,d]", "(choice[a + b,c,d]) ＞ d"),
    ],
)
def test_an_open_roll_with_a_typo_is_rolled_as_it_was_meant(text, rolled):
    result = typed(text)
    assert (result.text, result.secret) == (rolled, False)


@pytest.mark.parametrize(
    "text", ["1d100<=目星", "1d100 <= 目星", "CCB<=", "SCCB <= 心理学", "CCB 60", "SCCB60", "CCB{目星}"]
)
def test_a_roll_is_not_made_without_the_target_that_was_meant_for_it(text):
    assert refusal(text) == "error-roll-no-target"


@pytest.mark.parametrize(
    "text",
    [
        "SANチェックです",
        "SAN 0/1d3",
        "0/1d3のSANチェック",
        "STR対抗で",
        "SIZ 18 もある",
        "SDカードを見つけた",
        "Sランクの冒険者",
        "Sorry, it's 2 am",
        "SAN<=30になったら逃げる",
        "STR<=10だと無理？",
        "2d6って期待値7だっけ",
        "D66表ある？",
        "3Dプリンタ",
        "2d6+敏捷度ボーナスで判定して",
        "秘密なら「S1d100」で振ってね",
    ],
)
def test_talk_is_talk(text):
    assert typed(text) is None
