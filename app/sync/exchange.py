"""A player's entries: takes the writes that are not stale, and tells a device what it has missed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.errors import Unavailable
from app.database.gateway import Gateway
from app.database.keys import digest
from app.sync.entry import CHECKSUM_MODULUS, Entry, Write
from app.sync.players import Caller, Quota, find_caller, mark_of
from app.sync.tables import devices, entries, players

PAGE_BYTES = 500 * 1024
_PAGE_ROWS = 2500  # About as many of the smallest entries as fit.
MOST_WRITES = 500
_VISITS_APART = 30 * clock.SECOND

# Built once, because building a statement costs more than running it.
_NAMED = (entries.c.player == bindparam("owner")) & entries.c.slot.in_(bindparam("slots", expanding=True))
_FIND_NAMED = select(*entries.c["name", "revision", "size"]).where(_NAMED)
_FIND_TEXT = select(entries.c.text).where(_NAMED)
_DELETE_NAMED = delete(entries).where(_NAMED)
_INSERT = insert(entries)
_UPDATE_PLAYER = update(players).where(players.c.id == bindparam("owner"))


@dataclass(frozen=True)
class Reply:
    accepted: dict[str, int]
    entries: list[Entry]
    cursor: int
    more: bool
    checksum: int
    recovery: str  # The mark of the recovery code, so that every device hears when it is replaced.


async def exchange(
    gateway: Gateway, secret: str, since: int, room: int, writes: Sequence[Write], quota: Quota
) -> tuple[Reply, bool]:
    """Also says whether this is the device's first exchange of the day."""
    if writes:
        caller, reply = await gateway.write(_write, secret, since, room, writes, quota)
    else:
        caller, reply = await gateway.read(_poll, secret, since, room)
    now = clock.now()
    if abs(now - caller.synced) < _VISITS_APART:
        return reply, False
    with suppress(Unavailable):  # The reply matters more than the note of it.
        await gateway.write(_note_visit, caller)
    return reply, now // clock.DAY != caller.synced // clock.DAY


def _poll(database: Database, secret: str, since: int, room: int) -> tuple[Caller, Reply]:
    """Takes no lock, and only one query when nothing is new."""
    with database.reading() as connection:
        caller = find_caller(connection, secret)
        reply = _news(connection, caller, since, room)
        # A write that came between the queries may have taken an entry out of the page.
        if since < caller.revision and find_caller(connection, secret).revision != caller.revision:
            reply = replace(reply, more=True)
    return caller, reply


def _write(
    database: Database, secret: str, since: int, room: int, writes: Sequence[Write], quota: Quota
) -> tuple[Caller, Reply]:
    with database.writing() as connection:
        caller = find_caller(connection, secret, lock=True)
        accepted, checksum = _store(connection, caller, writes, quota)
        reply = _news(connection, caller, since, room)
    cursor = reply.cursor if reply.more else max(accepted.values(), default=reply.cursor)
    return caller, replace(reply, accepted=accepted, cursor=cursor, checksum=checksum)


def _note_visit(database: Database, caller: Caller) -> None:
    now, device = clock.now(), (devices.c.player == caller.player) & (devices.c.id == caller.device)
    with database.writing() as connection:
        connection.execute(update(players).where(players.c.id == caller.player).values(seen=now))
        connection.execute(update(devices).where(device).values(synced=now))


def _store(
    connection: Connection, caller: Caller, writes: Sequence[Write], quota: Quota
) -> tuple[dict[str, int], int]:
    """Returns the new revision of each accepted write, and the new checksum."""
    accepted: dict[str, int] = {}
    checksum, growth = caller.checksum, 0
    # Revisions follow the clock, so that a database restored from a backup never uses one again.
    revision = max(caller.revision, clock.now() - 1)
    present, rows = _present(connection, caller.player, writes), []
    for write in writes:
        old_revision, old_size = present.get(write.name, (0, 0))
        if write.base == old_revision:
            accepted[write.name] = revision = revision + 1
            text = _text_of(connection, caller, write)
            rows.append(Entry(write.name, revision, text).row(caller.player))
            checksum = (checksum + revision - old_revision) % CHECKSUM_MODULUS
            growth += rows[-1]["size"] - old_size
    if rows:
        quota.admit_growth(connection, caller, caller.size + growth)
        connection.execute(_DELETE_NAMED, {"owner": caller.player, "slots": [row["slot"] for row in rows]})
        connection.execute(_INSERT, rows)
        totals = {"revision": revision, "checksum": checksum, "size": caller.size + growth}
        connection.execute(_UPDATE_PLAYER, {"owner": caller.player, **totals})
    return accepted, checksum


def _present(connection: Connection, player: str, writes: Sequence[Write]) -> dict[str, tuple[int, int]]:
    """The revision and size of each entry that these writes would replace."""
    found = connection.execute(
        _FIND_NAMED, {"owner": player, "slots": [digest(write.name) for write in writes]}
    )
    return {name: (revision, size) for name, revision, size in found}


def _text_of(connection: Connection, caller: Caller, write: Write) -> str:
    if write.reuse is None:
        return write.text
    old_text = connection.scalar(_FIND_TEXT, {"owner": caller.player, "slots": [digest(write.name)]})
    return write.completed(old_text or "").text


def _news(connection: Connection, caller: Caller, since: int, room: int) -> Reply:
    """The first page of what was written after `since`, and before the caller was looked up."""
    recovery = mark_of(caller.recovery)
    if since >= caller.revision:
        return Reply({}, [], caller.revision, False, caller.checksum, recovery)
    unseen = (
        select()
        .where(entries.c.player == caller.player, entries.c.revision.between(since + 1, caller.revision))
        .order_by(entries.c.revision)
    )
    sizes = connection.execute(unseen.add_columns(*entries.c["revision", "size"]).limit(_PAGE_ROWS + 1)).all()
    fitting = _count_fitting([size for _, size in sizes[:_PAGE_ROWS]], room)
    more = fitting < len(sizes)
    cursor = sizes[fitting - 1].revision if more else caller.revision
    page = unseen.add_columns(*entries.c["name", "revision", "text"]).where(entries.c.revision <= cursor)
    found = [Entry(*row) for row in connection.execute(page)] if sizes else []
    return Reply({}, found, cursor, more, caller.checksum, recovery)


def _count_fitting(sizes: Sequence[int], room: int) -> int:
    """The first always fits, or a large entry would never travel."""
    total = 0
    for count, size in enumerate(sizes):
        total += size
        if count and total > room:
            return count
    return len(sizes)
