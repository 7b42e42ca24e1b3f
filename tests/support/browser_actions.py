"""What people do on the pages."""

from playwright.sync_api import expect

_PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def view(page):
    """What the server holds for this page's seat, which the page may not have been told yet."""
    return page.request.get(page.url.partition("?")[0].replace("/table/", "/api/") + "/view").json()


def override(gm, option, **args):
    address = gm.url.replace("/table/", "/api/") + "/override"
    assert gm.request.post(address, data={"option": option, "args": args}).ok


def asked(page, id):
    return page.locator(f'#questions [data-question="{id}"]')


def answer(page, id, button=".suggestion"):
    asked(page, id).locator(button).first.press("Enter")
    expect(asked(page, id)).to_have_count(0)


def show_pane(page, name):
    """A phone shows one at a time, and a PC all of them."""
    if (tab := page.locator(f"#panes [data-show-pane={name}]")).is_visible():
        tab.press("Enter")


def say(page, text):
    show_pane(page, "log")
    page.fill("#chat input", text)
    page.press("#chat input", "Enter")
    expect(page.locator("#chat input")).to_have_value("")


def open_card(page, id):
    show_pane(page, "cards")
    page.locator(f'#cards [data-panel="card/{id}"]').press("Enter")
    expect(page.locator("#panel")).to_be_visible()


def lower_hp(gm, id, amount):
    open_card(gm, id)
    gm.fill("[data-gauge=hp] input", str(amount))
    gm.press("[data-gauge=hp] input", "Enter")
    expect(gm.locator("#panel")).to_be_hidden()


def on_screen(page, x, y):
    """Where these coordinates of the board are drawn."""
    page.locator(".board").scroll_into_view_if_needed()
    to_screen = "(board, at) => new DOMPoint(...at).matrixTransform(board.getScreenCTM()).toJSON()"
    place = page.locator(".board").evaluate(to_screen, [x, y])
    return {"x": place["x"], "y": place["y"]}


def point_at(page, x, y):
    page.mouse.click(**on_screen(page, x, y))


def submit(page, button):
    with page.expect_navigation():
        (page.locator(button) if isinstance(button, str) else button).click()


def paste_into(page, box, text):
    with page.expect_navigation():
        page.locator(box).evaluate(_PASTE, text)


def fits(page):
    """A phone widens its viewport round whatever sticks out."""
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
