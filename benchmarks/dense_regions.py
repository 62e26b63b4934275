"""Times Nanro with a region near the most labels that it can hold, in processor time.

    python -m benchmarks.dense_regions [--side N]...

Each of twelve shapes is drawn at each size, and what it leaves of the board is regions with no given. Its
number rises until there is no solution, and the last four numbers are timed. The densest puzzle then gets
givens until it has one solution, and hints are followed to its end.
"""

import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from typing import Annotated

import typer

from app.puzzles.deduction.hints import Hint
from app.puzzles.errors import OutOfTime
from app.puzzles.generator.drafts import any_cell
from app.puzzles.grid import Grid, first, union
from app.puzzles.nanro.puzzle import NanroPuzzle
from app.puzzles.puzzle import Given, Puzzle
from app.puzzles.solver.search import solve
from benchmarks.hints import play

SIZES = [(7, 7), (9, 7), (8, 8), (9, 9), (10, 10), (11, 11), (12, 12)]
SECONDS_ALLOWED = 5
NUMBERS_TIMED = 4

# Each takes a cell's place, where the board runs from -1 to 1 both ways.
OUTLINES: dict[str, Callable[[float, float], bool]] = {
    "rectangle": lambda x, y: True,
    "ell": lambda x, y: x < 0.2 or y > -0.2,
    "cross": lambda x, y: min(abs(x), abs(y)) < 0.55,
    "ring": lambda x, y: max(abs(x), abs(y)) > 0.35,
    "stairs": lambda x, y: x + y < 0.3,
    "diamond": lambda x, y: abs(x) + abs(y) < 1.25,
    "disc": lambda x, y: x * x + y * y < 1,
}


def shapes(grid: Grid) -> Iterator[int]:
    """The outlines, three ragged blots, and two boards full of holes."""
    for holds in OUTLINES.values():
        yield union(
            grid.at(row, column)
            for row, column in grid.cells(grid.all)
            if holds((2 * column + 1) / grid.width - 1, (2 * row + 1) / grid.height - 1)
        )
    random, area = Random(0), len(grid.singles)
    for _ in range(3):
        blot = grid.at(grid.height // 2, grid.width // 2)
        while blot.bit_count() < 0.7 * area:
            blot |= grid.around(any_cell(blot, random))
        yield blot
    for _ in range(2):
        holes = union(random.sample(grid.singles, area // 14))
        yield max(grid.groups(grid.all & ~holes), key=int.bit_count)


def rising(grid: Grid, shape: int) -> list[tuple[NanroPuzzle, int | None, float]]:
    """Each puzzle, its count of solutions unless time ran out, and the milliseconds that it took."""
    regions, runs = tuple(sorted([shape, *grid.groups(grid.all & ~shape)], key=first)), []
    for number in range(2 * shape.bit_count() // 3, shape.bit_count() + 2):
        puzzle = NanroPuzzle(grid, (Given(first(shape), number),), regions)
        started = time.process_time()
        try:
            count = solve(puzzle, SECONDS_ALLOWED).count
        except OutOfTime:
            count = None
        runs.append((puzzle, count, 1000 * (time.process_time() - started)))
        if not count:
            break
    return runs[-NUMBERS_TIMED:]


def made_unique(puzzle: Puzzle) -> Puzzle:
    """Keeps to the solution with more labels, and gives a label that the other lacks."""
    random = Random(0)
    while len(found := solve(puzzle).solutions) > 1:
        fewer, more = sorted((solution.filled for solution in found), key=int.bit_count)
        puzzle = puzzle.numbered(puzzle.given_cells | any_cell(more & ~fewer, random), more)
    return puzzle


def is_short(given: Hint) -> bool:
    return given.kind == "step" and len(given.steps) <= 6 and len(given.cases) <= 8


def summary(times: list[float]) -> str:
    quick = sum(spent <= 100 for spent in times)
    return f"{quick} of {len(times)} within 0.1 s, median {median(times):.1f} ms, slowest {max(times):.0f} ms"


def main(
    side: Annotated[
        list[int] | None, typer.Option(help="Only squares of this side. It may be repeated.")
    ] = None,
    hints: Annotated[bool, typer.Option(help="Follow hints too.")] = True,
) -> None:
    for width, height in [(length, length) for length in side] if side else SIZES:
        grid = Grid(width, height)
        families = [rising(grid, shape) for shape in shapes(grid)]
        runs = [run for family in families for run in family]
        unsolved = sum(count is None for _, count, _ in runs)
        print(f"{width}×{height} solves: {summary([spent for *_, spent in runs])}, {unsolved} unsolved")
        if hints:
            plays = [list(play(made_unique(family[-2][0]))) for family in families]
            short = sum(all(is_short(given) for given, _ in one) for one in plays)
            print(f"  hints: {summary([spent for one in plays for _, spent in one])}")
            print(
                f"  {short} of {len(plays)} finished by hints of at most six steps and eight cases",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
