"""Putting a name to a time, and a site without records."""

from playwright.sync_api import expect

from tests.server import running_server


def test_a_record_is_seen_from_another_browser_after_a_restart(new_player, tmp_path):
    name = "<i>Zoë</i> 海"
    with running_server(tmp_path) as server:
        solver = new_player(url=server.url).open("nuribou-001").solve()
        solver.claim(name)
        expect(solver.page.locator("#finish")).to_contain_text("number 1 on the records")
        solver.open("nuribou-002").solve().offer.click()
        expect(solver.page.get_by_label("Your name")).to_have_value(name)
        expect(solver.visit("/nuribou").page.locator("[data-ranked]")).to_have_count(1)

    with running_server(tmp_path) as server:
        other = new_player((360, 640), url=server.url).open("nuribou-001")
        expect(other.page.locator("#holder")).to_have_text(name)
        other.choose("Records")
        expect(other.dialog.get_by_role("listitem")).to_contain_text([name])
        expect(other.dialog).to_contain_text("honour")


def test_a_refused_or_failed_claim_says_why_and_can_be_made_again_after_a_reload(player):
    problem = player.page.locator("#claim-problem")
    player.open("nuribou-004").solve()
    player.claim("x" * 25)
    expect(problem).to_contain_text("24")
    player.lose_server()
    player.claim("Ada")
    expect(problem).to_contain_text("cannot be reached")
    player.regain_server()
    player.reload().claim("Ada")
    expect(player.page.locator("#holder")).to_have_text("Ada")
    expect(player.page.locator("#finish")).to_contain_text("number 1 on the records")


def test_a_time_can_be_claimed_without_a_name_and_after_a_replay(player):
    expect(player.open("nuribou-005").solve().offer).to_be_visible()
    player.button("Replay").click()
    player.choose("Records")
    player.claim("")
    expect(player.page.locator("#holder")).to_have_text("Anonymous")


def test_a_beaten_time_loses_its_place_and_its_star(new_player):
    slow, quick = new_player().open("nuribou-006"), new_player()
    quick.open("nuribou-006").solve().claim("Quick")
    expect(quick.page.locator("#holder")).to_have_text("Quick")
    slow.await_clock(quick.seconds() + 2).solve()
    slow.page.route("**/api/records", lambda route: route.fulfill(json={"rank": 1, "sent": route.fetch().ok}))
    slow.stall_server("**/internal/standings")
    slow.claim("Slow")
    expect(slow.dialog).to_have_count(0)
    expect(slow.visit("/nuribou").page.locator("[data-ranked]")).to_have_count(1)
    slow.page.context.unroute("**/internal/standings")
    expect(slow.visit("/nuribou").page.locator("[data-ranked]")).to_have_count(0)
    expect(slow.open("nuribou-006").page.locator("#finish")).to_contain_text("number 2 on the records")


def test_a_claim_is_not_offered_once_it_has_expired(player):
    player.page.clock.install()
    expect(player.open("nuribou-007").solve().offer).to_be_visible()
    player.page.clock.fast_forward(25 * 3_600_000)
    expect(player.offer).to_be_hidden()


def test_the_fastest_time_appears_when_the_server_returns(new_player):
    first, other = new_player(), new_player()
    first.open("nuribou-008").solve().claim("Ada")
    expect(first.page.locator("#holder")).to_have_text("Ada")
    other.lose_server()
    other.open("nuribou-008").expect_attempt("local").regain_server()
    expect(other.page.locator("#fastest")).to_contain_text("Ada")


def test_with_records_off_the_game_is_whole_and_shows_no_trace(new_player, tmp_path):
    with running_server(tmp_path, ATLAS_RECORDS="off") as server:
        player, failed = new_player(url=server.url), []
        player.page.on("response", lambda answer: answer.ok or failed.append(answer.url))
        player.open("nanro-001").solve().expect_attempt("first")
        for path in ("/nanro/1", "/nanro", "/nuribou"):
            text = player.visit(path).page.locator("body").text_content().lower()
            assert "records" not in text
            assert "honour" not in text
        assert failed == []
