"""The GM outranks the program."""

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.engine.state import Outcome
from tests.support.refusals import error_text
from tests.support.sessions import answer, asked, force, log, override, reloaded, start
from tests.support.story import foe, person


@pytest.fixture
def session():
    return start(person("Ann", skills={"日本刀": 60}, weapons=["日本刀"]), foe("Bob"), foe("Cid", DEX=8))


def offered(session):
    return [option.key for decision in session.decisions.values() for option in decision.legal()]


@pytest.mark.parametrize(
    ("path", "value", "look", "expected"),
    [
        ("HP", "5", lambda ann: ann.hp, 5),
        ("耐久力", "－＝３", lambda ann: ann.hp, 9),
        ("san", "+=2", lambda ann: ann.san, 52),
        ("str", "18", lambda ann: str(ann.bonus), "1D4"),
        ("Dodge", "70", lambda ann: ann.skill("回避"), 70),
        ("目星", "+=10", lambda ann: ann.skill("目星"), 35),
        ("装甲", "1d3", lambda ann: str(ann.armor), "1D3"),
        ("日本刀.damage", "2D6+DB", lambda ann: str(ann.weapon("日本刀").damage), "2D6+DB"),
        ("Katana.types", "斬撃、火", lambda ann: ann.weapon("日本刀").types, ("斬撃", "火")),
        ("resistances.火", "0.5", lambda ann: ann.resistances, {"火": 0.5}),
        ("position", "3, 4", lambda ann: ann.position, (3, 4)),
        ("position", "x3.y4", lambda ann: ann.position, (3, 4)),
    ],
)
def test_any_value_can_be_changed_and_is_saved(session, path, value, look, expected):
    override(session, "set", who="c1", path=path, value=value)
    assert look(reloaded(session).fight["c1"]) == expected


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        ("HP", "lots", 'Expected a whole number, not "lots".'),
        ("HP", "-1d3", 'Expected a whole number, not "1d3".'),
        ("HP", "+ダメージ", 'Expected a whole number, not "ダメージ".'),
        ("armr", "1", 'There is no key "armr". Did you mean "armor"?'),
        ("weapons", "1", '"weapons" isn\'t a single value that can be changed.'),
        ("日本刀.name", "x", '"weapons.日本刀.name" isn\'t a single value that can be changed.'),
    ],
)
def test_a_bad_change_is_refused_and_leaves_no_trace(session, path, value, told):
    assert error_text(session.override, Answer("set", {"who": "c1", "path": path, "value": value})) == told
    assert session.undoable == 0


def test_the_open_menu_is_worked_out_again(session):
    assert "attack:日本刀" in offered(session)
    override(session, "set", who="c1", path="日本刀.broken", value="yes")
    assert "attack:日本刀" not in offered(session)


def test_a_forced_roll_is_used_once(session):
    force(session, "c1", 100)
    override(session, "check", people=["c1"], skill="目星")
    assert log(session)[-1].endswith("Spot Hidden 25 → 100 fumble")
    assert session.fight.state.forced == []


def test_removing_the_attacker_in_the_middle_of_an_attack_ends_it_cleanly(session):
    answer(session, "pass")
    force(session, "c2", 30)
    answer(session, "attack:こぶし")
    override(session, "remove", who="c2")
    assert (session.fight["c1"].hp, asked(session)) == (12, [("Cid", "turn")])


def test_a_newcomer_gets_a_name_of_their_own_and_a_turn_this_round(session):
    override(session, "copy", who="c2")
    answer(session, "pass")
    answer(session, "pass")
    assert asked(session) == [("Bob#2", "turn")]


def test_an_added_monster_calls_for_a_sanity_roll(session):
    force(session, "c1", 99)
    force(session, "c1", 3, "1D6")
    override(session, "add", character="井戸這い", side="enemy")
    assert session.fight["c1"].san == 47


def test_a_combatant_handed_to_a_bot_plays_at_once(session):
    force(session, "c1", 99)
    override(session, "bot", people=["c1"], tactics="all-out")
    assert log(session)[-1] == "Ann: attacks Bob with Katana. Katana 60 → 99 fumble"
    assert asked(session) == [("Bob", "turn")]


def test_a_standing_order_answers_the_routine_prompt(session):
    override(session, "order", people=["c2"], order="defence-dodge")
    force(session, "c1", 30)
    force(session, "c2", 10)
    answer(session, "attack:日本刀")
    assert log(session)[-1] == "Bob: dodges it"


def test_the_gm_may_end_the_fight_in_the_middle_of_a_turn(session):
    override(session, "end", side="draw")
    assert (session.fight.state.outcome, session.decisions) == (Outcome(None, "called"), {})


def test_a_finished_fight_goes_on_if_the_gm_brings_someone_back(session):
    override(session, "remove", who="c3")
    override(session, "set", who="c2", path="HP", value="1")
    assert session.fight.state.outcome == Outcome("party", "victory")
    override(session, "set", who="c2", path="HP", value="9")
    assert asked(reloaded(session)) == [("Bob", "turn")]


def test_even_a_fight_that_the_gm_ended_goes_on_when_reinforcements_come(session):
    override(session, "end", side="party")
    override(session, "copy", who="c2")
    assert session.fight.state.outcome is None


def test_ending_the_fight_stops_a_blow_that_was_about_to_land(session):
    force(session, "c1", 30)
    answer(session, "attack:日本刀")
    override(session, "end", side="party")
    assert (session.fight["c2"].hp, session.fight.state.outcome.winner) == (12, "party")
