"""Roughs out a draft that deduction can finish, where hill climbing alone would get stuck.

The climb mends one kind of shortfall at a time and never goes back. On a large board, or with few givens,
that traps it. Here all kinds add up to one cost, so that one can be traded for another, and a change that
costs a little more is sometimes kept.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, settle
from app.puzzles.generator.assessment import breaches
from app.puzzles.generator.drafts import Draft, Drafter, Flaw, any_cell
from app.puzzles.generator.key_ideas import reach_of_deduction
from app.puzzles.grade import Grade

_COST_OF_A_FLAW = 3  # A cell that deduction leaves open costs 1.
_CHANCE_TO_ALLOW_ONE_MORE = 0.42
_FRUITLESS_CHANGES_PER_CELL = 15
_FEWEST_FRUITLESS_CHANGES = 1500


class _Standing(NamedTuple):
    flaws: list[Flaw]
    open_cells: int = 0

    @property
    def cost(self) -> int:
        return _COST_OF_A_FLAW * sum(flaw.weight for flaw in self.flaws) + self.open_cells.bit_count()

    def trouble(self, random: Random) -> int:
        """The cells of one shortfall. The open cells come up twice as often as any flaw."""
        places = [flaw.where for flaw in self.flaws]
        return random.choice(places + [self.open_cells] * 2 if self.open_cells else places)


# Takes a draft, the most that it may cost, and the cells that deduction probably still settles.
# Once it knows that the draft costs more, it may leave the rest uncounted.
_Judge = Callable[[Draft, float, int], _Standing]


@dataclass(frozen=True)
class Annealer:
    drafter: Drafter
    grade: Grade
    random: Random

    def rough_out(self, sketch: Draft) -> tuple[Draft | None, int]:
        """A flawless draft that techniques up to hard finish, or None if stuck; and the changes tried."""
        legal, mending = self._anneal(sketch, self._by_looks)
        solvable, tuning = self._anneal(legal, self._by_logic) if legal else (None, 0)
        return solvable, mending + tuning

    def _anneal(self, draft: Draft, judge: _Judge) -> tuple[Draft | None, int]:
        grid, current = draft.puzzle.grid, judge(draft, math.inf, 0)
        patience = max(_FEWEST_FRUITLESS_CHANGES, _FRUITLESS_CHANGES_PER_CELL * len(grid.singles))
        least, changes, last_gain = current.cost, 1, 1
        while current.cost:
            changes += 1
            if changes - last_gain > patience:
                return None, changes
            cell = any_cell(grid.around(current.trouble(self.random)), self.random)
            varied = self.drafter.vary(draft, cell, self.random)
            if varied is None or varied == draft:
                continue
            allowed = current.cost + self._slack()
            tried = judge(varied, allowed, grid.all & ~(current.open_cells | grid.around(grid.around(cell))))
            if tried.cost <= allowed:
                draft, current = varied, tried
            if current.cost < least:
                least, last_gain = current.cost, changes
        return draft, changes

    def _slack(self) -> int:
        slack = 0
        while self.random.random() < _CHANCE_TO_ALLOW_ONE_MORE:
            slack += 1
        return slack

    def _by_looks(self, draft: Draft, allowed: float, _settled: int) -> _Standing:
        flawed = _Standing(list(self.drafter.flaws(draft, self.grade)))
        if flawed.cost > allowed:
            return flawed
        return _Standing(flawed.flaws + [breach._replace(weight=1) for breach in breaches(draft)])

    def _by_logic(self, draft: Draft, allowed: float, settled: int) -> _Standing:
        puzzle, flaws = draft.puzzle, list(self.drafter.flaws(draft, self.grade))
        if _Standing(flaws).cost > allowed:
            return _Standing(flaws)
        if broken := breaches(draft):
            # Deduction means nothing without a legal answer, so no gain makes up for a breach.
            return _Standing([breach._replace(weight=int(allowed) + 1) for breach in broken])
        if settled:
            # Most changes fail even with this head start, and that is quick to see.
            ahead = board_of(puzzle).marked(settled & draft.filled, settled & ~draft.filled)
            at_best = _Standing(flaws, settle(ahead, min(self.grade, Grade.HARD), Deadline()).unknown)
            if at_best.cost > allowed:
                return at_best
        open_cells, idle = reach_of_deduction(draft, self.drafter, self.grade)
        return _Standing(flaws + idle, open_cells)
