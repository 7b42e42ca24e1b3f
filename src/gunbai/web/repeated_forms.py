"""A GM's form that is sent twice acts once, with no code in its route or its template.

`with_tokens` gives each form of a page a token. A route that has done its work redirects, and a second
request with the same token and values is sent to the same place without reaching the route.
"""

import asyncio
import re
import secrets
from urllib.parse import parse_qs
from weakref import WeakValueDictionary

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gunbai.rooms.done_requests import DoneRequests
from gunbai.web.security import LARGEST_FORM

_FORM_TAG = re.compile(r'<form\b[^>]*\bmethod="post"[^>]*>')
_TOKEN = re.compile("[0-9a-f]{1,64}")
_SECRET = "{secret}"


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
        done, token = DoneRequests(registry.database), f"{scope['path']} {text}"

        async def send_and_record(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 303:
                headers = MutableHeaders(scope=message)
                place = headers["location"].replace(registry.gm_secret, _SECRET)
                await asyncio.to_thread(done.add, token, place)
                # So that drafts.js can let go of what was typed.
                headers.append("Set-Cookie", f"gunbai-saved={once}; Path=/; SameSite=Lax")
            await send(message)

        async with self._under_way.setdefault(token, asyncio.Lock()):
            if (place := await asyncio.to_thread(done.result_of, token)) is None:
                return await self._app(scope, receive_again, send_and_record)
            repeat = RedirectResponse(place.replace(_SECRET, registry.gm_secret), 303)
            return await repeat(scope, receive_again, send_and_record)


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
