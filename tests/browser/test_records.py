"""Putting a name to a time, and a site without records."""

from playwright.sync_api import expect

from tests.server import running_server


def claim(player, name):
    player.page.get_by_label("Your name").fill(name)
    player.button("Add to records").click()


def test_a_record_is_seen_from_another_browser_after_a_restart(new_player, tmp_path):
    name = "<i>Zoë</i> 海"
    with running_server(tmp_path) as server:
        solver = new_player(url=server.url).open("nuribou-001").solve()
        claim(solver, name)
        expect(solver.page.locator("#finish")).to_contain_text("number 1 on the records")
        solver.open("nuribou-002").solve()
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
    claim(player, "x" * 25)
    expect(problem).to_contain_text("24")
    player.lose_server()
    claim(player, "Ada")
    expect(problem).to_contain_text("cannot be reached")
    player.regain_server()
    claim(player.reload(), "Ada")
    expect(player.page.locator("#holder")).to_have_text("Ada")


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
