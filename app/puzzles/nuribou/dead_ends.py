"""How a player sees that a Nuribou position is lost. Each reason ends a what-if, or fails a shape."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from app.messages import Say
from app.puzzles.deduction.cases import Way, cases_of
from app.puzzles.deduction.technique import Case, Finder, Step
from app.puzzles.grade import Grade
from app.puzzles.grid import first, union
from app.puzzles.nuribou.board import Island, NuribouBoard, bends, kept_white
from app.puzzles.nuribou.shapes import Plot, plain_shapes, shapes
from app.puzzles.puzzle import Marks

# A neighbour's shapes are not drawn, so there must be few enough to see at a glance that all fail.
_SHARE_OF_A_NEIGHBOUR = 2
_MOST_EXITS = 4  # of an island that is cramped enough to be worth trying

Flaw = Callable[[NuribouBoard], Iterator[Step]]


def broken_rule(board: NuribouBoard) -> Iterator[Step]:
    if bend := first(bends(board.grid, board.filled)):
        yield Step(board.grid.flood(bend, board.filled), Say("Now a Dark strip bends."), breaks="bent-strip")
    yield from _wrong_islands(board)
    yield from stranded_cells(board)
    yield from equal_corner(board)


def _wrong_islands(board: NuribouBoard) -> Iterator[Step]:
    for island in board.islands:
        if (island.cells & board.puzzle.given_cells).bit_count() > 1:
            yield Step(
                island.cells, Say("Now one island holds more than one number."), breaks="island-many-numbers"
            )
        elif island.missing < 0:
            why = Say(
                "Now the island of the flagged {number} has one cell.",
                "Now the island of the flagged {number} has {n} cells.",
                n=island.cells.bit_count(),
                number=island.name,
            )
            yield Step(island.cells, why, breaks="island-size")
    for island, reach in board.reaches:
        if reach.bit_count() < (island.number or 0):
            why = Say(
                "Now the flagged {number} has room for only one cell.",
                "Now the flagged {number} has room for only {n} cells.",
                n=reach.bit_count(),
                number=island.name,
            )
            yield Step(reach, why, breaks="island-size")


def stranded_cells(board: NuribouBoard) -> Iterator[Step]:
    for stray in board.strays:
        if not board.can_adopt(stray):
            why = Say(
                "Now no island can get to this White cell without growing too big or touching another.",
                "Now no island can take in these {n} White cells "
                "without growing too big or touching another.",
                n=stray.bit_count(),
            )
            yield Step(stray, why, breaks="island-no-number")


def equal_corner(board: NuribouBoard) -> Iterator[Step]:
    if clash := board.corner_clash():
        strip, other = clash
        why = Say("Now two finished strips of length {length} touch at a corner.", length=strip.bit_count())
        yield Step(strip | other, why, breaks="equal-corner")


def cramped_neighbours(board: NuribouBoard) -> Iterator[Step]:
    yield from _wrong_islands(board)
    most = board.most_cases // _SHARE_OF_A_NEIGHBOUR
    unwalled = [(one, one.cells) for one in board.islands if not one.missing and one.rim & board.unknown]
    for island, reach in board.reaches + unwalled:
        is_cramped = island.number and (
            not island.missing or (island.rim & board.unknown).bit_count() <= most
        )
        if is_cramped and plain_shapes(Plot.of(board, island, reach), most, failing=True):
            why = Say(
                "Now the flagged {number} cannot be finished without bending a strip.", number=island.name
            )
            yield Step(island.cells, why, breaks="every-shape")


def behind_wall(board: NuribouBoard, way: Way) -> int:
    """Where Dark would bend a shape's wall. A drill's board may also lack the White beside older strips."""
    older = 0 if board.is_patient else kept_white(board.grid, board.filled)
    return kept_white(board.grid, board.filled | way.filled) & ~older


def fault_of(board: NuribouBoard, flaws: Sequence[Flaw], way: Way, looks_behind: bool = True) -> Case | None:
    """The first of these flaws that a shape leaves, once the cells behind its wall are White."""
    return _first_fault(
        board, flaws, Marks(way.filled, way.blank | (behind_wall(board, way) if looks_behind else 0))
    )


def _first_fault(board: NuribouBoard, flaws: Sequence[Flaw], marks: Marks) -> Case | None:
    after = board.marked(*marks)
    for flaw in flaws:
        for failure in flaw(after):
            return Case(marks, failure)
    return None


def sifted_shapes(board: NuribouBoard, plot: Plot, flaws: Sequence[Flaw], failing: bool = False) -> list[Way]:
    """Empty if there are too many. Each fault has only the Whites that lie near it, if those are enough."""

    def tidied(way: Way) -> Way:
        if not (way.fault and way.fault.failure):
            return way
        near = way.fault.marks.blank & board.grid.around(way.fault.failure.because)
        return way._replace(
            fault=_first_fault(board, flaws, Marks(way.filled, way.blank | near)) or way.fault
        )

    return list(map(tidied, shapes(plot, board.most_cases, partial(fault_of, board, flaws), failing) or ()))


def invitation(island: Island) -> Say:
    return Say(
        "Try each way for the outlined {number} to grow. "
        "Its wall cannot bend, which makes the cells behind it White.",
        number=island.name,
    )


def _hopeless_islands(flaws: Sequence[Flaw], board: NuribouBoard) -> Iterator[Step]:
    for island, reach in board.reaches:
        is_cramped = (island.rim & board.unknown).bit_count() <= _MOST_EXITS or board.is_patient
        if island.number and is_cramped and (ways := _failing_shapes(board, island, reach, flaws)):
            why = Say("Now every way for the {number} to grow fails.", number=island.name)
            yield Step(
                island.cells, why, cases=cases_of(board, ways, broken_rule), premise=invitation(island)
            )


def _failing_shapes(
    board: NuribouBoard, island: Island, reach: int, flaws: Sequence[Flaw]
) -> Sequence[Way] | None:
    plot = Plot.of(board, island, reach)
    if not flaws:
        return plain_shapes(plot, board.most_cases, failing=True)
    return sifted_shapes(board, plot, flaws, failing=True)


def _crowded_or_hopeless(board: NuribouBoard) -> Iterator[Step]:
    yield from _hopeless_islands((), board)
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
            yield Step(space, why, breaks="island-size")


EVERY_FLAW = equal_corner, stranded_cells, cramped_neighbours
DEAD_ENDS: dict[Grade, Finder[NuribouBoard]] = {
    Grade.MEDIUM: broken_rule,
    Grade.HARD: _crowded_or_hopeless,
    Grade.EXPERT: partial(_hopeless_islands, EVERY_FLAW),
}
