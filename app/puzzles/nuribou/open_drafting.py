"""Drafts Nuribou in the open style: a large island, and long strips whose lengths depend on each other."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from random import Random

from app.messages import Say
from app.puzzles.generator.drafts import LONGEST_SIDE, Draft, Flaw, KeyIdea, Temper, any_cell
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid, first, union
from app.puzzles.nuribou import drafting
from app.puzzles.nuribou.board import NuribouBoard

_LARGE_ISLAND = 10
_LARGEST_ISLAND = 16
_CELLS_PER_LARGE_ISLAND = 45
_LONG_STRIP = 3
_CELLS_PER_PAIR = 50
# On fewer, a large island and two long strips leave next to no chart that easy techniques can finish.
_FEWEST_CELLS_FOR_AN_EASY_PAIR = 42
_CELLS_PER_PLANTED_PAIR = 12
_PLANTED_LENGTHS = (3, 3, 3, 4)  # of the shorter strip of a pair
_TRIES_TO_PLANT = 100
# Chance seldom brings a pair of long strips back, so the search must be slow to give one up.
_WEIGHT_OF_A_PAIR = 25


class BlindToLongStrips(NuribouBoard):
    """The board of a player who never takes a long strip for finished, and so never compares its length."""

    longest_compared = _LONG_STRIP - 1


def sketch(grid: Grid, random: Random) -> Draft:
    """Plants pairs of long strips with room round them, and fills in the rest as the classic style does."""
    dark = 0
    for _ in range(_TRIES_TO_PLANT):
        if len(_close_pairs(grid, dark)) < len(grid.singles) // _CELLS_PER_PLANTED_PAIR:
            pair = _random_pair(grid, random)
            if _close_pairs(grid, pair) and not grid.around(pair) & dark:
                dark |= pair
    filling = drafting.sketch(grid, random).filled & ~grid.around(dark)
    return drafting.numbered(grid, dark | filling, random)


def _random_pair(grid: Grid, random: Random) -> int:
    """Two strips that lead away from one corner. The edge of the board may cut them short."""
    one = any_cell(grid.all, random)
    other = any_cell(grid.diagonal_to(one), random)
    pair, shorter = one | other, random.choice(_PLANTED_LENGTHS)
    for end, rival, length in (one, other, shorter), (other, one, shorter + 1):
        if onward := grid.beside(end) & ~grid.beside(rival):
            step = any_cell(onward, random).bit_length() - end.bit_length()
            for _ in range(length - 1):
                end = (end << step if step > 0 else end >> -step) & grid.all
                pair |= end
    return pair


def vary(draft: Draft, cell: int, random: Random) -> Draft | None:
    return drafting.vary(draft, cell, random, keeping=_scarce_pairs(draft.puzzle.grid, draft.filled))


@lru_cache(maxsize=1)
def _scarce_pairs(grid: Grid, dark: int) -> int:
    """The pairs of long strips and the cells beside them, unless there is a pair to spare."""
    pairs = _close_pairs(grid, dark)
    return 0 if len(pairs) > _pairs_wanted(grid) else union(pairs) | grid.beside(union(pairs))


def _pairs_wanted(grid: Grid) -> int:
    return max(1, len(grid.singles) // _CELLS_PER_PAIR)


def flaws(draft: Draft, grade: Grade) -> Iterator[Flaw]:
    grid, dark = draft.puzzle.grid, draft.filled
    white = grid.all & ~dark
    islands = sorted([(number or 0, cell) for cell, number in draft.puzzle.givens], reverse=True)
    if (lacking := _LARGE_ISLAND - islands[0][0]) > 0:
        yield Flaw("no large island", lacking, grid.flood(islands[0][1], white))
    may_be_large = max(1, len(grid.singles) // _CELLS_PER_LARGE_ISLAND)
    for rank, (size, cell) in enumerate(islands):
        if size < _LARGE_ISLAND:
            break
        if (extra := size - (_LARGEST_ISLAND if rank < may_be_large else _LARGE_ISLAND - 1)) > 0:
            yield Flaw("an island that is too large", extra, grid.flood(cell, white))
    yield from drafting.crowding(draft.puzzle)
    is_cramped = grade is Grade.EASY and len(grid.singles) < _FEWEST_CELLS_FOR_AN_EASY_PAIR
    pairs = _close_pairs(grid, dark, _LONG_STRIP - 1 if is_cramped else _LONG_STRIP)
    if (lacking := _pairs_wanted(grid) - len(pairs)) > 0:
        yield Flaw("too few long strips that meet at a corner", _WEIGHT_OF_A_PAIR * lacking, grid.all)


def _close_pairs(grid: Grid, dark: int, shortest: int = _LONG_STRIP) -> list[int]:
    """The cells of each two long strips that meet at a corner, and differ in length by one."""
    rows, columns = dark, dark
    for further in range(1, shortest):
        rows, columns = rows & dark >> further, columns & dark >> further * grid.stride
    return _close_among(grid, grid.flood(rows | columns, dark))


@lru_cache(maxsize=256)  # Most changes leave the long strips alone.
def _close_among(grid: Grid, strips: int) -> list[int]:
    long = grid.groups(strips)
    corners = {strip: grid.diagonal_to(strip) for strip in long}
    return [
        one | other
        for one, other in combinations(long, 2)
        if corners[one] & other and abs(one.bit_count() - other.bit_count()) == 1
    ]


def _far_ends(draft: Draft) -> int:
    """The ends of paired strips that lie away from their corner, and so decide their lengths."""
    grid, ends = draft.puzzle.grid, 0
    for one, other in map(grid.groups, _close_pairs(grid, draft.filled)):
        for strip, rival in (one, other), (other, one):
            ends |= (first(strip) | 1 << strip.bit_length() - 1) & ~grid.diagonal_to(rival)
    return ends


DRAFTER = replace(
    drafting.DRAFTER,
    summary=Say("A large island, and long strips to compare."),
    sides=range(6, LONGEST_SIDE + 1),
    sketch=sketch,
    vary=vary,
    flaws=flaws,
    # A draft that is stuck seldom comes free, and a new one is cheap.
    temper=Temper(warmth=0.65, patience=8),
    key_idea=KeyIdea("a comparison of long strips", BlindToLongStrips, _far_ends),
)
