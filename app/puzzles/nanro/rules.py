"""The rules of Nanro, as checks on a board that may be unfinished."""

from collections.abc import Iterator

from app.puzzles.breach import Breach, Message
from app.puzzles.grid import Grid, each, first
from app.puzzles.nanro.puzzle import regions_of
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.wording import counted


class NanroMessage(Message):
    NO_LABEL = "empty-region", "no-label", "Every region needs at least one label."
    GIVENS_DISAGREE = "count", "givens-disagree", "A region has givens that disagree."
    TOO_MANY_LABELS = "count", "too-many-labels", "A region numbered {number} has {labels}."
    TOO_FEW_LABELS = "count", "too-few-labels", "A region numbered {number} has only {labels}."
    NO_ROOM_FOR_LABELS = (
        "count",
        "no-room-for-labels",
        "A region numbered {number} has room for only {labels}.",
    )
    FULL_SQUARE = "square", "full-square", "Labels may not fill a 2×2 square."
    EQUAL_LABELS = "equal-neighbours", "equal-labels", "Two {number}s touch across a border."
    LABELS_CUT_OFF = "disconnected", "labels-cut-off", "Some labels are cut off from the rest."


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
        return NanroMessage.NO_LABEL.at(region)
    if len(numbers) > 1:
        return NanroMessage.GIVENS_DISAGREE.at(region)
    for number in numbers:
        if own.bit_count() > number:
            return NanroMessage.TOO_MANY_LABELS.at(
                own, number=number, labels=counted(own.bit_count(), "label")
            )
        if most < number:
            message = NanroMessage.NO_ROOM_FOR_LABELS if room else NanroMessage.TOO_FEW_LABELS
            return message.at(region, number=number, labels=counted(most, "label"))
    return None


def _squares(grid: Grid, labels: int) -> Iterator[Breach]:
    for top_left in each(grid.blocks_within(labels)):
        yield NanroMessage.FULL_SQUARE.at(grid.block(top_left))


def _equal_neighbours(grid: Grid, showing: dict[int, list[int]]) -> Iterator[Breach]:
    for number, by_region in showing.items():
        earlier = by_region[0]
        for own in by_region[1:]:
            if touching := grid.beside(own) & earlier:
                pairs = touching | grid.beside(touching) & own
                yield NanroMessage.EQUAL_LABELS.at(pairs, number=number)
            earlier |= own


def _cut_off(grid: Grid, labels: int, open_cells: int) -> Iterator[Breach]:
    parts, unplaced = [], labels
    while unplaced:
        parts.append(labels & grid.flood(first(unplaced), labels | open_cells))
        unplaced ^= parts[-1]
    if len(parts) > 1:
        largest = sorted(parts, key=int.bit_count)[-1]
        yield NanroMessage.LABELS_CUT_OFF.at(labels ^ largest)
