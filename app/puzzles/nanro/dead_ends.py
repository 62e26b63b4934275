"""How a player sees that a Nanro position is lost. Each reason ends a what-if."""

from collections.abc import Iterator

from app.messages import Say
from app.puzzles.deduction.technique import Step
from app.puzzles.grade import Grade
from app.puzzles.grid import first
from app.puzzles.nanro.board import Area, NanroBoard
from app.puzzles.nanro.placements import placements


def broken_rule(board: NanroBoard) -> Iterator[Step]:
    grid = board.grid
    if squares := grid.blocks_within(board.filled):
        yield Step(grid.block(first(squares)), Say("Now four labels fill a 2×2 square."))
    for area in board.areas:
        if not 0 <= area.missing <= area.unknown.bit_count() or not area.number:
            yield from _miscount(board, area)
        elif (rivals := board.rivals(area, area.number)) and (own := grid.beside(rivals) & area.labels):
            pair = first(own) | first(grid.beside(first(own)) & rivals)
            yield Step(pair, Say("Now two {number}s touch across a border.", number=area.number))
    passable = board.filled | board.unknown
    joined = grid.flood(first(board.filled), passable) & board.filled
    if joined != board.filled:
        fewer = min(joined, board.filled ^ joined, key=int.bit_count)
        yield Step(fewer, Say("Now blanks cut some labels off from the rest."))


def _miscount(board: NanroBoard, area: Area) -> Iterator[Step]:
    most = (area.labels | area.unknown).bit_count()
    if not most:
        yield Step(area.cells, Say("Now a region has no cell left for a label."))
    elif area.number is None:
        if not board.counts_left(area):
            yield Step(area.cells, Say("Now every count that a region could have touches an equal number."))
    elif area.missing < 0:
        why = Say(
            "Now a region numbered {number} has one label.",
            "Now a region numbered {number} has {n} labels.",
            n=area.labels.bit_count(),
            number=area.number,
        )
        yield Step(area.cells, why)
    else:
        why = Say(
            "Now a region numbered {number} has room for only one label.",
            "Now a region numbered {number} has room for only {n} labels.",
            n=most,
            number=area.number,
        )
        yield Step(area.cells, why)


def no_placement(board: NanroBoard) -> Iterator[Step]:
    for area, ways in placements(board):
        if not ways:
            yield Step(
                area.cells, Say("Now every way to finish a region makes a 2×2 square or equal neighbours.")
            )


DEAD_ENDS = {Grade.MEDIUM: broken_rule, Grade.HARD: no_placement}
