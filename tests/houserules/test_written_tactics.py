"""Priority lists written in a scenario."""

import pytest

from gunbai.engine.decisions.bots import suggestion
from gunbai.engine.play.session import Session
from gunbai.files.scenarios import scenario_from
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError
from tests.support import kyojitsu_story, swordworld_story
from tests.support.story import foe, person


def first_answer(game, lines, me, *others, **more):
    document = {"game": game, "tactics": {"mine": lines}, "combatant": [me | {"tactics": "mine"}, *others]}
    scenario = scenario_from(document | more)
    session = Session.start(scenario.game, scenario.rule_set, scenario.begin(1))
    while not (mine := [one for one in session.decisions.values() if one.who.id == "c1"]):
        id, decision = next(iter(session.decisions.items()))
        session.answer(id, suggestion(decision))
    return suggestion(mine[0])


CAUTIOUS = [{"if": "HP <= 最大HP/3", "do": "逃走"}, {"do": "攻撃", "with": "キック", "least": "HP"}]
FOES = foe("Bob", DEX=9), foe("Cat", hp=6, DEX=8) | {"revealed": True}


def test_the_first_line_that_can_be_followed_is():
    assert first_answer("cthulhu", CAUTIOUS, person("Ann", hp=4), *FOES).option == "flee"


def test_a_line_picks_its_weapon_and_target():
    answer = first_answer("cthulhu", CAUTIOUS, person("Ann"), *FOES)
    assert (answer.option, answer.args) == ("attack:キック", {"target": "c3"})


def test_a_test_on_the_target_narrows_the_choice():
    answer = first_answer("cthulhu", [{"do": "attack", "if": "target.name = Cat"}], person("Ann"), *FOES)
    assert answer.args == {"target": "c3"}


def test_what_the_list_leaves_open_is_played_sensibly():
    answer = first_answer("cthulhu", [{"do": "装填"}], person("Ann", skills={"キック": 90}), *FOES)
    assert answer.option == "attack:キック"


def test_it_can_call_for_doing_nothing():
    assert first_answer("cthulhu", [{"do": "何もしない"}], person("Ann"), *FOES).option == "pass"


def test_in_sword_world_it_adds_an_option():
    lines = [{"do": "2回攻撃"}, {"do": "攻撃"}]
    assert (
        first_answer(
            "swordworld", lines, swordworld_story.hero("Ann"), swordworld_story.monster("Gob")
        ).option
        == "double"
    )


def test_in_the_phase_system_it_adds_to_the_plan():
    assert (
        first_answer("kyojitsu", [{"do": "完全防御"}], kyojitsu_story.ann(), kyojitsu_story.bob()).option
        == "total-defence"
    )


def test_a_typo_is_named_with_its_place():
    with pytest.raises(InputError) as refusal:
        first_answer("cthulhu", [{"do": "攻撃"}, {"do": "受け流す"}], person("Ann"), *FOES)
    assert Catalog("ja").error_text(refusal.value).startswith("tactics > mine > #2 > do: ")
