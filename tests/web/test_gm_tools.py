"""The GM's tools, in their panel and on a card."""

import re

import pytest

from gunbai.present import gm_tools
from gunbai.web.request_context import SeatContext
from gunbai.web.routes.api import override_options
from tests.support.web_scenarios import FIGHTS


def tools_in(html):
    return re.findall(r'class="tool" data-option="([^"]+)"', html)


@pytest.mark.parametrize("game", FIGHTS)
def test_every_tool_has_a_heading_a_description_and_words_in_a_fight_and_a_scene(site, game):
    fight = site.host(FIGHTS[game])
    for _ in ("fight", "scene"):
        context = SeatContext.by(site.served, fight.gm, "ja")
        say, options = context.say, override_options(context)
        tools = [gm_tools.tool(say, one) for one in options if one.group != say("group-any-time")]
        assert [one.verb for one in tools if not (one.description and one.words)] == []
        assert say("tools-other") not in gm_tools.by_heading(say, tools, context.session.game.tool_groups)
        assert sorted(tools_in(site.get(f"/table/{fight.gm}/tools").text)) == sorted(it.key for it in options)
        fight.send(fight.gm, "override", option="end", args={"side": "draw"})


def test_a_card_has_the_commonest_tools_first_and_cures_only_its_own_conditions(site, fight):
    fight.override("condition", who="c1", condition="prone")
    fight.override("condition", who="c2", condition="fainted")
    card = site.get(f"/table/{fight.gm}/card/c2").text
    assert tools_in(card)[:5] == ["damage", "heal", "condition", "cure", "check"]
    assert '<select name="who"' not in card
    cure = card.partition('data-option="cure"')[2].partition("</form>")[0]
    assert re.findall(r'value="(\w+)"', cure) == ["c2", "fainted"]
    assert "cure" not in tools_in(site.get(f"/table/{fight.gm}/card/c3").text)
