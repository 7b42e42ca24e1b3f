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
    return effect(Narrator("ja", fight.fight.game, packages=["gunbai.present"]), offer)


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
    assert set(without) <= {"technique-attack", "technique-guard"}  # Each technique says its own.


def test_a_technique_or_an_item_says_what_its_own_values_do():
    fight = KyojitsuStory(ann(techniques=["兜割り", "鎧通し"], items=["傷薬"]), bob(techniques=["鎬受け"]))
    assert effect_in(fight, "technique-attack:兜割り") == "威力8-16の斬る攻撃。命中−15、防具を1点まで無視"
    assert effect_in(fight, "use-item:傷薬").startswith("味方1人に（射程0-1）。HPを3-6回復")
    fight.choose("weapon-attack:縦斬り")
    assert effect_in(fight, "technique-attack:鎧通し") == "宣言した攻撃に加える。命中−5、防具を2点まで無視"
    fight.done(dice=[50])
    assert effect_in(fight, "technique-guard:鎬受け").endswith("判定−5、受けきれなくてもダメージ-2")


def test_a_traits_action_says_what_it_does_and_a_conditions_keeps_the_givers_numbers_back():
    roar = {"name": "咆哮", "note": "士気を上げる", "when": "action", "gain": {"士気": 2}}
    tentacle = {"like": "長剣", "traits": [{"like": "grab", "difficulty": 17}]}
    fight = KyojitsuStory(ann(traits=[roar], weapons=[tentacle]), bob())

    def own_action(item):
        return effect_in(fight, next(one.key for one in fight.decision.legal() if one.item == item))

    assert own_action("咆哮") == "士気を上げる"
    fight.do("weapon-attack:縦斬り", dice=[50])
    fight.choose("pass", dice=[1])
    fight.wait_until(9, "Bob")
    assert own_action("振りほどく") == "うまくいけば「捕縛」が解ける"


def test_a_tables_own_action_says_what_its_rule_does():
    rule = '[[rule]]\nname = "鼓舞"\nwhen = "action"\ngain = { "士気" = 2 }'
    fight = KyojitsuStory(ann(), bob(), rule_file=rule)
    key = next(option.key for option in fight.decision.legal() if option.item == "鼓舞")
    assert "士気" in effect_in(fight, key)
