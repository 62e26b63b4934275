"""The pages on which a chart is played, and the charts that those pages fetch."""

import datetime
from typing import Any

from fastapi import APIRouter, Request, Response

from app.catalog import Chart
from app.catalog.weeks import week_of
from app.messages import Say
from app.play.opening import chart_context, grade_digits
from app.play.payloads import chart_payload
from app.play.previews import preview_of
from app.puzzles.games import GAMES
from app.web.addresses import END_OF_A_SENTENCE, game_in, numbered
from app.web.fields import Word
from app.web.rendering import JSON, Body, help_for, json_text
from app.web.services import Services


def routes(services: Services) -> APIRouter:
    pages, catalog = services.pages, services.catalog
    router = APIRouter(include_in_schema=False)

    def stored(request: Request, chart: Chart) -> dict[str, Any]:
        return chart_context(services, request, chart_payload(chart), chart.puzzle, chart)

    def shell(request: Request, title: Say) -> Response:
        """The board page without a chart."""
        game = game_in(request)

        def make() -> str:
            path = request.scope["path"].removeprefix(f"{request.scope['root_path']}/")
            preview = preview_of(request, title, help_for(game).tagline, path)
            grades = grade_digits(catalog, game)
            return pages.text(request, "chart.html", game, chart=None, grades=grades, preview=preview)

        return pages.cached_by_origin(request, make)

    def dated(request: Request, when: str | None, title: Say) -> Response:
        if when is None:  # Only the browser knows the player's date, so it fetches the chart.
            return shell(request, title)
        chart = catalog.chart(f"{game_in(request)}-{when.rstrip(END_OF_A_SENTENCE)}")
        return pages.send(request, "chart.html", **stored(request, chart))

    def fetched(request: Request, when: str) -> Response:
        payload = chart_payload(catalog.chart(f"{game_in(request)}-{when}"))
        return Body(json_text(payload), JSON, pages.release).send(request)

    @router.get("/{game}/daily")
    async def daily(request: Request, date: Word | None = None) -> Response:
        return dated(request, date, Say("{game} daily", game=GAMES[game_in(request)].title))

    @router.get("/{game}/weekly")
    async def weekly(request: Request, week: Word | None = None) -> Response:
        return dated(request, week, Say("{game} weekly", game=GAMES[game_in(request)].title))

    @router.get("/{game}/{number}")
    async def chart(request: Request) -> Response:
        chart = numbered(catalog.charts(game_in(request)), request, _no_such_chart)
        return pages.cached_by_origin(
            request, lambda: pages.text(request, "chart.html", **stored(request, chart))
        )

    @router.get("/internal/shells/{game}")
    async def chart_shell(request: Request) -> Response:
        return shell(request, Say("{game} chart", game=GAMES[game_in(request)].title))

    @router.get("/internal/data/{version}/charts/{game}")
    async def atlas_charts(request: Request) -> Response:
        charts = catalog.charts(game_in(request))
        return pages.cached(request, lambda: json_text([chart_payload(chart) for chart in charts]), JSON)

    @router.get("/internal/dailies/{game}/{date}")
    async def daily_chart(request: Request, date: str) -> Response:
        return fetched(request, date)

    @router.get("/internal/weeklies/{game}/{day}")
    async def weekly_chart(request: Request, day: datetime.date) -> Response:
        return fetched(request, week_of(day))

    return router


def _no_such_chart(last: int) -> Say:
    return Say("There is no such chart: they are numbered from 1 to {last}.", last=last)
