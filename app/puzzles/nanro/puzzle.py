"""A Nanro puzzle: regions, and givens that are labels."""

from functools import lru_cache
from typing import NamedTuple

from app.puzzles.grid import each
from app.puzzles.puzzle import Puzzle


class NanroPuzzle(Puzzle):
    game = "nanro"
    has_regions = True
    givens_are_filled = True


class Region(NamedTuple):
    cells: int
    rim: int  # the cells just across its border
    numbers: tuple[int, ...]  # the different numbers among its givens; two make the puzzle unsolvable


@lru_cache(maxsize=32)
def regions_of(puzzle: Puzzle) -> tuple[Region, ...]:
    regions = []
    for cells in puzzle.regions:
        numbers = {puzzle.number_at[given] for given in each(cells & puzzle.given_cells)}
        known = sorted(number for number in numbers if number is not None)
        regions.append(Region(cells, puzzle.grid.beside(cells), tuple(known)))
    return tuple(regions)
