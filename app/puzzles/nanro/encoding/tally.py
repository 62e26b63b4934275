"""Counts the labels of a region that has no number."""

from app.puzzles.solver.formula import Formula, negated, variables

# Up to here one native constraint does the counting. It is quick to write, but slow to search when long.
_MOST_COUNTED_AT_ONCE = 12


class Tally:
    def __init__(self, formula: Formula, cells: int) -> None:
        self._formula, self._unsettled = formula, variables(cells & ~formula.filled)
        self.least, self.most = (cells & formula.filled).bit_count(), cells.bit_count()
        # _reached[k] is true when at least k unsettled cells are labelled.
        self._reached = [formula.true]
        # _running[i] says the same of the first i of them, for the highest k so far.
        self._running = [formula.true] * len(self._unsettled)
        if len(self._unsettled) <= _MOST_COUNTED_AT_ONCE:
            self._count_at_once()

    def differs_from(self, count: int) -> tuple[int, int]:
        """Literals of which one is true exactly when the region does not have this many labels."""
        more = count - self.least
        while len(self._reached) <= more + 1:
            self._count_one_further()
        return -self._reached[more], self._reached[more + 1]

    def _count_at_once(self) -> None:
        """A number in unary, which has as many digits set as there are labels."""
        formula = self._formula
        digits = formula.new_variables(len(self._unsettled))
        for digit in digits[1:]:
            formula.any_of((-digit, digit - 1))
        formula.exactly(self._unsettled + negated(digits), len(digits))
        self._reached += [*digits, formula.false]

    def _count_one_further(self) -> None:
        formula, labels, fewer = self._formula, self._unsettled, self._running
        formula.deadline.check()
        running = [formula.false, *formula.new_variables(len(labels))]
        for label, one_short, before, after in zip(labels, fewer, running, running[1:], strict=False):
            formula.any_of((-before, after))
            formula.any_of((-one_short, -label, after))
            formula.any_of((-after, before, label))
            formula.any_of((-after, one_short))
        self._running = running
        self._reached.append(running[-1])
