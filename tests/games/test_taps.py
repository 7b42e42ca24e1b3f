"""How many answers an ordinary attack takes. Each is one tap on the page."""

from collections import Counter

import pytest

from gunbai.engine.decisions.options import PASS, THEN_FINISH, Answer
from gunbai.engine.play.session import Session
from gunbai.engine.views.view import View
from gunbai.files.scenarios import scenario_from
from tests.support.sessions import force, override, reloaded

ANN, BOB = "c1", "c2"
_HUMAN = {"STR": 12, "CON": 12, "POW": 10, "APP": 10, "SIZ": 12, "INT": 10, "EDU": 10}
_ADVENTURER = {"dexterity": 12, "agility": 12, "intelligence": 12, "strength": 12, "life": 60, "mind": 12}
_SWORD = {"name": "剣", "kind": "sword", "strength": 12}
DUELS = {
    "cthulhu": [
        {"abilities": _HUMAN | {"DEX": dex}, "skills": {"キック": 80, "回避": 60}, "hp": 60, "max_hp": 60}
        for dex in (15, 10)
    ],
    "swordworld": [{"abilities": _ADVENTURER, "skills": {"thief": 2}, "weapons": [_SWORD | {"strength": 6}]}]
    * 2,
    "kyojitsu": [
        {"like": "一般兵", "position": [4, 4], "abilities": {"reflexes": 9}},
        {"like": "一般兵", "position": [5, 4], "abilities": {"reflexes": 0}},
    ],
}
ATTACKS = {"cthulhu": "attack:キック", "swordworld": "attack:剣", "kyojitsu": "weapon-attack:縦斬り"}
TURNS = ("turn", "declare", "real")


def duel(game, rules="house", ann=None, bob=None):
    """Ann is asked what she does, and will hit."""
    cast = [
        {"name": name, "side": side, "bot": False, **one, **(more or {})}
        for name, side, one, more in zip(
            ("Ann", "Bob"), ("party", "enemy"), DUELS[game], (ann, bob), strict=True
        )
    ]
    scenario = scenario_from({"game": game, "rules": rules, "combatant": cast})
    session = Session.start(scenario.game, scenario.rule_set, scenario.begin(1))
    while not (id := question_of(session, ANN)) or session.decisions[id].topic not in TURNS:
        id, decision = next(iter(session.decisions.items()))
        session.answer(id, Answer(decision.default.key))
    force(session, ANN, *(("6 6", "2D6") if game == "swordworld" else (30,)))
    return session


def question_of(session, who):
    return next((id for id, one in session.decisions.items() if one.who.id == who), None)


def suggested(session):
    return View(session).question(question_of(session, ANN)).suggested


def taps(session, attack):
    """Ann's and Bob's, from her attack until she has passed and he has taken the blow."""
    counts, round = Counter([ANN]), session.fight.state.round
    session.answer(question_of(session, ANN), attack)
    while session.fight.state.round == round:
        id, decision = next(iter(session.decisions.items()))
        counts[decision.who.id] += (decision.who.id, decision.topic in TURNS) != (BOB, True)
        session.answer(id, Answer(PASS))
    return counts[ANN], counts[BOB]


@pytest.mark.parametrize(
    ("game", "rules", "expected"),
    [
        ("cthulhu", "base", (1, 1)),
        ("cthulhu", "house", (1, 1)),
        ("swordworld", "base", (1, 0)),  # Evasion is no choice.
        ("swordworld", "house", (1, 0)),
        ("kyojitsu", "house", (2, 1)),  # A power blow or a called shot can always be added.
    ],
)
def test_an_attack_picked_from_the_menu(game, rules, expected):
    assert taps(duel(game, rules), Answer(ATTACKS[game])) == expected


def with_room_to_move(game):
    if game == "kyojitsu":
        # With her guess made and no point to spare for a quick attack, the bot has no more to suggest.
        session = duel(game)
        override(session, "set", who=ANN, path="real", value="1")
        override(session, "set", who=ANN, path="light", value="1")
        session.answer(question_of(session, ANN), Answer("anticipate"))
        return session
    return duel(game, ann={"position": [0, 0]}, bob={"position": [1, 0]})


@pytest.mark.parametrize("game", ["cthulhu", "kyojitsu"])
def test_with_something_useful_left_the_player_says_whether_the_attack_ends_the_turn(game):
    attack = ATTACKS[game]
    assert taps(with_room_to_move(game), Answer(attack)) == (2, 1)
    assert taps(with_room_to_move(game), Answer(attack, {THEN_FINISH: True})) == (1, 1)
    session = with_room_to_move(game)
    override(session, "order", people=[ANN], order="after-attack-finish")
    assert taps(session, Answer(attack)) == (1, 1)


@pytest.mark.parametrize("game", ["cthulhu", "kyojitsu"])
def test_whoever_takes_the_suggestions_never_has_to_end_the_turn(game):
    session = with_room_to_move(game)
    while "attack" not in (answer := suggested(session)).option:
        assert THEN_FINISH not in answer.args  # The attack is still to come.
        session.answer(question_of(session, ANN), answer)
    assert taps(session, answer)[0] == 1


def test_one_undo_takes_back_both_the_attack_and_the_end_of_the_turn():
    session = with_room_to_move("kyojitsu")
    session.answer(question_of(session, ANN), Answer(ATTACKS["kyojitsu"], {THEN_FINISH: True}))
    session = reloaded(session)
    assert not question_of(session, ANN)
    session.undo()
    assert [action.verb for action in session.fight[ANN].plan] == ["anticipate"]
    assert question_of(session, ANN)


def test_the_turn_goes_on_if_the_bot_has_more_to_suggest():
    session = duel("kyojitsu")
    session.answer(question_of(session, ANN), Answer(ATTACKS["kyojitsu"], {THEN_FINISH: True}))
    assert suggested(session).option == "quick-attack:縦斬り"


def test_the_order_to_finish_waits_for_the_real_action_and_then_holds_whatever_is_left():
    session = duel("kyojitsu")
    override(session, "order", people=[ANN], order="after-attack-finish")
    session.answer(question_of(session, ANN), Answer("quick-attack:縦斬り"))
    assert View(session).question(question_of(session, ANN)).ends_after_attack
    session.answer(question_of(session, ANN), Answer(ATTACKS["kyojitsu"]))
    assert not question_of(session, ANN)


def test_a_player_who_wants_the_rare_actions_after_an_attack_is_always_asked():
    session = duel("cthulhu")
    override(session, "order", people=[ANN], order="after-attack-stay")
    assert taps(session, suggested(session)) == (2, 1)


def test_a_gun_can_still_be_reloaded_after_its_shot():
    session = duel("cthulhu", ann={"weapons": [{"name": "ボルトアクションライフル", "spare": 5}]})
    session.answer(question_of(session, ANN), Answer("attack:ボルトアクションライフル"))
    while session.decisions[question_of(session, ANN) or question_of(session, BOB)].topic != "turn":
        session.answer(next(iter(session.decisions)), Answer(PASS))
    assert session.decisions[question_of(session, ANN)].legal("reload")


def test_a_fight_stored_by_the_last_release_still_asks():
    session = duel("cthulhu")
    step = session.save.steps[-1]
    step.snapshot = bytes(step.snapshot).replace(b'"attacks_end_turns":true', b'"attacks_end_turns":false')
    session = Session.resume(session.game, session.save)
    assert taps(session, Answer(ATTACKS["cthulhu"])) == (2, 1)


def test_standing_orders_answer_the_questions_around_an_attack():
    armed = {"weapons": ["日本刀"], "skills": {"日本刀": 60}}
    third = {"name": "Cat", "side": "enemy", "bot": False, **DUELS["cthulhu"][1]}
    cast = [{"name": "Ann", "side": "party", **DUELS["cthulhu"][0], **armed}, third, third | {"name": "Dan"}]
    scenario = scenario_from({"game": "cthulhu", "rules": "base", "combatant": cast})
    session = Session.start(scenario.game, scenario.rule_set, scenario.begin(1))
    assert session.decisions[question_of(session, ANN)].topic == "name-parry"
    override(session, "order", people=[ANN], order="name-parry-name-parry")
    assert session.decisions[question_of(session, ANN)].topic == "turn"
    assert session.fight[ANN].effects["watching"].target == "c2"
