"""The pages by which members are added, changed and copied, none of which may lose what play has done."""

import html
import json
import re
from copy import deepcopy
from urllib.parse import urlencode

import pytest

from gunbai.games import all_games
from gunbai.rooms import members
from tests.support.html_forms import form_values
from tests.support.rooms import act, begin_fight, call, member, new_room, undo
from tests.support.sheets import OWN_SAMPLES, everyone_in, sample, summary

GAMES = [game.id for game in all_games()]
SHEET, NEWER = sample("piece.json"), sample("piece.json", ("CCB<=77", "CCB<=88"))
"""Of 霧島 ツグミ, whose 目星 is 77 and then 88."""


@pytest.fixture
def room(site):
    return new_room(site.registry, members=[everyone_in(SHEET)[0].character], rules="base")


def pages(site, room):
    return f"{site.home}/rooms/{room.id}"


def paste(site, room, sheet, **query):
    """The address to which the browser goes next."""
    reply = site.post(f"{pages(site, room)}/sheets/import", content=sheet, params=query).json()
    return reply.get("go") or f"{pages(site, room)}/sheets/review?{urlencode({'id': reply['review']}, True)}"


def as_ticked(site, address):
    """The form of a sheet's changes, left as it is."""
    ticked = re.findall(r'name="change" value="([^"]+)" checked', site.get(address).text)
    return {"action": "update", "change": list(map(html.unescape, ticked))}


def box_for(form, skill):
    return next(name for name, value in form.items() if value == skill).replace(".key", ".value")


def wound(room, hp):
    call(room, "set", who="c1", path="hp", value=f"={hp}")


def grow(room):
    """A success at 目星, and then a growth roll that adds 4."""
    call(room, "force", who="c1", dice="1D100", result="50")
    call(room, "check", people=["c1"], skill="目星")
    call(room, "force", who="c1", dice="1D100", result="99")
    call(room, "force", who="c1", dice="1D10", result="4")
    act(room, "c1", "grow")


def key_of(site, room):
    return next(seat.secret for seat in site.registry.seat_links.at(room.id) if seat.plays == ["c1"])


@pytest.mark.parametrize("name", OWN_SAMPLES)
def test_a_sheet_joins_once_its_review_is_accepted(site, name):
    room = new_room(site.registry, members=[])
    address = paste(site, room, sample(name))
    assert "防具が書かれていない" in site.get(address).text
    assert ("読み込みの途中" in site.get(pages(site, room)).text, room.members) == (True, [])
    assert "読み込みの途中" not in site.submit(address).text
    assert (len(room.members), site.registry.library.all("character")) == (1, [])


def test_a_review_can_be_corrected_refused_and_cancelled(site):
    room = new_room(site.registry, members=[])
    address = paste(site, room, SHEET)
    strength = re.search(r'<span>STR</span>\s*<input name="([^"]+)"', site.get(address).text)[1]
    refused = site.submit(address, **{strength: "つよい"})
    assert (refused.status_code, 'value="つよい"' in refused.text) == (400, True)
    site.submit(address, **{strength: "15"})
    site.submit(paste(site, room, SHEET), action="cancel")
    assert [one.abilities.STR for one in room.members] == [15]
    assert site.registry.member_requests.at(room.id) == []


def test_a_namesake_is_offered_as_an_update_or_else_gets_a_name_of_its_own(site, room):
    assert "のシートの更新" in site.submit(paste(site, room, NEWER)).text
    address = paste(site, room, NEWER)
    site.submit(address, **{f"{address.rpartition('=')[2]}:member": ""})
    assert {one.name: one.skills["目星"] for one in room.members} == {
        "霧島 ツグミ": 77,
        "霧島 ツグミ（2）": 88,
    }


def test_members_come_from_our_own_files_the_library_the_ready_made_and_the_form(site, room):
    site.post(f"{pages(site, room)}/sheets/import", content='名前 = "杏"\nlike = "狂信者"')
    site.upload('game = "cthulhu"\nname = "蓮"\nlike = "狂信者"')
    for which in (f"library:{site.registry.library.all('character')[0].id}", "ready-made:狂信者"):
        assert f'value="{which}"' in site.get(pages(site, room)).text
        site.post(f"{pages(site, room)}/members", data={"character": which})
    abilities = {f"abilities.{name}": "10" for name in ("STR", "CON", "DEX", "SIZ")}
    assert (
        "もう「蓮」がいます" in site.submit(f"{pages(site, room)}/members/new", name="蓮", **abilities).text
    )
    site.submit(f"{pages(site, room)}/members/new", name="葵", **abilities)
    assert [one.name for one in room.members[1:]] == ["杏", "蓮", "狂信者", "葵"]


@pytest.mark.parametrize("game", GAMES)
def test_a_members_form_that_is_saved_untouched_changes_nothing(site, game):
    room = new_room(site.registry, game)
    ready_made = list(room.session.game.ready_made().values())
    members.add_all(room, ready_made[:: len(ready_made) // 4 + 1])
    wound(room, 7)
    moment = room.moment
    for one in room.members[:1] + room.members[2:]:
        site.submit(f"{pages(site, room)}/members/{one.id}/edit").raise_for_status()
        assert room.moment == moment, one.name


def test_an_edit_from_a_form_opened_before_a_fight_keeps_the_wounds_and_can_be_undone(site, room):
    address = f"{pages(site, room)}/members/c1/edit"
    form = form_values(site.get(address).text)
    begin_fight(room)
    wound(room, 6)
    call(room, "end", side="draw")
    before = deepcopy(member(room, "c1"))
    site.post(address, data=form | {"name": "つぐみ", box_for(form, "目星"): "80"}).raise_for_status()
    one = member(room, "c1")
    assert (one.name, one.skills["目星"], one.hp) == ("つぐみ", 80, 6)
    undo(room)
    assert member(room, "c1") == before


def test_edits_in_two_tabs_both_stand(site, room):
    address = f"{pages(site, room)}/members/c1/edit"
    tabs = [form_values(site.get(address).text) for _ in range(2)]
    site.post(address, data=tabs[0] | {"abilities.STR": "17"})
    site.post(address, data=tabs[1] | {"armor": "2"})
    assert (member(room, "c1").abilities.STR, str(member(room, "c1").armor)) == (17, "2")


def test_wounds_outlast_a_copy_saved_in_the_library_and_a_sheet_pasted_again(site, room):
    begin_fight(room)
    wound(room, 6)
    call(room, "end", side="draw")
    site.post(f"{pages(site, room)}/members/c1", data={"action": "to-library"})
    site.submit(f"{site.home}/characters/{site.registry.library.all('character')[0].id}", hp="")
    site.upload(SHEET)
    address = paste(site, room, NEWER, member="c1")
    assert re.search("技能 / 目星.*77 → <b>88", site.get(address).text)
    site.post(address, data=as_ticked(site, address))
    begin_fight(room)
    assert (member(room, "c1").hp, member(room, "c1").skills["目星"]) == (6, 88)


def test_growth_outlasts_healing_and_a_form_opened_before_it(site, room):
    address = f"{pages(site, room)}/members/c1/edit"
    wound(room, 6)
    form = form_values(site.get(address).text)
    grow(room)
    wound(room, 9)
    site.post(address, data=form | {"armor": "1"})
    begin_fight(room)
    assert (member(room, "c1").skills["目星"], member(room, "c1").hp) == (81, 9)


def test_growth_or_an_update_that_is_finished_later_keeps_newer_wounds(site, room):
    address = paste(site, room, sample("piece.json", ("霧島 ツグミ", "つぐみ")), member="c1")
    form = as_ticked(site, address)
    begin_fight(room)
    wound(room, 5)
    call(room, "end", side="draw")
    grow(room)
    site.post(address, data=form)
    one = member(room, "c1")
    assert (one.name, one.skills["目星"], one.hp) == ("つぐみ", 81, 5)


@pytest.mark.parametrize("game", GAMES)
def test_experience_that_is_typed_is_kept_by_either_button(site, game):
    room, box = new_room(site.registry, game), "growth_points" if game == "cthulhu" else "experience"
    for action, points in (("stay", 5), ("done", 12)):
        site.submit(f"{pages(site, room)}/members/c1/edit", action=action, **{box: str(points)})
        assert getattr(member(room, "c1"), box) == points


def test_a_copy_in_another_room_is_someone_else_from_then_on(site, room):
    other, elsewhere = new_room(site.registry, members=[]), new_room(site.registry, "kyojitsu")
    address = f"{pages(site, room)}/members/c1"
    wound(room, 6)
    assert "の仲間に加えました" in site.submit(address, action="to-room", room=other.id).text
    assert site.submit(address, action="to-room", room=elsewhere.id).status_code == 404
    wound(room, 4)
    assert [one.hp for one in other.members] == [6]


def test_a_member_is_sent_away_and_brought_back(site, room):
    for action, away in (("send-away", True), ("send-away", True), ("bring-back", False)):
        page = site.post(f"{pages(site, room)}/members/c1", data={"action": action})
        assert ("離脱中" in page.text, member(room, "c1").present) == (away, not away)
        assert site.get(f"/table/{key_of(site, room)}").is_success


def test_a_players_newer_sheet_is_used_only_with_the_gms_consent(site, room):
    own = f"/table/{key_of(site, room)}/sheet/c1"
    wound(room, 6)
    assert "77 → <b>88" in site.post(own, data={"sheet": NEWER, "action": "preview"}).text
    assert site.registry.member_requests.at(room.id) == []
    for _ in range(2):
        assert "GM の確認を待っています" in site.post(own, data={"sheet": NEWER, "action": "offer"}).text
    assert member(room, "c1").skills["目星"] == 77
    table = site.get(f"/table/{site.registry.gm_key(room.id)}").text
    (address,) = re.findall(r'href="([^"]+/sheets/\w+)"', table)
    site.post(address, data=as_ticked(site, address))
    assert (member(room, "c1").skills["目星"], member(room, "c1").hp) == (88, 6)
    assert "GM が反映しました" in site.get(own).text


def test_a_players_piece_has_its_address_and_only_the_conditions_that_last(site, room):
    begin_fight(room)
    call(room, "condition", who="c1", condition="prone")
    wound(room, 1)
    key = key_of(site, room)
    assert f"/table/{key}/piece/c1" in site.get(f"/table/{key}/card/c1").text
    piece = site.get(f"/table/{key}/piece/c1")
    data = piece.json()["data"]
    assert (data["memo"], data["externalUrl"]) == ("意識不明", json.loads(SHEET)["data"]["externalUrl"])
    assert summary(piece.content)["hp"] == 1


def test_anyone_elses_piece_and_sheet_are_refused_alike_whether_they_exist_or_not(site, fight):
    replies = {
        (reply.status_code, reply.text)
        for key in (fight.players[0], fight.spectator)
        for id in ("c2", "c3", "c99")
        for reply in (
            site.get(f"/table/{key}/piece/{id}"),
            site.get(f"/table/{key}/sheet/{id}"),
            site.post(f"/table/{key}/sheet/{id}", data={"sheet": SHEET, "action": "offer"}),
        )
    }
    assert [status for status, _ in replies] == [403]


def test_a_players_own_pages_tell_neither_of_a_secret_roll_nor_of_a_foes_name(site):
    sent = []
    for result, foe in (("30", "つぐみ"), ("90", "門番")):
        room = new_room(site.registry, members=[everyone_in(SHEET)[0].character], rules="base")
        call(room, "force", who="c1", dice="1D100", result=result)
        call(room, "request:check", people=["c1"], skill="目星", secret="yes")
        act(room, "c1", next(one.key for one in room.session.scene_menus.popitem()[1].offered("requested")))
        begin_fight(
            room, {"game": "cthulhu", "combatant": [{"like": "狂信者", "name": foe, "side": "enemy"}]}
        )
        base = f"/table/{key_of(site, room)}"
        form = {"sheet": NEWER.replace("霧島 ツグミ", "つぐみ"), "action": "preview"}
        text = site.get(f"{base}/piece/c1").text + site.post(f"{base}/sheet/c1", data=form).text
        sent.append((text.replace(base, ""), member(room, "c1").experience))
    assert sent[0][0] == sent[1][0]
    assert [marks for _, marks in sent] == [("目星",), ()]


def test_a_skill_that_has_grown_is_offered_for_lowering_but_not_ticked(site, room):
    grow(room)
    address = site.submit(paste(site, room, SHEET)).url
    assert 'value="skills/目星"' in site.get(address).text.partition('id="lower"')[2]
    assert "skills/目星" not in as_ticked(site, address)["change"]
