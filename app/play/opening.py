"""Opens a puzzle on the board page, and never keeps its player waiting long for the solver."""

import asyncio
from typing import Any

from fastapi import HTTPException, Request

from app.catalog import Catalog, Chart, Identified
from app.messages import Say, Sentences
from app.pictures.figures import Figure
from app.play.payloads import chart_payload, linked_payload, path_of
from app.play.previews import chart_preview
from app.puzzles.deduction.examination import Examination, examine
from app.puzzles.formats.links import puzzle_key
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle
from app.web.rendering import json_text
from app.web.services import RETRY_SOON, Services, TooHard

LONGEST_WAIT_SECONDS = 3.0
# The rest of the wait is for getting a worker. A puzzle is called hard only once it has had all of this.
SOLVER_SECONDS = 2.0

_BY_SOLUTIONS = (
    Say("This puzzle has no solution."),
    None,
    Say("This puzzle has several solutions. Any of them finishes it."),
)
_TOO_HARD = Say("This puzzle was too hard to prove quickly. It may have no solution, or several.")
_TOO_BUSY = Say("The server was too busy to grade this puzzle.")
_CUT_OR_HARD = Say(
    "This link may be cut short, and its puzzle is too hard to tell. Copy the whole of it and try again."
)
_CUT_OR_BUSY = Say(
    "This link may be cut short, and the solver is too busy to tell. Copy the whole of it and try again."
)


async def payload_to_play(services: Services, request: Request, found: Identified) -> dict[str, Any]:
    if found.chart:
        return chart_payload(found.chart) | {"notice": str(found.notice or "")}
    examination, verdict = await examined(services, request, found)
    grade, solutions = (examination.grade, examination.solutions) if examination else (None, None)
    notice = Sentences(verdict, found.notice)
    return linked_payload(found.puzzle, grade, solutions) | {"notice": str(notice)}


async def examined(
    services: Services, request: Request, found: Identified
) -> tuple[Examination | None, Say | None]:
    """What the solver makes of a puzzle, and the sentence that says so. Refuses a link that is cut short."""
    try:
        examination = await _examine_promptly(services, request, found)
    except TooHard:
        if found.whole:
            return None, _TOO_HARD
        raise HTTPException(422, _CUT_OR_HARD) from None
    except HTTPException:
        if found.whole:
            return None, _TOO_BUSY
        raise HTTPException(503, _CUT_OR_BUSY, RETRY_SOON) from None
    found.confirm(examination.solutions)
    return examination, _BY_SOLUTIONS[examination.solutions]


async def _examine_promptly(services: Services, request: Request, found: Identified) -> Examination:
    key = puzzle_key(found.puzzle)
    if known := services.examined.get(key):
        return known
    seconds = min(SOLVER_SECONDS, services.settings.solve_seconds)
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            examination = await services.work(request, examine, found.puzzle, seconds=seconds)
    except TimeoutError:
        raise HTTPException(503) from None
    if examination.grade or examination.solutions != 1:  # Or else a quieter moment may yet grade it.
        services.examined[key] = examination
    return examination


def chart_context(
    services: Services, request: Request, payload: dict[str, Any], puzzle: Puzzle, chart: Chart | None
) -> dict[str, Any]:
    """What the board page's template needs."""
    return {
        "figure": Figure.unmarked(puzzle),
        "game": payload["game"],
        "chart": payload,
        "chart_json": json_text(payload),
        "grades": grade_digits(services.catalog, payload["game"]),
        "preview": chart_preview(request, payload, path_of(puzzle, chart) if chart else None),
    }


def grade_digits(catalog: Catalog, game: str) -> str:
    """A digit for each atlas chart, 0 for the easiest grade, by which the finish chooses the next chart."""
    grades = list(Grade)
    return "".join(str(grades.index(chart.grade)) for chart in catalog.charts(game))
