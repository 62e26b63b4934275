"""How a person solves Nuribou, simplest technique first."""

from collections.abc import Iterator
from functools import partial

from app.messages import Say, Sentences, Words
from app.puzzles.deduction.cases import sifted
from app.puzzles.deduction.technique import MarkWords, Playbook, Step
from app.puzzles.grade import Grade
from app.puzzles.grid import common, each, first, union
from app.puzzles.nuribou.agreement import agreed, agreed_without
from app.puzzles.nuribou.board import NuribouBoard, bends, kept_white
from app.puzzles.nuribou.dead_ends import DEAD_ENDS, EVERY_FLAW, cramped_neighbours, equal_corner, fault_of
from app.puzzles.nuribou.shapes import nearly_finished
from app.puzzles.nuribou.skimming import SKIMMER

_DARK = MarkWords(
    supposed=Say("Suppose this cell is Dark."),
    concluded=Say("So the cell must be Dark."),
    in_one_solution=Say("In one of them, this cell is Dark."),
    in_every_solution=Say("In every solution that fits your marks, this cell is Dark."),
    in_the_solution=Say("In the solution, this cell is Dark."),
)
_WHITE = MarkWords(
    supposed=Say("Suppose this cell is White."),
    concluded=Say("So the cell must be White."),
    in_one_solution=Say("In one of them, this cell is White."),
    in_every_solution=Say("In every solution that fits your marks, this cell is White."),
    in_the_solution=Say("In the solution, this cell is White."),
)
PLAYBOOK = Playbook(NuribouBoard, filled=_DARK, blank=_WHITE, dead_ends=DEAD_ENDS, skimmer=SKIMMER)
technique = PLAYBOOK.technique


@technique(
    "finished-island",
    Grade.EASY,
    Say("A finished island"),
    Say("Once an island has as many cells as its number, every cell beside it is Dark. A 1 starts finished."),
    together=lambda _: Say("The outlined islands have all their cells, so every cell beside them is Dark."),
)
def finished_island(board: NuribouBoard) -> Iterator[Step]:
    for island in board.islands:
        if not island.missing and (wall := island.rim & board.unknown):
            if island.number == 1:
                why = Say("A 1 is a whole island, so every cell beside it is Dark.")
            else:
                why = Say(
                    "This {number} has all its cells, so every cell beside it is Dark.", number=island.name
                )
            yield Step(filled=wall, because=island.cells, why=why)


@technique(
    "no-bends",
    Grade.EASY,
    Say("No bends"),
    Say(
        "A strip never turns or branches. The cells along its sides are White, and so is a cell that "
        "would join two Dark cells round a corner."
    ),
    together=lambda _: Say("Dark in any ringed cell would bend an outlined strip, so they are White."),
)
def no_bends(board: NuribouBoard) -> Iterator[Step]:
    grid, dark = board.grid, board.filled
    unmarked = kept_white(grid, dark) & board.unknown  # Most strips have no such cell left beside them.
    for strip in board.strips_at(grid.beside(unmarked) | bends(grid, dark)):
        if sides := grid.beside(strip) & board.unknown & ~board.open_ends(strip):
            why = Say(
                "A strip never turns or branches, so the cell alongside it is White.",
                "A strip never turns or branches, so the cells alongside it are White.",
                n=sides.bit_count(),
            )
            yield Step(blank=sides, because=strip, why=why)
    for elbow in each(bends(grid, dark, at=board.unknown)):
        arms = first((elbow << 1 | elbow >> 1) & dark) | first(
            (elbow << grid.stride | elbow >> grid.stride) & dark
        )
        elbows = common(map(grid.beside, each(arms))) & board.unknown
        why = Say(
            "Dark here would join the two outlined cells in a bent strip, so the cell is White.",
            "Dark here would join the two outlined cells in a bent strip, so these cells are White.",
            n=elbows.bit_count(),
        )
        yield Step(blank=elbows, because=arms, why=why)


@technique(
    "between-islands",
    Grade.EASY,
    Say("Between two islands"),
    Say(
        "An island holds one number. A cell that touches two numbered islands is Dark, or it would join them."
    ),
    together=lambda _: Say("White in any ringed cell would join two outlined islands, so they are Dark."),
)
def between_islands(board: NuribouBoard) -> Iterator[Step]:
    for cell in each(board.contested & board.unknown):
        one, other, *_ = (island for island in board.islands if island.rim & cell)
        between = one.rim & other.rim & board.unknown
        if one.number == other.number:
            why = Say(
                "White here would join the two {number}s in one island, so the cell is Dark.",
                "White here would join the two {number}s in one island, so these cells are Dark.",
                n=between.bit_count(),
                number=one.name,
            )
        else:
            why = Say(
                "White here would join the {one} and the {other} in one island, so the cell is Dark.",
                "White here would join the {one} and the {other} in one island, so these cells are Dark.",
                n=between.bit_count(),
                one=one.name,
                other=other.name,
            )
        yield Step(filled=between, because=one.cells | other.cells, why=why)


@technique(
    "only-exit",
    Grade.EASY,
    Say("An island’s only exit"),
    Say(
        "An island that is still too small must grow. If it has one free cell beside it, that cell is White."
    ),
)
def only_exit(board: NuribouBoard) -> Iterator[Step]:
    for island in board.growing:
        exits = island.rim & board.unknown
        if island.number and exits.bit_count() == 1:
            why = Say(
                "This {number} needs one more cell and has only one way to grow, so that cell is White.",
                "This {number} needs {n} more cells and has only one way to grow, so that cell is White.",
                n=island.missing,
                number=island.name,
            )
            yield Step(blank=exits, because=island.cells, why=why)


@technique(
    "out-of-reach",
    Grade.EASY,
    Say("Out of reach"),
    Say(
        "Count how far each number can stretch, going round Dark cells and other islands. A cell that "
        "none can get to is Dark."
    ),
)
def out_of_reach(board: NuribouBoard) -> Iterator[Step]:
    grid = board.grid
    for cells in grid.groups(board.unknown & ~union(reach for _, reach in board.reaches)):
        space = grid.flood(cells, board.unknown | board.stray_cells)
        if nearby := union(island.cells for island in board.growing if island.rim & space):
            why = Say(
                "No island can get here without growing too big or touching another, so the cell is Dark.",
                "No island can get here without growing too big or touching another, "
                "so these cells are Dark.",
                n=cells.bit_count(),
            )
            yield Step(filled=cells, because=nearby, why=why)
        else:
            why = Say(
                "No unfinished island has a way in here, so the cell is Dark.",
                "No unfinished island has a way in here, so these cells are Dark.",
                n=cells.bit_count(),
            )
            yield Step(filled=cells, because=grid.beside(space) or cells, why=why)


@technique(
    "white-needs-a-number",
    Grade.MEDIUM,
    Say("White needs a number"),
    Say("White cells with no number must join one. If they have one free cell beside them, it is White."),
)
def needs_a_number(board: NuribouBoard) -> Iterator[Step]:
    for stray in board.strays:
        exits = board.grid.beside(stray) & board.unknown
        if exits.bit_count() == 1:
            why = Sentences(_must_join(stray), Say("There is only one way out, so that cell is White too."))
            yield Step(blank=exits, because=stray, why=why)


@technique(
    "strip-must-grow",
    Grade.MEDIUM,
    Say("A strip that must grow"),
    Say("Strips that touch at a corner differ in length. If two are equal and only one can grow, it must."),
)
def must_grow(board: NuribouBoard) -> Iterator[Step]:
    for strip, other in board.equal_corners:
        ends = board.open_ends(strip) | board.open_ends(other)
        if ends.bit_count() == 1:
            why = Say(
                "Two strips of length {length} may not touch at a corner. "
                "One must grow, and only the ringed cell allows it, so that is Dark.",
                length=strip.bit_count(),
            )
            yield Step(filled=ends, because=strip | other, why=why)


@technique(
    "strip-must-stop",
    Grade.MEDIUM,
    Say("A strip that must stop"),
    Say("A cell is White if Dark there would finish a strip as long as a finished one at its corner."),
)
def must_stop(board: NuribouBoard) -> Iterator[Step]:
    grid = board.grid
    finished = [strip for strip in grid.groups(board.filled) if not board.open_ends(strip)]
    corners = grid.diagonal_to(union(finished))
    ends_of_neighbours = grid.beside(grid.flood(corners & board.filled, board.filled))
    for cell in each(board.unknown & (corners | ends_of_neighbours)):
        strip = grid.flood(cell, board.filled)
        if board.open_ends(strip) or bends(grid, strip):
            continue
        for other in finished:
            if other.bit_count() == strip.bit_count() and other & grid.diagonal_to(strip):
                why = Say(
                    "Dark here would finish a strip of length {length} "
                    "at the corner of another just as long, so the cell is White.",
                    length=strip.bit_count(),
                )
                yield Step(blank=cell, because=other | strip ^ cell, why=why)


@technique(
    "too-much",
    Grade.MEDIUM,
    Say("Too much to take on"),
    Say("A cell between an island and other White cells is Dark if joining them makes the island too big."),
)
def too_much(board: NuribouBoard) -> Iterator[Step]:
    grid = board.grid
    links = grid.beside(board.stray_cells) & board.unknown
    for island in board.growing:
        for cell in each(island.rim & links):
            joined = grid.flood(island.cells | cell, board.stray_cells)
            if island.number and (size := joined.bit_count()) > island.number:
                why = Say(
                    "White here would give the {number} an island of one cell, so the cell is Dark.",
                    "White here would give the {number} an island of {n} cells, so the cell is Dark.",
                    n=size,
                    number=island.name,
                )
                yield Step(filled=cell, because=joined ^ cell, why=why)


@technique(
    "just-enough-room",
    Grade.MEDIUM,
    Say("Just enough room"),
    Say("When an island can get to only as many cells as its number, it takes them all."),
)
def just_enough_room(board: NuribouBoard) -> Iterator[Step]:
    for island, reach in board.reaches:
        if reach.bit_count() == island.number and reach & board.unknown:
            why = Say(
                "This {number} can reach only one cell clear of other islands, so it is White.",
                "This {number} can reach only {n} cells clear of other islands, so they are all White.",
                n=reach.bit_count(),
                number=island.name,
            )
            yield Step(blank=reach & board.unknown, because=reach & board.blank, why=why)


@technique(
    "narrow-passage",
    Grade.HARD,
    Say("A narrow passage"),
    Say("If an island has too little room on its side of a gap, it must go through, so the gap is White."),
)
def narrow_passage(board: NuribouBoard) -> Iterator[Step]:
    for island, spread in board.spreads:
        # It need not pass a gap that lies beyond the nearest cells that could hold it all.
        enough = next((cells for cells in spread if cells.bit_count() >= (island.number or 0)), spread[-1])
        for cell in each(board.grid.pinches(spread[-1]) & enough & board.unknown):
            room = board.spread(island, avoiding=cell)[-1]
            if room.bit_count() < (island.number or 0):
                cramped = Say(
                    "Without the ringed cell, the {number} can reach only one cell clear of other islands.",
                    "Without the ringed cell, the {number} can reach only {n} cells clear of other islands.",
                    n=room.bit_count(),
                    number=island.name,
                )
                why = Sentences(cramped, Say("So that cell is White."))
                yield Step(blank=cell, because=room, why=why)


@technique(
    "road-to-a-number",
    Grade.HARD,
    Say("The road to a number"),
    Say("Find the numbers that can still take in a stray White cell. A cell on all their routes is White."),
)
def road_to_a_number(board: NuribouBoard) -> Iterator[Step]:
    for stray in board.strays:
        for cell in each(common(board.suitors(stray)) & board.shortest_roads(stray) & board.unknown):
            if not board.can_adopt(stray, avoiding=cell):
                road = Say(
                    "Every island with room for it must come through the ringed cell, so that is White.",
                    "Every island with room for them must come through the ringed cell, so that is White.",
                    n=stray.bit_count(),
                )
                yield Step(blank=cell, because=stray, why=Sentences(_must_join(stray), road))


@technique(
    "every-shape",
    Grade.HARD,
    Say("What every shape shares"),
    Say("List the shapes that an island can take without bending the Dark around it. Mark what they share."),
)
def every_shape(board: NuribouBoard) -> Iterator[Step]:
    for island, ways in nearly_finished(board):
        yield from agreed(board, island, ways)


@technique(
    "shapes-and-corners",
    Grade.HARD,
    Say("Shapes and corners"),
    Say(
        "List an island’s shapes, and drop those whose Dark wall leaves two equal strips touching at a "
        "corner. Mark what the rest share."
    ),
)
def shapes_and_corners(board: NuribouBoard) -> Iterator[Step]:
    for island, ways in nearly_finished(board):
        # By the lesson's words, a strip that could grow only by bending is stuck, and no shape need drop.
        fair = sifted(ways, partial(fault_of, board, [equal_corner], looks_behind=board.is_patient))
        if fair != ways or board.is_patient:
            yield from agreed(board, island, fair)


@technique(
    "follow-the-wall",
    Grade.EXPERT,
    Say("Follow the wall"),
    Say(
        "Even a large island may have few shapes, as its wall cannot bend. That also makes cells behind "
        "the wall White. Drop each shape that leaves equal strips stuck at a corner, and mark what the "
        "rest share."
    ),
)
def follow_the_wall(board: NuribouBoard) -> Iterator[Step]:
    return agreed_without(board, [equal_corner])


@technique(
    "room-for-neighbours",
    Grade.EXPERT,
    Say("Room for the neighbours"),
    Say(
        "Islands compete for space. Follow an island’s wall, drop each shape that leaves another number "
        "no shape of its own, and mark what the rest share."
    ),
)
def room_for_neighbours(board: NuribouBoard) -> Iterator[Step]:
    return agreed_without(board, [equal_corner, cramped_neighbours])


@technique(
    "nothing-stranded",
    Grade.EXPERT,
    Say("Leave nothing stranded"),
    Say(
        "An island’s wall cannot bend, so the cells behind it are White and need a number. Drop each "
        "shape that leaves a White cell out of every number’s reach, or equal strips stuck at a corner. "
        "Mark what the rest share."
    ),
)
def nothing_stranded(board: NuribouBoard) -> Iterator[Step]:
    return agreed_without(board, EVERY_FLAW)


def _must_join(stray: int) -> Words:
    return Say(
        "The outlined White cell must join a number.",
        "The outlined White cells must join a number.",
        n=stray.bit_count(),
    )
