"""Real Chromium against a real server."""

from contextlib import closing

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.server import DESKTOP, TIMEOUT_MS, Server, launch, no_browser

expect.set_options(timeout=TIMEOUT_MS)
# Playwright's own routing would turn the cache off, and hold up every request.
_NO_FORECAST = """{
    const send = fetch, nothing = { text: "", more: false };
    window.fetch = async (address, options) =>
        String(address).endsWith("/forecast") ? Response.json(nothing) : send(address, options);
}"""


# Not for the whole run: while Playwright is up, no other test can start an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except Error as error:
            no_browser(f"no browser; try `playwright install chromium` ({error.message.splitlines()[0]})")
        with closing(browser):
            yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("home"))
    yield server
    server.kill()


@pytest.fixture
def open_page(browser):
    """Opens an address as another person would. A script's error or a breach of the policy fails the test."""
    contexts, faults = [], []

    def open_page(address=None, device=DESKTOP, forecast=False, waits=False, **options):
        contexts.append(browser.new_context(**device, **options))
        contexts[-1].set_default_timeout(TIMEOUT_MS)
        if not forecast:  # A GM's page would have the server play 200 fights after every move.
            contexts[-1].add_init_script(_NO_FORECAST)
        if not waits:  # A new question would ignore presses until a person could have read it.
            contexts[-1].add_init_script("globalThis.gunbaiWaitMs = 0")
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        if address:
            page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
