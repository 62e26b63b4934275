"""What a chart's logical path is like: its grade, and whether it is enjoyable.

Both change with the techniques, while the puzzle never does.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from app.catalog.chart import Chart
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of
from app.puzzles.deduction.suggestions import suggestions_for
from app.puzzles.deduction.what_if import WHAT_IF
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle

_OPENING_STEPS = 5
_MOST_WHAT_IFS = 3
_MOST_WHAT_IFS_IN_A_ROW = 2
_MOST_HARD_STEPS_IN_A_ROW = 6
_FEWEST_HARD_STEPS = 3


def restated(chart: Chart) -> Chart:
    """The chart with the grade that it has now."""
    grade = grade_of(chart.puzzle, Deadline())
    if grade is None:
        raise ValueError(f"{chart.id} is beyond every technique.")
    made_as = None if grade is chart.planned_grade else chart.planned_grade
    return replace(chart, grade=grade, made_as=made_as)


def path_problems(puzzle: Puzzle) -> Iterator[str]:
    """A long chart needs a clear way in, and no drudgery. Each problem follows "has"."""
    path = [suggestion.deduction.technique for _, suggestion in suggestions_for(puzzle)]
    hard = [technique.grade >= Grade.HARD for technique in path]
    what_ifs = [technique is WHAT_IF for technique in path]
    if any(hard[:_OPENING_STEPS]):
        yield "no clear way in"
    if sum(hard) < _FEWEST_HARD_STEPS:
        yield "too few hard steps"
    if _longest_run(hard) > _MOST_HARD_STEPS_IN_A_ROW:
        yield "a long run of hard steps"
    if sum(what_ifs) > _MOST_WHAT_IFS or _longest_run(what_ifs) > _MOST_WHAT_IFS_IN_A_ROW:
        yield "too many what-ifs"


def _longest_run(steps: list[bool]) -> int:
    return max((sum(run) for _, run in groupby(steps)), default=0)
