"""A gesture that was meant for something else changes nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Fingers, Pad
from tests.browser.player import free_cells, open_water

CHART = "nuribou-010"


@pytest.fixture
def hasty(phone):
    """Time stands still, so that two taps are a double tap however slow the machine is."""
    phone.page.clock.install()
    return phone


@pytest.mark.parametrize("first", ["on the board", "beside it"])
def test_a_pinch_with_one_finger_beside_the_board_marks_nothing(phone, first):
    phone.open_link(open_water(20, 15)).button("Fit").tap()
    fingers, untouched = Fingers(phone.settle()), phone.marks()
    order = 1 if first == "on the board" else -1
    near, far = [(220, 330), (150, 640)][::order], [(300, 260), (60, 660)][::order]
    fingers.down(near[0])
    fingers.down(*near)
    fingers.move(*far)
    fingers.up()
    assert phone.marks() == untouched
    expect(phone.button("Undo")).to_be_disabled()


def test_a_slow_pan_does_not_paint(hasty):
    fingers, untouched = Fingers(hasty), hasty.open_link(open_water(20, 15)).marks()
    expect(hasty.page.locator(".prompts")).to_contain_text("Hold, then drag", use_inner_text=True)
    hasty.stop_time()
    x, y = hasty.centre(48)
    fingers.down((x, y))
    for moved in (2, 4, 6, 8, 40, 90):
        hasty.page.clock.run_for(80)
        fingers.move((x - moved, y))
    fingers.up()
    assert hasty.marks() == untouched
    assert hasty.centre(48)[0] < x - 60


def test_a_double_tap_on_resume_marks_nothing(hasty):
    untouched = hasty.open(CHART).reload().marks()
    hasty.press("p")
    hasty.stop_time()
    hasty.double_tap(hasty.button("Resume"))
    expect(hasty.grid).to_be_visible()
    assert hasty.marks() == untouched


@pytest.mark.parametrize(("mark", "button", "then"), [(".", "Show", "Rewind"), ("#", "Why", "Mark")])
def test_a_double_tap_on_a_hint_goes_one_stage(hasty, mark, button, then):
    hasty.open(CHART).tap(free_cells(CHART, mark)[0])
    marks = hasty.marks()
    hasty.button("Hint").tap()
    hasty.button("Take a hint").tap()
    expect(hasty.button(button)).to_be_visible()
    hasty.stop_time()
    hasty.double_tap(hasty.button(button))
    expect(hasty.button(then)).to_be_visible()
    assert hasty.marks() == marks


def test_a_double_tap_does_not_cancel_a_new_chart(hasty):
    hasty.stall_server("**/internal/generate")
    hasty.visit("/nanro/new").stop_time()
    hasty.double_tap(hasty.button("Make the chart"))
    expect(hasty.dialog.get_by_role("progressbar")).to_be_visible()


def test_an_action_that_is_slow_to_start_starts_once(phone):
    held = []
    phone.page.route("**/demos/*", lambda route: held.append(route))
    watch = phone.visit("/nanro").button("Watch how to play")
    with phone.page.expect_request("**/demos/*"):
        watch.tap()
    watch.tap()
    held[0].continue_()
    expect(phone.dialog).to_contain_text("1 of")
    assert len(held) == 1


def test_one_enter_too_many_on_undo_does_not_reach_the_board(player):
    player.open_link(open_water(5, 5)).click(0, 2)
    player.button("Undo").focus()
    player.press("Enter", "Enter", "Enter")
    expect(player.button("Undo")).to_be_focused()
    player.press("Enter", "y", "y")
    assert player.marks()[:3] == "#?#"


def test_a_double_tap_on_the_last_cell_leaves_the_finish(hasty):
    *most, last = free_cells("nanro-004", "#")
    hasty.open("nanro-004").await_ticket().tap(*most)
    hasty.stop_time()
    hasty.double_tap(hasty.cells.nth(last))
    hasty.resume_time()
    hasty.expect_state("complete").expect_attempt("first")


def test_a_stray_key_or_blank_after_the_finish_leaves_it(player):
    player.open("nanro-004").solve().settle().press("Enter", "Space", "x", "t")
    player.click(free_cells("nanro-004", ".")[0], button="right")
    player.expect_state("complete").expect_attempt("first")
    expect(player.offer).to_be_visible()


def hold_the_card_as_it_arrives(player):
    player.page.evaluate(
        """() => new MutationObserver(() => document.getAnimations().forEach((motion) => motion.pause()))
             .observe(document.querySelector("#finish"), {attributeFilter: ["hidden"]})"""
    )


def test_a_tap_or_a_press_just_after_the_last_mark_does_nothing_on_the_card(phone):
    pad = Pad(phone)
    hold_the_card_as_it_arrives(phone.open("nanro-001"))
    box = phone.solve().button("Replay").bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.page.locator("#next").focus()
    pad.press("A")
    phone.expect_state("complete")
    assert phone.page.url.endswith("/nanro/1")


def test_the_result_stays_within_reach_of_a_slip_which_is_no_practice_once_undone(phone):
    title = phone.page.locator("#finish h2")
    result = phone.open("nanro-001").await_ticket().await_clock(1).solve().page.inner_text("#finish h2")
    phone.tap(free_cells("nanro-001", "#")[0])
    phone.expect_attempt("practice").button("Result").tap()
    expect(title).to_have_text(result)
    expect(phone.offer).to_be_visible()
    phone.button("Close").tap()
    phone.button("Undo").tap()
    phone.expect_state("complete").expect_attempt("first")
    expect(title).to_have_text(result)
