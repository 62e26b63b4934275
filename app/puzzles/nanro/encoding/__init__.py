"""The rules of Nanro as a SAT formula. A cell's variable is true when it is labelled."""

from collections.abc import Iterator, Sequence

from app.puzzles.grid import first
from app.puzzles.nanro.encoding.blank_budget import budget_blanks
from app.puzzles.nanro.encoding.settling import Quota, Rivals, find_quotas, find_rivals, settle
from app.puzzles.nanro.encoding.unknown_counts import UnknownCounts
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.formula import Formula, side_variables, variables


class Encoding:
    def __init__(self, puzzle: Puzzle, marks: Marks, formula: Formula, without: str | None) -> None:
        self._grid, self._formula, self._connected = puzzle.grid, formula, without != "disconnected"
        no_squares, no_equals = without != "square", without != "equal-neighbours"
        no_loners = self._connected and len(puzzle.regions) > 1
        quotas, unnumbered = find_quotas(puzzle)
        rivals = find_rivals(self._grid, quotas) if no_equals else {}

        marks, unmet = settle(self._grid, quotas, rivals, marks, no_squares=no_squares, no_loners=no_loners)
        formula.settle(*marks)
        self._unsettled = puzzle.unknown(marks)
        self._budgeted = unmet if no_squares else ()
        self._count_labels(unmet, unnumbered)
        if no_squares:
            self._forbid_squares()
        self._forbid_equal_numbers(rivals)
        self._unknown_counts = UnknownCounts(formula, unnumbered if no_equals else (), quotas)
        if no_loners:
            _forbid_lone_labels(formula)

    def refute(self, labels: int) -> bool:
        cut = self._connected and _join_groups(self._formula, labels)
        return cut or self._unknown_counts.part_equals(labels)

    def guesses(self) -> Iterator[int | None]:
        """A search that stalls is told how few blanks its dense regions can spare."""
        budget_blanks(self._formula, self._budgeted)
        yield None

    def _count_labels(self, quotas: Sequence[Quota], unnumbered: Sequence[int]) -> None:
        formula = self._formula
        for region, number in quotas:
            lacking = number - (region & formula.filled).bit_count()
            formula.exactly(variables(region & self._unsettled), lacking)
        for region in unnumbered:
            formula.rule_out(filled=0, blank=region)

    def _forbid_squares(self) -> None:
        stride, any_of = self._grid.stride, self._formula.any_of
        for cell in variables(self._grid.blocks_within(self._grid.all & ~self._formula.blank)):
            any_of((-cell, -cell - 1, -cell - stride, -cell - stride - 1))

    def _forbid_equal_numbers(self, rivals: Rivals) -> None:
        for step, cells in rivals.items():
            for cell in variables(cells & self._unsettled & self._unsettled >> step):
                self._formula.any_of((-cell, -cell - step))


def _forbid_lone_labels(formula: Formula) -> None:
    """The commonest way to be cut off. Larger groups wait until a model cuts them off."""
    grid, labels, stride = formula.grid, formula.filled, formula.grid.stride
    sides, accompanied = side_variables(grid), labels << 1 | labels >> 1 | labels << stride | labels >> stride
    for cell in variables(grid.all & ~formula.blank & ~accompanied):
        formula.any_of((-cell, *sides[cell]))


def _join_groups(formula: Formula, labels: int) -> bool:
    """Demands a gap in the wall round each group but the largest, and says whether there was such a group."""
    grid, settled = formula.grid, formula.filled
    *cut_off, largest = sorted(grid.groups(labels), key=int.bit_count)
    for group in cut_off:
        # With a settled label on each side of the wall, the demand holds whatever else changes.
        inside, outside = first(group & settled or group), first(largest & settled or largest)
        wall = grid.beside(group)
        far_side = grid.flood(largest, grid.all & ~wall & ~formula.blank)
        formula.rule_out(inside | outside, wall & grid.beside(far_side))
    return bool(cut_off)
