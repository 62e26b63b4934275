"""The pages on which a chart is played."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import link_for
from app.puzzles.deduction.examination import examine
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import read_link, write_link
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.truncated_links import open_link
from app.web.pages.addresses import game_in, link_in, numbered
from app.web.pages.payloads import chart_payload, linked_payload
from app.web.pages.rendering import page_text, render
from app.web.pages.responses import cached, json_text
from app.web.services import services_of

# A player should not wait long to hear that a puzzle cannot be proved.
EXAMINE_SECONDS = 3

links = APIRouter(include_in_schema=False)
router = APIRouter(include_in_schema=False)


@links.get("/play")
async def play(request: Request) -> Response:
    if (link := link_in(request)) is None:
        return render(request, "play.html", link="", problem="")
    try:
        payload = await _payload_for(request, await _puzzle_in(request, link))
    except PuzzleError as error:
        return render(request, "play.html", 422, link=link[:4000], problem=str(error))
    return render(request, "chart.html", **_context(payload))


async def _puzzle_in(request: Request, text: str) -> Puzzle:
    """Only a link that is not whole needs the solver, so the others open even while it is busy."""
    link = link_for(text)
    with suppress(PuzzleError):
        return read_link(link)
    return await services_of(request).work(request, open_link, link)


async def _payload_for(request: Request, puzzle: Puzzle) -> dict[str, Any]:
    services = services_of(request)
    link = write_link(puzzle)
    # An atlas chart shares its save with its link, so it must be the same attempt however it is reached.
    for chart in services.catalog.charts(puzzle.game):
        if chart.link == link:
            return chart_payload(services.catalog, chart)
    seconds = min(EXAMINE_SECONDS, services.settings.solve_seconds)
    try:
        found = await services.work(request, examine, puzzle, seconds=seconds)
    except HTTPException:
        return linked_payload(puzzle, None, None)
    return linked_payload(puzzle, found.grade, found.solutions)


@router.get("/{game}/daily")
async def daily(request: Request, date: str | None = None) -> Response:
    game, catalog = game_in(request), services_of(request).catalog
    if date is None:  # Only the browser knows the player's date, so it fetches the chart.
        return shell(request, game)
    return render(request, "chart.html", **_context(chart_payload(catalog, catalog.chart(f"{game}-{date}"))))


@router.get("/{game}/{number}")
async def chart(request: Request) -> Response:
    catalog = services_of(request).catalog
    chart = numbered(catalog.charts(game_in(request)), request, "chart")
    return cached(
        request, lambda: page_text(request, "chart.html", **_context(chart_payload(catalog, chart)))
    )


def shell(request: Request, game: str) -> Response:
    """The chart page without a chart."""
    return cached(request, lambda: page_text(request, "chart.html", game, chart=None))


def _context(payload: dict[str, Any]) -> dict[str, Any]:
    return {"game": payload["game"], "chart": payload, "chart_json": json_text(payload)}
