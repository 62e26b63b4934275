"""Follows hints from an empty board to the end, and times each in processor time.

    python -m benchmarks.hints [LINKS]

Without LINKS, a file with a link on each line, it plays every stored chart.

A hint's time includes the solver's check for mistakes.
"""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Annotated

import typer

from app.catalog import load_catalog
from app.puzzles.deduction.deduce import board_of
from app.puzzles.deduction.hints import Hint, hint
from app.puzzles.formats.links import read_link
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle
from app.settings import Settings


def play(puzzle: Puzzle) -> Iterator[tuple[Hint, float]]:
    """Each hint, and the milliseconds that it took."""
    board = board_of(puzzle)
    while True:
        started = time.process_time()
        given = hint(puzzle, board.marks, Settings().solve_seconds)
        if not given.marks:
            return
        yield given, 1000 * (time.process_time() - started)
        for mark in given.marks:
            board = board.marked(**{mark.mark: puzzle.grid.at(*mark.cell)})


def report(game: str, puzzles: list[Puzzle]) -> None:
    plays = [list(play(puzzle)) for puzzle in puzzles]
    unaided = [hints for hints in plays if all(given.kind == "step" for given, _ in hints)]
    short = [
        hints
        for hints in unaided
        if all(len(given.steps) <= 6 and len(given.cases) <= 8 for given, _ in hints)
    ]
    times = [spent for hints in plays for _, spent in hints]
    print(f"{game}: {len(unaided)} of {len(plays)} finished with no reveal")
    print(f"  {len(short)} of those with no hint of over six steps or eight cases")
    quick = [hints for hints in short if all(spent < 1000 for _, spent in hints)]
    print(f"  {len(quick)} of those with every hint under 1 s")
    print(
        f"  {len(times)} hints: median {median(times):.1f} ms, "
        f"95th percentile {quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.0f} ms"
    )


def main(
    links_file: Annotated[Path | None, typer.Argument(metavar="[LINKS]", exists=True, dir_okay=False)] = None,
) -> None:
    if links_file:
        puzzles = [read_link(line) for line in links_file.read_text("utf-8").splitlines() if line.strip()]
    else:
        puzzles = [chart.puzzle for chart in load_catalog().everything()]
    for game in GAMES:
        if own := [puzzle for puzzle in puzzles if puzzle.game == game]:
            report(game, own)


if __name__ == "__main__":
    typer.run(main)
