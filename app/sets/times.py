"""Keeps a set's named times. Each function is a job for an `Access`."""

from dataclasses import dataclass

from sqlalchemy import delete, func, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.records.entry import Entry
from app.records.errors import Removed
from app.sets.contents import tag_of
from app.sets.errors import TableFull
from app.sets.store import hold
from app.sets.tables import REMOVED, times

MOST_TIMES = 2500


@dataclass(frozen=True)
class Time:
    id: str
    puzzle: str
    name: str
    ms: int
    finished: int


def claim(database: Database, id: str, entry: Entry) -> None:
    """Stores the entry, unless its ticket already has one here."""
    ours = times.c.owner == id
    with database.writing() as connection:
        tag = hold(connection, id).member(tag_of(entry.puzzle)).tag
        stored_name = connection.scalar(select(times.c.name).where(ours, times.c.id == entry.id))
        if stored_name == REMOVED:
            raise Removed("The set’s maker has removed this time.")
        if stored_name is not None:
            return
        # A ticket is good for a day and its receipt for another, so older removals guard against nothing.
        spent = times.c.finished < clock.now() - 2 * clock.DAY
        connection.execute(delete(times).where(ours, times.c.name == REMOVED, spent))
        standing = select(func.count()).where(ours, times.c.name != REMOVED)
        if connection.execute(standing).scalar_one() >= MOST_TIMES:
            raise TableFull(f"This set’s table is full: it holds {MOST_TIMES:,} times.")
        time = Time(entry.id, tag, entry.name, entry.ms, entry.finished * clock.SECOND)
        connection.execute(insert(times).values(owner=id, **vars(time)))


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
    with database.writing() as connection:
        connection.execute(
            update(times).where(times.c.owner == id, times.c.id.in_(entries)).values(name=REMOVED)
        )
