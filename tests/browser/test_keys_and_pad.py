"""Every key and controller button of the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Pad
from tests.browser.player import link_to, open_water


@pytest.fixture
def board(player):
    return player.open_link(open_water(5, 5))


@pytest.fixture
def pad(player):
    pad = Pad(player)
    player.open_link(open_water(5, 5))
    return pad


def test_marking_keys(board):
    board.press("Enter", "ArrowRight", "x", "ArrowRight", "m", "Space", "ArrowRight", "X", "Delete")
    board.press("ArrowRight", "Space", "Backspace")
    assert board.marks()[:5] == "#..??"


def test_the_cursor_does_not_wrap_and_stops_on_givens(board):
    seen = []
    for key in ("ArrowLeft", "End", "ArrowRight", "Control+End", "ArrowDown", "Home", "Control+Home"):
        board.press(key)
        seen.append(board.cursor())
    assert seen == [0, 4, 4, 24, 24, 20, 0]


@pytest.mark.parametrize(
    ("undo", "redo"), [("z", "y"), ("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+z")]
)
def test_undo_and_redo_keys(board, undo, redo):
    board.press("Space", undo)
    assert board.marks()[0] == "?"
    board.press(redo)
    assert board.marks()[0] == "#"


def test_a_held_arrow_repeats_but_a_held_space_marks_once(board):
    for key in ("ArrowRight", "ArrowRight", "Space", "Space"):
        board.page.keyboard.down(key)
    assert board.marks()[:4] == "??#?"


@pytest.mark.parametrize("key", ["r", "n"])
def test_restart_asks_first_and_can_be_undone(board, key):
    board.press("Space", "ArrowRight", "x", key)
    expect(board.dialog).to_contain_text("The clock goes on")
    board.press("Escape")
    assert board.marks()[:2] == "#."
    board.press(key, "Enter")
    assert board.marks()[:2] == "??"
    board.press("z")
    assert board.marks()[:2] == "#."


def test_escape_goes_to_the_atlas(board):
    board.press("Escape")
    expect(board.page).to_have_url(f"{board.url}/nuribou")


def test_letters_can_be_switched_off(board):
    board.set("Single-letter shortcuts", False)
    board.press("Space", "z", "x")
    assert board.marks()[0] == "#"
    board.press("Control+z")
    assert board.marks()[0] == "?"


def test_space_still_marks_after_a_button_was_clicked(board):
    board.button("White").click()
    board.press("Space")
    assert board.marks()[0] == "."


def test_pad_marks_switches_mode_and_undoes(player, pad):
    pad.press("A", "right", "X", "right", "Select", "A")
    assert player.marks()[:3] == "#.."
    pad.press("LB", "Y", "RB")
    assert player.marks()[:3] == "#.?"


def test_a_applies_the_mode_in_nanro_too_and_follows_cycling_taps(player, pad):
    player.open_link(link_to("nanro", "??? ??5", "AAA AAA"))
    pad.press("A", "right", "Select", "A")
    assert player.marks() == "#.???#"
    player.set("Cycling taps", True)
    pad.press("A")
    assert player.marks() == "##???#"


def test_a_pad_with_no_standard_mapping_reaches_hint_and_try_by_the_menu(player, pad):
    player.page.evaluate("window.padMapping = ''")
    pad.press("Start")
    pad.choose("Try")
    pad.press("Start")
    expect(player.button("Keep the try")).to_be_visible()
    pad.choose("Hint")
    expect(player.dialog).to_contain_text("Take a hint")


def test_moving_with_a_held_paints_one_step_which_unplugging_ends(player, pad):
    held, moving = pad.holding("A"), pad.holding("A", "right")
    pad.script({}, held, moving, held, moving, held, {"unplugged": True})
    assert player.reload().marks()[:4] == "###?"
    pad.press("LB")
    assert player.marks()[:4] == "????"


def test_the_stick_has_a_dead_zone_and_repeats_when_held(player, pad):
    pad.script({}, {"axes": [0.3, 0.2]}, {})
    assert player.cursor() == 0
    pad.script({"axes": [0.1, 0.9]})
    expect(player.cells.nth(20)).to_be_focused()


def test_pad_works_try_the_menu_and_the_settings(player, pad):
    pad.press("LT", "A", "Start")
    pad.choose("Discard the try")
    assert player.marks()[0] == "?"
    pad.press("Start")
    pad.choose("Settings")
    pad.steer_to(player.dialog.get_by_label("Dark"))
    pad.press("A")
    pad.steer_to(player.dialog.get_by_label("Show the clock"))
    pad.press("A", "B", "A")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.page.locator("#time")).to_be_empty()
    assert player.marks()[0] == "#"


def test_pad_reaches_everything_in_the_menu(player, pad):
    pad.press("Start")
    controls = player.dialog.locator("button:visible, a").all()
    assert len(controls) > 12
    for control in controls:
        pad.steer_to(control)
        expect(control).to_be_focused()


def test_pad_scrolls_through_the_help_to_its_end(player, pad):
    player.visit("/nanro/help")
    pad.press(*["down"] * 40)
    expect(player.page.get_by_role("heading", name="About")).to_be_in_viewport()


def test_prompts_follow_the_last_device(player, pad):
    prompts = player.page.locator(".prompts")
    pad.press("right")
    expect(prompts).to_contain_text("Start", use_inner_text=True)
    player.press("ArrowLeft")
    expect(prompts).to_contain_text("Space", use_inner_text=True)
    player.click(0)
    expect(prompts).to_contain_text("Right click", use_inner_text=True)
    expect(prompts).not_to_contain_text("Start", use_inner_text=True)


def test_a_gamepad_api_that_throws_is_ignored(player):
    player.page.add_init_script(
        "navigator.getGamepads = () => { throw new DOMException('', 'SecurityError'); }"
    )
    player.open_link(open_water(5, 5)).click(0)
    assert player.marks()[0] == "#"


def test_pad_gets_between_a_finished_board_and_its_card(player, pad):
    onward = player.page.get_by_role("link", name="Next chart")
    player.open("nanro-001").solve().press("Control+End")
    pad.press("down")
    expect(onward).to_be_focused()
    pad.press("Start")
    pad.choose("Rules")
    pad.press("B")
    expect(onward).to_be_focused()
    player.reload()
    expect(onward).to_be_focused()
