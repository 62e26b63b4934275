"""How the solver's time and memory grow from 5×5 to 30×30.

    python -m benchmarks.solver_growth

The puzzles have a planted answer and are about as lean as the atlas. Most have a second solution.
"""

import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import median
from typing import Annotated

import typer

from app.puzzles.errors import OutOfTime
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.puzzle import Puzzle
from app.puzzles.search import solve
from app.puzzles.setter import Draft, Flaw, any_cell

CHANGES_PER_CELL = 15


def plant(game: str, side: int, seed: int) -> Puzzle:
    """Climbs towards the atlas's standards, which large boards miss in a few spots, then mends the answer."""
    random = Random(seed)
    while True:
        draft = GAMES[game].setter.sketch(Grid(side, side), random)
        draft = climb(climb(draft, flaws_and_breaches, random), breaches, random)
        if not breaches(draft):
            return draft.puzzle


def breaches(draft: Draft) -> list[Flaw]:
    found = GAMES[draft.puzzle.game].final_breaches(draft.puzzle, draft.puzzle.finished_with(draft.filled))
    return [Flaw(breach.rule, 2, breach.where) for breach in found]


def flaws_and_breaches(draft: Draft) -> list[Flaw]:
    return [*GAMES[draft.puzzle.game].setter.flaws(draft, Grade.MEDIUM), *breaches(draft)]


def climb(draft: Draft, faults_of: Callable[[Draft], list[Flaw]], random: Random) -> Draft:
    grid, vary, faults = draft.puzzle.grid, GAMES[draft.puzzle.game].setter.vary, faults_of(draft)
    for _ in range(CHANGES_PER_CELL * len(grid.singles)):
        if faults and (
            varied := vary(draft, any_cell(grid.around(random.choice(faults).where), random), random)
        ):
            found = faults_of(varied)
            if sum(flaw.weight for flaw in found) <= sum(flaw.weight for flaw in faults):
                draft, faults = varied, found
    return draft


def cost(puzzle: Puzzle, limit: float) -> tuple[float, float]:
    """Processor milliseconds, and the peak megabytes of the whole process."""
    started = time.process_time()
    try:
        solve(puzzle, limit)
        spent = 1000 * (time.process_time() - started)
    except OutOfTime:
        spent = float("inf")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return spent, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main(
    count: Annotated[int, typer.Option(min=1, help="Puzzles of each size.")] = 3,
    limit: Annotated[float, typer.Option(help="Seconds allowed for each.")] = 30,
) -> None:
    print(f"{'game':8} {'size':>5} {'median ms':>10} {'slowest ms':>11} {'peak MB':>8}")
    # A fresh process for each puzzle, because a peak never comes down. A spawned one inherits ours.
    with ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1) as pool:
        for game in GAMES:
            for side in range(5, 31, 5):
                puzzles = [plant(game, side, seed) for seed in range(count)]
                times, peaks = zip(*pool.map(cost, puzzles, [limit] * count), strict=True)
                print(
                    f"{game:8} {side:5} {median(times):10.1f} {max(times):11.1f} {max(peaks):8.0f}",
                    flush=True,
                )


if __name__ == "__main__":
    typer.run(main)
