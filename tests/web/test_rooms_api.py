"""Making a room, adding its members and starting its fights, as a program would."""

import pytest

from gunbai.files.toml_rewriting import write_new
from tests.support.files import SAMPLES
from tests.support.rooms import opposition_of, party_of
from tests.support.web_scenarios import FIGHTS

each_game = pytest.mark.parametrize("game", FIGHTS)
FOE = '[[combatant]]\nlike = "狂信者"\nside = "enemy"\n'


class ApiRoom:
    def __init__(self, site, game="cthulhu", rules="house", members=2):
        made = site.post(
            f"{site.home}/api/rooms", json={"game": game, "title": "水曜", "rules": rules}
        ).json()
        self._site, self.id, self.key = site, made["id"], made["key"]
        files = [write_new({"game": game, **one}) for one in party_of(game)[:members]]
        self.members = [self.post("members", file).raise_for_status().json()["members"][0] for file in files]

    def post(self, route, data):
        return self._site.post(f"{self._site.home}/api/rooms/{self.id}/{route}", content=data)

    def view(self, key=None):
        return self._site.get(f"/api/{key or self.key}/view").json()

    def override(self, option, **args):
        self._site.post(f"/api/{self.key}/override", json={"option": option, "args": args}).raise_for_status()


@each_game
@pytest.mark.parametrize("rules", ["base", "house"])
def test_members_go_through_two_fights_on_the_same_keys(site, game, rules):
    room = ApiRoom(site, game, rules)
    first = room.members[0]
    assert [one["name"] for one in room.members] == ["朝倉", "水野"]
    for file, hp in ((write_new(opposition_of(game)), 60), (FIGHTS[game], 55)):
        assert room.view(first["key"])["over"]
        assert room.post("fights", file).is_success
        view = room.view(first["key"])
        (mine,) = [card for card in view["cards"] if card["yours"]]
        assert (view["over"], mine["id"], mine["gauges"][0]["value"]) == (False, first["id"], hp)
        assert [card["name"] for card in view["cards"]][:3] == ["朝倉", "水野", "門番"]
        room.override("set", who=first["id"], path="hp", value="-5")
        room.override("end")
    assert [card["id"] for card in room.view()["cards"]] == [one["id"] for one in room.members]


def test_a_sheet_from_a_site_becomes_a_member(site):
    reply = ApiRoom(site, members=0).post("members", (SAMPLES / "piece.json").read_bytes())
    assert [one["name"] for one in reply.json()["members"]] == ["霧島 ツグミ"]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"game": "chess"},
        {"game": "cthulhu", "rules": "all"},
        {"game": 3},
        {"game": "cthulhu", "title": []},
    ],
)
def test_a_room_that_is_asked_for_wrongly_is_not_made(site, body):
    reply = site.post(f"{site.home}/api/rooms", json=body)
    assert (reply.status_code, site.registry.library.all("room")) == (400, [])
    assert reply.json()["message"]


@each_game
@pytest.mark.parametrize("route", ["members", "fights"])
def test_a_file_that_is_no_use_is_refused_and_changes_nothing(site, game, route):
    room = ApiRoom(site, game)
    before = room.view()
    wrong_kind = FIGHTS[game] if route == "members" else write_new({"game": game, **party_of(game)[0]})
    for data in (b"", b"\xff\xfe\x00", "買い物", "a = [", "{}", "PK\x03\x04", "combatant = 3", wrong_kind):
        reply = room.post(route, data)
        assert (reply.status_code, bool(reply.json()["message"])) == (400, True), data
    assert room.view() == before


@pytest.mark.parametrize(
    ("route", "data"),
    [
        ("members", write_new({"game": "cthulhu", **party_of("cthulhu")[0]})),
        ("members", (SAMPLES / "piece.json").read_bytes()),
        ("fights", FIGHTS["cthulhu"]),
    ],
    ids=["a character", "a sheet", "a scenario"],
)
def test_another_games_file_is_refused_with_the_games_named_in_words(site, route, data):
    reply = ApiRoom(site, "swordworld").post(route, data)
    message = reply.json()["message"]
    assert (reply.status_code, "ソード・ワールド" in message, "クトゥルフ" in message) == (400, True, True)
    assert "swordworld" not in message


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (FOE.replace("狂信者", "狂信音"), "狂信者"),
        (FOE + "count = 0", "4行目"),
        (FOE + 'sheet = "ann.json"', "ann.json"),
        ('rules = "ours.toml"\n' + FOE, "ours.toml"),
        ('rules = "hose"\n' + FOE, "house"),
        ("rules = { monster = 3 }\n" + FOE, "monster"),
        ('party_start = ["どこか"]\n' + FOE, "party_start"),
        (FOE.replace("enemy", "party"), "敵がいません"),
        (FOE + "count = 199", "200"),
    ],
)
def test_a_mistake_in_a_scenario_is_explained(site, file, words):
    room = ApiRoom(site)
    reply = room.post("fights", file)
    assert (reply.status_code, room.view()["over"]) == (400, True)
    assert words in reply.json()["message"]


def test_a_fight_needs_members_and_the_last_one_ended(site):
    assert "仲間がいません" in ApiRoom(site, members=0).post("fights", FOE).json()["message"]
    room = ApiRoom(site)
    assert [room.post("fights", FOE).status_code for _ in range(2)] == [204, 409]


@pytest.mark.parametrize("route", ["members", "fights"])
def test_only_the_gms_address_and_a_real_room_will_do(site, route):
    room, encounter = ApiRoom(site), site.new("encounter", "cthulhu").rpartition("/")[2]
    for address in (
        f"/gm/{room.members[0]['key']}/api/rooms/{room.id}",
        f"{site.home}/api/rooms/nowhere",
        f"{site.home}/api/rooms/{encounter}",
    ):
        assert site.post(f"{address}/{route}", content=FOE).status_code == 404
