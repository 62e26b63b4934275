"""A puzzle as plain lists in reading order, which is how pages and the editor hold it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from app.messages import Say
from app.puzzles.errors import PuzzleError
from app.puzzles.games import game_named
from app.puzzles.grid import Grid, each, first
from app.puzzles.puzzle import MAX_NUMBER, Given, Puzzle, sized_grid

Entry = int | Literal["?"] | None


@dataclass
class Layout:
    game: str
    width: int
    height: int
    givens: list[Entry]
    regions: list[int] | None


def layout_of(puzzle: Puzzle) -> Layout:
    cells = puzzle.grid.singles
    entries: dict[int, Entry] = {cell: "?" if number is None else number for cell, number in puzzle.givens}
    owner = {cell: index for index, region in enumerate(puzzle.regions) for cell in each(region)}
    regions = [owner[cell] for cell in cells] if puzzle.has_regions else None
    return Layout(puzzle.game, puzzle.width, puzzle.height, [entries.get(cell) for cell in cells], regions)


def puzzle_from(layout: Layout) -> Puzzle:
    """Cells with one region index that are not joined become separate regions, as they would in a link."""
    game = game_named(layout.game)
    grid = sized_grid(layout.width, layout.height)
    if game.puzzle_type.has_regions and layout.regions is None:
        raise PuzzleError(Say("A {game} puzzle needs regions.", game=game.title_words))
    if not game.puzzle_type.has_regions and layout.regions is not None:
        raise PuzzleError(Say("A {game} puzzle has no regions.", game=game.title_words))
    regions = () if layout.regions is None else _regions(grid, layout.regions)
    return game.puzzle_type(grid, _givens(grid, layout.givens), regions)


def _givens(grid: Grid, entries: Sequence[Entry]) -> tuple[Given, ...]:
    if len(entries) != len(grid.singles):
        raise PuzzleError(
            Say("The givens must list one cell.", "The givens must list all {n} cells.", n=len(grid.singles))
        )
    givens = []
    for cell, entry in zip(grid.singles, entries, strict=True):
        if entry == "?":
            givens.append(Given(cell, None))
        elif type(entry) is int and 0 <= entry <= MAX_NUMBER:
            givens.append(Given(cell, entry))
        elif entry is not None:
            raise PuzzleError(Say("A given must be ? or a whole number from 0 to {most}.", most=MAX_NUMBER))
    return tuple(givens)


def _regions(grid: Grid, indexes: Sequence[int]) -> tuple[int, ...]:
    if len(indexes) != len(grid.singles):
        raise PuzzleError(
            Say(
                "The regions must list one cell.", "The regions must list all {n} cells.", n=len(grid.singles)
            )
        )
    areas: dict[int, int] = {}
    for cell, index in zip(grid.singles, indexes, strict=True):
        areas[index] = areas.get(index, 0) | cell
    return tuple(sorted((region for area in areas.values() for region in grid.groups(area)), key=first))
