"""From the home page to a finished chart, by each device."""

import re

import pytest
from playwright.sync_api import expect

from app.catalog import load_catalog
from app.puzzles.games import GAMES
from tests.browser.devices import Pad
from tests.browser.player import free_cells

each_game = pytest.mark.parametrize("game", GAMES)


def moves_for(game):
    """Each mark that chart 1 needs: all the filled cells, and the blank ones if the game requires them."""
    blanks = free_cells(f"{game}-001", ".") if game == "nuribou" else []
    return [(cell, "#") for cell in free_cells(f"{game}-001", "#")] + [(cell, ".") for cell in blanks]


def play_through(player, game, mark):
    moves = moves_for(game)
    half = len(moves) // 2
    for move in moves[:half]:
        mark(*move)
    before = player.marks()
    assert player.reload().marks() == before
    for move in moves[half:]:
        player.expect_state("playing")
        mark(*move)
    player.expect_state("complete")
    expect(player.page.get_by_role("heading", name=re.compile(r"Finished in \d+:\d\d"))).to_be_visible()
    player.page.get_by_role("link", name="Back to the atlas").click()
    expect(player.page.get_by_role("link", name=re.compile(r"^Chart 1, finished, \d+:\d\d"))).to_be_visible()
    expect(player.page.get_by_text("1 of 96 charts finished")).to_be_visible()


def start(player, game):
    player.visit("/").page.get_by_role("link", name=f"Play {game.title()}").click()
    player.page.get_by_role("link", name="Start", exact=True).click()
    player.page.wait_for_load_state()
    player.ready()


@each_game
def test_by_mouse(player, game):
    start(player, game)
    play_through(
        player, game, lambda cell, mark: player.click(cell, button="left" if mark == "#" else "right")
    )


@each_game
def test_by_touch(phone, game):
    def mark(cell, mark):
        phone.page.locator(f"main [data-action=mode][data-value='{mark}']").tap()
        phone.tap(cell)

    start(phone, game)
    play_through(phone, game, mark)


@each_game
def test_by_keyboard(player, game):
    width = load_catalog().chart(f"{game}-001").puzzle.width

    def mark(cell, mark):
        player.press("Control+Home", *["ArrowDown"] * (cell // width), *["ArrowRight"] * (cell % width))
        player.press("Space" if mark == "#" else "x")

    start(player, game)
    play_through(player, game, mark)


@each_game
def test_by_screen_reader_clicks_that_come_without_a_pointer(player, game):
    def mark(cell, mark):
        player.page.locator(f"main [data-action=mode][data-value='{mark}']").evaluate(
            "button => button.click()"
        )
        player.cells.nth(cell).evaluate("cell => cell.click()")

    start(player, game)
    play_through(player, game, mark)


@each_game
def test_by_controller_alone_from_home_to_the_records_and_the_next_chart(player, game):
    pad, page = Pad(player), player.page
    player.visit("/")
    pad.steer_to(page.get_by_role("link", name=f"Play {game.title()}"))
    pad.leave_by("A")
    pad.steer_to(page.get_by_role("link", name=re.compile("^Chart 1,")))
    pad.leave_by("A")
    player.ready().await_ticket()
    expect(player.button("Undo")).to_be_disabled()  # The A that opened the chart is still held.

    for cell, mark in moves_for(game):
        pad.walk_to(cell, load_catalog().chart(f"{game}-001").puzzle.width)
        pad.press("A" if mark == "#" else "X")
    player.expect_state("complete")
    expect(page.get_by_role("link", name="Next chart")).to_be_focused()

    player.settle()
    pad.choose("Put this time on the records")
    pad.steer_to(page.get_by_label("Your name"))
    pad.press("A")
    expect(player.dialog).to_contain_text("Shift")
    for key in ("j", "o", "x", "Delete", "Done"):
        pad.choose(key)
    pad.choose("Add to records")
    expect(page.locator("#holder")).to_have_text("Jo")
    pad.leave_by("A")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{game.title()} 2")
    pad.leave_by("B")
    expect(page.get_by_role("link", name="Chart 2, started")).to_be_focused()
