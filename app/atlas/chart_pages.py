"""The pages on which a chart is played."""

from functools import cache
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import Chart, UnknownChart, load_catalog, read_puzzle
from app.pictures.figures import Figure
from app.play.opening import payload_to_play
from app.play.payloads import chart_payload, credited, path_of
from app.play.previews import chart_preview, preview_of
from app.puzzles.errors import PuzzleError
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle
from app.web.addresses import END_OF_A_SENTENCE, credit_for, game_in, link_in, numbered
from app.web.fields import Word
from app.web.rendering import help_for, page_text, refusal, render
from app.web.responses import cached_by_origin, json_text
from app.web.services import services_of

links = APIRouter(include_in_schema=False)
router = APIRouter(include_in_schema=False)


@links.get("/play")
async def play(request: Request) -> Response:
    if (link := link_in(request)) is None:
        return render(request, "atlas/open_link.html", link="", problem="")
    try:
        found = read_puzzle(link)
        payload = await payload_to_play(request, found)
    except (PuzzleError, UnknownChart, HTTPException) as error:
        return refusal(
            request, "atlas/open_link.html", link, error, 404 if isinstance(error, UnknownChart) else 422
        )
    payload = credited(payload, found.puzzle, credit_for(request, link))
    return render(request, "chart.html", **chart_context(request, payload, found.puzzle, found.chart))


@router.get("/{game}/daily")
async def daily(request: Request, date: Word | None = None) -> Response:
    return _dated(request, "daily", date)


@router.get("/{game}/weekly")
async def weekly(request: Request, week: Word | None = None) -> Response:
    return _dated(request, "weekly", week)


@router.get("/{game}/{number}")
async def chart(request: Request) -> Response:
    catalog = services_of(request).catalog
    chart = numbered(catalog.charts(game_in(request)), request, "chart")
    return cached_by_origin(request, lambda: page_text(request, "chart.html", **_stored(request, chart)))


def _dated(request: Request, name: str, when: str | None) -> Response:
    game = game_in(request)
    if when is None:  # Only the browser knows the player's date, so it fetches the chart.
        return shell(request, game, name)
    chart = services_of(request).catalog.chart(f"{game}-{when.rstrip(END_OF_A_SENTENCE)}")
    return render(request, "chart.html", **_stored(request, chart))


def shell(request: Request, game: str, name: str = "chart") -> Response:
    """The chart page without a chart, which its preview can call only by a name such as “daily”."""
    path = request.scope["path"].removeprefix(f"{request.scope['root_path']}/")
    preview = preview_of(request, f"{GAMES[game].title} {name}", help_for(game).tagline, path)
    return cached_by_origin(
        request,
        lambda: page_text(request, "chart.html", game, chart=None, grades=_grades(game), preview=preview),
    )


def _stored(request: Request, chart: Chart) -> dict[str, Any]:
    return chart_context(request, chart_payload(chart), chart.puzzle, chart)


def chart_context(
    request: Request, payload: dict[str, Any], puzzle: Puzzle, chart: Chart | None
) -> dict[str, Any]:
    return {
        "figure": Figure.unmarked(puzzle),
        "game": payload["game"],
        "chart": payload,
        "chart_json": json_text(payload),
        "grades": _grades(payload["game"]),
        "preview": chart_preview(request, payload, path_of(puzzle, chart) if chart else None),
    }


@cache
def _grades(game: str) -> str:
    """A digit for each atlas chart, 0 for the easiest grade, by which the finish chooses the next chart."""
    return "".join(str(list(Grade).index(chart.grade)) for chart in load_catalog().charts(game))
