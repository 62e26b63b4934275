"""Answers "why?" about one cell, with only the steps that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.messages import Say
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.arguments import Argument, after, as_hints, in_turn, needed
from app.puzzles.deduction.deduce import Deduction, board_of, deductions_by, playbook_of, simplest_deductions
from app.puzzles.deduction.hints import SHARE_FOR_DEDUCTION, Hint, MarkName, reveal
from app.puzzles.deduction.proofs import direct_proof
from app.puzzles.deduction.technique import Board
from app.puzzles.deduction.what_if import WHAT_IF
from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.search import find_solutions

# The search for an argument stops this far into the time allowed, which leaves some for cutting it down.
_SHARE_FOR_SEARCH = 0.5


@dataclass(frozen=True)
class Explanation:
    mark: MarkName | None  # None where the solutions that fit the marks differ
    steps: list[Hint]


class Inquiry:
    """A question about one cell. The solver says what is true there, and deduction has to show it."""

    def __init__(self, puzzle: Puzzle, marks: Marks, cell: int, seconds: float | None) -> None:
        self.board, self.cell = board_of(puzzle, marks), cell
        self.searching = Deadline(seconds and seconds * _SHARE_FOR_SEARCH)
        self._cutting = Deadline(seconds and seconds * SHARE_FOR_DEDUCTION)
        deadline = Deadline(seconds)
        self._fitting = find_solutions(puzzle, deadline, limit=2, fitting=marks)
        if not self._fitting:
            raise PuzzleError(Say("No solution fits these marks, so nothing follows from them."))
        self.truth = Marks(self._fitting[0].filled & cell, self._fitting[0].blank & cell)
        self.mark: MarkName | None = "filled" if self.truth.filled else "blank"
        if len(self._fitting) > 1 and cell & self.board.unknown:
            opposite = self.board.marked(filled=self.truth.blank, blank=self.truth.filled)
            if find_solutions(puzzle, deadline, limit=1, fitting=opposite.marks):
                self.mark = None

    def steps(self) -> list[Hint]:
        if not (self.mark and self.cell & self.board.unknown):
            return []
        try:
            argument = _argument_for(self.truth, self.board, self.searching)
        except OutOfTime:
            argument = []
        return self.told(argument) or [reveal(self.board, self._fitting, self.cell)]

    def told(self, argument: Argument) -> list[Hint]:
        argument = needed(self.board, argument, self.cell, self._cutting)
        return as_hints(self.board, argument, self.cell, self._cutting)


def explain_cell(puzzle: Puzzle, marks: Marks, cell: int, seconds: float | None = None) -> Explanation:
    inquiry = Inquiry(puzzle, marks, cell, seconds)
    return Explanation(inquiry.mark, inquiry.steps())


def _argument_for(truth: Marks, board: Board, deadline: Deadline) -> Argument:
    """One step if one will do. Otherwise it solves on all fronts until the cell is marked, or gives out."""
    if proof := direct_proof(board, truth, playbook_of(board.puzzle).techniques, deadline):
        return proof
    argument: Argument = []
    while (truth.filled | truth.blank) & board.unknown:
        found = (
            list(in_turn(board, _simplest_round(board, deadline), deadline))
            or direct_proof(board, truth, [WHAT_IF], deadline)
            or simplest_deductions(board, deadline)
        )
        if not found:
            return []
        argument += found
        board = after(board, found)
    return argument


def _simplest_round(board: Board, deadline: Deadline) -> Sequence[Deduction]:
    """All that the techniques of the lowest grade that applies can find."""
    for grade in Grade:
        techniques = (one for one in playbook_of(board.puzzle).techniques if one.grade is grade)
        if found := [each for one in techniques for each in deductions_by(one, board, deadline)]:
            return found
    return []
