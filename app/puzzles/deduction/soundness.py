"""Finds where a player's solve left the track, and where it came back."""

import re
from collections.abc import Iterator

from app.messages import Say
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.mistakes import differences
from app.puzzles.errors import PuzzleError
from app.puzzles.grid import minimal
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.search import find_solutions

_SOLUTIONS_LISTED = 32


def soundness(puzzle: Puzzle, moves: str, seconds: float | None = None) -> list[bool]:
    """For each move, whether some solution fits the board after it.

    A move lists cells by their index, each with its new mark, and ends in a comma: `4#5#,4?,`.
    """
    return list(map(_Oracle(puzzle, Deadline(seconds)).allows, _positions(puzzle, moves)))


def last_sound(puzzle: Puzzle, moves: str, seconds: float | None = None) -> int:
    """The index of the last move that leaves a solution, or -1."""
    return max((index for index, fits in enumerate(soundness(puzzle, moves, seconds)) if fits), default=-1)


def _positions(puzzle: Puzzle, moves: str) -> Iterator[Marks]:
    """The player's own marks after each move. No move can change a given."""
    cells, filled, blank = puzzle.grid.singles, 0, 0
    for move in moves.split(",")[:-1]:
        for index, symbol in re.findall(r"(\d+)(.)", move):
            if int(index) >= len(cells):
                raise PuzzleError(
                    Say("A move is outside the board, whose cells are 0 to {last}.", last=len(cells) - 1)
                )
            cell = cells[int(index)] & ~puzzle.given_cells
            filled = filled | cell if symbol == "#" else filled & ~cell
            blank = blank | cell if symbol == "." else blank & ~cell
        yield Marks(filled, blank)


class _Oracle:
    """Remembers the solutions and the clashes that it has met, so that few positions need the solver."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self._solutions = list(find_solutions(puzzle, deadline, limit=_SOLUTIONS_LISTED))
        self._knows_all = len(self._solutions) < _SOLUTIONS_LISTED
        self._clashes: list[Marks] = []

    def allows(self, marks: Marks) -> bool:
        self._deadline.check()
        if (known := self._recalled(marks)) is not None:
            return known
        if self._fits(marks):
            return True
        clash = minimal(marks.filled | marks.blank, lambda cells: not self._fits(_within(marks, cells)))
        self._clashes.append(_within(marks, clash))
        return False

    def _recalled(self, marks: Marks) -> bool | None:
        if any(not differences(marks, solution) for solution in reversed(self._solutions)):
            return True
        held = (not (filled & ~marks.filled or blank & ~marks.blank) for filled, blank in self._clashes)
        return False if self._knows_all or any(held) else None

    def _fits(self, marks: Marks) -> bool:
        if (known := self._recalled(marks)) is not None:
            return known
        start = self._puzzle.start
        board = Marks(marks.filled | start.filled, marks.blank | start.blank)
        found = find_solutions(self._puzzle, self._deadline, limit=1, fitting=board)
        self._solutions += found
        return bool(found)


def _within(marks: Marks, cells: int) -> Marks:
    return Marks(marks.filled & cells, marks.blank & cells)
