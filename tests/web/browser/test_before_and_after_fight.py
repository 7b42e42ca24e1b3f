"""Before and after a fight, with no text editor."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import fits, lower_hp, point_at, submit, view
from tests.support.files import SAMPLES
from tests.support.server import PHONE
from tests.support.sheets import sample, summary, zipped
from tests.support.web_scenarios import FIGHTS, session_of

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""

DROP = """(bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def paste(page, text):
    with page.expect_navigation():
        page.locator(".importer textarea").evaluate(PASTE, text)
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
    submit(gm, "[value=done]")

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
    submit(gm, "[value=done]")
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
    rules = gm.request.get(f"{server.gm_pages(gm.url)}/file").json()["rules"]
    assert len(rules) == len(session_of(FIGHTS["cthulhu"]).save.rules) - 1


def test_a_character_grows_and_takes_their_wounds_to_the_next_fight(server, open_page):
    gm = open_page(server.host_seeded(FIGHTS["swordworld"])[0], PHONE)
    lower_hp(gm, "c1", 9)
    gm.click("[data-panel=tools]")
    gm.click("[data-option=end] summary")
    gm.click("[data-option=end] button")
    submit(gm, "#questions a")
    submit(gm, '[value="grow:c1"]')
    gm.fill("[name=points]", "1500")
    submit(gm, "[data-option=award] button")
    assert fits(gm)
    submit(gm, gm.get_by_text("成長を終えて保管する"))
    expect(gm.get_by_text("保管済み")).to_have_count(1)
    submit(gm, "[value=next]")
    submit(gm, '[value="edit:0"]')
    expect(gm.locator("[name=hp]")).to_have_value("51")
    expect(gm.locator("[name=experience]")).to_have_value("1500")


def test_a_chosen_file_that_is_refused_is_named_and_the_rest_come_in(server, open_page):
    gm = open_page(server.gm)
    piece = (SAMPLES / "piece-charash.json").read_bytes()
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": data}
        for name, data in (("メモ.txt", "買い物".encode()), ("駒.json", piece))
    ]
    gm.set_input_files("#characters [type=file]", files)
    expect(gm.locator("#panel .problem")).to_contain_text("メモ.txt")
    expect(gm.locator("#review h2")).to_have_text("霧島 ツグミ")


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
