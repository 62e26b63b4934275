"""The booklet, for a set and for a shelf."""

import re

import pytest

from app.catalog import read_puzzle
from app.puzzles.formats.drawing import Number
from app.puzzles.formats.svg import write_svg
from app.web.pages.demonstration import demonstration_figures
from app.web.pages.figures import Figure, read_figure
from app.web.pages.pictures import board_drawing, working_drawing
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
    assert [shape.text for shape in drawing.shapes if isinstance(shape, Number)] == ["3", "3"]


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
