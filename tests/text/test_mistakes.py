import pickle

import pytest
from msgspec import Struct

from gunbai.text.mistakes import MOST_MISTAKES, Mistakes
from gunbai.text.phrases import InputError, at
from gunbai.text.schema import read


class Sword(Struct):
    name: str
    damage: int
    notches: list[int] = []


def mistakes_in(value, kind):
    with pytest.raises(InputError) as refusal, at("file"):
        read(value, kind)
    return refusal.value


def told(error):
    return [(" > ".join(one.place), one.cause.key) for one in error.all]


def test_mistakes_in_one_entry_and_in_several_come_as_one_error():
    error = mistakes_in([{"name": "a", "damage": "x", "notches": ["y", 1, "z"]}, {"damage": 1}], list[Sword])
    assert told(error) == [
        ("file > #1 a > damage", "error-expected"),
        ("file > #1 a > notches > #1", "error-expected"),
        ("file > #1 a > notches > #3", "error-expected"),
        ("file > #2", "error-missing-key"),
    ]
    assert told(pickle.loads(pickle.dumps(error))) == told(error)


def test_a_misspelt_key_is_not_missing_too():
    assert told(mistakes_in({"name": "a", "damege": 1}, Sword)) == [("file", "error-misspelt")]


def test_a_mistake_that_ends_the_reading_joins_those_before_it():
    with pytest.raises(InputError) as refusal, Mistakes() as mistakes:  # noqa: PT012
        mistakes.add(InputError("first"), "here")
        raise InputError("last")
    assert told(refusal.value) == [("here", "first"), ("", "last")]


def test_reading_stops_at_the_cap():
    error = mistakes_in([["x"] * 30] * 30, list[list[int]])
    assert len(error.all) == MOST_MISTAKES
    assert told(error)[0] == ("file > #1 > #1", "error-expected")
    assert told(error)[-1] == ("file > #4 > #10", "error-expected")
