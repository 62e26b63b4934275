"""Judges an answer that a setter has painted, whatever the givens say."""

from app.puzzles.checker import Finding, check
from app.puzzles.grid import first, union
from app.puzzles.puzzle import Marks, Puzzle


def faults_of(puzzle: Puzzle, answer: Marks) -> list[Finding]:
    """The rules that it breaks however it is numbered."""
    numbered = puzzle.numbered(union(map(first, puzzle.areas(answer.filled))), answer.filled)
    return check(numbered, answer).faults
