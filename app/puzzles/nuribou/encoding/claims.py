"""The clauses that share out the White cells among the islands, and give each island its size."""

from collections.abc import Sequence

from app.puzzles.grid import first
from app.puzzles.nuribou.encoding.paths import require_paths
from app.puzzles.nuribou.encoding.settling import Island
from app.puzzles.solver.formula import Formula, negated, variables

# Paths grow with the cube of a number. A larger island, or a "?", is joined up only when a model scatters it.
_LARGEST_WITH_PATHS = 30


class Claims:
    """An island's claim on a cell is the literal that says the cell belongs to it."""

    def __init__(
        self, formula: Formula, givens: int, cores: int, islands: Sequence[Island], *, strays: bool
    ) -> None:
        """`islands` are those that can still grow, while `cores` covers the finished ones too.

        `strays` allows White groups that have no given.
        """
        self._formula, self._givens, self._strays = formula, givens, strays
        self._grid = grid = formula.grid
        self._room = grid.all & ~formula.filled & ~cores
        self._shores = grid.beside(cores)
        reaches = {island: self._reaches(island) for island in islands}
        self._contested = self._find_contested([own[-1] for own in reaches.values()])
        self._fates = {cell: [cell] for cell in variables(self._contested)}  # Dark, or one of the claims
        self._claims = {island: self._encode(island, own) for island, own in reaches.items()}
        for fates in self._fates.values():
            formula.at_most(fates, 1)
            if not strays:
                formula.any_of(fates)

    def _reaches(self, island: Island) -> list[int]:
        """The cells that an island could take within one step of its core, within two, and so on."""
        stride, free = self._grid.stride, self._room & ~self._shores
        reaches = [reach := self._grid.beside(island.core) & self._room]
        for _ in range(island.most - island.core.bit_count() - 1):
            wider = reach | (reach << 1 | reach >> 1 | reach << stride | reach >> stride) & free
            if wider == reach:
                break
            reaches.append(reach := wider)
        return reaches

    def _find_contested(self, reaches: Sequence[int]) -> int:
        """The cells whose being White does not tell their island. Those out of all reach are made Dark."""
        once = twice = 0
        for reach in reaches:
            twice |= once & reach
            once |= reach
        if self._strays:
            return once & ~self._shores
        self._formula.settle(self._room & ~once, 0)
        self._room &= once
        return twice

    def _encode(self, island: Island, reaches: Sequence[int]) -> list[int]:
        """Returns the island's claims, indexed by the cells' variables."""
        formula, reach, size = self._formula, reaches[-1], island.core.bit_count()
        formula.deadline.check()
        # A spare row at the end stands for the cells below the board, and by wrapping round, those above.
        claims = [formula.false] * (formula.true + self._grid.stride)
        sole, shared = variables(reach & ~self._contested), variables(reach & self._contested)
        for cell in sole:
            claims[cell] = -cell
        fresh = formula.new_variables(len(shared))
        for cell, claim in zip(shared, fresh, strict=True):
            claims[cell] = claim
            self._fates[cell].append(claim)
        formula.between([*negated(sole), *fresh], island.least - size, island.most - size)
        self._spread(claims, reach)
        if island.most <= _LARGEST_WITH_PATHS and len(reaches) > 1:
            require_paths(formula, claims, reaches, longest=min(island.most - size, reach.bit_count()))
        return claims

    def _spread(self, claims: Sequence[int], reach: int) -> None:
        """A cell beside a claimed one is Dark or claimed too."""
        any_of, doubtful = self._formula.any_of, self._room & ~reach | self._contested
        for step in (1, self._grid.stride):
            for cell in variables(reach & doubtful >> step):
                any_of((-claims[cell], cell + step, claims[cell + step]))
            for cell in variables(reach & doubtful << step):
                any_of((-claims[cell], cell - step, claims[cell - step]))

    def gather(self, white: int) -> bool:
        """Rules out claims on White groups that lie apart from their givens, and says if there were any."""
        grid, formula = self._grid, self._formula
        apart = white & ~grid.flood(self._givens, white)
        if not apart:
            return False
        found = not self._strays
        for group in grid.groups(apart) if found else ():
            wall = negated(variables(grid.beside(group) & ~formula.filled))
            # One settled cell speaks for the whole group.
            for cell in variables(first(group & formula.blank) or group):
                formula.any_of([cell, *wall])
        for island, claims in self._claims.items():
            joined = grid.flood(island.core, white)
            if joined.bit_count() < island.least:
                formula.any_of([claims[side] for side in variables(grid.beside(joined))])
                found = True
        return found
