"""Several people on one board."""

from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells
from tests.browser.test_sync import expect_mark
from tests.rooms.guests import Guest, make_room, marking
from tests.server import running_server


def test_two_solve_one_board_through_a_killed_server_on_plain_http_under_a_root_path(new_player, tmp_path):
    first, second, third, *_ = free_cells("nanro-001", "#")
    with running_server(tmp_path, ATLAS_ROOT_PATH="/games") as server:
        url = server.url.replace("127.0.0.1", PLAIN_HOST)
        ada, bo = new_player(url=url), new_player((390, 844), url)
        ada.open("nanro-001").choose("Solve together")
        ada.dialog.get_by_label("Your name").fill("<b>Ada")
        ada.press("Enter")
        expect(ada.page.locator("#qr svg")).to_be_visible()
        bo.page.goto(ada.dialog.get_by_label("The room’s link").input_value())
        ada.press("Escape")
        ada.click(first)
        expect_mark(bo, first, "filled")
        ada.press("p")
        expect(bo.message).to_contain_text("<b>Ada points at")
        bo.button("Hint").tap()
        expect(ada.page.locator("#hint")).to_be_visible()
        server.kill()
        bo.tap(second, third)
        bo.button("Undo").tap()
        expect(bo.page.locator("#connection")).to_contain_text("Out of touch")

    with running_server(tmp_path, port=server.port, ATLAS_ROOT_PATH="/games"):
        bo.reload()
        expect_mark(ada, second, "filled")
        expect_mark(ada, third, "unknown")
        ada.solve()
        expect(bo.page.locator("#finish")).to_contain_text("Brant 1 mark")
        bo.open("nanro-001").expect_state("playing").expect_attempt("assisted")


def test_a_room_asks_before_it_makes_an_attempt_assisted(player, server):
    own, shared, *_ = free_cells("nanro-002", "#")
    path = make_room(server.client, "nanro-002")
    with Guest(path).over(server.url) as guest:
        guest.do(marking("a", **{f"c{shared}": "#"}))
    player.open("nanro-002").click(own)

    player.visit(path).settle().button("Cancel").click()
    expect(player.page).to_have_url(f"{server.url}/nanro/2")
    player.ready().expect_attempt("first")

    player.visit(path).settle().button("Join").click()
    expect_mark(player, shared, "filled")
    player.open("nanro-002").expect_attempt("assisted")


def test_a_room_keeps_a_puzzles_title(player):
    player.visit("/play?link=nuribou/5/5/1g2l1g4r7&title=Low%20tide&author=Ada").ready().choose(
        "Solve together"
    )
    expect(player.page.locator("#qr")).to_contain_text("this address works only on this computer")
    expect(player.page.locator("h1")).to_have_text("Low tide")
    expect(player.page.locator("#people li")).to_have_count(1)
