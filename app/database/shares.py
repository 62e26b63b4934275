"""What strangers may store: so much for the whole site, and a share of that for each address."""

import hmac
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Network
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Integer, MetaData, Table, Text, func, select

from app.messages import Problem, Say

CLASS = 30  # People behind one address, whom no share may refuse.
_SUBSCRIBER_PREFIX = 48  # The most IPv6 addresses that a home or a school is given.
# So few that some 4,000 IPv4 addresses have each source, and not even the key leads back to one.
_SOURCE_BITS = 20

source_keys = Table("source_keys", MetaData(), Column("secret", Text, primary_key=True))


class NoRoomLeft(Problem):
    """The site, or this address, holds as much as the host allows."""


class Sender(NamedTuple):
    address: str
    percent: int  # How much of any stock it may fill.


ANYONE = Sender("", 100)


def carried(table: Table) -> list[Column[Any]]:
    """The columns that say what a row is, and so go into an export."""
    return [column for column in table.c if column.name != "source"]


def source_column() -> Column[int]:
    """Whose share a row counts against. It is in no export, so an imported row is nobody's."""
    return Column("source", Integer)


@dataclass(frozen=True)
class Stock:
    """Rows that strangers add to a table with a `source_column`."""

    table: Table
    site_full: Say
    share_taken: Say
    weight: ColumnElement[int] | None = None  # Of one row, where that is not 1.
    least_share: int = CLASS
    refusal: type[Problem] = NoRoomLeft

    def admit(
        self, connection: Connection, sender: Sender, limit: int, *among: ColumnElement[bool], adding: int = 1
    ) -> int:
        """Refuses what would not fit beside the rows `among`, and returns the source to store it with."""
        source = _source_of(connection, sender.address)
        total = func.count() if self.weight is None else func.sum(self.weight)
        held = select(total).select_from(self.table).where(*among)
        share = max(limit * sender.percent // 100, self.least_share)
        own = held.where(self.table.c.source == source)
        if share < limit and (connection.scalar(own) or 0) + adding > share:
            raise self.refusal(self.share_taken)
        if (connection.scalar(held) or 0) + adding > limit:
            raise self.refusal(self.site_full)
        return source


def _source_of(connection: Connection, address: str) -> int:
    with suppress(ValueError):
        address = str(IPv6Network(address).supernet(new_prefix=_SUBSCRIBER_PREFIX))
    key: str = connection.execute(select(source_keys.c.secret)).scalar_one()
    return int.from_bytes(hmac.digest(key.encode(), address.encode(), "sha256")) % (1 << _SOURCE_BITS)
