"""Reads a puzzle that is written out row by row: a pzprv3 file, or the like in a kanpen.net link.

Unlike a puzz.link address, these give the number of rows before the number of columns.
"""

import re
from collections import deque
from collections.abc import Iterator
from typing import Literal, NoReturn

from app.messages import Say, Sentences, Words
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.reading import TITLES, Borders, Reading, assemble, borders_between, inner_sides
from app.puzzles.games import GAMES
from app.puzzles.grid import Grid, each, union
from app.puzzles.puzzle import MAX_NUMBER, MAX_SIDE, Given, Puzzle, sized_grid

_LINE_BREAK = re.compile(r"\r*\n|\r|/")  # Inside a link, slashes stand for line breaks.
_NUMBER = re.compile("[0-9]{1,4}")
_MARK = re.compile(r"[-+#.=%0-9]|c\b")


class Lines:
    """Hands out the words of each line that has any, and blames a fault on the line last handed out."""

    def __init__(self, text: str, source: Literal["file", "link"], first_number: int = 1) -> None:
        numbered = enumerate(map(str.split, _LINE_BREAK.split(text)), first_number)
        self._left = deque((number, words) for number, words in numbered if words)
        self._source = source
        self._number = first_number - 1

    def peek(self) -> list[str]:
        return self._left[0][1] if self._left else []

    def take(self, wanted: Words, count: int = 1) -> list[str]:
        """`wanted` says what the line should hold, in case it does not."""
        if not self._left:
            line = self._number + 1
            in_file = Say("This file is cut short at line {line}.", line=line)
            in_link = Say("This link is cut short at line {line}.", line=line)
            raise PuzzleError(Sentences(in_file if self._source == "file" else in_link, wanted))
        self._number, words = self._left.popleft()
        if len(words) != count:
            tally = Say("It needs {count} in all, but has {found}.", count=count, found=len(words))
            self.refuse(Sentences(wanted, tally) if count > 1 else wanted)
        return words

    def number(self, wanted: Words, most: int) -> int:
        wanted = Sentences(wanted, Say("That must be from 1 to {most}.", most=most))
        [word] = self.take(wanted)
        if not (_NUMBER.fullmatch(word) and 1 <= int(word) <= most):
            self.refuse(wanted)
        return int(word)

    def table(self, wanted: Words, grid: Grid, cells: int) -> Iterator[tuple[int, str]]:
        """Each of the cells, with its word. A row with none of them is an empty line."""
        for row in range(grid.height):
            if own := list(each(cells & grid.at(row + 1, 0) - grid.at(row, 0))):
                yield from zip(own, self.take(wanted, len(own)), strict=True)

    def refuse(self, fault: Words) -> NoReturn:
        in_file = Say("This file cannot be read at line {line}.", line=self._number)
        in_link = Say("This link cannot be read at line {line}.", line=self._number)
        raise PuzzleError(Sentences(in_file if self._source == "file" else in_link, fault))


def read_pzprv3(text: str, first_line: int, *, variant: bool) -> Reading:
    """The text starts at its header. The marks and history that follow the puzzle are left out."""
    lines = Lines(text, "file", first_line)
    [header] = lines.take(Say("That line should hold only the word pzprv3."))
    kind, grid = _kind(lines), _grid(lines)
    borders = Borders()
    if kind.has_regions:  # Version 3.1 replaced region numbers with borders.
        borders = _borders(lines, grid) if header.partition(".")[2].strip("0") else _outlines(lines, grid)
    givens = _givens(lines, grid)
    _count_marks(lines, grid)
    return assemble(kind, grid, borders, givens, variant=variant)


def read_kanpen(kind: type[Puzzle], text: str) -> Reading:
    lines = Lines(text.replace("_", " "), "link")
    grid = _grid(lines)
    borders = _outlines(lines, grid) if kind.has_regions else Borders()
    return assemble(kind, grid, borders, _givens(lines, grid))


def _kind(lines: Lines) -> type[Puzzle]:
    name = lines.take(Say("That line should hold the name of the game."))[0].lower()
    if name not in GAMES:
        named = Say("That line names another kind of puzzle ({kind}), not {games}.", kind=name, games=TITLES)
        unnamed = Say("That line names another kind of puzzle, not {games}.", games=TITLES)
        lines.refuse(named if re.fullmatch("[a-z0-9-]{1,20}", name) else unnamed)
    return GAMES[name].puzzle_type


def _grid(lines: Lines) -> Grid:
    height = lines.number(Say("That line should hold the number of rows."), MAX_SIDE)
    return sized_grid(lines.number(Say("That line should hold the number of columns."), MAX_SIDE), height)


def _borders(lines: Lines, grid: Grid) -> Borders:
    def drawn(places: int) -> Iterator[int]:
        for cell, word in lines.table(Say("That line should hold a row of borders."), grid, places):
            if word not in ("0", "1"):
                lines.refuse(Say("That line has a border that is neither 0 nor 1."))
            yield cell * int(word)

    return Borders(*(union(drawn(places)) for places in inner_sides(grid)))


def _outlines(lines: Lines, grid: Grid) -> Borders:
    lines.number(Say("That line should hold the number of regions."), len(grid.singles))
    areas: dict[int, int] = {}
    for cell, word in lines.table(Say("That line should hold a row of region numbers."), grid, grid.all):
        if not _NUMBER.fullmatch(word):
            lines.refuse(Say("That line has a region that is not a number."))
        areas[int(word)] = areas.get(int(word), 0) | cell
    return borders_between(grid, tuple(areas.values()))


def _givens(lines: Lines, grid: Grid) -> tuple[Given, ...]:
    givens = []
    for cell, word in lines.table(Say("That line should hold a row of givens."), grid, grid.all):
        if word == "-":
            givens.append(Given(cell, None))
        elif _NUMBER.fullmatch(word) and int(word) <= MAX_NUMBER:
            givens.append(Given(cell, int(word)))
        elif word != ".":
            lines.refuse(
                Say(
                    "That line has a given that is not a dot, a dash or a number up to {most}.",
                    most=MAX_NUMBER,
                )
            )
    return tuple(givens)


def _count_marks(lines: Lines, grid: Grid) -> None:
    """Rows of marks look like rows of givens, so only their count shows that a line was lost or doubled."""

    def row_follows() -> bool:
        return bool(lines.peek() and _MARK.match(lines.peek()[0]))

    wanted = Say("That line should hold a row of marks.")
    for _ in range(grid.height if row_follows() else 0):
        missing = not row_follows()
        lines.take(wanted, grid.width)
        if missing:
            lines.refuse(wanted)
    if row_follows() and len(lines.peek()) == grid.width:
        lines.take(wanted, grid.width)
        lines.refuse(Say("That line is one row more than the board’s size allows."))
