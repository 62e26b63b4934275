"""A SAT formula about the cells of a grid, held in MiniCard, which counts natively."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from pysat.solvers import Minicard

from app.puzzles.deadline import Deadline
from app.puzzles.grid import Grid, each

# The search runs in slices of this much work, and looks at the deadline between them.
_PROPAGATIONS_PER_SLICE = 200_000


def variable(cell: int) -> int:
    """The variable that is true when the cell is filled. One step right adds 1, and down, the stride."""
    return cell.bit_length()


def variables(cells: int) -> list[int]:
    found = []
    while cells:
        highest = cells.bit_length()
        found.append(highest)
        cells ^= 1 << highest - 1
    return found


@lru_cache(maxsize=32)
def side_variables(grid: Grid) -> Mapping[int, frozenset[int]]:
    """For each cell's variable, those of the cells beside it."""
    return {variable(cell): frozenset(variables(grid.beside(cell))) for cell in grid.singles}


@lru_cache(maxsize=32)
def block_variables(grid: Grid) -> Sequence[Sequence[int]]:
    """The variables of each 2×2 block, last cell first."""
    return [variables(grid.block(top_left)) for top_left in each(grid.blocks_within(grid.all))]


def negated(literals: Sequence[int]) -> list[int]:
    return [-literal for literal in literals]


class Formula:
    def __init__(self, grid: Grid, deadline: Deadline) -> None:
        self.deadline = deadline
        self._grid = grid
        self._solver = Minicard()
        self._last_variable = variable(grid.all)
        self.any_of: Callable[[Sequence[int]], None] = self._solver.add_clause
        self.at_most: Callable[[Sequence[int], int], None] = self._solver.add_atmost
        # Naming the last cell's successor makes every model cover all the cells.
        self.true = self.new_variable()
        self.any_of([self.true])
        # Trying cells filled first gives models with fewer gaps to refute.
        self._solver.set_phases(range(1, self.true))

    def close(self) -> None:
        self._solver.delete()

    def new_variable(self) -> int:
        self._last_variable += 1
        return self._last_variable

    def new_variables(self, count: int) -> range:
        self._last_variable += count
        return range(self._last_variable - count + 1, self._last_variable + 1)

    def all_of(self, literals: Sequence[int]) -> None:
        self.at_most(negated(literals), 0)

    def exactly(self, literals: Sequence[int], count: int) -> None:
        if 0 <= count <= len(literals):
            self.at_most(literals, count)
            self.at_most(negated(literals), len(literals) - count)
        else:
            self.any_of([-self.true])

    def prefer(self, filled: int) -> None:
        """The search then tries these cells filled and all others blank, so models tend to be near that."""
        self._solver.set_phases(variables(filled) + negated(variables(self._grid.all & ~filled)))

    def model(self) -> int | None:
        """The filled cells of some assignment that satisfies the formula so far, if there is one."""
        satisfiable = None
        while satisfiable is None:
            self.deadline.check()
            self._solver.prop_budget(_PROPAGATIONS_PER_SLICE)
            # Otherwise the library takes Ctrl+C for itself, and raises an error of its own.
            satisfiable = self._solver.solve_limited(expect_interrupt=True)
        if not satisfiable:
            return None
        cells = self._solver.get_model()[self.true - 2 :: -1]
        return int("".join(["1" if literal > 0 else "0" for literal in cells]), 2) & self._grid.all
