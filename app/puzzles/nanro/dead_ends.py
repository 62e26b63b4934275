"""How a player sees that a Nanro position is lost. Each reason ends a what-if, or fails a placement."""

from collections.abc import Iterator
from functools import partial

from app.messages import Say
from app.puzzles.deduction.cases import Way, cases_of
from app.puzzles.deduction.technique import Case, Finder, Step
from app.puzzles.grade import Grade
from app.puzzles.grid import common, first, union
from app.puzzles.nanro.board import Area, NanroBoard
from app.puzzles.nanro.placements import Plot, placements, plain_placements
from app.puzzles.puzzle import Marks

# A neighbour's placements are not drawn, so there must be few enough to see at a glance that all fail.
_SHARE_OF_A_NEIGHBOUR = 2

INVITATION = Say(
    "Try each way to finish the outlined region, "
    "crossing out any cell that would fill a 2×2 square or touch an equal number."
)


def broken_rule(board: NanroBoard) -> Iterator[Step]:
    grid = board.grid
    if squares := grid.blocks_within(board.filled):
        yield Step(grid.block(first(squares)), Say("Now four labels fill a 2×2 square."), breaks="square")
    for area in board.areas:
        if not 0 <= area.missing <= area.unknown.bit_count() or not area.number:
            yield from _miscount(board, area)
        elif (rivals := board.rivals(area, area.number)) and (own := grid.beside(rivals) & area.labels):
            pair = first(own) | first(grid.beside(first(own)) & rivals)
            yield Step(
                pair,
                Say("Now two {number}s touch across a border.", number=area.number),
                breaks="equal-neighbours",
            )
    yield from _cut_off(board.grid.flood(first(board.filled), board.filled | board.unknown), board.filled)


def _cut_off(reached: int, labels: int) -> Iterator[Step]:
    if labels & ~reached:
        fewer = min(labels & reached, labels & ~reached, key=int.bit_count)
        yield Step(fewer, Say("Now blanks cut some labels off from the rest."), breaks="disconnected")


def _miscount(board: NanroBoard, area: Area) -> Iterator[Step]:
    most = (area.labels | area.unknown).bit_count()
    if not most:
        yield Step(area.cells, Say("Now a region has no cell left for a label."), breaks="empty-region")
    elif area.number is None:
        if not board.counts_left(area):
            yield Step(
                area.cells,
                Say("Now every count that a region could have touches an equal number."),
                breaks="equal-neighbours",
            )
    elif area.missing < 0:
        why = Say(
            "Now a region numbered {number} has one label.",
            "Now a region numbered {number} has {n} labels.",
            n=area.labels.bit_count(),
            number=area.number,
        )
        yield Step(area.cells, why, breaks="count")
    else:
        why = Say(
            "Now a region numbered {number} has room for only one label.",
            "Now a region numbered {number} has room for only {n} labels.",
            n=most,
            number=area.number,
        )
        yield Step(area.cells, why, breaks="count")


def cutting_off(board: NanroBoard, way: Way) -> Case | None:
    """No route leads through a region that already has all its labels."""
    labels = board.filled | way.filled
    full = union(area.unknown for area in board.open_areas if area.number and not area.missing)
    passable = labels | board.unknown & ~(way.blank | full)
    for failure in _cut_off(board.grid.flood(first(labels), passable), labels):
        walls = full & board.grid.beside(board.grid.flood(failure.because, passable))
        return Case(Marks(way.filled, way.blank | walls), failure)
    return None


def blocking(board: NanroBoard, area: Area, way: Way) -> Case | None:
    after, nearby = board.marked(way.filled, way.blank), board.grid.around(area.labels | way.filled)
    most = board.most_cases // _SHARE_OF_A_NEIGHBOUR
    for other in after.open_areas:
        is_neighbour = other.cells & nearby & ~area.cells
        if is_neighbour and (tried := plain_placements(Plot.of(after, other), most, failing=True)):
            why = Say("Now the flagged region cannot be finished without a 2×2 square or equal neighbours.")
            marks = Marks(way.filled, way.blank | common(one.blank for one in tried))
            return Case(marks, Step(other.cells, why, breaks="every-placement"))
    return None


def any_fault(board: NanroBoard, area: Area, way: Way) -> Case | None:
    return cutting_off(board, way) or blocking(board, area, way)


def _hopeless_regions(looks_around: bool, board: NanroBoard) -> Iterator[Step]:
    for area in board.open_areas:
        plot, most = Plot.of(board, area), board.most_cases
        fault = partial(any_fault, board, area)
        ways = placements(plot, most, fault, True) if looks_around else plain_placements(plot, most, True)
        if ways:
            why = Say("Now every way to finish the outlined region fails.")
            yield Step(area.cells, why, cases=cases_of(board, ways, broken_rule), premise=INVITATION)


DEAD_ENDS: dict[Grade, Finder[NanroBoard]] = {
    Grade.MEDIUM: broken_rule,
    Grade.HARD: partial(_hopeless_regions, False),
    Grade.EXPERT: partial(_hopeless_regions, True),
}
