"""Makes the marks of the commonest techniques with bit masks alone, for when nobody asks for reasons."""

from app.puzzles.deduction.technique import Skimmer
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.nanro.board import NanroBoard
from app.puzzles.puzzle import Marks


def skim(board: NanroBoard, grade: Grade) -> Marks:
    puzzle, grid, labels, unknown = board.puzzle, board.grid, board.filled, board.unknown
    stride = grid.stride
    numbered: dict[int, int] = {}  # for each number, the cells of the regions that are given it
    open_regions = []
    right = down = 0  # the cells from which that step leads to an equal number
    for cells, numbers in zip(puzzle.regions, puzzle.region_numbers, strict=True):
        open_regions.append((cells, number := numbers[0] if numbers else 0))
        if number:
            equal = numbered.get(number, 0)
            right |= cells & equal >> 1 | equal & cells >> 1
            down |= cells & equal >> stride | equal & cells >> stride
            numbered[number] = equal | cells

    changed = grid.all
    while changed:
        before = unknown
        touching = (labels & right) << 1 | labels >> 1 & right
        touching |= (labels & down) << stride | labels >> stride & down
        unknown &= ~(touching | grid.fourth_corners(labels))
        changed |= before ^ unknown
        for cells, number in open_regions:
            if cells & changed:
                own, free = cells & labels, cells & unknown
                if number and own.bit_count() == number:
                    unknown ^= free
                elif (own | free).bit_count() == (number or 1):
                    labels, unknown = labels | free, unknown ^ free
                if not number and not cells & unknown:
                    own = cells & labels
                    unknown &= ~(grid.beside(own) & numbered.get(own.bit_count(), 0))
        if unknown == before and grade > Grade.EASY:
            ways_out = _only_ways_out(grid, labels, unknown)
            labels, unknown = labels | ways_out, unknown ^ ways_out
        changed = before ^ unknown
    return Marks(labels, grid.all & ~(labels | unknown))


def _only_ways_out(grid: Grid, labels: int, unknown: int) -> int:
    ways_out = 0
    groups = grid.groups(labels) if unknown else []
    for group in groups if len(groups) > 1 else ():
        exits = grid.beside(group) & unknown
        if exits.bit_count() == 1:
            ways_out |= exits
    return ways_out


SKIMMER = Skimmer(
    frozenset({"region-at-its-count", "fourth-corner", "equal-numbers", "just-enough-room", "only-way-out"}),
    skim,
)
