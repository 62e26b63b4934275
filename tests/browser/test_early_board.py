"""The board in the page's own HTML, while the modules are still on their way."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.resources import STATIC
from app.web.scripts import DECLARED, EVERY_BOARD, EVERY_PAGE, bundled
from tests.browser.player import free_cells

MODULES = re.compile(r"(?<!/early)/[\w-]+\.js$")
FIRST, SECOND = free_cells("nanro-096", "#")[:2]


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


def test_the_board_does_not_look_ready_before_it_is_and_an_early_click_changes_nothing(player):
    board = player.page.locator(".viewport .board")
    player.open("nanro-096").click(FIRST)
    saved = player.marks()
    with scripts_held(player, "/nanro/96"):
        expect(board).to_have_css("opacity", "0.35")
        player.click(FIRST, SECOND)
    expect(board).to_have_css("opacity", "1")
    assert player.marks() == saved


def test_a_paused_board_stays_hidden(player):
    player.open("nanro-096").choose("Pause")
    player.button("Pause").click()
    with scripts_held(player, "/nanro/96"):
        expect(player.grid).to_be_hidden()


def test_no_bundled_name_hides_one_of_the_browser_from_other_modules(player):
    sources = {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in STATIC.rglob("*.js")}
    names = DECLARED.findall("".join(map(bundled(sources).get, (EVERY_PAGE, EVERY_BOARD))))
    hidden = player.page.evaluate("names => names.filter(name => name in window)", names)
    # The type checker knows no window.find, and nothing needs the browser's classes of these names.
    assert set(hidden) <= {"find", "Screen", "Viewport"}
