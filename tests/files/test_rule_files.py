import pytest

from gunbai.files.rule_files import load_rules
from gunbai.files.scenarios import load_scenario
from gunbai.games import load_game
from tests.support.files import DUEL, write
from tests.support.refusals import error_text

GAME = load_game("cthulhu")


def load(folder, text):
    return load_rules(GAME, str(write(folder, "table.toml", text)))


@pytest.mark.parametrize(
    "text",
    [
        '[rules]\n"coc.aim" = false\n"coc.dual-wield" = { expert = 70 }',
        "[rules]\ncoc.aim = false\ncoc.dual-wield.expert = 70",
        '[rules."coc.aim"]\non = false\n[rules.coc.dual-wield]\nexpert = 70',
        'preset = "House"\n[rules]\n"COC.Aim" = "オフ"\n"coc.dual_wield" = { Expert = "７０" }',
    ],
)
def test_a_rule_file_switches_rules_and_sets_parameters_over_a_preset(tmp_path, text):
    settings = load(tmp_path, text).settings()
    assert "coc.aim" not in settings
    assert settings["coc.dual-wield"] == {"needs": 20, "expert": 70}


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ('preset = "base"\n[rules]\n"coc.weapon-arts" = true', "coc.weapon-arts", "coc.martial-die"),
        (
            '[rules]\n"coc.preemptive-shot" = true\n"coc.preemptive-round" = false',
            "coc.preemptive-shot",
            "coc.preemptive-round",
        ),
        ('[rules]\n"coc.base.martial-damage" = true', "coc.martial-die", "coc.base.martial-damage"),
    ],
)
def test_a_conflict_or_a_missing_requirement_names_both_rules(tmp_path, text, first, second):
    message = error_text(load, tmp_path, text, language="ja")
    assert all(part in message for part in ("table.toml", first, second))


def test_a_scenario_names_its_rule_file_and_passes_on_what_was_switched_off(tmp_path):
    write(tmp_path, "ours.toml", '[rules]\n"coc.martial-die" = false')
    scenario = load_scenario(write(tmp_path, "fight.toml", DUEL.replace('"base"', '"ours.toml"')))
    assert [warning.args for warning in scenario.warnings] == [
        {"rule": "coc.weapon-arts", "other": "coc.martial-die"}
    ]
    assert "coc.base.martial-damage" in scenario.rule_set.settings()


def test_settings_for_a_rule_that_is_off_are_not_ignored_in_silence(tmp_path):
    rule_set = load(tmp_path, 'preset = "base"\n[rules]\n"coc.aim" = { unaimed_divisor = 2 }')
    assert [notice.key for notice in rule_set.notices] == ["notice-parameters-unused"]


@pytest.mark.parametrize("rule", GAME.house_rules, ids=lambda rule: rule.id)
def test_every_house_rule_is_a_switch_of_its_own(tmp_path, rule):
    alone = "".join(f'"{id}" = true\n' for id in (rule.id, *rule.requires))
    assert rule.id in load(tmp_path, f'preset = "base"\n[rules]\n{alone}').settings()
    assert rule.id not in load(tmp_path, f'[rules]\n"{rule.id}" = false').settings()
