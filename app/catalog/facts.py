"""What a chart stores about its logic. It changes with the techniques, while the puzzle never does."""

from dataclasses import replace

from app.catalog.chart import Chart
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of, techniques_of
from app.puzzles.deduction.path import logical_path


def restated(chart: Chart) -> Chart:
    """The chart with the grade that it has now and, in the atlas, the facts about its logical path."""
    grade = grade_of(chart.puzzle, Deadline())
    if grade is None:
        raise ValueError(f"{chart.id} is beyond every technique.")
    made_as = None if grade is chart.planned_grade else chart.planned_grade
    return with_path_facts(replace(chart, grade=grade, made_as=made_as))


def with_path_facts(chart: Chart) -> Chart:
    if chart.number is None:
        return chart
    steps = logical_path(chart.puzzle).steps
    used = {step.technique_id for step in steps}
    return replace(
        chart,
        techniques=tuple(technique.id for technique in techniques_of(chart.game) if technique.id in used),
        effort=sum(step.grade == chart.grade.label for step in steps),
    )
