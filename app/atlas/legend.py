"""What an atlas says of its charts beyond their grades."""

from collections.abc import Sequence
from statistics import median

from app.catalog import Chart
from app.puzzles.deduction.deduce import techniques_of
from app.puzzles.deduction.technique import Technique

# A chart gets one dot, and one more for each of these multiples of the usual effort that it exceeds.
_DOT_LIMITS = (1, 2.5)


def effort_dots(charts: Sequence[Chart]) -> dict[Chart, int]:
    grades = {chart.grade for chart in charts}
    usual = {grade: median(chart.effort for chart in charts if chart.grade is grade) for grade in grades}
    return {
        chart: 1 + sum(chart.effort > limit * usual[chart.grade] for limit in _DOT_LIMITS) for chart in charts
    }


def first_needs(game: str, charts: Sequence[Chart]) -> dict[Chart, list[Technique]]:
    """The charts that need a technique which no earlier chart does, each with those techniques."""
    firsts: dict[Chart, list[Technique]] = {}
    for technique in techniques_of(game):
        if first := next((chart for chart in charts if technique.id in chart.techniques), None):
            firsts.setdefault(first, []).append(technique)
    return firsts
