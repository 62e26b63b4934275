"""What each of Nuribou's sentences claims, judged by the checker and by counting."""

from app.puzzles.grid import each, union
from app.puzzles.puzzle import Marks
from tests.puzzles.claims import Claims

claim = CLAIMS = Claims()


def island_of(picture, number):
    """The White group of the one outlined given, which must be this number."""
    [given] = each(picture.outlined & picture.board.puzzle.given_cells)
    assert (picture.board.puzzle.number_at[given] or "?") == number
    return picture.grid.flood(given, picture.board.blank)


def reach(picture, given, avoiding=0):
    """All that an island could get to, step by step, without touching another."""
    board, grid = picture.board, picture.grid
    others = grid.flood(board.puzzle.given_cells & ~given, board.blank)
    cells = grid.flood(given, board.blank)
    for _ in range((board.puzzle.number_at[given] or len(grid.singles)) - cells.bit_count()):
        cells |= grid.beside(cells) & ~(board.filled | grid.beside(others) | avoiding)
    return cells


def shapes(picture, number):
    board, grid = picture.board, picture.grid
    island = island_of(picture, number)
    givens = board.puzzle.given_cells
    found = {island}
    while small := {shape for shape in found if shape.bit_count() < number}:
        grown = (shape | cell for shape in small for cell in each(grid.beside(shape) & board.unknown))
        whole = {grid.flood(shape, board.blank) for shape in grown}
        found = found - small | {shape for shape in whole if (shape & givens).bit_count() == 1}
    return {
        Marks(grid.beside(shape) & board.unknown, shape & board.unknown)
        for shape in found
        if shape.bit_count() == number
        and (shape & givens).bit_count() == 1
        and "strip-bends" not in picture.warnings(grid.beside(shape), shape)
    }


def can_be_joined(picture, stray, avoiding=0):
    """Whether some number has a route to these White cells, and room for the route and for them."""
    board, grid = picture.board, picture.grid
    for given, number in board.puzzle.givens:
        cells, allowed = grid.flood(given, board.blank), reach(picture, given, avoiding)
        for _ in range((number or len(grid.singles)) - cells.bit_count() - stray.bit_count()):
            cells |= grid.beside(cells) & allowed
            if grid.beside(cells) & stray & allowed:
                return True
    return False


@claim("(?:A|This) <n> (?:is a whole island|has all its cells)")
def finished(picture, number):
    island = island_of(picture, number)
    return (
        island.bit_count() == number
        and picture.made.filled == picture.grid.beside(island) & picture.board.unknown
    )


@claim("A strip never turns|join the two outlined cells in a bent strip")
def bends(picture):
    blamed = [picture.warnings(filled=cell).get("strip-bends", 0) for cell in each(picture.made.blank)]
    return blamed and not any(picture.outlined & ~group for group in blamed)


@claim(r"would join the (?:two )?(\d+|\?)(?:s| and the (\S+)) in one island")
def joins(picture, one, other):
    numbers = {number or "?" for cell, number in picture.board.puzzle.givens if cell & picture.outlined}
    return numbers == {one, other or one} and picture.each_ringed_cell_would("blank", "numbers-joined")


@claim("This <n> needs <n> more cells? and has only one way")
def one_exit(picture, number, missing):
    island = island_of(picture, number)
    return island.bit_count() + missing == number and picture.has_one_exit(island)


@claim("No (?:unfinished )?island (?:can get here|has a way in)")
def out_of_reach(picture):
    return not picture.ringed & union(reach(picture, given) for given, _ in picture.board.puzzle.givens)


@claim("The outlined White cells? must join a number")
def stray(picture):
    board = picture.board
    return (
        picture.outlined in picture.grid.groups(board.blank)
        and not picture.outlined & board.puzzle.given_cells
    )


@claim("There is only one way out")
def one_way_out(picture):
    return picture.has_one_exit(picture.outlined)


@claim("must come through the ringed cell")
def only_road(picture):
    return can_be_joined(picture, picture.outlined) and not can_be_joined(
        picture, picture.outlined, picture.ringed
    )


def are_equal_strips(picture, length, filled=0, blank=0):
    strips = picture.grid.groups(picture.outlined | filled)
    blamed = picture.warnings(filled, blank).get("equal-strips", 0)
    return [strip.bit_count() for strip in strips] == [length] * 2 and not picture.outlined & ~blamed


@claim("Two strips of length <n> may not touch")
def must_grow(picture, length):
    return are_equal_strips(picture, length, blank=picture.ringed)


@claim("would finish a strip of length <n>")
def must_stop(picture, length):
    return are_equal_strips(picture, length, filled=picture.ringed)


@claim("would give the <n> an island of <n> cells")
def too_much(picture, number, size):
    joined = picture.grid.flood(island_of(picture, number) | picture.ringed, picture.board.blank)
    return joined.bit_count() == size > number


@claim("This <n> can reach only <n> cell")
def just_enough(picture, number, room):
    cells = reach(picture, island_of(picture, number) & picture.board.puzzle.given_cells)
    return cells == picture.outlined | picture.ringed and cells.bit_count() == room == number


@claim("the (?:flagged )?<n> (?:can reach|has room for) only <n> cell")
def too_little(picture, number, room):
    cells = reach(picture, island_of(picture, number) & picture.board.puzzle.given_cells, picture.ringed)
    return cells == picture.outlined and cells.bit_count() == room < number


@claim("Only <n> shapes? (?:is|are) left for this <n>")
def listed(picture, count, number):
    made = picture.made
    agreed = not any(made.filled & ~way.filled or made.blank & ~way.blank for way in picture.cases)
    return agreed and picture.accounts_for(shapes(picture, number), count)


@claim("Every shape that works for this <n> covers the ringed cells? or has")
def covered_or_behind(picture, number):
    working = [
        way
        for way in shapes(picture, number)
        if all(way.filled & case.blank or way.blank & case.filled for case in picture.failed)
    ]
    return len(working) == len(picture.cases) and all(
        cell & way.blank or "strip-bends" in picture.warnings(way.filled | cell, way.blank)
        for way in working
        for cell in each(picture.ringed)
    )


@claim("^Now every way for the <n> to grow fails")
def hopeless(picture, number):
    return picture.accounts_for(shapes(picture, number), 0)


@claim("The outlined islands have all their cells")
def all_finished(picture):
    islands = picture.grid.groups(picture.outlined)
    sizes = [picture.board.puzzle.number_at[island & picture.board.puzzle.given_cells] for island in islands]
    return sizes == [island.bit_count() for island in islands] and not picture.ringed & ~picture.grid.beside(
        picture.outlined
    )


@claim("Dark in any ringed cell would bend")
def all_bend(picture):
    return picture.each_ringed_cell_would("filled", "strip-bends")


@claim("White in any ringed cell would join")
def all_join(picture):
    return picture.each_ringed_cell_would("blank", "numbers-joined")


@claim("^Now a Dark strip bends")
def bent(picture):
    return not picture.outlined & ~picture.warnings()["strip-bends"]


@claim("^Now one island holds more than one")
def joined(picture):
    return not picture.outlined & ~picture.warnings()["numbers-joined"]


@claim("^Now the island of the flagged <n> has <n> cell")
def too_big(picture, number, size):
    return island_of(picture, number).bit_count() == size > number


@claim("^Now no island can (?:get to|take in)")
def lost(picture):
    return stray(picture) and not can_be_joined(picture, picture.outlined)


@claim("^Now two finished strips of length <n>")
def stuck(picture, length):
    return are_equal_strips(picture, length)


@claim("^Now the flagged <n> cannot be finished without bending")
def shapeless(picture, number):
    return not shapes(picture, number)


@claim("^Now islands that need <n> cells? must share <n>")
def crowded(picture, needed, room):
    numbers = [number or 1 for cell, number in picture.board.puzzle.givens if cell & picture.outlined]
    return sum(numbers) == needed > room == picture.outlined.bit_count()
