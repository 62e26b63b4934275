"""Sets of cells as bitboards.

A set of cells is an int with one bit per cell, in reading order, and a single cell is a set of one.
Each row ends in a spare bit, so a shift moves a whole set by one step without wrapping into the next row.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

Cell = tuple[int, int]


def each(cells: int) -> Iterator[int]:
    """The single cells of a set, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


def first(cells: int) -> int:
    return cells & -cells


def union(sets: Iterable[int]) -> int:
    cells = 0
    for more in sets:
        cells |= more
    return cells


def common(sets: Iterable[int]) -> int:
    """The cells that all the sets share, or none if there are no sets."""
    cells = -1
    for other in sets:
        cells &= other
    return max(cells, 0)


@dataclass(frozen=True, slots=True)
class Grid:
    width: int
    height: int
    # These are read in every inner loop, where a slot is quicker than a cached property.
    stride: int = field(init=False, repr=False, compare=False)  # the shift that moves a cell down one row
    all: int = field(init=False, repr=False, compare=False)
    singles: tuple[int, ...] = field(init=False, repr=False, compare=False)  # every cell, in reading order

    def __post_init__(self) -> None:
        stride, row = self.width + 1, (1 << self.width) - 1
        cells = union(row << top * stride for top in range(self.height))
        for name, value in ("stride", stride), ("all", cells), ("singles", tuple(each(cells))):
            object.__setattr__(self, name, value)

    def at(self, row: int, column: int) -> int:
        return 1 << row * self.stride + column

    def cells(self, cells: int) -> list[Cell]:
        """The (row, column) of each cell, in reading order."""
        return [divmod(cell.bit_length() - 1, self.stride) for cell in each(cells)]

    def block(self, top_left: int) -> int:
        """The 2×2 block that starts at a cell."""
        return top_left * (0b11 | 0b11 << self.stride)

    def blocks_within(self, cells: int) -> int:
        """The top left cell of every 2×2 block that lies wholly in the set."""
        pairs = cells & cells >> 1
        return pairs & pairs >> self.stride

    def beside(self, cells: int) -> int:
        """The cells outside the set that share a side with it."""
        stride = self.stride
        return (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & self.all & ~cells

    def diagonal_to(self, cells: int) -> int:
        """The cells outside the set that share a corner with it."""
        sideways = (cells << 1 | cells >> 1) & self.all
        return (sideways << self.stride | sideways >> self.stride) & self.all & ~cells

    def flood(self, start: int, within: int) -> int:
        """`start`, and all that a walk from it can reach without leaving `within`."""
        stride = self.stride
        while True:
            wider = start | (start << 1 | start >> 1) & within
            wider |= (wider << stride | wider >> stride) & within
            if wider == start:
                return start
            start = wider

    def groups(self, cells: int) -> list[int]:
        """The side-connected groups of a set, in reading order."""
        groups, stride = [], self.stride
        while cells:
            group, smaller = cells & -cells, 0
            while group != smaller:  # This is `flood`, written out because most groups are tiny.
                smaller = group
                # The carry of an addition runs to the end of a row.
                group |= (group + cells ^ cells | group >> 1) & cells
                group |= (group << stride | group >> stride) & cells
            groups.append(group)
            cells ^= group
        return groups

    def pinches(self, cells: int) -> int:
        """The cells of a set whose neighbours in it are not joined round them. Only these can split it."""
        stride = self.stride
        north, east, south, west = cells << stride, cells >> 1, cells >> stride, cells << 1
        # Going clockwise, each run of joined neighbours starts on one side.
        first_side = north & ~(west & north << 1)
        second_side = east & ~(north & north >> 1)
        third_side = south & ~(east & south >> 1)
        fourth_side = west & ~(south & south << 1)
        opposite = (first_side | second_side) & (third_side | fourth_side)
        return cells & (first_side & second_side | third_side & fourth_side | opposite)

    def fourth_corners(self, cells: int) -> int:
        """The cells that would complete a 2×2 block of the set."""
        stride = self.stride
        right, left = cells >> 1, cells << 1
        right_pairs, left_pairs = cells & right, cells & left
        with_right = right & (right_pairs << stride | right_pairs >> stride)
        with_left = left & (left_pairs << stride | left_pairs >> stride)
        return (with_right | with_left) & self.all

    def around(self, cells: int) -> int:
        """The set, and every cell that shares a side or a corner with it."""
        wider = (cells | cells << 1 | cells >> 1) & self.all
        return (wider | wider << self.stride | wider >> self.stride) & self.all


def minimal(cells: int, suffice: Callable[[int], bool]) -> int:
    """Given cells that suffice, drops all that can be spared. It tries whole halves first, to ask less."""
    batches = [list(each(cells))] if cells else []
    while batches:
        batch = batches.pop()
        if suffice(cells - sum(batch)):
            cells -= sum(batch)
        elif half := len(batch) // 2:
            batches += [batch[:half], batch[half:]]
    return cells
