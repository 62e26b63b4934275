import html
import json
import re

from app.catalog import load_catalog
from app.pictures.figures import read_figure
from app.pictures.layouts import page_layout
from app.puzzles.puzzle import MAX_SIDE
from app.web.rendering import help_for
from tests.puzzles.pictures import nanro, nuribou


def json_in(page, attribute):
    return [json.loads(html.unescape(text)) for text in re.findall(f'{attribute}="([^"]+)"', page.text)]


def test_a_layout_has_each_regions_number_and_the_borders_between_them():
    layout = page_layout(nanro("?2* ???", "aab acc").puzzle)
    assert layout["numbers"] == [2, None, None]
    assert layout["borders"] == [2, 3, 5, 6]
    assert layout["borderPath"] == "M2 0v1M1 1h1M2 1h1M1 1v1"


def test_a_game_without_regions_has_no_numbers_and_no_borders():
    layout = page_layout(nuribou("2? ??").puzzle)
    assert (layout["numbers"], layout["borders"], layout["borderPath"]) == (None, [], "")


def test_charts_the_editor_and_the_demonstration_get_the_same_layout(site):
    chart = load_catalog().chart("nanro-001")
    layout = page_layout(chart.puzzle)
    [played] = json_in(site.get("/nanro/1"), "data-chart")
    assert played.items() >= layout.items()
    identity = {"key": played["key"], "id": chart.id, "grade": chart.grade.label}
    assert json_in(site.get("/nanro/editor", params={"link": chart.link}), "data-opened") == [
        {
            "path": f"nanro/{chart.number}",
            "layout": layout,
            "chart": identity,
            "notice": "",
            "title": "",
            "author": "",
        }
    ]
    assert site.get("/internal/data/any/demos/nanro").json()["layout"].keys() == layout.keys()


def test_a_figure_shows_a_regions_number_and_never_counts_marks():
    [row] = read_figure("nanro", "3###", "AABB").rows()
    assert [text for text, _ in row] == ["3", "3", "", ""]


def test_every_figure_hands_its_board_to_the_client(site):
    emblem = help_for("nanro").emblem
    figure = read_figure("nanro", emblem["board"], emblem["regions"])
    assert {**figure.layout, "marks": "".join(figure.marks)} in json_in(site.get("/"), "data-board")


def test_the_editor_offers_every_size_that_a_link_may_have(site):
    lengths = re.findall(r"<option>(\d+)</option>", site.get("/nanro/editor").text)
    assert list(map(int, lengths)) == 2 * list(range(1, MAX_SIDE + 1))
