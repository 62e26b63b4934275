"""Sending a puzzle or a position to somebody else, and test play."""

from playwright.sync_api import expect

KEY = "nuribou/4/1/1h1"


def test_a_titled_position_reaches_a_friend_who_keeps_their_own_marks(new_player):
    sender, friend = new_player((360, 560)), new_player()
    sender.visit(f"/play?link={KEY}&title=%3Cb%3ETide&author=Zo%C3%AB").ready().tap(1)
    sender.reload().choose("Share")
    sender.dialog.get_by_label("Share this position").check()
    link = sender.dialog.get_by_label("Here", exact=True).input_value()
    to_editor = sender.dialog.get_by_role("link", name="Open in the editor")
    expect(to_editor).to_be_in_viewport(ratio=1)
    assert to_editor.get_attribute("href").endswith("&title=%3Cb%3ETide&author=Zo%C3%AB")
    with sender.page.expect_download() as download:
        sender.dialog.get_by_role("link", name="SVG").click()
    assert "&lt;b&gt;Tide by Zoë" in download.value.path().read_text(encoding="utf-8")

    friend.open_link(KEY).click(2)
    friend.visit("/play").page.get_by_role("textbox").fill(link)
    friend.press("Enter")
    friend.page.get_by_role("button", name="Cancel").click()
    expect(friend.page).to_have_title("<b>Tide · Puzzle Atlas")
    assert friend.expect_attempt("first").marks() == ".?#."

    expect(friend.page).to_have_url(link.partition("#")[0])
    friend.page.goto(link)
    friend.settle().button("Show it").click()
    assert friend.expect_attempt("assisted").marks() == ".#?."
    friend.press("z")
    assert friend.reload().marks() == ".?#."
    expect(friend.dialog).to_have_count(0)

    friend.visit("/").page.goto(link[:-1])
    expect(friend.message).to_contain_text("damaged or cut short")
    assert friend.marks() == ".?#."


def test_test_play_leads_back_to_the_editor(player):
    player.visit("/nuribou/editor").page.evaluate(f"sessionStorage['atlas:test-play'] = '\"{KEY}\"'")
    player.open_link(KEY).click(1, 2)
    editor = player.page.get_by_role("link", name="Back to the editor")
    expect(editor).to_have_count(2)
    assert [link.get_attribute("href") for link in editor.all()] == ["/nuribou/editor"] * 2
    expect(player.open_link("nuribou/3/1/2h").page.locator("#back")).to_have_attribute("href", "/nuribou")
