"""A GM and two phones, from the invitation to the table and back next week."""

from playwright.sync_api import expect

from tests.support.pictures import picture
from tests.support.server import PHONE
from tests.support.sheets import sample
from tests.support.web_scenarios import FIGHTS

_DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "顔.png", { type: "image/png" }));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_players_ask_and_are_admitted_from_the_table_and_from_the_rooms_page(server, open_page):
    table, _ = server.host(FIGHTS["cthulhu"])
    gm = open_page(f"{server.gm_pages(table)}/seats")
    invitation = gm.locator("#invitation").inner_text()
    gm.goto(table)

    first = open_page(invitation, PHONE)
    first.get_by_label("あなたの名前").fill("たろう")
    first.get_by_label("朝倉").check()
    first.reload()
    expect(first.get_by_label("あなたの名前")).to_have_value("たろう")
    press(first, "参加を申し込む")
    expect(gm.locator("#requests")).to_contain_text("たろうさんが参加を希望しています")
    press(gm, "参加を認める")
    expect(gm.locator("#requests")).to_be_hidden()
    first.wait_for_url("**/table/*")
    seat = first.url

    gm.goto(server.gm_pages(table))
    second = open_page(invitation, PHONE)
    second.get_by_label("あなたの名前").fill("はな")
    second.get_by_label("自分のシートを貼り付ける").check()
    file = {"name": "駒.txt", "mimeType": "text/plain", "buffer": sample("piece.json").encode("cp932")}
    second.locator("[type=file]").set_input_files(file)
    expect(second.locator("[name=sheet]")).to_have_value(sample("piece.json"))
    press(second, "参加を申し込む")
    press(gm, "参加を認める")
    expect(gm.locator("#members li", has_text="霧島 ツグミ")).to_contain_text("はな")
    second.wait_for_url("**/table/*")

    first.goto(invitation)
    first.get_by_role("link", name="自分の席に戻る").click()
    first.wait_for_url(seat)

    first.locator("[data-show-pane=cards]").click()
    first.locator("#cards").get_by_role("button", name="朝倉").click()
    first.get_by_text("画像と色").click()
    first.get_by_label("画像を選ぶ").set_input_files({"name": "写真", "mimeType": "", "buffer": picture()})
    first.get_by_label("色を選ぶ").fill("#2e8b57")
    expect(second.locator('#cards [fill="#2e8b57"] + image')).to_have_count(1)
    press(first, "画像を外す")
    expect(second.locator("#cards image")).to_have_count(0)


def test_a_sheet_given_to_the_room_is_reviewed_and_then_updates_its_member(server, open_page):
    gm = open_page(server.gm_pages(server.host(FIGHTS["cthulhu"])[0]))
    for text in (sample("piece.json"), sample("piece.json", ("CCB<=77", "CCB<=88"))):
        file = {"name": "駒.json", "mimeType": "text/plain", "buffer": text.encode()}
        gm.locator("#members [type=file]").set_input_files(file)
        press(gm, "この内容で使う")
        gm.wait_for_url(lambda address: "/review" not in address)
    expect(gm.locator(".changes li")).to_contain_text(["77 → 88"])
    press(gm, "この内容で更新する")
    expect(gm.locator("#members li")).to_have_count(3)


def test_a_members_draft_that_comes_back_after_a_wound_does_not_heal_it(server, open_page):
    table, _ = server.host(FIGHTS["cthulhu"])
    gm = open_page(f"{server.gm_pages(table)}/members/c1/edit")
    gm.locator("[name=name]").fill("朝倉 翔")
    gm.evaluate(_DROP, list(picture()))
    expect(gm.get_by_role("button", name="画像を外す")).to_be_visible()
    wound = {"option": "set", "args": {"who": "c1", "path": "hp", "value": "-7"}}
    assert gm.request.post(f"{table.replace('/table/', '/api/')}/override", data=wound).ok
    gm.reload()
    expect(gm.locator(".draft")).to_be_visible()
    press(gm, "保存して戻る")
    expect(gm.locator("#members li", has_text="朝倉 翔")).to_contain_text("53/60")
    expect(gm.locator("#members li", has_text="朝倉 翔").locator("image")).to_have_count(1)
