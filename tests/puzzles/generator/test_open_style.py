from functools import cache
from random import Random

import pytest

from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of
from app.puzzles.deduction.suggestions import suggestions_for
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.drafts import Draft
from app.puzzles.generator.generate import generate
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.puzzles.grid import each
from app.puzzles.solver.search import solve

# An expert Nuribou takes seconds to make, so the stored weeklies stand in for it.
QUICK_GRADES = [Grade.EASY, Grade.MEDIUM, Grade.HARD]


@cache
def open_chart(game, grade):
    side = 8 if grade is Grade.EASY else 7  # Easy is quicker to make with more room.
    return generate(game, side, side, grade, 0, Style.OPEN)


def bare_regions(puzzle):
    return [region for region in puzzle.regions if not region & puzzle.given_cells]


@pytest.mark.parametrize(
    ("game", "grade"),
    [*(("nanro", grade) for grade in Grade), *(("nuribou", grade) for grade in QUICK_GRADES)],
)
def test_a_chart_is_unique_and_of_the_grade_asked_for(game, grade):
    puzzle = open_chart(game, grade)
    assert (solve(puzzle).count, grade_of(puzzle, Deadline())) == (1, grade)


def test_the_smallest_easy_nuribou_can_be_made():
    puzzle = generate("nuribou", 6, 6, Grade.EASY, 0, Style.OPEN)
    assert grade_of(puzzle, Deadline()) is Grade.EASY
    assert max(number for _, number in puzzle.givens) >= 10


def test_the_seed_decides_the_chart():
    again, other = (generate("nanro", 7, 7, Grade.MEDIUM, seed, Style.OPEN) for seed in (0, 1))
    assert open_chart("nanro", Grade.MEDIUM) == again != other


@pytest.mark.parametrize("grade", Grade)
def test_a_quarter_of_the_regions_have_no_given(grade):
    puzzle = open_chart("nanro", grade)
    assert 4 * len(bare_regions(puzzle)) >= len(puzzle.regions)


@pytest.mark.parametrize("grade", [Grade.MEDIUM, Grade.HARD, Grade.EXPERT])
def test_only_its_number_settles_some_cell_of_a_region_with_no_given(grade):
    puzzle = open_chart("nanro", grade)
    [answer] = solve(puzzle).solutions
    near_misses = (puzzle.finished_with(answer.filled ^ cell) for cell in each(sum(bare_regions(puzzle))))
    assert ["equal-neighbours"] in [check(puzzle, marks).broken for marks in near_misses]


@pytest.mark.parametrize("grade", QUICK_GRADES)
def test_an_island_has_ten_cells_or_more(grade):
    assert max(number for _, number in open_chart("nuribou", grade).givens) >= 10


def test_the_hints_compare_long_strips():
    reasons = [hint.deduction.step.why for _, hint in suggestions_for(open_chart("nuribou", Grade.MEDIUM))]
    assert any(f"of length {length} " in str(why) for why in reasons for length in range(3, 8))


def test_a_change_to_a_legal_nuribou_leaves_it_legal():
    puzzle, random = open_chart("nuribou", Grade.MEDIUM), Random(0)
    draft, vary = Draft(puzzle, solve(puzzle).solutions[0].filled), drafter_of("nuribou", Style.OPEN).vary
    for cell in puzzle.grid.singles * 5:
        draft = vary(draft, cell, random) or draft
        assert check(draft.puzzle, draft.puzzle.finished_with(draft.filled)).complete
    assert draft.puzzle != puzzle
