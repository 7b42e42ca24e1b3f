"""The rulebook says what is in force, for every rule and every setting of every game."""

import re
from functools import cache

import pytest
from msgspec import Struct
from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.play.session import Session
from gunbai.engine.rules.descriptions import RuleDescriber
from gunbai.engine.rules.precedence import WHOLE, Precedence
from gunbai.engine.rules.rule_set import RuleSelection, RuleSet
from gunbai.engine.views.narration import Narrator
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import all_games, load_game
from gunbai.games.kyojitsu.notation import Cost, IntRange
from gunbai.present.rulebook import Readers, article, make_rulebook
from gunbai.text.catalog import LANGUAGES
from tests.support.web_scenarios import SEED

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
in_both_languages = pytest.mark.parametrize("language", LANGUAGES)

NUMBER = 37
"""No rule has it of its own."""


def articles(game, rules, language):
    book = make_rulebook(game, RuleSet(rules), "", language, Readers())
    return [one for chapter in book.chapters.values() for one in chapter]


def as_read(it):
    return "\n".join([it.name, it.text, *(f"{one.label}: {one.value}" for one in it.details)])


@cache
def preset(game, name):
    return game.rule_set(RuleSelection(name))


def another(value, choices=()):
    """A value of the same shape."""
    match value:
        case bool():
            return not value
        case int() | float():
            return NUMBER
        case Dice():
            return Dice.of(1, NUMBER)
        case str():
            return next((choice for choice in choices if choice != value), "別名")
        case dict():
            return dict.fromkeys(value, NUMBER)
        case tuple():
            return (NUMBER, *value[1:]) if isinstance(value[0], int) else value[1:]
        case Struct():
            return replace(value, **{value.__struct_fields__[-1]: NUMBER})
        case Cost():
            return Cost(value.light, NUMBER)
        case IntRange():
            return IntRange(value.low, NUMBER)
    raise AssertionError(value)


def changed(rule, parameters):
    return replace(rule, **{one.name: another(one.default, one.choices) for one in parameters})


def with_nothing_overriding(game, kind, setting):
    """The rule, and enough of the others for this setting to count."""
    rule = kind(**{need: True for need in setting.needs if need in kind.__struct_fields__})
    wanted = {kind.id, *setting.needs}
    rivals = [
        other
        for other in game.rules
        if any(part.partition("/")[0] in wanted for part in (*other.overrides, *other.replaces))
    ]
    return rule, [other() for other in game.rules if other is not kind and other not in rivals]


@every_game
@in_both_languages
def test_changing_any_setting_changes_what_states_it(game, language):
    say = Narrator(language, game)
    for kind in game.rules:
        for setting in kind.settings():
            rule, others = with_nothing_overriding(game, kind, setting)
            reference = RuleDescriber(game, language, [rule, *others])
            before, after = (article(say, reference, one) for one in (rule, changed(rule, [setting])))
            (marked,) = [one for one in after.details if one.usual and one not in before.details]
            assert marked.value != marked.usual
            if not any(one.label == marked.label for one in before.details):
                assert before.text != after.text, (kind.id, setting.name)
                assert str(NUMBER) in after.text or isinstance(setting.default, bool | str | tuple)


# A sentence's own numbers that happen to equal one of its rule's settings.
COINCIDENCES = {
    "coc.base.ranges": {"2", "3"},
    "kj.jump": {"2"},
    "sw.base.sweep": {"2", "3"},
    "sw.base.two-weapons": {"2"},
    "sw.double-attack": {"2"},
}


@every_game
@in_both_languages
def test_no_sentence_keeps_a_number_that_was_changed(game, language):
    reference, stale = RuleDescriber(game, language), {}
    for kind in game.rules:
        numeric = [one for one in kind.settings() if type(one.default) in (int, float, Dice)]
        left = set(re.findall(r"\d+(?:D\d+)?", reference.summary(changed(kind(), numeric))))
        usual = {str(one.default).removesuffix(".0").lstrip("-") for one in numeric} - {"0", "1"}
        if found := (left & usual) - COINCIDENCES.get(kind.id, set()):
            stale[kind.id] = found
    assert stale == {}, stale


# Names that are also plain words, or a character's scores, which mean the same without the rule.
PLAIN_WORDS = {
    "ja": {"耐性", "移動", "隠密", "魔法回避"},
    "en": {"Force", "Feint", "Shift", "Until the next action"},
}


@every_game
@in_both_languages
def test_a_rule_that_is_off_is_not_mentioned(game, language):
    whole = preset(game, "house")
    as_shipped = {name: articles(game, preset(game, name).rules, language) for name in game.presets}
    reference, mentioned = RuleDescriber(game, language, whole.rules), {}
    for kind in game.rules:
        name = re.sub(r" ?[（(](仮称|a provisional name).", "", reference.name(kind()))
        mention = re.compile(
            re.escape(name) if language == "ja" else rf"\b{re.escape(name)}(s|ing)?\b", re.IGNORECASE
        )
        if kind.essential or name in PLAIN_WORDS[language]:
            continue
        for chosen, everything in as_shipped.items():
            if sum(bool(mention.search(as_read(one))) for one in everything) > (
                kind.id in game.presets[chosen]
            ):
                left = articles(game, preset(game, chosen).without((kind.id,), game.rules).rules, language)
                longer = [one.name for one in left if one.name != name and mention.search(one.name)]
                for one in left:
                    if mention.search(re.sub("|".join(map(re.escape, longer)) or "$", "", as_read(one))):
                        mentioned.setdefault(name, set()).add(one.name)
    assert mentioned == {}, str(mentioned)


@every_game
def test_whatever_a_rule_overrides_or_explains_exists(game):
    reference, kinds = RuleDescriber(game, "ja"), {rule.id: rule for rule in game.rules}
    vocabulary = game.vocabulary
    words = {
        word.label.key
        for some in (vocabulary.moments, vocabulary.kinds, vocabulary.grades)
        for word in some.all
    }
    for rule in game.rules:
        explained = [one.partition("/") for one in rule.explains]
        assert {word for word, _, _ in explained} <= words
        parts = [one.partition("/")[::2] for one in rule.overrides] + [
            (rule.id, it) for _, _, it in explained
        ]
        for id, part in parts:
            assert not part or part in reference.stated(kinds[id]()), (rule.id, part)
        needs = {need for one in rule.settings() for need in one.needs}
        assert {*needs, *rule.makes_exceptions_to} <= {*kinds, *rule.__struct_fields__}


@every_game
def test_the_players_are_told_no_file_syntax(game):
    books = (articles(game, preset(game, name).rules, "ja") for name in game.presets)
    japanese = "\n".join(as_read(one) for book in books for one in book)
    assert re.findall(r"[a-z]{3,}|と書く|ファイル|オフに|データに", japanese) == []


@pytest.mark.parametrize("game", [load_game("cthulhu"), load_game("swordworld")], ids=lambda game: game.id)
def test_no_setting_that_the_rulebook_leaves_out_has_any_effect(game):
    whole = preset(game, "house")
    precedence, rules = Precedence(whole.rules), []
    for rule in whole.rules:
        unused = precedence.unused_parts(rule)
        rules.append(changed(rule, [one for one in rule.settings() if {one.name, WHOLE} & unused]))
    assert rules != list(whole.rules)
    for scenario in map(load_scenario, examples().values()):
        if scenario.game is game:
            assert log_of(scenario, RuleSet(rules)) == log_of(scenario, whole)


def log_of(scenario, rule_set):
    state = scenario.begin(SEED)
    for one in state.combatants.values():
        one.bot, one.tactics = True, "random"
    return [line.event for line in Session.start(scenario.game, rule_set, state, "").save.log]
