"""Puzzles to test with: the corpus, and seeded random ones with their answers by brute force."""

import json
from functools import cache
from pathlib import Path
from random import Random

from app.puzzles.checker import check
from app.puzzles.formats.layout import Layout, layout_of, puzzle_from
from app.puzzles.games import GAMES
from app.puzzles.grid import Grid, each, union
from app.puzzles.puzzle import Marks

_TESTS = Path(__file__).parent.parent
_SMALL_SIZES = [(1, 1), (1, 6), (7, 1), (2, 4), (5, 2), (3, 3), (3, 3), (4, 3), (3, 4)]


def corpus(name):
    return _read(_TESTS / "corpus" / f"{name}.jsonl")


def _read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def subsets(cells):
    subset = cells
    while subset:
        yield subset
        subset = subset - 1 & cells
    yield 0


def brute_force(puzzle, ignoring=None):
    boards = (
        puzzle.finished_with(puzzle.start.filled | more) for more in subsets(puzzle.unknown(puzzle.start))
    )
    return [board for board in boards if set(check(puzzle, board).broken) <= {ignoring}]


@cache
def small_puzzles(game):
    """Pairs of a puzzle and all its solutions. Some have none, "?" givens, or regions without a given."""
    random = Random(game)
    puzzles = [random_puzzle(game, Grid(*random.choice(_SMALL_SIZES)), random) for _ in range(250)]
    return [(puzzle, brute_force(puzzle)) for puzzle in puzzles]


def random_puzzle(game, grid, random):
    regions = None
    if GAMES[game].puzzle_type.has_regions:
        centres = random.choices(grid.cells(grid.all), k=1 + len(grid.singles) // 4)
        regions = [_nearest(centres, cell) for cell in grid.cells(grid.all)]
    givens = [None] * len(grid.singles)
    for place in random.choices(range(len(givens)), k=random.randint(1, 1 + len(givens) // 5)):
        givens[place] = random.choice(["?", 1, 2, 2, 3, 3, 4, 5])
    return puzzle_from(Layout(game, grid.width, grid.height, givens, regions))


def _nearest(centres, cell):
    distances = [abs(row - cell[0]) + abs(column - cell[1]) for row, column in centres]
    return distances.index(min(distances))


def part_of(puzzle, board, random):
    """The givens, and a random share of a board's other marks."""
    share = random.random()
    kept = puzzle.given_cells | union(cell for cell in each(puzzle.grid.all) if random.random() < share)
    return Marks(board.filled & kept, board.blank & kept)


def random_marks(puzzle, random):
    filled = puzzle.start.filled | random.getrandbits(puzzle.grid.all.bit_length()) & puzzle.unknown(
        puzzle.start
    )
    return part_of(puzzle, puzzle.finished_with(filled), random)


def fits(marks, solution):
    return not (marks.filled & solution.blank or marks.blank & solution.filled)


def table_of(puzzle, marks):
    """Each cell's given, region and mark, in rows."""
    layout = layout_of(puzzle)
    cells = list(zip(layout.givens, layout.regions or layout.givens, "".join(marks), strict=True))
    return [cells[start : start + puzzle.width] for start in range(0, len(cells), puzzle.width)]
