"""Strokes, long presses, panning and zooming."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Fingers
from tests.browser.player import free_cells, open_water

SHOWN = 'cell => [cell.dataset.mark, cell.textContent, document.querySelector(".ink").getAttribute("d")]'
FIRST_FRAME = f"""cell => addEventListener("pointerdown", () =>
  requestAnimationFrame(() => {{ window.shown = ({SHOWN})(cell); }}))"""


@pytest.fixture
def small(phone):
    return phone.open_link(open_water(5, 5))


@pytest.fixture
def large(phone):
    return phone.open_link(open_water(20, 15))


def cell_size(player):
    return player.cells.first.bounding_box()["width"]


def test_a_click_marks_erases_and_replaces(player):
    player.open_link(open_water(5, 5)).click(0, 1, 1, 2)
    player.click(2, 3, 4, 4, button="right")
    player.click(3, 24)
    assert player.marks() == "#?.#?" + "?" * 19 + "."


def test_the_first_frame_after_a_press_shows_its_mark(player):
    cell = free_cells("nanro-001", "#")[0]
    player.open("nanro-001").page.mouse.move(*player.centre(cell))
    player.cells.nth(cell).evaluate(FIRST_FRAME)
    player.page.mouse.down()
    shown = player.page.wait_for_function("() => window.shown").json_value()
    player.page.mouse.up()
    player.await_frame()
    assert shown == player.cells.nth(cell).evaluate(SHOWN)
    assert shown[0] == "filled"
    assert shown[1].isdigit()


def test_marks_are_saved_though_no_frame_is_ever_painted(player):
    player.open_link(open_water(5, 5)).page.evaluate("window.requestAnimationFrame = () => 0")
    for cell in (0, 2):
        player.page.mouse.click(*player.centre(cell))
    assert player.another_tab().open_link(open_water(5, 5)).marks().startswith("#?")
    assert player.reload().marks().startswith("#?#?")


def test_one_fast_stroke_skips_nothing_spares_the_other_mark_and_is_one_undo_step(player):
    player.open_link(open_water(5, 5)).click(2, button="right")
    player.drag(player.centre(0), player.centre(4))
    assert player.marks().startswith("##.##?")
    player.button("Undo").click()
    assert player.marks().startswith("??.???")
    player.button("Redo").click()
    player.drag(player.centre(1), player.centre(4))
    assert player.marks().startswith("#?.???")


def test_a_stroke_forgives_a_drift_and_may_leave_the_board(player):
    player.open_link(open_water(5, 5))
    player.drag(player.centre(5), player.centre(7, dy=0.7), player.centre(9, dx=1.5))
    assert player.marks()[:15] == "?????#####?????"


def test_a_long_press_takes_effect_on_release(small):
    fingers = Fingers(small)
    fingers.hold(6)
    assert small.marks()[6] == "?"
    fingers.up()
    assert small.marks()[6] == "."
    fingers.hold(6)
    fingers.up()
    assert small.marks()[6] == "?"


def test_a_finger_paints_as_it_goes(small):
    fingers = Fingers(small)
    fingers.swipe(small.centre(0), small.centre(15))
    assert small.marks()[::5] == "####?"
    fingers.up()
    assert small.reload().marks()[::5] == "####?"


@pytest.mark.parametrize("interruption", ["second finger", "cancel"])
def test_an_interrupted_touch_leaves_no_mark_and_no_undo_step(small, interruption):
    fingers, untouched = Fingers(small), small.marks()
    fingers.swipe(small.centre(0), small.centre(1))
    assert small.marks() != untouched
    if interruption == "cancel":
        fingers.cancel()
    else:
        fingers.down(small.centre(1), small.centre(18))
        fingers.up()
    assert small.marks() == untouched
    expect(small.button("Undo")).to_be_disabled()


def test_a_pinch_zooms_and_fit_shows_all_again(small):
    fingers, untouched, fitted = Fingers(small), small.marks(), cell_size(small)
    near, far = (small.centre(11), small.centre(13)), (small.centre(10), small.centre(14))
    fingers.down(*near)
    fingers.move(*far)
    fingers.up()
    assert cell_size(small) == pytest.approx(2 * fitted, rel=0.05)
    assert small.marks() == untouched
    small.button("Fit").tap()
    assert cell_size(small) == fitted
    expect(small.button("Fit")).to_be_hidden()


def test_on_a_clipped_board_a_drag_pans_a_tap_marks_and_a_hold_paints(large):
    fingers, untouched = Fingers(large), large.marks()
    assert cell_size(large) == 32
    before = large.centre(48)
    fingers.swipe(before, (before[0] - 96, before[1]))
    fingers.up()
    assert large.centre(48) == pytest.approx((before[0] - 96, before[1]))
    assert large.marks() == untouched

    fingers.hold(46)
    fingers.move(large.centre(49))
    fingers.up()
    large.tap(66)
    assert [cell for cell, mark in enumerate(large.marks()) if mark == "#"] == [46, 47, 48, 49, 66]


def test_buttons_pan_and_zoom_without_a_drag(large):
    left = large.centre(0)[0]
    large.button("Pan right").tap()
    assert large.centre(0)[0] < left - 100
    large.button("Zoom in").tap()
    assert cell_size(large) > 32
    large.button("Fit").tap()
    for corner in (large.cells.first, large.cells.last):
        expect(corner).to_be_in_viewport(ratio=1)


def test_the_cursor_stays_in_view(large):
    expect(large.cells.last).not_to_be_in_viewport()
    large.press("Control+End")
    expect(large.cells.last).to_be_in_viewport(ratio=1)
    large.press("+", "+")
    expect(large.cells.last).to_be_in_viewport(ratio=1)


def test_cycling_taps_need_no_mode_switch(small):
    small.set("Cycling taps", True)
    seen = []
    for _ in range(4):
        small.tap(0)
        seen.append(small.marks()[0])
    assert seen == ["#", ".", "?", "#"]


def test_a_pull_on_the_board_cannot_scroll_or_reload_the_page(small):
    expect(small.page.locator(".viewport")).to_have_css("touch-action", "none")
    expect(small.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_a_long_press_may_wobble_inside_its_cell(small):
    fingers = Fingers(small)
    fingers.hold(6)
    fingers.move(small.centre(6, dx=0.4))
    fingers.up()
    assert small.marks()[6] == "."
