"""Times the solver on Nuribou up to 20×20 that have islands of 50 cells or more, in processor seconds.

    python -m benchmarks.large_islands [--seeds N] [--limit SECONDS]

Each puzzle is built from a seed around a known answer. Only the miscounted ones may have no solution.

There are ten of each kind at each of four sizes. Most have several solutions, which the local search finds.
It cannot help to prove that there is only one, or none.
"""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import median
from typing import Annotated

import typer

from app.puzzles.errors import OutOfTime
from app.puzzles.generator.drafts import any_cell
from app.puzzles.grid import Grid, each, union
from app.puzzles.nuribou.drafting import numbered
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import solve

GRIDS = (Grid(12, 12), Grid(15, 15), Grid(20, 15), Grid(20, 20))
LARGE = 50
TARGET_SECONDS = 2
STRIP_LENGTHS = (1, 1, 2, 2, 3, 3, 4, 5, 6)


def laid(grid: Grid, dark: int, starts: list[int], random: Random) -> int:
    """Lays a random strip from each start, if it is legal there."""
    for strip in starts:
        step = random.choice((1, grid.stride))
        for _ in range(random.choice(STRIP_LENGTHS) - 1):
            strip |= strip << step & grid.all
        if not (strip | grid.beside(strip)) & dark:
            met = grid.groups(grid.flood(grid.diagonal_to(strip) & dark, dark))
            if all(other.bit_count() != strip.bit_count() for other in met):
                dark |= strip
    return dark


def scattered(grid: Grid, random: Random, tries_per_cell: float) -> int:
    return laid(grid, 0, random.choices(grid.singles, k=round(tries_per_cell * len(grid.singles))), random)


def crowded(grid: Grid, random: Random, size: int) -> int:
    """Lays new strips over the old, wherever that brings the islands nearer to having at most this size."""

    def excess(dark: int) -> int:
        return sum(max(0, island.bit_count() - size) for island in grid.groups(grid.all & ~dark))

    dark = scattered(grid, random, 8)
    for cell in random.choices(grid.singles, k=3 * len(grid.singles)):
        near = grid.around(cell)
        starts = random.choices(list(each(grid.around(near))), k=40)
        dark = min(laid(grid, dark & ~grid.flood(near & dark, dark), starts, random), dark, key=excess)
    return dark


def opened(grid: Grid, dark: int, random: Random, count: int, size: int) -> int:
    """Takes strips away from round some islands in turn, until each has this size or would meet another."""
    while True:
        left = dark
        islands = random.sample(grid.groups(grid.all & ~dark), count)
        for at in list(range(count)) * size:
            island = islands[at]
            shared = grid.flood(grid.beside(union(islands) & ~island), left)
            if island.bit_count() < size and (wall := grid.beside(island) & ~shared):
                left &= ~grid.flood(any_cell(wall, random), left)
                islands[at] = grid.flood(island, grid.all & ~left)
        if all(island.bit_count() >= LARGE for island in islands):
            return left


def puzzle_for(grid: Grid, dark: int, random: Random) -> Puzzle:
    return numbered(grid, dark, random).puzzle


def sparse(grid: Grid, random: Random) -> Puzzle:
    """Strips at random, which leave a few islands of very different sizes."""
    dark = scattered(grid, random, random.uniform(0.5, 20))
    return puzzle_for(grid, opened(grid, dark, random, 1, LARGE), random)


def one_large(grid: Grid, random: Random) -> Puzzle:
    """One large island among islands of ordinary size."""
    size = random.randint(LARGE, len(grid.singles) // 2)
    return puzzle_for(grid, opened(grid, crowded(grid, random, 12), random, 1, size), random)


def several_large(grid: Grid, random: Random) -> Puzzle:
    count = round(len(grid.singles) / 130)
    return puzzle_for(grid, opened(grid, crowded(grid, random, 12), random, count, LARGE), random)


def only_large(grid: Grid, random: Random) -> Puzzle:
    """Large islands that fill the board, with hardly a Dark cell to spare."""
    count = max(2, round(len(grid.singles) / 110))
    return puzzle_for(grid, opened(grid, crowded(grid, random, 12), random, count, len(grid.singles)), random)


def tight(grid: Grid, random: Random) -> Puzzle:
    """One large island among tiny ones, which leave it little freedom."""
    return puzzle_for(grid, opened(grid, crowded(grid, random, 4), random, 1, LARGE), random)


def miscounted(grid: Grid, random: Random) -> Puzzle:
    """A tight puzzle whose largest number is a little out."""
    puzzle = tight(grid, random)
    largest = max(puzzle.givens, key=lambda given: given.number or 0)
    wrong = largest._replace(number=(largest.number or 0) + random.choice((1, 2, 5, 10)))
    return replace(puzzle, givens=tuple(wrong if given == largest else given for given in puzzle.givens))


KINDS: tuple[Callable[[Grid, Random], Puzzle], ...] = (
    sparse,
    one_large,
    several_large,
    only_large,
    tight,
    miscounted,
)


def seconds_for(puzzle: Puzzle, limit: float) -> float:
    started = time.process_time()
    try:
        solve(puzzle, limit)
    except OutOfTime:
        return math.inf
    return time.process_time() - started


def main(
    seeds: Annotated[int, typer.Option(min=1, help="Puzzles of each kind and size.")] = 10,
    limit: Annotated[float, typer.Option(help="Seconds allowed for each.")] = 10,
) -> None:
    print(f"{'kind':14} {'puzzles':>7} {'on target':>9} {'unsolved':>8} {'median':>7} {'slowest solved':>14}")
    for kind in KINDS:
        puzzles = [kind(grid, Random(seed)) for grid in GRIDS for seed in range(seeds)]
        times = [seconds_for(puzzle, limit) for puzzle in puzzles]
        on_target = sum(seconds <= TARGET_SECONDS for seconds in times)
        slowest = max(filter(math.isfinite, times), default=math.nan)
        print(
            f"{kind.__name__:14} {len(times):7} {on_target:9} {times.count(math.inf):8} "
            f"{median(times):7.3f} {slowest:14.2f}",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
