"""Drafts Nuribou puzzles for the generator: a pattern of strips, and a number in every island."""

from collections.abc import Iterator
from itertools import count
from random import Random

from app.messages import Say
from app.puzzles.generator.drafts import LONGEST_SIDE, Draft, Drafter, Flaw, any_cell
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid, first
from app.puzzles.nuribou.board import bends, equal_tips, kept_white
from app.puzzles.nuribou.puzzle import NuribouPuzzle
from app.puzzles.puzzle import Given, Puzzle

_MOST_GIVENS = 0.2  # as a share of the cells
_LARGEST_ISLAND = {Grade.EASY: 7, Grade.MEDIUM: 9, Grade.HARD: 9, Grade.EXPERT: 9}
_STRIP_LENGTHS = (1, 1, 2, 2, 3, 3, 4, 5)
_CHANCE_OF_MOVING_A_NUMBER = 0.25
_CHANCE_OF_A_FLIP = 0.3  # Any other repainting starts with a new strip.
_CHANCE_OF_A_MERGER = 0.1
_MOST_MENDS = 2


def sketch(grid: Grid, random: Random) -> Draft:
    dark = 0
    for cell in random.sample(grid.singles, len(grid.singles) // 2):
        if not bends(grid, more := dark | _random_strip(grid, cell, random)):
            dark = more
    return numbered(grid, dark, random)


def _random_strip(grid: Grid, cell: int, random: Random) -> int:
    step, strip = random.choice((1, grid.stride)), cell
    for _ in range(random.choice(_STRIP_LENGTHS) - 1):
        strip |= (strip << step if random.random() < 0.5 else strip >> step) & grid.all
    return strip


def vary(draft: Draft, cell: int, random: Random, keeping: int = 0) -> Draft | None:
    """`keeping` is the cells that may not be repainted."""
    puzzle, dark = draft
    grid, givens = puzzle.grid, puzzle.given_cells
    if not cell & (dark | givens) and random.random() < _CHANCE_OF_MOVING_A_NUMBER:
        return renumbered(draft, dark, givens & ~grid.flood(cell, grid.all & ~dark) | cell, random)
    if cell & keeping:
        return None
    if cell & kept_white(grid, dark) or random.random() > _CHANCE_OF_A_FLIP:
        strip = _random_strip(grid, cell, random)
        painted = dark & ~grid.beside(strip) | strip
    else:
        painted = dark ^ cell
    if painted == dark or (painted ^ dark) & keeping:
        return None
    mended = _mended(draft, painted, keeping, random)
    return None if mended is None else renumbered(draft, mended, givens, random)


def _mended(draft: Draft, painted: int, keeping: int, random: Random) -> int | None:
    """Most strokes join two islands or make two strips equal. A few more cells can often put that right."""
    grid, dark = draft.puzzle.grid, draft.filled
    may_merge = random.random() < _CHANCE_OF_A_MERGER
    for mends in count():
        white, changed = grid.all & ~painted, painted ^ dark
        free = white & ~kept_white(grid, painted)
        touched = grid.flood(grid.around(changed) & white, white)
        islands_before = (draft.puzzle.given_cells & (touched | changed)).bit_count()
        if not may_merge and len(grid.groups(touched)) < islands_before:
            remedies = grid.pinches(grid.flood(changed & white, white)) & free
        elif clashing := equal_tips(grid, painted) & grid.flood(grid.around(changed) & painted, painted):
            strips = grid.flood(clashing, painted)
            remedies = grid.beside(strips) & free | strips & ~grid.pinches(strips)
        else:
            return painted
        remedies &= ~(changed | keeping)
        if mends == _MOST_MENDS or not remedies:
            break
        painted ^= any_cell(remedies, random)
    return None


def numbered(grid: Grid, dark: int, random: Random) -> Draft:
    return renumbered(Draft(NuribouPuzzle(grid, ()), grid.all), dark, 0, random)


def renumbered(draft: Draft, dark: int, givens: int, random: Random) -> Draft:
    """The draft after a change. Only the islands that it touches get new givens, one each."""
    puzzle, grid = draft.puzzle, draft.puzzle.grid
    repainted, white = dark ^ draft.filled, grid.all & ~dark
    touched = grid.flood((repainted | grid.beside(repainted) | givens ^ puzzle.given_cells) & white, white)
    untouched = white ^ touched
    kept = [given for given in puzzle.givens if given.cell & untouched]
    new = [Given(any_cell(area & givens or area, random), area.bit_count()) for area in grid.groups(touched)]
    return Draft(NuribouPuzzle(grid, tuple(sorted(kept + new))), dark)


def breaches(draft: Draft) -> list[Flaw]:
    grid, dark = draft.puzzle.grid, draft.filled
    tips, found = equal_tips(grid, dark), []
    while tips:
        meeting = grid.around(first(tips)) & tips
        found.append(Flaw("equal strips at a corner", 1, grid.flood(meeting, dark)))
        tips ^= meeting
    return found


def flaws(draft: Draft, grade: Grade) -> Iterator[Flaw]:
    puzzle, dark = draft
    grid = puzzle.grid
    largest = _LARGEST_ISLAND[grade]
    for cell, number in puzzle.givens:
        if (extra := (number or 0) - largest) > 0:
            yield Flaw("an island that is too large", extra, grid.flood(cell, grid.all & ~dark))
    yield from crowding(puzzle)


def crowding(puzzle: Puzzle) -> Iterator[Flaw]:
    grid, ones = puzzle.grid, sum([cell for cell, number in puzzle.givens if number == 1])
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
    breaches=breaches,
    flaws=flaws,
)
