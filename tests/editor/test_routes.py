import pytest

from tests.records.samples import CHART


def solved(site, puzzle, **options):
    return site.post("/api/solve", json={"puzzle": puzzle, **options}).json()


def test_compare_adds_a_second_solution_and_the_marks_that_all_share(site):
    assert solved(site, "nuribou/3/1/g2g").keys() == {"link", "solutions", "solution"}
    several = solved(site, "nuribou/3/1/g2g", compare=True)
    assert (sorted(several["solution"] + several["other"]), several["forced"]) == (["#..", "..#"], ["?.?"])
    one = solved(site, CHART.id, compare=True)
    assert (one["other"], one["forced"]) == (None, list(CHART.solution))
    none = solved(site, "nuribou/3/1/4h", compare=True)
    assert (none["solution"], none["other"], none["forced"]) == (None, None, None)
    assert "compare" in solved(site, CHART.id, compare="yes")["detail"]


@pytest.mark.parametrize("puzzle", ["nuribou/4/1/j", "nuribou/4/1/", "nuribou/4/1/h7g"])
def test_repair_makes_the_marks_the_only_solution_whatever_the_givens_were(site, puzzle):
    link = site.post("/api/repair", json={"puzzle": puzzle, "marks": ["..#."]}).json()["link"]
    assert solved(site, link) == {"link": link, "solutions": 1, "solution": ["..#."]}


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        (["##.", ".#.", "..."], "bent-strip"),
        (["#..", "...", "..?"], "unknown-cells"),
        (["#..", "...", "..."], "No placing"),
        (["#.."], "3 rows"),
    ],
)
def test_repair_names_why_it_cannot(site, marks, cause):
    refusal = site.post("/api/repair", json={"puzzle": "nuribou/3/3/o", "marks": marks})
    assert refusal.status_code == 422
    assert cause in refusal.json()["detail"]
