import datetime
import hashlib

import pytest

from app.catalog import Chart, UnknownChart, load_catalog
from app.catalog.chart import patterns_of
from app.catalog.symmetry import pattern_key
from app.puzzles.deduction.deduce import techniques_of
from app.puzzles.formats.marks import write_marks
from app.puzzles.games import GAMES
from app.puzzles.solver.search import solve

CATALOG = load_catalog()


@pytest.mark.parametrize(
    ("game", "shelves"),
    [("nanro", [(24, 5), (24, 6), (24, 7), (24, 8)]), ("nuribou", [(6, 4), (30, 5), (30, 5), (30, 5)])],
)
def test_the_shelves_have_their_sizes_and_rise_in_grade(game, shelves):
    for shelf, (count, side) in zip(CATALOG.shelves(game), shelves, strict=True):
        assert [(chart.puzzle.width, chart.puzzle.height) for chart in shelf.charts] == [(side, side)] * count
        grades = [chart.planned_grade for chart in shelf.charts]
        assert grades == sorted(grades)


@pytest.mark.parametrize(
    "chart_id",
    [
        "nanro-001",
        "nuribou-096",
        "nanro-2027-01-31",
        "nuribou-9999-12-31",
        "nanro-2026-W53",
        "nuribou-9999-W52",
    ],
)
def test_a_chart_is_found_by_its_id_and_survives_storage(chart_id):
    chart = CATALOG.chart(chart_id)
    assert chart.id == chart_id
    assert Chart.from_line(chart.game, chart.to_line()) == chart


@pytest.mark.parametrize(
    ("chart_id", "cause"),
    [
        ("nanro-000", "from 1 to 96"),
        ("nanro-097", "from 1 to 96"),
        ("nanro-1", "looks like nanro-001"),
        ("nanro-001\n", "looks like nanro-001"),
        ("chess-001", "no such game"),
        ("nanro-2027-02-30", "no such date"),
        ("nanro-2026-11-01", "before 2026-11-02"),
        ("nanro-2027-W53", "no such week as 2027-W53"),
        ("nanro-2027-W00", "no such week"),
        ("nanro-2027-W5", "or nanro-2027-W05"),
        ("nanro-2026-W51", "before 2026-W52"),
    ],
)
def test_an_unknown_chart_names_its_cause(chart_id, cause):
    with pytest.raises(UnknownChart, match=cause):
        CATALOG.chart(chart_id)


@pytest.mark.parametrize("game", GAMES)
def test_dailies_harden_through_the_week_and_start_over_past_the_end(game):
    stored = CATALOG.dailies(game)
    assert CATALOG.first_daily.weekday() == 0
    assert (week := [chart.planned_grade for chart in stored[:7]]) == sorted(week)
    next_day = stored[-1].date + datetime.timedelta(days=1)
    again = CATALOG.daily(game, next_day)
    assert (again.link, again.date) == (stored[0].link, next_day)


@pytest.mark.parametrize("game", GAMES)
def test_weeklies_run_to_the_week_of_the_last_daily_and_then_start_over(game):
    stored = CATALOG.weeklies(game)
    assert [chart.week for chart in stored[:3]] == ["2026-W52", "2026-W53", "2027-W01"]
    assert stored[-1].week == f"{CATALOG.dailies(game)[-1].date:%G-W%V}"
    assert all(CATALOG.chart(chart.id) == chart for chart in stored)
    assert CATALOG.chart(f"{game}-2030-W04").link == stored[0].link


@pytest.mark.parametrize(("game", "digest"), [("nanro", "118bc84b11327f48"), ("nuribou", "805eab52a6b4caa3")])
def test_published_dailies_never_change(game, digest):
    links = "\n".join(chart.link for chart in CATALOG.dailies(game)[: 168 * 7])
    assert hashlib.sha256(links.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(("game", "digest"), [("nanro", "90e1bb95d481b713"), ("nuribou", "677877442ca662e7")])
def test_published_weeklies_never_change(game, digest):
    links = "\n".join(chart.link for chart in CATALOG.weeklies(game)[:161])
    assert hashlib.sha256(links.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("game", GAMES)
def test_every_technique_has_a_true_example_that_spoils_no_atlas_chart(game):
    examples = CATALOG.examples(game)
    assert [example.hint.technique_id for example in examples] == [one.id for one in techniques_of(game)]
    for example in examples:
        [solution] = solve(example.puzzle).solutions
        rows = write_marks(example.puzzle, solution)
        assert pattern_key(rows) not in patterns_of(CATALOG.charts(game))
        assert str(example.technique.summary).endswith(".")
        assert example.hint.marks
        for mark in example.hint.marks:
            assert (rows[mark.cell[0]][mark.cell[1]] == "#") == (mark.mark == "filled")
