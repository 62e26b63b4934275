"""What happens when a stranger's puzzle first comes in."""

from dataclasses import dataclass

from app.puzzles.deadline import Deadline
from app.puzzles.deduce import Grade, grade_of
from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.grid import Cell
from app.puzzles.link_body import CUT_SHORT
from app.puzzles.links import read_link_so_far
from app.puzzles.mistakes import differences
from app.puzzles.puzzle import Puzzle
from app.puzzles.search import solve

# Grading gives up this far into the time allowed, so that the count of solutions still arrives in time.
_SHARE_FOR_GRADING = 0.8


def open_link(text: str, seconds: float | None = None) -> Puzzle:
    """Like `read_link`, but accepts cells that end early if the puzzle then has exactly one solution.

    Some tools leave out the last run of empty cells, and only the solver can tell that from a cut.
    """
    puzzle, whole = read_link_so_far(text)
    if not whole and solve(puzzle, seconds).count != 1:
        raise PuzzleError(CUT_SHORT)
    return puzzle


@dataclass(frozen=True)
class Examination:
    solutions: int  # 0, 1, or 2 for several
    grade: Grade | None
    differ: list[Cell]  # where two solutions differ


def examine(puzzle: Puzzle, seconds: float | None = None) -> Examination:
    """The grade is left out unless there is one solution and deduction reaches it in time."""
    patience = Deadline(seconds and seconds * _SHARE_FOR_GRADING)
    answer = solve(puzzle, seconds)
    if answer.count != 1:
        differ = differences(*answer.solutions) if answer.count else 0
        return Examination(answer.count, None, puzzle.grid.cells(differ))
    try:
        return Examination(1, grade_of(puzzle, patience), [])
    except OutOfTime:
        return Examination(1, None, [])
