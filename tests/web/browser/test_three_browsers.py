"""A player's page at a phone's width in each browser engine."""

import httpx
import pytest

from tests.support import other_browsers
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS

LIGHT_PAPER, DARK_PAPER, DARK_SURFACE = "rgb(244, 240, 230)", "rgb(22, 25, 31)", "rgb(32, 36, 44)"


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def page(request, open_page, tmp_path):
    if request.param == "chromium":
        yield other_browsers.PlaywrightPage(open_page(device=PHONE))
    else:
        with getattr(other_browsers, request.param)(tmp_path) as page:
            yield page


def element(selector):
    return f"document.querySelector({selector!r})"


def background(page, selector):
    return page.evaluate(f"getComputedStyle({element(selector)}).backgroundColor")


def wait_for_text(page, selector, text):
    page.wait_for(f"{element(selector)}.textContent.includes({text!r})")


def from_the_menu(page, selector):
    page.click(".menu summary")
    page.click(f".menu {selector}")


def test_a_player_answers_hears_from_the_gm_and_copies_the_log(server, page):
    gm, (seat, *_) = server.host_seeded(FIGHTS["cthulhu"])
    page.goto(seat)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth < 500")
    assert background(page, "body") == LIGHT_PAPER
    from_the_menu(page, "[data-theme]")
    assert background(page, "body") == DARK_PAPER

    page.click("#questions .suggestion")
    wait_for_text(page, "#log", "門番")
    chat = gm.replace("/table/", "/api/") + "/chat"
    httpx.post(chat, json={"text": "扉が開く"}, trust_env=False).raise_for_status()
    wait_for_text(page, "#log", "扉が開く")

    from_the_menu(page, "[data-panel=export]")
    page.click("#panel [data-copy-from]")
    assert background(page, "#panel") == DARK_SURFACE
    wait_for_text(page, "#toast", "コピーしました")
    page.click("#panel .close")
    page.click("#panes [data-show-pane=log]")
    page.paste("#chat input")
    page.wait_for(f"{element('#chat input')}.value.includes('扉が開く')")
