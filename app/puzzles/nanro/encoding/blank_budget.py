"""Counts a dense region's blanks by its 2×2 squares, an argument that a SAT solver cannot find for itself.

Squares that lie apart need a blank each. That leaves the region few to spare, and these must pay for every
blank outside the squares, and for every further blank inside one.
"""

from collections.abc import Sequence

from app.puzzles.grid import each, union
from app.puzzles.nanro.encoding.settling import Quota
from app.puzzles.nanro.squares import most_apart, squares_at
from app.puzzles.solver.formula import Formula, negated, variables


def budget_blanks(formula: Formula, quotas: Sequence[Quota]) -> None:
    grid, labels = formula.grid, formula.filled
    dense: dict[int, int] = {}  # the free cells of each region that is mostly labels, and its blanks
    for region, number in quotas:
        free = region & ~(labels | formula.blank)
        blanks = (region & ~formula.blank).bit_count() - number
        if 0 < 2 * blanks < free.bit_count():
            dense[free] = blanks
    for free, blanks in dense.items():
        _budget(formula, free, blanks)
    # A square across a border counts only where the two regions pool their blanks.
    for patch in grid.groups(union(dense) | labels):
        if len(members := [free for free in dense if free & patch]) > 1:
            _budget(formula, union(members), sum(dense[free] for free in members))


def _budget(formula: Formula, free: int, blanks: int) -> None:
    grid = formula.grid
    squares = most_apart(grid, grid.blocks_within(formula.filled | free) & squares_at(grid, free), free)
    needs = [grid.block(square) & free for square in each(squares)]
    spent = negated(variables(free & ~union(needs)))
    for cells in map(variables, needs):
        for index, cell in enumerate(cells[1:], start=1):
            spent.append(further := formula.new_variable())
            for earlier in cells[:index]:
                formula.any_of((earlier, cell, further))
            formula.any_of((-further, -cell))
            formula.any_of((-further, *negated(cells[:index])))
    formula.exactly(spent, blanks - len(needs))
