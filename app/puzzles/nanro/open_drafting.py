"""Drafts Nanro in the open style, where the player has to work out the numbers of some regions."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import ceil
from random import Random

from app.messages import Say
from app.puzzles.generator.drafts import LONGEST_SIDE, Draft, Flaw, Temper, any_cell
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid, each, first
from app.puzzles.nanro import drafting
from app.puzzles.puzzle import Puzzle

_SHARE_BARE = 0.25  # the least share of the regions that have no given
_SHARE_BARE_AT_FIRST = 0.42
_MOST_GIVENS = 0.25  # as a share of the cells
_LARGEST_REGION = 10
_LARGEST_NUMBER = 7
_BARE_REGIONS_PER_RIDDLE = 4
_CHANCE_OF_A_TRADE = 0.1
_CHANCE_OF_REDRAWING = 0.15


def sketch(grid: Grid, random: Random) -> Draft:
    puzzle, labels = drafting.sketch(grid, random)
    small_first = sorted(puzzle.regions, key=lambda region: region.bit_count() + 4 * random.random())
    bare = sum(small_first[: ceil(_SHARE_BARE_AT_FIRST * len(small_first))])
    return Draft(puzzle.keeping(~bare), labels)


def vary(draft: Draft, cell: int, random: Random) -> Draft | None:
    puzzle, labels = draft
    if cell & labels & ~puzzle.given_cells and puzzle.givens and random.random() < _CHANCE_OF_A_TRADE:
        # Givens are scarce, so one is fetched from anywhere on the board.
        givens = puzzle.given_cells ^ any_cell(puzzle.given_cells, random) | cell
        return drafting.renumbered(draft, puzzle.regions, labels, givens)
    if random.random() < _CHANCE_OF_REDRAWING:
        return _redrawn(draft, cell, random)
    changed = drafting.change(draft, cell, random)
    return changed and drafting.renumbered(draft, *changed)


def _redrawn(draft: Draft, cell: int, random: Random) -> Draft | None:
    """Joins the regions of a cell and its neighbour, or parts the two cells if they share a region."""
    puzzle, labels = draft
    grid = puzzle.grid
    pair = cell | any_cell(grid.beside(cell), random)
    touched = [region for region in puzzle.regions if region & pair]
    if len(touched) == 2:
        parts = [sum(touched)]
    else:
        parts = drafting.grown(grid, list(each(pair)), touched[0], random)
    if not all(part & labels and part != first(part) for part in parts):
        return None
    others = [region for region in puzzle.regions if region not in touched]
    return drafting.renumbered(draft, others + parts, labels, puzzle.given_cells)


def flaws(draft: Draft, grade: Grade) -> Iterator[Flaw]:
    puzzle, labels = draft
    grid, regions, bare = puzzle.grid, puzzle.regions, _bare_regions(puzzle)
    if (lacking := ceil(_SHARE_BARE * len(regions)) - len(bare)) > 0:
        yield Flaw("too few regions without a given", lacking, puzzle.given_cells)
    if (extra := len(puzzle.givens) - int(_MOST_GIVENS * len(grid.singles))) > 0:
        yield Flaw("too many givens", extra, puzzle.given_cells)
    for region in regions:
        size, number = region.bit_count(), (region & labels).bit_count()
        # With a flat weight, a region that is too large would go on growing at no cost.
        if (excess := max(2 - size, size - _LARGEST_REGION, number - _LARGEST_NUMBER)) > 0:
            yield Flaw("a region that is too small or too large", excess, region)
    # Easy techniques can find no number but 1. Above them, a player who guessed 1 should often be wrong.
    ones = [region for region in bare if (region & labels).bit_count() == 1]
    if grade > Grade.EASY and (extra := len(ones) - 2 * len(bare) // 3) > 0:
        yield Flaw("too many 1s", extra, sum(ones))
    yield from drafting.full_regions(draft, grade)
    if grade > Grade.EASY:
        yield from _too_few_riddles(draft, bare)


def _too_few_riddles(draft: Draft, bare: list[int]) -> Iterator[Flaw]:
    wanted = ceil(len(bare) / _BARE_REGIONS_PER_RIDDLE)
    riddles = list(islice((region for region in bare if is_riddle(draft, region)), wanted))
    if lacking := wanted - len(riddles):
        yield Flaw("too few regions whose number has to be reasoned out", lacking, sum(bare) - sum(riddles))


def is_riddle(draft: Draft, region: int) -> bool:
    """Whether a region with no given could have a label more or fewer, but for the numbers beside it.

    No route to the answer can then avoid reasoning about this region's number.
    """
    puzzle, labels = draft
    grid = puzzle.grid
    rim = grid.beside(region) & labels
    neighbours = [other & labels for other in puzzle.regions if other & rim]
    for cell in each(region):
        decoy = labels ^ cell
        own = decoy & region
        if (
            any(other.bit_count() == own.bit_count() and other & grid.beside(own) for other in neighbours)
            and not grid.blocks_within(decoy)
            and grid.flood(first(decoy), decoy) == decoy
        ):
            return True
    return False


def _bare_regions(puzzle: Puzzle) -> list[int]:
    return [region for region in puzzle.regions if not region & puzzle.given_cells]


DRAFTER = replace(
    drafting.DRAFTER,
    summary=Say("Some regions have no given: work out their numbers."),
    sides=range(6, LONGEST_SIDE + 1),
    sketch=sketch,
    vary=vary,
    flaws=flaws,
    # Easy drafts have no given to spare, and at the usual warmth they lose as much as they gain.
    temper=Temper(warmth=0.35),
)
