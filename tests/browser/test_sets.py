"""A club's evening, on plain HTTP under a root path, on a site without records."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells, link_to
from tests.browser.test_sync import join, turn_on
from tests.rooms.guests import make_room
from tests.server import running_server
from tests.sets.clubs import Club


def secret_link(maker):
    maker.button("Show the secret link").click()
    return maker.page.get_by_role("textbox", name="Your secret link").input_value()


def enter(player, name, code=None):
    if code:
        player.visit("/join").page.get_by_label("Code").fill(code)
    player.page.get_by_label("Your name").fill(name)
    player.settle().button("Join").click()
    return player


def lose_the_first_answer(player, pattern):
    def lose(route):
        route.fetch()
        route.fulfill(status=502, body="Bad Gateway")

    player.page.route(pattern, lose, times=1)


def test_a_secret_is_kept_out_of_sight_replaced_synced_and_forgotten(player, phone):
    join(phone, turn_on(player))
    visited = []
    player.page.on("framenavigated", lambda frame: visited.append(frame.url))
    lose_the_first_answer(player.visit("/sets"), "**/sets/make")
    player.page.get_by_label("Title").fill("Club")
    player.button("Links").click()
    player.dialog.get_by_role("textbox").fill("nuribou-001")
    player.button("Add").click()
    player.settle().button("Make the set").click()
    expect(player.page.locator("#maker #links")).to_be_visible()
    expect(player.page.locator("#secret-link")).to_have_value("")
    old = secret_link(player)
    lose_the_first_answer(player, "**/secret")
    player.settle().button("Replace the link").click()
    player.settle().dialog.get_by_role("button", name="Replace", exact=True).click()
    expect(player.page.locator("#secret-state")).to_contain_text("is new")
    new = player.page.locator("#secret-link").input_value()

    phone.page.goto(old)
    expect(phone.page.locator("#refusal")).to_contain_text("replaced")
    phone.visit("/sets").page.get_by_role("link", name="Club").click()
    assert secret_link(phone) == new

    player.visit("/sets").button("Forget Club").click()
    player.settle().dialog.get_by_role("button", name="Forget").click()
    expect(phone.page.get_by_label("Paste the secret link")).to_be_visible()
    player.page.go_back()
    expect(player.page.get_by_label("Paste the secret link")).to_be_visible()
    kept = visited + [
        one.page.evaluate("JSON.stringify([localStorage, sessionStorage])") for one in (player, phone)
    ]
    assert not [text for text in kept for link in (old, new) if link[-32:] in text]
    player.page.get_by_label("Paste the secret link").fill(new)
    player.button("Open").click()
    expect(player.page.get_by_label("Title")).to_have_value("Club")


def test_a_secret_that_the_last_release_kept_travels_in_a_progress_file(player, phone, server):
    club = Club(server.client, ["nanro-001"])
    kept = {"version": 1, "secret": club.secret, "title": "Friday club", "opened": {}, "at": 1}
    player.visit("/").page.evaluate(f"localStorage['atlas:set:{club.id}'] = {json.dumps(json.dumps(kept))}")
    player.visit("/").choose("Settings")
    with player.page.expect_download() as download:
        player.button("Export").click()
    phone.visit("/").choose("Settings")
    phone.page.locator("input[type=file]").set_input_files(download.value.path())
    expect(phone.dialog).to_contain_text("secret link of 1 set")
    phone.visit(club.path).page.get_by_role("link", name="Edit").click()
    assert secret_link(phone).endswith(club.secret)


def test_a_set_is_made_played_and_tended(new_player, tmp_path):
    with running_server(tmp_path, ATLAS_RECORDS="off", ATLAS_ROOT_PATH="/atlas") as server:
        url = server.url.replace("127.0.0.1", PLAIN_HOST).removesuffix("/atlas") + "/atlas"
        maker, player = new_player(url=url).visit("/"), new_player((360, 560), url=url)
        maker.page.get_by_role("link", name="Make a set").click()
        maker.page.wait_for_load_state("networkidle")
        maker.page.get_by_label("Title").fill("<i>Club</i>")
        maker.button("Links").click()
        maker.dialog.get_by_role("textbox").fill(f"nuribou-001\n{link_to('nuribou', '1?1')}")
        maker.button("Add").click()
        expect(maker.dialog).to_have_count(0)
        maker.button("Move up: 2, Nuribou").click()
        maker.page.reload()
        maker.button("Make the set").click()
        link = maker.page.get_by_role("textbox", name="Link for players")
        expect(link).to_have_value(re.compile(f"{url}/sets/"))

        secret = secret_link(maker)
        player.page.goto(link.input_value())
        expect(maker.visit("/sets").page.locator("#count")).to_have_text("0 of at most 50")
        maker.page.goto(f"{secret}).")
        expect(player.page.locator("h1")).to_have_text("<i>Club</i>")
        enter(player, "<b>Zoë")
        player.page.get_by_role("link", name="Start").click()
        player.ready().tap(1)
        expect(player.page.locator("#finish")).to_contain_text("on the table, under <b>Zoë")
        player.page.get_by_role("link", name="Review").click()
        player.page.get_by_label("Back to the puzzle").click()
        expect(player.ready().page.locator("#finish")).to_contain_text("on the table")
        player.page.get_by_role("link", name="Next puzzle").click()
        expect(player.page.locator("h1")).to_have_text("Nuribou 1")
        player.ready().page.get_by_label("Back to the set").click()
        player.visit("/").page.get_by_role("link", name="Back to “<i>Club</i>”").click()
        expect(player.page.locator("#subtitle")).to_have_text("1 of 2 finished")
        expect(player.page.get_by_role("rowheader")).to_have_text("1 <b>Zoë")
        player.button("Next player").click()
        player.page.get_by_role("link", name="Nuribou 1").click()
        player.ready().tap(0)
        in_the_set = player.page.url
        player.visit("/")

        assert "#" not in maker.page.url
        maker.page.evaluate("localStorage['atlas:set:damaged'] = '{'")  # It must not cost another its secret.
        maker.page.get_by_label("Title").fill("Oops")
        maker.page.reload()
        maker.button("Discard changes").click()
        expect(maker.page.get_by_label("Title")).to_have_value("<i>Club</i>")
        maker.settle().button("Undo").click()
        expect(maker.page.get_by_label("Title")).to_have_value("Oops")

        other = maker.another_tab()
        other.page.goto(maker.page.url)
        other.page.get_by_label("Title").fill("Monday")
        other.button("Save changes").click()
        expect(other.page.locator("#state")).to_have_text("All saved.")
        maker.button("Remove: 2, Nuribou 1").click()
        maker.settle().button("Save changes").dblclick()
        maker.settle().button("Cancel").click()
        expect(maker.page.locator("#problem")).to_contain_text("saved elsewhere")
        maker.settle().button("Discard changes").click()
        expect(maker.page.get_by_label("Title")).to_have_value("Monday")

        stored = maker.storage().keys()
        with maker.page.expect_download() as download:
            maker.settle().button("Download as CSV").click()
        assert "<b>Zoë" in download.value.path().read_text("utf-8")
        assert maker.storage().keys() == stored

        maker.button("<b>Zoë").click()
        maker.settle().button("Remove").click()
        expect(maker.page.locator("#table")).to_contain_text("Removed")
        maker.settle().button("Clear the table").click()
        maker.settle().button("Clear").click()
        expect(maker.page.locator("#times")).to_contain_text("Nobody")
        maker.settle()
        maker.button("Delete the set").click()
        maker.button("Delete").click()
        expect(maker.page.locator("h1")).to_have_text("Make a set")
        player.page.goto(in_the_set)
        player.page.get_by_role("link", name="Go on with this puzzle").click()
        expect(player.page).to_have_url(f"{url}/nuribou/1")
        expect(player.visit("/").page.get_by_role("link", name="Continue chart 1")).to_have_attribute(
            "href", "/atlas/nuribou/1"
        )
        expect(player.page.locator("#last-set")).to_be_hidden()


@pytest.mark.parametrize("own_board", ["playing", "complete"])
def test_a_shared_tablet_mixes_nobodys_boards(player, server, own_board):
    club = Club(server.client, ["nuribou-001", "nuribou-002"])
    player.open("nuribou-001")
    if own_board == "complete":
        player.solve()
    lose_the_first_answer(player, "**/sets/*/join")
    enter(player, "Sam", club.code.lower()).page.get_by_role("link", name="Start").click()
    empty = player.ready().expect_state("playing").marks()
    player.click(free_cells("nuribou-001", "#")[0])
    begun = player.marks()
    player.reload().page.get_by_label("Back to the set").click()

    player.button("Next player").click()
    expect(enter(player, "SAM").page.locator("#join-problem")).to_contain_text("is taken")
    enter(player, "Sam B").page.get_by_role("link", name="Start").click()
    assert player.ready().marks() == empty != begun
    player.choose("Hint")
    expect(player.dialog).to_contain_text("ranks below")
    player.settle().dialog.locator(".primary").click()
    player.expect_attempt("assisted").press("Escape")
    expect(player.solve().page.locator("#finish")).to_contain_text("under Sam B")

    player.visit(club.path).button("Next player").click()
    player.settle().button("Go on as Sam").click()
    player.page.get_by_role("link", name="Continue").click()
    assert player.ready().marks() == begun
    expect(player.solve().page.locator("#finish")).to_contain_text("under Sam.")
    helped = [(row["name"], [help for _, help in row["times"].values()]) for row in club.rows()]
    assert helped == [("Sam", [False]), ("Sam B", [True])]
    player.open("nuribou-001").expect_state(own_board)


@pytest.mark.parametrize("own_board", ["playing", "complete"])
def test_help_outside_the_set_counts_for_whoever_had_the_device(player, server, own_board):
    club = Club(server.client, ["nuribou-001"])
    if own_board == "complete":
        player.open("nuribou-001").solve()
    expect(enter(player, "Amy", club.code).page.get_by_role("link", name="Start")).to_be_visible()
    player.visit(make_room(server.client, "nuribou-001"))
    if own_board == "playing":
        player.settle().button("Join").click()
    player.ready().visit(club.path).button("Next player").click()
    enter(player, "Ben").page.get_by_role("link", name="Start").click()
    player.ready().expect_attempt("first").visit(club.path).button("Next player").click()
    player.settle().button("Go on as Amy").click()
    player.page.get_by_role("link", name="Start").click()
    player.ready().expect_attempt("assisted")


def test_an_answer_that_an_earlier_pupil_left_in_the_browser_is_help_for_whoever_looks(player, server):
    club = Club(server.client, ["nuribou-001"])
    player.open("nuribou-001").solve()
    for name, path in {"Amy": "/nuribou/1", "Ben": "/nuribou/editor?link=nuribou-001"}.items():
        expect(enter(player, name, club.code).page.get_by_role("link", name="Start")).to_be_visible()
        player.visit(path).page.wait_for_load_state("networkidle")
        player.visit(f"/sets/{club.chart('nuribou-001')}").ready().expect_attempt("assisted")


def test_help_counts_for_one_who_puts_the_device_down_and_takes_it_back(player, server):
    club = Club(server.client, ["nuribou-001"])
    enter(player, "Amy", club.code).settle().button("Next player").click()
    player.open("nuribou-001").choose("Hint")
    player.settle().button("Take a hint").click()
    player.expect_attempt("assisted").visit(club.path).settle().button("Go on as Amy").click()
    player.page.get_by_role("link", name="Start").click()
    player.ready().expect_attempt("assisted")


def test_a_puzzle_that_is_solved_off_the_clock_between_players_is_help_for_the_next(player, server):
    club = Club(server.client, ["nuribou-001"])
    enter(player, "Amy", club.code).settle().button("Next player").click()
    player.visit(f"/sets/{club.chart('nuribou-001')}").ready().chart_id = "nuribou-001"
    player.solve().visit(club.path).settle().button("Go on as Amy").click()
    player.page.get_by_role("link", name="Start").click()
    player.ready().expect_attempt("assisted")


def test_a_secret_that_comes_back_with_a_restored_database_is_replaced_again(player, server):
    club = Club(server.client, ["nuribou-001"])
    secret_link(player.visit(f"{club.path}/edit#{club.secret}"))
    player.settle().button("Replace the link").click()
    player.settle().dialog.get_by_role("button", name="Replace", exact=True).click()
    expect(player.page.locator("#secret-state")).to_contain_text("is new")
    new = player.page.locator("#secret-link").input_value()
    club.post(f"{club.id}/secret", secret=new[-32:], next=club.secret).raise_for_status()
    player.page.reload()
    assert secret_link(player) == new
    assert club.as_maker("open").status_code == 403


def test_a_contest_from_start_to_release(player, phone, server):
    club = Club(server.client, ["nuribou-001", "nuribou-002"], contest=True, minutes=30)
    maker, wall = player.visit(f"{club.path}/edit#{club.secret}"), player.another_tab()
    wall.visit(f"{club.path}/show")
    expect(enter(phone, "Ada", club.code).page.locator("#door")).to_contain_text("You are in")
    expect(maker.page.locator("#joined")).to_have_text("1 has joined")
    maker.page.get_by_label("Length in minutes").fill("5")
    maker.button("Start").click()
    expect(maker.page.locator("#conduct-problem")).to_contain_text("not saved")
    maker.button("Discard changes").click()
    maker.settle().button("Start").click()
    expect(phone.ready().page.locator("h1")).to_have_text("Puzzle 1")
    expect(maker.page.locator("#table")).to_contain_text("#1 · 0:")
    offered = "[data-action=hint], [data-action=why], [data-action=print], [data-action^=share]"
    expect(phone.page.locator(f"{offered}, [data-action=together], [href*=editor]")).to_have_count(0)

    # The finish is made with no network, and its tab is left before the network is back.
    phone.chart_id = "nuribou-001"
    phone.page.context.set_offline(True)
    phone.tap(*free_cells("nuribou-001", "#"))
    phone.button("Fill the rest White").click()
    phone.page.wait_for_function("() => Object.keys(localStorage).join().includes('atlas:report:')")
    phone.page.goto("about:blank")
    phone.page.context.set_offline(False)
    phone.visit("/")
    expect(wall.page.get_by_role("rowheader")).to_have_text("1 Ada")
    assert club.secret not in wall.page.content()

    phone.visit(f"/sets/{club.chart('nuribou-002')}").ready()
    club.as_maker("change", title="Club", puzzles=["nuribou-002", "nuribou-001"], contest=True)
    expect(phone.page.locator("#subtitle")).to_contain_text("1 of 2")
    maker.button("End").click()
    maker.settle().button("End").click()
    expect(phone.message).to_contain_text("times are closed")
    maker.settle().button("Release the answers").click()
    maker.settle().button("Release").click()
    expect(phone.button("Hint")).to_be_visible()


def test_help_taken_before_joining_counts_and_a_cleared_table_is_told(player, server):
    club = Club(server.client, ["nuribou-001"])
    player.visit(f"/sets/{club.chart('nuribou-001')}").ready().choose("Hint")
    player.settle().button("Take a hint").click()
    player.expect_attempt("assisted")
    enter(player, "Di", club.code).page.get_by_role("link", name="Start").click()
    player.ready().expect_attempt("assisted")
    club.as_maker("player", player=club.rows()[0]["id"], removed=True)
    expect(player.message).to_contain_text("taken you off")
    club.step("clear")
    expect(player.page.locator("#join-problem")).to_contain_text("no longer on this set’s table")
    player.page.wait_for_function("() => !Object.keys(localStorage).join().includes('atlas:player:')")
    expect(player.button("Go on as Di")).to_have_count(0)


def test_players_whom_the_database_has_lost_keep_their_boards_and_their_places(player, server, data_dir):
    club = Club(server.client, ["nuribou-001"])
    enter(player, "Hal", club.code).page.get_by_role("link", name="Start").click()
    player.ready().visit(club.path).settle().button("Next player").click()
    enter(player, "Di", club.code).page.get_by_role("link", name="Start").click()
    player.ready().click(free_cells("nuribou-001", "#")[0])
    begun, before = player.marks(), club.rows()
    with closing(sqlite3.connect(data_dir / "records.sqlite3")) as database, database:
        for table in ("set_players", "set_solves"):
            assert database.execute(f"DELETE FROM {table} WHERE owner = ?", [club.id]).rowcount
    assert player.reload().marks() == begun
    starts = {row["id"]: row["on"]["since"] for row in before}
    for _ in range(100):
        if len(rows := club.rows()) == 2:
            break
        player.page.wait_for_timeout(100)
    assert {row["id"]: row["on"]["since"] for row in rows} == starts
