"""Things that strangers make, such as sets and rooms: limited, listed, removed and left to expire."""

import json
import time
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    MetaData,
    RowMapping,
    Select,
    Table,
    Text,
    delete,
    insert,
    select,
    true,
)

from app.database import clock
from app.database.connection import Database
from app.database.gateway import Gateway
from app.database.shares import Stock

_SWEPT_AT_ONCE = 10
_PAUSE_SECONDS = 0.005
_DELETION_DAYS = 400

# What has been deleted, so that restoring an earlier backup does not bring it back.
deletions = Table(
    "deletions",
    MetaData(),
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False, index=True),
)

Row = dict[str, Any]
# What either kind of database can hold.
SavedText = Annotated[str, Field(pattern=r"^[^\x00]*$")]
SavedNumber = Annotated[int, Field(ge=0, lt=10**14)]


class Saved(BaseModel):
    """An item as an export has it: its own columns, and a list of rows for each part that it keeps."""

    @abstractmethod
    def rows(self) -> Row:
        """The same shape, with every column that is stored. Raises ValueError if the item is unfit."""

    def line(self) -> str:
        return json.dumps(self.model_dump(), ensure_ascii=False)


@dataclass(frozen=True)
class Collection:
    noun: str
    export: str  # The name of its export's format.
    stock: Stock  # Its table has an `id`, and `seen`, the moment of an item's last use.
    parts: Mapping[str, Table]  # By their names in `saved`.
    saved: type[Saved]
    describe: Callable[[RowMapping], str]  # for a host's list
    owner: str = "owner"  # The column in which each part has its item's id.
    version: int = 1  # Of its export. `saved` reads the earlier ones too.
    listing: Select[Any] | None = None  # Unless this is given, a list has whole rows, the last used first.
    pinned: Sequence[str] = ()  # The ids of those that never count as idle.
    # Takes the names that a test picks out of every item, and returns how many it found.
    strike_names: Callable[[Database, Callable[[str], bool]], int] = lambda *_: 0

    @property
    def table(self) -> Table:
        return self.stock.table

    def listed(
        self, database: Database, id: str | None, idle_days: int | None, over_bytes: int | None = None
    ) -> Sequence[RowMapping]:
        query = (
            select(self.table).order_by(self.table.c.seen.desc()) if self.listing is None else self.listing
        )
        with database.reading() as connection:
            return connection.execute(query.where(self._chosen(id, idle_days, over_bytes))).mappings().all()

    def remove(
        self,
        database: Database,
        id: str | None,
        idle_days: int | None,
        over_bytes: int | None = None,
        at_most: int | None = None,
    ) -> int:
        chosen = select(self.table.c.id).where(self._chosen(id, idle_days, over_bytes))
        with database.reading() as connection:
            ids = connection.scalars(chosen.limit(at_most)).all()
        removed = 0
        for found in ids:
            with database.erasing() as connection:
                # Asked again under the lock, since an idle one may have just been used.
                if connection.scalar(chosen.where(self.table.c.id == found).with_for_update()):
                    self.delete(connection, found)
                    removed += 1
            time.sleep(_PAUSE_SECONDS)  # SQLite has one writer at a time, and players' moves go in between.
        return removed

    def delete(self, connection: Connection, id: str) -> None:
        """The caller has locked the item's row."""
        for part in self.parts.values():
            connection.execute(delete(part).where(part.c[self.owner] == id))
        connection.execute(delete(self.table).where(self.table.c.id == id))
        stale = deletions.c.at < clock.now() - _DELETION_DAYS * clock.DAY
        connection.execute(delete(deletions).where(stale | (deletions.c.id == self.deletion_of(id))))
        connection.execute(insert(deletions).values(id=self.deletion_of(id), at=clock.now()))

    def deletion_of(self, id: str) -> str:
        return f"{self.export}:{id}"

    async def sweep(self, gateway: Gateway, idle_days: int) -> None:
        """A few at a time, so that other writes go in between."""
        while await gateway.write(self.remove, None, idle_days, at_most=_SWEPT_AT_ONCE):
            pass

    def _chosen(self, id: str | None, idle_days: int | None, over_bytes: int | None) -> ColumnElement[bool]:
        """Only a table with a `size` can be asked for `over_bytes`."""
        condition: ColumnElement[bool] = true()
        if id is not None:
            condition &= self.table.c.id == id
        if idle_days is not None:
            condition &= self.table.c.seen < clock.now() - idle_days * clock.DAY
            condition &= self.table.c.id.not_in(self.pinned)
        if over_bytes is not None:
            condition &= self.table.c.size > over_bytes
        return condition
