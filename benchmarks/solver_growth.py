"""How the solver's time and memory grow from 5×5 to 30×30.

    python -m benchmarks.solver_growth

The puzzles are as lean as the atlas's and have a planted answer. Most have a second, which is then found.
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import Annotated

import typer

from app.puzzles.errors import OutOfTime
from app.puzzles.games import GAMES
from app.puzzles.generate import plant
from app.puzzles.puzzle import Puzzle
from app.puzzles.search import solve


def measure(puzzle: Puzzle, limit: float) -> tuple[float, float]:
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
    # A fresh process for each puzzle, because a peak never comes down.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for game in GAMES:
            for side in range(5, 31, 5):
                puzzles = [plant(game, side, side, seed) for seed in range(count)]
                times, peaks = zip(*pool.map(measure, puzzles, [limit] * count), strict=True)
                print(
                    f"{game:8} {side:5} {median(times):10.1f} {max(times):11.1f} {max(peaks):8.0f}",
                    flush=True,
                )


if __name__ == "__main__":
    typer.run(main)
