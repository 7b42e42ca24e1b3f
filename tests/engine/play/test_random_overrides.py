"""Seeded random play, with an override that bears on nothing at random moments, and going back at the end.

OVERRIDE_SEEDS=30 plays more fights.
"""

import os
from contextlib import suppress
from random import Random

import pytest

from gunbai.engine.decisions.bots import any_answer, suggestion
from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import inputs, save_format
from gunbai.engine.play.scenes import scene_after
from gunbai.engine.play.session import Session
from gunbai.engine.views.view import View
from gunbai.files.scenarios import examples, load_scenario
from gunbai.present.catalogs import fight_narrator
from gunbai.present.exchange_groups import groups_of
from gunbai.present.exchanges import exchange
from gunbai.text.phrases import InputError

EXAMPLES = (
    ("warehouse", "shrine", "old-well"),
    ("goblin-cave", "black-knight", "misty-pass"),
    ("crossroads", "haunted-shrine", "full-moon"),
)
MOVES = 40

every_game = pytest.mark.parametrize("names", EXAMPLES, ids=lambda names: names[0])
every_seed = pytest.mark.parametrize("seed", range(int(os.environ.get("OVERRIDE_SEEDS", "1"))))
fights_and_scenes = pytest.mark.parametrize("in_scene", [False, True], ids=["fight", "scene"])


def begin(names, seed, in_scene):
    """People play everyone, and every other one types their dice."""
    scenario = load_scenario(examples()[names[seed % len(names)]])
    state = scenario.begin(seed)
    for number, one in enumerate(state.combatants.values()):
        one.bot, one.types_dice = False, number % 2 == 0
    state = scene_after(scenario.game, state, seed) if in_scene else state
    return Session.start(scenario.game, scenario.rule_set, state)


def any_move(session, random):
    """As something that can be done to either of two sessions. None once the fight is over."""
    if wanted := session.run.dice_wanted:
        faces = [random.randint(1, wanted.sides) for _ in range(wanted.count)]
        return lambda it: it.type_dice(faces)
    if not (asked := session.decisions or session.scene_menus):
        return None
    id, decision = random.choice(list(asked.items()))
    at_random = not session.decisions or random.random() < 0.3
    answer = any_answer(random.choice(decision.legal()), random) if at_random else suggestion(decision)
    return lambda it: it.answer(id, answer)


def idle_override(session, random):
    one = random.choice(session.fight.present)
    return random.choice(
        [
            Answer("say", {"text": "Rain."}),
            Answer("set", {"who": one.id, "path": "HP", "value": "+0"}),
            Answer("dice", {"people": [one.id], "source": "typed" if one.types_dice else "seeded"}),
        ]
    )


def awaited(session):
    questions = {id: (one.prompt, [it.key for it in one.legal()]) for id, one in session.decisions.items()}
    return questions, session.dice_id, session.run.dice_wanted, list(session.scene_menus)


def played(session):
    """The state, and the log without what the GM did."""
    lines = [line.event for line in session.save.log if not line.undone and line.event["kind"] != "override"]
    return save_format.snapshot(session.fight.state), lines


@every_game
@every_seed
@fights_and_scenes
def test_an_override_that_bears_on_nothing_changes_no_question_no_id_and_no_result(names, seed, in_scene):
    random, left_alone, overridden = Random(seed), *(begin(names, seed, in_scene) for _ in range(2))
    for _ in range(MOVES // 4 if in_scene else MOVES):
        if random.random() < 0.5:
            overridden.override(idle_override(overridden, random))
            assert awaited(overridden) == awaited(left_alone)
        if not (move := any_move(left_alone, random)):
            break
        move(left_alone)
        move(overridden)
        assert played(overridden) == played(left_alone)


@every_game
@every_seed
@fights_and_scenes
def test_going_back_to_any_line_gives_the_log_and_the_state_as_they_were(names, seed, in_scene):
    random, session = Random(seed), begin(names, seed, in_scene)
    before_line = dict.fromkeys(range(len(session.save.log)), played(session))
    for _ in range(MOVES // 4 if in_scene else MOVES):
        before, known = played(session), len(session.save.log)
        if random.random() < 0.2:
            session.override(idle_override(session, random))
        elif move := any_move(session, random):
            move(session)
        before_line |= dict.fromkeys(range(known, len(session.save.log)), before)
    for place in sorted(random.sample(list(before_line), min(8, len(before_line))), reverse=True):
        if not session.save.log[place].undone and (count := inputs.count_since(session, place)):
            session.take_back(count)
            assert played(session) == before_line[place]
            assert View(session).log()[-1]["note"]["key"] == "gm-undid-inputs"


@every_game
@every_seed
def test_an_override_at_any_stop_has_entries_of_its_own_and_leaves_the_exchange_whole(names, seed):
    random, session = Random(seed), begin(names, seed, in_scene=False)
    log, by_gm = session.save.log, set()
    for _ in range(MOVES):
        one, known, stop = random.choice(session.fight.present), len(log), session.run.frames[:]
        harm = [
            Answer("damage", {"who": one.id, "damage": "1"}),
            Answer("set", {"who": one.id, "value": "+1"}),
        ]
        with suppress(InputError):
            session.override(random.choice([*harm, idle_override(session, random)]))
        if [it.number for it in session.run.frames] != [it.number for it in stop]:
            break  # It asks something, or has ended the step, so what follows isn't known to be its own.
        by_gm.update(range(known, len(log)))
        if move := any_move(session, random):
            move(session)
    else:
        known = len(log)

    def grouped(places):
        lines = [log[place] for place in places]
        origins = [(line.step, line.procedure) for line in lines]
        groups = groups_of(session.game.event_meanings, [line.event for line in lines], origins)
        return {tuple(places[number] for number in it.numbers): it for it in groups if it.kind == "exchange"}

    whole, without = grouped(range(known)), grouped([it for it in range(known) if it not in by_gm])
    assert by_gm
    assert [places for places in whole if not by_gm.issuperset(places)] == list(without)
    for it in (exchange(fight_narrator("ja", session), group) for group in whole.values()):
        for part in it.parts:
            assert not part.gauge or part.needs_name or [*filter(None, [it.who]), *it.targets] == [part.who]
