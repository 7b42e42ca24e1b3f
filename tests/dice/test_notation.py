import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gunbai.dice.notation import Dice, faces_from
from gunbai.text.phrases import InputError
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1d6", "1D6"),
        ("d3", "1D3"),
        ("２Ｄ６＋１", "2D6+1"),
        (" 1D10 + 2 ", "1D10+2"),
        ("−1D4", "-1D4"),
        ("ー1D4", "-1D4"),
        ("1D6+-1D4", "1D6-1D4"),
        ("±0", "0"),
        ("1+1D4+2", "1D4+3"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, meant):
    assert str(Dice.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "error-dice") for typed in ("", "D", "1D", "1D6+", "1D6 2", "1D6*2")),
        *((typed, "error-dice-limits") for typed in ("1D0", "0D6", "201D6", "1D10001")),
    ],
)
def test_what_cannot_be_rolled_is_refused(typed, cause):
    with refused(cause):
        Dice.parse(typed)


def test_a_subtracted_group_comes_off_the_total():
    faces = iter([[6, 5], [3]])
    assert Dice.parse("2D6-1D4+1").roll(lambda count, sides: next(faces)) == 6 + 5 - 3 + 1


def test_range_and_mean_agree_with_an_independent_calculation():
    dice, exact = Dice.parse("2D6-1D4+1"), 2 @ icepool.d6 - icepool.d4 + 1
    assert (dice.lowest, dice.highest, dice.mean) == (exact.min_outcome(), exact.max_outcome(), exact.mean())


@given(st.text("0123456789dD+-−ｄ１ x", max_size=12))
def test_any_text_is_refused_or_survives_being_written_out(text):
    try:
        dice = Dice.parse(text)
    except InputError:
        return
    assert Dice.parse(str(dice)).groups == dice.groups


def test_dice_rolled_elsewhere_are_given_by_face_or_by_sum():
    assert faces_from([2, 5], 2, 6) == [2, 5]
    assert faces_from([12], 2, 6) == [6, 6]
    assert sum(faces_from([10], 3, 6)) == 10


@pytest.mark.parametrize("numbers", [[1], [13], [7, 1], [1, 2, 3]])
def test_an_impossible_result_is_refused(numbers):
    with refused("error-faces", low=2, high=12):
        faces_from(numbers, 2, 6)
