"""A GM and two players, each in a browser of their own, play part of a fight."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import answer, asked, say, show_pane, view
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS

REACTIONS = {"cthulhu": "parry", "swordworld": "evade-decoy", "kyojitsu": "evade"}
"""How the key of an option begins that only a reaction offers."""
LONGEST = 100


class Browsers:
    def __init__(self, server, open_page, game):
        address, (first, second, _) = server.host_seeded(FIGHTS[game])
        self.gm = open_page(address)
        self.players = {"c1": open_page(first, PHONE), "c2": open_page(second)}
        self.pages = [self.gm, *self.players.values()]

    def questions(self):
        """Each as it comes up, with the page of whoever should answer it."""
        for _ in range(LONGEST):
            if not (waiting := view(self.gm)["questions"]):
                return
            question = waiting[0]
            yield question, self.gm if question["referee"] else self.players.get(question["who"], self.gm)
        pytest.fail("The fight doesn't end")

    def until_a_player_may(self, reaction):
        for question, page in self.questions():
            keys = [option["key"] for option in question["options"]]
            if page is not self.gm and (offered := [key for key in keys if key.startswith(reaction)]):
                return question, page, offered[0]
            # No bot would try a decoy here, and only a decoy calls for a reaction in that game.
            decoy = page is self.gm and "decoy" in keys
            answer(page, question["id"], '[data-option="decoy"] button' if decoy else ".suggestion")
        return pytest.fail("Nobody was asked to react")


@pytest.mark.parametrize("game", FIGHTS)
def test_a_fight_goes_through_a_reaction_and_an_undo(server, open_page, game):
    browsers = Browsers(server, open_page, game)
    gm = browsers.gm
    expect(gm.locator("#cards").get_by_text("接続中")).to_have_count(2)

    question, player, reaction = browsers.until_a_player_may(REACTIONS[game])
    expect(asked(gm, question["id"])).to_contain_text("代わりに答えられます")
    asked(player, question["id"]).locator(f'[data-option="{reaction}"] button').last.click()
    expect(asked(player, question["id"])).to_have_count(0)

    gm.click(f'[data-undo="{view(gm)["moment"]}"]')
    for page in browsers.pages:
        expect(page.locator("#log li").last).to_contain_text("取り消した")
    again = view(gm)["questions"][0]
    assert (again["prompt"], again["id"] == question["id"]) == (question["prompt"], False)
    answer(player, again["id"])


def test_a_restart_loses_no_typed_text_and_no_question(server, open_page):
    browsers = Browsers(server, open_page, "cthulhu")
    gm, phone = browsers.gm, browsers.players["c1"]
    question, player = next(browsers.questions())
    show_pane(phone, "log")
    phone.fill("#chat input", "書きかけの発言")
    log = phone.locator("#log").text_content()
    server.kill()
    try:
        expect(phone.locator("#connection")).to_be_visible()
        phone.press("#chat input", "Enter")
        expect(phone.locator("#toast")).to_contain_text("つながりません")
    finally:
        server.start()
    for page in browsers.pages:
        expect(page.locator("#connection")).to_be_hidden()
    expect(phone.locator("#chat input")).to_have_value("書きかけの発言")
    expect(phone.locator("#log")).to_have_text(log)
    say(phone, "書きかけの発言です")
    expect(gm.locator("#log li").last).to_contain_text("朝倉: 書きかけの発言です")
    answer(player, question["id"])
