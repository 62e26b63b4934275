"""What a finish says, where it leads, and the home page that follows."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells
from tests.browser.test_every_day import finish_before


def finish_daily(player, game, day):
    player.chart_id = f"{game}-2026-12-0{day}"
    return player.visit(f"/{game}/daily?date=2026-12-0{day}").ready().solve()


def test_dailies_make_a_run_that_leads_on_and_shows_at_home(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2026, 12, 2, 12, tzinfo=UTC))
    onward = player.page.locator("#next")
    finish_daily(player, "nuribou", 1)
    expect(onward).to_have_text("Past days")
    finish_daily(player, "nuribou", 2)
    expect(player.page.locator("#finish")).to_contain_text("2 days running")
    expect(onward).to_have_text("Today’s Nanro")

    player.open("nuribou-031").click(free_cells("nuribou-031", "#")[0])
    player.visit("/")
    card = player.page.get_by_role("region", name="Nuribou")
    expect(card).to_contain_text(re.compile(r"Done today in \d+:\d\d · 2 days running"))
    expect(card.get_by_role("img")).to_have_accessible_name(re.compile("Tuesday and Wednesday$"))
    expect(card.locator(".ways a:visible")).to_have_text(["Continue chart 31", "Atlas · 0 of 96"])
    expect(player.page.get_by_role("region", name="Nanro")).to_contain_text(re.compile(r"Today: \d×\d · \w+"))


def test_a_finish_is_set_against_the_usual_time_and_leads_past_finished_charts(player):
    finish_before(player, {"nanro-002": 0, "nanro-003": 900}).open("nanro-001").solve()
    expect(player.page.locator("#finish")).to_contain_text("your usual 5×5 Easy")
    expect(player.page.locator("#next")).to_have_text("Next chart 4 · Easy")


def test_a_result_is_shared_by_the_share_sheet_or_on_plain_http_the_clipboard(new_player, server):
    player = new_player(url=f"http://{PLAIN_HOST}:{server.port}").open("nanro-003").solve()
    lines = re.compile(rf"^Nanro 3 · .*\nFinished in \d+:\d\d\n{player.url}/nanro/3$")
    player.button("Share").click()
    expect(player.dialog).to_contain_text("Copied.")
    player.visit("/play").page.get_by_role("textbox").press("ControlOrMeta+v")
    expect(player.page.get_by_role("textbox")).to_have_value(lines)

    player.open("nanro-003").page.evaluate(
        "() => { navigator.share = async ({ text }) => { window.shared = text; }; }"
    )
    player.button("Share").click()
    assert lines.match(player.page.wait_for_function("() => window.shared").json_value())


def test_an_old_daily_claims_no_part_in_the_present_run(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2026, 12, 5, 12, tzinfo=UTC))
    finish_daily(player, "nuribou", 4)
    expect(finish_daily(player, "nuribou", 5).page.locator("#finish")).to_contain_text("2 days running")
    expect(finish_daily(player, "nuribou", 1).page.locator("#finish")).not_to_contain_text("running")


@pytest.mark.parametrize("path", ["/", "/nanro"])
def test_a_page_left_open_confirms_an_offline_finish_when_the_server_returns(player, path):
    player.open("nanro-001").lose_server()
    expect(player.solve().page.locator("#finish")).to_contain_text("confirmed later")
    with player.page.expect_request("**/api/check"):
        player.visit(path)
    with player.page.expect_response("**/api/check"):
        player.regain_server()
    player.page.wait_for_function("""() => !JSON.stringify(localStorage).includes('confirmed\\\\":false')""")
    player.lose_server()
    expect(player.open("nanro-001").page.locator("#finish")).not_to_contain_text("confirmed later")
