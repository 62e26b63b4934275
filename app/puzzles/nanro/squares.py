"""Finds 2×2 squares of which no two share a free cell, so that each needs a blank of its own.

A set of squares is given by their top left cells. To find the most is hard in general, but seldom here: a
square that meets all its rivals in one cell can always be taken, and taking it tends to expose another.
"""

from functools import lru_cache

from app.puzzles.grid import Grid, each, first, union

_MOST_GUESSES = 4  # in a row, each of which doubles the work


def squares_at(grid: Grid, cells: int) -> int:
    """The squares that hold any of these cells. Some may overhang the board."""
    pairs = cells | cells >> 1
    return pairs | pairs >> grid.stride


@lru_cache(maxsize=4096)
def most_apart(grid: Grid, squares: int, free: int, guesses: int = _MOST_GUESSES) -> int:
    """As many of the squares as it can find. In a large and ragged shape, that may not be the most."""
    taken = safe = 0
    while squares:
        safe = safe & squares or _safe(grid, squares, free)  # Losing a rival leaves a square safe.
        square = first(safe or squares)
        rest = squares & ~squares_at(grid, grid.block(square) & free) & ~square
        if guesses and not safe:
            with_it = square | most_apart(grid, rest, free, guesses - 1)
            without = most_apart(grid, squares ^ square, free, guesses - 1)
            return taken | max(with_it, without, key=int.bit_count)
        taken, squares = taken | square, rest
    return taken


@lru_cache(maxsize=4096)
def using_up(grid: Grid, squares: int, free: int, blanks: int) -> tuple[int, ...]:
    """The cells of some choices of as many squares as there are blanks. Each leaves out a new free cell."""
    if most_apart(grid, squares, free).bit_count() < blanks:
        return ()
    choices: list[int] = []
    always = free
    for cell in each(free):
        if cell & always:
            apart = list(each(most_apart(grid, squares & ~squares_at(grid, cell), free)))
            if len(apart) >= blanks:
                choices.append(union(map(grid.block, apart[:blanks])))
                always &= choices[-1]
    return tuple(choices)


def _safe(grid: Grid, squares: int, free: int) -> int:
    """The squares with a free cell that all their rivals hold too. A rival shares a free cell."""
    stride = grid.stride
    top_left, top_right, bottom_left, bottom_right = free, free >> 1, free >> stride, free >> stride + 1
    north, south = squares << stride, squares >> stride
    north_west, north_east = north << 1 & top_left, north >> 1 & top_right
    south_west, south_east = south << 1 & bottom_left, south >> 1 & bottom_right
    above = north & (top_left | top_right) | north_west | north_east
    below = south & (bottom_left | bottom_right) | south_west | south_east
    left = squares << 1 & (top_left | bottom_left) | north_west | south_west
    right = squares >> 1 & (top_right | bottom_right) | north_east | south_east
    at_top = ~below & (top_left & ~right | top_right & ~left)
    at_bottom = ~above & (bottom_left & ~right | bottom_right & ~left)
    return squares & (at_top | at_bottom)
