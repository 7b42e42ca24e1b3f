"""After an upgrade, no browser goes on with the old scripts and styles."""

import re

import pytest


def test_a_browser_must_ask_again_for_each_script(site):
    reply = site.get("/static/live.js")
    assert reply.headers["cache-control"] == "no-cache"
    since = {"If-Modified-Since": reply.headers["last-modified"]}
    statuses = [
        site.get("/static/live.js", headers=since | {"If-None-Match": tag}).status_code
        for tag in (reply.headers["etag"], '"another"')
    ]
    assert statuses == [304, 200]


@pytest.mark.parametrize(("query", "reloads"), [("{}", False), ("old", True), ("", True)])
def test_a_page_that_stayed_open_is_reloaded(site, fight, query, reloads):
    version = re.search(r'data-has="(\w+)_', site.get(f"/table/{fight.gm}").text)[1]
    address = f"ws://127.0.0.1:8573/table/{fight.gm}/socket?has={query.format(version)}"
    with site.client.websocket_connect(address) as socket:
        assert (socket.receive().get("code") == 4404) == reloads
