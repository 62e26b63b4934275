"""Sends pages and their data compressed, and keeps the ones that never change ready."""

import gzip
import hashlib
import json
from collections.abc import Callable, MutableMapping
from functools import cache
from importlib.metadata import version
from weakref import WeakKeyDictionary

from cachetools import LRUCache
from fastapi import Request, Response

from app.resources import CHARTS, TEMPLATES
from app.web.addresses import site_of
from app.web.assets import accepts_gzip
from app.web.services import Services, services_of

HTML = "text/html"
JSON = "application/json"
# Every chart of the atlas under a few names. A visitor can make up any number of names.
MOST_PAGES_BY_ORIGIN = 1000


class Body:
    """One answer, compressed once, for a browser to keep and to ask about again."""

    def __init__(self, text: str, media_type: str, release: str) -> None:
        self._plain = text.encode(errors="replace")
        self._compressed = gzip.compress(self._plain, mtime=0)
        self._media_type = media_type
        self._headers = {
            "Cache-Control": "no-cache",
            "ETag": f'W/"{hashlib.sha256(self._plain).hexdigest()[:16]}"',
            "Vary": "Accept-Encoding",
            "Atlas-Release": release,
        }

    def send(self, request: Request, status: int = 200) -> Response:
        if status == 200 and request.headers.get("if-none-match") == self._headers["ETag"]:
            return Response(status_code=304, headers=self._headers)
        if not accepts_gzip(request):
            return Response(self._plain, status, self._headers, self._media_type)
        return Response(
            self._compressed, status, self._headers | {"Content-Encoding": "gzip"}, self._media_type
        )


_cached_bodies: WeakKeyDictionary[Services, dict[str, Body]] = WeakKeyDictionary()
_bodies_by_origin: WeakKeyDictionary[Services, LRUCache[str, Body]] = WeakKeyDictionary()


def cached(request: Request, make: Callable[[], str], media_type: str = HTML) -> Response:
    """Makes the answer for this path only once. Only for routes that have few paths."""
    bodies = _cached_bodies.setdefault(services_of(request), {})
    return _send_kept(request, bodies, request.scope["path"], make, media_type)


def cached_by_origin(request: Request, make: Callable[[], str]) -> Response:
    """For a page that spells out its own address, so that one visitor's host never reaches another."""
    bodies = _bodies_by_origin.setdefault(services_of(request), LRUCache(MOST_PAGES_BY_ORIGIN))
    return _send_kept(request, bodies, site_of(request) + request.scope["path"], make, HTML)


def _send_kept(
    request: Request, bodies: MutableMapping[str, Body], name: str, make: Callable[[], str], media_type: str
) -> Response:
    if name not in bodies:
        bodies[name] = Body(make(), media_type, release_of(services_of(request)))
    return bodies[name].send(request)


def release_of(services: Services) -> str:
    """Changes whenever anything that a browser keeps for offline play does."""
    settings = services.settings
    switches = settings.records, settings.sync, settings.sets, settings.rooms
    return _release(services.assets.version, settings.public_origin, *switches)


@cache
def _release(assets: str, *settings: object) -> str:
    digest = hashlib.sha256(f"{version('puzzle-atlas')} {assets} {settings}".encode())
    for path in sorted([*TEMPLATES.rglob("*.html"), *CHARTS.rglob("*.jsonl")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
