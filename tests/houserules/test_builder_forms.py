"""Rules as drop-downs hold them."""

import json
import tomllib
from pathlib import Path

import pytest

from gunbai.engine.rules.descriptions import describe_rule
from gunbai.files.rule_file_entries import entry_in, entry_text
from gunbai.games import all_games, load_game
from gunbai.houserules.builder import form_to_rule
from gunbai.houserules.builder.choices import BuilderChoices
from gunbai.houserules.builder.form_to_rule import Clause, Draft, EffectRow, entry_of, fit, signs_for
from gunbai.houserules.builder.rule_to_form import draft_of
from gunbai.houserules.builder.templates import rule_templates
from gunbai.houserules.language.compiler import Compiler
from gunbai.houserules.runtime.customised_game import flaws_of
from gunbai.text.catalog import LANGUAGES

EXAMPLES = sorted((Path(__file__).parents[2] / "examples" / "tables").glob("*.toml"))
each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def reading(game, section, entry):
    customised = game.with_additions(json.dumps({section: [entry]}))
    return describe_rule(customised, customised.custom_rules[0], "ja")["summary"]


def rewritten(draft, vocabulary, language):
    choices = BuilderChoices(vocabulary, language, draft.counters)
    assert not fit(draft, choices)
    return entry_of(draft, choices)


def redrafted(clause, vocabulary, language):
    """Its entry compiles, and sets the drop-downs as they were."""
    entry = rewritten(draft := Draft("x", "", [clause]), vocabulary, language)
    Compiler(vocabulary, "x", {}).statements({key: value for key, value in entry.items() if key != "name"})
    again = draft_of(vocabulary, entry)
    fit(again, BuilderChoices(vocabulary, language))
    return again == draft


@each_game
@each_language
def test_every_template_works_and_means_the_same_after_the_drop_downs(game, language):
    sections = rule_templates(game, language)
    assert flaws_of(game.with_additions(json.dumps(sections))) == {}
    for section in ("rule", "condition"):
        assert sections[section]
        for entry in sections[section]:
            again = rewritten(draft_of(game.vocabulary, entry), game.vocabulary, language)
            assert reading(game, section, again) == reading(game, section, entry)


def test_the_examples_are_drafts_or_else_text_that_reads_back_the_same():
    too_complex = []
    for path in EXAMPLES:
        file = tomllib.loads(path.read_text(encoding="utf-8"))
        (entry,) = file["rule"]
        assert entry_in("rule", entry_text("rule", entry)) == entry
        if not draft_of(load_game(file["game"]).vocabulary, entry):
            too_complex.append(path.name[:2])
    assert too_complex == ["01", "02", "12"]


@each_game
@each_language
def test_every_test_on_offer_can_be_written_and_read_again(game, language):
    choices, seen = BuilderChoices(game.vocabulary, language), set()
    for when in ("ally-attacked", "rolled", "hurt"):
        tests = []
        for key, fact in choices.facts(Clause(when)).items():
            if key not in seen:
                seen.add(key)
                role, value = [*fact.roles, ""][-2 if fact.roles else 0], "3" * (fact.sort != "flag")
                tests.append(form_to_rule.IfRow(key, role, signs_for(fact)[1], value))
        for start in range(0, len(tests), 4):
            clause = Clause(when, tests[start : start + 4], "", [EffectRow("heal", "1")])
            assert redrafted(clause, game.vocabulary, language)


@each_game
def test_every_effect_on_offer_is_accepted_at_its_moment(game):
    vocabulary = game.with_additions(
        json.dumps({"rule": [{"name": "r", "when": "hit", "gain": "札"}]})
    ).vocabulary
    choices = BuilderChoices(vocabulary, "ja")
    unlike = {(word.meaning.sort, word.meaning.has): id for id, word in choices.moments.items()}
    assert unlike
    for when in unlike.values():
        assert choices.effects(Clause(when)), when
        for effect in choices.effects(Clause(when)):
            inputs = choices.inputs(Clause(when), effect)
            value = {"name": "札", "none": ""}.get(inputs.value, "2")
            effect_row = EffectRow(effect, value, "2" * bool(inputs.extra))
            assert redrafted(Clause(when, effect_rows=[effect_row]), vocabulary, "ja"), (when, effect)


def test_effects_on_different_people_keep_their_order_and_their_price():
    game = load_game("cthulhu")
    effect_rows = [
        EffectRow("harm", "1D3", to="other"),
        EffectRow("heal", "1"),
        EffectRow("spend", "MP", "2"),
    ]
    entry = rewritten(Draft("吸血", "", [Clause("hit", effect_rows=effect_rows)]), game.vocabulary, "ja")
    assert reading(game, "rule", entry) == (
        "攻撃が当たったとき、MPを2支払って、相手に1D3点のダメージを与える（防具は有効）。また、自分を1点回復する。"
    )


def test_a_test_that_rows_cannot_say_goes_into_the_formula_box():
    test = "(攻撃 かつ 成功) または HP + MP < 3"
    entry = {"name": "x", "when": "rolled", "if": test, "heal": 1}
    (clause,) = draft_of(load_game("cthulhu").vocabulary, entry).clauses
    assert (clause.tests, clause.formula) == ([], test)
