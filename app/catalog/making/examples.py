"""Finds, for each technique, a small position that shows it well: ideally as the simplest way forward."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from app.catalog.example import Example
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import (
    Deduction,
    board_of,
    deductions_by,
    playbook_of,
    simplest_deductions,
    techniques_of,
)
from app.puzzles.deduction.technique import Board, Technique
from app.puzzles.formats.marks import write_marks
from app.puzzles.generator.generate import generate
from app.puzzles.generator.symmetry import pattern_key
from app.puzzles.grade import Grade
from app.puzzles.grid import union
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import solve

_SIZE = 5
_PUZZLES_SEARCHED = 400


def make_examples(game: str, seed: str, taken: set[str]) -> list[Example]:
    """No example gives away a pattern in `taken`."""
    best: dict[Technique, tuple[tuple[bool, int], Board]] = {}
    for puzzle in _puzzles(game, seed, taken):
        board = board_of(puzzle)
        while board.unknown and (simplest := simplest_deductions(board, Deadline())):
            for deduction in _telling_deductions(board, simplest[0]):
                rank = deduction.technique is not simplest[0].technique, _clutter(board, deduction)
                if deduction.technique not in best or rank < best[deduction.technique][0]:
                    best[deduction.technique] = rank, board
            board = board.after(simplest[0].step)
    if missing := [technique.id for technique in techniques_of(game) if technique not in best]:
        raise ValueError(f"No example was found for: {', '.join(missing)}.")
    found = ((technique, best[technique][1]) for technique in techniques_of(game))
    return [Example.of(technique, board.puzzle, board.marks) for technique, board in found]


def _telling_deductions(board: Board, simplest: Deduction) -> Iterator[Deduction]:
    """Each technique's first deduction, unless a simpler technique makes the same marks."""
    if simplest.chain:
        yield simplest
    explained = 0
    for technique in playbook_of(board.puzzle).techniques:
        deductions = deductions_by(technique, board, Deadline())
        if deductions and not deductions[0].step.cells & explained:
            yield deductions[0]
        explained |= union(deduction.step.cells for deduction in deductions)


def _puzzles(game: str, seed: str, taken: set[str]) -> Iterator[Puzzle]:
    for index, grade in enumerate(islice(cycle(Grade), _PUZZLES_SEARCHED)):
        puzzle = generate(game, _SIZE, _SIZE, grade, f"{seed} example {index}")
        # Some techniques arise only where a number is missing, which generated charts never allow.
        for variant in (puzzle, replace(puzzle, givens=puzzle.givens[1:])):
            answer = solve(variant)
            if answer.count == 1 and pattern_key(write_marks(variant, answer.solutions[0])) not in taken:
                yield variant


def _clutter(board: Board, deduction: Deduction) -> int:
    """Lowest for an early position whose evidence is about three cells, or whose what-if has two steps."""
    marks = (board.filled | board.blank).bit_count()
    chain = abs(len(deduction.chain.inferences) - 2) if deduction.chain else 0
    return marks + 2 * abs(deduction.step.because.bit_count() - 3) + 10 * chain
