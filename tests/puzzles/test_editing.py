"""The setter's tools, held to trying every board of a small puzzle."""

import random
from itertools import combinations, product

import pytest

from app.catalog import load_catalog
from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.editing.appraisal import appraise, clash_in
from app.puzzles.editing.placing import NoPlacing, faults_of, misfits, place_givens
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.layout import Layout, puzzle_from
from app.puzzles.formats.marks import read_marks
from app.puzzles.grid import common, each
from app.puzzles.solver.search import find_solutions, shared_marks, solve
from tests.puzzles.pictures import nuribou

GAMES = ["nanro", "nuribou"]


def boards(puzzle):
    cells = puzzle.grid.singles
    return [puzzle.finished_with(sum(some)) for n in range(len(cells) + 1) for some in combinations(cells, n)]


def every_solution(puzzle, forgiving=None):
    fitting = (
        b for b in boards(puzzle) if not (b.filled & puzzle.start.blank or b.blank & puzzle.start.filled)
    )
    return [board for board in fitting if set(check(puzzle, board).broken) <= {forgiving}]


def small_puzzles(game):
    chance = random.Random(game)
    for _ in range(40):
        givens = [chance.choice([1, 2, 3, 4, "?"]) if chance.random() < 0.25 else None for _ in range(9)]
        regions = [chance.randrange(2) for _ in range(9)] if game == "nanro" else None
        yield puzzle_from(Layout(game, 3, 3, givens, regions))


@pytest.mark.parametrize("game", GAMES)
def test_shared_marks_and_clashes_are_what_trying_every_board_finds(game):
    seen = set()
    for puzzle in small_puzzles(game):
        if solutions := every_solution(puzzle):
            expected = tuple(common(marks) for marks in zip(*solutions, strict=True))
            assert shared_marks(puzzle, solutions[0], Deadline()) == expected
            seen.add("solved")
            continue
        givens, mendable = clash_in(puzzle, Deadline())
        rule = puzzle.numbering_rule
        assert mendable == bool(rule and every_solution(puzzle, rule))
        if not mendable:
            assert not every_solution(puzzle.keeping(givens), rule)
            assert all(every_solution(puzzle.keeping(givens ^ cell), rule) for cell in each(givens))
            seen.add("clash")
    assert seen == {"solved", "clash"}


def test_a_number_that_leaves_too_much_room_is_blamed_but_mendable():
    found = appraise(nuribou("1?? ??? ???").puzzle, 60)
    assert (found.solutions, found.clash, found.mendable) == ([], [(0, 0)], True)


def test_a_given_is_spare_exactly_when_the_solution_stays_the_only_one_without_it():
    puzzle = load_catalog().chart("nanro-080").puzzle
    spare = sum(cell for cell in each(puzzle.given_cells) if solve(puzzle.keeping(~cell)).count == 1)
    assert 0 < spare < puzzle.given_cells
    assert appraise(puzzle, 60).spare == puzzle.grid.cells(spare)


@pytest.mark.parametrize("chart_id", ["nanro-010", "nanro-090", "nuribou-010", "nuribou-090"])
def test_placing_gives_few_givens_and_keeps_those_already_set(chart_id):
    chart = load_catalog().chart(chart_id)
    puzzle, answer = chart.puzzle, read_marks(chart.puzzle, chart.solution)
    fresh = place_givens(puzzle.keeping(0), answer)
    assert solve(fresh).solutions == (answer,)
    assert len(fresh.givens) <= len(puzzle.givens)
    assert not appraise(fresh, 60).spare
    assert place_givens(puzzle, answer) == puzzle
    some = puzzle.keeping(sum(list(each(puzzle.given_cells))[::2]))
    assert set(some.givens) <= set(place_givens(some, answer).givens)


def test_a_placing_is_found_for_every_nuribou_answer_that_has_one():
    empty, outcomes = nuribou("??? ??? ???").puzzle, set()
    for answer in (board for board in boards(empty) if not faults_of(empty, board)):
        placings = product(*map(each, empty.areas(answer.filled)))
        possible = any(solve(empty.numbered(sum(cells), answer.filled)).count == 1 for cells in placings)
        outcomes.add(possible)
        if possible:
            assert solve(place_givens(empty, answer)).solutions == (answer,)
        else:
            with pytest.raises(NoPlacing, match="No placing") as failure:
                place_givens(empty, answer)
            assert failure.value.cells
    assert outcomes == {True, False}


def test_a_wrong_number_is_corrected_and_a_question_mark_that_suffices_stays():
    puzzle = puzzle_from(Layout("nuribou", 5, 1, [4, None, None, None, "?"], None))
    answer = read_marks(puzzle, ["...#."])
    placed = place_givens(puzzle, answer)
    assert [number for _, number in placed.givens] == [3, None]
    assert find_solutions(placed, Deadline(), limit=2) == (answer,)


def test_an_answer_that_breaks_a_rule_is_refused_with_the_rule_and_the_place():
    puzzle = nuribou("??? ???").puzzle
    with pytest.raises(PuzzleError, match="bent-strip, at row 1, column 2"):
        place_givens(puzzle, read_marks(puzzle, [".##", "..#"]))


def test_givens_that_miscount_the_answer_or_share_an_island_are_misfits():
    puzzle = nuribou("2?? ??? 1?1 ??? 3?3").puzzle
    answer = read_marks(puzzle, ["..#", "###", ".#.", "###", "..."])
    assert puzzle.grid.cells(misfits(puzzle, answer)) == [(4, 0), (4, 2)]
    assert misfits(puzzle, puzzle.finished_with(answer.filled ^ puzzle.grid.at(0, 2))) & puzzle.grid.at(0, 0)
