"""Judges an answer that a setter has painted."""

from app.puzzles.checker import Finding, check
from app.puzzles.grid import first, union
from app.puzzles.puzzle import Marks, Puzzle


def faults_of(puzzle: Puzzle, answer: Marks) -> list[Finding]:
    """The rules that it breaks however it is numbered."""
    numbered = puzzle.numbered(union(map(first, puzzle.areas(answer.filled))), answer.filled)
    return check(numbered, answer).faults


def misfits(puzzle: Puzzle, answer: Marks) -> int:
    """The givens whose numbers are not true of the answer, or that share an area which can have only one."""
    truth = puzzle.numbered(puzzle.given_cells, answer.filled).number_at
    untrue = union(cell for cell, number in puzzle.givens if number not in (None, truth.get(cell)))
    by_area = (area & puzzle.given_cells for area in puzzle.areas(answer.filled) if puzzle.numbering_rule)
    return untrue | union(givens for givens in by_area if givens.bit_count() > 1)
