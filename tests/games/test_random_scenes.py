"""Random play in the scene after each example's fight, and on into another fight."""

from random import Random

import pytest

from benchmarks.playtest import StrictNarrator, check_log
from gunbai.engine.decisions.bots import any_answer
from gunbai.engine.decisions.options import Answer
from gunbai.engine.play.scenes import fight_from, scene_after
from gunbai.engine.play.session import Session
from gunbai.engine.views.view import View
from gunbai.files.scenarios import examples, load_scenario
from gunbai.text.catalog import LANGUAGES
from gunbai.text.phrases import Phrase

EXAMPLES = [name for name, path in examples().items() if "cthulhu" not in str(path)]
CALLS = ("time", "rest", "award", "check", "named-check", "request", "damage", "heal", "condition")


def played_by_bots(scenario, state, rounds):
    state.round_limit, state.unattended = rounds, True
    return Session.start(scenario.game, scenario.rule_set, state)


def put_into_words(session, options):
    for language in LANGUAGES:
        say = StrictNarrator(language, session.game, session.save.names).say
        for option in options:
            blanks = [Phrase(f"param-{param.name}") for param in option.params]
            group = option.group and Phrase(f"group-{option.group}")
            reason = option.refusal and option.refusal.reason
            for words in filter(
                None, (option.label, option.price, group, reason, *option.consequences, *blanks)
            ):
                say(words)


def take_any_action(session, random):
    view = View(session)
    id, menu = random.choice(list((session.decisions or session.scene_menus).items()))
    put_into_words(session, view.question(id).options)
    verb = random.choice(sorted({option.verb for option in menu.legal()}))
    answer = any_answer(random.choice(menu.legal(verb)), random)
    view.preview(id, answer)
    session.answer(id, answer)


def make_any_call(session, random):
    answer = any_answer(random.choice(session.run.overrides().legal(*CALLS)), random)
    session.override(Answer("time", {"length": 1}) if answer.option == "time" else answer)


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.parametrize("seed", [1])
def test_whatever_a_scene_offers_can_be_done_and_another_fight_follows(name, seed):
    scenario, random = load_scenario(examples()[name]), Random(seed)
    fought = played_by_bots(scenario, scenario.begin(seed), random.randint(2, 9)).fight.state
    session = Session.start(scenario.game, scenario.rule_set, scene_after(scenario.game, fought, seed))
    put_into_words(session, View(session).overrides())
    for _ in range(25):
        (make_any_call if random.random() < 0.3 else take_any_action)(session, random)
    while session.decisions:
        take_any_action(session, random)
    check_log(session)

    again = played_by_bots(scenario, fight_from(scenario.game, session.fight.state, scenario.begin(seed)), 4)
    assert again.fight.state.outcome
