import json
import shutil

import pytest
from typer import Typer
from typer.testing import CliRunner

from app.catalog import Catalog, load_catalog
from app.catalog.catalog import chart_file
from app.catalog.making import lessons
from app.catalog.making.__main__ import main
from app.catalog.verify_lessons import lesson_problems
from app.puzzles.deduction.deduce import board_of, techniques_of
from app.puzzles.deduction.drills import judge_answer, technique_named
from app.puzzles.deduction.hints import hint, played
from app.puzzles.formats.marks import write_marks
from app.puzzles.games import GAMES
from app.puzzles.grid import each
from app.puzzles.solver.search import solve
from app.resources import CHARTS
from tests.puzzles.cases import fits

CATALOG = load_catalog()
CHART = CATALOG.chart("nuribou-001")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(CHARTS, tmp_path / "charts")


def make_charts(folder, *arguments):
    command = Typer()
    command.command()(main)
    return CliRunner().invoke(command, [*arguments, "--folder", str(folder)])


@pytest.mark.parametrize("game", GAMES)
def test_every_technique_has_a_proved_lesson_in_order_of_grade(game):
    techniques = [lesson.technique for lesson in CATALOG.lessons(game)]
    assert techniques == sorted(techniques_of(game), key=lambda technique: technique.grade)
    assert list(lesson_problems(CATALOG, game)) == []
    assert CATALOG.lessons(game) is CATALOG.lessons(game)


@pytest.mark.parametrize("game", GAMES)
def test_the_hint_in_a_drill_uses_the_technique_of_its_lesson(game):
    for lesson in CATALOG.lessons(game):
        for drill in () if lesson.technique.obvious else lesson.drills:
            assert hint(drill.puzzle, drill.marks).technique_id == lesson.technique.id


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_to_a_drill_gets_a_true_verdict_with_a_reason(game):
    for lesson in CATALOG.lessons(game):
        drill = lesson.drills[0]
        board, [solution] = board_of(drill.puzzle, drill.marks), solve(drill.puzzle).solutions
        right = set()
        for cell in each(board.unknown):
            true, false = ("filled", "blank") if cell & solution.filled else ("blank", "filled")
            kept, refused = (
                judge_answer(drill.puzzle, drill.marks, cell, mark, lesson.technique.id)
                for mark in (true, false)
            )
            assert (kept.verdict == "wrong", refused.verdict) == (False, "wrong")
            for judgement in kept, refused:
                last = played(board, judgement.steps[-1])
                assert fits(last.marks, solution)
                assert not cell & last.unknown
            if kept.verdict == "right":
                assert [step.technique_id for step in kept.steps] == [lesson.technique.id]
                right.add(cell)
        assert {board.grid.at(*made.cell) for made in drill.hint.marks} <= right


def fields_of(technique_id):
    return json.loads(CATALOG.lesson_lines("nuribou", "examples")[technique_id][0])


def chart_with_a_finished_island():
    finished_island = technique_named("nuribou", "finished-island")
    chart = next(one for one in CATALOG.charts("nuribou") if any(finished_island.find(board_of(one.puzzle))))
    return {"link": chart.link, "marks": write_marks(chart.puzzle, chart.puzzle.start)}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (fields_of("finished-island"), "drill 1 of finished-island has the solution pattern of another"),
        (chart_with_a_finished_island(), "has the solution pattern of a chart"),
        ({"link": "nuribou/6/1/1i2g", "marks": [".???.?"]}, "does not have exactly one solution"),
        ({"link": "nuribou/7/1/1l", "marks": [".??????"]}, "too large"),
        ({"link": "nuribou/4/1/1i", "marks": [".??."]}, "has a wrong mark"),
        ({"link": "nuribou/4/1/2i", "marks": [".???"]}, "finished-island finds nothing"),
        ({"technique": "only-exit", "link": "nuribou/4/1/1h2", "marks": [".??."]}, "has a simpler move"),
        (fields_of("no-bends"), "finished-island has only 4 of its 5 drills"),
    ],
)
def test_a_bad_drill_is_caught(folder, change, problem):
    path = chart_file(folder, "nuribou", "drills")
    first, *others = path.read_text().splitlines()
    path.write_text("\n".join([json.dumps(json.loads(first) | change), *others]))
    assert problem in "\n".join(lesson_problems(Catalog(folder), "nuribou"))


def test_a_missing_lesson_is_caught_and_can_be_remade_alone(folder):
    path = chart_file(folder, "nuribou", "examples")
    path.write_text(path.read_text().partition("\n")[2])
    assert list(lesson_problems(Catalog(folder), "nuribou")) == ["finished-island has no lesson"]
    assert make_charts(folder, "lessons", "--technique", "finished-island", "--seed", "other").exit_code == 0
    remade, *others = Catalog(folder).lessons("nuribou")
    assert list(lesson_problems(Catalog(folder), "nuribou")) == []
    assert (remade != CATALOG.lessons("nuribou")[0], others) == (True, CATALOG.lessons("nuribou")[1:])


def test_a_lesson_depends_on_its_seed_and_not_on_what_is_made_with_it(monkeypatch):
    monkeypatch.setattr(lessons, "_CANDIDATES", 6)
    first, second, *_ = techniques_of("nanro")
    together = lessons.make_lessons("nanro", [first, second], "seed", set())
    assert lessons.make_lessons("nanro", [second], "seed", set()) == together[1:]


def test_a_technique_that_never_comes_up_is_named(monkeypatch):
    monkeypatch.setattr(lessons, "_POSITIONS_IN_ALL", 3)
    with pytest.raises(ValueError, match="Too few positions were found for: what-if"):
        lessons.make_lessons("nanro", techniques_of("nanro")[-1:], "seed", set())


@pytest.mark.parametrize("option", ["--technique", "--game"])
def test_an_unknown_name_is_refused(folder, option):
    assert make_charts(folder, "lessons", option, "chess").exit_code == 2


def test_an_atlas_that_exists_is_not_rebuilt_unasked(folder, monkeypatch):
    monkeypatch.setattr("app.catalog.making.__main__.make_atlas", lambda *_: [])
    for slow in "_remake_lessons", "restated":
        monkeypatch.setattr(f"app.catalog.making.__main__.{slow}", lambda first, *_: first)
    for parts, charts in ([], 96), (["atlas"], 0):
        assert make_charts(folder, *parts, "--game", "nuribou").exit_code == 0
        assert len(Catalog(folder).charts("nuribou")) == charts


def test_restating_grades_keeps_each_puzzle_and_remembers_the_grade_it_was_made_for(folder):
    daily = CATALOG.dailies("nuribou")[0]
    for kind, chart in ("atlas", CHART), ("daily", daily):
        stale = json.loads(chart.to_line()) | {"grade": "expert"}
        chart_file(folder, "nuribou", kind).write_text(json.dumps(stale))
    assert make_charts(folder, "grades", "--game", "nuribou").exit_code == 0
    [chart], [new_daily] = Catalog(folder).charts("nuribou"), Catalog(folder).dailies("nuribou")
    assert chart.link == CHART.link
    assert (chart.grade, chart.planned_grade.label) == (CHART.grade, "expert")
    assert (new_daily.link, new_daily.grade) == (daily.link, daily.grade)
