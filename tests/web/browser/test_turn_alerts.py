"""Being told that it is one's turn."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support.browser_actions import answer, override, view
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS

# Someone is looking at another window, in a browser that has allowed notifications.
_RECORD_SIGNALS = """
    window.signals = [];
    document.hasFocus = () => false;
    Object.defineProperty(Notification, "permission", { value: "granted" });
    OscillatorNode.prototype.start = () => signals.includes("sound") || signals.push("sound");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => signals.push("vibration");
    const shown = [];
    Object.assign(ServiceWorkerRegistration.prototype, {
        showNotification: (title, { body }) =>
            shown.push({ close: () => signals.push("closed") }) && signals.push(body),
        getNotifications: () => shown.splice(0),
    });
"""
YOUR_TURN = "あなたの番です。どうするか選んでください。"


def signals(page, last):
    page.wait_for_function("last => signals.includes(last)", arg=last)
    return page.evaluate("signals.splice(0)")


def pass_until(gm, who):
    """The GM answers for everyone else."""
    while (question := view(gm)["questions"][0])["who"] != who:
        address = gm.url.replace("/table/", "/api/") + "/answer"
        assert gm.request.post(address, data={"question": question["id"], "option": "pass"}).ok
    return question["id"]


def test_a_player_is_alerted_once_a_question_in_the_ways_that_they_chose(server, open_page):
    address, (_, second, _) = server.host_seeded(FIGHTS["cthulhu"])
    phone = open_page(device=PHONE)
    phone.context.add_init_script(_RECORD_SIGNALS)
    gm = SimpleNamespace(url=address, request=phone.request)  # The GM needs no page.
    pass_until(gm, "c1")
    other_tab = phone.context.new_page()
    for page in (other_tab, phone):
        page.goto(second)
    phone.tap("#status strong")
    assert not phone.title().startswith("【")

    question = pass_until(gm, "c2")
    assert signals(phone, YOUR_TURN) == ["sound", "vibration", YOUR_TURN]
    assert phone.title().startswith("【あなたの番】")
    expect(other_tab.locator("link[rel=icon]")).to_have_attribute("href", "/static/logo-your-turn.svg")

    # Neither a new socket nor the dice that one's own tap has asked for are news.
    phone.evaluate("dispatchEvent(new Event('online'))")
    override(gm, "dice", people=["c2"], source="typed")
    answer(phone, question)
    phone.fill("#rolled", "90")
    phone.tap(".menu summary")
    phone.get_by_text("自分の番のお知らせ").tap()
    for name in ("sound", "vibration"):
        phone.locator(f".alert-settings [name={name}]").uncheck()
    phone.keyboard.press("Escape")
    phone.press("#rolled", "Enter")
    assert signals(phone, "closed") == ["closed"]
    assert other_tab.evaluate("signals") == []
    other_tab.close()

    phone.reload()
    override(gm, "bot", people=["c2"], tactics="sensible")
    phone.get_by_text("自分で動かす").tap()
    expect(phone.locator(".on-a-bot")).to_have_count(0)
    phone.reload()
    phone.tap("#status strong")
    pass_until(gm, "c2")
    assert signals(phone, YOUR_TURN) == [YOUR_TURN]
