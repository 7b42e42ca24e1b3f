"""The page that is handed to players."""

import json
import re
from pathlib import Path

import pytest

from tests.support.cli import gunbai
from tests.support.web_scenarios import FIGHTS

TABLE = Path(__file__).parents[2] / "examples" / "tables" / "04-fumble-knocks-prone.toml"
RULES = """
    [rules]
    rule = [
        { name = "休み", when = "新しい行動", heal = 1 },
        { name = "上限", when = "成功率", values = { "天井" = 99 }, at_most = "天井" },
    ]
    monster = [{ name = "大食らい", like = "井戸這い", hp = 43 }]

    [rules.rules]
    "coc.know-first-aid" = { bleeding = 3 }
    "coc.dual-wield" = false
    "table.休み" = false
    "table.上限" = { "天井" = 95 }
"""


def test_every_seat_reads_what_is_in_force_and_no_monster(site):
    fight = site.host(FIGHTS["cthulhu"] + RULES)
    for key in (fight.gm, fight.players[0], fight.spectator):
        assert f"/table/{key}/rulebook" in site.get(f"/table/{key}").text
        book = site.get(f"/table/{key}/rulebook").text
        for words in ("成功率は、天井（95）を上限とする。", "失う HP: <b>3</b>（通常は 1）"):
            assert words in book
        for words in ("<dt>休み", "<dt>二刀流", "大食らい"):
            assert words not in book
        assert (site.registry.gm_secret in book) == (key == fight.gm)


def rule_set(site, rules=""):
    return site.get(f"/table/{site.host(FIGHTS['cthulhu'] + rules).players[0]}/rulebook").text


def article(book, name):
    return re.search(rf"<dt>{name}</dt>(.*?)</dd>", book, re.DOTALL)[1]


OVERRIDDEN = (
    "回避できるのは1ラウンドに1回まで",
    "受け流しは1ラウンドに1回だけ",
    "武器がダメージを引き受け",
    "<dt>ノックアウト攻撃",
    "<dt>受け流しの事前宣言",
    "心理学のロールは KP にだけ見える",
    "手番にできる行動は1つ",
)


def test_base_rules_are_told_only_as_far_as_no_house_rule_overrides_them(site):
    house, base = rule_set(site), rule_set(site, 'rules = "base"')
    assert [words for words in OVERRIDDEN if words in house] == []
    assert [words for words in OVERRIDDEN if words not in base] == []
    assert "素手で受け流せるのは素手の攻撃だけ" in house


def test_sentences_follow_the_settings_and_switches(site):
    book = rule_set(
        site, 'rules.rules = { "coc.action-economy".standard_actions = 3, "coc.preemptive-round" = false }'
    )
    assert "標準アクション3回" in article(book, "アクションの配分")
    assert "2回" not in article(book, "アクションの配分")
    assert "先制" not in book


def test_a_suspended_rule_goes_and_what_it_overrode_comes_back(site):
    fight = site.host()
    fight.override("suspend", rule="coc.action-economy")
    book = site.get(f"/table/{fight.players[0]}/rulebook").text
    assert "アクションの配分" not in book
    assert "回避できるのは1ラウンドに1回まで" in book


@pytest.mark.parametrize(
    ("steps", "gone"),
    [
        ('if = "スペシャル", grade = "成功"', "<dt>スペシャル"),
        ('if = "ファンブル", grade = "失敗"', "致命的失敗になる"),
        ('forbid = "ブロック"', "<dt>ブロック"),
        ('forbid = "受け流し"', "<dt>完全な受け流し"),
        ('allow = "回避", despite = "coc.base.attack-or-dodge"', "攻撃したラウンドには回避できない"),
        ('when = "行動回数", set = 3', "標準アクション2回"),
        ('when = "行動順", base = "1D20"', "イニシアチブは DEX と同じ"),
    ],
)
def test_what_a_written_rule_does_away_with_is_left_out(site, steps, gone):
    assert gone in rule_set(site)
    assert gone not in rule_set(site, f'rules.rule = [{{ name = "うちの決まり", {steps} }}]')


@pytest.mark.parametrize(
    ("steps", "rule"),
    [
        ('if = "スペシャル かつ 回避", grade = "成功"', "スペシャル"),
        ('forbid = "回避", if = "回避の回数 >= 1"', "アクションの配分"),
        ('forbid = "ブロック", if = "HP < 5"', "ブロック"),
        ('when = "成功率", if = "回避", waive = "coc.repeat-penalty"', "連続使用のペナルティ"),
        ('when = "行動回数", add = 1', "アクションの配分"),
    ],
)
def test_a_rule_points_to_a_written_one_that_makes_exceptions_to_it(site, steps, rule):
    book = rule_set(site, f'rules.rule = [{{ name = "うちの決まり", {steps} }}]')
    assert "例外は「うちの決まり」を参照。" in article(book, rule)


def on_the_rules_page(page, id):
    return re.search(rf'name="{id}"(.*?)</li>', page, re.DOTALL)[1]


def test_the_rules_page_marks_what_is_overridden_and_by_what(site):
    address = site.new("rules", "cthulhu")
    page = site.get(address).text
    for id, winner in {
        "coc.base.dodge": "アクションの配分",
        "coc.base.parry": "完全な受け流し",
        "coc.base.knockout": "非致傷のノックアウト",
        "coc.base.resistances": "複数属性のダメージ",
    }.items():
        assert f"「{winner}」が優先するため" in on_the_rules_page(page, id)
    page = site.submit(address, **{"action": "stay", "coc.action-economy": None}).text
    assert "優先するため" not in on_the_rules_page(page, "coc.base.dodge")


@pytest.mark.parametrize("switch", ["on", None])
def test_the_rules_page_states_a_setting_as_it_was_typed(site, switch):
    changes = {"action": "stay", "coc.action-economy": switch, "coc.action-economy.standard_actions": "3"}
    page = site.submit(site.new("rules", "cthulhu"), **changes).text
    assert "標準アクション3回" in on_the_rules_page(page, "coc.action-economy")


def test_the_terminal_states_a_files_settings(tmp_path):
    (table := tmp_path / "table.toml").write_text(
        'game = "cthulhu"\nrules."coc.action-economy".standard_actions = 3', encoding="utf-8"
    )
    entries = json.loads(gunbai("rules", table, "--json").out)
    assert (
        "3 standard actions" in next(one for one in entries if one["id"] == "coc.action-economy")["summary"]
    )


@pytest.mark.parametrize("game", FIGHTS)
def test_an_encounter_leads_to_its_rulebook_in_either_language(site, game):
    book = site.submit(site.upload(FIGHTS[game]).json()["go"], action="rulebook")
    assert "「試合」のルールブック" in book.text
    assert "House rules" in site.get(f"{book.url.path}?lang=en").text


def test_the_command_writes_one_file_that_needs_no_other(tmp_path):
    assert gunbai("rulebook", TABLE, "--out", tmp_path / "book.html", language="ja").code == 0
    html = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert "ファンブルで転倒" in html
    assert "@media print" in html
    assert not [word for word in ("href=", "src=", "url(", "<script") if word in html]


def test_the_command_takes_a_scenario_and_prints_the_page():
    assert "Rulebook for" in gunbai("rulebook", "goblin-cave").out


def test_the_command_never_writes_over_a_table_file(tmp_path):
    (table := tmp_path / "table.toml").write_bytes(TABLE.read_bytes())
    assert gunbai("rulebook", table, "--out", table).code == 2
    assert table.read_bytes() == TABLE.read_bytes()
