"""The routes behind lessons, "why?" and reviews. Their reasoning is tested with the engine."""

import pytest

from app.catalog import load_catalog
from app.puzzles.formats.links import read_link
from app.puzzles.formats.marks import read_marks, write_marks
from app.puzzles.games import GAMES
from tests.records.samples import CHART

START = write_marks(CHART.puzzle, CHART.puzzle.start)
UNSOLVABLE, AMBIGUOUS = "nuribou/2/1/11", "nuribou/3/1/g2g"
ROW = {"puzzle": "nuribou/3/1/2h", "marks": [".??"]}


@pytest.mark.parametrize("game", GAMES)
def test_the_lessons_are_listed_with_their_drills(site, game):
    listed = site.get(f"/api/games/{game}/lessons").json()["lessons"]
    for told, lesson in zip(listed, load_catalog().lessons(game), strict=True):
        drills, technique = told.pop("drills"), lesson.technique
        assert told == {
            "technique_id": technique.id,
            "technique": technique.title,
            "grade": technique.grade.label,
        }
        for drill, stored in zip(drills, lesson.drills, strict=True):
            assert drill.keys() == {"link", "marks"}
            assert read_link(drill["link"]) == stored.puzzle
            assert read_marks(stored.puzzle, drill["marks"]) == stored.marks


def test_an_unknown_game_has_no_lessons(site):
    assert site.get("/api/games/chess/lessons").status_code == 404


def test_a_path_has_the_grade_of_its_chart_and_starts_with_the_first_hint(site):
    path = site.post("/api/path", json={"puzzle": CHART.id}).json()
    assert path.keys() == {"grade", "steps"}
    assert path["grade"] == CHART.grade.label
    assert path["steps"][0] == site.post("/api/hint", json={"puzzle": CHART.id, "marks": START}).json()


def test_a_path_through_a_choice_has_a_reveal_and_no_grade(site):
    path = site.post("/api/path", json={"puzzle": AMBIGUOUS}).json()
    assert (path["grade"], path["steps"][0]["kind"]) == (None, "reveal")


def test_an_explanation_ends_by_marking_its_cell(site):
    answer = site.post("/api/explain", json=ROW | {"cell": [0, 1]}).json()
    assert answer["mark"] == "blank"
    assert [step["marks"] for step in answer["steps"]] == [[{"cell": [0, 1], "mark": "blank"}]]
    assert answer["steps"][0].keys() == site.post("/api/hint", json=ROW).json().keys()


@pytest.mark.parametrize(
    ("question", "mark"),
    [
        (ROW | {"cell": [0, 0]}, "blank"),
        (ROW | {"marks": [".?#"], "cell": [0, 2]}, "filled"),
        ({"puzzle": AMBIGUOUS, "marks": ["?.?"], "cell": [0, 0]}, None),
    ],
)
def test_a_given_a_marked_cell_and_an_open_choice_need_no_steps(site, question, mark):
    assert site.post("/api/explain", json=question).json() == {"mark": mark, "steps": []}


@pytest.mark.parametrize(
    ("cell", "mark", "verdict", "last_technique"),
    [
        ([0, 1], "blank", "right", "only-exit"),
        ([0, 2], "filled", "other", "out-of-reach"),
        ([0, 1], "filled", "wrong", "what-if"),
    ],
)
def test_a_drill_answer_gets_a_verdict_and_its_reason(site, cell, mark, verdict, last_technique):
    answer = ROW | {"technique_id": "only-exit", "cell": cell, "mark": mark}
    judged = site.post("/internal/drill", json=answer).json()
    assert (judged["verdict"], [step["technique_id"] for step in judged["steps"]]) == (
        verdict,
        [last_technique],
    )


def test_a_long_history_gives_its_last_sound_move(site):
    moves = "0#,2#,0.,0?2?," * 5000 + "0#,2#,"
    answer = site.post("/internal/soundness", json={"puzzle": AMBIGUOUS, "moves": moves})
    assert answer.json() == {"last": 20_000}


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("/api/path", {"puzzle": UNSOLVABLE}, 422, "no solution"),
        ("/api/path", {"puzzle": "nanro-097"}, 404, "no chart"),
        ("/api/explain", ROW | {"marks": [".#?"], "cell": [0, 1]}, 422, "No solution fits"),
        ("/api/explain", ROW | {"cell": [0, 3]}, 422, "outside the board"),
        ("/api/explain", ROW | {"cell": [-1, 0]}, 422, "outside the board"),
        ("/api/explain", ROW | {"cell": ["0", 1]}, 422, "cell"),
        (
            "/internal/drill",
            ROW | {"cell": [0, 1], "mark": "blank", "technique_id": "luck"},
            422,
            "technique",
        ),
        ("/internal/soundness", {"puzzle": AMBIGUOUS, "moves": "3#,"}, 422, "outside the board"),
        ("/internal/soundness", {"puzzle": AMBIGUOUS, "moves": "0x,"}, 422, "moves"),
        ("/internal/soundness", {"puzzle": "x" * 2**20, "moves": ""}, 413, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(site, route, body, status, cause):
    answer = site.post(route, json=body)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]
