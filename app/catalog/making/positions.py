"""Small positions to teach from, drawn far more widely than the generator's standards allow.

Regions may lack a given, islands may be large, and a board may start with some of its solution marked.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from app.catalog.symmetry import pattern_key
from app.puzzles.deduction.deduce import board_of, playbook_of
from app.puzzles.deduction.technique import Board, Technique
from app.puzzles.deduction.what_if import WHAT_IF
from app.puzzles.formats.marks import write_marks
from app.puzzles.games import GAMES
from app.puzzles.generator.drafts import Draft, any_cell
from app.puzzles.grid import Grid, union
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.search import solve

_GRIDS = (Grid(4, 4), Grid(5, 4), Grid(5, 5), Grid(5, 5), Grid(5, 5), Grid(6, 6))
_CHANGES_PER_SKETCH = 150
_FEWEST_GIVENS = 2
_SHARES_MARKED = (0, 0.1, 0.2, 0.3)
# With fewer open cells than this, a guess would do as well as the technique.
_FEWEST_OPEN_CELLS = 5


class Position(NamedTuple):
    board: Board
    technique: Technique  # the simplest that applies; for a what-if, all that is known is that none does
    pattern: str  # of the puzzle's one solution


def positions(game: str, seed: str, taken: set[str]) -> Iterator[Position]:
    """Positions without end, none of which gives away a pattern in `taken`."""
    for attempt in count():
        random = Random(f"{game} {seed} position {attempt}")
        for puzzle, solution in _puzzles(game, random):
            if (pattern := pattern_key(write_marks(puzzle, solution))) not in taken:
                for share in _SHARES_MARKED:
                    for board, technique in _solving(puzzle, solution, share, random):
                        yield Position(board, technique, pattern)


def _puzzles(game: str, random: Random) -> Iterator[tuple[Puzzle, Marks]]:
    """A puzzle that has one solution, and then the same with each given in turn that it can spare."""
    if draft := _unique_draft(game, random):
        puzzle, solution = draft.puzzle, draft.puzzle.finished_with(draft.filled)
        yield puzzle, solution
        for spare in random.sample(puzzle.givens, len(puzzle.givens)):
            leaner = replace(puzzle, givens=tuple(given for given in puzzle.givens if given != spare))
            if _has_one_solution(leaner) and not _breaches(Draft(leaner, draft.filled)):
                puzzle = leaner
                yield puzzle, solution


def _unique_draft(game: str, random: Random) -> Draft | None:
    """Mends a sketch until its answer is legal, and then wanders among legal drafts."""
    drafter, grid = GAMES[game].drafter, random.choice(_GRIDS)
    draft = drafter.sketch(grid, random)
    breaches = _breaches(draft)
    for _ in range(_CHANGES_PER_SKETCH):
        varied = drafter.vary(draft, any_cell(grid.around(union(breaches)) or grid.all, random), random)
        if varied and varied != draft and len(left := _breaches(varied)) <= len(breaches):
            draft, breaches = varied, left
            if not breaches and _has_one_solution(draft.puzzle):
                return draft
    return None


def _breaches(draft: Draft) -> list[int]:
    puzzle = draft.puzzle
    found = GAMES[puzzle.game].final_breaches(puzzle, puzzle.finished_with(draft.filled))
    return [breach.where for breach in found]


def _has_one_solution(puzzle: Puzzle) -> bool:
    return len(puzzle.givens) >= _FEWEST_GIVENS and solve(puzzle).count == 1


def _solving(
    puzzle: Puzzle, solution: Marks, share: float, random: Random
) -> Iterator[tuple[Board, Technique]]:
    """Starts with a share of the solution marked, and takes a cell from it wherever techniques give out."""
    shown = union(cell for cell in puzzle.grid.singles if random.random() < share)
    board = board_of(puzzle).marked(solution.filled & shown, solution.blank & shown)
    while board.unknown.bit_count() >= _FEWEST_OPEN_CELLS and board.filled != solution.filled:
        technique, cells = _simplest(board)
        yield board, technique
        shown = cells or any_cell(board.unknown, random)
        board = board.marked(solution.filled & shown, solution.blank & shown)


def _simplest(board: Board) -> tuple[Technique, int]:
    """The simplest technique that applies, and all the cells that it settles."""
    for technique in playbook_of(board.puzzle).techniques:
        if cells := union(step.cells for step in technique.find(board)):
            return technique, cells
    return WHAT_IF, 0
