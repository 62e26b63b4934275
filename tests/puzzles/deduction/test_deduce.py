from functools import reduce
from itertools import islice
from random import Random

import pytest

from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, deductions_by, grade_of, playbook_of, settle, techniques_of
from app.puzzles.deduction.technique import Board
from app.puzzles.deduction.what_if import WhatIf
from app.puzzles.formats.links import read_link
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from tests.puzzles.cases import corpus, fits, part_of, random_marks, small_puzzles

pytestmark = pytest.mark.parametrize("game", GAMES)


# Other programs rely on these ids. Add to them, but never rename one.
PUBLISHED_IDS = {
    "nanro": {
        Grade.EASY: "region-at-its-count fourth-corner equal-numbers just-enough-room",
        Grade.MEDIUM: "only-way-out bottleneck no-blank-to-spare counts-left sealed-pocket",
        Grade.HARD: "every-placement crowded-out way-through",
        Grade.EXPERT: "costly-crossing room-for-neighbours what-if",
    },
    "nuribou": {
        Grade.EASY: "finished-island no-bends between-islands only-exit out-of-reach",
        Grade.MEDIUM: "white-needs-a-number strip-must-grow strip-must-stop too-much just-enough-room",
        Grade.HARD: "narrow-passage road-to-a-number every-shape shapes-and-corners",
        Grade.EXPERT: "follow-the-wall room-for-neighbours nothing-stranded what-if",
    },
}


def positions(game):
    """Correct partial boards, each with every solution that fits it."""
    random = Random(game)
    for puzzle, solutions in small_puzzles(game):
        for solution in solutions[:3]:
            marks = part_of(puzzle, solution, random)
            yield board_of(puzzle, marks), [other for other in solutions if fits(marks, other)]
    for case in corpus("puzzles"):
        if case["game"] == game and "solution" in case:
            puzzle = read_link(case["link"])
            solution = read_marks(puzzle, case["solution"])
            for _ in range(12):
                yield board_of(puzzle, part_of(puzzle, solution, random)), [solution]


def test_the_table_runs_from_easy_to_expert(game):
    grades = [technique.grade for technique in techniques_of(game)]
    assert grades == sorted(grades)
    assert set(grades) == set(Grade)


def test_every_technique_is_sound_from_any_correct_position(game):
    tried = set()
    for board, solutions in positions(game):
        assert playbook_of(board.puzzle).dead_end(board, Grade.HARD) is None
        for technique in techniques_of(game):
            for deduction in deductions_by(technique, board, Deadline()):
                tried.add(technique)
                assert deduction.step.cells & board.unknown == deduction.step.cells != 0
                assert all(fits(deduction.step, solution) for solution in solutions), technique.id
    assert tried == set(techniques_of(game))


def marked_by(techniques, board):
    while steps := [step for technique in techniques for step in technique.find(board)]:
        board = reduce(Board.after, steps, board)
    return board.marks


@pytest.mark.parametrize("grade", [Grade.EASY, Grade.MEDIUM, Grade.HARD])
def test_settling_makes_exactly_the_marks_that_the_techniques_do(game, grade):
    idea = GAMES[game].open_drafter.key_idea
    for board, _ in positions(game):
        for seen in [board, idea.blind_board(board.puzzle, *board.marks)] if idea else [board]:
            techniques = playbook_of(board.puzzle).up_to(grade)
            assert settle(seen, grade, Deadline()).marks == marked_by(techniques, seen)


def test_knowing_the_answer_finds_the_same_what_if(game):
    found = []
    for board, (solution, *_) in islice(positions(game), 0, None, 5):
        what_if = WhatIf(playbook_of(board.puzzle), Grade.MEDIUM, Deadline())
        found.append(what_if.any_short(board, solution.filled))
        assert found[-1] == what_if.any_short(board)
    assert any(found)


def test_dead_ends_agree_with_the_checker_on_full_boards(game):
    random = Random(game)
    for puzzle, _ in small_puzzles(game):
        if len({number for _, number in puzzle.givens}) > 1 and puzzle.regions:
            continue  # givens that disagree are the solver's to report, before any deduction
        for _ in range(10):
            marks = puzzle.finished_with(random_marks(puzzle, random).filled)
            dead_end = playbook_of(puzzle).dead_end(board_of(puzzle, marks), Grade.MEDIUM)
            assert (dead_end is None) == check(puzzle, marks).complete


def test_a_puzzle_with_several_solutions_has_no_grade(game):
    several = [puzzle for puzzle, solutions in small_puzzles(game) if len(solutions) > 1]
    assert {grade_of(puzzle, Deadline()) for puzzle in several} == {None}


def test_deduction_finishes_most_small_published_puzzles(game, published):
    puzzles = [read_link(case["link"]) for case in published[game] if case["width"] <= 8][:10]
    finished = [puzzle for puzzle in puzzles if grade_of(puzzle, Deadline())]
    assert len(finished) >= 0.8 * len(puzzles)


def test_every_technique_keeps_its_published_id_and_grade(game):
    published_ids = [(id, grade) for grade, ids in PUBLISHED_IDS[game].items() for id in ids.split()]
    assert [(technique.id, technique.grade) for technique in techniques_of(game)] == published_ids


def test_a_board_reads_the_same_however_its_marks_were_made(game):
    random = Random(game)
    for puzzle, _ in small_puzzles(game):
        board, marks = board_of(puzzle), random_marks(puzzle, random)
        techniques = playbook_of(puzzle).up_to(Grade.MEDIUM)
        for cell in random.sample(puzzle.grid.singles, len(puzzle.grid.singles)):
            afresh = board_of(puzzle, board.marks)
            assert all(list(each.find(board)) == list(each.find(afresh)) for each in techniques)
            board = board.marked(marks.filled & cell, marks.blank & cell)
