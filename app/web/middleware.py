"""What happens to every request and every response."""

import asyncio
import re

from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_part = message["status"] == 200 and _PART_OF_A_PAGE.search(scope["path"])
                message["headers"] = [*message["headers"], *(_FOR_EVERYTHING if is_part else _FOR_DOCUMENTS)]
            await send(message)

        await self._app(scope, receive, send_with_headers)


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
                await JSONResponse({"detail": STOPPING}, 503, RETRY_SOON)(scope, receive, send)


class Addresses:
    """Gives routes one spelling of each address, whether or not a proxy has stripped the root path."""

    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app = app
        self._root = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        path = scope["path"]
        if f"{path}/".startswith(f"{self._root}/"):
            path = path.removeprefix(self._root)
        scope = {**scope, "root_path": self._root, "path": self._root + path}
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        if not path or _TRAILING_SLASH.fullmatch(path):
            # The target is a bare path, because behind a proxy we know neither the scheme nor the host.
            target = self._root + (path.rstrip("/") or "/")
            query = scope["query_string"].decode("latin-1")
            return await RedirectResponse(f"{target}?{query}" if query else target)(scope, receive, send)

        # The server still sees HEAD in its own copy of the scope, and leaves out the body.
        method = "GET" if scope["method"] == "HEAD" else scope["method"]
        return await self._app({**scope, "method": method}, receive, send)
