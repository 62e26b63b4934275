"""A SAT formula about the cells of a grid, held in MiniCard, which counts natively."""

import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import compress

import pysolvers
from pysat.solvers import Minicard

from app.puzzles.deadline import Deadline
from app.puzzles.grid import Grid
from app.puzzles.puzzle import MAX_SIDE

# The search runs in slices of so many propagations. The first is short, and is enough for most puzzles.
_FIRST_SLICE = 20_000
_LATER_SLICE = 200_000

_NO_GUESSES: Iterator[int | None] = iter(())
_CELL_OF_VARIABLE = [0] + [1 << bit for bit in range(MAX_SIDE * (MAX_SIDE + 1))]
_ZERO_AS_FALSE = bytes.maketrans(b"0", b"\0")
_DIGIT_FOR_SIGN = b"1" * 128 + b"0" * 128  # turns a literal's high byte into its truth value


def variable(cell: int) -> int:
    """The variable that is true when the cell is filled. One step right adds 1, and down, the stride."""
    return cell.bit_length()


def variables(cells: int) -> list[int]:
    """The cells' variables, last cell first."""
    if cells.bit_count() > 32:  # For so many, one pass over all the digits is faster.
        bits = f"{cells:b}".encode().translate(_ZERO_AS_FALSE)
        return list(compress(range(len(bits), 0, -1), bits))
    found = []
    while highest := cells.bit_length():
        found.append(highest)
        cells ^= _CELL_OF_VARIABLE[highest]
    return found


@lru_cache(maxsize=32)
def side_variables(grid: Grid) -> Mapping[int, frozenset[int]]:
    """For each cell's variable, those of the cells beside it."""
    cells, stride = frozenset(variables(grid.all)), grid.stride
    return {cell: cells & {cell - 1, cell + 1, cell - stride, cell + stride} for cell in cells}


def negated(literals: Sequence[int]) -> list[int]:
    return [-literal for literal in literals]


class Formula:
    def __init__(self, grid: Grid, deadline: Deadline, first_slice: int = _FIRST_SLICE) -> None:
        self.grid, self.deadline = grid, deadline
        self.filled = self.blank = 0  # the settled cells
        self._solver = Minicard()
        self._solver.prop_budget(first_slice)
        # Going round the library's Python wrappers saves a fifth of the cost of each clause.
        handle = self._solver.minicard
        self.any_of: Callable[[Sequence[int]], object] = partial(pysolvers.minicard_add_cl, handle)
        self.at_most: Callable[[Sequence[int], int], object] = partial(pysolvers.minicard_add_am, handle)
        # Naming the last cell's successor makes every model cover all the cells.
        self.true = self._last_variable = variable(grid.all) + 1
        self.false = -self.true
        self.any_of([self.true])
        # Trying cells filled first gives models with fewer gaps to refute.
        self._solver.set_phases(range(1, self.true))

    def close(self) -> None:
        del self.any_of, self.at_most  # They would write to freed memory.
        self._solver.delete()

    def new_variable(self) -> int:
        self._last_variable += 1
        return self._last_variable

    def new_variables(self, count: int) -> range:
        self._last_variable += count
        return range(self._last_variable - count + 1, self._last_variable + 1)

    def settle(self, filled: int, blank: int) -> None:
        """Fixes these cells, which later clauses then need not mention."""
        self.at_most(negated(variables(filled)) + variables(blank), 0)
        self.filled |= filled
        self.blank |= blank

    def rule_out(self, filled: int, blank: int) -> None:
        """No model has all of these cells filled and all of those blank."""
        self.any_of(negated(variables(filled & ~self.filled)) + variables(blank & ~self.blank))

    def between(self, literals: Sequence[int], least: int, most: int) -> None:
        if most < 0 or least > len(literals):
            self.any_of([self.false])
            return
        self.at_most(literals, most)
        if least == 1:
            self.any_of(literals)
        elif least > 1:
            self.at_most(negated(literals), len(literals) - least)

    def exactly(self, literals: Sequence[int], count: int) -> None:
        self.between(literals, count, count)

    def prefer(self, filled: int) -> None:
        """The search then tries these cells filled and all others blank, so models tend to be near that."""
        self._solver.set_phases(self._literals(filled))

    def model(self, guesses: Iterator[int | None] = _NO_GUESSES) -> int | None:
        """The filled cells of some assignment that satisfies the formula so far, if there is one.

        Whenever a slice ends with no result, the next of the `guesses` is tried.
        """
        while (satisfiable := self._search()) is None:
            self._solver.prop_budget(_LATER_SLICE)
            guess = next(guesses, None)
            if guess is not None and self._search(assuming=self._literals(guess)):
                return guess
        return self._filled_in_model() if satisfiable else None

    def quick_model(self) -> int | None:
        """Like `model`, but gives up at the end of the slice."""
        return self._filled_in_model() if self._search() else None

    def _search(self, assuming: Sequence[int] = ()) -> bool | None:
        self.deadline.check()
        # Otherwise the library takes Ctrl+C for itself, and raises an error of its own.
        satisfiable: bool | None = self._solver.solve_limited(assuming, expect_interrupt=True)
        return satisfiable

    def _literals(self, filled: int) -> list[int]:
        return variables(filled) + negated(variables(self.grid.all & ~filled))

    def _filled_in_model(self) -> int:
        cells = self._solver.get_model()[self.true - 2 :: -1]
        high_bytes = struct.pack(f">{len(cells)}h", *cells)[::2]
        return int(high_bytes.translate(_DIGIT_FOR_SIGN), 2) & self.grid.all
