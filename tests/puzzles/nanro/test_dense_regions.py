from contextlib import closing
from functools import partial
from itertools import combinations, product
from random import Random

import pytest

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of
from app.puzzles.deduction.path import logical_path
from app.puzzles.formats.links import read_link
from app.puzzles.grid import Grid, each, first, union
from app.puzzles.nanro.drafting import grown
from app.puzzles.nanro.encoding.blank_budget import budget_blanks
from app.puzzles.nanro.puzzle import NanroPuzzle
from app.puzzles.nanro.squares import most_apart
from app.puzzles.nanro.techniques import no_blank_to_spare
from app.puzzles.puzzle import Given
from app.puzzles.solver.formula import Formula
from app.puzzles.solver.search import find_solutions, solve
from tests.puzzles.cases import brute_force, subsets

FULLEST = "https://puzz.link/p?nanro/9/7/00000000000000000000000-{number:x}zzzh"


def some_of(cells, share, random):
    return union(cell for cell in each(cells) if random.random() < share)


def squares_of(grid):
    """The cells of every square, found without the engine's shifts."""
    corners = product(range(grid.height - 1), range(grid.width - 1))
    return [
        union(grid.at(row + down, column + right) for down, right in product((0, 1), repeat=2))
        for row, column in corners
    ]


def most_by_brute_force(needs):
    if not needs:
        return 0
    one, *others = needs
    apart = [other for other in others if not other & one]
    return max(most_by_brute_force(others) if apart != others else 0, 1 + most_by_brute_force(apart))


def dense_puzzles():
    """One or two regions, whose numbers are close to three quarters of their cells."""
    random = Random(0)
    for _ in range(60):
        grid = Grid(*random.choice([(3, 3), (4, 3), (3, 4), (6, 2)]))
        regions = sorted(
            grown(grid, random.sample(grid.singles, random.randint(1, 2)), grid.all, random), key=first
        )
        givens = (Given(first(one), 3 * one.bit_count() // 4 + random.randint(0, 1)) for one in regions)
        yield NanroPuzzle(grid, tuple(givens), tuple(regions))


def test_squares_lie_apart_and_in_a_small_shape_are_the_most_that_can():
    grid, random = Grid(6, 5), Random(0)
    for _ in range(300):
        room = some_of(grid.all, 0.9, random)
        free = some_of(room, 0.8, random)
        wanting = {first(one): one & free for one in squares_of(grid) if one & free and not one & ~room}
        chosen = [wanting[corner] for corner in each(most_apart(grid, union(wanting), free))]
        assert not any(one & other for one, other in combinations(chosen, 2))
        assert len(chosen) == most_by_brute_force(list(wanting.values()))


def without_squares(puzzle, labels, room):
    """Each way to meet the numbers with no full square, whatever the other rules say."""
    squares, quotas = squares_of(puzzle.grid), quotas_of(puzzle)
    ways = (labels | more for more in subsets(room & ~labels))
    return [
        way
        for way in ways
        if all((way & region).bit_count() == number for region, number in quotas)
        and all(square & ~way for square in squares)
    ]


def quotas_of(puzzle):
    return [(region, number) for region, (number,) in zip(puzzle.regions, puzzle.region_numbers, strict=True)]


def test_the_budget_of_blanks_allows_every_way_that_fills_no_square():
    for puzzle in dense_puzzles():
        with closing(Formula(puzzle.grid, Deadline())) as formula:
            formula.settle(*puzzle.start)
            budget_blanks(formula, quotas_of(puzzle))
            allowed = set()
            while (labels := formula.model()) is not None:
                allowed.add(labels)
                formula.rule_out(*puzzle.finished_with(labels))
        assert allowed >= set(without_squares(puzzle, puzzle.given_cells, puzzle.grid.all)), puzzle


def test_a_stalled_search_finds_exactly_what_brute_force_does(monkeypatch):
    monkeypatch.setattr("app.puzzles.solver.search.Formula", partial(Formula, first_slice=1))
    for puzzle in dense_puzzles():
        assert sorted(find_solutions(puzzle, Deadline(), limit=5000)) == sorted(brute_force(puzzle)), puzzle


def test_counting_the_blanks_labels_only_what_every_way_does():
    random, steps = Random(0), 0
    for puzzle in dense_puzzles():
        labels = puzzle.given_cells | some_of(puzzle.grid.all, 0.15, random)
        board = board_of(puzzle).marked(labels, some_of(puzzle.grid.all & ~labels, 0.05, random))
        ways = without_squares(puzzle, labels, labels | board.unknown)
        for step in no_blank_to_spare(board):
            assert not any(step.filled & ~way for way in ways), puzzle
            steps += bool(ways)
    assert steps > 10


@pytest.mark.parametrize(("number", "solutions"), [(49, 2), (50, 2), (51, 1), (52, 0)])
def test_a_large_region_is_solved_up_to_and_past_the_most_it_can_hold(number, solutions):
    assert solve(read_link(FULLEST.format(number=number)), seconds=60).count == solutions


def test_hints_count_the_squares_of_a_large_region():
    path = logical_path(read_link(FULLEST.format(number=51)), seconds=60)
    assert (path.grade, path.steps[0].technique_id) == ("medium", "no-blank-to-spare")
