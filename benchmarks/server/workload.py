"""What the benchmarks ask of the server."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.puzzles.formats.layout import Entry, Layout, puzzle_from
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import write_marks
from app.puzzles.generator.generate import generate
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Marks
from app.puzzles.solver.search import solve
from tests.server import Server, running_server

MEGABYTE = 1_000_000


@contextmanager
def fresh_server(**variables: object) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder), port=None, args=(), **variables) as server,
    ):
        yield server


def boards(game: str) -> list[dict[str, object]]:
    """Bodies for /api/check: 8×8 boards at every stage of a solve, each with one chance in four of a slip."""
    chance = random.Random(1)
    bodies: list[dict[str, object]] = []
    for seed in range(5):
        puzzle = generate(game, 8, 8, Grade.EASY, seed)
        solution = solve(puzzle).solutions[0]
        cells = [cell for cell in puzzle.grid.singles if not cell & puzzle.given_cells]
        chance.shuffle(cells)
        for moves in range(1, len(cells) + 1):
            marked = puzzle.given_cells | sum(cells[:moves])
            filled = solution.filled ^ (cells[moves - 1] if chance.random() < 0.25 else 0)
            marks = write_marks(puzzle, Marks(marked & filled, marked & ~filled))
            bodies.append({"puzzle": write_link(puzzle), "marks": marks})
    return bodies


def largest_link(game: str, seed: int = 0) -> str:
    """A 30×30 board with a wrong given in every cell. In Nanro each cell is a region too."""
    chance = random.Random(seed)
    givens: list[Entry] = [chance.randint(2, 9) for _ in range(900)]
    return write_link(
        puzzle_from(Layout(game, 30, 30, givens, list(range(900)) if game == "nanro" else None))
    )


def hard_link() -> str:
    """A 30×30 Nuribou whose few large islands leave the solver far too much room."""
    chance = random.Random(1)
    givens: list[Entry] = [None] * 900
    for cell in chance.sample(range(900), 20):
        givens[cell] = chance.randint(20, 45)
    return write_link(puzzle_from(Layout("nuribou", 30, 30, givens, None)))
