"""Times the placing of givens, from the answers of puzzles with their own givens taken away.

python -m benchmarks.placing [FILE]

FILE has a JSON object with a `link` on each line. The default is the test corpus.

Only puzzles of up to 100 cells are used.
"""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from app.puzzles.editing.placing import place_givens
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import read_link
from app.puzzles.solver.search import solve

SECONDS = 10
LARGEST = 100  # cells


def main() -> None:
    file = Path(sys.argv[1] if sys.argv[1:] else "tests/corpus/puzzles.jsonl")
    runs = defaultdict(list)
    for line in file.read_text().splitlines():
        puzzle = read_link(json.loads(line)["link"])
        if len(puzzle.grid.singles) > LARGEST or (answer := solve(puzzle)).count != 1:
            continue
        began = time.perf_counter()
        try:
            givens = len(place_givens(puzzle.keeping(0), answer.solutions[0], SECONDS).givens)
        except PuzzleError:
            givens = -1
        runs[puzzle.game].append((time.perf_counter() - began, givens, len(puzzle.givens)))
    for game, found in runs.items():
        seconds, placed = [run[0] for run in found], [run for run in found if run[1] >= 0]
        print(
            f"{game}: {len(placed)} of {len(found)} placed, median {median(seconds):.2f} s, "
            f"slowest {max(seconds):.2f} s, {sum(run[1] for run in placed)} givens "
            f"where the originals have {sum(run[2] for run in placed)}"
        )


if __name__ == "__main__":
    main()
