"""The help cannot lie: every diagram and script goes through the engine."""

from dataclasses import fields
from itertools import product

import pytest

from app.catalog import load_catalog
from app.puzzles.checker import check
from app.puzzles.formats.layout import Layout, puzzle_from
from app.puzzles.formats.marks import read_marks, write_marks
from app.puzzles.games import GAMES
from app.puzzles.solver.search import solve
from app.web.pages.demonstration import demonstration
from app.web.pages.figures import cells_showing, read_figure
from app.web.pages.rendering import help_for

EXAMPLES = [(game, item) for game in GAMES for rule in help_for(game).rules for item in rule["examples"]]
TIPS = [(game, tip) for game in GAMES for tip in help_for(game).tips]


def figure_of(game, item):
    return read_figure(game, item["board"], item.get("regions"))


@pytest.mark.parametrize(("game", "item"), EXAMPLES + [(game, help_for(game).emblem) for game in GAMES])
def test_a_right_example_is_finished_and_a_wrong_one_breaks_only_its_rule(game, item):
    assert figure_of(game, item).verdict.broken == ([item["breaks"]] if "breaks" in item else [])


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_wrong_example(game):
    rules = {message.rule for message in GAMES[game].messages}
    assert {item["breaks"] for own, item in EXAMPLES if own == game and "breaks" in item} == rules


@pytest.mark.parametrize(("game", "tip"), TIPS)
def test_a_tips_ringed_marks_hold_in_every_way_of_finishing_its_board(game, tip):
    figure, ringed = figure_of(game, tip), cells_showing(tip["board"], "+-")
    rows = [
        [
            "".join(row)
            for row in product(
                *("#." if mark == "?" or (r, c) in ringed else mark for c, mark in enumerate(marks))
            )
        ]
        for r, marks in enumerate(figure.marks)
    ]
    finished = [
        board for board in product(*rows) if check(figure.puzzle, read_marks(figure.puzzle, board)).complete
    ]
    assert ringed
    assert finished
    assert all(board[r][c] == figure.marks[r][c] for board in finished for r, c in ringed)


@pytest.mark.parametrize("game", GAMES)
def test_the_demonstration_makes_only_right_marks_and_finishes_a_chart_outside_the_atlas(game):
    script = demonstration(game)
    puzzle = puzzle_from(Layout(*(script["layout"][field.name] for field in fields(Layout))))
    answer = solve(puzzle, None)
    solution = "".join(write_marks(puzzle, answer.solutions[0]))
    marks = list("".join(write_marks(puzzle, puzzle.start)))
    for cell, mark in (change for scene in script["scenes"] for change in scene["marks"]):
        assert marks[cell] == "?"
        marks[cell] = mark
    assert (answer.count, "".join(marks)) == (1, solution)
    assert puzzle not in [chart.puzzle for chart in load_catalog().charts(game)]


@pytest.mark.parametrize("game", GAMES)
def test_the_techniques_page_draws_each_technique(site, game):
    page, examples = site.get(f"/{game}/techniques").text, load_catalog().examples(game)
    assert page.count('role="img"') == len(examples) >= 8
    assert page.count('data-outline="target"') == sum(len(example.hint.marks) for example in examples)
