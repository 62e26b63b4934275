"""Finds the device that holds a secret, and its player."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from app.database.keys import digest
from app.sync.errors import UnknownDevice
from app.sync.tables import devices, players


class Caller(NamedTuple):
    device: str
    synced: int
    player: str
    revision: int
    checksum: int
    size: int
    recovery: str


# Built once, because every open page asks every few seconds.
_CALLER = (
    select(devices.c.id, devices.c.synced, *players.c["id", "revision", "checksum", "size", "recovery"])
    .join_from(devices, players, devices.c.player == players.c.id)
    .where(devices.c.secret == bindparam("secret"))
)
_LOCKED_CALLER = _CALLER.with_for_update(of=players)


def find_caller(connection: Connection, secret: str, *, lock: bool = False) -> Caller:
    """With `lock`, the player's other writers wait until this transaction ends."""
    row = connection.execute(_LOCKED_CALLER if lock else _CALLER, {"secret": digest(secret)}).one_or_none()
    if row is None:
        raise UnknownDevice
    return Caller(*row)
