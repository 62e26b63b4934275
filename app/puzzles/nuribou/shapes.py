"""The ways to finish an island, when they are few enough for a person to try."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from app.puzzles.deduction.cases import Fault, State, Way, list_ways
from app.puzzles.grid import Grid, first
from app.puzzles.nuribou.board import Island, NuribouBoard, bends, kept_white

_MOST_MISSING = 5


class Plot(NamedTuple):
    """All that an island's shapes depend on. It holds only the marks nearby, so it fits many positions."""

    grid: Grid
    start: int
    size: int
    reach: int
    dark: int
    white: int

    @classmethod
    def of(cls, board: NuribouBoard, island: Island, reach: int) -> "Plot":
        grid, size = board.grid, island.cells.bit_count() + island.missing
        nearby = grid.around(grid.around(reach))
        return cls(grid, island.cells, size, reach, board.filled & nearby, board.blank & nearby)


@lru_cache(maxsize=1)
def nearly_finished(board: NuribouBoard) -> list[tuple[Island, Sequence[Way]]]:
    """Each island that lacks few cells and has few shapes, and those. Two techniques ask in turn."""
    return [
        (island, ways)
        for island, reach in board.reaches
        if island.number
        and (island.missing <= _MOST_MISSING or board.is_patient)
        and (ways := plain_shapes(Plot.of(board, island, reach), board.most_cases))
    ]


@lru_cache(maxsize=4096)
def plain_shapes(plot: Plot, most: int, failing: bool = False) -> Sequence[Way] | None:
    return shapes(plot, most, failing=failing)


def shapes(plot: Plot, most: int, fault: Fault | None = None, failing: bool = False) -> list[Way] | None:
    """A way's blanks are the island, and its filled cells are the wall and the Dark nearby."""
    return list_ways(_grown(plot, plot.dark, plot.start), partial(_split, plot), most, fault, failing)


def _split(plot: Plot, way: Way) -> tuple[int, Way, Way]:
    """It follows the wall, where a mark forces most."""
    grid, wall, shape = plot.grid, way.filled, way.blank
    exits = grid.beside(shape) & ~wall
    cell = first(exits & grid.beside(wall) or exits & grid.around(wall) or exits)
    return cell, _grown(plot, wall | cell, shape), _grown(plot, wall, shape | cell)


def _grown(plot: Plot, wall: int, shape: int) -> Way:
    """Makes the marks that plainly follow: White where Dark would bend, a wall, and an only exit."""
    grid, _, size, reach, _, white = plot
    while not bends(grid, wall):
        shape = grid.flood(shape, white | kept_white(grid, wall))
        count, exits = shape.bit_count(), grid.beside(shape) & ~wall
        if count > size or shape & ~reach:
            break
        if closed := exits if count == size else exits & ~reach:
            wall |= closed
        elif count == size:
            return Way(wall, shape, State.WHOLE)
        elif grid.flood(shape, reach & ~wall).bit_count() < size:
            break
        elif exits & (exits - 1):
            return Way(wall, shape, State.OPEN)
        else:
            shape |= exits
    return Way(wall, shape, State.BROKEN)
