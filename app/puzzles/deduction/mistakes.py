"""Finds the marks that no solution fits."""

from app.messages import Say
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.technique import Step
from app.puzzles.grid import first, minimal
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.search import find_solutions


def differences(marks: Marks, other: Marks) -> int:
    return marks.filled & other.blank | marks.blank & other.filled


def mistake_in(puzzle: Puzzle, marks: Marks, deadline: Deadline) -> Step:
    """For marks that fit no solution: the wrong ones, and what to tell the player."""

    def solution_fitting(cells: int) -> Marks | None:
        cells |= puzzle.given_cells
        some = Marks(marks.filled & cells, marks.blank & cells)
        return next(iter(find_solutions(puzzle, deadline, limit=1, fitting=some)), None)

    solutions = find_solutions(puzzle, deadline, limit=2)
    if not solutions:
        return Step(0, Say("This puzzle has no solution, so no marks can finish it."))
    wrong = differences(marks, solutions[0])
    suspects = wrong if len(solutions) > 1 else 0
    while suspects:
        if solution := solution_fitting(first(suspects)):
            wrong &= differences(marks, solution)
        suspects &= wrong & ~first(suspects)
    if wrong:
        why = Say(
            "One of your marks is wrong: no solution has it.",
            "{n} of your marks are wrong: no solution has them.",
            n=wrong.bit_count(),
        )
        return Step(wrong, why)
    clash = minimal(
        (marks.filled | marks.blank) & ~puzzle.given_cells, lambda some: not solution_fitting(some)
    )
    why = Say(
        "This puzzle has several solutions, but none has this mark.",
        "This puzzle has several solutions, but none has these {n} marks together.",
        n=clash.bit_count(),
    )
    return Step(clash, why)
