import shutil
from dataclasses import replace

import pytest

from app.catalog import Catalog, load_catalog
from app.catalog.catalog import chart_file
from app.catalog.verify import verify_chart, verify_collection
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from app.resources import CHARTS

CATALOG = load_catalog()
CHART = CATALOG.chart("nuribou-001")
WEEKLY = CATALOG.chart("nuribou-2026-W52")


@pytest.mark.parametrize("game", GAMES)
def test_the_atlas_and_a_sample_of_dailies_and_weeklies_are_proved(game):
    charts = CATALOG.charts(game) + CATALOG.dailies(game)[::40] + CATALOG.weeklies(game)[::40]
    assert [problem for chart in charts for problem in verify_chart(chart)] == []


def test_the_collection_meets_its_standards():
    assert verify_collection(CATALOG) == []


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"grade": Grade.HARD}, "is stored as hard, but is easy"),
        ({"link": "https://puzz.link/p?nuribou/4/4"}, "cannot be read"),
        ({"link": CHART.link + "/"}, "canonical"),
        ({"solution": ["...."] * 4}, "not its own"),
        ({"link": "https://puzz.link/p?nuribou/3/1/g2g", "solution": ["..#"]}, "several solutions"),
        ({"link": "https://puzz.link/p?nuribou/3/1/2h", "solution": ["..#"]}, "too many givens"),
    ],
)
def test_a_bad_chart_is_caught(change, problem):
    [found] = verify_chart(replace(CHART, **change))
    assert found.startswith("nuribou-001")
    assert problem in found


@pytest.mark.parametrize(
    ("daily", "problems"),
    [
        ("nanro-2026-11-04", ["too few regions without a given"]),
        ("nuribou-2026-11-04", ["no large island"]),
    ],
)
def test_a_classic_chart_does_not_pass_for_a_weekly(daily, problems):
    found = "\n".join(verify_chart(replace(CATALOG.chart(daily), date=None, week="2027-W05")))
    assert [problem for problem in problems if problem not in found] == []


def test_a_released_chart_keeps_its_place_when_its_grade_changes(tmp_path):
    folder = shutil.copytree(CHARTS, tmp_path / "charts")
    for kind, charts in ("atlas", CATALOG.charts("nuribou")), ("daily", CATALOG.dailies("nuribou")):
        eased = (replace(chart, grade=Grade.EASY, made_as=chart.planned_grade) for chart in charts)
        chart_file(folder, "nuribou", kind).write_text("".join(chart.to_line() + "\n" for chart in eased))
    assert verify_collection(Catalog(folder)) == []


def test_a_bad_collection_is_caught(tmp_path):
    folder = shutil.copytree(CHARTS, tmp_path / "charts")
    atlas = list(CATALOG.charts("nuribou"))
    mirrored = replace(CHART, number=96, solution=[row[::-1] for row in CHART.solution])
    too_easy = [replace(chart, link=CHART.link, grade=Grade.EASY, made_as=None) for chart in atlas[40:95]]
    for kind, charts in (
        ("atlas", [*atlas[:40], *too_easy, mirrored]),
        ("daily", CATALOG.dailies("nuribou")[1:]),
        ("weekly", [replace(WEEKLY, grade=Grade.EASY), *CATALOG.weeklies("nuribou")[2:]]),
    ):
        chart_file(folder, "nuribou", kind).write_text("".join(chart.to_line() + "\n" for chart in charts))
    problems = "\n".join(verify_collection(Catalog(folder)))
    assert "nuribou-096 has the solution pattern of nuribou-001" in problems
    assert "nuribou-096 should be 5×5 and expert on the shelf Outer Isles" in problems
    assert "expert charts, and needs 12" in problems
    assert "the rule equal-corner matters in" in problems
    assert "whole weeks" in problems
    assert "the daily for 2026-11-02 is missing" in problems
    assert "nuribou-2026-W52 should be 10×10 and hard" in problems
    assert "the weekly for 2026-W53 is missing" in problems
    assert "to reach the last daily" in problems
