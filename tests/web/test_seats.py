"""What each seat may do, and taking a link back."""

import html

import pytest
import segno
from starlette.websockets import WebSocketDisconnect

from gunbai.web.addresses import Addresses
from tests.support.site_client import SiteClient
from tests.support.web_scenarios import FIGHTS


def test_only_whoever_is_asked_or_the_gm_may_answer(fight):
    reply = fight.suggested()
    assert [len(fight.view(key)["questions"]) for key in (*fight.players, fight.spectator)] == [1, 0, 0]
    for key in (fight.players[1], fight.spectator):
        assert fight.send(key, "answer", **reply).status_code == 409
        assert fight.send(key, "preview", **reply).status_code == 409
    assert fight.send(fight.players[0], "answer", **reply).is_success
    assert fight.send(fight.gm, "answer", **fight.suggested()).is_success


def test_an_answer_sent_twice_acts_once(fight):
    reply = fight.suggested()
    fight.send(fight.players[0], "answer", **reply).raise_for_status()
    log = fight.log()
    assert fight.send(fight.players[0], "answer", **reply).json()["error"] == "stale"
    assert fight.log() == log


def test_an_answer_from_before_an_undo_is_stale_and_so_is_the_undo(fight):
    reply = fight.suggested()
    fight.send(fight.gm, "answer", **reply).raise_for_status()
    fight.send(fight.gm, "answer", **fight.suggested()).raise_for_status()
    moment = fight.view()["moment"]
    assert [fight.send(fight.gm, "undo", moment=moment).status_code for _ in range(2)] == [204, 409]
    fight.send(fight.gm, "undo", moment=fight.view()["moment"]).raise_for_status()
    assert fight.suggested() | {"question": ""} == reply | {"question": ""}
    assert fight.send(fight.gm, "answer", **reply).status_code == 409


def test_an_override_or_a_message_sent_twice_acts_once(fight):
    for _ in range(2):
        args = {"who": "c1", "path": "hp", "value": "-3"}
        fight.send(fight.gm, "override", option="set", args=args, once="a").raise_for_status()
        fight.send(fight.players[0], "chat", text="痛い", once="b").raise_for_status()
    assert fight["c1"].hp == 57
    assert sum("痛い" in line for line in fight.log()) == 1


def test_what_is_the_gms_is_refused_to_players_and_spectators(site, fight):
    fight.override("say", text="始め")
    reply, moment, log = fight.suggested(), fight.view()["moment"], fight.log()
    everything = {"who": "c1", "people": ["c1"], "path": "hp", "value": "99"}
    tools = [one["key"] for one in site.get(f"/api/{fight.gm}/overrides").json() if not one["group"]]
    assert {"set", "reveal", "order", "dice"} < set(tools)
    for key in (fight.players[0], fight.spectator):
        assert {one["group"] for one in site.get(f"/api/{key}/overrides").json()} <= {"いつでもできる行動"}
        assert site.get(f"/table/{key}/tools").status_code == 403
        assert fight.send(key, "undo", moment=moment).status_code == 403
        for tool in set(tools) - {"order", "dice"}:
            assert fight.send(key, "override", option=tool, args=everything).status_code == 403
    assert fight.send(fight.players[0], "answer", **reply, overrule=True).status_code == 403
    assert fight.log() == log


@pytest.mark.parametrize("people", [["c2"], ["c1", "c3"], "c2", None, [["c1"]], []])
def test_a_player_sets_orders_for_nobody_else(fight, people):
    args = {"people": people, "order": "defence-dodge"}
    assert fight.send(fight.players[0], "override", option="order", args=args).status_code == 403
    assert fight.send(fight.players[0], "override", option="order", args=args | {"people": ["c1"]}).is_success
    assert [fight[id].orders for id in ("c1", "c2", "c3")] == [{"defence": "dodge"}, {}, {}]


def test_a_player_types_only_their_own_dice(fight):
    fight.override("dice", people=["c1"], source="typed")
    fight.send(fight.gm, "answer", **fight.suggested()).raise_for_status()
    request = fight.view(fight.players[0])["dice"]["id"]
    assert fight.send(fight.players[1], "dice", request=request, result="1").status_code == 409
    for bad in ("101", "たくさん"):
        assert fight.send(fight.players[0], "dice", request=request, result=bad).status_code == 400
    assert fight.send(fight.players[0], "dice", request=request, result="８８").is_success
    assert "88 失敗" in fight.log()[-1]


def test_nobody_speaks_as_another_or_rolls_with_their_sheet(fight):
    fight.send(fight.players[0], "chat", text="降参だ", speaker="c3").raise_for_status()
    fight.send(fight.spectator, "chat", text="がんばれ", speaker="c1").raise_for_status()
    fight.send(fight.players[0], "chat", text="1D1+{HP}", speaker="c3").raise_for_status()
    *_, first, second, third = fight.log()
    assert (first, second) == ("朝倉: 降参だ", "見学: がんばれ")
    assert "61" in third


def test_a_secret_roll_is_for_its_roller_and_the_gm(fight):
    fight.send(fight.players[0], "chat", text="S1D1+4320").raise_for_status()
    keys = (fight.gm, *fight.players, fight.spectator)
    assert ["4321" in "".join(fight.log(key)) for key in keys] == [True, True, False, False]


@pytest.mark.parametrize(
    ("shown", "gauges", "sheet"), [("nothing", 0, 0), ("gauges", 1, 0), ("everything", 1, 1)]
)
def test_the_gm_chooses_what_an_enemy_reveals(site, fight, shown, gauges, sheet):
    fight.override("reveal", people=["c3"], shown=shown)
    assert ("/947<" in site.get(f"/table/{fight.players[0]}").text) == gauges
    assert ("STR" in site.get(f"/table/{fight.players[0]}/card/c3").text) == sheet


def test_only_the_gm_exports_the_log_as_another_seat_sees_it(site, fight):
    fight.send(fight.players[0], "chat", text="S1D1+4320").raise_for_status()
    roller, _, spectator = (seat.id for seat in fight.seats)
    for file in ("log.txt", "log.html"):
        assert "4321" in site.get(f"/table/{fight.gm}/{file}?seat={roller}").text
        assert "4321" not in site.get(f"/table/{fight.gm}/{file}?seat={spectator}").text
        assert "4321" not in site.get(f"/table/{fight.spectator}/{file}?seat={roller}").text


@pytest.mark.parametrize("action", ["revoke", "delete"])
def test_a_revoked_link_stops_at_once_and_the_others_go_on(site, fight, action):
    with site.socket(fight.players[0]) as socket:
        assert "parts" in socket.receive_json()
        site.post(
            f"{fight.gm_pages}/seats", data={"seat": fight.seats[0].id, "plays": "c1", "action": action}
        )
        with pytest.raises(WebSocketDisconnect, check=lambda closed: closed.code == 4404):
            socket.receive_json()
    assert [site.get(f"/table/{key}").status_code for key in fight.players] == [404, 200]
    renewed = [seat for seat in site.registry.seat_links.at(fight.room.id) if seat.plays == ["c1"]]
    assert [len(fight.view(seat.secret)["questions"]) for seat in renewed] == [1] * (action == "revoke")


def test_renewing_the_gms_address_ends_the_old_one_and_no_players(site, fight):
    old = site.home
    assert site.post(f"{old}/renew").url.path == site.home != old
    addresses = (old, f"/table/{fight.gm}", f"/table/{fight.players[0]}")
    assert [site.get(address).status_code for address in addresses] == [404, 404, 200]


def test_a_new_seat_may_play_several(site, fight):
    site.post(f"{fight.gm_pages}/seats", data={"label": "助っ人", "plays": ["c1", "c2", "c99"]})
    seat = site.registry.seat_links.at(fight.room.id)[-1]
    assert (seat.label, seat.plays) == ("助っ人", ["c1", "c2"])
    assert [card["id"] for card in fight.view(seat.secret)["cards"] if card["yours"]] == ["c1", "c2"]


def test_the_party_gets_the_seats_though_an_enemy_is_listed_first(site):
    enemy_first = '[\n{ like = "狂信者", side = "enemy", position = [9, 9] },\n'
    fight = site.host(FIGHTS["cthulhu"].replace("[\n", enemy_first))
    assert [seat.label for seat in fight.seats] == ["朝倉", "水野", ""]
    assert fight.view()["cards"][0]["name"] == "朝倉"
    assert [one.id for one in fight.room.members] == ["c2", "c3"]


def test_the_gm_has_a_code_for_a_phone_only_when_one_could_connect(site, tmp_path):
    assert "data:image/svg" not in site.get(site.home).text
    shared = SiteClient(tmp_path / "db", Addresses(8573, public="https://table.example"))
    code = segno.make(f"https://table.example{shared.home}").svg_data_uri(light="white")
    assert code in html.unescape(shared.get(shared.home).text)
    shared.close()


def test_an_error_page_leads_back_to_the_front_page_for_the_gm_alone(site, fight):
    def page(address):
        return site.get(address, headers={"Accept": "text/html"}).text

    assert f'href="{site.home}"' in page(f"{site.home}/characters/gone")
    for address in ("/gm/wrong/characters/gone", f"/table/{fight.players[0]}/tools"):
        assert "/gm/" not in page(address)
