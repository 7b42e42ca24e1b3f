"""Setting a fight up."""

import re

import pytest

from gunbai.files.scenarios import examples, load_scenario
from gunbai.rooms.encounters import Encounter
from tests.support.files import SAMPLES
from tests.support.html_forms import form_values

PLAYABLE = [name for name, path in examples().items() if not load_scenario(path).drill]


def line_up(site, address):
    return site.registry.library.get(address.rpartition("/")[2]).body["combatant"]


def started(site, address):
    return site.registry.access_for(
        site.submit(address, action="start").url.path.removeprefix("/table/")
    ).room


@pytest.mark.parametrize("name", PLAYABLE)
def test_an_example_is_the_same_fight_after_the_set_up_page(site, name):
    address = site.post(f"{site.home}/examples/{name}", data={"action": "edit"}).url.path
    site.submit(address, action="save").raise_for_status()
    site.upload(site.get(address.replace("/encounters/", "/documents/")).content).raise_for_status()
    edited, original = site.registry.library.all("encounter")[0], load_scenario(examples()[name])
    again = Encounter(original.game, edited.body).scenario()
    assert again.state == original.state
    assert again.rule_set.settings() == original.rule_set.settings()


@pytest.mark.parametrize("name", PLAYABLE)
def test_an_example_starts_with_one_click_and_shows_in_english(site, name):
    page = site.post(f"{site.home}/examples/{name}")
    assert page.url.path.startswith("/table/")
    assert "GM tools" in site.get(f"{page.url.path}?lang=en").text


def test_a_fight_with_one_side_does_not_start_and_says_why(site):
    address = site.new("encounter", "cthulhu")
    site.submit(address, action="add")
    response = site.submit(address, action="start")
    assert response.url.path == address
    assert "味方と敵を1人以上" in response.text


@pytest.mark.parametrize("side", ["party", "enemy"])
def test_a_pasted_sheet_joins_the_side_chosen(site, side):
    address = site.new("encounter", "cthulhu")
    site.upload((SAMPLES / "piece.json").read_bytes(), into=address.rpartition("/")[2], side=side)
    assert [(one["name"], one["side"]) for one in line_up(site, address)] == [("霧島 ツグミ", side)]


def overwrite_in(page):
    return re.search(r'name="overwrite" value="(\d+)"', page.text)[1]


def test_a_second_tab_is_refused_with_its_text_kept_and_cannot_undo_the_firsts_row(site):
    address = site.new("encounter", "cthulhu")
    stale = form_values(site.get(address).text) | {"title": "夜の校舎", "new.name": "用務員"}
    site.submit(address, action="add", side="enemy")
    refused = site.post(address, data=stale | {"action": "add"})
    kept = form_values(refused.text)
    assert (refused.status_code, kept["title"], kept["new.name"]) == (409, "夜の校舎", "用務員")
    assert "夜の校舎" in site.post(address, data=stale | {"overwrite": overwrite_in(refused)}).text
    assert [one["bot"] for one in line_up(site, address)] == [True]


@pytest.mark.parametrize(
    ("box", "text", "label"),
    [
        ("new.hp", "たくさん", "最大HP"),
        ("new.count", "0", "人数"),
        ("0.count", "201", "人数"),
        ("0.position", "3", "位置"),
        ("width", "999", "盤の幅"),
    ],
)
def test_a_mistake_is_placed_by_its_label_and_every_box_keeps_its_text(site, box, text, label):
    address, typed = (
        site.new("encounter", "kyojitsu"),
        {"title": "峠", "new.name": "頭目", "height": "7", box: text},
    )
    site.submit(address, action="add")
    response = site.submit(address, action="add", **typed)
    assert (response.status_code, len(line_up(site, address))) == (400, 1)
    assert label in re.search(r'class="note problem"[^>]*>([^<]+)', response.text)[1]
    assert typed.items() <= form_values(response.text).items()


def test_obstacles_go_on_and_off_and_reach_the_fight(site):
    address = site.post(f"{site.home}/examples/crossroads", data={"action": "edit"}).url.path
    for tool, square in (("blocked", "1 1"), ("blocked", "2 1"), ("blocked", "3 1"), ("pits", "2 1")):
        site.submit(address, action="mark", tool=tool, square=square)
    site.submit(address, action="mark", tool="blocked", square="3 1")
    board = started(site, address).session.fight.state.board
    assert (board.blocked, board.pits) == (((1, 1),), ((2, 1),))


def test_keeping_someone_from_the_line_up_says_so_and_replaces_no_namesake(site):
    address = site.new("encounter", "cthulhu")
    for hp in ("20", "30"):
        assert "保管済み" not in site.submit(address, action="add", **{"new.hp": hp}).text
    for row in (0, 1):
        assert "保管済み" in site.submit(address, action=f"keep:{row}").text
    assert sorted(one.body["hp"] for one in site.registry.library.all("character")) == [20, 30]


def test_the_first_enemy_offered_is_not_one_of_the_party(site):
    address = site.new("encounter", "cthulhu")
    site.upload((SAMPLES / "piece.json").read_bytes(), into=address.rpartition("/")[2])
    site.submit(f"{address}?side=enemy", action="add")
    assert [(one.get("like"), one["side"]) for one in line_up(site, address)][1] == ("狂信者", "enemy")


def with_three(site):
    address = site.new("encounter", "cthulhu")
    for name, side in (("甲", "party"), ("乙", "enemy"), ("丙", "enemy")):
        site.submit(address, action="add", side=side, **{"new.name": name})
    return address


def names(site, address):
    return [one["name"] for one in line_up(site, address)]


@pytest.mark.parametrize("side", ["party", "enemy"])
def test_the_side_to_add_to_and_what_was_typed_below_it_outlast_an_edit(site, side):
    editor = site.submit(with_three(site), action="edit:0", side=side, **{"new.name": "丁"}).url
    form = form_values(site.submit(str(editor), action="done").text)
    assert (form["side"], form["new.name"]) == (side, "丁")


def test_one_who_is_moved_to_the_party_is_played_by_a_person_and_has_a_link(site):
    address = with_three(site)
    site.submit(address, action="save", **{"0.side": "enemy", "1.side": "party"})
    assert [one.get("bot", False) for one in line_up(site, address)] == [True, False, True]
    assert [one.label for one in site.registry.seat_links.at(started(site, address).id)] == ["乙", ""]


def test_a_row_has_a_count(site):
    address = with_three(site)
    site.submit(address, action="add", **{"new.name": "丁", "new.count": "2"})
    site.submit(address, action="save", **{"2.count": "３"})
    assert [one.get("count", 1) for one in line_up(site, address)] == [1, 1, 3, 2]
    assert len(started(site, address).session.fight.present) == 7


def test_making_one_from_scratch_begins_with_what_was_typed(site):
    address, typed = with_three(site), {"new.name": "用務員", "new.hp": "21", "new.count": "2"}
    page = site.submit(address, action="create", side="party", **typed)
    form = form_values(page.text)
    assert (page.status_code, form["name"], form["max_hp"]) == (200, "用務員", "21")
    assert "note problem" not in page.text
    abilities = {f"abilities.{name}": "12" for name in ("STR", "CON", "DEX", "SIZ")}
    site.submit(str(page.url), action="done", **abilities).raise_for_status()
    made = line_up(site, address)[-1]
    assert (made["name"], made["side"], made["count"], int(made["max_hp"])) == ("用務員", "party", 2, 21)


def test_one_who_is_removed_can_be_taken_back_and_is_not_in_the_file_meanwhile(site):
    address = with_three(site)
    before = line_up(site, address)
    assert "take-back:1" in site.submit(address, action="remove:1").text
    for file in (address.replace("/encounters/", "/documents/"), f"{address}/file"):
        assert "乙" not in site.get(file).raise_for_status().text
    site.submit(address, action="take-back:1")
    assert line_up(site, address) == before


def test_an_edit_reaches_its_own_row_after_another_tab_has_removed_one(site):
    address = with_three(site)
    editor = f"{address}/line-up/1"
    form = form_values(site.get(editor).text) | {"name": "乙改", "action": "done"}
    site.submit(address, action="remove:0")
    refused = site.post(editor, data=form)
    assert (refused.status_code, form_values(refused.text)["name"]) == (409, "乙改")
    site.post(editor, data=form | {"overwrite": overwrite_in(refused)})
    assert names(site, address) == ["乙改", "丙"]


def test_an_edit_of_a_row_that_is_gone_overwrites_nobody_and_is_not_lost(site):
    address = with_three(site)
    form = form_values(site.get(f"{address}/line-up/2").text) | {"name": "丙改", "action": "done"}
    site.submit(address, action="remove:2")
    site.submit(address, action="add", **{"new.name": "丁"})
    site.post(f"{address}/line-up/2", data=form).raise_for_status()
    assert names(site, address) == ["甲", "乙", "丁", "丙改"]


def test_a_rule_set_that_is_chosen_is_played_and_is_named_only_while_it_is_the_same(site):
    address, rules = with_three(site), site.new("rules", "cthulhu")
    site.submit(rules, action="stay", name="うちの卓", **{"coc.aim": None})
    assert form_values(site.get(address).text)["ruleset"] == ""
    page = site.submit(address, action="start", ruleset=rules.rpartition("/")[2])
    room = site.registry.access_for(page.url.path.removeprefix("/table/")).room
    assert "coc.aim" not in room.session.rule_set.settings()
    assert "使用中: うちの卓" in site.get(address).text
    site.submit(rules, action="stay", **{"coc.block": None})
    assert "使用中: うちの卓" not in site.get(address).text
    assert "「うちの卓」は、この卓で使い始めたあとに変更" in site.get(f"{site.home}/rooms/{room.id}").text


def test_an_encounters_rules_page_names_no_set(site):
    assert "name" not in form_values(site.get(f"{with_three(site)}/rules").text)
