from dataclasses import asdict
from functools import cache
from random import Random

import pytest

from app.catalog import load_catalog
from app.puzzles.deadline import Deadline
from app.puzzles.deduction import hints
from app.puzzles.deduction.deduce import board_of, deductions_by, playbook_of, settle
from app.puzzles.deduction.hints import explain, hint
from app.puzzles.deduction.suggestions import Suggestion
from app.puzzles.deduction.what_if import WHAT_IF
from app.puzzles.errors import OutOfTime
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from app.puzzles.grid import union
from tests.puzzles.cases import fits, part_of, random_marks, small_puzzles
from tests.puzzles.pictures import nanro, nuribou


def hint_for(board):
    return hint(board.puzzle, board.marks)


def applied(board, marks):
    for mark in marks:
        board = board.marked(**{mark.mark: board.grid.at(*mark.cell)})
    return board


@cache
def followed(puzzle):
    board, path = board_of(puzzle), []
    while (given := hint_for(board)).kind != "done":
        assert given.marks
        path.append((board, given))
        board = applied(board, given.marks)
    return path


def first_what_ifs(game):
    """A what-if where the hard techniques give out on each chart, even if an expert one would do there."""
    for chart in load_catalog().charts(game):
        board = settle(board_of(chart.puzzle), Grade.HARD, Deadline())
        for deduction in deductions_by(WHAT_IF, board, Deadline()):
            yield board, explain(board.grid, Suggestion(deduction))


def test_a_hint_has_the_shape_that_the_api_promises():
    assert asdict(hint_for(nuribou("1?2?"))) == {
        "kind": "step",
        "technique_id": "finished-island",
        "technique": "A finished island",
        "grade": "easy",
        "message": "A 1 is a whole island, so every cell beside it is Dark.",
        "because": [(0, 0)],
        "marks": [{"cell": (0, 1), "mark": "filled"}],
        "steps": [],
        "groundwork": [],
        "cases": [],
    }


def test_a_skipped_blank_comes_with_the_label_that_it_leads_to():
    given = hint_for(nanro("#4? #?.", "aaa aaa"))
    [blank] = given.groundwork
    assert (given.technique_id, blank.technique_id) == ("just-enough-room", "fourth-corner")
    assert blank.message == "A label here would fill a 2×2 square, so the cell is blank."
    assert (blank.because, blank.marks) == ([(0, 0), (0, 1), (1, 0)], given.marks[1:])
    assert given.message == "Keep that blank in mind. This region has just one cell left for its last label."
    assert [(mark.cell, mark.mark) for mark in given.marks] == [((0, 2), "filled"), ((1, 1), "blank")]


def test_a_board_is_done_without_its_blanks():
    assert hint_for(nanro("2#?")).kind == "done"


@pytest.mark.parametrize(
    ("cells", "id"), [("1#", "done"), ("1?2#", "mistake"), ("4??", "no-solution"), ("?2?", "reveal")]
)
def test_a_hint_that_is_no_deduction_has_an_id_too(cells, id):
    assert hint_for(nuribou(cells)).technique_id == id


def test_mistakes_come_first():
    given = hint_for(nuribou("1?2#"))
    assert (given.kind, given.because, given.marks) == ("mistake", [(0, 3)], [])


def test_marks_from_different_solutions_are_a_mistake_together():
    given = hint_for(nuribou("#2#"))
    assert (given.kind, given.because) == ("mistake", [(0, 0), (0, 2)])
    assert "together" in given.message


def test_a_puzzle_with_no_solution_says_so():
    given = hint_for(nuribou("4??"))
    assert (given.kind, given.because) == ("mistake", [])
    assert "no solution" in given.message


def test_a_free_choice_is_revealed_as_one():
    given = hint_for(nuribou("?2?"))
    assert (given.kind, len(given.marks)) == ("reveal", 1)
    assert "Several solutions" in given.message


def test_a_mark_is_revealed_when_deduction_runs_out_of_time(monkeypatch):
    def too_slow(board, deadline):
        raise OutOfTime

    monkeypatch.setattr(hints, "next_suggestion", too_slow)
    given = hint_for(nuribou("1?2?"))
    assert (given.kind, [(mark.cell, mark.mark) for mark in given.marks]) == ("reveal", [((0, 1), "filled")])


@pytest.mark.parametrize("game", GAMES)
def test_hints_agree_with_brute_force_on_any_marks(game):
    random = Random(game)
    for puzzle, solutions in small_puzzles(game):
        for _ in range(4):
            board = board_of(puzzle, random_marks(puzzle, random))
            given, fitting = hint_for(board), [one for one in solutions if fits(board.marks, one)]
            assert (given.kind == "mistake") == (not fitting)
            if given.kind == "mistake":
                wrong = union(puzzle.grid.at(*cell) for cell in given.because)
                blamed = puzzle.start._make(cells & wrong for cells in board.marks)
                assert not any(fits(blamed, one) for one in solutions)
            else:
                agreeing = [fits(applied(board, given.marks).marks, one) for one in fitting]
                assert any(agreeing) if given.kind == "reveal" else all(agreeing)


@pytest.mark.parametrize("game", GAMES)
def test_hints_are_sound_from_any_part_of_an_atlas_solution(game):
    random = Random(game)
    for chart in load_catalog().charts(game):
        solution = read_marks(chart.puzzle, chart.solution)
        for _ in range(4):
            board = board_of(chart.puzzle, part_of(chart.puzzle, solution, random))
            given = hint_for(board)
            assert given.kind in ("step", "done"), chart.id
            assert fits(applied(board, given.marks).marks, solution), chart.id


@pytest.mark.parametrize("game", GAMES)
def test_following_hints_finishes_every_atlas_chart_at_its_grade(game):
    for chart in load_catalog().charts(game):
        given = [given for _, given in followed(chart.puzzle)]
        assert {one.kind for one in given} == {"step"}, chart.id
        assert max(Grade.from_label(one.grade) for one in given) is chart.grade, chart.id
        assert max(len(one.steps) for one in given) <= 6, chart.id
        assert max(len(one.cases) for one in given) <= 8, chart.id


@pytest.mark.parametrize("game", GAMES)
def test_a_what_if_plays_out_to_a_dead_end_on_the_visible_board(game):
    experts = [chart for chart in load_catalog().charts(game) if chart.grade is Grade.EXPERT]
    chains = [(board, given) for chart in experts for board, given in followed(chart.puzzle) if given.steps]
    chains += first_what_ifs(game)
    assert len(chains) >= len(experts) > 0
    for board, given in chains:
        supposed, concluded = given.steps[0].marks[0], given.marks[0]
        assert supposed.cell == concluded.cell
        assert supposed.mark != concluded.mark
        assert given.steps[-1].marks == []
        end = applied(board, [mark for step in given.steps for mark in step.marks])
        assert not end.filled & end.blank
        assert playbook_of(board.puzzle).dead_end(end, Grade.EXPERT)


@pytest.mark.parametrize("game", GAMES)
def test_each_part_of_a_hint_names_the_technique_that_makes_its_marks(game):
    techniques = {technique.id: technique for technique in GAMES[game].playbook.techniques}
    for chart in load_catalog().charts(game):
        for board, given in followed(chart.puzzle):
            assert all(techniques[step.technique_id].obvious for step in given.groundwork)
            for case in given.cases:
                assert (
                    case.technique_id == (given if case.step is None else given.steps[case.step]).technique_id
                )
            if given.steps:
                supposition, *forced, dead_end = given.steps
                assert given.technique_id == supposition.technique_id == dead_end.technique_id == "what-if"
                board = applied(board, supposition.marks)
                for step in forced:
                    found = union(one.cells for one in techniques[step.technique_id].find(board))
                    assert all(board.grid.at(*mark.cell) & found for mark in step.marks)
                    board = applied(board, step.marks)


def test_no_hint_is_spent_on_obvious_blanks_alone():
    for chart in load_catalog().charts("nanro"):
        obvious = [technique for technique in playbook_of(chart.puzzle).techniques if technique.obvious]
        for board, given in followed(chart.puzzle):
            plain = union(step.blank for technique in obvious for step in technique.find(board))
            assert any(not board.grid.at(*mark.cell) & plain for mark in given.marks), chart.id


@pytest.mark.parametrize("game", GAMES)
def test_exactly_one_of_the_cases_that_a_hint_lists_is_the_true_one(game):
    listed = [
        (read_marks(chart.puzzle, chart.solution), board, given.cases)
        for chart in load_catalog().charts(game)
        for board, given in followed(chart.puzzle)
        if given.cases and not given.steps
    ]
    assert listed
    for solution, board, cases in listed:
        assert [case.breaks for case in cases if fits(applied(board, case.marks).marks, solution)] == [None]
