"""The service worker, with the list of all that it keeps for playing offline."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from app.languages import language_of, preferred
from app.messages import Say, reader, speaking
from app.puzzles.games import GAMES
from app.resources import STATIC
from app.web.rendering import json_text
from app.web.services import Services

WORKER = "worker/offline.js"


def routes(services: Services, kept: Sequence[str]) -> APIRouter:
    """`kept` has the features' `offline` paths."""
    router, assets, pages = APIRouter(include_in_schema=False), services.assets, services.pages

    def worker_text() -> str:
        # With the scripts' version in a path, an older worker has no copy to give to a newer page.
        paths = (path.format(game=game, version=assets.version) for game in GAMES for path in kept)
        release = {
            "name": pages.release,
            "files": [f"{assets.prefix[1:]}/{name}" for name in assets.names if name != WORKER],
            "pages": ["internal/offline", *dict.fromkeys(paths)],
            "version": assets.version,
            "language": reader().code,
            "charts": {game: len(services.catalog.charts(game)) for game in GAMES},
        }
        return f"{(STATIC / WORKER).read_text(encoding='utf-8')}\nserve({json_text(release)});\n"

    @router.get("/sw.js")
    async def service_worker(request: Request) -> Response:
        """A worker controls only what lies below its own address, so it cannot be a static file."""
        with speaking(language_of(preferred(request.query_params.get("language", "")[:10]))):
            return pages.cached(request, worker_text, "text/javascript")

    @router.get("/internal/offline")
    async def offline(request: Request) -> Response:
        return pages.fixed(
            request,
            "error.html",
            script="offline",
            title=Say("This needs the server"),
            message=Say("It cannot be reached now. The atlases and recent dailies work without it."),
            games=GAMES.values(),
            passing=True,
        )

    return router
