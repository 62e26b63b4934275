"""What happens to every request and every response."""

import asyncio
import re
from collections.abc import Sequence
from urllib.parse import quote, unquote

from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.rendering import FRAMED
from app.web.services import RETRY_SOON, STOPPING

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_FOR_EVERYTHING = [(b"x-content-type-options", b"nosniff"), (b"cross-origin-resource-policy", b"same-origin")]
_FOR_DOCUMENTS = [
    *_FOR_EVERYTHING,
    (b"content-security-policy", _POLICY.encode()),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
]
# A browser ignores a document's headers on these. An SVG can be a document, and a worker has its own policy.
_PART_OF_A_PAGE = re.compile(r"/static/\w+/[\w/-]+\.(css|js|png)$")
_TRAILING_SLASH = re.compile(r"(/[\w-]+)+/", re.ASCII)
_PAGE = re.compile(r"(?!/api/)(/[\w-]+)*/?", re.ASCII)
_HASH_IN_A_PATH = re.compile(r"#|%(?:25){0,3}23")
# In a query, %23 may be part of a title, so only the site's own kinds of fragment count.
_FRAGMENT_IN_A_QUERY = re.compile(r"(?:#|%(?:25){0,3}23)([0-9a-f]{32}|marks(?:=|%3D)[\w-]*)[^&]*", re.ASCII)

LONGEST_PATH = 500


class SecurityHeaders:
    """Nothing may be framed but a response that is marked `FRAMED`, and that only by `framers`."""

    def __init__(self, app: ASGIApp, framers: Sequence[str] = ()) -> None:
        self._app = app
        self._for_frames = _for_frames(framers) if framers else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_part = message["status"] == 200 and _PART_OF_A_PAGE.search(scope["path"])
                added = _FOR_EVERYTHING if is_part else _FOR_DOCUMENTS
                if self._for_frames and FRAMED in message["headers"]:
                    added = self._for_frames
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self._app(scope, receive, send_with_headers)


def _for_frames(framers: Sequence[str]) -> list[tuple[bytes, bytes]]:
    headers = dict(_FOR_DOCUMENTS)
    del headers[b"x-frame-options"]  # It cannot name a site.
    policy = _POLICY.replace("frame-ancestors 'none'", f"frame-ancestors {' '.join(framers)}")
    return list((headers | {b"content-security-policy": policy.encode()}).items())


class QuietStop:
    """A server that is stopping cancels the requests that outstay it, which is no cause for a traceback."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        unanswered = scope["type"] == "http"

        async def send_and_note(message: Message) -> None:
            nonlocal unanswered
            unanswered = False
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except asyncio.CancelledError:
            if unanswered:
                await JSONResponse({"detail": str(STOPPING)}, 503, RETRY_SOON)(scope, receive, send)


class Addresses:
    """Gives routes one spelling of each address, whether or not a proxy has stripped the root path."""

    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app = app
        self._root = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        fragment = _take_fragment(scope)
        path = scope["path"][:LONGEST_PATH]  # No route has one so long, and so none is given more to read.
        if f"{path}/".startswith(f"{self._root}/"):
            path = path.removeprefix(self._root)
        scope = {**scope, "root_path": self._root, "path": self._root + path}
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        if not path or _TRAILING_SLASH.fullmatch(path) or (fragment and _PAGE.fullmatch(path)):
            # The target is a bare path, because behind a proxy we know neither the scheme nor the host.
            target = self._root + (path.rstrip("/") or "/")
            query = scope["query_string"].decode("latin-1")
            target += f"?{query}" * bool(query) + fragment
            return await RedirectResponse(target, headers={"Cache-Control": "no-store"})(scope, receive, send)

        # The server still sees HEAD in its own copy of the scope, and leaves out the body.
        method = "GET" if scope["method"] == "HEAD" else scope["method"]
        return await self._app({**scope, "method": method}, receive, send)


def _take_fragment(scope: Scope) -> str:
    """Mail filters turn # into %23. What follows may be a secret, so it leaves the scope that is logged."""
    if found := _HASH_IN_A_PATH.search(path := scope["path"]):
        scope["path"] = path[: found.start()]
        scope["raw_path"] = quote(scope["path"]).encode()
        return f"#{path[found.end() : LONGEST_PATH]}"
    if found := _FRAGMENT_IN_A_QUERY.search(query := scope["query_string"].decode("latin-1")):
        scope["query_string"] = (query[: found.start()] + query[found.end() :]).encode("latin-1")
        return f"#{unquote(found[1])}"
    return ""
