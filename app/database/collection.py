"""Things that strangers make, such as sets and rooms, as a host sees them: counted, listed and removed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, RowMapping, Table, delete, select, true

from app.database import clock
from app.database.access import Access
from app.database.connection import Database
from app.database.shares import Sender, Stock

_SWEPT_AT_ONCE = 10

Row = dict[str, Any]


@dataclass(frozen=True)
class Collection:
    noun: str
    table: Table  # It has an `id`, a `source`, and `seen`, the moment of its last use.
    parts: Sequence[Table]  # Each has that id as its `owner`.
    describe: Callable[[RowMapping], str]  # for a host's list
    # Takes a row and its parts' rows by table name, from an export, and raises ValueError if they are unfit.
    check: Callable[[Row, dict[str, list[Row]]], None]

    def source_for(self, connection: Connection, limit: int, sender: Sender) -> int:
        """The `source` of one more, if the site and the sender's share have room for it."""
        stock = Stock(
            self.table,
            site_full=f"This site has as many {self.noun}s as it can hold. Try again later.",
            share_taken=f"Your network has as many {self.noun}s on this site as it may. Try again later.",
        )
        return stock.admit(connection, sender, limit)

    def listed(self, database: Database, id: str | None, idle_days: int | None) -> Sequence[RowMapping]:
        """The one last used comes first."""
        query = select(self.table).where(self._chosen(id, idle_days)).order_by(self.table.c.seen.desc())
        with database.reading() as connection:
            return connection.execute(query).mappings().all()

    def remove(
        self, database: Database, id: str | None, idle_days: int | None, at_most: int | None = None
    ) -> int:
        chosen = select(self.table.c.id).where(self._chosen(id, idle_days))
        with database.reading() as connection:
            ids = connection.scalars(chosen.limit(at_most)).all()
        removed = 0
        for found in ids:
            with database.erasing() as connection:
                # Asked again under the lock, since an idle one may have just been used.
                if connection.scalar(chosen.where(self.table.c.id == found).with_for_update()):
                    for part in self.parts:
                        connection.execute(delete(part).where(part.c.owner == found))
                    connection.execute(delete(self.table).where(self.table.c.id == found))
                    removed += 1
        return removed

    async def sweep(self, access: Access, idle_days: int) -> None:
        """A few at a time, so that other writes go in between."""
        while await access.write(self.remove, None, idle_days, _SWEPT_AT_ONCE):
            pass

    def _chosen(self, id: str | None, idle_days: int | None) -> ColumnElement[bool]:
        condition: ColumnElement[bool] = true()
        if id is not None:
            condition &= self.table.c.id == id
        if idle_days is not None:
            condition &= self.table.c.seen < clock.now() - idle_days * clock.DAY
        return condition
