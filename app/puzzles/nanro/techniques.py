"""How a person solves Nanro, simplest technique first."""

from collections.abc import Iterator
from functools import partial

from app.messages import AnyOf, Say, Sentences, Words
from app.puzzles.deduction.cases import State, Way, sifted
from app.puzzles.deduction.technique import MarkWords, Playbook, Step
from app.puzzles.grade import Grade
from app.puzzles.grid import common, each, first, union
from app.puzzles.nanro.agreement import agreed, listed
from app.puzzles.nanro.board import NanroBoard
from app.puzzles.nanro.bridges import tight_bridges
from app.puzzles.nanro.dead_ends import DEAD_ENDS, any_fault, cutting_off
from app.puzzles.nanro.placements import Plot, few_placements, placements, shut_out
from app.puzzles.nanro.skimming import SKIMMER
from app.puzzles.nanro.squares import squares_at, using_up

_LABEL = MarkWords(
    supposed=Say("Suppose this cell is a label."),
    concluded=Say("So the cell must be a label."),
    in_one_solution=Say("In one of them, this cell is a label."),
    in_every_solution=Say("In every solution that fits your marks, this cell is a label."),
    in_the_solution=Say("In the solution, this cell is a label."),
)
_BLANK = MarkWords(
    supposed=Say("Suppose this cell is blank."),
    concluded=Say("So the cell must be blank."),
    in_one_solution=Say("In one of them, this cell is blank."),
    in_every_solution=Say("In every solution that fits your marks, this cell is blank."),
    in_the_solution=Say("In the solution, this cell is blank."),
)

PLAYBOOK = Playbook(NanroBoard, filled=_LABEL, blank=_BLANK, dead_ends=DEAD_ENDS, skimmer=SKIMMER)
technique = PLAYBOOK.technique


def _would_overfill(cells: int) -> Words:
    return Say(
        "A label here would overfill a region, so the cell is blank.",
        "A label here would overfill a region, so these cells are blank.",
        n=cells,
    )


def _would_fill_a_square(cells: int) -> Words:
    return Say(
        "A label here would fill a 2×2 square, so the cell is blank.",
        "A label here would fill a 2×2 square, so these cells are blank.",
        n=cells,
    )


def _would_touch_an_equal(cells: int) -> Words:
    return Say(
        "A label here would touch the same number across a border, so the cell is blank.",
        "A label here would touch the same number across a border, so these cells are blank.",
        n=cells,
    )


@technique(
    "region-at-its-count",
    Grade.EASY,
    Say("A region at its count"),
    Say("Once a region has as many labels as its number, all its other cells are blank."),
    obvious=True,
    together=_would_overfill,
)
def at_its_count(board: NanroBoard) -> Iterator[Step]:
    for area in board.open_areas:
        if area.number and not area.missing:
            why = Say(
                "This region has its one label, so the rest of it is blank.",
                "This region has its {n} labels, so the rest of it is blank.",
                n=area.number,
            )
            yield Step(blank=area.unknown, because=area.labels, why=why)


@technique(
    "fourth-corner",
    Grade.EASY,
    Say("Avoid the fourth corner"),
    Say("Labels never fill a 2×2 square. Where three of its cells are labelled, the fourth is blank."),
    obvious=True,
    together=_would_fill_a_square,
)
def fourth_corner(board: NanroBoard) -> Iterator[Step]:
    grid = board.grid
    for cell in each(grid.fourth_corners(board.filled) & board.unknown):
        block = grid.block(first(grid.blocks_within(board.filled & grid.around(cell) | cell)))
        yield Step(blank=cell, because=block & board.filled, why=_would_fill_a_square(1))


@technique(
    "equal-numbers",
    Grade.EASY,
    Say("Equal numbers keep apart"),
    Say(
        "Where two regions have the same number, a label on one side of their border makes the cell "
        "across it blank."
    ),
    obvious=True,
    together=_would_touch_an_equal,
)
def equal_numbers(board: NanroBoard) -> Iterator[Step]:
    for area in board.open_areas:
        rivals = board.rivals(area, area.number)
        if rivals and (touching := board.grid.beside(rivals) & area.unknown):
            why = Say(
                "A label here would show {number} and touch another {number} across a border, "
                "so the cell is blank.",
                "A label here would show {number} and touch another {number} across a border, "
                "so these cells are blank.",
                n=touching.bit_count(),
                number=area.number,
            )
            yield Step(blank=touching, because=rivals & board.grid.beside(touching), why=why)


@technique(
    "just-enough-room",
    Grade.EASY,
    Say("Just enough room"),
    Say("When a region has only as many free cells as it still needs labels, label them all."),
)
def just_enough_room(board: NanroBoard) -> Iterator[Step]:
    for area in board.open_areas:
        room = area.unknown.bit_count()
        if area.missing == room:
            why = Say(
                "This region has just one cell left for its last label.",
                "This region has just {n} cells left for its last {n} labels.",
                n=room,
            )
            yield Step(filled=area.unknown, because=area.cells, why=why)
        elif room == 1 and not area.labels:
            why = Say("Every region needs a label, and this one has just one cell left.")
            yield Step(filled=area.unknown, because=area.cells, why=why)


@technique(
    "only-way-out",
    Grade.MEDIUM,
    Say("The only way out"),
    Say("All labels must join up. When a group of them has one free cell beside it, that cell is a label."),
)
def only_way_out(board: NanroBoard) -> Iterator[Step]:
    groups = board.grid.groups(board.filled)
    for group in groups if len(groups) > 1 else ():
        exits = board.grid.beside(group) & board.unknown
        if exits.bit_count() == 1:
            why = Say(
                "The outlined label has only one way out to join the rest: label it.",
                "The outlined labels have only one way out to join the rest: label it.",
                n=group.bit_count(),
            )
            yield Step(filled=exits, because=group, why=why)


@technique(
    "bottleneck",
    Grade.MEDIUM,
    Say("A bottleneck"),
    Say("When every route between two groups of labels passes through one cell, that cell is a label."),
)
def bottleneck(board: NanroBoard) -> Iterator[Step]:
    grid, passable = board.grid, board.filled | board.unknown
    gaps = grid.pinches(passable) & board.unknown
    home = grid.flood(first(board.filled), passable & ~gaps)  # on the near side of every gap
    for cell in each(gaps) if board.filled & ~home else ():
        near_side = grid.flood(home, passable ^ cell)
        if stranded := board.filled & ~near_side:
            side = min(near_side, grid.flood(stranded, passable ^ cell), key=int.bit_count)
            why = Say("Labels in the outlined area can join the rest only through the ringed cell: label it.")
            yield Step(filled=cell, because=side, why=why)


@technique(
    "no-blank-to-spare",
    Grade.MEDIUM,
    Say("No blank to spare"),
    Say(
        "Every 2×2 square needs a blank. Count the blanks that a region can afford: if its squares use "
        "them all up, its other cells are labels."
    ),
)
def no_blank_to_spare(board: NanroBoard) -> Iterator[Step]:
    grid = board.grid
    for area in board.open_areas:
        spare = area.unknown.bit_count() - area.missing
        if not 0 < spare < area.missing:
            continue
        squares = grid.blocks_within(board.filled | area.unknown) & squares_at(grid, area.unknown)
        for outlined in using_up(grid, squares, area.unknown, spare):
            labels = area.unknown & ~outlined
            budget = Say(
                "It can afford one more blank, and the outlined 2×2 square needs it.",
                "It can afford {n} more blanks, and the outlined 2×2 squares need one each.",
                n=spare,
            )
            why = Sentences(_look_at_region_of(labels), budget, Say("Label the rest."))
            yield Step(filled=labels, because=outlined, why=why)


@technique(
    "counts-left",
    Grade.MEDIUM,
    Say("The counts that are left"),
    Say(
        "A region with no number cannot end on a count that its labels touch across a border. Cross those "
        "counts off, and sometimes only one is left."
    ),
)
def counts_left(board: NanroBoard) -> Iterator[Step]:
    for area in board.open_areas:
        if area.number is None and area.labels and len(counts := board.counts_left(area)) == 1:
            fits = range(area.labels.bit_count(), (area.labels | area.unknown).bit_count() + 1)
            barred = [count for count in fits if count not in counts]
            rivals = union(board.rivals(area, count) for count in barred) & board.grid.beside(area.labels)
            because = area.cells | rivals
            count = Say(
                "It must end with one label, since {counts} would touch the same number across a border.",
                "It must end with {n} labels, since {counts} would touch the same number across a border.",
                n=counts[0],
                counts=AnyOf(*barred),
            )
            region = _look_at_region_of(area.unknown)
            if counts[0] == area.labels.bit_count():
                why = Sentences(region, count, Say("The rest is blank."))
                yield Step(blank=area.unknown, because=because, why=why)
            elif counts[0] == (area.labels | area.unknown).bit_count():
                why = Sentences(region, count, Say("That takes every free cell."))
                yield Step(filled=area.unknown, because=because, why=why)


@technique(
    "sealed-pocket",
    Grade.MEDIUM,
    Say("A sealed pocket"),
    Say("Cells that blanks wall off from every label could never join the rest, so they are blank too."),
)
def sealed_pocket(board: NanroBoard) -> Iterator[Step]:
    grid = board.grid
    sealed = board.unknown & ~grid.flood(board.filled, board.unknown)
    for pocket in grid.groups(sealed) if board.filled else ():
        why = Say(
            "The outlined blanks seal off a pocket. No label in it could join the rest, so it is blank."
        )
        yield Step(blank=pocket, because=grid.beside(pocket), why=why)


@technique(
    "every-placement",
    Grade.HARD,
    Say("What every placement shares"),
    Say(
        "List the ways to finish a region without a 2×2 square or equal neighbours. Mark the cells on "
        "which they all agree."
    ),
)
def every_placement(board: NanroBoard) -> Iterator[Step]:
    for area, ways in few_placements(board):
        yield from agreed(board, area, ways)


@technique(
    "crowded-out",
    Grade.HARD,
    Say("Crowded out by a neighbour"),
    Say(
        "A cell next to a region is blank if a label there would clash with every way to finish that region."
    ),
)
def crowded_out(board: NanroBoard) -> Iterator[Step]:
    for area, ways in few_placements(board):
        clashes = [shut_out(board, area, way.filled) for way in ways if way.works]
        for cell in each(common(square | equal for square, equal in clashes)):
            listing = listed(board, area, ways)
            yield listing._replace(blank=cell, why=Sentences(listing.why, _clash_after(clashes, cell)))


@technique(
    "way-through",
    Grade.HARD,
    Say("Leave a way through"),
    Say("List the ways to finish a region, and drop those that cut labels off. Mark what the rest agree on."),
)
def way_through(board: NanroBoard) -> Iterator[Step]:
    for area, ways in few_placements(board):
        if (joined := sifted(ways, partial(cutting_off, board))) != ways:
            yield from agreed(board, area, joined)


@technique(
    "costly-crossing",
    Grade.EXPERT,
    Say("A costly crossing"),
    Say(
        "A region that lies between labels must carry a route across. If that takes every label it has "
        "left, its cells that are on no such route are blank, and those on all of them are labels."
    ),
)
def costly_crossing(board: NanroBoard) -> Iterator[Step]:
    for area in board.open_areas:
        if area.missing > 0 and 0 < len(bridges := tight_bridges(board, area)) <= board.most_cases:
            ways = [Way(bridge, area.unknown & ~bridge, State.WHOLE) for bridge in bridges]
            premise = Sentences(
                Say("Some labels can join the rest only through this region."),
                Say("That takes its last label.", "That takes its last {n} labels.", n=area.missing),
                Say("It can be done in only one way.", "It can be done in only {n} ways.", n=len(ways)),
            )
            yield from agreed(board, area, ways, premise)


@technique(
    "room-for-neighbours",
    Grade.EXPERT,
    Say("Room for the neighbours"),
    Say(
        "Each way to finish a region settles its number, even if it has no given. Drop the ways after "
        "which a region next to it must fill a 2×2 square or touch an equal number, or labels are cut off. "
        "Mark what the rest agree on."
    ),
)
def room_for_neighbours(board: NanroBoard) -> Iterator[Step]:
    for area in board.open_areas:
        ways = placements(Plot.of(board, area), board.most_cases, partial(any_fault, board, area)) or []
        failures = (way.fault.failure for way in ways if way.fault)
        if any(failure and failure.breaks == "every-placement" for failure in failures):
            yield from agreed(board, area, ways)


def _look_at_region_of(ringed: int) -> Words:
    """Where the outline crosses a border, "this region" would not say which."""
    return Say("Take the ringed cell’s region.", "Take the ringed cells’ region.", n=ringed.bit_count())


def _clash_after(clashes: list[tuple[int, int]], cell: int) -> Words:
    if all(square & cell for square, _ in clashes):
        return Say(
            "After that, a label here would fill a 2×2 square.",
            "After each, a label here would fill a 2×2 square.",
            n=len(clashes),
        )
    if all(equal & cell for _, equal in clashes):
        return Say(
            "After that, a label here would touch the same number across a border.",
            "After each, a label here would touch the same number across a border.",
            n=len(clashes),
        )
    return Say("After each, a label here would fill a 2×2 square or touch the same number.")
