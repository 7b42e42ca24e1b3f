"""A client of the web site, which is served in this process."""

from contextlib import ExitStack
from functools import cache

from anyio.from_thread import start_blocking_portal
from starlette.testclient import TestClient

from gunbai.rooms.database import Database
from gunbai.rooms.registry import Registry
from gunbai.web import request_context as served
from gunbai.web.addresses import Addresses
from gunbai.web.app import create_app
from gunbai.web.security import SecurityMiddleware
from tests.support.html_forms import form_values
from tests.support.web_scenarios import FIGHTS, session_of

ORIGIN = "http://127.0.0.1:8573"


@cache
def _routes():
    """Shared, since FastAPI takes longer to prepare them than most tests take to run."""
    return create_app(None, None, "ja")._app


class SiteClient:
    def __init__(self, path, addresses=None):
        database = Database(path)
        database._connection.execute("PRAGMA synchronous = OFF")  # Only a power cut could tell.
        self.registry = Registry(database)
        self.served = served.ServerState(self.registry, addresses or Addresses(8573), "ja")
        app = SecurityMiddleware(self._serve, self.served.addresses)
        self.client = TestClient(app, ORIGIN, raise_server_exceptions=False)
        self._closing = ExitStack()
        # Or each request starts a thread and an event loop.
        self.client.portal = self._closing.enter_context(start_blocking_portal())
        self.get, self.post = self.client.get, self.client.post

    async def _serve(self, scope, receive, send):
        _routes().state.server = self.served
        await _routes()(scope, receive, send)

    def close(self):
        self._closing.close()
        self.served.lab.close()
        self.registry.database.close()

    @property
    def home(self):
        return f"/gm/{self.registry.gm_secret}"

    def host(self, text=FIGHTS["cthulhu"]):
        return HostedFight(self, self.registry.host(session_of(text)))

    def upload(self, data, **query):
        return self.post(f"{self.home}/import", content=data, params=query)

    def submit(self, address, **changes):
        """Open a form, change some boxes (None unticks one), and send it."""
        form = form_values(self.get(address).text) | changes
        return self.post(address, data={name: value for name, value in form.items() if value is not None})

    def new(self, kind, game):
        """The address of a new document's page."""
        return self.post(f"{self.home}/new", data={"kind": kind, "game": game}).url.path

    def socket(self, key, **headers):
        return self.client.websocket_connect(f"ws://127.0.0.1:8573/table/{key}/socket", headers=headers)


class HostedFight:
    """`gm`, `players` and `spectator` are the keys in the addresses."""

    def __init__(self, site, room):
        self._site, self.room = site, room
        self.seats = site.registry.seat_links.at(room.id)
        self.gm = site.registry.gm_key(room.id)
        *self.players, self.spectator = (seat.secret for seat in self.seats)
        self.gm_pages = f"{site.home}/rooms/{room.id}"

    def __getitem__(self, id):
        return self.room.session.fight[id]

    def view(self, key=None):
        return self._site.get(f"/api/{key or self.gm}/view").json()

    def log(self, key=None):
        return [line["text"] for line in self._site.get(f"/api/{key or self.gm}/log").json()]

    def send(self, key, route, **body):
        return self._site.post(f"/api/{key}/{route}", json=body)

    def override(self, option, **args):
        self.send(self.gm, "override", option=option, args=args).raise_for_status()

    def suggested(self):
        """The reply that the first open question suggests."""
        question = self.view()["questions"][0]
        return {
            "question": question["id"],
            **{key: question["suggestion"][key] for key in ("option", "args")},
        }
