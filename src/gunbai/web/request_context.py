"""Who is asking: the GM at their own pages, or someone at a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any
from urllib.parse import parse_qsl, quote
from weakref import WeakValueDictionary

from fastapi import Depends, Path, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import ImmutableMultiDict
from starlette.requests import HTTPConnection

from gunbai.engine.game import Game
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.view import Seat, View
from gunbai.present.catalogs import fight_narrator, game_narrator
from gunbai.rooms.live_fight import LiveFight
from gunbai.rooms.registry import Registry
from gunbai.rooms.study_queue import StudyQueue
from gunbai.text.catalog import LANGUAGES, Catalog
from gunbai.text.phrases import InputError
from gunbai.web.addresses import Addresses
from gunbai.web.fragment_cache import FragmentCache
from gunbai.web.rendering import PACKAGE, page
from gunbai.web.security import RateLimit

Form = ImmutableMultiDict[str, str]


@dataclass
class Site:
    registry: Registry
    addresses: Addresses
    language: str
    lab: StudyQueue = field(default_factory=StudyQueue)
    players: RateLimit = field(default_factory=lambda: RateLimit(burst=60, each_second=10))
    master: RateLimit = field(default_factory=lambda: RateLimit(burst=600, each_second=100))
    drawings: WeakValueDictionary[tuple[str, str], FragmentCache] = field(default_factory=WeakValueDictionary)
    """By fight and language, for as long as some browser's feed holds them."""


def language_of(connection: HTTPConnection) -> str:
    wishes = (connection.query_params.get("lang"), connection.cookies.get("gunbai-lang"))
    return next((wish for wish in wishes if wish in LANGUAGES), str(connection.app.state.site.language))


@dataclass
class Visit:
    """Someone at a fight."""

    site: Site
    key: str
    table: LiveFight
    seat: Seat
    label: str
    language: str

    @classmethod
    def by(cls, site: Site, key: str, language: str) -> "Visit":
        admitted = site.registry.access_for(key)
        return cls(site, key, admitted.live_fight, admitted.seat, admitted.label, language)

    @property
    def view(self) -> View:
        return self.table.view(self.seat)

    @property
    def say(self) -> Narrator:
        return fight_narrator(self.language, self.table.session, [PACKAGE])

    @property
    def drawings(self) -> FragmentCache:
        return self.site.drawings.setdefault((self.table.id, self.language), FragmentCache())

    def spend(self, tokens: float = 1) -> None:
        (self.site.master if self.seat.is_gm else self.site.players).spend(self.key, tokens)


@dataclass
class Desk:
    """The GM, away from any one fight."""

    site: Site
    request: Request
    language: str

    @property
    def registry(self) -> Registry:
        return self.site.registry

    @property
    def home(self) -> str:
        return f"/gm/{self.registry.gm_secret}"

    def say(self, game: Game[Any] | None = None) -> Catalog:
        return self.narrator(game) if game else Catalog(self.language, [PACKAGE])

    def narrator(
        self, game: Game[Any], names: dict[str, str] | None = None, packages: Sequence[str] = ()
    ) -> Narrator:
        return game_narrator(self.language, game, names, [PACKAGE, *packages])

    async def form(self) -> Form:
        return Form(parse_qsl((await self.request.body()).decode(errors="replace"), keep_blank_values=True))

    def page(self, template: str, say: Catalog, status: int = 200, **values: Any) -> Response:
        return page(template, say, status, home=self.home, **values)

    def go(self, path: str = "") -> Response:
        return RedirectResponse(self.home + path, 303)

    def go_to_fight(self, id: str) -> Response:
        return RedirectResponse(f"/table/{self.registry.gm_key(id)}", 303)


# These and the routes are all coroutines, so that everything happens on one thread and in one order.


async def _visit(
    request: Request, key: Annotated[str, Path(description="The last part of a fight's address.")]
) -> Visit:
    visit = Visit.by(request.app.state.site, key, language_of(request))
    visit.spend()
    return visit


async def _desk(request: Request, secret: str) -> Desk:
    site: Site = request.app.state.site
    if not site.registry.is_gm(secret):
        raise InputError("error-no-such-link")
    site.master.spend("desk")
    return Desk(site, request, language_of(request))


Seated = Annotated[Visit, Depends(_visit)]
AtDesk = Annotated[Desk, Depends(_desk)]


def download(data: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
