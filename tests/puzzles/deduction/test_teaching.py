"""Paths, explanations and soundness, held to the solver and to brute force."""

from random import Random

import pytest

from app.catalog import load_catalog
from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction import explanation, path, soundness
from app.puzzles.deduction.arguments import after, in_turn, needed
from app.puzzles.deduction.deduce import LONGEST_LIST, board_of
from app.puzzles.deduction.drills import technique_named
from app.puzzles.deduction.explanation import explain_cell
from app.puzzles.deduction.hints import hint, played
from app.puzzles.deduction.path import logical_path
from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.grid import each, first, union
from app.puzzles.puzzle import Marks
from app.puzzles.solver.search import solve
from tests.puzzles.cases import fits, part_of, random_marks, small_puzzles

pytestmark = pytest.mark.parametrize("game", GAMES)


def cells_of(board, step):
    return union(board.grid.at(*made.cell) for made in step.marks)


def play(board, steps, solutions):
    """Each step must mark only open cells, and a deduction must follow from the board that it is shown on."""
    for step in steps:
        assert step.marks
        assert not cells_of(board, step) & ~board.unknown
        before, board = board, played(board, step)
        kept = [solution for solution in solutions if fits(board.marks, solution)]
        assert kept == solutions or (kept and step.kind == "reveal")
        solutions = kept
        if step.kind == "step" and not step.steps:
            groundwork = union(cells_of(before, part) for part in step.groundwork)
            found = technique_named(board.puzzle.game, step.technique_id).find(
                before.marked(blank=groundwork).for_the_patient(LONGEST_LIST)
            )
            assert not cells_of(before, step) & ~groundwork & ~union(one.cells for one in found)
    return board


def out_of_time(*_):
    raise OutOfTime


def test_a_path_finishes_any_puzzle_that_has_a_solution(game):
    for puzzle, solutions in small_puzzles(game):
        if not solutions:
            with pytest.raises(PuzzleError, match="no solution"):
                logical_path(puzzle)
            continue
        found = logical_path(puzzle)
        assert check(puzzle, play(board_of(puzzle), found.steps, solutions).marks).complete
        guessed = len(solutions) > 1 or any(step.kind == "reveal" for step in found.steps)
        assert (found.grade is None) == guessed


def test_the_path_of_a_chart_is_its_hints_and_has_its_grade(game):
    for chart in load_catalog().charts(game)[::5]:
        found, board = logical_path(chart.puzzle), board_of(chart.puzzle)
        assert found.grade == chart.grade.label
        for step in found.steps:
            assert step == hint(chart.puzzle, board.marks)
            board = played(board, step)
        assert hint(chart.puzzle, board.marks).kind == "done"


def test_out_of_time_a_path_and_an_explanation_fall_back_on_reveals(game, monkeypatch):
    monkeypatch.setattr(path, "next_suggestion", out_of_time)
    monkeypatch.setattr(explanation, "direct_proof", out_of_time)
    puzzle = load_catalog().charts(game)[0].puzzle
    board, solutions = board_of(puzzle), list(solve(puzzle).solutions)
    found = logical_path(puzzle)
    assert found.grade is None
    assert check(puzzle, play(board, found.steps, solutions).marks).complete
    [step] = explain_cell(puzzle, board.marks, first(board.unknown)).steps
    assert (step.kind, cells_of(board, step)) == ("reveal", first(board.unknown))


def assert_explained(board, cell, fitting):
    found = explain_cell(board.puzzle, board.marks, cell)
    truths = {"filled" if solution.filled & cell else "blank" for solution in fitting}
    assert found.mark == (truths.pop() if len(truths) == 1 else None)
    if found.mark and cell & board.unknown:
        last = play(board, found.steps, fitting)
        assert all(fits(last.marks, solution) for solution in fitting)
        assert cells_of(board, found.steps[-1]) & cell
    else:
        assert found.steps == []
    return found.steps


def test_an_explanation_agrees_with_brute_force(game):
    random = Random(game)
    for puzzle, solutions in small_puzzles(game):
        true_marks = [part_of(puzzle, solution, random) for solution in solutions[:2]]
        for marks in [puzzle.start, random_marks(puzzle, random), *true_marks]:
            cell = random.choice(puzzle.grid.singles)
            if fitting := [solution for solution in solutions if fits(marks, solution)]:
                assert_explained(board_of(puzzle, marks), cell, fitting)
            else:
                with pytest.raises(PuzzleError, match="No solution fits"):
                    explain_cell(puzzle, marks, cell)


def test_any_cell_of_a_chart_is_explained_by_deduction_alone(game):
    random = Random(game)
    for chart in load_catalog().charts(game)[::3]:
        solution = read_marks(chart.puzzle, chart.solution)
        for marks in chart.puzzle.start, part_of(chart.puzzle, solution, random):
            steps = assert_explained(
                board_of(chart.puzzle, marks), random.choice(chart.puzzle.grid.singles), [solution]
            )
            assert all(step.kind == "step" for step in steps)


def test_a_cell_that_the_next_hint_marks_takes_one_step(game):
    for chart in load_catalog().charts(game)[::12]:
        board = board_of(chart.puzzle)
        for step in logical_path(chart.puzzle).steps:
            assert len(explain_cell(chart.puzzle, board.marks, board.grid.at(*step.marks[0].cell)).steps) == 1
            board = played(board, step)


def test_no_step_of_an_explanation_can_be_left_out(game):
    for chart in load_catalog().charts(game)[:24:4]:
        start = board_of(chart.puzzle)
        for cell in each(start.unknown):
            truth = Marks(*(cells & cell for cells in read_marks(chart.puzzle, chart.solution)))
            argument = explanation._argument_for(truth, start, Deadline())
            argument = needed(start, argument, cell, Deadline())
            for index in range(len(argument)):
                rest = in_turn(start, argument[:index] + argument[index + 1 :], Deadline())
                assert after(start, rest).unknown & cell


@pytest.mark.parametrize("listed", [2, 32])
def test_soundness_agrees_with_brute_force(game, listed, monkeypatch):
    monkeypatch.setattr(soundness, "_SOLUTIONS_LISTED", listed)
    random = Random(game)
    for puzzle, solutions in small_puzzles(game):
        cells, moves, expected = puzzle.grid.singles, [], []
        board = dict.fromkeys(each(puzzle.unknown(puzzle.start)), "?")
        for _ in range(30):
            moves.append([(random.randrange(len(cells)), random.choice("#.??")) for _ in range(2)])
            board |= {cells[index]: symbol for index, symbol in moves[-1] if cells[index] in board}
            marks = Marks(*(union(cell for cell in board if board[cell] == symbol) for symbol in "#."))
            expected.append(any(fits(marks, solution) for solution in solutions))
        history = "".join("".join(f"{index}{symbol}" for index, symbol in move) + "," for move in moves)
        assert soundness.soundness(puzzle, history) == expected
