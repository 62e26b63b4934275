"""The ways to place a region's remaining labels, when they are few enough for a person to try."""

from functools import lru_cache
from itertools import combinations
from math import comb

from app.puzzles.grid import Grid, each, first, union
from app.puzzles.nanro.board import Area, NanroBoard

MOST_WAYS = 8
_MOST_TO_SIFT = 130


@lru_cache(maxsize=1)
def placements(board: NanroBoard) -> list[tuple[Area, list[int]]]:
    """Each area that has few ways to finish without a 2×2 square or equal neighbours, and those ways.

    Several techniques ask about one board in turn, so the last answer is kept.
    """
    return [(area, ways) for area in board.open_areas if (ways := _few_ways(board, area)) is not None]


def _few_ways(board: NanroBoard, area: Area) -> list[int] | None:
    grid, room, have = board.grid, area.unknown.bit_count(), area.labels.bit_count()
    counts = board.counts_left(area) if area.number is None else [area.number]
    if area.missing < 0 or sum(comb(room, count - have) for count in counts) > _MOST_TO_SIFT:
        return None
    nearby = board.filled & grid.around(area.unknown)
    ways: list[int] = []
    for count in counts:
        allowed = area.unknown & ~grid.beside(board.rivals(area, count))
        ways += _square_free_choices(grid, allowed, count - have, nearby)
    return ways if len(ways) <= MOST_WAYS else None


@lru_cache(maxsize=1024)
def _square_free_choices(grid: Grid, cells: int, count: int, labels: int) -> tuple[int, ...]:
    choices = map(sum, combinations(each(cells), count))
    return tuple(choice for choice in choices if not grid.blocks_within(labels | choice))


def keeping_labels_joined(board: NanroBoard, area: Area, ways: list[int]) -> list[int]:
    """No route leads through a region that already has all its labels."""
    flood = board.grid.flood
    free = union(other.unknown for other in board.open_areas if other.missing or not other.number)
    passable = board.filled | free & ~area.cells
    home = flood(first(board.filled), passable)  # reached whichever way is taken
    return [way for way in ways if not (board.filled | way) & ~flood(home or first(way), passable | way)]


def blocks_a_neighbour(board: NanroBoard, area: Area, way: int) -> bool:
    """Whether one way to finish an area leaves a region next to it with no placement."""
    after, nearby = board.marked(way, area.unknown & ~way), board.grid.around(area.labels | way)
    return any(_few_ways(after, other) == [] for other in after.open_areas if other.cells & nearby)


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
