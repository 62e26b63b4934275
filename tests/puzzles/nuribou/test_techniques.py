from app.puzzles.nuribou import techniques
from tests.puzzles.pictures import after, nuribou


def test_a_finished_island_is_walled_in():
    assert after(techniques.finished_island, nuribou("2.? ???")) == "2.# ##?"


def test_a_question_mark_is_never_finished_and_never_has_to_grow():
    assert after(techniques.finished_island, nuribou("*?")) == "*?"
    assert after(techniques.only_exit, nuribou("*?")) == "*?"


def test_a_strip_has_white_sides():
    assert after(techniques.no_bends, nuribou("##? ???")) == "##? ..?"


def test_dark_cells_at_a_corner_are_not_joined():
    assert after(techniques.no_bends, nuribou("#? ?#")) == "#. .#"


def test_a_cell_between_two_islands_is_dark():
    assert after(techniques.between_islands, nuribou("2?? ?3?")) == "2#? #3?"


def test_an_island_takes_its_only_exit():
    assert after(techniques.only_exit, nuribou("3?? #??")) == "3.? #??"


def test_a_cell_that_no_island_can_reach_is_dark():
    assert after(techniques.out_of_reach, nuribou("2?? ???")) == "2?# ?##"


def test_reach_goes_round_dark_cells():
    assert after(techniques.out_of_reach, nuribou("3#? ???")) == "3## ??#"


def test_a_stray_white_cell_takes_its_only_exit():
    assert after(techniques.needs_a_number, nuribou(".?? #?5")) == "..? #?5"


def test_one_of_two_equal_strips_at_a_corner_grows():
    assert after(techniques.must_grow, nuribou("#1? .#?")) == "#1? .##"


def test_a_strip_stops_short_of_its_neighbours_length():
    assert after(techniques.must_stop, nuribou("##.. ..#?")) == "##.. ..#."


def test_an_island_does_not_take_on_too_much():
    assert after(techniques.too_much, nuribou("3?..")) == "3#.."
    assert after(techniques.too_much, nuribou("4?..")) == "4?.."


def test_an_island_with_just_enough_room_fills_it():
    assert after(techniques.just_enough_room, nuribou("4?# ??#")) == "4.# ..#"


def test_an_island_goes_through_a_narrow_passage():
    assert after(techniques.narrow_passage, nuribou("??#? 5??? ??#?")) == "??#? 5??? ??#?"
    assert after(techniques.narrow_passage, nuribou("??#? 7??? ??#?")) == "??#? 7..? ??#?"


def test_a_stray_takes_the_only_road_that_is_short_enough():
    assert after(techniques.road_to_a_number, nuribou("4??. ????")) == "4... ????"


def test_what_every_shape_shares_is_marked():
    assert after(techniques.every_shape, nuribou("2?? ???")) == "2?? ?#?"


def test_shapes_that_bend_a_strip_are_dropped():
    assert after(techniques.every_shape, nuribou("2?? ??? #??")) == "2#? .#? #??"


def test_shapes_that_leave_equal_strips_at_a_corner_are_dropped():
    assert after(techniques.shapes_and_corners, nuribou("1#?6 #..? ?.#? #??2")) == "1#?6 #..# ?.#. #?#2"


def test_a_list_that_is_too_long_to_draw_is_only_for_the_patient():
    board = nuribou("7?? ??? ?.# ?#.")
    assert after(techniques.follow_the_wall, board) == "7?? ??? ?.# ?#."
    assert after(techniques.follow_the_wall, board.for_the_patient(60)) == "7?? ?.? ..# ?#."


def test_a_large_island_leaves_its_neighbour_a_shape():
    assert after(techniques.room_for_neighbours, nuribou("???????8???3")) == ".......8#..3"


def test_an_island_in_the_open_has_too_many_shapes_to_list():
    open_board = " ".join(["?" * 7] * 3 + ["???9???"] + ["?" * 7] * 3)
    assert after(techniques.room_for_neighbours, nuribou(open_board)) == open_board


def test_shapes_that_strand_a_white_cell_are_dropped():
    assert after(techniques.room_for_neighbours, nuribou("??3?.")) == "??3?."
    assert after(techniques.nothing_stranded, nuribou("??3?.")) == "?#3.."
