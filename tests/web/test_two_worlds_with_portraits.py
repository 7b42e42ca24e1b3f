"""The portrait of a foe who is hidden, or is yet to arrive, can't be seen, fetched or noticed."""

import tomllib

from gunbai.files.scenarios import scenario_from
from tests.support.pictures import BLUE, RED, picture
from tests.support.two_worlds import two_worlds
from tests.support.web_scenarios import FIGHTS

LURKER = {"like": "忍者", "lurking": "hiding", "skills": {"stealth": 300}}


def set_portrait(site, key, who, colour):
    return site.client.put(f"/table/{key}/portrait/{who}", content=picture(colour))


def test_the_portraits_of_a_lurker_and_a_latecomer_are_secret_until_they_are_seen(site):
    document = tomllib.loads(FIGHTS["kyojitsu"])
    latecomer = {"like": "一般兵", "name": "援軍", "arrives": 90, "position": [9, 2]}
    unseen = [one | {"side": "enemy"} for one in (LURKER | {"position": [9, 6]}, latecomer)]
    scenarios = (scenario_from(document | {"combatant": [*document["combatant"], *unseen]}) for _ in range(2))
    with two_worlds(site, *scenarios, 0) as worlds:
        there, ids = worlds.there, [one.id for one in worlds.there.everyone[-2:]]
        for id, colour in zip(ids, (RED, BLUE), strict=True):
            set_portrait(site, there.gm, id, colour).raise_for_status()
            site.client.put(f"/table/{there.gm}/colour/{id}", content="#123456").raise_for_status()
        worlds.assert_alike(thoroughly=True)
        for id in ids:
            refusals = [set_portrait(site, there.players[0], who, RED) for who in (id, "c99")]
            assert {(one.status_code, one.text) for one in refusals} == {(403, refusals[0].text)}
        there.override("expose", who=ids[0])
        seen = "".join(there.news().values())
        assert [there[id].piece.portrait in seen for id in ids] == [True, False]


def test_having_the_same_picture_does_not_tell_whether_the_gm_has_used_it(site, other_site):
    here, there = (one.registry.portraits.add(picture()) for one in (site, other_site))
    portrait = site.registry.portraits.find(here)
    assert portrait == other_site.registry.portraits.find(there)
    assert here != there
    assert site.get(f"/portraits/{there}").content == site.get(f"/portraits/{'0' * 32}").content != portrait
