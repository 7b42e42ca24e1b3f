"""Exchanges as a browser gets them, and what a player is told on coming back."""

import re
import tomllib

import pytest

from gunbai.engine.events import Chatted
from gunbai.files.scenarios import scenario_from
from gunbai.present import exchanges
from gunbai.web.live_updates import LiveUpdates
from gunbai.web.log_entries import LOG_PAGE
from gunbai.web.request_context import SeatContext
from tests.support.rooms import begin_fight, call, new_room
from tests.support.two_worlds import two_worlds
from tests.support.web_scenarios import FIGHTS


class Browser:
    """Keeps its log as the page's script does."""

    def __init__(self, site, key):
        self._site, self._key, self._updates = site, key, LiveUpdates()
        self.log, self.catch_up = [], ""
        self.update()

    def update(self):
        """The exchanges that it is told to play."""
        changes = self._updates.changes(SeatContext.by(self._site.served, self._key, "ja")) or {"parts": {}}
        self.catch_up = words(changes["parts"].get("catch-up", self.catch_up))
        if not (log := changes.get("log")):
            return []
        added = [words(one) for one in re.findall(r"<li.*?</li>", log["html"], re.S)]
        self.log = ([] if log["replace"] else self.log[: len(self.log) - log["drop"]]) + added
        return [added[index] for index in log["play"]]


def words(html):
    return " ".join(re.sub(r"<svg.*?</svg>|<.*?>", "", html).split())


def attack(fight, who, target, roll=10):
    """The GM passes for everyone until it is their turn."""
    while (question := fight.view()["questions"][0])["who"] != who:
        fight.send(fight.gm, "answer", question=question["id"], option=question["default"])
    fight.override("force", who=who, dice="1D100", result=str(roll))
    reply = fight.suggested()
    fight.send(fight.gm, "answer", **reply | {"args": {"target": target}}).raise_for_status()


def take_it(fight, key):
    (question,) = fight.view(key)["questions"]
    fight.send(key, "answer", question=question["id"], option="pass").raise_for_status()


def talk(fight, lines):
    for _ in range(lines):
        fight.room.session.add_to_log(Chatted("GM", "雑談", []))
    fight.send(fight.gm, "chat", text="雑談")


def test_an_exchange_is_played_again_only_when_it_has_grown(site, fight):
    browser = Browser(site, fight.spectator)
    attack(fight, "c3", "c1", roll=30)
    (played,) = browser.update()
    assert "門番 → 朝倉" in played
    talk(fight, 0)
    assert browser.update() == []
    take_it(fight, fight.players[0])
    (played,) = browser.update()
    assert "ダメージ" in played
    assert browser.log == Browser(site, fight.spectator).log


def test_an_undo_plays_nothing_and_leaves_nothing_stale(site, fight):
    attack(fight, "c3", "c1", roll=30)
    take_it(fight, fight.gm)
    browser = Browser(site, fight.players[0])
    assert "HP 60→" in browser.catch_up
    fight.send(fight.gm, "undo", moment=fight.view()["moment"]).raise_for_status()
    assert browser.update() == []
    assert "HP 60→" not in browser.catch_up + "".join(browser.log)


def test_exchanges_beyond_the_last_page_are_played_too(site, fight):
    browser = Browser(site, fight.players[0])
    fight.override("damage", who="c1", damage="3")
    talk(fight, 2 * LOG_PAGE)
    (played,) = browser.update()
    assert "HP 60→57" in played
    assert "HP 60→57" in browser.catch_up


def test_a_player_catches_up_from_their_own_last_choice_even_another_day(site, fight):
    fight.override("damage", who="c1", damage="1")
    attack(fight, "c3", "c1", roll=90)
    fight.override("damage", who="c2", damage="9")
    while not fight.view(fight.players[0])["questions"]:
        take_it(fight, fight.gm)
    take_it(fight, fight.players[0])
    assert Browser(site, fight.players[0]).catch_up == ""
    fight.override("damage", who="c1", damage="3")
    fight.override("damage", who="c1", damage="4")
    fight.override("end")
    talk(fight, 2 * LOG_PAGE)
    fight.room.unload()
    assert "あなたの変化 HP 59→52 2件" in words(site.get(f"/table/{fight.players[0]}").text)
    assert "HP 56→52" in words(site.get(f"/table/{fight.players[0]}/catch-up").text)
    listed = site.get(f"/api/{fight.players[0]}/catch-up").json()
    assert [one["parts"][-1]["value"] for one in listed] == [56, 52]
    assert site.get(f"/api/{fight.spectator}/catch-up").json() == []


def test_a_scenes_losses_are_no_news_once_a_fight_has_begun(site):
    room = new_room(site.registry)
    call(room, "damage", who="c1", damage="3")
    player = next(link.secret for link in site.registry.seat_links.at(room.id) if "c1" in link.plays)
    assert "HP 60→57" in Browser(site, player).catch_up
    begin_fight(room)
    assert Browser(site, player).catch_up == ""


def test_an_exchange_is_worded_once_for_the_seats_that_see_it_alike(site, fight, monkeypatch):
    browsers = [Browser(site, key) for key in (fight.gm, *fight.players)]
    attack(fight, "c1", "c3", roll=90)
    word, worded = exchanges.exchange, []
    monkeypatch.setattr(exchanges, "exchange", lambda say, group: worded.append(group) or word(say, group))
    assert [len(one.update()) for one in browsers] == [1, 1, 1]
    assert [group.kind for group in worded].count("exchange") == 1


@pytest.mark.parametrize("game", FIGHTS)
def test_a_log_that_was_kept_up_reads_as_one_just_loaded(site, game):
    fight = site.host(FIGHTS[game])
    browser = Browser(site, fight.players[0])
    for _ in range(10):
        fight.send(fight.gm, "answer", **fight.suggested())
        browser.update()
    fresh = Browser(site, fight.players[0])
    assert (browser.log[-len(fresh.log) :], browser.catch_up) == (fresh.log, fresh.catch_up)
    grouped = site.get(f"/api/{fight.players[0]}/exchanges").json()
    assert [line["text"] for one in grouped for line in one["lines"]] == fight.log(fight.players[0])


def test_secrets_in_the_middle_of_an_exchange_change_neither_it_nor_the_catching_up(site):
    scenarios = [scenario_from(tomllib.loads(FIGHTS["cthulhu"])) for _ in range(2)]
    with two_worlds(site, *scenarios, seed=1) as worlds:
        for world in worlds:
            attack(world, "c3", "c1", roll=30)
        worlds.here.send(worlds.here.gm, "chat", text="S1D6")
        worlds.here.override("set", who="c3", path="max_hp", value="999")
        worlds.here.override("set", who="c3", path="hp", value="-5")
        worlds.assert_alike()
        for world in worlds:
            take_it(world, world.players[0])
        worlds.assert_alike(thoroughly=True)


def test_an_override_in_the_middle_of_an_attack_has_its_own_entry(site, fight):
    browser = Browser(site, fight.players[0])
    attack(fight, "c3", "c1", roll=30)
    fight.override("set", who="c1", path="hp", value="50")
    fight.override("damage", who="c2", damage="2")
    browser.update()
    take_it(fight, fight.gm)
    (played,) = browser.update()
    assert re.match("門番 → 朝倉 .* 命中 .* 朝倉 HP 50→", played)
    assert "HP 60→" in browser.catch_up
    assert browser.log == Browser(site, fight.players[0]).log
