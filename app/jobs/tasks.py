"""What the pool runs for the site, and the commands run directly.

A task is any module-level function whose last argument is the seconds allowed. The engine's `hint` and
`examine` already have that shape, so the pool runs them as they are.
"""

from typing import Any

from app.puzzles.deadline import Deadline
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import write_marks
from app.puzzles.formats.reading import Reading
from app.puzzles.generator.generate import generate
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.puzzles.solver.search import Answer, find_solutions, shared_marks, solve

LONGEST_SIDE_IN_POOL = 12  # Generating a larger chart would hold a worker for too long.


def solve_reading(reading: Reading, seconds: float) -> dict[str, Any]:
    return describe_answer(reading, solve(reading.puzzle, seconds))


def describe_answer(reading: Reading, answer: Answer) -> dict[str, Any]:
    puzzle = reading.puzzle
    reading.confirm(answer.count)
    solution = write_marks(puzzle, answer.solutions[0]) if answer.solutions else None
    return {"link": write_link(puzzle), "solutions": answer.count, "solution": solution}


def generate_link(
    game: str, width: int, height: int, grade: Grade, style: Style, seed: str, _seconds: float | None = None
) -> str:
    """The generator has no clock, so that a seed always gives one chart. The pool kills it if it is late."""
    return write_link(generate(game, width, height, grade, seed, style))


def compare_solutions(reading: Reading, seconds: float) -> dict[str, Any]:
    puzzle, deadline = reading.puzzle, Deadline(seconds)
    found = find_solutions(puzzle, deadline, limit=2)
    reading.confirm(len(found))
    solution, other = [*(write_marks(puzzle, marks) for marks in found), None, None][:2]
    forced = write_marks(puzzle, shared_marks(puzzle, found[0], deadline)) if other else solution
    return {
        "link": write_link(puzzle),
        "solutions": len(found),
        "solution": solution,
        "other": other,
        "forced": forced,
    }
