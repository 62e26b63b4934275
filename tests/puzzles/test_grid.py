from random import Random

from app.puzzles.grid import Grid, common, each, union

GRID = Grid(5, 4)


def random_sets():
    random = Random(1)
    return [(random.getrandbits(24) | random.getrandbits(24)) & GRID.all for _ in range(200)]


def test_neighbours_do_not_wrap_round_the_edge():
    assert GRID.cells(GRID.beside(GRID.at(1, 4))) == [(0, 4), (1, 3), (2, 4)]
    assert GRID.cells(GRID.diagonal_to(GRID.at(1, 0))) == [(0, 1), (2, 1)]
    assert GRID.cells(GRID.around(GRID.at(3, 4))) == [(2, 3), (2, 4), (3, 3), (3, 4)]


def test_groups_join_by_sides_only():
    pair, lone = GRID.at(0, 0) | GRID.at(0, 1), GRID.at(1, 2)
    assert GRID.groups(pair | lone) == [pair, lone]


def test_no_sets_have_no_cells_in_common():
    assert (common([]), common([0b011, 0b110])) == (0, 0b010)


def test_every_cell_that_splits_a_set_is_a_pinch():
    for cells in random_sets():
        groups = len(GRID.groups(cells))
        splitting = union(cell for cell in each(cells) if len(GRID.groups(cells ^ cell)) > groups)
        assert not splitting & ~GRID.pinches(cells)
    assert not GRID.pinches(GRID.all)


def test_fourth_corners_are_the_cells_that_complete_a_block():
    for cells in random_sets():
        blocks = GRID.blocks_within(cells)
        completing = union(
            cell for cell in each(GRID.all & ~cells) if GRID.blocks_within(cells | cell) != blocks
        )
        assert GRID.fourth_corners(cells) & ~cells == completing
