"""The invitation: asking for a seat, the GM's answer, and how little is seen before it."""

import html
import re

import pytest
import segno

from gunbai.rooms import members
from gunbai.rooms.member_requests import MOST_WAITING
from gunbai.web.addresses import Addresses
from tests.support.html_forms import form_values
from tests.support.rooms import begin_fight, call, new_room, party_of
from tests.support.sheets import sample
from tests.support.site_client import SiteClient


@pytest.fixture
def room(site):
    return new_room(site.registry)


def pages(site, room):
    return f"{site.home}/rooms/{room.id}"


def invitation(site, room):
    return re.search(r"/join/[\w-]+", site.get(f"{pages(site, room)}/seats").text)[0]


def ask(site, room, player="たろう", plays="朝倉", **boxes):
    """From a browser that has never been here."""
    site.client.cookies.clear()
    address = invitation(site, room)
    page = site.get(address).text
    offered = dict(pair[::-1] for pair in re.findall(r'name="as" value="([^"]+)"[^>]*>([^<]+)', page))
    form = form_values(page) | {"player": player, "as": offered.get(plays, plays), **boxes}
    return site.post(address, data=form)


def answer(site, room, action="admit", **changes):
    """To the last request that the GM is shown."""
    form = form_values(site.get(f"{pages(site, room)}/requests").text)
    return site.post(f"{pages(site, room)}/requests", data=form | {"action": action, **changes})


def seat_behind(site, waiting):
    return site.registry.access_for(site.get(waiting.url.path).url.path.removeprefix("/table/"))


def test_whoever_is_admitted_finds_their_waiting_page_has_become_their_seat(site, room):
    waiting = ask(site, room)
    assert "GM の返事を待っています" in waiting.text
    assert site.get(f"{waiting.url.path}/status").json() == {"waiting": True}
    assert "たろうさんが参加を希望" in site.get(pages(site, room)).text
    answer(site, room)
    assert site.get(f"{waiting.url.path}/status").json() == {"waiting": False}
    seat = seat_behind(site, waiting)
    assert (seat.label, seat.seat.plays) == ("たろう", {"c1"})


def test_the_gm_may_seat_them_otherwise_and_someone_may_only_watch(site, room):
    first = ask(site, room)
    answer(site, room, member="c2")
    second = ask(site, room, "はな", "watch")
    answer(site, room)
    assert [seat_behind(site, one).seat.plays for one in (first, second)] == [{"c2"}, set()]


def test_a_pasted_sheet_joins_only_when_admitted_and_is_told_from_a_namesake(site, room):
    waiting = ask(site, room, plays="sheet", sheet=sample("piece.json", ("霧島 ツグミ", "朝倉")))
    assert len(room.members) == 2
    assert "防具が書かれていない" in site.get(pages(site, room)).text
    answer(site, room)
    assert [one.name for one in room.members] == ["朝倉", "水野", "朝倉（たろう）"]
    assert seat_behind(site, waiting).seat.plays == {"c3"}
    assert [seat.label for seat in site.registry.seat_links.at(room.id) if seat.plays == ["c3"]] == ["たろう"]


def test_a_sheet_brought_for_someone_who_is_there_waits_for_the_gm_to_see_its_changes(site, room):
    ask(site, room, plays="sheet", sheet=sample("piece.json"))
    assert "朝倉の新しいシートが届いています" in answer(site, room, member="c1").text
    assert [one.name for one in room.members] == ["朝倉", "水野"]


def test_the_request_appears_live_at_the_gms_table_and_at_nobody_elses(site, room):
    player = site.registry.seat_links.at(room.id)[-1].secret
    before = site.get(f"/table/{player}").text
    with site.socket(site.registry.gm_key(room.id)) as socket:
        socket.receive_json()
        ask(site, room)
        assert "たろうさんが参加を希望" in socket.receive_json()["parts"]["requests"]
    assert site.get(f"/table/{player}").text == before


def test_a_double_tap_makes_one_request_and_a_double_click_one_member(site, room):
    for _ in range(2):
        ask(site, room, plays="sheet", sheet=sample("piece.json"), ticket="t" * 24).raise_for_status()
    (request,) = site.registry.member_requests.at(room.id)
    for _ in range(2):
        answer(site, room, request=request.id).raise_for_status()
    assert len(room.members) == 3


@pytest.mark.parametrize(
    ("boxes", "complaint"),
    [
        ({"player": " "}, "あなたの名前"),
        ({"plays": "c1"}, "もう一度選んで"),
        ({"plays": "sheet", "sheet": "https://example.com/1"}, "URL からは"),
        ({"plays": "sheet", "sheet": "あ" * 60_001}, "長すぎます"),
        ({"plays": "sheet", "sheet": 'game = "swordworld"\nname = "杏"'}, "ソード・ワールド"),
    ],
    ids=range(5),
)
def test_a_mistake_is_explained_and_what_was_typed_comes_back(site, room, boxes, complaint):
    response = ask(site, room, **boxes)
    assert (response.status_code, complaint in response.text) == (400, True)
    assert form_values(response.text).get("sheet", "") == boxes.get("sheet", "")
    assert site.registry.member_requests.at(room.id) == []


def test_requests_are_limited_in_number_and_in_rate(site, room):
    site.served.player_limit.spend = lambda key: None
    address = invitation(site, room)
    statuses = [site.post(address, data={"player": "誰か", "as": "watch"}).status_code for _ in range(45)]
    assert statuses[: MOST_WAITING["seat"] + 1] == [200] * MOST_WAITING["seat"] + [400]
    assert statuses[-1] == 429
    everyone = [one.id for one in site.registry.member_requests.at(room.id)]
    answer(site, room, "refuse", request=everyone)
    assert site.registry.member_requests.at(room.id) == []


def test_refused_or_withdrawn_gives_no_seat(site, room):
    refused = ask(site, room)
    answer(site, room, "refuse")
    assert "認められませんでした" in site.get(refused.url.path).text
    withdrawn = ask(site, room)
    (request,) = site.registry.member_requests.at(room.id)
    assert "取り下げました" in site.post(withdrawn.url.path).text
    assert answer(site, room, request=request.id).json()["error"] == "request-settled"
    assert len(site.registry.seat_links.at(room.id)) == 3


def test_a_request_outlasts_a_restart_and_the_seat_is_found_again_by_a_renewed_invitation(tmp_path):
    site = SiteClient(tmp_path / "db")
    room = new_room(site.registry)
    waiting = ask(site, room, plays="sheet", sheet=sample("piece.json"))
    old, cookies = invitation(site, room), site.client.cookies
    site.close()
    site = SiteClient(tmp_path / "db")
    site.client.cookies = cookies
    assert site.get(old).url.path == waiting.url.path
    answer(site, room)
    site.post(f"{pages(site, room)}/invitation", data={"action": "renew"})
    assert site.get(old).status_code == 404
    assert f'href="{site.get(waiting.url.path).url.path}"' in site.get(invitation(site, room)).text
    site.close()


def test_with_a_new_phone_they_get_their_old_seat_if_the_gm_agrees(site, room):
    first = ask(site, room)
    answer(site, room)
    again = ask(site, room)
    assert "前にたろうさんが使っていた席" in site.get(pages(site, room)).text
    answer(site, room)
    assert seat_behind(site, first).seat == seat_behind(site, again).seat


def test_revoking_a_seat_closes_the_ways_back_to_it(site, room):
    waiting = ask(site, room)
    answer(site, room)
    seat = seat_behind(site, waiting).seat
    site.post(f"{pages(site, room)}/seats", data={"seat": seat.id, "plays": "c1", "action": "revoke"})
    for address in (waiting.url.path, invitation(site, room)):
        page = site.get(address)
        assert "/table/" not in page.url.path + page.text


def test_a_deleted_rooms_invitation_and_requests_open_nothing(site, room):
    addresses = (ask(site, room).url.path, invitation(site, room))
    site.registry.delete(room.id)
    assert [site.get(address).status_code for address in addresses] == [404, 404]


def test_the_gm_is_told_that_a_bot_plays_a_seats_character_and_can_hand_it_over(site, room):
    call(room, "bot", people=["c1"], tactics="sensible")
    for page in ("", "/seats"):
        assert "朝倉はボットが動かしている" in site.get(pages(site, room) + page).text
    after = site.post(f"{pages(site, room)}/members/c1", data={"action": "take-from-bot"})
    assert "ボットが動かしている" not in after.text


def test_the_invitation_has_a_code_for_phones(tmp_path):
    site = SiteClient(tmp_path / "db", Addresses(8573, public="https://table.example"))
    room = new_room(site.registry)
    code = segno.make(f"https://table.example{invitation(site, room)}").svg_data_uri(light="white")
    assert code in html.unescape(site.get(f"{pages(site, room)}/seats").text)
    site.close()


def all_that_an_applicant_is_sent(site, room):
    site.client.cookies.clear()
    replies = [site.get(invitation(site, room))]
    replies.append(ask(site, room, plays="sheet", sheet='name = "杏"\nlike = "狂信"'))
    replies.append(ask(site, room, plays="sheet", sheet=sample("piece.json", ("霧島 ツグミ", "門番"))))
    replies.append(site.get(f"{replies[-1].url.path}/status"))
    answer(site, room, "refuse")
    replies.append(site.get(replies[-2].url.path))
    text = "".join(f"{one.status_code} {one.text}" for one in replies)
    assert room.id not in text + str(site.client.cookies)
    return re.sub(r'(?<=["/])(?:[\w-]{24}|[0-9a-f]{16})(?=["/])', "RANDOM", text, flags=re.ASCII)


def a_busy_room(site, party):
    """With another title, a foe, wounds, a bot, someone away, a player seated, and other ids."""
    room = new_room(site.registry, members=[party[0] | {"name": "黒幕"}, *party])
    site.registry.library.revise(room.document, {}, "館の秘密")
    members.set_away(room, "c1", True)
    ask(site, room, "先客", "watch")
    answer(site, room, member="c2")
    begin_fight(room)
    call(room, "bot", people=["c3"], tactics="sensible")
    call(room, "set", who="c2", path="hp", value="=-5")
    return room


def test_an_applicant_learns_the_members_names_and_nothing_else(site, room):
    busy = a_busy_room(site, party_of("cthulhu"))
    assert all_that_an_applicant_is_sent(site, room) == all_that_an_applicant_is_sent(site, busy)


def test_with_the_names_hidden_they_learn_nothing_and_can_still_ask_for_someone(site, room):
    busy = a_busy_room(site, [one | {"name": f"{one['name']}の兄"} for one in party_of("cthulhu")])
    for one in (room, busy):
        site.post(f"{pages(site, one)}/invitation", data={"action": "hide-names"})
    assert all_that_an_applicant_is_sent(site, room) == all_that_an_applicant_is_sent(site, busy)
    waiting = ask(site, room, plays="named", wish="水野")
    answer(site, room)
    assert seat_behind(site, waiting).seat.plays == {"c2"}
