"""What each of Nanro's sentences claims, judged by the checker and by counting."""

import re
from itertools import combinations

from app.puzzles.grid import each, first
from app.puzzles.puzzle import Marks
from tests.puzzles.cases import subsets
from tests.puzzles.claims import Claims

claim = CLAIMS = Claims()

LOCAL_FAULTS = ["full-square", "equal-labels"]
FAULTS = {
    "2×2 square": "full-square",
    "equal|same number": "equal-labels",
}


def faults_in(words):
    return [id for phrase, id in FAULTS.items() if re.search(phrase, words)]


def region_of(picture, cells):
    """The one region that holds all these cells, its number, and how many labels it has."""
    puzzle = picture.board.puzzle
    [(region, numbers)] = [
        pair for pair in zip(puzzle.regions, puzzle.region_numbers, strict=True) if pair[0] & cells
    ]
    return region, numbers[0] if numbers else None, (region & picture.board.filled).bit_count()


def ways_to_finish(picture, faults):
    region, _, _ = region_of(picture, picture.outlined)
    free = region & picture.board.unknown
    for way in {0, *subsets(free)}:
        warnings = picture.warnings(way, free & ~way)
        miscounted = any(
            warnings.get(id, 0) & region for id in ("no-label", "too-few-labels", "too-many-labels")
        )
        if not (miscounted or warnings.keys() & faults):
            yield Marks(way, free & ~way)


def crossings(picture):
    """Each choice of the outlined region's free cells that it can afford and that lets all labels join."""
    region, number, labels = region_of(picture, picture.outlined)
    board, free = picture.board, region & picture.board.unknown
    outside = picture.grid.all & ~(board.blank | free)
    return {
        Marks(way, free & ~way)
        for count in range(number - labels + 1)
        for way in map(sum, combinations(each(free), count))
        if not board.filled & ~picture.grid.flood(first(board.filled), outside | way)
    }


def agrees_with(made, ways):
    return not any(made.filled & way.blank or made.blank & way.filled for way in ways)


def shows_just(picture, count, ways):
    return len(ways) == count and (
        set(picture.cases) == ways if picture.cases else count > 1 or {picture.made} == ways
    )


@claim("this region|this one has")
def one_region_is_outlined(picture):
    return region_of(picture, picture.outlined)


@claim("this region has its <n> label")
def full(picture, count):
    region, number, labels = region_of(picture, picture.outlined)
    return number == labels == count and picture.made.blank == region & picture.board.unknown


@claim("^(?!.*After).*a label here would overfill")
def overfills(picture):
    return picture.each_ringed_cell_would("filled", "too-many-labels")


@claim("^(?!.*After).*a label here would fill")
def fills_a_square(picture):
    return picture.each_ringed_cell_would("filled", "full-square")


@claim("^(?!.*After).*a label here would (?:show <n> and )?touch")
def touches_an_equal(picture, named):
    def touches(cell):
        region, number, _ = region_of(picture, cell)
        across = picture.grid.beside(cell) & picture.outlined & picture.board.filled & ~region
        shown = [own or labels for _, own, labels in (region_of(picture, other) for other in each(across))]
        return number in shown and named in (None, number)

    return all(map(touches, each(picture.ringed)))


@claim("has just <n> cells? left")
def just_enough(picture, room):
    region, number, labels = region_of(picture, picture.outlined)
    return (
        picture.made.filled == region & picture.board.unknown
        and picture.ringed.bit_count() == room == (number or 1) - labels
    )


@claim("this region needs <n> more label")
@claim(r"its last (?:(\d+) )?label")
def still_needs(picture, count):
    _, number, labels = region_of(picture, picture.outlined)
    return number - labels == (count or 1)


@claim("only one way out to join the rest")
def one_way_out(picture):
    groups = picture.grid.groups(picture.board.filled)
    return len(groups) > 1 and picture.outlined in groups and picture.has_one_exit(picture.outlined)


@claim("join the rest only through the ringed cell")
def bottleneck(picture):
    board, area = picture.board, picture.outlined
    return (
        area & board.filled
        and board.filled & ~area
        and picture.grid.beside(area) & ~board.blank == picture.ringed
    )


@claim("region. It can afford <n> more blanks?, and the outlined")
def no_blank_to_spare(picture, spare):
    region, number, labels = region_of(picture, picture.ringed)
    board, free = picture.board, region & picture.board.unknown
    squares = [picture.grid.block(corner) for corner in each(picture.grid.blocks_within(picture.outlined))]
    fewest = min(blanks.bit_count() for blanks in subsets(free) if all(blanks & square for square in squares))
    return (
        free.bit_count() + labels - number == spare == fewest
        and not picture.outlined & ~(board.filled | free)
        and picture.made.filled == free & ~picture.outlined
    )


@claim("region. It must end with <n> labels?, since (.*) would touch")
def counts_left(picture, count, barred):
    region, _, labels = region_of(picture, picture.ringed)
    free = region & picture.board.unknown
    ends = {way: labels + way.bit_count() for way in {0, *subsets(free)}}
    others = [way for way, end in ends.items() if end != count]
    return {str(ends[way]) for way in others} == set(re.findall(r"\d+", str(barred))) and all(
        picture.warnings(way, free & ~way).get("equal-labels", 0) & picture.outlined & ~region
        for way in others
    )


@claim("outlined blanks seal off a pocket")
def sealed(picture):
    return picture.grid.beside(picture.ringed) == picture.outlined & picture.board.blank


@claim("Only <n> ways? to finish it (?:is|are) left")
def listed(picture, count):
    ways = set(ways_to_finish(picture, LOCAL_FAULTS))
    return picture.accounts_for(ways, count) and agrees_with(picture.made, picture.cases or ways)


@claim("^Now every way to finish the outlined region fails")
def all_fail(picture):
    return picture.accounts_for(ways_to_finish(picture, LOCAL_FAULTS), 0)


@claim("only through this region. That takes .* only <n> way")
def costly_crossing(picture, count):
    _, number, labels = region_of(picture, picture.outlined)
    ways = crossings(picture)
    return (
        {way.filled.bit_count() for way in ways} == {number - labels}
        and shows_just(picture, count, ways)
        and agrees_with(picture.made, ways)
    )


@claim(r"After \w+, a label here would (.*)")
def crowded_out(picture, clash):
    return all(
        any(
            picture.warnings(way.filled | picture.ringed, way.blank).get(id, 0) & picture.ringed
            for id in faults_in(clash)
        )
        for way in picture.cases or ways_to_finish(picture, LOCAL_FAULTS)
    )


@claim("^Now four labels fill")
def square(picture):
    return picture.grid.blocks_within(picture.outlined & picture.board.filled)


@claim("^Now two <n>s touch")
def equals_touch(picture, number):
    shown = [region_of(picture, cell) for cell in each(picture.outlined)]
    return [own or labels for _, own, labels in shown] == [
        number
    ] * 2 and "equal-labels" in picture.warnings()


@claim("^Now blanks cut some labels off")
def cut_off(picture):
    board = picture.board
    return picture.outlined & board.filled and board.filled & ~picture.grid.flood(
        picture.outlined, ~board.blank & picture.grid.all
    )


@claim("^Now a region numbered <n> has (room for only )?<n> label")
def miscounted(picture, number, room, count):
    region, own, labels = region_of(picture, picture.outlined)
    return own == number != count == ((region & ~picture.board.blank).bit_count() if room else labels)


@claim("^Now (?:a region has no cell left|every count that|the flagged region cannot)")
def hopeless(picture):
    return not any(True for _ in ways_to_finish(picture, LOCAL_FAULTS))
