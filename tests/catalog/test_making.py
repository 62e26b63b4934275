import datetime
from itertools import islice

from app.catalog.chart import patterns_of
from app.catalog.making.charts import make_atlas, more_dailies, more_weeklies
from app.catalog.plan import Plan, Slot
from app.catalog.verify import verify_chart
from app.puzzles.grade import Grade

EASY, HARD = Slot(5, Grade.EASY), Slot(5, Grade.HARD)
PLAN = Plan(
    shelves={"Cove": [EASY, EASY, HARD], "Reef": [EASY]},
    week=[EASY] * 7,
    weekly=[Slot(7, Grade.HARD)],
    rules_matter={},
)


def test_an_atlas_follows_its_plan_and_its_seed():
    atlas = make_atlas("nuribou", PLAN, "seed", candidates_per_place=2)
    places = [(chart.number, chart.shelf, chart.grade.label) for chart in atlas]
    assert places == [(1, "Cove", "easy"), (2, "Cove", "easy"), (3, "Cove", "hard"), (4, "Reef", "easy")]
    assert len(patterns_of(atlas)) == 4
    assert not any(map(verify_chart, atlas))
    assert atlas == make_atlas("nuribou", PLAN, "seed", candidates_per_place=2)


def test_dailies_added_later_are_those_that_one_run_would_have_made():
    at_once = list(islice(more_dailies("nuribou", PLAN, "seed", []), 5))
    later = list(islice(more_dailies("nuribou", PLAN, "seed", at_once[:2]), 3))
    assert later == at_once[2:]
    assert later[0].date == datetime.date(2026, 11, 4)


def test_weeklies_added_later_are_sound_and_those_that_one_run_would_have_made():
    first, second = islice(more_weeklies("nanro", PLAN, "seed", []), 2)
    assert next(more_weeklies("nanro", PLAN, "seed", [first])) == second
    assert (second.id, verify_chart(second)) == ("nanro-2026-W53", [])
