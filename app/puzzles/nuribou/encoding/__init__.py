"""The rules of Nuribou as a SAT formula. A cell's variable is true when it is Dark."""

from collections.abc import Iterator

from app.puzzles.nuribou.encoding.clauses import Clauses
from app.puzzles.nuribou.encoding.reshaping import LARGE, Reshaper
from app.puzzles.nuribou.encoding.settling import Island, impossible
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.formula import Formula


class Encoding:
    def __init__(self, puzzle: Puzzle, marks: Marks, formula: Formula, without: str | None) -> None:
        self._formula, self._without = formula, without
        area = puzzle.width * puzzle.height
        self._islands = [
            Island(cell, 1, area) if number is None else Island(cell, number, number)
            for cell, number in puzzle.givens
        ]
        if sum(island.least for island in self._islands) > area:
            marks = impossible(puzzle.grid)
        self._clauses = Clauses(puzzle.given_cells, self._islands, marks, formula, without)
        self.refute = self._clauses.refute

    def guesses(self) -> Iterator[int | None]:
        """A search that stalls first gets more clauses, and then, if islands are large, a local search."""
        self._clauses.reinforce()
        yield None
        if any(island.least > LARGE for island in self._islands):
            yield from Reshaper(self._formula, self._islands, self._without).guesses()
