"""Every word has its messages, and random play survives rules that use every moment, fact and effect."""

import json

import pytest

from benchmarks.playtest import Playtest
from gunbai.engine.fight import Fight
from gunbai.engine.play.step_runner import play_out
from gunbai.engine.rules.descriptions import describe_rule
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import all_games
from gunbai.houserules.language.compiler import Compiler
from gunbai.houserules.language.effect_arguments import argument_words
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.text.phrases import InputError

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
FIGHTS = {"cthulhu": "old-well", "swordworld": "goblin-cave", "kyojitsu": "crossroads"}
CRIPPLING = ("at_most", "set", "base", "cost", "grade", "change_to", "end_fight", "summon", "lose_turns")
"""These would leave nobody able to hit, or no time to."""
ARGUMENTS = {
    "flag": True,
    "amount": 1,
    "number": 2,
    "modifier": 1,
    "factor": 1.5,
    "text": "0/1",
    "kinds": "flee or move",
}


@GAMES
def test_every_word_has_a_name_in_both_languages(game):
    vocabulary = game.vocabulary
    sorts = (vocabulary.moments, vocabulary.keys, vocabulary.recipients, vocabulary.costs, vocabulary.topics)
    words = [*vocabulary.facts, *(word for words in sorts for word in words.all)]
    for say in vocabulary.narrators.values():
        assert [word.id for word in words if not say.lookup(word.label.key, word.label.args)] == []
        assert [word.id for word in vocabulary.moments.all if not say.lookup(f"when-{word.id}.about")] == []


@GAMES
def test_no_word_hides_another_of_its_sort(game):
    vocabulary = game.vocabulary
    for words in (vocabulary.moments, vocabulary.keys, *map(vocabulary.facts_of, ("flag", "number", "text"))):
        for say in vocabulary.narrators.values():
            labels = {
                word.id: say.say(word.label) for word in words.all if word.id != "fled"
            }  # Only said of others.
            assert {id: label for id, label in labels.items() if words.find(label).id != id} == {}


def statements_at(game, moment):
    """Each effect that the moment accepts, and a third of the facts."""
    vocabulary, statements = Vocabulary(game, game.adapter(), counters=["tickets"]), []
    for effect in vocabulary.effects.all:
        takes = effect.meaning.takes
        if effect.meaning.at == moment.sort.replace("action", "event"):
            words = None if takes == "kinds" else argument_words(vocabulary, takes)
            statement = {
                effect.id: words.all[-1 if takes == "rules" else 0].id if words else ARGUMENTS.get(takes)
            }
            statement |= {"despite": game.base_rules[-1].id} if effect.id == "allow" else {}
            statement |= {"if": "hp < -1000"} if effect.id in CRIPPLING else {}
            statements.append(statement | ({"per_fight": 1} if effect.meaning.at == "event" else {}))
    usual = next(
        statement
        for statement in reversed(statements)
        if statement.keys() & {"say", "add", "grade", "forbid", "cost"}
    )
    for fact in vocabulary.facts[len(moment.id) % 3 :: 3]:
        if fact.id.isascii():
            name = fact.id.replace("-", "_")
            test = {"flag": name, "number": f"{name} > 1", "text": f"{name} = x"}[fact.meaning.sort]
            statements.append(usual | {"if": f"({test}) and 1 = 0"})
    return [statement for statement in statements if accepted(vocabulary, {"when": moment.id, **statement})]


def accepted(vocabulary, statement):
    try:
        Compiler(vocabulary, "", {}).statements(statement)
    except InputError:
        return False
    return True


@GAMES
def test_random_play_with_a_rule_at_every_moment(game, monkeypatch):
    # Advice on each word that is refused would take as long as all the rest.
    monkeypatch.setattr("gunbai.houserules.language.compiler.with_advice", lambda _, error, *place: error)
    rules = [
        {"name": f"{word.id} {start}", "when": word.id, "then": statements[start : start + 90]}
        for word in game.vocabulary.moments.all
        if (statements := statements_at(game, word.meaning))
        for start in range(0, len(statements), 90)
    ]
    rules.append({"name": "Tickets", "when": "joined", "gain": {"tickets": 2}})
    rule_set = game.rule_set(RuleSelection(additions=json.dumps({"rule": rules})))
    customised = game.with_additions(rule_set.additions)
    assert len(customised.custom_rules) == len(rules) > 1
    for rule in customised.custom_rules:
        assert "reads-" not in describe_rule(customised, rule, "ja")["summary"]
    scenario = load_scenario(examples()[FIGHTS[game.id]])
    Playtest(scenario, rule_set, seed=1, meddling=0.05).spot_check([4])
    state = scenario.begin(1)
    state.unattended, state.round_limit = True, 15 if game.on_squares else 2
    for one in state.combatants.values():
        one.hp = one.max_hp = 500
    fight = Fight(game, rule_set, state)
    play_out(fight)
    expected = ("joined", "round-start", "turn-start", "acted", "attacking", "rolled", "hurt", "round-end")
    assert {f"table.{moment} 0" for moment in expected} - set(fight.fired) == set()
