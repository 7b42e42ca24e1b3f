"""A rule that raises, at the web table."""

import pytest

from gunbai.engine.rules.hook_points import CONSEQUENCES
from gunbai.games.cthulhu import hook_points
from gunbai.rooms.registry import Registry
from tests.support.broken_rules import BROKEN, break_at

pytestmark = pytest.mark.usefixtures("faults")


def do_nothing(fight, key):
    return fight.send(key, "answer", question=fight.view(key)["questions"][0]["id"], option="pass")


def test_the_gm_hears_of_a_players_failed_answer_and_suspends_the_rule(site, monkeypatch):
    sound = site.host()
    break_at(monkeypatch, hook_points.TURN_ENDED)
    fight = site.host()
    fight.override("set", who="c1", path="DEX", value="18")
    while not fight.view(player := fight.players[0])["questions"]:
        fight.override("skip")
    refusal = do_nothing(fight, player).json()
    assert (refusal["error"], BROKEN in refusal["message"]) == ("gm-was-told", False)
    assert (BROKEN in fight.log()[-1], BROKEN in "".join(fight.log(player))) == (True, False)
    assert do_nothing(sound, sound.gm).status_code == 204
    fight.override("suspend", rule=BROKEN)
    assert do_nothing(fight, player).status_code == 204


def test_a_stalled_fight_is_stored_and_drawn_and_can_be_got_past(site, monkeypatch):
    break_at(monkeypatch, hook_points.ROUND_ENDED)
    fight = site.host()
    for _ in range(3):
        do_nothing(fight, fight.gm).raise_for_status()
    assert Registry(site.registry.database).room(fight.room.id).session.fault.rule == BROKEN
    assert "そのルールを止めて続ける" in site.get(f"/table/{fight.gm}").text
    assert BROKEN not in site.get(f"/table/{fight.players[0]}").text
    fight.send(fight.gm, "answer", question=fight.view()["questions"][0]["id"], option="suspend-culprit")
    assert fight.view()["round"] == 2


def test_the_page_is_drawn_although_a_hook_fails(site, monkeypatch):
    break_at(monkeypatch, CONSEQUENCES)
    fight = site.host()
    pages = [site.get(f"/table/{key}") for key in (fight.gm, *fight.players)]
    assert [page.status_code for page in pages] == [200] * 3
    assert [BROKEN in page.text for page in pages] == [True, False, False]
