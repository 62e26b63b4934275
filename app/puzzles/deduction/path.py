"""The logical path: the hints that take a puzzle from its empty board to the finish."""

import time
from dataclasses import dataclass

from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of
from app.puzzles.deduction.hints import SHARE_FOR_DEDUCTION, Hint, explain, played, reveal
from app.puzzles.deduction.suggestions import Suggestion, next_suggestion
from app.puzzles.deduction.technique import Board
from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import find_solutions


@dataclass(frozen=True)
class LogicalPath:
    grade: str | None  # of the hardest step, unless a step is a reveal or there are several solutions
    steps: list[Hint]


def logical_path(puzzle: Puzzle, seconds: float | None = None) -> LogicalPath:
    deadline = Deadline(seconds)
    give_up_at = seconds and time.monotonic() + seconds * SHARE_FOR_DEDUCTION
    fitting = find_solutions(puzzle, deadline, limit=2)
    if not fitting:
        raise PuzzleError("This puzzle has no solution, so no path leads to one.")
    board, steps = board_of(puzzle), []
    hardest, proved = Grade.EASY, len(fitting) == 1
    while not check(puzzle, board.marks).complete:
        deadline.check()
        if suggestion := _suggestion_in_time(board, give_up_at):
            steps.append(explain(puzzle.grid, suggestion))
            hardest = max(hardest, suggestion.deduction.technique.grade)
        else:
            if len(fitting) > 1:
                fitting = find_solutions(puzzle, deadline, limit=2, fitting=board.marks)
            steps.append(reveal(board, fitting))
            proved = False
        board = played(board, steps[-1])
    return LogicalPath(hardest.label if proved else None, steps)


def _suggestion_in_time(board: Board, give_up_at: float | None) -> Suggestion | None:
    """A step may take half of the time left, so that one hard position does not spoil all the later ones."""
    try:
        return next_suggestion(board, Deadline(give_up_at and (give_up_at - time.monotonic()) / 2))
    except OutOfTime:
        return None
