"""Makes the marks of the commonest techniques with bit masks alone, for when nobody asks for reasons."""

from app.puzzles.deduction.technique import Skimmer
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid, each
from app.puzzles.nuribou.board import NuribouBoard, equal_tips, kept_white
from app.puzzles.puzzle import Marks

Growing = list[tuple[int, int, int | None]]  # for each unfinished island: its cells, its rim and its number


def skim(board: NuribouBoard, grade: Grade) -> Marks:
    grid, dark, white = board.grid, board.filled, board.blank
    # Each island starts as an empty one whose rim is its given.
    growing: Growing = [(0, cell, number) for cell, number in board.puzzle.givens]
    joined = 0
    while True:
        before = dark | white
        white |= kept_white(grid, dark)
        still_growing, shores = [], 0
        for island in growing:
            cells, rim, number = island
            if rim & white:
                cells = grid.flood(cells | rim & white, white)
                rim, joined = grid.beside(cells), joined | cells
                island = cells, rim, number
                if cells.bit_count() == number:
                    dark |= rim
                    continue
            dark |= rim & shores
            shores |= rim
            if number and (exits := rim & ~dark).bit_count() == 1:
                white |= exits
            still_growing.append(island)
        growing = still_growing
        if dark | white == before and before != grid.all:
            dark, white = _look_further(grid, Marks(dark, white), growing, joined, shores, grade)
        if dark | white == before and before != grid.all and grade > Grade.EASY:
            dark, white = _compare_strips(grid, Marks(dark, white), board.longest_compared)
        if dark | white == before:
            return Marks(dark, white)


def _look_further(
    grid: Grid, marks: Marks, growing: Growing, joined: int, shores: int, grade: Grade
) -> Marks:
    """The techniques that measure an island's reach, or start from White cells that have `joined` none."""
    (dark, white), stride = marks, grid.stride
    unknown, strays = grid.all & ~(dark | white), white & ~joined
    free, links, reached = (unknown | strays) & ~shores, grid.beside(strays), 0
    for cells, rim, number in growing:
        reach = rim & unknown
        for _ in range((number or len(grid.singles)) - cells.bit_count() - 1):
            wider = reach | (reach << 1 | reach >> 1 | reach << stride | reach >> stride) & free
            if wider == reach:
                break
            reach = wider
        reached |= reach
        if grade > Grade.EASY and number:
            if (cells | reach).bit_count() == number:
                white |= reach
            for link in each(rim & links & unknown):
                if grid.flood(cells | link, strays).bit_count() > number:
                    dark |= link
    for stray in grid.groups(strays) if grade > Grade.EASY else ():
        if (exits := grid.beside(stray) & unknown).bit_count() == 1:
            white |= exits
    return Marks(dark | unknown & ~reached, white)


def _compare_strips(grid: Grid, marks: Marks, longest: int) -> Marks:
    """The strips that must grow or stop. By now, each unknown cell beside a strip would lengthen it."""
    dark, white = marks
    unknown = grid.all & ~(dark | white)
    finished = dark ^ grid.flood(grid.beside(unknown) & dark, dark)
    corners = grid.diagonal_to(finished)
    neighbours = grid.flood(corners & dark, dark)

    def meets_an_equal(strip: int) -> bool:
        rivals = grid.groups(grid.flood(grid.diagonal_to(strip) & finished, finished))
        return strip.bit_count() <= longest and strip.bit_count() in map(int.bit_count, rivals)

    grow = stop = 0
    for strip in grid.groups(grid.flood(equal_tips(grid, dark) & neighbours, dark)) if neighbours else ():
        if (ends := grid.beside(strip) & unknown).bit_count() == 1 and meets_an_equal(strip):
            grow |= ends
    for cell in each(unknown & (corners | grid.beside(neighbours))):
        strip = grid.flood(cell, dark)
        if not grid.beside(strip) & unknown & ~kept_white(grid, strip) and meets_an_equal(strip):
            stop |= cell
    return Marks(dark | grow, white | stop)


SKIMMER = Skimmer(
    frozenset(
        {"finished-island", "no-bends", "between-islands", "only-exit", "out-of-reach"}
        | {"white-needs-a-number", "strip-must-grow", "strip-must-stop", "too-much", "just-enough-room"}
    ),
    skim,
)
