"""How a player sees that a Nuribou position is lost. Each reason ends a what-if."""

from collections.abc import Iterator

from app.messages import Say
from app.puzzles.deduction.technique import Step
from app.puzzles.grade import Grade
from app.puzzles.grid import first, union
from app.puzzles.nuribou.board import NuribouBoard, bends
from app.puzzles.nuribou.shapes import shapes


def broken_rule(board: NuribouBoard) -> Iterator[Step]:
    if bend := first(bends(board.grid, board.filled)):
        yield Step(board.grid.flood(bend, board.filled), Say("Now a Dark strip bends."))
    for island in board.islands:
        if (island.cells & board.puzzle.given_cells).bit_count() > 1:
            yield Step(island.cells, Say("Now one island holds more than one number."))
        elif island.missing < 0:
            why = Say(
                "Now the island of the {number} has one cell.",
                "Now the island of the {number} has {n} cells.",
                n=island.cells.bit_count(),
                number=island.name,
            )
            yield Step(island.cells, why)
    for island, reach in board.reaches:
        if reach.bit_count() < (island.number or 0):
            why = Say(
                "Now the {number} has room for only one cell.",
                "Now the {number} has room for only {n} cells.",
                n=reach.bit_count(),
                number=island.name,
            )
            yield Step(reach, why)
    for stray in board.strays:
        if not board.can_adopt(stray):
            why = Say(
                "Now a White cell is out of every number’s reach.",
                "Now {n} joined White cells are too many or too far for any number.",
                n=stray.bit_count(),
            )
            yield Step(stray, why)
    if clash := board.corner_clash():
        strip, other = clash
        why = Say("Now two finished strips of length {length} touch at a corner.", length=strip.bit_count())
        yield Step(strip | other, why)


def hopeless_islands(board: NuribouBoard) -> Iterator[Step]:
    for island, ways in shapes(board):
        if not ways:
            why = Say("Now every shape of the {number} bends a Dark strip.", number=island.name)
            yield Step(island.cells, why)
    for space in board.grid.groups(union(reach for _, reach in board.reaches)):
        rivals = [island for island in board.growing if island.cells & space]
        # Rivals also need Dark between them, which this generous count leaves out.
        if (needed := sum(island.number or 1 for island in rivals)) > space.bit_count():
            why = Say(
                "Now islands that need one cell must share {room}.",
                "Now islands that need {n} cells must share {room}.",
                n=needed,
                room=space.bit_count(),
            )
            yield Step(space, why)


DEAD_ENDS = {Grade.MEDIUM: broken_rule, Grade.HARD: hopeless_islands}
