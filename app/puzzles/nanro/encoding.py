"""The rules of Nanro as a SAT formula. A cell's variable is true when it is labelled."""

from collections.abc import Iterator

from app.puzzles.grid import first
from app.puzzles.nanro.puzzle import Region, regions_of
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.formula import Formula, block_variables, negated, side_variables, variable, variables

# Unknown counts are compared up to here from the start, and beyond only when a model makes two equal.
_COUNTS_COMPARED_EAGERLY = 8


class Tally:
    """Counts the labels of a region that has no number, as far as anyone has asked."""

    def __init__(self, formula: Formula, cells: int) -> None:
        self._formula = formula
        self._labels = variables(cells)
        # _reached[k][i] is true when at least k of the first i cells are labelled.
        self._reached = [[formula.true] * (len(self._labels) + 1)]

    def differs_from(self, count: int) -> list[int]:
        """Literals of which one is true exactly when the region does not have this many labels."""
        while len(self._reached) <= count + 1:
            self._count_one_further()
        return [-self._reached[count][-1], self._reached[count + 1][-1]]

    def _count_one_further(self) -> None:
        formula, fewer = self._formula, self._reached[-1]
        formula.deadline.check()
        reached = [-formula.true, *formula.new_variables(len(self._labels))]
        for label, one_short, before, after in zip(self._labels, fewer, reached, reached[1:], strict=False):
            formula.any_of([-before, after])
            formula.any_of([-one_short, -label, after])
            formula.any_of([-after, before, label])
            formula.any_of([-after, one_short])
        self._reached.append(reached)


class Encoding:
    def __init__(self, puzzle: Puzzle, formula: Formula, without: str | None) -> None:
        self._puzzle, self._grid, self._formula, self._without = puzzle, puzzle.grid, formula, without
        self._regions = regions_of(puzzle)
        self._tallies = {
            region: Tally(formula, region.cells) for region in self._regions if not region.numbers
        }
        self._count_labels()
        if without != "square":
            self._forbid_squares()
        if without != "equal-neighbours":
            self._forbid_equal_numbers()
            self._forbid_small_equal_counts()
        if without != "disconnected" and len(self._regions) > 1:
            self._forbid_lone_labels()

    def refute(self, labels: int) -> bool:
        cut = self._without != "disconnected" and self._cut_off_parts(labels)
        return cut or (self._without != "equal-neighbours" and self._part_equal_counts(labels))

    def _count_labels(self) -> None:
        for region in self._regions:
            cells = variables(region.cells)
            if not region.numbers:
                self._formula.any_of(cells)
            for number in region.numbers:
                self._formula.exactly(cells, number)

    def _forbid_squares(self) -> None:
        for block in block_variables(self._grid):
            self._formula.at_most(block, 3)

    def _forbid_lone_labels(self) -> None:
        givens, sides = self._puzzle.given_cells, side_variables(self._grid)
        for cell in variables(self._grid.all & ~self._grid.beside(givens)):
            self._formula.any_of([-cell, *sides[cell]])

    def _forbid_equal_numbers(self) -> None:
        earlier: dict[int, int] = {}
        for region in self._regions:
            for number in region.numbers:
                if across := earlier.get(number, 0) & region.rim:
                    for pair in self._not_both(region.cells, across):
                        self._formula.any_of(pair)
                earlier[number] = earlier.get(number, 0) | region.cells

    def _forbid_small_equal_counts(self) -> None:
        for region, other in self._borders_of_unknown_counts():
            most = min(region.cells.bit_count(), other.cells.bit_count())
            for count in other.numbers or range(1, _COUNTS_COMPARED_EAGERLY + 1):
                if count <= min(most, _COUNTS_COMPARED_EAGERLY):
                    self._forbid_equal_count(region, other, count)

    def _part_equal_counts(self, labels: int) -> bool:
        found = False
        for region, other in self._borders_of_unknown_counts():
            own, theirs = region.cells & labels, other.cells & labels
            if own.bit_count() == theirs.bit_count() and self._grid.beside(own) & theirs:
                self._forbid_equal_count(region, other, own.bit_count())
                found = True
        return found

    def _borders_of_unknown_counts(self) -> Iterator[tuple[Region, Region]]:
        for region in self._tallies:
            for other in self._regions:
                if other.cells & region.rim and (other.numbers or other.cells < region.cells):
                    yield region, other

    def _forbid_equal_count(self, region: Region, other: Region, count: int) -> None:
        unequal = self._tallies[region].differs_from(count)
        if not other.numbers:
            unequal += self._tallies[other].differs_from(count)
        for pair in self._not_both(region.cells, other.cells):
            self._formula.any_of(pair + unequal)

    def _not_both(self, these: int, those: int) -> Iterator[list[int]]:
        """For each side-by-side pair with a cell from each set, the clause that one is blank."""
        for step in (1, self._grid.stride):
            for cell in variables(these & those >> step | those & these >> step):
                yield [-cell, -cell - step]

    def _cut_off_parts(self, labels: int) -> bool:
        """Says of each separate group that labels on both sides of its wall need a gap in the wall."""
        grid, givens = self._grid, self._puzzle.given_cells
        groups = grid.groups(labels)
        if len(groups) == 1:
            return False
        for group in groups:
            others, wall = labels & ~group, grid.beside(group)
            inside, outside = first(group & givens or group), first(others & givens or others)
            far_side = grid.flood(outside, grid.all & ~wall)
            self._formula.any_of(
                negated([variable(inside), variable(outside)]) + variables(wall & grid.beside(far_side))
            )
        return True
