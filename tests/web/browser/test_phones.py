"""What a phone makes hard: copying, small type in a box, and a keyboard over half of the screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import say, show_pane
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS

PLAIN_HTTP = "delete Navigator.prototype.clipboard; delete window.ClipboardItem;"
# As in Safari, the clipboard is open only while a click is being handled.
ONLY_IN_THE_TAP = """
for (const [owner, name, refuse] of [
    [document, "execCommand", () => false],
    ...["write", "writeText"].map((name) => [navigator.clipboard ?? {}, name, () => Promise.reject()]),
]) {
    const act = owner[name]?.bind(owner);
    owner[name] = (...given) => (window.event?.type === "click" ? act(...given) : refuse());
}"""


@pytest.fixture
def phone(server, open_page):
    _, (seat, *_) = server.host_seeded(FIGHTS["cthulhu"])
    return open_page(seat, PHONE, permissions=["clipboard-write"])


def copy_the_log(phone, limits):
    phone.evaluate(f"() => {{ {limits} }}")
    say(phone, "扉が開く")
    phone.tap(".menu summary")
    phone.tap(".menu [data-panel=export]")
    phone.tap("#panel [data-copy-from]")


def pasted(phone):
    expect(phone.locator("#toast")).to_have_text("コピーしました。")
    phone.tap("#panel .close")
    phone.press("#chat input", "ControlOrMeta+v")
    return phone.input_value("#chat input")


@pytest.mark.parametrize("limits", [PLAIN_HTTP, ONLY_IN_THE_TAP], ids=["plain-http", "safari"])
def test_text_that_has_to_be_fetched_is_copied_by_one_tap(phone, limits):
    copy_the_log(phone, limits)
    assert "扉が開く" in pasted(phone)


def test_a_copy_that_failed_says_so_and_offers_the_text_and_a_second_try(phone):
    copy_the_log(phone, PLAIN_HTTP + ONLY_IN_THE_TAP)
    dialog = phone.get_by_role("dialog", name="コピーできませんでした")
    expect(dialog).to_be_visible()
    expect(phone.locator("#toast")).to_be_empty()
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert "扉が開く" in dialog.locator("textarea").evaluate(selected)
    dialog.get_by_role("button", name="もう一度コピー").tap()
    assert "扉が開く" in pasted(phone)


def test_the_chat_box_is_not_zoomed_into_or_covered_while_the_keyboard_is_up(phone):
    smallest = "boxes => Math.min(...boxes.map(box => parseFloat(getComputedStyle(box).fontSize)))"
    assert phone.locator("input, select, textarea").evaluate_all(smallest) >= 16
    show_pane(phone, "log")
    box = phone.locator("#chat input")
    box.tap()
    phone.set_viewport_size({"width": 360, "height": 380})
    phone.keyboard.type("1d6")
    for control in (box, phone.locator("#chat button")):
        assert control.evaluate("""control => {
            const { x, y, width, height } = control.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === control;
        }""")
    phone.tap("#chat button")
    expect(phone.locator("#log")).to_contain_text("1D6")
    expect(box).to_be_focused()
