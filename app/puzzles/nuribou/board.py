"""A Nuribou position as a player reads it: islands, stray White cells and strips."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from app.puzzles.deduction.technique import Board
from app.puzzles.grid import Grid, first, union
from app.puzzles.puzzle import MAX_SIDE, lazy


@dataclass(slots=True)
class Island:
    """A White group that holds a given."""

    cells: int
    rim: int
    number: int | None
    missing: int  # how many more cells it needs; for a "?", more than any board has

    @property
    def name(self) -> str:
        return "?" if self.number is None else str(self.number)


def bends(grid: Grid, dark: int, at: int | None = None) -> int:
    """The Dark cells at which a group turns or branches, or the cells among `at` where it would."""
    return (
        (dark if at is None else at) & (dark << 1 | dark >> 1) & (dark << grid.stride | dark >> grid.stride)
    )


def kept_white(grid: Grid, dark: int) -> int:
    """The other cells where Dark would make a bend: alongside a strip, or in the elbow of two Dark cells."""
    stride = grid.stride
    level, upright = dark << 1 | dark >> 1, dark << stride | dark >> stride
    rows, columns = dark & level, dark & upright
    alongside = rows << stride | rows >> stride | columns << 1 | columns >> 1
    return (alongside | level & upright) & grid.all & ~dark


def equal_tips(grid: Grid, dark: int) -> int:
    """The ends at which straight strips of one length meet. It walks along all the strips at once."""
    stride = grid.stride
    across = dark & ~(dark << 1 | dark << stride | dark >> stride)
    down = dark & ~(dark << stride) & dark >> stride
    meeting = steps = 0
    while across | down:
        right, bottom = across & ~(dark >> 1), down & ~(dark >> stride)
        tips = right | right >> steps | bottom | bottom >> steps * stride
        sideways = tips << 1 | tips >> 1
        meeting |= tips & (sideways << stride | sideways >> stride)
        across, down, steps = across << 1 & dark, down << stride & dark, steps + 1
    return meeting


class NuribouBoard(Board):
    longest_compared = MAX_SIDE  # A longer strip is never taken for finished.
    # The last islands that were worked out, on this board or on one that led to it.
    _known_islands: Sequence[Island] = ()

    def marked(self, filled: int = 0, blank: int = 0) -> Self:
        board = super().marked(filled, blank)
        board._known_islands = self._known_islands
        return board

    @lazy
    def islands(self) -> Sequence[Island]:
        """A known island stays as it is, unless it has gained a White cell."""
        self._known_islands = [
            self._island(island.cells, island.number) if island.rim & self.blank else island
            for island in self._known_islands
        ] or [self._island(cell, number) for cell, number in self.puzzle.givens]
        return self._known_islands

    def _island(self, start: int, number: int | None) -> Island:
        grid = self.grid
        cells = grid.flood(start, self.blank)
        missing = len(grid.singles) if number is None else number - cells.bit_count()
        return Island(cells, grid.beside(cells), number, missing)

    @lazy
    def growing(self) -> list[Island]:
        return [island for island in self.islands if island.missing > 0]

    @lazy
    def stray_cells(self) -> int:
        """The White cells that are not yet joined to a number."""
        return self.blank & ~union([island.cells for island in self.islands])

    @lazy
    def strays(self) -> list[int]:
        return self.grid.groups(self.stray_cells)

    @lazy
    def shores(self) -> int:
        """The cells beside an island."""
        return self.grid.beside(self.blank & ~self.stray_cells)

    @lazy
    def contested(self) -> int:
        """The cells beside several islands."""
        once = twice = 0
        for island in self.islands:
            twice |= once & island.rim
            once |= island.rim
        return twice

    def free_for(self, island: Island) -> int:
        """The cells that an island could take without touching another."""
        return (self.unknown | self.stray_cells) & ~(self.shores & ~island.rim | self.contested)

    def spread(self, island: Island, avoiding: int = 0) -> list[int]:
        """An island with the cells that it could get to in no step, one, two, and so on as far as it can."""
        free, cells, stride = self.free_for(island) & ~avoiding, island.cells, self.grid.stride
        spread = [cells]
        for _ in range(island.missing):
            cells |= (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & free
            if cells == spread[-1]:
                break
            spread.append(cells)
        return spread

    @lazy
    def spreads(self) -> list[tuple[Island, list[int]]]:
        return [(island, self.spread(island)) for island in self.growing]

    @lazy
    def reaches(self) -> list[tuple[Island, int]]:
        """Each growing island, with every cell that it could come to hold."""
        return [(island, spread[-1]) for island, spread in self.spreads]

    def can_adopt(self, stray: int, avoiding: int = 0) -> bool:
        return any(self.suitors(stray, avoiding))

    def suitors(self, stray: int, avoiding: int = 0) -> Iterator[int]:
        """The reach of each island that could get to a stray group and have room for all of it."""
        size, rim = stray.bit_count(), self.grid.beside(stray)
        for island, spread in self.spreads:
            if spread[-1] & stray and (steps := island.missing - size) > 0:
                route = self.spread(island, avoiding) if avoiding else spread
                if route[min(steps, len(route) - 1)] & rim:
                    yield spread[-1]

    def shortest_roads(self, stray: int) -> int:
        """The cells of one shortest route to a stray group from each island that can get there."""
        roads = 0
        for _, spread in self.spreads:
            onward = self.grid.beside(stray) if spread[-1] & stray else 0
            for nearer, cells in reversed(list(pairwise(spread))):
                if onward and not nearer & onward:
                    cell = first(cells & onward)
                    roads, onward = roads | cell, self.grid.beside(cell)
        return roads

    def strips_at(self, cells: int) -> list[int]:
        """The strips that have any of these cells."""
        return self.grid.groups(self.grid.flood(cells & self.filled, self.filled))

    def open_ends(self, strip: int) -> int:
        """The unknown cells that would make a straight strip longer."""
        if strip == first(strip):
            return self.grid.beside(strip) & self.unknown
        step = 1 if strip & strip >> 1 else self.grid.stride
        ends = (strip << step | strip >> step) & self.unknown & ~strip
        return ends | strip if strip.bit_count() > self.longest_compared else ends

    @lazy
    def equal_corners(self) -> list[tuple[int, int]]:
        """The pairs of strips that touch at a corner and are, so far, equally long."""
        grid, dark, pairs = self.grid, self.filled, []
        # A bent group counts as a strip here, and the quick test would miss it.
        strips = self.strips_at(dark if bends(grid, dark) else equal_tips(grid, dark))
        earlier: dict[int, int] = {}
        for strip in strips:
            equals = earlier.get(strip.bit_count(), 0)
            earlier[strip.bit_count()] = equals | strip
            if equals and (touching := grid.diagonal_to(strip) & equals):
                pairs += [(strip, other) for other in strips if other & touching]
        return pairs

    def corner_clash(self) -> tuple[int, int] | None:
        """Two equal strips at a corner, neither of which can grow."""
        for strip, other in self.equal_corners:
            if not self.open_ends(strip) | self.open_ends(other):
                return strip, other
        return None
