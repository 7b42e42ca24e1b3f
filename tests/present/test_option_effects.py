"""The line that says what an option does."""

import pytest

from gunbai.engine.rules.precedence import verbs_of
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.questions import OptionView, question
from gunbai.games import all_games
from gunbai.present.options import effect
from gunbai.text.catalog import LANGUAGES
from gunbai.text.phrases import phrase
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob


def effect_in(fight, key):
    offer = next(offer for offer in question("", fight.decision).options if offer.key == key)
    return effect(Narrator("ja", fight.fight.game), offer)


def test_it_quotes_the_settings_in_force():
    fight = KyojitsuStory(ann(), bob(), parameters={"kj.feint": {"phases": 9, "penalties": [-5, -15, -45]}})
    assert (
        effect_in(fight, "feint")
        == "競り勝てば9フェイズの間、敵の回避・防御が下がる（差に応じて -5、-15、-45）"
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_each_can_be_filled_in_and_every_action_of_the_phase_system_has_one(game, language):
    say, without = Narrator(language, game), []
    for rule in game.rules:
        for verb in verbs_of(rule):
            offer = OptionView(verb, phrase(f"option-{verb}"), rule.id, (), False, "", None, [], None, rule())
            needs_one = say.variables(f"option-{verb}.effect") or (
                game.on_squares and rule in game.house_rules
            )
            without += [verb] if needs_one and not effect(say, offer) else []
    assert without == []


def test_a_tables_own_action_says_what_its_rule_does():
    rule = '[[rule]]\nname = "鼓舞"\nwhen = "action"\ngain = { "士気" = 2 }'
    fight = KyojitsuStory(ann(), bob(), rule_file=rule)
    key = next(option.key for option in fight.decision.legal() if option.item == "鼓舞")
    assert "士気" in effect_in(fight, key)
