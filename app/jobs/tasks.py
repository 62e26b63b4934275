"""What the pool runs for the site, and the commands run directly.

A task is any module-level function whose last argument is the seconds allowed. The engine's `hint`, `examine`
and `open_link` already have that shape, so the pool runs them as they are.
"""

from typing import Any

from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import write_marks
from app.puzzles.generator.generate import generate
from app.puzzles.grade import Grade
from app.puzzles.solver.search import solve
from app.puzzles.solver.truncated_links import open_link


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
