"""Who is asking: the GM at their own pages, or someone at a seat."""

from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import parse_qsl, quote
from weakref import WeakValueDictionary

from fastapi import Depends, Path, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import ImmutableMultiDict
from starlette.requests import HTTPConnection

from gunbai.engine.game import Game
from gunbai.engine.play.session import Session
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.view import View
from gunbai.rooms import locks
from gunbai.rooms.registry import SCREEN, Registry
from gunbai.rooms.room import Room
from gunbai.rooms.study_queue import StudyQueue
from gunbai.text.catalog import LANGUAGES, Catalog
from gunbai.text.phrases import InputError
from gunbai.web.addresses import Addresses
from gunbai.web.fragment_cache import FragmentCache
from gunbai.web.gm_narrator import GmNarrator
from gunbai.web.rendering import PACKAGE, render
from gunbai.web.repeated_forms import with_tokens
from gunbai.web.security import RateLimit

Form = ImmutableMultiDict[str, str]


@dataclass
class ServerState:
    registry: Registry
    addresses: Addresses
    language: str
    lab: StudyQueue = field(init=False)
    player_limit: RateLimit = field(default_factory=lambda: RateLimit(burst=60, each_second=10))
    gm_limit: RateLimit = field(default_factory=lambda: RateLimit(burst=600, each_second=100))
    join_limit: RateLimit = field(default_factory=lambda: RateLimit(burst=30, each_second=0.2))
    """For requests for a seat, by invitation."""
    fragments: MutableMapping[tuple[str, str], FragmentCache] = field(default_factory=WeakValueDictionary)
    """By fight and language, for as long as some browser's `LiveUpdates` holds them."""

    def __post_init__(self) -> None:
        self.lab = StudyQueue(self.registry)


def language_of(connection: HTTPConnection) -> str:
    asked_for = (connection.query_params.get("lang"), connection.cookies.get("gunbai-lang"))
    return next((one for one in asked_for if one in LANGUAGES), str(connection.app.state.server.language))


async def form_of(request: Request) -> Form:
    return Form(parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True))


@dataclass
class SeatContext:
    """Someone in a room."""

    server: ServerState
    key: str
    room: Room
    seat: Seat
    label: str
    language: str

    @classmethod
    def by(cls, server: ServerState, key: str, language: str) -> "SeatContext":
        access = server.registry.access_for(key)
        return cls(server, key, access.room, access.seat, access.label, language)

    @property
    def is_screen(self) -> bool:
        return self.seat.id == SCREEN.id

    @property
    def session(self) -> Session:
        return self.room.session

    @property
    def view(self) -> View:
        return self.room.view(self.seat)

    @property
    def say(self) -> Narrator:
        return self.fragments.narrator(self.language, self.session.game, self.room.history.names)

    @cached_property
    def fragments(self) -> FragmentCache:
        return self.server.fragments.setdefault((self.room.id, self.language), FragmentCache())

    def require_own(self, who: str) -> None:
        """Someone else's character is refused alike whether they exist or not."""
        if not self.seat.controls(who):
            raise InputError("error-gm-only")
        if who not in self.session.fight.state.combatants:
            raise InputError("error-no-such-member")

    def spend(self, tokens: float = 1) -> None:
        (self.server.gm_limit if self.seat.is_gm else self.server.player_limit).spend(self.key, tokens)


@dataclass
class GmContext:
    """The GM, away from any one fight."""

    server: ServerState
    request: Request
    language: str

    @property
    def registry(self) -> Registry:
        return self.server.registry

    @property
    def home(self) -> str:
        return f"/gm/{self.registry.gm_secret}"

    def say(self, game: Game[Any] | None = None) -> Catalog:
        return self.narrator(game) if game else Catalog(self.language, [PACKAGE])

    def narrator(
        self, game: Game[Any], names: dict[str, str] | None = None, packages: Sequence[str] = ()
    ) -> Narrator:
        return GmNarrator(self.language, game, names, [PACKAGE, *packages])

    async def form(self) -> Form:
        return await form_of(self.request)

    def page(self, template: str, say: Catalog, status: int = 200, **values: Any) -> Response:
        return HTMLResponse(with_tokens(render(template, say, home=self.home, **values)), status)

    def redirect(self, path: str = "") -> Response:
        return RedirectResponse(self.home + path, 303)

    def redirect_to_table(self, id: str) -> Response:
        return RedirectResponse(f"/table/{self.registry.gm_key(id)}", 303)


async def _seat_or_screen_context(request: Request, key: str) -> SeatContext:
    context = SeatContext.by(request.app.state.server, key, language_of(request))
    context.spend()
    return context


async def _seat_context(
    request: Request, key: Annotated[str, Path(description="The last part of a fight's address.")]
) -> SeatContext:
    context = await _seat_or_screen_context(request, key)
    if context.is_screen:
        raise InputError("error-no-such-link")
    return context


async def _gm_context(request: Request, secret: str) -> GmContext:
    server: ServerState = request.app.state.server
    if not server.registry.is_gm(secret):
        raise InputError("error-no-such-link")
    server.gm_limit.spend("gm-pages")
    if request.method == "POST" and "/rooms/" not in request.url.path:  # A room has a lock of its own.
        locks.hold(server.registry.library_lock)
    return GmContext(server, request, language_of(request))


FromSeat = Annotated[SeatContext, Depends(_seat_context)]
FromSeatOrScreen = Annotated[SeatContext, Depends(_seat_or_screen_context)]
FromGm = Annotated[GmContext, Depends(_gm_context)]


def download(data: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
