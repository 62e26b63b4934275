"""The ways to finish an island, when they are few enough for a person to try."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from app.puzzles.grid import Grid, first
from app.puzzles.nuribou.board import Island, NuribouBoard, bends, kept_white

MOST_SHAPES = 6
_MOST_MISSING = 5
_TRIES_FOR_ONE_SHAPE = 200

GAVE_UP = 0  # stands for the shapes that a search did not get to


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


def shapes(board: NuribouBoard) -> Iterator[tuple[Island, tuple[int, ...]]]:
    """Each nearly finished island that has few shapes whose Dark wall does not bend, and those shapes."""
    for island, reach in board.reaches:
        if island.number and island.missing <= _MOST_MISSING:
            found = _first_few(Plot.of(board, island, reach))
            if len(found) <= MOST_SHAPES:
                yield island, found


@lru_cache(maxsize=4096)
def _first_few(plot: Plot) -> tuple[int, ...]:
    return tuple(islice(grow(plot), MOST_SHAPES + 1))


@lru_cache(maxsize=4096)
def is_shapeless(plot: Plot) -> bool:
    """Whether a short search shows that every shape bends a strip."""
    return plot.reach.bit_count() < plot.size or next(grow(plot, _TRIES_FOR_ONE_SHAPE), None) is None


def grow(plot: Plot, most_tries: int | None = None) -> Iterator[int]:
    """Each shape whose wall does not bend. It decides the cells beside the island one at a time."""
    grid, start, size, reach, dark, white = plot
    pending, tries = [(start, dark)], 0
    while pending:
        if tries == most_tries:
            yield GAVE_UP
            return
        tries += 1
        shape, wall = pending.pop()
        shape = grid.flood(shape, white | kept_white(grid, wall))
        rim = grid.beside(shape)
        wall |= rim if shape.bit_count() == size else rim & ~reach
        if shape.bit_count() > size or shape & ~reach or bends(grid, wall):
            continue
        if shape.bit_count() == size:
            yield shape
        elif cell := first(rim & ~wall):
            pending += [(shape, wall | cell), (shape | cell, wall)]
