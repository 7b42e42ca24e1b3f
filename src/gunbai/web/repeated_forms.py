"""A GM's form that is sent twice acts once, with no code in its route or its template.

`with_tokens` gives each form of a page a token. A route that has done its work redirects, and a second
request with the same token and values is sent to the same place without reaching the route.
The token is stored with the work itself, so a server that is killed before it replies still knows it.
"""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import parse_qs
from weakref import WeakValueDictionary

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gunbai.rooms.done_requests import DoneRequests
from gunbai.rooms.registry import Registry
from gunbai.web.security import LARGEST_FORM

_FORM_TAG = re.compile(r'<form\b[^>]*\bmethod="post"[^>]*>')
_TOKEN = re.compile("[0-9a-f]{1,64}")
_SECRET = "{secret}"
_HOME = f"/gm/{_SECRET}"


def with_tokens(html: str) -> str:
    """Users' text is escaped, so every form tag is one of ours."""
    return _FORM_TAG.sub(
        lambda tag: f'{tag[0]}<input type="hidden" name="once" value="{secrets.token_hex(12)}">', html
    )


class RepeatedFormsMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._under_way = WeakValueDictionary[str, asyncio.Lock]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _is_a_gms_form(request := Request(scope, receive)):
            return await self._app(scope, receive, send)
        body, registry = await request.body(), request.app.state.server.registry
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        text = body.decode(errors="replace")
        if not _TOKEN.fullmatch(once := parse_qs(text).get("once", [""])[0]):
            return await self._app(scope, receive_again, send)
        form = _Form(registry, f"{scope['path']} {text}", once, send)
        async with self._under_way.setdefault(form.token, asyncio.Lock()):
            if place := await form.earlier_place():
                return await RedirectResponse(place, 303)(scope, receive_again, form.send)
            return await form.carry_out(partial(self._app, scope, receive_again, form.send))


class _Form:
    def __init__(self, registry: Registry, token: str, once: str, send: Send) -> None:
        self.token, self._once, self._send = token, once, send
        self._database, self._secret = registry.database, registry.gm_secret
        self._done = DoneRequests(registry.database)
        self._place = _HOME
        """Where a repeat is sent. Until the route has redirected, that isn't known."""
        self._is_stored = self._is_done = False

    async def earlier_place(self) -> str:
        return (await asyncio.to_thread(self._done.result_of, self.token) or "").replace(
            _SECRET, self._secret
        )

    async def carry_out(self, route: Callable[[], Awaitable[None]]) -> None:
        try:
            with self._database.with_each_transaction(self._store):
                await route()
        finally:
            if self._is_stored and not self._is_done:
                await asyncio.to_thread(self._done.remove, self.token)

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start" and message["status"] == 303:
            headers = MutableHeaders(scope=message)
            self._place, self._is_done = headers["location"].replace(self._secret, _SECRET), True
            await asyncio.to_thread(self._store)
            # So that drafts.js can let go of what was typed.
            headers.append("Set-Cookie", f"gunbai-saved={self._once}; Path=/; SameSite=Lax")
        await self._send(message)

    def _store(self) -> None:
        self._is_stored = True
        self._done.add(self.token, self._place)


def _is_a_gms_form(request: Request) -> bool:
    """Uploads are left alone, whatever they say that they are, since they may be large."""
    headers, parts = request.headers, request.scope["path"].split("/")
    return (
        request.method == "POST"
        and headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
        and 0 < int(headers.get("content-length", "0")) <= LARGEST_FORM
        and len(parts) > 2
        and parts[1] == "gm"
        and request.app.state.server.registry.is_gm(parts[2])
    )
