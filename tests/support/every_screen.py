"""Ways to reach every page and dialog in a browser.

A tour yields the name of each screen as it gets there: a page's template, the script that opens a dialog,
or what a `data-panel` button fetches. `test_every_screen.py` fails if one of those is on no tour.
"""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.browser_actions import answer, override, paste_into, point_at, submit, view
from tests.support.sheets import sample
from tests.support.stat_blocks import block
from tests.support.web_scenarios import FIGHTS

TOURS = {}


def visits(*screens):
    def register(tour):
        TOURS[tour] = set(screens)
        return tour

    return register


def _panel(page, name):
    """By a script's click, since the button may be in a closed menu or on another pane."""
    page.locator(f'[data-panel^="{name}"]').first.dispatch_event("click")
    expect(page.locator("#panel")).to_be_visible()
    yield f"panel {name}"
    page.keyboard.press("Escape")


def _saved_file(page, address):
    html = page.request.get(address).text()
    page.goto("about:blank")
    page.set_content(html)


def _post(page, address, text):
    return page.request.post(address, data=text).json()


@visits(
    "fight.html",
    "panel card",
    "panel tools",
    "panel forbidden",
    "panel export",
    "panel how-to-play",
    "screen.html",
)
def a_gms_fight(server, page):
    page.goto(server.host_seeded(FIGHTS["cthulhu"])[0])
    answer(page, view(page)["questions"][0]["id"])
    yield "fight.html"
    for name in ("card", "tools", "forbidden", "export", "how-to-play"):
        yield from _panel(page, name)
    page.goto(server.origin + page.locator(".menu [target=_blank]").get_attribute("href"))
    page.locator("main").evaluate("main => main.inert = false")  # Or its colours would go unchecked.
    yield "screen.html"


@visits("fight.html", "panel catch-up", "turn-signals.js", "copy.js")
def a_players_fight_on_a_phone(server, page):
    table, (seat, *_) = server.host_seeded(FIGHTS["kyojitsu"])
    wound = {"option": "set", "args": {"who": "c1", "path": "hp", "value": "-7"}}
    assert page.request.post(f"{table.replace('/table/', '/api/')}/override", data=wound).ok
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(seat)
    yield from _panel(page, "catch-up")
    point_at(page, 5, 4)
    expect(page.locator("#board-menu")).to_be_visible()
    yield "fight.html"
    page.keyboard.press("Escape")
    page.click(".menu summary")
    page.click("[data-alert-settings]")
    yield "turn-signals.js"
    page.locator("#copy-by-hand").evaluate("dialog => dialog.showModal()")
    yield "copy.js"


@visits(
    "fight.html", "panel menu", "panel encounters", "log-file.html", "rulebook.html", "rulebook-file.html"
)
def a_scene(server, page):
    table, _ = server.host_seeded(FIGHTS["swordworld"])
    page.goto(table)
    answer(page, view(page)["questions"][0]["id"])
    override(page, "end", side="draw")
    expect(page.locator("#status strong")).to_have_text("場面")
    yield "fight.html"
    for name in ("menu", "encounters"):
        yield from _panel(page, name)
    page.goto(f"{table}/rulebook")
    yield "rulebook.html"
    _saved_file(page, f"{table}/rulebook?file=true")
    yield "rulebook-file.html"
    _saved_file(page, f"{table}/log.html")
    yield "log-file.html"


@visits("seats.html", "join.html", "waiting.html", "room.html", "member.html", "own-sheet.html")
def joining_a_room(server, page):
    table, (seat, *_) = server.host(FIGHTS["cthulhu"])
    room = server.gm_pages(table)
    page.goto(f"{room}/seats")
    yield "seats.html"
    page.goto(page.inner_text("#invitation"))
    yield "join.html"
    page.get_by_label("あなたの名前").fill("たろう")
    page.get_by_label("朝倉").check()
    submit(page, "#join .primary")
    yield "waiting.html"
    page.goto(room)
    yield "room.html"
    page.goto(f"{room}/members/c1")
    yield "member.html"
    page.goto(f"{seat}/sheet/c1")
    yield "own-sheet.html"


@visits("member-review.html", "sheet-changes.html", "review.html", "character.html")
def sheets(server, page):
    room, sheet = server.gm_pages(server.host(FIGHTS["cthulhu"])[0]), sample("piece.json")
    (id,) = _post(page, f"{room}/sheets/import", sheet)["review"]
    page.goto(f"{room}/sheets/review?id={id}")
    yield "member-review.html"
    page.goto(server.origin + _post(page, f"{room}/sheets/import?member=c1", sheet)["go"])
    yield "sheet-changes.html"
    ids = _post(page, f"{server.gm}/import", block("03.txt"))["review"]
    page.goto(f"{server.gm}/review?{urlencode({'id': ids}, doseq=True)}")
    yield "review.html"
    page.goto(f"{room}/members/c1/edit")
    yield "character.html"


@visits("encounter.html", "rules.html", "own-gear.html", "builder.html", "builder.js", "versions.html")
def preparing(server, page):
    encounter = server.origin + _post(page, f"{server.gm}/import", FIGHTS["swordworld"])["go"]
    page.goto(encounter)
    yield "encounter.html"
    page.goto(f"{encounter}/rules")
    yield "rules.html"
    page.goto(f"{encounter}/rules/own/weapon")
    yield "own-gear.html"
    page.goto(f"{encounter}/rules/own/rule")
    page.get_by_role("button", name="タイミングを選ぶ").click()
    expect(page.locator("#words")).to_be_visible()
    yield "builder.js"
    page.locator("#words section button").first.click()
    expect(page.locator("#builder")).not_to_have_attribute("aria-busy", "true")
    yield "builder.html"
    page.get_by_role("button", name="試してみる").click()
    expect(page.locator("#panel")).to_be_visible()
    yield "builder.js"
    page.goto(encounter.replace("/encounters/", "/bin/"))
    yield "versions.html"


@visits("lab.html", "odds.html", "study.html", "page.html")
def the_lab(server, page):
    lab = f"{server.gm}/lab/examples/old-well"
    page.goto(f"{lab}/odds?command=2d6")
    yield "odds.html"
    page.goto(lab)
    yield "lab.html"
    page.fill("#sim [name=fights]", "10")
    submit(page, "#sim button")
    expect(page.locator(".findings")).to_be_visible()
    yield "study.html"
    _saved_file(page, f"{page.url}/report.html")
    yield "page.html"


@visits("home.html", "gm-pages.js", "restored.html", "problem.html")
def the_front_page(server, page):
    (server.home / "backups").mkdir(exist_ok=True)
    (server.home / "backups/gunbai-2001-01-01.zip").write_bytes(
        page.request.get(f"{server.gm}/backup").body()
    )
    page.goto(server.gm)
    yield "home.html"
    paste_into(page, ".importer textarea", 'game = "cthulhu"\npreset = "hous"\n[[weapon]]\nchanse = 40\n')
    expect(page.locator("#panel")).to_be_visible()
    yield "gm-pages.js"
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.locator(':is([action$="2001-01-01"] button, [formaction$="2001-01-01"])').dispatch_event("click")
    yield "restored.html"
    page.goto(server.origin)
    yield "problem.html"
