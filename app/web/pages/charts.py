"""The pages on which a chart is played."""

from functools import cache
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import UnknownChart, load_catalog, read_puzzle
from app.puzzles.errors import PuzzleError
from app.puzzles.grade import Grade
from app.web.pages.addresses import game_in, link_in, numbered
from app.web.pages.opening import payload_to_play
from app.web.pages.payloads import chart_payload
from app.web.pages.rendering import page_text, refusal, render
from app.web.pages.responses import cached, json_text
from app.web.services import services_of

links = APIRouter(include_in_schema=False)
router = APIRouter(include_in_schema=False)


@links.get("/play")
async def play(request: Request) -> Response:
    if (link := link_in(request)) is None:
        return render(request, "play.html", link="", problem="")
    try:
        payload = await payload_to_play(request, read_puzzle(link))
    except (PuzzleError, UnknownChart, HTTPException) as error:
        return refusal(request, "play.html", link, error, 404 if isinstance(error, UnknownChart) else 422)
    return render(request, "chart.html", **_context(payload))


@router.get("/{game}/daily")
async def daily(request: Request, date: str | None = None) -> Response:
    game, catalog = game_in(request), services_of(request).catalog
    if date is None:  # Only the browser knows the player's date, so it fetches the chart.
        return shell(request, game)
    return render(request, "chart.html", **_context(chart_payload(catalog.chart(f"{game}-{date}"))))


@router.get("/{game}/{number}")
async def chart(request: Request) -> Response:
    catalog = services_of(request).catalog
    chart = numbered(catalog.charts(game_in(request)), request, "chart")
    return cached(request, lambda: page_text(request, "chart.html", **_context(chart_payload(chart))))


def shell(request: Request, game: str) -> Response:
    """The chart page without a chart."""
    return cached(request, lambda: page_text(request, "chart.html", game, chart=None, grades=_grades(game)))


def _context(payload: dict[str, Any]) -> dict[str, Any]:
    return {
        "game": payload["game"],
        "chart": payload,
        "chart_json": json_text(payload),
        "grades": _grades(payload["game"]),
    }


@cache
def _grades(game: str) -> str:
    """A digit for each atlas chart, 0 for the easiest grade, by which the finish chooses the next chart."""
    return "".join(str(list(Grade).index(chart.grade)) for chart in load_catalog().charts(game))
