"""A set's times as people read them: a table with a row for each name, and a spreadsheet."""

import csv
import io
from collections import Counter
from dataclasses import dataclass, field

from app.database import clock
from app.records.dates import write_date
from app.sets.contents import PuzzleSet
from app.sets.times import Time
from app.times.spreadsheet import disarm


@dataclass
class Standing:
    name: str
    times: dict[str, Time] = field(default_factory=dict)  # by tag

    @property
    def ms(self) -> int:
        return sum(time.ms for time in self.times.values())


def standings(of: PuzzleSet, times: list[Time]) -> list[Standing]:
    """Most puzzles first, then least time.

    A name's second time on one puzzle starts another row, so nobody can hide or better another's entry.
    """
    tags = {member.tag for member in of.members}
    rows: dict[tuple[str, int], Standing] = {}
    earlier: Counter[tuple[str, str]] = Counter()
    for time in sorted(times, key=lambda time: time.finished):
        if time.puzzle in tags:
            who = time.name.casefold()
            row = rows.setdefault((who, earlier[who, time.puzzle]), Standing(time.name))
            row.times[time.puzzle] = time
            earlier[who, time.puzzle] += 1
    return sorted(rows.values(), key=lambda row: (-len(row.times), row.ms))


def write_csv(of: PuzzleSet, times: list[Time]) -> str:
    """A line for each time, in the table's order."""
    file = io.StringIO()
    file.write("\ufeff")  # Without a byte-order mark, Excel takes UTF-8 for a local encoding.
    writer = csv.writer(file)
    writer.writerow(["name", "number", "puzzle", "ms", "finished"])
    places = {member.tag: (number, disarm(member.title)) for number, member in enumerate(of.members, 1)}
    for row in standings(of, times):
        for tag in sorted(row.times, key=places.__getitem__):
            time = row.times[tag]
            writer.writerow(
                [disarm(row.name), *places[tag], time.ms, write_date(time.finished // clock.SECOND)]
            )
    return file.getvalue()
