"""A Nuribou puzzle: no regions, and givens that are White."""

from app.puzzles.puzzle import Puzzle


class NuribouPuzzle(Puzzle):
    game = "nuribou"
    has_regions = False
    givens_are_filled = False
