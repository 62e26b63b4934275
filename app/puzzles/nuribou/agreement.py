"""Turns a list of an island's shapes into the steps on which they agree."""

from collections.abc import Iterator, Sequence

from app.puzzles.deduction.technique import Step
from app.puzzles.grid import common, union
from app.puzzles.nuribou.board import Island, NuribouBoard
from app.puzzles.nuribou.shape_faults import ShapeFault, faultless_shapes
from app.puzzles.nuribou.shapes import Plot
from app.puzzles.puzzle import Marks
from app.puzzles.wording import counted, either, plural


def agreed(board: NuribouBoard, island: Island, ways: Sequence[int], danger: str) -> Iterator[Step]:
    white = common(ways) & board.unknown
    dark = common(map(board.grid.beside, ways)) & board.unknown
    premise = f"This {island.name} can take only {counted(len(ways), 'shape')} without {danger}."
    if len(ways) == 1:
        why = f"{premise} Make it White and its wall Dark."
        yield Step(blank=white, filled=dark, because=island.cells, why=why)
    elif white | dark:
        listing = Step(union(ways), "", cases=_cases(board, ways), premise=premise)
        if white:
            why = f"{premise} Each covers {_ringed(white, 'White')}."
            yield listing._replace(blank=white, because=listing.because & ~white, why=why)
        if dark:
            yield listing._replace(filled=dark, why=f"{premise} Each borders {_ringed(dark, 'Dark')}.")


def agreed_without(board: NuribouBoard, faults: Sequence[ShapeFault]) -> Iterator[Step]:
    for island, reach in board.reaches:
        if island.number:
            ways, done = faultless_shapes(board, Plot.of(board, island, reach), faults)
            yield from agreed(board, island, ways, either(["a bent strip", *(fault.words for fault in done)]))


def _cases(board: NuribouBoard, ways: Sequence[int]) -> tuple[Marks, ...]:
    return tuple(Marks(board.grid.beside(way) & board.unknown, way & board.unknown) for way in ways)


def _ringed(cells: int, shade: str) -> str:
    return f"the ringed {plural(cells, 'cell, so it is', 'cells, so they are')} {shade}"
