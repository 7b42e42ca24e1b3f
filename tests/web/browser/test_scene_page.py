"""The table page between fights, with a GM at a desk and a player on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import fits, lower_hp, override, say, show_pane, view
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS


def in_a_scene(server, open_page, game="cthulhu"):
    address, (first, second, _) = server.host_seeded(FIGHTS[game])
    gm = open_page(address)
    override(gm, "end", side="draw")
    expect(gm.locator("#status strong")).to_have_text("場面")
    return gm, open_page(first, PHONE), second


@pytest.mark.parametrize("game", FIGHTS)
def test_one_tap_rolls_a_skill_and_the_result_is_in_sight(server, open_page, game):
    _, phone, _ = in_a_scene(server, open_page, game)
    phone.locator(".skills button").last.tap()
    expect(phone.locator("#now")).to_contain_text("朝倉")
    expect(phone.locator("#now")).to_be_in_viewport()
    assert fits(phone)


def test_the_gm_asks_for_a_roll_and_sees_who_has_yet_to_make_it(server, open_page):
    gm, phone, _ = in_a_scene(server, open_page)
    form = gm.locator('#scene [data-option="request:check"]')
    form.locator("summary").click()
    form.locator("[name=skill]").fill("POW*5")
    form.locator("button").click()
    expect(gm.locator(".awaited li .main")).to_have_text(["朝倉", "水野"])
    expect(phone.locator(".requested button")).to_be_in_viewport()
    assert phone.title().startswith("【判定】")
    phone.locator(".requested button").tap()
    expect(gm.locator(".awaited li .main")).to_have_text(["水野"])
    expect(phone.locator(".requested")).to_have_count(0)
    assert not phone.title().startswith("【")
    gm.locator(".awaited").get_by_text("取り消す").click()
    expect(gm.locator(".awaited")).to_have_count(0)


def test_what_is_half_done_survives_what_others_do(server, open_page):
    gm, phone, _ = in_a_scene(server, open_page)
    gm.click('#scene [data-option="time"] summary')
    gm.fill('#scene [data-option="time"] [name=length]', "3")
    phone.fill(".filter", "あいであ")
    override(gm, "set", who="c1", path="INT", value="17")
    override(gm, "remove", who="c2")
    expect(phone.locator(".skills form:visible")).to_contain_text(["85"])
    expect(phone.locator(".skills form:visible")).to_have_count(1)
    expect(phone.locator(".filter")).to_be_focused()
    phone.locator(".skills form:visible button").tap()
    expect(gm.locator("#log li").last).to_contain_text("アイデア")
    gm.click('#scene [data-option="time"] button')
    expect(phone.locator("#now")).to_contain_text("3時間")


def test_the_gm_acts_for_a_member_who_has_just_acted(server, open_page):
    gm, phone, _ = in_a_scene(server, open_page)
    gm.click('[data-panel="menu/c1"]')
    say(phone, "CCB<={目星}")
    expect(gm.locator("#log li").last).to_contain_text("目星")
    gm.click('#panel [data-option="skill:聞き耳"] button')
    expect(phone.locator("#now")).to_contain_text("聞き耳")


def test_a_whisper_stays_a_whisper(server, open_page):
    gm, phone, second = in_a_scene(server, open_page)
    other = open_page(second)
    show_pane(phone, "log")
    phone.select_option("#chat [name=to]", "gm")
    gm.select_option("#chat [name=to]", label="内緒話: 朝倉")
    override(gm, "remove", who="c2")
    expect(gm.locator("#chat [name=speaker] option")).to_have_count(2)
    say(phone, "鍵を隠します")
    say(gm, "隠せました")
    expect(phone.locator("[data-kind=whisper] .text")).to_have_text(
        ["朝倉 → GM: 鍵を隠します", "GM → 朝倉: 隠せました"]
    )
    lower_hp(gm, "c1", 1)
    expect(other.locator("#cards")).to_contain_text("59/60")
    expect(other.locator("#log")).not_to_contain_text("隠")


def test_the_gm_applies_a_held_result_and_starts_a_fight_without_losing_a_whisper(server, open_page):
    gm, phone, _ = in_a_scene(server, open_page)
    prepare = {"action": "use-encounter", "encounter": "example:warehouse"}
    assert gm.request.post(server.gm_pages(gm.url), form=prepare).ok
    gm.select_option("#chat [name=to]", label="内緒話: 朝倉")
    gm.fill("#chat input", "君は感染した")
    override(gm, "set", who="c1", path="san", value="50")
    override(gm, "request:san", people=["c1"], loss="2/2", secret="yes")
    phone.locator(".requested button").tap()
    expect(gm.locator(".held .main")).to_have_text("朝倉の SAN −2")
    gm.click("[data-panel=encounters]")
    gm.locator("#panel .list button").last.click()
    expect(gm.locator("#toast")).to_contain_text("まだ反映していない")
    gm.keyboard.press("Escape")
    gm.locator(".held").get_by_role("button", name="反映する").click()
    expect(phone.locator("#own")).to_contain_text("48/")
    expect(gm.locator("#toast")).to_be_empty(timeout=2000)

    gm.evaluate("window.samePage = true")
    gm.click("[data-panel=encounters]")
    gm.locator("#panel .list button").last.click()
    expect(gm.locator("#panel")).to_be_hidden()
    expect(gm.locator("#status strong")).not_to_have_text("場面")
    assert gm.evaluate("window.samePage")
    gm.reload()
    expect(gm.locator("#chat input")).to_have_value("君は感染した")
    expect(gm.locator("#chat [name=to] :checked")).to_have_text("内緒話: 朝倉")
    expect(phone.locator(".skills")).to_have_count(0)
    assert not view(phone)["over"]


def test_the_forecast_says_when_it_is_old_and_goes_when_the_fight_is_decided(server, open_page):
    gm, replies = open_page(forecast=True), [{"text": "勝率 50%", "basis": "200回", "more": False}]
    gm.route("**/forecast", lambda route: route.fulfill(json=replies.pop() if replies else {"more": False}))
    gm.goto(server.host_seeded(FIGHTS["cthulhu"])[0])
    expect(gm.locator("#forecast")).to_have_text("勝率 50%200回")
    override(gm, "set", who="c3", path="hp", value="-1")
    expect(gm.locator("#forecast")).to_have_text("勝率 50%少し前の状況での予想です")
    override(gm, "condition", who="c2", condition="dead")
    expect(gm.locator("#cards .gone")).to_have_count(1)
    assert gm.locator("#forecast").text_content() == "勝率を予想しています…"
    override(gm, "condition", who="c3", condition="dead")
    expect(gm.locator("#status strong")).to_contain_text("戦闘終了")
    assert gm.locator("#forecast").text_content() == ""
