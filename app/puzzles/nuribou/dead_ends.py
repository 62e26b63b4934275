"""How a player sees that a Nuribou position is lost. Each reason is a clause that follows "Now"."""

from collections.abc import Iterator

from app.puzzles.deduction.technique import Step
from app.puzzles.grade import Grade
from app.puzzles.grid import first, union
from app.puzzles.nuribou.board import NuribouBoard, bends
from app.puzzles.nuribou.shapes import shapes
from app.puzzles.wording import counted, plural


def broken_rule(board: NuribouBoard) -> Iterator[Step]:
    if bend := first(bends(board.grid, board.filled)):
        yield Step(board.grid.flood(bend, board.filled), "a Dark strip bends")
    for island in board.islands:
        if (island.cells & board.puzzle.given_cells).bit_count() > 1:
            yield Step(island.cells, "one island holds more than one number")
        elif island.missing < 0:
            yield Step(
                island.cells,
                f"the island of the {island.name} has {counted(island.cells.bit_count(), 'cell')}",
            )
    for island, reach in board.reaches:
        if reach.bit_count() < (island.number or 0):
            yield Step(reach, f"the {island.name} has room for only {counted(reach.bit_count(), 'cell')}")
    for stray in board.strays:
        if not board.can_adopt(stray):
            several = f"{stray.bit_count()} joined White cells are too many or too far for any number"
            yield Step(stray, plural(stray, "a White cell is out of every number’s reach", several))
    if clash := board.corner_clash():
        strip, other = clash
        yield Step(strip | other, f"two finished strips of length {strip.bit_count()} touch at a corner")


def hopeless_islands(board: NuribouBoard) -> Iterator[Step]:
    for island, ways in shapes(board):
        if not ways:
            yield Step(island.cells, f"every shape of the {island.name} bends a Dark strip")
    for space in board.grid.groups(union(reach for _, reach in board.reaches)):
        rivals = [island for island in board.growing if island.cells & space]
        # Rivals also need Dark between them, which this generous count leaves out.
        if (needed := sum(island.number or 1 for island in rivals)) > space.bit_count():
            yield Step(space, f"islands that need {needed} cells must share {space.bit_count()}")


DEAD_ENDS = {Grade.MEDIUM: broken_rule, Grade.HARD: hopeless_islands}
