"""Drafts Nuribou puzzles for the generator: a pattern of strips, and a number in every island."""

from collections.abc import Iterator
from random import Random

from app.messages import Say
from app.puzzles.generator.drafts import LONGEST_SIDE, Draft, Drafter, Flaw, any_cell
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.nuribou.board import bends
from app.puzzles.nuribou.puzzle import NuribouPuzzle
from app.puzzles.puzzle import Given, Puzzle

_MOST_GIVENS = 0.2  # as a share of the cells
_LARGEST_ISLAND = {Grade.EASY: 7, Grade.MEDIUM: 9, Grade.HARD: 9, Grade.EXPERT: 9}
_STRIP_LENGTHS = (1, 1, 2, 2, 3, 3, 4, 5)


def sketch(grid: Grid, random: Random) -> Draft:
    dark = 0
    for cell in random.sample(grid.singles, len(grid.singles) // 2):
        if not bends(grid, more := dark | _random_strip(grid, cell, random)):
            dark = more
    return numbered(grid, dark, 0, random)


def _random_strip(grid: Grid, cell: int, random: Random) -> int:
    step, strip = random.choice((1, grid.stride)), cell
    for _ in range(random.choice(_STRIP_LENGTHS) - 1):
        strip |= (strip << step if random.random() < 0.5 else strip >> step) & grid.all
    return strip


def with_strip_through(cell: int, grid: Grid, dark: int, random: Random) -> int:
    """The Dark cells, once a new strip has cleared its sides."""
    strip = _random_strip(grid, cell, random)
    return dark & ~grid.beside(strip) | strip


def with_number_at(cell: int, draft: Draft) -> int:
    """The given cells, once the number of this cell's island has moved to it."""
    grid = draft.puzzle.grid
    return draft.puzzle.given_cells & ~grid.flood(cell, grid.all & ~draft.filled) | cell


def vary(draft: Draft, cell: int, random: Random) -> Draft | None:
    puzzle, dark = draft
    grid, givens = puzzle.grid, puzzle.given_cells
    change = random.choice(("move-number", "flip", "flip-two", "lay-strip"))
    if change == "move-number" and not cell & (dark | givens):
        givens = with_number_at(cell, draft)
    elif change == "flip":
        dark ^= cell
    elif change == "flip-two":
        dark ^= cell | any_cell(grid.around(cell) ^ cell, random)
    elif change == "lay-strip":
        dark = with_strip_through(cell, grid, dark, random)
    else:
        return None
    return None if bends(grid, dark) else numbered(grid, dark, givens, random)


def numbered(grid: Grid, dark: int, givens: int, random: Random) -> Draft:
    numbers = []
    for island in grid.groups(grid.all & ~dark):
        kept = island & givens
        cell = kept if kept.bit_count() == 1 else any_cell(kept or island, random)
        numbers.append(Given(cell, island.bit_count()))
    return Draft(NuribouPuzzle(grid, tuple(sorted(numbers))), dark)


def flaws(draft: Draft, grade: Grade) -> Iterator[Flaw]:
    puzzle, dark = draft
    grid = puzzle.grid
    for cell, number in puzzle.givens:
        if (extra := (number or 0) - _LARGEST_ISLAND[grade]) > 0:
            yield Flaw("an island that is too large", extra, grid.flood(cell, grid.all & ~dark))
    yield from crowding(puzzle)


def crowding(puzzle: Puzzle) -> Iterator[Flaw]:
    grid, ones = puzzle.grid, sum(cell for cell, number in puzzle.givens if number == 1)
    if (extra := len(puzzle.givens) - int(_MOST_GIVENS * len(grid.singles))) > 0:
        yield Flaw("too many givens", 2 * extra, grid.all)
    if (extra := ones.bit_count() - (len(puzzle.givens) + 1) // 3) > 0:
        yield Flaw("too many 1s", extra, grid.around(ones))


DRAFTER = Drafter(
    summary=Say("No island is larger than 9."),
    sides=range(4, LONGEST_SIDE + 1),
    rules_that_matter={"equal-corner": Grade.MEDIUM},
    sketch=sketch,
    vary=vary,
    flaws=flaws,
)
