"""The ways to place a region's remaining labels, when they are few enough for a person to try."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from app.puzzles.deduction.cases import Fault, State, Way, list_ways
from app.puzzles.grid import Grid, each
from app.puzzles.nanro.board import Area, NanroBoard


class Plot(NamedTuple):
    """All that a region's placements depend on. It holds only the marks nearby, so it fits many positions."""

    grid: Grid
    free: int
    labels: int
    nearby: int
    # Each count that the region may have, with its cells that would then touch an equal number.
    counts: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, board: NanroBoard, area: Area) -> "Plot":
        grid = board.grid
        counts = board.counts_left(area) if area.number is None else [area.number]
        barred = tuple((count, grid.beside(board.rivals(area, count)) & area.cells) for count in counts)
        return cls(grid, area.unknown, area.labels, board.filled & grid.around(area.unknown), barred)


@lru_cache(maxsize=1)
def few_placements(board: NanroBoard) -> list[tuple[Area, Sequence[Way]]]:
    """Each area that has few, and those. Several techniques ask in turn, so the last answer is kept."""
    found = ((area, plain_placements(Plot.of(board, area), board.most_cases)) for area in board.open_areas)
    return [(area, ways) for area, ways in found if ways]


@lru_cache(maxsize=4096)
def plain_placements(plot: Plot, most: int, failing: bool = False) -> Sequence[Way] | None:
    return placements(plot, most, failing=failing)


def placements(plot: Plot, most: int, fault: Fault | None = None, failing: bool = False) -> list[Way] | None:
    return list_ways(_placed(plot, 0, 0), partial(_split, plot), most, fault, failing)


def _split(plot: Plot, way: Way) -> tuple[int, Way, Way]:
    """It takes the cell with most labels around it, where a mark forces most."""
    labels = plot.nearby | way.filled
    cell = max(
        each(plot.free & ~(way.filled | way.blank)),
        key=lambda cell: (plot.grid.around(cell) & labels).bit_count(),
    )
    return cell, _placed(plot, way.filled | cell, way.blank), _placed(plot, way.filled, way.blank | cell)


def _placed(plot: Plot, filled: int, blank: int) -> Way:
    """Makes the marks that plainly follow from squares, equal numbers and the count."""
    grid, free, labels, nearby, counts = plot
    while not grid.blocks_within(nearby | filled):
        own = labels | filled
        blank |= grid.fourth_corners(nearby | filled) & free & ~filled
        left, have = free & ~(filled | blank), own.bit_count()
        possible = [
            (count, barred)
            for count, barred in counts
            if not barred & own and have <= count <= have + left.bit_count()
        ]
        if not possible:
            break
        if not left:
            return Way(filled, blank, State.WHOLE)
        count, barred = possible[0]
        if len(possible) > 1:
            return Way(filled, blank, State.OPEN)
        if shut := left if count == have else left & barred:
            blank |= shut
        elif count == have + left.bit_count():
            filled |= left
        else:
            return Way(filled, blank, State.OPEN)
    return Way(filled, blank, State.BROKEN)


def shut_out(board: NanroBoard, area: Area, way: int) -> tuple[int, int]:
    """The cells outside an area that one way leaves blank: for a 2×2 square, and for an equal number."""
    outside = board.unknown & ~area.cells
    labels = area.labels | way
    count = labels.bit_count()
    equals = sum(other.unknown for other in board.open_areas if other.number == count)
    return (
        outside & board.grid.fourth_corners(board.filled | way) & board.grid.around(way),
        outside & equals & board.grid.beside(labels),
    )
