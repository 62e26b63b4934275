"""A club's evening, on plain HTTP under a root path, on a site without records."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import free_cells, link_to
from tests.browser.test_sync import join, turn_on
from tests.server import running_server
from tests.sets.clubs import Club


def secret_link(maker):
    maker.button("Show the secret link").click()
    return maker.page.get_by_role("textbox", name="Your secret link").input_value()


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
        player.page.get_by_role("link", name="Start").click()
        player.ready().await_ticket().tap(1)
        player.page.get_by_role("button", name="Put this time on the table").click()
        player.page.get_by_label("Your name").fill("<b>Zoë")
        player.button("Add to table").click()
        expect(player.page.locator("#finish")).to_contain_text("Number 1 on this puzzle")
        player.page.get_by_role("link", name="Review").click()
        player.page.get_by_label("Back to the puzzle").click()
        expect(player.ready().page.locator("#finish")).to_contain_text("Number 1 on this puzzle")
        player.page.get_by_role("link", name="Next puzzle").click()
        expect(player.page.locator("h1")).to_have_text("Nuribou 1")
        player.ready().tap(0)
        player.visit("/").page.get_by_role("link", name="Continue chart 1").click()
        player.ready().page.get_by_label("Back to the set").click()
        player.visit("/").page.get_by_role("link", name="Back to “<i>Club</i>”").click()
        expect(player.page.locator("#subtitle")).to_have_text("1 of 2 finished")
        expect(player.page.get_by_role("rowheader")).to_have_text("<b>Zoë")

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

        maker.button("Remove <b>Zoë’s 1 time").click()
        maker.button("Remove").click()
        expect(maker.page.locator("#times")).to_contain_text("Nobody")
        maker.button("Delete the set").click()
        maker.button("Delete").click()
        expect(maker.page.locator("h1")).to_have_text("Make a set")
        player.visit("/").page.get_by_role("link", name="Continue chart 1").click()
        player.page.get_by_role("link", name="Go on with this puzzle").click()
        expect(player.page).to_have_url(f"{url}/nuribou/1")
        expect(player.visit("/").page.get_by_role("link", name="Continue chart 1")).to_have_attribute(
            "href", "/atlas/nuribou/1"
        )
        player.page.locator("#last-set").click()
        expect(player.page.locator("main")).to_contain_text("no such set")
        player.page.wait_for_load_state()
        expect(player.visit("/").page.locator("#last-set")).to_be_hidden()


def test_a_time_on_the_records_can_still_go_on_a_sets_table(player, server):
    club = Club(server.client, ["nuribou-002", "nuribou-001", "nuribou-003"])
    player.open("nuribou-001").await_ticket().solve().claim("Ada")
    expect(player.page.locator("#finish")).to_contain_text("on the records")
    expect(player.offer).to_have_count(0)
    player.open("nuribou-003").click(free_cells("nuribou-003", "#")[0])

    player.visit(club.path)
    expect(player.page.locator("#lead")).to_contain_text("Nuribou 3")
    player.page.get_by_role("link", name="Open it to put your time on the table").click()
    player.ready().settle().button("Put this time on the table").click()
    lose_the_first_answer(player, "**/sets/records")
    player.button("Add to table").click()
    expect(player.page.locator("#finish")).to_contain_text("Number 1 on this puzzle")
    expect(player.visit(club.path).page.get_by_role("columnheader")).to_have_text(
        ["Name", "Solved", "Total", "#2"]
    )
