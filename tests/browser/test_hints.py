"""Hints on the page: the question, the stages, mistakes and rewind."""

import re

import pytest
from playwright.sync_api import expect

from app.catalog import load_catalog
from app.puzzles.deduction.path import logical_path
from app.puzzles.games import GAMES
from tests.browser.devices import Pad
from tests.browser.player import free_cells, link_to

CHART = "nuribou-010"


def card(player):
    return player.page.locator("#hint")


def take_first_hint(player):
    player.button("Hint").click()
    player.button("Take a hint").click()
    expect(card(player)).to_be_visible()


def test_the_first_hint_asks_and_nothing_clears_assisted(player):
    player.open(CHART).button("Hint").click()
    player.button("Cancel").click()
    take_first_hint(player.expect_attempt("first"))
    player.press("Escape", "n", "Enter")
    player.reload().expect_attempt("assisted").solve().expect_attempt("assisted")
    expect(player.offer).to_be_hidden()
    expect(player.visit("/nuribou").page.locator("[data-progress=finished] .caption")).to_have_text(
        "with help"
    )


def test_a_hint_says_where_then_why_then_marks_in_one_step(phone):
    untouched = phone.open(CHART).marks()
    take_first_hint(phone)
    assert phone.having("data-outline")
    expect(phone.grid.locator("[data-outline=target]")).to_have_count(0)
    phone.button("Why").tap()
    targets = phone.grid.locator("[data-outline=target]").count()
    expect(phone.page.locator("#announcer")).to_contain_text("Shown as Dark: row")
    expect(phone.grid.locator("[data-ghost=filled] span").first).to_have_css(
        "background-color", "rgb(28, 43, 54)"
    )
    assert phone.marks() == untouched
    phone.button("Mark").tap()
    assert untouched.count("?") - phone.marks().count("?") == targets > 0
    phone.button("Undo").tap()
    assert phone.marks() == untouched


@pytest.mark.parametrize("game", GAMES)
def test_following_hints_finishes_an_expert_chart_with_each_sentence_in_full_view(new_player, game):
    player = new_player((375, 553))
    chart = next(
        chart
        for chart in load_catalog().charts(game)
        if chart.grade.label == "expert" and any(step.steps for step in logical_path(chart.puzzle).steps)
    )
    take_first_hint(player.open(chart.id))
    board, supposed = player.grid.bounding_box(), False
    while player.grid.get_attribute("data-state") == "playing":
        supposed = supposed or (
            "What if? (2 of" in card(player).inner_text() and bool(player.having("data-ghost"))
        )
        assert player.grid.bounding_box() == board
        expect(player.page.locator("#hint-next")).to_be_in_viewport(ratio=1)
        words = card(player).locator(".words")
        assert words.evaluate("words => words.scrollHeight <= words.clientHeight"), words.inner_text()
        expect(card(player).locator(".legend")).to_be_in_viewport(ratio=1)
        player.press("h")
        if card(player).is_hidden():
            player.press("h")
            expect(player.page.locator("#hint:visible, #finish:visible")).to_have_count(1)
    assert supposed, "an expert chart shows a what-if on the board"


def test_a_mistake_comes_first_and_rewind_passes_every_wrong_position(player):
    right, wrong = free_cells(CHART, "#"), free_cells(CHART, ".")
    player.open(CHART).click(right[0])
    last_correct = player.marks()
    player.click(wrong[0], right[1], wrong[1], wrong[0])
    last_wrong = player.marks()
    take_first_hint(player)
    assert player.having("data-outline") == []
    player.button("Show").click()
    assert player.having("data-outline") == [wrong[1]]
    asked = []
    player.page.on("request", lambda request: "check" in request.url or asked.append(request.url))
    player.button("Rewind").click()
    expect(player.message).to_contain_text("Rewound 4 steps")
    assert len(asked) == 1
    assert player.marks() == last_correct
    player.button("Redo").click()
    assert player.marks() == last_wrong


def test_mending_one_wrong_mark_leaves_the_others_flagged(player):
    wrong = free_cells(CHART, ".")[:3]
    player.open(CHART).click(*wrong)
    take_first_hint(player)
    player.button("Show").click()
    player.click(wrong[0])
    assert player.having("data-outline") == wrong[1:]
    expect(card(player)).to_contain_text("2 flagged marks")
    player.click(*wrong[1:])
    expect(card(player)).to_be_hidden()


def test_a_hint_that_cannot_be_fetched_costs_nothing(player):
    player.open(CHART).await_ticket().lose_server()
    player.button("Hint").click()
    player.button("Take a hint").click()
    expect(player.message).to_contain_text("needs the server")
    player.expect_attempt("first")


def test_a_puzzle_without_a_solution_says_so(player):
    take_first_hint(player.open_link(link_to("nuribou", "11 ??")))
    expect(card(player)).to_contain_text("no solution")


def test_hints_work_by_controller(player):
    pad = Pad(player)
    untouched = player.open(CHART).marks()
    pad.press("RT")
    pad.choose("Take a hint")
    expect(card(player)).to_be_visible()
    pad.press("RT", "RT")
    assert player.marks() != untouched
    pad.press("RT")
    expect(card(player)).to_be_visible()
    pad.press("B")
    expect(card(player)).to_be_hidden()
    expect(player.grid).to_be_visible()


def read_through(player, last):
    while player.button("Next").count():
        player.press("h")
    expect(player.button(last)).to_be_visible()


def test_a_mistake_is_explained_step_by_step_and_then_rewound(player):
    untouched, wrong = player.open(CHART).marks(), free_cells(CHART, ".")[-1]
    player.click(wrong)
    take_first_hint(player)
    player.button("Show").click()
    player.button("Why?").click()
    expect(card(player).get_by_role("link")).to_have_attribute("href", re.compile("/nuribou/learn/."))
    read_through(player, "Rewind")
    expect(player.cells.nth(wrong)).to_have_attribute("data-ghost", "blank")
    player.button("Rewind").click()
    expect(player.message).to_contain_text("Rewound 1 step")
    assert player.marks() == untouched


def test_asking_about_a_cell_marks_nothing_until_accepted_and_counts_as_a_hint(phone):
    untouched, cell = phone.open(CHART).marks(), free_cells(CHART, "#")[-1]
    phone.button("Menu").tap()
    phone.button("Explain a cell").tap()
    expect(phone.message).to_contain_text("Choose the cell")
    phone.tap(untouched.index("."), cell)
    phone.button("Take a hint").tap()
    expect(card(phone)).to_be_visible()
    phone.expect_attempt("assisted").press("Escape")
    assert phone.marks() == untouched
    phone.press("w")
    expect(card(phone)).to_be_visible()
    read_through(phone, "Mark")
    phone.press("h")
    assert phone.marks()[cell] == "#"


def test_paper_gets_none_of_a_hints_marks(player):
    blank = player.open("nuribou-030").marks()
    take_first_hint(player)
    while not player.having("data-ghost"):
        player.press("h")
    player.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert (player.having("data-ghost"), player.having("data-outline"), player.marks()) == ([], [], blank)


def test_the_word_that_a_hint_needs_the_server_goes_when_it_is_back(player):
    take_first_hint(player.open(CHART))
    player.press("Escape")
    player.lose_server()
    player.press("h")
    expect(player.message).to_contain_text("needs the server")
    player.regain_server()
    expect(player.message).to_be_empty()
