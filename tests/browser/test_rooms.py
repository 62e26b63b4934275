"""Several people on one board."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells
from tests.browser.test_offline import install
from tests.browser.test_sync import expect_mark
from tests.rooms.guests import Guest, make_room, marking
from tests.server import running_server

NAMED = {"version": 1, "theme": "system", "name": "Ada"} | dict.fromkeys(
    ["warnings", "cycle", "clock", "letters"], True
)


def join(player):
    expect(player.dialog).to_contain_text("Join this room?")
    player.settle().button("Join").click()
    return player.ready()


def test_two_solve_one_board_through_a_killed_server_on_plain_http_under_a_root_path(new_player, tmp_path):
    first, second, third, *_ = free_cells("nanro-001", "#")
    with running_server(tmp_path, ATLAS_ROOT_PATH="/games") as server:
        url = server.url.replace("127.0.0.1", PLAIN_HOST)
        ada, bo = new_player(url=url), new_player((390, 844), url)
        ada.open("nanro-001").choose("Solve together")
        join(ada)
        ada.dialog.get_by_label("Your name").fill("<b>Ada")
        ada.press("Enter")
        expect(ada.page.locator("#qr svg")).to_be_visible()
        bo.page.goto(ada.dialog.get_by_label("The room’s link").input_value())
        join(bo)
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


def test_a_room_asks_before_it_shows_a_chart_and_sends_no_name_unasked(player, server):
    own, shared, *_ = free_cells("nanro-002", "#")
    path = make_room(server.client, "nanro-002")
    with Guest(path).over(server.url) as guest:
        guest.do(marking("a", **{f"c{shared}": "#"}))
    expect(player.visit(path).dialog).to_contain_text("Assisted")
    assert player.cells.count() == 0
    player.settle().button("Cancel").click()
    expect(player.page).to_have_url(f"{server.url}/nanro")
    player.open("nanro-002").expect_attempt("first").click(own)

    player.page.evaluate("(text) => localStorage.setItem('atlas:settings:', text)", json.dumps(NAMED))
    expect_mark(join(player.visit(path)), shared, "filled")
    with guest.over(server.url):
        assert [person["name"] for person in guest.word["room"]["people"]] == ["", ""]
    player.page.locator("#clock").click()
    expect(player.dialog.get_by_label("Your name")).to_have_value("Ada")
    player.open("nanro-002").expect_attempt("assisted")


def test_unsent_moves_outlive_their_tab_and_give_way_to_those_they_never_saw(new_player, tmp_path):
    first, second, *_ = free_cells("nuribou-020", "#")
    with running_server(tmp_path) as server:
        path = make_room(server.client, "nuribou-020")
        ada = join(install(new_player, server).visit(path))
        expect(ada.page.locator("#present .badge")).to_have_count(1)
    ada.click(first)
    ada.reload().button("Fill the rest White").click()
    waiting = ada.another_tab().visit("/nuribou/editor")
    ada.page.close()
    with running_server(tmp_path, port=server.port), Guest(path).over(server.url) as bo:
        bo.do(marking("a", **{f"c{second}": "#"}))
        expect(waiting.page.locator("h1")).to_have_text("Nuribou editor")
        expect(waiting.visit(path).message).to_contain_text("came before yours")
        assert waiting.having("data-outline") == [second]
        assert [cell for cell, mark in enumerate(bo.do()) if mark == "#"] == [first, second]
        assert "?" not in waiting.marks()
        assert not any(name.startswith("atlas:room:") for name in waiting.storage())


def test_a_room_that_no_socket_reaches_says_so_and_takes_no_marks(player, server):
    refusing = "const Socket = WebSocket; WebSocket = function (url) { return new Socket(`${url}/none`); };"
    player.page.add_init_script(refusing)
    join(player.visit(make_room(server.client, "nanro-002")))
    expect(player.page.locator("#connection")).to_contain_text("Rooms need WebSockets")
    marks = player.marks()
    player.click(free_cells("nanro-002", "#")[0])
    assert player.marks() == marks
    player.open("nanro-002").expect_attempt("local")


def test_a_room_keeps_a_puzzles_title(player):
    player.visit("/play?link=nuribou/5/5/1g2l1g4r7&title=Low%20tide&author=Ada").ready().choose(
        "Solve together"
    )
    join(player)
    expect(player.page.locator("#qr")).to_contain_text("this address works only on this computer")
    expect(player.page.locator("h1")).to_have_text("Low tide")
    expect(player.page.locator("#people li")).to_have_count(1)


def test_an_open_tab_sends_the_moves_that_a_closed_one_left(player, server):
    first, second, *_ = free_cells("nanro-011", "#")
    path = make_room(server.client, "nanro-011")
    expect(join(player.visit(path)).page.locator("#present .badge")).to_have_count(1)
    closed = player.another_tab().visit(path).ready()
    expect(closed.page.locator("#present .badge")).to_have_count(1)
    player.page.context.set_offline(True)
    closed.click(first)
    closed.page.close()
    player.click(second)
    player.page.context.set_offline(False)
    for cell in first, second:
        expect_mark(player, cell, "filled")
