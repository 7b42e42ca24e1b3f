"""Options that leave their question open, as the phase system's declarations do."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.options import PASS, Answer
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.engine.state import State
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.view import View
from gunbai.games import load_game
from gunbai.text.phrases import InputError
from tests.support.sessions import asked, override, reloaded

ANN, BOB = "c1", "c2"
PLANS = {ANN: ["focus-attack", "sense", PASS], BOB: ["glance", "gather-strength", PASS]}


def start():
    """Far apart, with a real turn each in phase 3 and a light one in phase 5."""
    game, state = load_game("kyojitsu"), State({}, seed=1)
    for name, side in (("Ann", "party"), ("Bob", "enemy")):
        one, _ = game.build_combatant({"name": name, "weapons": ["長剣"]})
        one.side = side
        add_combatants(state, one)
    game.deploy(state)
    return Session.start(game, game.rule_set(RuleSelection("house")), state)


@pytest.fixture
def session():
    return start()


def question(session, who):
    return next(id for id, decision in session.decisions.items() if decision.who.id == who)


def say(session, who, *keys):
    for key in keys:
        session.answer(question(session, who), Answer(key))


def plan(session, who):
    return [deed.verb for deed in session.fight[who].plan]


def phases_logged(session, *plays):
    view = View(session, Seat(frozenset(plays))) if plays else View(session)
    return [event["number"] for event in view.log() if event["kind"] == "round"]


def test_an_amendment_takes_effect_at_once_and_leaves_the_question_open(session):
    say(session, ANN, "focus-attack")
    assert (plan(session, ANN), asked(session)) == (["focus-attack"], [("Ann", "real"), ("Bob", "real")])


def test_the_menu_is_made_afresh_after_an_amendment(session):
    say(session, ANN, "focus-attack")
    offers = {offer.key: offer.refusal for offer in View(session).questions()[0].options}
    assert (offers["focus-attack"].id, offers["take-back"]) == ("once-a-turn", None)


def test_one_who_has_finished_waits_for_the_other(session):
    say(session, BOB, "focus-attack", PASS)
    assert (asked(session), session.fight[BOB].effects) == ([("Ann", "real")], {})


@settings(max_examples=20)
@given(st.permutations([ANN] * 3 + [BOB] * 3))
def test_two_plans_built_in_any_order_come_to_the_same(order):
    mixed, in_turn = start(), start()
    left = {who: iter(keys) for who, keys in PLANS.items()}
    for who in order:
        say(mixed, who, next(left[who]))
    for who, keys in PLANS.items():
        say(in_turn, who, *keys)
    assert (mixed.fight.state, View(mixed).log()) == (in_turn.fight.state, View(in_turn).log())
    assert ("focus-attack" in mixed.fight[ANN].effects, mixed.fight.state.round) == (True, 5)


def test_one_persons_answers_never_change_the_others_question(session):
    bobs = question(session, BOB)
    for key in ("focus-attack", "take-back", "sense", PASS):
        say(session, ANN, key)
        assert question(session, BOB) == bobs
    session.answer(bobs, Answer("glance"))
    assert plan(session, BOB) == ["glance"]


def test_a_double_tap_is_stale_even_on_something_that_could_be_added_twice(session):
    tapped = question(session, ANN)
    session.answer(tapped, Answer("anticipate"))
    with pytest.raises(InputError, match="error-stale"):
        session.answer(tapped, Answer("anticipate"))
    assert plan(session, ANN) == ["anticipate"]


def test_a_refused_amendment_leaves_the_draft_and_the_question_as_they_were(session):
    say(session, ANN, "focus-attack")
    before = question(session, ANN)
    with pytest.raises(InputError, match="error-forbidden"):
        say(session, ANN, "focus-attack")
    assert (plan(session, ANN), question(session, ANN), session.undoable) == (["focus-attack"], before, 1)


@settings(max_examples=30)
@given(st.lists(st.sampled_from(["amend", "finish", "undo", "override", "reload"]), max_size=12))
def test_an_id_that_has_been_answered_or_withdrawn_never_comes_round_again(moves):
    session, gone = start(), set()
    for move in moves:
        before = list(session.decisions)
        if move in ("amend", "finish"):
            session.answer(before[0], Answer("anticipate" if move == "amend" else PASS))
            gone.add(before[0])
        elif move == "undo" and session.undoable:
            session.undo()
        elif move == "override":
            override(session, "say", text="Rain.")
        elif move == "reload":
            session = reloaded(session)
        gone |= set(before) - set(session.decisions)
        assert gone.isdisjoint(session.decisions)


def test_undo_takes_back_one_amendment_whoever_made_it(session):
    say(session, ANN, "focus-attack", "sense")
    say(session, BOB, "glance")
    session.undo()
    assert (plan(session, ANN), plan(session, BOB)) == (["focus-attack", "sense"], [])
    session.undo()
    assert plan(session, ANN) == ["focus-attack"]


def test_undoing_the_last_word_reopens_that_draft_unpaid(session):
    say(session, ANN, "focus-attack", PASS)
    say(session, BOB, "glance", PASS)
    session.undo()
    assert (asked(session), plan(session, BOB), session.fight[BOB].light) == (
        [("Bob", "real")],
        ["glance"],
        5,
    )


def test_an_override_leaves_a_finished_declaration_finished_and_keeps_both_drafts(session):
    say(session, ANN, "focus-attack", PASS)
    say(session, BOB, "glance")
    override(session, "reshuffle")
    assert (len(asked(session)), plan(session, ANN), plan(session, BOB)) == (1, ["focus-attack"], ["glance"])


def test_a_reload_keeps_the_drafts_and_the_questions(session):
    say(session, ANN, "focus-attack", "sense", "take-back")
    say(session, BOB, "glance")
    again = reloaded(session)
    assert (plan(again, ANN), plan(again, BOB)) == (["focus-attack"], ["glance"])
    assert (View(again).questions(), View(again).log()) == (View(session).questions(), View(session).log())


def test_a_draft_can_be_undone_after_a_reload(session):
    say(session, ANN, "focus-attack", "sense")
    again = reloaded(session)
    again.undo()
    assert plan(again, ANN) == ["focus-attack"]


def test_a_bot_finishes_a_draft_that_a_person_began(session):
    say(session, ANN, "anticipate")
    override(session, "bot", people=[ANN], tactics="all-out")
    assert (asked(session), plan(session, ANN)[0]) == ([("Bob", "real")], "anticipate")
    assert plan(reloaded(session), ANN) == plan(session, ANN)


def test_a_fleeting_heading_is_kept_in_the_save_but_shown_only_if_something_follows(session):
    assert phases_logged(session) == []
    say(session, ANN, "focus-attack", PASS)
    say(session, BOB, PASS)
    saved = [line.event["number"] for line in session.save.log if line.event["kind"] == "round"]
    assert (saved, phases_logged(session)) == ([1, 2, 3, 4, 5], [3])


def test_a_fleeting_heading_is_not_shown_to_a_seat_that_sees_nothing_under_it(session):
    say(session, ANN, "anticipate", PASS)
    say(session, BOB, PASS)
    say(session, ANN, "focus-attack", PASS)
    say(session, BOB, PASS)
    assert (phases_logged(session, ANN), phases_logged(session, BOB)) == ([3, 5], [5])


@pytest.mark.parametrize(("path", "value"), [("HP", "-3"), ("position", "x5.y5")])
def test_a_correction_leaves_a_declaration_finished_and_the_open_question_its_id(session, path, value):
    say(session, ANN, "focus-attack", PASS)
    ids = list(session.decisions)
    for who in (ANN, BOB):
        override(session, "set", who=who, path=path, value=value if who == ANN else value.replace("5", "7"))
    assert (list(session.decisions), plan(session, ANN)) == (ids, ["focus-attack"])
