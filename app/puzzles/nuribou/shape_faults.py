"""What an island's shape can do to the rest of the board, and the shapes that do none of it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from app.puzzles.nuribou.board import NuribouBoard, kept_white
from app.puzzles.nuribou.shapes import GAVE_UP, MOST_SHAPES, Plot, grow, is_shapeless
from app.puzzles.puzzle import Marks, Puzzle

_MOST_TRIES = 4000
_MOST_DROPPED = 300

# It is shown the board with the shape and its wall in place.
ShapeFault = Callable[[NuribouBoard], bool]


def has_shapeless_island(board: NuribouBoard) -> bool:
    finished = ((island, island.cells) for island in board.islands if island.missing <= 0)
    unwalled = [(island, cells) for island, cells in finished if island.rim & board.unknown]
    return any(
        island.number and is_shapeless(Plot.of(board, island, reach))
        for island, reach in board.reaches + unwalled
    )


def _straightened(board: NuribouBoard) -> NuribouBoard:
    return board.marked(blank=kept_white(board.grid, board.filled))


def has_equal_corner(board: NuribouBoard) -> bool:
    return _straightened(board).corner_clash() is not None


def has_stranded_cell(board: NuribouBoard) -> bool:
    board = _straightened(board)
    return not all(map(board.can_adopt, board.strays))


def faultless_shapes(
    board: NuribouBoard, plot: Plot, faults: Sequence[ShapeFault]
) -> tuple[list[int], list[ShapeFault]]:
    """The shapes with none of the faults, and the faults of the others. Both are empty if too many."""
    kept: list[int] = []
    found: list[ShapeFault] = []
    for shape in grow(plot, _MOST_TRIES):
        if shape == GAVE_UP or len(found) > _MOST_DROPPED:
            return [], []
        built = Marks(board.filled | board.grid.beside(shape), board.blank | shape)
        if fault := next((fault for fault in faults if _is_found(fault, board.puzzle, built)), None):
            found.append(fault)
        elif len(kept) == MOST_SHAPES:
            return [], []
        else:
            kept.append(shape)
    return kept, [fault for fault in faults if fault in found]


@lru_cache(maxsize=4096)
def _is_found(fault: ShapeFault, puzzle: Puzzle, marks: Marks) -> bool:
    """Several techniques sift the same shapes in turn, so the answers are kept."""
    return fault(NuribouBoard(puzzle, *marks))
