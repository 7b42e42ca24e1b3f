"""What is typed into a GM's form comes back with the form, until it is saved or discarded."""

from playwright.sync_api import expect

from tests.support.browser_actions import fits, submit, view
from tests.support.server import PHONE


def switch_language(page):
    page.click(".menu summary")
    submit(page, "[data-language]")


def new_rules(server, open_page):
    gm = open_page(server.gm)
    submit(gm, "#rules button[value=cthulhu]")
    return gm


def test_a_character_survives_the_logo_a_language_switch_and_a_second_tab(server, open_page):
    gm = open_page(new := f"{server.gm}/characters/new/cthulhu", device=PHONE)
    gm.fill("[name=name]", "下書き")
    gm.click("text=既成データをもとに作る")
    submit(gm, 'button[value="like:狂信者"]')
    gm.click('[data-rows="skills"] + [data-add-row]')
    gm.keyboard.type("考古学")
    gm.keyboard.press("Tab")
    gm.keyboard.type("77")
    submit(gm, ".brand")
    gm.goto(new)
    expect(gm.locator(".draft")).to_contain_text("入力を戻しました")
    switch_language(gm)
    expect(gm.locator(".draft")).to_contain_text("is back")
    switch_language(gm)
    expect(gm.locator("aside")).to_contain_text("考古学 77")
    submit(gm, "button[value=stay]")

    other = open_page(gm.url)
    other.fill("[name=name]", "別のタブ")
    submit(other, "button[value=stay]")
    gm.fill("[name=name]", "こちらのタブ")
    submit(gm, "button[value=stay]")
    assert fits(gm)
    with gm.expect_popup() as newer:
        gm.click("text=新しいほうを見る")
    expect(newer.value.locator("[name=name]")).to_have_value("別のタブ")
    submit(gm, "[name=overwrite]")
    expect(gm.locator("[name=name]")).to_have_value("こちらのタブ")
    assert gm.evaluate("localStorage.length") == 0


def test_the_rules_page_saves_nothing_when_it_is_cancelled_and_is_never_stuck(server, open_page):
    gm = new_rules(server, open_page)
    address, shot = gm.url, gm.locator('[name="coc.preemptive-shot"]')
    submit(gm, "button[value=base]")
    switch_language(gm)
    expect(shot).not_to_be_checked()
    switch_language(gm)
    expect(gm.locator(".draft")).to_be_visible()
    submit(gm, gm.get_by_role("link", name="やめる"))
    gm.goto(address)
    assert gm.evaluate("localStorage.length") == 0
    gm.uncheck('[name="coc.preemptive-round"]')
    expect(shot).not_to_be_checked()
    expect(gm.locator("#toast")).to_contain_text("先制射撃")
    submit(gm, "button[value=done]")
    assert gm.url == server.gm


def test_a_rule_survives_a_template_and_a_language_switch(server, open_page):
    gm = new_rules(server, open_page)
    submit(gm, gm.get_by_role("button", name="ルールを作る"))
    gm.fill("[name=name]", "私のルール")
    with gm.expect_navigation():
        gm.select_option("#templates select", index=1)
    gm.fill("[name=note]", "覚え書き")
    switch_language(gm)
    expect(gm.locator("[name=note]")).to_have_value("覚え書き")
    submit(gm, "button[value=save]")
    submit(gm, 'button[value="edit:rule:私のルール"]')
    switch_language(gm)
    expect(gm.locator("[name=name]")).to_have_value("私のルール")


def test_someone_made_for_a_side_joins_it_after_a_language_switch(server, open_page):
    gm = open_page(server.gm)
    submit(gm, "form:has([value=encounter]) [value=cthulhu]")
    for side, name in (("enemy", "用務員"), ("party", "校長")):
        gm.check(f"[name=side][value={side}]")
        submit(gm, "[value=create]")
        gm.fill("[name=name]", name)
        gm.fill("[name=max_hp]", "14")
        switch_language(gm)
        submit(gm, ".primary[value=done]")
    submit(gm, "[value=start]")
    assert {card["name"]: card["side"] for card in view(gm)["cards"]} == {"用務員": "enemy", "校長": "party"}


def test_a_plain_form_needs_no_markup_and_outlasts_its_tab(server, open_page):
    gm = open_page(f"{server.gm}/lab/examples/old-well")
    gm.fill("#tune [name=chance]", "55")
    switch_language(gm)
    expect(gm.locator("#tune [name=chance]")).to_have_value("55")
    closed, gm = gm, gm.context.new_page()
    gm.goto(closed.url)
    closed.close()
    gm.get_by_role("button", name="Bring it back").click()
    expect(gm.locator("#tune [name=chance]")).to_have_value("55")
    submit(gm, "[data-discard]")
    expect(gm.locator(".draft")).to_have_count(0)
    expect(gm.locator("#tune [name=chance]")).to_have_value("")


def test_a_draft_from_before_another_tabs_change_comes_back_stale_and_overwrites_nothing(server, open_page):
    gm = open_page(server.gm)
    submit(gm, gm.locator("#examples button[value=edit]").first)
    address = gm.url
    gm.fill("[name=title]", "書きかけ")
    submit(gm, ".brand")
    other = open_page(address)
    other.fill("[name=title]", "別のタブ")
    submit(other, ".actions button[value=save]")
    gm.goto(address)
    expect(gm.locator(".stale")).to_be_visible()
    expect(gm.locator("[name=title]")).to_have_value("書きかけ")
    other.reload()
    expect(other.locator("[name=title]")).to_have_value("別のタブ")


def test_a_monsters_added_rows_and_traits_survive_leaving_its_form(server, open_page):
    gm = open_page(f"{server.gm}/characters/new/cthulhu")
    submit(gm, "[value='layout:monster']")
    for box, text in {"name": "沼の主", "max_hp": "30", "weapons.1.like": "触手"}.items():
        gm.fill(f'[name="{box}"]', text)
    gm.locator("[data-rows=weapons] [data-add-trait]").last.select_option(index=1)
    gm.click("[data-rows=weapons] + [data-add-row]")
    gm.keyboard.insert_text("噛みつき")
    gm.select_option("[data-traits=traits] + select", "regeneration")
    gm.keyboard.type("4")
    gm.reload()
    expect(gm.locator(".trait")).to_have_count(2)
    closed, gm = gm, gm.context.new_page()
    gm.goto(closed.url)
    closed.close()
    gm.get_by_role("button", name="入力を戻す").click()
    expect(gm.locator(".trait")).to_have_count(2)
    expect(gm.locator('[name="traits.0.amount"]')).to_have_value("4")
    expect(gm.locator('[name="weapons.1.like"]')).to_have_value("噛みつき")
