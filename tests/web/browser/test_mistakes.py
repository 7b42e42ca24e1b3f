"""A refused text's mistakes, as the GM sees them."""

from playwright.sync_api import expect

from tests.support.server import PHONE

TYPED = 'game = "cthulhu"\npreset = "hous"\n[[weapon]]\nname = "棒"\ndamage = "1D8+"\nchanse = 40\n'


def test_typed_text_comes_back_with_a_line_for_each_mistake(server, open_page):
    gm = open_page(server.gm, PHONE)
    gm.fill(".importer textarea", TYPED)
    with gm.expect_navigation():
        gm.locator(".importer textarea").blur()
    expect(gm.locator("#panel .problem")).to_contain_text(["2行目", "5行目", "6行目"])
    expect(gm.locator(".importer textarea")).to_have_value(TYPED)
