"""What each of Nuribou's sentences claims, judged by the checker and by counting."""

from dataclasses import replace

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


def shapes(picture, number, dangers):
    board, grid = picture.board, picture.grid
    island = island_of(picture, number)
    givens = board.puzzle.given_cells
    found = {island}
    while small := {shape for shape in found if shape.bit_count() < number}:
        grown = (shape | cell for shape in small for cell in each(grid.beside(shape) & board.unknown))
        whole = {grid.flood(shape, board.blank) for shape in grown}
        found = found - small | {shape for shape in whole if (shape & givens).bit_count() == 1}
    faults = {"strip-bends", "equal-strips"} if "equal" in dangers else {"strip-bends"}
    harms = [harm for words, harm in HARMS.items() if words in dangers]
    return {
        Marks(grid.beside(shape) & board.unknown, shape & board.unknown)
        for shape in found
        if shape.bit_count() == number
        and (shape & givens).bit_count() == 1
        and not faults & picture.warnings(grid.beside(shape), shape).keys()
        and not any(harm(replace(picture, board=board.marked(grid.beside(shape), shape))) for harm in harms)
    }


def straightened(picture):
    """The picture with White wherever Dark would bend a strip."""
    unknown = each(picture.board.unknown)
    white = union(cell for cell in unknown if "strip-bends" in picture.warnings(filled=cell))
    return replace(picture, board=picture.board.marked(blank=white))


def clashes(picture):
    return "equal-strips" in straightened(picture).warnings()


def cramps(picture):
    givens = picture.board.puzzle.givens
    return any(number and not shapes(replace(picture, outlined=cell), number, "") for cell, number in givens)


def strands(picture):
    picture = straightened(picture)
    return any(
        not group & picture.board.puzzle.given_cells and not can_be_joined(picture, group)
        for group in picture.grid.groups(picture.board.blank)
    )


HARMS = {"stuck at a corner": clashes, "left with no shape": cramps, "stranded": strands}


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


@claim("the <n> (?:can reach|has room for) only <n> cell")
def too_little(picture, number, room):
    cells = reach(picture, island_of(picture, number) & picture.board.puzzle.given_cells, picture.ringed)
    return cells == picture.outlined and cells.bit_count() == room < number


@claim("This <n> can take only <n> shapes? without ([^.]*)")
def listed(picture, number, count, dangers):
    ways = shapes(picture, number, dangers)
    made = picture.made
    agreed = not any(made.filled & ~way.filled or made.blank & ~way.blank for way in ways)
    return len(ways) == count and agreed and set(picture.cases) in (ways, set())


@claim("^Now a Dark strip bends")
def bent(picture):
    return not picture.outlined & ~picture.warnings()["strip-bends"]


@claim("^Now one island holds more than one")
def joined(picture):
    return not picture.outlined & ~picture.warnings()["numbers-joined"]


@claim("^Now the island of the <n> has <n> cell")
def too_big(picture, number, size):
    return island_of(picture, number).bit_count() == size > number


@claim("^Now .*(?:out of every number’s reach|too many or too far)")
def lost(picture):
    return stray(picture) and not can_be_joined(picture, picture.outlined)


@claim("^Now two finished strips of length <n>")
def stuck(picture, length):
    return are_equal_strips(picture, length)


@claim("^Now every shape of the <n> bends")
def shapeless(picture, number):
    return not shapes(picture, number, "")
