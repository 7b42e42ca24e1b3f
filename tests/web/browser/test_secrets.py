"""Every byte that reaches a player's browser, and names that look like markup."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser_actions import answer, fits, lower_hp, override, say, submit, view
from tests.support.server import PHONE
from tests.support.web_scenarios import FIGHTS, SEED

LURKER = """{ like = "忍者", name = "影法師", side = "enemy", position = [10, 7], lurking = "hiding" },"""
FETCH_WITH_RETRY = """async (address) => {
    for (;; await new Promise((done) => setTimeout(done, 200))) {
        const response = await fetch(address);
        await response.text();
        if (response.status !== 429) return response.status;
    }
}"""


class Recorder:
    """Everything that a page is sent. It must stay where it is, or the browser lets the bodies go."""

    def __init__(self, page):
        self._responses, self._frames = [], []
        page.on("response", self._responses.append)
        page.on("websocket", lambda socket: socket.on("framereceived", self._frames.append))

    def text(self):
        bodies = (one.text() for one in self._responses if one.status != 204)
        headers = (
            f"{name}:{value}"
            for one in self._responses
            for name, value in one.headers.items()
            if name != "content-length"
        )
        return "\n".join([*self._frames, *bodies, *headers])


def holds(text, secret):
    """A number counts only when it stands alone, and not in a link, a port or a fingerprint."""
    if secret.isdecimal():
        return bool(re.search(rf"(?<![0-9A-Za-z_.-]){secret}(?![0-9A-Za-z_-])", text))
    return secret in text


def look_everywhere(page):
    """Every panel and file that the page offers or withholds, and all that a bot could ask for."""
    paths = [button.get_attribute("data-panel") for button in page.locator("[data-panel]").all()]
    paths += ["log.txt", "log.html", "older?skip=0", "card/c4", "tools"]
    paths += [] if page.locator("#forecast").count() else ["forecast"]
    addresses = [f"{page.url}/{path}" for path in dict.fromkeys(paths)]
    addresses.append(page.url)
    addresses += [f"{page.url.replace('/table/', '/api/')}/{path}" for path in ("view", "log", "overrides")]
    for address in addresses:
        assert page.evaluate(FETCH_WITH_RETRY, address) < 500


def test_no_secret_reaches_a_players_browser(server, open_page):
    scenario = FIGHTS["kyojitsu"].replace("947 },", f"947, abilities = {{ control = 863 }} }},\n{LURKER}")
    address, (seat, *other_seats) = server.host_seeded(scenario)
    gm, player = open_page(), open_page(device=PHONE)
    recorders = Recorder(gm), Recorder(player)
    gm.goto(address)
    player.goto(seat)

    def answer_as_gm(question, option, **args):
        reply = {"question": question["id"], "option": option, "args": args}
        assert gm.request.post(f"{address.replace('/table/', '/api/')}/answer", data=reply).ok

    say(gm, "S1D1+24680")
    lower_hp(gm, "c3", 16)
    while not any(one["who"] == "c3" for one in view(gm)["questions"]):
        answer_as_gm(view(gm)["questions"][0], "pass")
    answer_as_gm(
        next(one for one in view(gm)["questions"] if one["who"] == "c3"), "anticipate", guess="magic"
    )
    declared = next(one for one in view(gm)["questions"] if one["who"] == "c3")["prompt"].partition("宣言: ")[
        2
    ]
    look_everywhere(player)
    # The player attacks, so that there are odds, rolls and damage to tell of. The rest only stand there.
    while (fight := view(gm))["round"] < 6:
        question = fight["questions"][0]
        if question["who"] == "c1":
            answer(player, question["id"])
        else:
            answer_as_gm(question, question["default"])
    gm.click(f'[data-undo="{fight["moment"]}"]')
    expect(player.locator("#log")).to_contain_text("取り消した")
    look_everywhere(player)
    look_everywhere(gm)
    (save,) = re.findall(r"fights/[^/]+/file", gm.request.get(server.gm_pages(address)).text())
    for path in ("seats", save):
        gm.evaluate(FETCH_WITH_RETRY, f"{server.gm_pages(address)}/{path}")

    the_gms, the_players = (one.text() for one in recorders)
    secrets = {
        "the GM's address": server.gm.rpartition("/")[2],
        **{f"link {place}": link.rpartition("/")[2] for place, link in enumerate(other_seats)},
        "the seed": str(SEED),
        "an enemy's HP": "931",
        "an enemy's most HP": "947",
        "an enemy's ability": "863",
        "a lurker's name": "影法師",
        "a declaration": declared,
        "a secret roll": "24681",
    }
    assert [name for name, secret in secrets.items() if not holds(the_gms, secret)] == []
    assert [name for name, secret in secrets.items() if holds(the_players, secret)] == []
    assert holds(the_players, '{"parts":')
    assert holds(the_players, "武器攻撃")


def test_a_name_that_looks_like_markup_is_text_on_every_page(server, open_page, tmp_path):
    """The pages' policy would stop a script from running, so this looks for the elements themselves."""
    name = "<script>a()</script>\"'><b id=x>"
    scenario = FIGHTS["cthulhu"].replace('"朝倉"', json.dumps(name)).replace('"試合"', json.dumps(name))
    address, (seat, *_) = server.host(scenario)
    gm = open_page(address)
    phone = open_page(seat, PHONE)

    def shows_as_text(page, part="body"):
        expect(page.locator(part).first).to_contain_text(name)
        assert page.locator("#x, script:not([src])").count() == 0
        assert fits(page)

    say(phone, name)
    for page in (gm, phone):
        for part in ("h1", "#order", "#cards", "#log", ".board [data-token=c1] title"):
            shows_as_text(page, part)
    shows_as_text(gm, "#chat [name=speaker]")
    override(gm, "say", text=name)
    shows_as_text(phone, "#now")
    for panel in ("card/c1", "tools", "export"):
        gm.locator(f'[data-panel="{panel}"]').first.dispatch_event("click")
        expect(gm.locator("#panel")).to_be_visible()
        shows_as_text(gm, "#panel-body")
        if panel == "export":
            with gm.expect_download() as download:
                gm.get_by_role("link", name="HTML").first.click()
        gm.keyboard.press("Escape")
    download.value.save_as(tmp_path / "log.html")
    shows_as_text(open_page((tmp_path / "log.html").as_uri()), "ol")

    api = address.replace("/table/", "/api/")
    for option, args in (("end", {}), ("request:check", {"skill": "目星"})):
        assert gm.request.post(f"{api}/override", data={"option": option, "args": args}).ok
    for part in ("#own", "#scene", ".awaited", "#chat [name=to]"):
        shows_as_text(gm, part)
    shows_as_text(phone, "#own")
    gm.click('[data-panel="menu/c1"]')
    shows_as_text(gm, "#panel-body")

    # The GM's other pages, on a phone, which also shows that each of them fits one.
    for page in (f"{server.gm_pages(address)}/seats", server.gm_pages(address), server.gm):
        phone.goto(page)
        shows_as_text(phone, "main")
    phone.goto(server.gm_pages(address))
    submit(phone, "[value=new-encounter]")
    shows_as_text(phone, "main")
