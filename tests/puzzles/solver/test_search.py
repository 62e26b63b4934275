import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.errors import OutOfTime
from app.puzzles.formats.layout import Layout, puzzle_from
from app.puzzles.formats.links import read_link
from app.puzzles.formats.marks import write_marks
from app.puzzles.games import GAMES
from app.puzzles.grid import Grid
from app.puzzles.solver.formula import Formula
from app.puzzles.solver.search import find_solutions, solve
from tests.puzzles.cases import brute_force, corpus, published, small_puzzles
from tests.puzzles.pictures import nanro, nuribou


def assert_agrees_with(cases):
    for case in cases:
        puzzle = read_link(case["link"])
        answer = solve(puzzle)
        assert answer.count == case["solutions"], case
        assert answer.count != 1 or write_marks(puzzle, answer.solutions[0]) == case["solution"], case


def test_the_solver_agrees_with_the_corpus():
    assert_agrees_with(corpus("puzzles"))


@pytest.mark.parametrize("game", GAMES)
def test_the_solver_agrees_with_published_answers(game):
    assert_agrees_with(published(game))


@pytest.mark.parametrize("game", GAMES)
def test_the_solver_finds_exactly_what_brute_force_does(game):
    assert {min(len(solutions), 2) for _, solutions in small_puzzles(game)} == {0, 1, 2}
    for puzzle, solutions in small_puzzles(game):
        assert sorted(find_solutions(puzzle, Deadline(), limit=5000)) == sorted(solutions), puzzle


@pytest.mark.parametrize(
    ("game", "rule"),
    [(game.name, rule) for game in GAMES.values() for rule in game.drafter.rules_that_matter],
)
def test_leaving_a_rule_out_matches_brute_force_without_it(game, rule):
    for puzzle, _ in small_puzzles(game)[:60]:
        found = find_solutions(puzzle, Deadline(), limit=5000, without=rule)
        assert sorted(found) == sorted(brute_force(puzzle, ignoring=rule)), puzzle


def test_large_unknown_counts_must_differ_too():
    row = "*" * 10
    assert solve(nanro(row + row, "a" * 10 + "b" * 10).puzzle).count == 0
    assert solve(nanro(row + row + "?", "a" * 10 + "b" * 11).puzzle).count == 1


@pytest.mark.parametrize("board", [nanro("0?"), nanro("3?"), nuribou("0?"), nuribou("3?"), nuribou("11")])
def test_impossible_numbers_leave_no_solution(board):
    assert solve(board.puzzle).count == 0


def test_the_largest_board_is_solved():
    halves = [column // 15 for _ in range(30) for column in range(30)]
    puzzle = puzzle_from(Layout("nanro", 30, 30, [None] * 900, halves))
    assert [check(puzzle, solution).complete for solution in solve(puzzle).solutions] == [True, True]


def test_the_search_stops_at_its_deadline():
    with pytest.raises(OutOfTime):
        solve(nuribou("2??").puzzle, seconds=-1)


def test_ctrl_c_during_a_search_is_an_ordinary_keyboard_interrupt():
    """The signal comes from another process, since the search may hold up this one's threads."""
    script = f"import os, time; time.sleep(0.3); os.kill({os.getpid()}, {signal.SIGINT:d})"
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with closing(Formula(Grid(1, 1), Deadline(60))) as formula:
        pigeons = [formula.new_variables(20) for _ in range(21)]
        for holes in pigeons:
            formula.any_of(list(holes))
        for hole in zip(*pigeons, strict=True):
            formula.at_most(hole, 1)
        with subprocess.Popen([sys.executable, "-c", script]), pytest.raises(KeyboardInterrupt):
            formula.model()
    signal.signal(signal.SIGINT, earlier)
