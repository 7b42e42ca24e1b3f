"""Setting a fight up, and what becomes of its characters afterwards."""

import re

import pytest

from gunbai.files.scenarios import examples, load_scenario
from gunbai.rooms.encounters import Encounter
from tests.support.files import SAMPLES
from tests.support.html_forms import form_values
from tests.support.web_scenarios import FIGHTS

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


def test_a_second_tab_cannot_overwrite_the_first(site):
    address = site.new("encounter", "cthulhu")
    stale = form_values(site.get(address).text)
    site.submit(address, action="add")
    assert site.post(address, data=stale | {"action": "add"}).status_code == 400
    assert len(line_up(site, address)) == 1


@pytest.mark.parametrize(
    "mistake", [{"new.hp": "たくさん"}, {"new.count": "0"}, {"0.position": "3"}, {"width": "999"}]
)
def test_a_mistake_is_explained_and_adds_nobody(site, mistake):
    address = site.new("encounter", "kyojitsu")
    site.submit(address, action="add")
    response = site.submit(address, action="add", **mistake)
    assert (response.status_code, len(line_up(site, address))) == (400, 1)
    assert 'class="note problem"' in response.text


def test_obstacles_go_on_and_off_and_reach_the_fight(site):
    address = site.post(f"{site.home}/examples/crossroads", data={"action": "edit"}).url.path
    for tool, square in (("blocked", "1 1"), ("blocked", "2 1"), ("blocked", "3 1"), ("pits", "2 1")):
        site.submit(address, action="mark", tool=tool, square=square)
    site.submit(address, action="mark", tool="blocked", square="3 1")
    board = started(site, address).session.fight.state.board
    assert (board.blocked, board.pits) == (((1, 1),), ((2, 1),))


@pytest.mark.parametrize("game", FIGHTS)
def test_wounds_are_carried_into_the_next_fight(site, game):
    fight = site.host(FIGHTS[game])
    fight.override("set", who="c1", path="hp", value="41")
    address = site.post(f"{fight.gm_pages}/after", data={"who": ["c1", "c2"], "action": "next"}).url.path
    site.submit(address, action="add")
    carried = [
        fight.room.session.game.build_combatant(one.body)[0] for one in site.registry.library.all("character")
    ]
    assert {(one.name, one.hp, one.max_hp) for one in carried} == {("朝倉", 41, 60), ("水野", 60, 60)}
    assert started(site, address).session.fight["c1"].hp <= 41


def grow(site, fight, points):
    address = site.post(f"{fight.gm_pages}/after", data={"action": "grow:c1"}).url.path
    question = re.search(r'data-question="(\d+)"', site.get(address).text)[1]
    reply = {"question": question, "option": "award", "args": {"points": points}}
    assert [site.post(f"{address}/answer", json=reply).status_code for _ in range(2)] == [204, 409]
    return address


def test_growth_outlasts_the_talk_after_a_fight_and_adds_up(site, fight):
    site.post(grow(site, fight, 3))
    fight.send(fight.players[0], "chat", text="おつかれさま").raise_for_status()
    site.post(grow(site, fight, 4))
    address = site.post(f"{fight.gm_pages}/after", data={"who": "c1", "action": "next"}).url.path
    assert line_up(site, address)[0]["growth_points"] == 7


def test_growth_that_was_left_is_taken_up_again_and_can_be_undone(site, fight):
    address = grow(site, fight, 3)
    assert site.post(f"{fight.gm_pages}/after", data={"action": "grow:c1"}).url.path == address
    site.post(address, data={"action": "undo"})
    site.post(address)
    (kept,) = site.registry.library.all()
    assert (kept.kind, kept.body.get("growth_points", 0)) == ("character", 0)


def gauges_on(page):
    return re.findall(r"(\S+) <b>(-?\d+)</b>", page.text.replace("<span>", " "))


@pytest.mark.parametrize("game", FIGHTS)
def test_the_next_line_up_shows_who_is_still_hurt(site, game):
    fight = site.host(FIGHTS[game])
    fight.override("set", who="c1", path="hp", value="41")
    page = site.post(f"{fight.gm_pages}/after", data={"who": "c1", "action": "next"})
    assert gauges_on(page)[0][1] == "41"


def test_the_page_after_a_fight_shows_a_kept_character_as_they_have_since_become(site, fight):
    site.post(grow(site, fight, 3))
    site.submit(f"{site.home}/characters/{site.registry.library.all()[0].id}", san="12").raise_for_status()
    assert ("SAN", "12") in gauges_on(site.get(f"{fight.gm_pages}/after"))


def test_keeping_someone_from_the_line_up_says_so(site):
    address = site.new("encounter", "cthulhu")
    assert "保管済み" not in site.submit(address, action="add").text
    assert "保管済み" in site.submit(address, action="keep:0").text


def test_keeping_asks_first_only_if_it_would_overwrite_a_different_namesake(site):
    address = site.new("encounter", "cthulhu")
    site.upload((SAMPLES / "piece.json").read_bytes(), into=address.rpartition("/")[2])
    assert "上書き" not in site.get(address).text
    site.submit(f"{site.home}/characters/{site.registry.library.all('character')[0].id}", san="12")
    assert "「霧島 ツグミ」を、この内容で上書き" in site.get(address).text


def test_the_first_enemy_offered_is_not_one_of_the_party(site):
    address = site.new("encounter", "cthulhu")
    site.upload((SAMPLES / "piece.json").read_bytes(), into=address.rpartition("/")[2])
    site.submit(address, action="add")
    assert [(one.get("like"), one["side"]) for one in line_up(site, address)][1] == ("狂信者", "enemy")
