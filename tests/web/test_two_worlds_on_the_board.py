"""A plan is drawn only for those who may know it."""

import tomllib

from gunbai.engine.decisions.options import Answer
from gunbai.files.scenarios import scenario_from
from tests.support.two_worlds import two_worlds
from tests.support.web_scenarios import FIGHTS

APART = FIGHTS["kyojitsu"].replace("[5, 4]", "[9, 4]")


def ghosts(site, key):
    page = site.get(f"/table/{key}").text
    return [id for id in ("c1", "c2", "c3") if f'data-ghost="{id}"' in page]


def test_a_plan_is_drawn_for_its_side_and_the_gm_alone(site):
    fight = site.host(APART)
    for question, square in zip(fight.view()["questions"], ("x3.y3", None, "x9.y3"), strict=True):
        if square:
            fight.send(
                fight.gm, "answer", question=question["id"], option="tactical-step", args={"square": square}
            )
    seats = (fight.gm, *fight.players, fight.spectator)
    assert [ghosts(site, key) for key in seats] == [["c1", "c3"], ["c1"], ["c1"], []]


def test_neither_a_foes_plan_nor_a_lurker_in_the_way_changes_what_is_drawn(site):
    def with_a_lurker(at):
        document = tomllib.loads(APART)
        lurker = {
            "like": "一般兵",
            "side": "enemy",
            "position": at,
            "lurking": "hiding",
            "skills": {"stealth": 300},
        }
        return scenario_from({**document, "combatant": [*document["combatant"], lurker]})

    with two_worlds(site, with_a_lurker([6, 4]), with_a_lurker([10, 7]), 1) as worlds:
        for world, goal in zip(worlds, ("x9.y1", "c2"), strict=True):
            world.answer("c3", Answer("walk", {"aim": goal})).raise_for_status()
            world.answer("c1", Answer("sprint", {"aim": "c3"})).raise_for_status()
        worlds.assert_alike()
        assert ghosts(site, worlds.here.players[0]) == ["c1"]
