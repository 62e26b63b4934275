"""The first lesson's boards are what their words say, and the atlas leads to the lessons."""

import itertools
import re
import textwrap

import pytest

from app.catalog import load_catalog
from app.learn.pages import exercises
from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.formats.links import read_link
from app.puzzles.formats.marks import read_marks, write_marks
from app.puzzles.games import GAMES
from app.puzzles.solver.search import find_solutions

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_each_board_of_the_first_lesson_is_tiny_and_has_one_way_to_finish(game):
    assert len(exercises(game)) in (5, 6)
    for exercise in exercises(game):
        puzzle = read_link(exercise["key"])
        begun = read_marks(puzzle, textwrap.wrap(exercise["marks"], puzzle.width))
        fitting = find_solutions(puzzle, Deadline(), limit=2, fitting=begun)
        assert ["".join(write_marks(puzzle, marks)) for marks in fitting] == [exercise["solution"]]
        assert len(exercise["marks"]) <= 12


@pytest.mark.parametrize(
    ("game", "board", "cell", "rule"),
    [
        ("nanro", 2, 3, "disconnected"),
        ("nanro", 3, 4, "square"),
        ("nanro", 4, 1, "equal-neighbours"),
        ("nuribou", 0, 1, "island-many-numbers"),
        ("nuribou", 1, 1, "island-size"),
        ("nuribou", 2, 3, "bent-strip"),
        ("nuribou", 3, 2, "equal-corner"),
    ],
)
def test_the_mark_that_a_board_warns_against_breaks_its_own_rule_first(game, board, cell, rule):
    exercise = exercises(game)[board]
    puzzle, marks = read_link(exercise["key"]), list(exercise["marks"])
    marks[cell] = "#" if exercise["solution"][cell] == "." else "."
    verdict = check(puzzle, read_marks(puzzle, textwrap.wrap("".join(marks), puzzle.width)))
    assert verdict.warnings[0].rule == rule


RULES_BY_BOARD = {
    "nanro": ["count", "empty-region", "disconnected", "square", "equal-neighbours", ""],
    "nuribou": ["island-many-numbers island-no-number", "island-size", "bent-strip", "equal-corner", ""],
}


@each_game
def test_every_slip_in_the_first_lesson_is_explained_by_the_rules_shown_so_far(game):
    shown = []
    for exercise, rules in zip(exercises(game), RULES_BY_BOARD[game], strict=True):
        shown += rules.split()
        puzzle = read_link(exercise["key"])
        choices = ["?#." if mark == "?" else mark for mark in exercise["marks"]]
        for marks in itertools.product(*choices):
            # The last board has too many positions to try, and by then every rule is known.
            if not rules and exercise["marks"].count("?") - marks.count("?") > 2:
                continue
            if all(mark in ("?", right) for mark, right in zip(marks, exercise["solution"], strict=True)):
                continue
            verdict = check(puzzle, read_marks(puzzle, textwrap.wrap("".join(marks), puzzle.width)))
            assert verdict.warnings[0].rule in shown if verdict.warnings else exercise["slip"], marks


@each_game
def test_every_technique_has_a_page_that_the_course_and_the_techniques_page_lead_to(site, game):
    paths = [f"/{game}/learn/{lesson.technique.id}" for lesson in load_catalog().lessons(game)]
    for page in ("course", "techniques"):
        assert re.findall(rf'href="(/{game}/learn/[^"]+)"', site.get(f"/{game}/{page}").text) == paths
    assert {site.get(path).status_code for path in paths} == {200}
    assert site.get(f"/{game}/learn/guessing").status_code == 404
