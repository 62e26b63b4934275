"""A puzzle as a file."""

import json
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from app.catalog import load_catalog, read_puzzle
from app.pictures.boards import INK, board_drawing
from app.pictures.figures import Figure, read_figure
from app.puzzles.formats.credit import Credit
from app.puzzles.formats.links import read_link
from app.puzzles.formats.pzprv3 import write_pzprv3
from app.puzzles.formats.svg import write_svg
from tests.puzzles.cases import corpus

# Two regions, with a border between the second and third columns.
SMALL = "nanro/3/2/a0.g-11i"


def export(site, puzzle, format, **credit):
    return site.get("/api/export", params={"puzzle": puzzle, "format": format, **credit})


def texts_in(svg):
    return [text for text in ElementTree.fromstring(svg).itertext() if text.strip()]


def test_a_pzprv3_file_is_as_pzprjs_writes_it(site):
    file = export(site, SMALL, "pzprv3")
    assert file.text == "pzprv3\nnanro\n2\n3\n2\n0 0 1 \n0 0 1 \n- . 17 \n. . . \n. . . \n. . . \n"
    assert file.headers["content-disposition"] == 'attachment; filename="nanro-3x2.txt"'


def test_every_published_puzzle_comes_back_from_its_file():
    for case in corpus("puzzles"):
        puzzle = read_link(case["link"])
        assert read_puzzle(write_pzprv3(puzzle, Credit("1 2 3", "#"))).puzzle == puzzle


def test_a_files_credit_has_no_brace_or_slash_for_pzprjs_to_trip_on(site):
    info = export(site, SMALL, "pzprv3", title="}{ 海", author="A/B").text.partition("info:")[2]
    assert json.loads(info) == {"metadata": {"author": "A/B", "comment": "}{ 海"}}
    assert re.findall("[{}/]", info) == list("{{}}")


def test_an_svg_shows_the_givens_and_holds_its_credit_as_text(site):
    address = f"https://example.org/play?link={SMALL}" + Credit('<a>"/海\r\n', "Ada").query
    file = export(site, address, "svg")
    assert texts_in(file.text) == ['<a>"/海 by Ada', "?", "17", '<a>"/海', "by Ada"]
    assert file.headers["content-type"] == "image/svg+xml"
    assert file.headers["content-disposition"].endswith("; filename*=UTF-8''a-%E6%B5%B7.svg")


def test_a_png_has_ink_where_the_borders_and_givens_are(site):
    picture = Image.open(BytesIO(export(site, SMALL, "png").content)).convert("L")

    def inked(x, y):
        left, top = 96 * (x + 0.25), 96 * (y + 0.25)
        return picture.crop((left - 20, top - 20, left + 20, top + 20)).getextrema()[0] < 80

    assert picture.size == (336, 240)
    assert [inked(x, 1.5) for x in range(4)] == [True, False, True, True]
    assert [inked(x + 0.5, 0.5) for x in range(3)] == [True, False, True]


def test_a_png_shows_what_it_can_of_its_credit(site):
    def pixels(**credit):
        return Image.open(BytesIO(export(site, SMALL, "png", **credit).content)).tobytes()

    assert pixels(title="海") == pixels() != pixels(author="Zoë") == pixels(author="Zoe")


@pytest.mark.parametrize("title", ["Low tide", '}{ "海" \\ 50%2F', "play?link=a&title=b"])
def test_a_files_title_and_author_come_back_from_it(site, title):
    file = export(site, SMALL, "pzprv3", title=title, author="Zoë").text.replace("\n", "\r")
    opened = site.post("/internal/read", json={"text": file}).json()
    assert (opened["title"], opened["author"]) == (title, "Zoë")


def test_another_tools_file_gives_its_author_and_no_essay_for_a_title(site):
    info = json.dumps({"metadata": {"author": "Ada", "comment": "Rules:\nas usual"}, "history": {}}, indent=1)
    opened = site.post(
        "/internal/read", json={"text": f"{export(site, SMALL, 'pzprv3').text}info:{info}"}
    ).json()
    assert (opened["title"], opened["author"]) == ("", "Ada")


def test_a_png_is_bounded_in_size_and_in_how_often_it_is_made(open_site):
    site, largest = open_site(rate_limit=1), "nuribou/30/30/" + "z" * 45
    assert Image.open(BytesIO(export(site, largest, "png").content)).size == (1464, 1464)
    assert export(site, largest, "png").status_code == 429
    assert site.get("/internal/preview.png").status_code == 429


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("puzzle=nanro-001&format=gif", 422, "'svg', 'png' or 'pzprv3'"),
        ("puzzle=nanro-001", 422, "format: Field required"),
        ("format=svg", 422, "puzzle: Field required"),
        ("puzzle=nuribou/6/6/i6s4m&format=png", 422, "cut short"),
        ("puzzle=nuribou/31/1/zq&format=png", 422, "from 1 to 30"),
        ("puzzle=nanro-097&format=svg", 404, "from 1 to 96"),
    ],
)
def test_bad_input_is_refused_with_its_cause(site, query, status, cause):
    answer = site.get(f"/api/export?{query}")
    assert (answer.status_code, cause in answer.json()["detail"]) == (status, True)


def test_a_drawing_can_show_an_answer_and_stand_inline():
    labelled = write_svg(board_drawing(read_figure("nanro", "2## #?? ???", "ABB ACC CCC"), "labels"), "")
    assert texts_in(labelled) == ["2", "2", "2", "2"]
    assert not re.search(r" (id|class|style)=|<style|<\?xml", labelled)

    chart = load_catalog().chart("nuribou-001")
    dark = {
        (x, y)
        for shape in board_drawing(Figure(chart.puzzle, chart.solution), "shading").shapes
        if getattr(shape, "radius", 0) and shape.colour == INK and not shape.stroke
        for x in range(round(shape.area.x), round(shape.area.x + shape.area.width))
        for y in range(round(shape.area.y), round(shape.area.y + shape.area.height))
    }
    assert dark == {
        (x, y) for y, row in enumerate(chart.solution) for x, mark in enumerate(row) if mark == "#"
    }
