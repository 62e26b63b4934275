"""Puts named times in order."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Table, func, select, tuple_

from app.database.connection import Database


@dataclass(frozen=True)
class Time:
    id: str
    puzzle: str
    name: str
    ms: int
    finished: int  # In its table's own unit.


class Ranking:
    """The rows of a table that meet some conditions. Of two equal times, the earlier finish stands higher."""

    def __init__(self, table: Table, *among: ColumnElement[bool]) -> None:
        self._table = table
        self._among = among
        self._order = table.c.ms, table.c.finished, table.c.id

    def fastest(self, database: Database, count: int | None = None) -> list[Time]:
        times = select(*self._table.c["id", "puzzle", "name", "ms", "finished"]).where(*self._among)
        with database.reading() as connection:
            return [Time(*row) for row in connection.execute(times.order_by(*self._order).limit(count))]

    def rank_of(self, database: Database, id: str) -> int:
        """1 is the fastest, and 0 means that no such time is here."""
        own = select(*self._order).where(*self._among, self._table.c.id == id)
        with database.reading() as connection:
            if (standing := connection.execute(own).one_or_none()) is None:
                return 0
            ahead = select(func.count()).where(*self._among, tuple_(*self._order) < tuple_(*standing))
            return connection.execute(ahead).scalar_one() + 1
