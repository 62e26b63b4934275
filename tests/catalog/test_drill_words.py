"""A drill accepts whatever its lesson's words prove.

Each reading below was written from a lesson's summary and the rules, without sight of its technique. It
works by brute force on sets of (row, column), shares no code with the engine, and gives (cell, mark) pairs.
When a summary changes, read it afresh.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations

import pytest

from app.catalog import load_catalog
from app.puzzles.deduction.drills import judge_answer
from app.puzzles.games import GAMES

FILLED, BLANK = "filled", "blank"
READINGS = {game: {} for game in GAMES}


def reads(game, technique_id):
    def register(reading):
        READINGS[game][technique_id] = reading
        return reading

    return register


@dataclass(frozen=True)
class Position:
    cells: frozenset
    givens: tuple  # of (cell, number)
    regions: tuple
    filled: frozenset
    blank: frozenset

    @cached_property
    def free(self):
        return self.cells - self.filled - self.blank

    def marked(self, filled=(), blank=()):
        return replace(self, filled=self.filled.union(filled), blank=self.blank.union(blank))

    def making(self, marks):
        return self.marked(*({cell for cell, mark in marks if mark == one} for one in (FILLED, BLANK)))

    def around(self, cells):
        return frozenset(other for cell in cells for other in sides(cell)) & self.cells - cells


def position_of(puzzle, marks):
    bits = {(r, c): puzzle.grid.at(r, c) for r in range(puzzle.height) for c in range(puzzle.width)}

    def cells(mask):
        return frozenset(cell for cell, bit in bits.items() if bit & mask)

    givens = tuple((min(cells(cell)), number) for cell, number in puzzle.givens)
    return Position(frozenset(bits), givens, tuple(map(cells, puzzle.regions)), *map(cells, marks))


@cache
def sides(cell):
    r, c = cell
    return frozenset([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])


def flood(start, within):
    found, edge = set(start), list(start)
    while edge:
        new = sides(edge.pop()) & within - found
        found |= new
        edge += new
    return frozenset(found)


def groups(cells):
    left, found = set(cells), []
    while left:
        found.append(flood([min(left)], cells))
        left -= found[-1]
    return found


def all_as(mark, cells):
    return {(cell, mark) for cell in cells}


def shared(outcomes):
    """The marks on which all of these positions agree."""
    marks = [all_as(FILLED, each.filled) | all_as(BLANK, each.blank) for each in outcomes]
    return set.intersection(*marks) if marks else set()


# Nanro


def number_of(p, region):
    """Its given, or its count once it has no free cell."""
    given = next((number for cell, number in p.givens if cell in region), None)
    return given or (None if region & p.free else len(region & p.filled))


def numbered_regions(p):
    """Each region that has a number, with how many labels it still needs."""
    return [(one, number - len(one & p.filled)) for one in p.regions if (number := number_of(p, one))]


@cache
def squares(cells):
    every = (frozenset([(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]) for r, c in sorted(cells))
    return [square for square in every if square <= cells]


def numbers_touched(p, region):
    beside = p.around(region & p.filled) & p.filled - region
    return {number_of(p, other) for other in p.regions if other & beside} - {None}


def clashes(p):
    return any(square <= p.filled for square in squares(p.cells)) or any(
        number_of(p, region) in numbers_touched(p, region) for region in p.regions
    )


def cut_off(p):
    return bool(p.filled) and not p.filled <= flood([min(p.filled)], p.cells - p.blank)


def counts_possible(p, region):
    possible = range(max(1, len(region & p.filled)), len(region - p.blank) + 1)
    return {count for count in possible if number_of(p, region) in (None, count)}


@cache
def ways(p, region):
    """The positions that finish a region without a square or equal neighbours."""
    free = region & p.free
    finished = (
        p.marked(chosen, free.difference(chosen))
        for count in counts_possible(p, region)
        for chosen in combinations(sorted(free), count - len(region & p.filled))
    )
    return [way for way in finished if not clashes(way)]


def nanro_is_broken(p):
    return clashes(p) or cut_off(p) or not all(counts_possible(p, region) for region in p.regions)


@reads("nanro", "region-at-its-count")
def region_at_its_count(p):
    for region, needed in numbered_regions(p):
        if needed == 0:
            yield from all_as(BLANK, region & p.free)


@reads("nanro", "fourth-corner")
def fourth_corner(p):
    for square in squares(p.cells):
        if len(square & p.filled) == 3:
            yield from all_as(BLANK, square & p.free)


@reads("nanro", "equal-numbers")
def equal_numbers(p):
    for one, _ in numbered_regions(p):
        for other in p.regions:
            if other != one and number_of(p, other) == number_of(p, one):
                yield from all_as(BLANK, p.around(one & p.filled) & other)


@reads("nanro", "just-enough-room")
def room_for_labels(p):
    for region in p.regions:
        if len(region - p.blank) == (number_of(p, region) or 1):
            yield from all_as(FILLED, region & p.free)


@reads("nanro", "only-way-out")
def only_way_out(p):
    wanting = any(len(region & p.filled) < (number_of(p, region) or 1) for region in p.regions)
    for group in groups(p.filled):
        if (wanting or group != p.filled) and len(exits := p.around(group) & p.free) == 1:
            yield from all_as(FILLED, exits)


@reads("nanro", "bottleneck")
def bottleneck(p):
    return all_as(FILLED, (cell for cell in p.free if cut_off(p.marked(blank=[cell]))))


@reads("nanro", "no-blank-to-spare")
def no_blank_to_spare(p):
    for region, needed in numbered_regions(p):
        free = region & p.free
        wanting = {square - p.filled for square in squares(p.cells) if square - p.filled <= free}
        for chosen in combinations(wanting, max(0, len(free) - needed)):
            used = frozenset().union(*chosen)
            if chosen and len(used) == sum(map(len, chosen)):
                yield from all_as(FILLED, free - used)


@reads("nanro", "counts-left")
def counts_left(p):
    for region in p.regions:
        if number_of(p, region) is None:
            left = counts_possible(p, region) - numbers_touched(p, region)
            if left == {len(region & p.filled)}:
                yield from all_as(BLANK, region & p.free)
            if left == {len(region - p.blank)}:
                yield from all_as(FILLED, region & p.free)


@reads("nanro", "sealed-pocket")
def sealed_pocket(p):
    return all_as(BLANK, p.free - flood(p.filled, p.free)) if p.filled else ()


@reads("nanro", "every-placement")
def every_placement(p):
    for region in p.regions:
        yield from shared(ways(p, region))


@reads("nanro", "crowded-out")
def crowded_out(p):
    for region in p.regions:
        for cell in p.around(region) & p.free:
            if all(clashes(way.marked([cell])) for way in ways(p, region)):
                yield cell, BLANK


@reads("nanro", "way-through")
def way_through(p):
    for region in p.regions:
        yield from shared(way for way in ways(p, region) if not cut_off(way))


@reads("nanro", "costly-crossing")
def costly_crossing(p):
    for region, needed in numbered_regions(p):
        free = region & p.free
        outside = p.cells - p.blank - free
        banks = [bank for bank in groups(outside) if bank & p.filled]
        for one, other in combinations(banks, 2) if needed > 0 else ():
            cheaper, routes = (
                [
                    set(route)
                    for route in combinations(free, cost)
                    if other <= flood(one, outside.union(route))
                ]
                for cost in (needed - 1, needed)
            )
            if not cheaper:
                yield from shared(p.marked(route, free - route) for route in routes)


@reads("nanro", "room-for-neighbours")
def room_for_regions(p):
    for region in p.regions:
        neighbours = [other for other in p.regions if other & p.around(region)]
        yield from shared(
            way
            for way in ways(p, region)
            if not cut_off(way) and all(ways(way, other) for other in neighbours)
        )


# Nuribou


@cache
def islands(p):
    """Each White group that holds a number, with that number."""
    return [(flood([cell], p.blank), number) for cell, number in p.givens]


def strays(p):
    return groups(p.blank.difference(*(island for island, _ in islands(p))))


def bends_at(cell, dark):
    r, c = cell
    return ((r - 1, c) in dark or (r + 1, c) in dark) and ((r, c - 1) in dark or (r, c + 1) in dark)


def would_bend(cell, dark):
    beside = sides(cell) & dark
    return bool(beside) and any(bends_at(one, dark | {cell}) for one in [cell, *beside])


def growth(p, strip):
    return {cell for cell in p.around(strip) & p.free if not would_bend(cell, p.filled)}


def equal_at_a_corner(p):
    return [
        (one, other)
        for one, other in combinations(groups(p.filled), 2)
        if len(one) == len(other) and any(abs(r - s) == abs(c - d) == 1 for r, c in one for s, d in other)
    ]


def stuck(p):
    return [pair for pair in equal_at_a_corner(p) if not any(growth(p, strip) for strip in pair)]


def stretch(p, island, steps):
    """The cells that an island gets to in so many steps, going round Dark cells and other islands."""
    others = frozenset().union(*(other for other, _ in islands(p) if other != island))
    passable = p.cells - p.filled - others - p.around(others)
    for _ in range(steps):
        if not (further := p.around(island) & passable):
            break
        island |= further
    return island


def reach(p, island, number):
    return stretch(p, island, number - len(island))


def out_of_reach(p):
    return p.cells.difference(*(reach(p, *island) for island in islands(p)))


@cache
def shapes(p, island, number):
    """The positions in which an island is whole and walled in, and no Dark cells bend."""
    others = {cell for cell, _ in p.givens} - island

    def grow(shape, dark):
        if len(shape) > number or shape & others:
            return
        edge = p.around(shape) - dark
        if not edge:
            if len(shape) == number:
                yield p.marked(dark, shape)
            return
        cell = min(edge)
        yield from grow(shape | flood([cell], p.blank), dark)
        if not would_bend(cell, dark):
            yield from grow(shape, dark | {cell})

    return list(grow(island, p.filled))


@cache
def walls_followed(p, island, number):
    return [shape.making(no_bends(shape)) for shape in shapes(p, island, number)]


def nuribou_is_broken(p):
    return (
        any(bends_at(cell, p.filled) for cell in p.filled)
        or len({island for island, _ in islands(p)}) < len(p.givens)
        or any(len(one) > n or (len(one) < n and not p.around(one) & p.free) for one, n in islands(p))
        or any(not p.around(stray) & p.free for stray in strays(p))
        or bool(stuck(p))
    )


@reads("nuribou", "finished-island")
def finished_island(p):
    for island, number in islands(p):
        if len(island) == number:
            yield from all_as(FILLED, p.around(island))


@reads("nuribou", "no-bends")
def no_bends(p):
    return all_as(BLANK, (cell for cell in p.free if would_bend(cell, p.filled)))


@reads("nuribou", "between-islands")
def between_islands(p):
    for (one, _), (other, _) in combinations(islands(p), 2):
        yield from all_as(FILLED, p.around(one) & p.around(other))


@reads("nuribou", "only-exit")
def only_exit(p):
    for island, number in islands(p):
        if len(island) < number and len(exits := p.around(island) & p.free) == 1:
            yield from all_as(BLANK, exits)


@reads("nuribou", "out-of-reach")
def unreached(p):
    return all_as(FILLED, out_of_reach(p))


@reads("nuribou", "white-needs-a-number")
def white_needs_a_number(p):
    for stray in strays(p):
        if len(exits := p.around(stray) & p.free) == 1:
            yield from all_as(BLANK, exits)


@reads("nuribou", "strip-must-grow")
def strip_must_grow(p):
    for one, other in equal_at_a_corner(p):
        if len(cells := growth(p, one) | growth(p, other)) == 1:
            yield from all_as(FILLED, cells)


@reads("nuribou", "strip-must-stop")
def strip_must_stop(p):
    finished = {strip for strip in groups(p.filled) if not growth(p, strip)}
    for cell in p.free:
        if not would_bend(cell, p.filled) and any(
            cell in one | other and finished & {one, other} for one, other in stuck(p.marked([cell]))
        ):
            yield cell, BLANK


@reads("nuribou", "too-much")
def too_much(p):
    unnumbered = frozenset().union(*strays(p))
    for island, number in islands(p):
        for cell in p.around(island) & p.around(unnumbered):
            if len(flood(island | {cell}, unnumbered)) > number:
                yield cell, FILLED


@reads("nuribou", "just-enough-room")
def room_for_an_island(p):
    for island, number in islands(p):
        if len(room := reach(p, island, number)) == number:
            yield from all_as(BLANK, room)


@reads("nuribou", "narrow-passage")
def narrow_passage(p):
    for island, number in islands(p):
        for gap in reach(p, island, number) & p.free:
            if len(reach(p.marked([gap]), island, number)) < number:
                yield gap, BLANK


@reads("nuribou", "road-to-a-number")
def road_to_a_number(p):
    for stray in strays(p):
        for cell in p.free:
            shut = p.marked([cell])
            if not any(stray & stretch(shut, one, n - len(one) - len(stray) + 1) for one, n in islands(p)):
                yield cell, BLANK


@reads("nuribou", "every-shape")
def every_shape(p):
    for island in islands(p):
        yield from shared(shapes(p, *island))


@reads("nuribou", "shapes-and-corners")
def shapes_and_corners(p):
    for island in islands(p):
        yield from shared(shape for shape in shapes(p, *island) if not stuck(shape))


@reads("nuribou", "follow-the-wall")
def follow_the_wall(p):
    for island in islands(p):
        yield from shared(shape for shape in walls_followed(p, *island) if not stuck(shape))


@reads("nuribou", "room-for-neighbours")
def room_for_islands(p):
    for island in islands(p):
        yield from shared(
            shape
            for shape in walls_followed(p, *island)
            if all(shapes(shape, *other) for other in islands(shape))
        )


@reads("nuribou", "nothing-stranded")
def nothing_stranded(p):
    for island in islands(p):
        yield from shared(
            shape
            for shape in walls_followed(p, *island)
            if not (out_of_reach(shape) & shape.blank or stuck(shape))
        )


# Both games


def proved(reading, p):
    return {(cell, mark) for cell, mark in reading(p) if cell in p.free}


def what_if(game, is_broken):
    """Suppose the other mark, apply the other lessons until nothing changes, and a rule breaks."""
    others = list(READINGS[game].values())

    @cache
    def fails(p):
        if is_broken(p):
            return True
        forced = next(filter(None, (proved(reading, p) for reading in others)), None)
        return bool(forced) and (len(dict(forced)) < len(forced) or fails(p.making(forced)))

    def reading(p):
        yield from all_as(BLANK, (cell for cell in p.free if fails(p.marked(filled=[cell]))))
        yield from all_as(FILLED, (cell for cell in p.free if fails(p.marked(blank=[cell]))))

    return reading


READINGS["nanro"]["what-if"] = what_if("nanro", nanro_is_broken)
READINGS["nuribou"]["what-if"] = what_if("nuribou", nuribou_is_broken)

LESSONS = {(game, lesson.technique.id): lesson for game in GAMES for lesson in load_catalog().lessons(game)}


@pytest.mark.parametrize(("game", "technique_id"), LESSONS)
def test_a_drill_accepts_every_mark_that_the_words_of_its_lesson_prove(game, technique_id):
    lesson, refused = LESSONS[game, technique_id], []
    for number, drill in enumerate([lesson.example, *lesson.drills]):
        puzzle, name = drill.puzzle, f"drill {number}" if number else "example"
        marks = proved(READINGS[game][technique_id], position_of(puzzle, drill.marks))
        if not marks:
            refused.append(f"{name}: the words prove nothing")
        for (row, column), mark in sorted(marks):
            verdict = judge_answer(
                puzzle, drill.marks, puzzle.grid.at(row, column), mark, technique_id
            ).verdict
            if verdict != "right":
                refused.append(f"{name}: r{row + 1}c{column + 1} {mark} is {verdict}")
    assert not refused, "; ".join(refused)
