"""What comes of reading a puzzle that another tool wrote, and the step that all its forms share."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.messages import AnyOf, Say, Sentences, Words
from app.puzzles.errors import PuzzleError
from app.puzzles.games import GAMES
from app.puzzles.grid import Grid, first
from app.puzzles.puzzle import Given, Puzzle

CUT_SHORT = Say("This link looks cut short. Copy the whole of it and try again.")
TITLES = AnyOf(*(game.title_words for game in GAMES.values()))

_VARIANT = Say("Its setter marked this puzzle as having variant rules, but only the usual rules apply here.")


@dataclass(frozen=True)
class Reading:
    puzzle: Puzzle
    whole: bool = True  # False where a link's cells end early, and the rest were taken as empty
    losses: tuple[Words, ...] = ()  # each tells of something that the text held and the puzzle does not

    @property
    def notice(self) -> str:
        return str(Sentences(*self.losses))

    def whole_puzzle(self) -> Puzzle:
        if not self.whole:
            raise PuzzleError(CUT_SHORT)
        return self.puzzle

    def confirm(self, solutions: int) -> None:
        """Some tools leave out the last run of empty cells. One solution shows that no more is missing."""
        if not self.whole and solutions != 1:
            raise PuzzleError(CUT_SHORT)


class Borders(NamedTuple):
    """The cells that have a border on their right, and those that have one below."""

    right: int = 0
    below: int = 0


def inner_sides(grid: Grid) -> Borders:
    """Every place where a border could stand."""
    return Borders(grid.all & grid.all >> 1, grid.all >> grid.stride)


@lru_cache(maxsize=1)  # A link that has been read is usually written next.
def borders_between(grid: Grid, regions: tuple[int, ...]) -> Borders:
    (right, below), stride = inner_sides(grid), grid.stride
    for region in regions:
        right ^= region & region >> 1
        below ^= region & region >> stride
    return Borders(right, below)


def assemble(
    kind: type[Puzzle],
    grid: Grid,
    borders: Borders,
    givens: tuple[Given, ...],
    *,
    whole: bool = True,
    variant: bool = False,
) -> Reading:
    regions = _enclosed(grid, borders) if kind.has_regions else ()
    kept = borders_between(grid, regions)
    dropped = (borders.right & ~kept.right).bit_count() + (borders.below & ~kept.below).bit_count()
    losses = [_dropped(dropped)] * bool(dropped) + [_VARIANT] * variant
    return Reading(kind(grid, givens, regions), whole, tuple(losses))


def _enclosed(grid: Grid, borders: Borders) -> tuple[int, ...]:
    inner, stride = inner_sides(grid), grid.stride
    open_right, open_down = inner.right & ~borders.right, inner.below & ~borders.below
    regions, left = [], grid.all
    while left:
        region, smaller = first(left), 0
        while region != smaller:
            smaller = region
            region |= (region & open_down) << stride | region >> stride & open_down
            # The carry of an addition runs along a row as far as the next border.
            region |= (region & open_right) + open_right ^ open_right | region >> 1 & open_right
        regions.append(region)
        left ^= region
    return tuple(regions)


def _dropped(count: int) -> Words:
    return Say(
        "A border inside a region was dropped, so puzz.link may judge the original differently.",
        "{n} borders inside regions were dropped, so puzz.link may judge the original differently.",
        n=count,
    )
