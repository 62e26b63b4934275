"""The logical path: the hints that take a puzzle from its empty board to the finish."""

import time
from dataclasses import dataclass

from app.messages import Say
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

_CELLS_PER_STEP = 4  # roughly, to guess how many steps are still to come


@dataclass(frozen=True)
class LogicalPath:
    grade: str | None  # of the hardest step, unless a step is a reveal or there are several solutions
    steps: list[Hint]


def logical_path(puzzle: Puzzle, seconds: float | None = None) -> LogicalPath:
    deadline, patience = Deadline(seconds), _Patience(seconds)
    fitting = find_solutions(puzzle, deadline, limit=2)
    if not fitting:
        raise PuzzleError(Say("This puzzle has no solution, so no path leads to one."))
    board, steps = board_of(puzzle), []
    hardest, proved = Grade.EASY, len(fitting) == 1
    while not check(puzzle, board.marks).complete:
        deadline.check()
        if suggestion := patience.suggestion(board):
            steps.append(explain(puzzle.grid, suggestion))
            hardest = max(hardest, suggestion.deduction.technique.grade)
        else:
            if len(fitting) > 1:
                fitting = find_solutions(puzzle, deadline, limit=2, fitting=board.marks)
            steps.append(reveal(board, fitting))
            proved = False
        board = played(board, steps[-1])
    return LogicalPath(hardest.label if proved else None, steps)


class _Patience:
    """Shares out the time for deduction, so that hard positions do not spoil all the later ones."""

    def __init__(self, seconds: float | None) -> None:
        self._end = seconds and time.monotonic() + seconds * SHARE_FOR_DEDUCTION
        self._ran_out = False

    def suggestion(self, board: Board) -> Suggestion | None:
        """A step may take half of the time left. Once one has run out, the rest get only a fair share."""
        shares = 2 + (board.unknown.bit_count() // _CELLS_PER_STEP if self._ran_out else 0)
        try:
            return next_suggestion(board, Deadline(self._end and (self._end - time.monotonic()) / shares))
        except OutOfTime:
            self._ran_out = True
            return None
