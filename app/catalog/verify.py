"""Proves the charts again. Each function returns its complaints as sentences, and none if all is well."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from app.catalog.catalog import Catalog
from app.catalog.chart import Chart
from app.catalog.plan import DAILY_WEEKS, Plan, Slot
from app.catalog.symmetry import pattern_key
from app.catalog.verify_lessons import lesson_problems
from app.catalog.weeks import nth_week
from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of
from app.puzzles.deduction.suggestions import hinted_grade
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.generator.assessment import drafter_of, idle_rules
from app.puzzles.generator.drafts import Draft
from app.puzzles.grade import Grade
from app.puzzles.solver.search import rule_matters, solve

ATLAS_SIZE = 96
FEWEST_OF_A_GRADE = 12


def verify_chart(chart: Chart) -> list[str]:
    try:
        return [f"{chart.id} {problem}." for problem in _chart_problems(chart)]
    except PuzzleError as error:
        return [f"{chart.id} cannot be read. {error}"]


def _chart_problems(chart: Chart) -> Iterator[str]:
    puzzle = chart.puzzle
    if (puzzle.game, write_link(puzzle)) != (chart.game, chart.link):
        yield f"does not have a canonical {chart.game} link"
    answer, stored = solve(puzzle), read_marks(puzzle, chart.solution)
    if answer.count != 1:
        yield f"has {'several solutions' if answer.count else 'no solution'}"
    elif answer.solutions != (stored,) or not check(puzzle, stored).complete:
        yield "stores a solution that is not its own"
    elif (grade := grade_of(puzzle, Deadline())) is not chart.grade:
        yield f"is stored as {chart.grade.label}, but is {grade.label if grade else 'beyond every technique'}"
    elif hinted_grade(puzzle) is not chart.grade:
        yield f"is not finished by {chart.grade.label} hints that can be checked by eye"
    else:
        yield from _shortfalls(chart, Draft(puzzle, stored.filled))


def _shortfalls(chart: Chart, draft: Draft) -> Iterator[str]:
    """Pacing and key ideas are judged only when a chart is made, since they change with the techniques."""
    grade = chart.planned_grade
    for flaw in drafter_of(chart.game, chart.style).flaws(draft, grade):
        yield f"has {flaw.problem}"
    for rule in idle_rules(draft.puzzle, grade):
        yield f"does not need the rule {rule}"


def verify_collection(catalog: Catalog) -> list[str]:
    problems = list(_repeats(catalog.everything()))
    for game in GAMES:
        plan = catalog.plan(game)
        try:
            found = [*_atlas_problems(catalog.charts(game), plan), *_daily_problems(catalog, game, plan)]
            found += _weekly_problems(catalog, game, plan)
        except PuzzleError:
            found = ["a chart cannot be read"]
        found += lesson_problems(catalog, game)
        problems += [f"{GAMES[game].title}: {problem}." for problem in found]
    return problems


def _repeats(charts: Sequence[Chart]) -> Iterator[str]:
    """Puzzles that are images of each other have solutions that are too, so this catches both."""
    seen: dict[tuple[str, str], Chart] = {}
    for chart in charts:
        earlier = seen.setdefault((chart.game, pattern_key(chart.solution)), chart)
        if earlier is not chart:
            yield f"{chart.id} has the solution pattern of {earlier.id}."


def _atlas_problems(charts: Sequence[Chart], plan: Plan) -> Iterator[str]:
    if [chart.number for chart in charts] != list(range(1, ATLAS_SIZE + 1)):
        yield f"the atlas is not numbered from 1 to {ATLAS_SIZE}"
    # A plan lists each shelf's grades in rising order.
    places = [(name, slot) for name, slots in plan.shelves.items() for slot in slots]
    for chart, (shelf, slot) in zip(charts, places, strict=False):
        if chart.shelf != shelf or not _fills(chart, slot):
            yield f"{chart.id} should be {_describe(slot)} on the shelf {shelf}"
    grades = Counter(chart.planned_grade for chart in charts)
    for grade in Grade:
        if grades[grade] < FEWEST_OF_A_GRADE:
            yield f"the atlas has {grades[grade]} {grade.label} charts, and needs {FEWEST_OF_A_GRADE}"
    for rule, share in plan.rules_matter.items():
        needing = sum(rule_matters(chart.puzzle, rule) for chart in charts)
        if needing < share * len(charts):
            yield f"the rule {rule} matters in {needing} of {len(charts)} charts, under {share:.0%}"


def _daily_problems(catalog: Catalog, game: str, plan: Plan) -> Iterator[str]:
    dailies = catalog.dailies(game)
    if len(dailies) % 7 or len(dailies) < 7 * DAILY_WEEKS:
        yield f"there are {len(dailies)} dailies, not {DAILY_WEEKS} or more whole weeks"
    for index, chart in enumerate(dailies):
        date = catalog.first_daily + datetime.timedelta(days=index)
        if chart.date != date:
            yield f"the daily for {date} is missing or out of place"
            return
        if not _fills(chart, slot := plan.week[date.weekday()]):
            yield f"{chart.id} should be {_describe(slot)}"


def _weekly_problems(catalog: Catalog, game: str, plan: Plan) -> Iterator[str]:
    weeklies, due = catalog.weeklies(game), catalog.weeklies_due(game)
    if len(weeklies) < due:
        yield f"there are {len(weeklies)} weeklies, and it takes {due} to reach the last daily"
    for index, (chart, slot) in enumerate(zip(weeklies, cycle(plan.weekly))):
        if chart.week != nth_week(index):
            yield f"the weekly for {nth_week(index)} is missing or out of place"
            return
        if not _fills(chart, slot):
            yield f"{chart.id} should be {_describe(slot)}"


def _fills(chart: Chart, slot: Slot) -> bool:
    return chart.puzzle.width == chart.puzzle.height == slot.size and chart.planned_grade is slot.grade


def _describe(slot: Slot) -> str:
    return f"{slot.size}×{slot.size} and {slot.grade.label}"
