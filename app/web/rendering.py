"""Turns templates into pages, sends them compressed, and keeps the ones that never change ready."""

import gzip
import hashlib
import json
import re
from collections.abc import Callable, Hashable, MutableMapping
from functools import cached_property
from importlib.metadata import version
from typing import Any

from cachetools import LRUCache, cached
from fastapi import HTTPException, Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension

from app.languages import own_names
from app.messages import reader, say_in_template
from app.pictures.figures import read_figure
from app.puzzles.formats.links import MAX_LINK
from app.puzzles.games import GAMES
from app.puzzles.puzzle import MAX_SIDE
from app.resources import CHARTS, TEMPLATES
from app.settings import Settings
from app.web.addresses import site_of
from app.web.assets import Assets, accepts

HTML = "text/html"
JSON = "application/json"
VERSION = version("puzzle-atlas")
FRAMED = (b"atlas-framed", b"yes")  # The header by which a page asks to be let into the host's chosen frames.
# Every chart of the atlas under a few names. A visitor can make up any number of names.
MOST_PAGES_BY_ORIGIN = 1000


class _Unindented(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    extensions=[_Unindented],
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    auto_reload=False,
)
templates.globals.update(
    say=say_in_template, read_figure=read_figure, max_side=MAX_SIDE, game=None, framed=False
)


def by_language(*facts: Hashable) -> tuple[Hashable, ...]:
    """The key to keep anything worded under."""
    return reader().code, *facts


@cached({}, key=by_language)
def help_for(game: str) -> Any:
    """The variables that a game's help template sets."""
    return templates.get_template(f"games/{game}.html").make_module()


def json_text(value: object) -> str:
    """Any message in it is worded."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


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
        if not accepts(request, "gzip"):
            return Response(self._plain, status, self._headers, self._media_type)
        return Response(
            self._compressed, status, self._headers | {"Content-Encoding": "gzip"}, self._media_type
        )


class Pages:
    def __init__(self, settings: Settings, assets: Assets) -> None:
        self._settings = settings
        self._assets = assets
        self._by_path: dict[Hashable, Body] = {}
        self._by_origin: LRUCache[Hashable, Body] = LRUCache(MOST_PAGES_BY_ORIGIN)

    @property
    def release(self) -> str:
        """Changes whenever anything that a browser keeps for offline play does, its language included."""
        return self._digest + self._assets.version

    @cached_property
    def _digest(self) -> str:
        settings = self._settings
        facts = VERSION, settings.public_origin, settings.switches
        own = (
            settings.site_name,
            settings.welcome,
            settings.notice,
            settings.pinned_sets,
            settings.embed_origins,
        )
        digest = hashlib.sha256(f"{facts} {own}".encode())
        for path in sorted([*TEMPLATES.rglob("*.html"), *CHARTS.rglob("*.jsonl")]):
            digest.update(path.read_bytes())
        return digest.hexdigest()[:12]

    def text(self, request: Request, template: str, game: str | None = None, **context: Any) -> str:
        root = request.scope["root_path"]
        site = {
            "root": root,
            "origin": self._settings.public_origin,
            "static": root + self._assets.prefix,
            "assets": self._assets,
            "version": VERSION,
            "language": reader().code,
            "languages": own_names(),
            "name": self._settings.site_name,
            "own_name": self._settings.own_name,
            "welcome": self._settings.welcome,
            "notice": self._settings.notice,
            "embeds": bool(self._settings.embed_origins),
            **self._settings.switches,
        }
        if game:
            context |= {"game": GAMES[game], "help": help_for(game)}
        return templates.get_template(template).render(site=site, **context)

    def send(self, request: Request, template: str, status: int = 200, **context: Any) -> Response:
        return Body(self.text(request, template, **context), HTML, self.release).send(request, status)

    def refusal(
        self, request: Request, template: str, link: str, error: Exception, status: int, **context: Any
    ) -> Response:
        """A page's form again, with the text that could not be opened and the reason."""
        problem, headers = str(error), None
        if isinstance(error, HTTPException):
            status, problem, headers = error.status_code, error.detail, error.headers
        response = self.send(request, template, status, link=link[:MAX_LINK], problem=problem, **context)
        response.headers.update(headers or {})
        return response

    def fixed(self, request: Request, template: str, game: str | None = None, **context: Any) -> Response:
        """A cached page whose context costs nothing to work out."""
        return self.cached(request, lambda: self.text(request, template, game, **context))

    def cached(self, request: Request, make: Callable[[], str], media_type: str = HTML) -> Response:
        """Makes the answer for this path only once. Only for routes that have few paths."""
        return self._kept(self._by_path, request.scope["path"], make, media_type).send(request)

    def cached_by_origin(self, request: Request, make: Callable[[], str]) -> Response:
        """For a page that spells out its own address, so that one visitor's host never reaches another."""
        return self._kept(self._by_origin, site_of(request) + request.scope["path"], make, HTML).send(request)

    def _kept(
        self, bodies: MutableMapping[Hashable, Body], name: str, make: Callable[[], str], media_type: str
    ) -> Body:
        if (key := by_language(name)) not in bodies:
            bodies[key] = Body(make(), media_type, self.release)
        return bodies[key]
