from app.puzzles.nanro import techniques
from tests.puzzles.pictures import after, nanro


def test_a_region_at_its_count_is_blank_elsewhere():
    assert after(techniques.at_its_count, nanro("2#??", "aaab")) == "2#.?"


def test_three_labels_blank_the_fourth_corner():
    assert after(techniques.fourth_corner, nanro("## #?")) == "## #."


def test_a_label_blanks_the_cell_across_a_border_if_the_numbers_are_equal():
    assert after(techniques.equal_numbers, nanro("?2? ??2", "aab aab")) == "?2. ?.2"
    assert after(techniques.equal_numbers, nanro("?3? ??2", "aab aab")) == "?3? ??2"


def test_a_region_with_just_enough_room_fills_it():
    assert after(techniques.just_enough_room, nanro("3?.?")) == "3#.#"


def test_a_region_without_a_number_takes_its_last_cell():
    assert after(techniques.just_enough_room, nanro(".?")) == ".#"


def test_a_group_takes_its_only_way_out():
    assert after(techniques.only_way_out, nanro("#?? .?#")) == "##? .?#"


def test_a_lone_group_need_not_grow():
    assert after(techniques.only_way_out, nanro("#?")) == "#?"


def test_a_sealed_pocket_is_blank():
    assert after(techniques.sealed_pocket, nanro("#?.??")) == "#?..."


def test_every_route_between_labels_takes_the_bottleneck():
    assert after(techniques.bottleneck, nanro("#?.?# ????? ??.??")) == "#?.?# ?###? ??.??"


def test_a_square_that_needs_the_last_blank_fills_the_rest():
    assert after(techniques.no_blank_to_spare, nanro("4?? ??.")) == "4?# ??."


def test_every_choice_of_squares_counts_the_blanks():
    assert after(techniques.no_blank_to_spare, nanro("5?? ???")) == "5?# #?#"


def test_a_region_without_a_number_avoids_its_neighbours_count():
    assert after(techniques.counts_left, nanro("1#?", "abb")) == "1##"
    assert after(techniques.counts_left, nanro("#2#?", "aabb")) == "#2#."


def test_what_every_placement_shares_is_marked():
    assert after(techniques.every_placement, nanro("?5? ???")) == "#5# #.#"


def test_a_cell_that_clashes_with_every_placement_is_blank():
    assert after(techniques.crowded_out, nanro("2?? ??2", "aab abb")) == "2.? ?.2"


def test_placements_that_cut_labels_off_are_dropped():
    assert after(techniques.way_through, nanro("?2?1", "aaab")) == ".2#1"


def test_a_crossing_that_takes_every_label_leaves_the_rest_blank():
    regions = "abbbc bbbbb bbbbb"
    assert after(techniques.costly_crossing, nanro("1???1 ????? ??5??", regions)) == "1###1 ..#.. ..5.."


def test_a_crossing_with_a_label_to_spare_settles_nothing():
    regions = "abbbc bbbbb bbbbb"
    assert after(techniques.costly_crossing, nanro("1???1 ????? ??6??", regions)) == "1???1 ????? ??6??"


def test_a_crossing_may_pass_through_another_region_on_the_way():
    assert after(techniques.costly_crossing, nanro("3???1 ??...", "aabac aaaac")) == "3#?#1 ....."


def test_a_placement_that_blocks_a_neighbour_is_dropped():
    assert after(techniques.room_for_neighbours, nanro("?2??2 ?????", "aaabb ccccc")) == "#2.?2 ?????"


def test_a_region_without_a_number_avoids_the_count_that_its_neighbour_must_touch():
    assert after(techniques.room_for_neighbours, nanro("2?#?", "aabb")) == "2?#."
