import pickle
from dataclasses import replace

import pytest

from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.layout import Layout, layout_of, puzzle_from
from app.puzzles.links import read_link
from app.puzzles.puzzle import read_marks, write_marks
from tests.puzzles.cases import corpus
from tests.puzzles.pictures import nanro, nuribou

PUZZLE = nuribou("??? ?2?").puzzle
LAYOUT = Layout("nanro", 3, 1, [1, None, "?"], [0, 0, 1])


def test_marks_round_trip():
    assert write_marks(PUZZLE, read_marks(PUZZLE, ["#?.", "?.#"])) == ["#?.", "?.#"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "2 rows of 3"),
        (["???", "?."], "2 rows of 3"),
        (["????", "?."], "2 rows of 3"),
        (["??1", "?.?"], "only the characters"),
        (["??\ud800", "?.?"], "only the characters"),
        (["???", "?#?"], "given in row 2, column 2"),
        (["???", "???"], "given in row 2, column 2"),
    ],
)
def test_bad_marks_name_their_cause(rows, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_marks(PUZZLE, rows)


def test_puzzles_and_errors_cross_between_processes():
    assert {pickle.loads(pickle.dumps(PUZZLE))} == {PUZZLE}
    for error in (PuzzleError("Why."), OutOfTime("Why.")):
        assert repr(pickle.loads(pickle.dumps(error))) == repr(error)


def test_layouts_round_trip():
    for case in corpus("puzzles"):
        puzzle = read_link(case["link"])
        assert puzzle_from(layout_of(puzzle)) == puzzle


def test_cells_that_share_an_index_but_do_not_join_are_separate_regions():
    assert layout_of(nanro("???", "aba").puzzle).regions == [0, 1, 2]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "nanro or nuribou"),
        ({"game": "nuribou"}, "has no regions"),
        ({"regions": None}, "needs regions"),
        ({"regions": [0]}, "regions must list all 3"),
        ({"width": 31}, "from 1 to 30"),
        ({"givens": [1]}, "givens must list all 3"),
        ({"givens": [-1, None, None]}, "whole number"),
        ({"givens": [True, None, None]}, "whole number"),
        ({"givens": [4096, None, None]}, "whole number"),
    ],
)
def test_bad_layouts_name_their_cause(change, cause):
    with pytest.raises(PuzzleError, match=cause):
        puzzle_from(replace(LAYOUT, **change))
