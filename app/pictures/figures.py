"""Boards that the server draws: the help's diagrams and printed charts."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from app.catalog import Example
from app.pictures.layouts import PageLayout, page_layout
from app.puzzles.checker import Verdict, check
from app.puzzles.deduction.hints import HintMark
from app.puzzles.formats.layout import Entry, Layout, puzzle_from
from app.puzzles.formats.marks import read_marks, write_marks
from app.puzzles.grid import Cell
from app.puzzles.puzzle import Puzzle

MARK_WORDS = {"#": "filled", ".": "blank", "?": "unknown"}
_DEDUCED = {"+": "#", "-": "."}


@dataclass
class Figure:
    puzzle: Puzzle
    marks: list[str]
    outlines: dict[Cell, str] = field(default_factory=dict)
    ghosts: dict[Cell, str] = field(default_factory=dict)

    @classmethod
    def unmarked(cls, puzzle: Puzzle) -> "Figure":
        return cls(puzzle, write_marks(puzzle, puzzle.start))

    @cached_property
    def layout(self) -> PageLayout:
        return page_layout(self.puzzle)

    @property
    def board_json(self) -> str:
        """What the client needs to join the marks and draw the counts."""
        return json.dumps({**self.layout, "marks": "".join(self.marks)}, separators=(",", ":"))

    @cached_property
    def verdict(self) -> Verdict:
        return check(self.puzzle, read_marks(self.puzzle, self.marks))

    def rows(self, warn: bool = False) -> Iterator[list[tuple[str, dict[str, str | None]]]]:
        """Each cell's text, and the attributes that the client's board would give it."""
        warned = {cell for fault in self.verdict.faults for cell in fault.cells} if warn else set()
        for row, marks in enumerate(self.marks):
            yield [self._cell((row, column), mark, warned) for column, mark in enumerate(marks)]

    def _cell(self, cell: Cell, mark: str, warned: set[Cell]) -> tuple[str, dict[str, str | None]]:
        index = cell[0] * self.layout["width"] + cell[1]
        given = self.layout["givens"][index]
        attributes = {
            "data-mark": MARK_WORDS[mark],
            "data-given": "" if given is not None else None,
            "data-warned": "" if cell in warned else None,
            "data-outline": self.outlines.get(cell),
            "data-ghost": self.ghosts.get(cell),
        }
        shown = self.region_number(index) if given is None and mark == "#" else given
        return "" if shown is None else str(shown), attributes

    def region_number(self, index: int) -> int | None:
        """Where a region has none, its labels stay bare: counting marks is the client's work."""
        regions, numbers = self.layout["regions"], self.layout["numbers"]
        return numbers[regions[index]] if regions and numbers else None


def read_figure(game: str, picture: str, regions: str | None = None) -> Figure:
    """Reads rows such as `2#? -?+`: a digit is a given, and + and - are ringed marks, just deduced.

    Regions are rows of letters.
    """
    rows = picture.split()
    givens: list[Entry] = [int(sign) if sign.isdigit() else None for sign in "".join(rows)]
    indexes = [ord(letter) for letter in "".join(regions.split())] if regions else None
    figure = Figure.unmarked(puzzle_from(Layout(game, len(rows[0]), len(rows), givens, indexes)))
    figure.marks = [
        "".join(
            own if sign.isdigit() else _DEDUCED.get(sign, sign) for sign, own in zip(row, start, strict=True)
        )
        for row, start in zip(rows, figure.marks, strict=True)
    ]
    figure.outlines = dict.fromkeys(cells_showing(picture, _DEDUCED), "target")
    return figure


def cells_showing(picture: str, signs: Iterable[str]) -> list[Cell]:
    rows = enumerate(picture.split())
    return [(row, column) for row, text in rows for column, sign in enumerate(text) if sign in signs]


def technique_figure(example: Example) -> Figure:
    """The position before the hint, with its marks ringed. A what-if's evidence is in its steps' figures."""
    hint = example.hint
    return _stage(example, [] if hint.steps else hint.because, hint.marks)


def step_figures(example: Example) -> Iterator[tuple[str, Figure]]:
    """Each case, and each step of a what-if on top of the marks of those before it."""
    hint = example.hint

    def cases_for(index: int | None, earlier: list[HintMark]) -> Iterator[tuple[str, Figure]]:
        for case in hint.cases:
            if case.step == index:
                yield str(case.message), _stage(example, case.because, [], earlier + case.marks)

    earlier: list[HintMark] = []
    yield from cases_for(None, earlier)
    for index, step in enumerate(hint.steps):
        yield from cases_for(index, earlier)
        yield step.message, _stage(example, step.because, step.marks, earlier)
        earlier += step.marks


def _stage(
    example: Example, outlined: list[Cell], ringed: list[HintMark], earlier: Iterable[HintMark] = ()
) -> Figure:
    outlines = dict.fromkeys(outlined, "because") | {made.cell: "target" for made in ringed}
    ghosts: dict[Cell, str] = {made.cell: made.mark for made in (*earlier, *ringed)}
    return Figure(example.puzzle, write_marks(example.puzzle, example.marks), outlines, ghosts)
