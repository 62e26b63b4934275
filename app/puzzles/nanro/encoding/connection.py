"""The clauses that join all the labels into one group."""

from app.puzzles.grid import first
from app.puzzles.solver.formula import Formula, side_variables, variables


def forbid_lone_labels(formula: Formula) -> None:
    """The commonest way to be cut off. Larger groups wait until a model cuts them off."""
    grid, labels, stride = formula.grid, formula.filled, formula.grid.stride
    sides, accompanied = side_variables(grid), labels << 1 | labels >> 1 | labels << stride | labels >> stride
    for cell in variables(grid.all & ~formula.blank & ~accompanied):
        formula.any_of((-cell, *sides[cell]))


def join_groups(formula: Formula, labels: int) -> bool:
    """Demands a gap in the wall round each group but the largest, and says whether there was such a group."""
    grid, settled = formula.grid, formula.filled
    *cut_off, largest = sorted(grid.groups(labels), key=int.bit_count)
    for group in cut_off:
        # With a settled label on each side of the wall, the demand holds whatever else changes.
        inside, outside = first(group & settled or group), first(largest & settled or largest)
        wall = grid.beside(group)
        far_side = grid.flood(largest, grid.all & ~wall & ~formula.blank)
        formula.rule_out(inside | outside, wall & grid.beside(far_side))
    return bool(cut_off)
