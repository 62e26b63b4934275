import pickle

from app.puzzles.errors import OutOfTime, PuzzleError
from tests.puzzles.pictures import nuribou

PUZZLE = nuribou("??? ?2?").puzzle


def test_puzzles_and_errors_cross_between_processes():
    assert {pickle.loads(pickle.dumps(PUZZLE))} == {PUZZLE}
    for error in (PuzzleError("Why."), OutOfTime("Why.")):
        assert repr(pickle.loads(pickle.dumps(error))) == repr(error)
