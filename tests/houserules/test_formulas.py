import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from gunbai.games import load_game
from gunbai.houserules.language.formulas import FormulaCompiler
from gunbai.houserules.runtime.context import Context
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError
from tests.support.story import Story, foe, person

VOCABULARY = load_game("cthulhu").vocabulary
FORMULAS = FormulaCompiler(VOCABULARY, VOCABULARY.moments.choose("damage").meaning, {"幅": 5})


@pytest.fixture(scope="module")
def context():
    ann = person("Ann", DEX=15, hp=7, skills={"回避": 40, "芸術（盆栽）": 33, "忍術": 21}, weapons=["ナイフ"])
    fight = Story(ann, foe("狂信者#2", sanity_loss="0/0", STR=17), off=["coc.base.horrors"])
    fight["狂信者#2"].done["dodge"] = 2
    me = fight["Ann"]
    return Context(
        fight.fight, me, fight["狂信者#2"], frozenset(["attack"]), grade="special", weapon=me.weapons[0]
    )


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("DEX×5", 75),
        ("ＤＥＸ＊５　−　１", 74),
        ("dex * 2 + 3 * (1 + 1)", 36),
        ("DEX/2", 7),
        ("DEX/2*2", 15),
        ("-DEX/2", -7),
        ("切り上げ(DEX÷2)", 8),
        ("min(HP, 3, 9)", 3),
        ("最大(HP、9)", 9),
        ("最大HP×50%", 6),
        ("10%", 10),
        ("相手のSTR - 自分のSTR", 5),
        ("target.str", 17),
        ("回避", 40),
        ("Dodge", 40),
        ("「芸術（盆栽）」", 33),
        ("技能「忍術」", 21),
        ("相手の回避の回数", 2),
        ("other.dodge.count", 2),
        ("耐久力 + 幅", 12),
        (3, 3),
    ],
)
def test_numbers(context, formula, value):
    assert FORMULAS.number(formula).value(context) == value


@pytest.mark.parametrize(
    ("formula", "holds"),
    [
        ("攻撃", True),
        ("回避", False),
        ("成功かつスペシャル", True),
        ("クリティカルまたはファンブル", False),
        ("HPが7以下", True),
        ("HPが7未満", False),
        ("HPが最大HP/2より大きい", True),
        ("HP≧8", False),
        ("not dodge and hp = 7", True),
        ("回避 かつ 攻撃 または 成功", True),
        ("回避 かつ (攻撃 または 成功)", False),
        ("相手がモンスター", True),
        ("相手がモンスターでない", False),
        ("target is monster", True),
        ("相手の名前が「狂信者」", True),
        ("target.name = Cultist", True),
        ("武器 != ナイフ", False),
        ("陣営が探索者", True),
        ("近接武器", True),
        ("立ち上がる", False),
        ("相手のSAN < 1000", False),
        ("1/0 < 1000", False),
    ],
)
def test_tests(context, formula, holds):
    assert FORMULAS.test(formula).value(context) is holds


def test_dice_that_are_added_stay_unrolled(context):
    assert str(FORMULAS.amount("DEX/4 + 1d6 - (2 - 1) - 1D3").value(context)) == "1D6-1D3+2"


@pytest.mark.parametrize(
    ("formula", "error_text"),
    [
        ("HP <=", "HP <=→"),
        ("HP > 1 && 攻撃", "→"),
        ("クリテイカル", "「クリティカル」のことですか"),
        ("相手のDEXX > 1", "「DEX」のことですか"),
        ("受け流すの回数 > 1", "「受け流し」のことですか"),
        ("HP", "条件になりません"),
        ("攻撃 + 1 > 2", "数ではない"),
        ("ダメージ量 > 5", "このタイミング"),
        ("仲間のHP > 5", "このタイミング"),
        ("1D6 > 5", "ダイス（1D6）を振れません"),
        ("__import__('os')", "条件になりません"),
        ("1+" * 200 + "1 > 1", "長すぎます"),
    ],
)
def test_a_typo_is_named(formula, error_text):
    with pytest.raises(InputError) as refusal:
        FORMULAS.test(formula)
    assert error_text in Catalog("ja").error_text(refusal.value)


PIECES = [
    *"()+-*/,.=<>「」の",
    "HP",
    "相手",
    "攻撃",
    "かつ",
    "not ",
    "でない",
    "が",
    "以下",
    "1D6",
    "0",
    "9999999",
    "min",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(some.lists(some.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_a_formula_or_is_refused_politely(context, text):
    try:
        test = FORMULAS.test(text)
    except InputError:
        return
    assert test.value(context) in (True, False)
