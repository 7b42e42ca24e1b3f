"""Bringing in sheets and setting up a fight, with no text editor."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import fits, on_screen, paste_into, point_at, submit, view
from tests.support.files import SAMPLES
from tests.support.server import DESKTOP, PHONE
from tests.support.sheets import sample, summary, zipped
from tests.support.web_scenarios import FIGHTS, session_of

DROP = """(bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

BANDITS = """
board = { width = 16, height = 9 }
combatant = [{ like = "山賊", side = "enemy", count = 2, position = "x12.y4" }]
"""


def paste(page, text):
    paste_into(page, ".importer textarea", text)
    submit(page, "#review .primary")


def test_a_fight_is_set_up_from_nothing(server, open_page):
    gm = open_page(server.gm)
    submit(gm, "form:has([value=encounter]) [value=cthulhu]")
    gm.fill("[name=title]", "夜の校舎")
    paste(gm, sample("piece.json"))

    submit(gm, "[value=create]")
    gm.fill("[name=name]", "用務員")
    for ability in ("STR", "CON", "DEX", "SIZ"):
        gm.fill(f'[name="abilities.{ability}"]', "１４")
    gm.click("[data-rows=skills] + button")
    gm.keyboard.insert_text("回避")
    gm.keyboard.press("Tab")
    gm.keyboard.type("77")
    gm.fill('[name="weapons.0.like"]', "警棒")
    submit(gm, ".primary[value=done]")

    gm.check("[name=side][value=enemy]")
    paste(gm, sample("piece-2023.json", ("ツグミ", "ヒバリ")))
    gm.fill('[name="new.name"]', "動く人体模型")
    gm.fill('[name="new.hp"]', "21")
    with gm.expect_navigation():
        gm.keyboard.press("Enter")
    submit(gm, '[value="copy:3"]')

    submit(gm, "[value=positions]")
    gm.check('[name=tool][value="1"]')
    with gm.expect_navigation():
        point_at(gm, 8, 7)

    submit(gm, "[value=rules]")
    gm.fill("[type=search]", "心理学")
    gm.get_by_label("心理学は公開").uncheck()
    expect(gm.get_by_label("知識による止血")).to_be_hidden()
    submit(gm, ".primary[value=done]")
    submit(gm, "[value=start]")

    fight = view(gm)
    assert fight["title"] == "夜の校舎"
    assert [(card["name"], card["side"], card["bot"]) for card in fight["cards"]] == [
        ("霧島 ツグミ", "party", False),
        ("用務員", "party", False),
        ("霧島 ヒバリ", "enemy", True),
        ("動く人体模型", "enemy", True),
        ("動く人体模型#2", "enemy", True),
    ]
    assert fight["cards"][1]["position"] == pytest.approx([8, 7], abs=0.11)
    assert fight["cards"][4]["gauges"][0]["maximum"] == 21
    assert "回避 77" in gm.request.get(f"{gm.url}/card/c2").text()
    gm.goto(server.gm_pages(gm.url))
    rules = gm.request.get(server.origin + gm.get_attribute("[href*='/fights/']", "href")).json()["rules"]
    assert len(rules) == len(session_of(FIGHTS["cthulhu"]).save.rules) - 1


def drag(page, start, end, by_touch):
    page.locator("[data-zoom=all]").click()
    start, end = on_screen(page, *start), on_screen(page, *end)
    with page.expect_navigation():
        if by_touch:
            touch = page.context.new_cdp_session(page)
            halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
            for kind, points in (("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])):
                touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        else:
            page.mouse.move(**start)
            page.mouse.down()
            page.mouse.move(**end, steps=3)
            page.mouse.up()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_a_wounded_party_goes_on_to_a_fight_that_was_prepared_by_dragging(server, open_page, device):
    table = server.host_seeded(FIGHTS["kyojitsu"])[0]
    for option, args in (("set", {"who": "c1", "path": "hp", "value": "51"}), ("end", {})):
        httpx.post(
            f"{table.replace('/table/', '/api/')}/override",
            json={"option": option, "args": args},
            trust_env=False,
        ).raise_for_status()
    gm = open_page(server.gm_pages(table), device)
    submit(gm, "[value=edit-rules]")
    submit(gm, ".primary[value=done]")
    assert fits(gm)
    paste_into(gm, "#encounters textarea", BANDITS)
    expect(gm.locator("#members")).to_contain_text("51")
    gm.fill("[name=title]", "峠の夜")
    gm.reload()
    expect(gm.locator(".draft")).to_be_visible()
    drag(gm, (12, 5), (10, 7), device is PHONE)
    drag(gm, (4, 5), (6, 3), device is PHONE)
    assert fits(gm)
    submit(gm, "[value=start]")
    cards = view(gm)["cards"]
    assert "峠の夜" in gm.inner_text("body")
    assert [card["position"] for card in cards] == [[4, 4], [6, 3], [12, 4], [10, 7]]
    assert cards[0]["gauges"][0]["value"] == 51


def test_a_chosen_file_that_is_refused_is_named_and_the_rest_come_in(server, open_page):
    gm = open_page(server.gm)
    piece = (SAMPLES / "piece-charash.json").read_bytes()
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": data}
        for name, data in (("メモ.txt", "買い物".encode()), ("駒.json", piece))
    ]
    gm.set_input_files("#characters [type=file]", files)
    expect(gm.locator("#panel .problem")).to_contain_text("メモ.txt")
    expect(gm.locator("#review h2")).to_contain_text("霧島 ツグミ")


def test_a_dropped_zip_is_armed_in_its_review_and_copied_back_as_a_piece(server, open_page):
    gm = open_page(server.gm, PHONE, permissions=["clipboard-read", "clipboard-write"])
    with gm.expect_navigation():
        gm.evaluate(DROP, list(zipped({"data.xml": sample("udonarium.xml", ("ツグミ", "アトリ"))})))
    assert fits(gm)
    gm.get_by_label("日本刀").first.check()
    gm.get_by_label("目星").fill("８８％")
    submit(gm, "#review .primary")
    gm.locator("li", has_text="アトリ").get_by_text("駒をコピー").click()
    expect(gm.locator("#toast")).not_to_be_empty()
    copied = summary(gm.evaluate("navigator.clipboard.readText()"))
    assert (copied["skills"]["目星"], copied["weapons"][0]["name"]) == (88, "日本刀")
