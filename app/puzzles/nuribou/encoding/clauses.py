"""Writes all the rules into a formula, for islands whose sizes lie between given bounds."""

from collections.abc import Sequence

from app.puzzles.grid import union
from app.puzzles.nuribou.encoding import strips
from app.puzzles.nuribou.encoding.claims import Claims
from app.puzzles.nuribou.encoding.settling import Island, settle
from app.puzzles.puzzle import Marks
from app.puzzles.solver.formula import Formula

_COMMON_STRIP_LENGTHS = (2, 3, 4)


class Clauses:
    def __init__(
        self, givens: int, islands: Sequence[Island], marks: Marks, formula: Formula, without: str | None
    ) -> None:
        self._formula, self._corners_matter = formula, without != "equal-corner"
        marks, growing = settle(formula.grid, islands, marks)
        formula.settle(*marks)
        cores = formula.grid.flood(givens | union(island.core for island in islands), marks.blank)
        self._claims = Claims(formula, givens, cores, growing, strays=without == "island-no-number")
        strips.forbid_bends(formula)
        if self._corners_matter:
            strips.forbid_equal_singles(formula)

    def reinforce(self) -> None:
        """Adds clauses that cost an easy search more than they save, but shorten a hard one severalfold."""
        if self._corners_matter:
            for length in _COMMON_STRIP_LENGTHS:
                strips.forbid_equal_strips(self._formula, length)

    def refute(self, dark: int) -> bool:
        scattered = self._claims.gather(self._formula.grid.all & ~dark)
        return (self._corners_matter and strips.part_equal_strips(self._formula, dark)) or scattered
