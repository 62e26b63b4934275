"""The atlas: tiles, Continue, the way back, and statistics."""

import re

from playwright.sync_api import expect

from app.catalog import load_catalog
from tests.browser.player import free_cells, link_to


def tile(player, number):
    return player.page.get_by_role("link", name=re.compile(f"^Chart {number},"))


def test_tiles_show_a_grade_a_start_or_the_solved_pattern(player):
    player.open("nanro-001").solve().open("nanro-005").visit("/nanro")
    squares = tile(player, 1).locator("path").get_attribute("d").count("M")
    assert squares == "".join(load_catalog().chart("nanro-001").solution).count("#")
    expect(tile(player, 5)).to_have_text("5 started")
    expect(tile(player, 2)).to_have_text("2 Easy")
    expect(player.page.locator(".shelf .tally").first).to_have_text("1 of 24")


def test_the_atlas_leads_with_continue_or_else_the_first_unfinished(player):
    lead = player.page.locator("#lead")
    player.open("nanro-001").solve().visit("/nanro")
    expect(lead).to_contain_text(re.compile(r"Chart 2.*Start", re.DOTALL))
    for chart in ("nanro-009", "nanro-007"):
        player.open(chart).click(free_cells(chart, "#")[0])
    player.visit("/nanro")
    expect(lead).to_contain_text(re.compile(r"Chart 7.*so far.*Continue", re.DOTALL))


def test_coming_back_restores_the_scroll_and_the_focus(phone):
    tile(phone.visit("/nanro"), 80).scroll_into_view_if_needed()
    scroll = phone.page.evaluate("scrollY")
    tile(phone, 80).tap()
    phone.page.get_by_role("link", name="Back to the atlas").tap()
    expect(tile(phone, 80)).to_be_focused()
    assert phone.page.evaluate("scrollY") == scroll > 0


def test_arrow_keys_walk_the_tiles(player):
    tile(player.visit("/nanro"), 1).focus()
    player.press("ArrowRight", "ArrowDown")
    expect(tile(player, 14)).to_be_focused()


def test_statistics_count_by_size(player):
    player.open("nuribou-001").solve().open("nuribou-002").open("nuribou-050").visit("/nuribou").choose(
        "Statistics"
    )
    rows = player.dialog.locator("tbody tr")
    expect(rows).to_have_text([re.compile(r"4×4 Easy1 of 20(\d:\d\d)\1"), "5×5 Hard0 of 10––"])


def test_the_help_can_be_read_without_javascript(new_player):
    page = new_player(java_script_enabled=False).visit("/nuribou/help").page
    for heading in (
        "Rules",
        "How a chart ends",
        "What is recorded",
        "Controls",
        "Tips",
        "Questions",
        "About",
    ):
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
    expect(page.locator("#help").get_by_role("img").first).to_be_visible()


def test_continue_passes_over_a_glance_and_a_puzzle_with_no_solution(player):
    expect(player.open("nuribou-020").visit("/nuribou").page.locator("#lead a")).to_have_text("Start")
    player.open("nuribou-009").click(free_cells("nuribou-009", "#")[0])
    player.open("nuribou-020").open_link(link_to("nuribou", "11 ??")).click(2)
    expect(player.visit("/nuribou").page.locator("#lead h2")).to_have_text("Chart 9")


def test_another_chart_can_be_removed_and_put_back(player):
    player.open_link(link_to("nuribou", "2?? ???")).click(2)
    player.visit("/nuribou")
    others = player.page.locator("#others")
    for button in ("Remove", "Put back", "Remove"):
        others.get_by_role("button", name=button).click()
    expect(player.visit("/nuribou").page.locator("#others")).to_be_hidden()
    expect(player.page.locator("#lead h2")).to_have_text("Chart 1")


def test_statistics_plot_the_times(player):
    player.open("nanro-001").solve().open("nanro-007").solve().visit("/nanro").choose("Statistics")
    expect(player.dialog.get_by_role("img", name="Your last 2 times")).to_be_visible()
