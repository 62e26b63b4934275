"""Times the generator on one core, in processor seconds: the median, and the slowest in brackets.

python -m benchmarks.generation [--seeds N] [--every-size]
"""

import time
from statistics import median
from typing import Annotated

import typer

from app.puzzles.games import GAMES
from app.puzzles.generator.generate import generate, offered
from app.puzzles.grade import Grade


def seconds_for(game: str, size: tuple[int, int], grade: Grade, seed: int) -> float:
    started = time.process_time()
    generate(game, *size, grade, seed)
    return time.process_time() - started


def main(
    seeds: Annotated[int, typer.Option(min=1, help="Charts of each size and grade.")] = 11,
    every_size: Annotated[bool, typer.Option(help="Rectangles too, not only squares.")] = False,
) -> None:
    for game in GAMES:
        for (width, height), grades in offered(game).items():
            if every_size or width == height:
                print(f"{game:8} {f'{width}×{height}':6}", end="")
                for grade in grades:
                    times = [seconds_for(game, (width, height), grade, seed) for seed in range(seeds)]
                    print(f"  {grade.label} {median(times):.2f} ({max(times):.1f})", end="")
                print(flush=True)


if __name__ == "__main__":
    typer.run(main)
