"""How a person solves Nanro, simplest technique first. Players read the docstrings."""

from collections.abc import Iterator

from app.puzzles.deduction.technique import Playbook, Step
from app.puzzles.grade import Grade
from app.puzzles.grid import common, each, first, union
from app.puzzles.nanro.agreement import agreed, cases_of, dangers_to, its_labels, only_ways, shared_by
from app.puzzles.nanro.board import NanroBoard
from app.puzzles.nanro.bridges import tight_bridges
from app.puzzles.nanro.dead_ends import DEAD_ENDS
from app.puzzles.nanro.placements import (
    blocks_a_neighbour,
    keeping_labels_joined,
    placements,
    shut_out,
)
from app.puzzles.wording import counted, either, plural

PLAYBOOK = Playbook(NanroBoard, filled_word="a label", blank_word="blank", dead_ends=DEAD_ENDS)
technique = PLAYBOOK.technique

_SQUARE = "fill a 2×2 square"
_EQUAL = "touch the same number across a border"


@technique("region-at-its-count", Grade.EASY, "A region at its count", obvious="overfill a region")
def at_its_count(board: NanroBoard) -> Iterator[Step]:
    """Once a region has as many labels as its number, all its other cells are blank."""
    for area in board.open_areas:
        if area.number and not area.missing:
            why = f"This region has its {counted(area.number, 'label')}, so the rest of it is blank."
            yield Step(blank=area.unknown, because=area.labels, why=why)


@technique("fourth-corner", Grade.EASY, "Avoid the fourth corner", obvious=_SQUARE)
def fourth_corner(board: NanroBoard) -> Iterator[Step]:
    """Labels never fill a 2×2 square. Where three of its cells are labelled, the fourth is blank."""
    grid = board.grid
    for cell in each(grid.fourth_corners(board.filled) & board.unknown):
        block = grid.block(first(grid.blocks_within(board.filled & grid.around(cell) | cell)))
        why = f"A label here would {_SQUARE}, so the cell is blank."
        yield Step(blank=cell, because=block & board.filled, why=why)


@technique("equal-numbers", Grade.EASY, "Equal numbers keep apart", obvious=_EQUAL)
def equal_numbers(board: NanroBoard) -> Iterator[Step]:
    """Where two regions have the same number, a label on one side of their border makes the cell
    across it blank."""
    for area in board.open_areas:
        rivals = board.rivals(area, area.number)
        if rivals and (touching := board.grid.beside(rivals) & area.unknown):
            why = (
                f"A label here would show {area.number} and touch another {area.number} across a border, "
                f"so {plural(touching, 'the cell is', 'these cells are')} blank."
            )
            yield Step(blank=touching, because=rivals & board.grid.beside(touching), why=why)


@technique("just-enough-room", Grade.EASY, "Just enough room")
def just_enough_room(board: NanroBoard) -> Iterator[Step]:
    """When a region has only as many free cells as it still needs labels, label them all."""
    for area in board.open_areas:
        room = area.unknown.bit_count()
        if area.missing == room:
            why = f"This region has just {counted(room, 'cell')} left for {its_labels(area)}."
            yield Step(filled=area.unknown, because=area.cells, why=why)
        elif room == 1 and not area.labels:
            why = "Every region needs a label, and this one has just one cell left."
            yield Step(filled=area.unknown, because=area.cells, why=why)


@technique("only-way-out", Grade.MEDIUM, "The only way out")
def only_way_out(board: NanroBoard) -> Iterator[Step]:
    """All labels must join up. When a group of them has one free cell beside it, that cell is a label."""
    groups = board.grid.groups(board.filled)
    for group in groups if len(groups) > 1 else ():
        exits = board.grid.beside(group) & board.unknown
        if exits.bit_count() == 1:
            subject = plural(group, "label has", "labels have")
            why = f"The outlined {subject} only one way out to join the rest: label it."
            yield Step(filled=exits, because=group, why=why)


@technique("bottleneck", Grade.MEDIUM, "A bottleneck")
def bottleneck(board: NanroBoard) -> Iterator[Step]:
    """When every route between two groups of labels passes through one cell, that cell is a label."""
    grid, passable = board.grid, board.filled | board.unknown
    gaps = grid.pinches(passable) & board.unknown
    home = grid.flood(first(board.filled), passable & ~gaps)  # on the near side of every gap
    for cell in each(gaps) if board.filled & ~home else ():
        near_side = grid.flood(home, passable ^ cell)
        if stranded := board.filled & ~near_side:
            side = min(near_side, grid.flood(stranded, passable ^ cell), key=int.bit_count)
            why = "Labels in the outlined area can join the rest only through the ringed cell: label it."
            yield Step(filled=cell, because=side, why=why)


@technique("no-blank-to-spare", Grade.MEDIUM, "No blank to spare")
def no_blank_to_spare(board: NanroBoard) -> Iterator[Step]:
    """Every 2×2 square needs a blank. Count the blanks that a region can afford: if its squares use
    them all up, its other cells are labels."""
    grid = board.grid
    for area in board.open_areas:
        spare = area.unknown.bit_count() - area.missing
        if not 0 < spare < area.missing:
            continue
        squares: list[int] = []
        for top_left in each(grid.blocks_within(board.filled | area.unknown)):
            if not grid.block(top_left) & area.unknown & union(squares):
                squares.append(grid.block(top_left))
        if len(squares) == spare and (rest := area.unknown & ~union(squares)):
            need = "2×2 square needs it" if spare == 1 else "2×2 squares need one each"
            why = f"{_region_of(rest)} can afford {counted(spare, 'more blank')}, and the outlined {need}."
            yield Step(filled=rest, because=union(squares), why=f"{why} Label the rest.")


@technique("counts-left", Grade.MEDIUM, "The counts that are left")
def counts_left(board: NanroBoard) -> Iterator[Step]:
    """A region with no number cannot end on a count that its labels touch across a border. Cross those
    counts off, and sometimes only one is left."""
    for area in board.open_areas:
        if area.number is None and area.labels and len(counts := board.counts_left(area)) == 1:
            fits = range(area.labels.bit_count(), (area.labels | area.unknown).bit_count() + 1)
            barred = [count for count in fits if count not in counts]
            rivals = union(board.rivals(area, count) for count in barred) & board.grid.beside(area.labels)
            because = area.cells | rivals
            why = (
                f"{_region_of(area.unknown)} must end with {counted(counts[0], 'label')}, "
                f"since {either(barred)} would {_EQUAL}."
            )
            if counts[0] == area.labels.bit_count():
                yield Step(blank=area.unknown, because=because, why=f"{why} The rest is blank.")
            elif counts[0] == (area.labels | area.unknown).bit_count():
                yield Step(filled=area.unknown, because=because, why=f"{why} That takes every free cell.")


@technique("sealed-pocket", Grade.MEDIUM, "A sealed pocket")
def sealed_pocket(board: NanroBoard) -> Iterator[Step]:
    """Cells that blanks wall off from every label could never join the rest, so they are blank too."""
    grid = board.grid
    sealed = board.unknown & ~grid.flood(board.filled, board.unknown)
    for pocket in grid.groups(sealed) if board.filled else ():
        why = "The outlined blanks seal off a pocket. No label in it could join the rest, so it is blank."
        yield Step(blank=pocket, because=grid.beside(pocket), why=why)


@technique("every-placement", Grade.HARD, "What every placement shares")
def every_placement(board: NanroBoard) -> Iterator[Step]:
    """List the ways to finish a region without a 2×2 square or equal neighbours. Mark the cells on
    which they all agree."""
    for area, ways in placements(board):
        if common(ways) or union(ways) != area.unknown:  # Most lists agree on nothing, and need no words.
            yield from agreed(area, ways, dangers_to(board, area))


@technique("crowded-out", Grade.HARD, "Crowded out by a neighbour")
def crowded_out(board: NanroBoard) -> Iterator[Step]:
    """A cell next to a region is blank if a label there would clash with every way to finish that region."""
    for area, ways in placements(board):
        clashes = [shut_out(board, area, way) for way in ways]
        for cell in each(common(square | equal for square, equal in clashes)):
            if all(square & cell for square, _ in clashes):
                clash = _SQUARE
            elif all(equal & cell for _, equal in clashes):
                clash = _EQUAL
            else:
                clash = f"{_SQUARE} or touch the same number"
            premise = only_ways(area, ways, dangers_to(board, area))
            why = f"{premise} After {'that' if len(ways) == 1 else 'each'}, a label here would {clash}."
            yield Step(blank=cell, because=area.cells, why=why, cases=cases_of(area, ways), premise=premise)


@technique("way-through", Grade.HARD, "Leave a way through")
def way_through(board: NanroBoard) -> Iterator[Step]:
    """List the ways to finish a region, and drop those that cut labels off. Mark what the rest agree on."""
    for area, ways in placements(board):
        joined = keeping_labels_joined(board, area, ways)
        if len(joined) < len(ways):
            yield from agreed(area, joined, [*dangers_to(board, area), "labels cut off"])


@technique("costly-crossing", Grade.EXPERT, "A costly crossing")
def costly_crossing(board: NanroBoard) -> Iterator[Step]:
    """A region that lies between labels must carry a route across. If that takes every label it has left,
    its cells that are on no such route are blank, and those on all of them are labels."""
    for area in board.open_areas:
        if area.missing > 0 and (ways := list(tight_bridges(board, area))):
            premise = (
                "Some labels can join the rest only through this region. "
                f"That takes {its_labels(area)}, and can be done in only {counted(len(ways), 'way')}."
            )
            yield from shared_by(area, ways, premise)


@technique("room-for-neighbours", Grade.EXPERT, "Room for the neighbours")
def room_for_neighbours(board: NanroBoard) -> Iterator[Step]:
    """Each way to finish a region settles its number, even if it has no given. Drop the ways after which
    a region next to it must fill a 2×2 square or touch an equal number, and mark what the rest agree on."""
    for area, ways in placements(board):
        fair = [way for way in ways if not blocks_a_neighbour(board, area, way)]
        if len(fair) < len(ways):
            dangers = [*dangers_to(board, area), "leaving a neighbour no way to finish"]
            yield from agreed(area, fair, dangers)


def _region_of(ringed: int) -> str:
    """Where the outline crosses a border, "this region" would not say which."""
    return f"The ringed {plural(ringed, 'cell’s', 'cells’')} region"
