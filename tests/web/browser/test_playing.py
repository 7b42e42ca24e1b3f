"""A player's whole fight against a bot: by touch on a phone, and by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import asked, on_screen, view

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
LONGEST = 30
DUELS = {
    "cthulhu": """
        combatant = [
            { like = "狂信者", name = "朝倉", side = "party", position = [2, 2], hp = 60 },
            { like = "狂信者", name = "門番", side = "enemy", position = [7, 2], hp = 3, bot = true },
        ]
    """,
    "swordworld": """
        combatant = [
            { like = "黒鎧の騎士", name = "朝倉", side = "party", position = [2, 2] },
            { like = "ゴブリン", name = "門番", side = "enemy", position = [4, 2], hp = 1, bot = true },
        ]
    """,
    "kyojitsu": """
        board = { width = 20, height = 15, blocked = ["x9.y7"] }
        combatant = [
            { like = "一般兵", name = "朝倉", side = "party", position = [10, 8], hp = 60, max_hp = 60 },
            { like = "一般兵", name = "門番", side = "enemy", position = [12, 8], hp = 1, bot = true },
        ]
    """,
}
_UNCOVERED = """(element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const points = [left + 6, right - 6].flatMap((x) => [top + 6, bottom - 6].map((y) => [x, y]));
    const whole = element.closest("figure") ?? element;
    return points.every((at) => whole.contains(document.elementFromPoint(...at)));
}"""


def duel(server, open_page, game, **device):
    gm, (seat, *_) = server.host_seeded(f'game = "{game}"\n{DUELS[game]}')
    return gm, open_page(seat, **device)


def tap(phone, x, y):
    phone.touchscreen.tap(**on_screen(phone, x, y))


def entry(page, text):
    return page.locator("#board-menu button", has_text=text).first


def play_out(page, press):
    for _ in range(LONGEST):
        if not (questions := view(page)["questions"]):
            break
        question = asked(page, questions[0]["id"])
        expect(question).to_be_visible()
        press(question)
        expect(question).to_have_count(0)
    assert view(page)["winner"] == "party"
    expect(page.locator("#questions h2")).to_have_text(view(page)["heading"])


def finish_by_touch(phone):
    def press(question):
        assert phone.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        ) == [390, 720]
        for part in (phone.locator("#board"), question.locator(".pinned button").last):
            assert part.evaluate(_UNCOVERED)
        question.locator(".suggestion").tap()

    play_out(phone, press)


def touch(phone, *moments):
    """Each moment has where every finger is."""
    screen = phone.context.new_cdp_session(phone)
    for kind, fingers in (
        ("touchStart", moments[0]),
        *(("touchMove", one) for one in moments[1:]),
        ("touchEnd", []),
    ):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]}
        )


def test_cthulhu_by_touch(server, open_page):
    _, phone = duel(server, open_page, "cthulhu", device=PHONE)
    expect(phone.locator("[data-marks=c2]")).to_be_visible()
    phone.tap("[data-zoom=all]")
    for _ in range(3):
        phone.tap("[data-zoom=out]")
    foe = phone.locator("[data-token=c2] .ring").bounding_box()
    assert foe["width"] < 20
    phone.touchscreen.tap(foe["x"] + foe["width"] / 2, foe["y"] + foe["height"] / 2 + 20)
    expect(phone.locator("#board-menu h2").first).to_have_text("門番")
    phone.tap("#board-menu .close")
    phone.tap("[data-zoom=own]")
    tap(phone, 4, 3)
    entry(phone, "場所を決めて移動").tap()
    expect(phone.locator("[data-token=c1]")).to_have_attribute("transform", "translate(4 3)")
    finish_by_touch(phone)


def test_swordworld_by_touch(server, open_page):
    _, phone = duel(server, open_page, "swordworld", device=PHONE)
    tap(phone, 1, 3)
    entry(phone, "少しだけ動く").tap()
    expect(phone.locator("[data-ghost=c1]")).to_have_attribute("transform", re.compile(r"translate\(1 3\)"))
    phone.locator("[data-option=start-over] button").tap()
    expect(phone.locator("[data-ghost]")).to_have_count(0)
    tap(phone, 4, 2)
    expect(phone.locator("#board-menu h2")).to_have_text("門番")
    first = asked(phone, view(phone)["questions"][0]["id"])
    entry(phone, "で攻撃").tap()
    expect(first).to_have_count(0)
    finish_by_touch(phone)


def test_kyojitsu_by_touch(server, open_page):
    gm, phone = duel(server, open_page, "kyojitsu", device=PHONE)
    board, menu = phone.locator("#board").bounding_box(), phone.locator("#board-menu")
    x, y = board["x"] + board["width"] / 2, board["y"] + board["height"] / 2
    assert on_screen(phone, 10, 8) == pytest.approx({"x": x, "y": y}, abs=1)
    assert phone.locator("[data-token=c1] .ring").bounding_box()["width"] >= 44

    touch(phone, [(x - 40, y), (x + 40, y)], [(x - 50, y), (x + 50, y)])
    touch(phone, [(x, y)], [(x - 30, y)], [(x - 60, y)])
    moved = pytest.approx({"x": x, "y": y}, abs=2)  # Squares are now 60 wide, and it has moved by one.
    assert on_screen(phone, 11, 8) == moved
    expect(menu).to_be_hidden()

    tap(phone, 9, 7)
    expect(menu.locator(".entries")).to_have_text(re.compile("^障害物.*入れません$"))
    tap(phone, 11, 8)
    entry(phone, "戦術移動").tap()
    expect(phone.locator("[data-ghost=c1]")).to_have_attribute("transform", re.compile(r"translate\(11 8\)"))
    assert on_screen(phone, 11, 8) == moved

    tap(phone, 10, 8)
    entry(phone, "南東").tap()
    expect(phone.locator("[data-ghost=c1] .nose")).to_have_attribute("transform", "rotate(135)")

    tap(phone, 12, 8)
    expect(menu.locator("h2")).to_have_text("門番")
    expect(entry(phone, "武器攻撃")).to_contain_text("%")
    expect(entry(phone, "フェイント1")).to_contain_text("回避・防御が下がる")
    expect(menu).not_to_contain_text("GM")
    assert phone.get_by_role("button", name="宣言を終える").evaluate(_UNCOVERED)

    correction = {"option": "set", "args": {"who": "c1", "path": "hp", "value": "50"}}
    assert phone.request.post(gm.replace("/table/", "/api/") + "/override", data=correction).ok
    expect(phone.locator("[data-token=c1]")).to_have_attribute("data-health", "HP 50/60")
    entry(phone, "武器攻撃").tap()
    expect(phone.locator("#questions h2")).to_contain_text("武器攻撃")
    finish_by_touch(phone)


def move_focus(page, onto, key="Tab"):
    for _ in range(LONGEST):
        if onto.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"The keyboard doesn't reach {onto}")


@pytest.mark.parametrize(
    ("game", "keys", "action", "then"),
    [
        ("cthulhu", ["n"], "近づく", "[data-token=c1]:not([transform='translate(2 2)'])"),
        ("swordworld", ["ArrowDown"], "少しだけ動く", "[data-ghost=c1][transform^='translate(2 3)']"),
        ("kyojitsu", ["+", "ArrowRight"], "戦術移動", "[data-ghost=c1][transform^='translate(11 8)']"),
    ],
)
def test_a_fight_by_keyboard_alone(server, open_page, game, keys, action, then):
    _, page = duel(server, open_page, game)
    move_focus(page, page.locator("#board"))
    for key in (*keys, "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#board-menu button").first).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    move_focus(page, entry(page, action), "ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(then)).to_be_attached()
    expect(page.locator("#board")).to_be_focused()
    move_focus(page, page.locator(".suggestion"))
    play_out(page, lambda _: page.keyboard.press("Enter"))
