"""Trying a written rule out in sample fights."""

import json
import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.files.scenarios import load_scenario, locate
from gunbai.games import all_games, load_game
from gunbai.houserules.builder.templates import rule_templates
from gunbai.houserules.language.vocabulary import PACKAGE
from gunbai.houserules.runtime import bind_hooks
from gunbai.lab import rule_trial
from gunbai.lab.trial_fights import Subject
from gunbai.present.catalogs import game_narrator
from gunbai.present.rule_trial import worded
from gunbai.web.builder_trial import _examples, _under

TABLES = Path(__file__).parents[2] / "examples" / "tables"


@pytest.fixture(autouse=True)
def _short_and_with_no_deadline(monkeypatch):
    monkeypatch.setattr(rule_trial, "MOST_SECONDS", 1000)
    monkeypatch.setattr(rule_trial, "FEWEST_FIGHTS", 1)


def tried(example, rule, section="rule", seed=0):
    scenario = load_scenario(locate(example))
    additions = json.dumps({section: [{"name": "試し", **tomllib.loads(f"it = {{ {rule} }}")["it"]}]})
    game = scenario.game.with_additions(additions)
    scenario = replace(scenario, game=game, rule_set=game.rule_set(RuleSelection(additions=additions)))
    trial = rule_trial.try_rule([scenario], Subject("table.試し", rule), seed)
    return worded(trial, game.vocabulary, lambda names: game_narrator("ja", game, names, [PACKAGE]))


def difference(*arguments):
    (step,) = tried(*arguments).steps
    return step.samples[0].difference[:2]


@pytest.mark.parametrize(
    ("example", "when"),
    [
        ("old-well", "initiative"),
        ("old-well", "actions"),
        ("goblin-cave", "critical"),
        ("crossroads", "chance"),
    ],
)
def test_a_number_is_shown_without_the_rule_and_with_it_even_if_no_log_line_has_it(example, when):
    without, with_it = difference(example, f'when = "{when}", add = 2')
    assert int(with_it) == int(without) + 2


def test_dice_that_the_rule_kept_from_being_rolled_are_a_range():
    rule = 'when = "sanity_loss", if = "fumble", dice = "highest"'
    without, with_it = difference("old-well", rule)
    assert without.endswith(f"〜{with_it}")


@pytest.mark.parametrize("effect", ['base = "2D3"', 'roll_twice = "higher"', 'dice = "highest", add = "1D6"'])
def test_dice_that_the_rule_took_the_place_of_are_a_range(effect):
    assert difference("old-well", f'when = "healing", if = "技能 = 医学", {effect}')[0] == "1〜3"


def test_a_result_and_a_ban_are_shown_likewise():
    assert difference("old-well", 'if = "special", grade = "success"') == ("スペシャル", "成功")
    assert difference("old-well", 'forbid = "attack"') == ("選べる", "選べない")


@pytest.mark.parametrize(
    ("example", "test"),
    [
        ("old-well", "skill = 図書館 and fumble"),
        ("old-well", "treatment and success"),
        ("old-well", "sanity_roll and fumble"),
        ("old-well", "技能 = 応急手当 かつ 手当て かつ クリティカル"),
        ("old-well", "ファンブル かつ 戦闘中でない かつ 正気度ロールでない"),
        ("old-well", "不定の狂気"),
        ("goblin-cave", "resistance and double_six"),
    ],
)
def test_what_bots_seldom_do_is_tried_too(example, test):
    (step,) = tried(example, f'when = "rolled", if = "{test}", say = "ここ"').steps
    assert any(marked and "ここ" in line.text for line, marked in step.samples[0].lines)


def test_dying_between_fights_is_tried_too():
    assert tried("goblin-cave", 'when = "death_check", if = "not in_fight", say = "ここ"').steps


def shipped():
    tables = [tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(TABLES.glob("*.toml"))]
    for table in (*tables, *({"game": game.id} | rule_templates(game, "ja") for game in all_games())):
        for section in ("rule", "condition"):
            for entry in table.get(section, ()):
                yield pytest.param(table["game"], section, entry, id=f"{table['game']} {entry['name']}")


@pytest.mark.parametrize(("game", "section", "entry"), list(shipped()))
def test_every_step_of_every_example_and_template_is_shown(monkeypatch, game, section, entry):
    """A limit that changes nothing would be tried to the end, so it is enough that each step applies."""
    all_applied = property(lambda it: {*it._acted, *it._idle} >= it._watcher.steps.keys())
    monkeypatch.setattr(rule_trial._Findings, "complete", all_applied)
    monkeypatch.setattr(rule_trial, "FEWEST_FIGHTS", 0)
    additions = json.dumps({section: [entry]})
    rule_set = load_game(game).with_additions(additions).rule_set(RuleSelection(additions=additions))
    scenarios = [_under(one, rule_set) for one in _examples(game)]
    trial = rule_trial.try_rule(scenarios, Subject(f"table.{entry['name']}", str(entry)))
    assert (bool(trial.examples), trial.unseen, trial.faults) == (True, [], [])


def test_a_limit_that_is_never_reached_is_shown_changing_nothing(monkeypatch):
    monkeypatch.setattr(rule_trial, "MOST_FIGHTS", 1)
    (step,) = tried("old-well", 'when = "chance", at_most = 500').steps
    without, with_it, _ = step.samples[0].difference
    assert (step.matters, without) == (False, with_it)


def test_a_condition_is_tried_on_everyone():
    assert tried("old-well", 'when = "round_end", lose = "HP"', "condition").steps


def test_the_same_seed_gives_the_same_sample():
    rule = 'when = "rolled", if = "fumble", heal = 1'
    assert tried("old-well", rule) == tried("old-well", rule) != tried("old-well", rule, seed=1)


def test_a_part_that_never_acts_is_named_with_what_was_tried(monkeypatch):
    monkeypatch.setattr(rule_trial, "MOST_FIGHTS", 3)
    trial = tried("old-well", 'when = "damage", then = [{ add = 1 }, { if = "weapon = 鉄扇", add = 2 }]')
    assert (len(trial.steps), len(trial.unseen)) == (1, 1)
    assert ("鉄扇" in trial.unseen[0].cause, "3 戦" in trial.tried) == (True, True)
    assert trial.unseen[0].words[0].startswith("武器 = ")


def test_examples_have_the_outer_test_and_the_values_that_were_read():
    rule = 'when = "rolled", if = "攻撃", then = [{ if = "失敗 かつ 出目 >= 96", say = "ここ" }]'
    trial = tried("old-well", rule)
    (step,) = trial.steps
    assert step.reading == "判定のあと、攻撃なら、失敗で、出目が96以上なら、「ここ」と表示する。"
    for *flags, roll in (sample.words for sample in step.samples):
        assert (flags, int(roll.removeprefix("出目 = ")) >= 96) == (["攻撃 = はい", "失敗 = はい"], True)


def test_a_near_miss_names_the_part_of_the_test_that_failed(monkeypatch):
    monkeypatch.setattr(rule_trial, "FEWEST_FIGHTS", 5)
    (miss,) = tried("old-well", 'when = "rolled", if = "失敗 かつ 出目 >= 96", say = "ここ"').near_misses
    assert (miss.cause, miss.sample.words[-1]) == ("「出目が96以上」に当てはまりませんでした。", "出目 = 95")


def test_a_ban_that_is_left_standing_is_named_with_its_rule(monkeypatch):
    monkeypatch.setattr(rule_trial, "MOST_FIGHTS", 5)
    trial = tried("old-well", 'when = "chance", if = "回避 かつ 回避の回数 >= 9", times = "1/4"')
    assert trial.unseen[0].reading.endswith("1/4倍にする。")
    assert any("ルール「回避」が禁止" in ban for ban in trial.bans)


def test_an_error_that_only_a_menu_would_raise_is_reported(monkeypatch):
    monkeypatch.setattr(bind_hooks._StatementHooks, "_waivers", lambda *_: 1 / 0)
    (fault,) = tried("old-well", 'forbid = "dodge"').faults
    assert "ZeroDivisionError" in fault
