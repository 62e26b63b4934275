"""A chart, and the line of JSON that stores it."""

import datetime
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from app.catalog.symmetry import pattern_key
from app.catalog.weeks import monday_of
from app.messages import Say, Words
from app.puzzles.formats.links import read_link
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle

_FIRST_ZONE = datetime.timezone(datetime.timedelta(hours=14))


class ShelfTitle(Say):
    """Its text is data, which `scripts/messages` finds in charts/."""


@dataclass(frozen=True)
class Chart:
    """An atlas chart has a number and a shelf. A daily has a date instead, and a weekly has a week."""

    game: str
    link: str
    grade: Grade
    solution: list[str]
    number: int | None = None
    shelf: str | None = None
    date: datetime.date | None = None
    week: str | None = None  # an ISO week, such as "2027-W05"
    made_as: Grade | None = None  # the grade that it was made for, if newer techniques have changed that

    @property
    def planned_grade(self) -> Grade:
        """A released chart stays where it is, and is held to the standards of the grade it was made for."""
        return self.made_as or self.grade

    @property
    def id(self) -> str:
        return f"{self.game}-{self.date or self.week or f'{self.number:03}'}"

    @property
    def begins(self) -> datetime.date | None:
        """The first day of a daily or a weekly."""
        return monday_of(self.week) if self.week else self.date

    @property
    def is_out(self) -> bool:
        """Whether its day has begun anywhere on Earth."""
        return not self.begins or self.begins <= datetime.datetime.now(_FIRST_ZONE).date()

    @property
    def shelf_title(self) -> Words | None:
        return ShelfTitle(self.shelf) if self.shelf else None

    @property
    def style(self) -> Style:
        return Style.OPEN if self.week else Style.CLASSIC

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_link(self.link)

    def __hash__(self) -> int:
        return hash(self.id)

    def to_line(self) -> str:
        date = self.date and str(self.date)
        places = {"number": self.number, "shelf": self.shelf, "date": date, "week": self.week}
        place = {name: value for name, value in places.items() if value}
        grades = {"grade": self.grade.label} | ({"made_as": self.made_as.label} if self.made_as else {})
        return json.dumps({**place, **grades, "link": self.link, "solution": self.solution})

    @classmethod
    def from_line(cls, game: str, line: str) -> "Chart":
        fields = json.loads(line)
        fields["grade"] = Grade.from_label(fields["grade"])
        if "made_as" in fields:
            fields["made_as"] = Grade.from_label(fields["made_as"])
        if "date" in fields:
            fields["date"] = datetime.date.fromisoformat(fields["date"])
        return cls(game, **fields)


@dataclass(frozen=True)
class Shelf:
    name: str
    charts: tuple[Chart, ...]

    @property
    def title(self) -> Words:
        return ShelfTitle(self.name)


def patterns_of(charts: Iterable[Chart]) -> set[str]:
    return {pattern_key(chart.solution) for chart in charts}
