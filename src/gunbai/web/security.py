"""What every request must get past, and what every response carries."""

import re
import time
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gunbai.text.file_io import MEGABYTE
from gunbai.web.addresses import Addresses

LARGEST_IMPORT, LARGEST_FORM, LARGEST_MESSAGE = 200 * MEGABYTE, MEGABYTE, 64 * 1024
LARGEST_BACKUP = 50 * 1024 * MEGABYTE
_TAKES_A_SHEET = re.compile("/join/[^/]+|/table/[^/]+/sheet/[^/]+")
_TAKES_A_PICTURE = re.compile("/table/[^/]+/portrait/[^/]+|/gm/[^/]+/portraits")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # An address is a secret.
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class SecurityMiddleware:
    """It goes round the whole application, so that even a crash is answered with the headers."""

    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app, self._addresses = app, addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers, limit, received = Headers(scope=scope), _limit_for(scope["path"]), 0

        async def send_with_headers(message: Message) -> None:
            if message["type"] in ("http.response.start", "websocket.http.response.start"):
                outgoing = MutableHeaders(scope=message)
                outgoing.update(_HEADERS)
                outgoing.setdefault(
                    "Cache-Control", "no-cache" if scope["path"].startswith("/static/") else "no-store"
                )
            await send(message)

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413)
            return message

        origin, length = headers.get("origin"), headers.get("content-length", "0")
        if not self._addresses.allows_host(headers.get("host", "").lower()):
            refusal = PlainTextResponse(
                "このアドレスでは開けません / Unknown host: see --share and --public-url", 400
            )
        elif origin is not None and not self._addresses.allows_origin(origin.lower()):
            refusal = PlainTextResponse(
                "ほかのサイトからは操作できません / Cross-origin request refused", 403
            )
        elif not (length.isdecimal() and len(length) < 12 and int(length) <= limit):
            refusal = PlainTextResponse("大きすぎます / Too large", 413)
        else:
            return await self._app(scope, receive_within_limit, send_with_headers)
        return await refusal(scope, receive, send_with_headers)


def reads_own_body(path: str) -> bool:
    """These routes do so only once the secret in the address has been checked, so it may be large."""
    return path.startswith("/gm/") or bool(_TAKES_A_PICTURE.fullmatch(path))


def _limit_for(path: str) -> int:
    if _TAKES_A_PICTURE.fullmatch(path):  # Its route has a lower limit, and words for it.
        return LARGEST_IMPORT
    if not path.startswith("/gm/"):
        return LARGEST_FORM if _TAKES_A_SHEET.fullmatch(path) else LARGEST_MESSAGE
    if path.endswith("/sheets/import"):
        return LARGEST_IMPORT
    if path.endswith("/import"):  # It goes to the disk as it comes, and only a backup is taken at any size.
        return LARGEST_BACKUP
    return LARGEST_IMPORT if path.endswith(("/members", "/fights")) else LARGEST_FORM


@dataclass
class _Bucket:
    tokens: float
    filled: float


class RateLimit:
    """A burst, and then so many a second, for each key."""

    def __init__(self, burst: int, each_second: float) -> None:
        self._burst, self._each_second = burst, each_second
        self._buckets: dict[str, _Bucket] = {}

    def spend(self, key: str, tokens: float = 1) -> None:
        now = time.monotonic()
        bucket = self._buckets.setdefault(key, _Bucket(self._burst, now))
        bucket.tokens = min(self._burst, bucket.tokens + (now - bucket.filled) * self._each_second)
        bucket.filled = now
        if bucket.tokens < tokens:
            raise HTTPException(429, headers={"Retry-After": "1"})
        bucket.tokens -= tokens
