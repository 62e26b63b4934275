"""The booklet, for a set and for a shelf."""

import re

import pytest

from app.catalog import read_puzzle
from app.puzzles.formats.svg import write_svg
from app.web.pages.figures import Figure
from app.web.pages.pictures import board_drawing
from app.web.pages.rendering import help_for
from app.web.qr import draw_qr
from tests.sets.clubs import LINK, Club


@pytest.mark.parametrize(("per", "sheets"), [(1, 6), (4, 2), (6, 1)])
def test_a_shelf_has_its_rules_and_so_many_puzzles_a_page(site, per, sheets):
    text = site.get(f"/nuribou/print/1?per={per}").text
    assert text.count("data-per=") == text.count(">Name<") == sheets
    assert text.count(">Time<") == 6
    assert re.findall(r"How to play (\w+)</h3>", text) == ["Nuribou"]
    assert draw_qr("http://testserver/nuribou/6").path in text


def test_a_layout_that_does_not_exist_is_refused(site):
    assert site.get("/nuribou/print/1?per=7").status_code == 422


def test_answers_come_only_when_asked_for(site):
    club = Club(site, [LINK, "nuribou/3/3/11m"])
    solution = site.post("/api/solve", json={"puzzle": LINK}).json()["solution"]
    drawing = board_drawing(Figure(read_puzzle(LINK).puzzle, solution), help_for("nuribou").skin)
    plain, full = (site.get(f"{club.path}/print{query}").text for query in ("", "?answers=on"))
    assert "Answer 1" not in plain
    assert write_svg(drawing, "Answer 1") in full
    assert "It has no solution." in full
    assert draw_qr(f"http://testserver/sets/{club.chart(LINK)}").path in plain
