"""Opens a link whose cells end early, which only the solver can tell from one that was cut short."""

from app.puzzles.errors import PuzzleError
from app.puzzles.formats.link_body import CUT_SHORT
from app.puzzles.formats.links import read_link_so_far
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import solve


def open_link(text: str, seconds: float | None = None) -> Puzzle:
    """Like `read_link`, but accepts cells that end early if the puzzle then has exactly one solution.

    Some tools leave out the last run of empty cells.
    """
    puzzle, whole = read_link_so_far(text)
    if not whole and solve(puzzle, seconds).count != 1:
        raise PuzzleError(CUT_SHORT)
    return puzzle
