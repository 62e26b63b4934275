"""Sends pages and their data compressed, and keeps the ones that never change ready."""

import gzip
import hashlib
import json
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from weakref import WeakKeyDictionary

from fastapi import Request, Response

from app.resources import CHARTS, TEMPLATES
from app.web.assets import accepts_gzip
from app.web.services import Services, services_of

HTML = "text/html"
JSON = "application/json"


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


def cached(request: Request, make: Callable[[], str], media_type: str = HTML) -> Response:
    """Makes the answer for this path only once. Only for routes that have few paths."""
    services = services_of(request)
    bodies, path = _cached_bodies.setdefault(services, {}), request.scope["path"]
    if path not in bodies:
        bodies[path] = Body(make(), media_type, release_of(services))
    return bodies[path].send(request)


def release_of(services: Services) -> str:
    """Changes whenever anything that a browser keeps for offline play does."""
    return _release(services.assets.version, services.settings.records, services.settings.sync)


@cache
def _release(assets: str, records: bool, sync: bool) -> str:
    digest = hashlib.sha256(f"{version('puzzle-atlas')} {assets} {records} {sync}".encode())
    for path in sorted([*TEMPLATES.rglob("*.html"), *CHARTS.rglob("*.jsonl")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
