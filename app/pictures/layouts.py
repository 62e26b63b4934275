"""All that it takes to draw a puzzle, worked out once for the client's boards and the server's figures."""

from collections.abc import Iterator
from typing import TypedDict

from app.puzzles.formats.layout import Entry, Layout, layout_of
from app.puzzles.puzzle import Puzzle


class PageLayout(TypedDict):
    """What the client knows as a `Layout`."""

    game: str
    width: int
    height: int
    givens: list[Entry]
    regions: list[int] | None
    numbers: list[int | None] | None  # each region's given number
    borders: list[int]  # between regions: 2n is the right side of cell n, and 2n + 1 its bottom
    borderPath: str  # those borders as an SVG path, in cells


def page_layout(puzzle: Puzzle) -> PageLayout:
    layout = layout_of(puzzle)
    numbers = [given[0] if given else None for given in puzzle.region_numbers]
    borders = list(_borders(layout))
    return PageLayout(
        game=layout.game,
        width=layout.width,
        height=layout.height,
        givens=layout.givens,
        regions=layout.regions,
        numbers=numbers if puzzle.has_regions else None,
        borders=borders,
        borderPath="".join(_line(border, layout.width) for border in borders),
    )


def _borders(layout: Layout) -> Iterator[int]:
    regions, width = layout.regions or [], layout.width
    for cell, region in enumerate(regions):
        if (cell + 1) % width and regions[cell + 1] != region:
            yield 2 * cell
        if cell + width < len(regions) and regions[cell + width] != region:
            yield 2 * cell + 1


def _line(border: int, width: int) -> str:
    cell, at_bottom = divmod(border, 2)
    row, column = divmod(cell, width)
    return f"M{column} {row + 1}h1" if at_bottom else f"M{column + 1} {row}v1"
