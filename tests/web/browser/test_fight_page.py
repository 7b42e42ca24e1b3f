"""The fight page's own behaviour: the board, the panels, the keyboard and a thumb."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import (
    answer,
    asked,
    lower_hp,
    open_card,
    override,
    point_at,
    say,
    submit,
    view,
)
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS


@pytest.mark.parametrize("game", ["cthulhu", "kyojitsu"])
def test_the_gm_picks_a_token_up_and_puts_it_down(server, open_page, game):
    gm = open_page(server.host_seeded(FIGHTS[game])[0])
    gm.click("[data-token=c3] .piece")
    gm.locator("#board-menu").get_by_text("置き直す").click()
    point_at(gm, 7, 2)
    expect(gm.locator("[data-token=c3]")).to_have_attribute("transform", "translate(7 2)")


def test_a_player_shouts_from_their_card_on_anothers_turn(server, open_page):
    _, (_, seat, _) = server.host_seeded(FIGHTS["cthulhu"])
    player = open_page(seat, PHONE)
    open_card(player, "c2")
    player.locator("#panel").get_by_text("声を上げる").click()
    player.fill("#panel [data-option=shout] [name=text]", "逃げろ")
    player.press("#panel [data-option=shout] [name=text]", "Enter")
    expect(player.locator("#log li").last).to_contain_text("水野: 声を上げた 逃げろ")


def test_a_player_types_their_own_dice_and_keeps_what_is_half_typed(server, open_page):
    address, (seat, *_) = server.host_seeded(FIGHTS["cthulhu"])
    gm, player = open_page(address), open_page(seat, PHONE)
    open_card(player, "c1")
    player.click("[data-keep=orders] > summary")
    player.click("[name=source][value=typed]")
    expect(player.locator("[name=source][value=typed][aria-pressed=true]")).to_be_focused()
    player.keyboard.press("Escape")
    answer(player, view(player)["questions"][0]["id"])
    expect(player.locator("#rolled")).to_be_focused()
    player.keyboard.type("8")
    say(gm, "ゆっくりどうぞ")
    expect(player.locator("#log")).to_contain_text("ゆっくりどうぞ")
    player.keyboard.type("8\n")
    expect(gm.locator("#log")).to_contain_text("→ 88 失敗")


def test_the_gms_tools_act_and_a_newcomer_can_speak(server, open_page):
    gm = open_page(server.host_seeded(FIGHTS["cthulhu"])[0])
    gm.select_option("#chat [name=speaker]", "c1")
    with gm.context.expect_page() as opened:
        gm.get_by_role("link", name="画面共有用の表示").first.click()
    screen = opened.value
    expect(screen.locator(".card").first).to_contain_text("60/60")
    lower_hp(gm, "c1", "７")
    expect(screen.locator(".card").first).to_contain_text("53/60")
    screen.close()
    expect(gm.locator(".card").first).to_contain_text("53/60")
    gm.click("[data-panel=tools]")
    for typed, found in (("ｶｲﾌｸ", "heal"), ("Ｓａｎ", "san"), ("敵を追加", "add"), ("だめーじ", "damage")):
        gm.fill(".find-tool input", typed)
        expect(gm.locator(".first-match")).to_have_attribute("data-option", found)
    gm.keyboard.press("Enter")
    damage = gm.locator("#panel [data-option=damage]")
    damage.locator("[name=who]").select_option("c2")
    damage.locator("[name=damage]").fill("2D6+")
    override(gm, "copy", who="c1")
    expect(damage.locator("[name=who] option")).to_have_count(4)
    gm.keyboard.type("3")
    override(gm, "remove", who="c2")
    expect(gm.locator("#panel-outdated")).to_be_visible()
    expect(damage.locator("[name=damage]")).to_have_value("2D6+3")
    expect(damage.locator("[name=who]")).to_have_value("c2")  # And not whoever is next in the list.
    gm.request.post(gm.url.replace("/table/", "/api/") + "/undo", data={"moment": view(gm)["moment"]})
    expect(gm.locator("#panel-outdated")).to_be_hidden()
    damage.locator("button").click()
    expect(gm.locator("#log")).to_contain_text("2D6+3")
    expect(gm.locator("#chat [name=speaker] option")).to_have_text(["GM", "朝倉", "水野", "朝倉#2", "門番"])
    expect(gm.locator("#chat [name=speaker]")).to_have_value("c1")

    expect(gm.locator("[data-undo]")).to_contain_text("水野")
    gm.locator("#log > li", has_text="朝倉#2が").get_by_role("button", name="この行の前に戻す").press("Enter")
    expect(gm.locator(".go-back li").first).to_contain_text("朝倉#2が探索者として参戦")
    gm.get_by_role("button", name="取り消して戻す").press("Enter")
    expect(gm.locator("#chat [name=speaker] option")).to_have_text(["GM", "朝倉", "水野", "門番"])


def test_a_player_is_told_why_not_and_the_gm_may_allow_it(server, open_page):
    address, (seat, *_) = server.host_seeded(FIGHTS["cthulhu"].replace("[3, 2]", "[40, 2]"))
    player = open_page(seat)
    player.click("[data-panel^=forbidden]")
    expect(player.locator("#panel-body")).to_contain_text("肉切り包丁")
    expect(player.locator("#panel-body button")).to_have_count(0)
    gm = open_page(address)
    gm.click("#questions summary")
    gm.click("[data-panel^=forbidden]")
    gm.click('#panel [data-option="attack:肉切り包丁"] summary')
    gm.select_option('#panel [data-option="attack:肉切り包丁"] select', "c3")
    gm.click('#panel [data-option="attack:肉切り包丁"] button')
    expect(player.locator("#log")).to_contain_text("肉切り包丁で門番を攻撃")


def test_no_press_answers_a_question_that_has_only_just_been_drawn(server, open_page):
    _, (seat, *_) = server.host_seeded(FIGHTS["kyojitsu"])
    phone, sent = open_page(device=PHONE, waits=True), []
    phone.clock.install(time=0)
    phone.goto(seat)
    phone.clock.pause_at(3600)
    phone.on("request", lambda request: request.url.endswith("/answer") and sent.append(request))

    def question():
        return view(phone)["questions"][0]["id"]

    def press_every_way_too_soon():
        expect(asked(phone, question())).to_be_visible()
        phone.clock.run_for(300)
        box = phone.locator(".suggestion").bounding_box()
        phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        phone.mouse.click(box["x"] + 20, box["y"] + 20)
        for key in ("Enter", "Space"):
            phone.press(".suggestion", key)
        phone.clock.run_for(100)

    answer(phone, question())
    press_every_way_too_soon()
    # This one comes with no press on this page.
    elsewhere = {"question": question(), "option": "take-back"}
    assert phone.request.post(seat.replace("/table/", "/api/") + "/answer", data=elsewhere).ok
    press_every_way_too_soon()
    assert len(sent) == 1
    answer(phone, question())


def test_nothing_moves_under_a_thumb_when_the_question_changes(server, open_page):
    phone = open_page(server.host_seeded(FIGHTS["cthulhu"])[0], PHONE)
    phone.evaluate("scrollTo(0, 120)")
    places = set()

    def where():
        return tuple(phone.locator(part).bounding_box()["y"] for part in (".board", "#cards", "#questions"))

    for _ in range(9):
        answer(phone, view(phone)["questions"][0]["id"])
        places.add(where())
    phone.locator("#forecast span").evaluate("line => line.textContent = '長い予想'.repeat(12)")
    assert places == {where()}


def test_the_keyboard_stays_on_the_suggestion_and_a_held_key_answers_once(server, open_page):
    gm, sent = open_page(server.host_seeded(FIGHTS["cthulhu"])[0]), []
    gm.on("request", lambda request: request.url.endswith("/answer") and sent.append(request))
    first = asked(gm, view(gm)["questions"][0]["id"])
    gm.focus(".suggestion")
    gm.keyboard.down("Enter")
    expect(first).to_have_count(0)
    expect(gm.locator(".suggestion")).to_be_focused()
    gm.keyboard.down("Enter")
    gm.keyboard.up("Enter")
    say(gm, "押しっぱなし")
    assert len(sent) == 1


def test_an_exchange_unfolds_to_its_terms_and_copies_as_plain_text(server, open_page):
    gm = open_page(
        server.host_seeded(FIGHTS["cthulhu"])[0], permissions=["clipboard-read", "clipboard-write"]
    )
    answer(gm, view(gm)["questions"][0]["id"])
    line = gm.locator("#log li", has_text="を攻撃")
    line.locator("summary").click()
    expect(line.locator("table").first).to_contain_text("ナイフ")
    line.locator(".copy").click()
    expect(gm.locator("#toast")).to_contain_text("コピーしました")
    assert gm.evaluate("navigator.clipboard.readText()") == "\n".join(
        line.locator(".text").all_text_contents()
    )


def test_exchanges_play_in_order_and_can_be_skipped_and_a_players_own_stay_in_sight(server, open_page):
    address, seats = server.host_seeded(FIGHTS["cthulhu"])
    gm, phone = open_page(address), open_page(device=PHONE, reduced_motion="reduce")
    phone.clock.install(time=0)
    phone.goto(seats[0])
    phone.clock.pause_at(10**6)
    for who, damage in (("c1", 3), ("c2", 4), ("c1", 5), ("c2", 6)):
        override(gm, "damage", who=who, damage=str(damage))
    expect(phone.locator("#left-to-play")).to_contain_text("3")
    expect(phone.locator("#now")).to_contain_text("60→57")
    phone.clock.run_for(2500)
    expect(phone.locator("#now")).to_contain_text("60→56")
    phone.tap("#now", position={"x": 9, "y": 9})
    expect(phone.locator("#now")).to_contain_text("56→50")
    expect(phone.locator("#catch-up")).to_contain_text("60→52")
    phone.tap("#catch-up button")
    expect(phone.locator("#panel .exchange")).to_have_count(2)

    gm.set_viewport_size({"width": 1366, "height": 400})
    override(gm, "damage", who="c3", damage="1")
    override(gm, "dice", people=["c1"], source="typed")
    expect(gm.locator("#log > li").last).to_contain_text("手入力")
    expect(gm.locator("#log > li").last).to_be_in_viewport()
    gm.keyboard.press("Escape")
    expect(gm.locator("#now")).to_contain_text("門番")


def test_language_and_theme_are_remembered(server, open_page):
    page = open_page(server.host_seeded(FIGHTS["swordworld"])[1][-1], color_scheme="light")
    page.click(".menu summary")
    page.click("[data-theme]")
    page.click(".menu summary")
    submit(page, "[data-language]")
    expect(page.locator("#questions")).to_have_text("You are watching.")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_link_that_names_a_language_is_in_it_throughout(server, open_page):
    gm = open_page(server.host_seeded(FIGHTS["cthulhu"])[0] + "?lang=en")
    answer(gm, view(gm)["questions"][0]["id"])
    expect(gm.locator("#status")).to_contain_text("Undo")


def test_an_open_page_is_shut_out_when_its_link_is_revoked(server, open_page):
    address, (seat, *_) = server.host_seeded(FIGHTS["cthulhu"])
    player, gm = open_page(seat), open_page(f"{server.gm_pages(address)}/seats")
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.locator(".seat summary").first.click()
    submit(gm, gm.locator("[value=revoke]").first)
    expect(player.locator("main")).to_contain_text("リンク")
    expect(player.locator("#fight-page")).to_have_count(0)


def test_a_folded_group_gets_its_odds_when_it_is_unfolded_and_keeps_them(server, open_page):
    gm, (seat, *_) = server.host_seeded(FIGHTS["kyojitsu"])
    player = open_page(seat, PHONE)
    key = player.locator("#questions .group[data-without-odds]").first.get_attribute("data-keep")
    group = player.locator(f"#questions .group[data-keep={key}]")
    group.locator("> summary").click()
    expect(group).not_to_have_attribute("data-without-odds", "")
    lower_hp(open_page(gm), "c1", 1)
    expect(player.locator("#log li").last).to_contain_text("HP")
    expect(group).to_have_attribute("open", "")
    expect(group).not_to_have_attribute("data-without-odds", "")
