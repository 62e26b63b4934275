from app.puzzles.formats.marks import write_marks
from tests.records.samples import CHART

SYMBOLS = {"filled": "#", "blank": "."}


def ask(site, rows):
    return site.post("/api/hint", json={"puzzle": CHART.id, "marks": ["".join(row) for row in rows]})


def untouched():
    return [list(row) for row in write_marks(CHART.puzzle, CHART.puzzle.start)]


def test_following_hints_finishes_a_chart(site):
    rows = untouched()
    while (hint := ask(site, rows).json())["kind"] == "step":
        assert hint.keys() == {
            "kind",
            "technique_id",
            "technique",
            "grade",
            "message",
            "because",
            "marks",
            "steps",
            "groundwork",
            "cases",
        }
        assert hint["marks"]
        for mark in hint["marks"]:
            row, column = mark["cell"]
            assert rows[row][column] == "?"
            rows[row][column] = SYMBOLS[mark["mark"]]
    assert hint["kind"] == "done"
    assert ["".join(row).replace("?", ".") for row in rows] == CHART.solution


def test_a_mistake_comes_first(site):
    rows = untouched()
    row, column = divmod("".join(CHART.solution).index("."), CHART.puzzle.width)
    rows[row][column] = "#"
    hint = ask(site, rows).json()
    assert (hint["kind"], hint["because"]) == ("mistake", [[row, column]])


def test_marks_of_the_wrong_shape_are_refused(site):
    assert ask(site, untouched()[1:]).status_code == 422
