"""A Nanro puzzle: regions, and givens that are labels."""

from functools import lru_cache
from typing import NamedTuple

from app.puzzles.puzzle import Puzzle


class NanroPuzzle(Puzzle):
    game = "nanro"
    has_regions = True
    givens_are_filled = True

    def areas(self, filled: int) -> list[int]:
        return [region & filled for region in self.regions]


class Region(NamedTuple):
    cells: int
    rim: int  # the cells just across its border
    numbers: tuple[int, ...]  # the different numbers among its givens; two make the puzzle unsolvable


@lru_cache(maxsize=32)
def regions_of(puzzle: Puzzle) -> tuple[Region, ...]:
    numbered = zip(puzzle.regions, puzzle.region_numbers, strict=True)
    return tuple(Region(cells, puzzle.grid.beside(cells), numbers) for cells, numbers in numbered)
