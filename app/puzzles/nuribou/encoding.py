"""The rules of Nuribou as a SAT formula. A cell's variable is true when it is Dark."""

from app.puzzles.grid import first
from app.puzzles.puzzle import Given, Puzzle
from app.puzzles.solver.formula import Formula, block_variables, negated, side_variables, variable, variables

Claims = dict[int, int]  # for a cell's variable, the variable that says it belongs to one island

# Paths grow with the cube of a number. A larger island, or a "?", is joined up only when a model scatters it.
_LARGEST_WITH_PATHS = 30


class Encoding:
    def __init__(self, puzzle: Puzzle, formula: Formula, without: str | None) -> None:
        self._puzzle, self._grid, self._formula, self._without = puzzle, puzzle.grid, formula, without
        self._sides = side_variables(self._grid)
        self._claims: dict[int, Claims] = {}
        if sum(number or 1 for _, number in puzzle.givens) > len(self._sides):
            formula.any_of([-formula.true])
            return
        self._forbid_bends()
        if without != "equal-corner":
            self._forbid_equal_singles()
        for given in puzzle.givens:
            formula.deadline.check()
            self._claims[given.cell] = self._island(given)
        self._share_out_cells()

    def refute(self, dark: int) -> bool:
        scattered = self._gather_islands(self._grid.all & ~dark)
        return (self._without != "equal-corner" and self._part_equal_strips(dark)) or scattered

    def _forbid_bends(self) -> None:
        """A bend or a branch always puts three Dark cells in some 2×2 block."""
        for block in block_variables(self._grid):
            self._formula.at_most(block, 2)

    def _forbid_equal_singles(self) -> None:
        """The commonest clash at a corner. Longer strips wait until a model makes them clash."""
        sides = self._sides
        for block in block_variables(self._grid):
            for one, other in ((block[0], block[3]), (block[1], block[2])):
                self._formula.any_of([-one, -other, *(sides[one] ^ sides[other])])

    def _distances(self, given: Given) -> dict[int, int]:
        """The cells that an island could hold, each with its distance from the number."""
        grid, others = self._grid, self._puzzle.given_cells & ~given.cell
        free = grid.all & ~(others | grid.beside(others) | given.cell)
        distances: dict[int, int] = {}
        ring, distance = given.cell, 0
        while ring and distance < (given.number or len(self._sides)):
            distances.update(dict.fromkeys(variables(ring), distance))
            ring = grid.beside(ring) & free
            free ^= ring
            distance += 1
        return distances

    def _island(self, given: Given) -> Claims:
        formula, any_of = self._formula, self._formula.any_of
        distances = self._distances(given)
        claims = dict(zip(distances, formula.new_variables(len(distances)), strict=True))
        any_of([claims[variable(given.cell)]])
        for cell, claim in claims.items():
            for side in self._sides[cell]:
                any_of([-claim, side, claims[side]] if side in claims else [-claim, side])
        if given.number is not None:
            formula.exactly(list(claims.values()), given.number)
            if given.number <= _LARGEST_WITH_PATHS:
                self._require_paths(claims, distances, longest=given.number - 1)
        return claims

    def _require_paths(self, claims: Claims, distances: dict[int, int], longest: int) -> None:
        """A cell within so many steps of its number has a neighbour within one step fewer."""
        formula, any_of = self._formula, self._formula.any_of
        # On a grid, all paths to a cell are odd or all are even, so each pass takes every other ring.
        within: Claims = {}
        for steps in range(1, longest + 1):
            nearer, within = within, {}
            for cell, distance in distances.items():
                if distance > steps:
                    break
                if (steps - distance) % 2:
                    continue
                within[cell] = reached = claims[cell]
                if distance > 1:
                    if steps + 2 <= longest:
                        within[cell] = reached = formula.new_variable()
                        any_of([-reached, claims[cell]])
                    any_of([-reached, *(nearer[side] for side in self._sides[cell] if side in nearer)])

    def _share_out_cells(self) -> None:
        """Each cell is Dark or belongs to one island."""
        choices = {cell: [cell] for cell in self._sides}
        for claims in self._claims.values():
            for cell, claim in claims.items():
                choices[cell].append(claim)
        for choice in choices.values():
            if self._without != "island-no-number":
                self._formula.any_of(choice)
            self._formula.at_most(choice, 1)

    def _gather_islands(self, white: int) -> bool:
        """Claims fill whole White groups, but an island may still claim a group apart from its number."""
        grid, any_of = self._grid, self._formula.any_of
        strays = white & ~grid.flood(self._puzzle.given_cells, white)
        if not strays:
            return False
        found = self._without != "island-no-number"
        for stray in grid.groups(strays) if found else ():
            wall = negated(variables(grid.beside(stray)))
            for cell in variables(stray):
                any_of([cell, *wall])
        for cell, number in self._puzzle.givens:
            island = grid.flood(cell, white)
            if island.bit_count() < (number or 0):
                claims = self._claims[cell]
                any_of([claims[side] for side in variables(grid.beside(island)) if side in claims])
                found = True
        return found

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
