import pytest

from app.puzzles.deduction.examination import Examination, examine
from app.puzzles.grade import Grade
from tests.puzzles.pictures import nuribou


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        (nuribou("4??"), Examination(0, None)),
        (nuribou("2??"), Examination(1, Grade.EASY)),
        (nuribou("?2?"), Examination(2, None)),
    ],
)
def test_examining_a_puzzle(board, expected):
    assert examine(board.puzzle) == expected
