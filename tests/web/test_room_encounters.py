"""Preparing fights for a room, and choosing the rules that it plays them under."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from gunbai.files.parsing import parse_toml
from gunbai.files.scenarios import scenario_from
from gunbai.files.toml_rewriting import write_new
from gunbai.lab import studies, workers
from gunbai.rooms.registry import Registry
from tests.support.html_forms import form_values
from tests.support.rooms import begin_fight, call, member, new_room, opposition_of, undo, whole_log
from tests.support.web_scenarios import FIGHTS

each_game = pytest.mark.parametrize("game", FIGHTS)
GLUTTON = {"name": "大食らい", "max_hp": "43"}
CAP = 'name = "上限"\nwhen = "chance"\nat_most = 95'
FOG = {"rule": [{"name": "霧", "when": "chance", "add": -10}]}


@pytest.fixture
def room(site):
    return new_room(site.registry)


def page_of(site, room):
    return f"{site.home}/rooms/{room.id}"


def press(site, room, action, **form):
    return site.post(page_of(site, room), data={"action": action, **form})


def dropped(site, room, file=None):
    file = file or opposition_of(room.session.game.id)
    reply = site.upload(file if isinstance(file, str) else write_new(file), room=room.id)
    return reply.raise_for_status().json()["go"]


def names(room):
    return [one.name for one in room.session.fight.present]


def tokens(page):
    found = re.findall(r'data-token="([^"]+)" transform="translate\((\S+) (\S+)\)"', page.text)
    return {id: (float(x), float(y)) for id, x, y in found}


def edit_rules(site, room):
    return press(site, room, "edit-rules").url.path


def write(site, rules, section, text):
    return site.post(f"{rules}/own/{section}", data={"action": "save", "text": text})


def in_force(site, room):
    return re.search("使用中: ([^<]+)", site.get(page_of(site, room)).text)[1]


@each_game
def test_one_prepared_last_week_is_played_with_the_members_as_they_are_now(site, game):
    room = new_room(site.registry, game)
    address = press(site, room, "new-encounter").url.path
    site.submit(address, action="add").raise_for_status()
    call(room, "set", who="c1", path="hp", value="41")
    call(room, "set", who="c1", path="name", value="朝倉改")
    call(room, "remove", who="c2")

    page = site.get(address).text
    assert ("朝倉改" in page, "<b>41</b>" in page, "水野" in page) == (True, True, False)
    assert site.submit(address, action="room").url.path == page_of(site, room)
    assert site.submit(address, action="start").url.path.endswith(room.id)
    assert [(one.side, one.bot) for one in room.session.fight.present] == [("party", False), ("enemy", True)]
    assert member(room, "c1").hp == 41


def test_a_double_click_on_start_begins_one_fight_and_another_has_to_wait(site, room):
    address = dropped(site, room)
    form = form_values(site.get(address).text) | {"action": "start"}
    assert [site.post(address, data=form).url.path[:7] for _ in range(2)] == ["/table/"] * 2
    assert sum("A fight begins" in line for line in whole_log(room)) == 1
    assert "いまは戦闘中です" in site.submit(address, action="start").text


def test_the_number_that_tells_an_encounter_from_its_namesake_is_not_in_the_fight(site, room):
    original = dropped(site, room).partition("?")[0].rpartition("/")[2]
    copy = site.registry.library.copy(site.registry.library.get(original))
    press(site, room, f"start:{copy.id}")
    assert (copy.name, room.session.save.title) == ("門番 (2)", "門番")


def test_the_board_shows_where_everyone_will_stand_and_a_drag_moves_one_token(site):
    room = new_room(site.registry, "kyojitsu")
    address = press(site, room, "new-encounter").url.path
    before = tokens(site.submit(address, action="add", **{"new.count": "3"}))
    assert len(before) == 5
    moved = tokens(site.submit(address, action="mark", dragged="0/1", tool="party", square="16 9"))
    assert set(moved.values()) == set(before.values()) - {before["0/1"]} | {(16, 9)}
    shown = tokens(site.submit(address, action="mark", dragged="party/1", square="1 1"))
    assert shown == moved | {"party/1": (1, 1)}
    assert "別の駒" in site.submit(address, action="mark", dragged="party/0", square="16 9").text
    site.submit(address, action="start")
    assert sorted(one.position for one in room.session.fight.present) == sorted(shown.values())
    assert member(room, "c2").position == (1, 1)


def test_the_partys_start_is_chosen_before_the_room_has_members(site):
    room = new_room(site.registry, members=[])
    address = dropped(site, room)
    assert "仲間がいません" in site.submit(address, action="mark", tool="party", square="9 9").text
    room.add_members([{"like": "狂信者"}, {"like": "狂信者"}])
    press(site, room, f"start:{address.rpartition('/')[2]}").raise_for_status()
    assert [one.position for one in room.members] == [(9, 9), (9, 10)]


@each_game
def test_a_dropped_files_own_party_is_replaced_unless_the_gm_keeps_one_as_an_ally(site, game):
    room = new_room(site.registry, game)
    address = dropped(site, room, FIGHTS[game].replace("朝倉", "甲").replace("水野", "乙"))
    assert "味方2人は、仲間と入れ替わります" in site.get(address).text
    site.submit(address, action="ally:1")
    site.submit(address, action="start", **{"1.played-by": ""})
    assert names(room)[:4] == ["朝倉", "水野", "乙", "門番"]
    assert not room.session.fight.present[2].bot


def test_a_scenario_dropped_among_the_members_is_taken_for_an_encounter(site, room):
    reply = site.post(f"{page_of(site, room)}/sheets/import", content=FIGHTS["cthulhu"])
    (stored,) = site.registry.library.all("encounter")
    assert (stored.room, reply.json()["go"].endswith(stored.id), len(room.members)) == (room.id, True, 2)


def test_another_games_scenario_is_refused_in_words(site, room):
    reply = site.upload(FIGHTS["swordworld"], room=room.id)
    assert (reply.status_code, "ソード・ワールド" in reply.json()["message"]) == (400, True)
    assert site.registry.library.all("encounter") == []


@pytest.mark.parametrize(
    ("game", "example"), [("cthulhu", "old-well"), ("swordworld", "goblin-cave"), ("kyojitsu", "crossroads")]
)
def test_an_example_is_played_by_the_rooms_members(site, game, example):
    room = new_room(site.registry, game)
    site.submit(press(site, room, "use-encounter", encounter=f"example:{example}").url.path, action="start")
    assert [one.name for one in room.session.fight.present if one.side == "party"] == ["朝倉", "水野"]
    assert len(names(room)) > 2


def test_a_loose_encounter_with_only_enemies_asks_which_room_and_stays_in_the_library(site, room):
    loose = site.upload(write_new(opposition_of("cthulhu"))).json()["go"]
    assert "どの卓の仲間と" in site.submit(loose, action="start").text
    page = site.submit(loose, action="use-in-room", room=room.id)
    assert "朝倉" in page.text
    site.submit(page.url.path, action="start")
    assert names(room) == ["朝倉", "水野", "門番"]
    assert sorted(one.room for one in site.registry.library.all("encounter")) == ["", room.id]


@each_game
def test_an_encounter_with_only_enemies_is_saved_as_a_file_and_comes_back(site, game):
    room, other = new_room(site.registry, game), new_room(site.registry, game)
    file = site.get(f"{dropped(site, room)}/file").raise_for_status().text
    assert "朝倉" not in file
    site.upload(file).raise_for_status()
    site.submit(dropped(site, other, file), action="start")
    assert names(other)[:3] == ["朝倉", "水野", "門番"]


def test_a_loose_encounter_can_have_a_new_room_which_takes_its_rules(site):
    loose = site.upload(write_new(opposition_of("cthulhu") | {"rules": FOG})).json()["go"]
    assert "この戦闘だけの追加" not in site.submit(loose, action="use-in-room", room="").text
    (made,) = site.registry.library.all("room")
    assert "table.霧" in site.registry.room(made.id).rule_set.settings()


def test_an_encounter_is_deleted_from_its_rooms_page_and_brought_back(site, room):
    id = dropped(site, room).rpartition("/")[2]
    assert f"restore-encounter:{id}" in press(site, room, f"delete-encounter:{id}").text
    assert f"start:{id}" in press(site, room, f"restore-encounter:{id}").text
    assert f"start:{id}" not in site.get(page_of(site, new_room(site.registry))).text


def test_the_page_and_the_rulebook_show_the_rules_that_are_played(site):
    room = new_room(site.registry, rules="base")
    address = dropped(site, room, opposition_of("cthulhu") | {"rules": {"preset": "house", **FOG}})
    page, book = site.get(address).text, site.get(f"{address}/rules/rulebook").text
    assert ("基本ルールのみ" in page, "ハウスルール 0/" in page, "霧" in page) == (True, True, True)
    assert ("霧" in book, "先制ラウンド" in book) == (True, False)
    assert 'id="switches" hidden' in site.get(f"{address}/rules").text
    site.submit(f"{address}/rules", action="done").raise_for_status()
    site.submit(address, action="start")
    assert {"table.霧", "coc.block"} & room.session.rule_set.settings().keys() == {"table.霧"}


def test_the_rooms_monster_is_offered_is_not_deleted_while_in_use_and_goes_into_a_download(site, room):
    rules = edit_rules(site, room)
    site.submit(f"{rules}/own/monster", **GLUTTON).raise_for_status()
    address = press(site, room, "new-encounter").url.path
    assert "ready:大食らい" in site.get(address).text
    site.submit(address, action="add", **{"new.source": "ready:大食らい"}).raise_for_status()
    assert "戦闘「新しい戦闘」の「大食らい」" in site.submit(rules, action="delete:monster:大食らい").text

    file = site.get(f"{address}/file").text
    assert scenario_from(parse_toml(file), sides=1).state.combatants["c1"].hp == 43
    again = dropped(site, room, file)
    site.submit(f"{rules}/own/monster?name=大食らい", max_hp="430")
    site.submit(again, action="start")
    assert room.session.fight.present[-1].hp == 430


def test_an_encounter_says_what_the_rooms_new_rules_lack(site, room):
    site.submit(f"{edit_rules(site, room)}/own/monster", **GLUTTON)
    own = {"monster": [{"name": "親玉", "like": "大食らい"}]}
    address = dropped(site, room, {"rules": own, "combatant": [{"like": "親玉", "side": "enemy"}]})
    press(site, room, "use-rules", rules="base")
    assert "大食らい" in site.get(address).raise_for_status().text.partition("cannot-start")[2]
    assert site.submit(address, action="start").status_code == 400


def test_the_lab_and_the_builder_try_it_with_the_members(site, room, monkeypatch):
    monkeypatch.setattr(workers, "processes", lambda count, low_priority: ThreadPoolExecutor(1))
    monkeypatch.setitem(studies.USUAL_FIGHTS, "compare", 4)
    foe = {"like": "狂信者", "name": "門番", "side": "enemy", "max_hp": 3}
    address, rules = dropped(site, room, {"combatant": [foe]}), edit_rules(site, room)
    lab = site.submit(address, action="lab")
    assert {"朝倉.hp", "門番.count"} <= set(re.findall(r'<option value="([^"]+)"', lab.text))
    sweep = {"study": "sweep", "parameter": "門番.count", "low": "1", "high": "2", "fights": "2"}
    id = form_values(site.get(f"{rules}/own/rule").text)["fight"]
    assert address.endswith(id)
    tried = site.post(f"{rules}/own/rule", data={"action": "try", "text": CAP, "fight": id})
    for page, word in ((site.post(lab.url.path, data=sweep), "門番"), (tried, "上限")):
        while site.get(f"{page.url.path}/progress").json()["running"]:
            time.sleep(0.02)
        assert word in site.get(page.url.path).text.partition('class="findings"')[2]


def test_a_rooms_rule_is_tried_on_its_members(site, room):
    text = 'name = "気合"\nwhen = "initiative"\nif = "name = 朝倉"\nadd = 5'
    page = site.post(f"{edit_rules(site, room)}/own/rule", data={"action": "sample", "text": text})
    assert "朝倉: 行動順" in page.text


def test_rules_edited_from_the_room_are_in_force_at_once_and_in_no_other_room(site, room):
    other, rules = new_room(site.registry), edit_rules(site, room)
    assert (edit_rules(site, room), in_force(site, room)) == (rules, "ハウスルールすべて")
    assert site.submit(rules, action="done", **{"coc.aim": None}).url.path == page_of(site, room)
    assert ("coc.aim" in room.session.rule_set.settings(), in_force(site, room)) == (
        False,
        "水曜の卓のルール",
    )
    assert "水曜の卓のルール" not in site.get(page_of(site, other)).text
    undo(room)
    assert in_force(site, room) == "ハウスルールすべて"


@pytest.mark.parametrize("way_on", ["the scene", "the next fight"])
def test_rules_edited_in_a_fight_wait_for_its_end_and_outlast_a_restart(site, room, way_on):
    begin_fight(room)
    page = site.submit(edit_rules(site, room), action="done", **{"coc.aim": None})
    assert "いまの戦闘が終わると「水曜の卓のルール」" in page.text
    assert "coc.aim" in room.session.rule_set.settings()

    room = Registry(site.registry.database).room(room.id)
    if way_on == "the scene":
        call(room, "end")
        undo(room)
        call(room, "end")
    else:
        call(room, "remove", who="c3")
        begin_fight(room)
    assert "coc.aim" not in room.session.rule_set.settings() | room.history.rule_set.settings()


def test_a_change_that_waits_can_be_called_off(site, room):
    begin_fight(room)
    press(site, room, "use-rules", rules="base")
    press(site, room, "keep-old-rules")
    call(room, "end")
    assert in_force(site, room) == "ハウスルールすべて"


def test_a_room_says_when_the_librarys_set_is_newer_and_plays_the_old_until_it_is_taken(site, room):
    rules = site.new("rules", "cthulhu")
    site.submit(rules, action="stay", name="うちの卓", **{"coc.aim": None})
    id = rules.rpartition("/")[2]
    assert "変更されています" not in press(site, room, "use-rules", rules=id).text
    write(site, rules, "rule", CAP)
    assert "変更されています" in site.get(page_of(site, room)).text
    assert ("table.上限" in room.rule_set.settings(), in_force(site, room)) == (False, "うちの卓")
    assert "変更されています" not in press(site, room, f"use-rules:{id}").text
    assert "table.上限" in room.rule_set.settings()
    press(site, room, "use-rules", rules="base")
    undo(room)
    assert in_force(site, room) == "うちの卓"


def test_rules_kept_from_two_rooms_of_one_name_replace_neither(site, room):
    other = new_room(site.registry)
    for one, rule in ((room, "coc.aim"), (other, "coc.block")):
        site.submit(edit_rules(site, one), action="done", **{rule: None})
        press(site, one, "keep-rules")
    kept = [one for one in site.registry.library.all("rules") if not one.room]
    assert len({one.name for one in kept}) == len({str(one.body) for one in kept}) == 2


def test_a_set_that_was_just_named_gets_the_changes_that_follow(site):
    address = site.new("rules", "cthulhu")
    named = form_values(site.submit(address, action="stay", name="うちの卓").text)
    del named["coc.aim"]
    site.post(address, data=named | {"action": "done"}).raise_for_status()
    (kept,) = site.registry.library.all("rules")
    press(site, room := new_room(site.registry), "use-rules", rules=kept.id)
    assert (kept.name, "coc.aim" in room.rule_set.settings()) == ("うちの卓", False)


def test_a_rooms_own_rules_can_be_kept_for_other_rooms(site, room):
    write(site, edit_rules(site, room), "rule", CAP)
    press(site, room, "keep-rules")
    (kept,) = [one for one in site.registry.library.all("rules") if not one.room]
    press(site, other := new_room(site.registry), "use-rules", rules=kept.id)
    assert other.rule_set.settings() == room.rule_set.settings()
    assert press(site, new_room(site.registry, "kyojitsu"), "use-rules", rules=kept.id).status_code == 400
