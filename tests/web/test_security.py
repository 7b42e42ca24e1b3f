"""What every request must get past, and what every response carries."""

import re
from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace

import pytest
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from gunbai.rooms import chapters
from gunbai.web import routes, security
from gunbai.web.addresses import Addresses, public_origin
from gunbai.web.rules_editor import PREFIXES
from tests.support.refusals import error_text
from tests.support.site_client import ORIGIN, SiteClient

PREFIXED = {f"{routes.__name__}.{name}": PREFIXES for name in ("rules", "own_gear", "builder")}
ROUTES = [
    (method, prefix + route.path)
    for module in iter_modules(routes.__path__, f"{routes.__name__}.")
    for prefix in PREFIXED.get(module.name, [""])
    for route in import_module(module.name).router.routes
    for method in sorted(getattr(route, "methods", ()))
    if route.path not in ("/", "/portraits/{id}")  # An unknown portrait is drawn as a silhouette.
]


def filled(path, secret, id):
    return re.sub(r"\{\w+\}", id, re.sub(r"\{(secret|key|ticket)\}", secret, path))


def test_every_route_refuses_a_wrong_secret(site, fight):
    id, secret, before = fight.room.id, site.registry.gm_secret, site.get(f"{site.home}/backup").content
    assert len(ROUTES) > 40
    for method, path in ROUTES:
        assert re.search(r"\{(secret|key|ticket)\}", path)
        # A seat's secret is no GM's, and the GM's opens a fight only together with its id.
        for wrong in ("x" * 24, "秘密", fight.players[0], secret[:-1]):
            key = f"{wrong}.{id}" if "{key}" in path else wrong
            response = site.client.request(method, filled(path, key, id), json={})
            assert (response.status_code, response.json()["error"]) == (404, "no-such-link"), path
    assert site.get(f"{site.home}/backup").content == before


def test_no_route_crashes_on_an_empty_request_or_a_thing_that_is_gone(site, fight):
    for method, path in ROUTES:
        secret = fight.gm if "{key}" in path else site.registry.gm_secret
        if not path.endswith("/renew"):
            assert site.client.request(method, filled(path, secret, "gone")).status_code < 500, path


def test_a_socket_refuses_a_wrong_secret(site):
    with site.socket("x" * 24) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_text()
    assert closed.value.code == 4404


def test_coming_from_this_computer_grants_nothing(site):
    response = site.get("/")
    assert "GM から届いたリンク" in response.text
    assert site.registry.gm_secret not in response.text


def test_every_response_has_a_policy_and_none_but_static_files_is_stored(site, fight, monkeypatch):
    responses = [
        site.get(site.home),
        site.get(f"/table/{fight.spectator}"),
        site.get(f"/api/{fight.spectator}/view"),
        site.get(f"{site.home}/backup"),
        site.post(f"{site.home}/examples/old-well", follow_redirects=False),
        site.get("/nowhere"),
        site.get("/nowhere", headers={"Accept": "text/html"}),
        site.post(f"/api/{fight.gm}/answer", content="{"),
        site.get(site.home, headers={"Host": "elsewhere.example"}),
        site.get(site.home, headers={"Origin": "https://elsewhere.example"}),
        site.post(f"/api/{fight.gm}/chat", content=b" " * 100_000),
    ]
    monkeypatch.setattr(chapters, "latest", lambda database: 1 / 0)
    responses.append(site.get(site.home))
    assert [one.status_code for one in responses] == [*[200] * 4, 303, 404, 404, 400, 400, 403, 413, 500]
    assert "ZeroDivision" not in responses[-1].text
    assert {one.headers["Cache-Control"] for one in responses} == {"no-store"}
    for response in [*responses, site.get("/static/base.css"), site.get("/static/none.css")]:
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert response.headers["Referrer-Policy"] == "same-origin"


@pytest.mark.parametrize("host", ["elsewhere.example:8573", "127.0.0.1:1", "localhost.example:8573", ""])
def test_an_unknown_host_is_refused(site, host):
    assert site.get(site.home, headers={"Host": host}).status_code == 400


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_post_nor_listen(site, fight, origin):
    response = site.post(f"/api/{fight.gm}/chat", json={"text": "やあ"}, headers={"Origin": origin})
    assert response.status_code == 403
    with pytest.raises(WebSocketDenialResponse) as refusal, site.socket(fight.gm, Origin=origin):
        pass
    assert refusal.value.status_code == 403
    assert site.post(f"/api/{fight.gm}/chat", json={"text": "やあ"}, headers={"Origin": ORIGIN}).is_success


def test_a_public_address_is_served_and_is_in_the_seats_links(tmp_path):
    site = SiteClient(tmp_path / "db", Addresses(8573, public=public_origin("HTTPS://Table.Example:443/")))
    fight = site.host()
    tunnelled = {"Host": "table.example", "Origin": "https://table.example"}
    assert site.get(f"/table/{fight.spectator}", headers=tunnelled).is_success
    page = site.get(f"{fight.gm_pages}/seats").text
    assert f"https://table.example/table/{fight.players[0]}" in page
    assert page.count('src="data:image/svg+xml') == 4  # The invitation, two players and the spectators.
    site.close()


@pytest.mark.parametrize("url", ["table.example", "ftp://table.example", "https://table.example/path"])
def test_a_public_address_must_be_a_plain_origin(url):
    assert url in error_text(public_origin, url)


def test_a_body_of_no_stated_length_is_limited_too(site, fight):
    chunks = (b" " * 10_000 for _ in range(10))
    assert site.post(f"/api/{fight.players[0]}/chat", content=chunks).status_code == 413


def test_forms_documents_and_messages_have_their_limits(site, fight):
    assert site.post(f"{site.home}/new", content=b"x" * 1_100_000).status_code == 413
    assert site.upload(b"#" * 2_200_000).json()["error"] == "too-large"
    assert fight.send(fight.players[0], "chat", text="あ" * 501).json()["error"] == "too-long"


def test_a_seat_that_sends_too_fast_must_wait_and_holds_nobody_else_up(site, fight, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(security, "time", clock)
    statuses = [fight.send(fight.players[0], "chat", text="やあ").status_code for _ in range(13)]
    assert statuses == [204] * 12 + [429]
    assert fight.send(fight.players[1], "chat", text="やあ").is_success
    clock.monotonic = lambda: 1
    assert fight.send(fight.players[0], "chat", text="やあ").is_success
