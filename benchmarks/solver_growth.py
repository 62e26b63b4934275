"""How the solver's time and memory grow from 5×5 to 30×30.

    python -m benchmarks.solver_growth

The puzzles have a planted answer and are about as lean as the atlas. Most have a second solution.

That is easier to find than a proof that there is none. Each size has three puzzles. Times are processor time,
and memory is the peak of the whole process.
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import median
from typing import Annotated

import typer

from app.puzzles.checker import check
from app.puzzles.errors import OutOfTime
from app.puzzles.games import GAMES
from app.puzzles.generator.drafts import Draft, Flaw, any_cell
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import solve

CHANGES_PER_CELL = 8
BREACH_WEIGHTS = (2, 4, 8, 16)


def plant(game: str, side: int, seed: int) -> Puzzle:
    """Climbs towards the atlas's standards, giving way on them wherever the answer is otherwise illegal."""
    random = Random(seed)
    while True:
        draft = GAMES[game].drafter.sketch(Grid(side, side), random)
        for weight in BREACH_WEIGHTS:
            draft = climb(draft, weight, random)
        if check(draft.puzzle, draft.puzzle.finished_with(draft.filled)).complete:
            return draft.puzzle


def climb(draft: Draft, breach_weight: int, random: Random) -> Draft:
    grid, vary = draft.puzzle.grid, GAMES[draft.puzzle.game].drafter.vary
    flaws = flaws_of(draft, breach_weight)
    for _ in range(CHANGES_PER_CELL * len(grid.singles)):
        if not flaws:
            break
        if varied := vary(draft, any_cell(grid.around(random.choice(flaws).where), random), random):
            found = flaws_of(varied, breach_weight)
            if sum(flaw.weight for flaw in found) <= sum(flaw.weight for flaw in flaws):
                draft, flaws = varied, found
    return draft


def flaws_of(draft: Draft, breach_weight: int) -> list[Flaw]:
    game = GAMES[draft.puzzle.game]
    breaches = game.final_breaches(draft.puzzle, draft.puzzle.finished_with(draft.filled))
    return [
        *game.drafter.flaws(draft, Grade.MEDIUM),
        *(Flaw(breach.rule, breach_weight, breach.where) for breach in breaches),
    ]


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
