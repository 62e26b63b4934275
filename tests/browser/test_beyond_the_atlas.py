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
    player.grid.locator(".cell:not([data-given])").first.click()
    player.visit("/nanro").page.get_by_role("link", name=re.compile("Easy chart, 5×7, started")).click()
    expect(player.page).to_have_url(address)
    player.visit("/nanro").page.get_by_role("link", name="Continue").click()
    expect(player.page).to_have_url(address)


def test_the_open_style_is_described_and_ordered_at_a_size_that_it_is_made_in(player):
    page = player.visit("/nuribou/new").page
    page.route("**/internal/generate", lambda route: None)
    narrow = page.get_by_role("group", name="Width").get_by_label("4", exact=True)
    narrow.check()
    page.get_by_label("Open", exact=True).check()
    expect(narrow).to_be_disabled()
    expect(page.get_by_text("A large island")).to_be_visible()
    with page.expect_request("**/internal/generate") as sent:
        player.button("Make the chart").click()
    assert sent.value.post_data_json.items() >= {"style": "open", "width": 6}.items()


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
    player.page.clock.install(time=datetime(2026, 12, 1, 12, tzinfo=UTC))
    player.chart_id = "nuribou-2026-12-01"
    player.visit("/nuribou/daily").ready().solve()
    expect(player.offer).to_be_visible()
    player.visit("/nuribou").button("Menu").click()
    player.page.get_by_role("link", name="Past dailies").click()
    expect(player.page.locator("#calendar a")).to_have_count(1)
    player.button("Earlier month").click()
    player.page.get_by_role("link", name="30 November 2026").click()
    player.chart_id = "nuribou-2026-11-30"
    player.ready().solve().visit("/nuribou")
    expect(player.page.get_by_role("link", name="Daily 2 days in a row")).to_be_visible()


def test_the_paste_box_opens_a_link_in_a_sentence_and_keeps_a_bad_one_to_mend(player):
    player.visit("/nanro").button("Menu").click()
    player.page.get_by_role("link", name="Open a link").click()
    player.page.get_by_role("textbox").fill("https://puzz.link/p?nurikabe/6/5/j7w2g6h3h")
    player.button("Play").click()
    expect(player.page.get_by_role("alert")).to_contain_text("nurikabe")
    box = player.page.get_by_role("textbox")
    expect(box).to_have_value(re.compile("nurikabe"))
    box.fill(f"Try this: {link_to('nuribou', '11 ??')} (it is hard!)")
    player.button("Play").click()
    expect(player.message).to_contain_text("This puzzle has no solution.")


def test_a_thirty_by_thirty_link_plays_and_saves(player):
    player.open_link(open_water(30, 30)).press("Control+End", "ArrowLeft", "Space")
    assert player.reload().marks()[-3:] == "?#."


def test_on_plain_http_a_chart_is_solved_timed_and_its_link_copied(new_player, server):
    player = new_player(url=f"http://{PLAIN_HOST}:{server.port}", service_workers="allow").open("nanro-003")
    assert not player.page.evaluate("isSecureContext")
    player.solve().expect_attempt("first").button("Menu").click()
    player.button("Share").click()
    expect(player.dialog.get_by_label("Here", exact=True)).to_have_value(f"{player.url}/nanro/3")
    player.button("Copy the link at puzz.link").click()
    expect(player.dialog).to_contain_text("Copied.")
    player.visit("/play").page.get_by_role("textbox").press("ControlOrMeta+v")
    expect(player.page.get_by_role("textbox")).to_have_value(load_catalog().chart("nanro-003").link)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("path", "sheets"), [("/nanro/96", 1), ("/nanro/print/4", 5), ("/nuribou/print/2", 6)]
)
def test_a_chart_and_a_shelf_print_on_whole_sheets_with_the_rules(new_player, paper, path, sheets):
    page = new_player(color_scheme="dark").visit(path).page
    if "print" in path:
        page.get_by_role("button", name="Show them").click()
        expect(page.locator("#sheets")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets
    page.emulate_media(media="print")
    expect(page.locator(".brief, .sheet-rules").first).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("main :is(.board, .sheet)").first).to_have_css(
        "background-color", "rgb(255, 255, 255)"
    )


def test_a_daily_keeps_its_date_over_midnight_and_open_pages_notice_the_new_day(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2026, 12, 1, 23, 50, tzinfo=UTC))
    player.visit("/nuribou/daily").ready().button("Fill the rest White").click()
    marks, calendar = player.marks(), player.another_tab().visit("/nuribou/days")
    expect(calendar.page.locator("#calendar a")).to_have_count(1)
    player.page.clock.fast_forward(3_600_000)
    assert player.reload().marks() == marks
    expect(calendar.page.locator("#calendar a")).to_have_count(2)


def test_a_daily_opened_by_its_link_counts_for_its_day(player):
    chart = load_catalog().chart(player.page.evaluate("`nanro-${new Date().toLocaleDateString('sv')}`"))
    player.chart_id = chart.id
    player.open_link(chart.link).solve()
    expect(player.visit("/nanro/days").page.locator("#subtitle")).to_have_text("1 day in a row")
    expect(player.visit("/nanro/days").page.locator("[data-progress=finished] .face")).to_have_text(
        f"{chart.date.day}"
    )


def test_a_daily_that_has_not_begun_says_so_and_is_local(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2026, 12, 1, 12, tzinfo=UTC))
    player.visit("/nanro/daily?date=2026-12-02").ready().expect_attempt("first")
    player.visit("/nanro/daily?date=2026-12-03").ready().expect_attempt("local", because="not begun")
    expect(player.message).to_contain_text("not begun")
    expect(player.visit("/nanro/days").page.locator("#calendar a")).to_have_count(3)


def test_the_paste_box_takes_the_sites_own_address_and_a_saved_file(player, tmp_path):
    player.visit("/play").page.get_by_role("textbox").fill(f"{player.url}/nanro/5")
    player.press("Enter")
    expect(player.page).to_have_url(f"{player.url}/nanro/5")
    file = tmp_path / "puzzle.txt"
    file.write_text("pzprv3\r\nnuribou\r\n1\r\n4\r\n1 . . 1 \r\n. . . . \r\n", encoding="utf-16")
    with player.visit("/play").page.expect_file_chooser() as chooser:
        player.button("Choose a file").click()
    chooser.value.set_files(file)
    expect(player.page).to_have_url(f"{player.url}/play?link=nuribou/4/1/1h1")


def test_a_chart_prints_whole_under_the_menu_and_in_landscape_but_not_while_paused(player):
    player.open("nuribou-030").reload().button("Menu").click()
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format="A4", landscape=True))) == 1
    player.page.emulate_media(media="print")
    expect(player.grid).to_be_visible()
    expect(player.dialog).to_be_hidden()
    player.page.emulate_media(media="screen")
    player.button("Pause").click()
    player.page.emulate_media(media="print")
    expect(player.grid).to_be_hidden()


def test_a_finished_chart_prints_a_blank_copy(player):
    empty = player.open("nuribou-030").marks()
    solved = player.solve().marks()
    player.page.evaluate("() => { window.print = () => {}; }")
    player.choose("Print")
    player.button("Blank copy").click()
    assert player.marks() == empty
    player.page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert player.marks() == solved


def test_the_weekly_is_on_the_home_page_and_pinned_to_its_week(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2027, 1, 3, 9, tzinfo=UTC))
    player.visit("/nanro/weekly").ready().expect_attempt("first")
    expect(player.page).to_have_url(f"{player.url}/nanro/weekly?week=2026-W53")
    link = player.visit("/").page.get_by_role("link", name="Weekly Nanro")
    expect(link).to_contain_text("so far")
    player.visit("/nanro/weekly?week=2027-W01").ready().expect_attempt("local", because="not begun")
