"""The help cannot lie: every diagram and script goes through the engine."""

import re
from dataclasses import fields
from itertools import product

import pytest

from app.catalog import load_catalog
from app.pictures.figures import MARK_WORDS, cells_showing, read_figure, step_figures, technique_figure
from app.play.demonstration import demonstration
from app.puzzles.checker import check
from app.puzzles.deduction.deduce import board_of
from app.puzzles.formats.layout import Layout, puzzle_from
from app.puzzles.formats.marks import read_marks, write_marks
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from app.puzzles.grid import union
from app.puzzles.solver.search import solve
from app.web.rendering import help_for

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
    steps = [step for example in examples for step in example.hint.steps]
    cases = [case for example in examples for case in example.hint.cases]
    assert page.count('role="img"') - len(steps) - len(cases) == len(examples) >= 8
    ringed = [*steps, *(example.hint for example in examples)]
    assert page.count('data-outline="target"') == sum(len(part.marks) for part in ringed)


@pytest.mark.parametrize("game", GAMES)
def test_a_diagram_rings_its_conclusion(game):
    for example in load_catalog().examples(game):
        figure = technique_figure(example)
        solution = write_marks(example.puzzle, solve(example.puzzle).solutions[0])
        ringed = [cell for cell, outline in figure.outlines.items() if outline == "target"]
        assert figure.ghosts == {(row, column): MARK_WORDS[solution[row][column]] for row, column in ringed}


@pytest.mark.parametrize("game", GAMES)
def test_a_what_if_has_a_numbered_diagram_for_each_step(site, game):
    page, example = site.get(f"/{game}/techniques").text, load_catalog().examples(game)[-1]
    shown = {}
    for number, (step, (message, figure)) in enumerate(
        zip(example.hint.steps, step_figures(example), strict=True), 1
    ):
        shown |= {made.cell: made.mark for made in step.marks}
        assert figure.ghosts == shown
        assert f"{number}. {message}" in page
    assert shown


def test_a_count_that_is_only_so_far_is_left_to_the_client():
    [example] = [one for one in load_catalog().examples("nanro") if one.technique.id == "counts-left"]
    figure = technique_figure(example)
    assert figure.board_json
    assert "" in [text for row in figure.rows() for text, cell in row if cell["data-mark"] == "filled"]


@pytest.mark.parametrize(("game", "tip"), TIPS)
def test_a_technique_finds_a_tips_ringed_marks_on_the_board_as_drawn(game, tip):
    figure = figure_of(game, tip | {"board": re.sub("[+-]", "?", tip["board"])})
    board = board_of(figure.puzzle, read_marks(figure.puzzle, figure.marks))
    simple = GAMES[game].playbook.up_to(Grade.MEDIUM)
    found = union(step.cells for technique in simple for step in technique.find(board))
    assert set(cells_showing(tip["board"], "+-")) <= set(board.grid.cells(found))
