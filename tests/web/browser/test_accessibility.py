"""axe-core finds nothing serious or critical on any page or dialog, light or dark."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.support.every_screen import TOURS
from tests.support.server import Server

_FIND = """async (dark) => {
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    // Folds are opened without the page hearing of it, since it would fetch and draw them again.
    addEventListener("toggle", (event) => event.stopPropagation(), true);
    for (const fold of within.querySelectorAll("details:not(.menu)")) fold.open = true;

    // Contrast would take most of the time, so it is measured on two texts of each colour and background.
    const backgrounds = new Map(), counts = new Map();
    for (const element of within.querySelectorAll("*")) {
        const { backgroundColor, opacity, color, fontSize } = getComputedStyle(element);
        const isClear = backgroundColor === "rgba(0, 0, 0, 0)" && opacity === "1";
        const behind = backgrounds.get(element.parentNode) ?? "";
        backgrounds.set(element, isClear ? behind : `${behind} ${backgroundColor} ${opacity}`);
        const hasText = [...element.childNodes].some((node) => node.data?.trim()) || element.value;
        if (!hasText || !element.checkVisibility({ visibilityProperty: true })) continue;
        const look = [backgrounds.get(element), color, parseFloat(fontSize) > 18].join();
        counts.set(look, (counts.get(look) ?? 0) + 1);
        element.toggleAttribute("data-measured", counts.get(look) <= 2);
    }
    axe.configure({ rules: [{ id: "color-contrast", selector: "[data-measured]" }] });

    const rules = dark ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};  // Only colours differ.
    const options = { resultTypes: ["violations"], preload: false, selectors: false, ...rules };
    return (await axe.run(within, options)).violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
_THEME_IS_APPLIED = """(dark) => !document.querySelector("script[src$='theme.js']")
    || document.documentElement.classList.contains("dark") === dark"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """One of its own, since the tours add to the library and restore a backup."""
    server = Server(tmp_path_factory.mktemp("home"))
    yield server
    server.kill()


def _is_an_error_page(reply):
    return reply.status >= 400 and reply.request.is_navigation_request()


def violations(page):
    if page.evaluate("!window.axe"):
        page.evaluate(AXE_SCRIPT)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function(_THEME_IS_APPLIED, arg=scheme == "dark")
        yield from (f"{scheme}: {one}" for one in page.evaluate(_FIND, scheme == "dark"))


@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing_serious(server, open_page, tour):
    page, seen, found = open_page(reduced_motion="reduce"), set(), []
    # Or the page that says what went wrong would be checked in place of the one that is named.
    page.on("response", lambda reply: _is_an_error_page(reply) and found.append(reply.url))
    for screen in tour(server, page):
        seen.add(screen)
        found += [f"{screen}, {one}" for one in violations(page)]
    assert seen == TOURS[tour]
    assert not found, "\n".join(found)
