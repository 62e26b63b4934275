"""Races the solver against a peer: each finds a solution and proves that there is no second.

    python -m benchmarks.solver LINKS --peer COMMAND

LINKS holds a link on each line. COMMAND reads links from standard input and prints what
`puzzle-atlas solve --json` prints. Each run is a fresh process, so nothing is remembered between runs.

A puzzle's time is its best of three runs, by the clock. The stated figures are for python-sat 1.9.dev27,
against noqx at commit 0f59813 on clingo 5.8.3. Our times include parsing the link, and those of noqx do not.
They leave out seven Nuribou for which noqx finds no solution, though their published answers obey the rules.
"""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean, median
from typing import Annotated, NamedTuple

import typer

from app.puzzles.formats.links import read_link, write_link
from app.puzzles.games import GAMES

OURS = [str(Path(sys.executable).with_name("puzzle-atlas")), "solve", "--json"]


class Result(NamedTuple):
    seconds: float
    solutions: int


def run(command: list[str], links: list[str]) -> list[Result]:
    done = subprocess.run(command, input="\n".join(links), stdout=subprocess.PIPE, text=True, check=False)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode or len(answers) != len(links):
        sys.exit(f"{shlex.join(command)} did not solve every puzzle.")
    return [Result(answer["seconds"], answer["solutions"]) for answer in answers]


def best_in_turn(commands: list[list[str]], links: list[str], rounds: int) -> list[list[Result]]:
    """For each command, each puzzle's best result."""
    runs = [[run(command, links) for command in commands] for _ in range(rounds)]
    return [[min(tries) for tries in zip(*own, strict=True)] for own in zip(*runs, strict=True)]


def main(
    links_file: Annotated[Path, typer.Argument(metavar="LINKS", exists=True, dir_okay=False)],
    peer: Annotated[str | None, typer.Option(metavar="COMMAND", help="The solver to race.")] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 3,
) -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # the solvers inherit this one core
    lines = links_file.read_text(encoding="utf-8").splitlines()
    puzzles = [read_link(line) for line in lines if line.strip()]
    for game in GAMES:
        if links := [write_link(puzzle) for puzzle in puzzles if puzzle.game == game]:
            ours, *others = best_in_turn([OURS, shlex.split(peer)] if peer else [OURS], links, rounds)
            times = [1000 * result.seconds for result in ours]
            print(f"{game}: {len(links)} puzzles, median {median(times):.2f} ms, slowest {max(times):.1f} ms")
            for theirs in others:
                compare(ours, theirs)


def compare(ours: list[Result], theirs: list[Result]) -> None:
    pairs = zip(ours, theirs, strict=True)
    ratios = [peer.seconds / own.seconds for own, peer in pairs if own.solutions == peer.solutions]
    if ratios:
        print(f"  {geometric_mean(ratios):.1f} times as fast (geometric mean), {min(ratios):.1f} at least")
    print(f"  {len(ours) - len(ratios)} left out, because the two count their solutions differently")


if __name__ == "__main__":
    typer.run(main)
