"""How a person solves Nuribou, simplest technique first. Players read the docstrings."""

from collections.abc import Iterator

from app.puzzles.deduction.technique import Playbook, Step
from app.puzzles.grade import Grade
from app.puzzles.grid import common, each, first, union
from app.puzzles.nuribou.agreement import agreed, agreed_without
from app.puzzles.nuribou.board import NuribouBoard, bends, kept_white
from app.puzzles.nuribou.dead_ends import DEAD_ENDS
from app.puzzles.nuribou.shape_faults import CLASHING, CRAMPING, STRANDING
from app.puzzles.nuribou.shapes import shapes
from app.puzzles.wording import counted, plural

PLAYBOOK = Playbook(NuribouBoard, filled_word="Dark", blank_word="White", dead_ends=DEAD_ENDS)
technique = PLAYBOOK.technique


@technique("finished-island", Grade.EASY, "A finished island")
def finished_island(board: NuribouBoard) -> Iterator[Step]:
    """Once an island has as many cells as its number, every cell beside it is Dark. A 1 starts finished."""
    for island in board.islands:
        if not island.missing and (wall := island.rim & board.unknown):
            state = "A 1 is a whole island" if island.number == 1 else f"This {island.name} has all its cells"
            yield Step(filled=wall, because=island.cells, why=f"{state}, so every cell beside it is Dark.")


@technique("no-bends", Grade.EASY, "No bends")
def no_bends(board: NuribouBoard) -> Iterator[Step]:
    """A strip never turns or branches. The cells along its sides are White, and so is a cell that would
    join two Dark cells round a corner."""
    grid, dark = board.grid, board.filled
    unmarked = kept_white(grid, dark) & board.unknown  # Most strips have no such cell left beside them.
    for strip in board.strips_at(grid.beside(unmarked) | bends(grid, dark)):
        if sides := grid.beside(strip) & board.unknown & ~board.open_ends(strip):
            why = f"A strip never turns or branches, so {_the_cells_are(sides, 'alongside it')} White."
            yield Step(blank=sides, because=strip, why=why)
    for elbow in each(bends(grid, dark, at=board.unknown)):
        arms = first((elbow << 1 | elbow >> 1) & dark) | first(
            (elbow << grid.stride | elbow >> grid.stride) & dark
        )
        elbows = common(map(grid.beside, each(arms))) & board.unknown
        why = f"Dark here would join the two outlined cells in a bent strip, {_so(elbows, 'White')}."
        yield Step(blank=elbows, because=arms, why=why)


@technique("between-islands", Grade.EASY, "Between two islands")
def between_islands(board: NuribouBoard) -> Iterator[Step]:
    """An island holds one number. A cell that touches two numbered islands is Dark, or it would join them."""
    for cell in each(board.contested & board.unknown):
        one, other, *_ = (island for island in board.islands if island.rim & cell)
        between = one.rim & other.rim & board.unknown
        names = f"two {one.name}s" if one.name == other.name else f"{one.name} and the {other.name}"
        why = f"White here would join the {names} in one island, {_so(between, 'Dark')}."
        yield Step(filled=between, because=one.cells | other.cells, why=why)


@technique("only-exit", Grade.EASY, "An island’s only exit")
def only_exit(board: NuribouBoard) -> Iterator[Step]:
    """An island that is still too small must grow. If it has one free cell beside it, that cell is White."""
    for island in board.growing:
        exits = island.rim & board.unknown
        if island.number and exits.bit_count() == 1:
            need = counted(island.missing, "more cell")
            why = f"This {island.name} needs {need} and has only one way to grow, so that cell is White."
            yield Step(blank=exits, because=island.cells, why=why)


@technique("out-of-reach", Grade.EASY, "Out of reach")
def out_of_reach(board: NuribouBoard) -> Iterator[Step]:
    """Count how far each number can stretch, going round Dark cells and other islands. A cell that none
    can get to is Dark."""
    grid = board.grid
    for cells in grid.groups(board.unknown & ~union(reach for _, reach in board.reaches)):
        space = grid.flood(cells, board.unknown | board.stray_cells)
        if nearby := union(island.cells for island in board.growing if island.rim & space):
            why = f"No island can get here without growing too big or touching another, {_so(cells, 'Dark')}."
            yield Step(filled=cells, because=nearby, why=why)
        else:
            why = f"No unfinished island has a way in here, {_so(cells, 'Dark')}."
            yield Step(filled=cells, because=grid.beside(space) or cells, why=why)


@technique("white-needs-a-number", Grade.MEDIUM, "White needs a number")
def needs_a_number(board: NuribouBoard) -> Iterator[Step]:
    """White cells with no number must join one. If they have one free cell beside them, it is White."""
    for stray in board.strays:
        exits = board.grid.beside(stray) & board.unknown
        if exits.bit_count() == 1:
            why = f"{_must_join(stray)} There is only one way out, so that cell is White too."
            yield Step(blank=exits, because=stray, why=why)


@technique("strip-must-grow", Grade.MEDIUM, "A strip that must grow")
def must_grow(board: NuribouBoard) -> Iterator[Step]:
    """Strips that touch at a corner differ in length. If two are equal and only one can grow, it must."""
    for strip, other in board.equal_corners:
        ends = board.open_ends(strip) | board.open_ends(other)
        if ends.bit_count() == 1:
            why = (
                f"Two strips of length {strip.bit_count()} may not touch at a corner. "
                "One must grow, and only the ringed cell allows it, so that is Dark."
            )
            yield Step(filled=ends, because=strip | other, why=why)


@technique("strip-must-stop", Grade.MEDIUM, "A strip that must stop")
def must_stop(board: NuribouBoard) -> Iterator[Step]:
    """A cell is White if Dark there would finish a strip as long as a finished one at its corner."""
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
                why = (
                    f"Dark here would finish a strip of length {strip.bit_count()} "
                    "at the corner of another just as long, so the cell is White."
                )
                yield Step(blank=cell, because=other | strip ^ cell, why=why)


@technique("too-much", Grade.MEDIUM, "Too much to take on")
def too_much(board: NuribouBoard) -> Iterator[Step]:
    """A cell between an island and other White cells is Dark if joining them makes the island too big."""
    grid = board.grid
    links = grid.beside(board.stray_cells) & board.unknown
    for island in board.growing:
        for cell in each(island.rim & links):
            joined = grid.flood(island.cells | cell, board.stray_cells)
            if island.number and (size := joined.bit_count()) > island.number:
                why = (
                    f"White here would give the {island.name} an island of {size} cells, so the cell is Dark."
                )
                yield Step(filled=cell, because=joined ^ cell, why=why)


@technique("just-enough-room", Grade.MEDIUM, "Just enough room")
def just_enough_room(board: NuribouBoard) -> Iterator[Step]:
    """When an island can get to only as many cells as its number, it takes them all."""
    for island, reach in board.reaches:
        if reach.bit_count() == island.number and reach & board.unknown:
            why = f"This {island.name} {_can_reach(reach)}, so they are all White."
            yield Step(blank=reach & board.unknown, because=reach & board.blank, why=why)


@technique("narrow-passage", Grade.HARD, "A narrow passage")
def narrow_passage(board: NuribouBoard) -> Iterator[Step]:
    """If an island has too little room on its side of a gap, it must go through, so the gap is White."""
    for island, reach in board.reaches:
        for cell in each(board.grid.pinches(reach) & board.unknown):
            room = board.spread(island, avoiding=cell)[-1]
            if room.bit_count() < (island.number or 0):
                why = f"Without the ringed cell, the {island.name} {_can_reach(room)}. So that cell is White."
                yield Step(blank=cell, because=room, why=why)


@technique("road-to-a-number", Grade.HARD, "The road to a number")
def road_to_a_number(board: NuribouBoard) -> Iterator[Step]:
    """Find the numbers that can still take in a stray White cell. A cell on all their routes is White."""
    for stray in board.strays:
        for cell in each(common(board.suitors(stray)) & board.shortest_roads(stray) & board.unknown):
            if not board.can_adopt(stray, avoiding=cell):
                why = (
                    f"{_must_join(stray)} Every island with room for {plural(stray, 'it', 'them')} "
                    "must come through the ringed cell, so that is White."
                )
                yield Step(blank=cell, because=stray, why=why)


@technique("every-shape", Grade.HARD, "What every shape shares")
def every_shape(board: NuribouBoard) -> Iterator[Step]:
    """List the shapes that an island can take without bending the Dark around it. Mark what they share."""
    for island, ways in shapes(board):
        yield from agreed(board, island, ways, "bending a Dark strip")


@technique("shapes-and-corners", Grade.HARD, "Shapes and corners")
def shapes_and_corners(board: NuribouBoard) -> Iterator[Step]:
    """List an island’s shapes, and drop those whose Dark wall leaves two equal strips touching at a
    corner. Mark what the rest share."""
    for island, ways in shapes(board):
        fair = [way for way in ways if not board.marked(board.grid.beside(way), way).corner_clash()]
        if len(fair) < len(ways):
            yield from agreed(board, island, fair, "a bent strip or equal finished strips at a corner")


@technique("follow-the-wall", Grade.EXPERT, "Follow the wall")
def follow_the_wall(board: NuribouBoard) -> Iterator[Step]:
    """Even a large island may have few shapes, as its wall cannot bend. That also makes cells behind the
    wall White. Drop each shape that leaves equal strips stuck at a corner, and mark what the rest share."""
    return agreed_without(board, [CLASHING])


@technique("room-for-neighbours", Grade.EXPERT, "Room for the neighbours")
def room_for_neighbours(board: NuribouBoard) -> Iterator[Step]:
    """Islands compete for space. Follow an island’s wall, drop each shape that leaves another number no
    shape of its own, and mark what the rest share."""
    return agreed_without(board, [CLASHING, CRAMPING])


@technique("nothing-stranded", Grade.EXPERT, "Leave nothing stranded")
def nothing_stranded(board: NuribouBoard) -> Iterator[Step]:
    """An island’s wall cannot bend, so the cells behind it are White and need a number. Drop each shape
    that leaves a White cell out of every number’s reach, and mark what the rest share."""
    return agreed_without(board, [CLASHING, STRANDING, CRAMPING])


def _the_cells_are(cells: int, where: str) -> str:
    return plural(cells, f"the cell {where} is", f"the cells {where} are")


def _so(cells: int, shade: str) -> str:
    return f"so {plural(cells, 'the cell is', 'these cells are')} {shade}"


def _must_join(stray: int) -> str:
    return f"The outlined White {plural(stray, 'cell', 'cells')} must join a number."


def _can_reach(cells: int) -> str:
    return f"can reach only {counted(cells.bit_count(), 'cell')} clear of other islands"
