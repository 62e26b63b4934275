"""Settles the plainest cells with bit masks, which costs far less than writing clauses about them."""

from collections.abc import Mapping, Sequence

from app.puzzles.grid import Grid
from app.puzzles.puzzle import Marks, Puzzle

Quota = tuple[int, int]  # a region, and the number of labels that it must have
Rivals = Mapping[int, int]  # for a step right or down, the cells from which it leads to an equal number


def find_quotas(puzzle: Puzzle) -> tuple[list[Quota], list[int]]:
    """A quota for each different number in a region, and the regions that have none. One cell is a 1."""
    regions = list(zip(puzzle.regions, puzzle.region_numbers, strict=True))
    quotas = [(region, number) for region, numbers in regions for number in numbers]
    bare = [region for region, numbers in regions if not numbers]
    quotas += [(region, 1) for region in bare if region.bit_count() == 1]
    return quotas, [region for region in bare if region.bit_count() > 1]


def find_rivals(grid: Grid, quotas: Sequence[Quota]) -> Rivals:
    stride, right, down = grid.stride, 0, 0
    earlier: dict[int, int] = {}
    for region, number in quotas:
        equal = earlier.get(number, 0)
        right |= region & equal >> 1 | equal & region >> 1
        down |= region & equal >> stride | equal & region >> stride
        earlier[number] = equal | region
    return {1: right, stride: down}


def settle(
    grid: Grid, quotas: Sequence[Quota], rivals: Rivals, marks: Marks, *, no_squares: bool, no_loners: bool
) -> tuple[Marks, Sequence[Quota]]:
    """The marks that follow, and the quotas that are still open. A cell with both marks means no solution."""
    labels, blank = marks
    before = None
    while before != (labels, blank):
        before = labels, blank
        for step, cells in rivals.items():
            blank |= (labels & cells) << step | labels >> step & cells
        if no_squares:
            blank |= grid.fourth_corners(labels)
        room = grid.all & ~blank
        if no_loners:
            labels |= _only_neighbours(grid, labels, room)
        still_open = []
        for quota in quotas:
            region, number = quota
            if (region & labels).bit_count() == number:
                blank |= region & ~labels
            elif (region & room).bit_count() == number:
                labels |= region & room
            else:
                still_open.append(quota)
        quotas = still_open
    return Marks(labels, blank), quotas


def _only_neighbours(grid: Grid, labels: int, room: int) -> int:
    """The cells of `room` that are the only one beside some label."""
    west, east, north, south = room << 1, room >> 1, room << grid.stride, room >> grid.stride
    two_ways = west & east | north & south | (west | east) & (north | south)
    return grid.beside(labels & ~two_ways) & room
