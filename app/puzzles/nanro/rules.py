"""The rules of Nanro, as checks on a board that may be unfinished."""

from collections.abc import Iterator

from app.messages import Say
from app.puzzles.breach import Breach, Message
from app.puzzles.grid import Grid, each, first
from app.puzzles.nanro.puzzle import regions_of
from app.puzzles.puzzle import Marks, Puzzle


class NanroMessage(Message):
    NO_LABEL = "empty-region", "no-label"
    GIVENS_DISAGREE = "count", "givens-disagree"
    TOO_MANY_LABELS = "count", "too-many-labels"
    TOO_FEW_LABELS = "count", "too-few-labels"
    NO_ROOM_FOR_LABELS = "count", "no-room-for-labels"
    FULL_SQUARE = "square", "full-square"
    EQUAL_LABELS = "equal-neighbours", "equal-labels"
    LABELS_CUT_OFF = "disconnected", "labels-cut-off"


def certain_breaches(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    grid, labels, unknown = puzzle.grid, marks.filled, puzzle.unknown(marks)
    showing: dict[int, list[int]] = {}  # for each number, the labels that must show it, by region
    open_cells = unknown
    for cells, _, numbers in regions_of(puzzle):
        own, room = cells & labels, cells & unknown
        count = own.bit_count()
        if numbers == (count,) and count:
            open_cells &= ~room
        elif breach := _miscount(cells, numbers, own, room):
            yield breach
        if own and (numbers or not room):
            showing.setdefault(numbers[0] if room else count, []).append(own)
    yield from _squares(grid, labels)
    yield from _equal_neighbours(grid, showing)
    yield from _cut_off(grid, labels, open_cells)


def final_breaches(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    return certain_breaches(puzzle, puzzle.finished_with(marks.filled))


def _miscount(region: int, numbers: tuple[int, ...], own: int, room: int) -> Breach | None:
    most = (own | room).bit_count()
    if not most:
        return NanroMessage.NO_LABEL.at(region, Say("Every region needs at least one label."))
    if len(numbers) > 1:
        return NanroMessage.GIVENS_DISAGREE.at(region, Say("A region has givens that disagree."))
    for number in numbers:
        if own.bit_count() > number:
            why = Say(
                "A region numbered {number} has one label.",
                "A region numbered {number} has {n} labels.",
                n=own.bit_count(),
                number=number,
            )
            return NanroMessage.TOO_MANY_LABELS.at(own, why)
        if most < number and room:
            why = Say(
                "A region numbered {number} has room for only one label.",
                "A region numbered {number} has room for only {n} labels.",
                n=most,
                number=number,
            )
            return NanroMessage.NO_ROOM_FOR_LABELS.at(region, why)
        if most < number:
            why = Say(
                "A region numbered {number} has only one label.",
                "A region numbered {number} has only {n} labels.",
                n=most,
                number=number,
            )
            return NanroMessage.TOO_FEW_LABELS.at(region, why)
    return None


def _squares(grid: Grid, labels: int) -> Iterator[Breach]:
    for top_left in each(grid.blocks_within(labels)):
        yield NanroMessage.FULL_SQUARE.at(grid.block(top_left), Say("Labels may not fill a 2×2 square."))


def _equal_neighbours(grid: Grid, showing: dict[int, list[int]]) -> Iterator[Breach]:
    for number, by_region in showing.items():
        earlier = by_region[0]
        for own in by_region[1:]:
            if touching := grid.beside(own) & earlier:
                pairs = touching | grid.beside(touching) & own
                why = Say("Two {number}s touch across a border.", number=number)
                yield NanroMessage.EQUAL_LABELS.at(pairs, why)
            earlier |= own


def _cut_off(grid: Grid, labels: int, open_cells: int) -> Iterator[Breach]:
    parts, unplaced = [], labels
    while unplaced:
        parts.append(labels & grid.flood(first(unplaced), labels | open_cells))
        unplaced ^= parts[-1]
    if len(parts) > 1:
        largest = sorted(parts, key=int.bit_count)[-1]
        yield NanroMessage.LABELS_CUT_OFF.at(labels ^ largest, Say("Some labels are cut off from the rest."))
