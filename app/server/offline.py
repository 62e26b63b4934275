"""What the client fetches for itself, and what it keeps for playing offline. All of it is internal."""

import datetime

from fastapi import APIRouter, Request, Response

from app.atlas.chart_pages import shell
from app.catalog.weeks import week_of
from app.play.demonstration import demonstration
from app.play.payloads import chart_payload
from app.puzzles.games import GAMES
from app.resources import STATIC
from app.web.addresses import game_in
from app.web.rendering import page_text
from app.web.responses import JSON, Body, cached, json_text, release_of
from app.web.services import services_of

WORKER = "worker/offline.js"
_KEPT_PER_GAME = [
    "{game}",
    "{game}/help",
    "{game}/course",
    "{game}/techniques",
    "{game}/days",
    "internal/shells/{game}",
    "internal/shells/{game}/room",
    # With the scripts' version in the address, an older worker has no copy to give to a newer page.
    "internal/data/{version}/charts/{game}",
    "internal/data/{version}/demos/{game}",
]

router = APIRouter(include_in_schema=False)


@router.get("/sw.js")
async def service_worker(request: Request) -> Response:
    """A worker controls only what lies below its own address, so it cannot be a static file."""
    services = services_of(request)

    def make() -> str:
        release = {
            "name": release_of(services),
            "files": [
                f"{services.assets.prefix[1:]}/{name}" for name in services.assets.names if name != WORKER
            ],
            "pages": [
                "./",
                "internal/offline",
                *(
                    path.format(game=game, version=services.assets.version)
                    for game in GAMES
                    for path in _KEPT_PER_GAME
                ),
            ],
            "charts": {game: len(services.catalog.charts(game)) for game in GAMES},
        }
        return f"{(STATIC / WORKER).read_text(encoding='utf-8')}\nserve({json_text(release)});\n"

    return cached(request, make, "text/javascript")


@router.get("/internal/offline")
async def offline(request: Request) -> Response:
    title, message = "This needs the server", "It cannot be reached now. Both atlases still work without it."
    return cached(
        request,
        lambda: page_text(
            request,
            "error.html",
            script="offline",
            title=title,
            message=message,
            games=GAMES.values(),
            passing=True,
        ),
    )


@router.get("/internal/shells/{game}")
async def chart_shell(request: Request) -> Response:
    return shell(request, game_in(request))


@router.get("/internal/shells/{game}/room")
async def room_shell(request: Request) -> Response:
    game = game_in(request)
    return cached(request, lambda: page_text(request, "rooms/room.html", game, chart=None, grades=""))


@router.get("/internal/data/{version}/charts/{game}")
async def atlas_charts(request: Request) -> Response:
    catalog = services_of(request).catalog
    charts = catalog.charts(game_in(request))
    return cached(request, lambda: json_text([chart_payload(chart) for chart in charts]), JSON)


@router.get("/internal/dailies/{game}/{date}")
async def daily_chart(request: Request, date: str) -> Response:
    return _chart_of(request, date)


@router.get("/internal/weeklies/{game}/{day}")
async def weekly_chart(request: Request, day: datetime.date) -> Response:
    return _chart_of(request, week_of(day))


def _chart_of(request: Request, when: str) -> Response:
    payload = chart_payload(services_of(request).catalog.chart(f"{game_in(request)}-{when}"))
    return Body(json_text(payload), JSON, release_of(services_of(request))).send(request)


@router.get("/internal/data/{version}/demos/{game}")
async def demo(request: Request) -> Response:
    game = game_in(request)
    return cached(request, lambda: json_text(demonstration(game)), JSON)
