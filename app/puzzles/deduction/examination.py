"""Counts the solutions of a puzzle from outside the atlas, and grades it."""

from dataclasses import dataclass

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of
from app.puzzles.errors import OutOfTime
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import solve

# Grading gives up this far into the time allowed, so that the count of solutions still arrives in time.
_SHARE_FOR_GRADING = 0.8


@dataclass(frozen=True)
class Examination:
    solutions: int  # 0, 1, or 2 for several
    grade: Grade | None


def examine(puzzle: Puzzle, seconds: float | None = None) -> Examination:
    """The grade is left out unless there is one solution and deduction reaches it in time."""
    patience = Deadline(seconds and seconds * _SHARE_FOR_GRADING)
    answer = solve(puzzle, seconds)
    if answer.count != 1:
        return Examination(answer.count, None)
    try:
        return Examination(1, grade_of(puzzle, patience))
    except OutOfTime:
        return Examination(1, None)
