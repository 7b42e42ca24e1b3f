"""Making a table's own rules and gear on the web, and keeping them wherever they go."""

import re
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

from gunbai.files.scenarios import examples
from gunbai.games import all_games
from gunbai.houserules.builder.templates import rule_templates
from gunbai.lab import rule_trial, studies, workers
from tests.support.html_forms import form_values
from tests.support.lab_scenarios import SUDDEN_DEATH
from tests.support.rooms import call
from tests.support.web_scenarios import FIGHTS

EXAMPLES = Path(__file__).parents[2] / "examples" / "tables"
SCRIPT = "<script>alert(1)</script>"
CAP = {
    "name": "上限",
    "clause.0.when": "chance",
    "clause.0.then.0.verb": "at_most",
    "clause.0.then.0.value": "95",
}
OWN = """
    [rules]
    rules = { "table.幸運" = { "幅" = 7 }, "table.休み" = false }
    rule = [
        { name = "幸運", values = { "幅" = 5 }, when = "成功率", add = "幅" },
        { name = "休み", when = "新しい行動", heal = 1 },
        { name = "祈る", when = "新しい行動", gain = { "加護" = 2 }, apply = "恍惚" },
        { name = "意地", when = "手番の初め", ask = true, heal = 1 },
    ]
    condition = [{ name = "恍惚" }]
    weapon = [{ name = "火かき棒", damage = "1D8", chance = 45 }]
    monster = [{ name = "大食らい", like = "井戸這い", hp = 43, weapons = ["火かき棒"] }]

    [tactics]
    "臆病" = [{ do = "逃走" }]
"""
SCENARIO = FIGHTS["cthulhu"] + OWN


def encounter(site, text=SCENARIO):
    return site.upload(text).raise_for_status().json()["go"]


def body(site, address):
    return site.registry.library.get(address.removesuffix("/rules").rpartition("/")[2]).body


def save(site, rules, section="rule", **form):
    return site.post(f"{rules}/own/{section}", data={"action": "save", **form})


def started(site, address):
    key = site.submit(address, action="start").url.path.removeprefix("/table/")
    return site.registry.access_for(key).room


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_starter_of_each_kind_is_saved_as_it_stands_and_is_in_the_rulebook(site, game):
    rules = site.new("rules", game.id)
    sections = rule_templates(game, "ja")
    assert {"rule", "condition"} <= sections.keys()
    for section, (first, *_) in sections.items():
        address = f"{rules}/own/{section}?like={first['name']}"
        assert site.submit(address, action="save").url.path == rules
    site.submit(rules, action="stay").raise_for_status()
    book = site.get(f"{rules}/rulebook").text
    for section, (first, *_) in sections.items():
        assert [one["name"] for one in body(site, rules)[section]] == [first["name"]]
        assert first["name"] in book


def test_a_new_condition_can_name_itself_before_it_has_a_name(site):
    rules = site.new("rules", "cthulhu")
    form = {"clause.0.when": "turn-end", "clause.0.then.0.verb": "cure", "clause.0.then.0.value": "この状態"}
    form["clause.0.if.0.what"] = "flag:この状態"
    assert (
        "【名前のない状態】を解除する" in site.post(f"{rules}/own/condition", data=form | {"name": ""}).text
    )
    save(site, rules, "condition", name="しびれ", **form)
    (saved,) = body(site, rules)["condition"]
    assert (saved["if"], saved["cure"]) == ("しびれ", "しびれ")


def test_a_rule_is_read_back_before_it_is_saved(site):
    rules = site.new("rules", "cthulhu")
    assert "成功率は、95を上限とする。" in site.post(f"{rules}/own/rule", data=CAP | {"name": ""}).text
    assert body(site, rules) == {}


@pytest.mark.parametrize(
    ("change", "place", "words"),
    [
        ({"name": ""}, "0.name", "名前を付けて"),
        ({"clause.0.when": ""}, "0.when", "タイミングを選んで"),
        ({"clause.0.formula": "ファンブラ"}, "0.if", "ファンブル"),
        ({"clause.0.then.0.value": ""}, "0.then", "埋めて"),
        (
            {"clause.1.when": "hit", "clause.1.then.0.verb": "negate", "clause.1.term.check": "DEZ"},
            "1.check",
            "DEZ",
        ),
    ],
)
def test_a_mistake_is_shown_at_its_place_and_not_saved(site, change, place, words):
    rules = site.new("rules", "cthulhu")
    page = save(site, rules, **CAP | change)
    assert page.status_code == 400
    assert words in page.text.partition(f'data-place="{place}"')[2]
    assert body(site, rules) == {}


def test_what_a_new_moment_refuses_is_kept_and_explained_in_the_forms_words(site):
    rules = site.new("rules", "cthulhu")
    page = save(site, rules, **CAP | {"clause.0.when": "hit"})
    assert "「上限」はこのタイミングでは使えません" in page.text
    assert (form_values(page.text)["clause.0.then.0.value"], body(site, rules)) == ("95", {})


def test_a_mistake_deep_in_a_rule_is_shown_at_its_own_step(site):
    rules, inner = site.new("rules", "cthulhu"), "clause.0.choice.1.failure.0"
    form = {"name": "賭け", "clause.0.when": "hit", "clause.0.choice.1.term.check": "50"}
    form |= {"clause.0.choice.0.label": "甲", "clause.0.choice.0.then.0.verb": "negate"}
    form |= {"clause.0.choice.1.label": "乙", f"{inner}.then.0.verb": "heal", f"{inner}.then.0.value": "DEZ"}
    assert "誰かを選んで" in save(site, rules, **form).text
    form[f"{inner}.then.0.to"] = "actor"
    assert 'data-place="0.choice.1.failure.0.then"' in save(site, rules, **form).text
    save(site, rules, **form | {f"{inner}.then.0.value": "DEX"}).raise_for_status()
    assert body(site, rules)["rule"][0]["choose"]["乙"] == [{"check": 50, "failure": [{"heal": "DEX"}]}]


def test_trying_a_rule_shows_its_number_with_and_without_and_saves_nothing(site):
    rules = f"{encounter(site)}/rules"
    before, skill = body(site, rules), {"clause.0.if.0.what": "text:技能=目星", "clause.0.then.0.value": "7"}
    page = site.post(f"{rules}/own/rule", data=CAP | skill | {"action": "sample", "name": SCRIPT}).text
    assert re.search(r"ルールなし <b>[1-9][0-9]</b> → ルールあり <b>7</b>", page)
    assert ("「試合」" in page, SCRIPT in page, body(site, rules)) == (True, False, before)


def test_a_rule_that_never_acted_is_saved_only_on_a_second_click(site, monkeypatch):
    monkeypatch.setattr(rule_trial, "MOST_FIGHTS", 1)
    rules, form = site.new("rules", "cthulhu"), CAP | {"clause.0.formula": "HP >= 900"}
    page = save(site, rules, **form).text
    assert ("「HPが900以上」に一度も当てはまりません" in page, body(site, rules)) == (True, {})
    form["tried"] = form_values(page)["tried"]
    assert save(site, rules, **form | {"clause.0.formula": "HP >= 901"}).status_code == 400
    save(site, rules, **form).raise_for_status()
    assert len(body(site, rules)["rule"]) == 1


def test_a_blank_is_named_and_marked(site):
    page = save(site, site.new("rules", "cthulhu"), **CAP | {"clause.0.then.0.value": ""}).text
    assert "「上限」の空いている欄" in page.partition('data-field="clause.0.then.0.value"')[2]


def test_forbidding_does_not_ask_again_for_the_action_that_the_test_names(site):
    form = {
        "clause.0.when": "option",
        "clause.0.if.0.what": "flag:逃走する",
        "clause.0.then.0.verb": "forbid",
    }
    page = site.post(f"{site.new('rules', 'cthulhu')}/own/rule", data=form).text
    assert "逃走するなら、その行動はできない。" in page


def test_the_fights_that_a_rule_can_be_compared_in_are_told_apart(site):
    rules = site.new("rules", "cthulhu")
    for _ in range(2):
        address = encounter(site, examples()["old-well"].read_text(encoding="utf-8"))
        room = started(site, address)
        site.registry.library.put(
            replace(site.registry.library.get(address.rpartition("/")[2]), room=room.id)
        )
    listed = site.get(f"{rules}/own/rule").text.partition('name="fight"')[2].partition("</select>")[0]
    titles = re.findall(">(古井戸の底[^<]*)<", listed)
    assert len(set(titles)) == len(titles) == 3


def test_a_trait_with_a_condition_of_its_own_is_built_renamed_and_opened_again(site):
    rules = site.new("rules", "cthulhu")
    form = {"name": "絡む", "for": "attack", "clause.0.when": "hit"}
    form |= {"clause.0.then.0.verb": "apply", "clause.0.then.0.value": "蔦", "clause.0.then.0.to": "other"}
    form |= {"condition.3.was": "蔦", "condition.3.name": "根", "condition.3.action": "ほどく"}
    form |= {"clause.1.of.3": "yes", "clause.1.when": "action"}
    save(site, rules, "trait", **form, **{"clause.1.then.0.verb": "cure", "clause.1.then.0.value": "蔦"})
    root = {"name": "根", "action": "ほどく", "when": "新しい行動", "cure": "根"}
    (saved,) = body(site, rules)["trait"]
    assert (saved["apply"], saved["condition"]) == ("根", [root])
    address = f"{rules}/own/trait?name=絡む"
    assert "text" not in form_values(site.get(address).text)
    site.submit(address, action="save", note="からみつく")
    assert body(site, rules)["trait"] == [saved | {"note": "からみつく"}]
    wrong = site.submit(address, action="save", **{"clause.1.formula": "ファンブラ"})
    assert 'data-place="1.if"' in wrong.text


@pytest.mark.parametrize("owner", ["character", "attack"])
def test_a_trait_with_a_named_value_is_built_tried_and_opened_again(site, owner):
    rules = site.new("rules", "cthulhu")
    form = {"name": "剛力", "for": owner, "values.0.name": "量", "values.0.value": "1D4"}
    form |= {"clause.0.when": "damage", "clause.0.then.0.verb": "add", "clause.0.then.0.value": "{量}"}
    assert (
        "+1D4["
        in site.post(f"{rules}/own/trait", data=form | {"action": "sample"}).text.partition("ルールあり")[2]
    )
    assert "ダメージは、1D4を足す" in save(site, rules, "trait", **form).text
    assert body(site, rules)["trait"] == [
        {"name": "剛力", "for": owner, "values": {"量": "1D4"}, "when": "ダメージ", "add": "{量}"}
    ]
    assert form.items() <= form_values(site.get(f"{rules}/own/trait?name=剛力").text).items()


def test_a_rule_is_renamed_in_its_place_and_stays_switched_off(site):
    rules = f"{encounter(site)}/rules"
    editor = site.submit(rules, action="edit:rule:休み").url
    site.submit(str(editor), name="小休止", action="save").raise_for_status()
    assert [one["name"] for one in body(site, rules)["rules"]["rule"]] == ["幸運", "小休止", "祈る", "意地"]
    assert "table.小休止" not in form_values(site.get(rules).text)
    assert save(site, rules, **CAP | {"name": "小休止"}).status_code == 400


def test_a_rule_goes_from_text_to_the_form_and_is_saved_from_there(site):
    rules = site.new("rules", "cthulhu")
    text = (EXAMPLES / "02-critical-choice.toml").read_text(encoding="utf-8")
    page = site.post(f"{rules}/own/rule", data={"text": text, "action": "as-draft"})
    assert form_values(page.text)["clause.0.choice.1.label"] == "必中"
    save(site, rules, text=text).raise_for_status()
    site.submit(f"{rules}/own/rule?name=クリティカルの選択", action="save").raise_for_status()
    assert list(body(site, rules)["rule"][0]["choose"]) == ["ダメージ2倍", "必中"]
    assert save(site, rules, text=text + text.partition('"cthulhu"')[2]).status_code == 400


def test_the_comments_in_an_entrys_text_outlast_a_change_made_with_the_drop_downs(site):
    rules = site.new("rules", "cthulhu")
    text = '# 第3話から\n[[rule]]\nname = "深手"\nwhen = "成功率"  # 全部の判定\nsubtract = 10\n'
    save(site, rules, text=text).raise_for_status()
    site.submit(f"{rules}/own/rule?name=深手", name="重傷", action="save").raise_for_status()
    page = site.submit(f"{rules}/own/rule?name=重傷", action="as-text")
    assert form_values(page.text)["text"].strip() == text.replace("深手", "重傷").strip()


def test_only_what_nothing_else_uses_can_be_deleted(site):
    rules = f"{encounter(site)}/rules"
    assert "削除できません" in site.submit(rules, action="delete:condition:恍惚").text
    for doomed in ("rule:祈る", "condition:恍惚", "rule:幸運"):
        site.submit(rules, action=f"delete:{doomed}").raise_for_status()
    kept = body(site, rules)["rules"]
    assert ([one["name"] for one in kept["rule"]], "condition" in kept) == (["休み", "意地"], False)


def test_a_page_left_open_does_not_switch_a_newer_rule_off(site):
    rules = site.new("rules", "cthulhu")
    stale = form_values(site.get(rules).text)
    save(site, rules, **CAP)
    site.post(rules, data=stale)
    assert "table.上限" in form_values(site.get(rules).text)


def test_a_rule_is_tried_in_a_fight_with_one_click(site, monkeypatch):
    monkeypatch.setattr(workers, "processes", lambda count, low_priority: ThreadPoolExecutor(1))
    monkeypatch.setitem(studies.USUAL_FIGHTS, "compare", 20)
    fight, rules = encounter(site, SUDDEN_DEATH).rpartition("/")[2], site.new("rules", "cthulhu")
    begun = [save(site, rules, **CAP, action="try", fight=fight), site.submit(rules, action="try:rule:上限")]
    for study in (page.url.path for page in begun):
        while site.get(f"{study}/progress").json()["running"]:
            time.sleep(0.02)
        assert "上限" in site.get(study).text.partition('class="findings"')[2]


def test_nothing_is_lost_between_the_pages_a_file_a_backup_and_the_next_fight(site, other_site):
    address = encounter(site)
    first = started(site, address).session
    site.submit(f"{address}/rules", action="done").raise_for_status()
    site.submit(address, action="keep-rules").raise_for_status()
    (ruleset,) = site.registry.library.all("rules")
    for id in (ruleset.id, address.rpartition("/")[2]):
        site.upload(site.get(f"{site.home}/documents/{id}").content).raise_for_status()
    assert [one.body for one in site.registry.library.all("rules")] == [ruleset.body]
    other_site.upload(site.get(f"{site.home}/backup").content)
    room = started(
        other_site, f"{other_site.home}/encounters/{other_site.registry.library.all('encounter')[0].id}"
    )
    assert room.session.fight.state.tactics == first.fight.state.tactics != {}
    call(room, "end")
    after = other_site.post(f"{other_site.home}/rooms/{room.id}", data={"action": "new-encounter"}).url.path
    other_site.submit(after, action="add", **{"new.source": "ready:大食らい"})
    last = started(other_site, after).session
    assert last.rule_set.settings() == first.rule_set.settings()
    assert (last.rule_set.settings()["table.幸運"], last.fight.present[-1].hp) == ({"幅": 7}, 43)


@pytest.mark.parametrize("name", ["04-fumble-knocks-prone", "09-reroll-tickets"])
def test_a_file_of_nothing_but_own_rules_is_taken_in(site, name):
    text = (EXAMPLES / f"{name}.toml").read_text(encoding="utf-8")
    site.upload(text, name=f"{name}.toml").raise_for_status()
    (document,) = site.registry.library.all("rules")
    again = tomllib.loads(site.get(f"{site.home}/documents/{document.id}").text)
    assert again["rule"] == tomllib.loads(text)["rule"]


def test_a_file_dropped_on_an_encounter_sets_its_own_rules_aside(site):
    address = encounter(site)
    before = body(site, address)["rules"]
    site.upload((EXAMPLES / "05-no-specials.toml").read_bytes(), into=address.rpartition("/")[2])
    assert body(site, address)["rules"]["rule"][0]["name"] == "スペシャルなし"
    assert site.registry.library.named("rules", "cthulhu", "試合").body == before


def test_the_tables_monsters_weapons_and_tactics_are_chosen_in_an_encounter(site):
    address = encounter(site)
    assert "ready:大食らい" in site.get(address).text
    site.submit(address, action="add", side="enemy", **{"new.source": "ready:大食らい"})
    site.submit(address, action="keep:3", **{"3.played-by": "臆病"}).raise_for_status()
    assert '<option value="火かき棒">' in site.get(f"{address}/line-up/0").text
    site.submit(f"{address}/line-up/0", **{"weapons.0.like": "火かき棒"}).raise_for_status()
    site.submit(f"{address}/line-up/3").raise_for_status()
    table = started(site, address)
    fight = table.session.fight
    assert (fight["c4"].hp, fight["c4"].tactics, str(fight["c1"].weapon("火かき棒").damage)) == (
        43,
        "臆病",
        "1D8",
    )
    site.get(f"/table/{site.registry.gm_key(table.id)}/piece/c1").raise_for_status()
    for kept in site.registry.library.all("character"):
        site.get(f"{site.home}/characters/{kept.id}/piece").raise_for_status()


def test_a_tables_weapon_is_carried_by_name_where_the_game_has_no_list_of_its_own(site):
    table = '[rules]\nweapon = [{ name = "月光の剣", kind = "sword", strength = 12, magic = 1 }]'
    address = encounter(site, FIGHTS["swordworld"] + table)
    site.submit(f"{address}/line-up/0", **{"weapons.1.name": "月光の剣"}).raise_for_status()
    site.submit(f"{address}/line-up/0").raise_for_status()
    assert started(site, address).session.fight["c1"].weapons[1].magic == 1


def test_prompts_actions_conditions_and_counters_are_in_words_at_each_seat(site):
    fight = site.host(SCENARIO)
    assert "意地" in site.get(f"/table/{fight.players[0]}").text.partition('id="questions"')[2]
    fight.send(fight.gm, "answer", **fight.suggested()).raise_for_status()
    (question,) = fight.view(fight.players[0])["questions"]
    fight.send(fight.players[0], "answer", question=question["id"], option="written:祈る").raise_for_status()
    for key in (fight.gm, fight.players[1]):
        cards = site.get(f"/table/{key}").text.partition('id="cards"')[2].partition('id="questions"')[0]
        assert "恍惚" in cards
        assert "加護" in cards
        assert not [line for line in fight.log(key) if "written" in line or "condition:" in line]


def test_names_stay_text_on_every_new_page(site):
    address = encounter(site, SCENARIO.replace("試合", SCRIPT))
    rules = f"{address}/rules"
    gains = {"clause.0.when": "joined", "clause.0.then.0.verb": "gain", "clause.0.then.0.value": SCRIPT}
    save(site, rules, name=SCRIPT, note=SCRIPT, **gains).raise_for_status()
    weapon = {"weapons.0.name": f"</textarea>{SCRIPT}", "weapons.0.damage": "1D4", "weapons.0.chance": "5"}
    save(site, rules, "weapon", **weapon).raise_for_status()
    seat = site.registry.seat_links.at(started(site, address).id)[0].secret
    pages = [rules, f"{rules}/own/rule?name={SCRIPT}", f"{rules}/own/weapon?name=</textarea>{SCRIPT}"]
    for page in (*pages, f"{rules}/rulebook", f"/table/{seat}/rulebook", f"/table/{seat}/rulebook?file=true"):
        text = site.get(page).raise_for_status().text
        assert "&lt;script&gt;" in text
        assert SCRIPT not in text


def test_a_monster_in_the_line_up_is_neither_deleted_nor_renamed(site):
    address = encounter(site)
    rules = f"{address}/rules"
    site.submit(address, action="add", side="enemy", **{"new.source": "ready:大食らい"})
    before, editor = body(site, address), f"{rules}/own/monster?name=大食らい"
    for refusal in (
        site.submit(rules, action="delete:monster:大食らい"),
        site.submit(editor, name="小食"),
    ):
        assert (refusal.status_code, "参加者の「大食らい」" in refusal.text) == (400, True)
    assert body(site, address)["rules"]["monster"] == before["rules"]["monster"]
    site.submit(editor, max_hp="12").raise_for_status()
    site.submit(address, action="remove:3")
    site.submit(rules, action="delete:monster:大食らい").raise_for_status()


def test_other_rules_replace_a_fights_own_only_once_nobody_in_the_line_up_needs_those(site):
    address = encounter(site)
    site.submit(address, action="add", side="enemy", **{"new.source": "ready:大食らい"})
    before = body(site, address)["rules"]

    dropped = site.upload('game = "cthulhu"\npreset = "base"', into=address.rpartition("/")[2])
    (plain,) = site.registry.library.all("rules")
    chosen = site.submit(address, action="save", ruleset=plain.id)

    assert "参加者の「大食らい」" in dropped.json()["notes"][-1]
    assert (chosen.status_code, "参加者の「大食らい」" in chosen.text) == (400, True)
    assert body(site, address)["rules"] == before
    site.submit(address, action="remove:3")
    site.submit(address, action="save", ruleset=plain.id).raise_for_status()
    assert body(site, address)["rules"]["preset"] == "base"


@pytest.mark.parametrize(
    ("game", "numbers", "box"),
    [
        ("cthulhu", 'damage = "1D8", chance = 45', "weapons.0.like"),
        ("swordworld", 'kind = "sword", strength = 12', "weapons.1.name"),
    ],
)
def test_a_weapon_that_someone_in_the_line_up_carries_is_not_deleted(site, game, numbers, box):
    address = encounter(site, FIGHTS[game] + f'[rules]\nweapon = [{{ name = "形見", {numbers} }}]')
    site.submit(f"{address}/line-up/0", **{box: "形見"}).raise_for_status()
    assert "参加者の「朝倉」" in site.submit(f"{address}/rules", action="delete:weapon:形見").text
