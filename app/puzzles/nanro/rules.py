"""The rules of Nanro, as checks on a board that may be unfinished."""

from collections.abc import Iterator

from app.puzzles.breach import Breach
from app.puzzles.grid import Grid, each, first, union
from app.puzzles.nanro.puzzle import Region, regions_of
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.wording import counted


def certain_breaches(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    grid, labels, unknown = puzzle.grid, marks.filled, puzzle.unknown(marks)
    showing: dict[int, list[int]] = {}  # for each number, the labels that must show it, by region
    open_cells = unknown
    for region in regions_of(puzzle):
        own = region.cells & labels
        count, room = own.bit_count(), region.cells & unknown
        if region.numbers == (count,) and count:
            open_cells &= ~room
        else:
            yield from _miscounts(region, own, room)
        if own and (region.numbers or not room):
            showing.setdefault(region.numbers[0] if room else count, []).append(own)
    yield from _squares(grid, labels)
    yield from _equal_neighbours(grid, showing)
    yield from _cut_off(grid, labels, open_cells)


def final_breaches(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    return certain_breaches(puzzle, puzzle.finished_with(marks.filled))


def _miscounts(region: Region, own: int, room: int) -> Iterator[Breach]:
    if not own and not room:
        yield Breach("empty-region", region.cells, "Every region needs at least one label.")
    elif len(region.numbers) > 1:
        yield Breach("count", region.cells, "The givens of this region disagree.")
    elif region.numbers:
        number, count, most = region.numbers[0], own.bit_count(), (own | room).bit_count()
        if count > number:
            message = f"This region has {counted(count, 'label')}, but its number is {number}."
            yield Breach("count", own, message)
        elif most < number:
            short = "has room for" if room else "has"
            yield Breach(
                "count", region.cells, f"This region needs {number} labels, but {short} only {most}."
            )


def _squares(grid: Grid, labels: int) -> Iterator[Breach]:
    for top_left in each(grid.blocks_within(labels)):
        yield Breach("square", grid.block(top_left), "Labels may not fill a 2×2 square.")


def _equal_neighbours(grid: Grid, showing: dict[int, list[int]]) -> Iterator[Breach]:
    for number, by_region in showing.items():
        earlier = by_region[0]
        for own in by_region[1:]:
            if touching := grid.beside(own) & earlier:
                pairs = touching | grid.beside(touching) & own
                yield Breach("equal-neighbours", pairs, f"Two {number}s touch across a border.")
            earlier |= own


def _cut_off(grid: Grid, labels: int, open_cells: int) -> Iterator[Breach]:
    passable = labels | open_cells
    if labels & ~grid.flood(first(labels), passable):
        parts = sorted((part & labels for part in grid.groups(passable)), key=int.bit_count)
        yield Breach("disconnected", union(parts[:-1]), "These labels are cut off from the rest.")
