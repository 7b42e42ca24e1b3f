"""A scene through the API and the socket: menus, requests, and how little is drawn and sent."""

import re

import pytest

from gunbai.present import questions
from gunbai.web.live_updates import LiveUpdates
from gunbai.web.request_context import SeatContext
from tests.support.web_scenarios import FIGHTS


def scene_of(site, game="cthulhu"):
    table = site.host(FIGHTS[game])
    table.override("end", side="draw")
    return table


@pytest.mark.parametrize("game", FIGHTS)
def test_a_seat_has_its_own_members_menus_and_no_questions(site, game):
    table = scene_of(site, game)
    mine = table.view(table.players[0])
    assert (mine["over"], mine["questions"], [menu["who"] for menu in mine["menus"]]) == (True, [], ["c1"])
    assert [menu["who"] for menu in table.view()["menus"]] == ["c1", "c2"]
    assert table.view(table.spectator)["menus"] == []
    (menu,) = mine["menus"]
    skill = next(one["key"] for one in menu["options"] if one["key"].startswith("skill:"))
    keys = (table.players[1], table.players[0], table.players[0])
    statuses = [table.send(key, "answer", question=menu["id"], option=skill).status_code for key in keys]
    assert statuses == [409, 204, 409]
    assert site.get(f"/table/{table.players[1]}/menu/c1").status_code == 409
    assert site.get(f"/table/{table.players[1]}/encounters").status_code == 403


def test_a_request_is_for_everyone_unless_some_are_named_and_can_be_withdrawn(site):
    table = scene_of(site)
    table.override("request:check", skill="目星")
    table.override("request:check", people=["c1"], skill="聞き耳")
    assert set(table.view(table.players[1])["waiting_for"]) == {"c1", "c2"}
    first, _ = table.view(table.players[0])["requests"]
    assert (first["who"], first["withdrawal"]) == ("c1", "")
    withdrawal = table.view()["requests"][0]["withdrawal"]
    assert table.send(table.players[0], "override", option=withdrawal).status_code == 403
    table.override(withdrawal, people=["c1"])
    late_tap = table.send(table.players[0], "answer", question=first["question"], option=first["option"])
    assert late_tap.status_code == 409
    assert [one["who"] for one in table.view()["requests"]] == ["c1", "c2"]
    assert "聞き耳" in table.view(table.players[0])["requests"][0]["label"]


def test_talk_words_no_menu_again_and_a_roll_sends_no_sheet(site, monkeypatch):
    table = scene_of(site)
    pages = {key: LiveUpdates() for key in (table.gm, *table.players)}

    def parts_sent():
        news = [page.changes(SeatContext.by(site.served, key, "ja")) for key, page in pages.items()]
        return {name for changes in news for name in changes["parts"]}

    assert "scene" in parts_sent()
    table.send(table.players[0], "chat", text="CCB<={目星}").raise_for_status()
    assert "scene" not in parts_sent()
    monkeypatch.setattr(questions, "open_question", None)
    table.send(table.players[0], "chat", text="やあ").raise_for_status()
    assert parts_sent() == set()


def test_the_sheet_stays_while_someone_types_dice(site):
    table = scene_of(site)
    table.override("dice", people=["c1"], source="typed")
    table.override("check", people=["c1"], skill="目星")
    (menu,) = table.view(table.players[1])["menus"]
    refusal = table.send(table.players[1], "answer", question=menu["id"], option="skill:目星")
    assert refusal.json()["error"] == "dice-first"
    for reply in (refusal, table.send(table.gm, "override", option="time")):
        assert "朝倉の出目の入力を待っている" in reply.text


def test_setting_what_is_already_so_logs_nothing(site):
    table = scene_of(site)
    before = table.log()
    table.override("set", who="c1", path="hp", value="+1")
    table.override("dice", people=["c1"], source="seeded")
    table.override("bot", people=["c1"], tactics="manual")
    table.override("order", people=["c1"], order="ask")
    assert table.log() == before


def test_indefinite_insanity_given_by_hand_lasts_until_it_is_taken_off(site):
    table = scene_of(site)
    table.override("condition", who="c1", condition="indefinite")
    table.override("time", length=400, unit="days")
    assert table.view()["cards"][0]["effects"] == ["不定の狂気"]
    assert re.search(
        'data-option="condition" data-words="[^"]* 毒 [^"]*不定の狂気',
        site.get(f"/table/{table.gm}/tools").text,
    )


def test_a_whisper_is_marked_in_the_api_and_in_both_exports(site):
    table = scene_of(site)
    (gm,) = table.view(table.players[0])["whisper_to"]
    table.send(table.players[0], "chat", text="<b>鍵</b>", to=gm["value"]).raise_for_status()
    table.send(table.gm, "chat", text="了解", to=table.view()["whisper_to"][0]["value"]).raise_for_status()
    lines = site.get(f"/api/{table.players[0]}/log?count=2").json()
    assert [(one["kind"], one["secret"]) for one in lines] == [("whisper", True)] * 2
    assert "[非公開] GM → 朝倉: 了解" in site.get(f"/table/{table.gm}/log.txt").text
    assert "朝倉 → GM: &lt;b&gt;鍵" in site.get(f"/table/{table.players[0]}/log.html").text
    assert "鍵" not in site.get(f"/table/{table.gm}/log.txt?seat={table.seats[1].id}").text
