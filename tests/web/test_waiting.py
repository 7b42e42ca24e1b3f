"""Whom each screen says that play is waiting for, what it is alerted to, and the warnings about bots."""

import re

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.files.parsing import parse_toml
from gunbai.files.scenarios import scenario_from
from gunbai.files.toml_rewriting import write_new
from gunbai.rooms.seats import SeatLink
from tests.support.two_worlds import two_worlds
from tests.support.web_scenarios import FIGHTS


def waiting(site, fight):
    """For the GM, the second player and a spectator."""
    keys = fight.gm, fight.players[1], fight.spectator
    return [site.get(f"/table/{key}/waiting").text.removeprefix("入力待ち: ") for key in keys]


def alerts(site, key):
    """The kinds of question that this seat's page alerts for."""
    return re.findall(r'data-asked="[^"]+" data-kind="(\w+)">', site.get(f"/table/{key}").text)


def answer(fight, who, option, **args):
    (id,) = [id for id, one in fight.room.session.decisions.items() if one.who.id == who]
    fight.send(fight.gm, "answer", question=id, option=option, args=args).raise_for_status()


@pytest.fixture
def fight(site):
    """朝倉 is asked first, then 水野, then 門番."""
    text = FIGHTS["cthulhu"]
    for name, dex in (("朝倉", 18), ("水野", 17)):
        text = text.replace(f'"{name}",', f'"{name}", abilities = {{ DEX = {dex} }},')
    return site.host(text)


def test_every_screen_names_the_player_and_then_the_gm(site, fight):
    assert waiting(site, fight) == ["朝倉"] * 3
    assert [alerts(site, key) for key in (*fight.players, fight.spectator)] == [["question"], [], []]
    answer(fight, "c1", "pass")
    answer(fight, "c2", "pass")
    assert waiting(site, fight) == ["GM（門番）", "GM", "GM"]
    assert '<span class="waiting">入力待ち: GM</span>' in site.get(f"/table/{fight.players[0]}").text
    assert f'data-waiting-at="/table/{fight.gm}/waiting"' in site.get(site.home).text
    fight.override("end", side="party")
    assert waiting(site, fight) == [""] * 3


def test_a_gms_call_waits_for_the_gm_and_not_for_the_player(site, fight):
    answer(fight, "c1", "attempt", text="扉を蹴る")
    assert waiting(site, fight) == ["GM（判断）", "GM", "GM"]
    assert fight.view()["waiting_for"] == []
    assert [alerts(site, key) for key in (fight.gm, fight.players[0])] == [["ruling"], []]


def test_a_foe_whom_a_player_has_is_not_called_the_gm(site, fight):
    site.registry.seat_links.put(SeatLink(room=fight.room.id, label="敵役", plays=["c3"]))
    answer(fight, "c1", "pass")
    answer(fight, "c2", "pass")
    assert waiting(site, fight) == ["門番", "GM か相手側", "GM か相手側"]


def test_the_gm_is_not_alerted_to_a_connected_players_question_or_dice(site, fight):
    fight.override("dice", people=["c1"], source="typed")
    assert alerts(site, fight.gm) == ["question"]
    with site.socket(fight.players[0]) as socket:
        socket.receive_text()
        assert alerts(site, fight.gm) == []
        fight.send(fight.gm, "answer", **fight.suggested())
        assert [alerts(site, key) for key in (fight.gm, fight.players[0])] == [[], ["dice"]]


def test_a_requested_roll_alerts_only_the_one_who_is_asked(site, fight):
    fight.override("end", side="party")
    fight.override("request:check", people=["c2"], skill="目星")
    assert waiting(site, fight) == ["水野"] * 3
    assert [alerts(site, key) for key in (fight.gm, *fight.players)] == [[], [], ["roll"]]


def test_a_call_before_the_first_round_is_not_in_round_zero(site):
    rule = '[[rules.rule]]\nname = "予感"\nwhen = "joined"\nask = "gm"\ngain = { MP = 1 }'
    fight = site.host(FIGHTS["cthulhu"] + rule)
    assert (fight.view()["round"], fight.view()["heading"]) == (0, "戦闘開始")
    assert waiting(site, fight) == ["GM（判断）", "GM", "GM"]


def test_a_player_is_told_of_the_bot_and_takes_only_their_own_character_back(site, fight):
    fight.override("bot", people=["c2", "c3"], tactics="sensible")
    mine, other = fight.players[1], fight.players[0]
    (told,) = [line for line in fight.log(mine) if "の操作" in line]
    assert "水野の操作: 堅実（ボット）" in told
    assert "水野はボットが動かしています" in site.get(f"/table/{mine}").text
    assert "ボットが動かして" not in site.get(f"/table/{other}").text
    assert "水野はボットが動かしているので" in site.get(f"{fight.gm_pages}/seats").text
    with site.socket(mine) as socket:
        socket.receive_text()
        assert "プレイヤーに任せる" in site.get(f"/table/{fight.gm}").text

    def hand(key, who, tactics):
        return fight.send(
            key, "override", option="bot", args={"people": [who], "tactics": tactics}
        ).status_code

    assert [hand(other, "c2", "manual"), hand(mine, "c3", "manual"), hand(other, "c1", "random")] == [403] * 3
    assert hand(mine, "c2", "manual") == 204
    assert not fight["c2"].bot
    assert "ボットが動かして" not in site.get(f"/table/{mine}").text


def test_whether_the_gm_has_finished_declaring_is_secret(site):
    scenarios = (scenario_from(parse_toml(FIGHTS["kyojitsu"])) for _ in range(2))
    with two_worlds(site, *scenarios, 0) as worlds:
        worlds.there.answer("c3", Answer("pass")).raise_for_status()
        worlds.assert_alike(thoroughly=True)
        for world in worlds:
            world.answer("c1", Answer("pass")).raise_for_status()
        worlds.assert_alike()
        assert waiting(site, worlds.here) == ["水野、GM（門番）", "水野", "水野"]


def test_a_gms_call_that_a_secret_roll_led_to_is_secret(site):
    rule = '[[rules.rule]]\nname = "勘"\nwhen = "rolled"\nif = "success"\nask = "gm"\ngain = "手がかり"'
    scenarios = (scenario_from(parse_toml(FIGHTS["cthulhu"] + rule)) for _ in range(2))
    with two_worlds(site, *scenarios, 0) as worlds:
        for world, result in zip(worlds, ("1", "100"), strict=True):
            world.override("end", side="party")
            world.override("request:check", people=["c1"], secret="yes", skill="目星")
            world.override("force", who="c1", result=result)
            world.act("c1", "requested:0")
        worlds.assert_alike(thoroughly=True)
        assert [waiting(site, world) for world in worlds] == [["GM（判断）", "", ""], ["", "", ""]]


def test_in_a_scene_everyone_is_told_of_a_call_that_an_open_roll_led_to(site, fight):
    fight.override("end", side="party")
    fight.override("gauge", who="c1", gauge="san", change=-20)
    assert waiting(site, fight) == ["GM（判断）"] * 3


@pytest.mark.parametrize(
    ("skill", "test", "told"),
    [("目星", "1 == 1", "GM（判断）"), ("心理学", "1 == 1", ""), ("目星", "名前 != 門番", "")],
)
def test_a_tables_rules_call_is_told_unless_the_roll_or_the_rule_is_hidden(site, skill, test, told):
    rule = {"name": "勘", "when": "rolled", "if": test, "ask": "gm", "gain": "手がかり"}
    fight = site.host(
        write_new(parse_toml(FIGHTS["cthulhu"]) | {"rules": {"preset": "base", "rule": [rule]}})
    )
    fight.override("end", side="party")
    fight.override("check", people=["c1"], skill=skill)
    assert waiting(site, fight) == ["GM（判断）", told, told]
