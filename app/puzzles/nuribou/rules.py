"""The rules of Nuribou, as checks on a board that may be unfinished."""

from collections.abc import Iterator

from app.messages import Say
from app.puzzles.breach import Breach, Message
from app.puzzles.grid import Grid, first
from app.puzzles.puzzle import Marks, Puzzle


class NuribouMessage(Message):
    CELLS_TO_MARK = "unknown-cells", "cells-to-mark"
    STRIP_BENDS = "bent-strip", "strip-bends"
    EQUAL_STRIPS = "equal-corner", "equal-strips"
    ISLAND_CUT_OFF = "island-no-number", "island-cut-off"
    NUMBERS_JOINED = "island-many-numbers", "numbers-joined"
    ISLAND_TOO_BIG = "island-size", "island-too-big"
    ISLAND_TOO_SMALL = "island-size", "island-too-small"


def certain_breaches(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    unknown = puzzle.unknown(marks)
    yield from _strips(puzzle.grid, marks.filled, unknown)
    yield from _islands(puzzle, marks.blank, unknown)


def final_breaches(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    if unknown := puzzle.unknown(marks):
        why = Say(
            "The board has one cell to mark.", "The board has {n} cells to mark.", n=unknown.bit_count()
        )
        yield NuribouMessage.CELLS_TO_MARK.at(unknown, why)
    else:
        yield from certain_breaches(puzzle, marks)


def _strips(grid: Grid, dark: int, unknown: int) -> Iterator[Breach]:
    stride = grid.stride
    in_row = dark & (dark << 1 | dark >> 1)
    in_column = dark & (dark << stride | dark >> stride)
    # A strip can still grow only along its own line.
    growing = (unknown << 1 | unknown >> 1) & ~in_column | (unknown << stride | unknown >> stride) & ~in_row
    finished: dict[int, int] = {}  # for each length, the finished strips met so far
    for group in grid.groups(dark):
        if group & in_row and group & in_column:
            yield NuribouMessage.STRIP_BENDS.at(
                group, Say("Dark cells must form straight strips, one cell wide.")
            )
        if group & growing:
            continue
        length = group.bit_count()
        equals = finished.get(length, 0)
        if equals and (touching := grid.diagonal_to(group) & equals):
            why = Say("Two strips of length {length} touch at a corner.", length=length)
            yield NuribouMessage.EQUAL_STRIPS.at(group | grid.flood(touching, dark), why)
        finished[length] = equals | group


def _islands(puzzle: Puzzle, white: int, unknown: int) -> Iterator[Breach]:
    grid, given_cells = puzzle.grid, puzzle.given_cells
    spaces = grid.groups(white | unknown) if unknown else []
    for island in grid.groups(white):
        givens, space = island & given_cells, island
        for candidate in spaces:
            if candidate & island:
                space = candidate
                break
        if not space & given_cells:
            yield NuribouMessage.ISLAND_CUT_OFF.at(
                island, Say("A White island is cut off from every number.")
            )
        elif givens != first(givens):
            yield NuribouMessage.NUMBERS_JOINED.at(island, Say("A White island holds more than one number."))
        elif givens and (number := puzzle.number_at[givens]) is not None:
            area, most = island.bit_count(), space.bit_count()
            if area > number:
                why = Say(
                    "An island numbered {number} has one cell.",
                    "An island numbered {number} has {n} cells.",
                    n=area,
                    number=number,
                )
                yield NuribouMessage.ISLAND_TOO_BIG.at(island, why)
            elif most < number:
                why = Say(
                    "An island numbered {number} has room for only one cell.",
                    "An island numbered {number} has room for only {n} cells.",
                    n=most,
                    number=number,
                )
                yield NuribouMessage.ISLAND_TOO_SMALL.at(space, why)
