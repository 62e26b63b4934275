"""Looks charts up in the files under charts/."""

import datetime
import json
import re
from dataclasses import replace
from functools import cache
from itertools import chain, groupby
from pathlib import Path

from app.catalog.chart import Chart, Shelf
from app.catalog.lesson import Example, Lesson
from app.catalog.plan import Plan, read_plan
from app.catalog.weeks import monday_of, nth_week, weeks_until
from app.messages import AnyOf, Problem, Say
from app.puzzles.deduction.deduce import techniques_of
from app.puzzles.formats.links import write_link
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle
from app.resources import CHARTS

FIRST_DAILY = datetime.date(2026, 11, 2)  # a Monday

_CHART_ID = re.compile(
    r"(?P<game>[a-z]+)-(?:(?P<number>\d{3})|(?P<date>\d{4}-\d\d-\d\d)|(?P<week>\d{4}-W\d\d))", re.ASCII
)


class UnknownChart(Problem, LookupError):
    """An id, a number or a date that names no chart."""


class Catalog:
    first_daily = FIRST_DAILY
    first_week = nth_week(0)

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._atlas = {game: self._read_charts(game, "atlas") for game in GAMES}
        # There are thousands of dailies and a request wants one, so they stay as text until asked for.
        self._daily_lines = {game: self._lines(game, "daily") for game in GAMES}
        self._weekly_lines = {game: self._lines(game, "weekly") for game in GAMES}
        self._lessons: dict[str, list[Lesson]] = {}

    def charts(self, game: str) -> tuple[Chart, ...]:
        return self._atlas[_known(game)]

    def shelves(self, game: str) -> list[Shelf]:
        by_shelf = groupby(self.charts(game), key=lambda chart: str(chart.shelf))
        return [Shelf(name, tuple(charts)) for name, charts in by_shelf]

    def chart(self, chart_id: str) -> Chart:
        match = _CHART_ID.fullmatch(chart_id)
        if match is None:
            game = next(iter(GAMES))
            raise UnknownChart(
                Say(
                    "There is no such chart: an id looks like {game}-001, {game}-2027-01-31 "
                    "or {game}-2027-W05.",
                    game=game,
                )
            )
        if match["week"]:
            return self._weekly(match["game"], match["week"])
        if match["date"]:
            return self.daily(match["game"], _date(match["date"]))
        return self.numbered(match["game"], int(match["number"]))

    def numbered(self, game: str, number: int) -> Chart:
        charts = self.charts(game)
        if not 1 <= number <= len(charts):
            raise UnknownChart(
                Say(
                    "There is no chart {number}: they are numbered from 1 to {last}.",
                    number=number,
                    last=len(charts),
                )
            )
        return charts[number - 1]

    def daily(self, game: str, date: datetime.date) -> Chart:
        """Past the last stored date, the dailies start over."""
        lines = self._daily_lines[_known(game)]
        if date < self.first_daily:
            raise UnknownChart(Say("There is no daily chart before {date}.", date=self.first_daily))
        line = lines[(date - self.first_daily).days % len(lines)]
        return replace(Chart.from_line(game, line), date=date)

    def chart_of(self, puzzle: Puzzle) -> Chart | None:
        """The atlas chart, stored daily or stored weekly that is this puzzle, if there is one."""
        game, link = puzzle.game, write_link(puzzle)
        quoted = f'"{link}"'
        lines = chain(self._daily_lines[game], self._weekly_lines[game])
        dated = (Chart.from_line(game, line) for line in lines if quoted in line)
        return next((chart for chart in chain(self._atlas[game], dated) if chart.link == link), None)

    def dailies(self, game: str) -> tuple[Chart, ...]:
        """The stored dailies, with the dates that the file gives them."""
        return self._read_charts(_known(game), "daily")

    def weeklies(self, game: str) -> tuple[Chart, ...]:
        """The stored weeklies, with the weeks that the file gives them."""
        return self._read_charts(_known(game), "weekly")

    def weeklies_due(self, game: str) -> int:
        """How many weeklies it takes to reach the week of the last stored daily."""
        last_day = self.first_daily + datetime.timedelta(days=len(self._daily_lines[_known(game)]) - 1)
        return weeks_until(last_day) + 1

    def stored(self, game: str) -> tuple[Chart, ...]:
        return self.charts(game) + self.dailies(game) + self.weeklies(game)

    def examples(self, game: str) -> list[Example]:
        """One for each technique, simplest first."""
        return [lesson.example for lesson in self.lessons(game)]

    def lessons(self, game: str) -> list[Lesson]:
        """One for each technique, in order of grade."""
        if game not in self._lessons:
            self._lessons[game] = self._read_lessons(_known(game))
        return self._lessons[game]

    def lesson_lines(self, game: str, kind: str) -> dict[str, list[str]]:
        """The stored examples or drills, by their technique's id."""
        by_technique: dict[str, list[str]] = {}
        for line in self._lines(game, kind):
            by_technique.setdefault(json.loads(line)["technique"], []).append(line)
        return by_technique

    def plan(self, game: str) -> Plan:
        return read_plan(self._folder, _known(game))

    def everything(self) -> list[Chart]:
        return [chart for game in GAMES for chart in self.stored(game)]

    def _weekly(self, game: str, week: str) -> Chart:
        """Past the last stored week, the weeklies start over."""
        lines = self._weekly_lines[_known(game)]
        try:
            index = weeks_until(monday_of(week))
        except ValueError:
            raise UnknownChart(Say("There is no such week as {week}.", week=week)) from None
        if index < 0:
            raise UnknownChart(Say("There is no weekly chart before {week}.", week=self.first_week))
        return replace(Chart.from_line(game, lines[index % len(lines)]), week=week)

    def _read_charts(self, game: str, kind: str) -> tuple[Chart, ...]:
        return tuple(Chart.from_line(game, line) for line in self._lines(game, kind))

    def _read_lessons(self, game: str) -> list[Lesson]:
        examples, drills = self.lesson_lines(game, "examples"), self.lesson_lines(game, "drills")
        lessons = []
        for technique in sorted(techniques_of(game), key=lambda technique: technique.grade):
            if technique.id in examples:
                lines = examples[technique.id] + drills.get(technique.id, [])
                example, *own_drills = (Example.from_line(technique, line) for line in lines)
                lessons.append(Lesson(technique, example, own_drills))
        return lessons

    def _lines(self, game: str, kind: str) -> list[str]:
        return chart_file(self._folder, game, kind).read_text(encoding="utf-8").splitlines()


def chart_file(folder: Path, game: str, kind: str) -> Path:
    return folder / game / f"{kind}.jsonl"


@cache
def load_catalog() -> Catalog:
    return Catalog(CHARTS)


def _known(game: str) -> str:
    if game not in GAMES:
        raise UnknownChart(Say("There is no such game: choose {games}.", games=AnyOf(*GAMES)))
    return game


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise UnknownChart(Say("There is no such date as {date}.", date=text)) from None
