"""A rule made from the drop-downs, and played."""

from playwright.sync_api import expect

from tests.support.browser_actions import answer, fits, submit, view
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS


def test_a_fumble_knocks_prone_once_that_is_picked_on_a_phone(server, open_page):
    gm = open_page(device=PHONE)
    gm.goto(server.origin + gm.request.post(f"{server.gm}/import", data=FIGHTS["cthulhu"]).json()["go"])
    submit(gm, "button[value=rules]")
    submit(gm, gm.get_by_role("button", name="ルールを作る"))
    gm.fill("[name=name]", "ファンブルで転倒")
    picks = {
        "when": "判定のあと",
        "if.0.what": "致命的失敗（ファンブル）",
        "if.1.what": "攻撃",
        "if.2.what": "防御",
        "if.2.either": "または",
        "then.0.verb": "状態にする",
        "then.0.value": "転倒",
    }
    for name, label in picks.items():
        gm.select_option(f'[name="clause.0.{name}"]', label=label)
    expect(gm.locator("#check")).to_have_text(
        "判定のあと、致命的失敗で、（攻撃か防御）なら、自分を【転倒】にする。"
    )
    assert fits(gm)
    submit(gm, "button[value=save]")
    submit(gm, "button[value=done]")
    submit(gm, "button[value=start]")

    api = gm.url.replace("/table/", "/api/")
    (question,) = view(gm)["questions"]
    assert gm.request.post(
        f"{api}/override", data={"option": "force", "args": {"who": question["who"], "result": "100"}}
    ).ok
    answer(gm, view(gm)["questions"][0]["id"])
    expect(gm.locator("#log")).to_contain_text("ファンブルで転倒")
    expect(gm.locator("#cards")).to_contain_text("転倒")
