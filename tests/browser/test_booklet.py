"""What a booklet asks before it shows anything, and who gets its answers."""

import re

from playwright.sync_api import expect

from app.pictures.qr import draw_qr
from tests.browser.conftest import PLAIN_HOST
from tests.sets.clubs import LINK, Club


def test_nothing_is_fetched_until_the_player_agrees_and_then_it_counts(player):
    fetched = []
    player.page.on("request", lambda sent: sent.resource_type == "fetch" and fetched.append(sent.url))
    player.visit("/nuribou/print/1?answers=on")
    for question in ("Show the answers?", "Show the puzzles?"):
        expect(player.dialog).to_contain_text(question)
        player.press("Escape")
    expect(player.page.locator("#waiting")).to_contain_text("stay hidden")
    assert fetched == []
    player.open("nuribou-001").expect_attempt("first")

    player.visit("/nuribou/print/1").button("Show them").click()
    expect(player.page.locator(".puzzle .picture svg")).to_have_count(6)
    player.open("nuribou-002").expect_attempt("local")

    player.visit("/nuribou/print/1?answers=on").button("Show them").click()
    expect(player.page.locator(".answer .picture svg")).to_have_count(6)
    player.open("nuribou-003").expect_attempt("assisted")


def test_a_sets_answers_are_its_makers_and_its_codes_take_the_pages_address(new_player, server):
    url, club = f"http://{PLAIN_HOST}:{server.port}", Club(server.client, [LINK])
    pupil, maker = new_player(url=url), new_player(url=url)
    pupil.visit(f"{club.path}/print?answers=on").button("Show them").click()
    expect(pupil.page.locator(".qr path")).to_have_attribute(
        "d", draw_qr(f"{url}/sets/{club.chart(LINK)}").path
    )
    expect(pupil.page.locator(".answer")).to_have_count(0)
    expect(pupil.page.get_by_label("Answers")).to_be_hidden()

    maker.visit(f"{club.path}/edit%23{club.secret}")
    maker.page.get_by_role("link", name="Print").click()
    addresses = []
    maker.page.on("request", lambda sent: addresses.append(sent.url))
    maker.page.get_by_label("Answers").click()
    maker.button("Show them").click()
    expect(maker.page.locator(".answer .picture svg")).to_have_count(1)
    assert club.secret not in "".join(addresses)


def test_the_longest_credit_is_printed_whole_on_its_sheet(player, server):
    keys = ["5/5/1g2l1g4r7", "4/1/1h1", "3/1/2h", "3/3/11m", "2/1/1g", "5/1/1i1"]
    club = Club(
        server.client, [f"/play?link=nuribou/{key}&title={'W' * 60}&author={'M' * 40}" for key in keys]
    )
    player.visit(f"{club.path}/print?per=6").button("Show them").click()
    expect(player.page.locator(".puzzle")).to_have_count(6)
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format="Letter"))) == 2
    cut_off = "all => all.filter(part => part.scrollHeight > part.clientHeight + 2).length"
    assert player.page.locator(".plates, .plates figure, .plates p").evaluate_all(cut_off) == 0


def test_a_blank_nanro_prints_nothing_between_its_givens(player):
    shapes = player.open("nanro-096").page.locator(".viewport .shape:visible")
    expect(shapes).not_to_have_count(0)
    player.page.emulate_media(media="print")
    expect(shapes).to_have_count(0)
