"""A board that the local search redraws, and that always obeys every rule but the islands' sizes."""

from collections.abc import Mapping, Sequence
from contextlib import closing

from app.puzzles.grid import union
from app.puzzles.nuribou.encoding.clauses import Clauses
from app.puzzles.nuribou.encoding.settling import Island
from app.puzzles.puzzle import Marks
from app.puzzles.solver.formula import Formula

_PROPAGATIONS_FOR_THE_BOARD = 800_000
_PROPAGATIONS_FOR_A_WINDOW = 6_000

Aims = Mapping[Island, Island]  # for each island that may change, what is asked of it this time


class Canvas:
    def __init__(self, whole: Formula, islands: Sequence[Island], without: str | None) -> None:
        """`whole` is the formula for the whole puzzle, whose settled cells stay as they are."""
        self._grid, self._deadline, self._without = whole.grid, whole.deadline, without
        self._settled = Marks(whole.filled, whole.blank)
        self._givens = union(island.core for island in islands)
        self.unsettled = whole.grid.all & ~(whole.filled | whole.blank)
        self.dark = 0
        self.areas = {island: island.core for island in islands}

    def lack(self, island: Island) -> int:
        """How many more cells an island needs, which is negative if it has too many."""
        size = self.areas[island].bit_count()
        return island.least - size if size < island.least else min(island.most - size, 0)

    def islands_at(self, window: int) -> list[Island]:
        near = window | self._grid.beside(window)
        return [island for island, area in self.areas.items() if area & near]

    def draw(self, aims: Aims, prefer: int) -> bool:
        """Draws the whole board afresh, unless that takes too long."""
        with closing(Formula(self._grid, self._deadline, _PROPAGATIONS_FOR_THE_BOARD)) as formula:
            clauses = Clauses(self._givens, list(aims.values()), self._settled, formula, self._without)
            clauses.reinforce()
            formula.prefer(prefer)
            return self._adopt(formula, clauses, aims)

    def redraw(self, window: int, aims: Aims, *, prefer: int = 0, flip: int = 0) -> bool:
        """Redraws a window, unless that takes too long. The cell `flip` must change."""
        kept, dark = self._grid.all & ~window | flip, self.dark ^ flip
        marks = Marks(kept & dark, kept & ~dark)
        with closing(Formula(self._grid, self._deadline, _PROPAGATIONS_FOR_A_WINDOW)) as formula:
            clauses = Clauses(self._givens, list(aims.values()), marks, formula, self._without)
            formula.prefer(prefer)
            return self._adopt(formula, clauses, aims)

    def _adopt(self, formula: Formula, clauses: Clauses, aims: Aims) -> bool:
        while (dark := formula.quick_model()) is not None:
            if not clauses.refute(dark):
                self.dark, white = dark, self._grid.all & ~dark
                self.areas.update({island: self._grid.flood(island.core, white) for island in aims})
                return True
        return False
