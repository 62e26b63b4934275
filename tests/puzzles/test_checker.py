from random import Random

import pytest

from app.catalog.symmetry import symmetries
from app.puzzles.checker import check
from app.puzzles.formats.layout import Layout, puzzle_from
from app.puzzles.formats.links import read_link
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from tests.puzzles.cases import corpus, fits, part_of, random_marks, small_puzzles, table_of
from tests.puzzles.pictures import nanro, nuribou


def test_verdicts_agree_with_the_corpus():
    for case in corpus("verdicts"):
        puzzle = read_link(case["link"])
        verdict = check(puzzle, read_marks(puzzle, case["marks"]))
        assert (verdict.complete, verdict.broken) == (case["complete"], case["broken"]), case


def test_verdicts_survive_rotation_and_reflection():
    for case in corpus("verdicts"):
        original = read_link(case["link"])
        for image in symmetries(table_of(original, case["marks"])):
            givens, regions, _ = map(list, zip(*(cell for row in image for cell in row), strict=True))
            layout = Layout(
                case["game"], len(image[0]), len(image), givens, regions if original.regions else None
            )
            puzzle = puzzle_from(layout)
            marks = read_marks(puzzle, ["".join(mark for *_, mark in row) for row in image])
            assert check(puzzle, marks).broken == case["broken"], case


# Other programs rely on these codes and ids. Add to them, but never rename one.
WARNINGS = [
    (nanro("2?. ??.", "aab aab"), "empty-region", "no-label", [(0, 2), (1, 2)]),
    (nanro("1#?"), "count", "too-many-labels", [(0, 0), (0, 1)]),
    (nanro("3?."), "count", "no-room-for-labels", [(0, 0), (0, 1), (0, 2)]),
    (nanro("3#."), "count", "too-few-labels", [(0, 0), (0, 1), (0, 2)]),
    (nanro("2?3"), "count", "givens-disagree", [(0, 0), (0, 1), (0, 2)]),
    (nanro("##? ##?"), "square", "full-square", [(0, 0), (0, 1), (1, 0), (1, 1)]),
    (nanro("?22?", "aabb"), "equal-neighbours", "equal-labels", [(0, 1), (0, 2)]),
    (nanro("##.#?"), "disconnected", "labels-cut-off", [(0, 3)]),
    (nanro("2#?1", "aaab"), "disconnected", "labels-cut-off", [(0, 3)]),
    (nuribou("##? #?3"), "bent-strip", "strip-bends", [(0, 0), (0, 1), (1, 0)]),
    (nuribou(".?#2?"), "island-no-number", "island-cut-off", [(0, 0)]),
    (nuribou("3.3?"), "island-many-numbers", "numbers-joined", [(0, 0), (0, 1), (0, 2)]),
    (nuribou("1.?"), "island-size", "island-too-big", [(0, 0), (0, 1)]),
    (nuribou("3?#"), "island-size", "island-too-small", [(0, 0), (0, 1)]),
    (nuribou("#*? .#. ?.?"), "equal-corner", "equal-strips", [(0, 0), (1, 1)]),
]


@pytest.mark.parametrize(("board", "rule", "message_id", "cells"), WARNINGS)
def test_a_warning_names_its_rule_message_and_cells(board, rule, message_id, cells):
    warning = check(board.puzzle, board.marks).warnings[0]
    assert (warning.rule, warning.message_id, warning.cells) == (rule, message_id, cells)
    assert not str(warning.message).startswith(("This", "These"))  # the player may be looking elsewhere


def test_unmarked_cells_are_a_fault():
    board = nuribou("2??")
    [fault] = check(board.puzzle, board.marks).faults
    assert (fault.rule, fault.message_id) == ("unknown-cells", "cells-to-mark")


def test_every_message_has_an_id_of_its_own_and_a_board_above():
    ids = [message.id for game in GAMES.values() for message in game.messages]
    assert sorted(ids) == sorted({"cells-to-mark", *(message_id for _, _, message_id, _ in WARNINGS)})


def test_equal_strips_are_no_warning_while_one_can_grow():
    board = nuribou("#*? .#? ?.?")
    assert check(board.puzzle, board.marks).warnings == []


def test_faults_explain_an_unfinished_board_that_has_no_warning():
    board = nanro("2#??", "aabb")
    verdict = check(board.puzzle, board.marks)
    assert verdict.warnings == []
    assert [(fault.rule, fault.cells) for fault in verdict.faults] == [("empty-region", [(0, 2), (0, 3)])]


@pytest.mark.parametrize("game", GAMES)
def test_no_warning_on_any_part_of_a_solution(game):
    random = Random(game)
    for case in corpus("puzzles"):
        if case["game"] == game and "solution" in case:
            puzzle = read_link(case["link"])
            for _ in range(40):
                marks = part_of(puzzle, read_marks(puzzle, case["solution"]), random)
                assert check(puzzle, marks).warnings == [], case


@pytest.mark.parametrize("game", GAMES)
def test_warnings_are_certain_and_short_and_a_full_board_never_lacks_one(game):
    random = Random(game)
    for puzzle, solutions in small_puzzles(game):
        for _ in range(20):
            marks = random_marks(puzzle, random)
            verdict = check(puzzle, marks)
            assert not (verdict.warnings and any(fits(marks, solution) for solution in solutions))
            assert verdict.warnings or verdict.complete or puzzle.unknown(marks)
            assert all(len(str(finding.message)) <= 70 and finding.cells for finding in verdict.warnings)
