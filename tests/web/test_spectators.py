"""What a spectator and the shared screen are shown, and that the screen's address is no seat."""

import re

import pytest

from gunbai.rooms.seats import SeatLink
from tests.support.web_scenarios import FIGHTS


def hit_points(fight, key):
    return {card["id"]: card["gauges"][0]["value"] for card in fight.view(key)["cards"] if card["gauges"]}


def screen_of(site, fight):
    """By the link on the GM's page."""
    return re.search(r'href="/table/(screen-[^"]+)"', site.get(f"/table/{fight.gm}").text)[1]


@pytest.mark.parametrize("game", FIGHTS)
def test_spectators_and_the_screen_see_the_partys_hp_in_a_fight_and_a_scene(site, game):
    fight = site.host(FIGHTS[game])
    fight.override("set", who="c1", path="hp", value="41")
    for _ in ("fight", "scene"):
        assert hit_points(fight, fight.spectator) == {"c1": 41, "c2": 60}
        page = site.get(f"/table/{screen_of(site, fight)}").text
        assert "<b>41</b>" in page
        assert "<b>947</b>" not in page
        fight.send(fight.gm, "override", option="end", args={"side": "draw"})


def test_they_see_nobodys_while_a_player_has_only_a_foe(site, fight):
    link = SeatLink(room=fight.room.id, label="敵役", plays=["c3"])
    site.registry.seat_links.put(link)
    assert hit_points(fight, fight.spectator) == {}
    link.plays.append("c1")  # Now every player knows the party's.
    site.registry.seat_links.put(link)
    assert hit_points(fight, fight.spectator).keys() == {"c1", "c2"}


def test_the_screens_address_opens_nothing_else_and_goes_with_the_gms(site, fight):
    screen = screen_of(site, fight)
    fight.send(fight.gm, "chat", text="見学席だけに", to=fight.seats[-1].id).raise_for_status()
    page = site.get(f"/table/{screen}").text
    for secret in (site.registry.gm_secret, *fight.players, fight.spectator, "見学席だけに"):
        assert secret not in page + screen
    assert fight.send(screen, "chat", text="やあ").status_code == 404
    for address in (
        "/api/{}/view",
        "/table/{}/card/c1",
        "/table/{}/log.txt",
        "/table/{}/rulebook",
        "/join/{}",
    ):
        assert site.get(address.format(screen)).status_code == 404
    assert site.get(f"/table/{screen.replace(fight.room.id, site.host().room.id)}").status_code == 404
    site.registry.renew_gm_secret()
    assert site.get(f"/table/{screen}").status_code == 404


def test_only_the_gm_sees_the_number_of_a_room_that_is_a_namesake(site, fight):
    second = site.host()
    assert "試合 (2)" in site.get(f"/table/{second.gm}").text
    for page in ("", "/rulebook", "/log.html"):
        assert "試合 (2)" not in site.get(f"/table/{second.players[0]}{page}").text
    assert "試合 (2)" not in site.get(f"/table/{screen_of(site, second)}").text
