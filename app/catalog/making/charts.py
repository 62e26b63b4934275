"""Makes an atlas by keeping the best of many candidates, and the rest by taking the first that will do."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from app.catalog.catalog import FIRST_DAILY
from app.catalog.chart import Chart, patterns_of
from app.catalog.path_facts import path_problems
from app.catalog.plan import Plan, Slot
from app.catalog.symmetry import pattern_key
from app.catalog.weeks import nth_week
from app.puzzles.deduction.suggestions import suggestions_for
from app.puzzles.deduction.technique import Technique
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import write_marks
from app.puzzles.generator.generate import generate
from app.puzzles.generator.style import Style
from app.puzzles.solver.search import solve

CANDIDATES_PER_PLACE = 8
# Small boards have few patterns, so a search for new ones gives up after this many repeats in a row.
_MOST_REPEATS = 200


def make_atlas(
    game: str, plan: Plan, seed: str, candidates_per_place: int = CANDIDATES_PER_PLACE
) -> list[Chart]:
    atlas: list[Chart] = []
    for shelf, slots in plan.shelves.items():
        for slot, places in Counter(slots).items():
            fresh = _new_charts(game, slot, f"{seed} {shelf}", patterns_of(atlas))
            best = sorted(islice(fresh, places * candidates_per_place), key=merit, reverse=True)[:places]
            if len(best) < places:
                raise ValueError(
                    f"The shelf {shelf} asks for more {slot.grade.label} charts than were found."
                )
            for chart in sorted(best, key=workload):
                atlas.append(replace(chart, number=len(atlas) + 1, shelf=shelf))
    return atlas


def more_dailies(game: str, plan: Plan, seed: str, existing: Sequence[Chart]) -> Iterator[Chart]:
    """The dailies that follow those among `existing`, without end, and with none of its patterns."""
    taken = patterns_of(existing)
    for day in count(sum(chart.date is not None for chart in existing)):
        date = FIRST_DAILY + datetime.timedelta(days=day)
        yield replace(next(_new_charts(game, plan.week[date.weekday()], f"{seed} {date}", taken)), date=date)


def more_weeklies(game: str, plan: Plan, seed: str, existing: Sequence[Chart]) -> Iterator[Chart]:
    """The weeklies that follow those among `existing`, without end, and with none of its patterns."""
    taken = patterns_of(existing)
    for index in count(sum(chart.week is not None for chart in existing)):
        week, slot = nth_week(index), plan.weekly[index % len(plan.weekly)]
        fresh = _new_charts(game, slot, f"{seed} {week}", taken, Style.OPEN)
        yield replace(next(chart for chart in fresh if not any(path_problems(chart.puzzle))), week=week)


def _new_charts(
    game: str, slot: Slot, seed: str, taken: set[str], style: Style = Style.CLASSIC
) -> Iterator[Chart]:
    """Charts whose patterns are not yet taken. It adds them to `taken` as it goes."""
    repeats = 0
    for attempt in count():
        puzzle = generate(game, slot.size, slot.size, slot.grade, f"{seed} {attempt}", style)
        solution = write_marks(puzzle, solve(puzzle).solutions[0])
        if (pattern := pattern_key(solution)) not in taken:
            taken.add(pattern)
            repeats = 0
            yield Chart(game, write_link(puzzle), slot.grade, solution)
        elif (repeats := repeats + 1) == _MOST_REPEATS:
            return


def merit(chart: Chart) -> float:
    """Rewards varied reasoning, a grade that is felt a few times but is no slog, and few givens."""
    used = _techniques_used(chart)
    at_grade = sum(technique.grade is chart.grade for technique in used)
    givens = len(chart.puzzle.givens) / len(chart.puzzle.grid.singles)
    return 2 * len(set(used)) + min(at_grade, 3) + len(used) / 5 - 30 * givens


def workload(chart: Chart) -> int:
    """Orders the charts of one grade on a shelf."""
    return sum(technique.grade**2 for technique in _techniques_used(chart))


def _techniques_used(chart: Chart) -> list[Technique]:
    return [suggestion.deduction.technique for _, suggestion in suggestions_for(chart.puzzle)]
