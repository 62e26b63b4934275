"""Building, proving and sharing a puzzle."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from app.catalog import load_catalog
from app.puzzles.formats.layout import layout_of
from tests.browser.devices import Fingers
from tests.browser.player import free_cells, link_to


def verdict(player):
    return player.page.locator("#verdict")


def resize(player, width, height):
    player.button("Size").click()
    player.dialog.get_by_label("Width").select_option(str(width))
    player.dialog.get_by_label("Height").select_option(str(height))
    player.button("Set the size").click()


def answer(player, question, choice):
    expect(player.dialog).to_contain_text(question)
    player.settle().button(choice).click()
    expect(player.dialog).to_have_count(0)
    return player.settle()


def paste(player, text):
    player.choose("Open a link")
    player.dialog.get_by_role("textbox").fill(text)
    player.press("Enter")


def shared_link(player):
    player.button("Share").click()
    expect(player.dialog).to_be_visible()
    link = player.dialog.get_by_label("At puzz.link", exact=True).input_value()
    player.press("Escape")
    return link


def test_each_edit_is_judged_and_the_draft_leads_to_play(player):
    resize(player.visit("/nanro/editor"), 2, 2)
    player.press("2")
    expect(verdict(player)).to_contain_text("Several solutions")
    assert player.having("data-outline") == [1, 2]
    player.press("4")
    expect(verdict(player)).to_contain_text("No solution")
    player.press("Delete", "1")
    expect(verdict(player)).to_contain_text("One solution. Its grade is easy")
    player.button("Play").click()
    expect(player.page.locator("#subtitle")).to_have_text("2×2 · Easy")
    expect(player.ready().visit("/nanro").page.get_by_role("link", name="Chart 1").first).to_be_visible()
    expect(player.page.locator("#others")).to_be_hidden()


def test_borders_are_drawn_by_drag_tap_and_keys(player):
    resize(player.visit("/nanro/editor"), 3, 3)
    player.drag(player.centre(6, -0.45, -0.45), player.centre(8, 0.45, -0.45))
    player.page.mouse.click(*player.centre(1, dx=0.45))
    player.press("ArrowDown", "Shift+ArrowRight", "Control+Home", "3")
    assert shared_link(player) == link_to("nanro", "3?? ??? ???", "AAB AAB CCC")
    player.page.reload()
    player.press("z", "z", "z")
    assert shared_link(player) == link_to("nanro", "??? ??? ???", "AAA AAA CCC")


def test_a_phone_sets_givens_from_the_digit_pad(new_player):
    player = new_player((320, 568))
    player.page.clock.install()
    player.visit("/nuribou/editor").tap(7)
    player.button("1").tap()
    player.page.clock.fast_forward(5000)
    player.button("2").tap()
    last = player.button("7").bounding_box()
    assert (last["width"] >= 44, last["x"] + last["width"] <= 320) == (True, True)
    player.tap(0)
    player.button("?").tap()
    expect(player.cells.nth(7)).to_have_text("12")
    expect(player.cells.first).to_have_text("?")
    for digit in "12":
        player.tap(1)
        player.button(digit).tap()
    expect(player.cells.nth(1)).to_have_text("2")


def test_an_opened_link_is_an_undo_step_over_the_draft(player):
    chart = load_catalog().chart("nanro-040")
    player.visit("/nanro/editor").press("5")
    player.visit(f"/nuribou/editor?link={quote(chart.link)}")
    answer(player, "ends your First solve", "Open it")
    expect(verdict(player)).to_contain_text(f"Its grade is {chart.grade.label}")
    assert shared_link(player) == chart.link
    expect(player.page.locator("#notice")).to_contain_text("Undo brings back")
    player.page.reload()
    player.press("z")
    expect(player.cells.first).to_have_text("5")
    expect(player.page.locator("#notice")).to_be_empty()
    player.choose("Redo")
    player.choose("Play")
    expect(player.page).to_have_url(f"{player.url}/nanro/40")
    player.ready().expect_attempt("local")
    expect(player.page.locator("#back")).to_have_attribute("href", re.compile("^/nanro(#|$)"))


def test_a_title_and_author_stay_with_their_own_puzzle(player):
    subtitle, theirs = player.page.locator("#subtitle"), "/play?link=nuribou/3/1/2h&title=Tide&author=Bo"
    player.visit("/nuribou/editor").press("3", "d")
    player.dialog.get_by_label("Author").fill("Ada")
    player.press("Escape")
    paste(player, theirs)
    for key, credit in ("Shift", "Tide by Bo"), ("z", "Untitled by Ada"), ("y", "Tide by Bo"):
        player.press(key)
        expect(subtitle).to_have_text(credit)
    player.press("d")
    player.button("New draft").click()
    expect(subtitle).to_have_text("Untitled by Ada")
    paste(player, "nuribou/3/1/h2")
    expect(subtitle).to_have_text("Your draft is saved as you go")
    player.press("d")
    expect(player.dialog.get_by_role("listitem")).to_contain_text(["Untitled by Ada", "Tide", "Untitled (2)"])

    player.visit(theirs).ready().visit("/nuribou").page.locator("#others a", has_text="Tide by Bo").click()
    expect(player.page.locator("h1")).to_have_text("Tide")


def test_a_charts_answer_is_shown_only_after_asking_however_the_draft_came_by_it(player):
    chart = load_catalog().chart("nuribou-001")
    givens = {cell: str(given) for cell, given in enumerate(layout_of(chart.puzzle).givens) if given}
    resize(player.visit("/nuribou/editor"), 4, 4)
    for cell, given in givens.items():
        player.settle().click(cell)
        player.press(given)
    answer(player, "ends your First solve", "Open it").button("Path").click()
    answer(player, "Assisted", "Cancel").press("Delete")
    expect(verdict(player)).to_contain_text("give away the answer")
    player.press("t")
    answer(player, "Assisted", "Cancel").visit(f"/nuribou/editor/path?link={chart.id}")
    answer(player, "Assisted", "Cancel").press("z", "m")
    player.button("Paint the solution").click()
    assert "#" not in player.marks()
    answer(player, "Assisted", "Show it")
    assert player.marks() == "".join(chart.solution)
    player.open(chart.id).expect_attempt("assisted")


def test_share_warns_at_once_and_a_download_says_when_it_fails(player):
    warning, report = player.page.locator("#share-warning"), player.dialog.get_by_role("status")
    player.visit("/nuribou/editor").button("Share").click()
    expect(warning).to_contain_text("no numbers")
    player.press("Escape", "d")
    player.dialog.get_by_label("Title", exact=True).fill("海")
    player.press("Escape", "m")
    player.settle().click(1, 2, 7)
    player.press("1")
    player.button("Share").click()
    expect(warning).to_contain_text("no solution.")
    with player.page.expect_download() as download:
        player.settle().dialog.get_by_role("link", name="PNG").click()
    assert (download.value.suggested_filename, download.value.path().read_bytes()[1:4]) == ("海.png", b"PNG")
    player.lose_server()
    player.dialog.get_by_role("link", name="SVG").click()
    expect(report).to_contain_text("cannot be reached")
    player.regain_server()
    expect(report).to_be_empty()


def test_a_tap_inside_a_cell_only_chooses_it_and_a_drag_draws_on_a_clipped_board(phone):
    resize(phone.visit("/nanro/editor"), 12, 12)
    phone.settle().page.touchscreen.tap(*phone.centre(13, dx=0.25))
    assert phone.cursor() == 13
    expect(phone.page.locator(".viewport .borders")).to_have_attribute("d", "")
    fingers = Fingers(phone)
    fingers.swipe(phone.centre(13, -0.45, -0.45), phone.centre(14, 0.45, -0.45))
    fingers.up()
    expect(verdict(phone)).to_contain_text("2 borders inside a region will be dropped")


def test_a_pasted_link_opens_on_enter_and_a_damaged_one_keeps_its_text(player):
    player.visit("/nanro/editor").choose("Open a link")
    box = player.dialog.get_by_role("textbox")
    box.fill("nanro/2/2/!")
    box.press("Enter")
    expect(player.dialog.get_by_role("alert")).not_to_be_empty()
    expect(box).to_have_value("nanro/2/2/!")
    box.fill("nanro/2/2/g022h")
    box.press("Enter")
    expect(player.page.locator("#notice")).to_contain_text("dropped")
    expect(player.cells).to_have_text(["2", "2", "", ""])


def test_play_without_the_server_says_so_and_goes_nowhere_later(player):
    player.visit("/nuribou/editor").page.route("**/internal/**", lambda route: route.abort())
    player.button("Play").click()
    expect(player.page.locator("#notice")).to_contain_text("needs the server")
    player.page.unroute("**/internal/**")
    player.press("1")
    expect(verdict(player)).to_contain_text("solution")
    expect(player.page).to_have_url(f"{player.url}/nuribou/editor")


def test_a_painted_answer_gets_its_numbers_in_one_step_and_a_path(phone):
    resize(phone.visit("/nuribou/editor"), 5, 5)
    phone.settle().button("Answer").tap()
    phone.tap(0, 1, 5)
    expect(verdict(phone)).to_contain_text("straight strips")
    assert phone.having("data-warned") == [0, 1, 5]
    phone.press("z", "z", "z")
    phone.tap(*free_cells("nuribou-040", "#"))
    phone.button("Place the numbers").tap()
    expect(verdict(phone)).to_contain_text("One solution")
    painted = phone.marks().replace(".", "?")
    phone.button("Undo").tap()
    assert (phone.having("data-given"), phone.marks()) == ([], painted)
    expect(verdict(phone)).to_contain_text("It needs its numbers")
    phone.button("Redo").tap()
    phone.button("Path").tap()
    expect(phone.page.locator("#scrubber output")).to_contain_text("1 of")
    phone.press("Escape")
    expect(verdict(phone)).to_contain_text("One solution")


def test_several_solutions_can_be_flipped_and_a_clash_is_flagged(player):
    resize(player.visit("/nuribou/editor"), 3, 1)
    player.press("ArrowRight", "2")
    seen = set()
    for words in ("one", "another"):
        player.button("Flip").click()
        expect(verdict(player)).to_contain_text(f"This is {words}")
        seen.add(player.marks())
    assert seen == {"#..", "..#"}
    player.press("ArrowRight", "1")
    expect(verdict(player)).to_contain_text("clash")
    assert player.having("data-warned") == [1, 2]


def test_drafts_keep_their_own_titles_shapes_and_undo(player):
    player.visit("/nuribou/editor").press("3", "s")
    player.button("Add a column at the left").click()
    player.button("Rotate").click()
    player.press("Escape", "d")
    player.dialog.get_by_label("Title", exact=True).fill("<i>Reef")
    player.button("New draft").click()
    player.press("5")
    player.page.reload()
    expect(player.cells.first).to_have_text("5")
    player.button("Drafts").click()
    player.dialog.get_by_role("button", name="<i>Reef 6×7").click()
    expect(player.cells.nth(11)).to_have_text("3")
    player.press("z", "z", "d")
    expect(player.cells.first).to_have_text("3")
    player.button("Remove <i>Reef").click()
    player.button("Remove").click()
    expect(player.page.locator("#draft-list li")).to_have_count(1)
    expect(player.cells.first).to_have_text("5")


def test_a_draft_whose_answer_was_painted_is_no_first_solve_in_a_set(player):
    player.visit("/nuribou/editor").click(0)
    player.press("1")
    player.button("Answer").click()
    player.click(1)
    player.visit("/sets").button("Drafts").click()
    player.dialog.get_by_role("checkbox").check()
    player.dialog.get_by_role("button", name="Add").click()
    expect(player.page.locator("#members li")).to_have_count(1)
    assert [name for name, text in player.storage().items() if '"helped":true' in text]
