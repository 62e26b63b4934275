from itertools import combinations
from random import Random

from app.puzzles.grid import Grid, union
from app.puzzles.nuribou.board import equal_tips
from app.puzzles.nuribou.drafting import sketch


def test_equal_tips_are_where_equal_strips_meet():
    random = Random(0)
    for _ in range(300):
        grid = Grid(random.randint(1, 12), random.randint(1, 12))
        dark = sketch(grid, random).filled
        assert equal_tips(grid, dark) == union(
            grid.diagonal_to(one) & other | grid.diagonal_to(other) & one
            for one, other in combinations(grid.groups(dark), 2)
            if one.bit_count() == other.bit_count()
        )
