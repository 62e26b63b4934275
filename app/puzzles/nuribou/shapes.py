"""The ways to finish an island, when they are few enough for a person to try."""

from collections.abc import Iterator
from functools import lru_cache

from app.puzzles.grid import Grid, first
from app.puzzles.nuribou.board import Island, NuribouBoard, bends

_MOST_SHAPES = 6
_MOST_MISSING = 5


def shapes(board: NuribouBoard) -> Iterator[tuple[Island, tuple[int, ...]]]:
    """Each island that has few shapes whose Dark wall does not bend, and those shapes."""
    grid = board.grid
    for island, reach in board.reaches:
        if island.number and island.missing <= _MOST_MISSING:
            # Passing only the marks nearby lets one answer serve many positions.
            nearby = grid.around(grid.around(reach))
            found = _grow(
                grid, island.cells, island.number, reach, board.filled & nearby, board.blank & nearby
            )
            if len(found) <= _MOST_SHAPES:
                yield island, found


@lru_cache(maxsize=4096)
def _grow(grid: Grid, start: int, size: int, reach: int, dark: int, white: int) -> tuple[int, ...]:
    """Decides the cells beside the island one at a time, and gives up once there are too many shapes."""
    found: list[int] = []
    pending = [(start, dark)]
    while pending and len(found) <= _MOST_SHAPES:
        shape, wall = pending.pop()
        rim = grid.beside(shape)
        wall |= rim if shape.bit_count() == size else rim & ~reach
        if shape.bit_count() > size or shape & ~reach or bends(grid, wall):
            continue
        if shape.bit_count() == size:
            found.append(shape)
        elif cell := first(rim & ~wall):
            pending += [(shape, wall | cell), (grid.flood(shape | cell, white), wall)]
    return tuple(found)
