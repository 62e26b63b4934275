"""A set's table of times: what goes on it, its rows for each name, and its spreadsheet."""

import io
from collections import Counter
from dataclasses import dataclass, field

from sqlalchemy import delete, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.shares import Sender, Stock
from app.messages import Say
from app.sets.contents import PuzzleSet, TableFull, tag_of
from app.sets.store import hold
from app.sets.tables import REMOVED, times
from app.times.entry import Entry, Removed
from app.times.fastest import Ranking, Time
from app.times.spreadsheet import disarm, write_date, write_rows

TIMES_FOR_A_PUZZLE = 2500
MOST_PUZZLES_COUNTED = 10
MOST_ON_THE_SITE = 1_000_000

_TABLE = Stock(
    times,
    site_full=Say("This set’s table is full. Its maker can remove times to make room."),
    share_taken=Say(
        "Your network has filled its share of this table. The set’s maker can remove some times."
    ),
    refusal=TableFull,
)
_ALL_TABLES = Stock(
    times,
    site_full=Say("This site’s sets hold as many times as they can. Try again later."),
    share_taken=Say("Your network has as many times in this site’s sets as it may. Try again later."),
)


def claim(database: Database, id: str, entry: Entry, sender: Sender) -> None:
    """Stores the entry, unless its ticket already has one here."""
    ours = times.c.owner == id
    with database.writing() as connection:
        held = hold(connection, id)
        tag = held.member(tag_of(entry.puzzle)).tag
        stored_name = connection.scalar(select(times.c.name).where(ours, times.c.id == entry.id))
        if stored_name == REMOVED:
            raise Removed(Say("The set’s maker has removed this time."))
        if stored_name is not None:
            return
        # A ticket is good for a day and its receipt for another, so older removals guard against nothing.
        spent = times.c.finished < clock.now() - 2 * clock.DAY
        connection.execute(delete(times).where(ours, times.c.name == REMOVED, spent))
        room = TIMES_FOR_A_PUZZLE * min(len(held.members), MOST_PUZZLES_COUNTED)
        _TABLE.admit(connection, sender, room, ours, times.c.name != REMOVED)
        source = _ALL_TABLES.admit(connection, sender, MOST_ON_THE_SITE)
        time = Time(entry.id, tag, entry.name, entry.ms, entry.finished * clock.SECOND)
        connection.execute(insert(times).values(owner=id, source=source, **vars(time)))


def ranking_of(id: str, tag: str | None = None) -> Ranking:
    """The times on one puzzle of a set, or on all of them."""
    on_puzzle = [times.c.puzzle == tag] if tag else []
    return Ranking(times, times.c.owner == id, times.c.name != REMOVED, *on_puzzle)


def remove(database: Database, id: str, entries: list[str]) -> None:
    with database.erasing() as connection:
        connection.execute(
            update(times).where(times.c.owner == id, times.c.id.in_(entries)).values(name=REMOVED)
        )


@dataclass
class Standing:
    name: str
    times: dict[str, Time] = field(default_factory=dict)  # by tag

    @property
    def ms(self) -> int:
        return sum(time.ms for time in self.times.values())


def standings(of: PuzzleSet, listed: list[Time]) -> list[Standing]:
    """Most puzzles first, then least time.

    A name's second time on one puzzle starts another row, so nobody can hide or better another's entry.
    """
    tags = {member.tag for member in of.members}
    rows: dict[tuple[str, int], Standing] = {}
    earlier: Counter[tuple[str, str]] = Counter()
    for time in sorted(listed, key=lambda time: time.finished):
        if time.puzzle in tags:
            who = time.name.casefold()
            row = rows.setdefault((who, earlier[who, time.puzzle]), Standing(time.name))
            row.times[time.puzzle] = time
            earlier[who, time.puzzle] += 1
    return sorted(rows.values(), key=lambda row: (-len(row.times), row.ms))


def write_csv(of: PuzzleSet, listed: list[Time]) -> str:
    """A line for each time, in the table's order."""
    places = {member.tag: (number, disarm(member.title)) for number, member in enumerate(of.members, 1)}
    lines = (
        [disarm(row.name), *places[tag], time.ms, write_date(time.finished // clock.SECOND)]
        for row in standings(of, listed)
        for tag, time in sorted(row.times.items(), key=lambda item: places[item[0]])
    )
    write_rows(["name", "number", "puzzle", "ms", "finished"], lines, file := io.StringIO())
    return file.getvalue()
