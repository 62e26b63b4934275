import pytest

from app.puzzles.errors import PuzzleError
from app.puzzles.formats.marks import read_marks, write_marks
from tests.puzzles.pictures import nuribou

PUZZLE = nuribou("??? ?2?").puzzle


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
