"""Players as the host sees them: who takes how much room, and their removal or expiry."""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, func, select, true

from app.database import clock
from app.database.connection import Database
from app.sync.tables import devices, entries, pairings, players

_PAUSE_SECONDS = 0.005


@dataclass(frozen=True)
class Summary:
    id: str
    size: int
    seen: int
    devices: int


@dataclass(frozen=True)
class Selection:
    id: str | None = None
    idle_days: int | None = None
    over_bytes: int | None = None

    def condition(self) -> ColumnElement[bool]:
        condition: ColumnElement[bool] = true()
        if self.id is not None:
            condition &= players.c.id == self.id
        if self.idle_days is not None:
            condition &= players.c.seen < clock.now() - self.idle_days * clock.DAY
        if self.over_bytes is not None:
            condition &= players.c.size > self.over_bytes
        return condition


def list_players(database: Database, selection: Selection) -> list[Summary]:
    """The largest come first."""
    device_count = select(func.count()).where(devices.c.player == players.c.id).scalar_subquery()
    query = select(players.c.id, players.c.size, players.c.seen, device_count).where(selection.condition())
    with database.reading() as connection:
        return [Summary(*row) for row in connection.execute(query.order_by(-players.c.size, players.c.id))]


def remove_players(database: Database, selection: Selection, at_most: int | None = None) -> int:
    with database.reading() as connection:
        ids = connection.scalars(select(players.c.id).where(selection.condition()).limit(at_most)).all()
    removed = 0
    for id in ids:
        with database.erasing() as connection:
            # Asked again under the lock, since an idle player may have just come back.
            removed += delete_player(connection, (players.c.id == id) & selection.condition())
        time.sleep(_PAUSE_SECONDS)  # SQLite has one writer at a time, and players' moves go in between.
    return removed


def remove_old_codes(database: Database) -> None:
    with database.erasing() as connection:
        connection.execute(delete(pairings).where(pairings.c.expires <= clock.now()))


def delete_player(connection: Connection, which: ColumnElement[bool]) -> bool:
    player = connection.scalar(select(players.c.id).where(which).with_for_update())
    if player is None:
        return False
    for table in (entries, pairings, devices):
        connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))
    return True
