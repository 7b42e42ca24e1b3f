"""A shared screen, and a spectator's seat, tell nothing that any player may not know."""

import tomllib
from contextlib import ExitStack, contextmanager

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.files.scenarios import scenario_from
from gunbai.rooms.seats import SeatLink
from tests.support.two_worlds import two_worlds
from tests.support.web_scenarios import FIGHTS

every_game = pytest.mark.parametrize("game", FIGHTS)


def fight_where(game, place, **changes):
    document = tomllib.loads(FIGHTS[game])
    document["combatant"][place] |= changes
    return scenario_from(document)


@contextmanager
def watched(site, here, there, foe_has_a_player=False):
    """By the spectators, the screen and any player of the foe's. Gives the worlds, and their comparison."""
    with two_worlds(site, here, there, 0) as worlds, ExitStack() as sockets:
        for world in worlds:
            world.keys = [world.spectator, site.registry.screen_key(world.room.id)]
            if foe_has_a_player:
                site.registry.seat_links.put(link := SeatLink(room=world.room.id, label="敵役", plays=["c3"]))
                world.room.notify_watchers()
                world.keys.append(link.secret)
            for key in world.keys:
                world.sockets[key] = sockets.enter_context(site.socket(key))
                world.sockets[key].receive_text()

        def assert_alike():
            worlds.assert_alike()
            for paths in ("/table/{1}", "/api/{0}/view", "/table/{0}/card/c1", "/table/{0}/rulebook"):
                one, other = (it.anonymous(site.get(paths.format(*it.keys)).text) for it in worlds)
                assert one == other

        yield worlds, assert_alike


@every_game
def test_the_screen_has_nothing_of_the_gms_or_of_one_seats(site, game):
    with watched(site, fight_where(game, 2), fight_where(game, 2, hp=800)) as (worlds, assert_alike):
        there = worlds.there
        there.override("force", who="c3", result="4", dice="1D4")
        there.send(there.players[0], "chat", text="S1D6").raise_for_status()
        there.send(there.gm, "chat", text="内緒", to=there.seats[0].id).raise_for_status()
        assert_alike()
        assert worlds.move()
        assert_alike()


@every_game
def test_the_partys_numbers_stay_its_own_when_a_player_has_a_foe(site, game):
    stout = fight_where(game, 0, hp=55, traits=[{"name": "秘めた力", "when": "damage_taken", "subtract": 1}])
    with watched(site, fight_where(game, 0), stout, foe_has_a_player=True) as (worlds, assert_alike):
        worlds.there.override("set", who="c2", path="hp", value="-3")
        assert_alike()
        assert worlds.move()
        assert_alike()


def test_the_screen_does_not_tell_that_a_hidden_foe_has_a_player_nor_tell_that_player_the_partys_plans(site):
    document = tomllib.loads(FIGHTS["kyojitsu"])
    lurker = {"like": "忍者", "side": "enemy", "position": [10, 7], "lurking": "hiding"}
    with_him = document | {"combatant": [*document["combatant"], lurker]}
    with watched(site, scenario_from(document), scenario_from(with_him)) as (worlds, assert_alike):
        there = worlds.there
        site.registry.seat_links.put(
            SeatLink(room=there.room.id, label="敵役", plays=[there.everyone[-1].id])
        )
        suggested = there.view(there.players[0])["questions"][0]["suggestion"]
        there.answer("c1", Answer(suggested["option"])).raise_for_status()
        assert there.view(there.players[0])["cards"][0]["secrets"]
        assert_alike()
        assert there.view(there.spectator)["cards"][0]["gauges"]
