"""The booklet, for a set and for a shelf."""

import re

import pytest

from app.catalog import read_puzzle
from app.pictures.boards import board_drawing, working_drawing
from app.pictures.figures import Figure, read_figure
from app.pictures.qr import draw_qr
from app.play.demonstration import demonstration_figures
from app.puzzles.formats.drawing import Text
from app.puzzles.formats.svg import write_svg
from app.web.rendering import help_for
from tests.sets.clubs import LINK, Club, attribute_in, key_of


def printed(club, query, secret=""):
    return club.site.get(f"{club.path}/print{query}", headers={"Atlas-Secret": secret})


@pytest.mark.parametrize(("per", "sheets"), [(1, 6), (4, 2), (6, 1)])
def test_a_shelf_has_its_rules_and_so_many_puzzles_a_page(site, per, sheets):
    text = site.get(f"/nuribou/print/1?per={per}").text
    assert text.count("data-per=") == text.count(">Name<") == sheets
    assert text.count(">Time<") == 6
    assert re.findall(r"How to play (\w+)</h3>", text) == ["Nuribou"]
    assert draw_qr("http://testserver/nuribou/6").path in text


@pytest.mark.parametrize("game", ["nanro", "nuribou"])
def test_the_worked_example_rings_each_mark_once_and_ends_finished(site, game):
    captions, figures = zip(*demonstration_figures(game), strict=True)
    ringed = [cell for figure in figures for cell, kind in figure.outlines.items() if kind == "target"]
    assert len(ringed) == len(set(ringed)) == "".join(figures[0].marks).count("?")
    assert figures[-1].verdict.complete
    text = site.get(f"/{game}/print/1").text
    assert all(caption in text for caption in captions)


def test_a_label_in_a_half_solved_picture_shows_its_regions_number():
    drawing = working_drawing(read_figure("nanro", "3+??", "AAAA"), "labels")
    assert [shape.text for shape in drawing.shapes if isinstance(shape, Text)] == ["3", "3"]


def test_a_layout_that_does_not_exist_is_refused(site):
    assert site.get("/nuribou/print/1?per=7").status_code == 422


def test_answers_come_only_when_asked_for(site):
    club = Club(site, [LINK, "nuribou/3/3/11m"])
    solution = site.post("/api/solve", json={"puzzle": LINK}).json()["solution"]
    drawing = board_drawing(Figure(read_puzzle(LINK).puzzle, solution), help_for("nuribou").skin)
    plain, full = (printed(club, query, club.secret).text for query in ("", "?answers=on"))
    assert "Answer 1" not in plain
    assert write_svg(drawing, "Answer 1") in full
    assert "It has no solution." in full
    assert draw_qr(f"http://testserver/sets/{club.chart(LINK)}").path in plain


@pytest.mark.parametrize("query", ["?answers=on", "?answers=1", "?answers=", "?answers=off&answers=on"])
def test_only_a_sets_maker_gets_its_answers(site, query):
    club, other = Club(site), Club(site)
    for secret in ("", other.secret):
        refusal = printed(club, query, secret)
        assert (refusal.status_code, "Answer 1" in refusal.text) == (403, False)
    assert printed(club, f"{query}&secret={club.secret}").status_code == 403
    assert printed(club, query, club.secret).headers["cache-control"] == "no-store"


def test_a_browser_is_first_sent_no_puzzle_and_no_answer(site):
    for path in ("/nanro/print/1", f"{Club(site).path}/print"):
        page = site.get(f"{path}?answers=on", headers={"Accept": "text/html,*/*"})
        assert (page.status_code, 'class="picture"' in page.text) == (200, False)
        assert attribute_in(page, "data-charts")[0] == {"key": key_of("nanro-001"), "id": "nanro-001"}


def test_a_booklet_is_one_job_so_that_no_limit_can_cost_it_an_answer(open_site):
    club = Club(open_site(), [LINK, "nuribou/4/1/1h1", "nuribou/3/1/2h"])
    club.site = open_site(rate_limit=1)
    assert printed(club, "?answers=on", club.secret).text.count('<p class="remark"></p>') == 3
    assert printed(club, "?answers=on", club.secret).status_code == 429


def test_the_codes_take_the_pages_address_and_none_leads_to_the_device_itself(site):
    def text(**headers):
        return site.get("/nuribou/print/1", headers={"Host": "127.0.0.1:8000"} | headers).text

    assert draw_qr("https://club.example/nuribou/6").path in text(**{"Atlas-Origin": "https://club.example"})
    assert 'class="qr"' not in text()
    assert "works only on this computer" in text()
