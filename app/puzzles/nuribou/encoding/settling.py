"""Settles the plainest cells with bit masks, which costs far less than writing clauses about them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.puzzles.grid import Grid
from app.puzzles.puzzle import Marks


class Island(NamedTuple):
    core: int  # the cells known to belong to it, which at first is only its given
    least: int  # the bounds on its size
    most: int


def impossible(grid: Grid) -> Marks:
    """Marks that no board fits."""
    return Marks(grid.all, grid.all)


def settle(grid: Grid, islands: Sequence[Island], marks: Marks) -> tuple[Marks, Sequence[Island]]:
    """The marks that follow, and the islands that can still grow."""
    dark, white = marks
    growing: Sequence[tuple[int, int, int]] = islands  # Plain tuples are quicker to make.
    before = None
    while before != (dark, white):
        before = dark, white
        white |= _would_bend(grid, dark)
        still_growing, taken, rims = [], 0, 0
        for core, least, most in growing:
            rim = grid.beside(core)
            if rim & white:
                core = grid.flood(core, white)
                rim = grid.beside(core)
            size, exits = core.bit_count(), rim & ~dark
            if core & taken or size > most or (size < least and not exits):
                return impossible(grid), ()
            # A full island is walled in, and any other is walled off from its neighbours.
            dark |= rim if size == most else rim & rims
            if size < least and exits.bit_count() == 1:
                white |= exits
            if size < most and exits:
                still_growing.append((core, least, most))
            taken |= core
            rims |= rim
        growing = still_growing
    return Marks(dark, white), [Island(*island) for island in growing]


def _would_bend(grid: Grid, dark: int) -> int:
    """The cells that would be the third Dark one in a 2×2 block."""
    stride = grid.stride
    level, plumb = dark << 1 | dark >> 1, dark << stride | dark >> stride
    flat, upright = dark & level, dark & plumb
    alongside = flat << stride | flat >> stride | upright << 1 | upright >> 1
    return (alongside | level & plumb) & grid.all
