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
    expect(player.dialog).to_contain_text("Solve this chart together?")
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
    expect(player.grid).to_be_hidden()
    player.open("nanro-002").expect_attempt("first")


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


def test_a_finished_room_goes_on_together_and_asks_each_about_the_new_chart(new_player):
    ada, bo = new_player(), new_player((390, 844))
    ada.open("nanro-001").choose("Solve together")
    bo.page.goto(link := join(ada).dialog.get_by_label("The room’s link").input_value())
    join(bo).page.locator("#clock").click()
    bo.dialog.get_by_label("Your name").fill("Bo")
    bo.press("Enter", "Escape")
    expect(ada.dialog).to_contain_text("Bo")
    ada.press("Escape")
    bo.page.context.set_offline(True)
    bo.settle().tap(free_cells("nanro-001", "#")[0])
    ada.solve().settle().page.get_by_role("button", name="Next chart").click()
    expect(ada.dialog).to_contain_text("gone on to Nanro 2")
    ada.settle().button("Join").click()

    bo.page.context.set_offline(False)
    expect(bo.dialog).to_contain_text("gone on to Nanro 2")
    assert bo.cells.count() == 0
    bo.settle().button("Join").click()
    expect(bo.page.locator("#headline")).to_have_text("You are Bo")
    assert bo.marks() == ada.ready().marks()
    assert not any(name.startswith("atlas:room:") for name in bo.storage())

    ada.chart_id = "nanro-002"
    ada.solve().settle().button("Choose another").click()
    ada.dialog.get_by_label("Paste").fill("/play?link=nuribou/5/5/1g2l1g4r7&title=Low%20tide")
    ada.settle().button("Go on").click()
    expect(bo.dialog).to_contain_text("gone on to Low tide")
    assert bo.page.url == link
    expect(ada.dialog).to_contain_text("gone on to Low tide")
    ada.settle().button("Cancel").click()
    expect(ada.page).to_have_url(f"{ada.url}/nanro/1")


def test_its_maker_removes_someone_and_closes_the_door(new_player):
    ada, bo, cy = new_player((320, 568)), new_player(), new_player()
    ada.open("nanro-001").choose("Solve together")
    link = join(ada).dialog.get_by_label("The room’s link").input_value()
    bo.page.goto(link)
    join(bo)
    ada.settle().button("Remove Brant").click()
    ada.settle().page.get_by_role("button", name="Remove", exact=True).click()
    expect(bo.page.locator("#connection")).to_contain_text("removed you")
    ada.settle().page.get_by_label("Close the door").check()
    expect(ada.page.locator("#people li")).to_have_count(1)
    expect(bo.reload().page.locator("#connection")).to_contain_text("removed you")
    cy.page.goto(link)
    expect(join(cy).page.locator("#connection")).to_contain_text("door is closed")
    ada.page.get_by_label("Close the door").uncheck()
    cy.page.reload()
    expect(join(cy).page.locator("#present .badge")).to_have_count(2)


def test_declining_a_room_leads_back_to_the_puzzle_in_its_set(player, server):
    made = server.client.post("/api/sets", json={"title": "Week 1", "puzzles": ["nanro-003"]}).json()
    player.visit(made["path"]).page.get_by_role("link", name="Nanro 3").first.click()
    was_at = player.ready().page.url
    player.settle().choose("Solve together")
    expect(player.dialog).to_contain_text("Solve this chart together?")
    player.settle().button("Cancel").click()
    expect(player.page).to_have_url(was_at)
