from typing import Annotated, Literal

import pytest
from msgspec import Struct

from gunbai.dice.notation import Dice
from gunbai.text.schema import overlay, read, within
from tests.support.refusals import error_text


class Item(Struct):
    name: str
    chance: Annotated[int, within(0, 100)] = 0
    damage: Dice | None = None
    size: Literal["small", "large"] = "small"
    two_handed: bool = False


class Bag(Struct):
    items: list[Item]


def test_width_case_and_percent_signs_make_no_difference():
    typed = {"ＮＡＭＥ": "棒", "Chance": "６０％", "damage": "１ｄ６", "size": "Large", "two-handed": "はい"}
    assert read(typed, Item) == Item("棒", 60, Dice.of(1, 6), "large", True)


def test_a_lone_item_stands_for_a_list_of_one():
    assert read({"items": {"name": "棒"}}, Bag) == Bag([Item("棒")])


@pytest.mark.parametrize(
    ("item", "told"),
    [
        ({"chanse": 1}, 'items > #1 棒: There is no key "chanse". Did you mean "chance"?'),
        ({"chance": 101}, "items > #1 棒 > chance: 101 is out of range (0 to 100)."),
        ({"chance": 1.5}, 'items > #1 棒 > chance: Expected a whole number, not "1.5".'),
        ({"chance": True}, 'items > #1 棒 > chance: Expected a whole number, not "True".'),
        ({"chance": 1, "CHANCE": 2}, 'items > #1 棒: "CHANCE" is given twice, perhaps spelt differently.'),
        ({"size": "larg"}, 'items > #1 棒 > size: There is no choice "larg". Did you mean "large"?'),
    ],
)
def test_an_error_message_names_the_place_and_the_cause(item, told):
    assert error_text(read, {"items": [{"name": "棒", **item}]}, Bag) == told


def test_terminal_control_codes_never_survive_in_text():
    assert read({"name": "a\x1b[2Jb\nc"}, Item).name == "a [2Jb c"


def test_an_overlay_replaces_keys_however_they_are_spelt():
    assert overlay({"hp": 1, "stats": {"STR": 3, "DEX": 4}}, {"HP": 2, "stats": {"str": 5}}) == {
        "HP": 2,
        "stats": {"str": 5, "DEX": 4},
    }
