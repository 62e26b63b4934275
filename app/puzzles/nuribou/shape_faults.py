"""What an island's shape can do to the rest of the board, and the shapes that do none of it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.puzzles.nuribou.board import NuribouBoard, kept_white
from app.puzzles.nuribou.shapes import GAVE_UP, MOST_SHAPES, Plot, grow, is_shapeless
from app.puzzles.puzzle import Marks, Puzzle

_MOST_TRIES = 4000
_MOST_DROPPED = 300


class ShapeFault(NamedTuple):
    words: str  # They follow "without".
    done_on: Callable[[NuribouBoard], bool]  # the board with the shape and its wall in place


def _has_shapeless_island(board: NuribouBoard) -> bool:
    finished = ((island, island.cells) for island in board.islands if island.missing <= 0)
    unwalled = [(island, cells) for island, cells in finished if island.rim & board.unknown]
    return any(
        island.number and is_shapeless(Plot.of(board, island, reach))
        for island, reach in board.reaches + unwalled
    )


def _straightened(board: NuribouBoard) -> NuribouBoard:
    return board.marked(blank=kept_white(board.grid, board.filled))


def _has_equal_corner(board: NuribouBoard) -> bool:
    return _straightened(board).corner_clash() is not None


def _has_stranded_cell(board: NuribouBoard) -> bool:
    board = _straightened(board)
    return not all(map(board.can_adopt, board.strays))


CLASHING = ShapeFault("equal strips stuck at a corner", _has_equal_corner)
CRAMPING = ShapeFault("a number left with no shape", _has_shapeless_island)
STRANDING = ShapeFault("a stranded White cell", _has_stranded_cell)


def faultless_shapes(
    board: NuribouBoard, plot: Plot, faults: Sequence[ShapeFault]
) -> tuple[list[int], list[ShapeFault]]:
    """The shapes with none of the faults, and the faults of the others. Both are empty if too many."""
    kept: list[int] = []
    done: list[ShapeFault] = []
    for shape in grow(plot, _MOST_TRIES):
        if shape == GAVE_UP or len(done) > _MOST_DROPPED:
            return [], []
        built = Marks(board.filled | board.grid.beside(shape), board.blank | shape)
        if fault := next((fault for fault in faults if _is_done(fault, board.puzzle, built)), None):
            done.append(fault)
        elif len(kept) == MOST_SHAPES:
            return [], []
        else:
            kept.append(shape)
    return kept, [fault for fault in faults if fault in done]


@lru_cache(maxsize=4096)
def _is_done(fault: ShapeFault, puzzle: Puzzle, marks: Marks) -> bool:
    """Several techniques sift the same shapes in turn, so the answers are kept."""
    return fault.done_on(NuribouBoard(puzzle, *marks))
