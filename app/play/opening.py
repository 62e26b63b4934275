"""Opens the text that a player brings, and never keeps them waiting long for the solver."""

import asyncio
from typing import Any

from fastapi import HTTPException, Request

from app.catalog import Identified
from app.pictures.layouts import page_layout
from app.play.payloads import chart_payload, credited_path, identity_of, linked_payload, path_of
from app.puzzles.deduction.examination import Examination, examine
from app.puzzles.formats.links import puzzle_key
from app.web.addresses import credit_for
from app.web.services import RETRY_SOON, TooHard, services_of

LONGEST_WAIT_SECONDS = 3.0
# The rest of the wait is for getting a worker. A puzzle is called hard only once it has had all of this.
SOLVER_SECONDS = 2.0

_BY_SOLUTIONS = (
    "This puzzle has no solution.",
    "",
    "This puzzle has several solutions. Any of them finishes it.",
)
_TOO_HARD = "This puzzle was too hard to prove quickly. It may have no solution, or several."
_TOO_BUSY = "The server was too busy to grade this puzzle."
_MAYBE_CUT = "This link may be cut short, and {} to tell. Copy the whole of it and try again."


async def payload_to_play(request: Request, found: Identified) -> dict[str, Any]:
    if found.chart:
        return chart_payload(found.chart) | {"notice": found.notice}
    examination, verdict = await _examined(request, found)
    grade, solutions = (examination.grade, examination.solutions) if examination else (None, None)
    return linked_payload(found.puzzle, grade, solutions) | {"notice": f"{verdict} {found.notice}".strip()}


async def payload_to_edit(request: Request, found: Identified, text: str) -> dict[str, Any]:
    """Only a link that is not whole needs the solver, so the others open even while it is busy."""
    if not (found.whole or found.chart):
        await _examined(request, found)
    credit = credit_for(request, text)
    return {
        "path": credited_path(found.puzzle, credit) if credit else path_of(found.puzzle, found.chart),
        "layout": page_layout(found.puzzle),
        "chart": identity_of(found.puzzle, found.chart),
        "notice": found.notice,
        "title": credit.title,
        "author": credit.author,
    }


async def _examined(request: Request, found: Identified) -> tuple[Examination | None, str]:
    """What the solver makes of a puzzle, and the sentence that says so. Refuses a link that is cut short."""
    try:
        examination = await _examine_promptly(request, found)
    except TooHard:
        if found.whole:
            return None, _TOO_HARD
        raise HTTPException(422, _MAYBE_CUT.format("its puzzle is too hard")) from None
    except HTTPException:
        if found.whole:
            return None, _TOO_BUSY
        raise HTTPException(503, _MAYBE_CUT.format("the solver is too busy"), RETRY_SOON) from None
    found.confirm(examination.solutions)
    return examination, _BY_SOLUTIONS[examination.solutions]


async def _examine_promptly(request: Request, found: Identified) -> Examination:
    services, key = services_of(request), puzzle_key(found.puzzle)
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
