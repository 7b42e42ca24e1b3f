"""Exact odds, against icepool and against the real command rolled every way."""

import time
from collections import Counter

import icepool
import pytest
from icepool import Die, d, d6

from gunbai.dice.commands import DiceError
from gunbai.dice.commands.odds import odds
from gunbai.dice.commands.outcomes import enumerate_rolls
from gunbai.dice.commands.whole_line import read_typed
from gunbai.dice.distributions import WorkBudget, best_of
from gunbai.games import dice_commands
from gunbai.games.swordworld.rating_table import rating

D66 = 10 * d6 + d6


def chances(text, game=None):
    return {total.value: total.chance for total in of(text, game).totals}


def of(text, game=None):
    return odds(text, dice_commands(game) if game else ())


def assert_same(ours, die, tolerance=1e-12):
    theirs = {int(value): float(die.probability(value)) for value in die}
    assert max(abs(ours.get(value, 0) - theirs.get(value, 0)) for value in {*ours, *theirs}) < tolerance


def chain(sides, again, worth, depth=20):
    """A die's worth with that of all the dice that it earns."""
    rest = Die([0])
    for _ in range(depth):
        rest = Die([worth(face) + rest if again(face) else worth(face) for face in range(1, sides + 1)])
    return rest


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2D6+3", 2 @ d6 + 3),
        ("100D6", 100 @ d6),
        ("3D", 3 @ d6),
        ("5D1", Die([5])),
        ("-1D4+D20-2D8", -d(4) + d(20) - 2 @ d(8)),
        ("(1D4+1)*2D6", (d(4) + 1) * (2 @ d6)),
        ("(1D20-10)/3", (d(20) - 10) // 3),
        ("3D6/1D4U", -(-(3 @ d6) // d(4))),
        ("1D10/4R", (d(10) + 2) // 4),
        ("4D6KH3", d6.highest(4, 3)),
        ("5D10KL2", d(10).lowest(5, 2)),
        ("20D6DL3", d6.highest(20, 17)),
        ("6D8DH2+1", d(8).lowest(6, 4) + 1),
        ("100D6KH3", d6.highest(100, 3)),
        ("2D100MIN", d(100).lowest(2, 1)),
        ("3D6KH5", 3 @ d6),
        ("3D6DH5", Die([0])),
        ("D66", D66),
        ("D66A", icepool.map(lambda a, b: 10 * min(a, b) + max(a, b), d6, d6)),
        ("2D66", 2 @ D66),
        ("3D66KH1", D66.highest(3, 1)),
        ("30B6>=5", 30 @ (d6 >= 5)),
        ("2B6+3B10<3", 2 @ (d6 < 3) + 3 @ (d(10) < 3)),
        ("C(10+5)/2", Die([7])),
        ("S2D6 in secret", 2 @ d6),
        ("x3 4D6KH3", d6.highest(4, 3)),
    ],
)
def test_totals_are_icepools(text, die):
    assert_same(chances(text), die)
    found = of(text)
    assert found.mean == pytest.approx(float(die.mean()))
    assert found.deviation == pytest.approx(float(die.variance()) ** 0.5, abs=1e-6)
    assert not found.cut
    assert found.totals
    for total in found.totals[:: 1 + len(found.totals) // 10]:
        assert total.at_least == pytest.approx(float(die.probability(">=", total.value)), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2U6[6]+1", 2 @ d6.explode(depth=20) + 1),
        ("1U10+1U6[9]", d(10).explode([9, 10], depth=20) + d6),
        ("3U6+1>=8@6", 3 @ (d6.explode(depth=20) + 1 >= 8)),
        ("3R6>=6", 3 @ chain(6, lambda face: face == 6, lambda face: int(face == 6))),
        ("4R10[10]>=7", 4 @ chain(10, lambda face: face == 10, lambda face: int(face >= 7))),
        ("2R6[<=1]>=4", 2 @ chain(6, lambda face: face == 1, lambda face: int(face >= 4))),
    ],
)
def test_exploding_dice_are_icepools_but_for_the_tail(text, die):
    assert_same(chances(text), die, 1e-11)


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("1D6*1D4-1D3/2R>=5", None),
        ("4D4DL1<>7", None),
        ("2B4+1B6=3", None),
        ("1D66KL1", None),
        ("3D6+1>=12", "swordworld"),
        ("K20+3@13$+2OH+1", "swordworld"),
        ("HK31$9", "swordworld"),
    ],
)
def test_the_odds_agree_with_rolling_the_command_every_way(text, game):
    totals, flags = Counter(), Counter()
    for result, chance in enumerate_rolls(
        read_typed(text, dice_commands(game) if game else (), None), WorkBudget()
    ):
        totals[result.total] += chance
        for flag in ("success", "failure", "critical", "fumble"):
            flags[flag] += chance * getattr(result, flag)
    del totals[None]
    assert chances(text, game) == pytest.approx(totals)
    assert {flag: getattr(of(text, game), flag) for flag in flags} == pytest.approx(flags)


def test_a_comparison_has_a_chance_of_success():
    assert (of("2D6>=7").success, of("2D6>=7").failure) == pytest.approx((21 / 36, 15 / 36))
    assert of("2D6>=?").success == of("2D6>=?").failure == 0


def test_a_choice_has_words_and_no_totals():
    found = of("choice[a,b,a,c]")
    assert (found.verdicts, found.totals, found.mean) == ({"a": 0.5, "b": 0.25, "c": 0.25}, [], None)
    assert list(of("choice2[a,b,c]").verdicts.values()) == pytest.approx([1 / 6] * 6)


@pytest.mark.parametrize(
    ("text", "percents"),
    [
        ("CCB<=60", {"決定的成功/スペシャル": 5, "スペシャル": 7, "成功": 48, "失敗": 35, "致命的失敗": 5}),
        ("CC<=120", {"決定的成功/スペシャル": 1, "スペシャル": 23, "成功": 75, "致命的失敗": 1}),
        ("CC(98)<=4", {"決定的成功/スペシャル": 1, "成功": 3, "失敗": 93, "故障": 2, "致命的失敗/故障": 1}),
        (
            "RES(12-10)",
            {"決定的成功/スペシャル": 1, "スペシャル": 11, "成功": 48, "失敗": 39, "致命的失敗": 1},
        ),
        ("RES(20-5)", {"自動成功": 100}),
        ("CBR(60,30)", {"成功": 30, "部分的成功": 30, "失敗": 40}),
    ],
)
def test_cthulhus_grades(text, percents):
    assert of(text, "cthulhu").verdicts == {grade: percent / 100 for grade, percent in percents.items()}


def test_sword_worlds_doubles_overturn_a_check():
    hopeless, certain = of("2D6>=20", "swordworld"), of("1D6+1D6+20>=5", "swordworld")
    assert (hopeless.success, hopeless.critical, certain.failure) == pytest.approx([1 / 36] * 3)
    assert of("100D6>=351", "swordworld").success == pytest.approx(of("100D6>=351").success)


@pytest.mark.parametrize(
    ("text", "key", "critical", "shift", "finish"),
    [
        ("K50+10@8", 50, 8, 0, lambda total: total + 10),
        ("K0", 0, 10, 0, lambda total: total),
        ("K20+1@9$+1H+2", 20, 9, 1, lambda total: (total + 2) // 2 + 2),
    ],
)
def test_a_rating_roll_is_icepools(text, key, critical, shift, finish):
    two = 2 @ d6

    def followed(roll, rest):
        return rating(key, roll) + (rest if roll >= critical else 0)

    rest = Die([0])
    for _ in range(32):
        rest = Die([followed(roll, rest) for roll in two], times=two.quantities())
    die = two.map(lambda roll: -99 if roll == 2 else Die([followed(min(12, roll + shift), rest)]).map(finish))
    found = of(text, "swordworld")
    assert_same({**chances(text, "swordworld"), -99: found.fumble}, die, 1e-11)
    assert found.critical == pytest.approx(float(two.probability(">=", critical - shift)))
    assert found.mean == pytest.approx(float(die.map({-99: 0}).mean()))
    assert found.cut


def test_the_best_of_several_tries():
    two = 2 @ d6
    assert_same(best_of({value: float(two.probability(value)) for value in two}, 3), two.highest(3, 1))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("200D10000", "error-odds-too-many"),
        ("1D10000*1D10000", "error-odds-too-many"),
        ("200D100KH100", "error-odds-too-many"),
        ("1U10000[2]", "error-odds-too-many"),
        ("200R100>=2", "error-odds-too-many"),
        ("10TY6", "error-odds-too-many"),
        ("200B10000", "error-odds-too-many"),
        ("choice50 1-100", "error-odds-too-many"),
        ("1D6*" + "9" * 400, "error-odds-too-large"),
        ("1D6/(1D2-1)", "error-roll-zero"),
        ("201D6", "error-dice-limits"),
        ("0B6>=1", "error-dice-limits"),
        ("1R1=1", "error-roll-too-many"),
        ("BCDiceVersion", "error-odds-none"),
        ("2U6", "error-odds-none"),
        ("K101", "error-odds-none"),
    ],
    ids=lambda value: value[:20],
)
def test_what_has_no_odds_or_too_many_cases_is_refused_quickly(text, key):
    started = time.process_time()
    with pytest.raises(DiceError) as refusal:
        of(text, "swordworld")
    assert refusal.value.cause.key == key
    assert time.process_time() - started < 3


def test_text_that_is_no_command_has_none():
    assert of("hello") is None
