"""What a regular player meets: the feel of a move, honours, the trend, credit for solves, and erasing."""

import datetime
import json

from playwright.sync_api import expect

from app.catalog import load_catalog
from app.puzzles.formats.links import puzzle_key
from tests.browser.devices import Fingers
from tests.browser.player import free_cells

LISTENING = """
window.cues = [];
navigator.vibrate = (pattern) => cues.push(pattern.length);
OscillatorNode.prototype.start = () => cues.push("note");
OscillatorNode.prototype.stop = () => {};
"""


def finish_before(player, times):
    """Gives the browser earlier results, in order. `times` has each chart's seconds."""
    entries = {}
    for order, (id, seconds) in enumerate(times.items()):
        chart = load_catalog().chart(id)
        result = {"state": "local", "ms": 1000 * seconds, "finishedAt": 1 + order, "confirmed": True}
        save = {"version": 2, "id": id, "grade": chart.grade.label, "openedAt": 1 + order}
        save["results"] = [result | {"marks": "".join(chart.solution)}]
        entries[f"atlas:v2:chart:{puzzle_key(chart.puzzle)}"] = json.dumps(save)
    player.visit("/nanro/help").page.evaluate("entries => Object.assign(localStorage, entries)", entries)
    return player


def test_a_hold_a_warning_and_the_finish_vibrate_and_sounds_wait_to_be_asked_for(phone):
    phone.page.add_init_script(LISTENING)
    phone.open("nuribou-001")
    fingers, heard = Fingers(phone), lambda cue: phone.page.wait_for_function(f"() => cues.includes({cue})")
    fingers.hold(free_cells("nuribou-001", "#")[1])
    heard(1)
    fingers.up()
    heard(3)
    phone.button("Undo").click()
    phone.solve()
    heard(5)
    assert "note" not in phone.page.evaluate("cues")

    phone.set("Vibration", False)
    phone.set("Sounds", True)
    phone.open("nuribou-002").solve()
    heard("'note'")
    assert set(phone.page.evaluate("cues")) == {"note"}


def test_a_best_time_and_a_seventh_day_are_marked_and_a_result_has_a_picture(player):
    days = [datetime.date.today() - datetime.timedelta(days=back) for back in (14, 7, 6, 5, 4, 3, 2, 1, 0)]
    finish_before(player, {f"nanro-{day}": 900 for day in days[:-1] if day != days[1]} | {"nanro-001": 900})
    finish_before(player, {"nanro-002": 900})
    player.visit("/nanro/daily").ready().chart_id = f"nanro-{days[-1]}"
    expect(player.solve().page.locator("#honour")).to_contain_text("A whole week running!")
    expect(player.open("nanro-003").solve().page.locator("#honour")).to_have_text("Your best 5×5 Easy yet.")
    player.settle().button("Share").click()
    with player.page.expect_download() as download:
        player.settle().button("Save the picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_solves_give_a_trend_like_for_like_and_credit_their_techniques(player):
    easy, expert = (1, 2, 3), (94, 95, 96)
    finish_before(player, {f"nanro-{number:03}": 100 + number for number in easy + expert})
    player.visit("/nanro").button("Statistics").click()
    expect(player.page.locator("#trend")).to_contain_text("less time than the 3 before")
    player.visit("/nanro/course")
    expect(player.page.locator("#lesson-just-enough-room")).to_contain_text("In your solves")
    expect(player.page.locator("#subtitle")).not_to_contain_text("0 of")


def test_a_past_weekly_is_a_tap_from_home_and_leads_back(player):
    player.visit("/").page.get_by_role("link", name="Past days and weeks of Nuribou").click()
    expect(player.page.locator("#calendar a").first).to_be_visible()
    while not (week := player.page.get_by_role("link", name="Week 52")).count():
        player.button("Earlier month").click()
    week.click()
    player.ready().chart_id = f"nuribou-{player.page.url[-8:]}"
    player.solve().settle().page.get_by_role("link", name="Past weeks").click()
    expect(week).to_have_attribute("data-progress", "finished")


def test_erasing_offers_an_export_and_no_open_tab_brings_anything_back(player):
    player.open("nanro-001").solve().set("Cycling taps", True)
    other = player.another_tab().open("nanro-002")
    other.click(free_cells("nanro-002", "#")[0])
    player.settle().choose("Settings")
    player.settle().button("Erase").click()
    with player.page.expect_download() as download:
        player.settle().button("Export first").click()
    assert len(json.loads(download.value.path().read_text())["entries"]) == 4
    player.settle().button("Erase").click()
    for tab in (player, other):
        expect(tab.page.locator(".welcome")).to_be_visible()
    assert sorted(player.storage()) == ["atlas:erased", "atlas:settings:"]
