"""What the board says: labels, counts, warnings, tries and the finish."""

import re

from playwright.sync_api import expect

from tests.browser.player import free_cells, link_to, open_water

NANRO = link_to("nanro", "3?1 ??? ???", "AAB AAB CCC")
NURIBOU = link_to("nuribou", "2?? ??? 4??")


def test_one_tap_writes_the_regions_number_or_a_provisional_count(player):
    player.open_link(NANRO).click(3, 6)
    expect(player.cells).to_have_text(["3", "", "1", "3", "", "", "1", "", ""])
    player.click(7)
    expect(player.cells).to_have_text(["3", "", "1", "3", "", "", "2", "2", ""])
    assert player.having("data-provisional") == [6, 7]


def test_a_note_of_the_expected_number_is_saved_and_undone(player):
    counts = player.page.locator("#counts")
    player.open_link(NANRO).click(6)
    player.press("3")
    expect(counts).to_contain_text("1 of your 3")
    player.press("0")
    expect(counts).to_contain_text("1 so far")
    player.reload().press("z", "Control+End")
    expect(counts).to_contain_text("1 of your 3")


def test_counts_follow_the_cursor_and_the_last_mark(player):
    counts = player.page.locator("#counts")
    player.open_link(NURIBOU).click(3, 4)
    expect(counts).to_have_text("Dark group: 2 · 3 open cells beside")
    player.press("ArrowDown", "ArrowLeft")
    expect(counts).to_have_text("Dark group: 2 Island: 1 of 4 · 1 open cell beside")
    player.open_link(NANRO).click(1)
    expect(counts).to_have_text("Region: 2 of 3 4 cells, 2 open")


def test_a_cell_is_named_in_full(player):
    player.open_link(NANRO).click(4)
    expect(player.cells.nth(2)).to_have_accessible_name("Row 1, column 3, given 1, region 2, border left")
    expect(player.cells.nth(4)).to_have_accessible_name(
        "Row 2, column 2, label 3, region 1, border right and bottom"
    )


def test_a_warning_has_a_shape_and_a_sentence_and_goes_when_mended(player):
    player.open_link(open_water(5, 5)).click(0, 1, 6)
    expect(player.page.get_by_role("status").filter(has_text="straight")).to_be_visible()
    assert player.having("data-warned") == [0, 1, 6]
    player.click(6)
    expect(player.message).not_to_contain_text("straight")
    assert player.having("data-warned") == []


def test_with_warnings_off_only_check_or_a_board_that_looks_done_shows_them(player):
    player.open_link(NURIBOU).set("Warnings", False)
    player.click(1, 4)
    with player.page.expect_response(lambda answer: "check" in answer.url and answer.json()["warnings"]):
        player.click(5)
    assert player.having("data-warned") == []
    player.choose("Check")
    expect(player.message).to_contain_text("straight")
    player.click(3)
    assert player.having("data-warned") == []
    player.button("Fill the rest White").click()
    expect(player.message).to_contain_text("straight")


def test_a_board_that_looks_done_says_why_it_is_not_even_without_a_certain_warning(player):
    player.open_link(NANRO).click(1, 3, 6, 7, 8)
    expect(player.message).to_contain_text("Two 3s touch")
    player.click(6, 7)
    player.press("1")
    expect(player.message).to_contain_text("cut off")


def test_tries_nest_survive_a_reload_and_can_be_undone(player):
    player.open_link(open_water(5, 5)).click(0)
    player.press("t")
    player.click(2)
    player.button("Try").click()
    player.click(4)
    assert player.reload().having("data-pencil") == [2, 4]
    player.button("Discard").click()
    assert player.marks()[:5] == "#?#??"
    player.press("z", "k", "k")
    assert (player.marks()[:5], player.having("data-pencil")) == ("#?#?#", [])
    expect(player.button("Keep")).to_be_hidden()


def test_a_board_finished_in_pencil_is_a_first_solve(player):
    player.open("nuribou-002").press("t")
    player.solve().expect_attempt("first")
    expect(player.page.locator("#announcer")).to_contain_text("Finished in")


def test_fill_the_rest_is_one_step(player):
    player.open_link(NURIBOU).click(3)
    player.button("Fill the rest White").click()
    assert player.marks() == "...#....."
    player.press("z")
    assert player.marks() == ".??#??.??"


def test_a_puzzle_with_two_answers_accepts_both(player):
    player.open_link(link_to("nanro", "2? ??", "AA AA"))
    expect(player.message).to_contain_text("several solutions")
    player.click(1)
    player.expect_state("complete").settle().click(1)
    player.expect_state("playing").click(2)
    player.expect_state("complete")


def test_the_server_has_the_last_word_on_a_finish(player):
    refusal = {
        "complete": False,
        "broken": ["count"],
        "warnings": [{"rule": "count", "cells": [], "message": "No."}],
    }
    player.page.route("**/api/check", lambda route: route.fulfill(json=refusal))
    player.page.clock.install()
    player.open("nanro-002").stop_time()
    *most, last = free_cells("nanro-002", "#")
    player.click(*most)
    with player.page.expect_response(lambda answer: "final" in (answer.request.post_data or "")):
        player.click(last)
    player.page.wait_for_load_state("networkidle")
    player.page.evaluate("fetch('../healthz').then(answer => answer.text())")
    player.page.clock.run_for(3000)
    player.expect_state("playing")


def test_marks_never_wait_for_a_check_and_only_the_latest_board_follows(player):
    player.open_link(open_water(5, 5)).page.wait_for_load_state("networkidle")
    held = []
    player.page.route("**/api/check", lambda route: held.append(route))
    player.click(0, 2, 4)
    assert player.marks()[:5] == "#?#?#"
    assert len(held) == 1
    with player.page.expect_request("**/api/check") as following:
        held[0].continue_()
    assert following.value.post_data_json["marks"][0] == "#?#?#"


def test_a_failed_check_is_reported_and_retried(player):
    player.open_link(open_water(5, 5)).lose_server()
    player.click(0, 1, 6)
    expect(player.page.get_by_text("not being checked")).to_be_visible()
    player.regain_server()
    expect(player.message).to_contain_text("straight")
    expect(player.page.get_by_text("not being checked")).to_be_hidden()


def test_watching_how_to_play_steps_pauses_and_touches_no_save(new_player):
    player = new_player(reduced_motion="reduce").visit("/nanro")
    player.page.get_by_role("button", name="Watch how to play").first.click()
    expect(player.dialog).to_contain_text("1 of")
    expect(player.button("Play")).to_be_visible()
    player.button("Step").click()
    expect(player.dialog.locator("[data-mark=filled]:not([data-given])")).to_have_count(1)
    player.button("Play").click()
    expect(player.dialog).to_contain_text(re.compile(r"3 of \d+"))
    player.button("Pause").click()
    expect(player.button("Play")).to_be_visible()
    assert player.storage() == {}


def test_check_says_what_stands_in_the_way_if_the_player_is_done(player):
    player.open_link(link_to("nanro", "??? ???", "AAB AAB")).click(1)
    player.choose("Check")
    expect(player.message).to_have_text("No rule is broken so far. 1 region still needs labels.")
    player.click(2)
    player.choose("Check")
    expect(player.message).to_have_text(re.compile("If you are done.*Two 1s touch"))


def test_several_warnings_are_counted_and_stepped_through_even_off_the_screen(phone):
    phone.open_link(open_water(20, 15)).press("Control+End", "ArrowUp", "Space", "ArrowLeft", "Space")
    phone.press("ArrowUp", "Space", "Control+Home", "Space", "ArrowRight", "Space", "ArrowDown", "Space")
    onward = phone.button("Show the next warning")
    expect(onward).to_have_text("1 of 2")
    onward.tap()
    expect(onward).to_have_text("2 of 2")
    expect(phone.cells.nth(279)).to_be_in_viewport(ratio=1)
    phone.button("Undo").tap()
    expect(phone.cells.nth(21)).to_be_in_viewport(ratio=1)


def test_a_puzzle_with_no_solution_says_so_beside_its_warning(player):
    expect(player.open_link("nuribou/3/3/11m").message).to_have_text(re.compile("no solution.*more than one"))


def test_a_refusal_and_a_stall_are_each_called_what_they_are(player):
    unchecked = player.page.locator("#unchecked")
    player.page.route(
        "**/api/check", lambda route: route.fulfill(status=403, json={"detail": "Not you."}), times=1
    )
    player.open_link(open_water(5, 5))
    expect(unchecked).to_have_text("Not you. The board is not being checked.")
    player.stall_server()
    player.click(0)
    expect(unchecked).to_contain_text("Offline")


def test_a_try_shows_its_supposition_and_discard_points_to_it(player):
    player.open_link(open_water(5, 5)).press("t")
    player.click(12, 0)
    expect(player.grid.locator("[data-supposed]")).to_have_count(1)
    expect(player.cells.nth(12)).to_have_accessible_name(re.compile("supposed"))
    player.button("Discard").click()
    assert (player.cursor(), player.having("data-outline")) == (12, [12])
    expect(player.message).to_contain_text("the ringed cell is Dark")


def test_with_every_dark_cell_made_the_page_counts_the_unmarked_and_offers_to_fill_them(player):
    player.open("nuribou-001").click(*free_cells("nuribou-001", "#"))
    expect(player.message).to_have_text("5 cells unmarked.")
    player.button("Fill rest").click()
    player.expect_state("complete")


def test_the_counts_on_the_board_go_off_with_one_setting(player):
    player.open_link(link_to("nanro", "2?? ???", "AAB AAB")).set("Cross out full regions", True)
    player.click(1)
    assert (player.having("data-aid"), player.marks()) == ([0, 1, 3, 4], "##????")
    expect(player.grid.locator("[data-aid=crossed]")).to_have_count(2)
    player.set("Counts on the board", False)
    assert player.having("data-aid") == []


def test_rules_shows_the_whole_help_on_the_chart_or_without_the_server_the_rules_in_brief(player):
    player.open("nanro-001").page.route("**/nanro/help", lambda route: route.abort(), times=1)
    with player.page.expect_event("requestfailed"):
        player.button("Rules").click()
    expect(player.dialog).to_contain_text("Every region has at least one number.")
    player.press("Escape")
    player.button("Rules").click()
    expect(player.dialog.get_by_role("heading", name="Controls")).to_be_visible()
    expect(player.dialog.locator(".board[data-joined]").first).to_be_visible()
