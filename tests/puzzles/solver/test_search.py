import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial
from random import Random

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
from tests.puzzles.cases import brute_force, corpus, fits, part_of, random_marks, small_puzzles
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
def test_the_solver_agrees_with_published_answers(game, published):
    assert_agrees_with(published[game])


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


def test_white_groups_may_go_without_a_number_when_that_rule_is_left_out():
    rule = "island-no-number"
    for puzzle, _ in small_puzzles("nuribou")[:60]:
        found = find_solutions(puzzle, Deadline(), limit=5000, without=rule)
        assert sorted(found) == sorted(brute_force(puzzle, ignoring=rule)), puzzle


@pytest.mark.parametrize("game", GAMES)
def test_marks_leave_exactly_the_solutions_that_fit_them(game):
    random = Random(0)
    for puzzle, solutions in small_puzzles(game):
        for marks in (random_marks(puzzle, random), *(part_of(puzzle, one, random) for one in solutions[:2])):
            found = find_solutions(puzzle, Deadline(), limit=5000, fitting=marks)
            assert sorted(found) == sorted(one for one in solutions if fits(marks, one)), (puzzle, marks)


def test_the_help_for_a_stalled_search_changes_no_answer(monkeypatch):
    """With the shortest of slices, even small boards get the extra clauses and the local search."""
    monkeypatch.setattr("app.puzzles.solver.search.Formula", partial(Formula, first_slice=1))
    monkeypatch.setattr("app.puzzles.solver.formula._LATER_SLICE", 2000)
    monkeypatch.setattr("app.puzzles.nuribou.encoding.LARGE", 2)
    for puzzle, solutions in small_puzzles("nuribou"):
        assert sorted(find_solutions(puzzle, Deadline(60), limit=5000)) == sorted(solutions), puzzle
    assert_agrees_with(case for case in corpus("puzzles") if case["game"] == "nuribou")


@pytest.mark.parametrize(
    "body",
    [
        "15/15/m1i1zzm2oeibzzx-32v3zxczh-41s",
        "20/20/lazh4s1q-32zkczzh1w6zw-17zp-58m1zy-38zzz2zzzck2r",
        "20/20/zzzzzg-74zzzp-6azzr-34zzzzzzzzr-45g",
    ],
)
def test_several_large_islands_are_solved(body):
    puzzle = read_link(f"https://puzz.link/p?nuribou/{body}")
    one, other = solve(puzzle, seconds=120).solutions
    assert one != other
    assert check(puzzle, one).complete
    assert check(puzzle, other).complete


def test_both_ways_of_counting_a_region_agree(monkeypatch):
    """Small boards are made to use what is meant for large regions and high counts."""
    monkeypatch.setattr("app.puzzles.nanro.encoding.tally._MOST_COUNTED_AT_ONCE", 1)
    monkeypatch.setattr("app.puzzles.nanro.encoding.unknown_counts._COMPARED_EAGERLY", 1)
    for puzzle, solutions in small_puzzles("nanro"):
        assert sorted(find_solutions(puzzle, Deadline(), limit=5000)) == sorted(solutions), puzzle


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
