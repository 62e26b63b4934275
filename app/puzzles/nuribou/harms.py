"""What an island's shape can do to the rest of the board, and the shapes that do none of it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.puzzles.nuribou.board import NuribouBoard, kept_white
from app.puzzles.nuribou.shapes import GAVE_UP, MOST_SHAPES, Plot, grow, is_shapeless
from app.puzzles.puzzle import Marks, Puzzle

_MOST_TRIES = 4000
_MOST_DROPPED = 300


class Harm(NamedTuple):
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


CLASHING = Harm("equal strips stuck at a corner", _has_equal_corner)
CRAMPING = Harm("a number left with no shape", _has_shapeless_island)
STRANDING = Harm("a stranded White cell", _has_stranded_cell)


def harmless_shapes(board: NuribouBoard, plot: Plot, harms: Sequence[Harm]) -> tuple[list[int], list[Harm]]:
    """The shapes that do none of the harms, and the harms that the others do. Both are empty if too many."""
    kept: list[int] = []
    done: list[Harm] = []
    for shape in grow(plot, _MOST_TRIES):
        if shape == GAVE_UP or len(done) > _MOST_DROPPED:
            return [], []
        built = Marks(board.filled | board.grid.beside(shape), board.blank | shape)
        if harm := next((harm for harm in harms if _is_done(harm, board.puzzle, built)), None):
            done.append(harm)
        elif len(kept) == MOST_SHAPES:
            return [], []
        else:
            kept.append(shape)
    return kept, [harm for harm in harms if harm in done]


@lru_cache(maxsize=4096)
def _is_done(harm: Harm, puzzle: Puzzle, marks: Marks) -> bool:
    """Several techniques sift the same shapes in turn, so the answers are kept."""
    return harm.done_on(NuribouBoard(puzzle, *marks))
