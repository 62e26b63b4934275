"""Tells a device what it has missed, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from app.sync.entry import Entry
from app.sync.players import Caller, mark_of
from app.sync.tables import entries

PAGE_BYTES = 500 * 1024
_PAGE_ROWS = 2500  # About as many of the smallest entries as fit.

# Built once, because building a statement costs more than running it.
_UNSEEN = (
    select()
    .where(entries.c.player == bindparam("owner"))
    .where(entries.c.revision > bindparam("since"), entries.c.revision <= bindparam("until"))
    .order_by(entries.c.revision)
)
_SIZES = _UNSEEN.add_columns(*entries.c["revision", "size"]).limit(_PAGE_ROWS + 1)
_PAGE = _UNSEEN.add_columns(*entries.c["name", "revision", "text"])


@dataclass(frozen=True)
class Reply:
    accepted: dict[str, int]
    entries: list[Entry]
    cursor: int
    more: bool
    checksum: int
    recovery: str  # The mark of the recovery code, so that every device hears when it is replaced.


def news(connection: Connection, caller: Caller, since: int, room: int) -> Reply:
    """The first page of what was written after `since`, and before the caller was looked up."""
    recovery = mark_of(caller.recovery)
    if since >= caller.revision:
        return Reply({}, [], caller.revision, False, caller.checksum, recovery)
    unseen = {"owner": caller.player, "since": since}
    sizes = connection.execute(_SIZES, unseen | {"until": caller.revision}).all()
    fitting = _count_fitting([size for _, size in sizes[:_PAGE_ROWS]], room)
    more = fitting < len(sizes)
    cursor = sizes[fitting - 1].revision if more else caller.revision
    found = [Entry(*row) for row in connection.execute(_PAGE, unseen | {"until": cursor})] if sizes else []
    return Reply({}, found, cursor, more, caller.checksum, recovery)


def _count_fitting(sizes: Sequence[int], room: int) -> int:
    """The first always fits, or a large entry would never travel."""
    total = 0
    for count, size in enumerate(sizes):
        total += size
        if count and total > room:
            return count
    return len(sizes)
