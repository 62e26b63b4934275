"""Takes the writes that are not stale, from many players in one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Row, bindparam, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.keys import digest
from app.messages import Problem
from app.sync.entry import CHECKSUM_MODULUS, Entry, Write
from app.sync.news import Reply, news
from app.sync.players import Caller, Quota, UnknownDevice, find_caller, lock_callers, takes_a_block
from app.sync.tables import devices, entries, players

# A batch ends with the order that takes it past this. That bounds its memory, and how long the next waits.
_MOST_COST = 500_000  # in characters that are read or written
_ROW_COST = 500
_SCAN_COST = 50_000  # Adding up the site's players, or measuring a long history.

# Built once, because building a statement costs more than running it.
_OWN = entries.c.player == bindparam("owner")
_NAMED = _OWN & (entries.c.slot == bindparam("named"))
_FIND_ONE = select(*entries.c["name", "revision", "size", "text"]).where(_NAMED)
_FIND_SEVERAL = select(*entries.c["name", "revision", "size"]).where(
    _OWN, entries.c.slot.in_(bindparam("slots", expanding=True))
)
_ADD_ENTRY = insert(entries)
_REPLACE_ENTRY = update(entries).where(_NAMED)
_SAVE_TOTALS = update(players).where(players.c.id == bindparam("owner"))
_NOTE_PLAYER = update(players).where(players.c.id == bindparam("visitor"))
_NOTE_DEVICE = update(devices).where(devices.c.secret == bindparam("digest"))


@dataclass(frozen=True)
class Order:
    """What a device asks for in one exchange."""

    secret: str
    since: int
    room: int
    writes: Sequence[Write]
    quota: Quota


Answer = tuple[Caller, Reply]  # The caller is as the order found them.


class _Old(NamedTuple):
    """What a write would replace."""

    revision: int = 0
    size: int = 0
    text: str = ""


def write_batch(database: Database, orders: Sequence[Order]) -> list[Answer | Problem]:
    """Answers the first order, and as many more as fit."""
    outcomes: list[Answer | Problem] = []
    with database.writing() as connection:
        batch = _Batch(connection, lock_callers(connection, [order.secret for order in orders]))
        for order in orders:
            try:
                outcomes.append(batch.take(order))
            except Problem as refusal:
                outcomes.append(refusal.with_traceback(None))  # That would keep the whole batch in memory.
            if batch.cost > _MOST_COST:
                break
        batch.flush()
    return outcomes


class _Batch:
    """Changes are put off until something would read them, so that one statement makes many."""

    def __init__(self, connection: Connection, callers: dict[str, Caller]) -> None:
        self._connection = connection
        self._callers = callers
        self._put_off: dict[Executable, list[dict[str, Any]]] = {}
        self._served: set[str] = set()
        self.cost = 0

    def take(self, order: Order) -> Answer:
        """Whatever may refuse an order comes before its first change."""
        caller = self._caller_of(order.secret)
        accepted, checksum = self._store(caller, order.writes, order.quota)
        if caller.is_due_a_visit(now := clock.now()):
            self._later(_NOTE_PLAYER, visitor=caller.player, seen=now)
            self._later(_NOTE_DEVICE, digest=digest(order.secret), synced=now)
        if order.since < caller.revision:
            self.flush()  # What it has just replaced is no news.
        reply = news(self._connection, caller, order.since, order.room)
        self.cost += _cost_of(reply.entries) + (_SCAN_COST if reply.more else 0)
        cursor = reply.cursor if reply.more else max(accepted.values(), default=reply.cursor)
        return caller, replace(reply, accepted=accepted, cursor=cursor, checksum=checksum)

    def flush(self) -> None:
        for statement, rows in self._put_off.items():
            self._connection.execute(statement, rows)
        self._put_off.clear()

    def _later(self, statement: Executable, **row: Any) -> None:
        self._put_off.setdefault(statement, []).append(row)

    def _caller_of(self, secret: str) -> Caller:
        if not (caller := self._callers.get(secret)):
            raise UnknownDevice
        if caller.player in self._served:  # Their last exchange must be there for this one to see.
            self.flush()
            return find_caller(self._connection, secret)
        self._served.add(caller.player)
        return caller

    def _store(self, caller: Caller, writes: Sequence[Write], quota: Quota) -> tuple[dict[str, int], int]:
        """Returns the new revision of each accepted write, and the new checksum."""
        checksum, size = caller.checksum, caller.size
        # Revisions follow the clock, so that a database restored from a backup never uses one again.
        revision = max(caller.revision, clock.now() - 1)
        present, rows = self._present(caller.player, writes), []
        self.cost += _cost_of(writes) + sum(len(old.text) for old in present.values())
        for write in writes:
            old = present.get(write.name, _Old())
            if write.base == old.revision:
                revision += 1
                text = write.completed(old.text).text if write.reuse else write.text
                rows.append(Entry(write.name, revision, text).row(caller.player))
                checksum = (checksum + revision - old.revision) % CHECKSUM_MODULUS
                size += rows[-1]["size"] - old.size
        if rows:
            if takes_a_block(caller, size):
                self.flush()  # The room that is left depends on the others.
                self.cost += _SCAN_COST
            quota.admit_growth(self._connection, caller, size)
            self._later(_SAVE_TOTALS, owner=caller.player, revision=revision, checksum=checksum, size=size)
        for row in rows:
            if row["name"] in present:
                changes = {column: row[column] for column in ("revision", "size", "text")}
                self._later(_REPLACE_ENTRY, owner=caller.player, named=row["slot"], **changes)
            else:
                self._later(_ADD_ENTRY, **row)
        return {row["name"]: row["revision"] for row in rows}, checksum

    def _present(self, player: str, writes: Sequence[Write]) -> dict[str, _Old]:
        """A text is read only for the one write that may reuse it."""
        found: list[Row[Any]] = []
        for write in writes:
            if write.reuse:
                found += self._connection.execute(_FIND_ONE, {"owner": player, "named": digest(write.name)})
        if slots := [digest(write.name) for write in writes if not write.reuse]:
            found += self._connection.execute(_FIND_SEVERAL, {"owner": player, "slots": slots})
        return {row.name: _Old(*row[1:]) for row in found}


def _cost_of(texts: Sequence[Entry | Write]) -> int:
    return sum(_ROW_COST + len(each.name) + len(each.text) for each in texts)
