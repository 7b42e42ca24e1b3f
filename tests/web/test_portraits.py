"""A portrait and a colour: who may set them, where they are drawn, and all that they last through."""

import html
import json
import re

import pytest

from gunbai.engine.play import save_format
from gunbai.engine.views.seat import GM
from gunbai.rooms import portraits
from tests.support.pictures import BLUE, IDENTIFIER, RED, is_near, picture, udonarium_zip
from tests.support.rooms import begin_fight, call, member, new_room, opposition_of, undo
from tests.support.sheets import everyone_in, sample
from tests.support.web_scenarios import FIGHTS

GREEN = "#2e8b57"


def dress(site, key, who, colour=RED):
    """Gives them a portrait, and green for their colour. The portrait's address."""
    site.client.put(f"/table/{key}/colour/{who}", content=GREEN).raise_for_status()
    reply = site.client.put(f"/table/{key}/portrait/{who}", content=picture(colour))
    return reply.raise_for_status().json()["address"]


def drawn(site, key):
    """By name."""
    cards = site.get(f"/api/{key}/view").json()["cards"]
    return {card["name"]: (card["portrait"], card["colour"]) for card in cards}


def addresses_on(page):
    return set(re.findall("/portraits/[0-9a-f]{32}", page.text))


@pytest.fixture
def room(site):
    """With one member, c1."""
    return new_room(site.registry, members=[everyone_in(sample("piece.json"))[0].character], rules="base")


@pytest.mark.parametrize("game", FIGHTS)
def test_a_player_sets_their_own_in_the_middle_of_a_question_and_everyone_sees_it(site, game):
    fight = site.host(FIGHTS[game])
    asked, log = [one["id"] for one in fight.view()["questions"]], fight.log(fight.spectator)
    address = dress(site, fight.players[0], "c1")
    assert drawn(site, fight.spectator)["朝倉"] == (address, GREEN)
    assert addresses_on(site.get(f"/table/{fight.players[1]}")) == {address}
    assert ([one["id"] for one in fight.view()["questions"]], fight.log(fight.spectator)) == (asked, log)
    served = site.get(address)
    assert is_near(served.content, RED)
    assert (served.headers["content-type"], "immutable" in served.headers["cache-control"]) == (
        "image/webp",
        True,
    )
    site.client.delete(f"/table/{fight.players[0]}/portrait/c1").raise_for_status()
    site.client.put(f"/table/{fight.players[0]}/colour/c1").raise_for_status()
    assert drawn(site, fight.gm)["朝倉"] == ("", "")


def test_nobody_but_the_gm_sets_anothers(site, fight):
    for key in (fight.players[1], fight.spectator):
        for who in ("c1", "c3", "c99"):
            assert site.client.put(f"/table/{key}/portrait/{who}", content=picture()).status_code == 403
            assert site.client.put(f"/table/{key}/colour/{who}", content=GREEN).status_code == 403
            assert site.client.delete(f"/table/{key}/portrait/{who}").status_code == 403
        assert "portrait-picker" not in site.get(f"/table/{key}/card/c1").text
    assert site.client.put("/table/nobody/portrait/c1", content=picture()).status_code == 404
    assert site.post("/gm/nobody/portraits", content=picture()).status_code == 404
    assert not site.registry.database.execute("SELECT id FROM portraits")
    assert dress(site, fight.gm, "c3") in site.get(f"/table/{fight.gm}/card/c3").text


def test_what_cannot_be_used_is_refused_in_words(site, fight):
    def put(what, data):
        return site.client.put(f"/table/{fight.players[0]}/{what}/c1", content=data).json()["message"]

    assert "20 MB まで" in put("portrait", bytes(21 * 2**20))
    assert "「あか」は色として読めません" in put("colour", "あか")
    assert "これは画像です" in site.upload(picture()).json()["message"]
    named = 'game = "cthulhu"\nlike = "狂信者"\n"駒" = { "画像" = "https://pictures.example/a.png" }'
    assert "画像の名前や URL を書けません" in site.upload(named).json()["message"]


def test_a_seat_may_send_only_so_many(site, fight, monkeypatch):
    monkeypatch.setattr(portraits, "MOST_FROM_A_SEAT", 2)
    dress(site, fight.gm, "c3")  # That the server has it already must make no difference.
    sent = (picture(), b"no picture", picture(), picture())
    replies = [site.client.put(f"/table/{fight.players[0]}/portrait/c1", content=data) for data in sent]
    assert [one.status_code for one in replies] == [200, 400, 200, 400]
    assert "2枚まで" in replies[-1].json()["message"]
    dress(site, fight.players[1], "c2")


def test_they_follow_a_foe_into_its_copies_and_the_library(site):
    fight = site.host(FIGHTS["cthulhu"].replace("hp = 947,", 'abilities = { STR = "3D6" }, hp = 947,'))
    address = dress(site, fight.gm, "c3")
    fight.override("copy", who="c3")
    assert drawn(site, fight.players[0])["門番#2"] == (address, GREEN)
    site.post(f"/table/{fight.gm}/keep/c4").raise_for_status()
    assert addresses_on(site.get(site.home)) == {address}


def test_they_follow_a_member_through_renaming_a_fight_and_another_room(site, room):
    key, pages = site.registry.gm_key(room.id), f"{site.home}/rooms/{room.id}"
    address = dress(site, key, "c1")
    site.submit(f"{pages}/members/c1/edit", name="つぐみ").raise_for_status()
    begin_fight(room)
    assert drawn(site, key)["つぐみ"] == (address, GREEN)
    assert addresses_on(site.get(pages)) == addresses_on(site.get(f"{pages}/members/c1")) == {address}
    other = new_room(site.registry, members=[])
    site.post(f"{pages}/members/c1", data={"action": "to-room", "room": other.id}).raise_for_status()
    assert drawn(site, site.registry.gm_key(other.id)) == {"つぐみ": (address, GREEN)}
    assert site.get(f"/table/{key}/piece/c1").json()["data"]["color"] == GREEN
    assert address[-32:] not in site.get(f"/table/{key}/piece/c1").text


def test_they_are_no_part_of_play_and_stand_through_any_undo(site, room):
    key = site.registry.gm_key(room.id)
    call(room, "set", who="c1", path="hp", value="-1")
    wound, _ = next(room.history.latest(GM))
    begin_fight(room)
    call(room, "set", who="c1", path="hp", value="-2")
    hurt, address = member(room, "c1").hp, dress(site, key, "c1")
    room.unload()
    for lost, take_back in ((1, lambda: undo(room)), (0, lambda: room.go_back(GM, room.moment, wound))):
        take_back()
        assert member(room, "c1").hp == hurt + 3 - lost
        assert drawn(site, key)[member(room, "c1").name] == (address, GREEN)
    assert room.session.fight.state.is_scene


def test_a_foes_come_back_when_its_fight_is_started_again(site, room):
    key = site.registry.gm_key(room.id)
    begin_fight(room)
    address = dress(site, key, "c2")
    for _ in range(2):
        undo(room)
        room.unload()
        begin_fight(room)
        assert drawn(site, key)["門番"] == (address, GREEN)
    undo(room)
    repainted = opposition_of("cthulhu")
    repainted["combatant"][0]["piece"] = {"color": "#112233"}
    begin_fight(room, repainted)
    assert drawn(site, key)["門番"][1] == "#112233"


def test_a_sheet_gives_its_colour_and_pasting_it_again_keeps_what_was_picked(site, room):
    key, sheet = site.registry.gm_key(room.id), json.loads(sample("piece.json"))
    sheet["data"] |= {"color": "#FFEB3B", "iconUrl": "https://pictures.example/a.png"}

    def paste_again():
        into = f"{site.home}/rooms/{room.id}/sheets/import?member=c1"
        page = site.post(into, json=sheet).json()["go"]
        ticked = re.findall(r'name="change" value="([^"]+)" checked', site.get(page).text)
        site.post(page, data={"action": "update", "change": list(map(html.unescape, ticked))})
        return list(drawn(site, key).values())

    site.client.put(f"/table/{key}/colour/c1")
    assert paste_again() == [("", "#ffeb3b")]
    address = dress(site, key, "c1")
    assert paste_again() == [(address, GREEN)]


def test_a_form_keeps_them_through_the_bin_and_into_an_encounter(site):
    added = site.post(f"{site.home}/portraits", content=picture()).json()
    picked = {"piece.portrait": added["id"], "piece.color": GREEN}
    site.submit(f"{site.home}/characters/new/cthulhu?like=狂信者", **picked).raise_for_status()
    (document,) = site.registry.library.all("character")
    site.submit(f"{site.home}/characters/{document.id}", name="教祖").raise_for_status()
    site.post(f"{site.home}/documents/{document.id}", data={"action": "delete"})
    assert addresses_on(site.post(f"{site.home}/bin", data={"restore": document.id})) == {added["address"]}
    adding = {"action": "add", "new.source": f"library:{document.id}"}
    assert addresses_on(site.submit(site.new("encounter", "cthulhu"), **adding)) == {added["address"]}


@pytest.mark.parametrize("name", [f"{IDENTIFIER}.png", f"駒/{IDENTIFIER.upper()}.JPEG"])
def test_a_udonarium_zip_brings_its_characters_picture_and_no_other(site, name):
    data = udonarium_zip({"table.png": picture(BLUE), name: picture(RED)})
    site.upload(data), site.upload(data)
    assert len(site.registry.library.all("character")) == 1
    (address,) = addresses_on(site.get(site.home))
    assert is_near(site.get(address).content, RED)
    room = new_room(site.registry, members=[])
    site.post(f"{site.home}/api/rooms/{room.id}/members", content=data).raise_for_status()
    review = site.post(f"{site.home}/rooms/{room.id}/sheets/import", content=data).json()["review"][0]
    site.submit(f"{site.home}/rooms/{room.id}/sheets/review?id={review}", **{f"{review}:member": ""})
    assert [one.piece.portrait for one in room.members] == [address[-32:]] * 2
    assert len(site.registry.database.execute("SELECT id FROM portraits")) == 1


def test_a_zips_bad_picture_costs_only_the_picture(site):
    (id,) = site.upload(udonarium_zip({f"{IDENTIFIER}.svg": "<svg />"})).json()["review"]
    assert "SVG 形式の画像は使えません" in site.get(f"{site.home}/review?id={id}").text
    assert site.upload(udonarium_zip({}, "https://pictures.example/a.png")).json()["review"] == [id]


def test_a_backup_has_the_pictures_and_a_save_only_names_them(site, other_site, fight):
    address = dress(site, fight.gm, "c1")
    elsewhere = other_site.upload(save_format.encode(fight.room.session.save)).json()["go"]
    assert drawn(other_site, elsewhere.removeprefix("/table/"))["朝倉"] == (address, GREEN)
    assert other_site.get(address).url.path == "/static/no-portrait.svg"
    backup = site.get(f"{site.home}/backup").content
    other_site.upload(backup).raise_for_status(), other_site.upload(backup).raise_for_status()
    assert other_site.get(address).content == site.get(address).content


def test_only_a_picture_that_nothing_has_had_for_long_is_erased(site, room):
    store, key = site.registry.portraits, site.registry.gm_key(room.id)
    replaced, in_use = (dress(site, key, "c1", colour)[-32:] for colour in (RED, BLUE))
    binned, unused = (store.add(picture(colour)) for colour in ("white", "black"))
    site.submit(f"{site.home}/characters/new/cthulhu?like=狂信者", **{"piece.portrait": binned})
    site.registry.delete(site.registry.library.all("character")[0].id)
    site.registry.database.execute("UPDATE portraits SET last_used = 0")
    just_sent = store.add(picture("yellow"))
    store.erase_unused()
    assert all(map(store.find, (replaced, in_use, binned, just_sent)))
    assert store.find(unused) is None
