"""The Note tool on each device, and the outline of what is pointed at."""

import re

from playwright.sync_api import expect

from tests.browser.devices import Pad
from tests.browser.player import link_to
from tests.browser.test_look import CUT_OFF, problems
from tests.browser.test_rooms import join

NANRO = link_to("nanro", "3?1 ??? ???", "AAB AAB CCC")


def expect_named(player, cell, words):
    expect(player.cells.nth(cell)).to_have_accessible_name(re.compile(words))


def test_a_thumb_notes_numbers_a_colour_and_a_tie_without_marking(new_player):
    phone = new_player((320, 568))
    phone.open_link(NANRO).tap(7)
    marks, place = phone.marks(), phone.grid.bounding_box()
    phone.button("Note").tap()
    phone.button("2").tap()
    expect(phone.cells.nth(7)).to_have_text("2")
    phone.button("3").tap()
    expect(phone.page.locator(".note-numbers")).to_have_text("2 3")
    assert problems(phone) == []
    assert phone.page.locator(":is(.palette, .note-keys) button").evaluate_all(CUT_OFF) == []
    phone.button("Orange triangle").tap()
    phone.tap(0)
    phone.button("Tie two cells").tap()
    phone.tap(1, 5)
    assert (phone.marks(), phone.grid.bounding_box()) == (marks, place)
    phone.button("Done").tap()
    phone.tap(4)
    assert phone.marks()[4] == "#"

    phone.reload()
    expect_named(phone, 0, "noted Orange triangle")
    expect_named(phone, 5, "tied to row 1, column 2")
    expect_named(phone, 8, "region noted as 2 or 3")


def test_notes_by_mouse_and_keys_are_no_help_and_leave_the_finish_and_a_blank_copy(player):
    badges = player.page.locator(".notes .note-badge")
    player.open("nuribou-030").press("o")
    expect(player.button("Blue circle")).to_have_attribute("aria-pressed", "true")
    player.drag(player.centre(0), player.centre(2))
    expect(badges).to_have_count(3)
    player.press("x", "m", "ArrowDown", "Space", "Escape", "r", "Enter")
    expect(badges).to_have_count(0)
    player.press("z")
    expect(badges).to_have_count(3)
    expect_named(player, 7, "Orange triangle")

    player.page.evaluate("() => { print = () => dispatchEvent(new Event('beforeprint')); }")
    player.choose("Print")
    player.button("Blank copy").click()
    expect(badges).to_have_count(0)
    player.page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(badges).to_have_count(3)
    player.solve().expect_attempt("first")
    expect(badges).to_have_count(0)


def test_a_controller_reaches_every_pen(player):
    pad = Pad(player)
    player.open_link(NANRO)
    pad.press("Start")
    pad.choose("Note")
    expect(player.button("Done")).to_be_visible()
    player.settle().page.wait_for_timeout(500)
    pad.walk_to(6, 3)
    pad.press("A", "right", "A", "B", "Select", "up", "A")
    expect_named(player, 6, "region noted as 2,")
    expect_named(player, 3, "Blue circle")
    pad.press("B")
    expect(player.button("Label")).to_be_visible()


def test_pointing_or_focusing_outlines_a_group_and_counts_it(player):
    counts, outline = player.page.locator("#counts"), player.page.locator(".group")
    player.open_link(NANRO).page.mouse.move(*player.centre(5))
    expect(counts).to_have_text("Region: 1 of 1 2 cells, 1 open")
    expect(outline).to_have_attribute("d", "M2 0h1M3 0v1M2 0v1M3 1v1M2 2h1M2 1v1")
    player.press("Control+End")
    expect(counts).to_have_text("Region: 0 so far 3 cells, 3 open")
    expect(outline).to_have_attribute("d", re.compile("^M0 2h1"))
    player.set("Counts on the board", False)
    expect(outline).to_have_attribute("d", "")


def test_notes_in_a_room_outlast_a_reload(player):
    player.open("nanro-001").choose("Solve together")
    join(player)
    expect(player.dialog.get_by_label("Your name")).to_be_visible()
    player.press("Escape", "o")
    expect(player.button("Done")).to_be_visible()
    player.settle().click(3)
    expect_named(player.reload(), 3, "noted Blue circle")


def test_a_tap_while_the_pens_are_on_their_way_marks_nothing_and_a_second_press_closes_nothing(phone):
    held = []
    phone.page.route("**/notes/tool.js", lambda route: held.append(route))
    marks = phone.open_link(NANRO).marks()
    phone.button("Note").tap()
    expect(phone.message).to_contain_text("Waiting")
    phone.settle().tap(4)
    phone.settle().button("Note").tap()
    held[0].continue_()
    expect(phone.button("Done")).to_be_visible()
    assert phone.marks() == marks
