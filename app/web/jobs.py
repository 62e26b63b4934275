"""Work that the API and the commands share. Worker processes import this, so it imports no server."""

import re
from typing import Any

from app.catalog import load_catalog
from app.puzzles.generate import generate
from app.puzzles.grade import Grade
from app.puzzles.intake import open_link
from app.puzzles.links import write_link
from app.puzzles.puzzle import write_marks
from app.puzzles.search import solve

_LIKE_A_CHART_ID = re.compile(r"[a-z]{1,20}-[0-9-]{1,20}", re.ASCII | re.IGNORECASE)


def link_for(puzzle: str) -> str:
    """Wherever a puzzle is asked for, it may be a chart id or a link."""
    if chart_id := _LIKE_A_CHART_ID.fullmatch(puzzle.strip()):
        return load_catalog().chart(chart_id[0].lower()).link
    return puzzle


def solve_link(link: str, seconds: float) -> dict[str, Any]:
    puzzle = open_link(link, seconds)
    answer = solve(puzzle, seconds)
    solution = write_marks(puzzle, answer.solutions[0]) if answer.solutions else None
    return {"link": write_link(puzzle), "solutions": answer.count, "solution": solution}


def generate_link(
    game: str, width: int, height: int, grade: Grade, seed: str, _seconds: float | None = None
) -> str:
    """The generator has no clock, so that a seed always gives one chart. The pool kills it if it is late."""
    return write_link(generate(game, width, height, grade, seed))
