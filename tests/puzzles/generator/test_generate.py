from random import Random

import pytest

from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import puzzle_key
from app.puzzles.games import GAMES
from app.puzzles.generator import generate as generator
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.generate import generate
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.solver.search import rule_matters, solve


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize(("game", "most_givens"), [("nanro", 0.3), ("nuribou", 0.2)])
def test_a_chart_is_unique_lean_and_of_the_grade_asked_for(game, most_givens, grade):
    for width, height in ((GAMES[game].drafter.sides[0],) * 2, (7, 5)):
        puzzle = generate(game, width, height, grade, seed=1)
        assert (puzzle.game, puzzle.width, puzzle.height) == (game, width, height)
        assert solve(puzzle).count == 1
        assert grade_of(puzzle, Deadline()) is grade
        assert len(puzzle.givens) <= most_givens * width * height
        assert all(region & puzzle.given_cells for region in puzzle.regions)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_matters_above_easy(game):
    puzzle = generate(game, 6, 6, Grade.MEDIUM, seed=2)
    assert all(rule_matters(puzzle, rule) for rule in GAMES[game].drafter.rules_that_matter)


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_decides_the_chart(game):
    one, again, other = (generate(game, 6, 6, Grade.HARD, seed) for seed in (7, "7", 8))
    assert one == again != other


@pytest.mark.parametrize(
    ("game", "size", "style", "cause"),
    [
        ("nanro", 4, Style.CLASSIC, "from 5×5 to 14×14"),
        ("nuribou", 15, Style.CLASSIC, "from 4×4 to 14×14"),
        ("nuribou", 5, Style.OPEN, "in the open style is made in sizes from 6×6"),
        ("chess", 8, Style.OPEN, "nanro or nuribou"),
    ],
)
def test_what_is_not_offered_is_refused(game, size, style, cause):
    with pytest.raises(PuzzleError, match=cause):
        generate(game, size, size, Grade.EASY, 1, style)


def test_the_generator_gives_up_rather_than_pass_off_a_wrong_grade(monkeypatch):
    monkeypatch.setattr(generator, "_CHANGES_IN_ALL", 2000)
    monkeypatch.setattr(generator, "hinted_grade", lambda puzzle: Grade.MEDIUM)
    with pytest.raises(PuzzleError, match="No 4×4 chart of that grade"):
        generate("nuribou", 4, 4, Grade.EASY, seed=1)


@pytest.mark.parametrize(
    ("game", "key"),
    [
        ("nanro", "nanro/7/6/6atr59m0t8kq2861h2g4h3n4p4h4g4g43g4h5"),
        ("nuribou", "nuribou/7/6/h1g1p5g3h6q2h4k2"),
    ],
)
def test_a_seed_gives_the_same_chart_on_any_machine(game, key):
    assert puzzle_key(generate(game, 7, 6, Grade.MEDIUM, seed=3)) == key


@pytest.mark.parametrize("game", GAMES)
def test_a_drafter_sees_a_breach_exactly_when_the_checker_does(game):
    random, verdicts = Random(0), set()
    for drafter in [drafter_of(game, style) for style in Style] * 10:
        draft = drafter.sketch(Grid(6, 6), random)
        for cell in draft.puzzle.grid.singles * 4:
            puzzle, filled = draft = drafter.vary(draft, cell, random) or draft
            verdicts.add(legal := check(puzzle, puzzle.finished_with(filled)).complete)
            assert legal == (not drafter.breaches(draft))
            assert puzzle == puzzle.numbered(puzzle.given_cells, filled)
    assert verdicts == {True, False}


def test_a_side_may_be_as_long_as_14():
    puzzle = generate("nuribou", 14, 4, Grade.MEDIUM, seed=1)
    assert (puzzle.width, solve(puzzle).count, grade_of(puzzle, Deadline())) == (14, 1, Grade.MEDIUM)
