"""Roughs out a draft that deduction can finish, where hill climbing alone would get stuck.

The climb mends one kind of shortfall at a time and never goes back, which soon traps it. Here all kinds add
up to one cost, so that one can be traded for another, and a change that costs a little more may be kept.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from app.puzzles.generator.drafts import Draft, Drafter, Flaw, cell_to_change, is_large
from app.puzzles.generator.key_ideas import reach_from, reach_of_deduction
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid

_COST_OF_A_FLAW = 3  # A cell that deduction leaves open costs 1.
_LEAST_HEAD_START = 30  # With fewer cells marked, it costs more than it saves.
_FEWEST_CELLS_FOR_PATIENCE = 100  # A smaller board is given as long as one of this size.


class _Standing(NamedTuple):
    flaws: list[Flaw]
    open_cells: int = 0
    lacks_idea: bool = False

    @property
    def cost(self) -> int:
        return _COST_OF_A_FLAW * sum(flaw.weight for flaw in self.flaws) + self.open_cells.bit_count()

    def trouble(self, random: Random) -> int:
        """The cells of one shortfall. The open cells come up twice as often as any flaw."""
        places = [flaw.where for flaw in self.flaws]
        return random.choice(places + [self.open_cells] * 2 if self.open_cells else places)


class _Before(NamedTuple):
    """What was known of a draft before its last change."""

    settled: int = 0  # the cells, far from the change, that deduction probably still settles
    lacked_idea: bool = False


# Takes a draft and the most that it may cost. Once it knows that the draft costs more, it may stop counting.
_Judge = Callable[[Draft, float, _Before], _Standing]


@dataclass(frozen=True)
class Annealer:
    drafter: Drafter
    grade: Grade
    random: Random

    def rough_out(self, sketch: Draft) -> tuple[Draft | None, int]:
        """A flawless draft that deduction finishes, or None if stuck; and the changes tried."""
        legal, mending = self._anneal(sketch, self._by_looks)
        solvable, tuning = self._anneal(legal, self._by_logic) if legal else (None, 0)
        return solvable, mending + tuning

    def _anneal(self, draft: Draft, judge: _Judge) -> tuple[Draft | None, int]:
        grid, current = draft.puzzle.grid, judge(draft, math.inf, _Before())
        patience = self.drafter.temper.patience * max(_FEWEST_CELLS_FOR_PATIENCE, len(grid.singles))
        least, changes, last_gain = current.cost, 1, 1
        while current.cost:
            changes += 1
            if changes - last_gain > patience:
                return None, changes
            cell = cell_to_change(grid, current.trouble(self.random), self.random)
            varied = self.drafter.vary(draft, cell, self.random)
            if varied is None or varied == draft:
                continue
            allowed = current.cost + self._slack()
            settled = grid.all & ~(current.open_cells | grid.around(grid.around(cell)))
            tried = judge(varied, allowed, _Before(settled, current.lacks_idea))
            if tried.cost <= allowed:
                draft, current = varied, tried
            if current.cost < least:
                least, last_gain = current.cost, changes
        return draft, changes

    def _slack(self) -> int:
        slack = 0
        while self.random.random() < self.drafter.temper.warmth:
            slack += 1
        return slack

    def _by_looks(self, draft: Draft, allowed: float, _before: _Before) -> _Standing:
        flawed = _Standing(list(self.drafter.flaws(draft, self.grade)))
        if flawed.cost > allowed:
            return flawed
        return _Standing(flawed.flaws + self.drafter.breaches(draft))

    def _by_logic(self, draft: Draft, allowed: float, before: _Before) -> _Standing:
        flaws = list(self.drafter.flaws(draft, self.grade))
        if _Standing(flaws).cost > allowed:
            return _Standing(flaws)
        if broken := self.drafter.breaches(draft):
            # Deduction means nothing without a legal answer, so no gain makes up for a breach.
            return _Standing([breach._replace(weight=int(allowed) + 1) for breach in broken])
        grade = min(self.grade, self._hardest_used(draft.puzzle.grid))
        if before.settled.bit_count() >= _LEAST_HEAD_START:
            # Most changes fail even with this head start, and that is quick to see. It hides the key idea
            # where that is far away, but a draft that lacked the idea can have gained it only nearby.
            idea = self.drafter.key_idea if before.lacked_idea else None
            open_cells, idle = reach_from(before.settled, draft, idea, grade)
            if (at_best := _Standing(flaws + idle, open_cells)).cost > allowed:
                return at_best
        open_cells, idle = reach_of_deduction(draft, self.drafter, grade)
        return _Standing(flaws + idle, open_cells, bool(idle))

    def _hardest_used(self, grid: Grid) -> Grade:
        """Hard techniques are slow. They may get round a key idea, which a small board can seldom regain."""
        return Grade.HARD if self.drafter.key_idea and not is_large(grid) else Grade.MEDIUM
