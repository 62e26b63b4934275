"""A chart, and the line of JSON that stores it."""

import datetime
import json
from dataclasses import dataclass
from functools import cached_property

from app.puzzles.formats.links import read_link
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle


@dataclass(frozen=True)
class Chart:
    """An atlas chart has a number and a shelf. A daily has a date."""

    game: str
    link: str
    grade: Grade
    solution: list[str]
    number: int | None = None
    shelf: str | None = None
    date: datetime.date | None = None

    @property
    def id(self) -> str:
        return f"{self.game}-{self.date}" if self.date else f"{self.game}-{self.number:03}"

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_link(self.link)

    def __hash__(self) -> int:
        return hash(self.id)

    def to_line(self) -> str:
        place = {"date": str(self.date)} if self.date else {"number": self.number, "shelf": self.shelf}
        return json.dumps({**place, "grade": self.grade.label, "link": self.link, "solution": self.solution})

    @classmethod
    def from_line(cls, game: str, line: str) -> "Chart":
        fields = json.loads(line)
        fields["grade"] = Grade.from_label(fields["grade"])
        if "date" in fields:
            fields["date"] = datetime.date.fromisoformat(fields["date"])
        return cls(game, **fields)


@dataclass(frozen=True)
class Shelf:
    name: str
    charts: tuple[Chart, ...]
