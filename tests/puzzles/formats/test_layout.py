from dataclasses import replace

import pytest

from app.puzzles.errors import PuzzleError
from app.puzzles.formats.layout import Layout, layout_of, puzzle_from
from app.puzzles.formats.links import read_link
from tests.puzzles.cases import corpus
from tests.puzzles.pictures import nanro

LAYOUT = Layout("nanro", 3, 1, [1, None, "?"], [0, 0, 1])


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
