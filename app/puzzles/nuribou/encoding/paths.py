"""The clauses that join each cell of an island to its core, by a path that the island can afford."""

from collections.abc import Sequence
from functools import lru_cache

from app.puzzles.grid import Grid, union
from app.puzzles.solver.formula import Formula, variables


def require_paths(formula: Formula, claims: Sequence[int], reaches: Sequence[int], longest: int) -> None:
    """A cell within so many steps of the core has a neighbour within one step fewer.

    Each step changes colour on a chessboard, so a pass need look at only one colour. Where the exits have
    both colours, some paths are therefore allowed one step too many, which the island's count refuses.
    """
    any_of, stride, exits = formula.any_of, formula.grid.stride, reaches[0]
    within = [formula.false] * len(claims)
    for cell in variables(exits):
        within[cell] = claims[cell]
    colour = _chessboard(formula.grid)
    if not exits & colour:
        colour = ~colour
    cells: list[int] = []
    others: list[int] = []
    met = exits
    for steps in range(1, longest + 1):
        if further := reaches[min(steps, len(reaches) - 1)] & colour & ~met:
            cells += variables(further)
            met |= further
        if steps + 2 > longest:
            for cell in cells:
                within[cell] = claims[cell]
        else:
            for cell, reached in zip(cells, formula.new_variables(len(cells)), strict=True):
                within[cell] = reached
                any_of((-reached, claims[cell]))
        for cell in cells:
            above, below = within[cell - stride], within[cell + stride]
            any_of((-within[cell], within[cell - 1], within[cell + 1], above, below))
        cells, others, colour = others, cells, ~colour


@lru_cache(maxsize=32)
def _chessboard(grid: Grid) -> int:
    rows, width = range(grid.height), grid.width
    return union(grid.at(row, column) for row in rows for column in range(row % 2, width, 2))
