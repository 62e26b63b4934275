"""Progress that follows a player from device to device."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells, open_water
from tests.server import running_server

PHONE = (390, 844)


def turn_on(player):
    """Returns the recovery code."""
    player.visit("/sync").button("Turn on sync").click()
    recovery = code_in(player, "Recovery code")
    player.page.reload()
    assert code_in(player, "Recovery code") == recovery
    player.button("I have kept it").click()
    return recovery


def code_in(player, label):
    code = player.dialog.get_by_label(label)
    expect(code).to_have_text(re.compile(r"\w{4}"))
    return code.inner_text()


def pairing_code(player):
    player.visit("/sync").button("Add a device").click()
    return code_in(player, "Pairing code")


def join(player, code):
    player.visit("/sync").page.get_by_label("Code from your other device").fill(code)
    player.button("Join").click()
    expect(player.button("Add a device")).to_be_visible()


def marked(boards):
    return {cell for board in boards for cell, mark in enumerate(board) if mark == "#"}


def expect_mark(player, cell, mark):
    expect(player.cells.nth(cell)).to_have_attribute("data-mark", mark)


def test_without_sync_there_is_no_cookie_and_one_offer(player):
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    offer = player.page.locator("#sync-offer")
    for number in (1, 2, 3):
        player.visit("/")
        expect(offer).to_be_hidden()
        player.open(f"nanro-00{number}").solve()
    player.visit("/").button("No thanks").click()
    player.visit("/")
    expect(offer).to_be_hidden()
    player.choose("Settings")
    player.dialog.get_by_role("link", name="Sync").click()
    expect(player.button("Turn on sync")).to_be_visible()
    assert player.page.context.cookies() == []
    assert [url for url in requests if "internal/sync" in url] == []


def test_half_a_chart_follows_over_plain_http_under_a_root_path(new_player, tmp_path):
    with running_server(tmp_path, ATLAS_ROOT_PATH="/games") as server:
        url = server.url.replace("127.0.0.1", PLAIN_HOST)
        phone, laptop = new_player(PHONE, url), new_player(url=url)
        turn_on(phone)
        join(laptop, f" {' '.join(pairing_code(phone).lower())} ")
        expect(phone.page.locator("#devices li")).to_have_count(2)

        first, second = free_cells("nanro-001", "#")[:2]
        phone.open("nanro-001").tap(first, second)
        expect_mark(laptop.open("nanro-001"), second, "filled")
        laptop.expect_attempt("local").button("Undo").click()
        expect_mark(phone, second, "unknown")
        laptop.solve()
        phone.expect_state("complete")

        phone.visit("/nanro").page.evaluate("localStorage.clear()")
        phone.page.reload()
        expect(phone.page.locator("[data-progress=finished]")).to_have_count(1)


def test_a_link_asks_first_and_a_device_can_be_removed_recovered_and_all_deleted(player, phone):
    player.open("nanro-001").solve()
    recovery = turn_on(player)
    link = f"/sync#{pairing_code(player)}"
    phone.visit(link).button("Cancel").click()
    assert phone.page.context.cookies() == []
    phone.visit("/").visit(link).button("Join").click()
    expect(player.page.locator("#report")).to_have_text("The other device has joined.")

    player.page.get_by_role("button", name="Remove").click()
    player.button("Remove").click()
    expect(player.dialog).to_contain_text("earlier recovery code no longer works")
    assert code_in(player, "Recovery code") != recovery
    recovery = code_in(player, "Recovery code")
    expect(phone.button("Turn on sync")).to_be_visible()
    phone.page.evaluate("localStorage.clear()")
    join(phone, recovery)
    expect(phone.visit("/nanro").page.locator("[data-progress=finished]")).to_have_count(1)

    phone.visit("/sync").button("New recovery code").click()
    phone.button("Make a new code").click()
    phone.button("I have kept it").click()
    expect(player.page.locator("#replaced")).to_be_visible()
    expect(player.dialog).to_have_count(0)

    player.button("Turn off sync here").click()
    phone.button("Delete everything from the server").click()
    phone.button("Delete").click()
    expect(player.dialog).to_have_count(0)
    expect(player.button("Turn on sync")).to_be_visible()
    expect(player.page.locator("#report")).to_be_empty()
    player.open("nanro-001").expect_state("complete")


def test_sites_on_one_host_keep_their_own_devices_and_a_site_can_move(new_player, server, tmp_path):
    with running_server(tmp_path) as second:
        first = new_player(url=server.url)
        turn_on(first)
        # As the last release named them.
        cookies = first.page.context.cookies()
        first.page.context.clear_cookies()
        first.page.context.add_cookies([one | {"name": one["name"].partition(".")[0]} for one in cookies])
        first.page.goto(f"{second.url}/sync")
        expect(first.page.locator("#forgotten")).to_be_hidden()
        first.button("Turn on sync").click()
        code_in(first, "Recovery code")
        expect(first.visit("/sync").page.locator("#devices li")).to_have_count(1)
    with running_server(tmp_path, port=second.port, ATLAS_ROOT_PATH="/atlas") as moved:
        first.page.goto(f"{moved.url}/sync")
        expect(first.page.locator("#devices li")).to_have_count(1)


def test_a_home_screen_app_with_its_browsers_cookies_is_a_device_of_its_own(player, phone):
    turn_on(player)
    phone.page.context.add_cookies(player.page.context.cookies())
    phone.page.add_init_script("navigator.standalone = true")
    phone.visit("/")
    expect(player.page.locator("#devices")).to_contain_text("Puzzle Atlas · Linux")
    phone.visit("/sync").button("Turn off sync here").click()
    phone.button("Turn off").click()
    expect(player.page.locator("#devices li")).to_have_count(1)


@pytest.mark.thorough
def test_three_browsers_converge_through_outages_and_a_killed_server(new_player, tmp_path):
    chance, link = random.Random(1), open_water(6, 6)
    cells = chance.sample(range(35), 35)
    boards = set()

    def play(moves):
        for _ in range(moves):
            player = chance.choice(players)
            player.page.context.set_offline(chance.random() < 0.4)
            player.click(cells.pop())
            boards.add(player.marks())
            player.page.wait_for_timeout(chance.choice([0, 100, 900]))
        for player in players:
            player.page.context.set_offline(False)

    def expect_agreement():
        journal = (
            "JSON.stringify(Object.entries(localStorage).flatMap("
            "([name, text]) => name.includes(':chart:') ? JSON.parse(text).journal : []))"
        )
        for _ in range(200):
            if len({(player.page.evaluate(journal), player.marks()) for player in players}) == 1:
                return
            players[0].page.wait_for_timeout(200)
        raise AssertionError("The browsers did not come to agree.")

    with running_server(tmp_path) as server:
        players = [new_player(url=server.url) for _ in range(3)]
        recovery = turn_on(players[0])
        for player in players[1:]:
            join(player, recovery)
        for player in players:
            player.open_link(link)
        play(10)
        expect_agreement()
        server.kill()
        play(6)
        expect(players[0].page.locator("#notice")).to_contain_text("Not synced")

    with running_server(tmp_path, port=server.port):
        expect_agreement()
        play(4)
        expect_agreement()
        expect(players[0].page.locator("#notice")).to_be_empty()

    reached = {players[0].marks()}
    for _ in range(80):
        players[0].press("z")
        reached.add(players[0].marks())
    assert marked(boards) <= marked(reached)


def test_a_host_can_turn_it_off(new_player, tmp_path):
    with running_server(tmp_path, ATLAS_SYNC="off") as server:
        assert server.client.get("/sync").status_code == 404
        player = new_player(url=server.url).visit("/")
        player.choose("Settings")
        expect(player.button("Export")).to_be_visible()
        expect(player.dialog).not_to_contain_text(re.compile("sync", re.I))


def test_the_page_says_that_it_waits_for_a_stalled_server(player):
    player.visit("/sync").stall_server("**/internal/sync/**")
    player.button("Turn on sync").click()
    expect(player.page.locator("#report")).to_have_text("Waiting for the server…")


def test_a_time_comes_off_the_records_when_earlier_help_arrives(player, phone, server):
    join(phone, turn_on(player))
    phone.stall_server("**/internal/sync/exchange")
    phone.open("nuribou-003").choose("Hint")
    phone.settle().button("Take a hint").click()
    phone.expect_attempt("assisted")
    player.open("nuribou-003").await_ticket().await_clock(2).solve().settle().claim("Ada")
    expect(player.page.locator("#holder")).to_have_text("Ada")
    phone.page.goto("about:blank")
    phone.page.context.unroute("**/internal/sync/exchange")
    player.page.close()
    expect(phone.visit("/").page.locator("#notice")).to_contain_text("off the records")
    assert server.client.get("/api/records/nuribou-003").json() == {"records": []}
