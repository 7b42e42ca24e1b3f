"""Undo, typed dice and saves."""

import json

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.state import Outcome
from gunbai.files import saves
from tests.support.refusals import error_text
from tests.support.sessions import answer, asked, force, log, override, reloaded, start
from tests.support.story import foe, person


@pytest.fixture
def session():
    return start(person("Ann", skills={"キック": 60}), foe("Bob"))


def kick_home(session, damage=4):
    force(session, "c1", 30)
    force(session, "c1", damage, "1D6")
    answer(session, "attack:キック")
    answer(session, "pass")


def test_undo_takes_back_an_answer_and_what_came_of_it(session):
    kick_home(session)
    session.undo()
    assert (session.fight["c2"].hp, asked(session)) == (12, [("Bob", "defence")])
    assert "Bob: HP 12 → 8" not in log(session)


def test_undone_events_stay_in_the_save_marked(session):
    kick_home(session)
    session.undo()
    assert [line.event["kind"] for line in session.save.log if line.undone] == ["roll", "change"]


def test_undo_reaches_back_across_rounds_to_the_very_start(session):
    beginning = session.fight.state
    beginning = save_format.restore_state(save_format.snapshot(beginning), session.game.combatant)
    for _ in range(9):
        answer(session, "pass")
    session.undo(9)
    assert (session.fight.state, session.undoable) == (beginning, 0)


def test_undo_passes_over_what_bots_did_to_the_last_thing_a_person_did():
    session = start(person("Ann", SIZ=100), foe("Bob", bot=True))
    override(session, "order", people=["c1"], order="defence-pass")
    answer(session, "pass")
    assert session.fight.state.round == 2
    session.undo()
    assert (session.fight.state.round, asked(session)) == (1, [("Ann", "turn")])


def attack_rolls(session):
    return [line.event["roll"] for line in session.save.log if line.event["kind"] == "check"]


def test_the_same_choice_after_undo_rolls_the_same_dice(session):
    answer(session, "attack:頭突き")
    session.undo()
    answer(session, "attack:頭突き")
    first, second = attack_rolls(session)
    assert first == second


def test_the_gm_may_ask_for_new_dice(session, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 7)
    for _ in range(4):
        answer(session, "attack:頭突き")
        session.undo(new_dice=True)
    assert len(set(attack_rolls(session))) > 1


def test_a_question_never_gets_an_id_that_another_had(session):
    seen = [*session.decisions]
    answer(session, "pass")
    seen += session.decisions
    session.undo()
    seen += session.decisions
    assert len(set(seen)) == 3
    assert error_text(session.answer, seen[0], Answer("pass")) == "That question is no longer open."


def test_there_is_nothing_to_undo_at_the_start(session):
    assert error_text(session.undo) == "There is nothing to undo."


def test_typed_dice_are_asked_for_one_roll_at_a_time(session):
    override(session, "dice", people=["c1"], source="typed")
    answer(session, "attack:キック")
    assert (session.run.dice_wanted.purpose, session.run.dice_wanted.sides) == ("attack", 100)
    session.type_dice([30])
    answer(session, "pass")
    session = reloaded(session)
    session.type_dice([5])
    assert log(session)[-3:] == [
        "Ann: attacks Bob with Kick. Kick 60 → 30 success",
        "Ann: damage 1D6[5]",
        "Bob: HP 12 → 7",
    ]


def test_a_mistyped_die_is_refused_or_undone(session):
    override(session, "dice", people=["c1"], source="typed")
    answer(session, "attack:キック")
    assert error_text(session.type_dice, [101]) == "For 1D100, give the sum (1 to 100) or each die."
    session.type_dice([3])
    session.undo()
    assert session.run.dice_wanted.purpose == "attack"


def test_a_save_resumes_in_the_middle_of_an_attack(session):
    force(session, "c1", 30)
    answer(session, "attack:キック")
    again = reloaded(session)
    assert (asked(again), list(again.decisions), log(again)) == (
        asked(session),
        list(session.decisions),
        log(session),
    )


def test_a_step_that_no_longer_plays_as_saved_is_kept_as_history_and_restarted(session):
    force(session, "c1", 30)
    answer(session, "attack:キック")
    session.save.log[-1].event["roll"] = 31
    again = reloaded(session)
    assert asked(again) == [("Ann", "turn")]
    assert log(again)[-2:] == [
        "Ann: attacks Bob with Kick. Kick 60 → 31 success",
        "GM: The rules no longer play this step as it was saved, so it starts again.",
    ]


def test_a_step_that_an_earlier_release_worded_otherwise_goes_on_from_where_it_was(session):
    force(session, "c1", 30)
    answer(session, "attack:キック")
    told, attack = log(session), session.save.log[-1]
    attack.event["chance"]["terms"][0]["id"] = "renamed"
    announcement = {"kind": "note", "who": "c1", "note": {"key": "written-acts", "args": {"item": "技"}}}
    session.save.log.insert(-1, save_format.LogEntry(announcement, step=attack.step))
    again = reloaded(session)
    assert (asked(again), log(again)) == ([("Bob", "defence")], told)


def test_an_event_of_an_unknown_kind_still_displays(session):
    session.save.log.insert(0, save_format.LogEntry({"kind": "eclipse", "who": "c1", "minutes": 3}))
    assert log(reloaded(session))[0] == "event-eclipse: who=Ann, minutes=3"


def test_a_fight_that_cannot_end_is_a_draw_at_the_limit():
    session = start(person("Ann", armor=99, bot=True), foe("Bob", armor=99, bot=True), round_limit=5)
    assert (session.fight.state.outcome, session.fight.state.round) == (Outcome(None, "limit"), 5)


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda data: data[: len(data) // 2], "The save is damaged"),
        (lambda data: data.replace(b'"version":', b'"version":9'), "A newer Gunbai made this file"),
        (lambda data: data.replace(b'"abilities"', b'"talents"'), "The save is damaged"),
        (lambda data: b"{}", "This isn't a Gunbai save"),
    ],
)
def test_a_bad_save_is_refused_by_name(session, spoil, told):
    data = spoil(save_format.encode(session.save))
    assert error_text(lambda: Session.resume(session.game, save_format.decode(data))).startswith(told)


def test_a_save_reformatted_by_an_editor_still_opens(session, tmp_path):
    kick_home(session)
    text = json.dumps(json.loads(save_format.encode(session.save)), indent=2, sort_keys=True)
    (tmp_path / "save.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert log(saves.load(tmp_path / "save.json")) == log(session)
