"""A Nuribou puzzle: no regions, and givens that are White."""

from app.puzzles.puzzle import Puzzle


class NuribouPuzzle(Puzzle):
    game = "nuribou"
    has_regions = False
    givens_are_filled = False
    numbering_rule = "island-no-number"

    def areas(self, filled: int) -> list[int]:
        return self.grid.groups(self.grid.all & ~filled)
