"""The clauses that keep a region with no number from touching labels of an equal count."""

from collections.abc import Sequence

from app.puzzles.nanro.encoding.settling import Quota
from app.puzzles.nanro.encoding.tally import Tally
from app.puzzles.solver.formula import Formula, variables

# Counts are compared up to here from the start, and beyond only when a model makes two equal.
_COMPARED_EAGERLY = 8


class UnknownCounts:
    def __init__(self, formula: Formula, unnumbered: Sequence[int], quotas: Sequence[Quota]) -> None:
        self._formula, self._grid = formula, formula.grid
        self._tallies: dict[int, Tally] = {}
        self._watched: list[tuple[int, int]] = []  # the neighbours that could share a higher count
        room = self._grid.all & ~formula.blank
        for region in unnumbered:
            cells = region & room
            rim, tally = self._grid.beside(cells) & room, Tally(formula, cells)
            for other, number in quotas:
                if other & rim and tally.least <= number <= tally.most:
                    if number <= _COMPARED_EAGERLY:
                        self._forbid_touching(cells, other & rim, unless=tally.differs_from(number))
                    else:
                        self._watched.append((cells, other))
            for other, theirs in self._tallies.items():
                if other & rim:
                    self._compare(cells, tally, other, theirs)
            self._tallies[cells] = tally

    def _compare(self, cells: int, ours: Tally, other: int, theirs: Tally) -> None:
        least, most = max(ours.least, theirs.least, 1), min(ours.most, theirs.most)
        unequal = self._formula.new_variable()
        self._forbid_touching(cells, other, unless=[unequal])
        for count in range(least, min(most, _COMPARED_EAGERLY) + 1):
            self._formula.any_of((-unequal, *ours.differs_from(count), *theirs.differs_from(count)))
        if most > _COMPARED_EAGERLY:
            self._watched.append((cells, other))

    def _forbid_touching(self, these: int, those: int, *, unless: Sequence[int]) -> None:
        for step in (1, self._grid.stride):
            for cell in variables(these & those >> step | those & these >> step):
                self._formula.any_of((-cell, -cell - step, *unless))

    def part_equals(self, labels: int) -> bool:
        """Rules out each count that two touching regions share, and says whether there was one."""
        found = False
        for cells, other in self._watched:
            own, theirs = cells & labels, other & labels
            if (count := own.bit_count()) == theirs.bit_count() and self._grid.beside(own) & theirs:
                tallies = [self._tallies[region] for region in (cells, other) if region in self._tallies]
                unequal = [literal for tally in tallies for literal in tally.differs_from(count)]
                self._forbid_touching(cells, other, unless=unequal)
                found = True
        return found
