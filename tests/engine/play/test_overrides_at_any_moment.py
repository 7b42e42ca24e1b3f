"""Overrides while typed dice are awaited, and what the prompt for those dice says."""

import pytest

from gunbai.engine.decisions.bots import suggestion
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.lab.fight_spec import FightSpec
from gunbai.present.catalogs import fight_narrator
from gunbai.present.questions import dice_request
from tests.support.refusals import error_text
from tests.support.sessions import answer, asked, force, log, override, reloaded, start
from tests.support.story import foe, person
from tests.support.web_scenarios import FIGHTS, session_of

ANN, CID = Seat(frozenset({"c1"})), Seat(frozenset({"c3"}))


@pytest.fixture
def session():
    """Ann is about to type the die of a kick."""
    session = start(person("Ann", skills={"キック": 60}), foe("Bob"), person("Cid", DEX=3))
    override(session, "dice", people=["c1"], source="typed")
    answer(session, "attack:キック")
    return session


def prompt(session, seat=GM):
    return dice_request(fight_narrator("en", session), View(session, seat).dice_wanted())


def test_the_prompt_keeps_its_id_and_dice_already_typed_stand(session):
    session.type_dice([30])
    answer(session, "pass")
    id = session.dice_id
    override(session, "set", who="c2", path="HP", value="10")
    session = reloaded(session)
    assert session.dice_id == id
    session.type_dice([3])
    assert log(session)[-4].endswith("60 → 30 success")
    assert session.fight["c2"].hp == 7


def test_a_forced_roll_answers_the_prompt(session):
    force(session, "c1", 61)
    assert log(session)[-1].endswith("60 → 61 failure")


@pytest.mark.parametrize(
    ("verb", "blanks"), [("dice", {"source": "seeded"}), ("bot", {"tactics": "sensible"})]
)
def test_nothing_waits_for_dice_that_nobody_will_type(session, verb, blanks):
    override(session, verb, people=["c1"], **blanks)
    assert session.run.dice_wanted is None
    assert any("Kick 60 →" in line for line in log(reloaded(session)))


def test_the_gm_may_still_type_a_bots_dice(session):
    override(session, "bot", people=["c2"], tactics="sensible")
    override(session, "dice", people=["c2"], source="typed")
    override(session, "bot", people=["c2"], tactics="all-out")
    assert session.fight["c2"].types_dice


def test_an_override_may_ask_and_roll_before_the_die_is_wanted_again(session):
    id = session.dice_id
    override(session, "dice", people=["c3"], source="typed")
    override(session, "gauge", who="c3", gauge="SAN", change=-10)
    session.type_dice([100])  # The idea roll.
    session.type_dice([1])  # The months.
    session.type_dice([1])  # The symptom.
    session = reloaded(session)
    assert asked(session) == [("Cid", "bout")]
    assert FightSpec.of(session).play(1, range(1)).fights == 1
    answer(session, "no-bout")
    assert (session.dice_id, session.fight["c3"].san) == (id, 40)


@pytest.mark.parametrize(("verb", "blanks"), [("skip", {}), ("end", {"side": "draw"})])
def test_the_step_can_be_left_at_the_die(session, verb, blanks):
    override(session, verb, **blanks)
    assert reloaded(session).run.dice_wanted is None
    assert not any("Kick 60" in line for line in log(session))
    session.undo()
    assert session.run.dice_wanted.purpose == "attack"


def test_a_refused_override_leaves_the_prompt(session):
    id = session.dice_id
    assert "whole number" in error_text(lambda: override(session, "set", who="c1", path="HP", value="lots"))
    assert (session.dice_id, session.undoable) == (id, 2)


def test_an_idle_override_does_not_cut_short_the_step_in_which_the_last_foe_fell():
    session = session_of(FIGHTS["swordworld"])
    override(session, "dice", people=["c1"], source="typed")
    override(session, "remove", who="c2")
    override(session, "gauge", who="c1", gauge="HP", change=-62)
    override(session, "say", text="Rain.")
    assert session.run.dice_wanted.purpose == "death"


def test_the_prompt_names_the_number_to_beat(session):
    assert "(60 or less succeeds)" in prompt(session, ANN)


def typing(game):
    session = session_of(FIGHTS[game])
    override(session, "dice", people=["c1"], source="typed")
    return session


@pytest.mark.parametrize("disclosed", ["yes", "no"])
def test_a_target_number_is_shown_to_the_player_only_if_it_was_disclosed(disclosed):
    """With no skill nothing is added, so the dice must show the number itself."""
    session = typing("swordworld")
    override(
        session, "check", people=["c1"], skill="sage", ability="intelligence", number=9, disclosed=disclosed
    )
    assert "a roll of 9 or more" in prompt(session)
    assert ("9 or more" in prompt(session, ANN)) == (disclosed == "yes")


def test_a_teammate_reads_of_a_correction_and_the_other_side_only_of_a_move(session):
    override(session, "set", who="c1", path="HP", value="7")
    override(session, "set", who="c2", path="HP", value="9")
    override(session, "set", who="c2", path="position", value="3, 4")
    teammate, moved = log(session, CID)[-2:]
    assert ("Ann" in teammate, "12 → 7" in teammate, "position" in moved) == (True, True, True)


def test_an_attack_on_a_monster_shows_its_number_once_the_monster_is_revealed():
    """Level 7, a bonus of 4 and -2 for a double attack, against 18. A tie goes to whoever alone rolls."""
    session = typing("swordworld")
    override(session, "set", who="c3", path="monster.evasion", value="18")
    while not session.run.dice_wanted:
        id, decision = next(iter(session.decisions.items()))
        session.answer(id, suggestion(decision))
    assert "or more" not in prompt(session, ANN)
    override(session, "reveal", people=["c3"], shown="everything")
    assert "a roll of 9 or more" in prompt(session, ANN)
