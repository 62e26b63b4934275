"""Routes for the editor and the paste box. They are no part of the public API."""

from typing import Any

from fastapi import Request

from app.catalog import read_puzzle
from app.puzzles.deduction.examination import examine
from app.puzzles.formats.layout import Entry, Layout, puzzle_from
from app.puzzles.formats.links import write_link
from app.puzzles.formats.texts import MAX_FILE
from app.puzzles.puzzle import Puzzle
from app.web.api.bodies import json_router
from app.web.api.fields import Question
from app.web.api.pacing import paced
from app.web.pages.opening import payload_to_edit
from app.web.pages.payloads import path_of
from app.web.services import TooHard, services_of

router = json_router(prefix="/internal", include_in_schema=False)
# JSON spends two bytes on each of a file's quotation marks and line breaks.
_for_files = json_router(2 * MAX_FILE, prefix="/internal", include_in_schema=False)


class Draft(Question):
    game: str
    width: int
    height: int
    givens: list[Entry]
    regions: list[int] | None = None

    def puzzle(self) -> Puzzle:
        return puzzle_from(Layout(**dict(self)))


class Pasted(Question):
    text: str


@_for_files.post("/read")
async def read_text(pasted: Pasted, request: Request) -> dict[str, Any]:
    """What the paste box, the file chooser and the editor make of any text."""
    found = await paced(read_puzzle, pasted.text)
    return {"path": path_of(found.puzzle, found.chart), **await payload_to_edit(request, found)}


router.routes += _for_files.routes


@router.post("/link")
async def link_draft(draft: Draft, request: Request) -> dict[str, str]:
    """A draft's addresses, which need no solver."""
    puzzle = await paced(draft.puzzle)
    return {
        "link": write_link(puzzle),
        "path": path_of(puzzle, services_of(request).catalog.chart_of(puzzle)),
    }


@router.post("/examine")
async def examine_draft(draft: Draft, request: Request) -> dict[str, Any]:
    """What the editor says after an edit. A draft that is too hard to settle still gets its link."""
    puzzle = await paced(draft.puzzle)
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
