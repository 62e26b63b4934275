import json
from pathlib import Path

import pytest

from app.catalog import load_catalog
from app.puzzles.formats.marks import write_marks
from app.puzzles.games import GAMES
from tests.records.samples import CHART

CORPUS = Path(__file__).parents[1] / "corpus"
TWO_ANSWERS = "nuribou/3/1/g2g"
NO_ANSWER = "nuribou/2/1/11"
UNTOUCHED = write_marks(CHART.puzzle, CHART.puzzle.start)


def cases(name):
    return [json.loads(line) for line in (CORPUS / name).read_text(encoding="utf-8").splitlines()]


def check(site, puzzle, marks, **more):
    return site.post("/api/check", json={"puzzle": puzzle, "marks": marks, **more})


def solve(site, puzzle):
    return site.post("/api/solve", json={"puzzle": puzzle})


@pytest.mark.parametrize("game", GAMES)
def test_the_shelves_list_every_chart_and_no_solution(site, game):
    shelves = site.get(f"/api/games/{game}").json()["shelves"]
    listed = [chart for shelf in shelves for chart in shelf["charts"]]
    assert [chart["id"] for chart in listed] == [f"{game}-{number:03}" for number in range(1, 97)]
    assert listed[0].keys() == {"id", "width", "height", "grade"}
    link = load_catalog().charts(game)[0].link
    assert site.get(f"/api/charts/{game}-001").json() == {**listed[0], "game": game, "link": link}


def test_unknown_games_and_charts_are_named_as_such(site):
    answers = [site.get(path) for path in ["/api/games/sudoku", "/api/charts/nanro-097", "/api/charts/%00"]]
    for answer in [*answers, check(site, "nanro-2027-02-30", []), solve(site, "nanro-1")]:
        assert (answer.status_code, answer.json()["detail"][:11]) == (404, "There is no")


def test_check_agrees_with_the_corpus(site):
    for case in cases("verdicts.jsonl"):
        verdict = check(site, case["link"], case["marks"]).json()
        assert (verdict["complete"], verdict["broken"]) == (case["complete"], case["broken"])


def test_check_accepts_either_of_two_answers(site):
    for marks in (["..#"], ["#.."]):
        assert check(site, TWO_ANSWERS, marks).json() == {"complete": True, "broken": [], "warnings": []}


def test_a_warning_has_its_rule_cells_and_sentence(site):
    (warning,) = check(site, "nuribou/3/1/1h", ["..?"]).json()["warnings"]
    assert (warning["rule"], warning["cells"]) == ("island-size", [[0, 0], [0, 1]])
    assert warning["message"].endswith(".")
    assert warning["message_id"] == "island-too-big"


def test_faults_come_only_when_asked_for(site):
    assert "faults" not in check(site, CHART.id, UNTOUCHED).json()
    verdict = check(site, CHART.id, UNTOUCHED, final=True).json()
    assert verdict["warnings"] == []
    assert sorted({fault["rule"] for fault in verdict["faults"]}) == verdict["broken"] != []


def test_bad_puzzles_and_marks_are_refused_with_their_cause(site):
    for puzzle, marks, cause in [
        ("https://puzz.link/p?nurikabe/2/2/j", [], "another kind of puzzle"),
        ("nuribou/31/1/zq", [], "from 1 to 30"),
        ("nuribou/3/1/g2", ["?.?"], "cut short"),
        (TWO_ANSWERS, ["?."], "of 3 characters"),
        (TWO_ANSWERS, ["?.x"], "only the characters"),
        (TWO_ANSWERS, ["?#?"], "change the given"),
    ]:
        answer = check(site, puzzle, marks)
        assert answer.status_code == 422
        assert cause in answer.json()["detail"]


def test_solve_counts_solutions_and_reads_every_form_of_link(site):
    assert solve(site, CHART.id).json() == {"link": CHART.link, "solutions": 1, "solution": CHART.solution}
    assert solve(site, NO_ANSWER).json()["solution"] is None
    assert solve(site, TWO_ANSWERS).json()["solutions"] == 2
    for case in cases("link-forms.jsonl"):
        answer = solve(site, case["input"])
        assert ("error" if answer.status_code == 422 else answer.json()["link"]) == case["expect"]


def test_a_board_that_is_wrong_everywhere_gets_a_short_answer_that_leaves_out_no_cell(site):
    one_cell_regions = f"nanro/30/30/{'v' * 348}{'z' * 45}"
    answer = site.post(
        "/api/check", json={"puzzle": one_cell_regions, "marks": ["#" * 30] * 30, "final": True}
    )
    verdict = answer.json()
    assert verdict["broken"] == ["equal-neighbours", "square"]
    assert verdict["warnings"] == verdict["faults"]
    assert [(fault["rule"], len(fault["cells"])) for fault in verdict["faults"]] == [
        ("square", 900),
        ("equal-neighbours", 900),
    ]
