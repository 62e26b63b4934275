"""Finds the givens that are to blame for a puzzle having no solution, and those that it does not need."""

from collections.abc import Callable
from typing import NamedTuple

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.minimal import minimal
from app.puzzles.errors import OutOfTime
from app.puzzles.grid import each, union
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.setting.comparison import rival_of
from app.puzzles.solver.search import find_solutions


class Clash(NamedTuple):
    givens: int  # none, if the regions or the places of the givens are to blame
    mendable: bool  # whether adding a given might be enough


def clash_in(puzzle: Puzzle, deadline: Deadline) -> Clash:
    """For a puzzle with no solution. When time runs out, the set is as small as it has become by then."""

    def unsolvable(relaxed: Puzzle, without: str | None = None) -> bool:
        try:
            return not find_solutions(relaxed, deadline, limit=1, without=without)
        except OutOfTime:
            return False

    def fewest(suffice: Callable[[int], bool]) -> int:
        return minimal(puzzle.given_cells, suffice)

    # Taking a given away only loosens a puzzle once its area is allowed to go without.
    rule = puzzle.numbering_rule
    if rule is None or unsolvable(puzzle, rule):
        return Clash(fewest(lambda cells: unsolvable(puzzle.keeping(cells), rule)), False)
    return Clash(fewest(lambda cells: unsolvable(puzzle.with_unknown_numbers(~cells))), True)


def spare_givens(puzzle: Puzzle, solution: Marks, deadline: Deadline) -> int:
    """The givens of which any one can go and leave the solution the only one."""
    if puzzle.numbering_rule:
        return 0
    return union(
        cell for cell in each(puzzle.given_cells) if not rival_of(puzzle.keeping(~cell), solution, deadline)
    )
