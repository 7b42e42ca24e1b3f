"""The fight page, as it is sent, is small enough for a phone on a poor line. `-s` prints the figures."""

import re
from functools import cache
from urllib.parse import urljoin

import pytest

from gunbai.web.routes.home import playable_examples
from tests.support.site_client import HostedFight

MOST_BYTES = 150_000
_LOADS = re.compile(
    r"""(?:<link [^>]*href=|<script [^>]*src=|^import (?:[^;]* from )?|@import )"([^"]+)\"""", re.M
)


def sizes(get, address):
    """The bytes of a page with its icon, styles and scripts: as they are, and as they are sent."""
    responses, waiting = {}, [address]
    while waiting:
        if (address := waiting.pop()) not in responses:
            responses[address] = get(address).raise_for_status()
            waiting += [urljoin(address, one) for one in _LOADS.findall(responses[address].text)]
    assert {"/static/base.css", "/static/common.js"} <= responses.keys()
    raw = sum(len(one.content) for one in responses.values())
    return raw, sum(one.num_bytes_downloaded for one in responses.values())


@pytest.mark.parametrize("example", playable_examples())
def test_the_fight_page_with_all_that_it_loads_is_small_at_every_seat(site, example):
    scenario = playable_examples()[example]
    fight, get = HostedFight(site, site.registry.begin(scenario, example)), cache(site.get)
    measured = [sizes(get, f"/table/{key}") for key in (fight.gm, *fight.players, fight.spectator)]
    print(example, measured)
    assert max(sent for _, sent in measured) < MOST_BYTES
