"""The first lesson, the course and the review."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.catalog import load_catalog
from app.learn.pages import exercises
from app.puzzles.formats.marks import write_marks
from app.puzzles.games import GAMES
from app.puzzles.solver.search import solve
from tests.browser.devices import Pad
from tests.browser.player import free_cells
from tests.browser.test_look import problems
from tests.browser.test_sets import enter
from tests.sets.clubs import Club

BUTTON_FOR = {"#": "left", ".": "right", "filled": "left", "blank": "right"}


def card(player):
    return player.page.locator("#hint")


def go_on_until(player, label):
    onward = player.page.locator("#hint-next")
    while onward.inner_text() != label:
        player.press("h")
    player.press("h")


def test_a_newcomer_is_offered_the_lesson_once_and_the_clock_runs_meanwhile(player):
    offer = player.visit("/nanro/3").page.get_by_role("link", name="Learn in two minutes")
    expect(player.await_ticket().page.locator("#time")).not_to_have_text("0:00")
    expect(offer).to_be_visible()
    player.button("Skip").click()
    expect(offer).to_be_hidden()
    player.expect_attempt("first").visit("/nanro/4").expect_state("playing")
    expect(offer).to_be_hidden()


def test_a_first_move_skips_the_offer_too(player):
    player.visit("/nuribou/3").expect_state("playing").click(free_cells("nuribou-003", "#")[0])
    expect(player.await_ticket().button("Skip")).to_be_hidden()


@pytest.mark.parametrize("game", GAMES)
def test_the_first_lesson_leads_back_to_the_chart_that_it_was_offered_on(new_player, game):
    player = new_player((360, 560)).visit(f"/{game}/7")
    player.page.get_by_role("link", name="Learn in two minutes").tap()
    for exercise in exercises(game):
        expect(card(player)).to_contain_text(exercise["title"])
        assert card(player).locator(".words").evaluate("words => words.scrollHeight <= words.clientHeight")
        wanted = [cell for cell, mark in enumerate(exercise["marks"]) if mark == "?"]
        for cell in sorted(wanted, key=lambda cell: exercise["solution"][cell] == "#"):
            player.click(cell, button=BUTTON_FOR[exercise["solution"][cell]])
        player.button("Next").click()
    player.button("Play a chart").click()
    expect(player.page).to_have_url(f"{player.url}/{game}/7")
    player.expect_attempt("first").await_ticket()
    expect(player.visit("/").page.locator("#learning")).to_contain_text("0 of")


def test_a_wrong_move_in_the_first_lesson_shows_its_rule_in_the_words_of_the_device(player):
    pad = Pad(player)
    player.visit("/nuribou/learn").expect_state("playing")
    pad.press("right", "X")
    expect(player.page.get_by_role("alert")).to_contain_text("more than one number")
    assert player.having("data-warned") == [0, 1, 2]
    pad.press("LB")
    expect(card(player)).to_contain_text("The D-pad moves", use_inner_text=True)
    pad.press("A")
    expect(player.button("Next")).to_be_focused()
    pad.press("A")
    expect(player.page.locator("#subtitle")).to_have_text("Board 2 of 5")
    expect(player.reload().page.locator("#subtitle")).to_have_text("Board 2 of 5")


def test_a_lesson_answers_wrong_and_other_marks_and_saves_the_drills_done(player):
    lesson = load_catalog().lessons("nuribou")[0]
    player.visit("/nuribou/course").page.get_by_role("link", name=lesson.technique.title).click()
    expect(card(player)).to_contain_text(str(lesson.technique.summary))
    go_on_until(player, "Practise")

    drill = lesson.drills[0]
    start = player.marks()
    solution = "".join(write_marks(drill.puzzle, solve(drill.puzzle).solutions[0]))
    white = next(cell for cell, mark in enumerate(start) if (mark, solution[cell]) == ("?", "."))
    for button, answer in (("left", "cannot be Dark"), ("right", "True, for another reason")):
        player.click(white, button=button)
        expect(card(player)).to_contain_text(answer)
        if button == "left":
            player.button("Why?").click()
            expect(card(player).get_by_role("heading")).to_have_text("Why not")
        go_on_until(player, "Try again")
        assert player.marks() == start

    for drill in lesson.drills:
        (row, column), mark = drill.hint.marks[-1].cell, drill.hint.marks[-1].mark
        width = drill.puzzle.width
        player.click(row * width + column, button=BUTTON_FOR[mark])
        expect(card(player).get_by_role("heading")).to_have_text("Right")
        player.press("Enter")
    expect(card(player)).to_contain_text("Lesson done")
    expect(player.visit("/nuribou/course").page.locator("#subtitle")).to_contain_text("1 of")


def test_a_review_replays_the_solve_explains_its_hard_moments_and_changes_nothing(new_player):
    player, chart = new_player((360, 560), reduced_motion="reduce"), "nuribou-010"
    player.page.clock.install()
    empty, wrong = player.open(chart).marks(), free_cells(chart, ".")[0]
    player.page.clock.run_for(8000)
    player.click(wrong)
    player.press("z")
    solved = player.solve().marks()
    player.button("Replay").click()
    player.solve().page.get_by_role("link", name="Review").click()
    expect(card(player)).to_contain_text("1 mistake")
    saved = player.storage()
    assert (player.marks(), player.cells.nth(wrong).get_attribute("data-heat")) == (solved, "4")
    assert problems(player) == []

    player.page.get_by_role("slider").press("Home")
    assert player.marks() == empty
    player.press("ArrowRight")
    assert player.marks()[wrong] == "#"

    for moment in (re.compile(r"Thought for (8|9|1\d) s"), re.compile("Mistake at")):
        card(player).get_by_role("button", name=moment).click()
        expect(player.button("Close")).to_be_visible()
        player.press("h")
        expect(card(player).get_by_role("link")).to_have_attribute("href", re.compile("/nuribou/learn/."))
        go_on_until(player, "Done")

    player.button("Show the logical path").click()
    expect(player.page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("^1 of"))
    player.page.get_by_role("slider").press("End")
    assert (player.marks(), player.storage()) == (solved, saved)


def test_a_solve_from_version_1_gets_the_path_alone_and_an_unfinished_chart_no_review(player):
    stored = json.loads((Path(__file__).parents[1] / "static/fixtures/storage-v1.json").read_text())
    player.visit("/play").page.evaluate("entries => Object.assign(localStorage, entries)", stored)
    player.visit("/nuribou/review?link=nuribou-001")
    expect(card(player)).to_contain_text("nothing to replay")
    expect(player.page.get_by_role("slider")).to_be_hidden()
    player.button("Show the logical path").click()
    expect(player.page.get_by_role("slider")).to_be_visible()
    expect(player.visit("/nanro/review?link=nanro-001").page).to_have_url(f"{player.url}/nanro/1")


def test_a_lesson_whose_marks_are_all_blanks_opens_in_that_mode(player):
    go_on_until(player.visit("/nanro/learn/fourth-corner").expect_state("playing"), "Practise")
    expect(player.button("Blank")).to_have_attribute("aria-pressed", "true")


def words_fit(player):
    return card(player).locator(".words").evaluate("words => words.scrollHeight <= words.clientHeight")


@pytest.mark.parametrize("game", GAMES)
def test_skipped_boards_leave_the_first_lesson_to_do(new_player, game):
    player = new_player((320, 568)).visit(f"/{game}/learn")
    for exercise in exercises(game):
        expect(card(player)).to_contain_text(exercise["title"])
        assert words_fit(player)
        player.button("Skip").click()
    expect(card(player)).to_contain_text(f"You skipped {len(exercises(game))} boards")
    expect(player.visit(f"/{game}/course").page.locator("#subtitle")).to_contain_text("0 of")
    expect(player.page.locator("#first-lesson")).not_to_contain_text("Done")


def test_a_slip_that_breaks_no_rule_yet_is_explained_by_the_rules_shown(player):
    player.visit("/nuribou/learn").expect_state("playing")
    player.press("h", "h")
    player.click(2, button="right")
    expect(player.page.get_by_role("alert")).to_contain_text("the strip would bend")
    assert player.having("data-outline") == [2]


def test_a_drag_in_a_drill_is_wrong_if_any_of_its_marks_is(player):
    drill = load_catalog().lessons("nuribou")[0].drills[0]
    go_on_until(player.visit("/nuribou/learn/finished-island").expect_state("playing"), "Practise")
    start, width = player.marks(), drill.puzzle.width
    solution = "".join(write_marks(drill.puzzle, solve(drill.puzzle).solutions[0]))
    wrong, right = next(
        (cell, row * width + column)
        for row, column in (made.cell for made in drill.hint.marks)
        for cell in range(len(start))
        if abs(cell // width - row) + abs(cell % width - column) == 1 and start[cell] + solution[cell] == "?."
    )
    player.drag(player.centre(wrong), player.centre(right))
    expect(card(player)).to_contain_text("The ringed cell cannot be Dark")
    assert player.having("data-warned") == [wrong]


def test_a_review_shows_a_kept_try_on_a_phone_and_its_lesson_leads_back(new_player):
    player, chart = new_player((320, 568)), "nuribou-010"
    wrong = free_cells(chart, ".")[:4]
    player.open(chart).button("Try").click()
    player.click(*wrong)
    player.button("Keep").click()
    for _ in range(3):
        player.press("z")
    player.button("Discard").click()
    for cell in wrong:
        player.click(cell)
        player.press("z")
    player.solve().settle().page.get_by_role("link", name="Review").click()
    expect(card(player)).to_contain_text("5 mistakes")
    assert card(player).locator(".words").evaluate("words => words.scrollWidth <= words.clientWidth")
    for moment in player.page.locator("#moments button").all()[:4]:
        expect(moment).to_be_in_viewport(ratio=0.99)

    player.page.get_by_role("button", name="kept from a Try").click()
    expect(card(player)).to_contain_text("The 4 ringed cells are Dark here, but should be White.")
    assert player.having("data-warned") == wrong
    player.button("Why").click()
    step = card(player).locator(".words").inner_text()
    card(player).get_by_role("link").click()
    player.page.get_by_label("Back to the review").click()
    expect(card(player).locator(".words")).to_have_text(step, use_inner_text=True)


def test_a_lesson_that_a_hint_led_to_ends_at_its_puzzle(player):
    player.open("nuribou-001").press("h")
    player.button("Take a hint").click()
    card(player).get_by_role("link").click()
    expect(player.page.get_by_label("Back to the puzzle")).to_be_visible()
    lesson = next(
        one for one in load_catalog().lessons("nuribou") if player.page.url.endswith(one.technique.id)
    )
    go_on_until(player, "Practise")
    for drill in lesson.drills:
        (row, column), mark = drill.hint.marks[0].cell, drill.hint.marks[0].mark
        player.click(row * drill.puzzle.width + column, button=BUTTON_FOR[mark])
        expect(card(player).get_by_role("heading")).to_have_text("Right")
        player.press("Enter")
    player.button("Back to the puzzle").click()
    expect(player.page).to_have_url(f"{player.url}/nuribou/1")
    player.visit("/nuribou/course").page.get_by_role("link", name=lesson.technique.title).click()
    expect(player.expect_state("playing").page.locator("#back")).to_have_attribute("href", "/nuribou/course")


def test_a_hint_that_has_been_rewound_is_no_longer_announced(player):
    player.open("nuribou-010").click(free_cells("nuribou-010", ".")[0])
    player.press("h")
    player.button("Take a hint").click()
    expect(player.page.locator("#announcer")).to_contain_text("A mistake")
    player.button("Rewind").click()
    expect(player.page.locator("#announcer")).to_be_empty()


def test_a_lesson_leads_back_to_the_puzzle_and_the_review_of_a_set(player, server):
    player.visit(Club(server.client, ["nuribou-001"]).path)
    enter(player, "Zoë").page.get_by_role("link", name="Start").click()
    player.ready().chart_id, in_the_set = "nuribou-001", player.page.url
    player.press("h")
    player.button("Take a hint").click()
    card(player).get_by_role("link").click()
    player.page.get_by_label("Back to the puzzle").click()
    expect(player.page).to_have_url(in_the_set)

    player.ready().solve().settle().page.get_by_role("link", name="Review").click()
    player.button("Show the logical path").click()
    card(player).get_by_role("link").click()
    player.page.get_by_label("Back to the review").click()
    expect(player.page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("^1 of"))
    player.page.get_by_label("Back to the puzzle").click()
    expect(player.page).to_have_url(in_the_set)
