"""The board in the page's own HTML, while the modules are still on their way."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.resources import STATIC
from app.web.scripts import DECLARED, EVERY_BOARD, EVERY_PAGE, bundled
from tests.browser.player import free_cells

MODULES = re.compile(r"(?<!/early)/[\w-]+\.js$")
FIRST, SECOND, THIRD = free_cells("nanro-096", "#")[:3]


@contextmanager
def scripts_held(player, path):
    held = []
    player.page.route(MODULES, lambda route: held.append(route))
    player.page.goto(player.url + path, wait_until="commit")
    expect(player.page.locator(".viewport .board")).to_have_attribute("style", re.compile("--cell"))
    yield
    for route in held:
        route.continue_()
    player.page.unroute(MODULES)
    expect(player.grid).to_have_attribute("data-state", re.compile("."))


@pytest.mark.parametrize("size", [(360, 560), (390, 844), (844, 390), (1366, 768)])
def test_nothing_moves_when_the_scripts_come(new_player, size):
    player = new_player(size)
    with scripts_held(player, "/nanro/96"):
        before = player.centre(0), player.centre(63)
    assert (player.centre(0), player.centre(63)) == before


def test_taps_show_at_once_and_become_moves_in_their_order(phone):
    with scripts_held(phone, "/nanro/96"):
        phone.tap(SECOND, THIRD, THIRD, FIRST)
        shown = phone.marks()
    assert [shown[cell] for cell in (FIRST, SECOND, THIRD)] == ["#", "#", "?"]
    assert phone.marks() == shown
    phone.reload().choose("Undo")
    assert [phone.marks()[cell] for cell in (FIRST, SECOND)] == ["?", "#"]


def test_an_early_click_changes_no_saved_mark(player):
    player.open("nanro-096").click(FIRST, button="right")
    player.settle()
    with scripts_held(player, "/nanro/96"):
        expect(player.page.locator(".viewport .board")).to_have_css("opacity", "0.35")
        player.click(FIRST)
        player.click(SECOND, button="right")
    assert [player.marks()[cell] for cell in (FIRST, SECOND)] == [".", "."]


def test_an_early_click_leaves_a_finished_board_alone(player):
    finished = player.open("nanro-001").solve().settle().marks()
    with scripts_held(player, "/nanro/1"):
        player.click(free_cells("nanro-001", ".")[0])
    assert player.expect_state("complete").marks() == finished


def test_a_hold_is_one_though_the_scripts_come_during_it(phone):
    touch = phone.page.context.new_cdp_session(phone.page)
    with scripts_held(phone, "/nanro/96"):
        x, y = phone.centre(FIRST)
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert phone.settle().marks()[FIRST] == "."


def test_a_paused_board_stays_hidden(player):
    player.open("nanro-096").choose("Pause")
    player.button("Pause").click()
    with scripts_held(player, "/nanro/96"):
        expect(player.grid).to_be_hidden()


def test_an_early_drag_is_no_tap(player):
    with scripts_held(player, "/nanro/96"):
        untouched = player.marks()
        player.drag(player.centre(FIRST), player.centre(FIRST, 0.4))
    assert player.marks() == untouched


def test_no_bundled_name_hides_one_of_the_browser_from_other_modules(player):
    sources = {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in STATIC.rglob("*.js")}
    names = DECLARED.findall("".join(map(bundled(sources).get, (EVERY_PAGE, EVERY_BOARD))))
    hidden = player.page.evaluate("names => names.filter(name => name in window)", names)
    # The type checker knows no window.find, and nothing needs the browser's classes of these names.
    assert set(hidden) <= {"find", "Screen", "Viewport"}
