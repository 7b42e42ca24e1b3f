"""A GM at a desk and two phones play a whole evening through the pages, on the same links."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_actions import asked, fits, override, paste_into, submit, view
from tests.support.server import PHONE
from tests.support.whole_evening import (
    EVENINGS,
    FIRST_FOE,
    FRIEND,
    MOST_QUESTIONS,
    NEW_NAME,
    SECOND_FOE,
    SHOOTER,
    Script,
)

TO_THE_TABLE = "a.primary[href^='/table/']"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fill_in(form, **blanks):
    """By keyboard, which needn't wait for things to stop moving."""
    form.locator("summary").press("Enter")
    for name, value in blanks.items():
        blank = form.locator(f"[name={name}]")
        if blank.evaluate("blank => blank.options"):
            blank.select_option(value)
        else:
            blank.fill(str(value))


def button_of(menu, option):
    """Whatever it is folded away in is opened first."""
    button = menu.locator(f'[data-option="{option}"]:not([data-args]) button').first
    button.wait_for(state="attached")
    folds = button.locator("xpath=ancestor::details[not(@open)]/summary")
    for _ in range(folds.count()):
        folds.first.press("Enter")
    return button


def in_the_menu(phone, option):
    return button_of(phone.locator("[data-menu]"), option)


def send(button):
    """Waits for the server to take it, so that nobody else's next step overtakes it."""
    with button.page.expect_response(lambda reply: reply.request.method == "POST") as reply:
        button.press("Enter")
    assert reply.value.ok, reply.value.text()


def make_room(gm, server, evening, names):
    """Gives the address of its page."""
    gm.goto(server.gm)
    form = gm.locator("form[action$='/rooms']")
    if not form.is_visible():
        form.locator("xpath=../summary").click()
    form.locator("[name=title]").fill("水曜の卓")
    form.locator("[name=game]").select_option(evening.game)
    if evening.game != "kyojitsu":  # Which has no base rules to choose.
        form.locator("[value=house]").check()
    submit(gm, form.locator("button"))
    for name in names:
        paste_into(gm, "#members textarea", evening.sheet(name))
    return gm.url


class Group:
    def __init__(self, server, open_page, gm, evening):
        self.gm, self.evening = gm, evening
        self.room = make_room(gm, server, evening, [SHOOTER])
        submit(gm, "#members [href$='/seats']")
        invitation = gm.inner_text("#invitation")
        self.phone, self.friend = (open_page(invitation, PHONE) for _ in range(2))
        self.phone.get_by_label(SHOOTER).check()
        self.friend.get_by_label("自分のシートを貼り付ける").check()
        self.friend.fill("textarea", evening.sheet(FRIEND))
        for phone, player in ((self.phone, "たろう"), (self.friend, "はな")):
            phone.get_by_label("あなたの名前").fill(player)
            button(phone, "参加を申し込む").tap()
            phone.wait_for_url(lambda address: address != invitation)
        gm.goto(self.room)
        for player in ("たろう", "はな"):
            submit(gm, button(gm.locator("[data-applicant]", has_text=player), "参加を認める"))
        for foe in (SECOND_FOE, FIRST_FOE):
            paste_into(gm, "#encounters textarea", evening.encounter(foe))
            gm.goto(self.room)
        submit(gm, TO_THE_TABLE)
        for phone in (self.phone, self.friend):
            phone.wait_for_url("**/table/*")

    def force(self, who, rolls):
        """Not a part of the story, so it takes the quicker way."""
        for dice, result in rolls:
            override(self.gm, "force", who=who, dice=dice, result=str(result))

    def call(self, option, **blanks):
        """For the shooter alone."""
        form = self.gm.locator(f'#scene [data-option="{option}"]')
        fill_in(form, **blanks)
        form.get_by_label(SHOOTER).check()
        form.get_by_label(FRIEND).uncheck()
        send(form.locator("button"))

    def roll_as_asked(self):
        self.force("c1", self.evening.request_rolls)
        self.call(self.evening.request, **self.evening.request_args)
        self.phone.locator(".requested button").tap()
        expect(self.phone.locator(".requested")).to_have_count(0)
        if self.evening.ruling:
            self._answer(view(self.gm)["questions"][0], self.evening.ruling)
        time = self.gm.locator("#scene [data-option=time]")
        fill_in(time, length=10, unit="minutes")
        send(time.locator("button"))
        expect(self.phone.locator("#log")).to_contain_text("10分")

    def fight(self, name):
        gm, evening = self.gm, self.evening
        if evening.loading:
            send(in_the_menu(self.phone, evening.loading))
        gm.press("[data-panel=encounters]", "Enter")
        gm.locator("#panel li", has_text=name).locator("button").click()
        expect(gm.locator("#panel")).to_be_hidden()
        expect(gm.locator("[data-scene]")).to_have_count(0)
        shooter, _, foe = view(gm)["cards"]
        assert foe["name"] == name
        self.force(foe["id"], evening.blow_rolls)
        self.force("c1", evening.shooter_rolls)
        script = Script(evening, foe["id"], shooter["gauges"][0]["value"])
        for _ in range(MOST_QUESTIONS):
            if not (now := view(gm))["questions"]:
                break
            question = now["questions"][0]
            offered = [option["key"] for option in question["options"]]
            hp = now["cards"][0]["gauges"][0]["value"]
            self._answer(question, script.choice(question["who"], offered, hp))
        assert [card["standing"] for card in now["cards"]] == [True, True, False]
        gm.press("#questions [data-option=end] button", "Enter")
        for page in self.pages:
            expect(page.locator("#status strong")).to_have_text("場面")
        gm.unroute_all(behavior="wait")

    def _answer(self, question, option):
        players = {} if question["referee"] else {"c1": self.phone, "c2": self.friend}
        page = players.get(question["who"], self.gm)
        button_of(menu := asked(page, question["id"]), option).press("Enter")
        expect(menu).to_have_count(0)

    @property
    def pages(self):
        return self.gm, self.phone, self.friend

    def sees(self, name, fights):
        """On the shooter's card, at the GM's desk and on both phones."""
        hp, shown = self.evening.hp, []
        if self.evening.game == "cthulhu":
            shown = ["48/99", "不定の狂気", f"残り{17 - fights}"]
        for page in self.pages:
            for text in (name, f"{hp[fights]}/{hp[0]}", *shown):
                expect(page.locator("#cards .card").first).to_contain_text(text)


@pytest.mark.parametrize("evening", EVENINGS.values(), ids=EVENINGS)
def test_a_whole_evening_loses_nothing_and_leaves_namesakes_in_another_room_alone(server, open_page, evening):
    gm = open_page()
    other_room = make_room(gm, server, evening, [SHOOTER, FRIEND])
    untouched = gm.locator("#members li").all_inner_texts()
    group = Group(server, open_page, gm, evening)
    phone, friend = group.phone, group.friend
    links = [page.url for page in group.pages]

    group.roll_as_asked()
    group.sees(SHOOTER, fights=0)
    group.fight(FIRST_FOE)
    group.sees(SHOOTER, fights=1)

    send(in_the_menu(friend, f"skill:{evening.skill}"))
    expect(gm.locator("#log li").last).to_contain_text(evening.skill)
    gm.goto(group.room)
    submit(gm, gm.locator("#members li", has_text=SHOOTER).get_by_text("編集"))
    gm.fill("[name=name]", NEW_NAME)
    submit(gm, button(gm, "保存して戻る"))
    submit(gm, TO_THE_TABLE)
    group.sees(NEW_NAME, fights=1)

    server.kill()
    server.start()
    for page, link in zip(group.pages, links, strict=True):
        page.goto(link)
    group.sees(NEW_NAME, fights=1)
    group.fight(SECOND_FOE)

    before, after = evening.shown
    skill = phone.locator(f'.skills [data-option="skill:{evening.skill}"]')
    expect(skill).to_contain_text(before)
    group.force("c1", evening.growth_rolls)
    group.call("award", points=evening.award)
    expect(phone.locator("#now")).to_contain_text(str(evening.award))
    send(in_the_menu(phone, evening.growth))
    expect(skill).to_contain_text(after)
    group.sees(NEW_NAME, fights=2)
    assert (fits(phone), fits(friend), [page.url for page in group.pages]) == (True, True, links)

    gm.goto(other_room)
    assert (len(untouched), gm.locator("#members li").all_inner_texts()) == (2, untouched)
