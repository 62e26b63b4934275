"""The clauses that keep Dark strips straight, and equal strips apart."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from app.puzzles.grid import Grid, each
from app.puzzles.solver.formula import Formula, side_variables, variables


def forbid_bends(formula: Formula) -> None:
    """A bend or a branch always puts three Dark cells in some 2×2 block."""
    stride, room = formula.grid.stride, formula.grid.all & ~formula.blank
    both, either = room & room >> 1, room | room >> 1
    for cell in variables(both & either >> stride | either & both >> stride):
        formula.at_most((cell, cell + 1, cell + stride, cell + stride + 1), 2)


def forbid_equal_singles(formula: Formula) -> None:
    """The commonest clash at a corner, between two strips of one cell."""
    grid, dark, stride = formula.grid, formula.filled, formula.grid.stride
    singles = grid.all & ~(formula.blank | dark << 1 | dark >> 1 | dark << stride | dark >> stride)
    for diagonal in (stride - 1, stride + 1):
        clauses = _not_both_single(grid, diagonal)
        for cell in variables(singles & singles >> diagonal):
            formula.any_of(clauses[cell])


@lru_cache(maxsize=64)
def _not_both_single(grid: Grid, diagonal: int) -> Mapping[int, tuple[int, ...]]:
    sides = side_variables(grid)
    pairs = [(cell, cell + diagonal) for cell in sides if cell + diagonal in sides]
    return {one: (-one, -other, *(sides[one] ^ sides[other])) for one, other in pairs}


def forbid_equal_strips(formula: Formula, length: int) -> None:
    """Strips can touch only at their ends, so each cell gets a variable for ending a strip of this length."""
    grid, sides = formula.grid, side_variables(formula.grid)
    ends: dict[int, int] = {}
    for step in (1, grid.stride):
        for start in variables(_starts(grid.all & ~formula.blank, formula.filled, step, length)):
            strip = range(start, start + length * step, step)
            beyond = [cell for cell in (start - step, strip[-1] + step) if cell in sides]
            absent = [-cell for cell in strip] + beyond
            for end in (start, strip[-1]):
                if end not in ends:
                    ends[end] = formula.new_variable()
                formula.any_of([*absent, ends[end]])
    for cell, end in ends.items():
        for corner in (cell + grid.stride - 1, cell + grid.stride + 1):
            if corner in ends:
                formula.any_of((-end, -ends[corner]))


def _starts(room: int, dark: int, step: int, length: int) -> int:
    """The first cells of the strips that lie in `room`, and have no Dark cell just before or after."""
    starts = room & ~(dark << step | dark >> length * step)
    for further in range(1, length):
        starts &= room >> further * step
    return starts


def part_equal_strips(formula: Formula, dark: int) -> bool:
    """Rules out each pair of equal strips that touch at a corner, and says whether there was one."""
    grid, found = formula.grid, False
    for ends in _ends_by_length(grid, dark):
        for diagonal in (grid.stride - 1, grid.stride + 1):
            for end in each(ends & ends >> diagonal):
                one, other = grid.flood(end, dark), grid.flood(end << diagonal, dark)
                formula.rule_out(one | other, _beyond(grid, one) | _beyond(grid, other))
                found = True
    return found


def _ends_by_length(grid: Grid, dark: int) -> Iterator[int]:
    """The end cells of all strips of length 2, then of length 3, and so on."""
    stride, span = grid.stride, 1
    # The first cells of the strips that are longer than the span.
    flat, upright = dark & dark >> 1 & ~(dark << 1), dark & dark >> stride & ~(dark << stride)
    while flat or upright:
        flat_done, upright_done = flat & ~(dark >> span + 1), upright & ~(dark >> (span + 1) * stride)
        yield flat_done | flat_done << span | upright_done | upright_done << span * stride
        flat, upright, span = flat ^ flat_done, upright ^ upright_done, span + 1


def _beyond(grid: Grid, strip: int) -> int:
    """The two cells that would make a strip longer."""
    step = 1 if strip & strip >> 1 else grid.stride
    return (strip << step | strip >> step) & grid.all & ~strip
