"""The last fight's links go on to the next."""

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.support.web_scenarios import FIGHTS

OFFER = "前の戦闘のリンクを引き継ぐ"


@pytest.fixture
def ended(fight):
    fight.override("end")
    return fight


def hand_over(site, earlier, later):
    return site.post(f"{later.gm_pages}/seats", data={"action": "hand-over", "earlier": earlier.live.id})


def fights_of(site, keys):
    return [site.registry.access_for(key).live_fight.id for key in keys]


def test_each_link_opens_the_next_fight_at_the_same_character(site, ended):
    later = site.host()
    assert OFFER in site.get(f"{later.gm_pages}/seats").text
    hand_over(site, ended, later).raise_for_status()
    seats = [(seat.secret, seat.plays) for seat in site.registry.seat_links.at(later.live.id)]
    assert seats == [(ended.players[0], ["c1"]), (ended.players[1], ["c2"]), (ended.spectator, [])]
    assert len(site.registry.seat_links.at(ended.live.id)) == 3


def test_a_player_whose_character_is_not_in_the_party_stays_behind(site, ended):
    later = site.host(FIGHTS["cthulhu"].replace("朝倉", "新顔"))
    hand_over(site, ended, later).raise_for_status()
    assert fights_of(site, ended.players) == [ended.live.id, later.live.id]
    assert fights_of(site, later.players[:1]) == [later.live.id]


def test_a_second_press_breaks_no_link(site, ended):
    later = site.host()
    hand_over(site, ended, later).raise_for_status()
    assert OFFER not in site.get(f"{later.gm_pages}/seats").text
    assert hand_over(site, ended, later).json()["error"] == "gone"
    assert fights_of(site, ended.players) == [later.live.id] * 2


def test_nobody_is_taken_out_of_a_fight_that_goes_on(site, fight):
    later = site.host()
    assert OFFER not in site.get(f"{later.gm_pages}/seats").text
    assert hand_over(site, fight, later).json()["error"] == "gone"


def test_an_open_page_is_told_to_reload_and_so_is_one_that_slept(site, ended):
    later, key = site.host(), ended.players[0]
    with site.client:
        with site.socket(key) as socket:
            assert "parts" in socket.receive_json()
            hand_over(site, ended, later)
            with pytest.raises(WebSocketDisconnect, check=lambda closed: closed.code == 4404):
                socket.receive_json()
        waking = site.client.websocket_connect(
            f"ws://127.0.0.1:8573/table/{key}/socket?fight={ended.live.id}"
        )
        with waking as socket, pytest.raises(WebSocketDisconnect, check=lambda closed: closed.code == 4404):
            socket.receive_json()
