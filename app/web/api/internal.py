"""Routes for the site's own pages. They are no part of the public API, and may change in any release."""

from typing import Any

from fastapi import Request

from app.puzzles.intake import examine
from app.puzzles.layout import Entry, Layout, puzzle_from
from app.puzzles.links import write_link
from app.web.api.bodies import json_router
from app.web.api.fields import Question
from app.web.services import TooHard, services_of

router = json_router(prefix="/internal", include_in_schema=False)


class Draft(Question):
    game: str
    width: int
    height: int
    givens: list[Entry]
    regions: list[int] | None = None


@router.post("/examine")
async def examine_draft(draft: Draft, request: Request) -> dict[str, Any]:
    """What the editor says after an edit. A draft that is too hard to settle still gets its link."""
    puzzle = puzzle_from(Layout(**dict(draft)))
    answer: dict[str, Any] = {"link": write_link(puzzle), "solutions": None, "grade": None, "differ": []}
    try:
        found = await services_of(request).work(request, examine, puzzle)
    except TooHard:
        return answer
    return answer | {
        "solutions": found.solutions,
        "grade": found.grade and found.grade.label,
        "differ": found.differ,
    }
