"""Turns a list of an island's shapes into the steps on which they agree."""

from collections.abc import Iterator, Sequence

from app.messages import Say, Sentences, Words
from app.puzzles.deduction.technique import Step
from app.puzzles.grid import common, union
from app.puzzles.nuribou.board import Island, NuribouBoard
from app.puzzles.nuribou.shape_faults import (
    ShapeFault,
    faultless_shapes,
    has_equal_corner,
    has_shapeless_island,
    has_stranded_cell,
)
from app.puzzles.nuribou.shapes import Plot
from app.puzzles.puzzle import Marks


def agreed(board: NuribouBoard, island: Island, ways: Sequence[int], premise: Words) -> Iterator[Step]:
    white = common(ways) & board.unknown
    dark = common(map(board.grid.beside, ways)) & board.unknown
    if len(ways) == 1:
        why = Sentences(premise, Say("Make it White and its wall Dark."))
        yield Step(blank=white, filled=dark, because=island.cells, why=why)
    elif white | dark:
        listing = Step(union(ways), cases=_cases(board, ways), premise=premise)
        if white:
            covered = Say(
                "Each covers the ringed cell, so it is White.",
                "Each covers the ringed cells, so they are White.",
                n=white.bit_count(),
            )
            why = Sentences(premise, covered)
            yield listing._replace(blank=white, because=listing.because & ~white, why=why)
        if dark:
            bordered = Say(
                "Each borders the ringed cell, so it is Dark.",
                "Each borders the ringed cells, so they are Dark.",
                n=dark.bit_count(),
            )
            yield listing._replace(filled=dark, why=Sentences(premise, bordered))


def agreed_without(board: NuribouBoard, faults: Sequence[ShapeFault]) -> Iterator[Step]:
    for island, reach in board.reaches:
        if island.number:
            ways, found = faultless_shapes(board, Plot.of(board, island, reach), faults)
            yield from agreed(board, island, ways, only_shapes(island, ways, found))


def _cases(board: NuribouBoard, ways: Sequence[int]) -> tuple[Marks, ...]:
    return tuple(Marks(board.grid.beside(way) & board.unknown, way & board.unknown) for way in ways)


def only_shapes(island: Island, ways: Sequence[int], faults: Sequence[ShapeFault] = ()) -> Words:
    """It names just the faults for which a shape was dropped."""
    n, number = len(ways), island.name
    match has_equal_corner in faults, has_stranded_cell in faults, has_shapeless_island in faults:
        case False, False, False:
            return Say(
                "This {number} can take only one shape without a bent strip.",
                "This {number} can take only {n} shapes without a bent strip.",
                n=n,
                number=number,
            )
        case False, False, True:
            return Say(
                "This {number} can take only one shape without a bent strip or a number left with no shape.",
                "This {number} can take only {n} shapes without a bent strip or a number left with no shape.",
                n=n,
                number=number,
            )
        case False, True, False:
            return Say(
                "This {number} can take only one shape without a bent strip or a stranded White cell.",
                "This {number} can take only {n} shapes without a bent strip or a stranded White cell.",
                n=n,
                number=number,
            )
        case False, True, True:
            return Say(
                "This {number} can take only one shape without a bent strip, a stranded White cell or a "
                "number left with no shape.",
                "This {number} can take only {n} shapes without a bent strip, a stranded White cell or a "
                "number left with no shape.",
                n=n,
                number=number,
            )
        case True, False, False:
            return Say(
                "This {number} can take only one shape without a bent strip or equal strips stuck at a "
                "corner.",
                "This {number} can take only {n} shapes without a bent strip or equal strips stuck at a "
                "corner.",
                n=n,
                number=number,
            )
        case True, False, True:
            return Say(
                "This {number} can take only one shape without a bent strip, equal strips stuck at a "
                "corner or a number left with no shape.",
                "This {number} can take only {n} shapes without a bent strip, equal strips stuck at a "
                "corner or a number left with no shape.",
                n=n,
                number=number,
            )
        case True, True, False:
            return Say(
                "This {number} can take only one shape without a bent strip, equal strips stuck at a "
                "corner or a stranded White cell.",
                "This {number} can take only {n} shapes without a bent strip, equal strips stuck at a "
                "corner or a stranded White cell.",
                n=n,
                number=number,
            )
        case _:
            return Say(
                "This {number} can take only one shape without a bent strip, equal strips stuck at a "
                "corner, a stranded White cell or a number left with no shape.",
                "This {number} can take only {n} shapes without a bent strip, equal strips stuck at a "
                "corner, a stranded White cell or a number left with no shape.",
                n=n,
                number=number,
            )
