"""Keeps a set's named times. Each function is a job for an `Access`."""

from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.shares import Sender, Stock
from app.records.errors import Removed
from app.sets.contents import TableFull, tag_of
from app.sets.store import hold
from app.sets.tables import REMOVED, times
from app.times.entry import Entry

TIMES_FOR_A_PUZZLE = 2500
MOST_PUZZLES_COUNTED = 10
MOST_ON_THE_SITE = 1_000_000

_TABLE = Stock(
    times,
    site_full="This set’s table is full. Its maker can remove times to make room.",
    share_taken="Your network has filled its share of this table. The set’s maker can remove some times.",
    refusal=TableFull,
)
_ALL_TABLES = Stock(
    times,
    site_full="This site’s sets hold as many times as they can. Try again later.",
    share_taken="Your network has as many times in this site’s sets as it may. Try again later.",
)


@dataclass(frozen=True)
class Time:
    id: str
    puzzle: str
    name: str
    ms: int
    finished: int


def claim(database: Database, id: str, entry: Entry, sender: Sender) -> None:
    """Stores the entry, unless its ticket already has one here."""
    ours = times.c.owner == id
    with database.writing() as connection:
        held = hold(connection, id)
        tag = held.member(tag_of(entry.puzzle)).tag
        stored_name = connection.scalar(select(times.c.name).where(ours, times.c.id == entry.id))
        if stored_name == REMOVED:
            raise Removed("The set’s maker has removed this time.")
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


def listed(database: Database, id: str, tag: str | None = None) -> list[Time]:
    """The fastest first. Of two equal times, the earlier finish stands higher."""
    query = (
        select(times.c.id, times.c.puzzle, times.c.name, times.c.ms, times.c.finished)
        .where(times.c.owner == id, times.c.name != REMOVED)
        .order_by(times.c.ms, times.c.finished, times.c.id)
    )
    with database.reading() as connection:
        return [
            Time(*row) for row in connection.execute(query.where(times.c.puzzle == tag) if tag else query)
        ]


def remove(database: Database, id: str, entries: list[str]) -> None:
    with database.erasing() as connection:
        connection.execute(
            update(times).where(times.c.owner == id, times.c.id.in_(entries)).values(name=REMOVED)
        )
