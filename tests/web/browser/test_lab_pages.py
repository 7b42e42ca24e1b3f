"""The lab and the forecast, with real worker processes behind them."""

import re

from playwright.sync_api import expect

from tests.support.browser_actions import fits, submit
from tests.support.lab_scenarios import SUDDEN_DEATH
from tests.support.server import PHONE


def test_a_study_is_watched_cancelled_and_then_answered_on_a_phone(server, open_page):
    gm = open_page(f"{server.gm}/lab/examples/old-well", PHONE)
    assert fits(gm)
    gm.fill("#sim [name=fights]", "1000000")
    submit(gm, "#sim button")
    expect(gm.locator("progress")).to_have_attribute("max", "1000000")
    submit(gm, "form:has(progress) button")

    gm.fill("#sim [name=fights]", "10")
    submit(gm, "#sim button")
    expect(gm.locator(".findings")).to_contain_text("探索者の勝率は")
    expect(gm.locator(".report svg")).to_be_visible()
    assert fits(gm)
    submit(gm, "button[name=fight] >> nth=0")
    assert "/table/" in gm.url


def test_cancelling_goes_back_to_the_lab_however_slow_the_reply(server, open_page):
    def slowly(route):
        reply = route.fetch(max_redirects=0)
        gm.wait_for_timeout(1000)  # Long enough for the page to hear that the study has stopped.
        route.fulfill(response=reply)

    gm = open_page(f"{server.gm}/lab/examples/old-well")
    gm.fill("#sim [name=fights]", "1000000")
    submit(gm, "#sim button")
    gm.route(gm.url, slowly, times=1)
    submit(gm, "form:has(progress) button")
    expect(gm.locator("#sim")).to_be_visible()


def test_the_gm_is_shown_a_forecast(server, open_page):
    fight, _ = server.host_seeded(SUDDEN_DEATH.replace("chance = 50", "chance = 100"))
    page = open_page(fight, forecast=True)
    expect(page.locator("#forecast")).to_contain_text(re.compile("勝率 (9[0-9]|100)%"))
