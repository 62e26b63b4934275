from dataclasses import asdict

from app.puzzles.formats.layout import layout_of
from app.puzzles.formats.links import read_link
from tests.records.samples import CHART

DRAFT = asdict(layout_of(CHART.puzzle))


def examine(site, draft):
    return site.post("/internal/examine", json=draft)


def test_a_draft_with_one_solution_has_a_grade(site):
    found = examine(site, DRAFT).json()
    assert (found["solutions"], found["grade"]) == (["".join(CHART.solution)], CHART.grade.label)


def test_a_draft_with_several_solutions_shows_two_and_what_all_share(site):
    found = examine(site, {"game": "nuribou", "width": 3, "height": 1, "givens": [None, 2, None]}).json()
    assert (sorted(found["solutions"]), found["shared"], found["grade"]) == (["#..", "..#"], "?.?", None)


def test_running_out_of_time_is_an_error_for_solve_but_not_for_the_editor(open_site):
    site = open_site(solve_seconds=1e-9)
    assert examine(site, DRAFT).json() is None
    assert "time limit" in site.post("/api/solve", json={"puzzle": CHART.id}).json()["detail"]


def test_a_malformed_draft_is_refused(site):
    for change in [
        {"width": 31},
        {"game": "sudoku"},
        {"givens": [True] * 25},
        {"givens": []},
        {"regions": None},
    ]:
        assert examine(site, DRAFT | change).status_code == 422


def test_a_generated_chart_has_one_solution_and_the_grade_asked_for(site):
    order = {"game": "nanro", "width": 6, "height": 5, "grade": "easy"}
    chart = site.post("/internal/generate", json=order).json()
    draft = asdict(layout_of(read_link(chart["link"])))
    assert (draft["width"], draft["height"]) == (6, 5)
    assert examine(site, draft).json()["grade"] == chart["grade"] == "easy"
    for change in [
        {"width": 13},
        {"grade": "fiendish"},
        {"game": "sudoku"},
        {"style": "wild"},
        {"style": "open"},
    ]:
        assert site.post("/internal/generate", json=order | change).status_code == 422
