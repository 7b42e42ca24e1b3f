"""Whole sessions of the phase system, for tests of what seats see, of saves and of undo."""

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.options import PASS, Answer
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.engine.state import State
from gunbai.games import load_game

GAME = load_game("kyojitsu")
RULES = GAME.rule_set(RuleSelection("house"))
ANN, BOB, THIRD = "c1", "c2", "c3"
_OF_THE_FIGHT = ("side", "position", "revealed", "types_dice", "bot", "tactics")


def start(*cast, seed=1):
    state = State({}, seed=seed)
    for written in cast:
        one, _ = GAME.build_combatant(
            {key: value for key, value in written.items() if key not in _OF_THE_FIGHT}
        )
        for key in _OF_THE_FIGHT:
            setattr(one, key, written.get(key, getattr(one, key)))
        add_combatants(state, one)
    GAME.deploy(state)
    return Session.start(GAME, RULES, state)


def question_for(session, who):
    return next((id for id, decision in session.decisions.items() if decision.who.id == who), None)


def topic_for(session, who):
    return next((one.topic for one in session.decisions.values() if one.who.id == who), None)


def say(session, who, key=PASS, **args):
    session.answer(question_for(session, who), Answer(key, args))


def declare(session, who, key, **args):
    say(session, who, key, **args)
    say(session, who)


def force(session, who, *rolls):
    for roll in rolls:
        session.override(Answer("force", {"who": who, "result": str(roll)}))
