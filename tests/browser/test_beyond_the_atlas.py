"""New charts, dailies, links, sharing and printing."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from app.catalog import load_catalog
from app.puzzles.formats.links import read_link
from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import link_to, open_water


def test_a_new_chart_has_the_size_and_grade_asked_for_and_is_listed(player):
    player.visit("/nanro/new")
    for group, choice in (("Width", "5"), ("Height", "7"), ("Grade", "Easy")):
        player.page.get_by_role("group", name=group).get_by_label(choice, exact=True).check()
    player.button("Make the chart").click()
    expect(player.page.locator("#subtitle")).to_have_text("5×7 · Easy")
    address = player.ready().page.url
    assert read_link(address).height == 7
    player.visit("/nanro").page.get_by_role("link", name=re.compile("Easy chart 1, 5×7, started")).click()
    expect(player.page).to_have_url(address)
    player.visit("/nanro").page.get_by_role("link", name="Continue").click()
    expect(player.page).to_have_url(address)


def test_the_wait_shows_progress_and_can_be_cancelled(player):
    player.page.route("**/internal/generate", lambda route: None)
    player.visit("/nuribou/new").button("Make the chart").click()
    expect(player.dialog.get_by_role("progressbar")).to_be_visible()
    with player.page.expect_event("requestfailed"):
        player.button("Cancel").click()
    expect(player.page.locator("#problem")).to_have_text("Cancelled.")


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Auckland", 2), ("America/Los_Angeles", 1)])
def test_the_daily_is_that_of_the_local_date(new_player, zone, day):
    player = new_player(timezone_id=zone)
    player.page.clock.install(time=datetime(2027, 2, 1, 20, tzinfo=UTC))
    player.visit("/nuribou/daily").ready().choose("Share")
    expect(player.dialog.get_by_label("At puzz.link", exact=True)).to_have_value(
        load_catalog().daily("nuribou", date(2027, 2, day)).link
    )


def test_past_days_make_a_streak_and_dailies_have_records(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2027, 2, 1, 12, tzinfo=UTC))
    player.chart_id = "nuribou-2027-02-01"
    player.visit("/nuribou/daily").ready().solve()
    expect(player.page.get_by_label("Your name")).to_be_visible()
    player.page.get_by_role("link", name="Past days").click()
    expect(player.page.locator("#calendar a")).to_have_count(1)
    player.button("Earlier month").click()
    player.page.get_by_role("link", name="31 January 2027").click()
    player.chart_id = "nuribou-2027-01-31"
    player.ready().solve().visit("/nuribou")
    expect(player.page.get_by_role("link", name="Daily 2 days in a row")).to_be_visible()


def test_the_paste_box_opens_a_link_in_a_sentence_and_keeps_a_bad_one_to_mend(player):
    player.visit("/nanro").button("Open a link").click()
    player.dialog.get_by_role("textbox").fill("https://puzz.link/p?nurikabe/6/5/j7w2g6h3h")
    player.button("Play").click()
    expect(player.page.get_by_role("alert")).to_contain_text("nurikabe")
    box = player.page.get_by_role("textbox")
    expect(box).to_have_value(re.compile("nurikabe"))
    box.fill(f"Try this: {link_to('nuribou', '11 ??')} (it is hard!)")
    player.button("Play").click()
    expect(player.message).to_have_text("This puzzle has no solution.")


def test_a_thirty_by_thirty_link_plays_and_saves(player):
    player.open_link(open_water(30, 30)).press("Control+End", "ArrowLeft", "Space")
    assert player.reload().marks()[-3:] == "?#."


def test_on_plain_http_a_chart_is_solved_timed_and_its_link_copied(new_player, server):
    player = new_player(url=f"http://{PLAIN_HOST}:{server.port}", service_workers="allow").open("nanro-003")
    assert not player.page.evaluate("isSecureContext")
    player.solve().expect_attempt("first").choose("Share")
    expect(player.dialog.get_by_label("Here", exact=True)).to_have_value(f"{player.url}/nanro/3")
    player.button("Copy the link at puzz.link").click()
    expect(player.dialog).to_contain_text("Copied.")
    player.visit("/play").page.get_by_role("textbox").press("ControlOrMeta+v")
    expect(player.page.get_by_role("textbox")).to_have_value(load_catalog().chart("nanro-003").link)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("path", "sheets"), [("/nanro/96", 1), ("/nanro/print/4", 4), ("/nuribou/print/2", 5)]
)
def test_a_chart_and_a_shelf_print_on_whole_sheets_with_the_rules(new_player, paper, path, sheets):
    page = new_player(color_scheme="dark").visit(path).page
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets
    page.emulate_media(media="print")
    expect(page.locator(".brief, .sheet-rules").first).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("main [data-mark=unknown]").first).to_have_css(
        "background-color", "rgb(255, 255, 255)"
    )
