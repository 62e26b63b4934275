"""Keeps the records' named times."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select

from app.database.connection import Database
from app.database.shares import ANYONE, Sender, Stock, carried
from app.messages import Say
from app.moderation import refuse_banned
from app.records.entry import Entry, Removed
from app.records.fastest import Ranking
from app.records.tables import records, removals

T = TypeVar("T")

_REMOVED = Say("The host has removed this entry.")
_BATCH = 500
_PAUSE_SECONDS = 0.005

# Records never expire, so the limit is on the past year's claims, and a site is never full for good.
MOST_IN_A_YEAR = 1_000_000
_YEAR_SECONDS = 365 * 86_400
_STOCK = Stock(
    records,
    site_full=Say("The records have taken as many times as they can for now. Try again later."),
    share_taken=Say("The records have taken as many times from your network as they can for now."),
)


@dataclass(frozen=True)
class Selection:
    """The entries that meet every condition given."""

    id: str | None = None
    puzzle: str | None = None
    name: str | None = None
    under_ms: int | None = None


def ranking_of(puzzle: str) -> Ranking:
    return Ranking(records, records.c.puzzle == puzzle)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def claim(self, entry: Entry, sender: Sender = ANYONE) -> int:
        """Store the entry unless its ticket already has one, and return the stored entry's rank."""
        with self.database.writing() as connection:
            refuse_banned(connection, entry.name)
            is_repeat = connection.scalar(select(records.c.id).where(records.c.id == entry.id))
            lately = records.c.source >= 0, records.c.finished > entry.finished - _YEAR_SECONDS
            source = None if is_repeat else _STOCK.admit(connection, sender, MOST_IN_A_YEAR, *lately)
            added = self._insert(connection, [entry], source)
            # Asked after the insert, which waits for any removal that is under way.
            if added and connection.scalar(select(removals).where(removals.c.id == entry.id)):
                raise Removed(_REMOVED)
        if not (rank := ranking_of(entry.puzzle).rank_of(self.database, entry.id)):
            raise Removed(_REMOVED)
        return rank

    def ranks(self, times: Sequence[tuple[str, int]]) -> list[int]:
        """The present rank of each puzzle and time in milliseconds, or 0 where no entry has them."""
        same_puzzle, ms = records.c.puzzle == bindparam("puzzle"), bindparam("ms", type_=records.c.ms.type)
        stands = select(records).where(same_puzzle, records.c.ms == ms).exists()
        faster = select(func.count()).where(same_puzzle, records.c.ms < ms).scalar_subquery()
        rank = select(faster + 1).where(stands)
        with self.database.reading() as connection:
            found = {pair: connection.scalar(rank, {"puzzle": pair[0], "ms": pair[1]}) for pair in set(times)}
        return [found[pair] or 0 for pair in times]

    def entries(self, selection: Selection) -> Iterator[Entry]:
        order = records.c["chart", "ms", "finished", "id"]
        query = select(*carried(records)).where(*_conditions(selection)).order_by(*order)
        with self.database.reading() as connection:
            for row in connection.execute(query.execution_options(yield_per=_BATCH)):
                yield Entry(*row)

    def remove(self, selection: Selection) -> int:
        with self.database.reading() as connection:
            ids = connection.scalars(select(records.c.id).where(*_conditions(selection))).all()
        removed = 0
        for batch in _with_pauses(ids):
            with self.database.erasing() as connection:
                removed += connection.execute(delete(records).where(records.c.id.in_(batch))).rowcount
                connection.execute(self.database.insert_new(removals), [{"id": id} for id in batch])
        return removed

    def strike_names(self, is_banned: Callable[[str], bool]) -> int:
        every_name = select(records.c.name).execution_options(yield_per=_BATCH)
        with self.database.reading() as connection:
            names = set(filter(is_banned, connection.scalars(every_name)))
        return sum(self.remove(Selection(name=name)) for name in names)

    def add_all(self, entries: Iterable[Entry]) -> int:
        """Return how many were new. None is stored until all are read. This restores removed ones."""
        added = 0
        for batch in _with_pauses(list(entries)):
            with self.database.writing() as connection:
                added += self._insert(connection, batch)
        return added

    def _insert(self, connection: Connection, entries: Sequence[Entry], source: int | None = None) -> int:
        """Returns how many of the ids were not yet taken."""
        insert = self.database.insert_new(records).execution_options(preserve_rowcount=True)
        return connection.execute(insert, [{**vars(entry), "source": source} for entry in entries]).rowcount


def _with_pauses(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Batches for a transaction each. SQLite has one writer at a time, and players' claims go in between."""
    for start in range(0, len(items), _BATCH):
        if start:
            time.sleep(_PAUSE_SECONDS)
        yield items[start : start + _BATCH]


def _conditions(selection: Selection) -> list[ColumnElement[bool]]:
    equal = {records.c.id: selection.id, records.c.puzzle: selection.puzzle, records.c.name: selection.name}
    conditions = [column == value for column, value in equal.items() if value is not None]
    if selection.under_ms is not None:
        conditions.append(records.c.ms < selection.under_ms)
    return conditions
