"""Times the generator on one core, in processor seconds: the median, and the slowest in brackets.

python -m benchmarks.generation [--seeds N] [--side N]... [--style STYLE] [--every-size]

Each game, size and grade is made from 11 seeds, unless --seeds says otherwise. The last lines count the
charts that meet their target, with every game, style, size and grade weighing the same.
"""

import time
from itertools import product
from statistics import median
from typing import Annotated

import typer

from app.puzzles.games import GAMES
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.generate import generate
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade

TARGETS = {"Up to 8×8": (range(9), 1), "12×12": (range(12, 13), 5)}  # the sides, and the seconds allowed


def seconds_for(game: str, size: tuple[int, int], grade: Grade, style: Style, seed: int) -> float:
    started = time.process_time()
    generate(game, *size, grade, seed, style)
    return time.process_time() - started


def main(
    seeds: Annotated[int, typer.Option(min=1, help="Charts of each size and grade.")] = 11,
    side: Annotated[list[int] | None, typer.Option(help="Only this side. It may be repeated.")] = None,
    style: Annotated[Style | None, typer.Option(help="Only this style.")] = None,
    every_size: Annotated[bool, typer.Option(help="Rectangles too, not only squares.")] = False,
) -> None:
    by_size: dict[tuple[int, int], list[float]] = {}
    for game, kind in product(GAMES, [style] if style else Style):
        sides = [length for length in drafter_of(game, kind).sides if not side or length in side]
        for width, height in product(sides, sides):
            if every_size or width == height:
                print(f"{game:8} {kind:8} {f'{width}×{height}':6}", end="")
                for grade in Grade:
                    times = [seconds_for(game, (width, height), grade, kind, seed) for seed in range(seeds)]
                    by_size.setdefault((width, height), []).extend(times)
                    print(f"  {grade.label} {median(times):.2f} ({max(times):.1f})", end="")
                print(flush=True)
    summarize(by_size)


def summarize(by_size: dict[tuple[int, int], list[float]]) -> None:
    for name, (sides, allowed) in TARGETS.items():
        times = sorted(spent for size, own in by_size.items() if set(size) <= set(sides) for spent in own)
        if times:
            share, p95 = sum(spent <= allowed for spent in times) / len(times), times[len(times) * 95 // 100]
            print(f"{name}: {share:.1%} of {len(times)} within {allowed} s, p95 {p95:.2f} s")


if __name__ == "__main__":
    typer.run(main)
