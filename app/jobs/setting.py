"""The pool's tasks for setters."""

from typing import Any

from app.puzzles.deadline import Deadline
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import write_marks
from app.puzzles.formats.reading import Reading
from app.puzzles.setting.comparison import shared_marks
from app.puzzles.solver.search import find_solutions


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
