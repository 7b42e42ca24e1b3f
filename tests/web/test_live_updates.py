"""What a browser is sent, and how much."""

import re

from gunbai.engine.events import Chatted
from gunbai.engine.views import log
from gunbai.web.live_updates import LiveUpdates, parts
from gunbai.web.log_entries import LOG_PAGE, MOST_TO_CATCH_UP
from gunbai.web.request_context import SeatContext, ServerState
from tests.support.web_scenarios import FIGHTS


def context_of(site, key):
    return SeatContext.by(ServerState(site.registry, None, "ja"), key, "ja")


def talk(fight, lines):
    for number in range(lines):
        fight.room.session.add_to_log(Chatted("GM", f"{number:05}", []))


def test_a_seat_is_sent_only_what_changed_for_it(site, fight):
    updates = LiveUpdates()
    assert updates.changes(context_of(site, fight.players[1]))["log"]["replace"]
    fight.send(fight.gm, "chat", text="S1D6")
    fight.override("set", who="c3", path="hp", value="-1")
    assert updates.changes(context_of(site, fight.players[1])) is None
    fight.send(fight.gm, "chat", text="やあ")
    changes = updates.changes(context_of(site, fight.players[1]))
    assert (changes["parts"], changes["log"]["replace"], changes["log"]["html"].count("<li")) == (
        {},
        False,
        1,
    )


def test_a_page_just_loaded_is_not_sent_again(site, fight):
    has = re.search(r'data-has="(\w+)"', site.get(f"/table/{fight.players[0]}").text)[1]
    assert LiveUpdates(has).changes(context_of(site, fight.players[0])) is None


def test_an_undo_replaces_the_log(site, fight):
    updates = LiveUpdates()
    fight.send(fight.gm, "answer", **fight.suggested())
    assert "を攻撃" in updates.changes(context_of(site, fight.spectator))["log"]["html"]
    fight.send(fight.gm, "undo", moment=fight.view()["moment"])
    log = updates.changes(context_of(site, fight.spectator))["log"]
    assert log["replace"]
    assert "を攻撃" not in log["html"]


def test_a_long_log_makes_the_page_neither_bigger_nor_more_work(site, fight, monkeypatch):
    events, read = log._events, []
    monkeypatch.setattr(
        log, "_events", lambda *arguments: (read.append(one) or one for one in events(*arguments))
    )
    costs = []
    for lines in (MOST_TO_CATCH_UP + 100, 3000):
        talk(fight, lines)
        fight.room.notify_watchers()
        read.clear()
        costs.append((len(site.get(f"/table/{fight.players[0]}").content), len(read)))
    assert costs[0] == costs[1]
    assert costs[0][1] >= LOG_PAGE


def test_earlier_lines_come_a_page_at_a_time(site, fight):
    talk(fight, 100)
    page = site.get(f"/table/{fight.spectator}/older?skip={LOG_PAGE}").text
    assert list(map(int, re.findall(r"\d{5}", page))) == list(range(100 - 2 * LOG_PAGE, 100 - LOG_PAGE))


def test_pieces_that_are_reused_look_as_if_drawn_afresh(site, fight):
    watched, updates = ServerState(site.registry, None, "ja"), LiveUpdates()
    for _ in range(6):
        for key in (fight.gm, *fight.players, fight.spectator):
            seated = SeatContext.by(watched, key, "ja")
            updates.changes(seated)
            assert parts(seated) == parts(context_of(site, key))
        if fight.view()["over"]:
            break
        fight.send(fight.gm, "answer", **fight.suggested())
    assert watched.fragments
    del updates, seated
    assert not watched.fragments


def test_where_there_is_a_board_a_question_carries_the_hp_of_whoever_is_asked(site):
    fight = site.host(FIGHTS["kyojitsu"])
    fight.override("set", who="c1", path="hp", value="41")
    heading = parts(context_of(site, fight.players[0]))["questions"].partition("</summary>")[0]
    assert "HP <b>41</b>" in heading


def test_a_card_spells_its_square_as_the_log_does(site):
    fight = site.host(FIGHTS["kyojitsu"])
    assert ">x4.y5 " in site.get(f"/table/{fight.gm}").text
