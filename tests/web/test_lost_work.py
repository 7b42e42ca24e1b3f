"""Ordinary detours on the GM's pages lose nothing: second tabs, second clicks, namesakes and restarts."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gunbai.games import load_game
from gunbai.houserules.builder.templates import rule_templates
from tests.support.html_forms import form_values
from tests.support.sheets import sample
from tests.support.site_client import SiteClient
from tests.support.web_scenarios import FIGHTS

CULTIST = 'game = "cthulhu"\nlike = "狂信者"\nname = "甲"'
CAP = {
    "name": "上限",
    "clause.0.when": "chance",
    "clause.0.then.0.verb": "at_most",
    "clause.0.then.0.value": "95",
}


def boxes(site, address):
    return form_values(site.get(address).text)


def names(site, kind):
    return sorted(one.name for one in site.registry.library.all(kind))


def stored(site, address):
    return site.registry.library.get(address.rpartition("/")[2])


def character(site):
    site.upload(CULTIST).raise_for_status()
    return f"{site.home}/characters/{site.registry.library.all('character')[0].id}"


def saved_anyway(site, address, refusal):
    revision = re.search(r'name="overwrite" value="(\w+)"', refusal.text)[1]
    return site.post(address, data=form_values(refusal.text) | {"overwrite": revision})


@pytest.mark.parametrize("kind", ["character", "rules"])
def test_a_second_tab_is_refused_with_its_text_and_can_be_saved_anyway(site, kind):
    address = character(site) if kind == "character" else site.new("rules", "cthulhu")
    second_tab = boxes(site, address)
    site.submit(address, name="先", action="stay")
    refusal = site.post(address, data=second_tab | {"name": "後", "action": "done"})
    assert (refusal.status_code, form_values(refusal.text)["name"], names(site, kind)) == (409, "後", ["先"])
    assert site.post(address, data=form_values(refusal.text) | {"action": "done"}).status_code == 409
    saved_anyway(site, address, refusal).raise_for_status()
    assert (names(site, kind), site.registry.library.bin()[0].name) == (["後"], "先")


def test_the_builder_minds_only_changes_to_its_own_entry(site, monkeypatch):
    monkeypatch.setattr("gunbai.web.routes.builder.can_be_tried", lambda editor: False)  # Trials are slow.
    rules = site.new("rules", "cthulhu")
    site.submit(f"{rules}/own/rule", action="save", **CAP)
    address = f"{rules}/own/rule?name=上限"
    first, second = boxes(site, address), boxes(site, address)
    site.submit(f"{rules}/own/rule", action="save", **CAP | {"name": "別"})
    site.post(address, data=first | {"action": "save", "name": "改名"}).raise_for_status()
    refusal = site.post(address, data=second | {"action": "save", "note": "メモ"})
    assert (refusal.status_code, form_values(refusal.text)["note"]) == (409, "メモ")
    saved_anyway(site, address, refusal).raise_for_status()
    assert [one["name"] for one in stored(site, rules).body["rule"]] == ["改名", "別", "上限"]


@pytest.mark.parametrize(
    ("page", "address", "typed", "kind"),
    [
        ("/characters/new/cthulhu?like=狂信者", "/characters/new/cthulhu", {"action": "done"}, "character"),
        ("", "/rooms", {"game": "cthulhu", "rules": "base"}, "room"),
        ("", "/examples/old-well", {}, "room"),
        ("", "/examples/old-well", {"action": "edit"}, "encounter"),
        ("", "/new", {"game": "cthulhu", "kind": "rules"}, "rules"),
    ],
)
def test_a_double_click_makes_one(site, page, address, typed, kind):
    def click(form):
        return site.post(site.home + address, data=form, follow_redirects=False).headers["location"]

    with ThreadPoolExecutor(2) as clicks:
        first, second = clicks.map(click, [boxes(site, site.home + page) | typed] * 2)
    assert (first, len(names(site, kind))) == (second, 1)
    click(boxes(site, site.home + page) | typed)
    assert len(set(names(site, kind))) == 2


def test_a_double_click_on_start_in_the_library_makes_one_room(site):
    address = site.upload(FIGHTS["cthulhu"]).json()["go"]
    form = boxes(site, address) | {"title": "決戦", "action": "start"}
    first, second = (site.post(address, data=form).raise_for_status().url.path for _ in range(2))
    assert (first, len(names(site, "room"))) == (second, 1)


def test_a_double_click_on_save_is_not_taken_for_another_tab(site):
    form = boxes(site, address := character(site)) | {"name": "乙", "action": "done"}
    assert [site.post(address, data=form).status_code for _ in range(2)] == [200, 200]


def test_a_repeat_acts_once_across_a_restart(tmp_path):
    with closing(SiteClient(tmp_path / "gunbai.db")) as site:
        key = site.host().players[0]
        form = boxes(site, site.home) | {"game": "cthulhu", "kind": "rules"}
    for _ in range(2):
        with closing(SiteClient(tmp_path / "gunbai.db")) as site:
            site.post(f"/api/{key}/chat", json={"text": "こんばんは", "once": "a"}).raise_for_status()
            site.post(f"{site.home}/new", data=form).raise_for_status()
            assert sum("こんばんは" in line["text"] for line in site.get(f"/api/{key}/log").json()) == 1
            assert len(names(site, "rules")) == 1


def test_a_repeat_acts_once_though_the_server_was_killed_before_it_could_reply(tmp_path, monkeypatch):
    async def killed(form, message):
        with closing(sqlite3.connect(tmp_path / "left.db")) as left:
            site.registry.database._connection.backup(left)
        raise ConnectionError

    with closing(SiteClient(tmp_path / "gunbai.db")) as site, monkeypatch.context() as patch:
        form = boxes(site, site.home) | {"game": "cthulhu", "kind": "rules"}
        patch.setattr("gunbai.web.repeated_forms._Form.send", killed)
        site.post(f"{site.home}/new", data=form)

    with closing(SiteClient(tmp_path / "left.db")) as site:
        assert site.post(f"{site.home}/new", data=form).url.path == site.home
        assert len(names(site, "rules")) == 1


def test_three_files_of_one_name_are_three_rule_sets_and_the_same_file_is_one(site):
    for bonus in (1, 2, 3, 3):
        text = f'game = "swordworld"\n[rules]\n"sw.decoy-attack" = {{ bonus = {bonus} }}'
        notes = site.upload(text, name="table.toml").json()["notes"]
    assert names(site, "rules") == ["table", "table (2)", "table (3)"]
    assert "「table (3)」として読み込みました" in notes[0]
    assert "「table」を置き換える" in site.get(site.home).text
    third = site.registry.library.named("rules", "swordworld", "table (3)")
    site.post(f"{site.home}/documents/{third.id}", data={"action": "replace"})
    assert names(site, "rules") == ["table", "table (2)"]
    assert site.registry.library.named("rules", "swordworld", "table").body == third.body


def test_an_import_that_is_renamed_to_a_stored_name_replaces_nobody(site):
    before = stored(site, address := character(site))
    review = f"{site.home}/review?id={site.upload(sample('piece.json')).json()['review'][0]}"
    box = next(name for name, value in boxes(site, review).items() if value == "霧島 ツグミ")
    site.submit(review, **{box: "甲"})
    assert (names(site, "character"), stored(site, address)) == (["甲", "甲 (2)"], before)


@pytest.mark.parametrize(("asked", "expected"), [(False, [31, 77]), (True, [31])])
def test_a_sheet_that_is_pasted_again_replaces_the_old_only_if_asked(site, asked, expected):
    (old,) = site.upload(sample("piece.json")).json()["review"]
    (new,) = site.upload(sample("piece.json", ("CCB<=77", "CCB<=31"))).json()["review"]
    site.submit(f"{site.home}/review?id={new}", **{f"{new}:replace": old if asked else None})
    assert sorted(one.body["skills"]["目星"] for one in site.registry.library.all()) == expected


def test_a_room_in_the_bin_shuts_its_links_until_it_is_restored(site, fight):
    fight.send(fight.gm, "answer", **fight.suggested())
    before = fight.log(fight.players[0])
    page = site.post(f"{site.home}/documents/{fight.room.id}", data={"action": "delete"}).text
    assert "ごみ箱に入れました" in page
    assert "90日間" in page
    assert [site.get(f"/table/{key}").status_code for key in (fight.gm, fight.players[0])] == [404, 404]
    assert site.get(f"/api/{fight.players[0]}/view").json()["error"] == "no-such-link"
    site.post(f"{site.home}/bin", data={"restore": fight.room.id}).raise_for_status()
    assert fight.log(fight.players[0]) == before
    assert '<span class="tag">復元</span>' in site.get(site.home).text


def test_each_earlier_version_is_offered(site):
    address = character(site)
    for name in ("乙", "丙"):
        site.submit(address, name=name)
    link = re.search(r'href="([^"]+/bin/\w+)"', site.get(site.home).text)[1]
    _, oldest = re.findall(r'name="restore" value="(\w+)"', site.get(link).text)
    assert site.post(f"{site.home}/bin", data={"restore": oldest}).url.path == address
    assert names(site, "character") == ["甲"]


def test_switching_everything_off_is_saved_only_with_the_form(site):
    before = stored(site, address := site.new("rules", "cthulhu"))
    form = form_values(site.submit(address, action="base", name="素").text)
    assert (stored(site, address), "coc.block" in form, form["name"]) == (before, False, "素")
    site.post(address, data=form | {"action": "done"})
    assert stored(site, address).body == {"preset": "base", "rules": {}}


def test_choosing_a_ready_made_character_keeps_what_was_typed(site):
    address = f"{site.home}/characters/new/cthulhu"
    form = form_values(
        site.submit(address, action="like:狂信者", name="教祖", **{"abilities.POW": "21"}).text
    )
    assert (form["name"], form["abilities.POW"], site.registry.library.all()) == ("教祖", "21", [])
    site.post(address, data=form | {"action": "done"}).raise_for_status()
    assert names(site, "character") == ["教祖"]


def test_a_row_that_is_half_filled_in_comes_back_with_a_mistake_elsewhere(site):
    refusal = site.submit(f"{site.home}/characters/new/cthulhu", **{"skills.2.key": "考古学"})
    assert (refusal.status_code, form_values(refusal.text)["skills.0.key"]) == (400, "考古学")


@pytest.mark.parametrize("section", ["rule", "condition"])
def test_an_untouched_template_gives_way_to_the_next(site, section):
    address = f"{site.new('rules', 'cthulhu')}/own/{section}"
    form = boxes(site, address)
    for one in rule_templates(load_game("cthulhu"), "ja")[section]:
        form = form_values(site.post(address, data=form | {"action": "template", "like": one["name"]}).text)
        assert form | {"once": ""} == boxes(site, f"{address}?like={one['name']}") | {"once": ""}


def test_choosing_a_template_keeps_what_was_typed(site):
    rules, templates = site.new("rules", "cthulhu"), rule_templates(load_game("cthulhu"), "ja")
    page = site.submit(f"{rules}/own/rule", action="template", like=templates["rule"][0]["name"], **CAP)
    form = form_values(page.text)
    assert (form["name"], form["clause.1.then.0.value"]) == ("上限", "95")
