"""The rules of Nuribou as a SAT formula. A cell's variable is true when it is Dark."""

from app.puzzles.formula import Formula, negated, variable, variables
from app.puzzles.grid import first
from app.puzzles.puzzle import Given, Puzzle

Claims = dict[int, int]  # for a cell's variable, the variable that says it belongs to one island


class Encoding:
    def __init__(self, puzzle: Puzzle, formula: Formula, without: str | None) -> None:
        self._puzzle, self._grid, self._formula, self._without = puzzle, puzzle.grid, formula, without
        down = self._grid.stride
        cells = set(variables(self._grid.all))
        self._sides = {
            cell: cells.intersection((cell - 1, cell + 1, cell - down, cell + down)) for cell in cells
        }
        self._claims: dict[int, Claims] = {}
        if sum(number or 1 for _, number in puzzle.givens) > len(cells):
            formula.any_of([-formula.true])
            return
        self._forbid_bends()
        for given in puzzle.givens:
            formula.deadline.check()
            self._claims[given.cell] = self._island(given)
        self._share_out_cells()

    def refute(self, dark: int) -> bool:
        scattered = self._gather_islands(self._grid.all & ~dark)
        return (self._without != "equal-corner" and self._part_equal_strips(dark)) or scattered

    def _forbid_bends(self) -> None:
        """A bend or a branch always puts three Dark cells in some 2×2 block."""
        at_most, down = self._formula.at_most, self._grid.stride
        for corner in variables(self._grid.blocks_within(self._grid.all)):
            at_most([corner, corner + 1, corner + down, corner + down + 1], 2)

    def _rings(self, given: Given) -> list[list[int]]:
        """The cells that an island could hold, by their distance from its number."""
        grid, others = self._grid, self._puzzle.given_cells & ~given.cell
        free = grid.all & ~(others | grid.beside(others) | given.cell)
        rings: list[list[int]] = []
        ring = given.cell
        while ring and len(rings) < (given.number or len(self._sides)):
            rings.append(variables(ring))
            ring = grid.beside(ring) & free
            free ^= ring
        return rings

    def _island(self, given: Given) -> Claims:
        formula, any_of = self._formula, self._formula.any_of
        rings = self._rings(given)
        cells = [cell for ring in rings for cell in ring]
        claims = dict(zip(cells, formula.new_variables(len(cells)), strict=True))
        any_of([claims[variable(given.cell)]])
        if given.number is not None:
            formula.exactly(list(claims.values()), given.number)
        nearer: list[int] = []
        for distance, ring in enumerate(rings):
            reached = formula.new_variables(1)[0]
            if distance > 2:
                any_of([-reached, *nearer])
            nearer = []
            for cell in ring:
                claim = claims[cell]
                nearer.append(claim)
                support = [-claim]
                for side in self._sides[cell]:
                    if side in claims:
                        support.append(claims[side])
                        any_of([-claim, side, claims[side]])
                    else:
                        any_of([-claim, side])
                if distance > 1:
                    any_of(support)
                if distance > 2:
                    any_of([-claim, reached])
        return claims

    def _share_out_cells(self) -> None:
        """Each cell is Dark or belongs to one island."""
        choices = {cell: [cell] for cell in self._sides}
        for claims in self._claims.values():
            for cell, claim in claims.items():
                choices[cell].append(claim)
        for choice in choices.values():
            self._formula.any_of(choice)
            self._formula.at_most(choice, 1)

    def _gather_islands(self, white: int) -> bool:
        """Claims fill whole White groups, but an island may still claim a group apart from its number."""
        grid, any_of = self._grid, self._formula.any_of
        strays = white & ~grid.flood(self._puzzle.given_cells, white)
        if not strays:
            return False
        for stray in grid.groups(strays):
            wall = negated(variables(grid.beside(stray)))
            for cell in variables(stray):
                any_of([cell, *wall])
        for cell, number in self._puzzle.givens:
            island = grid.flood(cell, white)
            if island.bit_count() < (number or 0):
                claims = self._claims[cell]
                any_of([claims[side] for side in variables(grid.beside(island)) if side in claims])
        return True

    def _part_equal_strips(self, dark: int) -> bool:
        grid, found = self._grid, False
        earlier: dict[int, int] = {}
        for strip in grid.groups(dark):
            equals = earlier.get(strip.bit_count(), 0)
            touching = grid.diagonal_to(strip) & equals
            while touching:
                other = grid.flood(first(touching), dark)
                touching &= ~other
                ends = self._ends(strip) | self._ends(other)
                self._formula.any_of(negated(variables(strip | other)) + variables(ends))
                found = True
            earlier[strip.bit_count()] = equals | strip
        return found

    def _ends(self, strip: int) -> int:
        """The cells that would make a strip longer."""
        grid = self._grid
        if strip == first(strip):
            return grid.beside(strip)
        step = 1 if strip & strip >> 1 else grid.stride
        return (strip << step | strip >> step) & grid.all & ~strip
